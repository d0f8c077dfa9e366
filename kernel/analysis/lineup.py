"""Which bot plays whom in a study, and what the results call them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from huntkit.kernel.analysis.bots import Bot, TrustedBot, read_bots
from huntkit.kernel.analysis.metrics import Metrics
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, fold_name
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.i18n import tr, tr_noop

_STAND_IN = "casual"
"""Plays for whoever was given no bot."""


class Lineup(NamedTuple):
    bots: dict[int, Bot]
    description: str
    source: str
    """As Python, such as `'casual'` or `{'Ana': brawler, 'Ben': 'casual'}`."""
    mixed: bool
    """Whether different bots play against each other."""
    own: bool
    """Whether a user's bot plays."""

    def is_like(self, other: "Lineup") -> bool:
        """Two bots of a user's own may have one name."""
        return self.source == other.source and (not self.own or self.bots[0] is other.bots[0])


def read_lineup(given: object, setup: Setup, known: Mapping[str, Bot], metrics: Metrics) -> Lineup:
    """From a bot or its name for everyone, or a dict of them by player or by side."""
    if isinstance(given, Mapping) and (by_side := _keyed_by_side(given, setup, metrics)):
        bots = _one_each(by_side, metrics.sides, known)
        bot = _by_side(metrics, dict(zip(metrics.sides, bots, strict=True)))
        seats = dict.fromkeys(range(len(setup.players)), bot)
        return _lineup(seats, metrics.sides, setup.names, bots, known)
    bots = _one_each(given, setup.players, known)
    return _lineup(dict(enumerate(bots)), setup.players, {}, bots, known)


def bot_title(bot: Bot, known: Mapping[str, Bot]) -> str:
    own_name = getattr(bot, "__name__", type(bot).__name__)
    return next((title for title, other in known.items() if other is bot), own_name)


def _lineup(
    seats: dict[int, Bot],
    keys: Sequence[str],
    names: Mapping[str, str],
    bots: Sequence[Bot],
    known: Mapping[str, Bot],
) -> Lineup:
    """`keys` are the players or the sides, with one of `bots` for each."""
    mixed = any(bot is not bots[0] for bot in bots)
    sources = [_source(bot, known) for bot in bots]
    entries = ", ".join(f"{key!r}: {source}" for key, source in zip(keys, sources, strict=True))
    description = _describe([names.get(key, key) for key in keys], bots, known)
    own = any(bot not in known.values() for bot in bots)
    return Lineup(seats, description, f"{{{entries}}}" if mixed else sources[0], mixed, own)


def _source(bot: Bot, known: Mapping[str, Bot]) -> str:
    title = bot_title(bot, known)
    if bot in known.values():
        return repr(title)
    return title if title.isidentifier() else "my_bot"


def _keyed_by_side(given: Mapping[Any, Any], setup: Setup, metrics: Metrics) -> dict[str, Any]:
    """The same bots by side, if the keys are sides. A player's name is never taken for a side."""
    words = Vocabulary(tr_noop("side"), metrics.sides, setup.shown_names)
    players = [*map(fold_name, setup.players)]
    others = [str(key) for key in given if fold_name(str(key)) not in players]
    sides = [key for key in others if words.find(key) or words.find(key.removesuffix("s"))]
    if sides and any(fold_name(str(key)) in players for key in given):
        raise SetupError(tr("bots: some go by player and some by side. Give them all in one way."))
    return words.read_keys(given, "bots") if sides else {}


def _one_each(given: object, names: Sequence[str], known: Mapping[str, Bot]) -> list[Bot]:
    bots = read_bots(given, names, known)
    if len(bots) < len(names):
        bots = read_bots(_STAND_IN, names, known) | bots
    return [bots[place] for place in range(len(names))]


def _by_side(metrics: Metrics, bots: Mapping[str, Bot]) -> Bot:
    """One bot that hands each move to the bot of its side. It is trusted if they all are."""
    trusted = {side: bot for side, bot in bots.items() if isinstance(bot, TrustedBot)}
    if len(trusted) == len(bots):
        return TrustedBot(lambda view, *rest: trusted[metrics.side_of(view)].decide(view, *rest))
    return lambda view, moves, rng: bots[metrics.side_of(view)](view, moves, rng)


def _describe(names: Sequence[str], bots: Sequence[Bot], known: Mapping[str, Bot]) -> str:
    """Such as `casual`, or `expert (Ana), casual (Ben, Cy)`."""
    played_by: dict[str, list[str]] = {}
    for name, bot in zip(names, bots, strict=True):
        played_by.setdefault(bot_title(bot, known), []).append(name)
    if len(played_by) == 1:
        return next(iter(played_by))
    return ", ".join(f"{title} ({', '.join(who)})" for title, who in played_by.items())
