"""The dice, the card and the arithmetic of the turn in progress, or else of the last one."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.i18n import signed, tr
from huntkit.widgets.games.night.faces import card_back, card_face, die
from huntkit.widgets.toolkit.html import div, icon, join, span, tag
from huntkit.widgets.toolkit.pieces import who

_CARD_EVENTS = ("draw", "draw-hidden", "ask", "ask-hidden")


def spotlight(view: View[Seen]) -> Markup:
    events = list(_latest_turn(view.log))
    roll = next((event for event in events if "dice" in event.facts), None)
    card = next((event for event in events if event.kind in _CARD_EVENTS), None)
    rolled = _roll(view, roll, events[: events.index(roll)]) if roll else None
    if roll and roll.kind == "roll-attack":
        return join(rolled)
    return join(rolled, _card(view, card, events[: events.index(card)]) if card else None)


def _latest_turn(log: Sequence[Event]) -> Iterator[Event]:
    """Newest first."""
    begun = False
    for event in reversed(log):
        if event.kind != "turn":
            begun = True
            yield event
        elif begun:
            return


def _roll(view: View[Seen], roll: Event, since: Sequence[Event]) -> Markup:
    faces = roll.facts["dice"]
    sides = (6, 4) if len(faces) == 2 else (roll.facts["sides"],)
    dice = (
        tag("svg", die(face, count, 20, 20), viewBox="0 0 40 40", aria_hidden="true")
        for face, count in zip(faces, sides, strict=True)
    )
    blows = (_arithmetic(view, e) for e in reversed(since) if e.kind in ("hit", "miss"))
    return div(
        "hk-box hk-stack", div("hk-dice", dice, tag("p", roll.text)), blows, data_key=roll.step
    )


def _arithmetic(view: View[Seen], blow: Event) -> Markup:
    names, victim = view.setup.names, who(view.setup, blow.facts["who"])
    if blow.kind == "miss":
        return div(
            "hk-sum", victim, span("hk-tag accent", tr("equal dice")), "=", tag("b", tr("a miss"))
        )
    (source, base), *changes = blow.facts["parts"]
    terms = [span("hk-tag accent", f"{names[source]} {base}")]
    terms += [
        span(f"hk-tag {'red' if n > 0 else 'blue'}", f"{signed(n)} {names[id_]}")
        for id_, n in changes
    ]
    return div(
        "hk-sum",
        victim,
        terms,
        "=",
        tag("b", icon("wound"), " ", tr("{amount} damage", amount=blow.facts["amount"])),
    )


def _card(view: View[Seen], drawn: Event, since: Sequence[Event]) -> Markup:
    card = drawn.facts.get("card")
    answer = next((event for event in since if event.kind.startswith("answer-")), None)
    shown = card_face(view.setup, card) if card else card_back(view.setup, "green", drawn.text)
    caption = answer or (drawn if card else None)
    words = tag("p", caption.text, cls="hk-soft") if caption else None
    return div("hk-in-play" if view.table.in_play else "", shown, words, data_key=f"card {card}")
