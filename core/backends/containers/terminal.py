"""A shell in a container, behind a local pseudo-terminal."""

import asyncio
import contextlib
import os
import termios
import tty
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from netdrill.core.backends.containers.execution import Execution, execute, printing_pid
from netdrill.core.errors import LabError
from netdrill.core.lab import SHELL, Terminal
from netdrill.core.system.concurrency import first_of
from netdrill.core.system.files import readable


@contextlib.asynccontextmanager
async def open_terminal(container: str, prefix: Sequence[str]) -> AsyncIterator[Terminal]:
    async with execute(container, [*prefix, *printing_pid(SHELL)], terminal=True) as execution:
        if not (first := (await execution.reader.readline()).strip()).isdigit():
            raise LabError(f"the lab couldn't start a shell: {first.decode(errors='replace')}")
        execution.pid = int(first)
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


@dataclass(frozen=True)
class _Terminal:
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
