"""The teacher's tab for choosing which card each area turns up next."""

from functools import partial

from markupsafe import Markup

from huntkit.kernel.games.creatures.restack import put_on_top
from huntkit.kernel.games.creatures.rules.seen import SeenArea
from huntkit.kernel.i18n import tr, tr_noop
from huntkit.widgets.toolkit.html import div, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.panel import Panel, Scene


class PilesTab(Panel):
    id = "piles"
    title = tr_noop("Piles")
    teaching_only = True

    def render(self, ui: Ui, scene: Scene) -> Markup:
        if scene.rig is None:
            return tag(
                "p", tr("The order of the piles is secret. To choose it, see as “Everything”.")
            )
        piles = (self._pile(ui, scene, area) for area in scene.view.table.areas if area.pile)
        intro = tag("p", tr("The face-down cards, next one first. Click a card to put it on top."))
        return div("hk-stack", intro, div("hk-columns", piles))

    def _pile(self, ui: Ui, scene: Scene, area: SeenArea) -> Markup:
        assert scene.rig is not None
        names = scene.view.setup.names
        cards = (
            ui.button(
                tr("Put {card} on top of the {area} pile", card=names[card], area=names[area.id]),
                partial(scene.rig, partial(put_on_top, area=area.id, place=place)),
                id=f"pile:{area.id}:{place}",
                content=names[card],
                cls="outcome",
                once=True,
            )
            if place
            else tag("b", tr("Next: {card}", card=names[card]))
            for place, card in enumerate(area.pile or ())
        )
        return div("hk-box hk-stack", tag("h4", names[area.id]), div("hk-row", cards))
