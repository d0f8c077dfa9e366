"""How quick and how heavy the table is, beside bare ipywidgets in the same run.

Run from the repository's root: python -m benchmarks.table
"""

import time
from statistics import median

from tests.browser.servers import Lab, Voila, chromium, run_cell

CLICKS, LOADS = 15, 5
BARE = """import ipywidgets
button = ipywidgets.Button(description="0").add_class("bare-button")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""
LONG_GAME = """import huntkit as hk
def dawdler(view, moves, rng):
    return moves[view.seat // 3 % len(moves)] if view.round % 2 else rng.choice(moves)
games = (hk.new_game({game!r}, {players}, seed=seed).autoplay(dawdler) for seed in range(100))
game = next(game for game in games if len(game.moves) > {length})
hk.table(game, step=0)"""
TIME_A_CLICK = """async ([button, watched]) => {
    const start = performance.now();
    await new Promise(changed => {
        const options = {subtree: true, childList: true, characterData: true};
        new MutationObserver((_, observer) => { observer.disconnect(); changed(); })
            .observe(document.querySelector(watched), options);
        document.querySelector(button).click();
    });
    await new Promise(painted => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
}"""
STEP_ON = """import psutil
unseen = hk.table(game, step=0)  # Not displayed, or the browser would draw every chart.
for step in range(1000):
    unseen.receive({"do": "step next" if step % 500 < 499 else "step first"})
    unseen.receive({"chart": "", "dark": False, "width": 1000})
print(round(psutil.Process().memory_info().rss / 2**20))"""
_PAUSE = 700
"""Milliseconds between clicks, in which the chart is drawn."""


def time_a_click(page, button, watched):
    page.wait_for_timeout(_PAUSE)
    return page.evaluate(TIME_A_CLICK, [button, watched])


def clicks(page, step):
    """Median milliseconds from click to paint, for the table at `step` and for the bare button."""
    ours, bare = [], []
    for _ in range(CLICKS):
        page.get_by_label("Step", exact=True).fill(str(step - 1))
        page.wait_for_selector(f".hk-count:text-matches('Step {step - 1} of')")
        ours.append(time_a_click(page, "[data-do='step next']", ".hk-page"))
        bare.append(time_a_click(page, ".bare-button", ".bare-button"))
    return median(ours), median(bare)


def first_paint(voila, browser, cell, selector):
    started = []
    with voila.open(browser, cell, before=lambda _: started.append(time.perf_counter())) as page:
        page.wait_for_selector(selector)
        return time.perf_counter() - started[0]


def report(what, ours, bare, unit):
    print(f"{what}: {ours:.3g} {unit}, bare {bare:.3g} {unit}, {ours / bare:.2f} times as long")


def main():
    with chromium() as browser:
        with Lab.start() as lab:
            for game, players in (("night", 8), ("creatures", 5)):
                cell = LONG_GAME.format(game=game, players=players, length=501)
                with lab.open(browser, BARE, cell, height=1400) as page:
                    for step in (1, 500):
                        report(f"{game}, click at step {step}", *clicks(page, step), "ms")
                    print(f"{game}, kernel after 1,000 steps: {run_cell(page, STEP_ON)} MB")
        with Voila.start() as voila:
            game = "import huntkit as hk\nhk.table(hk.new_game('night'), seat='Ana')"
            cases = [
                (BARE, ".bare-button"),
                ("import huntkit as hk\nhk.table()", ".hk-games"),
                (game, ".hk-board"),
            ]
            rounds = [[first_paint(voila, browser, *case) for case in cases] for _ in range(LOADS)]
            bare, start_panel, board = map(median, zip(*rounds, strict=True))
            report("first paint in Voilà, start panel", start_panel, bare, "s")
            report("first paint in Voilà, board", board, bare, "s")


if __name__ == "__main__":
    main()
