"""What an attempt broke that its fault hadn't."""

import asyncio

from netdrill.core.checks import Report
from netdrill.core.incident import checks_broken_by
from netdrill.core.probes import probe
from netdrill.core.scoring import Harm
from netdrill.core.session import Session
from netdrill.core.store.records import FaultRecord

_PASSES = 5  # on which a check must fail again. A lossy link fails some by chance
_LONGEST_COMMAND = 2000


class HarmWatch:
    def __init__(self, session: Session, faults: list[FaultRecord], before: Report) -> None:
        self._session = session
        self._faulty = bool(faults)
        self._excused = before.failing.union(checks_broken_by(faults), *(fault.disturbed for fault in faults))
        self._first = asyncio.Lock()
        self.commands: list[str] = []

    async def before_change(self, command: str) -> None:
        """A fault may spread as timers run out. Whatever fails before the first change is its doing."""
        async with self._first:
            if self._faulty and not self.commands:
                self._excused |= (await probe(self._session.lab, self._session.network)).failing
            self.commands.append(command[:_LONGEST_COMMAND])

    async def end(self, after: Report, by_operator: list[str]) -> Harm:
        commands = (*self.commands, *by_operator)
        failures = tuple(failure for failure in after.failures if commands and failure.check not in self._excused)
        for _ in range(_PASSES):
            failing = {failure.check for failure in failures}
            suspects = [check for check in self._session.network.intent if str(check) in failing]
            failures = (await probe(self._session.lab, self._session.network, suspects)).failures
        return Harm(failures, commands)
