"""The Lost Creatures course, and when the coach brings each rule up."""

from collections.abc import Iterator
from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition
from huntkit.kernel.games.creatures.rules.cards import CLOSE, KINDS
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.kernel.teaching.course import Chapter, Course


def at_stake(view: View[Seen]) -> Iterator[str]:
    table, edition = view.table, view.setup.edition
    assert isinstance(edition, CreaturesEdition)
    duel = len(view.players) == 2
    yield from ("duel-hand", "duel-majority") if duel else ("secret-choice", "lone-hunter", "noise")
    yield "winner"
    for card in (area.showing for area in table.areas if area.showing):
        if card in edition.special:
            yield from ("caught-special", edition.special[card].rule)
        elif edition.creature[card].is_troll:
            yield from ("trolls", "troll-value")
            if view.setup.options["specials"]:
                yield "duel-closed" if duel else KINDS[CLOSE]
    fullest = max(len(player.park) for player in table.players)
    yield from (rule for rule, cards in _scoring_from(edition) if fullest >= cards)
    if not all(area.face_down for area in table.areas):
        yield "short-game" if view.setup.options["short"] else "end"


def _scoring_from(edition: CreaturesEdition) -> list[tuple[str, int]]:
    """No event cites a scoring rule before the end, so each comes up a card before it can apply."""
    rules = [("face-value", 1), *([("all-areas", len(AREAS) - 1)] if edition.all_areas else [])]
    rules += [(own.rule, max(1, len(own.values) - 1)) for own in edition.sets]
    return sorted(rules, key=lambda rule: rule[1])


COURSE = Course(
    Path(__file__).with_name("lessons"),
    Catalogue(Path(__file__).parents[1] / "locales", "lessons"),
    (
        Chapter(
            "quick-start",
            plain=("first-catch", "first-troll", "first-special", "first-defence", "first-set"),
            obstacles=("first-noise",),
            forbidden=("closed-to-you",),
            puzzles=("first-win",),
        ),
        Chapter(
            "hunting",
            plain=("catch-a-special",),
            obstacles=("scared-away", "empty-area"),
            forbidden=("your-hand",),
            puzzles=("spoilsport",),
        ),
        Chapter(
            "special-cards",
            plain=("catapult", "turnado"),
            obstacles=("who-acts-first",),
            forbidden=("two-thieves",),
            puzzles=("stir-things-up",),
        ),
        Chapter(
            "scoring",
            plain=("big-set",),
            obstacles=("no-card-twice",),
            forbidden=("shared-win",),
            puzzles=("missing-area",),
        ),
        Chapter(
            "votes",
            plain=("call-a-vote",),
            obstacles=("vote-fails",),
            forbidden=("holdout",),
            puzzles=("quit-while-ahead",),
        ),
        Chapter(
            "two-players",
            plain=("two-cards",),
            obstacles=("standoff", "four-hunters"),
            forbidden=("closed-to-one",),
            puzzles=("homeless-troll",),
        ),
        Chapter(
            "set-up",
            plain=("setting-up", "the-piles", "your-own-creatures"),
            obstacles=("short-game",),
            forbidden=("simplified",),
            puzzles=("round-limit",),
        ),
    ),
    at_stake,
)
