"""Questions about a round: who catches what, in which order cards act, votes and the end."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from random import Random

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.match import Match
from huntkit.kernel.core.steps import Action, Decision, Line
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.cards import CLOSE
from huntkit.kernel.games.creatures.rules.hunting import Hunt, hunts
from huntkit.kernel.games.creatures.rules.picks import cards_of
from huntkit.kernel.games.creatures.rules.state import CreaturesState
from huntkit.kernel.games.creatures.rules.votes import CALL_VOTE, NO, YES
from huntkit.kernel.i18n import listed
from huntkit.kernel.teaching.capitals import with_capital
from huntkit.kernel.teaching.questions import Answer, Draft, Voice, events_since, pick, played

_HUNTERS = "hunters"
_CATCHES = ("lone-hunter", "duel-majority")
_SCARES = ("scared-away", "duel-scared")
_HUNTS = (*_CATCHES, *_SCARES, "noise", "duel-standoff", "empty-area")


def catch(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: CreaturesState = match.state
    if any(player.pick for player in table.players):
        return None
    prize, pull = pick([area for area in AREAS if table.showing[area]], rng), pick((1, 3, 12), rng)
    picks = _picks(match, rng, lambda card: pull if card == prize else 1 if card in AREAS else 0.7)
    happened = _round(match, picks)
    events = [event for event in happened if event.kind in _HUNTS]
    caught = [(e.facts["who"], e.facts["card"]) for e in events if e.kind in _CATCHES]
    scared = [event.facts["card"] for event in events if event.kind in _SCARES]
    picked = [cards_of(action) for _, action in picks]
    misread: dict[str, Answer] = {}
    for key, outcomes in _misread_hunts(table, picked):
        shown = [(hunt, card) for hunt in outcomes if (card := table.showing[hunt.area])]
        got = [(table.players[h.catcher].name, card) for h, card in shown if h.catcher is not None]
        misread[key] = _outcome(say, got, [card for hunt, card in shown if hunt.scares])
    explanation = [event.text for event in events]
    right = _outcome(say, caught, scared)
    draft = Draft(match, {"picks": picked}, right, misread, explanation)
    return _with_picks_shown(draft, say, picks, happened)


def _misread_hunts(
    table: CreaturesState, picked: Sequence[Sequence[str]]
) -> Iterator[tuple[str, Sequence[Hunt]]]:
    true = hunts(tuple(map(tuple, picked)), table.options.scare)

    def changing(rules: Sequence[str], rule: str, *, first_wins: bool = False) -> list[Hunt]:
        return [
            h._replace(rule=rule, catcher=min(h.hunters) if first_wins else None)
            if h.rule in rules and (len(h.hunters) > 1 or not table.duel)
            else h
            for h in true
        ]

    if table.duel:
        yield "crowd", changing(["duel-majority"], "noise")
        yield "duel-never", changing(["duel-scared"], "noise")
        yield "duel-always", changing(["duel-standoff"], "duel-scared")
        yield "duel-first", changing(["duel-standoff", "duel-scared"], "", first_wins=True)
        return
    other = "all-players" if table.options.scare == "all-hunters" else "all-hunters"
    yield "other-scare", hunts(tuple(map(tuple, picked)), other)
    yield "never-scared", changing(["scared-away"], "noise")
    yield "always-scared", changing(["noise"], "scared-away")
    yield "first-wins", changing(["noise", "scared-away"], "", first_wins=True)
    if any(hunt.rule == "noise" for hunt in true):
        yield "spoiled", changing(["lone-hunter"], "noise")


def _outcome(say: Voice, caught: Sequence[tuple[str, str]], scared: Sequence[str]) -> str:
    by_player = {name: [card for who, card in caught if who == name] for name in say.setup.players}
    catches = [say("catches", who=who, cards=cards) for who, cards in by_player.items() if cards]
    discards = [say("scared", card=card) for card in scared]
    return " ".join([*(catches or [say("nobody")]), *(discards or [say("stays")])])


def order(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: CreaturesState = match.state
    if any(player.pick for player in table.players):
        return None
    edition = table.edition
    picks = _picks(
        match, rng, lambda card: 1 if card in AREAS else 0.01 if edition.does(card) == CLOSE else 20
    )
    happened = _round(match, picks)
    kinds = {card.rule: card.does for card in edition.specials if card.does != CLOSE}
    kinds |= dict.fromkeys(_HUNTS, _HUNTERS)
    acted = list(dict.fromkeys(kinds[event.rule] for event in happened if event.rule in kinds))
    if len(acted) < 2:
        return None
    cards = [c for _, action in picks for c in cards_of(action) if edition.does(c) != CLOSE]
    by_seat = [edition.does(card) or _HUNTERS for card in cards]
    specials, hunters = [k for k in acted if k != _HUNTERS], [_HUNTERS] * (_HUNTERS in acted)

    def name(kind: str) -> str:
        rules = sorted({edition.special[card].rule for card in cards if edition.does(card) == kind})
        return listed(say.setup.names[rule] for rule in rules) if rules else say("hunters")

    def sequence(kinds: Iterable[str]) -> str:
        steps = map(name, dict.fromkeys(kinds))
        return with_capital(
            reduce(lambda before, step: say("then", before=before, step=step), steps)
        )

    misread = {
        "hunters-first": sequence(hunters + specials),
        "backwards": sequence(specials[::-1] + hunters),
        "seats": sequence(by_seat),
    }
    facts = {"picks": [cards_of(action) for _, action in picks]}
    explanation = [match.setup.narrator.rules["order"].text]
    draft = Draft(match, facts, sequence(acted), misread, explanation)
    return _with_picks_shown(draft, say, picks, happened)


def _picks(match: Match, rng: Random, liking: Callable[[str], float]) -> list[tuple[int, Action]]:
    def weight(action: Action) -> float:
        first, *rest = map(liking, cards_of(action))
        return first * (rest[0] if rest else 1)

    decisions = match.decisions.items()
    return [(seat, pick(d.actions, rng, list(map(weight, d.actions)))) for seat, d in decisions]


def _round(match: Match, picks: Sequence[Line]) -> list[Event]:
    """All that comes of these picks. No later choice changes who catches what."""
    after, _ = played(match, *picks)
    while isinstance(step := after.step, Decision):
        after.apply(step.seat, step.actions[0])
    return events_since(match, after)


def _with_picks_shown(
    draft: Draft, say: Voice, picks: Sequence[tuple[int, Action]], happened: Iterable[Event]
) -> Draft:
    """The question once the picks lie open and before any acts, where the game never pauses."""
    table: CreaturesState = draft.position.state.copy()
    table.picks_shown = True
    for seat, action in picks:
        player = table.players[seat]
        player.pick, player.closed = action, CLOSE in map(table.edition.does, cards_of(action))
        for card in cards_of(action):
            if card not in AREAS:
                player.hand.remove(card)
                table.discards.append(card)
    players, label = say.setup.players, say.setup.narrator.label
    return replace(
        draft,
        given=[say("picks", who=players[seat], labels=label(action)) for seat, action in picks],
        table=table,
        told=[event for event in happened if event.kind == "pick"],
    )


def vote(match: Match, say: Voice, rng: Random) -> Draft | None:
    seats = range(len(match.setup.players))
    caller = pick(seats, rng)
    ballots = [(seat, pick((YES, NO), rng, (2, 1))) for seat in seats if seat != caller]
    _, events = played(match, (caller, CALL_VOTE), *ballots)
    *votes, result = events[: len(ballots) + 2]
    against = sum(ballot == NO for _, ballot in ballots)
    misread = {"no-effect": say("vote-failed")}
    if against:
        misread = {"free-veto": say("vote-failed"), "all-bound": say("vote-holdout")}
        misread["majority"] = say("vote-passed")
    given = [event.text for event in votes]
    facts = {"against": against}
    return Draft(match, facts, say(result.rule), misread, [result.text], given, pictured=False)


def end(match: Match, say: Voice, rng: Random) -> Draft | None:
    """The last round of a finished game, or one shortly before it."""
    starts = match.turn_starts[1:]
    step = pick([len(match.lines), pick(starts[-4:] or [0], rng)], rng)
    after = match.at(step)
    table: CreaturesState = after.state
    left = {area: len(table.piles[area]) + bool(table.showing[area]) for area in AREAS}
    areas = sum(count > 0 for count in left.values())
    if table.stalled or areas == len(AREAS):
        return None
    counts = [say("count", area=area, count=count) for area, count in left.items()]
    verdict = [event.text for event in after.view().log if event.rule in ("end", "short-game")]
    return Draft(
        after,
        {"left": left},
        right=say("over" if table.over else "on"),
        misread={"too-soon": say("over"), "too-late": say("on")},
        explanation=verdict or [say("goes-on", count=areas)],
        given=[say("left", counts=counts)],
        pictured=False,
    )
