"""A directed graph as plain data, so that a page can draw one without networkx."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

N = TypeVar("N", bound=Hashable)
Attributes: TypeAlias = dict[str, Any]


@dataclass
class Graph(Generic[N]):
    nodes: dict[N, Attributes] = field(default_factory=dict)
    successors: dict[N, dict[N, Attributes]] = field(default_factory=dict)
    """By where an edge starts, and then by where it ends."""
    attributes: Attributes = field(default_factory=dict)

    def edge(self, start: N, end: N) -> Attributes:
        """The attributes of an edge, which is added if it is new."""
        return self.successors.setdefault(start, {}).setdefault(end, {})

    def edges(self) -> Iterator[tuple[N, N, Attributes]]:
        """In the order of the nodes at which they start."""
        for start in self.nodes:
            for end, attributes in self.successors.get(start, {}).items():
                yield start, end, attributes
