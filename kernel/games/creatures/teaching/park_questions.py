"""Questions about parks: what one scores, what may go in, and what may be taken out."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.seats import Sight
from huntkit.kernel.games.creatures.rules.box import AREAS, CreaturesEdition
from huntkit.kernel.games.creatures.rules.cards import CLOSE, SETS, STEAL
from huntkit.kernel.games.creatures.rules.picks import cards_of
from huntkit.kernel.games.creatures.rules.scoring import Part, breakdown
from huntkit.kernel.games.creatures.rules.state import CreaturesState, Player
from huntkit.kernel.i18n import numeral
from huntkit.kernel.teaching.questions import Draft, Voice, in_words, only_decision, pick

_PARK_SIZES = range(4, 15)
"""Enough for a set, and few enough to add up in one's head."""


def park_score(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: CreaturesState = match.state
    player = pick(table.players, rng)
    if len(player.park) not in _PARK_SIZES:
        return None
    parts = breakdown(player.park, table.edition)
    total = sum(part.points for part in parts)
    creatures = sorted(
        (table.edition.creature[card] for card in player.park), key=lambda c: c.value
    )
    troll = say.setup.names["troll"]
    held = {
        area: [f"{troll} ({numeral(c.value)})" if c.is_troll else numeral(c.value) for c in cards]
        for area in AREAS
        if (cards := [creature for creature in creatures if creature.area == area])
    }
    explanation = [
        say(
            p.rule if p.rule in say.sentences else "own-set",
            area=p.area,
            values=list(map(numeral, p.values)),
            points=numeral(p.points),
        )
        for p in parts
    ]
    beds = [say("holds", area=area, values=", ".join(values)) for area, values in held.items()]
    errors = _scoring_errors(parts, player.park, table.edition)
    return Draft(
        match,
        {"who": player.name, "park": tuple(player.park)},
        right=total,
        misread={key: total + error for key, error in errors},
        explanation=[*explanation, say("total", points=numeral(total))],
        given=[say("park", who=player.name), *beds],
        pictured=False,
    )


def _scoring_errors(
    parts: Sequence[Part], park: Sequence[str], edition: CreaturesEdition
) -> Iterator[tuple[str, int]]:
    """By how much each misreading is out."""
    sets = [part for part in parts if part.area and part.rule != "face-value"]
    singles = [value for part in parts if part.rule == "face-value" for value in part.values]
    usual, (big, small) = edition.sets == SETS, SETS
    small_gain = small.points - sum(small.values)
    if usual:
        big_sets = sum(part.rule == big.rule for part in sets)
        yield "no-big", big_sets * (sum(big.values) + small_gain - big.points)
        yield "one-small", -small_gain * (len(sets) - len({part.area for part in sets}))
    yield "no-sets" if usual else "no-own-sets", sum(sum(p.values) - p.points for p in sets)
    yield "twice", sum(sum(part.values) for part in sets)
    yield "no-bonus", -sum(part.points for part in parts if part.rule == "all-areas")
    yield (
        "kind-trolls",
        -sum(c.value for c in map(edition.creature.__getitem__, park) if c.is_troll),
    )
    if usual:
        yield "mixed", small_gain * min(singles.count(value) for value in small.values)
    yield "only-sets", -sum(singles)


def place(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: CreaturesState = match.state
    decision = only_decision(match)
    player, card = table.players[decision.seat], decision.about or ""
    refusals = {p: match.refusal((player.seat, ("place", p.seat))) for p in table.players}
    misread = {
        "all-open": _whose(table, lambda owner: True),
        "shut-out": _whose(table, lambda owner: not owner.closed),
        "own": player.name,
    }
    if table.edition.creature[card].is_troll:
        misread["others"] = _whose(table, lambda owner: owner is not player and not owner.closed)
    rules, rules_used = match.setup.narrator.rules, ["placing"] + ["duel-closed"] * player.closed
    return Draft(
        match,
        {"who": player.name, "card": card},
        right=_whose(table, lambda owner: refusals[owner] is None),
        misread=misread,
        explanation=[rules[rule].text for rule in rules_used]
        + [r.text for r in refusals.values() if r],
        given=[say("caught", who=player.name, card=card), *_closed(say, table)],
        told=_picks_of_the_round(match),
    )


def targets(match: Match, say: Voice, rng: Random) -> Draft | None:
    """Only for the one card of its kind, since the table does not show what others have chosen."""
    table: CreaturesState = match.state
    decision = only_decision(match)
    player, card = table.players[decision.seat], decision.about or ""
    does = table.edition.does
    if sum(does(c) == does(card) for p in table.players for c in cards_of(p.pick or ())) > 1:
        return None
    within = {p: [a[2] for a in decision.actions if a[1:2] == (p.seat,)] for p in table.players}

    def fits(owner: Player) -> bool:
        return not table.edition.prey[card].isdisjoint(owner.park)

    def stocked(owner: Player) -> bool:
        return bool(owner.park) and owner.is_open_to(player)

    tests: dict[str, Callable[[Player], bool]] = {
        "all-open": lambda owner: bool(owner.park),
        "not-own": lambda owner: stocked(owner) and owner is not player,
        "only-own": lambda owner: stocked(owner) and owner is player,
    }
    if does(card) == STEAL:
        tests = {
            "all-open": lambda owner: fits(owner) and owner is not player,
            "any-area": lambda owner: stocked(owner) and owner is not player,
            "own-too": lambda owner: stocked(owner) and fits(owner),
        }
    reason = "has" if does(card) == STEAL else "open"
    reasons = [say(reason, who=p.name, cards=cards) for p, cards in within.items() if cards]
    return Draft(
        match,
        {"who": player.name, "card": card},
        right=_whose(table, lambda owner: bool(within[owner])),
        misread={key: _whose(table, test) for key, test in tests.items()},
        explanation=[match.setup.narrator.rules[decision.rule].text, *reasons],
        given=[say("plays", who=player.name, card=card), *_closed(say, table)],
        told=_picks_of_the_round(match),
    )


def _picks_of_the_round(match: Match) -> list[Event]:
    log, round_ = match.log(Sight()), match.state.round
    return [event for event in log if event.kind == "pick" and event.round == round_]


def _whose(table: CreaturesState, chosen: Callable[[Player], bool]) -> str:
    return in_words((player.name for player in table.players if chosen(player)), "or")


def _closed(say: Voice, table: CreaturesState) -> list[str]:
    return [
        say("closed", who=player.name, card=card)
        for player in table.players
        for card in dict.fromkeys(cards_of(player.pick or ()))
        if table.edition.does(card) == CLOSE
    ]
