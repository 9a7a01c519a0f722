"""Holding nodes to a share of a core. An unprivileged process has no cgroups, so it stops and continues them."""

import contextlib
import os
import signal
import time
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class _Ration:
    turn: float
    period: float
    due: float = 0.0  # when it is next to be stopped or continued
    running: bool = True
    busy: set[int] = field(default_factory=set)  # the processes that wanted more at the end of its last turn
    admitted: set[int] = field(default_factory=set)  # until one calls exec, /proc doesn't say whose it is
    stopped: list[int] = field(default_factory=list)


class Rations:
    def __init__(self, processes: Callable[[str], list[int]]) -> None:
        self._processes = processes
        self._held: dict[str, _Ration] = {}

    def set(self, node: str, turn: float, period: float) -> None:
        if old := self._held.pop(node, None):
            _resume(old)
        if turn < period:
            self._held[node] = ration = _Ration(turn, period)
            if not turn:
                _stop(ration, self._processes(node))

    def is_halted(self, node: str) -> bool:
        return node in self._held and not self._held[node].turn

    def admit(self, node: str, pid: int) -> None:
        """A new process waits for the node's turn like the others."""
        if ration := self._held.get(node):
            ration.admitted.add(pid)
            if ration.stopped:
                ration.stopped.insert(0, pid)
                _signal([pid], signal.SIGSTOP)

    def forget(self, pid: int) -> None:
        for ration in self._held.values():
            ration.admitted.discard(pid)

    def advance(self, longest: float) -> float:
        """Begin and end the turns that are due, and return how long to wait before calling again."""
        now, waits = time.monotonic(), [longest]
        for node, ration in self._held.items():
            if ration.turn:
                if now >= ration.due:
                    self._switch(node, ration, now)
                waits.append(ration.due - now)
        return min(waits)

    def _switch(self, node: str, ration: _Ration, now: float) -> None:
        if ration.running:
            processes = ration.admitted.union(self._processes(node))
            busy = set(filter(_wants_cpu, processes))
            if hogs := busy & ration.busy:  # as under a quota, a node that doesn't use up its share never waits
                _stop(ration, sorted(processes, key=lambda pid: (pid in hogs, pid)))
            ration.busy = busy
        else:
            _resume(ration)
        ration.running = not ration.running
        ration.due = now + (ration.turn if ration.running else ration.period - ration.turn)


# They go on in the reverse of the order in which they stop. Parents stop before their children and hogs last,
# so that no shell sees its job stopped, and no `ps` the hog.


def _stop(ration: _Ration, pids: list[int]) -> None:
    ration.stopped += pids
    _signal(pids, signal.SIGSTOP)


def _resume(ration: _Ration) -> None:
    _signal(ration.stopped[::-1], signal.SIGCONT)
    ration.stopped = []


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
