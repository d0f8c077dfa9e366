"""The expert's move with its reason, as the coach gives it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

from huntkit.kernel.analysis.bots import Advice, asked
from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.bots.expert.moves import Expert, changes
from huntkit.kernel.games.creatures.bots.expert.stakes import Threat
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.picks import PICK_VERBS, cards_of
from huntkit.kernel.games.creatures.rules.scoring import score
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.games.creatures.rules.votes import CALL_VOTE, NO, YES
from huntkit.kernel.teaching.advice import Reason, explain
from huntkit.kernel.teaching.capitals import with_capital

_WORDS = Catalogue(Path(__file__).parents[2] / "locales", "advice")
_NEARLY_ALWAYS = 0.9
_STEP = 0.05
"""The chances are rough, so they are given to the nearest multiple of this."""


def advise(view: View[Seen], moves: Sequence[Move], rng: Random) -> Advice:
    expert, decision = Expert(view.setup, view.table), asked(view, moves)
    action = expert.decide(decision, lambda: rng)
    reason = explain(_Coach(expert, decision).reason(action), _WORDS, view.setup.narrator)
    return Advice(moves[decision.actions.index(action)], with_capital(reason))


class _Coach:
    def __init__(self, expert: Expert, decision: Decision) -> None:
        self.expert, self.decision, self.seat = expert, decision, decision.seat
        self.edition, self.players = expert.valuation.edition, expert.table.players

    def reason(self, action: Action) -> Reason:
        if action in (CALL_VOTE, YES, NO):
            return Reason("keep-cards" if action == NO else "new-cards")
        if action[0] in PICK_VERBS:
            return self._for_pick(action)
        if len(self.decision.actions) == 1:
            return Reason("only-move")
        effects = [self._effect(*change) for change in changes(self.decision, action)]
        return Reason("best-for-lead", {"effects": effects}) if effects else Reason("take-nothing")

    def _effect(self, seat: int, comes: str | None, goes: str | None) -> Reason:
        before, after = self.players[seat].score, self._score_after(seat, comes, goes)
        whose = "your" if seat == self.seat else "their"
        facts = {"who": self.players[seat].name, "before": before, "after": after}
        return Reason(f"{whose}-score-{'stays' if after == before else 'changes'}", facts)

    def _score_after(self, seat: int, comes: str | None, goes: str | None) -> int:
        park = [*self.players[seat].park, *([comes] if comes else [])]
        if goes:
            park.remove(goes)
        return score(park, self.edition)

    def _for_pick(self, pick: Action) -> Reason:
        reasons = [self._for_card(card, count) for card, count in Counter(cards_of(pick)).items()]
        first, last = reasons[0], reasons[-1]
        why = Reason("one-card" if first == last else "two-cards", {"first": first, "second": last})
        picks = self.decision.actions
        chances = self.expert.chances(self.seat, picks)
        share = chances[picks.index(pick)] / (sum(chances) or 1)
        if share >= _NEARLY_ALWAYS or len(picks) == 1:
            return why
        return Reason("mixed", {"why": why, "share": _roughly(share)})

    def _for_card(self, card: str, count: int) -> Reason:
        stakes = self.expert.stakes
        if card in AREAS:
            return self._for_hunt(AREAS.index(card), count)
        if stakes.closes(card):
            trolls, raids = self._danger(stakes.gifts), self._danger(stakes.raids)
            if max(trolls, raids) <= 0:
                return Reason("close-for-nothing")
            return Reason("close-to-trolls" if trolls > raids else "close-to-raids")
        gain = stakes.raid(self.seat, self.edition.special[card]).gain
        return Reason("play-special", {"card": card, "points": gain})

    def _danger(self, threats: Sequence[Threat]) -> float:
        mine = [threat for threat in threats if threat.victim == self.seat]
        return sum((1 - self._copies(t.rival, t.card)[0]) * t.loss for t in mine)

    def _for_hunt(self, place: int, hunters: int) -> Reason:
        stakes, (area, card, _, _) = self.expert.stakes, self.expert.table.areas[place]
        if card is None:
            return Reason("empty-area")
        rivals = self._rival_hunters(area)
        caught, blocked = sum(rivals[:hunters]), sum(rivals[1 : hunters + 1])
        saved = sum(stakes.losses[place][self.seat]) / (len(self.players) - 1)
        is_troll = self.edition.values.get(card, 0) < 0
        if blocked * saved > caught * stakes.gains[place][self.seat]:
            return Reason("block-troll" if is_troll else "block", {"card": card})
        facts = {"card": card, "chance": _roughly(caught)}
        if card in self.edition.special or is_troll:
            return Reason("catch-troll" if is_troll else "catch-special", facts)
        points = self._score_after(self.seat, card, None) - self.players[self.seat].score
        nears_a_bonus = self.expert.valuation.gain(self.seat, card) > points + 0.5
        key = "catch-for-bonus" if nears_a_bonus else "catch-points"
        return Reason(key, {**facts, "points": points})

    def _rival_hunters(self, area: str) -> list[float]:
        """The chances that none, one and two of the rivals' hunters go to an area."""
        none, one, two = 1.0, 0.0, 0.0
        for rival in self.expert.stakes.seats:
            if rival != self.seat:
                a, b, c = self._copies(rival, area)
                none, one, two = none * a, one * a + none * b, two * a + one * b + none * c
        return [none, one, two]

    def _copies(self, seat: int, card: str) -> list[float]:
        """The chances that a seat picks none, one and two of a card."""
        chances = [0.0, 0.0, 0.0]
        for pick, chance in self.expert.mixes[seat].items():
            chances[cards_of(pick).count(card)] += chance
        return chances


def _roughly(chance: float) -> float:
    return min(1 - _STEP, max(_STEP, round(chance / _STEP) * _STEP))
