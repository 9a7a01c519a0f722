"""Deciding when a batch begins its next case, and when a case whose incident is ready begins its attempt.

Booting and proving need CPU, so they are limited by the cores. An attempt mostly waits for its model, so attempts are
limited by memory, by the CPU that is left, and by the rate at which the model service answers.
"""

import asyncio
import contextlib
import math
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from netdrill.benchmark.batch.jobs import LABS_PER_CORE, Job, room_for
from netdrill.core.agent_contract import Launcher
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import Participant
from netdrill.core.system.capacity import CpuMeter, cores

_BUSY = 0.85  # the share of the CPU above which no further lab is added
_SETTLING = 20.0  # seconds after a slowdown, in which further refusals are taken for the same overload
_RAISE_EVERY = 15.0  # seconds without a refusal, for each attempt that is allowed again
_WAITING_SHARE = 1 / 3  # of its time limit, which an attempt may spend on a busy model server
_POLL = 0.1


@dataclass(frozen=True)
class BatchLimits:
    """How much a batch may run at once."""

    labs: int
    is_fixed: bool = True  # if not, `labs` is an upper limit in small labs, and the pace follows the load
    seconds_per_reply: float | None = None  # how often each attempt should get a reply from its model, if it has one


@dataclass(eq=False)
class RunningCase:
    """A case that has begun."""

    weight: int
    is_prepared: bool = False
    is_attempted: bool = False


def limits_on_this_machine(jobs: Sequence[Job], participant: Participant, options: AttemptOptions) -> BatchLimits:
    """The limits of a batch whose size wasn't given."""
    if participant.interactive:
        return BatchLimits(1)
    labs = room_for(jobs, with_agent_process=isinstance(participant.agent, Launcher))
    seconds = min(options.time_limit, options.case_timeout or math.inf) * _WAITING_SHARE
    return BatchLimits(labs, False, seconds / participant.options.max_steps if participant.options.model else None)


class Pacer:
    """Keeps track of a batch's running cases, and says when another may begin."""

    def __init__(self, limits: BatchLimits) -> None:
        self._limits = limits
        self._cases: list[RunningCase] = []
        self._cpu = CpuMeter()
        self._slowed_to, self._slowed_at = math.inf, -math.inf
        self._replies: deque[float] = deque(maxlen=limits.labs)  # the times of the model's latest replies

    @property
    def running(self) -> int:
        return len(self._cases)

    @property
    def most_attempts(self) -> float:
        """The number of attempts that may run now."""
        return min(self._allowed_after_429(), self._allowed_by_replies())

    def may_begin(self, weight: int, *, is_within_budget: bool = True) -> bool:
        """Whether a case with a lab of this weight may begin now. Unless `is_within_budget`, few run at once."""
        if self._limits.is_fixed or not self._cases:
            return self.running < self._limits.labs
        few = LABS_PER_CORE * cores()
        in_all = weight + sum(case.weight for case in self._cases)
        preparing = [case.weight for case in self._cases if not case.is_prepared]
        if in_all > self._limits.labs or (preparing and weight + sum(preparing) > few):
            return False
        if self.running >= self.most_attempts + cores():  # enough incidents are being prepared ahead
            return False
        return in_all <= few or (is_within_budget and self._cpu.was_below(_BUSY))

    @contextlib.contextmanager
    def tracking(self, weight: int) -> Iterator[RunningCase]:
        """Count a case as running."""
        self._cases.append(case := RunningCase(weight))
        try:
            yield case
        finally:
            self._cases.remove(case)

    async def wait_for_slot(self, case: RunningCase) -> None:
        """Wait until a case whose incident is ready may begin its attempt."""
        case.is_prepared = True
        while self._attempts >= self.most_attempts:  # noqa: ASYNC110 - the limit also changes with time
            await asyncio.sleep(_POLL)
        case.is_attempted = True

    def note_reply(self) -> None:
        self._replies.append(time.monotonic())

    def slow_down(self) -> bool:
        """Halve the number of attempts after a 429 from the model service. Returns whether it was lowered."""
        if self._limits.is_fixed or time.monotonic() - self._slowed_at <= _SETTLING:
            return False
        halved = min(self._attempts, self.most_attempts) // 2
        self._slowed_to, self._slowed_at = max(halved, 1), time.monotonic()
        return True

    def _allowed_after_429(self) -> float:
        if self._slowed_to == math.inf:
            return math.inf
        return self._slowed_to + (time.monotonic() - self._slowed_at) // _RAISE_EVERY

    def _allowed_by_replies(self) -> float:
        """As many attempts as the model service has lately shown that it can answer in time.

        Servers such as Ollama and vLLM queue the requests that they can't serve, instead of refusing them. Attempts
        would then use up each other's time limits.
        """
        if self._limits.seconds_per_reply is None:
            return math.inf
        since = time.monotonic() - self._limits.seconds_per_reply
        return max(sum(moment > since for moment in self._replies), LABS_PER_CORE * cores())

    @property
    def _attempts(self) -> int:
        return sum(case.is_attempted for case in self._cases)
