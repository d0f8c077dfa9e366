"""Entering one note about a player, a tap at a time."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from huntkit.kernel.games.night.companion.notes import Note, answer, unmasking_cards
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.night.companion.base import NightTask
from huntkit.widgets.pages.companion.pieces import back_button, keypad, player_keys, within_reach
from huntkit.widgets.toolkit.html import Child, div, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import who

_EFFECTS = {"damage": ("damage",), "heal": ("heal", "damage"), "give": ("give", "damage")}
"""By a card's order, what the table can see when it is obeyed."""
_MOST_NUMBERS = 30


class Entry:
    """`done` gets the note, or None if the player goes back. A correction may change the player."""

    def __init__(
        self, task: NightTask, seat: int, done: Callable[[Note | None], object], *,
        kind: str = "", is_correction: bool = False,
    ) -> None:  # fmt: skip
        self._task, self._seat, self._done = task, seat, done
        self._is_correction = is_correction
        self._kind, self._card = kind, ""
        self._first_kind = kind

    def render(self, ui: Ui) -> Child:
        setup = self._task.pad.setup
        title = tag("h3", who(setup, setup.players[self._seat]))
        head = div("hk-row spread", title, back_button(ui, self._back))
        return within_reach(head, self._step(ui))

    def _back(self) -> None:
        if self._kind != self._first_kind:
            self._choose("")
        else:
            self._done(None)

    def _choose(self, kind: str, card: str = "") -> None:
        shows = card and self._task.variant.oracles[card].do == "show"
        self._kind, self._card = "shown" if shows else kind, card

    def _step(self, ui: Ui) -> Child:
        match self._kind:
            case "":
                return self._first_step(ui)
            case "answer":
                return self._effects(ui)
            case "survived":
                return self._numbers(ui)
        characters = self._task.character_keys(ui, self._identify)
        return [characters, self._effect(ui, "nothing") if self._card else None]

    def _identify(self, character: str) -> None:
        self._done(Note(self._kind, self._seat, character))

    def _first_step(self, ui: Ui) -> Child:
        task, choose_seat = self._task, partial(setattr, self, "_seat")
        cards = (task.card_key(ui, c, partial(self._choose, "answer")) for c in task.green_cards())
        kinds = {
            "answer": tr("Answered another's card"),
            "survived": tr("Survived damage"),
            "revealed": tr("Revealed"),
            "died": tr("Died"),
        }
        others = [
            ui.button(label, partial(self._choose, kind), id=f"kind {kind}", once=True)
            for kind, label in kinds.items()
        ]
        others += [
            ui.button(
                tr("Drew {card}, and stayed hidden", card=task.name(card)),
                partial(self._done, Note("not-unmasked", self._seat, card=card)),
                id=f"card {card}", once=True,
            )
            for card in unmasking_cards(task.variant)
            if task.variant.cards[card].copies
        ]  # fmt: skip
        players = player_keys(ui, tr("Who?"), task.pad.setup, self._seat, choose_seat, id="who")
        return [
            players if self._is_correction else None,
            keypad(tr("I gave them"), cards),
            keypad(tr("Or this player"), others, cls="wide"),
        ]

    def _effects(self, ui: Ui) -> Markup:
        """Those of the card, or of any card in the deck."""
        variant, cards = (
            self._task.variant,
            [self._card] if self._card else self._task.green_cards(),
        )
        seen = {
            (effect, oracle.amount if effect != "give" else 0)
            for oracle in (variant.oracles[card] for card in cards)
            for effect in _EFFECTS.get(oracle.do, ())
        }
        buttons = (self._effect(ui, *one) for one in [("nothing", 0), *sorted(seen)])
        title = tr("What did they do?")
        if self._card:
            title = tr("{card}: what did they do?", card=self._task.name(self._card))
        return keypad(title, buttons, cls="wide")

    def _effect(self, ui: Ui, effect: str, amount: int = 0) -> Markup:
        note = answer(self._task.variant, self._seat, self._card, effect, amount)
        label = self._task.say("effects", effect, amount=amount)
        return ui.button(
            label, partial(self._done, note), id=f"effect {effect} {amount}", once=True
        )

    def _numbers(self, ui: Ui) -> Markup:
        """Less than the lowest limit tells nothing, and nobody survives the highest."""
        variant = self._task.variant
        limits = sorted({variant.characters[character].limit for character in variant.cast})
        every = range(limits[0], limits[-1])
        buttons = (
            ui.button(
                str(amount), partial(self._done, Note("survived", self._seat, amount=amount)),
                id=f"amount {amount}", once=True,
            )
            for amount in (every if len(every) <= _MOST_NUMBERS else limits[:-1])
        )  # fmt: skip
        return keypad(tr("Still alive with how much damage?"), buttons, cls="narrow")
