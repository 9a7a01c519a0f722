"""A change to a lab, and its undoing, as data. Any process can store it, show it, apply it or revert it."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from netdrill.core.lab import OUTSIDE, Lab, PeriodicCommand, must, rewrite_file
from netdrill.core.postconditions import Postcondition


@dataclass(frozen=True)
class Run:
    node: str
    argv: tuple[str, ...]
    stdin: str = ""
    unseen: bool = False  # see Lab.run
    kind: Literal["run"] = "run"

    async def apply(self, lab: Lab) -> str:
        return await must(lab, self.node, self.argv, stdin=self.stdin, unseen=self.unseen)

    def __str__(self) -> str:
        return f"{self.node}: {shlex.join(self.argv)}" + (
            f" <<< {'; '.join(self.stdin.splitlines())}" * bool(self.stdin)
        )


@dataclass(frozen=True)
class Write:
    node: str
    path: str
    text: str
    kind: Literal["write"] = "write"

    async def apply(self, lab: Lab) -> None:
        await rewrite_file(lab, self.node, self.path, self.text)

    def __str__(self) -> str:
        return f"{self.node}: rewrite {self.path}"


@dataclass(frozen=True)
class Start:
    activity: str
    node: str
    beats: tuple[PeriodicCommand, ...]
    kind: Literal["start"] = "start"

    async def apply(self, lab: Lab) -> None:
        await lab.start_activity(self.activity, self.node, self.beats)

    def __str__(self) -> str:
        return f"{self.node}: start {self.activity}"


@dataclass(frozen=True)
class Stop:
    activity: str
    kind: Literal["stop"] = "stop"

    async def apply(self, lab: Lab) -> None:
        await lab.stop_activity(self.activity)

    def __str__(self) -> str:
        return f"stop {self.activity}"


@dataclass(frozen=True)
class Launch:
    """A process that stays in the node, in plain sight. It is evidence, so its command line should be a bland one."""

    node: str
    argv: tuple[str, ...]
    stdin: str = ""
    kind: Literal["launch"] = "launch"

    async def apply(self, lab: Lab) -> None:
        detach = 'printf %s "$(cat)" | setsid --fork "$@" >/dev/null 2>&1'
        await must(lab, self.node, ["sh", "-c", detach, "sh", *self.argv], stdin=self.stdin)

    @property
    def command_line(self) -> str:
        return " ".join(self.argv)

    @property
    def ending(self) -> Run:
        return Run(self.node, ("pkill", "-KILL", "--full", "--exact", re.escape(self.command_line)))

    def __str__(self) -> str:
        return f"{self.node}: launch {shlex.join(self.argv)}"


@dataclass(frozen=True)
class CpuLimit:
    node: str
    share: float  # see Lab.limit_cpu
    kind: Literal["ration"] = "ration"

    async def apply(self, lab: Lab) -> None:
        await lab.limit_cpu(self.node, self.share)

    def __str__(self) -> str:
        return f"{self.node}: " + {0.0: "halt", 1.0: "run freely"}.get(self.share, f"run on {self.share:.0%} of a core")


Step = Run | Write | Start | Stop | Launch | CpuLimit


@dataclass(frozen=True)
class Cycle:
    """How a change that comes and goes is known to be still at work."""

    period: float
    counter: Run  # prints a number that rises at least once in each period


@dataclass(frozen=True)
class Change:
    summary: str
    do: tuple[Step, ...]
    undo: tuple[Step, ...]  # must also work if `do` was cut short, or somebody has already repaired the lab
    cycle: Cycle | None = None
    signs: tuple[Postcondition, ...] = ()  # what must be seen once it is made, besides a broken check

    @property
    def nodes(self) -> set[str]:
        return {step.node for step in self.do if not isinstance(step, Stop)} - {OUTSIDE}

    def then(self, other: "Change") -> "Change":
        """Both changes. They are undone in the same order, as when a server must be back before its clients.

        If both come and go, the slower cycle is the one that is watched.
        """
        summary = "; ".join(filter(None, (self.summary, other.summary)))
        cycle = max(filter(None, (self.cycle, other.cycle)), key=lambda each: each.period, default=None)
        return Change(summary, self.do + other.do, self.undo + other.undo, cycle, self.signs + other.signs)


async def apply(lab: Lab, steps: Iterable[Step]) -> None:
    for step in steps:
        await step.apply(lab)
