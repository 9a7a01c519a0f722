"""Measures the batch runner, the simulator's warm pool, and `eval summary` on many sessions."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benches.table import row, timed

from netdrill import AsyncSimulator, Case, Problem
from netdrill.benchmark.cases import nika
from netdrill.core import settings
from netdrill.core.store.folder import folders_in

COMMAND = Path(sys.prefix, "bin/netdrill")
SAMPLE = ("link_down", "host_incorrect_ip")  # the faults that are run on every lab with sizes m and l
USUAL = [name for name, tags in nika.FAULTS.items() if not {"p4", "mpls"} & set(tags.split())]
SESSIONS = 10_000
AGENT_SECONDS = 5  # the length of an episode, during which the next lab boots


async def batch(*flags: str) -> tuple[float, list[dict[str, object]], list[float]]:
    """Run a batch. Returns its duration in seconds, its results, and the runner's memory in MB at each second."""
    with tempfile.TemporaryFile() as output:
        started, sizes = time.perf_counter(), []
        arguments = ["benchmark", "run", "--no-resume", "--json", *flags]
        process = await asyncio.create_subprocess_exec(COMMAND, *arguments, stdout=output, stderr=subprocess.DEVNULL)
        ending = asyncio.create_task(process.wait())
        while not (await asyncio.wait([ending], timeout=1))[0]:
            sizes.append(resident(process.pid))
        output.seek(0)
        return time.perf_counter() - started, json.load(output), sizes


def resident(pid: int) -> float:
    """Return a process's resident memory in MB."""
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


async def selected(runs: int) -> None:
    times, verdicts, growth = [], [], []
    for _ in range(runs):
        seconds, rows, sizes = await batch("--config", "selected", *(f"--problem={name}" for name in USUAL))
        times.append(seconds)
        verdicts.append([(each["outcome"], each["solved"]) for each in rows])
        growth.append((sizes[len(sizes) // 4], max(sizes)))
    solved = ", ".join(str(each.count(("answered", True))) for each in verdicts)
    alike = "the same" if all(each == verdicts[0] for each in verdicts) else "DIFFERENT"
    row(f"{len(rows)} cases of `selected`; {solved} solved, with {alike} outcomes", times, "s", 360, max)
    row("Size s", [len(rows) / seconds * 3600 for seconds in times], "cases an hour", None)
    row("The runner's memory, a quarter of the way", [quarter for quarter, _ in growth], "MB", None)
    row("The runner's memory, at its peak", [peak for _, peak in growth], "MB", None)


async def larger() -> None:
    for size, faults in (("m", SAMPLE), ("l", SAMPLE[:1])):
        seconds, rows, _ = await batch("--config", "full", "-s", size, *(f"--problem={name}" for name in faults))
        solved = sum(each["solved"] is True for each in rows)
        row(f"Size {size}; {solved} of {len(rows)} solved", [len(rows) / seconds * 3600], "cases an hour", None)


async def warm_resets() -> None:
    samples = []
    async with AsyncSimulator() as simulator:
        for seed in range(13):
            environment = simulator.create(scenario=Case("dc_clos_bgp", "s", (Problem("link_down"),), seed))
            started = time.perf_counter()
            reset = await environment.reset()
            samples.append(time.perf_counter() - started)
            assert reset.valid, reset.error
            await asyncio.sleep(AGENT_SECONDS)
            await environment.close()
    row("A warm `reset()`: `link_down` on `dc_clos_bgp` s", samples[1:], "s", 1.5)


def copies(into: Path) -> None:
    """Fill a folder with many sessions, by copying the records of those that have been run."""
    real = folders_in(settings.result_dir())
    for number in range(SESSIONS):
        (into / str(number)).mkdir()
        shutil.copy(real[number % len(real)].path / "run.json", into / str(number))


async def summary() -> None:
    async def summarise() -> None:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        assert not await (
            await asyncio.create_subprocess_exec(COMMAND, "eval", "summary", "--result_dir", many, **quiet)
        ).wait()

    with tempfile.TemporaryDirectory() as many:
        copies(Path(many))
        row(f"`eval summary` of {SESSIONS:,} sessions", await timed(summarise, 3), "s", 5)


async def measure(runs: int) -> None:
    await selected(runs)
    await summary()
    await warm_resets()
    await larger()
