"""A game's options: what each may be, and reading a user's choice of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from huntkit.kernel.core import limits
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
    """One option. The type of `default` is its kind: a flag, a word among `choices`, a number of
    rounds, or (a tuple) an order of all the players."""

    id: str
    default: bool | str | int | tuple[str, ...]
    choices: tuple[str, ...] = ()
    implies: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """For a choice that is a whole rule set, the defaults that it gives the other options."""

    def read(self, value: object, players: Sequence[str]) -> Any:
        where = f"options.{self.id}"
        if isinstance(self.default, bool):
            return read_flag(value, where)
        if isinstance(self.default, int):
            return read_number(value, where, 1, limits.ROUNDS)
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


MAX_ROUNDS = Option("max_rounds", 500)


def read_options(options: Sequence[Option], given: object, players: Sequence[str]) -> Frozen[Any]:
    """Every option's value: the one given, else its rule set's, else its default."""
    by_id = {option.id: option for option in options}
    for key in read_table(given, "options"):
        if fold(str(key)) == "player":
            raise SetupError(
                tr("options: {key!r} is not a known option. Did you mean 'players'?", key=key)
            )
    typed = Vocabulary(tr_noop("option"), by_id).read_keys(given, "options")
    chosen = {id_: by_id[id_].read(value, players) for id_, value in typed.items()}
    values = {o.id: tuple(players) if isinstance(o.default, tuple) else o.default for o in options}
    for option in options:
        values |= option.implies.get(chosen.get(option.id, option.default), {})
    return Frozen(values | chosen)
