"""The games under contract, and random play at every size of table."""

import os
from itertools import product
from math import prod
from operator import contains
from random import Random

import huntkit as hk
from huntkit.kernel.core.steps import Chance
from huntkit.kernel.games.registry import GAMES
from tests.contract.referee import CreaturesReferee, NightReferee
from tests.third_game.kernel import SPEC as DARE
from tests.third_game.referee import DareReferee

THOROUGH = bool(os.environ.get("HUNTKIT_THOROUGH"))
"""Do at every step what the quick run does at some."""

REFEREES = {"night": NightReferee(), "creatures": CreaturesReferee(), "dare": DareReferee()}
RULEBOOKS = {id_: spec.rulebook for id_, spec in {**GAMES, "dare": DARE}.items()}
TABLES = [(game, count) for game, book in RULEBOOKS.items() for count in book.player_counts]


def random_start(game, players, seed=0, **keys):
    """A new game with options that the seed chooses too."""
    rng = Random(f"{game} {players} {seed}")
    names = hk.new_game(game, players).players
    options = {}
    for option in RULEBOOKS[game].options:
        if isinstance(option.default, tuple):
            options[option.id] = rng.sample(names, players)
        elif isinstance(option.default, bool | str) and rng.random() < 0.5:
            options[option.id] = rng.choice(option.choices or (True, False))
    return hk.new_game(game, players, seed=seed, **options | keys)


def random_game(game, players, seed=0, **keys):
    return random_start(game, players, seed, **keys).autoplay("random")


def guarded_game(game, players, seed=0, **keys):
    """A whole game between random players who seldom give a secret away."""
    played, rng, telling = (
        random_start(game, players, seed, **keys),
        Random(seed),
        REFEREES[game].telling,
    )
    match = played._match
    while match.step:
        seat, decision = rng.choice(list(match.decisions.items()))
        weights = [0.005 if action[0] in telling else 1 for action in decision.actions]
        match.apply(seat, *rng.choices(decision.actions, weights))
        match.run_on()
    return played


def steps(game):
    """One game that is played forward through every step of `game`, the first and last too."""
    replay = game.at(0)
    yield replay
    for line in game._match.lines:
        replay._match.apply(*line)
        yield replay


def some_steps(game, count):
    """The first and the last step, and others spread between them."""
    last = len(game.moves)
    return range(last + 1) if THOROUGH else sorted({last * i // count for i in range(count + 1)})


def legal_lines(game):
    moves = [str(move) for name in game.to_move for move in game.legal_moves(name)]
    return moves or list(game.chance or ())


def grammatical_lines(game, seats, rng, most):
    """For each shape of line in the game's notation, all its forms, or `most` of them."""
    setup = game._match.setup
    grammar = setup.rulebook.grammar
    slots = {slot: words.ids for slot, words in setup.rulebook.vocabularies(setup).items()}
    slots |= {"PLAYER": range(len(setup.players)), "NUMBER": range(8)}
    shapes = [*product(seats, grammar.moves), *product([None], grammar.chances)]
    for seat, shape in shapes:
        words = [slots.get(word, [word]) for word in shape.split()]
        few = prod(map(len, words)) <= most
        forms = list(product(*words) if few else _near_misses(game, seat, words, rng, most))
        yield from ((seat, form if seat is None else grammar.tidy(form)) for form in forms)


def _near_misses(game, seat, words, rng, count):
    """Random forms of a shape, half of them one word away from a legal move if it has any."""
    decision = game._match.decisions.get(seat)
    legal = [
        action
        for action in (decision.actions if decision else ())
        if len(action) == len(words) and all(map(contains, words, action))
    ]
    for _ in range(count):
        form = tuple(map(rng.choice, words))
        if legal and rng.random() < 0.5:
            near, place = rng.choice(legal), rng.randrange(1, len(form))
            form = (*near[:place], form[place], *near[place + 1 :])
        yield form


def question(game):
    """The kind of step that is pending, and its rule."""
    step = game._match.step
    first = step if isinstance(step, Chance) else next(iter(game._match.decisions.values()), None)
    return first and (first.kind, first.rule)
