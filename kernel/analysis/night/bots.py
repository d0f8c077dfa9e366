"""The bots of this game."""

from collections.abc import Sequence
from random import Random

from huntkit.kernel.analysis.bots import Advice, Bot
from huntkit.kernel.analysis.night.casual import casual
from huntkit.kernel.core.notation import Move
from huntkit.kernel.core.view import View
from huntkit.kernel.night.seen import Seen


def advise(view: View[Seen], moves: Sequence[Move], rng: Random) -> Advice:
    return Advice(casual(view, moves, rng), "It is what a sensible beginner would do.")


BOTS: dict[str, Bot] = {"casual": casual}
