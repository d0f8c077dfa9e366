"""Park closed, Cat-a-pults, Turnados and thieves."""

from tests.kernel.games.creatures.rules.positions import has, parks, position, shown


def test_order_is_catapults_turnados_thieves_hunters():
    game = shown(
        "air", "sea-thief", "turnado", "catapult",
        Ana=has("sea-10", "sea-0"), Ben=has("sea-thief"), Cy=has("turnado", "air-10"),
        Di=has("catapult"),
    )  # fmt: skip
    assert game.rule_against("Ben: steal Ana sea-10") == "order"
    game.exactly(
        "Di: fling Ana sea-0", "Cy: swap Ana sea-10 Cy air-10", "Ben: steal Cy sea-10",
        "Ana: place Ana",
    )  # fmt: skip
    assert parks(game) == [["air-1", "air-10"], ["sea-10"], [], []]


def test_one_use_discards_a_special_as_it_is_shown_even_without_a_target():
    game = shown("catapult", "sea", "air", Ana=has("catapult"))
    assert (game["Ana"].hand, game.state.discards, game.to_move) == ([], ["catapult"], ["Ben"])


def test_targets_are_chosen_after_all_picks_are_shown():
    game = position(Ana=has("catapult"), Ben=has("sea-10")).exactly("Ana: play catapult")
    assert game.rule_against("Ana: fling Ben sea-10") == "targets"
    assert game.exactly("Ben: hunt sea", "Cy: hunt sea").why_not("Ana: fling Ben sea-10") is None


def test_park_closed_lets_nothing_in_or_out_for_one_round():
    game = shown(
        "catapult", "turnado", "sea-thief", "sea", "park-closed",
        Ana=has("catapult", "sea-0", "sea-1"), Ben=has("turnado", "sea-2"), Cy=has("sea-thief"),
        Ed=has("park-closed", "sea-10"),
    )  # fmt: skip
    for refused, played in (
        ("Ana: fling Ed sea-10", "Ana: fling Ana sea-0"),
        ("Ben: swap Ben sea-2 Ed sea-10", "Ben: swap Ana sea-1 Ben sea-2"),
        ("Cy: steal Ed sea-10", "Cy: pass"),
        ("Di: place Ed", "Di: place Di"),
    ):
        assert game.rule_against(refused) == "park-closed"
        game.exactly(played)
    assert not game["Ed"].closed


def test_catapult_must_discard_a_creature_even_your_own():
    game = shown("catapult", "air", "air", Ana=has("catapult", "sea-3", "sea-3"))
    assert game.choices("Ana") == {"fling Ana sea-3"}
    assert game.rule_against("Ana: pass") == game.rule_against("Ana: fling Cy sea-3") == "catapult"
    game.then()
    assert (game["Ana"].park, "sea-3" in game.state.discards) == (["sea-3"], True)


def test_turnado_must_swap_between_two_different_parks_equal_creatures_too():
    game = shown(
        "turnado", "air", "air", Ana=has("turnado"), Ben=has("sea-1", "air-10"), Cy=has("sea-1")
    )
    assert game.choices("Ana") == {"swap Ben sea-1 Cy sea-1", "swap Ben air-10 Cy sea-1"}
    assert game.rule_against("Ana: swap Ben sea-1 Ben air-10") == "turnado"
    assert game.rule_against("Ana: pass") == "turnado"
    assert parks(game.then("Ana: swap Cy sea-1 Ben air-10")) == [[], ["sea-1", "sea-1"], ["air-10"]]


def test_turnado_asks_nothing_with_one_park_to_choose_from():
    assert shown("turnado", "air", "air", Ana=has("turnado", "sea-1", "sea-2")).round == 2


def test_thief_may_take_a_creature_of_its_area_from_another_park():
    game = shown(
        "sea-thief", "air", "air", Ana=has("sea-thief", "sea-0"), Ben=has("sea-10", "air-10")
    )
    assert game.choices("Ana") == {"steal Ben sea-10", "pass"}
    assert game.rule_against("Ana: steal Ben air-10") == "thief"
    assert game.rule_against("Ana: steal Ana sea-0") == "thief"
    assert parks(game.then("Ana: steal Ben sea-10")) == [["sea-0", "sea-10"], ["air-10"], []]


def two_thieves(*creatures, **keys):
    thief = has("sea-thief")
    return shown("sea-thief", "sea-thief", "air", Ana=thief, Ben=thief, Cy=has(*creatures), **keys)


def test_same_special_cannot_steal_a_stolen_creature_on():
    game = two_thieves("sea-10", "sea-0").exactly("Ana: steal Cy sea-10")
    assert game.choices("Ben") == {"steal Cy sea-0", "pass"}
    assert game.rule_against("Ben: steal Ana sea-10") == "same-special"
    assert game.rule_against("Ben: steal Cy sea-10") == "same-special"


def test_same_special_may_choose_an_equal_card_beside_a_chosen_one():
    game = two_thieves("sea-3", "sea-3").exactly("Ana: steal Cy sea-3", "Ben: steal Cy sea-3")
    assert parks(game) == [["sea-3"], ["sea-3"], []]


def test_same_special_goes_in_pet_order_with_all_thieves_as_one_kind():
    game = shown(
        "forest-thief", "air-thief", "sea", options={"pet_order": ["Ben", "Cy", "Ana"]},
        Ana=has("forest-thief"), Ben=has("air-thief"), Cy=has("forest-0", "air-0"),
    )  # fmt: skip
    assert (game.to_move, game.rule_against("Ana: steal Cy forest-0")) == (["Ben"], "pet-order")


def test_same_special_takes_one_players_thieves_in_area_order():
    game = shown(
        "air-thief+forest-thief", "sea+sea",
        Ana=has("air-thief", "forest-thief"), Ben=has("forest-0", "air-0"),
    )  # fmt: skip
    assert game.choices("Ana") == {"steal Ben forest-0", "pass"}
    assert game.exactly("Ana: pass").choices("Ana") == {"steal Ben air-0", "pass"}


def test_a_refused_target_cites_the_closed_park_then_same_special_then_the_card():
    game = shown(
        "turnado", "turnado", "air", "park-closed",
        Ana=has("turnado", "sea-1", "sea-2"), Ben=has("turnado"), Cy=has("air-1", "air-2"),
    ).exactly("Ana: swap Ana sea-1 Cy air-1")  # fmt: skip
    swaps = ("Cy sea-1 Di air-10", "Ana air-10 Cy sea-1", "Ana air-10 Cy air-2")
    assert [game.rule_against(f"Ben: swap {swap}") for swap in swaps] == [
        "park-closed", "same-special", "turnado",
    ]  # fmt: skip
