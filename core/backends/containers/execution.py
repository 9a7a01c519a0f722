"""Running one command with `docker exec`, asynchronously."""

import asyncio
import contextlib
import struct
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from netdrill.core.backends.containers import engine
from netdrill.core.errors import LabError
from netdrill.core.lab import GRACE, KILLED, OUTPUT_LIMIT, Output

STDOUT = 1


@dataclass
class Execution:
    """A running `docker exec` and its streams."""

    container: str
    id: str
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    pid: int = 0  # the pid inside the container; the process is a session leader

    async def frame(self) -> tuple[int, bytes] | None:
        """Read the next (stream number, data) frame of output, or None at the end. A terminal has no frames."""
        try:
            stream, size = struct.unpack(">BxxxI", await self.reader.readexactly(8))
            return stream, await self.reader.readexactly(size)
        except (asyncio.IncompleteReadError, OSError):
            return None

    async def exit_code(self) -> int:
        while (code := (await engine.call("GET", f"/exec/{self.id}/json"))["ExitCode"]) is None:  # noqa: ASYNC110
            await asyncio.sleep(0.02)  # the command closed its output before it exited
        return int(code)

    async def signal(self, name: str) -> None:
        """Signal the command and what it started."""
        if self.pid:
            with contextlib.suppress(LabError, OSError):
                async with execute(self.container, ["pkill", f"-{name}", "--session", str(self.pid)]) as pkill:
                    await pkill.reader.read()

    async def kill(self) -> None:
        self.writer.transport.abort()  # close first: Docker stalls on a container whose output is unread
        await self.signal("KILL")

    async def resize(self, rows: int, columns: int) -> None:
        with contextlib.suppress(LabError):
            await engine.call("POST", f"/exec/{self.id}/resize", h=rows, w=columns)


def printing_pid(argv: Sequence[str], feed: int = 0) -> list[str]:
    """Wrap a command so that it prints its pid on the first line, because Docker can't signal an exec.

    If `feed` isn't 0, the command's input ends after that many bytes, because TLS and some proxies can't pass on a
    half-close.
    """
    if feed:
        return ["bash", "-c", f'echo $$; exec "$@" < <(exec head -c {feed})', "sh", *argv]
    return ["sh", "-c", 'echo $$; exec "$@"', "sh", *argv]


@contextlib.asynccontextmanager
async def execute(
    container: str, argv: Sequence[str], *, stdin: bool = False, terminal: bool = False
) -> AsyncIterator[Execution]:
    streams = {"AttachStdin": stdin or terminal, "AttachStdout": True, "AttachStderr": True, "Tty": terminal}
    made = await engine.call("POST", f"/containers/{container}/exec", {"Cmd": list(argv), **streams})
    async with engine.upgraded(f"/exec/{made['Id']}/start", {"Tty": terminal}) as (reader, writer):
        yield Execution(container, made["Id"], reader, writer)


async def run(container: str, prefix: Sequence[str], argv: Sequence[str], stdin: bytes, timeout: float) -> Output:
    """Run a command in a container and collect its output. `prefix` is a wrapper command, such as `env`."""
    stdout, stderr = bytearray(), bytearray()

    async def collect() -> int | None:
        """Collect the output and return the exit code, or None if the command prints too much."""
        while frame := await execution.frame():
            room = OUTPUT_LIMIT - len(stdout) - len(stderr)
            (stdout if frame[0] == STDOUT else stderr).extend(frame[1][:room])
            if len(frame[1]) > room:
                return None
        return await execution.exit_code()

    async with execute(container, [*prefix, *printing_pid(argv, len(stdin))], stdin=bool(stdin)) as execution:
        execution.writer.write(stdin)
        while (first := await execution.frame()) and first[0] != STDOUT:  # stderr may arrive before the pid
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
    return Output(KILLED if code is None else code, bytes(stdout), bytes(stderr), timed_out, overflowed)
