"""The argument `language=`, which every function that gives words for people takes."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from huntkit.kernel.core.fields import read_language
from huntkit.kernel.i18n import speaking

P = ParamSpec("P")
R = TypeVar("R")


def speaks(function: Callable[P, R]) -> Callable[P, R]:
    """Run a function in the language that its keyword `language` names, if it names one."""

    @wraps(function)
    def in_its_language(*args: P.args, **keywords: P.kwargs) -> R:
        if keywords.get("language") is None:
            return function(*args, **keywords)
        with speaking(read_language(keywords["language"])):
            return function(*args, **keywords)

    return in_its_language
