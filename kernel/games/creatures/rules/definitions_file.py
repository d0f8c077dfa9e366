"""The keys of an edition that define special cards and sets."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from huntkit.kernel.core import limits
from huntkit.kernel.core.edition import id_in_words, read_display_name, read_new_id
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, read_keys, read_list, read_number, read_table
from huntkit.kernel.games.creatures.rules.box import CreaturesEdition
from huntkit.kernel.games.creatures.rules.cards import (
    ALL_AREAS,
    ANY,
    SETS,
    SPECIALS,
    STEAL,
    CreatureSet,
    Special,
)
from huntkit.kernel.i18n import tr

MOST_SETS = 20
LARGEST_SET = 20


class Entry(NamedTuple):
    """What `[cards.ID]` says. None stands for a key that is left out."""

    card: Special
    name: str | None
    copies: int | None


def read_cards(
    typed: object, built_in: Vocabulary, areas: Vocabulary, taken: Iterable[str]
) -> dict[str, Entry]:
    """By id. `taken` is every word that a new id could be mistaken for."""
    table, words = read_table(typed, "cards"), list(taken)
    _check_count("cards", sum(not built_in.find(str(key)) for key in table), limits.NEW_CARDS)
    entries: dict[str, Entry] = {}
    for key, value in table.items():
        id_ = built_in.find(str(key)) or read_new_id(key, words, "cards")
        if id_ in entries:
            raise SetupError(tr("{where}: {id!r} is given twice. Keep one.", where="cards", id=id_))
        entries[id_] = _read_entry(id_, value, built_in, areas)
        words.append(id_)
    return entries


def _read_entry(id_: str, typed: object, built_in: Vocabulary, areas: Vocabulary) -> Entry:
    where = f"cards.{id_}"
    keys = read_keys(typed, ("like", "name", "area", "copies"), where)
    card = _model(id_, keys, built_in)
    if "area" in keys:
        card = _stealing_in(card, areas.read(keys["area"], f"{where}.area"))
    name = read_display_name(keys["name"], f"{where}.name") if "name" in keys else None
    if "copies" not in keys:
        return Entry(card, name, None)
    return Entry(card, name, read_number(keys["copies"], f"{where}.copies", 0, limits.COPIES))


def _model(id_: str, keys: Mapping[str, Any], built_in: Vocabulary) -> Special:
    """The card before its other keys change it."""
    like = built_in.read(keys["like"], f"cards.{id_}.like") if "like" in keys else None
    if id_ in SPECIALS:
        if like in (None, id_):
            return SPECIALS[id_]
        raise SetupError(
            tr(
                "cards.{id}.like: a built-in card cannot become another. Give the new card an id "
                "of its own, and this one `copies = 0`.",
                id=id_,
            )
        )
    if like is None:
        raise SetupError(
            tr(
                "cards.{id}: a new card needs `like`, the built-in card whose effect it has. "
                "{hint}",
                id=id_,
                hint=built_in.hint(id_),
            )
        )
    return SPECIALS[like]._replace(id=id_, rule=id_, starts=ANY)


def _stealing_in(card: Special, area: str) -> Special:
    if card.does != STEAL:
        raise SetupError(
            tr(
                "cards.{id}.area: only a thief has an area. Leave it out, or make the card like "
                "a thief.",
                id=card.id,
            )
        )
    return card if area == card.area else card._replace(area=area, rule=card.id)


def write_cards(edition: CreaturesEdition) -> dict[str, dict[str, Any]]:
    """The cards that an edition adds or changes. A built-in one's name and copies go elsewhere."""
    entries: dict[str, dict[str, Any]] = {}
    for card in edition.own_specials:
        if card.id in SPECIALS:
            entries[card.id] = {"area": card.area}
            continue
        entries[card.id] = {
            "like": model_of(card).id,
            "name": edition.names.get(card.id, id_in_words(card.id)),
            **({"area": card.area} if card.area else {}),
            "copies": edition.copies[card.id],
        }
    return entries


def model_of(card: Special) -> Special:
    """The built-in card that is most like it."""
    alike = [model for model in SPECIALS.values() if model.does == card.does]
    return next((model for model in alike if model.area == card.area), alike[0])


def read_all_areas(keys: Mapping[str, Any]) -> int:
    return read_number(keys.get("all_areas", ALL_AREAS), "all_areas", 0, limits.POINTS)


def read_sets(keys: Mapping[str, Any]) -> tuple[CreatureSet, ...]:
    """A set with the values of a built-in one keeps its rule. Others go by their place."""
    if "sets" not in keys:
        return SETS
    entries = read_list(keys["sets"], "sets")
    _check_count("sets", len(entries), MOST_SETS)
    rules, sets = {usual.values: usual.rule for usual in SETS}, []
    for number, entry in enumerate(entries, 1):
        values, points = _read_set(entry, tr("sets, entry {number}", number=number))
        sets.append(CreatureSet(rules.pop(values, set_rule(number)), values, points))
    return tuple(sets)


def set_rule(number: int) -> str:
    return f"set-{number}"


def _read_set(entry: object, where: str) -> tuple[tuple[int, ...], int]:
    keys = read_keys(entry, ("values", "points"), where)
    for key in ("values", "points"):
        if key not in keys:
            raise SetupError(
                tr(
                    "{where}: `{key}` is missing. Write a set as "
                    "{{ values = [1, 2, 3], points = 10 }}.",
                    where=where,
                    key=key,
                )
            )
    values = read_list(keys["values"], f"{where}, values")
    if not 1 <= len(values) <= LARGEST_SET:
        raise SetupError(
            tr(
                "{where}, values: a set cannot have {count} cards. List from 1 to {most} numbers.",
                where=where,
                count=len(values),
                most=LARGEST_SET,
            )
        )
    numbers = sorted(read_value(value, f"{where}, values") for value in values)
    return tuple(numbers), read_value(keys["points"], f"{where}, points")


def read_value(value: object, where: str) -> int:
    return read_number(value, where, -limits.POINTS, limits.POINTS)


def _check_count(key: str, count: int, most: int) -> None:
    if count > most:
        raise SetupError(
            tr(
                "{key}: {count:,} new ones are too many. Keep at most {most}.",
                key=key,
                count=count,
                most=most,
            )
        )
