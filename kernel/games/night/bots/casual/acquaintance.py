"""What a beginner remembers of the other players."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from huntkit.kernel.core.memory import Memory
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.deduction.greens import EFFECTS
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.variant import Variant, variant_of

_SHOWING = ("reveal", "death")


class Acquaintance(Memory):
    kinds = frozenset({"attack", *_SHOWING, *(f"answer-{effect}-to" for effect in EFFECTS)})

    def __init__(self, view: View[Seen]) -> None:
        self._variant, self._me = variant_of(view.setup), view.viewer
        self._known = {p.name: p.faction for p in view.first_table.players if p.faction}
        self._answers: dict[str, list[frozenset[str]]] = {name: [] for name in view.players}
        """The factions that each answer to one of my green cards leaves open."""
        self.attackers: set[str] = set()
        """Those who have attacked me."""
        self.factions: dict[str, list[str]] = {}
        """The factions to which each player may belong, if nobody has lied."""
        self._think_again()

    def note(self, kind: str, rule: str, facts: Mapping[str, Any]) -> None:
        who = facts["who"]
        if kind == "attack":
            if self._me in facts["victims"]:
                self.attackers.add(who)
        elif "character" in facts:
            if who not in self._known:
                self._known[who] = self._variant.faction_of[facts["character"]]
                self._think_again()
        elif facts["asker"] == self._me and who not in self._known:
            fitting = _answering(self._variant, rule, kind != "answer-nothing-to")
            self._answers[who].append(fitting)
            self._believe(who, fitting)

    def _think_again(self) -> None:
        known = list(self._known.values())
        dealt = zip(FACTIONS, self._variant.deal, strict=True)
        unseen = [faction for faction, count in dealt if known.count(faction) < count]
        for who, answers in self._answers.items():
            self.factions[who] = [self._known[who]] if who in self._known else unseen
            for fitting in answers:
                self._believe(who, fitting)

    def _believe(self, who: str, fitting: frozenset[str]) -> None:
        possible = self.factions[who]
        self.factions[who] = [faction for faction in possible if faction in fitting] or possible


@lru_cache(maxsize=512)
def _answering(variant: Variant, card: str, obeyed: bool) -> frozenset[str]:
    """The factions in which some character obeys a green card, or in which some does not."""
    oracle, cast = variant.oracles[card], map(variant.characters.__getitem__, variant.cast)
    return frozenset(one.faction for one in cast if oracle.names(one) == obeyed)
