"""Choosing the next card in a game whose luck is all in its piles."""

from huntkit.kernel.core.match import Match, replay


def put_on_top(match: Match, area: str, place: int) -> Match:
    """The same game, had an area's face-down card at `place` been the next one all along."""
    start = match.start.copy()
    pile = start.piles[area]
    turned_up = len(pile) - len(match.state.piles[area])
    pile.insert(turned_up, pile.pop(turned_up + place))
    return replay(start, match.luck.seed, match.lines)
