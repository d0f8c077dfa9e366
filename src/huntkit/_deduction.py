"""What one viewer can work out about the secrets of a game."""

from typing import TYPE_CHECKING, Any

import pandas as pd

from huntkit._asking import view_for
from huntkit._game import Game, as_view
from huntkit._language import speaks
from huntkit.kernel.analysis import sample as sampling
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.start import seed_or_fresh
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.games.night.deduction.chances import deduce as deduce_from
from huntkit.kernel.games.night.deduction.reasons import Reason, reasons
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import tr_noop

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_BY = Vocabulary(tr_noop("kind of table"), ("character", "faction", "evidence"))


@speaks
def deduce(
    game: Game | View[Any],
    viewer: Viewer = None,
    *,
    by: str = "character",
    language: str | None = None,
) -> pd.DataFrame:
    """Who each player can be, from one view: a row a player, a column a character id.

    `by="faction"` gives a column a faction. `by="evidence"` lists what the chances rest on: player,
    step, round, rule, text, and the characters that each piece `rules_out`.
    """
    view, by = view_for("deduce", game, viewer), _BY.read(by, "by")
    deduced = deduce_from(view)
    if by == "evidence":
        rows = [reason for player in view.players for reason in reasons(deduced, player)]
        return pd.DataFrame(rows, columns=Reason._fields).astype(
            {"step": "Int64", "round": "Int64"}
        )
    found = deduced.counted.factions if by == "faction" else deduced.counted.characters
    return pd.DataFrame.from_dict(found, orient="index").rename_axis(index="player", columns=by)


@speaks
def plot_deduction(
    game: Game | View[Any],
    viewer: Viewer = None,
    *,
    player: str | None = None,
    language: str | None = None,
) -> "Figure":
    """How each player's faction chances moved as the viewer learnt more, or just one player's."""
    from huntkit.widgets.charts.figures import public
    from huntkit.widgets.games.night.deduction_chart import deduction_chart

    view = view_for("plot_deduction", game, viewer)
    seats = range(len(view.players)) if player is None else [find_seat(view.players, player)]
    return public(deduction_chart(view, [view.players[seat] for seat in seats]))


def sample(game: Game | View[Any], viewer: Viewer = None, *, seed: int | None = None) -> Game:
    """A whole game that fits a view: what the viewer does not know is made up, with fresh luck.

    It stands where the view does, and its moves and log begin with the current turn.
    """
    view = as_view(game, viewer)
    seed = seed_or_fresh(seed)
    return Game(sampling.sample(view, find_game(view.game).determinize, seed))
