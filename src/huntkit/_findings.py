"""`Findings`: what a study or a comparison shows, as sentences."""

from collections.abc import Iterator, Sequence

import pandas as pd

from huntkit.kernel.analysis.findings import Contrast, Finding
from huntkit.kernel.analysis.wording import finding_text, verdict
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import join, tag


class Findings:
    """What stands out in a study or a comparison. Loop over it for the sentences."""

    def __init__(self, bots: str, contrasts: Sequence[Contrast], found: Sequence[Finding]) -> None:
        self._found = found
        self._heading = f"{tr('Bots: {bots}.', bots=bots)} {verdict(contrasts)}"
        self._sentences = [finding_text(finding) for finding in found]

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[str]:
        return iter(self._sentences)

    def summary(self) -> pd.DataFrame:
        """A row a finding: name, against, value, baseline, difference, low, high and check.

        The intervals allow for how many things were compared. `check` is `holds`, `fails` or
        `open` by what other bots made of it, and `unchecked` if none played.
        """
        lines = [_line(finding.contrast, finding.outcome or "unchecked") for finding in self._found]
        keys = [(finding.contrast.topic, finding.contrast.id) for finding in self._found]
        index = pd.MultiIndex.from_tuples(keys, names=["topic", "id"])
        columns = ["name", "against", "value", "baseline", "difference", "low", "high", "check"]
        return pd.DataFrame(lines, index, columns)

    def __repr__(self) -> str:
        return "\n".join([self._heading, *(f"- {text}" for text in self)])

    def _repr_html_(self) -> str:
        items = [tag("li", text) for text in self]
        return str(join(tag("p", self._heading), tag("ul", items) if items else None))


def _line(contrast: Contrast, check: str) -> tuple[object, ...]:
    values = contrast.ratio.value, contrast.baseline.value
    return (
        contrast.name,
        contrast.other_id or contrast.against,
        *values,
        *contrast.difference,
        check,
    )
