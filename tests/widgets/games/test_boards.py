"""The full and the compact board of each game, followed through whole games."""

import re
from itertools import pairwise
from random import Random
from xml.etree import ElementTree

import pytest

import huntkit as hk
from huntkit.kernel.core.start import stage
from huntkit.kernel.games.creatures.rules.box import AREAS
from huntkit.kernel.games.creatures.rules.cards import SPECIALS
from huntkit.kernel.games.registry import GAMES
from huntkit.widgets.toolkit import svg
from huntkit.widgets.toolkit.picture import panel_svg
from huntkit.widgets.toolkit.renderer import renderer_of
from tests.kernel.games.night.rules.built_in import EQUIPMENT

LONG_NAMES = [f"Wolfgang Wilhelmina Maximiliane von und zu Marmalade {n}" for n in range(8)]
LARGE = {
    "night": {"limits": {"allie": 1, "george": 50}, "copies": dict.fromkeys(EQUIPMENT, 20)},
    "creatures": {
        "copies": dict.fromkeys(SPECIALS, 10),
        "piles": {area: [*range(-3, 12), 1, 1, 1, 999] for area in AREAS},
    },
}
FIXED = re.compile(r"(location|area|park|player|deck):|dice|discards|card:damage")
TABLES = [(id_, n) for id_ in LARGE for n in GAMES[id_].rulebook.player_counts]


class Board:
    """What is drawn: each panel's height, each spot's area in its panel, and the texts."""

    def __init__(self, view, *, compact, lights=None):
        renderer = renderer_of(GAMES[view.game])
        panels = (renderer.compact_panels if compact else renderer.panels)(view, lights or {})
        self.heights = [panel.height for panel in panels]
        self.areas, self.texts, self.creatures = [], [], []
        for index, panel in enumerate(panels):
            self._read(ElementTree.fromstring(panel_svg(panel)), index, 0, 1)

    def _read(self, element, panel, down, scale):
        transform = element.get("transform", "")
        down += sum(map(float, re.findall(r"translate\(0 (.+?)\)", transform)))
        for factor in re.findall(r"scale\((.+?)\)", transform):
            scale *= float(factor)
        if element.tag == "text":
            self.texts.append((element.text, scale * float(element.get("font-size"))))
        if spot := element.get("data-spot"):
            x, y, width, height = (float(element[-1].get(key)) for key in svg.Area._fields)
            self.areas.append((spot, panel, svg.Area(x, y + down, width, height)))
            if spot.startswith("creature:"):
                words = [text.text for text in element.iter("text")]
                self.creatures += words[1:] * int(words[0][1:]) if "×" in "".join(words) else words
        for child in element:
            self._read(child, panel, down, scale)

    @property
    def spots(self):
        return {spot for spot, _, _ in self.areas}

    @property
    def words(self):
        return [words for words, _ in self.texts]

    @property
    def layout(self):
        """A player's figure walks about. Their row is drawn after it, and takes its key here."""
        return self.heights, {spot: place for spot, *place in self.areas if FIXED.match(spot)}


def check_fit(board):
    """Text can be read, no spot leaves its panel, and what a player holds is in their row."""
    assert min(size for _, size in board.texts) >= svg.SMALL
    _, fixed = board.layout
    for spot, panel, area in board.areas:
        room = svg.Area(0, 0, svg.WIDTH, board.heights[panel])
        if held := re.match(r"(equipment|hand|creature):(\d)", spot):
            _, room = fixed[f"{'player' if held[1] == 'equipment' else 'park'}:{held[2]}"]
        room = room.grown(0.2)
        assert room.x <= area.x < area.right <= room.right, spot
        assert room.y <= area.y < area.bottom <= room.bottom, spot


def decisions(game):
    """Plays at random, and gives the view and the moves of someone who is to move."""
    rng = Random(1)
    while not game.over:
        player = game.to_move[0]
        moves = game.legal_moves(player)
        yield game.view(player), moves
        game.play(rng.choice(moves))
    yield game.view(hk.EVERYTHING), []


def follow(game):
    renderer = renderer_of(GAMES[game.view().game])
    layouts = [Board(game.view(), compact=compact).layout for compact in (False, True)]
    assert max(layouts[0][0]) <= 440
    assert sum(layouts[1][0]) <= 310
    tapped = set()
    for view, moves in decisions(game):
        needed = {spot for move in moves for spot in renderer.spots(view, view.seat, move.action)}
        full, compact = (Board(view, compact=compact) for compact in (False, True))
        assert [full.layout, compact.layout] == layouts
        assert needed <= full.spots == compact.spots
        check_fit(full)
        check_fit(compact)
        tapped |= needed
    assert len(tapped) > 4


@pytest.mark.parametrize(("id_", "players"), TABLES)
def test_nothing_moves_in_a_whole_game_and_every_move_can_be_tapped(id_, players):
    follow(hk.new_game(id_, players, seed=players))


@pytest.mark.parametrize(
    ("id_", "players", "rounds"), [("night", 8, 8), ("creatures", 2, 25), ("creatures", 5, 15)]
)
def test_nothing_moves_with_long_names_and_a_large_edition(id_, players, rounds):
    edition = {"game": id_, **LARGE[id_]}
    follow(hk.new_game(id_, LONG_NAMES[:players], seed=1, edition=edition, max_rounds=rounds))


def staged(id_, players, **keys):
    return hk.Game(stage(GAMES[id_].rulebook, {"players": players, **keys})).view(hk.EVERYTHING)


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("players", [5, 8])
def test_all_the_equipment_and_all_the_figures_fit_in_one_place(players, compact):
    seats = {name: {"at": "hut"} for name in LONG_NAMES[:players]}
    seats[LONG_NAMES[0]] |= {"equipment": list(EQUIPMENT), "angel": True, "character": "george"}
    board = Board(staged("night", seats), compact=compact)
    check_fit(board)
    assert {f"equipment:0:{card}" for card in EQUIPMENT} <= board.spots
    assert board.layout == Board(staged("night", players), compact=compact).layout


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("players", [2, 5])
def test_nearly_the_whole_box_fits_in_one_park_and_hand(players, compact):
    park = [f"{area}-{value}" for area in AREAS for value in (0, 10, "troll", *(1, 2, 3) * 3)]
    seats = {name: {} for name in LONG_NAMES[:players]}
    seats[LONG_NAMES[0]] = {"park": park, "hand": list(SPECIALS) * 2}
    board = Board(staged("creatures", seats), compact=compact)
    check_fit(board)
    creatures = [area for spot, _, area in board.areas if spot.startswith("creature:")]
    assert len(creatures) == 24
    for first, second in pairwise(creatures):
        assert first.right <= second.x or first.bottom <= second.y
    assert board.words.count("10") >= 4
    assert board.words.count("×3") >= 12
    assert board.words.count("−10") >= 4


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("copies", [1, 2, 4])
def test_every_creature_in_a_park_can_be_counted_and_shows_its_value(copies, players, compact):
    park = [f"{area}-{value}" for area in AREAS for value in ("troll", *(1, 2, 3) * copies)]
    seats = {name: {"hand": []} for name in LONG_NAMES[:players]}
    seats[LONG_NAMES[0]]["park"] = park
    board = Board(staged("creatures", seats), compact=compact)
    assert sorted(board.creatures) == sorted(["−10", *"123" * copies] * 4)


@pytest.mark.parametrize(("copies", "words"), [(1, "Park closed ×1"), (3, "Park closed ×3")])
@pytest.mark.parametrize("compact", [False, True])
def test_a_count_in_a_hand_does_not_read_like_a_value(copies, words, compact):
    view = staged("creatures", {"Ana": {"hand": ["park-closed"] * copies}, "Ben": {"hand": []}})
    assert words in Board(view, compact=compact).words


def test_each_letter_of_the_damage_scale_stands_alone():
    words = Board(hk.new_game("night", ["Xi", "Yo", "Zu"]).view(), compact=False).words
    assert sorted(word for word in words if re.fullmatch("[A-W]+", word)) == list("ABCDEFGUVW")


def test_a_scale_that_is_too_crowded_for_letters_gives_the_range_of_limits():
    game = hk.new_game("night", 4, edition={"game": "night", **LARGE["night"]})
    assert "characters’ limits: 1–50" in Board(game.view(), compact=False).words


def test_a_number_is_squeezed_but_never_cut():
    assert ">−1234<" in svg.text("−1234", 0, 0, room=15)
    assert "…" in svg.text("Wolfgang", 0, 0, room=15)


@pytest.mark.parametrize("name", ["lessons", "advice"])
def test_lost_creatures_is_taught_in_words_that_fit_both_boards(name):
    """The boards arrange things differently, and neither draws a face-up card on its pile."""
    words = GAMES["creatures"].rulebook.catalogue.beside(name)
    sentences = repr(words["lessons" if name == "lessons" else "reasons"])
    assert "catch" in sentences
    assert not re.findall(
        r"\b(?:above|below|on the (?:left|right)|row|the top cards?)\b", sentences
    )
