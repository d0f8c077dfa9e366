"""The coach explains each rule once, when it first matters, and knows only what its seat knows."""

import pytest

import huntkit as hk
from huntkit.kernel.files.scenario import read_scenario
from huntkit.kernel.games.registry import find_game, find_rulebook
from huntkit.kernel.teaching.coach import Coach


def coach_for(game):
    spec = find_game(game)
    return Coach(spec.course.at_stake, spec.adviser)


def staged(game, **keys):
    return hk.Game(read_scenario({"game": game, **keys}, find_rulebook).play())


def news(coach, game, viewer="Ana"):
    coach.follow(game.view(viewer))
    return [note.rule.id for note in coach.news]


def cast(*characters, **ana):
    names = ("Ana", "Ben", "Cy", "Di")
    players = {name: {"character": c} for name, c in zip(names, characters, strict=True)}
    players["Ana"] |= ana
    return players


@pytest.mark.parametrize(
    ("game", "players"), [("night", 3), ("night", 6), ("creatures", 2), ("creatures", 4)]
)
def test_each_rule_is_explained_once_and_no_later_than_it_occurs(game, players):
    played, coach = hk.new_game(game, players, seed=3).autoplay("random"), coach_for(game)
    for step in [*range(min(200, len(played.moves))), len(played.moves), 0]:
        view = played.at(step).view("Ana")
        coach.follow(view)
        explained = [note.rule.id for note in (*coach.earlier, *coach.news)]
        assert len(explained) == len(set(explained))
        assert {rule for event in view.log for rule in event.rules} <= set(explained)


def test_a_rule_waits_until_it_matters_and_leaves_after_ones_own_move():
    game, coach = (
        staged("night", players=cast("george", "vampire", "emi", "unknown")),
        coach_for("night"),
    )
    first = news(coach, game)
    assert {"move", "george", "faction-win"} <= set(first)
    assert not {"tree", "first-round", "attack-damage", "vampire"} & set(first)
    assert news(coach, game) == first

    game.play("Ana: roll", roll=False)
    game.play("dice: 6 3")
    assert news(coach, game) == ["tree"]
    game.play("Ana: heal Ana")
    assert news(coach, game)[0] == "first-round"


def test_attacks_are_explained_before_the_first_one_is_chosen():
    players = cast("george", "vampire", "emi", "unknown", at="hut")
    players["Ben"]["at"] = "hut"
    game = staged("night", players=players, round=2, phase="closing")
    assert {"attack-range", "attack-damage"} <= set(news(coach_for("night"), game))


def test_scoring_is_explained_long_before_the_end():
    game = staged("creatures", players={"Ana": {"park": ["sea-1", "sea-2"]}, "Ben": {}, "Cy": {}})
    assert "small-combo" in news(coach_for("creatures"), game)


def test_twins_get_the_same_notes_and_the_same_advice():
    def told(characters, card, answer, seed):
        moves = ["Di: roll", "dice: 1 1", f"draw: {card}", "Di: ask Ben", answer, "Di: end"]
        game = staged("night", players=cast(*characters), turn="Di", moves=moves, seed=seed)
        coach = coach_for("night")
        coach.follow(game.view("Ana"))
        move, reason = coach.suggest(game.view("Ana"), game.legal_moves("Ana"))
        assert move in game.legal_moves("Ana")
        return coach.news, str(move), reason

    assert told(("george", "vampire", "emi", "wight"), "spell", "Ben: obey", 1) == told(
        ("george", "fuka", "unknown", "valkyrie"), "slap", "Ben: obey", 2
    )
