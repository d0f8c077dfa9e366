"""The attack calculator: the dice and the equipment go in, and the rules' arithmetic comes out."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.core import limits
from huntkit.kernel.games.night.companion.notes import Note
from huntkit.kernel.games.night.companion.table import Attack, Figure, attack, dice_needed, figures
from huntkit.kernel.games.night.rules.combat import ROBS_INSTEAD_OF
from huntkit.kernel.games.night.rules.definitions import Traits
from huntkit.kernel.i18n import tr, tr_noop, tr_plural
from huntkit.widgets.games.night.companion.damage import WatchingLimits
from huntkit.widgets.games.night.faces import emblem_of
from huntkit.widgets.pages.companion.notepad import Notepad
from huntkit.widgets.pages.companion.pieces import keypad, player_keys
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note

_ATTACKER, _VICTIM = "attacker", "victim"
_TRAITS = {
    _ATTACKER: ("attack", "one_die", "hits_all", "heals_per_victim", "robs"),
    _VICTIM: ("armour",),
}
"""What counts in the arithmetic, for each side."""


class Attacking(WatchingLimits):
    id, emblem = "attack", "equipment"
    title = label = tr_noop("Attack")

    def __init__(self, pad: Notepad[Note]) -> None:
        super().__init__(pad)
        self._seats: dict[str, int] = {}
        self._dice: dict[int, int] = {}
        """By the number of a die's sides."""
        self._states: set[tuple[int, str]] = set()
        """Seats with what lasts too short to be noted, or is too rare, such as a shield."""
        self._hit: dict[int, int] = {}
        """The damage of this roll that has gone on the tracker, by seat."""

    def _figure(self, side: str) -> Figure:
        if (seat := self._seats.get(side)) is None:
            return Figure()
        silenced, shield, angel = (
            (seat, s) in self._states for s in ("silence", "shield", "guard")
        )
        return figures(self.pad.notes)[seat]._replace(silenced=silenced, shield=shield, angel=angel)

    def _sides(self) -> tuple[int, ...]:
        return (6, 4)[-dice_needed(self.variant, self._figure(_ATTACKER)) :]

    def overview(self, ui: Ui) -> Child:
        living = [seat for seat, figure in enumerate(figures(self.pad.notes)) if figure.alive]
        self._seats = {side: seat for side, seat in self._seats.items() if seat in living}
        players = (
            [
                player_keys(
                    ui, label, self.pad.setup, self._seats.get(side), partial(self._choose, side),
                    id=side, seats=living,
                ),
                self._belongings(ui, side),
            ]
            for side, label in ((_ATTACKER, tr("Attacker")), (_VICTIM, tr("Victim")))
        )  # fmt: skip
        dice = (self._die(ui, sides) for sides in self._sides())
        result = self._result(ui)
        ending = div(
            "hk-stack hk-offer hk-result", result, self.limits_reached(ui), data_notice=bool(result)
        )
        return div("hk-stack hk-attack", players, dice, ending)

    def _choose(self, side: str, seat: int) -> None:
        self._seats = {s: other for s, other in self._seats.items() if other != seat} | {side: seat}
        if side == _ATTACKER and self._hit:
            self._dice, self._hit = {}, {}

    def _roll(self, sides: int, face: int) -> None:
        self._dice, self._hit = ({} if self._hit else self._dice) | {sides: face}, {}

    def _die(self, ui: Ui, sides: int) -> Markup:
        faces = (
            ui.button(
                str(face), partial(self._roll, sides, face), id=f"d{sides} {face}",
                pressed=self._dice.get(sides) == face,
            )
            for face in range(1, sides + 1)
        )  # fmt: skip
        label = tr("Six-sided die") if sides == 6 else tr("Four-sided die")
        return keypad(label, faces, cls="hk-die")

    def _belongings(self, ui: Ui, side: str) -> Markup:
        """Equipment is noted, so it is tapped in only when it changes hands."""
        seat, figure = self._seats.get(side), self._figure(side)
        if seat is None:
            return tag(
                "p", tr("Choose a player to count their equipment."), cls="hk-soft hk-nobody"
            )
        variant, states = self.variant, self._states_of(side, figure)
        in_box = [card for card in variant.equipment if variant.cards[card].copies]
        cards = [card for card in in_box if _counts(variant.equipment[card], side)]
        keys = [self._card(ui, side, seat, card, figure.equipment.count(card)) for card in cards]
        keys += [self._state(ui, side, seat, state, label) for state, label in states.items()]
        held = [self.name(card) for card in figure.equipment if card in cards]
        held += [label for state, label in states.items() if (seat, state) in self._states]
        title = tr("Equipment: {cards}", cards=", ".join(held)) if held else tr("Equipment: none")
        return tag("details", tag("summary", title), div("hk-keys hk-held", keys))

    def _states_of(self, side: str, figure: Figure) -> dict[str, str]:
        """The effects that may lie on a player and change the arithmetic, with their labels."""
        states = {"guard": self.name(self.variant.source_of("guard"))} if side == _VICTIM else {}
        if figure.character:
            ability = self.variant.characters[figure.character].ability
            if side == _VICTIM and "shield" in ability.does:
                states["shield"] = tr("Shield")
            if ability.always and _counts(ability.always, side):
                states["silence"] = tr("Ability taken away")
        return states

    def _state(self, ui: Ui, side: str, seat: int, state: str, label: str) -> Markup:
        toggle = partial(self._states.symmetric_difference_update, {(seat, state)})
        return ui.button(label, toggle, id=f"{side} {state}", pressed=(seat, state) in self._states)

    def _card(self, ui: Ui, side: str, seat: int, card: str, held: int) -> Markup:
        label = f"{self.name(card)} ×{held}" if held > 1 else self.name(card)
        return ui.button(
            label, partial(self._hand, seat, card, held), id=f"{side} holds {card}",
            emblem=emblem_of(card, self.variant.cards[card]), pressed=bool(held),
        )  # fmt: skip

    def _hand(self, seat: int, card: str, held: int) -> None:
        """One more copy, from whoever has had one longest if need be. After all copies, none."""
        copies, holding = self.variant.cards[card].copies, Note("holds", seat, card=card)
        entries = list(self.pad.entries)
        if held >= copies:
            self.pad.rewrite(entry for entry in entries if entry != holding)
            return
        out = [entry for entry in entries if entry._replace(seat=seat) == holding]
        if len(out) >= copies:
            entries.remove(next((entry for entry in out if entry != holding), holding))
        self.pad.rewrite([*entries, holding])

    def _result(self, ui: Ui) -> Child:
        victim, sides = self._seats.get(_VICTIM), self._sides()
        if victim is not None and victim in self._hit:
            return self._noted(victim)
        if not self._dice.keys() >= set(sides):
            return None
        dice, wounded = tuple(self._dice[n] for n in sides), sum(map(bool, self._hit.values()))
        worked = attack(self.variant, self._figure(_ATTACKER), self._figure(_VICTIM), dice, wounded)
        damage = tr_plural("{count} damage", "{count} damage", worked.blow.damage)
        keep = None
        if victim is not None and worked.blow.damage:
            keep = ui.button(
                tr("Add to {player}", player=self.pad.setup.players[victim]),
                partial(self._land, victim, worked), id="land", cls="primary", once=True,
            )  # fmt: skip
        head = div("hk-row spread", tag("strong", damage), keep)
        return div(
            "hk-box", head, (tag("p", line) for line in self._arithmetic(worked)), role="status"
        )

    def _arithmetic(self, worked: Attack) -> list[str]:
        parts, mine = worked.blow.parts, self.variant.modifiers(self._figure(_ATTACKER))
        lines = [self.say("attack", "hit" if parts[0][1] else "miss", parts=parts)]
        lines += [self.say("attack", "heals", cause=rule, amount=n) for rule, n in worked.heals]
        if mine.robs and worked.blow.damage >= ROBS_INSTEAD_OF:
            lines.append(self.say("attack", "robs", cause=mine.robs))
        if mine.hits_all:
            lines.append(self.say("attack", "hits-all", cause=mine.hits_all))
        return lines

    def _noted(self, victim: int) -> Markup:
        name, total = self.pad.setup.players[victim], self._figure(_VICTIM).damage
        text = tr("{player} now has {damage} damage.", player=name, damage=total)
        return note("good", "check", span("", text))

    def _land(self, victim: int, worked: Attack) -> None:
        healed = min(sum(amount for _, amount in worked.heals), self._figure(_ATTACKER).damage)
        entries = [Note("damage", victim, amount=min(worked.blow.damage, limits.DAMAGE))]
        if healed:
            entries.append(Note("damage", self._seats[_ATTACKER], amount=-healed))
        self.pad.add(*entries)
        self._hit[victim] = worked.blow.damage


def _counts(traits: Traits, side: str) -> bool:
    return any(getattr(traits, trait) for trait in _TRAITS[side])
