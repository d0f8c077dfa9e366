"""The bots of this game, and the adviser behind its coach."""

from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.games.creatures.bots.casual import casual
from huntkit.kernel.games.creatures.bots.expert.advice import advise
from huntkit.kernel.games.creatures.bots.expert.moves import expert

__all__ = ["BOTS", "advise"]

BOTS: dict[str, Bot] = {"casual": casual, "expert": expert}
