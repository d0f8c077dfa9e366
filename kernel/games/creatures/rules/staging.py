"""The first state: shuffled piles for a new game, or a typed position with its checks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from random import Random
from typing import Any

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import Vocabulary, read_flag, read_list
from huntkit.kernel.core.luck import shuffled
from huntkit.kernel.core.rulebook import Position, Setup
from huntkit.kernel.core.seats import find_seat
from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition
from huntkit.kernel.games.creatures.rules.picks import cards_of, pick_of
from huntkit.kernel.games.creatures.rules.scoring import score
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player
from huntkit.kernel.i18n import tr

TABLE_KEYS = ("vote_on_offer", "holdout", "discards", "piles")
PLAYER_KEYS = ("park", "hand", "last_pick")


class _Box:
    """The cards that the position has not used yet."""

    def __init__(self, setup: Setup) -> None:
        assert isinstance(setup.edition, CreaturesEdition)
        self.edition = setup.edition
        self.specials: bool = setup.options["specials"]
        self.left = Counter(self.edition.cards(specials=self.specials))
        self.starting_hand = self.edition.starting_hand if self.specials else ()

    def take(self, cards: Sequence[str], where: str) -> list[str]:
        for card in cards:
            if card in self.edition.special and not self.specials:
                raise SetupError(
                    tr(
                        "{where}: {card!r} is a special card. Take it out, or set specials = true.",
                        where=where,
                        card=card,
                    )
                )
            if self.left[card] < 1:
                copies = self.edition.cards(specials=True)[card]
                raise SetupError(
                    tr(
                        "{where}: the box holds only {copies} of {card!r}. Take one out.",
                        where=where,
                        copies=copies,
                        card=card,
                    )
                )
            self.left[card] -= 1
        return list(cards)

    def shuffle_piles(self, areas: Sequence[str], rng: Random) -> dict[str, list[str]]:
        homeless = self.edition.wanderers
        wanderers = shuffled([card for card in homeless for _ in range(self.left[card])], rng)
        each = ceil(sum(self.edition.copies[card] for card in homeless) / len(AREAS))
        piles: dict[str, list[str]] = {area: [] for area in areas}
        for card, copies in self.left.items():
            if (home := self.edition.area_of(card)) in piles:
                piles[home] += [card] * copies
        takers = [area for _ in range(each) for area in shuffled(areas, rng)]
        for area, card in zip(takers, wanderers, strict=False):
            piles[area].append(card)
        return {area: shuffled(cards, rng) for area, cards in piles.items()}


def deal(setup: Setup, rng: Random) -> CreaturesState:
    box = _Box(setup)
    players = [Player(i, name, [], list(box.starting_hand)) for i, name in enumerate(setup.players)]
    return CreaturesState(setup, 1, players, box.shuffle_piles(AREAS, rng))


def stage(
    setup: Setup, position: Position, words: Mapping[str, Vocabulary], rng: Random
) -> CreaturesState:
    box, keys = _Box(setup), position.table
    players = [_player(setup, box, seat, e, words) for seat, e in enumerate(position.players)]
    typed = words["AREA"].read_keys(keys.get("piles", {}), "piles")
    piles = {area: _pile(box, area, cards, words["CARD"]) for area, cards in typed.items()}
    discards = box.take(words["CARD"].read_all(keys.get("discards", ()), "discards"), "discards")
    piles |= box.shuffle_piles([area for area in AREAS if area not in piles], rng)
    state = CreaturesState(setup, position.round, players, piles)
    state.discards = discards
    state.vote_on_offer = read_flag(keys.get("vote_on_offer", False), "vote_on_offer")
    if keys.get("holdout", "") != "":
        state.holdout = find_seat(setup.players, keys["holdout"], "holdout")
        if state.vote_on_offer:
            raise SetupError(
                tr("holdout: the round's one vote is over. Leave out `vote_on_offer`.")
            )
    return state


def position(state: CreaturesState) -> Position:
    keys = {
        "vote_on_offer": state.vote_on_offer,
        "holdout": "" if state.holdout is None else state.players[state.holdout].name,
        "discards": state.discards,
        "piles": {a: [c for c in (state.showing[a], *state.piles[a]) if c] for a in AREAS},
    }
    players = [
        {"park": p.park, "hand": p.hand, "last_pick": cards_of(p.last_pick or ())}
        for p in state.players
    ]
    return Position(state.round, keys, players)


def facts(state: CreaturesState) -> Position:
    staged = position(state)
    showing = {area: card or "" for area, card in state.showing.items()}
    players = [{**entry, "score": score(entry["park"], state.edition)} for entry in staged.players]
    return Position(state.round, {**staged.table, "showing": showing}, players)


def _player(
    setup: Setup, box: _Box, seat: int, entry: Mapping[str, Any], words: Mapping[str, Vocabulary]
) -> Player:
    name = setup.players[seat]
    where = f"players.{name}"
    park = words["CARD"].read_all(entry.get("park", ()), f"{where}.park")
    hand = words["CARD"].read_all(entry.get("hand", box.starting_hand), f"{where}.hand")
    for card in park:
        if card in box.edition.special:
            raise SetupError(
                tr(
                    "{where}.park: {card!r} is no creature. Put it in `hand`.",
                    where=where,
                    card=card,
                )
            )
    for card in hand:
        if card not in box.edition.special:
            raise SetupError(
                tr(
                    "{where}.hand: {card!r} is no special card. Put it in `park`.",
                    where=where,
                    card=card,
                )
            )
    picked = words["PICK"].read_all(entry.get("last_pick", ()), f"{where}.last_pick")
    size = 2 if len(setup.players) == 2 else 1
    if picked and len(picked) != size:
        raise SetupError(
            tr(
                "{where}.last_pick: list exactly {size}, a hunter by its area.",
                where=where,
                size=size,
            )
        )
    park, hand = box.take(park, f"{where}.park"), box.take(hand, f"{where}.hand")
    return Player(seat, name, park, hand, pick_of(picked) if picked else None)


def _pile(box: _Box, area: str, typed: object, cards: Vocabulary) -> list[str]:
    where = f"piles.{area}"
    named = [f"{area}-{card}" if type(card) is int else card for card in read_list(typed, where)]
    pile = cards.read_all(named, where)
    for card in pile:
        if card not in box.edition.wanderers and box.edition.area_of(card) != area:
            raise SetupError(
                tr(
                    "{where}: {card!r} cannot lie here. A pile holds its own area's creatures "
                    "and thieves, and the special cards that are dealt at random.",
                    where=where,
                    card=card,
                )
            )
    return box.take(pile, where)
