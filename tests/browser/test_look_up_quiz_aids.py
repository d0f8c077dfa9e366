from io import BytesIO
from itertools import product

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import huntkit as hk
from huntkit.kernel.core import limits
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import languages, speaking
from huntkit.widgets.exports.aid import printable


def test_a_quiz_is_answered_by_keyboard(lab, axe):
    page = lab("import huntkit as hk\nhk.quiz('night', seed=3)", dark=True)
    page.locator("button.hk-answer").last.focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    expect(page.locator(".hk-posed .hk-note")).to_contain_text("Not quite")
    assert axe(page, ".hk") == []
    page.keyboard.press("Enter")
    expect(page.locator(".hk-posed")).to_contain_text("Question 2")
    expect(page.locator("button.hk-answer").first).to_be_focused()
    page.get_by_role("button", name="See my result").click()
    expect(page.locator(".hk-result")).to_contain_text("Rules to revisit")


def test_a_rule_is_searched_for_and_stepped_through(lab, axe):
    page = lab("import huntkit as hk\nhk.table(hk.new_game('creatures', seed=1))", height=2000)
    page.get_by_role("button", name="Ask about a rule").click()
    page.get_by_label("Your question").press_sequentially("put it in someone elses zoo", delay=10)
    expect(page.locator(".hk-lookup .hk-face")).to_contain_text("Placing a creature")
    page.get_by_role("button", name="Show an example").click()
    page.locator(".hk-example").get_by_role("button", name="Next").click()
    expect(page.locator(".hk-example")).to_contain_text("2 of")
    assert axe(page, ".hk-lookup") == []


def test_a_park_is_tapped_in_on_a_phone(lab, axe):
    page = lab("import huntkit as hk\nhk.score_pad()", width=380, height=1600)
    for card in ("Sea 1", "Sea 2", "Sea 3", "Sea 3"):
        page.get_by_role("button", name=f"Add {card} (").click()
    expect(page.get_by_role("button", name="Ana, 13 points")).to_be_visible()
    assert page.locator(".hk-pad").evaluate("pad => pad.scrollWidth <= pad.clientWidth + 4")
    assert axe(page, ".hk") == []


def fullest_setups(game):
    """For each number of players: the usual options, each other choice alone, and all of them."""
    rulebook = GAMES[game].rulebook
    flags = [{o.id: not o.default} for o in rulebook.options if isinstance(o.default, bool)]
    others = flags + [{o.id: c} for o in rulebook.options for c in o.choices if c != o.default]
    together = {key: value for other in others for key, value in other.items()}
    for players, options in product(rulebook.player_counts, [{}, *others, together]):
        yield read_setup(rulebook, players, options)


def with_the_longest_names(game, letter):
    rulebook = GAMES[game].rulebook
    arithmetic = ("difference", "sum", "higher", "die")
    ids = [id_ for id_ in rulebook.catalogue["names"] if id_ not in arithmetic]
    names = {id_: f"{n} ".ljust(limits.NAME_LENGTH, letter) for n, id_ in enumerate(ids)}
    edition = hk.load_edition({"game": game, "names": names})
    return read_setup(rulebook, rulebook.player_counts[-2], None, edition)


@pytest.mark.parametrize("game", ["night", "creatures"])
@pytest.mark.parametrize("language", languages())
def test_every_sheet_prints_on_one_page_of_either_paper(browser, game, language):
    reference = GAMES[game].reference
    setups = [*fullest_setups(game), *(with_the_longest_names(game, letter) for letter in "Wn")]
    makers = (reference.player_aid, reference.teachers_sheet)
    with speaking(languages()[language]), browser.new_page() as page:
        sheets = [make(setup) for setup in setups for make in makers]
        page.set_content(printable(sheets, "book"))
        for paper in ("A4", "Letter"):
            assert len(PdfReader(BytesIO(page.pdf(format=paper))).pages) == len(sheets)
