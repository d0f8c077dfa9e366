"""The designer's fields for a card or a character. They offer only what fits together."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import partial
from typing import Any

from markupsafe import Markup

from huntkit.kernel.games.night.rules.box import FACTIONS, LOCATIONS
from huntkit.kernel.games.night.rules.definition_keys import GOALS, timing_of, written
from huntkit.kernel.games.night.rules.definitions import TARGETS, Effect, Traits
from huntkit.kernel.games.night.rules.edition import EDITION, edition_of
from huntkit.kernel.games.night.rules.effect_keys import MOST_EFFECTS, SHAPES
from huntkit.kernel.i18n import tr
from huntkit.widgets.games.night import definition_labels as labels
from huntkit.widgets.toolkit.form import folded
from huntkit.widgets.toolkit.html import Child, div, tag
from huntkit.widgets.toolkit.workshop import Entry, Keys

FIRST_EFFECT = {"do": "damage", "who": "other", "amount": 2}
_CARDS: dict[str, Any] = {
    "effects": [FIRST_EFFECT],
    "equipment": {"attack": 1},
    "oracle": {"do": "damage", "factions": ["shadow"]},
}
_ABILITIES: dict[str, Keys] = {
    "none": {},
    "effects": {"when": "opening", "uses": "once", "effects": [FIRST_EFFECT]},
    "always": {"always": {"armour": 1}},
    "lies": {"lies": True},
    "reveals_on_death": {"reveals_on_death": True},
    "reveals_on_kill_below": {"reveals_on_kill_below": 13},
}
_FIRST_NUMBERS = {"equipment": 3, "kills": 2, "survives": 8, "kills_limit": 13}


def _said(words: Mapping[str, str], among: Iterable[str] | None = None) -> dict[Any, str]:
    return {key: tr(words[key]) for key in (words if among is None else among)}


def _named(entry: Entry, ids: Iterable[str]) -> dict[Any, str]:
    return {id_: entry.setup.names.get(id_, id_) for id_ in ids}


def _become(entry: Entry, keys: Keys) -> None:
    def change() -> None:
        entry.keys.clear()
        entry.keys.update(deepcopy(keys))

    entry.change(change)


def card(entry: Entry, name: str) -> Child:
    kind = next(kind for kind in _CARDS if kind in entry.keys)

    def change_kind(new: str) -> None:
        rest = {key: value for key, value in entry.keys.items() if key != kind}
        deck = "green" if new == "oracle" else "red" if kind == "oracle" else rest["deck"]
        if new != kind:
            _become(entry, {**rest, "deck": deck, new: _CARDS[new]})

    decks = _named(entry, ["green"] if kind == "oracle" else ["blue", "red"])
    does = {
        "effects": lambda: _effects(entry, "card"),
        "equipment": lambda: _traits(entry.within("equipment")),
        "oracle": lambda: _oracle(entry.within("oracle")),
    }
    return [
        div("hk-stack", entry.name(name)),
        entry.ui.choice(tr("Kind"), _said(labels.CARDS), kind, change_kind, id="kind"),
        div(
            "hk-row",
            entry.pick("deck", tr("Deck"), decks),
            entry.text("copies", tr("Copies"), usual=1),
        ),
        tag("h4", tr("What it does")),
        does[kind](),
    ]


def _effects(entry: Entry, part_of: str) -> Child:
    effects = entry.keys["effects"]
    fitting = (None, part_of) if len(effects) == 1 else (None,)
    does = _said(labels.DO, [do for do, shape in SHAPES.items() if shape.only_in in fitting])
    has_room = len(effects) < MOST_EFFECTS and not SHAPES[effects[0]["do"]].only_in
    parts = [
        div(
            "hk-row hk-part",
            _effect(entry.within("effects", index), does, effects),
            entry.remove("effects", index, tr("Remove effect {number}", number=index + 1)),
            role="group",
            aria_label=tr("Effect {number}", number=index + 1),
        )
        for index in range(len(effects))
    ]
    new = {"do": "heal", "amount": 1} if has_room else None
    return [parts, div("", entry.add("effects", tr("Add an effect"), new))]


def _effect(entry: Entry, does: Mapping[str, str], all_effects: list[Keys]) -> Child:
    keys, shape, ui = entry.keys, SHAPES[entry.keys["do"]], entry.ui

    def change_do(do: str) -> None:
        new, shape = {"do": do}, SHAPES[do]
        if shape.who:
            new["who"] = keys["who"] if keys.get("who") in shape.who else shape.who[0]
            targets = [e["who"] for e in all_effects if e is not keys and e.get("who") in TARGETS]
            new["who"] = targets[0] if targets and new["who"] in TARGETS else new["who"]
        _become(entry, new if shape.amounts is None else {**new, "amount": 1})

    def change_who(who: str) -> None:
        """All effects share one target."""
        for effect in all_effects:
            if effect is keys or (who in TARGETS and effect.get("who") in TARGETS):
                effect["who"] = who

    fields: list[Child] = [ui.select(tr("Effect"), does, keys["do"], change_do, id=entry.id("do"))]
    if shape.who:
        whom, who = _said(labels.WHO, shape.who), keys.get("who", shape.who[0])
        fields.append(
            ui.select(
                tr("For whom"), whom, who, lambda new: entry.change(partial(change_who, new)),
                id=entry.id("who"),
            )
        )  # fmt: skip
    if shape.amounts is not None:
        fields.append(_amount(entry, shape.amounts))
    if "factions" in shape.keys:
        fields.append(entry.ticks("factions", tr("Only for"), _named(entry, FACTIONS)))
    if "initials" in shape.keys:
        cast = edition_of(entry.setup).characters.values()
        letters = sorted({*(one.initial for one in cast), *keys.get("initials", ())})
        fields.append(entry.ticks("initials", tr("Only these letters"), {c: c for c in letters}))
    return fields


def _amount(entry: Entry, words: tuple[str, ...]) -> Child:
    word = entry.keys.get("amount") if entry.keys.get("amount") in words else ""
    kinds = {"": tr("A number"), **_said(labels.AMOUNTS, words)}
    kind = entry.ui.select(
        tr("How much"), kinds, word, lambda new: entry.set("amount", new or 1), id=entry.id("by")
    )
    usual = 1 if entry.keys["do"] == "extra-turn" else None
    return [
        kind if words else None,
        None if word else entry.text("amount", tr("Amount"), usual=usual),
    ]


def _traits(entry: Entry) -> Child:
    cards = edition_of(entry.setup).cards
    harms = ("damage", "set-damage", "give-away", "blast", "curse")
    harmful = [id_ for id_, one in cards.items() if any(e.do in harms for e in one.effects)]
    causes = _named(entry, dict.fromkeys([*harmful, "tree", *entry.keys.get("immune", ())]))
    flags = [key for key, usual in Traits._field_defaults.items() if usual is False]
    anyone = {None: tr("Anyone"), **_named(entry, FACTIONS)}

    def number(key: str) -> Markup:
        return entry.text(key, tr(labels.TRAITS[key]), usual=0)

    return [
        div("hk-row", number("attack"), number("armour")),
        folded(tr("Immunity"), entry.ticks("immune", tr("No damage from"), causes)),
        folded(
            tr("More powers"),
            div("hk-row", number("heals_per_victim"), number("heals_each_turn")),
            entry.pick("attack_as", tr("The attack bonus is for one revealed as"), anyone),
            (entry.flag(key, tr(labels.TRAITS[key])) for key in flags),
        ),
    ]


def _oracle(entry: Entry) -> Child:
    amount = None if entry.keys["do"] == "show" else entry.text("amount", tr("Amount"), usual=1)
    most = entry.text("limit_at_most", tr("Limit at most"), usual=tr("any"))
    least = entry.text("limit_at_least", tr("Limit at least"), usual=tr("any"))
    return [
        entry.ticks("factions", tr("Only for"), _named(entry, FACTIONS)),
        div("hk-row", least, most),
        div("hk-row", entry.pick("do", tr("They must"), _said(labels.ORDERS)), amount),
    ]


def character(entry: Entry, name: str, initial: str) -> Child:
    limit = entry.text("limit", tr("Dies at damage"))
    return [
        div("hk-stack", entry.name(name)),
        entry.choice("faction", tr("Faction"), _named(entry, FACTIONS)),
        div("hk-row", limit, entry.text("initial", tr("Letter"), usual=initial)),
        div("hk-stack hk-offer", _goals(entry) if "goal" in entry.keys else None),
        tag("h4", tr("Ability")),
        _ability(entry.within("ability")),
    ]


def _ability(entry: Entry) -> Child:
    kind = next((kind for kind in _ABILITIES if kind in entry.keys), "none")
    lenders = {None: tr("Choose…"), **_named(entry, EDITION.characters)}

    def borrow(lender: str | None) -> None:
        if lender:
            _become(entry, written(EDITION.characters[lender].ability))

    kinds = entry.ui.select(
        tr("Kind of ability"), _said(labels.ABILITIES), kind,
        lambda new: _become(entry, _ABILITIES[new]), id=entry.id("kind"),
    )  # fmt: skip
    lender = entry.ui.select(tr("Or copy that of"), lenders, None, borrow, id=entry.id("borrow"))
    more: Child = None
    if kind == "effects":
        more = [_timing(entry), _effects(entry, "ability")]
    elif kind == "always":
        more = _traits(entry.within(kind))
    elif kind == "reveals_on_kill_below":
        more = div("hk-row", entry.text(kind, tr("The victim's limit is below")))
    return [div("hk-row", kinds, lender), more]


def timing(ability: Keys) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return timing_of(tuple(Effect(effect["do"]) for effect in ability["effects"]))


def has_target(ability: Keys) -> bool:
    return any(effect.get("who") in TARGETS for effect in ability["effects"])


def can_end_turn(ability: Keys) -> bool:
    return bool(ability["when"] == "closing" and ability["effects"][0]["do"] != "attack-again")


def _timing(entry: Entry) -> Markup:
    whens, uses = timing(entry.keys)
    places = {None: tr("Anywhere"), **_named(entry, LOCATIONS)}
    return div(
        "hk-row",
        entry.pick("when", tr("When"), _said(labels.WHEN, whens)),
        entry.pick("uses", tr("How often"), _said(labels.USES, uses), uses[0]),
        entry.pick("target_at", tr("The target stands"), places)
        if has_target(entry.keys)
        else None,
        entry.flag("ends_turn", tr("It ends the turn")) if can_end_turn(entry.keys) else None,
    )


def _goals(entry: Entry) -> Child:
    goals = entry.keys["goal"]
    parts = [
        div(
            "hk-row hk-part",
            _goal(entry.within("goal", index)),
            entry.remove("goal", index, tr("Remove goal {number}", number=index + 1)),
        )
        for index in range(len(goals))
    ]
    new = {"died_first": True} if len(goals) < len(GOALS) else None
    return [tag("h4", tr("Goal")), parts, div("", entry.add("goal", tr("Add a way to win"), new))]


def _goal(entry: Entry) -> Child:
    kind = next(key for key in entry.keys if key != "of")

    def change(new: str) -> None:
        takes = GOALS[new]
        _become(entry, {new: _FIRST_NUMBERS.get(new) or (takes[0] if takes else True)})

    kinds = _said(labels.GOALS, GOALS)
    fields: list[Child] = [entry.ui.select(tr("Wins by"), kinds, kind, change, id=entry.id("kind"))]
    if isinstance(takes := GOALS[kind], range):
        fields.append(entry.text(kind, tr("Number")))
    elif takes:
        fields.append(entry.pick(kind, tr("Which"), _named(entry, takes)))
    if kind == "equipment":
        cards = [i for i, one in edition_of(entry.setup).cards.items() if one.equipment is not None]
        counted = _named(entry, dict.fromkeys([*cards, *entry.keys.get("of", ())]))
        fields.append(folded(tr("Only some cards count"), entry.ticks("of", tr("Cards"), counted)))
    return fields
