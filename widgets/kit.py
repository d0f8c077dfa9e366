"""What the widgets need to know about one game. The list of games supplies it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from huntkit.kernel.analysis.bots import Adviser, Bot
    from huntkit.kernel.analysis.history import Measure
    from huntkit.kernel.analysis.sample import Imagine
    from huntkit.kernel.core.rulebook import Rulebook
    from huntkit.kernel.teaching.course import Course
    from huntkit.kernel.teaching.questions import QuestionBank
    from huntkit.kernel.teaching.reference import Reference
    from huntkit.widgets.form import Form
    from huntkit.widgets.look import Look


class Kit(Protocol):
    """Every kit has a rulebook, bots and a look. Ask `has` before using any other part."""

    def has(self, part: str) -> bool: ...
    @property
    def rulebook(self) -> "Rulebook[Any]": ...
    @property
    def bots(self) -> "Mapping[str, Bot]": ...
    @property
    def look(self) -> "Look": ...
    @property
    def measure(self) -> "Measure": ...
    @property
    def adviser(self) -> "Adviser": ...
    @property
    def imagine(self) -> "Imagine": ...
    @property
    def course(self) -> "Course": ...
    @property
    def questions(self) -> "QuestionBank": ...
    @property
    def reference(self) -> "Reference": ...
    @property
    def form(self) -> "Form": ...
