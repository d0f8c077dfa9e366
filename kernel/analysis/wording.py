"""Findings as sentences, and their figures as a reader should see them."""

from collections.abc import Sequence

from huntkit.kernel.analysis.findings import FEWEST_GAMES, Check, Contrast, Finding, worth_telling
from huntkit.kernel.analysis.intervals import Estimate
from huntkit.kernel.i18n import formatted, listed, tr, tr_noop, tr_plural

_MOST_DECIMALS = 12
_HIGHER_AND_LOWER = {
    "rival": (
        tr_noop("The win rate is higher for {name} than for {other}: {value} against {baseline}."),
        tr_noop("The win rate is higher for {other} than for {name}: {baseline} against {value}."),
    ),
    "group": (
        tr_noop("{name} wins more often than the average for {other}: {value} against {baseline}."),
        tr_noop("{name} wins less often than the average for {other}: {value} against {baseline}."),
    ),
    "seats": (
        tr_noop("{name}'s seat wins more often than the average one: {value} against {baseline}."),
        tr_noop("{name}'s seat wins less often than the average one: {value} against {baseline}."),
    ),
    "pool": (
        tr_noop("Players win more often after {name} than on average: {value} against {baseline}."),
        tr_noop("Players win less often after {name} than on average: {value} against {baseline}."),
    ),
    "card": (
        tr_noop("The win rate after {name} rises from {baseline} to {value}."),
        tr_noop("The win rate after {name} falls from {baseline} to {value}."),
    ),
    "game": (
        tr_noop("{name}: up from {baseline} to {value}."),
        tr_noop("{name}: down from {baseline} to {value}."),
    ),
    "seat": (
        tr_noop("The win rate of {name}'s seat rises from {baseline} to {value}."),
        tr_noop("The win rate of {name}'s seat falls from {baseline} to {value}."),
    ),
    "player": (
        tr_noop("The win rate of {name} rises from {baseline} to {value}."),
        tr_noop("The win rate of {name} falls from {baseline} to {value}."),
    ),
}  # fmt: skip
_OUTCOMES = {
    "holds": tr_noop("It also holds with {bots} bots: {figures}."),
    "fails": tr_noop("It does not hold with {bots} bots: {figures}."),
    "open": tr_noop("It is not confirmed with {bots} bots, and needs more games: {figures}."),
}


def figure(value: float, *, percent: bool, decimals: int | None = None) -> str:
    """`38%` or `5.9`. What rounds to zero has no sign."""
    decimals = int(not percent) if decimals is None else decimals
    return formatted(value, f"z.{decimals}{'%' if percent else 'f'}").replace("-", "−")


def signed_figures(estimate: Estimate, *, percent: bool) -> list[str]:
    """A difference and its bounds, with enough decimals to show on which side of zero they lie."""
    shown, clear = [], estimate.leaves_out_zero
    for number in estimate:
        decimals = _decimals(number, percent=percent) if clear else int(not percent)
        rounded = round(number * (100 if percent else 1), decimals)
        shown.append(formatted(rounded, f"+.{decimals}f").replace("-", "−") if rounded else "0")
    return shown


def _decimals(number: float, *, percent: bool) -> int:
    """The usual number of decimals, or as many more as keep it from looking like zero."""
    enough = range(int(not percent), _MOST_DECIMALS)
    return next((n for n in enough if round(number * (100 if percent else 1), n)), _MOST_DECIMALS)


def sentence(contrast: Contrast) -> str:
    """What was found, how large it is, and how sure."""
    name = contrast.id if contrast.topic == "seat" else contrast.name
    if not contrast.clear:
        return tr(
            "{name}: {figures}, which could be chance.", name=name, figures=_figures(contrast)
        )
    kind: str = contrast.against
    if kind == "variant":
        kind = contrast.topic if contrast.topic in ("card", "game", "seat") else "player"
    lower = contrast.difference.value < 0
    claim = tr(_HIGHER_AND_LOWER[kind][lower], name=name, other=contrast.other, **_values(contrast))
    return f"{claim} {_difference(contrast, turned=lower and kind == 'rival')}"


def finding_text(finding: Finding) -> str:
    """The finding, and what became of it with other bots."""
    contrast = finding.contrast
    turned = contrast.against == "rival" and contrast.difference.value < 0
    only = [tr("Only {variant} has {name}.", variant=contrast.only_in, name=contrast.name)]
    checks = [_check_text(check, turned=turned) for check in finding.checks]
    return " ".join([*(only if contrast.only_in else []), sentence(contrast), *checks])


def verdict(contrasts: Sequence[Contrast]) -> str:
    """Whether other sides win now, how many things were compared, and how many stand out."""
    if not contrasts:
        return tr("Nothing can be concluded from fewer than {count} games.", count=FEWEST_GAMES)
    return " ".join([*_on_the_sides(contrasts), _how_many(contrasts), *_on_repeats(contrasts)])


def _on_the_sides(contrasts: Sequence[Contrast]) -> list[str]:
    """For a comparison. In a game without factions, each seat is a side."""
    compared = [one for one in contrasts if one.against == "variant"]
    if sides := [one for one in compared if one.topic == "faction"]:
        if moved := [one.name for one in sides if one.clear]:
            return [tr("The win rate has clearly changed for {sides}.", sides=listed(moved))]
        return [tr("No side's win rate has clearly changed.")]
    if seats := [one for one in compared if one.topic == "seat"]:
        if count := sum(one.clear for one in seats):
            said = tr_plural(
                "The win rate of {count} seat has clearly changed.",
                "The win rates of {count} seats have clearly changed.",
                count,
            )
            return [said]
        return [tr("No seat's win rate has clearly changed.")]
    return []


def _on_repeats(contrasts: Sequence[Contrast]) -> list[str]:
    repeats = sum(one.clear for one in contrasts) - len(worth_telling(contrasts))
    said = tr_plural(
        "{count} of those only repeats that the length has changed, and is not listed.",
        "{count} of those only repeat that the length has changed, and are not listed.",
        repeats,
    )
    return [said] if repeats else []


def _how_many(contrasts: Sequence[Contrast]) -> str:
    if clear := sum(contrast.clear for contrast in contrasts):
        return tr_plural(
            "Of {compared} figures compared, {count} differs by more than luck explains.",
            "Of {compared} figures compared, {count} differ by more than luck explains.",
            clear,
            compared=len(contrasts),
        )
    return tr(
        "Of {compared} figures compared, none differs by more than luck explains. "
        "More games could still show a difference.",
        compared=len(contrasts),
    )


def _check_text(check: Check, *, turned: bool) -> str:
    if check.contrast is None:
        return tr("Too few games with {bots} bots bear on it.", bots=check.bots)
    figures = _figures(check.contrast, turned=turned)
    return tr(_OUTCOMES[check.outcome], bots=check.bots, figures=figures)


def _values(contrast: Contrast) -> dict[str, str]:
    """The two figures. Where they clearly differ, they get enough decimals to look different."""
    percent, size = contrast.percent, abs(contrast.difference.value) / 2
    decimals = _decimals(size, percent=percent) if contrast.clear else None
    ratios = {"value": contrast.ratio, "baseline": contrast.baseline}
    return {k: figure(r.value, percent=percent, decimals=decimals) for k, r in ratios.items()}


def _figures(contrast: Contrast, *, turned: bool = False) -> str:
    value, baseline = _values(contrast).values()
    if contrast.against == "variant":
        return tr("from {baseline} to {value}", baseline=baseline, value=value)
    if turned:
        value, baseline = baseline, value
    return tr("{value} against {baseline}", value=value, baseline=baseline)


def _difference(contrast: Contrast, *, turned: bool) -> str:
    found = contrast.difference
    if turned:
        found = Estimate(-found.value, -found.high, -found.low)
    value, low, high = signed_figures(found, percent=contrast.percent)
    message = (
        tr_noop("The difference is {value} points ({low} to {high}).")
        if contrast.percent
        else tr_noop("The difference is {value} ({low} to {high}).")
    )
    return tr(message, value=value, low=low, high=high)
