"""The two private tasks: one's own character, and what to answer to a green card."""

from abc import abstractmethod
from functools import partial

from markupsafe import Markup

from huntkit.kernel.core.fields import fold
from huntkit.kernel.games.night.companion.notes import Note
from huntkit.kernel.games.night.companion.table import allowed_answers, own
from huntkit.kernel.games.night.rules.definitions import Character
from huntkit.kernel.games.night.teaching.reference import other_names
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.games.night.companion.base import STYLES, NightTask
from huntkit.widgets.games.night.faces import card_face
from huntkit.widgets.pages.companion.pieces import keypad, player_keys, within_reach
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Ui


class _Private(NightTask):
    """Nothing here has a faction's colour, which would show from across the table."""

    _seat: int | None = None
    _is_choosing = False

    @abstractmethod
    def render_for(self, ui: Ui, me: Note) -> Child: ...

    def render(self, ui: Ui) -> Child:
        """It first asks who the note-taker is, unless that is settled."""
        ui.style(STYLES)
        me = own(self.pad.notes)
        if me and not self._is_choosing:
            return self.render_for(ui, me)
        seat = self._seat if self._seat is not None else me.seat if me else 0
        choose = partial(setattr, self, "_seat")
        return [
            player_keys(ui, tr("Which player are you?"), self.pad.setup, seat, choose, id="me"),
            tag("p", tr("Shield the screen, and tap the character on your card.")),
            self.character_keys(ui, partial(self._become, seat)),
        ]

    def _become(self, seat: int, character: str) -> None:
        others = [note for note in self.pad.entries if note.kind != "own"]
        self.pad.rewrite([Note("own", seat, character), *others])
        self._is_choosing = False


class MyCharacter(_Private):
    id, emblem = "me", "person"
    title, label = tr_noop("My character"), tr_noop("Me")

    _is_shown = False

    def render_for(self, ui: Ui, me: Note) -> Child:
        inside = self._character(me.character) if self._is_shown else self._cover(me)
        card = tag(
            "button", inside, type="button", cls="hk-button hk-my-card",
            data_do=ui.on("turn-over", lambda _: self._turn_over()),
        )  # fmt: skip
        change = partial(setattr, self, "_is_choosing", True)
        return [card, ui.button(tr("Change my character"), change, id="change", cls="quiet")]

    def _turn_over(self) -> None:
        self._is_shown = not self._is_shown

    def _cover(self, me: Note) -> Markup:
        title = tr("{player}'s secret character", player=self.pad.setup.players[me.seat])
        return span("hk-cover", icon("eye-off"), tag("b", title), tr("Tap to look."))

    def _character(self, id_: str) -> Child:
        character, say = self.variant.characters[id_], self.pad.setup.narrator.say
        title = tr(
            "{character}, one of the {faction}",
            character=self.name(id_),
            faction=self.name(character.faction),
        )
        parts = (
            (tr("Goal."), say("goals", id_ if character.goal else character.faction)),
            (tr("Ability."), say("abilities", id_)),
            (tr("Limit."), tr("You die at {limit} damage.", limit=character.limit)),
        )
        return [
            tag("b", title),
            (span("", tag("b", head), " ", text) for head, text in parts),
            span("hk-soft", tr("Tap to hide it.")),
        ]


class HandedCard(_Private):
    id, emblem = "card", "green"
    title, label = tr_noop("Answer a card"), tr_noop("Card")

    _card = _letters = ""

    def render_for(self, ui: Ui, me: Note) -> Child:
        if not self._card:
            return self._finder(ui)
        return within_reach(
            card_face(self.pad.setup, self._card),
            self._answers(self.variant.characters[me.character]),
            ui.button(
                tr("Done"), partial(self._take, ""), id="done", cls="primary big", focus=True
            ),
        )

    def _take(self, card: str) -> None:
        self._card, self._letters = card, ""

    def _finder(self, ui: Ui) -> Child:
        found = self._found()
        search = ui.text(
            tr("A few letters of its name or text"), self._letters,
            partial(setattr, self, "_letters"), id="letters", live=True,
        )  # fmt: skip
        if not found:
            return [search, tag("p", tr("No card has these letters. Try fewer."))]
        keys = keypad(tr("Which card is it?"), (self.card_key(ui, c, self._take) for c in found))
        return [search, keys if self._letters else within_reach(keys)]  # A keyboard would hide it.

    def _found(self) -> list[str]:
        """By name, in either rule set, or else by text."""
        setup, letters = self.pad.setup, fold(self._letters)
        cards, others = self.green_cards(), other_names(setup)
        names = {card: (self.name(card), *others.get(card, ())) for card in cards}
        named = [card for card in cards if any(letters in fold(name) for name in names[card])]
        return named or [card for card in cards if letters in fold(setup.narrator.rules[card].text)]

    def _answers(self, me: Character) -> Markup:
        """Everyone gets the same rows, and only the small words before them differ."""
        oracle = self.variant.oracles[self._card]
        allowed = allowed_answers(oracle, me)
        lies = allowed["nothing"] and allowed["obey"]
        yes = "must" if sum(allowed.values()) == 1 else "may"
        verdict = "lies" if lies else f"named-{yes}" if oracle.names(me) else "not-named"
        keys = {answer: f"obey-{oracle.do}" if answer == "obey" else answer for answer in allowed}
        rows = (
            tag(
                "li",
                span("", self.say("marks", yes if allowed[answer] else "not")),
                span("", self.say("answers", key, amount=oracle.amount)),
            )
            for answer, key in keys.items()
        )
        return div("hk-box hk-verdict", tag("p", self.say("verdicts", verdict)), tag("ul", rows))
