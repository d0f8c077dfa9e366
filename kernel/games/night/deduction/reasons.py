"""Deduction in words: what each clue was, and why a player cannot be a character."""

from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.chances import Chances, by_faction, chances, deduce
from huntkit.kernel.games.night.deduction.evidence import Clue
from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS
from huntkit.kernel.games.night.rules.legacy import FACTION_OF
from huntkit.kernel.games.night.rules.seen import Seen

_WORDS = Catalogue(Path(__file__).parents[1] / "locales", "clues")


class Reason(NamedTuple):
    player: str
    step: int | None
    """None for what follows from the deal and the other players, and not from one moment."""
    round: int | None
    rule: str
    text: str
    rules_out: tuple[str, ...]
    """The characters that this is the first to rule out. A mere hint has none."""


def describe(view: View[Seen], clue: Clue) -> str:
    return view.setup.narrator.fill(_WORDS["clues"][clue.kind], clue.facts)


def reasons(view: View[Seen], player: str) -> list[Reason]:
    """All that is known of a player, in order. Each character without a chance is in one reason."""
    deduced, seat = deduce(view), view.players.index(player)
    clues = [clue for clue in deduced.clues if clue.seat == seat]
    repeated = [clue for clue in clues if clue.kind == "hidden"][:-1]
    listed, open_ = [], list(deduced.cast)
    for clue in clues:
        fitting = set(compress(deduced.cast, clue.likelihoods))
        out = tuple(character for character in open_ if character not in fitting)
        open_ = [character for character in open_ if character in fitting]
        if clue not in repeated:
            text = describe(view, clue)
            listed.append(Reason(player, clue.step, clue.round, clue.rule, text, out))
    return listed + _from_the_deal(view, player, open_)


def _from_the_deal(view: View[Seen], player: str, open_: list[str]) -> list[Reason]:
    everyone = chances(view)
    by_text: dict[str, list[str]] = {}
    for character in open_:
        if not everyone[player][character]:
            sentence, facts = _why_not_dealt(everyone, player, character)
            text = view.setup.narrator.fill(_WORDS["deal"][sentence], facts)
            by_text.setdefault(text, []).append(character)
    return [Reason(player, None, None, "deal", text, (*out,)) for text, out in by_text.items()]


def _why_not_dealt(everyone: Chances, player: str, character: str) -> tuple[str, dict[str, Any]]:
    faction = FACTION_OF[character]
    dealt = DEALS[len(everyone)][FACTIONS.index(faction)]
    others = {name: row for name, row in everyone.items() if name != player}
    holders = [name for name, row in others.items() if by_faction(row)[faction] == 1]
    if not dealt:
        return "not-dealt", {"faction": faction, "players": len(everyone)}
    if len(holders) == dealt:
        return "full", {"faction": faction, "holders": holders}
    for name, row in others.items():
        if row[character] == 1:
            return "taken", {"holder": name, "character": character}
    return "needed", {}
