"""Turning clicks on the board into moves."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import View
from huntkit.widgets.toolkit.renderer import Renderer


class Clicks:
    """One player's offered moves, narrowed down by the spots `chosen` so far."""

    def __init__(
        self,
        renderer: Renderer,
        view: View[Any],
        seat: int,
        offered: Sequence[Action],
        chosen: Sequence[str],
    ) -> None:
        self._renderer = renderer
        self.chosen = tuple(chosen)
        self.missing: dict[Action, list[str]] = {}
        """For each move that fits the chosen spots, those that it still needs."""
        wanted = Counter(chosen)
        for action in renderer.order(view, seat, offered):
            spots = renderer.spots(view, seat, action)
            if not chosen:
                self.missing[action] = list(spots)
            elif wanted <= Counter(spots):
                self.missing[action] = list((Counter(spots) - wanted).elements())

    def lights(self) -> dict[str, str]:
        lights: dict[str, str] = {}
        for action, spots in self.missing.items():
            for spot in spots:
                if action[0] not in self._renderer.confirmed_verbs:
                    lights[spot] = "lit"
                else:
                    lights.setdefault(spot, "possible")
        return lights | dict.fromkeys(self.chosen, "chosen")

    def settled(self) -> Action | None:
        """The move that the chosen spots leave no doubt about."""
        if len(self.missing) != 1:
            return None
        ((action, spots),) = self.missing.items()
        return None if spots or action[0] in self._renderer.confirmed_verbs else action

    def first_spots(self) -> list[str]:
        """The spots with which a move of several clicks can go on."""
        several = (spots for spots in self.missing.values() if len(spots) > 1)
        return list(dict.fromkeys(spot for spots in several for spot in spots))
