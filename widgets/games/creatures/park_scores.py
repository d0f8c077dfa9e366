"""The face of the score pad, which stands both on a page of its own and in the companion."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.creatures.companion.any_value import knowing, worth
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, AREAS, Creature, edition_of
from huntkit.kernel.games.creatures.rules.scoring import Part, breakdown, score
from huntkit.kernel.i18n import listed, numeral, tr, tr_plural
from huntkit.widgets.toolkit.form import cause_of, mend
from huntkit.widgets.toolkit.html import Child, div, grid, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note

STYLES = Path(__file__).with_name("score_pad.css")


class OtherValue:
    """A field for a creature's number that has no key, and a button for each area to add it to."""

    def __init__(self) -> None:
        self._typed = self._refusal = ""

    def render(
        self, ui: Ui, setup: Setup, areas: Sequence[str], add: Callable[[str], object]
    ) -> Markup:
        label = tr("Another value")
        keys = (
            ui.button(
                tr("Add it to {area}", area=setup.names[area]),
                partial(self._add, setup, area, add), id=f"other {area}",
                content=["+", icon(area)], cls=f"hk-hued {AREA_COLOURS[area]}",
            )
            for area in areas
        )  # fmt: skip
        field = ui.text(
            label, self._typed, partial(setattr, self, "_typed"), id="other", placeholder=label,
            cls="unlabelled",
        )  # fmt: skip
        refusal = div("hk-offer", mend(ui, label, self._refusal) if self._refusal else None)
        return div("", div("hk-other-value", field, keys), refusal)

    def _add(self, setup: Setup, area: str, add: Callable[[str], object]) -> None:
        try:
            card = worth(setup, area, self._typed, "value")
        except SetupError as error:
            self._refusal = cause_of(error)
        else:
            self._typed = self._refusal = ""
            add(card)


class ParkScores:
    """One rendering of the parks, by their owners, with one of them open."""

    def __init__(
        self, ui: Ui, setup: Setup, parks: Sequence[tuple[str, Sequence[str]]], open_: int
    ) -> None:
        ui.style(STYLES)
        self._ui, self._parks, self._open = ui, parks, open_
        self._owner, self._cards = parks[open_]
        self._setup = knowing(setup, (card for _, cards in parks for card in cards))
        self._edition = edition_of(self._setup)
        self._held = [self._edition.creature[card] for _, cards in parks for card in cards]
        self._scores = [score(cards, self._edition) for _, cards in parks]

    def tabs(self, choose: Callable[[int], object]) -> Markup:
        points = self._scores[self._open]
        self._ui.announce(
            tr_plural(
                "{player} has {points} point.", "{player} has {points} points.", abs(points),
                player=self._owner, points=numeral(points),
            )
        )  # fmt: skip
        tabs = (self._tab(seat, choose) for seat in range(len(self._parks)))
        return div("hk-parks", tabs, role="group", aria_label=tr("Parks"))

    def _tab(self, seat: int, choose: Callable[[int], object]) -> Markup:
        owner, points = self._parks[seat][0], self._scores[seat]
        label = tr_plural(
            "{player}, {points} point", "{player}, {points} points", abs(points),
            player=owner, points=numeral(points),
        )  # fmt: skip
        return self._ui.button(
            label, partial(choose, seat), id=f"park {seat + 1}", pressed=seat == self._open,
            content=[span("", owner), tag("strong", numeral(points))],
        )  # fmt: skip

    def tiles(self, change: Callable[[str, int], object], other: OtherValue) -> Child:
        """`change` is given a card, and 1 to put it into the open park or -1 to take it out."""
        in_box = [creature for creature in self._edition.creatures if creature.copies]
        tiles = {_kind(creature): creature for creature in reversed([*in_box, *self._held])}
        ordered = [tiles[kind] for kind in sorted(tiles)]
        return [
            (self._area(area, ordered, change) for area in AREAS),
            other.render(self._ui, self._setup, AREAS, lambda card: change(card, 1)),
        ]

    def _area(
        self, area: str, creatures: list[Creature], change: Callable[[str, int], object]
    ) -> Markup:
        name = self._setup.names[area]
        tiles = (self._tile(creature, change) for creature in creatures if creature.area == area)
        heading = tag("h4", icon(area), " ", name)
        return div(
            AREA_COLOURS[area], heading, div("hk-tiles", tiles), role="group", aria_label=name
        )

    def _tile(self, creature: Creature, change: Callable[[str, int], object]) -> Markup:
        names, card, value = self._setup.names, creature.id, numeral(creature.value)
        name = names[card] if creature.is_troll else f"{names[creature.area]} {value}"
        held = [c for c in self._cards if _kind(self._edition.creature[c]) == _kind(creature)]
        content = [
            icon("troll") if creature.is_troll else value,
            span("hk-tally", f"×{len(held)}") if held else None,
        ]
        add = self._ui.button(
            tr("Add {creature} ({count} so far)", creature=name, count=len(held)),
            partial(change, card, 1), content=content, id=f"add {card}", cls="held" * bool(held),
        )  # fmt: skip
        take_out = self._ui.button(
            tr("Take out {creature}", creature=name),
            partial(change, held[-1], -1) if held else None,
            content="−", id=f"take {card}", cls="quiet",
        )  # fmt: skip
        return div("hk-tile", add, take_out)

    def breakdown(self) -> Child:
        rows: list[list[Child]] = [*map(self._row, breakdown(self._cards, self._edition))]
        rows.append([tr("Total"), "", tag("strong", numeral(self._scores[self._open]))])
        return [
            tag("h3", tr("{player}'s park", player=self._owner)),
            grid(tr("Breakdown"), (tr("What"), tr("Cards"), tr("Points")), rows),
        ]

    def _row(self, part: Part) -> list[Child]:
        title = self._setup.narrator.rules[part.rule].title
        if part.area is None:
            return [title, "", numeral(part.points)]
        area = span(f"hk-tag {AREA_COLOURS[part.area]}", self._setup.names[part.area])
        return [title, [area, " ", ", ".join(map(numeral, part.values))], numeral(part.points)]

    def standing(self) -> Child:
        """Who leads, and whether more cards are tapped in than the box is taken to hold."""
        if not self._held:
            return None
        best = max(self._scores)
        leaders = [
            owner for seat, (owner, _) in enumerate(self._parks) if self._scores[seat] == best
        ]
        spare = Counter[tuple[str, int]]()
        for creature in self._edition.creatures:
            spare[creature.area, creature.value] += creature.copies
        spare.subtract((creature.area, creature.value) for creature in self._held)
        names = self._setup.names
        over = [f"{names[area]} {numeral(value)}" for (area, value), n in spare.items() if n < 0]
        doubt = tr(
            "The parks hold more of {creatures} than this edition has. All are counted.",
            creatures=listed(over),
        )
        lead = note("good", "crown", _lead(leaders, best))
        return [lead, note("yellow", "question", doubt) if over else None]


def _kind(creature: Creature) -> tuple[str, bool, int]:
    """Creatures of one area and worth share a tile, since they score alike."""
    return creature.area, creature.is_troll, creature.value


def _lead(leaders: list[str], best: int) -> str:
    facts = {"players": listed(leaders), "points": numeral(best)}
    if len(leaders) == 1:
        return tr_plural(
            "{players} leads with {points} point.",
            "{players} leads with {points} points.",
            abs(best),
            **facts,
        )
    return tr_plural(
        "{players} share the lead with {points} point.",
        "{players} share the lead with {points} points.",
        abs(best),
        **facts,
    )
