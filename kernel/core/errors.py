"""Every error that the kit raises on purpose."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from huntkit.kernel.i18n import tr

_LISTED_CHOICES = 10
_QUOTED_LENGTH = 80


class HuntkitError(Exception):
    """The base of all of the kit's errors. The message names the cause and the mend."""


class SetupError(HuntkitError, ValueError):
    """Players, options, a position or another argument that cannot be used."""


class FileError(HuntkitError):
    """A file that cannot be read or written."""


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a move is not allowed: the id of the `rule` against it, and the reason as `text`."""

    rule: str
    text: str

    def __str__(self) -> str:
        return tr("{reason} (rule: {rule})", reason=self.text, rule=self.rule)


class IllegalMove(HuntkitError):
    """A move that the rules refuse. `rule` is the rule's id. The game is as it was."""

    def __init__(self, line: str, refusal: Refusal) -> None:
        super().__init__(line, refusal)
        self.line = line
        self.refusal = refusal
        self.rule = refusal.rule
        self.text = refusal.text

    def __str__(self) -> str:
        return tr("{line} is refused. {refusal}", line=quoted(self.line), refusal=self.refusal)


class UnreadableMove(IllegalMove):
    """A line that is not a move in the game's notation, or that could be two moves."""


def quoted(value: object) -> str:
    """A user's value as it is shown in a message, cut if it is long."""
    text = repr(value)
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…"


def suggestion(word: object, choices: Iterable[str]) -> str:
    """A sentence with the valid word nearest to `word`, and all of them where they are few."""
    by_folded = {choice.casefold(): choice for choice in choices}
    nearest = get_close_matches(str(word).casefold()[:_QUOTED_LENGTH], by_folded, n=1, cutoff=0.5)
    sentences = [tr("Did you mean {word!r}?", word=by_folded[nearest[0]])] if nearest else []
    listed = list(by_folded.values())
    if len(listed) <= _LISTED_CHOICES:
        every = ", ".join(listed)
        sentences.append(
            tr("Choose from: {choices}.", choices=every) if listed else tr("Leave it out.")
        )
    elif not nearest:
        sentences.append(
            tr("Choose from: {choices}, …", choices=", ".join(listed[:_LISTED_CHOICES]))
        )
    return " ".join(sentences)
