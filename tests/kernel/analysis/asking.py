"""Asking a bot what it would do."""

from random import Random


def choices(bot, game, name="Ana"):
    """The moves that a bot makes here under many whims, without the player's name."""
    view, moves = game.view(name), game.legal_moves(name)
    made = (game._spec.bots[bot](view, moves, Random(seed)) for seed in range(20))
    return {str(move).removeprefix(f"{name}: ") for move in made}


def reason(game, name="Ana"):
    return game._spec.adviser(game.view(name), game.legal_moves(name), Random(0)).reason
