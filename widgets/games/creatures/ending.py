"""Why a game of Lost Creatures ended, how each park scores, and why it won or lost."""

from collections import Counter
from collections.abc import Iterator, Sequence

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, edition_of
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.scoring import breakdown
from huntkit.kernel.games.creatures.rules.seen import Seen, SeenPlayer
from huntkit.kernel.i18n import numeral, tr, tr_plural
from huntkit.widgets.toolkit.ending import ending_list
from huntkit.widgets.toolkit.html import div, icon, join, span, tag
from huntkit.widgets.toolkit.pieces import who

WORDS = CREATURES.catalogue.beside("ending")

CAUSES = ("end", "short-game", "stalled")
"""The kinds of event that end a game."""


def ending(view: View[Seen]) -> Markup:
    cause = next(e for e in reversed(view.log) if e.kind in CAUSES)
    ranked = sorted(view.table.players, key=lambda player: -player.score)
    fates = {player.name: _fate(view, player, ranked[0]) for player in ranked}
    return ending_list(view, [cause.text], fates)


def score_sheet(view: View[Seen], player: SeenPlayer) -> Markup:
    crown = icon("crown") if player.name in view.winners else None
    total = tag("b", crown, " ", _points(player.score))
    head = div("hk-row spread", who(view.setup, player.name), total)
    return div("hk-box hk-stack", head, div("hk-sum", _sets(view.setup, player.park)))


def _fate(view: View[Seen], player: SeenPlayer, winner: SeenPlayer) -> Markup:
    if player.name in view.winners:
        reason = view.setup.narrator.fill(WORDS["won"]["tie" if view.winners[1:] else "winner"])
    else:
        reason = _why_lost(view.setup, player, winner)
    sets = div("hk-sum hk-sets", _sets(view.setup, player.park))
    return join(tag("b", _points(player.score)), " · ", reason, sets)


def _why_lost(setup: Setup, player: SeenPlayer, winner: SeenPlayer) -> str:
    own, best = _shares(setup, player.park), _shares(setup, winner.park)
    share = max(WORDS["lost"], key=lambda share: best[share] - own[share])
    facts = {
        "winner": winner.name,
        "gap": winner.score - player.score,
        "own": numeral(own[share]),
        "best": numeral(best[share]),
    }
    return setup.narrator.fill(WORDS["lost"][share], facts)


def _shares(setup: Setup, park: Sequence[str]) -> Counter[str]:
    """A park's score, split by the keys of `[lost]`."""
    shares: Counter[str] = Counter()
    for part in breakdown(park, edition_of(setup)):
        if part.rule == "face-value":
            for value in part.values:
                shares["minus" if value < 0 else "singles"] += value
        else:
            shares["sets" if part.area else "all-areas"] += part.points
    return shares


def _points(score: int) -> str:
    return tr_plural("{points} point", "{points} points", abs(score), points=numeral(score))


def _sets(setup: Setup, park: Sequence[str]) -> Iterator[Markup]:
    for part in breakdown(park, edition_of(setup)):
        points = numeral(part.points)
        if part.area is None:
            yield span("hk-tag accent", tr("all four areas = {points}", points=points))
            continue
        is_set = part.rule != "face-value"
        cards = (" " if is_set else " + ").join(map(numeral, part.values))
        words = (
            tr("set {cards} = {points}", cards=cards, points=points)
            if is_set
            else cards
            if len(part.values) == 1
            else f"{cards} = {points}"
        )
        name = span("hk-unseen", setup.names[part.area], " ")
        yield span(f"hk-tag {AREA_COLOURS[part.area]}", icon(part.area), name, words)
