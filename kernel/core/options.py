"""A game's options: what each may be, and reading a user's choice of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from huntkit.kernel.core import limits
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import (
    Vocabulary,
    fold,
    read_flag,
    read_list,
    read_number,
    read_table,
)
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.i18n import tr, tr_noop


@dataclass(frozen=True)
class Option:
    """One option. The type of `default` is its kind: a flag, a word among `choices`, a number in
    `span`, or (a tuple) an order of all the players."""

    id: str
    default: bool | str | int | tuple[str, ...]
    choices: tuple[str, ...] = ()
    implies: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """For a choice that is a whole rule set, the defaults that it gives the other options."""
    span: tuple[int, int] = (1, limits.ROUNDS)
    picks: Callable[[Edition], Vocabulary] | None = None
    """In place of a word, it may be a list of these ids."""
    shares: tuple[str, ...] = ()
    """In place of a word, it may be a list that says how many players each of these ids gets."""
    first_values: tuple[object, ...] | None = None
    """The values that a file of format 1 can give it, if not all. The others make format 2."""

    def format_of(self, value: object) -> int:
        usual = self.first_values is None or value in (self.default, *self.first_values)
        return 1 if usual else 2

    def read(self, value: object, players: Sequence[str], edition: Edition) -> Any:
        where = f"options.{self.id}"
        if isinstance(self.default, bool):
            return read_flag(value, where)
        if isinstance(self.default, int):
            return read_number(value, where, *self.span)
        if self.picks and isinstance(value, list | tuple):
            ids = self.picks(edition)
            return tuple(sorted(set(ids.read_all(value, where)), key=ids.ids.index))
        if self.shares and value not in self.choices:
            return self._read_shares(value, len(players), where)
        if isinstance(self.default, str):
            return Vocabulary(tr_noop("choice"), self.choices).read(value, where)
        order = [players[find_seat(players, name, where)] for name in read_list(value, where)]
        if sorted(order) != sorted(players):
            raise SetupError(
                tr(
                    "{where}: list every player exactly once: {players}.",
                    where=where,
                    players=", ".join(players),
                )
            )
        return tuple(order)

    def _read_shares(self, value: object, players: int, where: str) -> tuple[int, ...]:
        shares = tuple(read_number(n, where, 0, players) for n in read_list(value, where))
        if len(shares) != len(self.shares) or sum(shares) != players:
            raise SetupError(
                tr(
                    "{where}: give one number for each of {ids}, adding up to the {players} "
                    "players.",
                    where=where,
                    ids=", ".join(self.shares),
                    players=players,
                )
            )
        return shares


MAX_ROUNDS = Option("max_rounds", 500)


def to_write(options: Sequence[Option], values: Mapping[str, Any]) -> dict[str, Any]:
    """The values for a file. Options that format 1 lacks are left out unless they are in use."""
    return {
        o.id: values[o.id] for o in options if o.first_values != () or values[o.id] != o.default
    }


def read_options(
    options: Sequence[Option], given: object, players: Sequence[str], edition: Edition
) -> Frozen[Any]:
    """Every option's value: the one given, else its rule set's, else its default."""
    by_id = {option.id: option for option in options}
    for key in read_table(given, "options"):
        if fold(str(key)) == "player":
            raise SetupError(
                tr("options: {key!r} is not a known option. Did you mean 'players'?", key=key)
            )
    typed = Vocabulary(tr_noop("option"), by_id).read_keys(given, "options")
    chosen = {id_: by_id[id_].read(value, players, edition) for id_, value in typed.items()}
    values = {o.id: tuple(players) if isinstance(o.default, tuple) else o.default for o in options}
    for option in options:
        values |= option.implies.get(chosen.get(option.id, option.default), {})
    return Frozen(values | chosen)
