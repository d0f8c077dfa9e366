"""Every page, chart and export in the pseudo-language. A plain word left was never translated."""

import json
import re

import pytest

import huntkit as hk
from huntkit._commands import main
from huntkit.kernel.core.seats import NAMES
from huntkit.kernel.games.registry import GAMES
from huntkit.kernel.i18n import ENGLISH, speaking
from tests.kernel.i18n.pseudo import PSEUDO, english_in
from tests.widgets.driver import Driver
from tests.widgets.markup import parse

BOTH = ("night", "creatures")
PROPER_NAMES = (*NAMES, *(GAMES[game].rulebook.title for game in BOTH), "Imp", "English")
NOT_WORDS = re.compile(r"^[A-Z]+$|(?<=\d), value:")
"""The characters' initials on the damage scale, and the column of a sheet that an error names."""
SPOKEN_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt")
CHART_WORDS = ("text", "hovertext", "hovertemplate", "name", "ticktext", "customdata", "x")


class _Words:
    """What is read or heard of some markup. Ids and notation stand in `<code>`."""

    def __init__(self, html):
        self.found, self._skipping = [], False
        parse(html, self)

    def handle_starttag(self, tag, attrs):
        self._skipping = tag in ("code", "script", "style")
        self.found += [value for name, value in attrs if name in SPOKEN_ATTRIBUTES and value]

    def handle_endtag(self, tag):
        self._skipping = False

    def handle_data(self, data):
        if not self._skipping:
            self.found.append(data)


def chart_words(part, key=None):
    if isinstance(part, dict):
        for name, value in part.items():
            if name != "template":
                yield from chart_words(value, name)
    elif isinstance(part, list | tuple):
        for item in part:
            yield from chart_words(item, key)
    elif isinstance(part, str) and key in CHART_WORDS:
        yield re.sub(r"<[^>]*>|%\{[^}]*\}|&\w+;", " ", part)


def untranslated(texts, *typed):
    return sorted(
        {text for text in texts if english_in(NOT_WORDS.sub("", text), (*PROPER_NAMES, *typed))}
    )


class Visit(Driver):
    """Notes the words and the controls' ids of all that it is shown."""

    def __init__(self, widget, language):
        self.words, self.ids = set(), []
        self._is_timed = False
        """What a page offers once a job has run depends on how far the job got."""
        widget.screen.language = language
        super().__init__(widget)

    def send(self, message, buffers=()):
        super().send(message, buffers)
        self.words |= {*_Words(self.html).found, self.frame["say"], *self.frame["words"].values()}
        self._is_timed |= bool(self.offered("review:close"))
        if not self._is_timed:  # Sorted, since lists by name have each language's own order.
            self.ids.append(sorted(self.offered()))

    def offered(self, prefix=""):
        return [id_ for id_ in self.widget.screen.ui.handlers if id_.startswith(prefix)]

    def open_each_tab(self):
        for tab in self.offered("tab:"):
            if self.control(tab)["aria-pressed"] != "true":
                self.click(tab)
            for layer in self.offered("layer:"):
                self.click(layer, True)
            if self.frame["chart"]:
                self.words.update(chart_words(self.chart()))

    def read_the_board(self):
        for spot in dict.fromkeys(e.get("data-spot") for e in self.elements()):
            if spot and "board" in self.offered() and spot not in self.lit():
                self.spot(spot)

    def play(self, moves):
        """Make the first move on offer, or lift the curtain that hides it."""
        for _ in range(moves):
            self.wait()
            if buttons := self.elements("move") or self.elements("primary"):
                self.click(buttons[0]["data-do"])


def played(game, **options):
    return hk.new_game(game, 4, seed=3, **options).autoplay("casual")


def start_page(game, visit):
    page = visit(hk.table(game))
    page.click("learn")


def alone_among_bots(game, visit):
    page = visit(hk.table(hk.new_game(game, 4, seed=3), seat="Ana"))
    page.play(8)
    page.wait()
    page.click("coach:suggest")
    page.open_each_tab()


def shared_screen(game, visit):
    visit(hk.table(hk.new_game(game, 3, seed=3, max_rounds=2), seat=NAMES[:3])).play(60)


def teaching(game, visit):
    last = played(game).view().step
    for viewer, step in ((None, 0), ("Ana", last // 2), (hk.EVERYTHING, last // 3), (None, last)):
        page = visit(hk.table(played(game), viewer=viewer, step=step))
        page.read_the_board()
        page.open_each_tab()


def look_up(game, visit):
    page = visit(hk.table(hk.new_game(game, 4, seed=3)))
    page.click("tab:lookup")
    page.click("lookup:browse", 5)
    page.click("lookup:example")
    page.click("example:next")
    page.click("lookup:question", "ǿǿǿ")


def lesson(game, visit):
    page = visit(hk.learn(game))
    page.play(6)
    page.click("all-lessons")


def quiz(game, visit):
    page = visit(hk.quiz(game, seed=5))
    for _ in range(6):
        page.click("answer 1")
        page.click("next")
    page.click("result")
    page.click("new-quiz")


def builder(game, visit):
    page = visit(hk.scenario_builder(game))
    page.click("add-player")
    page.click("play-from-here")
    page.open_each_tab()


def designer(game, visit):
    page = visit(hk.designer(game))
    for add in [e["data-do"] for e in page.elements() if e.get("data-do", "").startswith("add ")]:
        for control in (add, "try", "pieces"):
            page.click(control)
    page.click("limit" if game == "night" else "points", "?")
    for control in ("rules", "undo", "playtest"):
        page.click(control)


def score_pad(_, visit):
    page = visit(hk.score_pad())
    for control in ("add air-10", "add air-10", "add sea-troll", "park 2", "add sea-1", "empty"):
        page.click(control)


def night_companion(game, visit):
    page = visit(hk.companion(game))
    taps = (
        "task me", "character emi", "turn-over", "task card", "card anger", "task who", "player 1",
        "card slap", "effect damage 1", "player 1", "kind died", "character wight", "task attack",
        "attacker 2", "victim 3", "attacker holds knife", "d6 6", "d4 1", "land", "d6 6", "d4 1",
        "land", "task damage", "task winner", "undo", "player 2", "character bryan",
    )  # fmt: skip
    for control in taps:
        page.click(control)


def creatures_companion(game, visit):
    page = visit(hk.companion(game, 3))
    taps = (
        "task round", "pick 0.0 sea", "special 1.0", "card turnado", "pick 2.0 air", "card sea-3",
        "place 1", "next-round", "task score", "add air-1", "other sea", "task round",
        "special 0.0", "card sea-thief", "pick 1.0 air", "pick 2.0 air", "pass", "picks",
    )  # fmt: skip
    for control in taps:
        page.click(control)


TOURS = [
    *(
        (tour, game)
        for tour in (
            start_page,
            alone_among_bots,
            shared_screen,
            teaching,
            look_up,
            lesson,
            quiz,
            builder,
        )
        for game in BOTH
    ),
    (designer, "night"),
    (designer, "creatures"),
    (score_pad, "creatures"),
    (night_companion, "night"),
    (creatures_companion, "creatures"),
]


def take(tour, game, language):
    visits = []

    def visit(widget):
        visits.append(Visit(widget, language))
        return visits[-1]

    with speaking(language):
        tour(game, visit)
    return visits


@pytest.mark.parametrize(("tour", "game"), TOURS)
def test_a_page_holds_no_english_and_has_the_same_ids(tour, game, monkeypatch):
    monkeypatch.setattr("huntkit.widgets.pages.quiz.page.fresh_seed", lambda: 7)
    pseudo = take(tour, game, PSEUDO)
    assert untranslated(word for visit in pseudo for word in visit.words) == []
    english = take(tour, game, ENGLISH)
    assert untranslated(english[0].words)
    assert [visit.ids for visit in pseudo] == [visit.ids for visit in english]


@pytest.mark.parametrize(
    "make",
    [lambda: hk.quiz("night", seed=5), hk.score_pad, lambda: hk.designer("creatures")],
)
def test_a_page_that_was_made_in_english_follows_its_reader(make):
    assert untranslated(Visit(make(), PSEUDO).words) == []


@pytest.mark.parametrize("game", BOTH)
def test_a_replay_and_a_picture_hold_no_english(game, tmp_path):
    short = played(game, max_rounds=3)
    with speaking(PSEUDO):
        for name in ("replay.html", "picture.svg"):
            hk.export(short, tmp_path / name, viewer="Ana")
    replay, picture = ((tmp_path / n).read_text("utf-8") for n in ("replay.html", "picture.svg"))
    data = json.loads(replay.partition('id="replay">')[2].partition("</script>")[0])
    words = [
        *_Words(replay).found,
        *_Words(picture).found,
        re.sub(r"{\w+}", "", data["words"]["count"]),
    ]
    texts = []
    for entry in data["pool"]:
        texts.append(entry if isinstance(entry, str) else "".join(texts[index] for index in entry))
    for frame in data["frames"]:
        words += [word for part in frame["parts"].values() for word in _Words(texts[part]).found]
    charts = {history["chart"] for history in data["histories"]}
    for chart in charts.union(*(frame["charts"] for frame in data["frames"])):
        words += chart_words(json.loads(texts[chart]))
    assert untranslated(words) == []
    assert '<html lang="en-XA">' in replay


@pytest.mark.parametrize("game", BOTH)
def test_printed_aids_and_lists_of_rules_hold_no_english(game, tmp_path):
    with speaking(PSEUDO):
        assert main(["aid", game, "-o", str(tmp_path / "aid.html")]) == 0
        rules = hk.find_rule(game, hk.rules(game).title.iloc[3])
        lists = rules._repr_html_() + hk.find_rule(game, "ǿǿǿ")._repr_html_()
    aid = (tmp_path / "aid.html").read_text("utf-8")
    assert rules
    assert untranslated(_Words(aid + lists).found) == []
    assert '<html lang="en-XA">' in aid


def test_charts_of_odds_and_studies_hold_no_english():
    night, creatures = (hk.new_game(game, 4, seed=3) for game in BOTH)
    with speaking(PSEUDO):
        tables = [
            hk.attack_odds(),
            hk.attacks_to_kill(),
            hk.move_odds(),
            hk.deck_odds(night),
            hk.hunting_equilibrium([10, 3, 2, 1]),
        ]
        figures = [hk.plot_odds(table, column) for table in tables for column in table]
        figures.append(hk.plot_odds(hk.catch_values(creatures)))
        study = hk.simulate("night", games=8, seed=1, bots="random")
        figures += map(study.plot, ("faction", "character", "seat", "cards", "rounds", "ending"))
    assert (
        untranslated(chart_words([figure.to_plotly_json() for figure in figures]), "random") == []
    )


def test_a_report_holds_no_english_but_the_line_that_repeats_it(tmp_path):
    with speaking(PSEUDO):
        comparison = hk.compare("night", {"max_rounds": 1}, {"max_rounds": 2}, 10, seed=1)
        for results in comparison, comparison.b:
            hk.export(results, tmp_path / "report.html")
            report = re.sub("<pre>.*</pre>", "", (tmp_path / "report.html").read_text("utf-8"))
            assert untranslated(_Words(report).found, "casual", "expert", "max_rounds") == []
