"""The designer's work: an edition's keys and house rules as typed, and the game that they make."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import read_list, read_number, read_table
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.design import design_keys, house_rules
from huntkit.kernel.files.edition import read_edition
from huntkit.kernel.i18n import current_language
from huntkit.widgets.toolkit.options import ChosenOptions
from huntkit.widgets.toolkit.workshop import Keys, Piece, Workshop

_UNDO_STEPS = 200


class Design:
    """What is typed may be wrong for a while. Then `setup` stays as it last was."""

    def __init__(self, workshop: Workshop, setup: Setup) -> None:
        self.workshop, self.rulebook, self.setup = workshop, setup.rulebook, setup
        self.keys = workshop.keys_of(setup.edition)
        self.right_keys: Keys = {}
        """Those from which `setup` is made."""
        self.options = ChosenOptions(self.rulebook, house_rules(setup))
        self.players = len(setup.players)
        self.chosen: Piece | None = next(reversed(self.pieces), None)
        self._earlier: list[tuple[Keys, Keys, int, Piece | None]] = []
        self._typing_in: tuple[Piece | None, str] | None = None
        self._check()

    @property
    def pieces(self) -> list[Piece]:
        return pieces_of(self.workshop, self.keys)

    def _for_reading(self) -> Keys:
        """Only under `names` does a built-in name stay in a language that is not given."""
        keys = deepcopy(self.workshop.for_reading(self.keys))
        for table, id_ in self.workshop.built_in(self.setup, self.keys).keys() & self.pieces:
            if isinstance(keys[table][id_].get("name"), dict):
                keys.setdefault("names", {})[id_] = keys[table][id_].pop("name")
        return keys

    def _check(self) -> None:
        self._language = current_language()
        try:
            edition = read_edition(self._for_reading(), self.rulebook)
        except SetupError as error:
            self._refusal: str | None = str(error)
            return
        self.setup, self._refusal = self.options.nearest(self.players, edition)
        self.right_keys = deepcopy(self.keys) if self.setup.edition == edition else {}

    @property
    def refusal(self) -> str | None:
        if self._language is not current_language():
            self._check()
        return self._refusal

    @property
    def blamed(self) -> Piece | None:
        """The piece that the refusal is about, if it is about one."""
        refusal = self.refusal or ""
        wheres = {piece: self.workshop.where(piece) for piece in self.pieces}
        starts = {p: (where, where.rstrip("., ") + ":") for p, where in wheres.items()}
        return next((piece for piece in starts if refusal.startswith(starts[piece])), None)

    def edit(self, change: Callable[[], object], field: str = "") -> None:
        """Make a change that can be undone. All that is typed into one `field` is one step."""
        if not field or (self.chosen, field) != self._typing_in:
            now = deepcopy((self.keys, self.options.values, self.players, self.chosen))
            self._earlier = [*self._earlier[-_UNDO_STEPS:], now]
        self._typing_in = self.chosen, field
        if isinstance(piece := change(), Piece):
            self.chosen = piece
        if self.chosen:
            self.workshop.tidy(self.keys, self.chosen)
        self._check()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self.keys, self.options.values, self.players, self.chosen = self._earlier.pop()
        self._typing_in = None
        self._check()

    def add(self, table: str) -> None:
        """A new piece joins every list that it could be picked for, such as a chosen cast."""
        self.edit(lambda: self.workshop.add(self.keys, table))
        id_ = self.chosen and self.chosen.key
        for option in self.rulebook.options:
            ids = self.options.values.get(option.id)
            if (
                option.picks
                and isinstance(ids, list)
                and id_ in option.picks(self.setup.edition).ids
            ):
                ids.append(id_)
                self._check()

    def take_up(self, piece: Piece) -> None:
        self.edit(lambda: self.workshop.take_up(self.keys, piece))
        self.chosen = piece

    def remove(self, piece: Piece) -> None:
        def change() -> None:
            self.workshop.remove(self.keys, piece)
            self.chosen = None
            for ids in self.options.values.values():
                if isinstance(ids, list) and piece.key in ids and piece not in built_in:
                    ids.remove(piece.key)

        built_in = self.workshop.built_in(self.setup, self.keys)
        self.edit(change)

    def replace(self, keys: Keys, options: Mapping[str, Any], players: int) -> None:
        def change() -> None:
            self.keys, self.options.values, self.players = keys, dict(options), players
            self.chosen = None

        self.edit(change)
        self.chosen = self.blamed or next(reversed(self.pieces), None)

    def take_over(self, other: "Design") -> None:
        self.setup, self.right_keys = other.setup, other.right_keys
        self.replace(other.keys, other.options.values, other.players)

    def snapshot(self) -> Keys | None:
        """The last design that was right, and what is typed if that is not."""
        keys = design_keys(self.setup)
        if self.refusal:
            typed = {"edition": self.keys, "options": self.options.values, "players": self.players}
            return {**keys, "typed": deepcopy(typed)}
        return keys if keys["edition"] or keys["options"] else None

    def restored(self, snapshot: Mapping[str, Any]) -> "Design":
        """The creature creator kept only an edition, and its `creatures` as they were typed."""
        _check_plain(snapshot)
        edition = read_edition(read_table(snapshot["edition"], "edition"), self.rulebook)
        setup = read_setup(self.rulebook, snapshot.get("players"), snapshot.get("options"), edition)
        design = Design(self.workshop, setup)
        if typed := snapshot.get("typed"):
            counts = self.rulebook.player_counts
            players = read_number(typed["players"], "players", counts[0], counts[-1])
            design.replace(deepcopy(typed["edition"]), typed["options"], players)
        elif "creatures" in snapshot:
            rows = deepcopy(list(read_list(snapshot["creatures"], "creatures")))
            design.replace({**design.keys, "creatures": rows}, {}, design.players)
        return design


def pieces_of(workshop: Workshop, keys: Keys) -> list[Piece]:
    tables = {table: keys.get(table, ()) for table in workshop.tables}
    return [
        Piece(table, key)
        for table, entries in tables.items()
        for key in (entries if isinstance(entries, dict) else range(len(entries)))
    ]


def _check_plain(value: object) -> None:
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_plain(inner)
    elif not isinstance(value, str | int):
        raise TypeError(value)
