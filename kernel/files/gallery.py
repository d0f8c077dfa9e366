"""A game's gallery: scenario files of disputed and surprising rulings, named after their rules."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.files.disk import parse_toml, read_bytes
from huntkit.kernel.files.scenario import FindRulebook, Scenario, read_scenario


class Ruling(NamedTuple):
    rule: Rule
    scenario: Scenario
    keys: Mapping[str, Any]


def rulings(folder: Path | None, find: FindRulebook) -> dict[str, Ruling]:
    """By rule id, the disputed ones first."""
    found = []
    for path in sorted(folder.glob("*.toml")) if folder else ():
        keys = parse_toml(read_bytes(path), path.name)
        scenario = read_scenario(keys, find)
        found.append(Ruling(scenario.start.setup.narrator.rules[path.stem], scenario, keys))
    return {ruling.rule.id: ruling for ruling in sorted(found, key=lambda r: not r.rule.disputed)}
