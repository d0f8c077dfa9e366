"""What a class can do besides playing, such as a quiz."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.classroom.pupil import Pupil
from huntkit.widgets.toolkit.page import Page, Ui


class Offer(NamedTuple):
    key: str
    """The page is made once for each browser, and again when this changes."""
    title: str
    make: Callable[[], Page]
    takes_over: bool = False
    """It is shown at once, in place of whatever the pupil has open."""


def offer_buttons(
    ui: Ui, offers: Sequence[Offer], take_up: Callable[[str], object]
) -> list[Markup]:
    return [ui.button(o.title, partial(take_up, o.key), id=f"offer {o.key}") for o in offers]


class Activity(ABC):
    """A host has one of each."""

    id = ""
    title = ""
    """A message that is marked with `tr_noop`."""
    emblem = "book"

    def __init__(self, classroom: Classroom) -> None:
        self.classroom = classroom

    @abstractmethod
    def teacher_page(self) -> Page:
        """A tab of the teacher's page."""

    def offers(self, pupil: Pupil) -> Sequence[Offer]:
        """Asked at every rendering of a pupil's page."""
        return ()

    def projected(self) -> Offer | None:
        """What takes the class's projector."""
        return None
