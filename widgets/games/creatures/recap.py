"""The latest round of Lost Creatures: a line for each player, and then what befell the table."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from huntkit.kernel.core.events import Event
from huntkit.kernel.core.view import View
from huntkit.kernel.games.creatures.rules.box import AREAS, edition_of
from huntkit.kernel.games.creatures.rules.cards import CLOSE, FLING, KINDS, STEAL, SWAP
from huntkit.kernel.games.creatures.rules.round import areas_at_the_end
from huntkit.kernel.games.creatures.rules.rulebook import CREATURES
from huntkit.kernel.games.creatures.rules.seen import Seen
from huntkit.widgets.games.creatures.ending import CAUSES
from huntkit.widgets.toolkit.recap import (
    Phrase,
    names_viewer,
    player_line,
    recap_list,
    since_last,
    split_at,
    table_line,
)

WORDS = CREATURES.catalogue.beside("recap")

LEFT_OUT = (*CAUSES, "score")
"""The ending says why the game ended, and gives each park's score."""

_GATHERED = {"refill": ("card", "cards"), "vote-yes": ("who", "who"), "vote-no": ("who", "who")}
"""Kinds whose events share one sentence: the fact that is gathered, and its name there."""


def recap(view: View[Seen], events: Sequence[Event]) -> Markup:
    """A round or a vote is told from its start, wherever `events` begin in it."""
    rounds = split_at("round", since_last(view, "round", events))
    return recap_list([*(line for run in rounds for line in _lines(view, run)), *_outlook(view)])


def _lines(view: View[Seen], events: Sequence[Event]) -> Iterator[Markup]:
    if picks := [event for event in events if event.kind == "pick"]:
        yield table_line([_say(view, "lines", "round", round=picks[0].round)], "heading")
    for pick in picks:
        yield player_line(view, pick.facts["who"], _fortunes(view, pick, events))
    if sentences := list(_of_the_table(view, events)):
        yield table_line(sentences)


def _fortunes(view: View[Seen], pick: Event, events: Sequence[Event]) -> Iterator[Phrase]:
    """What came of each card that a player picked."""
    player = pick.facts["who"]
    own = [e for e in events if e.kind in WORDS["phrases"] and e is not pick and player in _who(e)]
    others = [event for event in events if event.kind == "pick" and event is not pick]
    picked_by_others = {card for other in others for card in other.facts["cards"]}
    for card in dict.fromkeys(pick.facts["cards"]):
        outcomes = [event for event in own if _card_behind(view, event) == card]
        if not outcomes:
            lost = any(e.kind == "duel-majority" and e.facts["area"] == card for e in events)
            words = _say(view, "phrases", "outnumbered" if lost else "pick", card=card).words
            yield Phrase(words, player == view.viewer)
        for event in outcomes:
            unopposed = event.kind == "duel-majority" and card not in picked_by_others
            kind = "lone-hunter" if unopposed else event.kind
            words = _say(view, "phrases", kind, by=card, **event.facts).words
            parks = names_viewer(view, event, ("owner", "other_owner"))
            yield Phrase(words, parks or player == view.viewer)


def _who(event: Event) -> tuple[str, ...]:
    who = event.facts["who"]
    return who if isinstance(who, tuple) else (who,)


def _card_behind(view: View[Seen], event: Event) -> str:
    """The picked card that led to an event. A hunter goes by its area."""
    edition = edition_of(view.setup)
    if event.kind in (KINDS[CLOSE], "duel-closed"):
        rule = KINDS[CLOSE] if event.rule == event.kind else event.rule
        return next(card.id for card in edition.specials if card.rule == rule)
    if event.kind in (FLING, SWAP, STEAL):
        citing = (card.id for card in edition.specials if card.rule == event.rule)
        return next(card for card in citing if event.facts["card"] in edition.prey[card])
    return str(event.facts.get("area") or event.facts["card"])


def _of_the_table(view: View[Seen], events: Sequence[Event]) -> Iterator[Phrase]:
    first_of_kind: dict[str, Event] = {}
    for event in events:
        if event.kind in WORDS["lines"] and event.kind != "round":
            first_of_kind.setdefault(event.kind, event)
    for kind, event in first_of_kind.items():
        facts = dict(event.facts)
        if kind in _GATHERED:
            fact, name = _GATHERED[kind]
            facts[name] = tuple(e.facts[fact] for e in events if e.kind == kind)
        may_vote_now = view.table.vote_on_offer and event.round + 1 == view.round
        if kind != "vote-on-offer" or may_vote_now:
            binds = kind == "vote-holdout" and facts["who"] == view.viewer
            words = _say(view, "lines", kind, **facts).words
            yield Phrase(words, binds or names_viewer(view, event, ["winners"]))


def _outlook(view: View[Seen]) -> Iterator[Markup]:
    """Says so, while everyone picks, if the game must or can end with this round."""
    if view.over or view.table.picks_shown:
        return
    areas, options = view.table.areas, view.setup.options
    lasting = len(AREAS) - [area.face_down for area in areas].count(0)
    if view.round >= options["max_rounds"]:
        yield table_line([_say(view, "outlook", "last", round=view.round)], "alert")
    elif lasting <= areas_at_the_end(short=options["short"]):
        cards = tuple(area.showing for area in areas if area.showing and not area.face_down)
        yield table_line([_say(view, "outlook", "maybe-last", cards=cards)], "alert")


def _say(view: View[Seen], section: str, key: str, /, **facts: object) -> Phrase:
    return Phrase(view.setup.narrator.fill(WORDS[section][key], facts))
