"""Following a view's log, to tell `Evidence` what the table saw and what it waited for in vain."""

from collections.abc import Callable, Iterable
from typing import Any

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.clues import Deduction, count
from huntkit.kernel.games.night.deduction.evidence import Evidence, Suspect
from huntkit.kernel.games.night.deduction.greens import EFFECTS, Green, Reply, reply_likelihoods
from huntkit.kernel.games.night.rules import kinds
from huntkit.kernel.games.night.rules.seen import Seen, SeenPlayer
from huntkit.kernel.games.night.rules.state import NightState

_PAUSES = frozenset({"roll", "steal", kinds.ROB})
"""The questions that can halt a card, an ability or an attack before deaths and goals are seen."""
_GOING_ON = frozenset({"roll-one", "take", "hit"})
"""The events that come first after such a halt."""


class LogReader:
    """Feed it one viewer's log in order."""

    def __init__(self, view: View[Seen]) -> None:
        first, round_ = view.first_table, view.log[0].round if view.log else view.round
        self._evidence = Evidence(view.setup, round_)
        self._variant = self._evidence.variant
        self._suspects = [_suspect(seat, player) for seat, player in enumerate(first.players)]
        self._named = {who.name: who for who in self._suspects}
        self._table = NightState(view.setup, round_, first.board, [*self._suspects])
        """As much of the position as goals ask about."""
        self._greens: list[Green] = []
        """The green cards that have left the deck, and not been shuffled back."""
        self._shuffled_back: tuple[tuple[Green, ...], ...] = ()
        self._hurt = list(self._suspects)
        """Those who may be at their limit, for all that has been seen."""
        self._goals_due = True
        self._last_die = 0
        self._turn_has_begun = first.phase in ("location", "closing")
        self._deduced: Deduction | None = None
        self._identify_all(first, "known", "deal")
        self._settle()

    def read_on(self, events: Iterable[Event], view: View[Seen]) -> Deduction:
        """`events` are the rest of the view's log."""
        evidence = self._evidence
        for event in events:
            if event.step != evidence.step:
                if self._hurt or self._goals_due:
                    self._end_step(halted=event.kind in _GOING_ON)
                evidence.step = event.step
            evidence.round = event.round
            if reader := _READERS.get(event.kind):
                reader(self, event)
        self._end_step(halted=(question := view.question) is not None and question.kind in _PAUSES)
        if view.over:
            self._identify_all(view.table, "end", "end")
        if evidence.changed or self._deduced is None:
            counted = count(self._variant, view.players, tuple(evidence.rows))
            greens = (*self._greens,), self._shuffled_back
            self._deduced = Deduction(view.setup, (*evidence.clues,), counted, *greens)
            evidence.changed = False
        return self._deduced

    def _who(self, event: Event, role: str = "who") -> Suspect:
        return self._named[event.facts[role]]

    def _identify_all(self, table: Seen, kind: str, rule: str) -> None:
        for who, player in zip(self._suspects, table.players, strict=True):
            if player.character:
                self._evidence.identify(who, player.character, kind, rule)

    def _end_step(self, *, halted: bool) -> None:
        if halted:
            for who in self._hurt:
                self._evidence.reaches(who)
        elif self._hurt or self._goals_due:
            self._settle()

    def _settle(self) -> None:
        """The rules have looked for deaths and wins. Goals wait while the dead still hold loot."""
        for who in self._hurt:
            self._evidence.survives(who)
            self._evidence.reaches(who)
        self._hurt.clear()
        if self._goals_due and not any(who.equipment and not who.alive for who in self._suspects):
            self._evidence.nobody_wins(self._table, self._suspects)
            self._goals_due = False

    # Damage and death

    def _set_damage(self, who: Suspect, total: int) -> None:
        who.damage, who.reached = total, max(who.reached, total)
        if not who.character:
            self._hurt.append(who)

    def _damage(self, event: Event) -> None:
        who, facts = self._who(event), event.facts
        expected = who.damage + facts["amount"]
        self._set_damage(who, facts["total"])
        if who.damage < expected:
            self._evidence.stops(who)

    def _heal(self, event: Event) -> None:
        self._set_damage(self._who(event), event.facts["total"])

    def _roll(self, event: Event) -> None:
        [self._last_die] = event.facts["dice"]

    def _damage_set(self, event: Event) -> None:
        who, card = self._who(event), self._variant.cards.get(event.rule)
        effects = (card or self._variant.characters[event.rule].ability).effects
        amounts = [effect.amount for effect in effects if effect.do == "set-damage"]
        self._set_damage(who, event.facts["total"])
        if who.damage not in [n if isinstance(n, int) else self._last_die for n in amounts]:
            self._evidence.stops(who)

    def _death(self, event: Event) -> None:
        evidence, dead, killer = self._evidence, self._who(event), self._who(event, "killer")
        evidence.identify(dead, event.facts["character"], "died", "death")
        dead.alive, dead.limit = False, self._variant.characters[dead.character].limit
        killer.kills += self._variant.counts_kills and killer is not dead
        self._settle()
        evidence.nobody_reveals_for(dead, self._suspects)
        if event.facts["by_attack"]:
            killer.slain = (dead.limit,)
            evidence.kills_unrevealed(killer, dead)
        evidence.nobody_wins(self._table, self._suspects, dead=dead.name, limit=dead.limit)
        killer.slain = ()

    # Turns, reveals and abilities

    def _turn(self, event: Event) -> None:
        who = self._who(event)
        if event.round != self._table.round:
            self._table.round, self._goals_due = event.round, True
        self._end_step(halted=False)
        if not self._turn_has_begun:
            who.shield = False
        self._turn_has_begun = False
        if who.turns and not who.character and not who.silenced:
            self._evidence.stays_hidden(who)
        who.turns += 1

    def _reveal(self, event: Event) -> None:
        self._evidence.identify(self._who(event), event.facts["character"], "revealed", event.rule)

    def _silenced(self, event: Event) -> None:
        self._who(event).silenced = True

    def _shield(self, event: Event) -> None:
        self._who(event).shield = True

    def _not_unmasked(self, event: Event) -> None:
        self._evidence.is_not_unmasked(self._who(event), event.facts["card"])

    def _declined(self, event: Event) -> None:
        self._evidence.declines(self._who(event), event.facts["card"])

    # Equipment

    def _pass(self, card: str, giver: Suspect | None, taker: Suspect | None) -> None:
        if giver:
            giver.lose(card)
        if taker:
            taker.gain(card)
            self._goals_due = True

    def _take(self, event: Event) -> None:
        self._pass(event.facts["card"], self._who(event, "owner"), self._who(event))

    def _give(self, event: Event) -> None:
        self._pass(event.facts["card"], self._who(event), self._who(event, "target"))

    def _dig(self, event: Event) -> None:
        self._pass(event.facts["card"], None, self._who(event))

    def _discard(self, event: Event) -> None:
        for card in event.facts.get("cards") or [event.facts["card"]]:
            self._pass(card, self._who(event), None)

    def _draw(self, event: Event) -> None:
        card = event.facts.get("card")
        if event.facts["deck"] == "green":
            self._greens.append(Green(event.step, event.facts["who"], card))
            self._evidence.changed = True
        elif card in self._variant.equipment:
            self._pass(card, None, self._who(event))

    # Green cards

    def _refill(self, event: Event) -> None:
        """One who dies before they can hand their card over has it discarded unanswered."""
        if event.facts["deck"] == "green":
            held = [g for g in self._greens if not g.reply and self._named[g.drawer].alive]
            self._shuffled_back += (tuple(g for g in self._greens if g not in held),)
            self._greens = held

    def _update_asked(self, event: Event, **news: Any) -> Green:
        greens, asker = self._greens, event.facts["asker"]
        index = next(i for i in reversed(range(len(greens))) if greens[i].drawer == asker)
        greens[index], self._evidence.changed = greens[index]._replace(**news), True
        return greens[index]

    def _ask(self, event: Event) -> None:
        self._update_asked(event, card=event.facts["card"])

    def _answer(self, event: Event) -> None:
        who, facts = self._who(event), event.facts
        effect = event.kind.split("-")[1].replace("shielded", "nothing")
        detail = facts.get("gift", facts.get("amount"))
        reply = Reply(effect, detail, who.damage, who.equipment, who.shield, event.step, who.seat)
        if effect == "shown" and (only := self._only_card_that_shows()):
            self._update_asked(event, card=only)
        card = self._update_asked(event, reply=reply).card
        if "character" in facts:
            self._evidence.identify(who, facts["character"], "shown", event.rule)
        elif not who.character:
            fits = reply_likelihoods(self._variant, reply, [card] if card else self._unseen_cards())
            kind = f"{'answer' if card else 'unseen'}-{effect}"
            self._evidence.note(who, kind, card or "oracle", fits, **{"card": card, **facts})
        if effect == "give":
            self._pass(facts["gift"], who, self._who(event, "asker"))
        self._set_damage(who, facts.get("total", who.damage))

    def _only_card_that_shows(self) -> str | None:
        cards = {c for c in self._variant.decks["green"] if self._variant.oracles[c].do == "show"}
        return cards.pop() if len(cards) == 1 else None

    def _unseen_cards(self) -> Iterable[str]:
        cards = list(self._variant.decks["green"])
        for green in self._greens:
            if green.card in cards:
                cards.remove(green.card)
        return cards


def _suspect(seat: int, seen: SeenPlayer) -> Suspect:
    return Suspect(
        seat, seen.name, "", "", 0, damage=seen.damage, equipment=seen.equipment, alive=seen.alive,
        silenced=seen.silenced, shield=seen.shield, kills=seen.kills,
    )  # fmt: skip


_READERS: dict[str, Callable[[LogReader, Event], None]] = {
    **{f"answer-{effect}{to}": LogReader._answer for effect in EFFECTS for to in ("", "-to")},
    "answer-shielded": LogReader._answer,
    "ask": LogReader._ask,
    "damage": LogReader._damage,
    "death": LogReader._death,
    "declined": LogReader._declined,
    "dig": LogReader._dig,
    "discard": LogReader._discard,
    "draw": LogReader._draw,
    "draw-hidden": LogReader._draw,
    "give": LogReader._give,
    "heal": LogReader._heal,
    "hit": LogReader._damage,
    "loot-discarded": LogReader._discard,
    "mirror-blank": LogReader._not_unmasked,
    "refill": LogReader._refill,
    "reveal": LogReader._reveal,
    "roll-one": LogReader._roll,
    "set-damage": LogReader._damage_set,
    "shield": LogReader._shield,
    "silenced": LogReader._silenced,
    "take": LogReader._take,
    "turn": LogReader._turn,
}
