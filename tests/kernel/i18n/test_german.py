"""The German texts are spelt right, and have German quotation marks."""

import re

from tests.kernel.i18n.spelling import OWN_WORDS, misspelt
from tests.kernel.i18n.translations import (
    CATALOGUES,
    SEARCH_WORDS,
    both,
    catalogue_pairs,
    leaves,
    message_pairs,
    plain_words,
)

NOT_TRANSLATED = (
    "EVERYTHING GAME License Public Trust aid autoplay axe cards casual class copies counterattack "
    "creatures dict everything expert false fd game give hk hunter ip lan moves piles players "
    "random rng root rosary sets shadow site true value view where",
)
"""Ids, keys and names that errors and notes quote. No page of a game may show them."""


def german_texts():
    catalogues = [name for name in CATALOGUES if not name.endswith(SEARCH_WORDS)]
    pairs = [*message_pairs("de"), *(p for name in catalogues for p in catalogue_pairs(name, "de"))]
    forms = [
        text for name in catalogues for _, text in leaves(both(name, "de")[1].get("forms", {}))
    ]
    shown = [
        text
        for name in CATALOGUES
        if name.endswith(SEARCH_WORDS)
        for path, text in leaves(both(name, "de")[1])
        if path[0] in ("sample", "switched-off")
    ]
    texts = [*(pair.translated for pair in pairs if pair.translated), *forms, *shown]
    return [text if "{ " in text else plain_words(text) for text in texts]


def test_the_check_finds_a_slip_and_an_english_word():
    assert misspelt(["Ana bekomt 2 damage auf dem Friedhof."], ["Ana"]) == ["bekomt", "damage"]


def test_every_text_passes_the_spelling_check():
    assert misspelt(german_texts(), NOT_TRANSLATED) == []


def test_the_list_of_own_words_is_short():
    assert len(OWN_WORDS.read_text("utf-8").split()) <= 200


def test_quotation_marks_are_german():
    unpaired = [
        text for text in german_texts() if re.search("[„“”]", re.sub("„[^„“”]*“", "", text))
    ]
    assert unpaired == []
