"""Drawing a part of a board once. A move changes few of them, and a room's seats share most."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar
from weakref import WeakKeyDictionary

from huntkit.kernel.core.narrator import Narrator
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import current_language
from huntkit.widgets.toolkit.svg import Lights

P = ParamSpec("P")
T = TypeVar("T")
Drawing: TypeAlias = Callable[Concatenate[Setup, Lights | None, P], T]

_KEPT = 48
"""Of each kind of part, in each game."""


def reused(draw: Drawing[P, T]) -> Drawing[P, T]:
    """It gets no view, so equal arguments give an equal part, whoever is looking.

    Parts can hold secrets and views hold their setup, so they are kept apart from it.
    """
    by_game: WeakKeyDictionary[Narrator, dict[Hashable, T]] = WeakKeyDictionary()

    @wraps(draw)
    def part(setup: Setup, lights: Lights | None, /, *args: P.args, **kwargs: P.kwargs) -> T:
        lit = None if lights is None else tuple(lights.items())
        key = current_language(), lit, args, *kwargs.items()
        kept = by_game.setdefault(setup.narrator, {})
        if (drawn := kept.get(key)) is None:
            if len(kept) >= _KEPT:
                kept.clear()
            drawn = kept[key] = draw(setup, lights, *args, **kwargs)
        return drawn

    return part


def lights_at(lights: Lights | None, place: object) -> Lights | None:
    """Those of the spots `kind:place` and `kind:place:thing`, which are all that a part has."""
    wanted = [str(place)]
    return lights and {spot: how for spot, how in lights.items() if spot.split(":")[1:2] == wanted}
