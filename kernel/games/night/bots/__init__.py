"""The bots of this game, and the adviser behind its coach."""

from huntkit.kernel.analysis.bots import Bot, TrustedBot
from huntkit.kernel.games.night.bots.casual import moves as casual_moves
from huntkit.kernel.games.night.bots.expert import moves as expert_moves

BOTS: dict[str, Bot] = {
    "casual": TrustedBot(casual_moves.casual),
    "expert": TrustedBot(expert_moves.expert),
}
advise = expert_moves.advise
