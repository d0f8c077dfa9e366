"""Every sentence in a game's catalogue is reached in play, renders, and cites a real rule."""

from collections import Counter
from random import Random

import pytest

import huntkit as hk
from huntkit.kernel.core.catalogue import GRADES
from huntkit.kernel.games.night.rules.edition import EDITION
from huntkit.kernel.games.night.rules.state import MOST_EXTRA_TURNS
from tests.contract.games import RULEBOOKS, grammatical_lines, guarded_game, random_game
from tests.kernel.games.creatures.rules import positions as creatures
from tests.kernel.games.night.rules import positions as night


def night_rarities():
    who, holding, dead, after = night.who, night.holding, night.DEAD, night.after
    for character in EDITION.limits:
        yield night.opening(Ana=who(character))
        yield after(Ana=who(character))
    yield night.attacking("1 1", Ben=who("werewolf"))
    yield after("Ana: ability", Ana=who("gregor"))
    yield after(Ana=who("allie", ability_used=True))
    yield after(Ana=who(silenced=True))
    yield after(Ana=holding("machine-gun"), Ben=who(at=""))
    yield after(Ana=holding("machine-gun"))
    yield after(Ana=holding("handgun", "masamune"), players=5)
    yield night.attacking("1 1", "Ben: pass")
    yield night.drawing("ritual").at(1)
    yield night.drawing("dynamite", "dice: 4 3")
    yield night.attacking("4 1", Ana=who("bob", revealed=True), Ben=holding("axe"))
    yield night.drawing("spell", "Ana: ask Ben").at(2)
    yield night.drawing("banana", "Ana: give Ben axe", Ana=holding("axe"))
    yield night.drawing("slap", "Ana: ask Ben", Ben=who("gregor", shield=True))
    yield night.attacking("4 1", Ben=holding("axe", damage=13), Di=holding("robe"))
    no_green = dict.fromkeys(EDITION.decks["green"], 0)
    for location in ("hut", "fountain"):
        yield night.arriving(location, edition=night.edition(copies=no_green))
    one_green = night.edition(copies={**no_green, "slap": 1})
    yield hk.new_game("night", 6, seed=0, edition=one_green)
    yield after("Ana: ability robe", Ana=who("david", "spear", "rosary"), discards=["robe"])
    yield night.drawing("axe", Ana=who("bob", "robe", "spear", "knife", "brooch"))
    for neutral, damage in (("daniel", 12), ("catherine", 10)):
        yield night.drawing("flare", Ed=who(neutral, damage=damage))
    yield night.drawing("flare", Ed=who(damage=7), Flo=who(damage=7), Gus=who(damage=9))
    last_shadow = {"Ben": who("wight", damage=13), "Cy": dead, "Di": dead}
    for neutral in ("charles", "bryan"):
        yield night.attacking("4 1", Ana=who(neutral), **last_shadow, Ed=who("emi"))
    for neutral in ("allie", "agnes", "bryan", "catherine", "daniel"):
        ed = who(neutral, at="circle", ability_used=neutral == "agnes")
        yield night.attacking("4 1", Ed=ed, **last_shadow)
    yield from workshop_rarities()


def workshop_rarities():
    who, after = night.who, night.after

    def able(when, effect, **keys):
        return {
            "faction": "hunter",
            "limit": 9,
            "ability": {"when": when, "effects": [effect], **keys},
        }

    own = night.edition(
        cards={"machine-gun": {"like": "axe"}},
        characters={
            "plain": {"faction": "hunter", "limit": 9},
            "restless": able("any-offer", {"do": "extra-turn"}, uses="each-turn"),
            "nurse": able("opening", {"do": "reveal", "who": "anyone"}, target_at="hut"),
            "slayer": {"like": "bob", "goal": [{"kills": 1}, {"survives": 3}]},
        },
    )
    for character in ("plain", "nurse"):
        yield night.opening(Ana=who(character), edition=own)
    yield after(edition=own)
    yield after("Ana: ability", Ana=who("restless"), edition=own)
    yield night.attacking("1 1", Ben=who("restless"), edition=own)
    yield night.attacking("4 1", Ana=who("slayer"), Ben=who("wight", damage=13), edition=own)
    yield after("Ed: end", Ed=who("slayer"), turn="Ed", edition=own)
    endless = after("Ana: ability", Ana=who("restless"), edition=own)
    endless._match.start.extra_turns_taken = endless.state.extra_turns_taken = MOST_EXTRA_TURNS
    yield endless.then("Ana: end")
    if_hurt = {"options": {"bat_heals": "if-hurt", "counterattack": "if-hurt"}}
    yield night.attacking("1 1", Ben=who("werewolf"), **if_hurt)
    yield night.drawing("bat", "Ana: target Ben", Ben=night.holding("talisman"), **if_hurt)


def creatures_rarities():
    position, has = creatures.position, creatures.has
    yield position(forest=[], sea=[], air=[])
    yield position(options={"specials": False})
    yield position(2, Ana=has("catapult"), holdout="Ben")
    troll = position(2, forest=["forest-troll"])
    yield troll.exactly("Ana: hunt forest + play park-closed", "Ben: hunt sea + play park-closed")
    flinger = has("catapult")
    cards = ("catapult", "park-closed", "catapult")
    game = creatures.shown(*cards, Ana=has("catapult", "sea-0", "sea-1"), Cy=flinger)
    yield game.at(3)
    yield creatures.shown("turnado", "air", "air", Ana=has("turnado", "sea-1"), Ben=has("sea-1"))
    yield creatures.shown(
        "sea-thief", "air", "air", Ana=has("sea-thief"), Ben=has("sea-0", "air-0")
    )
    yield game.exactly("Ana: fling Ana sea-0")
    house_rule = {"optional_specials": True}
    game = creatures.shown(
        "catapult", "air", "air", Ana=has("catapult", "sea-0"), options=house_rule
    )
    yield game.exactly("Ana: pass")


RARITIES = {"night": night_rarities, "creatures": creatures_rarities}
"""Positions that call for the sentences which random play seldom does."""


def corpus(kind):
    counts = RULEBOOKS[kind].player_counts
    for seed in range(2 * len(counts)):
        yield (guarded_game if seed % 3 else random_game)(kind, counts[seed % len(counts)], seed)
    yield random_game(kind, counts[0], max_rounds=1)
    yield from RARITIES[kind]() if kind in RARITIES else ()


class Reader:
    """Says each kind of sentence that games call for, and notes which it has said."""

    def __init__(self):
        self.said = {section: set() for section in ("events", "prompts", "refusals")}
        self._questions, self._rng = Counter(), Random(0)

    def read(self, game):
        match = game._match
        for event in (*game.log(), *game.log(hk.EVERYTHING), *game.log("Ben")):
            assert set(event.rules) <= match.setup.narrator.rules.keys()
            if event.sentence_key not in self.said["events"]:
                self._note("events", event.sentence_key, event.text)
        replay = match.at(0)
        for line in match.lines:
            self._read_step(replay)
            replay.apply(*line)
        self._read_step(replay, always=True)

    def _read_step(self, match, always=False):
        if match.step is None:
            return
        step = next(iter(match.decisions.values()), match.step)
        self._questions[step.kind, step.rule] += 1
        if self._questions[step.kind, step.rule] > 3 and not always:
            return
        narrator = match.setup.narrator
        assert step.rule in narrator.rules
        self._note("prompts", step.kind, match.view().prompt)
        for action in getattr(step, "actions", ()):
            assert "{" not in narrator.label(action, step.kind)
        seats = {*list(match.decisions)[:1], len(match.setup.players) - 1}
        for line in grammatical_lines(hk.Game(match), seats, self._rng, most=300 if always else 8):
            if not match.allows(line):
                rule, sentence, _ = match.setup.rulebook.explain_illegal(
                    match.state, match.step, line
                )
                assert rule in narrator.rules
                if sentence not in self.said["refusals"]:
                    self._note("refusals", sentence, match.refusal(line).text)

    def _note(self, section, key, text):
        assert "None" not in text
        assert text.endswith((".", "?"))
        self.said[section].add(key)


@pytest.mark.parametrize("kind", RULEBOOKS)
def test_every_event_prompt_and_refusal_is_said_and_cites_a_real_rule(kind):
    reader, catalogue = Reader(), RULEBOOKS[kind].catalogue
    for game in corpus(kind):
        reader.read(game)
    unsaid = {section: set(catalogue[section]) - said for section, said in reader.said.items()}
    assert not any(unsaid.values()), f"never said: {unsaid}"


@pytest.mark.parametrize("kind", RULEBOOKS)
def test_every_other_template_renders(kind):
    setup = hk.new_game(kind, seed=0).view().setup
    catalogue, narrator = setup.catalogue, setup.narrator
    for section in ("about", "options", "captions", "goals", "abilities"):
        assert all("{" not in narrator.say(section, key) for key in catalogue[section])
    for rule in narrator.rules.values():
        assert (rule.grade in GRADES, rule.text[-1], "{" in rule.title) == (True, ".", False)
    for key, template in catalogue["moves"].items():
        question, _, shape = key.rpartition(": ")
        action = tuple(0 if word == "PLAYER" else word for word in shape.split())
        words = ["Ana" if word == 0 else word for word in action[1:]]
        assert narrator.label(action, question) == narrator.format(template, *words)
    assert {option.id for option in setup.rulebook.options} <= catalogue["options"].keys()
