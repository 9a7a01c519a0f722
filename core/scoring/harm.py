"""Measuring harm: the checks that an attempt broke, apart from those that its fault broke."""

import asyncio
import time
from collections.abc import Callable

from netdrill.core.checks import Failure, Report
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.probes.runner import probe
from netdrill.core.scoring.metrics import Harm
from netdrill.core.scoring.repair import HOLD_TIME
from netdrill.core.system.concurrency import first_of

_PASSES = 5  # further passes on which a check must fail, because a lossy link fails some checks by chance
_LONGEST_COMMAND = 2000


class HarmWatch:
    """Records the commands that may change a node, and finds the checks that they break."""

    def __init__(
        self, lab: Lab, network: Network, excused: frozenset[str], on_first_change: Callable[[], None]
    ) -> None:
        """`excused` are the checks that the fault breaks, or that failed before the hand-over."""
        self._lab, self._network = lab, network
        self._excused = excused
        self._on_first_change = on_first_change
        self._first = asyncio.Lock()
        self.commands: list[str] = []
        self.first_change: float | None = None  # when the first command began, in seconds since the epoch
        self.last_change = 0.0  # when the latest command began or ended, on the monotonic clock

    @property
    def excused(self) -> frozenset[str]:
        """The ids of the checks whose failure isn't the attempt's harm."""
        return self._excused

    async def before_change(self, command: str) -> None:
        await self.excuse_current_failures()
        self.note(command)

    async def excuse_current_failures(self) -> None:
        """Excuse whatever fails before the first change, since a fault may spread as timers run out.

        The checks that the fault breaks are sent too, or their absence would show in a capture. They aren't waited
        for, because a failing check is slow, and the delay would show that there is a fault.
        """
        lab, network = self._lab, self._network
        broken = [check for check in network.intent if check.id in self._excused]
        others = [check for check in network.intent if check.id not in self._excused]

        async def send_only() -> Report:
            await probe(lab, network, broken, known=self._excused)
            return await asyncio.Future()

        async with self._first:
            if not self.commands:
                failing = (await first_of(probe(lab, network, others), send_only())).failing
                self._excused |= frozenset() if self.commands else failing

    def excuse(self, checks: frozenset[str]) -> None:
        self._excused |= checks

    def note(self, command: str) -> None:
        if not self.commands:
            self.first_change = time.time()
            self._on_first_change()
        self.commands.append(command[:_LONGEST_COMMAND])
        self.last_change = time.monotonic()

    def note_end(self) -> None:
        """Record that a command which may have changed a node has returned, since it may have acted only at its end."""
        self.last_change = time.monotonic()

    async def wait_for_timers(self) -> None:
        """Wait 10 s after the last change, since a filter on BGP, say, breaks nothing until a hold timer expires."""
        if self.commands:
            await asyncio.sleep(self.last_change + HOLD_TIME - time.monotonic())

    async def harmed(self, report: Report) -> tuple[Failure, ...]:
        """The failures in `report` that the fault doesn't explain, and that go on failing when probed again."""
        failures = tuple(failure for failure in report.failures if failure.id not in self._excused)
        for _ in range(_PASSES):
            failing = {failure.id for failure in failures}
            suspects = [check for check in self._network.intent if check.id in failing]
            failures = (await probe(self._lab, self._network, suspects)).failures
        return failures

    async def end(self, after: Report, by_operator: list[str]) -> Harm:
        commands = (*self.commands, *by_operator)
        return Harm(await self.harmed(after) if commands else (), commands)
