"""A bot's reasons. Each is an id with facts, and becomes a sentence only for someone to read."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.narrator import Narrator


class Reason(NamedTuple):
    id: str
    """Its key under `[reasons]` in the game's `advice.toml`."""
    facts: Mapping[str, Any] = {}
    """A fact may itself be a reason, or a list of them, that this one rests on."""


class Verdict(NamedTuple):
    """What a bot thinks of a move."""

    worth: float
    reason: Reason
    """Why to make it, should it turn out best."""


def explain(reason: Reason, words: Catalogue, narrator: Narrator) -> str:
    """A reason in the reader's language."""

    def said(fact: Any) -> Any:
        if isinstance(fact, Reason):
            return explain(fact, words, narrator)
        return list(map(said, fact)) if isinstance(fact, list) else fact

    facts = {name: said(fact) for name, fact in reason.facts.items()}
    return narrator.fill(words["reasons"][reason.id], facts)
