"""The Shadow Hunters course, and when the coach brings each rule up."""

from collections.abc import Iterator
from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.teaching.course import Chapter, Course

_DEAL_RULES = {3: "deal-three", 7: "deal-large", 8: "deal-large"}
_RULES_OF_QUESTION = {
    "opening": ("turn-order", "move"),
    "closing": ("one-attack", "attack-range", "attack-damage"),
    "must-attack": ("attack-range",),
    "reaction": ("reveal",),
    "visit": ("location",),
}


def at_stake(view: View[Seen]) -> Iterator[str]:
    if view.seat is not None and view.question and view.viewer in view.to_move:
        me, kind = view.table.players[view.seat], view.question.kind
        yield from _RULES_OF_QUESTION.get(kind, ())
        if kind == "closing-only" and not view.table.attacked:
            peaceful = view.round == 1 and not view.setup.options["first_round_attacks"]
            yield "first-round" if peaceful else "attack-range"
        if me.equipment and kind.startswith("closing") and view.setup.options["free_discards"]:
            yield "discard"
    yield _DEAL_RULES.get(len(view.players), "deal")
    yield "faction-win"
    for player in view.table.players:
        if player.character and (player.name == view.viewer or player.revealed):
            yield player.character
        yield from player.equipment
        if player.damage:
            yield from ("damage", "death")


COURSE = Course(
    Path(__file__).with_name("lessons"),
    Catalogue(Path(__file__).parents[1] / "locales", "lessons"),
    (
        Chapter(
            "quick-start",
            plain=("first-move", "first-card", "first-question", "first-attack", "first-ability"),
            obstacles=("in-range",),
            forbidden=("no-lying",),
            puzzles=("first-win",),
        ),
        Chapter(
            "moving",
            plain=("fountain", "stone-circle", "compass"),
            obstacles=("roll-again", "empty-deck"),
            forbidden=("lucky-seven", "no-skipping"),
            puzzles=("right-place",),
        ),
        Chapter(
            "attacks",
            plain=("weapons", "spear"),
            obstacles=("robe", "handgun"),
            forbidden=("first-round", "a-miss", "masamune"),
            puzzles=("machine-gun", "rosary"),
        ),
        Chapter(
            "green-cards",
            plain=("painful-questions", "limits", "prediction"),
            obstacles=("healing-questions", "onlooker"),
            forbidden=("pay-up",),
            puzzles=("ask-first",),
        ),
        Chapter(
            "blue-cards",
            plain=("advent", "blessing", "flare", "knowledge"),
            obstacles=("guardian-angel", "brooch", "mirror"),
            forbidden=("chocolate",),
            puzzles=("first-aid",),
        ),
        Chapter(
            "red-cards",
            plain=("bat", "goblin", "ritual"),
            obstacles=("doll", "dynamite"),
            forbidden=("banana",),
            puzzles=("spider",),
        ),
        Chapter(
            "hunters",
            plain=("emi",),
            obstacles=("gregor", "ellen"),
            forbidden=("franklin",),
            puzzles=("fuka",),
        ),
        Chapter(
            "shadows",
            plain=("vampire", "valkyrie"),
            obstacles=("werewolf", "unknown"),
            forbidden=("ultra-soul",),
            puzzles=("wight",),
        ),
        Chapter(
            "neutrals",
            plain=("allie", "bob", "david"),
            obstacles=("catherine", "agnes"),
            forbidden=("daniel",),
            puzzles=("bryan", "charles"),
        ),
        Chapter(
            "set-up",
            plain=("the-deal", "small-and-large", "the-board", "starting"),
            obstacles=("opening-cards",),
            forbidden=("english-edition",),
            puzzles=("round-limit",),
        ),
    ),
    at_stake,
)
