"""A language lacks nothing: no message, no placeholder and no plural form."""

import re
from pathlib import Path
from string import Formatter

import pytest

from huntkit.kernel.games.registry import GAMES
from scripts.refresh_messages import LOCALES, compiled
from tests.kernel.i18n.translations import (
    CATALOGUES,
    CODES,
    KEYED_BY_NAME,
    SEARCH_WORDS,
    both,
    catalogue_pairs,
    is_words,
    leaves,
    message_pairs,
    placeholders,
    po_file,
)

TRANSLATED = [name for name in CATALOGUES if not name.endswith(SEARCH_WORDS)]
SEARCHED = [name for name in CATALOGUES if name.endswith(SEARCH_WORDS)]
each_language = pytest.mark.parametrize("code", CODES)
each_catalogue = pytest.mark.parametrize("catalogue", TRANSLATED)
IDS = {id_ for spec in GAMES.values() for id_ in spec.rulebook.catalogue["names"]}
"""A catalogue's sentence may name a thing where the English one does not, and the other way."""


@each_language
def test_every_message_is_translated_in_every_plural_form(code):
    assert [pair.english for pair in message_pairs(code) if pair.translated is None] == []


@each_language
def test_a_message_keeps_its_placeholders(code):
    def differs(pair):
        braces_are_text = "{ " in pair.english and "{{ " not in pair.english
        return not braces_are_text and placeholders(pair.english) != placeholders(pair.translated)

    assert [pair for pair in message_pairs(code) if pair.translated and differs(pair)] == []


@each_language
def test_the_compiled_messages_are_up_to_date(code):
    shipped = Path(LOCALES, code, "LC_MESSAGES", "huntkit.mo").read_bytes()
    assert shipped == compiled(po_file(code)), "Run python scripts/refresh_messages.py"


@each_language
@each_catalogue
def test_every_entry_of_a_catalogue_is_translated(catalogue, code):
    assert [p.where for p in catalogue_pairs(catalogue, code) if p.translated is None] == []


@each_language
@each_catalogue
def test_an_entry_keeps_its_facts(catalogue, code):
    pairs = [pair for pair in catalogue_pairs(catalogue, code) if pair.translated]
    assert [p for p in pairs if (placeholders(p.english) ^ placeholders(p.translated)) - IDS] == []


@each_language
@each_catalogue
def test_a_translation_adds_no_entry_and_changes_nothing_but_words(catalogue, code):
    """A list replaces the English one whole, so it must repeat the ids and conditions in it."""
    english, own = (dict(leaves(entries)) for entries in both(catalogue, code))
    assert [path for path in own if path not in english and path[0] not in KEYED_BY_NAME] == []
    fixed = [path for path in english if not is_words(path, english[path])]
    repeated = [p for p in fixed if p in own or (own and any(type(key) is int for key in p))]
    assert [p for p in repeated if p[0] not in KEYED_BY_NAME and own.get(p) != english[p]] == []


@each_language
@each_catalogue
def test_every_form_that_an_entry_asks_for_exists(catalogue, code):
    words = catalogue.rpartition("/")[0] + "/words.toml"
    forms = both(words, code)[1].get("forms", {}) if words in CATALOGUES else {}
    assert all("*" in table for table in forms.values())
    known = {"", "name", "the", "played", "sum", *forms}
    for pair in catalogue_pairs(catalogue, code):
        for _, _, spec, _ in Formatter().parse(pair.translated or ""):
            if spec and "|" in spec:
                assert len(spec.split("|")) == po_file(code).num_plurals, pair
            elif spec and not re.fullmatch(r"[+,.\d]*[%fgd]?", spec):
                assert spec.removeprefix("any").removeprefix("-") in known, pair


@each_language
@pytest.mark.parametrize("catalogue", SEARCHED)
def test_the_search_words_cover_every_rule_and_idea(catalogue, code):
    """Whatever a language left out would be searched for by its English words."""
    english, own = both(catalogue, code)
    for section in english.keys() - {"activities"}:
        assert english[section].keys() - own.get(section, {}).keys() == set(), section
    assert own.get("rules", {}).keys() == english.get("rules", {}).keys()
    for id_, entry in own.get("rules", {}).items():
        assert {"asks"} <= entry.keys() <= {"asks", "names"}, id_
        assert entry["asks"].strip(), id_
