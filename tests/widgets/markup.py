"""Reading a page's HTML after every click, though little of it changes."""

import re
from functools import lru_cache
from html.parser import HTMLParser

_TAG = re.compile(r"(<script.*?</script>|<style.*?</style>|<[^<>]*>)", re.DOTALL)


class Recorder(HTMLParser):
    """Notes which handlers the parser calls, and with what."""

    def __init__(self):
        super().__init__()
        self.calls = []

    def handle_starttag(self, *args):
        self.calls.append(("handle_starttag", args))

    def handle_endtag(self, *args):
        self.calls.append(("handle_endtag", args))

    def handle_data(self, *args):
        self.calls.append(("handle_data", args))


@lru_cache(maxsize=20_000)
def _calls(piece):
    parser = Recorder()
    parser.feed(piece)
    parser.close()
    return parser.calls


def parse(html, reader):
    """Calls the reader's three handlers as `HTMLParser` would, but reads each tag only once."""
    for piece in filter(None, _TAG.split(str(html))):
        for handler, args in _calls(piece):
            getattr(reader, handler)(*args)
