"""An edition's keys: display names, characters' limits and the copies of each card."""

from collections.abc import Iterable, Mapping
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.edition import EditionFile, changed, check_apart, read_names, read_numbers
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.games.night.rules.box import (
    DECK_OF,
    DECKS,
    FACTION_OF,
    FACTIONS,
    LOCATIONS,
    NightEdition,
)
from huntkit.kernel.i18n import tr_noop

_KINDS = (FACTIONS, DECKS, (*LOCATIONS, *FACTION_OF, *DECK_OF))
"""Within each of these, no two things may share a name."""
_NAMED = tuple(id_ for kind in _KINDS for id_ in kind)


class NightFile(EditionFile[NightEdition]):
    keys = Frozen(
        {
            **EditionFile.keys,
            "limits": tr_noop("The damage at which each character dies."),
            "copies": tr_noop("How many of each card the box holds. 0 leaves a card out."),
        }
    )

    def read(self, keys: Mapping[str, Any]) -> NightEdition:
        own = self.catalogue["names"]
        names = changed(read_names(keys, self._words(tr_noop("id"), _NAMED, {})), own)
        for rule_set in (own, {**own, **self.catalogue["classic-names"]}):
            for kind in _KINDS:
                check_apart(kind, {**rule_set, **names}, {id_: f"names.{id_}" for id_ in names})
        cast = self._words(tr_noop("character"), FACTION_OF, names)
        cards = self._words(tr_noop("card"), DECK_OF, names)
        dies_at = read_numbers(keys, "limits", cast, 1, limits.DAMAGE)
        copies = read_numbers(keys, "copies", cards, 0, limits.COPIES)
        return NightEdition(
            game=self.built_in.game,
            names=names,
            limits=Frozen({**self.built_in.limits, **dies_at}),
            copies=Frozen({**self.built_in.copies, **copies}),
        )

    def write(self, edition: NightEdition) -> dict[str, Any]:
        names = {**self.catalogue["names"], **edition.names}
        return {
            "names": {id_: names[id_] for id_ in _NAMED},
            "limits": dict(edition.limits),
            "copies": dict(edition.copies),
        }

    def _words(self, kind: str, ids: Iterable[str], names: Mapping[str, str]) -> Vocabulary:
        own, classic = self.catalogue["names"], self.catalogue["classic-names"]
        return Vocabulary(kind, ids, own, classic, names)
