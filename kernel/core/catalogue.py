"""A game's words: its rules and every sentence said about it, read from one `words.toml`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

GRADES = {
    "text": "The game's own source says so.",
    "inferred": "It follows from the source, which does not say it outright.",
    "outside": "The source is silent; other public material gives it.",
    "house": "Every source is silent; this is the kit's choice.",
}


@dataclass(frozen=True, slots=True)
class Rule:
    """A rule, card or character."""

    id: str
    title: str
    text: str
    grade: str
    """Where it comes from: `text`, `inferred`, `outside` or `house`."""
    disputed: bool
    """Public sources disagree about it."""
    section: str
    note: str
    """What is assumed, graded otherwise or disputed in it. May be empty."""

    def __str__(self) -> str:
        return f"{self.title}: {self.text}"


class Catalogue:
    """Templates by section and key. The file is read on first use, so simulations never read it."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _sections(self) -> dict[str, Any]:
        return tomllib.loads(self._path.read_text(encoding="utf-8"))

    def __getitem__(self, section: str) -> Mapping[str, Any]:
        entries: Mapping[str, Any] = self._sections.get(section, {})
        return entries
