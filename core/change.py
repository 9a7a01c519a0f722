"""A change to a lab, and its undoing, as data. Any process can store it, show it, apply it or revert it."""

import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from netdrill.core.lab import Beat, Lab, must, rewrite_file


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
    beats: tuple[Beat, ...]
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


Step = Run | Write | Start | Stop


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

    @property
    def nodes(self) -> set[str]:
        return {step.node for step in self.do if not isinstance(step, Stop)}


async def apply(lab: Lab, steps: Iterable[Step]) -> None:
    for step in steps:
        await step.apply(lab)
