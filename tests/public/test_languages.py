"""The reader chooses the language, and files do not depend on it."""

import pickle

import pytest

import huntkit as hk
from huntkit._commands import main
from huntkit.kernel.i18n import formatted, languages, speaking, tr
from huntkit.widgets.hosts.screen import Screen
from huntkit.widgets.pages.shell import Shell
from tests.kernel.games.night.rules.positions import after, holding, opening

GERMAN = languages()["de"]
BOW = {"en": "Bow", "de": "Bogen"}
MILL = {"game": "night", "names": {"hut": {"en": "Old Mill", "de": "Alte Mühle"}}}


def test_functions_speak_english_unless_they_are_told_otherwise():
    assert hk.rules("night").title["cemetery"] == "Cemetery"
    assert hk.rules("night", language="de").title["cemetery"] == "Friedhof"
    assert hk.rules("night", language="Deutsch").equals(hk.rules("night", language="de-AT"))
    with pytest.raises(hk.HuntkitError, match=r"language: 'fr' is not a known language.*de"):
        hk.rules("night", language="fr")


def test_events_and_found_rules_keep_the_language_that_they_were_asked_in():
    game = opening("Ana: roll", "dice: 4 4")
    arrival = next(event for event in game.log(language="de") if event.kind == "arrive")
    assert "Friedhof" in arrival.text == pickle.loads(pickle.dumps(arrival)).text
    assert any("Cemetery" in event.text for event in game.log())
    talisman = hk.find_rule("night", "Talisman", language="de")[0]
    assert "Fledermaus" in [rule.title for rule in talisman.related]


def test_numbers_have_the_signs_of_the_language():
    with speaking(GERMAN):
        assert (formatted(1234.5, ",.1f"), tr("{x:.1%}", x=0.125)) == ("1.234,5", "12,5\u00a0%")


def test_german_names_work_in_moves_positions_and_options():
    game = after("Ana: discard Kettensaege", Ana=holding("Kettensäge", at="Friedhof"))
    assert (game.moves, game["Ana"].at) == (["Ana: discard chainsaw"], "cemetery")
    cast = hk.new_game("night", 3, cast=["Emi", "Unbekannter", "Bob"], free_discards="nein").view()
    assert cast.setup.options["cast"] == ("emi", "unknown", "bob")
    assert hk.new_game("creatures", 3, seed=0).why_not("Ana: hunt Wald") is None


def test_a_player_whose_name_is_a_german_word_of_the_game_stays_a_player(tmp_path):
    (tmp_path / "old.toml").write_text(
        'game = "night"\nmoves = ["Ana: ability Speer"]\n'
        'players = { Ana.character = "george", Speer = {}, Cy = {} }\n'
    )
    assert hk.load(tmp_path / "old.toml").moves == ["Ana: ability Speer"]


def test_a_german_sheet_reads_like_its_english_twin(tmp_path):
    german, english = tmp_path / "de.csv", tmp_path / "en.csv"
    german.write_text("Name;Gebiet;Wert;Anzahl\nMoosdrache;Wald;5;2\nKrake;Meer;-4;\n", "utf-8")
    english.write_text("name,area,value,count\nMoosdrache,forest,5,2\nKrake,sea,-4,\n", "utf-8")
    assert hk.load_edition(german) == hk.load_edition(english)


@pytest.mark.parametrize(
    ("keys", "id_", "english", "german"),
    [
        (MILL, "hut", "Old Mill", "Alte Mühle"),
        ({"game": "night", "names": {"hut": {"de": "Mühle"}}}, "hut", "Oxana's Hut", "Mühle"),
        ({"game": "night", "names": {"hut": {"en": "Mill"}}}, "hut", "Mill", "Oxanas Hütte"),
        ({"game": "night", "names": {"hut": "Mill"}}, "hut", "Mill", "Mill"),
        (
            {"game": "night", "cards": {"bow": {"like": "axe", "name": BOW}}},
            "bow", "Bow", "Bogen",
        ),
        (
            {"game": "creatures", "names": {"forest": {"en": "Jungle", "de": "Urwald"}}},
            "forest-troll", "Jungle troll", "Urwald-Troll",
        ),
    ],
)  # fmt: skip
def test_an_edition_names_things_in_either_language_or_both(keys, id_, english, german, tmp_path):
    edition = hk.load_edition(keys)
    game = hk.new_game(keys["game"], seed=0, edition=edition)
    game.save(tmp_path / "game.toml")
    hk.save_edition(edition, tmp_path / "edition.toml")
    setup = hk.load(tmp_path / "game.toml").view().setup
    assert setup.edition == edition == hk.load_edition(tmp_path / "edition.toml")
    with speaking(GERMAN):
        assert setup.names[id_] == german
    assert setup.names[id_] == english


@pytest.mark.parametrize("game", ["night", "creatures"])
def test_a_saved_game_is_the_same_in_every_language(game, tmp_path):
    hk.new_game(game, seed=3).autoplay("random").save(tmp_path / "en.toml")
    with speaking(GERMAN):
        hk.new_game(game, seed=3).autoplay("random").save(tmp_path / "de.toml")
    assert (tmp_path / "de.toml").read_bytes() == (tmp_path / "en.toml").read_bytes()


def test_a_command_takes_a_language(tmp_path):
    assert main(["aid", "night", "--language", "de", "-o", str(tmp_path / "aid.html")]) == 0
    page = (tmp_path / "aid.html").read_text("utf-8")
    assert ('lang="de"' in page, "Friedhof" in page) == (True, True)


class Browser:
    def __init__(self, language=None, wants=("en",), stored=None):
        self.stored = {} if stored is None else stored
        self.widget = hk.table(opening(), seat="Ana")
        self.screen = Screen(Shell(self.widget.page), self, language)
        self.screen.receive({"connected": 1, "stored": self.stored, "languages": list(wants)})

    def show(self, frame, styles):
        self.frame = frame

    def send(self, message, buffers=()):
        self.stored |= message.get("store", {})

    @property
    def speaks(self):
        assert ("Friedhof" in self.frame["html"]) == (self.frame["language"] == "de")
        return self.frame["language"]


@pytest.mark.parametrize(
    ("wants", "code"), [(["de-CH", "en"], "de"), (["fr", "en", "de"], "en"), (["fr"], "en")]
)
def test_a_page_follows_the_browser(wants, code):
    assert Browser(wants=wants).speaks == code


def test_the_switch_is_remembered_by_pages_that_were_given_no_language():
    first = Browser()
    first.screen.receive({"do": "language", "serial": first.frame["serial"]})
    assert (first.speaks, Browser(stored=first.stored).speaks) == ("de", "de")
    assert Browser(languages()["en"], stored=first.stored).speaks == "en"


def test_a_widget_is_given_its_language():
    assert "Friedhof" in hk.table(opening(), language="de").surface.frame["html"]
