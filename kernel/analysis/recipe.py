"""How a study was made, and the line of Python that makes it again."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from huntkit.kernel.analysis.lineup import Lineup
from huntkit.kernel.analysis.study import Plan
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.options import read_options
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.core.view import EVERYTHING, View
from huntkit.kernel.files.edition import changes


class Recipe(NamedTuple):
    plan: Plan
    lineup: Lineup
    seed: int
    position: View[Any] | None = None
    """What the games were played on from, unless they were new deals."""


def study_line(recipe: Recipe, games: int) -> str:
    """A position is called `game`, and a user's bot goes by its function's name."""
    first = "game" if recipe.position else repr(recipe.plan.setup.rulebook.id)
    return _call("simulate", [first], {"games": str(games), **_arguments(recipe)})


def comparison_line(a: Recipe, b: Recipe, games: int) -> str:
    first, second = _arguments(a), _arguments(b)
    shared = {key: value for key, value in first.items() if second.get(key) == value}
    variants = [
        "{" + ", ".join(f"{key!r}: {own[key]}" for key in own if key not in shared) + "}"
        for own in (first, second)
    ]
    game = repr(a.plan.setup.rulebook.id)
    return _call("compare", [game, *variants], {"games": str(games), **shared})


def _call(function: str, first: list[str], keywords: Mapping[str, str]) -> str:
    arguments = [*first, *(f"{key}={value}" for key, value in keywords.items())]
    return f"hk.{function}({', '.join(arguments)})"


def _arguments(recipe: Recipe) -> dict[str, str]:
    """Each keyword with its value as Python."""
    arguments = {"bots": recipe.lineup.source, "seed": str(recipe.seed)}
    if pace := recipe.plan.metrics.pace:
        arguments["pace"] = str(pace)
    if view := recipe.position:
        viewer = "hk.EVERYTHING" if view.viewer is EVERYTHING else repr(view.viewer)
        return {"viewer": viewer, **arguments}
    settings = _settings(recipe.plan.setup)
    return {key: repr(plain(value)) for key, value in settings.items()} | arguments


def _settings(setup: Setup) -> dict[str, Any]:
    """The players, and whatever of the options and the edition is not as usual."""
    rulebook, players = setup.rulebook, setup.players
    rule_sets = {
        option.id: setup.options[option.id]
        for option in rulebook.options
        if option.implies and setup.options[option.id] != option.default
    }
    usual = read_options(rulebook.options, rule_sets, players, setup.edition)
    settings = {
        "players": len(players) if players == tuple(NAMES[: len(players)]) else players,
        **rule_sets,
        **{id_: value for id_, value in setup.options.items() if value != usual[id_]},
    }
    if setup.edition != rulebook.edition:
        settings["edition"] = {"game": rulebook.id, **changes(setup.edition, rulebook)}
    return settings
