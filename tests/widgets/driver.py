"""Using a widget as a browser would, through the same messages."""

from collections import Counter

from markupsafe import Markup

from tests.widgets.markup import parse

BASE_URL = "https://club.example/kit/"
_VOID = {"input", "img", "br", "meta"}


class _Elements:
    """Every element as a dict of its attributes, with its `tag`, `text` and `parent`."""

    def __init__(self, html):
        self.found, self._open = [], []
        parse(html, self)

    def handle_starttag(self, tag, attrs):
        parent = self._open[-1] if self._open else None
        self.found.append({"tag": tag, "text": "", "parent": parent, **dict(attrs)})
        if tag not in _VOID:
            self._open.append(self.found[-1])

    def handle_endtag(self, tag):
        if tag not in _VOID:
            self._open.pop()

    def handle_data(self, data):
        for element in reversed(self._open):
            element["text"] += data
            if element["tag"] == "option":
                break


def _label(element):
    """What a person knows a control by. One of a row of choices goes by `row: choice`."""
    parent = element["parent"] or {}
    if element["tag"] != "button":
        return element.get("aria-label") or parent["text"]
    if parent.get("class") == "hk-choice" and ":" in element["data-do"]:
        return element.get("aria-label") or f"{parent['aria-label']}: {element['text']}"
    return element.get("aria-label") or element["text"]


class Driver:
    """Controls go by their label, or by their id. Every action fails if the kit shows a fault.

    `store` is the browser's store. Give two drivers the same one to visit a page again.
    """

    def __init__(self, widget, store=None):
        self.widget = widget
        self.store = {} if store is None else store
        self.downloads = []
        self.messages = []
        self._parsed = None, []
        widget.surface.send = self._hear
        self.hear_of_the_store()

    def _hear(self, message, buffers):
        self.messages.append(message)
        if "download" in message:
            self.downloads.append((message["download"], buffers[0].decode()))
        self.store.update(message.get("store", {}))

    def hear_of_the_store(self):
        self.send({"stored": dict(self.store)})

    @property
    def frame(self):
        return self.widget.surface.frame

    @property
    def html(self):
        return self.frame["html"]

    @property
    def text(self):
        return Markup(self.html.replace("><", "> <")).striptags()

    def elements(self, cls=None):
        if self._parsed[0] != self.html:
            self._parsed = self.html, _Elements(self.html).found
        found = self._parsed[1]
        return [e for e in found if cls is None or cls in (e.get("class") or "").split()]

    def controls(self):
        """The controls by label. The second of a label is `label #2`."""
        found, counts = {}, Counter()
        for element in (e for e in self.elements() if "data-do" in e):
            counts[label := _label(element)] += 1
            found[label if counts[label] == 1 else f"{label} #{counts[label]}"] = element
        return found

    def keys(self, cls=None):
        """The labels of the controls on the page."""
        return [
            label
            for label, element in self.controls().items()
            if cls is None or cls in (element.get("class") or "").split()
        ]

    def control(self, name):
        by_id = (e for e in self.elements() if name in (e.get("data-do"), e.get("data-spots")))
        found = self.controls().get(name) or next(by_id, None)
        assert found, f"{name!r} is not among {self.keys()}"
        return found

    def lit(self):
        return list(dict.fromkeys(e["data-spot"] for e in self.elements("lit")))

    def send(self, message, buffers=()):
        self.widget.receive(message, buffers)
        assert "hk-fault" not in self.html, self.text

    def message(self, name, value=None):
        """What the browser sends when a control is used now. It can be sent later."""
        element = {"data-do": "tick"} if name == "tick" else self.control(name)
        id_ = element.get("data-do") or element["data-spots"]
        assert id_ in self.widget.screen.ui.handlers, f"{name!r} does nothing now"
        answers = element.get("data-answers")
        return {"do": id_, "value": value, "serial": self.frame["serial"], "answers": answers}

    def click(self, name, value=None, buffers=()):
        self.send(self.message(name, value), buffers)

    def spot(self, spot):
        self.click("board", spot)

    def select(self, name, option):
        """Choose the entry of a drop-down list that reads `option`."""
        field = self.control(name)
        entries = [e["text"] for e in self.elements() if e["parent"] is field]
        self.click(name, entries.index(option))

    def upload(self, name, file_name, content):
        self.click(name, file_name, [content])

    def wait(self):
        """Let bots and chance play until the page waits for a person."""
        while self.frame["working"] or self.frame["delay"] is not None:
            self.work() if self.frame["working"] else self.click("tick")

    def work(self):
        """Let the page's jobs do one slice."""
        self.send({"work": self.frame["serial"]})

    def visit(self, fragment):
        """Go to an address, as on a host that has them."""
        self.send({"address": fragment, "base": BASE_URL, "navigation": fragment})

    @property
    def link(self):
        """The fragment of the link that the page offers to copy."""
        (field,) = (e for e in self.elements() if "readonly" in e)
        return field["value"].removeprefix(BASE_URL)

    def chart(self):
        """The plotly figure on the page, or else the first one that the table has."""
        if not self.frame["chart"]:
            self.click("tab:history")
        self.send({"chart": self.frame["chart"], "dark": False, "width": 1000})
        return self.messages[-1]["figure"]
