import huntkit as hk
from scripts import rule_reference


def test_the_rule_reference_is_not_stale():
    assert not rule_reference.stale().keys(), "Run python scripts/rule_reference.py."


def test_a_changed_or_missing_page_is_stale(tmp_path):
    for path, text in rule_reference.stale(tmp_path).items():
        path.write_text(text.replace("Equal dice", "Odd dice"), encoding="utf-8")
    assert list(rule_reference.stale(tmp_path)) == [tmp_path / "rules-night.md"]


def test_it_holds_every_rule():
    for game in ("night", "creatures"):
        page = (rule_reference.DOCS / f"rules-{game}.md").read_text(encoding="utf-8")
        assert all(f"`{id_}` | {text}" in page for id_, text in hk.rules(game).text.items())
