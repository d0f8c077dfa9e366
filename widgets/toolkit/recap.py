"""The list that sums up what has just happened. Each game chooses its lines and their words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.widgets.toolkit.html import Child, span, tag
from huntkit.widgets.toolkit.pieces import token

RECAP_STYLES = Path(__file__).with_name("recap.css")


class Phrase(NamedTuple):
    words: str
    touches_viewer: bool = False


def recap_list(lines: Iterable[Markup], **attributes: object) -> Markup:
    return tag("ol", lines, cls="hk-recap", **attributes)


def player_line(view: View[Any], player: str, phrases: Iterable[Phrase]) -> Markup:
    return _player_line(_figure(view, player), player == view.viewer, tuple(phrases))


@lru_cache(maxsize=4096)
def _player_line(figure: Markup, is_own: bool, phrases: tuple[Phrase, ...]) -> Markup:
    return _line(figure, is_own, Markup(" · ").join(map(_marked, phrases)))


def line_about(view: View[Any], player: str, *words: Child) -> Markup:
    return _line(_figure(view, player), player == view.viewer, words)


def _figure(view: View[Any], player: str) -> Markup:
    return span("hk-who", token(view.setup, player), span("hk-name", player))


def _line(figure: Markup, is_own: bool, words: Child) -> Markup:
    return tag("li", figure, " ", words, cls="own" if is_own else None)


def table_line(phrases: Iterable[Phrase], cls: str = "all") -> Markup:
    """Whole sentences that are about no one player."""
    return tag("li", Markup(" ").join(map(_marked, phrases)), cls=cls)


def _marked(phrase: Phrase) -> Markup:
    return tag("b", phrase.words) if phrase.touches_viewer else span("", phrase.words)


def names_viewer(view: View[Any], event: Event, roles: Iterable[str]) -> bool:
    """Whether the viewer is one of the players in those facts of the event."""
    named = (event.facts.get(role, ()) for role in roles)
    return any(view.viewer in (n if isinstance(n, tuple) else (n,)) for n in named if n)


def since_last(view: View[Any], kind: str, events: Sequence[Event]) -> Sequence[Event]:
    """The log's latest `events`, from the event of that kind that opens the first of them."""
    if not events:
        return events
    starts = range(len(view.log) - len(events), -1, -1)
    return view.log[next((start for start in starts if view.log[start].kind == kind), 0) :]


def split_at(kind: str, events: Iterable[Event]) -> list[list[Event]]:
    """Runs of events, with a new run at each event of that kind."""
    runs: list[list[Event]] = []
    for event in events:
        if event.kind == kind or not runs:
            runs.append([])
        runs[-1].append(event)
    return runs
