"""What the contract suite must be told about a game.

A referee reads the state itself, never a view or an event's audience, so that a fault in those
cannot vouch for itself.
"""

from abc import ABC, abstractmethod
from collections import Counter
from itertools import combinations

from huntkit.kernel.games.creatures.rules.box import AREAS


class Referee(ABC):
    telling = ()
    """The verbs of moves that give a secret away for good."""

    @abstractmethod
    def cards(self, state):
        """A count of every card in the game, wherever it lies."""

    @abstractmethod
    def boxed(self, setup):
        """A count of the cards that the game begins with."""

    @abstractmethod
    def known(self, state, seat):
        """All that the rules let a seat (None: the public) know of the state. Not whose move it
        is: that must follow from the rest, and the twin test checks that it does."""

    @abstractmethod
    def hides(self, state, line, seat):
        """Whether the rules keep a line that is about to be played from that seat."""

    def disguise(self, start, now, seat, rng):
        """Change secrets of the state `start` that the seat has not learnt by `now`."""
        return


class NightReferee(Referee):
    telling = ("reveal", "ability", "accept")

    def cards(self, state):
        piles = [*state.decks.values(), *state.discards.values()]
        piles += [player.equipment for player in state.players]
        return Counter([card for pile in piles for card in pile] + [c for c, _ in state.in_play])

    def boxed(self, setup):
        return Counter(dict(setup.edition.copies))

    def known(self, state, seat):
        hidden = self._hidden(state, seat)
        players = [
            (p.at, p.damage, p.equipment, p.revealed, p.alive, p.seat in hidden or p.character)
            for p in state.players
        ]
        read = [card for card, holders in state.in_play if seat in holders]
        return players, read, self._shown(state), self._markers(state), state.winners

    def hides(self, state, line, seat):
        mover, action = line
        if mover is None:
            drawer = len(state.in_play) if state.phase == "oracle" else state.turn
            return state.variant.deck_of.get(action[1]) == "green" and drawer != seat
        answering = action[0] in ("nothing", "obey", "give") and len(action) < 3
        return answering and mover != seat

    def disguise(self, start, now, seat, rng):
        """Swap two hidden characters across factions, or replace one within its own, or both."""
        hidden = [start.players[other] for other in self._hidden(now, seat)]
        pairs = [(a, b) for a, b in combinations(hidden, 2) if a.faction != b.faction]
        swaps = pairs and rng.random() < 0.85
        if swaps:
            one, other = rng.choice(pairs)
            self._recast(start, {one: other.character, other: one.character})
        if hidden and (not swaps or rng.random() < 0.5):
            one, dealt = rng.choice(hidden), {player.character for player in start.players}
            faction_of = start.variant.faction_of
            spare = [
                c for c in start.variant.cast if faction_of[c] == one.faction and c not in dealt
            ]
            if start.options.cast == "by-initial":
                characters = start.variant.characters
                taken = {characters[c].initial for c in dealt - {one.character}}
                spare = [c for c in spare if characters[c].initial not in taken]
            if spare:
                self._recast(start, {one: rng.choice(spare)})

    def _hidden(self, state, seat):
        shown = () if seat is None else state.players[seat].knows
        return [
            p.seat
            for p in state.players
            if not (p.revealed or state.over or p.seat == seat or p.name in shown)
        ]

    def _shown(self, state):
        """How often a character was shown to an asker, which everyone watches."""
        return sum(kind == "answer-shown-to" for kind, *_ in state.record)

    def _markers(self, state):
        """Where markers lately stood. One can stop at a limit and leave it by the same card."""
        return [facts["total"] for _, _, facts, *_ in state.record[-30:] if "total" in facts]

    def _recast(self, state, characters):
        for player, character in characters.items():
            player.character, player.faction = character, state.variant.faction_of[character]
            player.limit = state.variant.characters[character].limit


class CreaturesReferee(Referee):
    def cards(self, state):
        piles = [state.discards, filter(None, state.showing.values()), *state.piles.values()]
        piles += [player.park + player.hand for player in state.players]
        return Counter(card for pile in piles for card in pile)

    def boxed(self, setup):
        cards = Counter({creature.id: creature.copies for creature in setup.edition.creatures})
        if setup.options["specials"]:
            copies = setup.edition.copies
            cards.update({**copies, "park-closed": copies["park-closed"] // 5 * len(setup.players)})
        return cards

    def known(self, state, seat):
        all_picked = all(player.pick for player in state.players)
        picks = [
            (p.last_pick, p.pick if all_picked or p.seat == seat else None) for p in state.players
        ]
        return picks, state.showing.copy(), state.vote_on_offer, state.round

    def hides(self, state, line, seat):
        return line[1][0] in ("hunt", "play") and line[0] != seat

    def disguise(self, start, now, seat, rng):
        """Shuffle the cards that are still face down."""
        for area in AREAS:
            pile, face_down = start.piles[area], len(now.piles[area])
            turned_up = len(pile) - face_down
            pile[turned_up:] = rng.sample(pile[turned_up:], face_down)
