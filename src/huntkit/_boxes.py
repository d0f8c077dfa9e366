"""The list of games. A box gathers all that the kit has for one game, loading each part on first
use. Shared code is handed a box and never asks which game it holds."""

from collections.abc import Mapping
from functools import cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from huntkit.kernel.analysis.bots import Adviser, Bot, random_bot
from huntkit.kernel.analysis.history import Measure
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary
from huntkit.kernel.core.rulebook import Rulebook
from huntkit.kernel.creatures.rulebook import CREATURES
from huntkit.kernel.night.rulebook import NIGHT

if TYPE_CHECKING:
    from huntkit.kernel.analysis.cards_left import CardsLeft
    from huntkit.kernel.analysis.sample import Imagine
    from huntkit.kernel.analysis.tally import Tally
    from huntkit.kernel.teaching.course import Course
    from huntkit.kernel.teaching.questions import QuestionBank
    from huntkit.kernel.teaching.reference import Reference
    from huntkit.widgets.form import Form
    from huntkit.widgets.look import Look

T = TypeVar("T")


class _Part(Generic[T]):
    """A box's attribute, imported from the `module:name` that the box gives for it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, box: "Box", owner: type) -> T:
        if not box.has(self._name):
            raise SetupError(
                f"{box.rulebook.title} has no {self._name}. It has: {', '.join(box.parts)}."
            )
        part: T = resolve_name(box.parts[self._name])
        return part


class Box:
    measure: "_Part[Measure]" = _Part()
    own_bots: "_Part[Mapping[str, Bot]]" = _Part()
    adviser: "_Part[Adviser]" = _Part()
    imagine: "_Part[Imagine]" = _Part()
    cards_left: "_Part[CardsLeft]" = _Part()
    tally: "_Part[Tally]" = _Part()
    course: "_Part[Course]" = _Part()
    questions: "_Part[QuestionBank]" = _Part()
    reference: "_Part[Reference]" = _Part()
    look: "_Part[Look]" = _Part()
    form: "_Part[Form]" = _Part()

    def __init__(
        self,
        rulebook: Rulebook[Any],
        charts: tuple[str, ...] = (),
        odds: tuple[str, ...] = (),
        **parts: str,
    ) -> None:
        """`charts` and `odds` name the public functions that apply to this game, not to all."""
        self.rulebook = rulebook
        self.charts, self.odds = charts, odds
        self.parts = {"look": "huntkit.widgets.look:PLAIN", **parts}

    def must_answer(self, function: str) -> None:
        if function not in (own := (*self.charts, *self.odds)):
            has = ", ".join(own) or "no charts or odds of its own"
            raise SetupError(f"{self.rulebook.title} has no {function}. It has {has}.")

    def has(self, part: str) -> bool:
        return part in self.parts

    @cached_property
    def bots(self) -> Mapping[str, Bot]:
        return {"random": random_bot, **(self.own_bots if self.has("own_bots") else {})}


def _usual_parts(game: str) -> dict[str, str]:
    analysis, teaching = f"huntkit.kernel.analysis.{game}", f"huntkit.kernel.teaching.{game}"
    return {
        "measure": f"{analysis}.history:MEASURE",
        "own_bots": f"{analysis}.bots:BOTS",
        "adviser": f"{analysis}.bots:advise",
        "imagine": f"{analysis}.imagine:imagine",
        "cards_left": f"{analysis}.odds:cards_left",
        "tally": f"{analysis}.tally:TALLY",
        "course": f"{teaching}.course:COURSE",
        "questions": f"{teaching}.questions:QUESTIONS",
        "reference": f"{teaching}.reference:REFERENCE",
        "look": f"huntkit.widgets.{game}.look:LOOK",
        "form": f"huntkit.widgets.{game}.form:FORM",
    }


BOXES = {
    "night": Box(
        NIGHT,
        ("location_graph", "plot_locations", "plot_damage"),
        ("deduce", "plot_deduction", "attack_odds", "attacks_to_kill", "move_odds", "deck_odds"),
        **_usual_parts("night"),
    ),
    "creatures": Box(
        CREATURES,
        ("card_graph", "plot_cards", "plot_score"),
        ("catch_values", "hunting_equilibrium", "deck_odds"),
        **_usual_parts("creatures"),
    ),
}


def find_box(game: object) -> Box:
    """The box for a game's id or title."""
    titles = {id_: box.rulebook.title for id_, box in BOXES.items()}
    return BOXES[Vocabulary("game", BOXES, titles).read(game, "game")]


def find_rulebook(game: object) -> Rulebook[Any]:
    return find_box(game).rulebook
