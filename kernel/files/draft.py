"""A scenario while it is being built: its keys, what they stage, and what is wrong with them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from typing import Any

from huntkit.kernel.core.errors import IllegalMove, SetupError
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import fold
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.notation import Notation, NotationError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import NAMES, read_players
from huntkit.kernel.core.start import position_of
from huntkit.kernel.files.edition import FindRulebook, changes, differing
from huntkit.kernel.files.expect import facts, failures
from huntkit.kernel.files.layout import dumps
from huntkit.kernel.files.scenario import Scenario, read_scenario, scenario_keys
from huntkit.kernel.files.script import play_script
from huntkit.kernel.files.seal import sealed

_FIRST_KEYS = ("format", "game", "title", "about")
_UNDO_STEPS = 200


class Draft:
    """Its keys may be wrong for a while, since a change of two things passes through one."""

    def __init__(self, data: Mapping[str, Any], find: FindRulebook) -> None:
        self._find = find
        self._earlier: list[tuple[dict[str, Any], Scenario]] = []
        self.allowed = read_scenario(data, find)
        """The latest scenario that was not refused."""
        self.keys = _spelt_properly(data, self.allowed)
        self._stage()

    @property
    def setup(self) -> Setup:
        return self.allowed.start.setup

    def _stage(self) -> None:
        self.refusal: str | None = None
        """Why the position is refused, if it is."""
        self.illegal: str | None = None
        """Why the moves cannot all be played, if they cannot."""
        try:
            self.allowed = read_scenario({**self.keys, "expect": {}}, self._find)
        except SetupError as error:
            self.refusal = str(error)
        self.position = position_of(self.allowed.start.start, self.allowed.start.luck.seed)
        """Every key of the allowed position, with what the draft leaves open filled in."""
        self.played = self.allowed.start.copy()
        """The match after as many of the moves as are legal."""
        try:
            play_script(self.played, self.allowed.moves, exact=self.allowed.exact)
        except IllegalMove as error:
            self.illegal = str(error)

    @contextmanager
    def changing(self) -> Iterator[dict[str, Any]]:
        """Change the keys inside this block, as one step that can be undone."""
        keys = deepcopy(self.keys)
        yield keys
        if keys != self.keys or list(keys["players"]) != list(self.keys["players"]):
            self._earlier = [*self._earlier[-_UNDO_STEPS:], (self.keys, self.allowed)]
            self.keys = keys
            self._stage()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self.keys, self.allowed = self._earlier.pop()
        self._stage()

    def open(self, data: Mapping[str, Any]) -> None:
        """Go on with another scenario. One that is refused raises, and changes nothing."""
        opened = _spelt_properly(data, read_scenario(data, self._find))
        with self.changing() as keys:
            keys.clear()
            keys.update(opened)

    # Players

    def add_player(self) -> None:
        with self.changing() as keys:
            taken = set(map(fold, keys["players"]))
            keys["players"][next(name for name in NAMES if fold(name) not in taken)] = {}
            self._forget_orders(keys)

    def remove_player(self, name: str, name_keys: Sequence[str]) -> None:
        """`name_keys` are the game's keys whose values are players' names."""
        with self.changing() as keys:
            del keys["players"][name]
            self._forget_orders(keys)
            for table in (keys, *keys["players"].values()):
                for key in set(name_keys) & set(table):
                    if table[key] == name:
                        del table[key]
                    elif isinstance(table[key], list):
                        table[key] = [other for other in table[key] if other != name]

    def rename_player(self, old: str, typed: str, name_keys: Sequence[str]) -> None:
        setup, before = self.setup, list(self.keys["players"])
        after = [typed if name == old else name for name in before]
        after = list(read_players(after, setup.rulebook.player_counts))
        rename = _renaming(setup, before, after)
        with self.changing() as keys:
            keys["players"] = dict(zip(after, keys["players"].values(), strict=True))
            for table in (keys, keys.get("options", {}), *keys["players"].values()):
                for key in {*name_keys, *self._orders(), "moves", "expect"} & set(table):
                    table[key] = _with_each_text(table[key], rename)

    def _orders(self) -> list[str]:
        return [id_ for id_, value in self.setup.options.items() if isinstance(value, tuple)]

    def _forget_orders(self, keys: dict[str, Any]) -> None:
        for option in self._orders():
            keys.get("options", {}).pop(option, None)

    # Moves and expectations

    def record(self, match: Match) -> None:
        """Take the lines of a match that was played on from this position."""
        if match.lines != self.played.lines:
            with self.changing() as keys:
                keys |= {"exact": True, "moves": match.written()}

    def forget(self, *forgotten: str) -> None:
        with self.changing() as keys:
            for key in forgotten:
                keys.pop(key, None)

    def expect_the_outcome(self) -> None:
        """Expect all that the moves have changed."""
        before, after = facts(self.allowed.start), facts(self.played)
        with self.changing() as keys:
            keys["expect"] = {**differing(after, before), "to_move": after["to_move"]}

    def unmet(self) -> list[str]:
        try:
            return failures(self.played, self.keys.get("expect", {}))
        except SetupError as error:
            return [str(error)]

    def text(self) -> str:
        """The draft as a scenario file. Raises `SetupError` if that could not be read again."""
        setup = read_scenario(self.keys, self._find).start.setup
        keys = {key: value for key, value in self.keys.items() if value != {}}
        keys["format"] = setup.format
        return sealed(dumps({**{key: keys[key] for key in _FIRST_KEYS if key in keys}, **keys}))


def _spelt_properly(data: Mapping[str, Any], scenario: Scenario) -> dict[str, Any]:
    """The keys that a file gives, as ids and plain values. What it leaves open stays open."""
    start, setup = scenario.start, scenario.start.setup
    typed = scenario_keys(data, setup.rulebook)
    position = position_of(start.start, start.luck.seed)
    entries = read_players(typed["players"], setup.rulebook.player_counts)
    players = position.pop("players")
    rest = {
        "title": scenario.title,
        "about": scenario.about,
        "exact": scenario.exact,
        "moves": list(scenario.moves),
        "edition": changes(setup.edition, setup.rulebook),
        "expect": plain(scenario.expect),
    }
    return {
        "format": setup.format,
        "game": setup.rulebook.id,
        **_given(position, typed, setup),
        "players": {name: _given(players[name], entry, setup) for name, entry in entries.items()},
        **{key: value for key, value in rest.items() if value},
    }


def _given(whole: Mapping[str, Any], typed: Mapping[str, Any], setup: Setup) -> dict[str, Any]:
    """The part of `whole` for which `typed` has a key, in whatever spelling."""
    vocabularies = setup.rulebook.vocabularies(setup).values()
    return {
        key: _given(value, typed[spelt], setup) if isinstance(value, Mapping) else value
        for key, value in whole.items()
        for spelt in typed
        if fold(spelt) == fold(key) or any(words.find(spelt) == key for words in vocabularies)
    }


def _renaming(setup: Setup, before: Sequence[str], after: Sequence[str]) -> Callable[[str], str]:
    """Gives a name, or a line, as it reads once the players have other names."""
    grammar, words = setup.rulebook.grammar, setup.rulebook.vocabularies(setup)
    old, new = Notation(grammar, words, before), Notation(grammar, words, after)

    def rename(text: str) -> str:
        with suppress(NotationError):
            return new.write(old.read(text))
        return after[before.index(text)] if text in before else text

    return rename


def _with_each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, Mapping):
        return {change(key): _with_each_text(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_each_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
