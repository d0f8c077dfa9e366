"""The tasks, in the order of their tabs."""

from huntkit.widgets.games.night.companion.attack import Attacking
from huntkit.widgets.games.night.companion.damage import Damage
from huntkit.widgets.games.night.companion.secrets import HandedCard, MyCharacter
from huntkit.widgets.games.night.companion.who import WhoIsWho
from huntkit.widgets.games.night.companion.winner import Winner

TASKS = (MyCharacter, HandedCard, WhoIsWho, Damage, Attacking, Winner)
