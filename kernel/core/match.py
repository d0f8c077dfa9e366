"""A game in progress: a start position and the lines played from it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from typing import Any, TypeVar

from huntkit.kernel.core.archive import Archive
from huntkit.kernel.core.errors import IllegalMove, Refusal, SetupError, UnreadableMove, quoted
from huntkit.kernel.core.events import Event
from huntkit.kernel.core.fields import read_number
from huntkit.kernel.core.log import Log
from huntkit.kernel.core.luck import Luck
from huntkit.kernel.core.notation import Move, NotationError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import Sight, find_seat
from huntkit.kernel.core.state import Earlier, GameOver, State
from huntkit.kernel.core.steps import (
    Action,
    Chance,
    Decision,
    Flow,
    Line,
    Step,
    Together,
    decisions_of,
)
from huntkit.kernel.core.view import EVERYTHING, Question, View, Viewer
from huntkit.kernel.i18n import tr

T = TypeVar("T")

_PUBLIC = Sight()


class Match:
    """Drives a rulebook's generators. It holds every secret; what is shown comes from `view`.

    Generators cannot be copied, so a copy starts at a checkpoint and replays the lines since.
    """

    def __init__(self, start: State, seed: int) -> None:
        self._resume(Archive(start.copy()), Luck(seed), [], Log(start.setup))

    def _resume(self, archive: Archive, luck: Luck, lines: list[Line], log: Log) -> None:
        checkpoint = archive.checkpoints[-1]
        self._archive = archive
        self.start: Any = archive.checkpoints[0].state
        """The table as the game began. Copies of the match share it, so do not change it."""
        self.setup = checkpoint.state.setup
        self.luck = luck
        self.lines = lines
        self.state: Any = checkpoint.state.copy()
        self._log = log
        self.state.record = log.facts
        self._chances = checkpoint.chances
        self._readings: dict[object, tuple[int, Any]] = {}
        self._earlier: dict[int, Earlier] = {}
        self.memories: dict[tuple[type, int], tuple[int, Any]] = {}
        """Each bot's `Memory` by its class and seat, after the number of facts that it has read."""
        self._flow = _turns(self.state, log)
        self.step: Step | None = next(self._flow, None)
        """What the game waits for; None once it is over."""

    @property
    def _past(self) -> Archive:
        self._archive.catch_up(self.lines)
        return self._archive

    @property
    def turn_starts(self) -> list[int]:
        """The number of lines played before each turn."""
        return [checkpoint.lines for checkpoint in self._past.checkpoints]

    @property
    def turn_rounds(self) -> list[int]:
        """The round that each turn is in."""
        return self._log.rounds[:]

    @property
    def facts_before_line(self) -> list[int]:
        """How long the state's record was before each line."""
        return self._log.facts_before_line[:]

    def answered(self, index: int) -> Step:
        """The step that one of the lines answered."""
        return self._past.answered(index)

    # Playing

    def apply(self, seat: int | None, action: Action) -> None:
        """Play a line that is known to be legal. Even if interrupted, it is played whole or not."""
        line, log = (seat, action), self._log
        try:
            try:
                log.facts_before_line.append(len(log.facts))
                self.step = self._flow.send(line if type(self.step) is Together else action)
            except StopIteration:
                self.step = None
            if seat is None:
                self._chances += 1
            self.lines.append(line)
        except BaseException:
            self._recover()
            raise

    def _recover(self) -> None:
        """Make the state anew from the lines, after the rules were stopped halfway through one."""
        while True:
            with suppress(KeyboardInterrupt):  # People press Ctrl+C more than once.
                vars(self).update(vars(self.copy()))
                return

    def play(self, line: str | Move) -> None:
        """Play a line, or raise `IllegalMove` and change nothing."""
        read = self.read(line)
        if refusal := self.refusal(read):
            raise IllegalMove(str(line), refusal)
        self.apply(*read)

    def roll(self) -> None:
        """Let the seed settle the chance step that is pending."""
        step = self.step
        if type(step) is not Chance:
            raise SetupError(
                tr("There is nothing to roll or draw now. {prompt}", prompt=self.view().prompt)
            )
        outcomes = step.outcomes
        self.apply(None, outcomes[int(self.luck.for_chance(self._chances) * len(outcomes))])

    def run_on(self) -> None:
        """Let the seed settle chance steps up to the next decision."""
        while type(self.step) is Chance:
            self.roll()

    def run_at_random(self) -> None:
        """Let the seed settle chance steps and decisions, up to one that someone may break in on.

        It does what `roll` and `apply` would, in one loop, since studies spend their time here.
        """
        try:
            self.step = self._random_lines()
        except BaseException:
            self._recover()
            raise

    def _random_lines(self) -> Step | None:
        lines, facts, marks = self.lines, self._log.facts, self._log.facts_before_line
        rolls, whims = self.luck.from_here(self._chances, len(lines))
        step, send = self.step, self._flow.send
        line: Line
        answer: Line | Action
        for whim in whims:
            if type(step) is Decision:
                answer = step.actions[int(whim * len(step.actions))]
                line = step.seat, answer
            elif type(step) is Chance:
                answer = step.outcomes[int(next(rolls) * len(step.outcomes))]
                line = None, answer
                self._chances += 1
            elif type(step) is Together and not step.interruption:
                seat = next(iter(step.decisions))
                actions = step.decisions[seat].actions
                answer = line = seat, actions[int(whim * len(actions))]
            else:
                break
            marks.append(len(facts))
            try:
                step = send(answer)
            except StopIteration:
                step = None
            lines.append(line)
        return step

    # What may be played

    @property
    def decisions(self) -> dict[int, Decision]:
        return decisions_of(self.step)

    @property
    def to_move(self) -> list[str]:
        return [self.setup.players[seat] for seat in self.decisions]

    def chances(self) -> dict[str, Fraction] | None:
        if not isinstance(self.step, Chance):
            return None
        write = self.setup.notation.write
        return {write((None, outcome)): p for outcome, p in self.step.chances().items()}

    def legal_moves(self, seat: int) -> list[Move]:
        decision = self.decisions.get(seat)
        return self.setup.notation.moves(seat, decision.actions) if decision else []

    def allows(self, line: Line) -> bool:
        seat, action = line
        if seat is None:
            return isinstance(self.step, Chance) and action in self.step.outcomes
        decision = self.decisions.get(seat)
        return decision is not None and action in decision.actions

    def refusal(self, line: Line) -> Refusal | None:
        if self.step is None:
            return _game_over()
        if self.allows(line):
            return None
        rule, sentence, facts = self.setup.rulebook.explain_illegal(self.state, self.step, line)
        mover = {} if line[0] is None else {"who": self.setup.players[line[0]]}
        facts = {**mover, "prompt": self.view().prompt, **facts}
        return Refusal(rule, self.setup.narrator.say("refusals", sentence, facts))

    def why_not(self, line: str | Move) -> Refusal | None:
        try:
            return self.refusal(self.read(line))
        except UnreadableMove as error:
            return error.refusal

    def read(self, line: str | Move) -> Line:
        try:
            if not isinstance(line, str | Move):
                raise NotationError(
                    tr("A move is a line of text or a legal move, not {line}.", line=quoted(line))
                )
            return self.setup.notation.read(str(line))
        except NotationError as error:
            refusal = Refusal(self.step.rule, str(error)) if self.step else _game_over()
            raise UnreadableMove(str(line), refusal) from None

    def written(self) -> list[str]:
        return [self.setup.notation.write(line) for line in self.lines]

    # Going back

    def at(self, count: int) -> "Match":
        """A new match with the first `count` lines."""
        count = read_number(count, "step", 0, len(self.lines))
        archive = self._past.cut(count)
        turn_start, facts, *_ = archive.checkpoints[-1]
        log = self._log.cut(len(archive.checkpoints) - 1, turn_start, facts, count)
        twin = object.__new__(Match)
        twin._resume(archive, self.luck, self.lines[:turn_start], log)
        for line in self.lines[turn_start:count]:
            twin.apply(*line)
        return twin

    def copy(self) -> "Match":
        return self.at(len(self.lines))

    def from_this_turn(self) -> "Match":
        """A match at the same position that starts with this turn. Its later luck differs."""
        checkpoint = self._past.checkpoints[-1]
        start = checkpoint.state.copy()
        start.earlier = None
        return replay(start, self.luck.seed, self.lines[checkpoint.lines :])

    def __reduce__(self) -> tuple[Any, ...]:
        return replay, (self.start, self.luck.seed, self.lines)

    # Seeing

    def sight(self, viewer: Viewer) -> Sight:
        if viewer is None or viewer is EVERYTHING:
            return Sight(everything=viewer is EVERYTHING)
        return Sight(find_seat(self.setup.players, viewer, "viewer"))

    def view(self, viewer: Viewer = None) -> View[Any]:
        sight, state, past = self.sight(viewer), self.state, self._past
        return View(
            setup=self.setup,
            viewer=viewer if sight.seat is None else self.setup.players[sight.seat],
            step=len(self.lines),
            round=state.round,
            to_move=tuple(self.to_move),
            question=self.question,
            over=state.over,
            stalled=state.stalled,
            winners=state.winners,
            table=self.setup.rulebook.see(state, sight),
            log=self.log(sight),
            first_table=self.first_table(sight),
            turn_table=past.checkpoints[-1].see(sight),
            turn_lines=tuple(past.turn_lines(self.lines, sight)),
        )

    @property
    def question(self) -> Question | None:
        return _question(self.step)

    def first_table(self, sight: Sight) -> Any:
        return self._archive.checkpoints[0].see(sight)

    def earlier(self, seat: int) -> Earlier:
        """What a seat's bot knows as the match starts."""
        if seat not in self._earlier:
            recollect = self.start.earlier
            known = recollect(seat) if recollect else Earlier(self.first_table(Sight(seat)), ())
            self._earlier[seat] = known
        return self._earlier[seat]

    def reading(self, read: Callable[[Setup, Any], T]) -> T:
        """What `read` makes of the table as the public sees it. It is kept until the next event."""
        events, kept = len(self.state.record), self._readings.get(read)
        if kept is None or kept[0] != events:
            table = self.setup.rulebook.see(self.state, _PUBLIC)
            kept = self._readings[read] = events, read(self.setup, table)
        reading: T = kept[1]
        return reading

    def log(self, sight: Sight) -> tuple[Event, ...]:
        return self._log.read(sight)

    def log_from(self, turn: int, sight: Sight) -> tuple[Event, ...]:
        """The events from the start of a turn on. The first turn is 0."""
        return self._log.read_from(turn, sight)


def _game_over() -> Refusal:
    return Refusal("end", tr("The game is over, so nobody can move any more."))


def _turns(state: State, log: Log) -> Flow:
    play_turn = state.setup.rulebook.play_turn
    try:
        while True:
            log.facts_before_turn.append(len(log.facts))
            log.rounds.append(state.round)
            yield from play_turn(state)
    except GameOver:
        return


def replay(start: State, seed: int, lines: Iterable[Line]) -> Match:
    """A match with lines that are known to be legal from `start`."""
    match = Match(start, seed)
    for line in lines:
        match.apply(*line)
    return match


def _question(step: Step | None) -> Question | None:
    if type(step) is Decision:
        return Question(step.kind, step.rule, step.about, step.secret)
    if isinstance(step, Chance):
        return Question(step.kind, step.rule, secret=step.seen_by is not None, chance=True)
    decision = next(iter(decisions_of(step).values()), None)
    if decision is None:
        return None
    return Question(decision.kind, decision.rule, decision.about, decision.secret)
