"""Shadow Hunters, as the shared code knows it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.notation import Grammar
from huntkit.kernel.core.rulebook import Position, Rulebook, Setup
from huntkit.kernel.games.night.rules import box, refusals, seen, staging, turn
from huntkit.kernel.games.night.rules.catalogue import CATALOGUE, USUAL_NAMES
from huntkit.kernel.games.night.rules.dealing import check_deal
from huntkit.kernel.games.night.rules.edition import EDITION, edition_of
from huntkit.kernel.games.night.rules.edition_file import NightFile
from huntkit.kernel.games.night.rules.options import OPTIONS
from huntkit.kernel.games.night.rules.state import NightState
from huntkit.kernel.games.night.rules.variant import Variant, variant_for, variant_of
from huntkit.kernel.games.night.rules.words import words
from huntkit.kernel.i18n import tr, tr_noop


class Night(Rulebook[NightState]):
    id = "night"
    player_counts = range(3, 9)
    usual_players = 5
    options = OPTIONS
    edition = EDITION
    catalogue = CATALOGUE
    table_keys = staging.TABLE_KEYS
    player_keys = staging.PLAYER_KEYS
    grammar = Grammar(
        moves=(
            "roll", "reveal", "discard CARD", "end", "pass", "visit", "go LOCATION", "draw DECK",
            "ability", "ability PLAYER", "ability LOCATION", "ability CARD",
            "ask PLAYER", "nothing", "obey", "give CARD", "hurt PLAYER", "heal PLAYER",
            "steal PLAYER CARD", "target PLAYER", "give PLAYER CARD", "accept",
            "attack PLAYER", "attack all", "loot PLAYER CARD",
        ),
        chances=("dice NUMBER", "dice NUMBER NUMBER", "draw CARD"),
    )  # fmt: skip
    edition_file = NightFile(catalogue, grammar)

    deal = staticmethod(staging.deal)
    position = staticmethod(staging.position)
    play_turn = staticmethod(turn.play_turn)
    see = staticmethod(seen.see)
    describe = staticmethod(seen.describe)
    explain_illegal = staticmethod(refusals.explain_illegal)

    @property
    def title(self) -> str:
        return tr("Shadow Hunters")

    def variant(self, setup: Setup) -> Variant:
        return variant_for(edition_of(setup), setup.options, len(setup.players))

    def check(self, setup: Setup) -> None:
        check_deal(variant_of(setup))

    def stage(self, setup: Setup, position: Position, rng: Random) -> NightState:
        return staging.stage(setup, position, self.vocabularies(setup), rng)

    def vocabularies(self, setup: Setup) -> Mapping[str, Vocabulary]:
        names = *USUAL_NAMES, lambda: setup.edition.shown_names
        edition = edition_of(setup)
        return {
            "LOCATION": Vocabulary(tr_noop("location"), box.LOCATIONS, *names),
            "DECK": Vocabulary(tr_noop("deck"), box.DECKS, *names),
            "CARD": Vocabulary(tr_noop("card"), edition.cards, *names),
            "CHARACTER": Vocabulary(tr_noop("character"), edition.characters, *names),
        }

    def names(self, options: Mapping[str, Any], edition: Edition) -> Mapping[str, str]:
        classic = self.catalogue["classic-names"] if options["rules"] == "classic" else {}
        return {**self.catalogue["names"], **classic}

    def numbers(self, setup: Setup) -> Mapping[str, object]:
        return {f"{id_}-limit": one.limit for id_, one in variant_of(setup).characters.items()}

    def words(self, setup: Setup) -> Mapping[str, Any]:
        return words(setup)


NIGHT = Night()
