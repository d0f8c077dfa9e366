"""What each seat of a sampled game had seen before the turn with which that game begins."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.state import Earlier
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.seen import Seen, see
from huntkit.kernel.games.night.supposed_players import supposed_table

_SECRETS = ("card", "character", "lie")


def recollection(
    view: View[Seen], characters: Sequence[str], greens: Mapping[int, str], seat: int
) -> Earlier:
    """The viewer's past as `seat` would have seen it, if the players are `characters` and the
    green cards were `greens`, by the step of their drawing. Its steps count up to 0."""
    turns = [place for place, event in enumerate(view.log) if event.kind == "turn"]
    events: Sequence[Event] = view.log[: max(turns, default=0)]
    first = view.first_table
    if seat != view.seat:
        events = list(_as_seen_by(view.players[seat], view, events, characters, greens))
        seen = see(supposed_table(view.setup, first, view.round, characters), Sight(seat))
        decks = [
            d._replace(cards=None, discards=None) if d.id == "green" else d for d in first.decks
        ]
        first = first._replace(players=seen.players, decks=tuple(decks))
    began = view.step - len(view.turn_lines)
    dated = [Event(e.step - began, e.round, e.kind, e.rule, e.facts, e.narrator) for e in events]
    return Earlier(first, tuple(dated))


def _as_seen_by(
    name: str,
    view: View[Seen],
    events: Sequence[Event],
    characters: Sequence[str],
    greens: Mapping[int, str],
) -> Iterator[Event]:
    """Only a green card's drawing, asking and answering look different from different seats."""
    drawn: dict[str, str | None] = {}
    for event in events:
        kind, facts = event.kind, event.facts
        if kind in ("draw", "draw-hidden") and facts["deck"] == "green":
            card = drawn[facts["who"]] = greens.get(event.step)
            if card and facts["who"] == name:
                yield _told(event, "draw", card, card=card)
            else:
                yield _told(event, "draw-hidden", "oracle-secret")
        elif kind in ("ask", "ask-hidden") or kind.startswith("answer-"):
            card = drawn[facts["asker"]] if name in (facts["asker"], facts["who"]) else None
            yield _exchange(event, card, characters[view.players.index(facts["who"])])
        else:
            yield event


def _exchange(event: Event, card: str | None, asked: str) -> Event:
    """A question or an answer, to one who knows its card or does not."""
    if event.kind.startswith("ask"):
        if card:
            return _told(event, "ask", card, card=card)
        return _told(event, "ask-hidden", "oracle-secret")
    kind = event.kind.removesuffix("-to").replace("shielded", "nothing")
    if not card:
        return _told(event, kind, "oracle")
    shown = {"character": asked} if kind == "answer-shown" else {}
    return _told(event, f"{kind}-to", card, card=card, **shown)


def _told(event: Event, kind: str, rule: str, **secrets: Any) -> Event:
    public = {key: fact for key, fact in event.facts.items() if key not in (*_SECRETS, "also")}
    return replace(event, kind=kind, rule=rule, facts=Frozen(public | secrets))
