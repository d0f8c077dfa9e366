"""Dare's board: a row for each player, with their figure, score and card."""

from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.html import join
from huntkit.widgets.toolkit.renderer import Renderer
from tests.third_game.kernel.rules.seen import describe, describe_player

ROW = 36


class DareRenderer(Renderer):
    def panels(self, view, lights):
        height = ROW * len(view.players)
        shapes = [svg.box(svg.Area(1, 1, svg.WIDTH - 2, height - 2), "card", "line")]
        for seat, player in enumerate(view.table.players):
            y = ROW * (seat + 0.5)
            shapes.append(svg.token(view.setup, seat, 22, y))
            shapes.append(svg.text(describe_player(view, player), 42, y, room=300))
        return [svg.Panel(". ".join(describe(view)), height, join(shapes))]


RENDERER = DareRenderer()
