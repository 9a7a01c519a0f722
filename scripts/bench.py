"""The measurements that scripts/bench prints."""

import asyncio
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median

from netdrill.agents.connection import connect
from netdrill.core.case import Case
from netdrill.core.contract import Assignment
from netdrill.core.embedded.backend import EmbeddedBackend
from netdrill.core.entrant import Entrant
from netdrill.core.session import Session
from netdrill.core.startup import new_session, start
from netdrill.core.trial import run_attempt

READY = {"s": 3, "m": 6, "l": 20}
PSS = "cat /proc/[0-9]*/smaps_rollup 2>/dev/null | awk '/^Pss:/ { kb += $2 } END { print kb }'; df -k --output=used /"


def row(
    what: str, samples: list[float], unit: str, target: float, judged: Callable[[list[float]], float] = median
) -> None:
    digits = 2 if unit == "s" else 1
    figures = (
        f"{median(samples):.{digits}f} {unit} | {min(samples):.{digits}f}–{max(samples):.{digits}f} | {len(samples)}"
    )
    print(f"| {what} | {figures} | ≤ {target:g} {unit}{'' if judged(samples) <= target else ' (missed)'} |", flush=True)


async def timed(work: Callable[[], Awaitable[object]], runs: int, scale: float = 1) -> list[float]:
    samples = []
    for _ in range(runs + 1):
        started = time.perf_counter()
        await work()
        samples.append((time.perf_counter() - started) * scale)
    return samples[1:]  # the first warms the caches


async def router_memory(session: Session) -> list[float]:
    """Proportional set size of every process in each router, and its writable layer, in MB."""
    sizes = []
    for router in session.network.with_role("router"):
        processes, _, files = (await session.lab.run(router.name, ["sh", "-c", PSS])).text.split()
        sizes.append((int(processes) + int(files)) * 1024 / 1e6)
    return sizes


async def boots(size: str, runs: int) -> None:
    samples = []
    for _ in range(runs):
        started = time.perf_counter()
        async with new_session(Case("dc_clos_bgp", size)) as session:
            await start(session)
            samples.append(time.perf_counter() - started)
            memory = await router_memory(session)
        await asyncio.sleep(len(session.network.nodes) / 50)  # the kernel frees namespaces in the background
    row(f"`dc_clos_bgp` {size} ready", samples, "s", READY[size])
    row(f"Memory of a router, size {size}", memory, "MB", 30, judged=max)


async def netdrill(*arguments: str) -> None:
    process = await asyncio.create_subprocess_exec(
        Path(sys.prefix, "bin/netdrill"), *arguments, stdout=subprocess.DEVNULL
    )
    if await process.wait():
        sys.exit(f"netdrill {' '.join(arguments)} failed")


class Caller:
    async def prepare(self) -> None:
        pass

    async def run(self, assignment: Assignment) -> None:
        async with connect(assignment) as connection:

            async def call() -> None:
                answer = await connection.call("exec_shell", {"host_name": "pc_0_0", "command": "hostname"})
                assert answer.text == "pc_0_0\n", answer

            row("A command in a node, through MCP", await timed(call, 200, 1000), "ms", 25)


async def commands() -> None:
    async with new_session(Case("dc_clos_bgp")) as session:
        await start(session)
        direct = await timed(lambda: session.lab.run("pc_0_0", ["hostname"]), 200, 1000)
        row("A command in a node, from the core", direct, "ms", 10)
        if (result := await run_attempt(session, Entrant("bench", Caller()))).outcome != "no_answer":
            sys.exit(result.reason)
        row("`netdrill --help`", await timed(lambda: netdrill("--help"), 20), "s", 0.4)
        row("`netdrill exec`", await timed(lambda: netdrill("exec", "pc_0_0", "hostname"), 20), "s", 0.4)


async def main(runs: int) -> None:
    await EmbeddedBackend().prepare(lambda *_: None)
    cores = len(os.sched_getaffinity(0))
    print(f"{cores} cores, {platform.machine()}, Linux {platform.release()}, Python {platform.python_version()}\n")
    print("| Measure | Median | Range | Samples | Target |\n|---|--:|--:|--:|--:|")
    await commands()
    for size in READY:
        await boots(size, runs)


with tempfile.TemporaryDirectory() as scratch:
    os.environ |= {"NETDRILL_HOME": f"{scratch}/state", "NETDRILL_RESULT_DIR": f"{scratch}/results"}
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 5))
