"""A file that is cut off or blown up is refused."""

import sys
import tomllib

import pytest

import huntkit as hk
from huntkit.kernel.files.draft import Draft
from huntkit.kernel.files.scenario import parse_scenario, saved_game
from huntkit.kernel.files.text import parse_toml
from huntkit.kernel.games.registry import find_rulebook
from tests.programs import output_of

EDITION = {"game": "creatures", "troll": -13, "names": {"sea": "Océan"}}
GAME = hk.new_game("creatures", ["Zoë", "Ben"], seed=1, edition=EDITION, max_rounds=2)
SAVED = saved_game(GAME.autoplay("random")._match, ["person", "expert"])


def opened(content):
    return hk.Game(parse_scenario(content, "ours.toml", find_rulebook).play())


@pytest.mark.parametrize("text", [SAVED, Draft(tomllib.loads(SAVED), find_rulebook).text()])
def test_what_the_kit_saves_is_refused_wherever_it_is_cut_off(text):
    content = text.encode().rstrip()
    for length in range(len(content)):
        cause = "cut off" if length >= content.index(b"game =") else "ours.toml"
        with pytest.raises(hk.HuntkitError, match=cause):
            opened(content[:length])
    assert opened(content).moves == GAME.moves


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_saved_game_can_be_edited_by_hand(encoding):
    edited = SAVED.replace(f'  "{GAME.moves[-1]}",\n]', "]") + "\n[expect]\nover = false\n"
    assert opened(edited.replace("\n", " \r\n").encode(encoding)).moves == GAME.moves[:-1]


@pytest.mark.parametrize(
    "entry", ["[t{}]", "[[t{}]]", "t{} = 1", "t{} = {{}}", "[t{}.a.b.c.d.e.f.g.h.i.j.k.l.m.n.o.p]"]
)
def test_endless_keys_and_tables_never_reach_the_parser(entry, monkeypatch):
    monkeypatch.delattr(tomllib, "loads")
    with pytest.raises(hk.HuntkitError, match="more than 40,000 keys and tables"):
        parse_toml("\n".join(map(entry.format, range(50_000))).encode(), "big.toml")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize(("headers", "cause"), [(150_000, "keys and tables"), (2_300, "game:")])
def test_deep_table_headers_are_refused_under_a_cap_on_memory(headers, cause, tmp_path):
    path = tmp_path / "big.toml"
    path.write_text("".join(f"[t{n}{'.a' * 16}]\n" for n in range(headers)))
    program = (
        "import resource, sys; from huntkit._commands import main\n"
        "resource.setrlimit(resource.RLIMIT_DATA, (200 << 20, 200 << 20))\n"
        "assert main(['check', sys.argv[1]]) == 2"
    )
    assert cause in output_of(sys.executable, "-c", program, path)
