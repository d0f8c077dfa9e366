"""A score pad for a real game: tap each park's creatures in, and read what they score."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import NAMES, read_players
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, AREAS, Creature, edition_of
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.scoring import Part, breakdown, score
from huntkit.kernel.i18n import listed, numeral
from huntkit.widgets.toolkit.html import Child, div, grid, icon, span, tag
from huntkit.widgets.toolkit.page import Page, Ui
from huntkit.widgets.toolkit.pieces import note

STYLES = Path(__file__).with_name("score_pad.css")


@dataclass(eq=False)
class Park:
    owner: str
    cards: list[str] = field(default_factory=list)


class ScorePad(Page):
    def __init__(self, setup: Setup | None = None) -> None:
        self._setup = setup or read_setup(CREATURES)
        self._edition = edition_of(self._setup)
        self.parks = [Park(name) for name in self._setup.players]
        self._open = self.parks[0]
        self._cleared: list[list[str]] | None = None
        """The parks as they were before they were emptied, until the next tap."""

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        park = self._open
        ui.announce(f"{park.owner} has {numeral(self._score(park))} points.")
        tapping = div(
            "hk-stack hk-box",
            ui.text("Name", park.owner, self._rename, cls="inline"),
            tag(
                "p",
                "Tap a number for each creature in this park. Tap − to take one out.",
                cls="hk-soft",
            ),
            (self._area(ui, area) for area in AREAS),
        )
        return div(
            "hk-stack hk-pad",
            tag("h2", icon("park"), " Score pad"),
            div(
                "hk-parks",
                map(partial(self._tab, ui), self.parks),
                role="group",
                aria_label="Parks",
            ),
            div("hk-columns", tapping, div("hk-stack hk-box", self._breakdown(), self._standing())),
            self._tools(ui),
        )

    def _score(self, park: Park) -> int:
        return score(park.cards, self._edition)

    def _tools(self, ui: Ui) -> Markup:
        counts = CREATURES.player_counts
        add = self._add_player if len(self.parks) < counts[-1] else None
        remove = (
            self._remove_player if len(self.parks) > counts[0] and not self._open.cards else None
        )
        clear = self._clear if any(park.cards for park in self.parks) else None
        return div(
            "hk-row",
            ui.button("Add a player", add, emblem="plus", cls="quiet"),
            ui.button("Remove this player", remove, cls="quiet", once=True),
            ui.button("Bring the parks back", self._restore, emblem="undo", cls="quiet", once=True)
            if self._cleared
            else ui.button("Empty all parks", clear, cls="quiet", once=True),
        )

    def _tab(self, ui: Ui, park: Park) -> Markup:
        points = numeral(self._score(park))
        return ui.button(
            f"{park.owner}, {points} points",
            partial(setattr, self, "_open", park),
            content=[span("", park.owner), tag("strong", points)],
            id=f"park {self.parks.index(park) + 1}",
            pressed=park is self._open,
        )

    def _area(self, ui: Ui, area: str) -> Markup:
        """Creatures of equal worth share a tile, since they score alike."""
        kinds: dict[tuple[bool, int], Creature] = {}
        for creature in self._edition.creatures:
            if creature.area == area and creature.copies:
                kinds.setdefault((creature.is_troll, creature.value), creature)
        name = self._setup.names[area]
        tiles = (self._tile(ui, kinds[kind]) for kind in sorted(kinds))
        heading = tag("h4", icon(area), " ", name)
        return div(
            AREA_COLOURS[area], heading, div("hk-tiles", tiles), role="group", aria_label=name
        )

    def _tile(self, ui: Ui, creature: Creature) -> Markup:
        names, card, value = self._setup.names, creature.id, numeral(creature.value)
        name = names[card] if creature.is_troll else f"{names[creature.area]} {value}"
        held = self._open.cards.count(card)
        content = [
            icon("troll") if creature.is_troll else value,
            span("hk-metrics", f"×{held}") if held else None,
        ]
        take_out = partial(self._open.cards.remove, card) if held else None
        return div(
            "hk-tile",
            ui.button(
                f"Add {name} ({held} so far)", partial(self._add, card),
                content=content, id=f"add {card}", cls="held" * bool(held),
            ),
            ui.button(f"Take out {name}", take_out, content="−", id=f"take {card}", cls="quiet"),
        )  # fmt: skip

    def _breakdown(self) -> Child:
        park = self._open
        rows: list[list[Child]] = [self._row(part) for part in breakdown(park.cards, self._edition)]
        rows.append(["Total", "", tag("strong", numeral(self._score(park)))])
        return [
            tag("h3", f"{park.owner}'s park"),
            grid("Breakdown", ("What", "Cards", "Points"), rows),
        ]

    def _row(self, part: Part) -> list[Child]:
        title = self._setup.narrator.rules[part.rule].title
        if part.area is None:
            return [title, "", numeral(part.points)]
        area = span(f"hk-tag {AREA_COLOURS[part.area]}", self._setup.names[part.area])
        return [title, [area, " ", ", ".join(map(numeral, part.values))], numeral(part.points)]

    def _standing(self) -> Child:
        """Who leads, and whether more cards are tapped in than the box is taken to hold."""
        if not any(park.cards for park in self.parks):
            return None
        best = max(map(self._score, self.parks))
        leaders = [park.owner for park in self.parks if self._score(park) == best]
        verb = "leads" if len(leaders) == 1 else "share the lead"
        lead = note("good", "crown", f"{listed(leaders)} {verb} with {numeral(best)} points.")
        spare = Counter[tuple[str, int]]()
        for creature in self._edition.creatures:
            spare[creature.area, creature.value] += creature.copies
        tapped = [self._edition.creature[card] for park in self.parks for card in park.cards]
        spare.subtract((creature.area, creature.value) for creature in tapped)
        names = self._setup.names
        over = [f"{names[area]} {numeral(value)}" for (area, value), n in spare.items() if n < 0]
        doubt = f"The parks hold more of {listed(over)} than this edition has. All are counted."
        return [lead, note("yellow", "question", doubt) if over else None]

    def _add(self, card: str) -> None:
        self._open.cards.append(card)
        self._cleared = None

    def _rename(self, name: str) -> None:
        names = [name if park is self._open else park.owner for park in self.parks]
        checked = list(read_players(names, CREATURES.player_counts))
        self._open.owner = checked[self.parks.index(self._open)]

    def _add_player(self) -> None:
        taken = {park.owner.casefold() for park in self.parks}
        self._open = Park(next(name for name in NAMES if name.casefold() not in taken))
        self.parks.append(self._open)
        self._cleared = None

    def _remove_player(self) -> None:
        self.parks.remove(self._open)
        self._open, self._cleared = self.parks[0], None

    def _clear(self) -> None:
        self._cleared = [park.cards for park in self.parks]
        for park in self.parks:
            park.cards = []

    def _restore(self) -> None:
        for park, cards in zip(self.parks, self._cleared or (), strict=False):
            park.cards = cards
        self._cleared = None
