"""An edition's keys: names, the piles, the troll, copies, added cards and the scoring.

Whatever order a file gives them in, an edition lists its creatures in one order, so that editions
that mean the same are equal and shuffle alike.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.edition import (
    EditionFile,
    Row,
    changed,
    check_apart,
    read_display_name,
    read_names,
    read_numbers,
)
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import Vocabulary, fold, read_keys, read_list, read_number
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.games.creatures.rules.box import (
    AREAS,
    MOST_PLAYERS,
    Creature,
    CreaturesEdition,
    by_colour,
    numbered,
)
from huntkit.kernel.games.creatures.rules.cards import ALL_AREAS, ANY, HANDS, SETS, SPECIALS
from huntkit.kernel.games.creatures.rules.definitions_file import (
    MOST_SETS,
    Entry,
    read_all_areas,
    read_cards,
    read_sets,
    read_value,
    set_rule,
    write_cards,
)
from huntkit.kernel.i18n import ENGLISH, speaking, tr, tr_noop

_ID_LENGTH = 40


class CreaturesFile(EditionFile[CreaturesEdition]):
    keys = Frozen(
        {
            "troll": tr_noop("What a troll is worth."),
            "creatures": tr_noop(
                "Creatures of your own, each like this one:\n"
                '{ name = "Moss Dragon", area = "forest", value = 5, count = 2 }'
            ),
            "all_areas": tr_noop("What a park gains for holding a creature of every area."),
            "sets": tr_noop("In each area they are made in this order, each as often as possible."),
            **EditionFile.keys,
            "piles": tr_noop("The number on each creature card of an area, trolls aside."),
            "copies": tr_noop(
                "How many of each card the box holds. Park closed: for five players."
            ),
            "cards": tr_noop("Special cards of your own, each like a built-in one."),
        }
    )
    columns = ("name", "area", "value")
    optional_columns = ("count",)

    def __init__(
        self, built_in: CreaturesEdition, catalogue: Catalogue, reserved: Iterable[str]
    ) -> None:
        """`reserved` are words that no card may have as its id, besides the ids and the names."""
        super().__init__(built_in, catalogue)
        self._reserved = tuple(reserved)

    def read(self, keys: Mapping[str, Any]) -> CreaturesEdition:
        rows = []
        for number, entry in enumerate(read_list(keys.get("creatures", ()), "creatures"), 1):
            where = tr("creatures, entry {number}", number=number)
            rows.append(Row(where, read_keys(entry, self.columns + self.optional_columns, where)))
        return self.read_with(keys, rows)

    def read_sheet(self, rows: Sequence[Row]) -> CreaturesEdition:
        return self.read_with({}, rows)

    def write(self, edition: CreaturesEdition) -> dict[str, Any]:
        trolls = [creature for creature in edition.creatures if creature.is_troll]
        plain = [c for c in edition.creatures if not c.name and not c.is_troll]
        names = super().write(edition)["names"]
        new = edition.special.keys() - SPECIALS.keys()
        return {
            "troll": trolls[0].value,
            "creatures": [
                {"name": c.name, "area": c.area, "value": c.value, "count": c.copies}
                for c in edition.creatures
                if c.name
            ],
            "names": {id_: name for id_, name in names.items() if id_ not in new},
            "piles": {
                area: [c.value for c in plain if c.area == area for _ in range(c.copies)]
                for area in AREAS
            },
            "copies": {troll.id: troll.copies for troll in trolls}
            | {card: edition.copies[card] for card in SPECIALS},
            **_definitions(edition),
        }

    def read_with(self, keys: Mapping[str, Any], rows: Sequence[Row]) -> CreaturesEdition:
        """Names come last, since they may name cards that only this edition has."""
        own = self.catalogue["names"]
        edition = self._with_new_words(keys)
        areas = self._words(tr_noop("area"), AREAS, edition)
        edition = _with_piles(edition, keys, areas)
        cards = self._read_cards(edition, keys)
        edition = self._with_copies(_with_definitions(edition, keys, cards), keys, cards)
        added = _with_ids(_read_added(rows, areas), edition)
        edition = _complete(edition, added)
        plain = [*edition.special, *(c.id for c in edition.creatures if not c.name)]
        typed = read_names(keys, self._words(tr_noop("id"), dict.fromkeys((*own, *plain)), edition))
        named = {id_: entry.name for id_, entry in cards.items() if entry.name}
        typed |= named
        words = changed({id_: name for id_, name in typed.items() if id_ in own}, own)
        usual = {**self._in_english(replace(edition, names=words)), **own}
        edition = replace(edition, names=changed(typed, usual))
        typed_at = {id_: f"cards.{id_}" for id_ in cards if id_ not in SPECIALS}
        typed_at |= {id_: f"names.{id_}" for id_ in edition.names}
        typed_at |= {id_: f"cards.{id_}.name" for id_ in named}
        typed_at |= {creature.id: where for creature, where in added.items()}
        for ids in (AREAS, (*AREAS, *edition.cards(specials=True))):
            check_apart(ids, self._in_english(edition), typed_at)
        return edition

    def _with_new_words(self, keys: Mapping[str, Any]) -> CreaturesEdition:
        """The built-in edition with the file's names for areas, so that the file can use them."""
        own, typed = self.catalogue["names"], keys.get("names")
        words = self._words(tr_noop("id"), own, self.built_in)
        entries = typed.items() if isinstance(typed, Mapping) else ()
        names = {id_: str(name) for key, name in entries if (id_ := words.find(str(key)))}
        return replace(self.built_in, names=Frozen(names))

    def _read_cards(self, edition: CreaturesEdition, keys: Mapping[str, Any]) -> dict[str, Entry]:
        if "cards" not in keys:
            return {}
        built_in = self._words(tr_noop("special card"), SPECIALS, edition)
        areas = self._words(tr_noop("area"), (*AREAS, ANY), edition)
        return read_cards(keys["cards"], built_in, areas, self._taken(edition))

    def _taken(self, edition: CreaturesEdition) -> list[str]:
        """All that a new card's id could be mistaken for."""
        names = self._in_english(self.built_in), self._in_english(edition)
        words = [word for named in names for entry in named.items() for word in entry]
        rules = [rule for section in self.catalogue["rules"].values() for rule in section]
        rules += map(set_rule, range(1, MOST_SETS + 1))
        return [*words, *by_colour(names[1]).values(), *rules, ANY, *self._reserved]

    def _with_copies(
        self, edition: CreaturesEdition, keys: Mapping[str, Any], entries: Mapping[str, Entry]
    ) -> CreaturesEdition:
        trolls = [creature.id for creature in edition.creatures if creature.is_troll]
        cards = self._words(tr_noop("card"), edition.cards(specials=True), edition)
        copies = read_numbers(keys, "copies", cards, 0, limits.COPIES)
        where = {card: f"copies.{card}" for card in copies}
        for card, entry in entries.items():
            if entry.copies is not None:
                copies[card], where[card] = entry.copies, f"cards.{card}.copies"
        for card in copies:
            if card in edition.special and edition.special[card].starts == HANDS:
                _check_shares(copies[card], where[card])
            if card not in edition.special and card not in trolls:
                raise SetupError(
                    tr(
                        "copies.{card}: numbered creatures are counted in their pile. List the "
                        "number once for each card, in piles.{area}.",
                        card=card,
                        area=edition.area_of(card),
                    )
                )
        creatures = (c._replace(copies=copies.get(c.id, c.copies)) for c in edition.creatures)
        specials = {card: copies.get(card, usual) for card, usual in edition.copies.items()}
        return replace(edition, creatures=tuple(creatures), copies=Frozen(specials))

    def _words(self, kind: str, ids: Iterable[str], edition: CreaturesEdition) -> Vocabulary:
        ids, names = tuple(ids), [partial(self._shown, one) for one in (self.built_in, edition)]
        return Vocabulary(kind, ids, by_colour(ids), *names)

    def _shown(self, edition: CreaturesEdition) -> dict[str, str]:
        return edition.display_names(self.translated["names"])

    def _in_english(self, edition: CreaturesEdition) -> dict[str, str]:
        with speaking(ENGLISH):
            return self._shown(edition)


def _check_shares(copies: int, where: str) -> None:
    if copies % MOST_PLAYERS:
        raise SetupError(
            tr(
                "{where}: these cards are shared out as if {players} played. Give "
                "{players} times the number that a hand starts with.",
                where=where,
                players=MOST_PLAYERS,
            )
        )


def _with_definitions(
    edition: CreaturesEdition, keys: Mapping[str, Any], entries: Mapping[str, Entry]
) -> CreaturesEdition:
    specials = {**edition.special, **{id_: entries[id_].card for id_ in sorted(entries)}}
    return replace(
        edition,
        specials=tuple(specials.values()),
        copies=Frozen({id_: edition.copies.get(id_, 1) for id_ in specials}),
        sets=read_sets(keys),
        all_areas=read_all_areas(keys),
    )


def _definitions(edition: CreaturesEdition) -> dict[str, Any]:
    """The keys of format 2 that an edition needs."""
    keys: dict[str, Any] = {}
    if edition.all_areas != ALL_AREAS:
        keys["all_areas"] = edition.all_areas
    if edition.sets != SETS:
        keys["sets"] = [{"values": list(s.values), "points": s.points} for s in edition.sets]
    if edition.own_specials:
        keys["cards"] = write_cards(edition)
    return keys


def _with_piles(
    edition: CreaturesEdition, keys: Mapping[str, Any], areas: Vocabulary
) -> CreaturesEdition:
    piles = areas.read_keys(keys.get("piles", {}), "piles")
    creatures = [c for c in edition.creatures if c.is_troll or c.area not in piles]
    for area, pile in piles.items():
        where = f"piles.{area}"
        values = Counter(read_value(value, where) for value in read_list(pile, where))
        creatures += [numbered(area, value, copies) for value, copies in values.items()]
    if "troll" in keys:
        troll = read_value(keys["troll"], "troll")
        creatures = [c._replace(value=troll) if c.is_troll else c for c in creatures]
    return replace(edition, creatures=tuple(creatures))


def _read_added(rows: Sequence[Row], areas: Vocabulary) -> dict[Creature, str]:
    """Each creature, as yet without an id, and where it stands. Equal rows add up."""
    if len(rows) > limits.CREATURES:
        raise _too_many(len(rows))
    found: dict[tuple[str, str], tuple[Creature, str]] = {}
    for row in rows:
        creature = _read_creature(row, areas)
        key = creature.area, fold(creature.name)
        first, where = found.get(key, (creature._replace(copies=0), row.where))
        if first.value != creature.value:
            raise SetupError(
                tr(
                    "{where}: {name} is worth {value} here, but {other_value} in "
                    "{other_where}. Give them one value, or two names.",
                    where=row.where,
                    name=quoted(creature.name),
                    value=creature.value,
                    other_value=first.value,
                    other_where=where,
                )
            )
        copies = first.copies + creature.copies
        all_copies = tr("{where}, count of all that bear this name", where=row.where)
        read_number(copies, all_copies, 0, limits.COPIES)
        found[key] = first._replace(name=min(first.name, creature.name), copies=copies), where
    return {creature: where for creature, where in found.values() if creature.copies}


def _read_creature(row: Row, areas: Vocabulary) -> Creature:
    where, cells = row
    for column in CreaturesFile.columns:
        if column not in cells:
            raise SetupError(
                tr("{where}: the {column} is missing. Fill it in.", where=where, column=column)
            )
    return Creature(
        id="",
        name=read_display_name(cells["name"], f"{where}, name"),
        area=areas.read(cells["area"], f"{where}, area"),
        value=read_value(cells["value"], f"{where}, value"),
        copies=read_number(cells.get("count", 1), f"{where}, count", 0, limits.COPIES),
    )


def _with_ids(added: Mapping[Creature, str], edition: CreaturesEdition) -> dict[Creature, str]:
    """An id is the area and the name, `forest-moss-dragon`, and a number if that is taken."""
    taken = {fold(card) for card in (*AREAS, *edition.cards(specials=True))}
    named = {}
    for creature in sorted(added, key=lambda creature: fold(creature.name)):
        stem = id_ = f"{creature.area}-{_slug(creature.name).removeprefix(f'{creature.area}-')}"
        number = 1
        while fold(id_) in taken:
            number += 1
            id_ = f"{stem}-{number}"
        taken.add(fold(id_))
        named[creature._replace(id=id_)] = added[creature]
    return named


def _slug(name: str) -> str:
    """The letters and digits of a name in any script, as one word of the notation."""
    letters = unicodedata.normalize("NFKC", name.replace("'", "")).casefold()[:_ID_LENGTH]
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    return "-".join(kept.split()) or "creature"


def _complete(edition: CreaturesEdition, added: Iterable[Creature]) -> CreaturesEdition:
    creatures = sorted(
        (*edition.creatures, *added),
        key=lambda c: (AREAS.index(c.area), c.name, c.is_troll, c.value),
    )
    if (cards := sum(creature.copies for creature in creatures)) > limits.CREATURES:
        raise _too_many(cards)
    for area in AREAS:
        if all(creature.is_troll for creature in creatures if creature.area == area):
            raise SetupError(
                tr("piles.{area}: no creature lives here. Give it at least one.", area=area)
            )
    return replace(edition, creatures=tuple(creatures), names=Frozen())


def _too_many(cards: int) -> SetupError:
    return SetupError(
        tr(
            "creatures: {cards:,} are too many. An edition holds at most {most:,} cards.",
            cards=cards,
            most=limits.CREATURES,
        )
    )
