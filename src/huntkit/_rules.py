"""The rule catalogue as a table."""

from dataclasses import asdict
from typing import Any

import pandas as pd

from huntkit._editions import as_edition
from huntkit._language import speaks
from huntkit.kernel.core.edition import Edition
from huntkit.kernel.core.start import read_setup
from huntkit.kernel.files.disk import PathLike
from huntkit.kernel.games.registry import find_rulebook


@speaks
def rules(
    game: str,
    *,
    edition: Edition | PathLike | None = None,
    language: str | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Every rule, card and character by id: title, text, grade, disputed, section and note.

    The edition and the options, such as `rules="classic"`, decide the names used.
    """
    setup = read_setup(find_rulebook(game), None, options, as_edition(edition))
    return pd.DataFrame(map(asdict, setup.narrator.rules.values())).set_index("id")
