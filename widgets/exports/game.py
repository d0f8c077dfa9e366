"""A game as a file for others to look at. Each holds only what its viewer may see."""

from collections.abc import Iterator
from typing import Any

from huntkit.kernel.analysis import history
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.exports.replay import replay_html
from huntkit.widgets.exports.spreadsheet import as_text, csv_text
from huntkit.widgets.toolkit.picture import as_svg
from huntkit.widgets.toolkit.renderer import renderer_of

_ENDINGS = {
    ".html": tr_noop(".html (replay)"),
    ".svg": tr_noop(".svg (picture)"),
    ".csv": tr_noop(".csv (history)"),
}


def kinds(spec: GameSpec) -> dict[str, str]:
    """What can be written, by file suffix."""
    found = {".html": tr("Replay"), ".svg": tr("Picture")}
    return found | {".csv": tr("History")} if spec.has("measure") else found


def export(spec: GameSpec, match: Match, viewer: Viewer, suffix: str) -> str:
    match suffix.lower():
        case ".html" | ".htm":
            return replay_html(spec, _views(match, viewer), match.turn_starts)
        case ".svg":
            return as_svg(renderer_of(spec), match.view(viewer))
        case ".csv":
            return history_csv(match.view(viewer), spec.measure)
    endings = ", ".join(tr(_ENDINGS[ending]) for ending in kinds(spec))
    raise SetupError(
        tr(
            "A {suffix} file cannot be written. End the name in {endings}.",
            suffix=suffix,
            endings=endings,
        )
        if suffix
        else tr("A suffixless file cannot be written. End the name in {endings}.", endings=endings)
    )


def _views(match: Match, viewer: Viewer) -> Iterator[View[Any]]:
    again = match.at(0)
    yield again.view(viewer)
    for line in match.lines:
        again.apply(*line)
        yield again.view(viewer)


def history_csv(view: View[Any], measure: history.Measure) -> str:
    rows = (
        (step, round_, as_text(player), value)
        for step, round_, player, value in history.rows(view, measure)
    )
    return csv_text(["step", "round", "player", measure.column], rows)
