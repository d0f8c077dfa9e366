"""Shadow Hunters in the designer: cards and characters."""

from copy import deepcopy

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.rules.definition_keys import written
from huntkit.kernel.games.night.rules.edition import EDITION, NightEdition, edition_of
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.games.night import definition_fields as fields
from huntkit.widgets.games.night import faces, trials
from huntkit.widgets.toolkit.html import Child, div, tag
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

_CARDS, _CHARACTERS = "cards", "characters"
_BUILT_IN = [
    *(Piece(_CARDS, id_) for id_ in EDITION.cards),
    *(Piece(_CHARACTERS, id_) for id_ in EDITION.characters),
]


class NightWorkshop(Workshop):
    tables = Frozen({_CARDS: tr_noop("New card"), _CHARACTERS: tr_noop("New character")})

    def keys_of(self, edition: Edition) -> Keys:
        assert isinstance(edition, NightEdition)
        keys: Keys = {"names": plain(edition.typed_names), _CARDS: {}, _CHARACTERS: {}}
        for table in self.tables:
            for id_, definition in getattr(edition, table).items():
                name = keys["names"].pop(id_, None)
                if name or definition != getattr(EDITION, table).get(id_):
                    entry = keys[table][id_] = _entry(edition, Piece(table, id_))
                    if name:
                        entry["name"] = name
                    if entry.get("initial") == _initial(id_, entry):
                        del entry["initial"]
        return keys

    def for_reading(self, keys: Keys) -> Keys:
        """What is left empty is as the field shows it, whatever a built-in definition says."""
        cast = keys[_CHARACTERS].items()
        return {
            **keys,
            _CARDS: {id_: {"copies": 1, **_named(id_, card)} for id_, card in keys[_CARDS].items()},
            _CHARACTERS: {
                id_: {"initial": _initial(id_, one), **_named(id_, one)} for id_, one in cast
            },
        }

    def add(self, keys: Keys, table: str) -> Piece:
        new: Keys = {"faction": "hunter", "limit": 11, "ability": {}}
        if table == _CARDS:
            new = {"deck": "red", "effects": [deepcopy(fields.FIRST_EFFECT)]}
        id_ = unused_id(table.removesuffix("s"), keys[table])
        keys[table][id_] = new
        return Piece(table, id_)

    def built_in(self, setup: Setup, keys: Keys) -> dict[Piece, str]:
        return {piece: setup.names[piece.key] for piece in _BUILT_IN}

    def take_up(self, keys: Keys, piece: Piece) -> None:
        keys[piece.table].setdefault(piece.key, _entry(EDITION, piece))

    def remove(self, keys: Keys, piece: Piece) -> None:
        super().remove(keys, piece)
        if piece not in _BUILT_IN:
            _forget(keys, piece.key)

    def tidy(self, keys: Keys, piece: Piece) -> None:
        entry = keys[piece.table][piece.key]
        if piece.table == _CARDS:
            return
        goal = entry.pop("goal", [{"alive": True}])
        if entry["faction"] == "neutral":
            entry["goal"] = goal
        if "effects" in (ability := entry["ability"]):
            for key, fitting in zip(("when", "uses"), fields.timing(ability), strict=True):
                ability[key] = ability[key] if ability.get(key) in fitting else fitting[0]
            if not fields.has_target(ability):
                ability.pop("target_at", None)
            if not fields.can_end_turn(ability):
                ability.pop("ends_turn", None)

    def where(self, piece: Piece) -> str:
        return f"{piece.table}.{piece.key}."

    def name(self, setup: Setup, keys: Keys, piece: Piece) -> str:
        return name_in(keys[piece.table][piece.key]) or _usual_name(setup, piece)

    def fields(self, entry: Entry, piece: Piece, top: Entry) -> Child:
        name = _usual_name(entry.setup, piece)
        if piece.table == _CARDS:
            return fields.card(entry, name)
        own = fields.character(entry, name, _initial(piece.key, entry.keys))
        return [div("hk-stack hk-offer", _house_rule_notes(entry.setup, piece.key)), own]

    def face(self, setup: Setup, keys: Keys, piece: Piece) -> Markup:
        return faces.card_face(setup, piece.key) or Markup()

    def printed(self, setup: Setup, keys: Keys, piece: Piece) -> list[Markup]:
        return [self.face(setup, keys, piece)] * edition_of(setup).copies.get(piece.key, 1)

    def trial(self, setup: Setup, keys: Keys, piece: Piece | None) -> Trial:
        if piece is None:
            return trials.of_house_rules(setup)
        return (trials.of_card if piece.table == _CARDS else trials.of_character)(setup, piece.key)


def _house_rule_notes(setup: Setup, character: str) -> Child:
    """Where a house rule overrides what the character's fields say."""
    variant, extra, notes = variant_of(setup), setup.options["extra_life"], []
    if character in variant.characters and character not in variant.cast:
        notes.append(tr("This character is never dealt. Add them to the cast under House rules."))
    if extra:
        notes.append(tr("The card's limit includes the extra life of your house rules."))
    return [tag("p", words, cls="hk-soft") for words in notes]


def _entry(edition: NightEdition, piece: Piece) -> Keys:
    keys: Keys = plain(written(getattr(edition, piece.table)[piece.key]))
    return {"ability": {}, **keys} if piece.table == _CHARACTERS else keys


def _named(id_: str, entry: Keys) -> Keys:
    is_new = id_ not in EDITION.cards and id_ not in EDITION.characters
    return {"name": stand_in(id_), **entry} if is_new else entry


def _usual_name(setup: Setup, piece: Piece) -> str:
    usual = setup.rulebook.names(setup.options, setup.edition)
    return usual.get(piece.key) or stand_in(piece.key)


def _initial(id_: str, entry: Keys) -> str:
    """A built-in character keeps their letter under any name."""
    if id_ in EDITION.characters:
        return EDITION.characters[id_].initial
    name = entry.get("name", "")
    first = next(iter(name.values())) if isinstance(name, dict) else name
    return next(letter for letter in f"{first}{id_}" if letter.isalpha()).upper()[0]


def _forget(part: object, card: str) -> None:
    """Take a card out of the lists that name it."""
    if isinstance(part, dict):
        for key in {"immune", "of"} & part.keys():
            if isinstance(part[key], list) and card in part[key]:
                part[key].remove(card)
                if not part[key]:
                    del part[key]
    if isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            _forget(inner, card)


WORKSHOP = NightWorkshop()
