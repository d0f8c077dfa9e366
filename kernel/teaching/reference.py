"""What a game supplies for looking its rules up and for printing them."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.files.design import house_rules
from huntkit.kernel.i18n import cached_per_language, tr
from huntkit.kernel.teaching.aid import Sheet


class Entry(NamedTuple):
    """How people ask about one rule."""

    asks: tuple[str, ...]
    names: tuple[str, ...]
    """What it is called besides its id and its display names."""
    related: tuple[str, ...]
    option: str | None
    """The option that changes it."""
    exception_to: tuple[str, ...]
    """The rules that it overrides in the games in which it can come up."""


@dataclass(frozen=True, eq=False)
class Reference:
    words: Catalogue
    """The game's `lookup.toml`."""
    other_names: Callable[[Setup], Mapping[str, list[str]]]
    """By id, names that this set-up does not show but that people may type."""
    idle_rules: Callable[[Setup], Set[str]]
    """The rules that cannot come up with these players, options and edition."""
    player_aid: Callable[[Setup], Sheet]
    teachers_sheet: Callable[[Setup], Sheet]

    @property
    def sample_question(self) -> str:
        return str(self.words["sample"]["question"])

    @property
    def ideas(self) -> dict[str, tuple[str, ...]]:
        return read_ideas(self.words)

    @property
    def activities(self) -> list[tuple[str, ...]]:
        """The ideas of each activity whose rules are easily mistaken for another's."""
        return list(read_ideas(self.words, "activities").values())

    @cached_per_language
    def entries(self) -> dict[str, Entry]:
        return {
            id_: Entry(
                asks=tuple(entry["asks"].splitlines()),
                names=_phrases(entry.get("names", "")),
                related=tuple(entry["related"]),
                option=entry.get("option"),
                exception_to=tuple(entry.get("exception-to", ())),
            )
            for id_, entry in self.words["rules"].items()
        }

    def entries_of(self, setup: Setup) -> dict[str, Entry]:
        """With the rules that an edition adds. Each may name its `related` rules and `option`."""
        added = {
            id_: Entry((), (), tuple(rule.get("related", ())), rule.get("option"), ())
            for section in setup.catalogue["rules"].values()
            for id_, rule in section.items()
            if id_ not in self.entries
        }
        return self.entries | added

    def in_this_game(self, setup: Setup, rule: str) -> str:
        """How a rule stands with these players and options. Empty where it holds as written."""
        option = self.entries_of(setup)[rule].option
        setting = f"{option_text(setup, option)}." if option else ""
        idle = tr("This does not come up in this game.") if rule in self.idle_rules(setup) else ""
        return f"{idle} {setting}".strip()


def option_text(setup: Setup, option: str) -> str:
    """An option and its value in plain words: `Short game: no`."""
    value, say = setup.options[option], setup.narrator.say
    if isinstance(value, bool):
        value = tr("yes") if value else tr("no")
    elif isinstance(value, str):
        value = say("options", f"{option}.{value}")
    elif isinstance(value, tuple):
        value = ", ".join(_listed_values(setup, option, value))
    return tr("{option}: {value}", option=say("options", option), value=value)


def _listed_values(setup: Setup, id_: str, values: tuple[Any, ...]) -> Iterable[str]:
    option = next(option for option in setup.rulebook.options if option.id == id_)
    if option.shares:
        return (f"{setup.names[side]} {n}" for side, n in zip(option.shares, values, strict=True))
    return (setup.names[value] for value in values) if option.picks else values


def unusual_options(setup: Setup) -> list[str]:
    """The options that differ from the game's own, or from those of the rule set chosen."""
    return [option_text(setup, id_) for id_ in house_rules(setup)]


def read_ideas(words: Catalogue, section: str = "ideas") -> dict[str, tuple[str, ...]]:
    return {idea: _phrases(phrases) for idea, phrases in words[section].items()}


def _phrases(text: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in text.split(",") if phrase.strip())
