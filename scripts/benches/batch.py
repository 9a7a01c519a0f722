"""Measures the batch runner, the simulator's resets, and `eval summary` on many sessions."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from benches.table import row, timed

from netdrill import AsyncSimulator, Case, Problem
from netdrill.benchmark.cases import nika
from netdrill.core import settings
from netdrill.core.store.folder import folders_in
from tests.support.protocols import offered
from tests.support.provider import Reacting, calls, provider, says

COMMAND = Path(sys.prefix, "bin/netdrill")
SAMPLE = ("link_down", "host_incorrect_ip")  # the faults that are run on every lab with sizes m and l
USUAL = [name for name, tags in nika.FAULTS.items() if not {"p4", "mpls"} & set(tags.split())]
SESSIONS = 10_000
AGENT_SECONDS = 5  # the length of an episode, during which the next incidents are prepared
TURNS, TURN_SECONDS = 15, 4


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
        cases = (Case("dc_clos_bgp", "s", (Problem("link_down"),), seed) for seed in range(13))
        for environment in [simulator.create(scenario=case) for case in cases]:
            started = time.perf_counter()
            reset = await environment.reset()
            samples.append(time.perf_counter() - started)
            assert reset.valid, reset.error
            await asyncio.sleep(AGENT_SECONDS)
            await environment.close()
    row("A `reset()` that was prepared ahead: `link_down` on `dc_clos_bgp` s", samples[1:], "s", 0.1)


def slow_turn(request: dict[str, Any]) -> object:
    """The reply of a model that takes TURNS turns: it looks at nodes, concludes, and submits."""
    time.sleep(TURN_SECONDS)
    if "submit" in offered(request):
        return calls("submit", {"is_anomaly": False})
    turn = sum(message["role"] == "assistant" for message in request["messages"])
    if turn >= TURNS - 2:
        return says("I have seen enough.")
    results = [message["content"] for message in request["messages"] if message["role"] == "tool"]
    if not results:
        return calls("get_reachability", {})
    return calls("exec_shell", {"host_name": next(iter(json.loads(results[0])["hosts"])), "command": "ip address"})


async def waiting_agents() -> None:
    with provider(Reacting(slow_turn)) as (address, requests):
        os.environ |= {"OPENAI_BASE_URL": address, "OPENAI_API_KEY": "sk-scripted"}
        flags = ("--config", "selected", "--trials", "3", *(f"--problem={name}" for name in USUAL))
        seconds, rows, _ = await batch(*flags, "-m", "gpt-4o-mini")
    outcomes = ", ".join(f"{count} {outcome}" for outcome, count in Counter(each["outcome"] for each in rows).items())
    what = f"A model that takes {len(requests) / len(rows):.0f} turns of {TURN_SECONDS} s; {outcomes}"
    row(what, [len(rows) / seconds * 3600], "cases an hour", 800, at_least=True)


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
    await waiting_agents()
    await larger()
