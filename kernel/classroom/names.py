"""Letting the players of a new game go by the names of the pupils who play them."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from huntkit.kernel.core.fields import fold_name
from huntkit.kernel.core.match import Match, replay
from huntkit.kernel.core.rulebook import Rulebook
from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.core.start import deal, position_of, read_setup, stage


def seat_names(own: Sequence[str], pupils: Sequence[str | None]) -> tuple[str, ...]:
    """Each seat's pupil, or else its own name. If a pupil has that, it gets one that is freed."""
    taken = {fold_name(name) for name in pupils if name}
    seats = list(zip(own, pupils, strict=True))
    freed = (name for name, pupil in seats if pupil and fold_name(name) not in taken)
    return tuple(
        pupil or (next(freed) if fold_name(name) in taken else name) for name, pupil in seats
    )


def renamed(match: Match, names: Sequence[str]) -> Match:
    """The same game, which began with a deal, played under other names."""
    setup, seed = match.setup, match.luck.seed
    new = dict(zip(setup.players, names, strict=True))
    position = position_of(match.start, seed)
    position["players"] = {new[name]: entry for name, entry in position["players"].items()}
    for key in _keys_that_name_a_player(setup.rulebook):
        position[key] = new[position[key]]
    for option, value in position["options"].items():
        if isinstance(value, list) and set(value) == set(new):
            position["options"][option] = [new[name] for name in value]
    return replay(stage(setup.rulebook, position, setup.edition).start, seed, match.lines)


@cache
def _keys_that_name_a_player(rulebook: Rulebook[Any]) -> list[str]:
    """Found at the usual table, since a pupil's name can be any other word of a position too."""
    position = position_of(deal(read_setup(rulebook), 0).start, 0)
    return [key for key, value in position.items() if value in NAMES]
