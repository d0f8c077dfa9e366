"""`GameSpec`: the one record of a game that the rest of the kit reads.

Shared code is handed a spec, and never asks which game it has.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from huntkit.kernel.analysis.bots import Adviser, Bot, random_bot
from huntkit.kernel.analysis.history import Measure
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.rulebook import Rulebook
from huntkit.kernel.i18n import tr, tr_noop

if TYPE_CHECKING:
    from huntkit.kernel.analysis.cards_left import CardsLeft
    from huntkit.kernel.analysis.metrics import Metrics
    from huntkit.kernel.analysis.sample import Determinize
    from huntkit.kernel.files.notes import NoteFormat
    from huntkit.kernel.teaching.course import Course
    from huntkit.kernel.teaching.questions import QuestionBank
    from huntkit.kernel.teaching.reference import Reference

T = TypeVar("T")


_imported = cache(resolve_name)


class _Part(Generic[T]):
    """A spec's attribute, imported on first use from the `module:name` given for it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, spec: "GameSpec", owner: type) -> T:
        if not spec.has(self._name):
            raise SetupError(
                tr(
                    "{title} has no {part}. It has: {parts}.",
                    title=spec.rulebook.title,
                    part=self._name,
                    parts=", ".join(spec.parts),
                )
            )
        part: T = _imported(spec.parts[self._name])
        return part


class GameSpec:
    """A rulebook, and the optional parts below. Ask `has` before using one of those."""

    measure: "_Part[Measure]" = _Part()
    own_bots: "_Part[Mapping[str, Bot]]" = _Part()
    adviser: "_Part[Adviser]" = _Part()
    determinize: "_Part[Determinize]" = _Part()
    cards_left: "_Part[CardsLeft]" = _Part()
    metrics: "_Part[Metrics]" = _Part()
    course: "_Part[Course]" = _Part()
    questions: "_Part[QuestionBank]" = _Part()
    reference: "_Part[Reference]" = _Part()
    note_format: "_Part[NoteFormat]" = _Part()
    companion_tasks: "_Part[Sequence[Any]]" = _Part()
    """The classes of the companion's tabs, which only the widgets ask for."""

    def __init__(
        self,
        rulebook: Rulebook[Any],
        *,
        renderer: str | None = None,
        charts: tuple[str, ...] = (),
        odds: tuple[str, ...] = (),
        **parts: str,
    ) -> None:
        """`renderer` is the `module:name` of what draws the game, which only the widgets import.

        `charts` and `odds` name the public functions that apply to this game and not to all.
        """
        self.rulebook = rulebook
        self.renderer = renderer
        self.charts, self.odds = charts, odds
        self.parts = parts

    def must_answer(self, function: str) -> None:
        if function not in (own := (*self.charts, *self.odds)):
            message = (
                tr_noop("{title} has no {function}. It has {others}.")
                if own
                else tr_noop("{title} has no {function}. It has no charts or odds of its own.")
            )
            raise SetupError(
                tr(message, title=self.rulebook.title, function=function, others=", ".join(own))
            )

    def has(self, part: str) -> bool:
        return part in self.parts

    @cached_property
    def bots(self) -> Mapping[str, Bot]:
        return {"random": random_bot, **(self.own_bots if self.has("own_bots") else {})}

    @property
    def usual_bot(self) -> str:
        """The name of the bot that plays unless another is chosen."""
        return "casual" if "casual" in self.bots else "random"
