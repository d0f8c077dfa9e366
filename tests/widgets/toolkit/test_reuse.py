"""A part that is used again is the one that would have been drawn."""

from dataclasses import replace

import pytest

import huntkit as hk
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import languages, speaking
from huntkit.widgets.toolkit import picture
from huntkit.widgets.toolkit.renderer import renderer_of

LIGHTS = (None, {}, {"player:1": "lit", "park:1": "lit", "area:sea": "chosen", "deck:red": "lit"})


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("id_", ["night", "creatures"])
def test_a_board_does_not_depend_on_what_was_drawn_for_others(id_, compact):
    game, renderer = hk.new_game(id_, 4, seed=2).autoplay("random"), renderer_of(GAMES[id_])
    for step in (0, 30, 31, len(game.moves) - 1, len(game.moves)):
        for viewer in (hk.EVERYTHING, "Ana", "Ben", None):
            view = game.at(step).view(viewer)
            for lights, language in zip(LIGHTS * 2, [*languages().values()] * 3, strict=True):
                never_drawn = replace(view, setup=replace(view.setup))
                with speaking(language):
                    boards = [
                        picture.board(renderer, each, lights, compact=compact)
                        for each in (view, never_drawn)
                    ]
                assert boards[0] == boards[1]
