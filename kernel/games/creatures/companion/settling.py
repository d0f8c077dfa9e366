"""One round of a real table, played by the rules' own code as far as its note reaches.

Past that point it is played on with any legal moves. Who catches what does not depend on them, so
the whole order of the round is known as soon as the picks are.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from huntkit.kernel.core.events import Fact
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.state import GameOver
from huntkit.kernel.core.steps import Action, Decision
from huntkit.kernel.games.creatures.companion.notes import (
    UNKNOWN,
    WORDS,
    Choice,
    Round,
    cards_in_a_pick,
)
from huntkit.kernel.games.creatures.rules.box import AREAS, edition_of
from huntkit.kernel.games.creatures.rules.cards import KINDS
from huntkit.kernel.games.creatures.rules.picks import pick_of
from huntkit.kernel.games.creatures.rules.round import play_round
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player

Parks: TypeAlias = tuple[tuple[str, ...], ...]

_SCORING = ("score", "winner", "tie")
_VOTE_RULES = ("vote", "vote-passed", "vote-holdout")


class Happening(NamedTuple):
    """One line of a round. Its sentence is in the game's `events` or `prompts`, or else in the
    companion's words for what it has not been told, `unseen`."""

    section: str
    key: str
    facts: Mapping[str, Any]
    rules: tuple[str, ...]

    def text(self, setup: Setup) -> str:
        words = WORDS if self.section == "unseen" else setup.catalogue
        return setup.narrator.fill(words[self.section][self.key], self.facts)


class Settlement(NamedTuple):
    happenings: tuple[Happening, ...]
    """Empty while a pick is missing."""
    question: Decision | str | None
    """What the note lacks first: a choice, or the face-up card of this area."""
    choices: tuple[Choice, ...]
    """Those of the note that were played."""
    parks: Parks
    """As they stand at the question, or else after the round."""
    showing: tuple[str | None, ...]
    """What is known of the next round's face-up cards."""
    winners: tuple[str, ...]


def choice_of(decision: Decision, action: Action) -> Choice:
    return Choice(decision.seat, decision.about or "", action[1::2], action[2::2])


def has_all_picks(setup: Setup, round_: Round) -> bool:
    return {len(pick) for pick in round_.picks} == {cards_in_a_pick(setup)}


@lru_cache(maxsize=1024)
def settle(setup: Setup, number: int, parks: Parks, round_: Round) -> Settlement:
    return _Settling(setup, number, parks, round_).settle()


class _Settling:
    def __init__(self, setup: Setup, number: int, parks: Parks, round_: Round) -> None:
        self._setup, self._round = setup, round_
        self._showing = dict(zip(AREAS, round_.showing, strict=True))
        self._state = CreaturesState(setup, number, self._players(parks), self._piles())
        self._unplayed = list(round_.choices)
        self._played: list[Choice] = []
        self._open: dict[int, Decision] = {}
        """The decisions without an answer, by the place of their event in the record."""
        self._parks_known: Parks | None = None

    def _players(self, parks: Parks) -> list[Player]:
        """Each holds the special cards that they are seen to play."""
        picks = self._round.picks or [()] * len(parks)
        return [
            Player(seat, name, list(parks[seat]), [c for c in picks[seat] if c not in AREAS])
            for seat, name in enumerate(self._setup.players)
        ]

    def _piles(self) -> dict[str, list[str]]:
        """An ordinary creature stands in for every card that has not been entered."""
        ordinary = {c.area: c.id for c in edition_of(self._setup).creatures if not c.is_troll}
        return {
            area: [] if card is None else [card or ordinary[area], ordinary[area]]
            for area, card in self._showing.items()
        }

    def settle(self) -> Settlement:
        with suppress(StopIteration, GameOver):
            self._play()
        facts = self._state.told()
        gone = {fact.facts["area"] for fact in facts if fact.kind == "refill"}
        first = next(iter(self._open.values()), None)
        return Settlement(
            tuple(self._happenings(facts)),
            first and (self._unknown_area(first) or first),
            tuple(self._played),
            self._parks_known or self._parks(),
            tuple(UNKNOWN if area in gone else card for area, card in self._showing.items()),
            () if first else self._state.winners,
        )

    def _play(self) -> None:
        flow = play_round(self._state)
        step = next(flow)
        if has_all_picks(self._setup, self._round):
            for seat, cards in enumerate(self._round.picks):
                step = flow.send((seat, pick_of(cards)))
            while isinstance(step, Decision):
                step = flow.send(self._answer(step))

    def _answer(self, decision: Decision) -> Action:
        """A choice is found by its player and card, so it outlasts a change of the pet order."""
        legal = {choice_of(decision, action): action for action in decision.actions}
        choice = next((choice for choice in self._unplayed if choice in legal), None)
        if choice is None or self._open or self._unknown_area(decision):
            self._parks_known = self._parks_known or self._parks()
            self._open[len(self._state.record)] = decision
            return decision.actions[0]
        self._unplayed.remove(choice)
        self._played.append(choice)
        return legal[choice]

    def _parks(self) -> Parks:
        return tuple(tuple(player.park) for player in self._state.players)

    def _unknown_area(self, decision: Decision) -> str | None:
        """The area of a caught card that has not been entered."""
        creature = self._state.edition.creature.get(decision.about or "")
        return creature.area if creature and self._showing[creature.area] == UNKNOWN else None

    def _happenings(self, facts: list[Fact]) -> Iterator[Happening]:
        refills = [place for place, fact in enumerate(facts) if fact.kind == "refill"]
        for place, fact in enumerate(facts):
            is_a_guess = fact.kind in _SCORING and self._open
            if not (fact.kind in ("round", "pick") or place in refills[1:] or is_a_guess):
                yield self._happening(place, fact)

    def _happening(self, place: int, fact: Fact) -> Happening:
        kind, facts = fact.kind, fact.facts
        rules = tuple(dict.fromkeys((fact.rule, *facts.get("also", ()))))
        is_unknown = self._showing.get(facts.get("area", "")) == UNKNOWN
        if decision := self._open.get(place):
            if is_unknown:
                return Happening("unseen", decision.kind, facts, (fact.rule, "caught-special"))
            return Happening("prompts", decision.kind, {**facts, "about": decision.about}, rules)
        if kind == "no-target" and place > min(self._open, default=place):
            prompt = KINDS[self._state.edition.special[facts["card"]].does]
            return Happening("prompts", prompt, {**facts, "about": facts["card"]}, rules)
        if is_unknown or kind in ("refill", "no-target"):
            return Happening("unseen", kind, facts, rules)
        return Happening("events", kind, facts, _VOTE_RULES if kind == "vote-on-offer" else rules)
