"""A scenario's `[expect]`: what should be true after its moves, spelt as freely as a position."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from huntkit.kernel.core import limits
from huntkit.kernel.core.errors import UnreadableMove, quoted, suggestion
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import (
    Vocabulary,
    fold,
    fold_name,
    read_flag,
    read_keys,
    read_list,
    read_number,
    read_table,
    read_text,
)
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.i18n import ENGLISH, speaking, tr, tr_noop

_MOVE_KEYS = ("legal", "refused")


class Miss(NamedTuple):
    """An expected value that does not hold."""

    path: tuple[str, ...]
    """The keys that lead to it in `facts`."""
    typed: Any
    wanted: Any
    """What was typed, in ids and the players' proper names."""
    actual: Any


def facts(match: Match) -> dict[str, Any]:
    """All that can be expected of a match, bar its moves, as `[expect]` would give it."""
    table, setup = match.state, match.setup
    position = setup.rulebook.facts(table)
    seats = zip(setup.players, setup.colours, position.players, strict=True)
    found: dict[str, Any] = plain(
        {
            **position.table,
            "round": position.round,
            "over": table.over,
            "stalled": table.stalled,
            "winners": table.winners,
            "to_move": match.to_move,
            "players": {name: {**entry, "colour": colour} for name, colour, entry in seats},
        }
    )
    return found


def failures(match: Match, expect: object) -> list[str]:
    """A sentence for each expectation that fails. Raises `SetupError` for an unknown key."""
    if expect == {}:
        return []
    actual, judge = facts(match), _Judge(match.setup)
    wanted = read_keys(expect, (*actual, *_MOVE_KEYS), "expect")
    found = [*_illegal(match, wanted.get("legal", ())), *_allowed(match, wanted.get("refused", {}))]
    return found + [judge.complaint(miss) for miss in judge.misses(wanted, actual)]


def misses(match: Match, expect: object) -> list[Miss]:
    """The expected values that do not hold. What is expected of moves is left out."""
    actual = facts(match)
    wanted = read_keys(expect, (*actual, *_MOVE_KEYS), "expect")
    return list(_Judge(match.setup).misses(wanted, actual))


def _illegal(match: Match, lines: object) -> Iterator[str]:
    for line in read_list(lines, "expect.legal"):
        if refusal := match.why_not(read_text(line, "expect.legal")):
            yield tr(
                "expect.legal: {line} is refused. {refusal}", line=quoted(line), refusal=refusal
            )


def _allowed(match: Match, rules_by_line: object) -> Iterator[str]:
    for line, typed in read_table(rules_by_line, "expect.refused").items():
        with speaking(ENGLISH):
            titles = {id_: rule.title for id_, rule in match.setup.narrator.rules.items()}
        rule = Vocabulary(tr_noop("rule"), titles, titles).read(typed, "expect.refused")
        try:
            refusal = match.refusal(match.read(line))
        except UnreadableMove as error:
            yield tr(
                "expect.refused: {line} is not a move. {reason}",
                line=quoted(line),
                reason=error.text,
            )
            continue
        if refusal is None:
            yield tr("expect.refused: {line!r} is legal.", line=line)
        elif refusal.rule != rule:
            yield tr(
                "expect.refused: {line!r} is refused by {found}, not by {rule}.",
                line=line,
                found=refusal.rule,
                rule=rule,
            )


class _Judge:
    """Reads each expected value as the kind of thing that is really there, and compares them."""

    def __init__(self, setup: Setup) -> None:
        self._players = setup.players
        self._vocabularies = list(setup.rulebook.vocabularies(setup).values())

    def misses(self, wanted: Mapping[str, Any], actual: Mapping[str, Any]) -> Iterator[Miss]:
        for typed, entry in read_table(wanted.get("players", {}), "expect.players").items():
            name = self._players[find_seat(self._players, typed, "expect.players")]
            yield from self._compare(entry, actual["players"][name], ("players", name))
        rest = {key: wanted[key] for key in wanted if key not in ("players", *_MOVE_KEYS)}
        yield from self._compare(rest, actual, ())

    def complaint(self, miss: Miss) -> str:
        failure = tr(
            "{where}: expected {wanted!r}, found {actual!r}.",
            where=".".join(("expect", *miss.path)),
            wanted=miss.typed,
            actual=miss.actual,
        )
        return f"{failure} {self._misspelt(miss.wanted, miss.actual)}".rstrip()

    def _compare(self, wanted: Any, actual: Any, path: tuple[str, ...]) -> Iterator[Miss]:
        where = ".".join(("expect", *path))
        if isinstance(actual, Mapping):
            typed = read_table(wanted, where)
            spelt = {self._word(key, list(actual)): key for key in typed}
            keys = Vocabulary(tr_noop("key"), actual, spelt)
            for key, value in keys.read_keys(typed, where).items():
                yield from self._compare(value, actual[key], (*path, key))
            return
        read = self._read(wanted, actual, where)
        if _in_any_order(read) != _in_any_order(actual):
            yield Miss(path, wanted, read, actual)

    def _read(self, wanted: Any, actual: Any, where: str) -> Any:
        if isinstance(actual, bool):
            return read_flag(wanted, where)
        if isinstance(actual, int):
            return read_number(wanted, where, -limits.SEED, limits.SEED)
        if isinstance(actual, str):
            return self._word(read_text(wanted, where), [actual])
        if isinstance(actual, list):
            return self._each(read_list(wanted, where), _words_in(actual))
        return wanted

    def _each(self, wanted: Any, present: list[str]) -> Any:
        if isinstance(wanted, list):
            return [self._each(item, present) for item in wanted]
        return self._word(wanted, present) if isinstance(wanted, str) else wanted

    def _word(self, typed: str, present: list[str]) -> str:
        """Of all that a word can mean, the one that is present, if one is."""
        alike = [word for word in present if fold(word) == fold(typed)]
        meanings = self._meanings(typed) + [word for word in alike if word not in self._players]
        return max(meanings, key=lambda meaning: meaning in present, default=typed)

    def _meanings(self, typed: str) -> list[str]:
        players = [name for name in self._players if fold_name(name) == fold_name(typed)]
        return players + [id_ for words in self._vocabularies if (id_ := words.find(typed))]

    def _misspelt(self, read: Any, actual: Any) -> str:
        present = _words_in(actual)
        unknown = [w for w in _words_in(read) if w and w not in present and not self._meanings(w)]
        if not unknown or not all(self._meanings(word) for word in present if word):
            return ""
        known = [*self._players, *(id_ for words in self._vocabularies for id_ in words.ids)]
        return tr(
            "{word} is not in this game. {hint}",
            word=quoted(unknown[0]),
            hint=suggestion(unknown[0], known),
        )


def _words_in(value: Any) -> list[str]:
    if isinstance(value, list):
        return [word for item in value for word in _words_in(item)]
    return [value] if isinstance(value, str) else []


def _in_any_order(value: Any) -> Any:
    return sorted(map(_in_any_order, value), key=repr) if isinstance(value, list) else value
