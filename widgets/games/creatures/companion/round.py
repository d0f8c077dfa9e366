"""Settling a round: the picks go in, and out comes what happens, in order and with the rules."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.games.creatures.companion.notes import (
    UNKNOWN,
    WORDS,
    Round,
    specials_in_play,
    specials_of,
)
from huntkit.kernel.games.creatures.companion.settling import Happening, choice_of, has_all_picks
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, AREAS, edition_of
from huntkit.kernel.games.creatures.teaching.reference import idle_rules
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.games.creatures import park_scores
from huntkit.widgets.games.creatures.companion.base import STYLES, CreaturesTask
from huntkit.widgets.games.creatures.companion.keys import Choosing, card_keys
from huntkit.widgets.games.creatures.companion.picks import PickGrid, Slot, folded_picks, with_pick
from huntkit.widgets.games.creatures.faces import style
from huntkit.widgets.pages.companion.notepad import Notepad
from huntkit.widgets.pages.companion.pieces import back_button, keypad
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note


class SettlingRound(CreaturesTask):
    id, emblem = "round", "hunter-card"
    title, label = tr_noop("Settle this round"), tr_noop("Round")

    def __init__(self, pad: Notepad[Round]) -> None:
        super().__init__(pad)
        self._opened: str | Slot | None = None
        """The area or the pick whose cards are on offer because it was tapped."""
        self._changes_picks = False
        self._choosing: Choosing | None = None
        self._other = park_scores.OtherValue()

    def write(self, round_: Round) -> None:
        super().write(round_)
        self._close()

    def begin_next_round(self) -> None:
        super().begin_next_round()
        self._close()

    def _close(self) -> None:
        self._opened, self._changes_picks, self._choosing = None, False, None

    def _say(self, key: str, **facts: object) -> str:
        return self.table.setup.narrator.fill(WORDS["questions"][key], facts)

    def render(self, ui: Ui) -> Child:
        ui.style(park_scores.STYLES)
        ui.style(STYLES)
        areas = (self._area(ui, *pair) for pair in zip(AREAS, self.round.showing, strict=True))
        heading = tr("Round {round}: the face-up cards", round=len(self.table.rounds))
        is_entering = self._changes_picks or not self.table.settlement.happenings
        return [
            keypad(heading, areas, cls="hk-face-up"),
            None if is_entering else self._outcome(ui),
            div("hk-stack hk-question", self._question(ui, is_entering=is_entering)),
        ]

    def _area(self, ui: Ui, area: str, card: str | None) -> Markup:
        setup = self.table.setup
        shown: Child
        if card is None:
            label, shown = tr("{area}: empty", area=setup.names[area]), "–"
        elif card == UNKNOWN:
            label, shown = f"{setup.names[area]}: ?", "?"
        else:
            _, emblem, value, _ = style(setup, card)
            label = f"{setup.names[area]}: {setup.names[card]}"
            shown = icon(emblem) if emblem == "troll" or not value else value
        return ui.button(
            label, partial(self._open, area), id=f"area {area}", pressed=area == self._opened,
            content=[span("", icon(area), setup.names[area]), tag("strong", shown)],
            cls=f"hk-hued {AREA_COLOURS[area]}",
        )  # fmt: skip

    def _open(self, what: str | Slot) -> None:
        self._opened = None if what == self._opened else what

    def _outcome(self, ui: Ui) -> Child:
        setup, settlement = self.table.setup, self.table.settlement
        unfold = partial(setattr, self, "_changes_picks", True)
        ui.announce(" ".join(happening.text(setup) for happening in settlement.happenings))
        is_played = has_all_picks(setup, self.round)
        return [
            folded_picks(ui, setup, self.round.picks, unfold) if is_played else None,
            tag("ol", map(self._line, settlement.happenings), cls="hk-happenings"),
        ]

    def _line(self, happening: Happening) -> Markup:
        """It unfolds to its rules."""
        setup = self.table.setup
        idle = idle_rules(setup) - {happening.rules[0]}
        rules = [setup.narrator.rules[id_] for id_ in happening.rules if id_ not in idle]
        summary = tag("summary", span("", happening.text(setup)), icon("book"))
        texts = (tag("p", tag("b", rule.title), tag("br"), rule.text) for rule in rules)
        key = f"{len(self.table.rounds)} {happening.key} {happening.facts.get('area')}"
        return tag("li", tag("details", summary, div("hk-stack", texts), data_key=key))

    def _question(self, ui: Ui, *, is_entering: bool) -> Child:
        """What stands above the tabs: the one thing that is asked for now."""
        settlement, back = self.table.settlement, partial(setattr, self, "_opened", None)
        if isinstance(self._opened, Slot):
            return [self._special_keys(ui, self._opened), back_button(ui, back)]
        if self._opened:
            return [self._face_up_keys(ui, self._opened), back_button(ui, back)]
        if is_entering:
            grid = PickGrid(ui, self.table.setup, self.round.picks, self._pick, self._open)
            leave = back_button(ui, self._close) if self._changes_picks else None
            return [tag("h4", tr("Tap what each player picked.")), grid.render(), leave]
        if settlement.winners:
            return note("good", "crown", settlement.happenings[-1].text(self.table.setup))
        if settlement.question is None:
            return self.next_round_button(ui, "primary")
        return [self._keys_for(ui, settlement.question), self.next_round_button(ui, "quiet")]

    def _keys_for(self, ui: Ui, question: Decision | str) -> Child:
        if isinstance(question, str):
            return self._face_up_keys(ui, question)
        if self._choosing is None or self._choosing.decision != question:
            self._choosing = Choosing(question, partial(self._choose, question))
        return self._choosing.render(ui, self.table.setup)

    def _face_up_keys(self, ui: Ui, area: str) -> Child:
        setup, turn_up = self.table.setup, partial(self._turn_up, area)
        creatures = [c for c in edition_of(setup).creatures if c.area == area and c.copies]
        cards = [c.id for c in sorted(creatures, key=lambda c: (c.is_troll, c.value))]
        empty = ui.button(
            tr("No cards left"), partial(turn_up, None), id="no-card", cls="hk-named", once=True
        )
        keys = card_keys(ui, setup, [*cards, *specials_of(setup, area)], turn_up)
        return [
            keypad(self._say("face-up", area=area), keys, empty, cls="hk-card-keys"),
            self._other.render(ui, setup, [area], turn_up),
        ]

    def _special_keys(self, ui: Ui, slot: Slot) -> Markup:
        setup = self.table.setup
        keys = card_keys(ui, setup, specials_in_play(setup), partial(self._pick, slot))
        return keypad(self._say("special", who=setup.players[slot.seat]), keys, cls="hk-card-keys")

    def _turn_up(self, area: str, card: str | None) -> None:
        showing = dict(zip(AREAS, self.round.showing, strict=True)) | {area: card}
        self.write(self.round._replace(showing=tuple(showing.values())))

    def _pick(self, slot: Slot, card: str) -> None:
        picks = with_pick(self.table.setup, self.round.picks, slot, card)
        self.write(self.round._replace(picks=picks))

    def _choose(self, decision: Decision, action: Action) -> None:
        choices = (*self.table.settlement.choices, choice_of(decision, action))
        self.write(self.round._replace(choices=choices))
