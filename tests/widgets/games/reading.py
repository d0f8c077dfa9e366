"""What a person reads of a recap or an ending."""

import re

from markupsafe import Markup


def lines_of(markup):
    """Each line without its figure, and with stars around what is bold."""
    text = re.sub(r'<span class="hk-token".*?</span>(.*?)</span>', r"\1:", str(markup))
    text = re.sub(r'<div class="hk-sum.*?</div>', "", text)
    lines = re.split("</li>|</p>", re.sub("</?b>", "*", text))
    return [Markup(line).striptags() for line in lines[:-1]]
