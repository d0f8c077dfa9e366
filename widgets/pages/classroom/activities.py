"""The list of a class's activities. A new one is one more entry in it."""

from huntkit.widgets.pages.classroom.activity import Activity
from huntkit.widgets.pages.classroom.assignments.activity import Assignments

ACTIVITIES: tuple[type[Activity], ...] = (Assignments,)
