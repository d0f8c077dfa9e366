"""A bot's reasons. Each is an id with facts, and becomes a sentence only for someone to read."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.narrator import Narrator


class Reason(NamedTuple):
    id: str
    """Its key under `[reasons]` in the game's `advice.toml`."""
    facts: Mapping[str, Any] = {}
    """A fact may itself be a reason, or a list of them, that this one rests on."""


LateReason: TypeAlias = Reason | Callable[[], Reason]
"""A reason that takes work can be left until someone reads it."""


class Verdict(NamedTuple):
    """What a bot thinks of a move."""

    worth: float
    reason: LateReason
    """Why to make it, should it turn out best."""


def explain(reason: LateReason, words: Catalogue, narrator: Narrator) -> str:
    """A reason in the reader's language."""

    def said(fact: Any) -> Any:
        if isinstance(fact, Reason) or callable(fact):
            return explain(fact, words, narrator)
        return list(map(said, fact)) if isinstance(fact, list) else fact

    reason = reason if isinstance(reason, Reason) else reason()
    facts = {name: said(fact) for name, fact in reason.facts.items()}
    return narrator.fill(words["reasons"][reason.id], facts)
