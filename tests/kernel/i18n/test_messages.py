from babel.messages import Catalog
from babel.messages.pofile import read_po

from huntkit.kernel.i18n import Language, speaking, tr, tr_plural
from scripts.refresh_messages import TEMPLATE, refresh, template_text
from tests.kernel.i18n.pseudo import template

GERMAN = """\
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "{others} or {last}"
msgstr "{others} oder {last}"

msgid "{count:,} game"
msgid_plural "{count:,} games"
msgstr[0] "{count} Spiel"
msgstr[1] "{count} Spiele"

msgid "Withdrawn"
msgstr "Zurückgezogen"
"""


def test_the_template_is_up_to_date():
    fresh = TEMPLATE.read_text(encoding="utf-8") == template_text(template())
    assert fresh, "Run python scripts/refresh_messages.py"


def test_a_language_is_brought_up_to_the_template_and_compiled(tmp_path):
    messages = Catalog()
    for id_ in ("{others} or {last}", ("{count:,} game", "{count:,} games"), "nobody"):
        assert template().get(id_)
        messages.add(id_)
    po = tmp_path / "de" / "LC_MESSAGES" / "huntkit.po"
    po.parent.mkdir(parents=True)
    po.write_text(GERMAN, encoding="utf-8")
    refresh(po, messages)
    with po.open("rb") as file:
        assert "nobody" in read_po(file)
    with speaking(Language("de", tmp_path)):
        assert tr("{others} or {last}", others="Ana", last="Ben") == "Ana oder Ben"
        counted = [tr_plural("{count:,} game", "{count:,} games", n) for n in (1, 2)]
        assert counted == ["1 Spiel", "2 Spiele"]
        assert [tr("nobody"), tr("Withdrawn"), tr("")] == ["nobody", "Withdrawn", ""]
