"""An edition's keys: display names, each pile's creatures, the troll, copies and added creatures.

Whatever order a file gives them in, an edition lists its creatures in one order, so that editions
that mean the same are equal and shuffle alike.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from huntkit.kernel.core import limits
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
    PARK_CLOSED,
    SPECIALS,
    Creature,
    CreaturesEdition,
    by_colour,
    numbered,
)
from huntkit.kernel.i18n import tr, tr_noop

_ID_LENGTH = 40


class CreaturesFile(EditionFile[CreaturesEdition]):
    keys = Frozen(
        {
            "troll": tr_noop("What a troll is worth."),
            "creatures": tr_noop(
                "Creatures of your own, each like this one:\n"
                '{ name = "Moss Dragon", area = "forest", value = 5, count = 2 }'
            ),
            **EditionFile.keys,
            "piles": tr_noop("The number on each creature card of an area, trolls aside."),
            "copies": tr_noop(
                "How many of each card the box holds. Park closed: for five players."
            ),
        }
    )
    columns = ("name", "area", "value")
    optional_columns = ("count",)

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
        return {
            "troll": trolls[0].value,
            "creatures": [
                {"name": c.name, "area": c.area, "value": c.value, "count": c.copies}
                for c in edition.creatures
                if c.name
            ],
            **super().write(edition),
            "piles": {
                area: [c.value for c in plain if c.area == area for _ in range(c.copies)]
                for area in AREAS
            },
            "copies": {**{troll.id: troll.copies for troll in trolls}, **edition.copies},
        }

    def read_with(self, keys: Mapping[str, Any], rows: Sequence[Row]) -> CreaturesEdition:
        """Names come last, since they may name cards that only this edition has."""
        own = self.catalogue["names"]
        edition = self._with_new_words(keys)
        areas = self._words(tr_noop("area"), AREAS, edition)
        edition = self._with_copies(_with_piles(edition, keys, areas), keys)
        added = _with_ids(_read_added(rows, areas), edition)
        edition = _complete(edition, added)
        plain = [*SPECIALS, *(creature.id for creature in edition.creatures if not creature.name)]
        typed = read_names(keys, self._words(tr_noop("id"), dict.fromkeys((*own, *plain)), edition))
        words = changed({id_: name for id_, name in typed.items() if id_ in own}, own)
        usual = {**replace(edition, names=words).display_names(own), **own}
        edition = replace(edition, names=changed(typed, usual))
        typed_at = {id_: f"names.{id_}" for id_ in edition.names}
        typed_at |= {creature.id: where for creature, where in added.items()}
        for ids in (AREAS, (*AREAS, *edition.cards(specials=True))):
            check_apart(ids, edition.display_names(own), typed_at)
        return edition

    def _with_new_words(self, keys: Mapping[str, Any]) -> CreaturesEdition:
        """The built-in edition with the file's names for areas, so that the file can use them."""
        own, typed = self.catalogue["names"], keys.get("names")
        words = self._words(tr_noop("id"), own, self.built_in)
        entries = typed.items() if isinstance(typed, Mapping) else ()
        names = {id_: str(name) for key, name in entries if (id_ := words.find(str(key)))}
        return replace(self.built_in, names=Frozen(names))

    def _with_copies(self, edition: CreaturesEdition, keys: Mapping[str, Any]) -> CreaturesEdition:
        trolls = [creature.id for creature in edition.creatures if creature.is_troll]
        cards = self._words(tr_noop("card"), edition.cards(specials=True), edition)
        copies = read_numbers(keys, "copies", cards, 0, limits.COPIES)
        for card in copies:
            if card not in SPECIALS and card not in trolls:
                raise SetupError(
                    tr(
                        "copies.{card}: numbered creatures are counted in their pile. List the "
                        "number once for each card, in piles.{area}.",
                        card=card,
                        area=edition.area_of(card),
                    )
                )
        if copies.get(PARK_CLOSED, 0) % MOST_PLAYERS:
            raise SetupError(
                tr(
                    "copies.{card}: these cards are shared out as if {players} played. Give "
                    "{players} times the number that a hand starts with.",
                    card=PARK_CLOSED,
                    players=MOST_PLAYERS,
                )
            )
        creatures = (c._replace(copies=copies.get(c.id, c.copies)) for c in edition.creatures)
        specials = {card: copies.get(card, usual) for card, usual in edition.copies.items()}
        return replace(edition, creatures=tuple(creatures), copies=Frozen(specials))

    def _words(self, kind: str, ids: Iterable[str], edition: CreaturesEdition) -> Vocabulary:
        own, ids = self.catalogue["names"], tuple(ids)
        names = self.built_in.display_names(own), edition.display_names(own)
        return Vocabulary(kind, ids, by_colour(ids), *names)


def _with_piles(
    edition: CreaturesEdition, keys: Mapping[str, Any], areas: Vocabulary
) -> CreaturesEdition:
    piles = areas.read_keys(keys.get("piles", {}), "piles")
    creatures = [c for c in edition.creatures if c.is_troll or c.area not in piles]
    for area, pile in piles.items():
        where = f"piles.{area}"
        values = Counter(_read_value(value, where) for value in read_list(pile, where))
        creatures += [numbered(area, value, copies) for value, copies in values.items()]
    if "troll" in keys:
        troll = _read_value(keys["troll"], "troll")
        creatures = [c._replace(value=troll) if c.is_troll else c for c in creatures]
    return replace(edition, creatures=tuple(creatures))


def _read_value(value: object, where: str) -> int:
    return read_number(value, where, -limits.POINTS, limits.POINTS)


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
        value=_read_value(cells["value"], f"{where}, value"),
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
