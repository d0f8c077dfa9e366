"""An edition's `[cards]` and `[characters]`, each completed from the definition it starts from."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from huntkit.kernel.core.edition import read_new_id
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, fold, read_keys, read_table
from huntkit.kernel.games.night.rules.definition_keys import CARD_KINDS, written
from huntkit.kernel.games.night.rules.edition import EDITION
from huntkit.kernel.i18n import tr, tr_noop

Keys = dict[str, Any]


def read_entries(
    value: object, table: str, keys: Iterable[str], built_in: Vocabulary, taken: Iterable[str]
) -> dict[str, Keys]:
    """The entries of one table by id. A new id must be none of the `taken` words."""
    known = {fold(id_): id_ for id_ in built_in.ids}
    words = {fold(word): word for word in taken}
    entries: dict[str, Keys] = {}
    for typed, entry in read_table(value, table).items():
        folded = fold(str(typed))
        id_ = known.get(folded) or read_new_id(typed, filter(None, [words.get(folded)]), table)
        known[folded] = id_
        if id_ in entries:
            raise SetupError(tr("{where}: {id!r} is given twice. Keep one.", where=table, id=id_))
        entries[id_] = read_keys(entry, ("name", "like", *keys), f"{table}.{id_}")
    return entries


def complete(
    entries: Mapping[str, Keys],
    usual: Mapping[str, Keys],
    ids: Vocabulary,
    table: str,
    inherit: Callable[[Keys, Keys], Keys],
) -> dict[str, Keys]:
    """Every definition's keys in full: the `usual` ones as changed, and then the new ones."""
    done: dict[str, Keys] = {}

    def keys_of(id_: str, waiting: tuple[str, ...]) -> Keys:
        if id_ in done:
            return done[id_]
        if id_ in waiting:
            raise SetupError(
                tr(
                    "{where}.like: this leads round in a circle. Start from another definition.",
                    where=f"{table}.{waiting[-1]}",
                )
            )
        entry, base = entries.get(id_, {}), usual.get(id_, {})
        like = ids.read(entry["like"], f"{table}.{id_}.like") if "like" in entry else id_
        if like != id_ or ("like" in entry and not base):
            own = {key: base[key] for key in ("copies", "initial") if key in base}
            model = keys_of(like, (*waiting, id_))
            base = {k: v for k, v in model.items() if k not in ("copies", "initial")} | own
        done[id_] = inherit(base, {k: v for k, v in entry.items() if k not in ("name", "like")})
        return done[id_]

    return {id_: keys_of(id_, ()) for id_ in (*usual, *sorted(entries.keys() - usual.keys()))}


def inherit_card(base: Keys, own: Keys) -> Keys:
    """A card that says what it does keeps nothing of what its model did."""
    says = any(kind in own for kind in CARD_KINDS)
    return {key: value for key, value in base.items() if not (says and key in CARD_KINDS)} | own


def inherit_character(base: Keys, own: Keys) -> Keys:
    """A neutral who joins a faction leaves their goal behind."""
    joins = fold(str(own.get("faction", "neutral"))) != "neutral"
    return {key: value for key, value in base.items() if not (joins and key == "goal")} | own


def borrow(entry: Keys, cast: Vocabulary, where: str) -> Keys:
    """An entry with the built-in character's ability or goal in place of that character's id."""
    borrowed = {}
    if isinstance(entry.get("ability"), str):
        lender = cast.read(entry["ability"], f"{where}.ability")
        borrowed["ability"] = written(EDITION.characters[lender].ability)
    if isinstance(entry.get("goal"), str):
        neutrals = [id_ for id_, character in EDITION.characters.items() if character.goal]
        lender = cast.find(entry["goal"]) or entry["goal"]
        lender = Vocabulary(tr_noop("neutral character"), neutrals).read(lender, f"{where}.goal")
        borrowed["goal"] = written(EDITION.characters[lender].goal)
    return entry | borrowed
