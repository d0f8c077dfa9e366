"""Making up the secrets of a view: the cards that the other players drew this round."""

from huntkit.kernel.core.luck import shuffled
from tests.third_game.kernel.rules.state import CARDS, DareState


def determinize(view, rng):
    state = DareState(view.setup, view.round, [p.score for p in view.turn_table.players])
    this_round = [event.facts for event in view.log if event.round == view.round]
    known = {facts["who"]: facts["card"] for facts in this_round if "card" in facts}
    unseen = shuffled([card for card in CARDS if card not in known.values()], rng)
    draws = iter([("draw", known.get(name) or unseen.pop()) for name in view.players])
    lines = [(seat, next(draws) if seat is None else move) for seat, move in view.turn_lines]
    return state, lines
