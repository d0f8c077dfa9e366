"""A capital letter for a text that may open with a display name, such as `thief`."""


def with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]
