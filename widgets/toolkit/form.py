"""The scenario builder's controls. Each game's `Form` lays them out for its own keys.

Any page with fields says what is wrong with one through `mend`.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from markupsafe import Markup

from huntkit.kernel.core.errors import SetupError
from huntkit.kernel.core.fields import read_number
from huntkit.kernel.files.draft import Draft
from huntkit.kernel.i18n import tr
from huntkit.widgets.toolkit.html import Child, div, icon, span, tag
from huntkit.widgets.toolkit.page import Ui
from huntkit.widgets.toolkit.pieces import note

STYLES = Path(__file__).with_name("form.css")

MakeRoom: TypeAlias = Callable[[dict[str, Any], str], None]
"""Given a draft's keys and the card that was just added, takes it from where it was."""


def cause_of(error: SetupError | str) -> str:
    """A refusal without the key of a file or the argument that it begins with."""
    return str(error).partition(": ")[2] or str(error)


def mend(ui: Ui, label: str, cause: str) -> Markup:
    """What is wrong with a field, to stand right after it."""
    ui.style(STYLES)
    text = tr("{field}: {cause}", field=label, cause=cause)
    ui.announce(text)
    return div("hk-mend", note("bad", "cross", text), data_notice=True)


@dataclass
class Fault:
    """Why a draft is refused."""

    path: tuple[str, ...]
    """The keys that lead to it."""
    cause: str
    label: str = ""
    """That of the control beside which it is shown, once there is one."""

    @classmethod
    def of(cls, draft: Draft) -> "Fault | None":
        if (refusal := draft.refusal) is None:
            return None
        for name in sorted(draft.keys["players"], key=len, reverse=True):
            if found := re.match(rf"players\.{re.escape(name)}(?:\.(\w+))?: (.*)", refusal):
                return cls(("players", name, *filter(None, [found[1]])), found[2])
        return cls(tuple(refusal.partition(": ")[0].split(".")), cause_of(refusal))

    def card(self, names: Mapping[str, str]) -> str | None:
        """The id that the cause quotes first."""
        return next((id_ for id_ in re.findall(r"'([^']+)'", self.cause) if id_ in names), None)


class Fields:
    """Controls for the keys of one table of a draft: the top, a player's entry, or another."""

    def __init__(self, ui: Ui, draft: Draft, fault: Fault | None, *path: str) -> None:
        self.ui, self.draft, self.fault, self._path = ui, draft, fault, path
        self.setup = draft.setup

    def within(self, *path: str) -> "Fields":
        return Fields(self.ui, self.draft, self.fault, *self._path, *path)

    def mend(self, label: str, *key: str) -> Markup:
        """What is wrong with a key, or with this table as a whole, if the fault is there."""
        if self.fault is None or self.fault.path != (*self._path, *key):
            return Markup()
        self.fault.label = label
        return mend(self.ui, label, self.fault.cause)

    def id(self, key: str) -> str:
        """A control's id. A player goes by their seat, so that renaming them keeps the focus."""
        match self._path:
            case ("players", name):
                return f"players.{list(self.players).index(name) + 1}.{key}"
        return ".".join((*self._path, key))

    @property
    def players(self) -> dict[str, str]:
        return {name: name for name in self.draft.keys["players"]}

    def named(self, ids: Iterable[str]) -> dict[str, str]:
        return {id_: self.setup.names[id_] for id_ in ids}

    def given(self, key: str) -> Any:
        """The draft's value, or None where it leaves the key open."""
        return self._find(self.draft.keys).get(key)

    def staged(self, key: str) -> Any:
        """The value on the board, or None for a player who is not on it yet."""
        return self._find(self.draft.position).get(key)

    def value(self, key: str, usual: Any = None) -> Any:
        """What a control shows. While the draft is refused, the board is behind the times."""
        fallbacks = (usual, self.staged(key)) if self.draft.refusal else (self.staged(key), usual)
        return next((value for value in (self.given(key), *fallbacks) if value is not None), None)

    def _find(self, keys: Mapping[str, Any]) -> Mapping[str, Any]:
        for key in self._path:
            keys = keys.get(key, {})
        return keys

    def set(self, key: str, value: object, *, usual: object = None, **more: object) -> None:
        """Change one key, and `more` with it. None, like the `usual` value, leaves a key open."""
        with self.draft.changing() as keys:
            self._put(keys, {key: None if value == usual else value, **more})

    def lay(self, key: str, values: list[str], added: str, make_room: MakeRoom | None) -> None:
        """Set a list that has gained an entry, and make room for that, as one step."""
        with self.draft.changing() as keys:
            self._put(keys, {key: values})
            if make_room:
                make_room(keys, added)

    def _put(self, keys: dict[str, Any], values: Mapping[str, object]) -> None:
        for step in self._path:
            keys = keys.setdefault(step, {})
        for name, new in values.items():
            if new is None:
                keys.pop(name, None)
            else:
                keys[name] = new

    def pick(
        self, key: str, label: str, options: Mapping[str, str], *, left_open: str = ""
    ) -> Markup:
        """One of the options. `left_open` is the wording for choosing none."""
        value = self.given(key) or "" if left_open else self.value(key)
        listed = {**({"": left_open} if left_open else {}), **options}
        if value and value not in listed:
            listed[value] = self.setup.names.get(value, value)
        return self.ui.select(
            label, listed, value, partial(self.set, key, usual=""), id=self.id(key)
        ) + self.mend(label, key)

    def number(
        self, key: str, label: str, low: int, high: int, *, usual: int | None = None
    ) -> Markup:
        def on_change(text: str) -> None:
            try:
                self.set(key, read_number(text, label, low, high), usual=usual)
            except SetupError:
                self.set(key, text.strip(), usual="")  # The draft's refusal explains it.

        return self.ui.text(
            label, str(self.value(key, usual)), on_change, id=self.id(key), cls="hk-number"
        ) + self.mend(label, key)

    def text(self, key: str, label: str) -> Markup:
        on_change = partial(self.set, key, usual="")
        return self.ui.text(label, self.value(key, ""), on_change, id=self.id(key), cls="wide")

    def flag(self, key: str, label: str, *, usual: bool | None = False) -> Markup:
        return self.ui.checkbox(
            label,
            bool(self.value(key, usual)),
            partial(self.set, key, usual=usual),
            id=self.id(key),
        ) + self.mend(label, key)

    def several(
        self,
        key: str,
        label: str,
        options: Mapping[str, str],
        *,
        usual: list[str] | None = None,
        make_room: MakeRoom | None = None,
    ) -> Markup:
        """A list that may hold repeats. A click takes an entry out; a drop-down adds to its end."""
        values: list[str] = self.value(key, usual) or []
        change = partial(self.set, key, usual=usual)
        chips = (
            self._chip(
                label,
                options.get(value, value),
                partial(change, values[:i] + values[i + 1 :]),
                self.id(f"{key}:{i + 1}"),
            )
            for i, value in enumerate(values)
        )
        add = self.ui.select(
            tr("Add to {list}", list=label),
            {"": tr("Add…"), **options},
            "",
            lambda value: self.lay(key, [*values, value], value, make_room) if value else None,
            id=self.id(f"{key}:add"),
            cls="unlabelled hk-add",
        )
        return group(label, chips, add) + self.mend(label, key)

    def _chip(self, label: str, name: str, on_click: Callable[[], object], id_: str) -> Markup:
        content = [span("", name), icon("cross")]
        return self.ui.button(
            tr("Take {entry} out of {list}", entry=name, list=label),
            on_click,
            id=id_,
            cls="hk-chip",
            content=content,
            once=True,
        )

    def order(
        self,
        key: str,
        label: Callable[[int], str],
        names: Mapping[str, str],
        order: Sequence[str],
        on_change: Callable[[list[str]], object],
    ) -> list[Markup]:
        """A drop-down for each place of an order. Choosing an entry swaps the two."""

        def swap(here: str, chosen: str) -> None:
            on_change([{here: chosen, chosen: here}.get(entry, entry) for entry in order])

        return [
            self.ui.select(
                label(place),
                names,
                entry,
                partial(swap, entry),
                id=self.id(f"{key}:{place}"),
                cls="unlabelled",
            )
            for place, entry in enumerate(order, 1)
        ]


def too_few(fields: Fields, fault: Fault) -> str | None:
    """The words for a card that a position uses more often than the box holds it."""
    card = fault.card(fields.setup.names)
    return card and tr(
        "the box has no {card} left for this. Take one out, here or elsewhere.",
        card=fields.setup.names[card],
    )


def group(label: str, *controls: Child) -> Markup:
    return div(
        "hk-row hk-several", span("hk-soft", label), *controls, role="group", aria_label=label
    )


def folded(title: str, *children: Child, cls: str | None = None) -> Markup:
    """It opens by itself over a field that is refused."""
    inside = div("hk-stack", *children)
    return tag("details", tag("summary", title), inside, cls=cls, open='class="hk-mend"' in inside)


def ticks(
    ui: Ui,
    label: str,
    options: Mapping[str, str],
    values: Sequence[str],
    on_change: Callable[[list[str]], object],
    *,
    id: str,
) -> Markup:
    """A box to tick for each option."""

    def tick(key: str, ticked: bool) -> None:
        on_change([other for other in options if (ticked if other == key else other in values)])

    ui.style(STYLES)
    boxes = (
        ui.checkbox(name, key in values, partial(tick, key), id=f"{id}:{key}")
        for key, name in options.items()
    )
    return div("hk-ticks", span("hk-soft", label), boxes, role="group", aria_label=label)


class Form:
    """How the builder sets a game's own keys. This one offers only those that every game has."""

    gallery: Path | None = None
    """A folder of scenario files, each named after the rule that it shows."""
    name_keys: tuple[str, ...] = ()
    """The keys whose values are players' names."""

    def blank(self) -> dict[str, Any]:
        """The keys of the position with which the builder opens."""
        return {}

    def explain(self, fields: Fields, key: str, fault: Fault) -> str | None:
        """A refusal in the page's own words, where the rules' words are for those who write files.

        `fields` are those of the table that holds `key`. A player as a whole has the key `""`.
        """
        return None

    def turn(self, fields: Fields) -> Child:
        """The controls that stand beside the round's number."""
        return None

    def table(self, fields: Fields) -> Child:
        return None

    def player(self, fields: Fields, name: str) -> Child:
        return None

    def rarely(self, fields: Fields, name: str) -> Child:
        """A player's controls that are folded away."""
        return None
