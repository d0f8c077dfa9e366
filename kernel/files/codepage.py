"""Telling Windows-1252 from the other old code pages, none of which a file announces.

Any bytes give some text in Windows-1252. Those of DOS, Mac Roman or Windows-1251 mostly give words
that no western language has, with signs or capitals inside them, or nothing but accents.
"""

import re
from collections.abc import Iterator

_CAPITAL, _SMALL = "À-ÖØ-ÞŒŠŽŸ", "ß-öø-ÿœšž"
_ACCENTED = f"[{_CAPITAL}{_SMALL}]"
_LETTER = f"[A-Za-z{_CAPITAL}{_SMALL}]"
_RARE_SIGN = "[ƒ†‡ˆ‰˜¢¤¥¦§¨¬¯±¶¸÷]"

_GARBLED = (
    f"{_ACCENTED}{{3}}|(?<!{_LETTER}){_ACCENTED}{{2}}(?!{_LETTER})"  # Äðàêîí
    f"|[a-z{_SMALL}][{_CAPITAL}]|[A-Z][{_CAPITAL}][a-z]"  # CafŽ, BŠr
    f"|{_LETTER}{_RARE_SIGN}|{_RARE_SIGN}{_LETTER}"  # Drag¢n
    f"|{_LETTER}[„‚¡¿£€]|{_LETTER}[“”‘™«»‹›•©®°]{_LETTER}"  # B„r, L”we
    f"|(?<!\\S)[”™]{_LETTER}|‚(?![^\n]{{0,200}}[‘’'])"  # ‚lan
)
_ODD_IN_A_NAME = (
    f"[ŠšŽžŸ]|[µ€…]{_LETTER}|[a-z][–—\xa0][a-z]|[A-Z]—[a-z]"  # Lšwe, Drag—n
    f"|[^\0-\x7f]{{4}}|[^\0-\x7f]{_RARE_SIGN}"  # „à ª®
    "|(?<!\\b[CDJLMNOSTcdjlmnost])(?<![Qq]u)(?<!ll)’(?!(?:s|t|d|m|ll|re|ve)\\b)[a-z]"  # Delf’n
)
"""Prose may hold these, but in a sheet of names they are more likely a code page's letters."""
_PROSE, _NAMES = re.compile(_GARBLED), re.compile(f"{_GARBLED}|{_ODD_IN_A_NAME}")
_WORD = re.compile(r"""[^ \t\n,;|"=]+""")
_PUNCTUATION = "“”„‘’‚«»…–—\xa0.:!?()[]{}'"


def garbled_at(text: str, *, names: bool) -> int | None:
    """Where text that was read as Windows-1252 first shows that it was something else."""
    found = (_NAMES if names else _PROSE).search(text)
    return found.start() if found else None


def guessed_words(text: str) -> Iterator[str]:
    """The words that would read differently in another code page."""
    words = (found[0].strip(_PUNCTUATION) for found in _WORD.finditer(text))
    return (word for word in words if not word.isascii())
