import pytest

import huntkit as hk
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.registry import GAMES


def sheets(game, players, edition=None, **options):
    """All the words on the player aid and the teacher's sheet."""
    spec = GAMES[game]
    setup = read_setup(spec.rulebook, players, options, edition and hk.load_edition(edition))
    made = spec.reference.player_aid(setup), spec.reference.teachers_sheet(setup)
    rows = [row for sheet in made for section in sheet.sections for row in section.rows]
    return " ".join([made[0].lead, *(f"{row.mark} {row.head} {row.text}" for row in rows)])


@pytest.mark.parametrize(
    ("game", "phrase", "saying", "silent"),
    [
        ("night", "Opening cards", (6, {}), (5, {})),
        ("night", "Opening cards", (6, {}), (6, {"rules": "classic"})),
        ("night", "Humans", (5, {}), (4, {})),
        ("night", "or three Humans", (7, {}), (8, {})),
        ("night", "3 Werewolves, 3 Vampires and 2 Humans", (8, {}), (7, {})),
        ("night", "instead of doing 2 or more damage", (6, {}), (7, {})),
        ("night", "round 1", (5, {}), (5, {"first_round_attacks": True})),
        ("night", "You must, if you can", (5, {}), (5, {"optional_locations": True})),
        ("night", "You may discard", (5, {}), (5, {"free_discards": False})),
        ("night", "from each who died", (5, {"loot": "one-each"}), (5, {})),
        ("night", "Valkyrie", (5, {}), (5, {"cast": "base"})),
        ("night", "either neighbouring", (5, {"teleport": "ring"}), (5, {})),
        ("night", "Weird Woods", (5, {"rules": "classic"}), (5, {})),
        ("creatures", "two cards", (2, {}), (3, {})),
        ("creatures", "too much noise", (3, {}), (2, {})),
        ("creatures", "Swap two", (4, {}), (4, {"specials": False})),
        ("creatures", "At most two areas", (4, {"short": True}), (4, {})),
        ("creatures", "Every player hunts", (4, {"scare": "all-players"}), (4, {})),
    ],
)
def test_the_sheets_follow_players_and_options(game, phrase, saying, silent):
    assert phrase in sheets(game, saying[0], **saying[1])
    assert phrase not in sheets(game, silent[0], **silent[1])


def test_the_sheets_follow_the_edition():
    night = {"game": "night", "names": {"emi": "Wanda"}, "limits": {"emi": 9}}
    assert "9 Wanda." in sheets("night", 5, night)
    own = [{"name": "Moss Dragon", "area": "forest", "value": 5, "count": 2}]
    text = sheets("creatures", 4, {"game": "creatures", "troll": -7, "creatures": own})
    assert "−7 Each troll" in text
    assert "your own 5 (×2)" in text
