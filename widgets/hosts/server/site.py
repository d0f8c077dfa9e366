"""What all of a server's requests share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from huntkit.kernel.classroom.classroom import Classroom
from huntkit.kernel.classroom.work_queue import WorkQueue
from huntkit.widgets.hosts.server.reach import Reach
from huntkit.widgets.hosts.server.scheduler import LoopScheduler
from huntkit.widgets.pages.classroom.activity import Activity


class Socket(Protocol):
    def drop(self) -> None: ...


@dataclass
class Site:
    classroom: Classroom
    activities: Sequence[Activity]
    scheduler: LoopScheduler
    deliveries: WorkQueue[str]
    reach: Reach
    port: int
    url: str
    sockets: set[Socket] = field(default_factory=set)
    browsers: Counter[str] = field(default_factory=Counter)
    """How many sockets each token has open."""
