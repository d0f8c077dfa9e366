"""What a study notes for a reviewer, its findings, and its report."""

import re
from html import unescape
from statistics import fmean

import pandas as pd
import pytest

import huntkit as hk
from huntkit._commands import main
from huntkit.kernel.analysis.metrics import came_back
from tests.contract import random_creatures, random_night
from tests.kernel.games.night.rules.positions import DEAD, after

OWN = {
    "game": "night",
    "characters": {"giant": {"like": "allie", "limit": 30}},
    "cards": {"club": {"like": "axe", "copies": 8}},
}


def first_move(view, moves, rng):
    return moves[0]


def quick(game, games=12, **settings):
    return hk.simulate(game, games, **{"bots": "random", "seed": 1, **settings})


def report_of(study, folder):
    hk.export(study, folder / "report.html")
    return (folder / "report.html").read_text(encoding="utf-8")


def repeated(report, **names):
    code = unescape(re.search(r"<code>(.*)</code>", report, re.DOTALL)[1])
    return eval(code.splitlines()[-1], {"hk": hk, **names})


def test_nights_figures_are_those_of_its_logs():
    study = quick("night", 15, players=7, pace=45)
    for number, row in study.games.iterrows():
        game = study.game(number)
        log, players = game.log(hk.EVERYTHING), game.view(hk.EVERYTHING).table.players
        turns = [event for event in log if event.kind == "turn"]
        deaths = [event for event in log if event.kind == "death"]
        missed = [sum(turn.step >= death.step for turn in turns) for death in deaths]
        assert (row.turns, row.minutes) == (len(turns), len(turns) * 0.75)
        if deaths:
            assert row.first_death == deaths[0].round
            assert row.sat_out == pytest.approx(fmean(missed) / len(turns))
        sides = {p.faction for p in players if p.name in game.winners} - {"neutral"}
        assert (row.ending == "own_goal") == (not sides)
        assert (row.ending == "both_sides") == (len(sides) == 2)
        assert pd.isna(row.comeback) == (len(sides) != 1)
        assert (row.ending == "shadows_dead") == (sides == {"hunter"})
        if len(sides) == 1:
            damage = game.history().pivot(index="step", columns="player", values="damage")
            halfway = damage.loc[turns[len(turns) // 2].step]
            life = dict.fromkeys(["hunter", "shadow", "neutral"], 0)
            for player in players:
                life[player.faction] += player.limit - halfway[player.name]
            assert row.comeback == (life[sides.pop()] < max(life["hunter"], life["shadow"]))
    assert set(study.games["comeback"].dropna()) == {0, 1}
    line = study.summary("game").loc["comeback"]
    assert (line.value, line.games) == (study.games.comeback.mean(), study.games.comeback.count())


def test_lost_creatures_figures_are_those_of_its_logs():
    study = quick("creatures", 8, players=3)
    for number, row in study.games.iterrows():
        game = study.game(number)
        kinds = [event.kind for event in game.log()]
        assert row.scared_away == kinds.count("scared-away")
        assert row.turns == kinds.count("pick") / 3 + kinds.count("vote-called")
        assert row.shared_win == ("tie" in kinds)
        last = next(kind for kind in reversed(kinds) if kind in ("pick", "vote-passed"))
        assert row.ending == {"pick": "hunt", "vote-passed": "vote"}[last]
    assert study.games["scared_away"].any()


def test_a_comeback_is_a_win_from_last_place():
    assert came_back([1, 5, 3], [True, False, False])
    assert not came_back([1, 5, 3], [False, False, True])
    assert not came_back([2, 2], [True, False])


def test_every_game_has_one_ending_and_what_no_game_had_is_left_out():
    study = quick("night", 3, max_rounds=1)
    assert set(study.games["ending"]) == {"stalled"}
    assert list(study.plot("ending").data[0].x) == [0, 0, 0, 0, 0, 1]
    assert study.games.dtypes.equals(quick("night", 1).games.dtypes)
    assert "first_death" not in study.summary("game").index
    with pytest.raises(hk.HuntkitError, match="none of these games has"):
        study.plot("first_death")
    for column in "minutes", "sat_out", "first_death":
        assert sum(quick("night", 4).plot(column).data[0].y) == pytest.approx(1)


def test_a_death_before_the_position_leaves_no_first_death():
    assert quick(after(Cy=DEAD), 2).games["first_death"].isna().all()


def test_a_finding_of_casual_bots_is_checked_with_experts():
    short = hk.compare("creatures", {"max_rounds": 2}, {"max_rounds": 4}, 10, seed=1)
    assert set(short.findings(check=False).summary()["check"]) == {"unchecked"}
    findings = short.findings()
    assert findings.summary().loc[("game", "rounds"), "check"] == "holds"
    assert "Rounds: up from 2.0 to 4.0." in repr(findings)
    assert "It also holds with expert bots: from 2.0 to 4.0." in findings._repr_html_()
    assert "with casual" not in repr(findings)
    assert short.summary("game").loc["rounds", "clear"]
    assert len(findings) == len(list(findings))


def test_findings_begin_with_the_win_rates_and_tell_the_length_once(tmp_path):
    lengths = ["rounds", "minutes", "turns", "steps"]
    longer = hk.compare("creatures", {"max_rounds": 2}, {"max_rounds": 4}, 10, seed=1)
    assert longer.summary("game").loc[lengths, "clear"].all()
    findings = longer.findings(check=False)
    assert [id_ for _, id_ in findings.summary().index if id_ in lengths] == ["rounds"]
    assert repr(findings).startswith("Bots: casual. No seat's win rate has clearly changed.")
    assert "3 of those only repeat" in repr(findings)
    report = report_of(longer, tmp_path)
    assert "wider than those in the tables" in report.partition("</section>")[0]
    assert "narrower than" in report.partition("Rounds *")[2].partition("</section>")[0]


def test_other_bots_are_checked_with_both_unless_the_bots_are_what_is_compared():
    def findings(a, b):
        a, b = {"max_rounds": 1, "bots": a}, {"max_rounds": 2, "bots": b}
        return repr(hk.compare("creatures", a, b, 10, seed=1).findings())

    assert re.search("holds with casual.*holds with expert", findings(first_move, first_move))
    assert "holds" not in findings("random", "casual")


def test_a_game_can_be_compared_with_itself_on_other_seeds():
    comparison = hk.compare("night", {}, {"seed": 2}, 20, bots="random", seed=1)
    assert comparison.b.games.equals(quick("night", 20, seed=2).games)
    assert "on other deals" in repr(comparison)
    assert not comparison.summary()["clear"].any()
    assert comparison.findings().summary().empty
    assert "none differs by more than luck" in repr(comparison.findings())
    assert "fewer than 10 games" in repr(quick("night", 3).findings())


def test_cards_do_not_repeat_that_fewer_players_win_more_often():
    sizes = hk.compare("creatures", {"players": 2}, {"players": 5}, 40, bots="random", seed=1)
    topics = sizes.findings(check=False).summary().index.get_level_values("topic")
    assert "game" in topics
    assert "card" not in topics


def test_what_only_one_variant_has_is_measured_within_it():
    cast = ["george", "fuka", "vlad", "wight", "bob", "charles", "david"]
    own = {"edition": OWN, "cast": [*cast, "giant"]}
    comparison = hk.compare("night", {"cast": cast}, own, 80, players=6, bots="random", seed=1)
    giant = comparison.summary("character").loc["giant"]
    assert pd.isna(giant.a)
    assert giant.b == comparison.b.summary("character").loc["giant", "value"]
    assert "club" in comparison.b.cards().index
    assert "Only b has Giant. Giant wins more often" in repr(comparison.findings(check=False))
    note = comparison.plot("character").layout.title.subtitle.text
    assert "Only one variant has Giant" in note.replace("<br>", " ")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", ["night", "creatures"])
def test_a_reports_line_repeats_it_whatever_the_edition(game, seed, tmp_path):
    if game == "night":
        variant = random_night.random_variant(seed, 5) | {"players": 5}
    else:
        variant = {"edition": hk.load_edition(random_creatures.random_edition(seed))}
    variant |= {"max_rounds": 12}
    comparison = hk.compare(game, {}, variant, 2, bots="random", seed=seed)
    again = repeated(report_of(comparison, tmp_path))
    assert again.summary().equals(comparison.summary())
    study = repeated(report_of(comparison.b, tmp_path))
    assert study._plan.setup == comparison.b._plan.setup
    assert study.cards().equals(comparison.b.cards())


def test_a_reports_line_names_what_it_needs(tmp_path):
    game, bots = after(), {"Ben": first_move}
    study = quick(game, 2, viewer="Ana", bots=bots, pace=20)
    report = report_of(study, tmp_path)
    assert repeated(report, game=game, first_move=first_move).games.equals(study.games)
    assert "needs the position" in report
    assert "own bot" in report
    classic = quick("night", 2, rules="classic", loot="one", bots={"hunter": "random"})
    assert repeated(report_of(classic, tmp_path)).games.equals(classic.games)


def test_a_report_needs_nothing_else_and_keeps_names_as_text(tmp_path):
    players = ["<script>A", "B'\""]
    variants = {"max_rounds": 2}, {"max_rounds": 3}
    comparison = hk.compare("creatures", *variants, 10, players=players, seed=1)
    report = report_of(comparison, tmp_path)
    assert not re.search(r"<script|<link|src=|href=|url\(|\bnan\b|[-−]0(\.0+)?(?![.\d])", report)
    assert all(unescape(report).count(text) == 1 for text in comparison.findings())
    assert "Bonferroni" in report
    assert repeated(report).a.game(0).players == comparison.a.game(0).players


def test_findings_and_reports_are_in_the_readers_language(tmp_path):
    comparison = hk.compare("creatures", {"max_rounds": 1}, {"max_rounds": 2}, 10, seed=1)
    hk.export(comparison, tmp_path / "de.html", language="de")
    assert '<html lang="de">' in (tmp_path / "de.html").read_text(encoding="utf-8")
    assert "+1,0" in repr(comparison.findings(language="de"))
    assert "+1.0" in repr(comparison.findings())


def test_the_command_writes_a_report(tmp_path):
    path = tmp_path / "r.html"
    flags = ["--games", "2", "--seed", "1", "--pace", "20", "--report", str(path)]
    assert main(["simulate", "night", *flags]) == 0
    assert "20 seconds for each turn" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda path: hk.export(quick("night", 1), path / "r.csv"), "End the name in .html"),
        (lambda path: hk.export(quick("night", 1), path / "r.html", viewer="Ana"), "every reader"),
        (lambda path: quick("night", pace=0), "pace: 0 is not"),
        (lambda path: hk.compare("night", {}, {"seed": "x"}), "seed: 'x' is not"),
    ],
)
def test_bad_input_is_explained(call, message, tmp_path):
    with pytest.raises(hk.HuntkitError, match=message):
        call(tmp_path)
    assert not list(tmp_path.iterdir())
