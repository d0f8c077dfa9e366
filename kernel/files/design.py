"""A design is an edition with house rules. Its file is a scenario that holds no position."""

from collections.abc import Mapping
from typing import Any

from huntkit.kernel.core.events import plain
from huntkit.kernel.core.fields import is_number, read_table
from huntkit.kernel.core.options import read_options
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.edition import FindRulebook, changes, read_edition, rulebook_of
from huntkit.kernel.files.layout import dumps

_KEYS = {"format", "game", "players", "options", "edition"}


def house_rules(setup: Setup) -> dict[str, Any]:
    """The options that must be given to get this set-up."""
    options = setup.rulebook.options
    rule_sets = {o.id: setup.options[o.id] for o in options if o.implies}
    usual = {**read_options(options, rule_sets, setup.players, setup.edition)}
    usual |= {o.id: o.default for o in options if o.implies}
    return {id_: plain(value) for id_, value in setup.options.items() if value != usual[id_]}


def design_keys(setup: Setup) -> dict[str, Any]:
    rulebook = setup.rulebook
    return {
        "format": setup.format,
        "game": rulebook.id,
        "players": len(setup.players),
        "options": house_rules(setup),
        "edition": plain(changes(setup.edition, rulebook)),
    }


def design_text(setup: Setup) -> str:
    return dumps({key: value for key, value in design_keys(setup).items() if value})


def is_design(data: Mapping[str, Any]) -> bool:
    return "options" in data and data.keys() <= _KEYS and is_number(str(data.get("players")))


def read_design(data: Mapping[str, Any], find: FindRulebook) -> Setup:
    """Raises `SetupError`."""
    rulebook = rulebook_of(data, find)
    edition = read_edition(read_table(data.get("edition", {}), "edition"), rulebook)
    return read_setup(rulebook, data.get("players"), data.get("options"), edition)
