"""No old encoding garbles a name in silence."""

import pytest

import huntkit as hk
from huntkit._editions import edition_from
from huntkit.kernel.files.remarks import FileWarning
from huntkit.kernel.files.text import parse_toml

WESTERN = [
    "Bär", "Löwe", "Kühe", "Élan", "Café", "Nixe d'Été", "Dragón", "Araña", "Delfín", "Caimán",
    "Chèvre", "Ägir", "Überwal", "Garçon", "élan", "Bête", "Öl",
]  # fmt: skip
OTHERS = [
    *((name, code) for name in WESTERN for code in ("cp437", "cp850", "mac_roman")),
    *((name, code) for name in ("Дракон", "Ёж", "Уж", "Кит 2") for code in ("cp1251", "cp866")),
    ("Großer Wal", "mac_roman"),
    ("Élan d’or", "mac_roman"),
    ("Żubr", "cp1250"),
]


def name_in(name, encoding):
    edition = edition_from(f"name;area;value\n{name};sea;1\n".encode(encoding), "mine.csv")
    return next(creature.name for creature in edition.creatures if creature.name)


@pytest.mark.parametrize(("name", "encoding"), OTHERS)
def test_a_sheet_in_another_code_page_is_refused_with_a_request_for_utf_8(name, encoding):
    with pytest.raises(hk.HuntkitError, match=r"mine\.csv: line 2: .* Save it as UTF-8"):
        name_in(name, encoding)


@pytest.mark.parametrize(
    "name", [*WESTERN, "Größe", "BÄR", "Dragão", "Maçã", "Élan d’or", "Zoë’s „Bär“", "Bär – groß"]
)
def test_a_sheet_in_windows_1252_is_read_and_the_guess_is_told(name):
    with pytest.warns(FileWarning, match="read as Windows-1252"):
        assert name_in(name, "cp1252") == name.replace("’", "'")


def test_a_garbled_name_that_looks_like_a_word_is_shown_in_the_warning():
    with pytest.warns(FileWarning, match=r"gives 'Groáer'\. .* UTF-8"):
        name_in("Großer Wal", "cp850")


def test_toml_may_hold_the_punctuation_of_prose_but_no_garbled_name():
    prose = "Wait…what—it’s “Ka’a”, 5 € or £4"
    with pytest.warns(FileWarning):
        assert parse_toml(f'about = "{prose}"'.encode("cp1252"), "") == {"about": prose}
    with pytest.raises(hk.HuntkitError, match="Save it as UTF-8"):
        parse_toml('players = ["Аня", "Боря"]'.encode("cp1251"), "")
