"""Telling an edition file from a scenario by its keys."""

from collections.abc import Mapping
from typing import Any

from huntkit.kernel.core.fields import fold
from huntkit.kernel.core.start import POSITION_KEYS
from huntkit.kernel.files.edition import FindRulebook, rulebook_of


def is_edition(data: Mapping[str, Any], find: FindRulebook) -> bool:
    """Even with misspelt keys, an edition has more than a head, and nothing of a position."""
    rulebook = rulebook_of(data, find)
    staged = {*POSITION_KEYS, *rulebook.table_keys, "player", "moves", "expect", "lesson"}
    body = {fold(key) for key in data} - {"game", "format", "title", "about"}
    return bool(body) and body.isdisjoint(map(fold, staged - rulebook.edition_file.keys.keys()))
