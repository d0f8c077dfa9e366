"""An HTML file that needs nothing else and runs no script."""

from markupsafe import Markup

from huntkit.kernel.i18n import current_language
from huntkit.widgets.toolkit.html import Child, tag


def offline_document(title: Child, styles: str, *body: Child) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", Markup(styles)),
    )
    document = tag("html", head, tag("body", body), lang=current_language().code.replace("_", "-"))
    return f"<!doctype html>\n{document}\n"
