"""Limiting nodes to a share of one core.

An unprivileged process has no cgroups, so the supervisor stops and continues a node's processes with signals. In each
period, the node runs for a time slice called its turn.
"""

import contextlib
import os
import signal
import time
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class _CpuLimit:
    turn: float
    period: float
    due: float = 0.0  # when its next turn begins
    busy: set[int] = field(default_factory=set)  # the processes that were still runnable at the end of its last turn
    # New processes, which /proc doesn't attribute to the node until they call exec.
    admitted: set[int] = field(default_factory=set)
    stopped: list[int] = field(default_factory=list)


class CpuLimits:
    def __init__(self, within: Callable[[str, set[int]], list[int]]) -> None:
        self._within = within
        self._held: dict[str, _CpuLimit] = {}

    def set(self, node: str, turn: float, period: float) -> None:
        if old := self._held.pop(node, None):
            _resume(old)
        if turn < period:
            self._held[node] = limit = _CpuLimit(turn, period)
            if not turn:
                _stop(limit, self._within(node, _all_pids()))

    def is_limited(self, node: str) -> bool:
        return node in self._held

    def is_halted(self, node: str) -> bool:
        return node in self._held and not self._held[node].turn

    def admit(self, node: str, pid: int) -> None:
        """Register a new process, so that it waits for the node's turn like the others."""
        if limit := self._held.get(node):
            limit.admitted.add(pid)
            if limit.stopped:
                limit.stopped.insert(0, pid)
                _signal([pid], signal.SIGSTOP)

    def forget(self, pid: int) -> None:
        for limit in self._held.values():
            limit.admitted.discard(pid)

    def advance(self, longest: float) -> float:
        """Run the turns that are due, and return the seconds to wait before calling again."""
        waits = [longest]
        for node, limit in self._held.items():
            if limit.turn:
                if time.monotonic() >= limit.due:
                    self._give_turn(node, limit)
                waits.append(limit.due - time.monotonic())
        return min(waits)

    def _give_turn(self, node: str, limit: _CpuLimit) -> None:
        """Let a node run for one turn, and then stop it if it is still busy.

        The supervisor blocks during the turn and scans /proc beforehand. In a large lab on a busy machine, any other
        work would make the turn longer.
        """
        earlier = _all_pids()
        processes = limit.admitted.union(self._within(node, earlier))
        if limit.stopped:
            _resume(limit)
            time.sleep(limit.turn)
            processes.update(self._within(node, _all_pids() - earlier))
        busy = set(filter(_wants_cpu, processes))
        if hogs := busy & limit.busy:  # as under a quota, a node that doesn't use up its share never waits
            _stop(limit, sorted(processes, key=lambda pid: (pid in hogs, pid)))
        limit.busy = busy
        limit.due = time.monotonic() + limit.period - limit.turn


def _all_pids() -> set[int]:
    return {int(name) for name in os.listdir("/proc") if name.isdigit()}


# Processes resume in the reverse of the order in which they stop. Parents stop before their children and CPU hogs stop
# last, so that no shell sees its job stopped and `ps` never shows a hog as stopped.


def _stop(limit: _CpuLimit, pids: list[int]) -> None:
    limit.stopped += pids
    _signal(pids, signal.SIGSTOP)


def _resume(limit: _CpuLimit) -> None:
    _signal(limit.stopped[::-1], signal.SIGCONT)
    limit.stopped = []


def _signal(pids: list[int], number: int) -> None:
    for pid in pids:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, number)


def _wants_cpu(pid: int) -> bool:
    try:
        with open(f"/proc/{pid}/stat", "rb") as file:
            return file.read().rpartition(b")")[2].split()[:1] == [b"R"]
    except OSError:
        return False
