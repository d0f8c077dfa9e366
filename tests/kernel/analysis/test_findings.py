"""Findings are seldom luck, and say what other bots made of them."""

import re
import sys
from dataclasses import replace
from random import Random

import pytest

import huntkit as hk
from benchmarks.findings import against_itself, shuffled, uncorrected
from huntkit.kernel.analysis.findings import Contrast, checked, worth_telling
from huntkit.kernel.analysis.intervals import Estimate
from huntkit.kernel.analysis.ratio import Ratio
from huntkit.kernel.analysis.wording import figure, finding_text, sentence, signed_figures, verdict
from tests.programs import output_of


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_luck_alone_gives_a_finding_at_most_once_in_twenty(game):
    study, rng = hk.simulate(game, 200, bots="random", seed=1), Random(1)
    for trial in against_itself, shuffled:
        trials = [trial(study._plan, study._rows, 60, rng) for _ in range(60)]
        assert sum(any(one.clear for one in contrasts) for contrasts in trials) <= 3
        assert sum(any(map(uncorrected, contrasts)) for contrasts in trials) > 20


def lead(wins, other_wins, games=1000):
    """The Wolves win the first games, and the Bats the last."""
    first = Ratio([game < wins for game in range(games)])
    second = Ratio([game >= games - other_wins for game in range(games)])
    return Contrast("faction", "wolf", "Wolves", first, True, second, "rival", "bat", "Bats")


@pytest.mark.parametrize(
    ("again", "outcome", "words"),
    [
        ([lead(390, 490)], "holds", "It also holds with expert bots: 49% against 39%."),
        ([lead(440, 440)], "fails", "It does not hold with expert bots: 44% against 44%."),
        ([lead(500, 380)], "fails", "It does not hold with expert bots: 38% against 50%."),
        ([lead(20, 24, 50)], "open", "It is not confirmed with expert bots"),
        ([], "open", "Too few games with expert bots"),
    ],
)
def test_a_finding_says_whether_it_holds_with_other_bots(again, outcome, words):
    (finding,) = checked([lead(380, 500), lead(440, 441)], {"expert": again})
    assert finding.outcome == outcome
    text = finding_text(finding)
    assert text.startswith("The win rate is higher for Bats than for Wolves: 50% against 38%.")
    assert "+12 points (+6 to +18)" in text
    assert words in text


def test_a_finding_that_fails_with_one_bot_does_not_hold():
    (finding,) = checked([lead(380, 500)], {"casual": [lead(380, 500)], "expert": [lead(440, 440)]})
    assert finding.outcome == "fails"


def test_a_comparison_says_first_whose_win_rate_changed():
    moved, level = (replace(lead(wins, 500), against="variant") for wins in (380, 499))
    assert verdict([moved]).startswith("The win rate has clearly changed for Wolves. Of 1")
    assert verdict([level]).startswith("No side's win rate has clearly changed. Of 1")
    assert verdict([lead(380, 500)]).startswith("Of 1")


def test_fewer_rounds_do_not_speak_for_more_minutes():
    wins = {"rounds": 380, "steps": 620, "turns": 620, "minutes": 620}
    lengths = [replace(lead(n, 500), topic="game", id=id_) for id_, n in wins.items()]
    assert [one.id for one in worth_telling(lengths)] == ["rounds", "minutes"]


def test_what_is_not_clear_is_said_to_be_chance():
    assert sentence(lead(440, 450)) == "Wolves: 44% against 45%, which could be chance."


@pytest.mark.parametrize(
    ("estimate", "percent", "shown"),
    [
        ((-3.667, -7.293, -0.04), False, ["−3.7", "−7.3", "−0.04"]),
        ((-0.06, -0.119, -0.00002), True, ["−6", "−12", "−0.002"]),
        ((-0.01, -3, 0.04), False, ["0", "−3.0", "0"]),
    ],
)
def test_a_clear_difference_never_looks_like_zero(estimate, percent, shown):
    assert signed_figures(Estimate(*estimate), percent=percent) == shown
    assert figure(-0.001, percent=percent) in ("0%", "0.0")


def test_figures_that_clearly_differ_look_different():
    before = [5 + game % 2 for game in range(100)]
    after = Ratio([rounds + 0.01 for rounds in before], share=False)
    change = Contrast("game", "x", "Rounds", after, False, Ratio(before, share=False), "variant")
    low, high = re.match(r"Rounds: up from (\S+) to (\S+)\. ", sentence(change)).groups()
    assert float(low) < float(high)


def test_findings_need_no_numpy():
    code = (
        "import sys, huntkit.kernel.analysis.wording; print({'numpy', 'pandas'} & {*sys.modules})"
    )
    assert output_of(sys.executable, "-c", code).strip() == "set()"
