"""Looking a rule up, and the score pad."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any

from huntkit._editions import as_edition
from huntkit._game import Game
from huntkit._language import speaks
from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import read_text
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.registry import find_game
from huntkit.kernel.i18n import Language, current_language, speaking, tr
from huntkit.kernel.teaching.examples import find_example
from huntkit.kernel.teaching.lookup import find_rules

if TYPE_CHECKING:
    from huntkit.widgets.hosts.notebook import PageWidget


@dataclass(frozen=True, repr=False)
class FoundRule(Rule):
    """A rule, with its `related` rules and an `example`."""

    _setup: Setup = field(compare=False)
    _language: Language = field(compare=False)

    @property
    def related(self) -> list["FoundRule"]:
        """The rules to read next."""
        with speaking(self._language):
            rules, spec = self._setup.narrator.rules, find_game(self._setup.rulebook.id)
            related = spec.reference.entries_of(self._setup)[self.id].related
            return [_found(rules[id_], self._setup) for id_ in related]

    @property
    def example(self) -> Game | None:
        """A short game in which the rule is at work. `table` steps through it."""
        example = find_example(find_game(self._setup.rulebook.id).course, self._setup, self.id)
        return Game(example.match.copy()) if example else None

    def __repr__(self) -> str:
        return f"<Rule {self.id}: {self}>"

    def _repr_html_(self) -> str:
        return FoundRules([self])._repr_html_()


class FoundRules(list[FoundRule]):
    """A list that shows itself as rules in a notebook."""

    def __init__(self, rules: Iterable[FoundRule] = ()) -> None:
        super().__init__(rules)
        self._language = current_language()

    def _repr_html_(self) -> str:
        from huntkit.widgets.exports.rule_list import rule_list

        with speaking(self[0]._language if self else self._language):
            return rule_list([(rule, rule.related) for rule in self])


@speaks
def find_rule(
    game: str,
    question: str,
    *,
    players: int | Sequence[str] | None = None,
    edition: Edition | PathLike | None = None,
    language: str | None = None,
    **options: Any,
) -> FoundRules:
    """The rules that answer a question in everyday words, best first: at most five.

    Each has its `id`, `title` and `text`, its `related` rules and an `example` to step through.
    It understands every language of the kit, typos and any edition's names, and it answers in
    `language`. The list is empty if no rule answers the question well.
    Rules that hold with these `players` and options come first, unless the question itself says
    how many play.
    """
    spec = find_game(game)
    setup = read_setup(spec.rulebook, players, options, as_edition(edition))
    rules = find_rules(spec.reference, setup, read_text(question, "question"))
    return FoundRules(_found(rule, setup) for rule in rules)


def _found(rule: Rule, setup: Setup) -> FoundRule:
    return FoundRule(**asdict(rule), _setup=setup, _language=current_language())


@speaks
def score_pad(
    game: str = "creatures",
    players: int | Sequence[str] | None = None,
    *,
    edition: Edition | PathLike | None = None,
    language: str | None = None,
) -> "PageWidget":
    """A score pad for a real game of Lost Creatures: tap in each park, and get its breakdown."""
    from huntkit.widgets.games.creatures.score_pad import ScorePad
    from huntkit.widgets.hosts.notebook import PageWidget
    from huntkit.widgets.toolkit.storage import Resuming

    rulebook = find_game(game).rulebook
    if rulebook != CREATURES:
        raise SetupError(
            tr(
                "{title} has no score pad, only printed aids: huntkit aid {game}. "
                "The score pad is for {other!r}.",
                title=rulebook.title,
                game=rulebook.id,
                other=CREATURES.id,
            )
        )
    pad = ScorePad(read_setup(rulebook, players, None, as_edition(edition)))
    return PageWidget(Resuming(pad, f"{rulebook.id} score-pad"))
