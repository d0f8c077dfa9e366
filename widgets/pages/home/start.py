"""The start panel: which game, who plays it, and by which rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.luck import fresh_seed
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import COLOURS, NAMES, read_players
from huntkit.kernel.core.start import deal, read_seed, read_setup
from huntkit.kernel.files.design import house_rules
from huntkit.kernel.i18n import tr
from huntkit.kernel.session.seating import PERSON, Seating
from huntkit.kernel.session.session import Session
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.toolkit.form import cause_of, folded, mend
from huntkit.widgets.toolkit.html import Child, div, span, tag
from huntkit.widgets.toolkit.options import ChosenOptions
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import bot_name, colour_name, disc

STYLES = Path(__file__).with_name("start.css")


@dataclass
class Seat:
    name: str
    colour: str
    played_by: str
    """`PERSON`, or a bot's name."""


class StartPanel:
    """With `opened`, the game is there already, and only who plays each seat is left to choose.

    Where its file does not say who played, every seat is a person's, so a curtain hides them all.
    """

    def __init__(
        self, spec: GameSpec, opened: Match | None = None, played_by: Sequence[str] = ()
    ) -> None:
        self.spec = spec
        self.opened = opened
        self.edition: Edition = spec.rulebook.edition
        if opened:
            names, colours = opened.setup.players, opened.setup.colours
            played_by = played_by or [PERSON] * len(names)
        else:
            names, colours = NAMES, tuple(COLOURS)
            played_by = played_by or [PERSON, *[spec.usual_bot] * (len(names) - 1)]
        self._all_seats = [Seat(*seat) for seat in zip(names, colours, played_by, strict=True)]
        self._count = len(names) if opened else spec.rulebook.usual_players
        self._first = 0
        self._options = ChosenOptions(spec.rulebook)
        self._seed = ""
        self._fault: tuple[str, str] | None = None
        """The id of the field that the last check refused, and why."""

    def check(self) -> bool:
        """Whether all that is typed can be used. If not, the fields say why."""
        names = [seat.name for seat in self._all_seats[: self._count]]
        readers: dict[str, Callable[[], object]] = {
            f"name {index}": partial(read_players, names[: index + 1], range(1, len(names) + 1))
            for index in range(len(names))
        }
        readers["seed"] = partial(read_seed, self._seed.strip() or 0)
        for id_, read in readers.items():
            try:
                read()
            except SetupError as error:
                self._fault = id_, cause_of(error)
                return False
        self._fault = None
        return bool(self.opened) or self._nearest()[1] is None

    def use(self, setup: Setup) -> None:
        """Take over a design's edition, house rules and number of players."""
        self.edition = setup.edition
        self._options = ChosenOptions(setup.rulebook, house_rules(setup))
        self._set_count(len(setup.players))

    def _nearest(self) -> tuple[Setup, str | None]:
        return self._options.nearest(self._count, self.edition)

    def _text(
        self, ui: Ui, label: str, value: str, on_change: Callable[[str], object], *, id: str,
        **looks: Any,
    ) -> Markup:  # fmt: skip
        def change(text: str) -> None:
            on_change(text)
            if self._fault:
                self.check()

        field = ui.text(label, value, change, id=id, **looks)
        at_fault, cause = self._fault or (None, "")
        return field + mend(ui, label, cause) if id == at_fault else field

    def begin(self) -> Session:
        """The game with its people and bots, once `check` has passed."""
        seats, options = self._all_seats[: self._count], dict(self._options.values)
        from_first = seats[self._first :] + seats[: self._first]
        if order := next(
            (o for o in self.spec.rulebook.options if isinstance(o.default, tuple)), None
        ):
            options[order.id] = [seat.name for seat in from_first]
        else:
            seats = from_first
        played_by = {index: seat.played_by for index, seat in enumerate(seats)}
        seating = Seating.read(played_by, self.spec, len(seats))
        return Session.of(self.opened or self._deal(seats, options), seating)

    def _deal(self, seats: list[Seat], options: Mapping[str, object]) -> Match:
        rulebook = self.spec.rulebook
        names = read_players([seat.name for seat in seats], rulebook.player_counts)
        players = {name: {"colour": seat.colour} for name, seat in zip(names, seats, strict=True)}
        seed = read_seed(self._seed) if self._seed.strip() else fresh_seed()
        return deal(read_setup(rulebook, players, options, self.edition), seed)

    def render(self, ui: Ui, actions: Child) -> Markup:
        """`actions` are the buttons that begin the game."""
        rows = (self._seat(ui, index) for index in range(self._count))
        if self.opened:
            seats = folded(tr("Who plays each seat?"), self._alone(ui), rows)
            return div("hk-box hk-stack", actions, seats)
        counts = {count: str(count) for count in self.spec.rulebook.player_counts}
        count = ui.choice(tr("Players"), counts, self._count, self._set_count, id="players")
        return div(
            "hk-box hk-stack",
            tag("h3", tr("Set up your own game")),
            div("hk-row spread", span("hk-soft", tr("Players")), count),
            actions,
            div(
                "",
                folded(tr("Names, people and bots"), rows),
                folded(tr("More options"), self._rules(ui)),
            ),
        )

    def _alone(self, ui: Ui) -> Markup:
        def play_alone(chosen: Seat) -> None:
            for seat in self._all_seats:
                seat.played_by = PERSON if seat is chosen else self.spec.usual_bot

        buttons = (
            ui.button(
                tr("Only {name}", name=seat.name), partial(play_alone, seat), id=f"alone {index}"
            )
            for index, seat in enumerate(self._all_seats)
        )
        return div("hk-row", span("hk-soft", tr("One person among bots:")), buttons)

    def _set_count(self, count: int) -> None:
        self._count = count
        self._first = self._first if self._first < count else 0

    def _seat(self, ui: Ui, index: int) -> Markup:
        seat, number = self._all_seats[index], index + 1
        bots = {bot: tr("Bot: {name}", name=bot_name(bot)) for bot in self.spec.bots}
        played = ui.select(
            tr("Player {number}: played by", number=number), {PERSON: tr("Person"), **bots},
            seat.played_by, partial(setattr, seat, "played_by"), id=f"played-by {index}",
            cls="unlabelled",
        )  # fmt: skip
        fields = span("", seat.name) if self.opened else self._name_and_colour(ui, index)
        return div("hk-seat", disc(seat.name[:1].upper(), seat.colour), fields, played)

    def _name_and_colour(self, ui: Ui, index: int) -> list[Markup]:
        seat, number = self._all_seats[index], index + 1
        name = self._text(
            ui, tr("Player {number}: name", number=number), seat.name,
            partial(setattr, seat, "name"), id=f"name {index}", cls="unlabelled wide",
        )  # fmt: skip
        colour = ui.select(
            tr("Player {number}: colour", number=number), {c: colour_name(c) for c in COLOURS},
            seat.colour, partial(self._paint, seat), id=f"colour {index}", cls="unlabelled",
        )  # fmt: skip
        return [name, colour]

    def _paint(self, seat: Seat, colour: str) -> None:
        """Whoever had the colour gets this seat's old one."""
        for other in self._all_seats:
            if other.colour == colour:
                other.colour = seat.colour
        seat.colour = colour

    @property
    def setup(self) -> Setup:
        """The table as far as it is chosen, without the options that are refused."""
        return self.opened.setup if self.opened else self._nearest()[0]

    def _rules(self, ui: Ui) -> Child:
        rulebook, (setup, refusal) = self.spec.rulebook, self._nearest()
        controls = partial(self._options.controls, ui, setup, refusal=refusal)
        fields = controls(option for option in rulebook.options if option.first_values != ())
        own = controls(option for option in rulebook.options if option.first_values == ())
        seats = {index: seat.name for index, seat in enumerate(self._all_seats[: self._count])}
        question = rulebook.catalogue["about"].get("first", tr("Who starts"))
        first = ui.select(
            question, seats, self._first, partial(setattr, self, "_first"), id="first"
        )
        seed = self._text(
            ui,
            tr("Seed, to deal the same game again"),
            self._seed,
            partial(setattr, self, "_seed"),
            id="seed",
            placeholder=tr("random"),
        )
        return [first, fields, seed, folded(tr("House rules"), own) if own else None]
