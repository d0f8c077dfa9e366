"""A score pad for a real game: tap each park's creatures in, and read what they score."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import read_list, read_number
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import NAMES, read_players
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.edition import changes, read_edition
from huntkit.kernel.games.creatures.companion.any_value import knowing
from huntkit.kernel.games.creatures.rules.box import edition_of
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.creatures.park_scores import OtherValue, ParkScores
from huntkit.widgets.pages.shell import bar
from huntkit.widgets.toolkit.form import cause_of, mend
from huntkit.widgets.toolkit.html import div, icon, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.storage import Resumable


@dataclass(eq=False)
class Park:
    owner: str
    cards: list[str] = field(default_factory=list)


class ScorePad(Resumable):
    def __init__(self, setup: Setup | None = None) -> None:
        self._use(setup or read_setup(CREATURES))
        self.parks = [Park(name) for name in self._setup.players]
        self._open = self.parks[0]
        self._other = OtherValue()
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
        park, parks = self._open, [(park.owner, park.cards) for park in self.parks]
        scores = ParkScores(ui, self._setup, parks, self.parks.index(park))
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
            scores.tiles(self._change, self._other),
        )
        return div(
            "hk-stack hk-pad",
            bar(ui, tag("h2", icon("park"), " ", tr("Score pad"))),
            scores.tabs(self._choose),
            div(
                "hk-columns",
                div("hk-stack", tapping, self._tools(ui)),
                div("hk-stack hk-box", scores.breakdown(), scores.standing()),
            ),
        )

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

    def _choose(self, place: int) -> None:
        self._open = self.parks[place]

    def _change(self, card: str, copies: int) -> None:
        if copies > 0:
            self._open.cards.append(card)
        else:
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


def _read_parks(entries: Any, setup: Setup) -> list[Park]:
    """Raises `KeyError` for a creature that this edition lacks, unless it goes by its number."""
    owners = read_players([entry["owner"] for entry in entries], CREATURES.player_counts)
    parks = []
    for owner, entry in zip(owners, entries, strict=True):
        cards = read_list(entry["cards"], "cards")
        creatures = edition_of(knowing(setup, cards)).creature
        parks.append(Park(owner, [creatures[card].id for card in cards]))
    return parks
