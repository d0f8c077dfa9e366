"""Deduction in words: what each clue was, and why a player cannot be a character."""

from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

from huntkit.kernel.core.catalogue import Catalogue
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.games.night.deduction.clues import Clue, Deduction
from huntkit.kernel.games.night.deduction.deals import dealt_apart_by
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.variant import variant_of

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


def describe(setup: Setup, clue: Clue) -> str:
    return setup.narrator.fill(_WORDS["clues"][clue.kind], clue.facts)


def reasons(deduced: Deduction, player: str) -> list[Reason]:
    """All that is known of a player, in order. Each character without a chance is in one reason."""
    setup, cast = deduced.setup, variant_of(deduced.setup).cast
    clues = [clue for clue in deduced.clues if setup.players[clue.seat] == player]
    repeated = {clue.step for clue in [clue for clue in clues if clue.kind == "hidden"][:-1]}
    listed, open_ = [], list(cast)
    for clue in clues:
        fitting = set(compress(cast, clue.likelihoods))
        out = tuple(character for character in open_ if character not in fitting)
        open_ = [character for character in open_ if character in fitting]
        if clue.kind != "hidden" or clue.step not in repeated:
            text = describe(setup, clue)
            listed.append(Reason(player, clue.step, clue.round, clue.rule, text, out))
    return listed + _from_the_deal(deduced, player, open_)


def _from_the_deal(deduced: Deduction, player: str, open_: list[str]) -> list[Reason]:
    by_text: dict[str, list[str]] = {}
    for character in open_:
        if not deduced.counted.characters[player][character]:
            sentence, facts = _why_not_dealt(deduced, player, character)
            text = deduced.setup.narrator.fill(_WORDS["deal"][sentence], facts)
            by_text.setdefault(text, []).append(character)
    return [Reason(player, None, None, "deal", text, (*out,)) for text, out in by_text.items()]


def _why_not_dealt(deduced: Deduction, player: str, character: str) -> tuple[str, dict[str, Any]]:
    variant, counted = variant_of(deduced.setup), deduced.counted
    faction = variant.faction_of[character]
    dealt = variant.deal[FACTIONS.index(faction)]
    others = [name for name in deduced.setup.players if name != player]
    holders = [name for name in others if counted.factions[name][faction] == 1]
    if not dealt:
        return "not-dealt", {"faction": faction, "players": variant.players}
    if len(holders) == dealt:
        return "full", {"faction": faction, "holders": holders}
    mark = dealt_apart_by(variant, character)
    for rival in (c for c in variant.cast if dealt_apart_by(variant, c) == mark):
        for name in others:
            if counted.characters[name][rival] == 1:
                sentence = "taken" if rival == character else "initial-taken"
                return sentence, {"holder": name, "character": rival, "initial": mark}
    return "needed", {}
