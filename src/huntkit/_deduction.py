"""What one viewer can work out about the secrets of a game."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

import pandas as pd

from huntkit._asking import view_for
from huntkit._companion import as_notes
from huntkit._game import Game, as_view
from huntkit._language import speaks
from huntkit.kernel.analysis import sample as sampling
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.start import seed_or_fresh
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.night.companion.deduction import clash_text, findings
from huntkit.kernel.games.night.deduction.chances import deduce as deduce_from
from huntkit.kernel.games.night.deduction.clues import Deduction
from huntkit.kernel.games.night.deduction.reasons import Reason, reasons
from huntkit.kernel.games.registry import GAMES, find_game
from huntkit.kernel.i18n import tr, tr_noop

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_BY = Vocabulary(tr_noop("kind of table"), ("character", "faction", "evidence"))


@speaks
def deduce(
    game: Game | View[Any] | PathLike | Mapping[str, Any],
    viewer: Viewer = None,
    *,
    by: str = "character",
    language: str | None = None,
) -> pd.DataFrame:
    """Who each player can be, from one view: a row a player, a column a character id.

    `by="faction"` gives a column a faction. `by="evidence"` lists what the chances rest on: player,
    step, round, rule, text, and the characters that each piece `rules_out`.

    In place of a game it takes the `companion`'s notes of a real table, as a file or as its keys.
    The `step` of a piece of evidence is then the number of its note.
    """
    deduced, by = _deduced(game, viewer), _BY.read(by, "by")
    if by == "evidence":
        rows = [reason for player in deduced.setup.players for reason in reasons(deduced, player)]
        return pd.DataFrame(rows, columns=Reason._fields).astype(
            {"step": "Int64", "round": "Int64"}
        )
    found = deduced.counted.factions if by == "faction" else deduced.counted.characters
    return pd.DataFrame.from_dict(found, orient="index").rename_axis(index="player", columns=by)


def _deduced(game: object, viewer: Viewer) -> Deduction:
    is_file = isinstance(game, os.PathLike) or (isinstance(game, str) and game not in GAMES)
    if not (is_file or isinstance(game, Mapping)):
        return deduce_from(view_for("deduce", game, viewer))
    if viewer is not None:
        raise SetupError(tr("viewer: notes hold what their writer knows. Leave the viewer out."))
    notes = as_notes(cast("PathLike", game))
    find_game(notes.setup.rulebook.id).must_answer("deduce")
    found = findings(notes)
    if found.clashes:
        raise SetupError(clash_text(notes, found.clashes[0]))
    return found.deduced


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
