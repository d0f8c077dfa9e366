"""The tasks, in the order of their tabs."""

from huntkit.widgets.games.creatures.companion.round import SettlingRound
from huntkit.widgets.games.creatures.companion.score import Scoring

TASKS = (SettlingRound, Scoring)
