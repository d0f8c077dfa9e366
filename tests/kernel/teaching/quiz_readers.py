"""Answers quiz questions as a well-read player would: from the view and the question's words
alone, by the printed rules. It shares no code with the engine or the quiz."""

from collections import Counter

from huntkit.kernel.games.night.rules.box import DEALS, FACTIONS, LOCATION_OF
from tests.kernel.games.night.rules.built_in import FACTION_OF

AREAS = ("forest", "sea", "plains", "air")
GREEN = {
    "aid": ("hunter", "heal"), "huddle": ("shadow", "heal"), "nurturance": ("neutral", "heal"),
    "anger": ("hunter shadow", "pay"), "blackmail": ("neutral hunter", "pay"),
    "greed": ("neutral shadow", "pay"), "slap": ("hunter", 1), "spell": ("shadow", 1),
    "exorcism": ("shadow", 2), "bully": ("", 1), "tough-lesson": ("", 2),
    "prediction": ("", "show"),
}  # fmt: skip


def seen(q, key="who"):
    return next(player for player in q.view.table.players if player.name == q.facts[key])


def listing(words, joiner="or"):
    words = list(words) or ["Nobody"]
    return f" {joiner} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def move(q):
    total = sum(q.facts["dice"])
    if total == 7:
        return "Any other location"
    if LOCATION_OF[total] == seen(q).at:
        return "Nowhere yet: the dice are rolled again"
    return q.view.setup.names[LOCATION_OF[total]]


def attack_range(q):
    me, region = seen(q), q.view.table.region_of
    if q.view.round == 1 and not q.view.setup.options["first_round_attacks"]:
        return "Nobody"
    others = [p for p in q.view.table.players if p != me and p.at]
    near = [p for p in others if region[p.at] == region[me.at]]
    return listing(p.name for p in others if (p in near) != ("handgun" in me.equipment))


def damage(q):
    me, victim, dice = seen(q), seen(q, "victim"), q.facts["dice"]
    base = max(dice) - min(dice) if len(dice) == 2 else dice[0]
    held = Counter(me.equipment)
    bonus = held["knife"] + held["chainsaw"] + held["axe"] - held["robe"]
    bonus += 2 * held["spear"] * (me.faction == "hunter") - victim.equipment.count("robe")
    return str(0 if base == 0 or victim.angel or victim.shield else max(0, base + bonus))


def loot(q):
    dead = [p for p in q.view.table.players if not p.alive and p.equipment]
    return str(1 if q.view.setup.options["loot"] == "one" else len(dead))


def answer(q):
    me, card, asker = seen(q), q.facts["card"], q.facts["asker"]
    factions, order = GREEN[card]
    if order == "show":
        return f"Show the character to {asker} alone"
    if me.character == "unknown":
        return f"Obey or say that nothing happens, as {me.name} likes"
    if not {"bully": me.limit <= 11, "tough-lesson": me.limit >= 12}.get(
        card, me.faction in factions
    ):
        return "Say that nothing happens"
    if order == "heal" and me.damage:
        return "Heal 1"
    if order == "pay" and me.equipment:
        return f"Give {asker} an equipment card or take 1 damage, as {me.name} likes"
    return f"Take {2 if order == 2 else 1} damage"


def suspect(q):
    names, players = q.view.setup.names, q.view.table.players
    known = [player.character for player in players if player.character]
    left = Counter(dict(zip(FACTIONS, DEALS[len(players)], strict=True)))
    left.subtract(FACTION_OF[character] for character in known)
    named = GREEN[q.facts["card"]][0]
    fitting = [f for f in FACTIONS if left[f] and (f in named) == q.facts["obeyed"]]
    words = [f"one of the {names[faction]}" for faction in fitting]
    if left["shadow"] and "shadow" not in fitting and "unknown" not in known:
        words.append(names["unknown"])
    text = listing(words)
    return text[0].upper() + text[1:]


def winners(q):
    """From the table as pictured, and the deaths that the question tells of."""
    players, told = q.view.table.players, " ".join(q.given)
    dying = [p for p in players if f"{p.name} dies" in told]
    living = [p for p in players if p.alive]
    first = dying if len(dying) + len(living) == len(players) else []

    def gone(faction):
        return not any(p.faction == faction for p in living)

    def killed_by(p):
        return [
            v
            for v in dying
            if any(f"{v.name} takes" in s and f"damage from {p.name} (" in s for s in q.given)
        ]

    def wins(p):
        relics = sum(card in ("talisman", "spear", "robe", "rosary") for card in p.equipment)
        neutrals_dead = sum(n.faction == "neutral" and n not in living for n in players)
        if p.character == "agnes":
            return wins(players[(players.index(p) + (1 if p.ability_used else -1)) % len(players)])
        return {
            "hunter": gone("shadow"),
            "shadow": gone("hunter") or neutrals_dead >= 3,
            "allie": p in living,
            "bob": p in living and len(p.equipment) >= 5,
            "charles": bool(killed_by(p)) and len(players) - len(living) >= 3,
            "daniel": p in first or (p in living and gone("shadow")),
            "bryan": any(v.limit >= 13 for v in killed_by(p)) or (p in living and p.at == "circle"),
            "catherine": p in first or (p in living and len(living) <= 2),
            "david": p in living and relics >= 3,
        }[p.character if p.faction == "neutral" else p.faction]

    return listing((p.name for p in players if wins(p)), "and")


def catch(q):
    picks, names = q.facts["picks"], q.view.setup.names
    hunters = sum(card in AREAS for cards in picks for card in cards)
    needed = hunters if q.view.setup.options["scare"] == "all-hunters" else len(picks)
    caught, scared = {name: [] for name in q.view.players}, []
    for area in (area for area in q.view.table.areas if area.showing):
        sent = [cards.count(area.id) for cards in picks]
        if sent[0] != sent[1] if len(picks) == 2 else sum(sent) == 1:
            caught[q.view.players[sent.index(max(sent))]].append(names[area.showing])
        elif sum(sent) == (4 if len(picks) == 2 else needed) > 1:
            scared.append(f"{names[area.showing]} is scared away.")
    catches = [f"{who} catches {listing(cards, 'and')}." for who, cards in caught.items() if cards]
    return " ".join(
        (catches or ["Nobody catches anything."]) + (scared or ["Nothing is scared away."])
    )


def order(q):
    played = {
        "hunters" if c in AREAS else c.split("-")[-1] for cards in q.facts["picks"] for c in cards
    }
    kinds = [kind for kind in ("catapult", "turnado", "thief", "hunters") if kind in played]
    text = ", then ".join(q.view.setup.names.get(kind, kind) for kind in kinds)
    return text[0].upper() + text[1:]


def vote(q):
    return (
        "All face-up cards are replaced",
        "The cards stay, and whoever voted no must hunt, and differently from last round",
        "The cards stay, and everyone picks freely",
    )[min(2, sum(line.endswith("votes no.") for line in q.given))]


def end(q):
    over = sum(map(bool, q.facts["left"].values())) <= 1 + q.view.setup.options["short"]
    return "Yes, the parks are scored" if over else "No, another round is played"


def score(q):
    """By the closed formula, from the lines that list the park."""
    beds = [line.split(": ")[1].replace("−", "-").split(", ") for line in q.given[1:]]
    total = 10 * (len(beds) == 4)
    for bed in beds:
        n = Counter(int(card.split("(")[-1].rstrip(")")) for card in bed)
        small = min(n[1], n[2], n[3])
        total += sum(n.elements()) + 4 * small + 10 * min(small, n[0], n[10])
    return str(total).replace("-", "−")


def open_parks(q):
    return [p for p in q.view.table.players if not p.closed or p.name == q.facts["who"]]


def place(q):
    return listing(player.name for player in open_parks(q))


def targets(q):
    area, creature = q.facts["card"].split("-")[0], q.view.setup.edition.creature
    if area == "catapult":
        return listing(p.name for p in open_parks(q) if p.park)
    others = [p for p in open_parks(q) if p.name != q.facts["who"]]
    return listing(p.name for p in others if any(creature[c].area == area for c in p.park))


READERS = {
    "move": move, "range": attack_range, "damage": damage, "loot": loot, "answer": answer,
    "suspect": suspect, "winners": winners, "catch": catch, "order": order, "vote": vote,
    "end": end, "score": score, "place": place, "targets": targets,
}  # fmt: skip
