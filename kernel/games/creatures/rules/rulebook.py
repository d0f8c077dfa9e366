"""Hunters of the Lost Creatures, as the shared code knows it."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.notation import Grammar
from huntkit.kernel.core.rulebook import Position, Rulebook, Setup
from huntkit.kernel.games.creatures.rules import box, picks, refusals, seen, staging, texts
from huntkit.kernel.games.creatures.rules.edition_file import CreaturesFile
from huntkit.kernel.games.creatures.rules.options import OPTIONS
from huntkit.kernel.games.creatures.rules.round import play_round
from huntkit.kernel.games.creatures.rules.state import CreaturesState
from huntkit.kernel.i18n import tr_noop

_PICKS = ("hunt AREA", "play SPECIAL")


class Creatures(Rulebook[CreaturesState]):
    id = "creatures"
    title = "Hunters of the Lost Creatures"
    player_counts = range(2, box.MOST_PLAYERS + 1)
    usual_players = 4
    options = OPTIONS
    edition = box.EDITION
    catalogue = Catalogue(Path(__file__).parents[1] / "locales", "words")
    table_keys = staging.TABLE_KEYS
    player_keys = staging.PLAYER_KEYS
    grammar = Grammar(
        moves=(
            *_PICKS, *(f"{first} + {second}" for first in _PICKS for second in _PICKS),
            "call vote", "vote yes", "vote no", "place PLAYER", "pass",
            "fling PLAYER CARD", "swap PLAYER CARD PLAYER CARD", "steal PLAYER CARD",
        ),
        tidy=picks.tidy,
    )  # fmt: skip
    edition_file = CreaturesFile(
        box.EDITION,
        catalogue,
        [*filter(str.islower, " ".join(grammar.moves).split()), *texts.NUMBERS],
    )

    deal = staticmethod(staging.deal)
    position = staticmethod(staging.position)
    facts = staticmethod(staging.facts)
    play_turn = staticmethod(play_round)
    see = staticmethod(seen.see)
    describe = staticmethod(seen.describe)
    explain_illegal = staticmethod(refusals.explain_illegal)

    def stage(self, setup: Setup, position: Position, rng: Random) -> CreaturesState:
        return staging.stage(setup, position, self.vocabularies(setup), rng)

    def vocabularies(self, setup: Setup) -> Mapping[str, Vocabulary]:
        edition = _edition(setup.edition)
        cards, specials = edition.cards(specials=True), edition.special
        by_colour = box.by_colour((*box.AREAS, *cards))
        names = by_colour, partial(self.names, setup.options, self.edition), setup.shown_names
        return {
            "AREA": Vocabulary(tr_noop("area"), box.AREAS, *names),
            "CARD": Vocabulary(tr_noop("card"), cards, *names),
            "SPECIAL": Vocabulary(tr_noop("special card"), specials, *names),
            "PICK": Vocabulary(tr_noop("area or special card"), (*box.AREAS, *specials), *names),
        }

    def names(self, options: Mapping[str, Any], edition: Edition) -> Mapping[str, str]:
        return _edition(edition).display_names(self.catalogue["names"])

    def numbers(self, setup: Setup) -> Mapping[str, object]:
        return texts.numbers(_edition(setup.edition))

    def words(self, setup: Setup) -> Mapping[str, Any]:
        return texts.words(setup)


def _edition(edition: Edition) -> box.CreaturesEdition:
    assert isinstance(edition, box.CreaturesEdition)
    return edition


CREATURES = Creatures()
