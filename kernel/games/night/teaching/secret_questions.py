"""Questions about characters: answering a green card, what an answer gives away, and who wins."""

from collections.abc import Iterable, Iterator
from random import Random

from huntkit.kernel.core.match import Match
from huntkit.kernel.core.start import position_of, stage
from huntkit.kernel.core.steps import Action
from huntkit.kernel.core.view import EVERYTHING
from huntkit.kernel.files.script import play_script
from huntkit.kernel.games.night.deduction.chances import chances
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.oracle import NOTHING, OBEY
from huntkit.kernel.games.night.rules.state import NightState, Player
from huntkit.kernel.games.night.rules.texts import Texts
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.kernel.i18n import listed
from huntkit.kernel.teaching.capitals import with_capital
from huntkit.kernel.teaching.questions import (
    Draft,
    Voice,
    events_since,
    in_words,
    only_decision,
    pick,
    played,
)

_LIAR = "liar"
_SUSPECTS = (*FACTIONS, _LIAR)
"""What an answer can tell apart. Here `shadow` is any shadow but the one who may lie."""


def answer(match: Match, say: Voice, rng: Random) -> Draft | None:
    card, asker, asked = _consultation(match)
    variant = match.state.variant
    oracle, character = variant.oracles[card], variant.characters[asked.character]
    if asked.shield or asked.damage + oracle.amount >= asked.limit:
        return None
    moves = only_decision(match).actions
    facts = {"asker": asker.name, "who": asked.name, "card": card}
    after, events = played(match, (asked.seat, OBEY if OBEY in moves else NOTHING))
    change = after.state.players[asked.seat].damage - asked.damage
    order = "damage" if oracle.do == "give" and not asked.equipment else oracle.do
    as_printed = say(order, **facts, amount=oracle.amount)
    backfires = order == "heal" and asked.damage == 0
    obeying = say("damage", amount=oracle.amount) if backfires else as_printed
    truth = obeying if oracle.names(character) else say("nothing")
    rules = match.setup.narrator.rules
    explanation = [events[0].text]
    if OBEY not in moves:
        right = say("nothing")
    elif NOTHING in moves:
        right, explanation = say("either", **facts), [rules[asked.character].text]
    elif len(moves) > 1:
        right, explanation = as_printed, [rules[card].text]
    else:
        right = say("damage", amount=change) if change > 0 else as_printed
    misread = {"honest": truth}
    if truth == obeying != as_printed:
        misread["harmless"] = as_printed
    if oracle.names(character._replace(limit=asked.limit - asked.damage)) != (truth == obeying):
        misread["life-left"] = say("nothing") if truth == obeying else obeying
    if order == "show":
        misread["public"] = say("reveal")
    if order == "give" and truth == obeying:
        misread["no-choice"] = say("gift", **facts)
    if NOTHING in moves and OBEY in moves:
        misread = {"honest": truth}
    misread |= {"always": obeying, "never": say("nothing"), "liar": say("either", **facts)}
    state = {"limit": asked.limit, "damage": asked.damage}
    given = [say("handed", **facts), say("is", **_identity(asked), **state)]
    cards = [card, asked.character]
    causes = {"honest": asked.character, "public": card}
    return Draft(match, facts, right, misread, explanation, given, cards, asked.name, causes=causes)


def suspect(match: Match, say: Voice, rng: Random) -> Draft | None:
    """Only while no death and no damage gives anything away, so that the question shows all that
    there is to go on. Its words speak of the built-in characters, with their one liar."""
    table: NightState = match.state
    card, asker, asked = _consultation(match)
    variant = table.variant
    if (
        len(variant.liars) != 1
        or table.edition.own_characters
        or variant.options.cast == "by-initial"
    ):
        return None
    oracle, liar = variant.oracles[card], variant.liars[0]
    weakest = min(variant.characters[character].limit for character in variant.cast)
    known = [p for p in table.players if p is asker or p.revealed or p.name in asker.knows]
    telling = any(p.damage + oracle.amount >= weakest or p.shield for p in table.players)
    by_limit = (oracle.limit_at_most, oracle.limit_at_least) != (None, None)
    by_faction = oracle.factions and oracle.do != "show" and not by_limit
    if telling or asked in known or not by_faction or table.phase == "oracle":
        return None
    reply = pick(only_decision(match).actions, rng)
    fresh = _without_the_past(match, card, asked, reply)
    view = fresh.view(asker.name)
    if view.over or any(len(player.equipment) >= 3 for player in view.table.players):
        return None
    odds = chances(view)[asked.name]
    possible = {
        _LIAR if c == liar else variant.faction_of[c] for c, chance in odds.items() if chance
    }
    fitting = {f for f in FACTIONS if (f in oracle.factions) == (reply != NOTHING)}
    misread = {
        "no-liar": possible - {_LIAR} if "shadow" not in possible else possible,
        "no-count": fitting | (possible & {_LIAR}),
        "reversed": set(FACTIONS) - fitting,
        "all-lie": set(_SUSPECTS),
    }
    told = [event.text for event in view.log if event.kind.startswith(("ask", "answer"))]
    seen = [say("own" if p is asker else "known", asker=asker.name, **_identity(p)) for p in known]
    return Draft(
        fresh,
        {
            "asker": asker.name,
            "who": asked.name,
            "card": card,
            "obeyed": reply != NOTHING,
            "liar": liar,
        },
        right=_suspects(say, possible),
        misread={key: _suspects(say, groups) for key, groups in misread.items() if groups},
        explanation=list(_reasons(say, asker, possible, fitting)),
        given=[say("deal", deal=Texts(match.setup).deal()), *seen, *told],
        cards=[card],
        viewer=asker.name,
        causes={"no-liar": liar},
    )


def _without_the_past(match: Match, card: str, asked: Player, reply: Action) -> Match:
    """The same table as a new game, in which this answer is the only clue."""
    setup, asker = match.setup, match.state.current
    position = position_of(match.state, match.luck.seed)
    position["phase"] = "location"
    position["players"][asker.name]["at"] = "hut"
    fresh = stage(setup.rulebook, position, setup.edition)
    lines = (None, ("draw", card)), (asker.seat, ("ask", asked.seat))
    play_script(fresh, map(setup.notation.write, lines), exact=False)
    if fresh.lines[-1][0] != asked.seat:
        fresh.apply(asked.seat, reply)
    return fresh


def _liar(say: Voice) -> str:
    return variant_of(say.setup).liars[0]


def _suspects(say: Voice, groups: Iterable[str]) -> str:
    """Any shadow takes in the liar, so that no two sets of suspects read alike in play."""
    groups = set(groups)
    words = [say("faction", faction=faction) for faction in FACTIONS if faction in groups]
    if _LIAR in groups and "shadow" not in groups:
        words.append(say.setup.names[_liar(say)])
    return with_capital(listed(words, "or"))


def _reasons(say: Voice, asker: Player, possible: set[str], fitting: set[str]) -> Iterator[str]:
    for faction in FACTIONS:
        verdict = "fits" if faction in possible else "taken" if faction in fitting else "differs"
        yield say(verdict, group=_suspects(say, [faction]), asker=asker.name)
    if "shadow" not in fitting:
        yield say("lies" if _LIAR in possible else "no-liar", asker=asker.name, liar=_liar(say))


def _consultation(match: Match) -> tuple[str, Player, Player]:
    table: NightState = match.state
    card, (asker, asked) = table.in_play[0]
    return card, table.players[asker], table.players[asked]


def _identity(player: Player) -> dict[str, str]:
    return {"who": player.name, "character": player.character, "faction": player.faction}


def winners(match: Match, say: Voice, rng: Random) -> Draft | None:
    table: NightState = match.state
    if table.stalled:
        return None
    before = match.at(len(match.lines) - 1)
    events = events_since(before, match)
    verdicts = [event for event in events if event.kind.startswith("win-")]
    won = [player for player in table.players if player.name in table.winners]
    neutrals = [player for player in table.players if player.faction == "neutral"]
    misread = {
        "living": [player for player in won if player.alive],
        "factions": [player for player in won if player not in neutrals],
        "neutrals": [player for player in won if player in neutrals],
        "survivors": [player for player in table.players if player.alive or player in won],
        "team": [p for p in table.players if p in won or (p in neutrals and {*won} & {*neutrals})],
    }
    told = events[: events.index(verdicts[0])]
    given = [event.text for event in told]
    given += [
        say("switched", who=p.name)
        for p in neutrals
        if p.ability_used
        and "switch-neighbour" in table.variant.characters[p.character].ability.does
    ]
    return Draft(
        before,
        {},
        right=in_words(table.winners),
        misread={
            key: in_words(p.name for p in players) for key, players in misread.items() if players
        },
        explanation=[event.text for event in verdicts],
        given=given,
        cards=[player.character for player in neutrals],
        viewer=EVERYTHING,
        table=table,
        told=told,
    )
