"""Lost Creatures in the designer: creatures, special cards and sets."""

import re
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core import limits
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import fold, read_number
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.edition import changes
from huntkit.kernel.games.creatures.rules.box import AREAS, edition_of
from huntkit.kernel.games.creatures.rules.cards import ALL_AREAS, ANY, COPIES, SETS, SPECIALS, STEAL
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.texts import in_a_row
from huntkit.kernel.i18n import listed, numeral, tr, tr_noop, tr_plural
from huntkit.widgets.games.creatures import faces, trials
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import Child, div, tag
from huntkit.widgets.toolkit.pieces import face
from huntkit.widgets.toolkit.workshop import (
    Entry,
    Keys,
    Piece,
    Trial,
    Workshop,
    name_in,
    stand_in,
    unused_id,
)

_CREATURES, _CARDS, _SETS = "creatures", "cards", "sets"
_CARD = svg.Area(2, 2, 112, 162)
_THIEF = next(card for card in SPECIALS.values() if card.does == STEAL)


class CreaturesWorkshop(Workshop):
    tables = Frozen(
        {
            _CREATURES: tr_noop("New creature"),
            _CARDS: tr_noop("New special card"),
            _SETS: tr_noop("New set"),
        }
    )
    former_id = "creator"

    def keys_of(self, edition: Edition) -> Keys:
        keys: Keys = plain(changes(edition, CREATURES))
        for table, key in (("names", "name"), ("copies", "copies")):
            for id_ in [id_ for id_ in keys.get(table, ()) if id_ in SPECIALS]:
                keys.setdefault(_CARDS, {}).setdefault(id_, {})[key] = keys[table].pop(id_)
        for entry in keys.get(_SETS, ()):
            entry["values"] = " ".join(map(str, entry["values"]))
        return keys

    def for_reading(self, keys: Keys) -> Keys:
        rows = range(len(keys.get(_CREATURES, ())))
        read = {**keys, _CREATURES: [_row(keys, index) for index in rows]}
        cards = keys.get(_CARDS, {})
        new = {i: {"name": stand_in(i), **cards[i]} for i in cards if i not in SPECIALS}
        read[_CARDS] = {**cards, **new}
        if _SETS in keys:
            read[_SETS] = [{**entry, "values": _values(entry)} for entry in keys[_SETS]]
        return read

    def joined(self, mine: Keys, opened: Keys) -> Keys:
        """The creatures so far stay, unless the file has them too. A sheet changes nothing else."""
        rows = opened.get(_CREATURES, [])
        known = set(map(_identity, rows))
        rows = [row for row in mine.get(_CREATURES, ()) if _identity(row) not in known] + rows
        return {**(mine if opened.keys() == {_CREATURES} else opened), _CREATURES: rows}

    def add(self, keys: Keys, table: str) -> Piece:
        if table == _CARDS:
            id_ = unused_id("card", keys.setdefault(table, {}))
            keys[table][id_] = {"like": _THIEF.id, "area": ANY}
            return Piece(table, id_)
        if table == _SETS:
            keys.setdefault(table, _usual_sets()).append({"values": "1 1", "points": 5})
        else:
            keys.setdefault(table, []).append({"area": AREAS[0], "value": 5})
        return Piece(table, len(keys[table]) - 1)

    def built_in(self, setup: Setup, keys: Keys) -> dict[Piece, str]:
        """Once a set is taken up, all of them are the design's own."""
        cards = {Piece(_CARDS, id_): setup.names[id_] for id_ in SPECIALS}
        usual = enumerate(() if _SETS in keys else _usual_sets())
        return cards | {Piece(_SETS, index): _set_name(entry) for index, entry in usual}

    def take_up(self, keys: Keys, piece: Piece) -> None:
        if piece.table == _SETS:
            keys.setdefault(_SETS, _usual_sets())
        else:
            keys.setdefault(_CARDS, {}).setdefault(piece.key, {})

    def tidy(self, keys: Keys, piece: Piece) -> None:
        entry = keys[piece.table][piece.key]
        if piece.table == _CARDS and SPECIALS[entry.get("like", piece.key)].does != STEAL:
            entry.pop("area", None)

    def where(self, piece: Piece) -> str:
        if piece.table == _CARDS:
            return f"{_CARDS}.{piece.key}."
        if piece.table == _SETS:
            return tr("sets, entry {number}", number=piece.key + 1) + ", "
        return tr("creatures, entry {number}", number=piece.key + 1) + ", "

    def name(self, setup: Setup, keys: Keys, piece: Piece) -> str:
        entry = keys[piece.table][piece.key]
        return _set_name(entry) if piece.table == _SETS else name_in(entry) or _unnamed(piece)

    def fields(self, entry: Entry, piece: Piece, top: Entry) -> Child:
        if piece.table == _SETS:
            return _set_fields(entry, piece, top)
        name, names = div("hk-stack", entry.name(_unnamed(piece))), entry.setup.names
        if piece.table == _CARDS:
            return [name, _special_fields(entry, piece.key)]
        numbers = entry.text("value", tr("Value")), entry.text("count", tr("Copies"), usual=1)
        area = entry.choice("area", tr("Area"), {area: names[area] for area in AREAS})
        return [name, area, div("hk-row", numbers)]

    def numbers(self, top: Entry) -> Child:
        troll = next(c.value for c in edition_of(read_setup(CREATURES)).creatures if c.is_troll)
        return [
            div("hk-stack", top.text("all_areas", tr("Bonus for all areas"), usual=ALL_AREAS)),
            div("hk-stack", top.text("troll", tr("Value of a troll"), usual=troll)),
        ]

    def face(self, setup: Setup, keys: Keys, piece: Piece) -> Markup:
        if piece.table == _SETS:
            rule = setup.narrator.rules[edition_of(setup).sets[piece.key].rule]
            return face("accent", "star", tr("Set"), rule.title, rule.text)
        if piece.table == _CARDS:
            return faces.card_face(setup, piece.key)
        if (id_ := _creature(setup, keys, piece)) is None:
            return tag("p", tr("With no copies, this creature stays out of the game."))
        return div("hk-row", _picture(setup, id_), _about(setup, id_))

    def printed(self, setup: Setup, keys: Keys, piece: Piece) -> list[Markup]:
        edition = edition_of(setup)
        if piece.table != _CREATURES:
            return [self.face(setup, keys, piece)] * edition.copies.get(piece.key, 1)
        id_ = _creature(setup, keys, piece)
        copies = read_number(_row(keys, piece.key).get("count", 1), "count", 0, limits.COPIES)
        return [_picture(setup, id_)] * copies if id_ else []

    def trial(self, setup: Setup, keys: Keys, piece: Piece | None) -> Trial:
        if piece is None:
            return trials.of_house_rules(setup)
        if piece.table == _SETS:
            return trials.of_set(setup, edition_of(setup).sets[piece.key])
        id_ = piece.key if piece.table == _CARDS else _creature(setup, keys, piece)
        if id_ is None or not edition_of(setup).cards(specials=True)[id_]:
            name = self.name(setup, keys, piece)
            raise SetupError(tr("{card} has no copies, so nobody can draw it.", card=name))
        return (trials.of_special if piece.table == _CARDS else trials.of_creature)(setup, id_)


def _unnamed(piece: Piece) -> str:
    if piece.table == _CREATURES:
        return stand_in(f"creature-{piece.key + 1}")
    return CREATURES.catalogue["names"].get(piece.key) or stand_in(piece.key)


def _row(keys: Keys, index: int) -> Keys:
    return {"name": _unnamed(Piece(_CREATURES, index)), **keys[_CREATURES][index]}


def _identity(row: Keys) -> tuple[str, str]:
    return row["area"], fold(row.get("name", ""))


def _creature(setup: Setup, keys: Keys, piece: Piece) -> str | None:
    wanted = _identity(_row(keys, piece.key))
    return next(
        (c.id for c in edition_of(setup).creatures if (c.area, fold(c.name)) == wanted), None
    )


def _picture(setup: Setup, id_: str) -> Markup:
    card, names = edition_of(setup).creature[id_], setup.names
    label = tr(
        "{creature}: {area}, worth {value}",
        creature=names[id_],
        area=names[card.area],
        value=numeral(card.value),
    )
    box = f"0 0 {_CARD.width + 4} {_CARD.height + 4}"
    return tag(
        "svg", faces.large_card(setup, id_, _CARD), viewBox=box, role="img", aria_label=label
    )


def _about(setup: Setup, id_: str) -> Markup:
    edition = edition_of(setup)
    card = edition.creature[id_]
    shuffled = tr_plural(
        "One card is shuffled into the {area} pile.",
        "{count} cards are shuffled into the {area} pile.",
        card.copies,
        area=setup.names[card.area],
    )
    sets = [in_a_row(own.values) for own in reversed(edition.sets) if card.value in own.values]
    scores = (
        tr("It counts as a {value} in the set {set}.", value=card.value, set=listed(sets, "or"))
        if sets
        else tr("It fits no set, so it always scores {value}.", value=numeral(card.value))
    )
    return tag("p", shuffled, " ", scores)


def _special_fields(entry: Entry, id_: str) -> Markup:
    names, model = entry.setup.names, SPECIALS[entry.keys.get("like", id_)]
    areas = {ANY: tr("Any area"), **{area: names[area] for area in AREAS}}
    models = {card: names[card] for card in SPECIALS}
    return div(
        "hk-row",
        None if id_ in SPECIALS else entry.pick("like", tr("Works like"), models),
        entry.pick("area", tr("Steals in"), areas, model.area) if model.does == STEAL else None,
        entry.text("copies", tr("Copies"), usual=COPIES.get(id_, 1)),
    )


def _usual_sets() -> list[Keys]:
    return [{"values": " ".join(map(str, own.values)), "points": own.points} for own in SETS]


def _values(entry: Keys) -> list[str]:
    return re.findall(r"[^\s,;]+", entry["values"])


def _set_name(entry: Keys) -> str:
    return tr("Set {values}", values=" ".join(_values(entry)))


def _set_fields(entry: Entry, piece: Piece, top: Entry) -> Child:
    sets = top.keys[_SETS]

    def move(place: int) -> Piece:
        sets.insert(place, sets.pop(piece.key))
        return Piece(_SETS, place)

    places = {place: str(place + 1) for place in range(len(sets))}
    order = entry.ui.select(
        tr("Place in the order"), places, piece.key,
        lambda place: top.change(partial(move, place)), id="place",
    )  # fmt: skip
    return [
        div("hk-stack", entry.text("values", tr("Values, with spaces between them"), cls="")),
        div("hk-row", entry.text("points", tr("Points")), order),
        tag("p", tr("In each area, sets are made in their order."), cls="hk-soft"),
    ]


WORKSHOP = CreaturesWorkshop()
