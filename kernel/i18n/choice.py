"""Which languages the kit has, and which of them a reader gets."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TypeVar

from huntkit.kernel.i18n.language import (
    ENGLISH,
    LOCALES,
    Language,
    asked_language,
    language_of,
    speaking,
)

T = TypeVar("T")
_VARIABLE = "HUNTKIT_LANGUAGE"


@cache
def languages() -> dict[str, Language]:
    """By code, with English first. A language is a folder with a `language.toml`."""
    codes = sorted(path.parent.name for path in LOCALES.glob("*/language.toml"))
    return {ENGLISH.code: ENGLISH} | {code: language_of(code) for code in codes}


def first_known(wanted: Iterable[object]) -> Language | None:
    """The first of a browser's languages, such as `de-AT`, that the kit has."""
    codes = (str(code).replace("_", "-").partition("-")[0].lower() for code in wanted)
    return next((languages()[code] for code in codes if code in languages()), None)


def hand_language_down() -> None:
    """Tell the language that was asked for to the kernels that this process will start."""
    if language := asked_language():
        os.environ[_VARIABLE] = language.code


def inherited_language() -> Language | None:
    return first_known([os.environ.get(_VARIABLE)])


def in_every_language(say: Callable[[], T]) -> Iterator[T]:
    for language in languages().values():
        with speaking(language):
            said = say()
        yield said
