"""The manual's examples run, and its links lead somewhere."""

import os
import re
import sys
import textwrap

import pytest

from tests.programs import ROOT, output_of

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^ *```(\w*)[^\n]*\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
LINK = re.compile(r"\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]+))?\)")
HEADING = re.compile(r"^#+ (.+)$", re.MULTILINE)
RUNNER = (
    "import sys; exec(compile(sys.stdin.read(), sys.argv[1], 'exec'), {'__name__': '__main__'})"
)


def name(page):
    return page.relative_to(ROOT).as_posix()


def examples(page):
    """A page's Python blocks as one program, each line at its number in the page."""
    text, program = page.read_text(encoding="utf-8"), ""
    for block in BLOCK.finditer(text):
        if block[1] == "python":
            program += "\n" * (text.count("\n", 0, block.start(2)) - program.count("\n"))
            program += textwrap.dedent(block[2])
    return program


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def links(page):
    """The file that each link leads to, and the heading in it, if the link names one."""
    found = LINK.findall(prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    titles = HEADING.findall(prose(page))
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def broken_links(page):
    return [
        (target.name, anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]


def run_examples(page, folder):
    env = os.environ | {"PLOTLY_RENDERER": "json", "PYTHONUTF8": "1"}
    output_of(sys.executable, "-c", RUNNER, page, input=examples(page), cwd=folder, env=env)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=name)
def test_the_examples_of_a_page_run_in_order_in_an_empty_folder(page, tmp_path):
    run_examples(page, tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_links_of_a_page_lead_to_files_and_headings(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# Who is who?\n[a](#who-is-who) [b](page.md#who) [c](gone.md)")
    assert broken_links(page) == [("page.md", "who"), ("gone.md", "")]


def test_the_readme_leads_to_every_page():
    listed = {target for target, _ in links(README)}
    assert [name(page) for page in PAGES if page not in {README, *listed}] == []


def test_a_broken_example_is_caught_at_its_line(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```python\nn = 0\n```\n```sh\nls -l\n```\n- Then\n  ```python\n  1 / n\n  ```")
    with pytest.raises(AssertionError, match=r"(?s)page\.md\", line 9.*ZeroDivisionError"):
        run_examples(page, tmp_path)
