"""Twins: two games that differ only in what one viewer cannot know.

    for real, twin in twins(guarded_game("night", 5), "Ana"):
        assert show(real, "Ana") == show(twin, "Ana")

A twin has another seed, other hidden characters or pile orders, and other secret lines, as far as
what the viewer has learnt by that step leaves room for them. Any game will do, but
in one from `games.guarded_game` the secrets last longer.
"""

import json
from random import Random

import huntkit as hk
from huntkit.kernel.core.match import Match
from huntkit.widgets.toolkit.picture import as_svg
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.contract.games import REFEREES, steps

_DISGUISES_TRIED, _DISGUISE_LASTS = 8, 20
_MENDS_TRIED, _MEND_REACH = 4, 12


class AskedUnlike(AssertionError):
    """Who must move at a step depends on a secret, so the twins cannot go on."""


def twins(game, viewer=None, seed=0):
    """The game and a twin of it, at each step from the first to the last. Both are played on for
    the next step, so take a `copy.copy` of one to keep it or to change it."""
    maker = _TwinMaker(game, viewer, Random(f"{seed} {game._match.luck.seed} {game.players}"))
    for step, real in enumerate(steps(game)):
        yield real, hk.Game(maker.twin_at(step, real._match.state))


class _TwinMaker:
    """Keeps two twins going. The bold one takes another secret line wherever it can. When what
    comes to light gives it away, it starts again from the plain one, which keeps to the real
    lines. When that is given away too, and every so often, a new disguise is played from
    the start."""

    def __init__(self, game, viewer, rng):
        self._real, self._rng = game._match, rng
        self._referee = REFEREES[self._real.setup.rulebook.id]
        self._seat = None if viewer is None else game.players.index(viewer)
        self._known, self._secret, self._to_move = [], [], []
        for replay, line in zip(steps(game), [*self._real.lines, None], strict=True):
            state = replay._match.state
            self._known.append(self._referee.known(state, self._seat))
            self._to_move.append(replay.to_move)
            self._secret.append(line and self._referee.hides(state, line, self._seat))
        self._plain = self._bold = None

    def twin_at(self, step, now):
        if step % _DISGUISE_LASTS == 0 and (fresh := self._disguised(step, now)):
            self._plain, self._bold = fresh, fresh.copy()
            return self._bold
        before = self._plain and self._plain.copy()
        self._plain = (
            (self._plain and self._keep_up(self._plain))
            or self._disguised(step, now)
            or self._played(self._real.start, step)
        )
        self._bold = (
            (self._bold and self._follow(self._bold, bold=True))
            or (before and self._follow(before, bold=True))
            or self._plain.copy()
        )
        return self._bold

    def _keep_up(self, twin):
        """The twin one line on, if need be with other secret draws shortly before."""
        index = len(twin.lines)
        if followed := self._follow(twin):
            return followed
        recent = range(max(0, index - _MEND_REACH), index)
        draws = [i for i in recent if self._secret[i] and self._real.lines[i][0] is None]
        for _ in range(_MENDS_TRIED if draws else 0):
            mended = twin.at(self._rng.choice(draws))
            while mended and len(mended.lines) <= index:
                mended = self._follow(mended, bold=True)
            if mended:
                return mended
        return None

    def _follow(self, twin, *, bold=False):
        """The twin one line on, or None if no line keeps it a twin."""
        index = len(twin.lines)
        real = self._real.lines[index]
        if twin.to_move != self._to_move[index]:
            raise AskedUnlike(index)
        if not self._secret[index]:
            return self._if_alike(twin, real)
        seat = real[0]
        if seat is None:
            actions = getattr(twin.step, "outcomes", ())
        else:
            actions = twin.decisions[seat].actions if seat in twin.decisions else ()
        others = [(seat, action) for action in dict.fromkeys(actions) if action != real[1]]
        others = [line for line in others if self._referee.hides(twin.state, line, self._seat)]
        self._rng.shuffle(others)
        tries = (self._if_alike(twin.copy(), line) for line in _ordered(real, others, bold))
        return next(filter(None, tries), None)

    def _if_alike(self, twin, line):
        if not twin.allows(line):
            return None
        twin.apply(*line)
        alike = self._referee.known(twin.state, self._seat) == self._known[len(twin.lines)]
        return twin if alike else None

    def _disguised(self, step, now):
        for _ in range(_DISGUISES_TRIED):
            start = self._real.start.copy()
            self._referee.disguise(start, now, self._seat, self._rng)
            if twin := self._played(start, step):
                return twin
        return None

    def _played(self, start, step):
        twin = Match(start, self._real.luck.seed + self._rng.randrange(1, 10**6))
        if self._referee.known(twin.state, self._seat) != self._known[0]:
            return None
        while twin and len(twin.lines) < step:
            twin = self._keep_up(twin)
        return twin


def _ordered(real, others, bold):
    return [*others, real] if bold else [real, *others]


def glance(game, viewer):
    """What is quick to compare. The view holds the log."""
    view = game.view(viewer)
    return {"view": view, "text": repr(view), "repr": repr(game), "to_move": game.to_move}


def outputs(game, viewer):
    """Everything else that a viewer can be shown, as text."""
    view = game.view(viewer)
    shown = {
        "to_dict": json.dumps(view.to_dict()),
        "log": repr([(event, event.rules) for event in game.log(viewer)]),
        "history": game.history(viewer).to_csv(),
        "notebook": game._repr_html_(),
        "picture": as_svg(renderer_of(game._spec), view),
    }
    for name in game._spec.charts:
        chart = getattr(hk, name)(game, viewer=viewer)
        shown[name] = chart.to_json() if hasattr(chart, "to_json") else _graph_text(chart)
    return shown


def _graph_text(graph):
    return repr((graph.graph, list(graph.nodes(data=True)), list(graph.edges(data=True))))


def first_leak(game, viewer, closely_at=()):
    """The first step and the outputs in which twins differ, or None. Steps in `closely_at` compare
    all `outputs`, and the others take a `glance`."""
    try:
        for step, (real, twin) in enumerate(twins(game, viewer)):
            for show in (glance, outputs) if step in closely_at else (glance,):
                ours, theirs = show(real, viewer), show(twin, viewer)
                if ours != theirs:
                    return step, [name for name in ours if ours[name] != theirs[name]]
    except AskedUnlike as error:
        return error.args[0], ["to_move"]
    return None
