"""An edition of Shadow Hunters, and the built-in one, which `cards.toml` defines."""

import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import cast

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.box import DECKS
from huntkit.kernel.games.night.rules.definition_keys import Known, read_card, read_character
from huntkit.kernel.games.night.rules.definitions import Card, Character
from huntkit.kernel.i18n import tr_noop


@dataclass(frozen=True)
class NightEdition(Edition):
    cards: Frozen[Card]
    characters: Frozen[Character]
    """The built-in ones come first here and in `cards`, and then the new ones by id."""

    @cached_property
    def limits(self) -> Frozen[int]:
        """The damage at which each character dies, before any extra life."""
        return Frozen((id_, character.limit) for id_, character in self.characters.items())

    @cached_property
    def copies(self) -> Frozen[int]:
        """How many of each card the box holds."""
        return Frozen((id_, card.copies) for id_, card in self.cards.items())

    @cached_property
    def decks(self) -> dict[str, tuple[str, ...]]:
        """Every card of each deck, sorted."""
        cards = sorted(card for card, copies in self.copies.items() for _ in range(copies))
        return {deck: tuple(c for c in cards if self.cards[c].deck == deck) for deck in DECKS}

    @cached_property
    def own_cards(self) -> tuple[str, ...]:
        """The cards that are new, or differ from the built-in ones in more than their copies."""
        usual = {id_: card._replace(copies=1) for id_, card in EDITION.cards.items()}
        return tuple(i for i, card in self.cards.items() if card._replace(copies=1) != usual.get(i))

    @cached_property
    def own_characters(self) -> tuple[str, ...]:
        """The characters that are new, or differ from the built-in ones in more than a limit."""
        usual = {id_: one._replace(limit=1) for id_, one in EDITION.characters.items()}
        return tuple(
            i for i, one in self.characters.items() if one._replace(limit=1) != usual.get(i)
        )

    @property
    def format(self) -> int:
        return 2 if self.own_cards or self.own_characters else super().format


def edition_of(setup: Setup) -> NightEdition:
    return cast("NightEdition", setup.edition)


_FILE = tomllib.loads((Path(__file__).parents[1] / "cards.toml").read_text(encoding="utf-8"))
_ANY = Vocabulary(tr_noop("card"), [*_FILE["cards"], "tree"])
_KNOWN = Known(_ANY, _ANY)

BASE_CAST: tuple[str, ...] = tuple(_FILE["base"])
EDITION = NightEdition(
    game="night",
    names=Frozen(),
    cards=Frozen((id_, read_card(keys, _KNOWN, id_)) for id_, keys in _FILE["cards"].items()),
    characters=Frozen(
        (id_, read_character(id_, keys, _KNOWN, id_)) for id_, keys in _FILE["characters"].items()
    ),
)
