"""Write docs/reference/rules-GAME.md from the catalogues: `python scripts/rule_reference.py`.

With `--check`, write nothing, and fail if a page is stale.
"""

import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from huntkit.kernel.core.catalogue import GRADES, Rule
from huntkit.kernel.core.options import Option
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.registry import GAMES, GameSpec

DOCS = Path(__file__).parents[1] / "docs" / "reference"


def page(spec: GameSpec) -> str:
    setup = read_setup(spec.rulebook)
    lines = [
        f"# The rules of {spec.rulebook.title}",
        "",
        "<!-- Written by scripts/rule_reference.py from the game's words. Edit those. -->",
        "",
        f'These are the rules that the kit plays, as `hk.rules("{spec.rulebook.id}")` lists them. '
        "When the kit explains an event or refuses a move, it names the rule by the id that stands "
        "beside its title here. Each rule has a grade that says where it comes from, and is marked "
        "as disputed if public sources disagree about it. [Rulings and assumptions](rulings.md) "
        "names the sources and settles the finer points.",
        "",
        *table(("Grade", "Meaning"), [(grade, setup.narrator.source(grade)) for grade in GRADES]),
    ]
    for section, rules in groupby(setup.narrator.rules.values(), lambda rule: rule.section):
        rows = [rule_row(rule) for rule in rules]
        lines += ["", f"## {section}", "", *table(("Rule", "What it says", "Grade"), rows)]
    options = [option_row(setup, option) for option in spec.rulebook.options]
    lines += [
        "",
        "## Options",
        "",
        *table(("Option", "Meaning", "Default", "Alternative"), options),
    ]
    return "\n".join([*lines, *rule_sets(setup), ""])


def rule_row(rule: Rule) -> tuple[str, ...]:
    text = f"{rule.text} *{rule.note}*" if rule.note else rule.text
    return f"**{rule.title}** `{rule.id}`", text, rule.grade + ", disputed" * rule.disputed


def option_row(setup: Setup, option: Option) -> tuple[str, ...]:
    default = option.default
    if isinstance(default, tuple):
        values = "seat order", "a list of all the players"
    elif isinstance(default, bool):
        values = f"`{default!r}`", f"`{not default!r}`"
    else:
        others = [f"`{choice!r}`" for choice in option.choices if choice != default]
        others += ["a list of ids"] * bool(option.picks) + ["a list of numbers"] * bool(
            option.shares
        )
        values = (
            f"`{default!r}`",
            ", ".join(others) or "a number from {} to {}".format(*option.span),
        )
    return f"`{option.id}`", setup.narrator.say("options", option.id), *values


def rule_sets(setup: Setup) -> Iterator[str]:
    """What each other rule set changes: options, and the names of things."""
    for option in setup.rulebook.options:
        for choice, implied in option.implies.items():
            other = read_setup(setup.rulebook, None, {option.id: choice}).names
            sets = ", ".join(f"`{key}={value!r}`" for key, value in implied.items())
            names = [
                (f"`{i}`", name, other[i]) for i, name in setup.names.items() if name != other[i]
            ]
            yield from ("", f"`{option.id}={choice!r}` sets {sets}, and changes these names:", "")
            yield from table(("Id", str(option.default), choice), names)


def table(head: tuple[str, ...], rows: list[tuple[str, ...]]) -> list[str]:
    return [f"| {' | '.join(row)} |" for row in (head, ("---",) * len(head), *rows)]


def stale(docs: Path = DOCS) -> dict[Path, str]:
    """The pages that differ from the catalogue, with what they should say."""
    pages = {docs / f"rules-{id_}.md": page(spec) for id_, spec in GAMES.items()}
    return {p: text for p, text in pages.items() if not p.exists() or p.read_text("utf-8") != text}


if __name__ == "__main__":
    for path, text in stale().items():
        if "--check" in sys.argv:
            sys.exit(f"{path.name} is stale. Run python scripts/rule_reference.py.")
        path.write_text(text, encoding="utf-8")
