"""Exact odds, as tables that `plot_odds` can draw."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from numbers import Real
from typing import TYPE_CHECKING, Any, cast

import pandas as pd

from huntkit._asking import setup_or_view_for, view_for
from huntkit._game import Game
from huntkit._language import speaks
from huntkit.kernel.analysis.cards_left import CardLeft
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError, quoted
from huntkit.kernel.core.fields import Vocabulary, read_flag, read_number
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.creatures import odds as creatures
from huntkit.kernel.games.creatures.equilibrium import equilibrium
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.night import odds as night
from huntkit.kernel.games.night.matchup import living_seat, match_up, supposing
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import tr, tr_noop

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_GREATEST_VALUE = 10**6


def attack_odds(
    game: Game | View[Any] | str = "night",
    attacker: str | None = None,
    victim: str | None = None,
    *,
    equipment: Sequence[str] | None = None,
    revealed: bool | None = None,
    victim_equipment: Sequence[str] | None = None,
    damage: int | None = None,
    viewer: Viewer = None,
    edition: Edition | PathLike | None = None,
    **options: Any,
) -> pd.DataFrame:
    """One attack, by damage: its `chance`, that of `at_least` so much, and that of a `kill` by it.

    So `.kill.sum()` is the chance to kill. Without a game, `attacker` and `victim` are characters;
    in a game they are players, and a hidden victim is weighed as `deduce` does. The attacker's
    `equipment` and being `revealed`, and the victim's `victim_equipment` and `damage`, replace
    the facts. Without a game, house rules are keywords, as in `new_game`.
    """
    scene = setup_or_view_for("attack_odds", game, viewer, edition, options)
    matchup = match_up(scene, attacker, victim)
    matchup = supposing(matchup, equipment, revealed, victim_equipment, damage)
    chances = night.damage_chances(variant_of(matchup.setup), matchup.attacker, matchup.victim)
    rows = {}
    for amount, chance in chances.items():
        dies = sum(p for v, p in matchup.victims.items() if v.damage + amount >= v.limit)
        rows[amount] = [chance, night.at_least(chances, amount), chance * dies]
    table = _table(rows, "damage", ["chance", "at_least", "kill"]).astype(float)
    return _drawn_as(table, "attack", matchup.setup)


def attacks_to_kill(
    game: Game | View[Any] | str = "night",
    attacker: str | None = None,
    victim: str | None = None,
    *,
    equipment: Sequence[str] | None = None,
    revealed: bool | None = None,
    victim_equipment: Sequence[str] | None = None,
    damage: int | None = None,
    viewer: Viewer = None,
    edition: Edition | PathLike | None = None,
    **options: Any,
) -> pd.DataFrame:
    """By character that the victim may be: its `chance`, `limit` and `life` left, the chance that
    the `next_attack` kills, and the `attacks` needed on average.

    The arguments are those of `attack_odds`. `attacks` supposes that nobody heals, and begins
    once a shield or an angel has gone.
    """
    scene = setup_or_view_for("attacks_to_kill", game, viewer, edition, options)
    matchup = match_up(scene, attacker, victim)
    matchup = supposing(matchup, equipment, revealed, victim_equipment, damage)
    variant = variant_of(matchup.setup)
    now = night.damage_chances(variant, matchup.attacker, matchup.victim)
    later = night.damage_chances(
        variant, matchup.attacker, replace(matchup.victim, shield=False, angel=False)
    )
    rows = {}
    for target, chance in matchup.victims.items():
        life = target.limit - target.damage
        kills, attacks = float(night.at_least(now, life)), night.attacks_needed(later, life)
        rows[target.character] = [chance, target.limit, life, kills, attacks]
    table = _table(rows, "character", ["chance", "limit", "life", "next_attack", "attacks"])
    return _drawn_as(table, "kill", matchup.setup)


def move_odds(
    game: Game | View[Any] | str = "night",
    player: str | None = None,
    *,
    at: str | None = None,
    compass: bool | None = None,
    viewer: Viewer = None,
    edition: Edition | PathLike | None = None,
) -> pd.DataFrame:
    """Where the next roll to move ends, by location: the chance that it is `forced`, its `chance`
    for a player who chooses evenly, and the chance that it is `possible` for one who wants it.

    The figure starts off the board, or where `player` stands (by default, whose turn it is), and
    `at` and `compass` replace the facts.
    """
    scene = setup_or_view_for("move_odds", game, viewer, edition)
    setup, place, has_compass = _mover(scene, player)
    if at is not None:
        place = setup.rulebook.vocabularies(setup)["LOCATION"].read(at, "at")
    if compass is not None:
        has_compass = read_flag(compass, "compass")
    table = _table(
        night.arrivals(place, rolls_twice=has_compass), "location", night.Arrival._fields
    )
    return _drawn_as(table.astype(float), "move", setup)


def deck_odds(
    game: Game | View[Any], deck: str | None = None, *, viewer: Viewer = None
) -> pd.DataFrame:
    """What the decks or piles can still hold, or one of them, as far as the viewer knows: a row
    for each `deck` and `card`, with the most `copies` left and the `chance` that it comes next."""
    view = view_for("deck_odds", game, viewer)
    table = pd.DataFrame(find_game(view.game).cards_left(view), columns=CardLeft._fields)
    if deck is not None:
        words = view.setup.rulebook.vocabularies(view.setup)
        table = table[table["deck"] == (words.get("DECK") or words["AREA"]).read(deck, "deck")]
    table = table.astype({"chance": float}).set_index(["deck", "card"])
    return _drawn_as(table, "deck", view.setup)


def catch_values(game: Game | View[Any], *, viewer: Viewer = None) -> pd.DataFrame:
    """The points that each face-up creature (a row) would add to each player's park (a column)."""
    view = view_for("catch_values", game, viewer)
    rows = {card: [*points.values()] for card, points in creatures.catch_values(view).items()}
    return _drawn_as(_table(rows, "creature", view.players), "catch", view.setup)


def hunting_equilibrium(
    values: Sequence[float] | Mapping[str, float], players: int = 3
) -> pd.DataFrame:
    """How to hunt for one round so that nobody gains by hunting otherwise.

    `values` are what the face-up cards are worth to everyone: up to four, in the order forest, sea,
    plains, air, or by area. Each choice gets its `chance` and its `expected` points. Two players
    choose a pair of hunters and play for the difference; more play for their own points.
    """
    counts = CREATURES.player_counts
    choices = equilibrium(
        _read_values(values), read_number(players, "players", counts[0], counts[-1])
    )
    rows = {" + ".join(choice.areas): [choice.chance, choice.expected] for choice in choices}
    return _drawn_as(_table(rows, "hunt", ["chance", "expected"]), "hunt", read_setup(CREATURES))


@speaks
def plot_odds(
    odds: pd.DataFrame | Mapping[str, pd.DataFrame],
    column: str | None = None,
    *,
    language: str | None = None,
) -> "Figure":
    """A bar chart of any table of odds, or of several of one kind side by side, given by label.

    `column` names another of the table's columns to draw than its main one.
    """
    from huntkit.widgets.charts.figures import public
    from huntkit.widgets.charts.odds import odds_chart
    from huntkit.widgets.toolkit.renderer import renderer_of

    tables = dict(odds) if isinstance(odds, Mapping) else {"": odds}
    kinds = {t.attrs.get("odds") if isinstance(t, pd.DataFrame) else None for t in tables.values()}
    if len(kinds) != 1 or None in kinds:
        raise SetupError(
            tr(
                "odds: pass a table from attack_odds, attacks_to_kill, move_odds, deck_odds, "
                "catch_values or hunting_equilibrium, or a dict of tables from one of them."
            )
        )
    spec = find_game(next(iter(tables.values())).attrs["game"])
    return public(odds_chart(renderer_of(spec), tables, column))


def _mover(scene: Setup | View[Any], player: object) -> tuple[Setup, str | None, bool]:
    if isinstance(scene, Setup):
        if player is not None:
            raise SetupError(
                tr("player: only a game in progress has players. Pass one, or use at=.")
            )
        return scene, None, False
    mover = living_seat(scene, scene.table.turn if player is None else player, "player")
    seen = scene.table.players[mover]
    return scene.setup, seen.at, bool(variant_of(scene.setup).modifiers(seen).rolls_twice)


def _read_values(values: object) -> dict[str, float]:
    """An area that is left out is empty, and so worth nothing."""
    if isinstance(values, Mapping):
        given = Vocabulary(tr_noop("area"), AREAS).read_keys(values, "values")
    else:
        listed = (
            list(values) if isinstance(values, Iterable) and not isinstance(values, str) else []
        )
        given = dict(zip(AREAS, listed, strict=False)) if len(listed) <= len(AREAS) else {}
    if not given:
        raise SetupError(
            tr(
                "values: {values} is not one to four numbers, as in [10, 3, 2, 1].",
                values=quoted(values),
            )
        )
    for value in given.values():
        if not isinstance(value, Real) or not abs(cast("float", value)) <= _GREATEST_VALUE:
            raise SetupError(
                tr(
                    "values: {value} is not a number between ±{most:,}. Use points.",
                    value=quoted(value),
                    most=_GREATEST_VALUE,
                )
            )
    return {area: float(given.get(area, 0)) for area in AREAS}


def _table(rows: Mapping[Any, Sequence[Any]], index: str, columns: Sequence[str]) -> pd.DataFrame:
    return pd.DataFrame([*rows.values()], pd.Index([*rows], name=index), [*columns])


def _drawn_as(table: pd.DataFrame, kind: str, setup: Setup) -> pd.DataFrame:
    """The table remembers what `plot_odds` needs: its kind, its game and the display names."""
    table.attrs = {"odds": kind, "game": setup.rulebook.id, "names": dict(setup.names)}
    return table
