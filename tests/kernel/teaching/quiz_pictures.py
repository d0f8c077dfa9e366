"""Reads a quiz question's sentences, and holds each against what its picture is drawn from."""

import re

from huntkit.kernel.games.creatures.rules.box import AREAS


def faults_of_the_picture(q):
    """The sentences that the picture leaves out or contradicts."""
    if not q.pictured:
        return []
    checks = NIGHT if q.view.game == "night" else CREATURES
    players = {player.name: player for player in q.view.table.players}
    faults = [
        sentence
        for sentence in q.given
        for pattern, holds in checks.items()
        if (found := re.search(pattern, sentence))
        and not holds(q, players[found[1]], *found.groups()[1:])
    ]
    return faults + ["It shows who wins."] * bool(q.view.winners)


def named(q, ids):
    return sorted(q.view.setup.names[id_] for id_ in ids)


def parts(listing):
    return sorted(re.split(", | and ", listing))


def rolled(q, player, dice):
    rolls = [(e.facts["who"], e.facts["dice"]) for e in q.view.log if "dice" in e.facts]
    return (player.name, tuple(map(int, dice.split(" and ")))) in rolls


def holds_openly(q, player, cards):
    return named(q, player.equipment) == parts(cards) and {*player.equipment} <= {*q.cards}


def stands(q, player, place):
    return named(q, [player.at]) == [place]


def is_character(q, player, character):
    return player.character and named(q, [player.character]) == [character]


def can_attack(q, attacker, name):
    victim, region = next(p for p in q.view.table.players if p.name == name), q.view.table.region_of
    near = region[attacker.at] == region[victim.at]
    in_turn = q.view.table.turn == attacker.name and near != ("handgun" in attacker.equipment)
    return in_turn or "werewolf" in q.cards


NIGHT = {
    r"^(\w+) .*?(?:rolls|dice show) (\d(?: and \d)?)": rolled,
    r"^(\w+) attacks (\w+) and rolls": can_attack,
    r"^(\w+) holds (.*)\.": holds_openly,
    r"death of (\w+), who held (.*)\.": lambda q, p, c: not p.alive and holds_openly(q, p, c),
    r"^(\w+) dies": lambda q, p: not p.alive,
    r"^(\w+) (?:takes|heals) .*now at (\d+)": lambda q, p, total: p.damage == int(total),
    r"^(\w+) takes (\D+) from \w+\.": lambda q, p, card: card in named(q, p.equipment),
    r"^(\w+) is to move on from this location: (.*?)\.": stands,
    r"(\w+) has used their location \((.*)\)": stands,
    r"(\w+) is (?:revealed as )?([A-Z][\w -]*), one of": is_character,
    r"^(\w+) is .* limit of (\d+) and (\d+)": lambda q, p, limit, damage: (
        (p.limit, p.damage) == (int(limit), int(damage))
    ),
    r"^(\w+) is not revealed": lambda q, p: not p.revealed,
    r"^(\w+) is protected": lambda q, p: p.angel,
    r"^(\w+) has raised": lambda q, p: p.shield,
    r"^(\w+) has switched": lambda q, p: p.ability_used,
    r"^(\w+) hands (?!an? )(.*) to": lambda q, p, card: card in named(q, q.cards),
}


def shows_pick(q, player):
    picks = [e.facts["cards"] for e in q.view.log if e.facts["who"] == player.name]
    return bool(player.pick) and picks == [player.pick]


def picked(q, player, labels):
    return (
        shows_pick(q, player)
        and all(name in labels for name in named(q, player.pick))
        and player.closed == ("park-closed" in player.pick)
        and all(card in AREAS or card in q.view.table.discards for card in player.pick)
    )


def caught(q, player, card):
    hunted = [area.showing for area in q.view.table.areas if area.id in player.pick]
    return card in named(q, filter(None, hunted))


CREATURES = {
    r"^(\w+) picks: (.*)": picked,
    r"^(\w+) has caught (.*)\.": caught,
    r"^(\w+) has played (.*)\.": lambda q, p, card: shows_pick(q, p) and card in named(q, p.pick),
    r"^(\w+) played .* this round": lambda q, p: p.closed and shows_pick(q, p),
    r"^(\w+) (?:votes|calls)": lambda q, p: False,
}
