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
    due: float = 0.0  # when its next turn begins
    busy: set[int] = field(default_factory=set)  # the processes that wanted more at the end of its last turn
    admitted: set[int] = field(default_factory=set)  # until one calls exec, /proc doesn't say whose it is
    stopped: list[int] = field(default_factory=list)


class Rations:
    def __init__(self, within: Callable[[str, set[int]], list[int]]) -> None:
        self._within = within
        self._held: dict[str, _Ration] = {}

    def set(self, node: str, turn: float, period: float) -> None:
        if old := self._held.pop(node, None):
            _resume(old)
        if turn < period:
            self._held[node] = ration = _Ration(turn, period)
            if not turn:
                _stop(ration, self._within(node, _everyone()))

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
        """Give the turns that are due, and return how long to wait before calling again."""
        waits = [longest]
        for node, ration in self._held.items():
            if ration.turn:
                if time.monotonic() >= ration.due:
                    self._give_turn(node, ration)
                waits.append(ration.due - time.monotonic())
        return min(waits)

    def _give_turn(self, node: str, ration: _Ration) -> None:
        """In a large lab on a busy machine, any other work would draw the turn out, and so would a search of /proc."""
        earlier = _everyone()
        processes = ration.admitted.union(self._within(node, earlier))
        if ration.stopped:
            _resume(ration)
            time.sleep(ration.turn)
            processes.update(self._within(node, _everyone() - earlier))
        busy = set(filter(_wants_cpu, processes))
        if hogs := busy & ration.busy:  # as under a quota, a node that doesn't use up its share never waits
            _stop(ration, sorted(processes, key=lambda pid: (pid in hogs, pid)))
        ration.busy = busy
        ration.due = time.monotonic() + ration.period - ration.turn


def _everyone() -> set[int]:
    return {int(name) for name in os.listdir("/proc") if name.isdigit()}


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
