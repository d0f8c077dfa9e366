"""The companion is given only what one seat would note of a game that the engine plays."""

from random import Random

import pytest

from huntkit.kernel.core.start import deal, read_setup
from huntkit.kernel.files.notes import Notes, saved_notes
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.games.night.companion import table, winners
from huntkit.kernel.games.night.companion.deduction import findings
from huntkit.kernel.games.night.companion.notes import FORMAT, SWITCHED, Note, answer
from huntkit.kernel.games.night.deduction.chances import chances
from huntkit.kernel.games.night.rules.goals import HOLDS
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.kernel.games.registry import notes_from
from tests.contract.random_night import random_variant
from tests.kernel.analysis.positions import every_step
from tests.kernel.games.night.test_deduction import asked

FIVE = read_setup(NIGHT, 5)


class NoteTaker:
    """Ana. She misses a third of the clues, but keeps the tracker and notes who is shown."""

    def __init__(self, match, seed):
        self.setup, self._rng, self._read = match.setup, Random(seed), 0
        self._entries = [Note("own", 0, match.state.players[0].character)]

    @property
    def notes(self):
        return Notes(self.setup, tuple(self._entries))

    def watch(self, view):
        events, self._read = view.log[self._read :], len(view.log)
        for event in events:
            self._entries += self._noted(event, view)
        for seat, (figure, seen) in enumerate(
            zip(table.figures(self.notes), view.table.players, strict=True)
        ):
            if seen.damage != figure.damage:
                self._entries.append(Note("damage", seat, amount=seen.damage - figure.damage))
            if seen.equipment != figure.equipment:
                self._entries = [e for e in self._entries if e[:2] != ("holds", seat)]
                self._entries += [Note("holds", seat, card=card) for card in seen.equipment]
        return events

    def _noted(self, event, view):
        facts = event.facts
        seat = view.players.index(facts["who"]) if "who" in facts else None
        if event.kind in ("reveal", "death"):
            return [Note("died" if event.kind == "death" else "revealed", seat, facts["character"])]
        if seat is None or not view.table.players[seat].alive or self._rng.random() < 1 / 3:
            return []
        if event.kind == "hit" and facts["total"]:
            return [Note("survived", seat, amount=facts["total"])]
        if event.kind == "mirror-blank" and not view.table.players[seat].revealed:
            return [Note("not-unmasked", seat, card=facts["card"])]
        if not event.kind.startswith("answer-"):
            return []
        if "character" in facts:
            return [Note("shown", seat, facts["character"])]
        effect = event.kind.split("-")[1].replace("shielded", "nothing")
        card, amount = facts.get("card", ""), facts.get("amount", 0)
        return [answer(self.setup.variant, seat, card, effect, amount)]


def check_the_answer(state, legal):
    asked_player = state.players[state.in_play[0][1][1]]
    oracle = state.variant.oracles[state.in_play[0][0]]
    told = table.allowed_answers(oracle, state.variant.characters[asked_player.character])
    told["give"] = told.get("give") and asked_player.equipment
    assert {verb for verb, allowed in told.items() if allowed} == {move[0] for move in legal}


def check_the_attack(notes, before, events):
    """`before` is the table as the dice were rolled."""
    names, variant = notes.setup.players, notes.setup.variant
    figures = {
        name: figure._replace(silenced=seen.silenced, shield=seen.shield, angel=seen.angel)
        for name, figure, seen in zip(names, table.figures(notes), before.players, strict=True)
    }
    dice, wounded, heals = events[0].facts["dice"], 0, 0
    attacker = figures[events[0].facts["who"]]
    assert table.dice_needed(variant, attacker) == len(dice)
    for event in (event for event in events if event.kind in ("hit", "miss")):
        worked = table.attack(variant, attacker, figures[event.facts["who"]], dice, wounded)
        assert worked.blow.damage == event.facts.get("amount", 0)
        wounded += bool(worked.blow.damage)
        heals += sum(amount for _, amount in worked.heals)
    if all(event.kind not in ("reveal", "turn") for event in events):
        healed = sum(event.facts["amount"] for event in events if event.kind == "heal")
        assert healed == min(heals, attacker.damage)


def with_the_end_entered(notes, state):
    hidden = [
        p
        for p, figure in zip(state.players, table.figures(notes), strict=True)
        if not figure.revealed
    ]
    shown = Notes(
        notes.setup, (*notes.entries, *(Note("revealed", p.seat, p.character) for p in hidden))
    )
    ticks = [
        Note("met", player.seat, goal=goal.kind)
        for player in state.players
        for goal in winners.questions(shown, player.seat)
        if (player.ability_used if goal.kind == SWITCHED else HOLDS[goal.kind](state, player, goal))
    ]
    return Notes(notes.setup, (*shown.entries, *ticks))


def check_a_game(seed):
    players = 3 + seed // 2 % 6
    options = random_variant(seed, players) if seed % 2 else {"max_rounds": 40}
    edition = options.pop("edition", None)
    match = deal(read_setup(NIGHT, players, options, edition), seed)
    ana, rolled_at = NoteTaker(match, seed), None
    for _ in every_step(match, seed):
        view, before, state = match.view("Ana"), ana.notes, match.state
        events, kind = ana.watch(view), view.question and view.question.kind
        if rolled_at:
            check_the_attack(before, rolled_at, events)
        rolled_at = view.table if kind == "attack-roll" else None
        if kind == "answer":
            check_the_answer(state, match.step.actions)
        if ana.notes != before and not view.over:
            found = findings(ana.notes)
            assert not found.clashes
            assert all(found.deduced.counted.characters[p.name][p.character] for p in state.players)
            assert not winners.outcome(ana.notes).is_over
    notes = with_the_end_entered(ana.notes, state)
    assert notes_from(parse_toml(saved_notes(notes, FORMAT).encode(), "notes")) == notes
    outcome = winners.outcome(notes)
    assert outcome.is_over != view.stalled
    if outcome.is_over:
        assert [fate.wins for fate in outcome.fates] == [n in view.winners for n in view.players]


@pytest.mark.parametrize("seed", range(16))
def test_the_companion_agrees_with_the_engine_from_one_seats_notes(seed):
    check_a_game(seed)


def test_a_note_gives_the_chances_that_the_same_clue_gives_in_a_game():
    game = asked("spell", "Ben: obey")
    notes = Notes(FIVE, (Note("own", 0, "emi"), answer(FIVE.variant, 1, "spell", "damage")))
    for name, row in chances(game.view("Ana")).items():
        assert findings(notes).deduced.counted.characters[name] == pytest.approx(row)


def test_only_the_notes_that_clash_are_named_and_the_others_still_count():
    entries = (
        Note("revealed", 1, "wight"),
        Note("survived", 4, amount=8),
        Note("died", 2, "vampire"),
        Note("damage", 3, amount=3),
        answer(FIVE.variant, 3, "exorcism", "damage"),
        answer(FIVE.variant, 0, "slap", "heal"),
    )
    found = findings(Notes(FIVE, entries))
    assert found.clashes == ((0, 2, 4), (5,))
    assert found.deduced.counted.characters["Ed"]["allie"] == 0


def test_a_shielded_player_may_say_nothing_to_a_card_that_names_them():
    nothing = answer(FIVE.variant, 1, "slap", "nothing")
    assert not findings(Notes(FIVE, (Note("revealed", 1, "gregor"), nothing))).clashes
    assert findings(Notes(FIVE, (Note("revealed", 1, "george"), nothing))).clashes


def test_a_marker_past_a_limit_rules_nothing_out_until_it_is_survived():
    notes = Notes(FIVE, (Note("damage", 1, amount=9),))
    assert findings(notes).deduced.counted.characters["Ben"]["allie"] > 0
    assert dict(table.dangers(notes)) == {1: (["allie", "agnes"], False)}


def test_a_side_has_won_before_the_living_are_shown():
    entries = Note("died", 1, "wight"), Note("died", 2, "vampire"), Note("revealed", 3, "agnes")
    outcome = winners.outcome(Notes(FIVE, entries))
    assert outcome.is_over
    assert [fate.wins for fate in outcome.fates] == [None, False, False, None, None]
