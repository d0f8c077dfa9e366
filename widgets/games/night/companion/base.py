"""What the tasks for Shadow Hunters share: their words, and keypads of characters and cards."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from markupsafe import Markup

from huntkit.kernel.games.night.companion.notes import WORDS, Note
from huntkit.kernel.games.night.rules.box import FACTIONS
from huntkit.kernel.games.night.rules.definitions import Oracle
from huntkit.kernel.games.night.rules.variant import Variant, variant_of
from huntkit.kernel.games.night.teaching.reference import dealt, possible_characters
from huntkit.widgets.games.night.faces import HUES
from huntkit.widgets.pages.companion.notepad import Task
from huntkit.widgets.pages.companion.pieces import keypad
from huntkit.widgets.toolkit.html import Child, icon, span
from huntkit.widgets.toolkit.page import Ui

STYLES = Path(__file__).with_name("companion.css")
_ORDER_EMBLEMS = {"damage": "wound", "heal": "heart", "give": "equipment", "show": "eye"}


class NightTask(Task[Note]):
    @property
    def variant(self) -> Variant:
        return variant_of(self.pad.setup)

    def name(self, id_: str) -> str:
        return self.pad.setup.names[id_]

    def say(self, section: str, key: str, /, **facts: object) -> str:
        return self.pad.setup.narrator.fill(WORDS[section][key], facts)

    def by_name(self, ids: Iterable[str]) -> list[str]:
        return sorted(ids, key=lambda id_: self.name(id_).casefold())

    def characters(self, faction: str) -> list[str]:
        possible = possible_characters(self.pad.setup)
        return self.by_name(c for c in possible if self.variant.faction_of[c] == faction)

    def character_keys(self, ui: Ui, choose: Callable[[str], object]) -> Child:
        return [
            keypad(
                self.name(faction),
                (
                    ui.button(self.name(c), partial(choose, c), id=f"character {c}", once=True)
                    for c in self.characters(faction)
                ),
            )
            for faction in FACTIONS
            if faction in dealt(self.pad.setup)
        ]

    def green_cards(self) -> list[str]:
        return self.by_name(set(self.variant.decks["green"]))

    def card_key(self, ui: Ui, card: str, choose: Callable[[str], object]) -> Markup:
        content = span("", self.name(card)), _look(self.variant.oracles[card])
        return ui.button(
            self.name(card), partial(choose, card), id=f"card {card}", content=content,
            cls="hk-green-key", once=True,
        )  # fmt: skip


def _look(oracle: Oracle) -> Markup:
    """Whom a card names and what it orders, in emblems."""
    whom = (span(HUES[faction], icon(faction)) for faction in oracle.factions)
    limits = (
        span("", f"{sign}{limit}")
        for sign, limit in (("≥", oracle.limit_at_least), ("≤", oracle.limit_at_most))
        if limit is not None
    )
    amount = oracle.amount if oracle.do in ("damage", "heal") else None
    return span("hk-look", whom, limits, span("", icon(_ORDER_EMBLEMS[oracle.do]), amount))
