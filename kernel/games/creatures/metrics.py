"""What a study notes of a game of Lost Creatures."""

from huntkit.kernel.analysis.metrics import Metrics, Notes, came_back, lead_changes
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.parks import Park
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.state import CreaturesState
from huntkit.kernel.games.creatures.rules.transfers import MOVING_EVENTS, transfers
from huntkit.kernel.i18n import tr, tr_noop

_CATCHES = {"lone-hunter", "duel-majority"}
_SCARES = {"scared-away", "duel-scared"}


def _note(match: Match) -> Notes:
    """Lead changes are counted from round to round."""
    state: CreaturesState = match.state
    parks = {player.name: Park.of(player.park, state.edition) for player in match.start.players}
    standings, winners_cards, losers_cards = [], [], []
    scared, picked = 0, True
    for kind, _, facts, _, _ in state.record:
        if kind == "pick":
            picked = True
        elif kind == "round":
            standings.append([park.score for park in parks.values()])
            picked = False
        elif kind in _SCARES:
            scared += 1
        elif kind in MOVING_EVENTS:
            for card, giver, taker in transfers(kind, facts):
                if giver:
                    parks[giver].remove(card)
                if taker:
                    parks[taker].add(card)
        elif kind in _CATCHES:
            if facts["who"] in state.winners:
                winners_cards.append(facts["card"])
            else:
                losers_cards.append(facts["card"])
    final = [park.score for park in parks.values()]
    turns, standings = len(standings), [*standings, final]
    numbers = (
        max(final),
        max(final) - min(final),
        lead_changes(standings),
        turns,
        scared,
        came_back(standings[turns // 2], [name in state.winners for name in parks]),
        len(state.winners) > 1,
    )
    ending = "hunt" if picked else "vote"
    return Notes(numbers, (), tuple(winners_cards), tuple(losers_cards), ending)


def _endings(setup: Setup) -> dict[str, str]:
    return {"hunt": tr("A last hunt"), "vote": tr("A last vote")}


def _one_pool(setup: Setup) -> dict[str, str]:
    return dict.fromkeys(edition_of(setup).cards(specials=True), "any")


METRICS = Metrics(
    _note,
    numbers={
        "top_score": tr_noop("Top score"),
        "spread": tr_noop("Score spread"),
        "lead_changes": tr_noop("Lead changes"),
        "turns": tr_noop("Turns"),
        "scared_away": tr_noop("Cards scared away"),
        "comeback": tr_noop("Comebacks"),
        "shared_win": tr_noop("Shared wins"),
    },
    flags={"comeback", "shared_win"},
    endings=_endings,
    pace=30,
    card_pools=_one_pool,
)
