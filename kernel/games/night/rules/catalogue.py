"""The game's catalogue of words."""

from pathlib import Path

from huntkit.kernel.core.catalogue import Catalogue

CATALOGUE = Catalogue(Path(__file__).parents[1] / "locales", "words")

USUAL_NAMES = (lambda: CATALOGUE["names"], lambda: CATALOGUE["classic-names"])
"""For vocabularies: either rule set's names are understood under both, and in any language."""
