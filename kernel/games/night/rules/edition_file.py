"""An edition's keys: names, limits and copies, and the cards and characters that it defines."""

from collections.abc import Iterable, Mapping
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.edition import (
    EditionFile,
    check_apart,
    id_in_words,
    read_display_name,
    read_names,
    read_numbers,
)
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, fold, read_table
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.notation import Grammar
from huntkit.kernel.games.night.rules.box import DECKS, FACTIONS, LOCATIONS
from huntkit.kernel.games.night.rules.catalogue import USUAL_NAMES
from huntkit.kernel.games.night.rules.definition_keys import (
    Known,
    read_card,
    read_character,
    written,
)
from huntkit.kernel.games.night.rules.definitions import Card, Character
from huntkit.kernel.games.night.rules.edition import EDITION, NightEdition
from huntkit.kernel.games.night.rules.own_definitions import (
    Keys,
    borrow,
    complete,
    inherit_card,
    inherit_character,
    read_entries,
)
from huntkit.kernel.i18n import tr, tr_noop

_CARD, _CHARACTER = tr_noop("card"), tr_noop("character")
_USUAL_IDS = (*FACTIONS, *DECKS, *LOCATIONS, *EDITION.characters, *EDITION.cards)


class NightFile(EditionFile[NightEdition]):
    keys = Frozen(
        {
            **EditionFile.keys,
            "limits": tr_noop("The damage at which each character dies."),
            "copies": tr_noop("How many of each card the box holds. 0 leaves a card out."),
            "cards": tr_noop("New cards, and built-in ones that work differently."),
            "characters": tr_noop("New characters, and built-in ones that work differently."),
        }
    )

    def __init__(self, catalogue: Catalogue, grammar: Grammar) -> None:
        super().__init__(EDITION, catalogue)
        self._notation = [w for shape in grammar.moves + grammar.chances for w in shape.split()]

    def read(self, keys: Mapping[str, Any]) -> NightEdition:
        cards = self._entries(keys, "cards", Card._fields, EDITION.cards, limits.NEW_CARDS, ())
        cast = self._entries(
            keys, "characters", Character._fields, EDITION.characters, limits.NEW_CHARACTERS, cards
        )
        names = self._names(keys, {"cards": cards, "characters": cast})
        card_ids = self._words(_CARD, {**EDITION.cards, **cards}, names)
        cast_ids = self._words(_CHARACTER, {**EDITION.characters, **cast}, names)
        _add(cards, "copies", read_numbers(keys, "copies", card_ids, 0, limits.COPIES), "cards")
        _add(cast, "limit", read_numbers(keys, "limits", cast_ids, 1, limits.DAMAGE), "characters")

        lenders = self._words(_CHARACTER, EDITION.characters, names)
        cast = {id_: borrow(entry, lenders, f"characters.{id_}") for id_, entry in cast.items()}
        cards = complete(cards, _usual(EDITION.cards), card_ids, "cards", inherit_card)
        cast = complete(cast, _usual(EDITION.characters), cast_ids, "characters", inherit_character)
        known = self._known(cards, names)
        return NightEdition(
            game=EDITION.game,
            names=names,
            cards=Frozen((i, read_card(card, known, f"cards.{i}")) for i, card in cards.items()),
            characters=Frozen(
                (i, read_character(i, one, known, f"characters.{i}")) for i, one in cast.items()
            ),
        )

    def write(self, edition: NightEdition) -> dict[str, Any]:
        names = {**self.catalogue["names"], **edition.names}
        own = {
            "cards": {i: _entry(i, edition.cards[i], names) for i in edition.own_cards},
            "characters": {
                i: _entry(i, edition.characters[i], names) for i in edition.own_characters
            },
        }
        return {
            "names": {id_: names[id_] for id_ in _USUAL_IDS},
            "limits": {id_: edition.limits[id_] for id_ in EDITION.characters},
            "copies": {id_: edition.copies[id_] for id_ in EDITION.cards},
            **{table: entries for table, entries in own.items() if entries},
        }

    def _entries(
        self,
        keys: Mapping[str, Any],
        table: str,
        own_keys: Iterable[str],
        built_in: Mapping[str, object],
        most: int,
        also_taken: Iterable[str],
    ) -> dict[str, Keys]:
        typed = read_table(keys.get(table, {}), table)
        usual = self._words(_CARD, built_in, {})
        if (new := sum(usual.find(str(id_)) is None for id_ in typed)) > most:
            raise SetupError(
                tr(
                    "{where}: {new} are new, and an edition can add at most {most}. Take some out.",
                    where=table,
                    new=new,
                    most=most,
                )
            )
        return read_entries(typed, table, own_keys, usual, [*self._taken(), *also_taken])

    def _taken(self) -> list[str]:
        """The words that a new id could be mistaken for."""
        names, classic = self.catalogue["names"], self.catalogue["classic-names"]
        rules = [id_ for section in self.catalogue["rules"].values() for id_ in section]
        notation = [word for word in self._notation if not word.isupper()]
        return [*names.values(), *classic.values(), *names, *rules, *notation]

    def _names(
        self, keys: Mapping[str, Any], tables: Mapping[str, Mapping[str, Keys]]
    ) -> Frozen[str]:
        usual = self.catalogue["names"]
        new = {i: table for table, entries in tables.items() for i in entries if i not in usual}
        typed = read_names(keys, self._words(tr_noop("id"), [*_USUAL_IDS, *new], {}))
        names = {id_: id_in_words(id_) for id_ in new} | typed
        typed_at = {i: f"{table}.{i}" for i, table in new.items()} | {
            i: f"names.{i}" for i in typed
        }
        for table, entries in tables.items():
            for id_ in (id_ for id_, entry in entries.items() if "name" in entry):
                typed_at[id_] = f"{table}.{id_}.name"
                names[id_] = read_display_name(entries[id_]["name"], typed_at[id_])
        names = {id_: name for id_, name in sorted(names.items()) if name != usual.get(id_)}
        typed_at = {id_: typed_at[id_] for id_ in names}
        things = (*LOCATIONS, *EDITION.characters, *EDITION.cards, *new)
        for rule_set in (usual, {**usual, **self.catalogue["classic-names"]}):
            for kind in (FACTIONS, DECKS, things):
                check_apart(kind, {**rule_set, **names}, typed_at)
        return Frozen(names)

    def _known(self, cards: Mapping[str, Keys], names: Mapping[str, str]) -> Known:
        """What a built-in definition names stays known, whatever the edition has made of it."""
        both = [*_usual(EDITION.cards).items(), *cards.items()]
        causes = {id_: None for id_, card in both if fold(str(card.get("deck"))) != "green"}
        equipment = {id_: None for id_, card in both if "equipment" in card}
        return Known(
            self._words(tr_noop("blue or red card"), [*causes, "tree"], names),
            self._words(tr_noop("equipment card"), equipment, names),
        )

    def _words(self, kind: str, ids: Iterable[str], names: Mapping[str, str]) -> Vocabulary:
        return Vocabulary(kind, ids, *USUAL_NAMES, names)


def _usual(definitions: Mapping[str, Card | Character]) -> dict[str, Keys]:
    return {id_: written(definition) for id_, definition in definitions.items()}


def _add(entries: dict[str, Keys], key: str, numbers: Mapping[str, int], table: str) -> None:
    """Put the numbers of `[limits]` or `[copies]` in their entries. A template lists them all, so
    a built-in number gives way to the entry's own."""
    usual = EDITION.limits if key == "limit" else EDITION.copies
    for id_, number in numbers.items():
        own = entries.setdefault(id_, {}).setdefault(key, number)
        if str(own) != str(number) and number != usual.get(id_):
            raise SetupError(
                tr(
                    "{where}: another table of the file makes this {number}. Give it only once.",
                    where=f"{table}.{id_}.{key}",
                    number=number,
                )
            )


def _entry(id_: str, definition: Card | Character, names: Mapping[str, str]) -> Keys:
    """A built-in one has its name and number in the other tables, and says if it has no ability."""
    keys = written(definition)
    if id_ not in _USUAL_IDS:
        return {"name": names[id_], **keys}
    none: Keys = {"ability": {}} if isinstance(definition, Character) else {}
    return none | {key: value for key, value in keys.items() if key not in ("limit", "copies")}
