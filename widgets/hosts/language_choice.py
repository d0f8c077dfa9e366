"""Which language one screen speaks."""

from collections.abc import Mapping

from huntkit.kernel.i18n import Language, first_known

_KEY = "language"
_MOST_WANTED = 20


class LanguageChoice:
    """A language that the program gave holds until the viewer uses this screen's own switch.
    Without one, the screen follows the last choice made in that browser, and then the browser."""

    def __init__(self, given: Language | None, usual: Language) -> None:
        self._own, self._usual, self._follows = given, usual, given is None
        self._unstored = False

    @property
    def language(self) -> Language:
        return self._own or self._usual

    def hear(self, wanted: object, stored: Mapping[str, str] | None) -> None:
        """Take in a browser's languages, if it has told them, and its store."""
        if isinstance(wanted, list):
            self._usual = first_known(wanted[:_MOST_WANTED]) or self._usual
        if self._follows and stored and (chosen := first_known([stored.get(_KEY)])):
            self._own = chosen

    def choose(self, language: Language) -> None:
        self._own, self._unstored = language, True

    def to_store(self) -> dict[str, str]:
        unstored, self._unstored = self._unstored, False
        return {_KEY: self.language.code} if unstored else {}
