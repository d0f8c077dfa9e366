"""Which languages the kit has, and which of them a reader gets."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TypeVar

from huntkit.kernel.i18n.language import ENGLISH, LOCALES, Language, language_of, speaking

T = TypeVar("T")


@cache
def languages() -> dict[str, Language]:
    """By code, with English first. A language is a folder with a `language.toml`."""
    codes = sorted(path.parent.name for path in LOCALES.glob("*/language.toml"))
    return {ENGLISH.code: ENGLISH} | {code: language_of(code) for code in codes}


def first_known(wanted: Iterable[object]) -> Language | None:
    """The first of a browser's languages, such as `de-AT`, that the kit has."""
    codes = (str(code).replace("_", "-").partition("-")[0].lower() for code in wanted)
    return next((languages()[code] for code in codes if code in languages()), None)


def in_every_language(say: Callable[[], T]) -> Iterator[T]:
    for language in languages().values():
        with speaking(language):
            said = say()
        yield said
