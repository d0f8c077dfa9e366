"""Opens every page and chart without Jupyter, and prints what the kit imported and drew."""

import builtins
import json
import sys
from pathlib import Path
from types import SimpleNamespace

from tests.widgets.driver import Driver

imports, traces = set(), set()


def noting(name, globals=None, *more, real=builtins.__import__, **named):
    importer, package = (globals or {}).get("__name__", ""), name.partition(".")[0]
    if importer.startswith("huntkit") and package not in {"huntkit", *sys.stdlib_module_names}:
        imports.add((package, importer))
    return real(name, globals, *more, **named)


def start_page(game):
    from huntkit.kernel.games.registry import find_game
    from huntkit.kernel.session.store import Store
    from huntkit.widgets.hosts.screen import Screen
    from huntkit.widgets.pages.home.page import Home
    from huntkit.widgets.pages.shell import Shell

    surface = SimpleNamespace(show=lambda frame, _: setattr(surface, "frame", frame))
    transport = SimpleNamespace(show=surface.show, send=lambda m, b=(): surface.send(m, b))
    screen = Screen(Shell(Home(Store(Path(sys.argv[1]), find_game), game)), transport)
    return Driver(SimpleNamespace(surface=surface, screen=screen, receive=screen.receive))


def open_every_sheet(page):
    for id_ in [id_ for id_ in page.widget.screen.ui.handlers if id_.startswith("tab:")]:
        if page.control(id_)["aria-pressed"] == "false":
            page.click(id_)
        if page.frame["chart"]:
            traces.update(trace["type"] for trace in page.chart()["data"])


def tour(game):
    from huntkit.kernel.games.registry import GAMES
    from huntkit.widgets.toolkit.renderer import renderer_of

    page, spec = start_page(game), GAMES[game]
    extras = [extra.id for extra in renderer_of(spec).extras(spec.rulebook.edition)]
    extras += ["designer"] if renderer_of(spec).workshop else []
    for place in ("learn", "lessons", "quiz", *extras, "rules"):
        page.visit(f"#{game}/{place}")
        assert not page.elements("hk-alerts")[0]["text"], place
    page.click("lookup:question", "who wins the gmae")
    page.visit(f"#{game}/builder")
    page.click("Play on")
    page.click("run")
    page.work()
    open_every_sheet(page)
    page.visit(f"#{game}")
    page.select("played-by 1", "Bot: expert")
    page.click("play")
    page.click(page.keys("move")[0])
    page.wait()
    open_every_sheet(page)
    if page.control("tab:menu")["aria-pressed"] == "false":
        page.click("tab:menu")
    for id_ in ("save", "export .svg", "export .csv", "share"):
        page.click(id_)
    page.select("share:kind", "This position, without secrets")
    page.visit(page.link)


if __name__ == "__main__":
    builtins.__import__ = noting
    for game in ("night", "creatures"):
        tour(game)
    print(json.dumps({"imports": sorted(imports), "traces": sorted(traces)}))
