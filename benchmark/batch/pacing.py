"""Deciding when a batch begins its next case, and when a case whose incident is ready begins its attempt.

Booting and proving need CPU, so they are limited by the cores. An attempt mostly waits for its model, so attempts are
limited by memory, by the CPU that is left, and by the rate at which the model service takes requests.
"""

import asyncio
import contextlib
import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from netdrill.benchmark.batch.jobs import LABS_PER_CORE, Job, room_for
from netdrill.core.agent_contract import Launcher
from netdrill.core.attempts.participant import Participant
from netdrill.core.system.capacity import CpuMeter, cores

_BUSY = 0.85  # the share of the CPU above which no further lab is added
_SETTLING = 20.0  # seconds after a slowdown, in which further refusals are taken for the same overload
_RAISE_EVERY = 15.0  # seconds without a refusal, for each attempt that is allowed again
_POLL = 0.1


@dataclass(frozen=True)
class Room:
    """How much a batch may run at once."""

    labs: int
    is_fixed: bool = True  # if not, `labs` is an upper limit in small labs, and the pace follows the load
    attempts: float = math.inf


@dataclass(eq=False)
class Place:
    """A case that has begun."""

    weight: int
    is_prepared: bool = False
    is_attempted: bool = False


def room_on_this_machine(jobs: Sequence[Job], participant: Participant) -> Room:
    """The room for a batch whose size wasn't given."""
    if participant.interactive:
        return Room(1)
    labs = room_for(jobs, with_agent_process=isinstance(participant.agent, Launcher))
    # Ollama queues the requests that it can't serve, instead of refusing them. The wait would use up attempts' time.
    is_ollama = (participant.options.provider or participant.options.model or "").startswith("ollama")
    return Room(labs, is_fixed=False, attempts=LABS_PER_CORE * cores() if is_ollama else math.inf)


class Pacer:
    """Keeps track of a batch's running cases, and says when another may begin."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._places: list[Place] = []
        self._cpu = CpuMeter()
        self._slowed_to, self._slowed_at = math.inf, -math.inf

    @property
    def running(self) -> int:
        return len(self._places)

    @property
    def most_attempts(self) -> float:
        """The number of attempts that may run now."""
        if self._slowed_to == math.inf:
            return self._room.attempts
        return min(self._slowed_to + (time.monotonic() - self._slowed_at) // _RAISE_EVERY, self._room.attempts)

    def may_begin(self, weight: int, *, can_afford_more: bool = True) -> bool:
        """Whether a case with a lab of this weight may begin now. Without `can_afford_more`, few run at once."""
        if self._room.is_fixed or not self._places:
            return self.running < self._room.labs
        few = LABS_PER_CORE * cores()
        in_all = weight + sum(place.weight for place in self._places)
        preparing = [place.weight for place in self._places if not place.is_prepared]
        if in_all > self._room.labs or (preparing and weight + sum(preparing) > few):
            return False
        if self.running >= self.most_attempts + cores():  # enough incidents are being prepared ahead
            return False
        return in_all <= few or (can_afford_more and self._cpu.was_below(_BUSY))

    @contextlib.contextmanager
    def place(self, weight: int) -> Iterator[Place]:
        """Count a case as running."""
        self._places.append(place := Place(weight))
        try:
            yield place
        finally:
            self._places.remove(place)

    async def turn(self, place: Place) -> None:
        """Wait until a case whose incident is ready may begin its attempt."""
        place.is_prepared = True
        while self._attempts >= self.most_attempts:  # noqa: ASYNC110 - the limit also rises with time
            await asyncio.sleep(_POLL)
        place.is_attempted = True

    def slow_down(self) -> bool:
        """Halve the number of attempts after a 429 from the model service. Returns whether it was lowered."""
        if self._room.is_fixed or time.monotonic() - self._slowed_at <= _SETTLING:
            return False
        halved = min(self._attempts, self.most_attempts) // 2
        self._slowed_to, self._slowed_at = max(halved, 1), time.monotonic()
        return True

    @property
    def _attempts(self) -> int:
        return sum(place.is_attempted for place in self._places)
