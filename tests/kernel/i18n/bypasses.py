"""Reads source code for sentences that no translator would get, or that could not be filled in."""

import ast
import re
from string import Formatter

from scripts.refresh_messages import KEYWORDS

_WORD = re.compile(r"[(“'\"]?(?:[A-Za-z][a-z]+(?:['’][a-z]+)?|[AaI])[)”'\"]?[.,:;!?…]*")
_CODE = re.compile(
    r"(?:^| )hk-|sans-serif|^\.hk|@media "  # CSS: classes, fonts and rules
    r"|</?[a-z!]|^default-src "  # markup, and a page's security policy
    r"|^\s*(?:SELECT|INSERT|UPDATE|DELETE|CREATE) "  # SQL
    r"|^(?:top|middle|bottom) (?:left|center|right)$"  # a position in plotly
    r"|\b(?:PLAYER|NUMBER|CARD)\b"  # a shape in a game's notation
    r"|^\[\{ "  # an example of TOML
)
_TAKE_NO_WORDS = {"Grammar", "derived_seed", "startswith", "Unicode"}
"""Their arguments are notation, a seed's label, a text to recognise, or a setting of Jupyter's."""
_FAULTS_OF_CODE = {"AssertionError", "NotImplementedError", "TypeError"}


def bypasses(source):
    """A `(node, fault)` for each."""
    return list(_walk(ast.parse(source), at_import=True))


def _walk(node, at_import, filled=frozenset()):
    """`filled` are the placeholders that a call around this node fills, with markup for one."""
    if _holds_no_words_for_people(node):
        return
    children = list(ast.iter_child_nodes(node))
    name = _called(node) if isinstance(node, ast.Call) else None
    if name in ("filled", "format"):
        filled = {keyword.arg for keyword in node.keywords}
    if name in KEYWORDS:
        messages = node.args[: len(KEYWORDS[name])]
        if at_import and name != "tr_noop":
            yield node, f"{name} is called at import time"
        yield from ((node, fault) for fault in _faults_of_call(node, name, messages, filled))
        children = [c for c in children if c not in messages or not _is_text(c)]
    elif name == "Vocabulary" and _is_text(node.args[0]):
        yield node, "not in the catalogue: a vocabulary's kind, which needs tr_noop"
        children.remove(node.args[0])
    elif _is_text(node):
        if _is_prose(text := _text(node)):
            yield node, f"not in the catalogue: {text[:60]!r}"
        children = [part.value for part in children if isinstance(part, ast.FormattedValue)]
    later = []
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
        later = node.body if isinstance(node.body, list) else [node.body]
    for child in children:
        if child not in _classes_and_types(node):
            yield from _walk(child, at_import and child not in later, filled)


def _holds_no_words_for_people(node):
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.keyword(arg="cls" | "id"):
            return True
        case ast.AnnAssign(annotation=ast.Name(id="TypeAlias")):
            return True
        case ast.Call(func=ast.Attribute(value=ast.Name(id="re" | "LOG"))):
            return True
        case ast.Call():
            return _called(node) in _TAKE_NO_WORDS | _FAULTS_OF_CODE
    return False


def _classes_and_types(node):
    """The children that are type annotations, CSS classes, or a game's title, which is a name."""
    match node:
        case ast.Call(func=ast.Name(id="div" | "span"), args=[classes, *_]):
            return [classes]
        case ast.ClassDef(bases=[ast.Subscript(value=ast.Name(id="Rulebook"))]):
            return [line for line in node.body if ast.unparse(line).startswith("title =")]
    return [getattr(node, "annotation", None), getattr(node, "returns", None)]


def _called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def _is_text(node):
    return isinstance(node, ast.JoinedStr) or (
        isinstance(node, ast.Constant) and isinstance(node.value, str)
    )


def _text(node):
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)


def _is_prose(text):
    words = [word for word in text.split() if _WORD.fullmatch(word)]
    return len(words) >= 2 and not _CODE.search(text)


def _faults_of_call(call, name, messages, filled):
    given = {keyword.arg for keyword in call.keywords} or set(filled)
    if name == "tr_plural":
        given.add("count")
    for message in messages:
        if isinstance(message, ast.JoinedStr | ast.BinOp):
            yield f"the message of {name} is put together from pieces"
        elif not _is_text(message):
            if name != "tr":
                yield f"the message of {name} is not a literal"
        elif name != "tr_noop" and None not in given:
            fields = (field for _, field, _, _ in Formatter().parse(message.value))
            wanted = {re.split(r"[.\[]", field)[0] for field in fields if field is not None}
            if given and (missing := wanted - given):
                yield f"placeholders are not given: {sorted(missing)}"
            elif not given and (wanted or "{{" in message.value):
                yield "placeholders are not given: nothing fills the braces"
