"""The public interface, held in `interface.txt`.

A line may be added or grow, but what it offers must keep working. After an addition, run this test
with HUNTKIT_NEW_INTERFACE=1 to rewrite the snapshot.
"""

import inspect
import os
import re
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import huntkit as hk
from huntkit._commands import COMMANDS
from tests.programs import ROOT

SNAPSHOT = Path(__file__).with_name("interface.txt")
MANUAL = (ROOT / "docs" / "reference" / "interface.md").read_text(encoding="utf-8")


def signature(function):
    found = inspect.signature(function)
    bare = [p.replace(annotation=p.empty) for p in found.parameters.values()]
    return str(found.replace(parameters=bare, return_annotation=found.empty))


def members(name, example):
    """All of a game's members, and those of other classes that the manual lists."""
    listed = re.search(rf"^\| `{name}` \| (.*) \|$", MANUAL, re.MULTILINE)
    everything = [member for member in dir(example) if not member.startswith("_")]
    for member in everything if name == "Game" else re.findall(r"`(\w+)`", listed[1]):
        value = getattr(example, member)
        yield f"{name}.{member}{signature(value) if inspect.ismethod(value) else ''}"


def keys(value, path):
    if isinstance(value, list) and value:
        yield from keys(value[0], f"{path}[]")
    elif isinstance(value, dict):
        yield f"{path}: {' '.join(value)}"
        for key in [key for key in value if key != "facts"]:
            yield from keys(value[key], f"{path}.{key}")


def interface():
    night, creatures = hk.new_game("night", 6, seed=1), hk.new_game("creatures", 3, seed=1)
    plan = {"games": 2, "bots": "random", "seed": 1}
    study = hk.simulate("night", **plan)
    comparison = hk.compare("night", {}, {"loot": "one-each"}, **plan)
    refusal = night.why_not("Ana: end")
    examples = {
        "Game": night,
        "View": night.view(),
        "Event": night.log()[0],
        "Move": creatures.legal_moves("Ana")[0],
        "Refusal": refusal,
        "Rule": hk.find_rule("night", "attack")[0],
        "Lesson": hk.lessons("night")[0],
        "Edition": hk.load_edition({"game": "night"}),
        "Study": study,
        "Comparison": comparison,
        "IllegalMove": hk.IllegalMove("", refusal),
    }
    for name in hk.__all__:
        value = getattr(hk, name)
        yield name + signature(value) if inspect.isfunction(value) else name
        yield from members(name, examples[name]) if name in examples else ()

    tables = {
        "rules": hk.rules("night"),
        "night history": night.history(),
        "creatures history": creatures.history(),
        "deduce": hk.deduce(night),
        "deduce by faction": hk.deduce(night, by="faction"),
        "attack_odds": hk.attack_odds(),
        "attacks_to_kill": hk.attacks_to_kill(),
        "move_odds": hk.move_odds(),
        "deck_odds": hk.deck_odds(night),
        "catch_values": hk.catch_values(creatures),
        "hunting_equilibrium": hk.hunting_equilibrium([10, 3, 2, 1]),
        "night study games": study.games,
        "creatures study games": hk.simulate("creatures", **plan).games,
        "study summary": study.summary(),
        "study cards": study.cards(),
        "comparison summary": comparison.summary(),
        "compare_moves": hk.compare_moves(creatures, "Ana", **plan),
        "gallery": hk.gallery("night"),
    }
    yield from (f"columns of {name}: {' '.join(table.columns)}" for name, table in tables.items())
    for game in (night, creatures):
        yield from keys(game.view(hk.EVERYTHING).to_dict(), f"{game.view().game} view")
    graph = hk.location_graph(night)
    yield from keys({"node": graph.nodes["hut"], "edge": graph["hut"]["tree"]}, "location_graph")

    for name in COMMANDS:
        parser = ArgumentParser(add_help=False)
        import_module(f"huntkit._commands.{name}").configure(parser)
        flags = ("/".join(action.option_strings) or action.dest for action in parser._actions)
        yield f"huntkit {name} {' '.join(flags)}"


def test_the_public_interface_is_as_promised():
    lines = list(interface())
    if os.environ.get("HUNTKIT_NEW_INTERFACE"):
        SNAPSHOT.write_text("\n".join(lines) + "\n", encoding="utf-8")
    assert lines == SNAPSHOT.read_text(encoding="utf-8").splitlines()


def test_the_manual_names_all_of_it_and_every_name_has_a_docstring():
    for name in (*hk.__all__, *COMMANDS):
        assert re.search(rf"[`.]{name}\b", MANUAL), name
    assert [name for name in hk.__all__ if not getattr(hk, name).__doc__] == []
