"""The start panel: which game, who plays it, and by which rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.luck import fresh_seed
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.options import Option, read_options
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.seats import COLOURS, NAMES, read_players
from huntkit.kernel.core.start import deal, read_seed, read_setup
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.toolkit.html import div, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import disc

STYLES = Path(__file__).with_name("start.css")
PERSON = "person"


@dataclass
class Seat:
    name: str
    colour: str
    played_by: str
    """`PERSON`, or a bot's name."""


class StartPanel:
    """With `resumed`, the game is there already, and only who plays each seat is open."""

    def __init__(self, spec: GameSpec, resumed: Match | None = None) -> None:
        self.spec = spec
        self.resumed = resumed
        self.edition: Edition = spec.rulebook.edition
        setup = resumed.setup if resumed else None
        names, colours = (setup.players, setup.colours) if setup else (NAMES, tuple(COLOURS))
        self._all_seats = [Seat(*seat, spec.usual_bot) for seat in zip(names, colours, strict=True)]
        for seat in self._all_seats if resumed else self._all_seats[:1]:
            seat.played_by = PERSON  # A file does not say who played; a curtain is safe.
        self._count = len(names) if setup else spec.rulebook.usual_players
        self._first = 0
        self._options: dict[str, object] = {}
        self._seed = ""

    def begin(self) -> tuple[Match, list[int], dict[int, Bot]]:
        """The game, its people's seats, and a bot for every seat. Raises `SetupError`."""
        seats, options = self._all_seats[: self._count], dict(self._options)
        from_first = seats[self._first :] + seats[: self._first]
        if order := next(
            (o for o in self.spec.rulebook.options if isinstance(o.default, tuple)), None
        ):
            options[order.id] = [seat.name for seat in from_first]
        else:
            seats = from_first
        people = [index for index, seat in enumerate(seats) if seat.played_by == PERSON]
        known = {**self.spec.bots, PERSON: self.spec.bots[self.spec.usual_bot]}
        bots = {index: known[seat.played_by] for index, seat in enumerate(seats)}
        return self.resumed or self._deal(seats, options), people, bots

    def _deal(self, seats: list[Seat], options: Mapping[str, object]) -> Match:
        rulebook = self.spec.rulebook
        names = read_players([seat.name for seat in seats], rulebook.player_counts)
        players = {name: {"colour": seat.colour} for name, seat in zip(names, seats, strict=True)}
        seed = read_seed(self._seed) if self._seed.strip() else fresh_seed()
        return deal(read_setup(rulebook, players, options, self.edition), seed)

    def render(self, ui: Ui) -> Markup:
        ui.style(STYLES)
        rows = (self._seat(ui, index) for index in range(self._count))
        if self.resumed:
            return div("hk-box hk-stack", tag("h3", "Who plays each seat?"), self._alone(ui), rows)
        counts = {count: str(count) for count in self.spec.rulebook.player_counts}
        head = div(
            "hk-row spread",
            tag("h3", "Players"),
            ui.choice("Players", counts, self._count, self._set_count),
        )
        return div("hk-columns", div("hk-box hk-stack", head, rows), self._rules(ui))

    def _alone(self, ui: Ui) -> Markup:
        def play_alone(chosen: Seat) -> None:
            for seat in self._all_seats:
                seat.played_by = PERSON if seat is chosen else self.spec.usual_bot

        buttons = (ui.button(f"Only {s.name}", partial(play_alone, s)) for s in self._all_seats)
        return div("hk-row", span("hk-soft", "One person among bots:"), buttons)

    def _set_count(self, count: int) -> None:
        self._count = count
        self._first = self._first if self._first < count else 0

    def _seat(self, ui: Ui, index: int) -> Markup:
        seat, label = self._all_seats[index], f"Player {index + 1}"
        kinds = {PERSON: "Person", **{bot: f"Bot: {bot}" for bot in self.spec.bots}}
        fields = (
            [span("", seat.name)]
            if self.resumed
            else [
                ui.text(
                    f"{label}: name",
                    seat.name,
                    partial(setattr, seat, "name"),
                    cls="unlabelled wide",
                ),
                ui.select(
                    f"{label}: colour",
                    {c: c.capitalize() for c in COLOURS},
                    seat.colour,
                    partial(self._paint, seat),
                    cls="unlabelled",
                ),
            ]
        )
        played = ui.select(
            f"{label}: played by",
            kinds,
            seat.played_by,
            partial(setattr, seat, "played_by"),
            cls="unlabelled",
        )
        return div("hk-seat", disc(seat.name[:1].upper(), seat.colour), fields, played)

    def _paint(self, seat: Seat, colour: str) -> None:
        """Whoever had the colour gets this seat's old one."""
        for other in self._all_seats:
            if other.colour == colour:
                other.colour = seat.colour
        seat.colour = colour

    def _rules(self, ui: Ui) -> Markup:
        rulebook = self.spec.rulebook
        chosen = {id_: value for id_, value in self._options.items() if id_ != "max_rounds"}
        setup = read_setup(rulebook, self._count, chosen, self.edition)
        values = {**read_options(rulebook.options, chosen, setup.players), **self._options}
        fields = [
            self._option(ui, setup, o, values[o.id])
            for o in rulebook.options
            if not isinstance(o.default, tuple)
        ]
        seats = {index: seat.name for index, seat in enumerate(self._all_seats[: self._count])}
        question = rulebook.catalogue["about"].get("first", "Who starts")
        first = ui.select(question, seats, self._first, partial(setattr, self, "_first"))
        seed = ui.text(
            "Seed, to deal the same game again",
            self._seed,
            partial(setattr, self, "_seed"),
            placeholder="random",
        )
        more = tag("details", tag("summary", "More options"), div("hk-stack", fields[1:], seed))
        return div("hk-box hk-stack", tag("h3", "Rules"), first, fields[:1], more)

    def _option(self, ui: Ui, setup: Setup, option: Option, value: Any) -> Markup:
        def words(key: str) -> str:
            return setup.narrator.fill(setup.rulebook.catalogue["options"].get(key, key))

        change: Callable[[Any], None] = partial(self._set_option, option)
        if isinstance(option.default, bool):
            return ui.checkbox(words(option.id), value, change)
        if option.choices:
            choices = {choice: words(f"{option.id}.{choice}") for choice in option.choices}
            return ui.select(words(option.id), choices, value, change)
        return ui.text(words(option.id), str(value), change)

    def _set_option(self, option: Option, value: object) -> None:
        """Choosing a rule set takes back the single options that it decides."""
        for implied in option.implies.values():
            for id_ in implied:
                self._options.pop(id_, None)
        self._options[option.id] = value
