"""A site's HTML files. Each can be read at once, without JavaScript and without another file."""

import json
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from markupsafe import Markup

from huntkit.kernel.core.catalogue import Rule
from huntkit.kernel.core.rulebook import Setup
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.games.registry import GAMES, find_game
from huntkit.kernel.i18n import Language, current_language, languages, speaking, tr
from huntkit.kernel.session.store import Store
from huntkit.kernel.spec import GameSpec
from huntkit.widgets.hosts.browser.contents import Contents
from huntkit.widgets.hosts.browser.host import Outbox
from huntkit.widgets.hosts.screen import Screen
from huntkit.widgets.pages.shell import Shell
from huntkit.widgets.toolkit import theme
from huntkit.widgets.toolkit.html import Child, div, icon, join, span, tag
from huntkit.widgets.toolkit.pieces import note, provenance
from huntkit.widgets.toolkit.renderer import renderer_of

FOLDER = Path(__file__).parent
START, LICENCES, MANIFEST = "index.html", "licences.txt", "manifest.json"
ICON, ICON_SIZES = "icon.svg", (192, 512)

_START_SCRIPTS = (
    *theme.SCRIPTS,
    FOLDER.with_name("window.js"),
    *(FOLDER / name for name in ("theme.js", "offline.js", "plain.js", "taps.js", "start.js")),
)
_RULES_SCRIPTS = (
    theme.FOLDER / "storage.js",
    *(FOLDER / name for name in ("theme.js", "offline.js", "rules.js")),
)
_THIS_HOST_ONLY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:"


def rules_path(contents: Contents, spec: GameSpec) -> str:
    """That of the page in the reader's language."""
    code = current_language().code
    return f"rules-{spec.rulebook.id}{'' if code == contents.language.code else f'-{code}'}.html"


def title_of(contents: Contents) -> str:
    return contents.title or "huntkit"


def start_page(contents: Contents, settings: Mapping[str, Any]) -> str:
    """The real start page's first frame, and the scripts that bring it to life."""
    html, styles = _first_frame(contents)
    plain = {code: _plain(contents, language) for code, language in languages().items()}
    without_scripts = note(
        "yellow", "book", tr("Playing needs JavaScript. You can read the rules without it.")
    )
    body = [
        div("hk-status", _notices(), role="status"),
        tag("noscript", div("hk-page hk-stack", without_scripts, _rule_links(contents))),
        _surface(html, theme.emblems()),
        tag("footer", _footer(contents), cls="hk-footer"),
        _script({**settings, "plain": plain}, _START_SCRIPTS),
    ]
    return _document(title_of(contents), styles, body)


def _plain(contents: Contents, language: Language) -> dict[str, Any]:
    with speaking(language):
        pages = {game: _first_frame(contents, game)[0] for game in GAMES}
        return {"pages": pages, "notices": _notices(), "footer": _footer(contents)}


def _first_frame(contents: Contents, game: str | None = None) -> tuple[Markup, str]:
    outbox = Outbox()
    with TemporaryDirectory() as no_games:
        home = contents.home(Store(Path(no_games), find_game), game)
        Screen(Shell(home), outbox, current_language()).close()
    shown = json.loads(outbox.take()[-1][0])
    return Markup(shown["frame"]["html"]), shown["styles"]


def _notices() -> Markup:
    """All that the page can say for itself. `plain.js` shows one notice at a time."""
    reload = tag("button", tr("Reload"), type="button", cls="hk-button", data_reload=True)
    close = tag("button", tr("Close"), type="button", cls="hk-button quiet", data_close=True)
    loading = tr("Loading the games. You can choose now.")
    notices = {
        "loading": [
            tag("p", loading, cls="hk-before-choice"),
            tag("p", tr("Your choice opens in a moment."), cls="hk-after-choice"),
            tag("progress", value=0, aria_label=tr("Loading")),
        ],
        "failed": [
            tag(
                "p",
                tr("The games cannot run. Check your connection, or try a newer browser."),
                tag("small", data_cause=True),
            ),
            reload,
        ],
        "renewed": [tag("p", tr("A new version of this site is ready.")), reload, close],
        "unsaved": [
            tag("p", tr("This browser does not keep games, so save yours before you leave.")),
            close,
        ],
    }
    return join(div("", parts, data_kind=kind, hidden=True) for kind, parts in notices.items())


def _rule_links(contents: Contents) -> Markup:
    links = (
        _link(
            rules_path(contents, spec), "book", tr("The rules of {game}", game=spec.rulebook.title)
        )
        for spec in GAMES.values()
    )
    return div("hk-row hk-rule-links", links)


def _link(target: str, emblem: str, label: str, cls: str = "") -> Markup:
    return tag("a", icon(emblem), span("", label), href=target, cls=f"hk-button {cls}".strip())


def _footer(contents: Contents) -> Markup:
    kept = tr(
        "Your games and progress stay in this browser. A game that is kept here holds every "
        "player's secrets, and anyone who uses this browser can inspect it."
    )
    small_print = tag("p", kept, " ", tag("a", tr("Licences"), href=LICENCES), cls="hk-soft")
    return div("hk-stack", _rule_links(contents), small_print)


def rules_page(contents: Contents, spec: GameSpec, settings: Mapping[str, Any]) -> str:
    """Every rule of a game, each under its id."""
    game = spec.rulebook.id
    setup = read_setup(spec.rulebook, edition=contents.edition(game))
    title = tr("The rules of {game}", game=spec.rulebook.title)
    by_section = groupby(setup.narrator.rules.values(), lambda rule: rule.section)
    sections = {section: list(rules) for section, rules in by_section}
    ways = [_link(f"./#{game}", "back", tr("Start page"), "quiet")]
    if spec.has("reference"):
        ways.append(_link(f"./#{game}/rules", "search", tr("Ask about a rule"), "quiet"))
    jumps = (
        tag("a", section, href=f"#section-{number}", cls="hk-button")
        for number, section in enumerate(sections, 1)
    )
    parts = (
        tag(
            "section",
            tag("h2", section),
            div("hk-columns", (_rule(spec, setup, rule) for rule in rules)),
            id=f"section-{number}",
            cls="hk-stack",
        )
        for number, (section, rules) in enumerate(sections.items(), 1)
    )
    page = div(
        "hk-stack hk-shell hk-rules",
        div("hk-row spread", ways),
        tag("h1", title),
        tag("nav", jumps, cls="hk-row", aria_label=tr("Sections")),
        parts,
    )
    script = _script(settings, _RULES_SCRIPTS)
    return _document(title, "", [_surface(page, theme.emblems(page)), script])


def _rule(spec: GameSpec, setup: Setup, rule: Rule) -> Markup:
    label = tr("Its source (disputed)") if rule.disputed else tr("Its source")
    source = tag("details", tag("summary", label), tag("p", provenance(rule)))
    link = tag(
        "a", tr("Link"), href=f"#{rule.id}", aria_label=tr("Link to {rule}", rule=rule.title)
    )
    return tag("article", renderer_of(spec).rule_face(setup, rule.id), source, link, id=rule.id)


def _surface(page: Markup, emblems: Markup) -> Markup:
    """The elements that `screen.js` puts around a page, so that the same styles apply."""
    symbols = tag("svg", emblems, cls="hk-unseen", aria_hidden="true")
    return tag("main", symbols, div("hk-page", page), cls="hk-surface")


def _script(settings: Mapping[str, Any], files: tuple[Path, ...]) -> Markup:
    code = constant("SITE", settings) + "\n".join(path.read_text("utf-8") for path in files)
    return tag("script", Markup(code), type="module")


def constant(name: str, value: object) -> str:
    """A line of JavaScript, in which no text can end the script's element."""
    return f"const {name} = {json.dumps(value)};\n".replace("<", "\\u003c")


def _document(title: str, styles: str, body: Child) -> str:
    all_styles = theme.base_styles() + styles + theme.stylesheet(FOLDER / "site.css")
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_THIS_HOST_ONLY),
        tag("title", title),
        tag("link", rel="icon", href=ICON),
        tag("link", rel="apple-touch-icon", href=f"icon-{ICON_SIZES[0]}.png"),
        tag("link", rel="manifest", href=MANIFEST),
        tag("style", Markup(all_styles)),
    )
    language = current_language().code.replace("_", "-")
    return f"<!doctype html>\n{tag('html', head, tag('body', body, cls='hk'), lang=language)}\n"


def manifest(contents: Contents) -> str:
    """What a phone needs to put the site on its home screen."""
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    entries = {
        "name": title_of(contents),
        "description": tr("Learn board games by playing."),
        "start_url": ".",
        "display": "standalone",
        "background_color": theme.colour("page"),
        "theme_color": theme.colour("accent"),
        "icons": icons,
    }
    return json.dumps(entries, indent=2)
