"""The client of the dispatcher in the prober container.

One `docker exec` takes a tenth of a second, and a pass of checks runs hundreds of commands, so they share one.
"""

import asyncio
import itertools
import marshal
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from netdrill.core.backends.containers.dispatcher import LENGTH, REPLY
from netdrill.core.backends.containers.execution import STDOUT, Execution, execute
from netdrill.core.errors import LabError
from netdrill.core.lab import GRACE, OUTPUT_LIMIT, Output
from netdrill.core.system.concurrency import first_of

_IDLE = 20.0  # seconds without a request, after which the connection is closed
_TIMEOUT = 60.0  # seconds to wait for a reply beyond a command's own limit
_MARSHAL_VERSION = 2  # which every Python 3 reads


class DispatcherClient:
    """A connection to the dispatcher. It opens when created, and lasts until it is idle, broken or closed."""

    def __init__(self, container: str, prefix: Sequence[str]) -> None:
        self._numbers = itertools.count()
        self._requests: asyncio.Queue[bytes] = asyncio.Queue()
        self._waiting: dict[int, asyncio.Future[Output]] = {}
        self._last_error = "the connection to it was lost"
        self._idle = False
        self._task = asyncio.create_task(self._hold(container, prefix))

    @property
    def is_open(self) -> bool:
        return not (self._idle or self._task.done()) and self._task.get_loop() is asyncio.get_running_loop()

    async def run(self, argv: Sequence[str], stdin: bytes, timeout: float) -> Output:
        number = next(self._numbers)
        reply: asyncio.Future[Output] = asyncio.Future()
        self._waiting[number] = reply
        self._send(number, list(argv), stdin, float(timeout))
        try:
            ends: list[asyncio.Future[Any]] = [reply, self._task]
            await asyncio.wait(ends, timeout=timeout + _TIMEOUT, return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self._waiting[number]
            if not reply.done():
                self._send(number)
        if not reply.done():
            raise LabError(f"the lab's prober gave no answer: {self._last_error}")
        return reply.result()

    async def close(self) -> None:
        if self._task.get_loop() is asyncio.get_running_loop():
            self._task.cancel()
            await asyncio.wait([self._task])

    def _send(self, *request: int | list[str] | bytes | float) -> None:
        message = marshal.dumps(request, _MARSHAL_VERSION)
        self._requests.put_nowait(LENGTH.pack(len(message)) + message)

    async def _hold(self, container: str, prefix: Sequence[str]) -> None:
        program = files(__package__).joinpath("dispatcher.py").read_text("utf-8")
        limit = ("prlimit", f"--fsize={OUTPUT_LIMIT + 1}", "--core=0")  # the limit ends a command that prints more
        argv = [*prefix, *limit, "python3", "-ISBc", program, str(OUTPUT_LIMIT), str(GRACE)]
        try:
            async with execute(container, argv, stdin=True) as execution:
                await first_of(self._send_requests(execution), self._read_replies(execution))
        except LabError as error:
            self._last_error = str(error)

    async def _send_requests(self, execution: Execution) -> None:
        while not self._idle:
            try:
                async with asyncio.timeout(_IDLE):
                    execution.writer.write(await self._requests.get())
            except TimeoutError:
                self._idle = not self._waiting

    async def _read_replies(self, execution: Execution) -> None:
        unread = bytearray()
        while frame := await execution.frame():
            if frame[0] != STDOUT:
                self._last_error = frame[1].decode(errors="replace").strip()[-300:]
                continue
            unread += frame[1]
            while len(unread) >= REPLY.size:
                number, code, timed_out, overflowed, out, err = REPLY.unpack_from(unread)
                middle, end = REPLY.size + out, REPLY.size + out + err
                if len(unread) < end:
                    break
                if reply := self._waiting.get(number):
                    streams = bytes(unread[REPLY.size : middle]), bytes(unread[middle:end])
                    reply.set_result(Output(code, *streams, timed_out, overflowed))
                del unread[:end]
