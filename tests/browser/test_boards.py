"""Where a tap on a board lands."""

import pytest

import huntkit as hk
from huntkit.kernel.core.start import stage
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.widgets.games.night.renderer import RENDERER
from huntkit.widgets.toolkit import picture, theme

SPOT_AT_THE_CENTRE = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return hit.closest("[data-spot]").dataset.spot;
}"""


@pytest.mark.parametrize(
    ("upper", "lower"), [("equipment:1:axe", "player:1"), ("player:1", "location:hut")]
)
def test_a_tap_goes_through_to_a_lit_spot_unless_the_upper_one_is_lit_too(browser, upper, lower):
    players = {"Ana": {}, "Ben": {"at": "hut", "equipment": ["axe"]}, "Cy": {}}
    view = hk.Game(stage(NIGHT, {"players": players})).view()
    with browser.new_page(viewport={"width": 390, "height": 720}) as page:
        for lit, expected in (((), upper), ((lower,), lower), ((lower, upper), upper)):
            board = picture.board(RENDERER, view, dict.fromkeys(lit, "lit"), compact=True)
            page.set_content(f'<style>{theme.base_styles()}</style><div class="hk">{board}</div>')
            spot = page.locator(f"[data-spot='{upper}']").first
            assert spot.evaluate(SPOT_AT_THE_CENTRE) == expected
