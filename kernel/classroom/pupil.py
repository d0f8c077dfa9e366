"""Someone who has joined a class. All that is known of them is the name that they typed."""

import unicodedata
from dataclasses import dataclass, field

from huntkit.kernel.classroom import limits
from huntkit.kernel.classroom.signal import Signal
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.seats import read_name
from huntkit.kernel.i18n import tr

_JOINERS = "\u200c\u200d"
"""Invisible, but some scripts and emoji need them."""


@dataclass(eq=False)
class Pupil:
    id: int
    name: str
    room: str | None = None
    """The code of the room that their phone shows."""
    connections: int = 0
    changed: Signal = field(default_factory=Signal, repr=False)

    @property
    def is_online(self) -> bool:
        return self.connections > 0


def read_pupils_name(typed: str) -> str:
    """Without the invisible marks that would turn the text around it, or fake another's name."""
    seen = "".join(c for c in typed if unicodedata.category(c) != "Cf" or c in _JOINERS)
    name = " ".join(seen.split()).strip(_JOINERS + " ")
    if not name:
        raise SetupError(tr("Type your name first."))
    if len(name) > limits.NAME_LENGTH:
        raise SetupError(
            tr("That name is too long. Use at most {most} characters.", most=limits.NAME_LENGTH)
        )
    return read_name(name, tr("Your name"))
