"""The game's catalogue of words."""

from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue

CATALOGUE = Catalogue(Path(__file__).parents[1] / "locales", "words")
