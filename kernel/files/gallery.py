"""A game's gallery: scenario files of disputed and surprising rulings, named after their rules.

Each title and explanation is in `gallery.toml`, in the `locales` folder beside the gallery.
Where an option gives another reading, the file's `[other]` has the keys that differ under it.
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
    other: "Ruling | None" = None
    """The same position under the other reading, if an option gives one."""

    @property
    def option(self) -> str:
        """The one that gives the other reading."""
        assert self.other
        ours, theirs = (ruling.scenario.start.setup.options for ruling in (self, self.other))
        return next(id_ for id_ in ours if ours[id_] != theirs[id_])


def rulings(folder: Path | None, find: FindRulebook) -> dict[str, Ruling]:
    """By rule id, the disputed ones first."""
    if folder is None:
        return {}
    found, words = [], Catalogue(folder.with_name("locales"), "gallery")
    for path in sorted(folder.glob("*.toml")):
        found.append(_ruling(path, words[path.stem], find))
    return {ruling.rule.id: ruling for ruling in sorted(found, key=lambda r: not r.rule.disputed)}


def _ruling(path: Path, words: Mapping[str, str], find: FindRulebook) -> Ruling:
    def reading(prefix: str, position: Mapping[str, Any]) -> Ruling:
        keys = {key: position[key] for key in _FIRST_KEYS}
        keys |= {key: words[prefix + key] for key in ("title", "about")} | {**position}
        scenario = read_scenario(keys, find)
        setup = scenario.start.setup
        keys["format"] = max(keys["format"], setup.format)
        return Ruling(setup.narrator.rules[path.stem], scenario, keys)

    position = parse_toml(read_bytes(path), path.name)
    other = position.pop("other", None)
    return reading("", position)._replace(other=other and reading("other_", position | other))
