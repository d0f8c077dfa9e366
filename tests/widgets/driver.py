"""Using a screen as a browser would, through the same messages."""

from html.parser import HTMLParser

from markupsafe import Markup


class _Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append({"tag": tag, **dict(attrs)})


class Driver:
    """Every action fails the test if the kit shows a fault."""

    def __init__(self, screen):
        self.screen = screen
        self.downloads = []
        screen.surface.send = lambda message, buffers: self.downloads.append(
            (message["download"], buffers[0].decode())
        )

    @property
    def frame(self):
        return self.screen.surface.frame

    @property
    def html(self):
        return self.frame["html"]

    @property
    def text(self):
        return Markup(self.html.replace("><", "> <")).striptags()

    def elements(self, cls=None):
        found = _Elements(self.html).found
        return [e for e in found if cls is None or cls in (e.get("class") or "").split()]

    def keys(self, cls=None):
        """The keys of the controls on the page, which are their labels unless given."""
        return [e["data-do"] for e in self.elements(cls) if "data-do" in e]

    def lit(self):
        return list(dict.fromkeys(e["data-spot"] for e in self.elements("lit")))

    def send(self, message, buffers=()):
        self.screen.receive(message, buffers)
        assert "hk-fault" not in self.html, self.text

    def click(self, key, value=None, buffers=()):
        assert key in self.screen._ui.handlers, f"{key!r} is not among {self.keys()}"
        self.send({"do": key, "value": value, "serial": self.frame["serial"]}, buffers)

    def spot(self, spot):
        self.click("board", spot)

    def select(self, key, option):
        """Choose the entry of a drop-down list that reads `option`."""
        field = self.html.split(f'data-do="{Markup.escape(key)}"')[1].split("</select>")[0]
        entries = [Markup("<option" + part).striptags() for part in field.split("<option")[1:]]
        self.click(key, entries.index(option))

    def upload(self, key, name, content):
        self.click(key, name, [content])

    def wait(self):
        """Let bots and chance play until the page waits for a person."""
        while self.frame["delay"] is not None:
            self.click("tick")

    def chart(self):
        """The plotly figure below the page."""
        self.send({"chart": self.frame["chart"], "dark": False, "width": 1000})
        return self.screen.chart.outputs[0]["data"]["application/vnd.plotly.v1+json"]
