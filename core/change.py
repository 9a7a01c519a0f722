"""Changes to a lab and the steps that undo them, as data that any process can store, show, apply or revert."""

import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from netdrill.core.lab import OUTSIDE, Lab, PeriodicCommand, must, rewrite_file
from netdrill.core.postconditions import Postcondition


@dataclass(frozen=True)
class Run:
    """A step that runs a command in a node, and fails if the command does."""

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
    """A step that replaces a file's content in a node, and keeps the file's modification time."""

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
    """A step that starts a background activity, which repeats commands out of sight of the node's shell."""

    activity: str
    node: str
    beats: tuple[PeriodicCommand, ...]  # the commands to repeat
    kind: Literal["start"] = "start"

    async def apply(self, lab: Lab) -> None:
        await lab.start_activity(self.activity, self.node, self.beats)

    def __str__(self) -> str:
        return f"{self.node}: start {self.activity}"


@dataclass(frozen=True)
class Stop:
    """A step that stops a background activity."""

    activity: str
    kind: Literal["stop"] = "stop"

    async def apply(self, lab: Lab) -> None:
        await lab.stop_activity(self.activity)

    def __str__(self) -> str:
        return f"stop {self.activity}"


@dataclass(frozen=True)
class Launch:
    """A step that starts a long-lived process, which is visible in the node.

    An agent can see its command line, so the command line shouldn't give the fault away.
    """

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
    """A step that limits a node to a share of one core, halts it, or lifts the limit."""

    node: str
    share: float  # see Lab.limit_cpu
    kind: Literal["cpu_limit"] = "cpu_limit"

    async def apply(self, lab: Lab) -> None:
        await lab.limit_cpu(self.node, self.share)

    def __str__(self) -> str:
        limited = f"run on {self.share * 100:g}% of a core"
        return f"{self.node}: " + {0.0: "halt", 1.0: "run freely"}.get(self.share, limited)


Step = Run | Write | Start | Stop | Launch | CpuLimit


@dataclass(frozen=True)
class Cycle:
    """How to tell that an intermittent change, such as a flapping link, is still active."""

    period: float
    counter: Run  # prints a number that rises at least once in each period


@dataclass(frozen=True)
class Change:
    """The steps that make a change to a lab, and the steps that undo it."""

    summary: str
    do: tuple[Step, ...]
    undo: tuple[Step, ...]  # must also work if `do` was cut short, or somebody has already repaired the lab
    cycle: Cycle | None = None
    postconditions: tuple[Postcondition, ...] = ()  # must hold once it is applied, besides a broken check
    bounces_link: bool = False  # if so, routing must converge again before the change's own effect can be seen

    @property
    def nodes(self) -> set[str]:
        return {step.node for step in self.do if not isinstance(step, Stop)} - {OUTSIDE}

    def then(self, other: "Change") -> "Change":
        """Combine this change with another that follows it.

        They are also undone in that order, as when a server must be back before its clients. If both are intermittent,
        the slower cycle is the one that is watched.
        """
        summary = "; ".join(filter(None, (self.summary, other.summary)))
        cycle = max(filter(None, (self.cycle, other.cycle)), key=lambda each: each.period, default=None)
        postconditions = self.postconditions + other.postconditions
        bounces_link = self.bounces_link or other.bounces_link
        return Change(summary, self.do + other.do, self.undo + other.undo, cycle, postconditions, bounces_link)


async def apply(lab: Lab, steps: Iterable[Step]) -> None:
    for step in steps:
        await step.apply(lab)
