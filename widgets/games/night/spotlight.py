"""What a player must see to decide: the card in play, or else the turn's latest card or dice."""

from collections.abc import Iterable
from itertools import takewhile

from markupsafe import Markup

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules import kinds
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.i18n import signed, tr
from huntkit.widgets.games.night.faces import card_face, die
from huntkit.widgets.toolkit.html import div, icon, span, tag
from huntkit.widgets.toolkit.pieces import who

_CARDS = ("draw", "draw-hidden", "ask", "ask-hidden")
_ROLLS = ("move-roll", "attack-roll", "roll")
_FRESH_STARTS = ("attack", "ability", "ability-on")
"""What lay there before one of these has no part in it."""


def lying_dice(view: View[Seen]) -> dict[int, int]:
    """By its number of sides, the face of each die of the latest roll. There are none once the
    next roll is asked for."""
    newest_first: Iterable[Event] = reversed(view.log)
    if view.question and view.question.kind in _ROLLS:
        newest_first = takewhile(lambda e: e.step >= view.step, newest_first)
    elif view.question and view.question.kind == "opening":
        newest_first = takewhile(lambda e: e.kind != "turn", newest_first)
    return next((_faces(event) for event in newest_first if "dice" in event.facts), {})


def _faces(roll: Event) -> dict[int, int]:
    faces = roll.facts["dice"]
    return dict(zip((6, 4) if len(faces) == 2 else (roll.facts["sides"],), faces, strict=True))


def spotlight(view: View[Seen]) -> Markup | None:
    if view.over:
        return None
    newest_first = takewhile(lambda e: e.kind not in ("turn", *_FRESH_STARTS), reversed(view.log))
    events = list(newest_first)
    latest = next((e for e in events if e.kind in _CARDS or "dice" in e.facts), None)
    if latest is None:
        return None
    if latest.kind in _CARDS:
        return _card(view, latest)
    is_a_choice = view.question is not None and view.question.kind == kinds.TWO_ROLLS
    rolls = [e for e in reversed(events) if e.kind == "roll-sum"] if is_a_choice else [latest]
    blows = [_arithmetic(view, e) for e in reversed(events) if e.kind in ("hit", "miss")]
    return div("hk-spotlight", map(_roll, rolls), blows, data_key=latest.step)


def _card(view: View[Seen], event: Event) -> Markup | None:
    """Nothing, for a card that the viewer may not read."""
    if (card := event.facts.get("card")) is None:
        return None
    cls = "hk-spotlight hk-in-play" if view.table.in_play else "hk-spotlight"
    return div(cls, card_face(view.setup, card), data_key=f"card {card}")


def _roll(roll: Event) -> Markup:
    dice = (
        tag("svg", die(face, count, 20, 20), viewBox="0 0 40 40", aria_hidden="true")
        for count, face in _faces(roll).items()
    )
    return div("hk-dice", dice, tag("p", roll.text))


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
