"""What happens in a game: first as the rules record it, then as one viewer may read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from huntkit.kernel.core.narrator import Narrator


class Fact(NamedTuple):
    """An event with its secrets. Its `kind`, or its fact `sentence`, is a key of `[events]`."""

    kind: str
    rule: str
    facts: Mapping[str, Any]
    """Immutable values only. Players go by name, and everything else by id."""
    only: tuple[int, ...] | None = None
    """The seats that see it, if not everyone does."""
    cover: "Fact | None" = None
    """What the others see in its place."""

    def seen_from(self, seat: int | None) -> "Fact | None":
        if self.only is None or seat in self.only:
            return self
        return self.cover.seen_from(seat) if self.cover else None


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, as one viewer saw it."""

    step: int
    """How many lines had been played when it happened."""
    round: int
    kind: str
    rule: str
    facts: Mapping[str, Any]
    narrator: Narrator = field(compare=False)

    @property
    def sentence_key(self) -> str:
        return str(self.facts.get("sentence", self.kind))

    @property
    def text(self) -> str:
        return self.narrator.say("events", self.sentence_key, self.facts)

    @property
    def rules(self) -> tuple[str, ...]:
        """Its rule, and then the others that had a part in it, such as equipment in an attack."""
        return tuple(dict.fromkeys((self.rule, *self.facts.get("also", ()))))

    def to_dict(self) -> dict[str, Any]:
        head = {"step": self.step, "round": self.round, "kind": self.kind, "rule": self.rule}
        return {**head, "text": self.text, "facts": plain(self.facts)}

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Event {self.step} {self.rule}: {self.text}>"


def plain(value: Any) -> Any:
    """A value as JSON's lists and dicts."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple | list) else value
