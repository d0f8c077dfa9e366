import pytest
from playwright.sync_api import expect

GAME = """\
import huntkit as hk
game = hk.new_game("night", players=5, seed=51).autoplay("casual")
hk.table(game, viewer="Ana", step=120)"""


@pytest.mark.parametrize(("width", "dark"), [(1280, False), (380, True)])
def test_the_keyboard_leads_from_a_cross_to_its_evidence(lab, axe, width, dark):
    page = lab(GAME, width=width, height=4000, dark=dark)
    page.get_by_role("button", name="Who is who?").click()
    page.locator('.hk-cell[data-spot="0:daniel"]').focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".hk-evidence .pointed")).to_contain_text("had to reveal. Ben did not.")
    expect(page.locator(".hk-chart")).to_contain_text("Factions, as Ana could tell")
    assert axe(page, ".hk-deduction") == []
