"""The look-up understands every language on every page, and answers in the page's."""

import pytest
from snowballstemmer import algorithms

import huntkit as hk
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import languages
from huntkit.kernel.teaching.morphology import EVERYDAY, morphology_of

on_each_page = pytest.mark.parametrize("page", languages())


@on_each_page
@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("night", "Wen kann ich angreifen?", "attack-range"),
        ("night", "can I hit someone far away?", "attack-range"),
        ("night", "atack rnage", "attack-range"),
        ("night", "Angriffsreichweite", "attack-range"),
        ("night", "Angrifsreichweite", "attack-range"),
        ("night", "Ausruestungslimit", "equipment"),
        ("night", "hab ne sieben gewuerfelt", "seven"),
        ("night", "FRIDHOF", "cemetery"),
        ("night", "was macht die Einsiedelei", "hut"),
        ("night", "was macht Holy Water", "holy-water"),
        ("night", "what does Erste Hilfe do", "first-aid"),
        ("night", "what happens when I die", "death"),
        ("creatures", "wer faengt an", "pet-order"),
        ("creatures", "Zweispielerregeln", "duel-hand"),
        ("creatures", "zwei im selben Gebiet", "noise"),
        ("creatures", "zu zweit: wir haben dasselbe Gebiet gewählt", "duel-standoff"),
    ],
)
def test_a_question_in_any_language_is_answered_in_the_pages(game, question, rule, page):
    best = hk.find_rule(game, question, language=page)[0]
    assert (best.id, best.text) == (rule, hk.rules(game, language=page).text[rule])


@on_each_page
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_found_first_by_its_title_in_any_language(game, page):
    titles = [pair for code in languages() for pair in hk.rules(game, language=code).title.items()]
    firsts = [(hk.find_rule(game, title, language=page)[0].id, title) for _, title in titles]
    assert firsts == titles


@on_each_page
def test_an_editions_own_card_is_found_by_its_name_in_any_language(page):
    names = {"en": "Crossbow", "de": "Armbrust"}
    cards = {"own": {"like": "handgun", "name": names}}
    edition = hk.load_edition({"game": "night", "cards": cards})
    for question in ("what does the crosbow do", "was macht die Armbrust", "was kann die Crossbow"):
        best = hk.find_rule("night", question, edition=edition, language=page)[0]
        assert best.title == names.get(page, names["en"])


@on_each_page
@pytest.mark.parametrize(
    "question", ["Wo kann ich das Spiel kaufen?", "Wer ist Bundeskanzler?", "tell me a joke"]
)
def test_a_question_about_something_else_finds_nothing(question, page):
    assert hk.find_rule("night", question, language=page) == []


def test_a_notebook_says_in_the_language_asked_for_that_nothing_was_found():
    assert "keine Regel" in hk.find_rule("night", "Pizza", language="de")._repr_html_()


def test_a_rule_that_is_switched_off_says_so_in_the_pages_language():
    rule = hk.find_rule("night", "can I attack in round 1", rules="classic", language="de")[0]
    assert rule.text.startswith("In dieser Partie darfst du schon")


@pytest.mark.parametrize(
    "forms",
    [
        "Würfel würfle würfelt gewürfelt gewuerfelt wurfeln",
        "heilen heilt geheilt Heilung",
        "aufdecken aufzudecken aufgedeckt",
        "schließen SCHLIESSEN schließt",
    ],
)
def test_the_forms_of_a_german_word_have_one_stem(forms):
    german = morphology_of(languages()["de"])
    assert len(set(map(german.stem, german.words_of(forms)))) == 1


@pytest.mark.parametrize("code", languages())
def test_a_language_names_a_stemmer_that_exists_or_none(code):
    assert EVERYDAY.in_language(languages()[code])["words"]["stemmer"] in ("", *algorithms())
