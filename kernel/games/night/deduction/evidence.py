"""Reading a view's log for clues: each says how likely something seen was for each character.

No clue ties two players together. The dead are shown and the deal is known, so whether a faction
has won is plain to all, and every other goal that ends the game concerns one hidden player.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, cast

import numpy as np

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction import choice_model
from huntkit.kernel.games.night.deduction.deals import Numbers
from huntkit.kernel.games.night.deduction.greens import Green, Reply, fitting_answers
from huntkit.kernel.games.night.rules.edition import edition_of
from huntkit.kernel.games.night.rules.legacy import (
    BRYANS_QUARRY,
    CASTS,
    EQUIPMENT,
    GOALS,
    MAY_ACCEPT,
    shows_in_mirror,
)
from huntkit.kernel.games.night.rules.seen import Seen

_FAINTEST = 1e-30
"""Likelihoods stop here, so that a long game cannot round a possibility down to nothing."""
_CHARLES_NEEDS_DEAD = 3
_CATHERINE_OUTLASTS = 2


class Clue(NamedTuple):
    step: int
    round: int
    seat: int
    kind: str
    """Names its sentence in `clues.toml`."""
    rule: str
    facts: Mapping[str, Any]
    likelihoods: tuple[float, ...]
    """For each character of the cast. A zero rules that character out."""


@dataclass(slots=True)
class _Suspect:
    seat: int
    name: str
    damage: int
    equipment: list[str]
    alive: bool
    silenced: bool
    shield: bool
    character: str | None = None
    survived: int = 0
    turns: int = 0


class Evidence:
    """What a viewer has learnt so far. Feed it their log in order."""

    def __init__(self, view: View[Seen]) -> None:
        first, edition = view.first_table, edition_of(view.setup)
        self.cast: tuple[str, ...] = CASTS[view.setup.options["cast"]]
        self.limits = tuple(edition.limits[character] for character in self.cast)
        self.clues: list[Clue] = []
        self.likelihoods: Numbers = np.ones((len(first.players), len(self.cast)))
        """By seat and character, the product of the clues, scaled so that each row's best is 1."""
        self.greens: list[Green] = []
        """The green cards that have left the deck, and not been shuffled back."""
        self._green_deck = edition.decks["green"]
        self._suspects = {
            p.name: _Suspect(seat, p.name, p.damage, [*p.equipment], p.alive, p.silenced, p.shield)
            for seat, p in enumerate(first.players)
        }
        self._turn_has_begun = first.phase in ("location", "closing")
        self._step, self.round = 0, view.log[0].round if view.log else view.round
        self._read_start(first)

    def read(self, events: Iterable[Event]) -> None:
        for event in events:
            if reader := _READERS.get(event.kind):
                self._step, self.round = event.step, event.round
                reader(self, event)

    def read_the_end(self, view: View[Seen]) -> None:
        """The end of the game shows everyone."""
        self._step, self.round = view.step, view.round
        self._identify_all(view.table, "end", "end")

    # Keeping clues

    def _note(
        self, who: _Suspect, kind: str, rule: str, likelihoods: Iterable[float], /, **facts: Any
    ) -> None:
        if who.character is not None:
            return
        weights = tuple(map(float, likelihoods))
        if min(weights) == max(weights) > 0:
            return
        facts["who"] = who.name
        self.clues.append(Clue(self._step, self.round, who.seat, kind, rule, facts, weights))
        row = self.likelihoods[who.seat] * weights
        if best := row.max():
            self.likelihoods[who.seat] = np.maximum(row / best, (row > 0) * _FAINTEST)

    def _rule_out(self, who: _Suspect, character: str, kind: str, **facts: Any) -> None:
        if who.character is None and character in self.cast:  # noqa: SIM102
            if self.likelihoods[who.seat, self.cast.index(character)]:
                self._note(who, kind, character, (c != character for c in self.cast), **facts)

    def _identify(self, who: _Suspect, character: str, kind: str, rule: str) -> None:
        """This overrides the clues of the same step, which took it that nobody would be shown."""
        if who.character is None:
            self.clues = [c for c in self.clues if (c.seat, c.step) != (who.seat, self._step)]
            self.likelihoods[who.seat] = 1
            self._note(who, kind, rule, (c == character for c in self.cast), character=character)
            who.character = character

    def _identify_all(self, table: Seen, kind: str, rule: str) -> None:
        for player in table.players:
            if player.character:
                self._identify(self._suspects[player.name], player.character, kind, rule)

    def _who(self, event: Event, role: str = "who") -> _Suspect:
        return self._suspects[event.facts[role]]

    # What the table shows

    def _read_start(self, first: Seen) -> None:
        self._identify_all(first, "known", "deal")
        for who in self._suspects.values():
            self._survives(who, who.damage)
        self._nobody_has_enough()
        self._nobody_outlasts()

    def _survives(self, who: _Suspect, damage: int) -> None:
        if any(who.survived < limit <= damage for limit in self.limits):
            fits = (limit > damage for limit in self.limits)
            self._note(who, "survived", "death", fits, damage=damage)
        who.damage, who.survived = damage, max(who.survived, damage)

    def _damage(self, event: Event) -> None:
        self._survives(self._who(event), event.facts["total"])

    def _shown(self, event: Event) -> None:
        self._identify(self._who(event), event.facts["character"], "revealed", event.rule)

    def _silenced(self, event: Event) -> None:
        self._who(event).silenced = True

    def _shield(self, event: Event) -> None:
        self._who(event).shield = True

    def _turn(self, event: Event) -> None:
        who = self._who(event)
        if not self._turn_has_begun:
            who.shield = False
        self._turn_has_begun = False
        if who.turns and who.character is None and not who.silenced:
            self._stayed_hidden(who)
        who.turns += 1

    # Reveals and wins that did not happen

    def _stayed_hidden(self, who: _Suspect) -> None:
        stays, turns = choice_model.stays_hidden, who.turns
        fits = (stays(c, turns) / stays(c, turns - 1) for c in self.cast)
        self._note(who, "hidden", "reveal", fits, turns=turns + 1)

    def _mirror_blank(self, event: Event) -> None:
        self._note(
            self._who(event), "mirror", "mirror", (not shows_in_mirror(c) for c in self.cast)
        )

    def _declined(self, event: Event) -> None:
        who, card = self._who(event), event.facts["card"]
        chance = choice_model.declines_healing(who.damage)
        fits = (chance if MAY_ACCEPT[card](c) else 1 for c in self.cast)
        self._note(who, "declined", card, fits, card=card, damage=who.damage)

    def _death(self, event: Event) -> None:
        dead, character = self._who(event), event.facts["character"]
        dead.alive = False
        self._identify(dead, character, "died", "death")
        for who in self._suspects.values():
            if not who.silenced:
                self._rule_out(who, "daniel", "daniel", dead=dead.name)
        if event.facts["by_attack"]:
            self._killed(self._who(event, "killer"), dead, self.limits[self.cast.index(character)])
        self._nobody_outlasts()

    def _killed(self, killer: _Suspect, dead: _Suspect, limit: int) -> None:
        if limit >= BRYANS_QUARRY:
            self._rule_out(killer, "bryan", "bryan-win", dead=dead.name, limit=limit)
        elif not killer.silenced:
            self._rule_out(killer, "bryan", "bryan-reveal", dead=dead.name, limit=limit)
        if sum(not who.alive for who in self._suspects.values()) >= _CHARLES_NEEDS_DEAD:
            self._rule_out(killer, "charles", "charles", dead=dead.name)

    def _nobody_outlasts(self) -> None:
        living = [who for who in self._suspects.values() if who.alive]
        for who in living if len(living) <= _CATHERINE_OUTLASTS else ():
            self._rule_out(who, "catherine", "catherine")

    def _nobody_has_enough(self) -> None:
        """Goals wait while the dead still hold loot."""
        suspects = self._suspects.values()
        if any(who.equipment and not who.alive for who in suspects):
            return
        for who in suspects:
            for collector in ("bob", "david") if who.equipment else ():
                if GOALS[collector](cast("Any", None), cast("Any", who)):
                    self._rule_out(who, collector, collector, cards=tuple(who.equipment))

    # Equipment

    def _pass(self, card: str, giver: _Suspect | None, taker: _Suspect | None) -> None:
        if giver:
            giver.equipment.remove(card)
        if taker:
            taker.equipment.append(card)
        self._nobody_has_enough()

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
            self.greens.append(Green(event.step, card))
        elif card in EQUIPMENT:
            self._pass(card, None, self._who(event))

    # Green cards

    def _refill(self, event: Event) -> None:
        if event.facts["deck"] == "green":
            self.greens = [green for green in self.greens if green.reply is None]

    def _update_asked(self, **news: Any) -> Green:
        """Cards are answered in the order of their drawing."""
        index = next(i for i, green in enumerate(self.greens) if green.reply is None)
        self.greens[index] = self.greens[index]._replace(**news)
        return self.greens[index]

    def _ask(self, event: Event) -> None:
        self._update_asked(card=event.facts["card"])

    def _answer(self, event: Event) -> None:
        who, facts = self._who(event), event.facts
        effect = event.kind.split("-")[1].replace("shielded", "nothing")
        detail = facts.get("gift", facts.get("amount"))
        held = tuple(who.equipment)
        reply = Reply(event.step, who.seat, who.damage, held, who.shield, effect, detail)
        if effect == "shown":
            self._update_asked(card="prediction")
        card = self._update_asked(reply=reply).card
        if "character" in facts:
            self._identify(who, facts["character"], "shown", "prediction")
        elif who.character is None:
            fits = _fits(reply, (card,) if card else self._unseen_cards(), self.cast, self.limits)
            kind = f"{'answer' if card else 'unseen'}-{effect}"
            self._note(who, kind, card or "oracle", fits, **facts)
        if effect == "give":
            self._pass(facts["gift"], who, self._who(event, "asker"))
        self._survives(who, facts.get("total", who.damage))

    def _unseen_cards(self) -> tuple[str, ...]:
        seen = Counter(green.card for green in self.greens if green.card)
        return tuple((Counter(self._green_deck) - seen).elements())


def _fits(
    reply: Reply, cards: tuple[str, ...], characters: tuple[str, ...], limits: tuple[int, ...]
) -> list[float]:
    """Each character's chance of such a reply, to a card that is any of `cards`."""
    gift = reply.effect == "give"
    alike = reply._replace(
        step=0,
        seat=0,
        damage=min(reply.damage, 1),
        equipment=("gift",) if reply.equipment else (),
        detail="gift" if gift else reply.detail,
    )
    chances = np.mean([_fit(alike, card, characters, limits) for card in cards], axis=0)
    return list(chances.tolist())


@lru_cache(maxsize=2048)
def _fit(reply: Reply, card: str, characters: tuple[str, ...], limits: tuple[int, ...]) -> Numbers:
    pairs = zip(characters, limits, strict=True)
    return np.array([sum(fitting_answers(reply, card, *pair).values(), 0.0) for pair in pairs])


_ANSWERS = ("nothing", "damage", "heal", "give", "shown")
_READERS: dict[str, Callable[[Evidence, Event], None]] = {
    **dict.fromkeys(("damage", "heal", "set-damage", "hit"), Evidence._damage),
    **{f"answer-{effect}{to}": Evidence._answer for effect in _ANSWERS for to in ("", "-to")},
    "answer-shielded": Evidence._answer,
    "ask": Evidence._ask,
    "death": Evidence._death,
    "declined": Evidence._declined,
    "dig": Evidence._dig,
    "discard": Evidence._discard,
    "draw": Evidence._draw,
    "draw-hidden": Evidence._draw,
    "give": Evidence._give,
    "loot-discarded": Evidence._discard,
    "mirror-blank": Evidence._mirror_blank,
    "refill": Evidence._refill,
    "reveal": Evidence._shown,
    "shield": Evidence._shield,
    "silenced": Evidence._silenced,
    "take": Evidence._take,
    "turn": Evidence._turn,
}
