"""What a study notes of a game of Lost Creatures."""

from huntkit.kernel.analysis.metrics import Metrics, Notes, lead_changes
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.parks import Scoreboard
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.state import CreaturesState
from huntkit.kernel.games.creatures.rules.transfers import transfers

_CATCHES = ("lone-hunter", "duel-majority")
_PLACINGS = ("place", "place-own")
_OF_NOTE = frozenset({*_CATCHES, *_PLACINGS, "round", "fling", "steal", "swap"})


def _note(match: Match) -> Notes:
    """Lead changes are counted from round to round."""
    table: CreaturesState = match.state
    board = Scoreboard({p.name: p.park for p in match.start.players}, table.edition)
    standings = []
    caught: tuple[list[str], list[str]] = [], []
    for kind, _, facts, _, _ in [fact for fact in table.record if fact.kind in _OF_NOTE]:
        if kind == "round":
            standings.append([*board.scores.values()])
        elif kind in _CATCHES:
            caught[facts["who"] not in table.winners].append(facts["card"])
        elif kind in _PLACINGS:
            board.move(facts["owner"], facts["card"], arrives=True)
        else:
            for card, giver, taker in transfers(kind, facts):
                if giver:
                    board.move(giver, card, arrives=False)
                if taker:
                    board.move(taker, card, arrives=True)
    final = [*board.scores.values()]
    numbers = max(final), max(final) - min(final), lead_changes([*standings, final])
    return Notes(numbers, (), tuple(caught[0]), tuple(caught[1]))


def _one_pool(setup: Setup) -> dict[str, str]:
    return dict.fromkeys(edition_of(setup).cards(specials=True), "any")


METRICS = Metrics(
    _note,
    numbers={"top_score": "Top score", "spread": "Score spread", "lead_changes": "Lead changes"},
    card_pools=_one_pool,
)
