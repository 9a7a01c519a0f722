"""A Lab made of containers."""

import asyncio
import contextlib
import os
import shlex
import subprocess
import termios
import tty
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from netdrill.core.background import first_of
from netdrill.core.errors import LabError, unknown
from netdrill.core.files import readable
from netdrill.core.kathara import engine
from netdrill.core.kathara.execution import STDOUT, Execution, announced, execute
from netdrill.core.lab import (
    DEAD,
    DEFAULT_TIMEOUT,
    GRACE,
    KILLED,
    OUTPUT_LIMIT,
    OUTSIDE,
    SHELL,
    STACKS,
    Beat,
    Output,
    check_command,
    unresponsive,
)

_PATIENCE = 60.0  # for Docker to start a command


class KatharaLab:
    def __init__(self, name: str, reaper: subprocess.Popen[bytes] | None = None) -> None:
        """`reaper` removes the lab when the process that deployed it ends."""
        self._name = name
        self._reaper = reaper
        self._containers: engine.Containers | None = None

    async def run(
        self, node: str, argv: Sequence[str], *, stdin: str = "", timeout: float = DEFAULT_TIMEOUT, unseen: bool = False
    ) -> Output:
        check_command(argv)
        if unseen:
            return await self._run(await self._prober(node), [*_on_stack_of(node), *argv], stdin, timeout)
        container = (await self._find(node)).nodes[node]
        try:
            return await self._run(container, argv, stdin, timeout)
        except LabError:
            if await self.alive() and await asyncio.to_thread(engine.is_halted, container):
                return unresponsive(node)
            raise

    @contextlib.asynccontextmanager
    async def shell(self, node: str) -> AsyncIterator["_Terminal"]:
        container = (await self._find(node)).nodes[node]
        async with execute(container, announced(SHELL), terminal=True) as execution:
            execution.pid = int(await execution.reader.readline())
            near, far = os.openpty()
            tty.setraw(far)
            os.set_blocking(far, False)
            relay = asyncio.create_task(first_of(_show(execution, far), _type(execution, far), _fit(execution, far)))
            try:
                yield _Terminal(near, execution, relay)
            finally:
                if not relay.done():
                    await execution.kill()
                relay.cancel()
                await asyncio.gather(relay, return_exceptions=True)
                os.close(near)
                os.close(far)

    async def start_activity(self, name: str, node: str, beats: Sequence[Beat]) -> None:
        steps = (f"printf %s {shlex.quote(b.stdin)} | {shlex.join(b.argv)}; sleep {b.pause:f}" for b in beats)
        loop = shlex.join([*_on_stack_of(node), "sh", "-c", f"while :; do {'; '.join(steps)}; done"])
        await self.stop_activity(name)
        start = f"setsid {loop} </dev/null >/dev/null 2>&1 & echo $! >{_pid_file(name)}"
        await self._run(await self._prober(node), ["sh", "-c", start], "", _PATIENCE)

    async def stop_activity(self, name: str) -> None:
        stop = f"[ -s {_pid_file(name)} ] && pkill -KILL --session $(cat {_pid_file(name)}); rm -f {_pid_file(name)}"
        await self._run((await self._find()).prober, ["sh", "-c", stop], "", _PATIENCE)

    async def ration(self, node: str, share: float) -> None:
        await asyncio.to_thread(engine.ration, (await self._find(node)).nodes[node], share)

    async def alive(self) -> bool:
        try:
            return await asyncio.to_thread(engine.find, self._name) is not None
        except LabError:
            return False

    async def detach(self) -> None:
        await self._dismiss_reaper()

    async def close(self) -> None:
        await asyncio.to_thread(engine.remove, self._name)
        await self._dismiss_reaper()

    async def _dismiss_reaper(self) -> None:
        if reaper := self._reaper:
            self._reaper = None
            await asyncio.to_thread(reaper.communicate, b"dismissed")

    async def _prober(self, node: str) -> str:
        return (await self._find(None if node == OUTSIDE else node)).prober

    async def _find(self, node: str | None = None) -> engine.Containers:
        self._containers = self._containers or await asyncio.to_thread(engine.find, self._name)
        if not self._containers:
            raise LabError(DEAD)
        if node is not None and node not in self._containers.nodes:
            raise unknown("node", node, self._containers.nodes, self._containers.network)
        return self._containers

    async def _run(self, container: str, argv: Sequence[str], stdin: str, timeout: float) -> Output:
        stdout, stderr = bytearray(), bytearray()

        async def collect() -> int | None:
            """Its exit code, or None if it prints too much."""
            while frame := await execution.frame():
                room = OUTPUT_LIMIT - len(stdout) - len(stderr)
                (stdout if frame[0] == STDOUT else stderr).extend(frame[1][:room])
                if len(frame[1]) > room:
                    return None
            return await execution.exit_code()

        try:
            async with execute(container, announced(argv)) as execution:
                execution.writer.write(stdin.encode(errors="replace"))
                execution.writer.write_eof()
                while (first := await execution.frame()) and first[0] != STDOUT:  # the two streams aren't in order
                    stderr += first[1][: OUTPUT_LIMIT // 2 - len(stderr)]
                pid, _, early = (first[1] if first else bytes(stderr)).partition(b"\n")
                if not pid.isdigit():
                    raise LabError(f"the lab couldn't start a process: {pid.decode(errors='replace')}")
                execution.pid, code = int(pid), None
                stdout += early
                collecting = asyncio.create_task(collect())
                try:
                    if timed_out := not (await asyncio.wait([collecting], timeout=timeout))[0]:
                        await execution.signal("INT")
                        await asyncio.wait([collecting], timeout=GRACE)
                    overflowed = collecting.done() and (code := collecting.result()) is None
                finally:
                    collecting.cancel()
                    await asyncio.gather(collecting, return_exceptions=True)
                    if code is None:
                        await execution.kill()
        except LabError:
            if not await self.alive():
                raise LabError(DEAD) from None
            raise
        return Output(KILLED if code is None else code, bytes(stdout), bytes(stderr), timed_out, overflowed)


def _on_stack_of(node: str) -> list[str]:
    return [] if node == OUTSIDE else ["nsenter", f"--net={STACKS}/{node}", "--"]


def _pid_file(activity: str) -> str:
    return f"/run/activity-{activity.encode().hex()}"


@dataclass(frozen=True)
class _Terminal:
    """A local pseudo-terminal, relayed to the container's."""

    fd: int
    execution: Execution
    relay: asyncio.Task[None]

    async def wait(self) -> int:
        await asyncio.shield(self.relay)
        return await self.execution.exit_code()


async def _show(execution: Execution, terminal: int) -> None:
    while pending := await execution.reader.read(4096):
        while pending:
            try:
                pending = pending[os.write(terminal, pending) :]
            except BlockingIOError:
                await asyncio.sleep(0.01)


async def _type(execution: Execution, terminal: int) -> None:
    while True:
        await readable(terminal)
        execution.writer.write(os.read(terminal, 4096))


async def _fit(execution: Execution, terminal: int) -> None:
    size = (0, 0)
    while True:
        if size != (size := termios.tcgetwinsize(terminal)):
            await execution.resize(*size)
        await asyncio.sleep(0.2)
