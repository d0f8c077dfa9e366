"""A score pad for a real game: tap each park's creatures in, and read what they score."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import read_list, read_number
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import NAMES, read_players
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.edition import changes, read_edition
from huntkit.kernel.games.creatures.rules.box import AREA_COLOURS, AREAS, Creature, edition_of
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.scoring import Part, breakdown, score
from huntkit.kernel.i18n import listed, numeral, tr, tr_plural
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.toolkit.form import cause_of, mend
from huntkit.widgets.toolkit.html import Child, div, grid, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note
from huntkit.widgets.toolkit.storage import Resumable

STYLES = Path(__file__).with_name("score_pad.css")


@dataclass(eq=False)
class Park:
    owner: str
    cards: list[str] = field(default_factory=list)


class ScorePad(Resumable):
    def __init__(self, setup: Setup | None = None) -> None:
        self._use(setup or read_setup(CREATURES))
        self.parks = [Park(name) for name in self._setup.players]
        self._open = self.parks[0]
        self._misnamed: tuple[Park, str] | None = None
        """The park whose new name was refused, and why."""
        self._before: list[Park] = []
        """The parks before they were emptied, removed or replaced, until the next creature."""

    def _use(self, setup: Setup) -> None:
        self._setup, self._edition = setup, edition_of(setup)
        self._own_cards = plain(changes(setup.edition, CREATURES))

    def subject(self) -> Setup:
        return read_setup(CREATURES, len(self.parks), None, self._edition)

    def snapshot(self) -> dict[str, Any] | None:
        owners = tuple(park.owner for park in self.parks)
        if owners == self._setup.players and not self._before and not self._has_cards():
            return None
        return {
            "edition": self._own_cards,
            "parks": [asdict(park) for park in self.parks],
            "open": self.parks.index(self._open),
            "before": [asdict(park) for park in self._before],
        }

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """A pad that was opened with an edition keeps it. Any other takes the snapshot's."""
        edition = self._edition if self._own_cards else read_edition(snapshot["edition"], CREATURES)
        setup = read_setup(CREATURES, self._setup.players, None, edition)
        parks = _read_parks(snapshot["parks"], setup)
        replaced = (
            [asdict(park) for park in self.parks] if self._has_cards() else snapshot["before"]
        )
        before = _read_parks(replaced, setup) if replaced else []
        opened = parks[read_number(snapshot["open"], "open", 0, len(parks) - 1)]
        self._use(setup)
        self.parks, self._open, self._before = parks, opened, before

    def _has_cards(self) -> bool:
        return any(park.cards for park in self.parks)

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        park = self._open
        points = self._score(park)
        ui.announce(
            tr_plural(
                "{player} has {points} point.",
                "{player} has {points} points.",
                abs(points),
                player=park.owner,
                points=numeral(points),
            )
        )
        misnamed, cause = self._misnamed or (None, "")
        tapping = div(
            "hk-stack hk-box",
            ui.text(tr("Name"), park.owner, self._rename, id="name", cls="inline"),
            div("hk-offer", mend(ui, tr("Name"), cause) if misnamed is park else None),
            tag(
                "p",
                tr("Tap a number for each creature in this park. Tap − to take one out."),
                cls="hk-soft",
            ),
            (self._area(ui, area) for area in AREAS),
        )
        return div(
            "hk-stack hk-pad",
            bar(ui, tag("h2", icon("park"), " ", tr("Score pad"))),
            div(
                "hk-parks",
                map(partial(self._tab, ui), self.parks),
                role="group",
                aria_label=tr("Parks"),
            ),
            div(
                "hk-columns",
                div("hk-stack", tapping, self._tools(ui)),
                div("hk-stack hk-box", self._breakdown(), self._standing()),
            ),
        )

    def _score(self, park: Park) -> int:
        return score(park.cards, self._edition)

    def _tools(self, ui: Ui) -> Markup:
        counts = CREATURES.player_counts
        add = self._add_player if len(self.parks) < counts[-1] else None
        remove = (
            self._remove_player if len(self.parks) > counts[0] and not self._open.cards else None
        )
        clear = self._clear if self._has_cards() else None
        return div(
            "hk-row",
            ui.button(tr("Add a player"), add, id="add-player", emblem="plus", cls="quiet"),
            ui.button(tr("Remove this player"), remove, id="remove-player", cls="quiet", once=True),
            ui.button(tr("Empty all parks"), clear, id="empty", cls="quiet", once=True)
            if clear or not self._before
            else None,
            ui.button(
                tr("Bring the parks back"),
                self._undo,
                id="undo",
                emblem="undo",
                cls="quiet",
                once=True,
            )
            if self._before
            else None,
        )

    def _tab(self, ui: Ui, park: Park) -> Markup:
        points = self._score(park)
        return ui.button(
            tr_plural(
                "{player}, {points} point",
                "{player}, {points} points",
                abs(points),
                player=park.owner,
                points=numeral(points),
            ),
            partial(setattr, self, "_open", park),
            content=[span("", park.owner), tag("strong", numeral(points))],
            id=f"park {self.parks.index(park) + 1}",
            pressed=park is self._open,
        )

    def _area(self, ui: Ui, area: str) -> Markup:
        kinds = _tiles(self._setup)
        name = self._setup.names[area]
        tiles = (self._tile(ui, kinds[kind]) for kind in sorted(kinds) if kinds[kind].area == area)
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
            span("hk-tally", f"×{held}") if held else None,
        ]
        take_out = partial(self._take_out, card) if held else None
        return div(
            "hk-tile",
            ui.button(
                tr("Add {creature} ({count} so far)", creature=name, count=held),
                partial(self._add, card),
                content=content,
                id=f"add {card}",
                cls="held" * bool(held),
            ),
            ui.button(
                tr("Take out {creature}", creature=name),
                take_out,
                content="−",
                id=f"take {card}",
                cls="quiet",
            ),
        )

    def _breakdown(self) -> Child:
        park = self._open
        rows: list[list[Child]] = [self._row(part) for part in breakdown(park.cards, self._edition)]
        rows.append([tr("Total"), "", tag("strong", numeral(self._score(park)))])
        return [
            tag("h3", tr("{player}'s park", player=park.owner)),
            grid(tr("Breakdown"), (tr("What"), tr("Cards"), tr("Points")), rows),
        ]

    def _row(self, part: Part) -> list[Child]:
        title = self._setup.narrator.rules[part.rule].title
        if part.area is None:
            return [title, "", numeral(part.points)]
        area = span(f"hk-tag {AREA_COLOURS[part.area]}", self._setup.names[part.area])
        return [title, [area, " ", ", ".join(map(numeral, part.values))], numeral(part.points)]

    def _standing(self) -> Child:
        """Who leads, and whether more cards are tapped in than the box is taken to hold."""
        if not self._has_cards():
            return None
        best = max(map(self._score, self.parks))
        leaders = [park.owner for park in self.parks if self._score(park) == best]
        lead = note("good", "crown", _lead(leaders, best))
        spare = Counter[tuple[str, int]]()
        for creature in self._edition.creatures:
            spare[creature.area, creature.value] += creature.copies
        tapped = [self._edition.creature[card] for park in self.parks for card in park.cards]
        spare.subtract((creature.area, creature.value) for creature in tapped)
        names = self._setup.names
        over = [f"{names[area]} {numeral(value)}" for (area, value), n in spare.items() if n < 0]
        doubt = tr(
            "The parks hold more of {creatures} than this edition has. All are counted.",
            creatures=listed(over),
        )
        return [lead, note("yellow", "question", doubt) if over else None]

    def _add(self, card: str) -> None:
        self._open.cards.append(card)
        self._before = []

    def _take_out(self, card: str) -> None:
        self._open.cards.remove(card)
        self._before = []

    def _rename(self, name: str) -> None:
        names = [name if park is self._open else park.owner for park in self.parks]
        try:
            checked = list(read_players(names, CREATURES.player_counts))
        except SetupError as error:
            self._misnamed = self._open, cause_of(error)
        else:
            self._open.owner, self._misnamed = checked[self.parks.index(self._open)], None

    def _add_player(self) -> None:
        taken = {park.owner.casefold() for park in self.parks}
        self._open = Park(next(name for name in NAMES if name.casefold() not in taken))
        self.parks.append(self._open)

    def _remember(self) -> None:
        """Several removals in a row are undone together."""
        self._before = self._before or [Park(park.owner, [*park.cards]) for park in self.parks]

    def _remove_player(self) -> None:
        self._remember()
        self.parks.remove(self._open)
        self._open = self.parks[0]

    def _clear(self) -> None:
        self._remember()
        for park in self.parks:
            park.cards = []

    def _undo(self) -> None:
        place = min(self.parks.index(self._open), len(self._before) - 1)
        self.parks, self._open, self._before = self._before, self._before[place], []


def _kind(creature: Creature) -> tuple[str, bool, int]:
    return creature.area, creature.is_troll, creature.value


def _tiles(setup: Setup) -> dict[tuple[str, bool, int], Creature]:
    """Creatures of one area and worth share a tile, since they score alike."""
    return {_kind(c): c for c in reversed(edition_of(setup).creatures) if c.copies}


def _read_parks(entries: Any, setup: Setup) -> list[Park]:
    """Raises `KeyError` for a creature that has no tile in this edition."""
    owners = read_players([entry["owner"] for entry in entries], CREATURES.player_counts)
    creatures, tiles = edition_of(setup).creature, _tiles(setup)
    return [
        Park(
            owner, [tiles[_kind(creatures[card])].id for card in read_list(entry["cards"], "cards")]
        )
        for owner, entry in zip(owners, entries, strict=True)
    ]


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
