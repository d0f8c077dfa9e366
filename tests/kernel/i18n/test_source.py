import pytest

from scripts.refresh_messages import ROOT, sources
from tests.kernel.i18n.bypasses import bypasses


def faults(code):
    return [fault for _, fault in bypasses(f"def speak():\n    {code}")]


def test_every_sentence_in_the_source_goes_through_the_catalogue():
    paths = [path.relative_to(ROOT) for path in sources()]
    assert {path.parts[0] for path in paths} == {"kernel", "widgets", "src"}
    found = [
        f"{path}:{node.lineno}: {fault}"
        for path in paths
        for node, fault in bypasses((ROOT / path).read_text(encoding="utf-8"))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('raise SetupError("Roll first.")', "not in the catalogue"),
        ('return f"{who} has {count} cards"', "not in the catalogue"),
        ('return div("hk-box", "Your turn")', "not in the catalogue"),
        ('return tr("See {place}.", place="the board")', "not in the catalogue"),
        ("""return f"{count}: {'no card'}" """, "not in the catalogue"),
        ('return tr("Yes, go" if sure else "No, stay")', "not in the catalogue"),
        ('return Vocabulary("card", ids)', "not in the catalogue"),
        ('return tr(f"Step {step}")', "put together from pieces"),
        ('return tr("Step " + step)', "put together from pieces"),
        ("return tr_plural(one, many, 2)", "not a literal"),
        ('return tr("Step {step} of {last:,}", step=1)', "not given: ['last']"),
        ('return tr("Step {step}")', "not given"),
        ('return filled(tr("{who} has {card}"), who=name)', "not given: ['card']"),
        ('return tr_plural("A move", "{count} moves by {who}", 2)', "not given: ['who']"),
    ],
)
def test_a_sentence_that_bypasses_the_catalogue_is_found(code, fault):
    assert fault in faults(code)[0]


@pytest.mark.parametrize(
    "source",
    ['A = tr("Go")', 'class Page:\n    title = tr("Go")', 'def draw(label=tr("Go")): pass'],
)
def test_a_message_that_is_translated_at_import_time_is_found(source):
    assert [fault for _, fault in bypasses(source)] == ["tr is called at import time"]


@pytest.mark.parametrize(
    "code",
    [
        '"""A docstring is for programmers."""',
        'assert ready, "So is this."',
        'return tr("Step {step} of {last}", step=1, last=2)',
        'return tr_plural("{count} move follows.", "{count} moves follow.", 2)',
        'return tr(SLOW), tr_noop("Not {who} again")',
        'return filled(tr("Type {id}."), id=code), escape(tr("Step {step}")).format(step=1)',
        'return button(id="whole story"), LOG.error("It failed.")',
        'return div("wide quiet", button(cls="quiet small"))',
        'return re.compile("one or two"), "attack PLAYER now"',
    ],
)
def test_what_is_not_for_people_is_let_through(code):
    assert faults(code) == []
