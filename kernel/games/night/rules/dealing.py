"""Dealing the characters, and checking that a cast can be dealt at all."""

from collections.abc import Sequence
from functools import cache
from random import Random

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.luck import shuffled
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.variant import Variant
from huntkit.kernel.i18n import tr

Counts = tuple[int, ...]
"""A number for each of `FACTIONS`."""


def deal_characters(variant: Variant, named: Sequence[str | None], rng: Random) -> list[str]:
    """A character for each seat that is not `named`. Every possible deal is equally likely."""
    if variant.options.cast == "by-initial":
        dealt = _ByInitial(variant, named).draw(rng)
    else:
        dealt = []
        for faction, count in zip(FACTIONS, _missing(variant, named), strict=True):
            cast = [c for c in variant.cast if variant.faction_of[c] == faction]
            dealt += shuffled([c for c in cast if c not in named], rng)[:count]
    rest = iter(shuffled(dealt, rng))
    return [character or next(rest) for character in named]


def _missing(variant: Variant, named: Sequence[str | None]) -> Counts:
    factions = [variant.faction_of[character] for character in named if character]
    return tuple(n - factions.count(f) for f, n in zip(FACTIONS, variant.deal, strict=True))


class _ByInitial:
    """Takes at most one character of each initial, by counting the ways to fill the other seats."""

    def __init__(self, variant: Variant, named: Sequence[str | None]) -> None:
        self._variant, self._missing = variant, _missing(variant, named)
        taken = {variant.characters[character].initial for character in named if character}
        groups: dict[str, list[str]] = {}
        for character in variant.cast:
            groups.setdefault(variant.characters[character].initial, []).append(character)
        self._groups = [group for letter, group in groups.items() if letter not in taken]
        self._ways = cache(self._count)

    def possible(self) -> bool:
        return self._ways(0, self._missing) > 0

    def draw(self, rng: Random) -> list[str]:
        dealt, missing = [], self._missing
        for place in range(len(self._groups)):
            ticket = int(rng.random() * self._ways(place, missing))
            for character, rest in self._choices(place, missing):
                ticket -= self._ways(place + 1, rest)
                if ticket < 0:
                    dealt.append(character)
                    missing = rest
                    break
        return [character for character in dealt if character]

    def _choices(self, place: int, missing: Counts) -> list[tuple[str, Counts]]:
        """Each character of an initial, and none of them, with what is then still missing."""
        choices = [("", missing)]
        for character in self._groups[place]:
            faction = self._variant.faction_of[character]
            rest = tuple(n - (f == faction) for f, n in zip(FACTIONS, missing, strict=True))
            choices += [(character, rest)] * (min(rest) >= 0)
        return choices

    def _count(self, place: int, missing: Counts) -> int:
        if place == len(self._groups):
            return not any(missing)
        return sum(self._ways(place + 1, rest) for _, rest in self._choices(place, missing))


def check_deal(variant: Variant) -> None:
    """Refuse options under which no game can be dealt."""
    if min(variant.deal[:2]) < 1:
        raise SetupError(
            tr("options.deal: a game needs at least one hunter and one shadow. Deal one of each.")
        )
    for faction, count in zip(FACTIONS, variant.deal, strict=True):
        found = sum(variant.faction_of[character] == faction for character in variant.cast)
        if found < count:
            raise SetupError(
                tr(
                    "options.cast: {players} players need {count} of the faction {faction!r}, and "
                    "the cast has {found}. Add characters to the cast, or change `deal`.",
                    players=variant.players,
                    count=count,
                    faction=faction,
                    found=found,
                )
            )
    check_initials(variant, (), "options.cast")
    frailest = min(variant.cast, key=lambda character: variant.characters[character].limit)
    if (limit := variant.characters[frailest].limit) < 1:
        raise SetupError(
            tr(
                "options.extra_life: it leaves {character!r} a limit of {limit}, and a limit must "
                "be at least 1. Use {least} or more.",
                character=frailest,
                limit=limit,
                least=variant.options.extra_life + 1 - limit,
            )
        )


def check_initials(variant: Variant, named: Sequence[str | None], where: str) -> None:
    if variant.options.cast != "by-initial":
        return
    initials = [variant.characters[character].initial for character in named if character]
    if len(set(initials)) < len(initials) or not _ByInitial(variant, named).possible():
        raise SetupError(
            tr(
                '{where}: with cast = "by-initial" no two characters may share an initial, and '
                "these cannot be dealt so. Change a character, `deal` or `cast`.",
                where=where,
            )
        )
