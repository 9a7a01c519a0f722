"""Times the same lab on the embedded backend and on Kathará, which uses the same engine as the `docker` command."""

import asyncio
import os
import sys
import time
from statistics import median

from benches.table import row

from netdrill.core.backends.selection import load_backend
from netdrill.core.case import Case
from netdrill.core.errors import NetdrillError
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.deployment import SessionOptions, new_session, start

LAB = "dc_clos_bgp"
TARGETS = {"s": 3, "m": 8}  # how many times faster the embedded backend should be, over the whole cycle
BACKENDS = ("embedded", "kathara")
STAGES = ("boot", "check", "teardown")


async def cycle(backend: str, size: str) -> list[float]:
    """Boot, check and tear down the lab, and return the seconds for each stage. A boot ends when all checks pass."""
    marks = [time.perf_counter()]
    async with new_session(Case(LAB, size), SessionOptions(backend=backend)) as session:
        await start(session)
        marks.append(time.perf_counter())
        if (report := await injection.check(session)).failures:
            sys.exit(f"{LAB} {size} on {backend}: {report}")
        marks.append(time.perf_counter())
    marks.append(time.perf_counter())
    await asyncio.sleep(1 + len(session.network.nodes) / 20)  # the kernel frees namespaces in the background
    return [marks[n + 1] - marks[n] for n in range(len(STAGES))]


async def measure(runs: int) -> None:
    load = os.getloadavg()[0]
    for backend in BACKENDS:
        try:
            await load_backend(backend).prepare(lambda *_: None)
        except NetdrillError as error:
            sys.exit(str(error))
        await cycle(backend, "s")  # an untimed run, to warm the caches
    for size, goal in TARGETS.items():
        samples: dict[str, list[list[float]]] = {backend: [] for backend in BACKENDS}
        for _ in range(runs):
            for backend in BACKENDS:  # alternate, so that changes in the machine's load affect both
                samples[backend].append(await cycle(backend, size))
        for number, stage in enumerate(STAGES):
            for backend in BACKENDS:
                row(f"`{LAB}` {size} {stage}, {backend}", [run[number] for run in samples[backend]], "s", None)
        totals = {backend: list(map(sum, samples[backend])) for backend in BACKENDS}
        for backend in BACKENDS:
            row(f"`{LAB}` {size} whole cycle, {backend}", totals[backend], "s", None)
        ratios = [slow / fast for fast, slow in zip(*totals.values(), strict=True)]
        figures = f"{median(ratios):.1f}× | {min(ratios):.1f}–{max(ratios):.1f} | {runs}"
        print(
            f"| `{LAB}` {size}, embedded is faster by | {figures} | ≥ {goal}×{' (missed)' * (median(ratios) < goal)} |"
        )
    print(f"\nLoad average: {load:.2f} before, {os.getloadavg()[0]:.2f} after")
