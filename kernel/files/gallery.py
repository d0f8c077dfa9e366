"""A game's gallery: scenario files of disputed and surprising rulings, named after their rules.

Each title and explanation is in `gallery.toml`, in the `locales` folder beside the gallery.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Catalogue, Rule
from huntkit.kernel.files.disk import parse_toml, read_bytes
from huntkit.kernel.files.scenario import FindRulebook, Scenario, read_scenario

_FIRST_KEYS = ("format", "game")
"""A ruling that is saved from the builder opens with these, as every file does."""


class Ruling(NamedTuple):
    rule: Rule
    scenario: Scenario
    keys: Mapping[str, Any]


def rulings(folder: Path | None, find: FindRulebook) -> dict[str, Ruling]:
    """By rule id, the disputed ones first."""
    if folder is None:
        return {}
    found, words = [], Catalogue(folder.with_name("locales"), "gallery")
    for path in sorted(folder.glob("*.toml")):
        position = parse_toml(read_bytes(path), path.name)
        keys = {key: position[key] for key in _FIRST_KEYS} | {**words[path.stem], **position}
        scenario = read_scenario(keys, find)
        found.append(Ruling(scenario.start.setup.narrator.rules[path.stem], scenario, keys))
    return {ruling.rule.id: ruling for ruling in sorted(found, key=lambda r: not r.rule.disputed)}
