"""What a printed sheet says, for one number of players, one set of options and one edition.

A game's `aid.toml` lists each sheet's sections. A row is left out when its `rule` cannot come up,
when the fact under `when` is false, or when the one under `unless` is true. The facts are the
options, each `option.choice`, and whatever the game adds; they also fill the row's templates.
"""

from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.rulebook import Setup


class Row(NamedTuple):
    head: str
    text: str
    emblem: str = ""
    mark: str = ""
    """A number or two that the eye should find first, such as a location's."""


class Section(NamedTuple):
    title: str
    rows: tuple[Row, ...]
    numbered: bool


class Sheet(NamedTuple):
    title: str
    lead: str
    sections: tuple[Section, ...]
    setup: Setup


class Circumstances(NamedTuple):
    """What a game knows of a set-up that its sheets depend on."""

    idle_rules: Set[str]
    facts: Mapping[str, Any]
    rows: Mapping[str, Sequence[Row]]
    """Rows made from the edition, for the section that names them under `opening` or `then`."""


def fill_sheet(sheets: Catalogue, name: str, setup: Setup, known: Circumstances) -> Sheet:
    choices = {f"{option}.{value}": True for option, value in setup.options.items()}
    facts = {**setup.options, **choices, "players": len(setup.players), **known.facts}

    def holds(row: Mapping[str, str]) -> bool:
        wanted = "when" not in row or facts.get(row["when"])
        barred = facts.get(row.get("unless", "")) or row.get("rule") in known.idle_rules
        return bool(wanted and not barred)

    def fill(entry: Mapping[str, str], key: str) -> str:
        return setup.narrator.fill(entry.get(key, ""), facts)

    def section(entry: Mapping[str, Any]) -> Section:
        rows = [Row(*(fill(row, f) for f in Row._fields)) for row in filter(holds, entry["rows"])]
        lead, then = (known.rows[entry[k]] if k in entry else () for k in ("opening", "then"))
        return Section(fill(entry, "title"), (*lead, *rows, *then), entry.get("numbered", False))

    sheet = sheets[name]
    sections = tuple(filled for filled in map(section, sheet["sections"]) if filled.rows)
    return Sheet(fill(sheet, "title"), fill(sheet, "lead"), sections, setup)
