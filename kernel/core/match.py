"""A game in progress: a start position and the lines played from it."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from huntkit.kernel.core.errors import IllegalMove, Refusal, SetupError, UnreadableMove, quoted
from huntkit.kernel.core.events import Event, Fact
from huntkit.kernel.core.fields import read_number
from huntkit.kernel.core.frozen import Frozen
from huntkit.kernel.core.luck import Luck
from huntkit.kernel.core.notation import Move, NotationError
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.core.steps import Action, Chance, Decision, Flow, Line, Step, decisions_of
from huntkit.kernel.core.table import GameOver, Table
from huntkit.kernel.core.view import EVERYTHING, Question, Sight, View, Viewer

_GAME_OVER = Refusal("end", "The game is over, so nobody can move any more.")


class Checkpoint(NamedTuple):
    """The table as a turn began, and how many lines, facts and chance steps came before it."""

    lines: int
    facts: int
    chances: int
    table: Table
    seen: dict[Sight, Any]

    def see(self, sight: Sight) -> Any:
        if sight not in self.seen:
            self.seen[sight] = self.table.setup.rulebook.see(self.table, sight)
        return self.seen[sight]


class Match:
    """Drives a rulebook's generators. It holds every secret; what is shown comes from `view`.

    Generators cannot be copied, so a copy starts at a checkpoint and replays the lines since.
    """

    def __init__(self, start: Table, seed: int) -> None:
        self.setup = start.setup
        self.luck = Luck(seed)
        self.origin = start
        """The same object in all matches that are copies of one another."""
        self.lines: list[Line] = []
        self._steps: list[Step] = []
        self._facts: list[Fact] = []
        self._facts_before_line: list[int] = []
        self._checkpoints: list[Checkpoint] = []
        self._logs: dict[Sight, tuple[int, tuple[Event, ...]]] = {}
        self._resume(Checkpoint(0, 0, 0, start, {}))

    def _resume(self, checkpoint: Checkpoint) -> None:
        self.table: Any = checkpoint.table.copy()
        self.table.record = self._facts
        self._chances = checkpoint.chances
        self._flow = self._turns()
        self.step: Step | None = next(self._flow, None)
        """What the game waits for; None once it is over."""

    def _turns(self) -> Flow:
        table, play_turn = self.table, self.setup.rulebook.play_turn
        try:
            while True:
                before = len(self.lines), len(self._facts), self._chances
                self._checkpoints.append(Checkpoint(*before, table.copy(), {}))
                yield from play_turn(table)
        except GameOver:
            return

    @property
    def start(self) -> Any:
        """The table as the game began. Do not change it."""
        return self._checkpoints[0].table

    @property
    def turn_starts(self) -> list[int]:
        """The number of lines played before each turn."""
        return [checkpoint.lines for checkpoint in self._checkpoints]

    # Playing

    def apply(self, seat: int | None, action: Action) -> None:
        """Play a line that is known to be legal."""
        step: Any = self.step
        line = (seat, action)
        self.lines.append(line)
        self._steps.append(step)
        self._facts_before_line.append(len(self._facts))
        if seat is None:
            self._chances += 1
        try:
            self.step = self._flow.send(action if seat is None or type(step) is Decision else line)
        except StopIteration:
            self.step = None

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
            raise SetupError(f"There is nothing to roll or draw now. {self.view().prompt}")
        outcomes = step.outcomes
        self.apply(None, outcomes[int(self.luck.for_chance(self._chances) * len(outcomes))])

    def run_on(self) -> None:
        """Let the seed settle chance steps up to the next decision."""
        while type(self.step) is Chance:
            self.roll()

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
        name, notation = self.setup.players[seat], self.setup.notation
        return [Move(name, action, notation) for action in decision.actions] if decision else []

    def allows(self, line: Line) -> bool:
        seat, action = line
        if seat is None:
            return isinstance(self.step, Chance) and action in self.step.outcomes
        decision = self.decisions.get(seat)
        return decision is not None and action in decision.actions

    def refusal(self, line: Line) -> Refusal | None:
        if self.step is None:
            return _GAME_OVER
        if self.allows(line):
            return None
        rule, sentence, facts = self.setup.rulebook.object_to(self.table, self.step, line)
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
                    f"A move is a line of text or a legal move, not {quoted(line)}."
                )
            return self.setup.notation.read(str(line))
        except NotationError as error:
            refusal = Refusal(self.step.rule, str(error)) if self.step else _GAME_OVER
            raise UnreadableMove(str(line), refusal) from None

    def written(self) -> list[str]:
        return [self.setup.notation.write(line) for line in self.lines]

    # Going back

    def at(self, count: int) -> "Match":
        """A new match with the first `count` lines."""
        count = read_number(count, "step", 0, len(self.lines))
        index = bisect_right(self._checkpoints, count, key=lambda point: point.lines) - 1
        checkpoint = self._checkpoints[index]
        twin = object.__new__(Match)
        twin.setup, twin.luck, twin.origin = self.setup, self.luck, self.origin
        twin.lines = self.lines[: checkpoint.lines]
        twin._steps = self._steps[: checkpoint.lines]
        twin._facts_before_line = self._facts_before_line[: checkpoint.lines]
        twin._facts = self._facts[: checkpoint.facts]
        twin._checkpoints = self._checkpoints[:index]
        twin._resume(checkpoint)
        for line in self.lines[checkpoint.lines : count]:
            twin.apply(*line)
        twin._logs = {}
        for sight, (done, log) in self._logs.items():
            kept = log[: bisect_right(log, count, key=lambda event: event.step)]
            twin._logs[sight] = min(done, len(twin._facts)), kept
        return twin

    def copy(self) -> "Match":
        return self.at(len(self.lines))

    def __reduce__(self) -> tuple[Any, ...]:
        return replay, (self.start, self.luck.seed, self.lines)

    # Seeing

    def sight(self, viewer: Viewer) -> Sight:
        if viewer is None or viewer is EVERYTHING:
            return Sight(everything=viewer is EVERYTHING)
        return Sight(find_seat(self.setup.players, viewer, "viewer"))

    def view(self, viewer: Viewer = None) -> View[Any]:
        sight, table, turn = self.sight(viewer), self.table, self._checkpoints[-1]
        return View(
            setup=self.setup,
            viewer=viewer if sight.seat is None else self.setup.players[sight.seat],
            step=len(self.lines),
            round=table.round,
            to_move=tuple(self.to_move),
            question=_question(self.step),
            over=table.over,
            stalled=table.stalled,
            winners=table.winners,
            table=self.setup.rulebook.see(table, sight),
            log=self.log(sight),
            first_table=self._checkpoints[0].see(sight),
            turn_table=turn.see(sight),
            turn_lines=tuple(
                _seen_lines(self.lines[turn.lines :], self._steps[turn.lines :], sight)
            ),
        )

    def log(self, sight: Sight) -> tuple[Event, ...]:
        done, log = self._logs.get(sight, (0, ()))
        if done < len(self._facts):
            log += tuple(self._events(done, sight))
            self._logs[sight] = len(self._facts), log
        return log

    def _events(self, first: int, sight: Sight) -> Iterator[Event]:
        narrator = self.setup.narrator
        for index, fact in enumerate(self._facts[first:], first):
            if seen := fact if sight.everything else fact.seen_from(sight.seat):
                step = bisect_right(self._facts_before_line, index)
                turn = bisect_right(self._checkpoints, index, key=lambda point: point.facts) - 1
                round_ = self._checkpoints[turn].table.round
                yield Event(step, round_, seen.kind, seen.rule, Frozen(seen.facts), narrator)


def replay(start: Table, seed: int, lines: Iterable[Line]) -> Match:
    """A match with lines that are known to be legal from `start`."""
    match = Match(start, seed)
    for line in lines:
        match.apply(*line)
    return match


def _question(step: Step | None) -> Question | None:
    if isinstance(step, Chance):
        return Question(step.kind, step.rule, secret=step.seen_by is not None, chance=True)
    decision = next(iter(decisions_of(step).values()), None)
    if decision is None:
        return None
    return Question(decision.kind, decision.rule, decision.about, decision.secret)


def _seen_lines(
    lines: Sequence[Line], steps: Sequence[Step], sight: Sight
) -> Iterator[tuple[int | None, Action | None]]:
    for (seat, action), step in zip(lines, steps, strict=True):
        if isinstance(step, Chance):
            seen = step.seen_by is None or any(map(sight.includes, step.seen_by))
        else:
            assert seat is not None
            interrupts = not isinstance(step, Decision) and action == step.interruption
            seen = interrupts or sight.includes(seat) or not decisions_of(step)[seat].secret
        yield seat, action if seen else None
