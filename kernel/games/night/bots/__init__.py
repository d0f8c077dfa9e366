"""The bots of this game, and the adviser behind its coach."""

from huntkit.kernel.analysis.bots import Bot
from huntkit.kernel.games.night.bots.casual.moves import casual
from huntkit.kernel.games.night.bots.expert.moves import advise, expert

__all__ = ["BOTS", "advise"]

BOTS: dict[str, Bot] = {"casual": casual, "expert": expert}
