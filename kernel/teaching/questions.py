"""Making quiz questions from positions that really came up in play.

A game is played quickly from a seed. A topic looks at some of its moments, lets the engine play on
for the right answer, and works out what typical misreadings of the rules would answer instead.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import islice
from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.luck import shuffled
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.core.start import deal
from huntkit.kernel.core.state import State
from huntkit.kernel.core.steps import Action, Chance, Decision, Line
from huntkit.kernel.core.view import View, Viewer
from huntkit.kernel.i18n import listed, numeral, tr

Answer: TypeAlias = int | str

_MOST_WRONG = 3
_DRAFTS_A_GAME, _MOMENTS_A_GAME, _LONGEST_GAME = 4, 30, 2000
_GAMES_TRIED = 30


class Choice(NamedTuple):
    text: str
    misreading: str = ""
    """What someone who chooses it has got wrong. Empty for the right answer."""
    rule: str = ""
    """The rule that they have misread. A teacher's own question need not name one."""
    right: bool = False


@dataclass(frozen=True, repr=False)
class PosedView(View[Any]):
    """The table at the moment that a question speaks of, which may lie between two steps of the
    game. Its log holds only the rolls and picks that the question tells of."""

    ask: str

    @property
    def prompt(self) -> str:
        return self.ask


@dataclass(frozen=True, slots=True, repr=False)
class _Retold(Event):
    sentence: str

    @property
    def text(self) -> str:
        return self.sentence


@dataclass(frozen=True)
class Question:
    topic: str
    view: PosedView
    given: tuple[str, ...]
    """What is going on, in words."""
    cards: tuple[str, ...]
    """The cards and characters whose text lies open on a real table, and so is shown."""
    ask: str
    choices: tuple[Choice, ...]
    explanation: tuple[str, ...]
    facts: Mapping[str, Any]
    """The names and numbers that `given` and `ask` speak of."""
    pictured: bool
    """False where the picture of the table would give the answer away, or has no bearing on it."""

    @property
    def answer(self) -> Choice:
        return next(choice for choice in self.choices if choice.right)

    @property
    def rules(self) -> set[str]:
        """The rules that it puts to the test."""
        return {choice.rule for choice in self.choices if choice.rule}


@dataclass
class Draft:
    """A topic's raw material for a question."""

    position: Match
    facts: Mapping[str, Any]
    right: Answer
    misread: Mapping[str, Answer]
    """What each misreading answers, the most telling first. It may happen to be right."""
    explanation: Sequence[str]
    given: Sequence[str] = ()
    cards: Sequence[str] = ()
    viewer: Viewer = None
    pictured: bool = True
    table: State | None = None
    """The table once all that is `given` has happened, where the position is not that far yet."""
    told: Sequence[Event] = ()
    """The rolls and picks among what is `given`, and what came of them."""
    causes: Mapping[str, str] = field(default_factory=dict)
    """The card or character that a misreading gets wrong, where its words name no rule."""
    wrong: dict[Answer, str] = field(init=False)
    """Each wrong answer, with the first misreading that gives it."""

    def __post_init__(self) -> None:
        self.wrong = {}
        for misreading, answer in self.misread.items():
            if answer != self.right and len(self.wrong) < _MOST_WRONG:
                self.wrong.setdefault(answer, misreading)

    def rule(self, misreading: str, words: Mapping[str, Any]) -> str:
        return self.causes.get(misreading) or str(words[misreading]["rule"])


class Voice(NamedTuple):
    """Says one topic's sentences for one game's players and display names."""

    setup: Setup
    sentences: Mapping[str, Any]

    def __call__(self, key: str, /, **facts: Any) -> str:
        return self.setup.narrator.fill(self.sentences[key], facts)


class Topic(NamedTuple):
    id: str
    """Its section in the bank's words, which has `title`, `ask` and the `misreadings`."""
    moments: tuple[str, ...]
    """The kinds of step at which it may find a question. `over` is a finished game."""
    draft: Callable[[Match, Voice, Random], Draft | None]


@dataclass(frozen=True, eq=False)
class QuestionBank:
    topics: tuple[Topic, ...]
    words: Catalogue
    liking: Callable[[Decision, Action], float]
    """How readily a move is made in the games that questions come from."""

    @property
    def titles(self) -> dict[str, str]:
        """Of the topics, by id."""
        return {topic.id: self.words[topic.id].get("title", topic.id) for topic in self.topics}

    def question(
        self, topic: Topic, setups: Sequence[Setup], rng: Random, rule: str | None = None
    ) -> Question | None:
        """A question on a topic that tests `rule`, if given. None where these games offer none."""
        misreadings = self.words[topic.id]["misreadings"]
        for _ in range(_GAMES_TRIED):
            drafts = [
                draft
                for draft in islice(self._drafts(topic, pick(setups, rng), rng), _DRAFTS_A_GAME)
                if rule is None
                or any(draft.rule(m, misreadings) == rule for m in draft.wrong.values())
            ]
            if drafts:
                weights = [len(draft.wrong) ** 3 for draft in drafts]
                return self._finish(topic, pick(drafts, rng, weights), rng)
        return None

    def _drafts(self, topic: Topic, setup: Setup, rng: Random) -> Iterator[Draft]:
        match, kinds = self._play(setup, rng)
        steps = [step for step, kind in enumerate(kinds) if kind in topic.moments]
        say = Voice(setup, self.words[topic.id])
        for step in shuffled(steps, rng)[:_MOMENTS_A_GAME]:
            draft = topic.draft(match.at(step), say, rng)
            if draft and draft.wrong:
                yield draft

    def _play(self, setup: Setup, rng: Random) -> tuple[Match, list[str]]:
        """A game, and the kind of each of its steps."""
        match = deal(setup, int(rng.random() * 2**48))
        kinds: list[str] = []
        while (step := match.step) is not None and len(kinds) < _LONGEST_GAME:
            if isinstance(step, Chance):
                kinds.append(step.kind)
                match.roll()
            else:
                decision = next(iter(match.decisions.values()))
                kinds.append(decision.kind)
                weights = [self.liking(decision, action) for action in decision.actions]
                match.apply(decision.seat, pick(decision.actions, rng, weights))
        return match, [*kinds, "over"] if match.step is None else kinds

    def _finish(self, topic: Topic, draft: Draft, rng: Random) -> Question:
        words, fill = self.words[topic.id], draft.position.setup.narrator.fill
        choices = {draft.right: Choice(_written(draft.right), right=True)}
        for answer, key in draft.wrong.items():
            rule = draft.rule(key, words["misreadings"])
            text = fill(words["misreadings"][key]["text"], {**draft.facts, "rule": rule})
            choices[answer] = Choice(_written(answer), text, rule)
        order = sorted(choices) if isinstance(draft.right, int) else shuffled(choices, rng)
        ask = fill(words["ask"], draft.facts)
        return Question(
            topic=topic.id,
            view=_posed(draft, ask),
            given=tuple(draft.given),
            cards=tuple(dict.fromkeys(draft.cards)),
            ask=ask,
            choices=tuple(choices[answer] for answer in order),
            explanation=tuple(draft.explanation),
            facts=draft.facts,
            pictured=draft.pictured,
        )


def _posed(draft: Draft, ask: str) -> PosedView:
    match = draft.position
    view = match.view(draft.viewer)
    table = match.setup.rulebook.see(draft.table or match.state, match.sight(draft.viewer))
    return posed(replace(view, table=table, log=tuple(draft.told)), ask)


def posed(view: View[Any], ask: str) -> PosedView:
    return PosedView(**_fields_of(view), ask=ask)


def _fields_of(record: View[Any] | Event) -> dict[str, Any]:
    return {part.name: getattr(record, part.name) for part in fields(record)}


def pick(items: Sequence[Any], rng: Random, weights: Sequence[float] | None = None) -> Any:
    """`Random.choices` needs only `random()`, so a seed's quiz is the same in every Python."""
    return rng.choices(items, weights)[0]


def played(match: Match, *lines: Line) -> tuple[Match, list[Event]]:
    """A copy of a match after some legal lines, and all that they made happen."""
    after = match.copy()
    for line in lines:
        after.apply(*line)
    return after, events_since(match, after)


def events_since(before: Match, after: Match) -> list[Event]:
    return [e for e in after.log(Sight(everything=True)) if e.step > len(before.lines)]


def retold(event: Event, sentence: str) -> Event:
    """An event in other words, where its own would give the answer away."""
    return _Retold(**_fields_of(event), sentence=sentence)


def only_decision(match: Match) -> Decision:
    assert isinstance(match.step, Decision)
    return match.step


def in_words(names: Iterable[str], joiner: Literal["and", "or"] = "and") -> str:
    """Some players as an answer."""
    names = list(names)
    return listed(names, joiner) if names else tr("Nobody")


def _written(answer: Answer) -> str:
    return numeral(answer) if isinstance(answer, int) else answer
