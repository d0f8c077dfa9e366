from collections import Counter
from itertools import product

import pytest

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.start import deal, read_setup, stage
from huntkit.kernel.core.steps import Chance
from huntkit.kernel.core.view import EVERYTHING
from huntkit.kernel.games.night.deduction import choice_model
from huntkit.kernel.games.night.deduction.chances import chances, deduce, faction_chances, over_time
from huntkit.kernel.games.night.deduction.reasons import reasons
from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS
from huntkit.kernel.games.night.rules.edition import EDITION
from huntkit.kernel.games.night.rules.oracle import NOTHING, OBEY
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from tests.kernel.analysis.positions import CAST, every_step, night, night_edition, odd_edition

FACTION_OF = {id_: character.faction for id_, character in EDITION.characters.items()}
EIGHT = {**CAST, "Flo": "fuka", "Gus": "werewolf", "Hal": "agnes"}
SHADOWS = {character for character, faction in FACTION_OF.items() if faction == "shadow"}


def possible(game, player, viewer=None):
    return {character for character, p in chances(game.view(viewer))[player].items() if p}


def asked(card, *answer, **position):
    players = {"Ana": {"at": "hut"}, **position.pop("players", {})}
    lines = f"draw: {card}", "Ana: ask Ben", *answer
    return night(*lines, phase="location", players=players, **position)


def killing(victim, limit, *lines, **position):
    players = {"Ana": {"at": "hut"}, victim: {"at": "hut", "damage": limit - 1}}
    for name, entry in position.pop("players", {}).items():
        players[name] = players.get(name, {}) | entry
    lines = f"Ana: attack {victim}", "dice: 6 1", *lines
    return night(*lines, phase="closing", players=players, **position)


# The deal


@pytest.mark.parametrize("players", DEALS)
def test_before_any_clue_the_chances_are_those_of_the_deal(players):
    view = deal(read_setup(NIGHT, players), 1).view()
    shares = {f: count / players for f, count in zip(FACTIONS, DEALS[players], strict=True)}
    assert faction_chances(view)["Ben"] == pytest.approx(shares)


def test_the_base_cast_has_ten_suspects():
    view = deal(read_setup(NIGHT, 5, {"cast": "base"}), 1).view()
    assert chances(view)["Ben"]["bob"] == pytest.approx(1 / 5 / 4)
    assert len(chances(view)["Ben"]) == 10


def test_a_player_counts_their_own_character_out():
    found = chances(night().view("Ana"))
    assert found["Ana"]["emi"] == 1
    assert found["Ben"]["emi"] == 0
    assert faction_chances(night().view("Ana"))["Ben"] == pytest.approx(
        {"hunter": 0.25, "shadow": 0.5, "neutral": 0.25}
    )


def test_a_staged_game_starts_with_what_its_players_know():
    game = night(players={"Ana": {"knows": ["Ben"]}})
    assert possible(game, "Ben", "Ana") == {"vampire"}
    assert len(possible(game, "Ben", "Di")) > 1


# Oracle cards


def test_whoever_obeys_a_card_is_named_by_it_or_is_unknown():
    game = asked("slap", "Ben: obey", cast={**CAST, "Ben": "fuka", "Di": "vampire"})
    hunters = {"franklin", "george", "ellen", "fuka", "gregor"}
    assert possible(game, "Ben", "Ana") == hunters | {"unknown"}


def test_unknown_can_deny_being_a_shadow():
    game = asked("spell", "Ben: nothing", cast={**CAST, "Ben": "unknown"})
    assert possible(game, "Ben", "Ana") & SHADOWS == {"unknown"}


def test_an_answer_to_an_unseen_card_tells_others_less():
    game = asked("exorcism", "Ben: obey")
    assert possible(game, "Ben", "Ana") == SHADOWS
    by_tough_lesson = {"franklin", "george", "fuka", "gregor", "daniel", "david"}
    assert possible(game, "Ben") == SHADOWS | by_tough_lesson


def test_a_character_is_shown_to_the_asker_alone():
    game = asked("prediction", "Ben: obey")
    assert possible(game, "Ben", "Ana") == {"vampire"}
    assert chances(game.view("Cy")) == chances(night().view("Cy"))


# Damage, reveals and wins


def test_damage_survived_rules_out_the_limits_of_the_edition():
    players, edition = {"Ben": {"damage": 12}}, night_edition({"bob": 15, "george": 12})
    sturdy = {"gregor", "vampire", "werewolf", "valkyrie", "wight", "daniel", "david"}
    assert possible(night(players=players), "Ben") == sturdy | {"george"}
    assert possible(night(players=players, edition=edition), "Ben") == sturdy | {"bob"}


def test_the_mirror_clears_its_drawer_of_being_any_shadow_but_unknown():
    game = night("draw: mirror", phase="location", players={"Ana": {"at": "chapel"}})
    assert possible(game, "Ana") & SHADOWS == {"unknown"}


def test_declining_to_heal_is_a_hint_and_no_proof():
    players = {"Ana": {"at": "chapel", "damage": 6}}
    game = night("draw: advent", "Ana: pass", phase="location", players=players)
    assert 0 < faction_chances(game.view())["Ana"]["hunter"] < 0.1


def test_whoever_stays_hidden_at_a_death_is_not_daniel_unless_silenced():
    game = killing("Ed", 14, players={"Cy": {"silenced": True}})
    assert "daniel" not in possible(game, "Ben")
    assert "daniel" in possible(game, "Cy")


def test_a_death_before_a_staged_game_says_nothing_of_daniel():
    game = night(cast={**CAST, "Cy": "daniel"}, players={"Ed": {"alive": False}})
    assert "daniel" in possible(game, "Cy")


@pytest.mark.parametrize(
    ("victim", "limit", "silenced", "may_be_bryan"),
    [
        ("Ed", 14, False, False),
        ("Ed", 14, True, False),
        ("Ben", 11, False, False),
        ("Ben", 11, True, True),
    ],
)
def test_a_killer_would_have_won_or_revealed_as_bryan(victim, limit, silenced, may_be_bryan):
    cast = {**CAST, "Ben": "unknown"}
    game = killing(victim, limit, cast=cast, players={"Ana": {"silenced": silenced}})
    assert ("bryan" in possible(game, "Ana")) == may_be_bryan


@pytest.mark.parametrize(("dead", "may_be_charles"), [(["Flo"], True), (["Flo", "Gus"], False)])
def test_charles_would_have_won_by_the_third_death(dead, may_be_charles):
    game = killing("Ed", 14, cast=EIGHT, players={name: {"alive": False} for name in dead})
    assert ("charles" in possible(game, "Ana")) == may_be_charles


def test_catherine_would_have_won_as_one_of_the_last_two():
    cast = {"Ana": "allie", "Ben": "vampire", "Cy": "emi", "Di": "george", "Ed": "wight"}
    assert "catherine" in possible(night(cast=cast, players={"Ed": {"alive": False}}), "Ana")
    cast = {"Ana": "emi", "Ben": "vampire", "Cy": "allie"}
    found = reasons(deduce(night(cast=cast, players={"Cy": {"alive": False}}).view()), "Ana")
    assert ("catherine",) in [reason.rules_out for reason in found]


def test_bob_and_david_would_have_won_with_their_cards():
    relics, five = ["robe", "spear", "talisman"], ["axe", "knife", "brooch", "compass", "chainsaw"]
    game = night(players={"Ben": {"equipment": relics}, "Di": {"equipment": five}})
    assert possible(game, "Ben") & {"bob", "david"} == {"bob"}
    assert possible(game, "Di") & {"bob", "david"} == {"david"}


def test_bob_has_not_yet_won_between_two_lootings():
    players = {
        "Ana": {"equipment": ["machine-gun", "brooch", "compass", "talisman"], "at": "hut"},
        "Di": {"at": "hut", "damage": 13, "equipment": ["knife"]},
        "Ed": {"at": "hut", "damage": 13, "equipment": ["axe"]},
    }
    lines = "Ana: attack all", "dice: 6 1", "Ana: loot Di knife"
    position = {"phase": "closing", "players": players, "options": {"loot": "one-each"}}
    assert "bob" in possible(
        night(*lines, cast={**CAST, "Ana": "bob", "Cy": "emi"}, **position), "Ana"
    )
    assert "bob" not in possible(night(*lines, "Ana: pass", **position), "Ana")


# Whole games


def varied_game(seed):
    options = {"rules": ("kosmos", "classic")[seed % 2], "cast": "all" if seed % 5 else "base"}
    edition = odd_edition(seed) if seed % 3 == 0 else None
    return deal(read_setup(NIGHT, 3 + seed // 2 % 6, options | {"max_rounds": 25}, edition), seed)


@pytest.mark.parametrize("seed", range(36))
def test_the_truth_never_has_a_chance_of_zero(seed):
    for match in every_step(varied_game(seed), seed):
        for viewer in (None, "Ben"):
            found = chances(match.view(viewer))
            assert all(found[p.name][p.character] > 0 for p in match.state.players)


@pytest.mark.parametrize("seed", range(6))
def test_the_chances_over_time_are_those_that_the_viewer_had_at_each_step(seed):
    then = [faction_chances(match.view("Ana")) for match in every_step(varied_game(seed), seed)]
    *_, match = every_step(varied_game(seed), seed)
    moments = over_time(match.view("Ana"))
    for step, found in enumerate(then):
        assert found == [moment for moment in moments if moment.step <= step][-1].factions


@pytest.mark.parametrize("seed", range(12))
def test_every_exclusion_has_one_reason(seed):
    for match in every_step(varied_game(seed), seed):
        if len(match.lines) % 25 == 0 or match.step is None:
            view = match.view("Ana")
            for player, row in chances(view).items():
                explained = [
                    c for reason in reasons(deduce(view), player) for c in reason.rules_out
                ]
                assert sorted(explained) == sorted(c for c, chance in row.items() if not chance)


def test_going_back_and_playing_otherwise_forgets_the_first_try():
    game = asked("spell", "Ben: obey")
    assert possible(game, "Ben", "Ana") == SHADOWS
    game.rewind(0)
    for line in ("draw: slap", "Ana: ask Ben", "Ben: nothing"):
        game.play(line, roll=False)
    assert chances(game.view("Ana")) == chances(asked("slap", "Ben: nothing").view("Ana"))


def test_the_teacher_knows_everyone():
    assert all(chances(night().view(EVERYTHING))[name][c] == 1 for name, c in CAST.items())


# Brute force: play every deal through the rules, and keep those that look the same to Ana.


def worlds_of(match):
    setup, own = match.setup, match.state.players[0].character
    for others in product(FACTION_OF, repeat=2):
        if {FACTION_OF[character] for character in (own, *others)} == set(FACTIONS):
            entries = {
                n: {"character": c} for n, c in zip(setup.players, (own, *others), strict=True)
            }
            board = [match.state.board[place : place + 2] for place in (0, 2, 4)]
            yield stage(NIGHT, {"players": entries, "board": board}), 1.0


def chance_of_choosing(match: Match, action):
    step = match.step
    if isinstance(step, Chance):
        return step.chances()[action]
    if step.kind == "accept" and len(step.actions) == 2:
        declines = choice_model.declines_healing(match.state.players[step.seat].damage)
        return declines if action == ("pass",) else 1 - declines
    if step.kind != "answer":
        return 1
    either = 0.5 if NOTHING in step.actions and OBEY in step.actions else 1
    gifts = sum(answer[0] == "give" for answer in step.actions)
    if action == NOTHING or not gifts:
        return either
    return either * (1 - choice_model.GIVES if action == OBEY else choice_model.GIVES / gifts)


def going_on(worlds, line, unseen, view):
    for world, weight in worlds:
        for action in set(getattr(world.step, "outcomes", None) or world.step.actions):
            if unseen or action == line[1]:
                chance, after = chance_of_choosing(world, action), world.copy() if unseen else world
                after.apply(line[0], action)
                seen = after.view("Ana")
                if (seen.table, seen.question, seen.log[-9:]) == (
                    view.table,
                    view.question,
                    view.log[-9:],
                ):
                    yield after, weight * chance
                if not unseen:
                    break


@pytest.mark.parametrize("seed", range(8))
def test_deduction_agrees_with_brute_force(seed):
    """Up to the next green card after one that Ana missed, from where the model approximates."""
    truth = deal(read_setup(NIGHT, 3), seed)
    worlds, missed = list(worlds_of(truth)), False
    for match in every_step(truth, seed):
        view = match.view("Ana")
        if match.lines:
            seat, _ = line = match.lines[-1]
            before = match.at(len(match.lines) - 1).step
            secret = before.kind == "answer" or before.kind == "draw-green"
            own = seat == 0 or getattr(before, "seen_by", None) == (0,)
            worlds = list(going_on(worlds, line, secret and not own, view))
            missed |= before.kind == "answer" and any(e.kind == "ask-hidden" for e in view.log)
        turns = Counter(event.facts["who"] for event in view.log if event.kind == "turn")
        weights = Counter()
        for world, weight in worlds:
            for player in world.state.players:
                if view.table.players[player.seat].character is None:
                    weight *= choice_model.stays_hidden(
                        EDITION.characters[player.character], max(0, turns[player.name] - 1)
                    )
            weights[world.state.players[1].character] += weight
        expected = {character: weights[character] / weights.total() for character in FACTION_OF}
        assert chances(view)["Ben"] == pytest.approx(expected), view.step
        if view.step > 60 or (missed and view.question and view.question.kind == "draw-green"):
            break
