"""Keys that look like the cards, and the keypads for a round's questions."""

from collections.abc import Callable, Iterable
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.specials import PASS
from huntkit.widgets.games.creatures.faces import style
from huntkit.widgets.pages.companion.pieces import player_keys
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import who


def card_key(
    ui: Ui, setup: Setup, card: str, on_click: Callable[[], object], id_: str, *,
    pressed: bool | None = None,
) -> Markup:  # fmt: skip
    """A creature shows its number, and its name only if it has one of its own."""
    hue, emblem, value, _ = style(setup, card)
    creature, name = edition_of(setup).creature.get(card), setup.names[card]
    content: Child
    if creature and not creature.name:
        content, cls = [icon(creature.area), icon(emblem) if creature.is_troll else value], ""
    else:
        content, cls = [icon(emblem), span("", name)], "hk-named"
    return ui.button(
        name, on_click, id=id_, content=content, pressed=pressed, once=True,
        cls=f"hk-hued {hue} {cls}",
    )  # fmt: skip


def card_keys(
    ui: Ui, setup: Setup, cards: Iterable[str], choose: Callable[[str], object]
) -> list[Markup]:
    return [card_key(ui, setup, card, partial(choose, card), f"card {card}") for card in cards]


class Choosing:
    """The keys for one decision of the rules. A swap takes two taps, and all else takes one."""

    def __init__(self, decision: Decision, play: Callable[[Action], object]) -> None:
        self.decision, self._play = decision, play
        self._first: tuple[int, str] | None = None

    def render(self, ui: Ui, setup: Setup) -> Child:
        seat, actions, kind = self.decision.seat, self.decision.actions, self.decision.kind
        facts = {"who": setup.players[seat], "about": self.decision.about}
        prompt = setup.narrator.say("prompts", kind, facts)
        if kind == "place":
            parks = {action[1]: action for action in actions}
            return player_keys(
                ui, prompt, setup, None, lambda park: self._play(parks[park]), id="place",
                seats=list(parks), once=True,
            )  # fmt: skip
        decline = partial(self._play, PASS)
        return [
            tag("h4", prompt),
            (self._park(ui, setup, seat) for seat in range(len(setup.players))),
            ui.button(setup.narrator.label(PASS, kind), decline, id="pass", once=True)
            if PASS in actions
            else None,
        ]

    def _park(self, ui: Ui, setup: Setup, seat: int) -> Child:
        targets = {target for action in self.decision.actions for target in _targets(action)}
        creatures = edition_of(setup).creature
        cards = sorted((c for at, c in targets if at == seat), key=lambda c: creatures[c][1:3])
        keys = [
            card_key(
                ui, setup, card, partial(self._tap, (seat, card)), f"target {seat} {card}",
                pressed=(seat, card) == self._first,
            )
            for card in cards
        ]  # fmt: skip
        name = setup.players[seat]
        group = div("hk-card-keys", keys, role="group", aria_label=name)
        return div("hk-targets", who(setup, name), group) if keys else None

    def _tap(self, target: tuple[int, str]) -> None:
        for action in self.decision.actions:
            if _targets(action) == {target, self._first or target}:
                self._play(action)
                return
        self._first = None if target == self._first else target


def _targets(action: Action) -> set[tuple[int, str]]:
    return set(zip(action[1::2], action[2::2], strict=True))
