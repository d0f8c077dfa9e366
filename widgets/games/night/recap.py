"""The latest turns of Shadow Hunters, each in a line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.night.rules.rulebook import NIGHT
from huntkit.kernel.games.night.rules.seen import Seen
from huntkit.kernel.games.night.rules.variant import variant_of
from huntkit.widgets.toolkit.recap import (
    Phrase,
    names_viewer,
    player_line,
    recap_list,
    since_last,
    split_at,
    table_line,
)

WORDS = NIGHT.catalogue.beside("recap")

DICE = ("roll-sum", "roll-again", "roll-attack", "roll-one")
"""Told in the latest turn alone."""
LEFT_OUT = ("turn", "tree-hurt", "tree-heal", "win-")
"""How the kinds begin that are never told. The line itself, the next event or the ending does."""

_OF_THE_TABLE = ("opening-oracle", "opening-oracle-few", "end", "stalled", "stalled-turns")
_PLAYERS = ("who", "target", "owner", "victims", "attacker")


def recap(view: View[Seen], events: Sequence[Event]) -> Markup:
    """The latest turn in which anything has happened is told from its start, with its dice."""
    turns = split_at("turn", since_last(view, "turn", events))
    latest = next((turn for turn in reversed(turns) if len(turn) > 1), None)
    lines: list[Markup] = []
    for turn in turns:
        player = turn[0].facts["who"] if turn[0].kind == "turn" else None
        in_full = turn is latest and player is not None
        seen_before = 0 if in_full or turn is not turns[0] else sum(map(len, turns)) - len(events)
        lines += _lines(view, player, turn[seen_before:], in_full=in_full)
    return recap_list(lines, data_turns=True)


def _lines(
    view: View[Seen], player: str | None, events: Sequence[Event], *, in_full: bool
) -> Iterator[Markup]:
    left_out = LEFT_OUT if in_full else LEFT_OUT + DICE
    kept = [event for event in events if not event.kind.startswith(left_out)]
    told = [event for at, event in enumerate(kept) if not _is_told_later(event, kept[at + 1 :])]
    for subject, run in groupby(_merged(told, player), lambda event: _subject(event, player)):
        phrases = [_phrase(view, event, subject, in_full=in_full) for event in run]
        yield player_line(view, subject, phrases) if subject else table_line(phrases)


def _subject(event: Event, player: str | None) -> str | None:
    """Whose line an event belongs in. The opening cards are played in nobody's turn."""
    if event.kind in _OF_THE_TABLE:
        return None
    return player or event.facts.get("asker") or event.facts.get("killer") or event.facts.get("who")


def _is_told_later(event: Event, later: Sequence[Event]) -> bool:
    """Whether what came of an event says all that the event itself would."""
    facts, outcome = event.facts, next((e for e in later if e.kind not in DICE), None)
    if event.kind == "draw-hidden" and event.rule == "opening-oracle":
        return True
    if outcome is None:
        return False
    match event.kind:
        case "draw" | "draw-hidden":
            return any(e.facts.get("asker") == facts["who"] for e in later)
        case "ask" | "ask-hidden":
            return outcome.kind.startswith("answer-")
        case "target":
            return bool(outcome.facts["who"] == facts["target"])
        case "attack":
            return outcome.kind in ("hit", "miss")
        case "ability":
            return outcome.kind == "attack"
    return False


def _merged(events: Sequence[Event], player: str | None) -> Iterator[Event]:
    """One blow that does the same to several players becomes one event that names them all."""
    for _, run in groupby(events, lambda event: _blow(event, player)):
        first, *rest = run
        victims = tuple(event.facts["who"] for event in (first, *rest)) if rest else ()
        yield replace(first, facts={**first.facts, "who": victims}) if rest else first


def _blow(event: Event, player: str | None) -> object:
    """What the player does to themselves is told apart."""
    if event.kind not in ("damage", "hit", "miss") or event.facts["who"] == player:
        return id(event)
    return event.step, event.rule, event.kind, event.facts.get("amount"), event.facts.get("parts")


def _phrase(view: View[Seen], event: Event, subject: str | None, *, in_full: bool) -> Phrase:
    facts = dict(event.facts)
    if "character" in facts:
        facts["faction"] = variant_of(view.setup).faction_of[facts["character"]]
    if event.kind == "arrive":
        name = view.setup.names[facts["location"]]
        facts["place"] = WORDS["short"].get(name, name)
    if event.kind == "roll-sum":
        facts["first"], facts["second"] = facts["dice"]
    if event.kind == "hit":
        facts["ward"] = next((rule for rule, n in reversed(facts["parts"]) if n < 0), None)
    words = view.setup.narrator.fill(_template(view, event, subject, in_full=in_full), facts)
    if subject is not None and subject == view.viewer:
        changes_a_player = "total" in facts or event.kind in ("death", "miss", "protected")
        return Phrase(words, changes_a_player and names_viewer(view, event, ["who"]))
    return Phrase(words, names_viewer(view, event, _PLAYERS))


def _template(view: View[Seen], event: Event, subject: str | None, *, in_full: bool) -> str:
    kind, facts = event.kind, event.facts
    by_another = facts.get("attacker", facts.get("who")) != subject
    if kind == "damage" and by_another and _hurts_all_others(view, event):
        section, kind = "special", "all-others"
    elif by_another and kind.startswith("heal") and _is_own_doing(view, event):
        section, kind = "special", "healed-self" if kind == "heal" else "nothing-to-heal"
    elif kind == "ability-on" and event is view.log[-1]:
        section, kind = "special", "aiming"
    elif by_another and kind in WORDS["others"]:
        section = "others"
    elif in_full and kind in WORDS["latest"]:
        section = "latest"
    elif kind == "hit" and facts["amount"] == 0:
        section, kind = "special", "blocked"
    else:
        section = "phrases"
    return str(WORDS[section][kind])


def _hurts_all_others(view: View[Seen], blow: Event) -> bool:
    card = variant_of(view.setup).cards.get(blow.rule)
    if card is None or [effect.who for effect in card.effects] != ["others"]:
        return False
    return not any(e.kind == "protected" and e.step == blow.step for e in view.log)


def _is_own_doing(view: View[Seen], healing: Event) -> bool:
    """Whether a healing comes from the ability or the equipment of the one whom it heals."""
    healed = next(player for player in view.table.players if player.name == healing.facts["who"])
    return healing.rule in variant_of(view.setup).equipment or healing.rule == healed.character
