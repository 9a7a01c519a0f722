"""The Lab implementation for nodes that run as containers."""

import contextlib
import shlex
from collections.abc import AsyncIterator, Sequence
from typing import TYPE_CHECKING, Protocol

from netdrill.core.backends.containers import claims, engine, execution, prober
from netdrill.core.backends.containers.dispatcher_client import DispatcherClient
from netdrill.core.backends.containers.terminal import open_terminal
from netdrill.core.errors import LabError, unknown
from netdrill.core.lab import (
    DEAD,
    DEFAULT_TIMEOUT,
    ENVIRONMENT,
    OUTSIDE,
    PYTHON_SOURCE,
    STACKS,
    Output,
    PeriodicCommand,
    Prerequisite,
    Terminal,
    check_command,
    must,
    unresponsive,
)

if TYPE_CHECKING:
    from netdrill.core.network import Network

CLEAN_ENV = ("env", "-i", *(f"{name}={value}" for name, value in ENVIRONMENT.items()))  # drops the emulator's variables

_CORES = "import os; print(*os.sched_getaffinity(0))"


class Emulator(Protocol):
    """A program that makes a container for each node, and the links between them."""

    backend: str  # its name in the registry
    platforms: tuple[str, ...]  # the platforms that it runs from a vendor's image
    wait_script: str  # shell commands that wait for the emulator to finish setting up a node, and remove its leftovers

    async def examine(self) -> list[Prerequisite]: ...

    def label(self, name: str) -> str:
        """The label that the emulator puts on a lab's containers and networks, as KEY=VALUE."""

    def port(self, number: int, interface: str) -> str:
        """The name that the emulator gives an interface. `number` is its position among the node's linked ones."""

    async def create(self, name: str, network: "Network", image: str, claim: int) -> dict[str, str]:
        """Create the lab, and return each node's container id.

        A child process that does the work must inherit the file descriptor `claim`, so that the reaper waits for it.
        """

    async def tidy(self, name: str) -> None:
        """Remove the files that the emulator keeps for a lab outside Docker."""


class ContainerLab:
    def __init__(self, emulator: Emulator, name: str, claim: claims.Claim | None = None) -> None:
        """`claim` is given only in the process that deploys the lab."""
        self._emulator = emulator
        self._name = name
        self._claim = claim
        self._claim_path = claims.path_of(emulator.backend, name)
        self._containers: prober.Containers | None = None
        self._dispatcher: DispatcherClient | None = None

    async def run(
        self, node: str, argv: Sequence[str], *, stdin: str = "", timeout: float = DEFAULT_TIMEOUT, unseen: bool = False
    ) -> Output:
        check_command(argv)
        found = await self._find(None if unseen and node == OUTSIDE else node)
        feed = stdin.encode(errors="replace")
        try:
            # Each command gets its own exec, because a node's shell could see and kill a dispatcher in the node.
            if not unseen:
                return await execution.run(found.nodes[node], _prefix(found, node), argv, feed, timeout)
            if not (self._dispatcher and self._dispatcher.is_open):
                self._dispatcher = DispatcherClient(found.prober, CLEAN_ENV)
            return await self._dispatcher.run([*_on_stack_of(node), *argv], feed, timeout)
        except LabError:
            if not await self.alive():
                raise LabError(DEAD) from None
            if not unseen and await engine.is_halted(found.nodes[node]):
                return unresponsive(node)
            raise

    @contextlib.asynccontextmanager
    async def shell(self, node: str) -> AsyncIterator[Terminal]:
        found = await self._find(node)
        if await engine.is_halted(found.nodes[node]):
            raise LabError(unresponsive(node).text.strip())
        async with open_terminal(found.nodes[node], [*_prefix(found, node), "TERM=xterm-256color"]) as terminal:
            yield terminal

    async def start_activity(self, name: str, node: str, commands: Sequence[PeriodicCommand]) -> None:
        steps = (f"printf %s {shlex.quote(b.stdin)} | {shlex.join(b.argv)}; sleep {b.pause:f}" for b in commands)
        loop = shlex.join(["sh", "-c", f"while :; do {'; '.join(steps)}; done"])
        await self.stop_activity(name)
        start = f"setsid {loop} </dev/null >/dev/null 2>&1 & echo $! >{_pid_file(name)}"
        await must(self, node, ["sh", "-c", start], unseen=True)

    async def stop_activity(self, name: str) -> None:
        stop = f"[ -s {_pid_file(name)} ] && pkill -KILL --session $(cat {_pid_file(name)}); rm -f {_pid_file(name)}"
        await must(self, OUTSIDE, ["sh", "-c", stop], unseen=True)

    async def limit_cpu(self, node: str, share: float) -> None:
        container = (await self._find(node)).nodes[node]
        cores = await must(self, OUTSIDE, [*PYTHON_SOURCE, _CORES], unseen=True)
        await engine.limit_cpu(container, share, cores.split())

    async def alive(self) -> bool:
        try:
            return await self._look() is not None
        except LabError:
            return False

    async def detach(self) -> None:
        await self._release()

    async def close(self) -> None:
        if self._dispatcher:
            await self._dispatcher.close()
        await self._emulator.tidy(self._name)
        await engine.remove(f"{prober.LABEL}={self._name}", self._emulator.label(self._name))
        await self._release()

    async def _release(self) -> None:
        self._claim_path.unlink(missing_ok=True)
        if claim := self._claim:
            self._claim = None
            await claim.release()

    async def _look(self) -> prober.Containers | None:
        if claims.is_abandoned(self._emulator.backend, self._name):
            return None
        return await prober.find(self._name, self._emulator.label(self._name))

    async def _find(self, node: str | None) -> prober.Containers:
        self._containers = self._containers or await self._look()
        if not self._containers:
            raise LabError(DEAD)
        if node is not None and node not in self._containers.nodes:
            raise unknown("node", node, self._containers.nodes, self._containers.network)
        return self._containers


def _prefix(containers: prober.Containers, node: str) -> Sequence[str]:
    return ("env",) if node in containers.appliances else CLEAN_ENV


def _on_stack_of(node: str) -> list[str]:
    return [] if node == OUTSIDE else ["nsenter", f"--net={STACKS}/{node}", "--"]


def _pid_file(activity: str) -> str:
    return f"/run/activity-{activity.encode().hex()}"
