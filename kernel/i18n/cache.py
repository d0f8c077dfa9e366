"""Keeping words once they are worked out, apart for each language."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from huntkit.kernel.i18n.language import current_language

T = TypeVar("T")


class cached_per_language(Generic[T]):
    """Like `functools.cached_property`, but it keeps one value for each reader's language."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self._key = f"_{compute.__name__}_by_language"
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        language = current_language()
        try:
            value: T = instance.__dict__[self._key][language]
        except KeyError:
            value = self._compute(instance)
            instance.__dict__.setdefault(self._key, {})[language] = value
        return value
