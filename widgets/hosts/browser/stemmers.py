"""On a site, this stands in for `snowballstemmer/__init__.py`, which imports every language."""

from importlib import import_module
from pathlib import Path
from typing import Any


def algorithms() -> list[str]:
    return [
        path.stem.removesuffix("_stemmer") for path in Path(__file__).parent.glob("*_stemmer.*")
    ]


def stemmer(algorithm: str) -> Any:
    module = import_module(f"snowballstemmer.{algorithm}_stemmer")
    return getattr(module, f"{algorithm.title()}Stemmer")()
