"""Measures how many episodes the simulator plays in an hour, in groups, here and on two Ray nodes on loopback."""

import asyncio
import os
import subprocess
import sys
import time
from collections import Counter, deque
from itertools import islice

from benches.batch import resident
from benches.table import row

from netdrill import AsyncSimulator, Case, Problem, ToolAction
from netdrill.benchmark.simulator.incidents import Environment
from netdrill.core import settings
from tests.support.ray_nodes import ISOLATED, two_nodes

GROUP, GROUPS, GROUPS_ON_RAY, RATE = 8, 63, 8, 1500
LAB, FAULTS = "simple_bgp", ("link_down", "host_missing_ip", "host_incorrect_gateway", "icmp_acl_block")
LOOKS = ("ip address", "ip route", "nft list ruleset")


async def episode(environment: Environment) -> bool:
    """Look at a node three times, and answer. Returns whether the episode counts."""
    if not (reset := await environment.reset()).valid:
        return False
    for command in LOOKS:
        await environment.step(
            ToolAction(name="exec_shell", arguments={"host_name": reset.nodes[0], "command": command})
        )
    return (await environment.step(ToolAction(name="submit", arguments={"is_anomaly": False}))).valid


async def groups(count: int, ray: str | None = None) -> tuple[str, float, list[float]]:
    """Play groups, each created while the one before it is played.

    Returns how many episodes counted, their rate, and this process's memory in MB after each group.
    """
    counts, sizes = Counter[bool](), []
    async with AsyncSimulator(ray=ray) as simulator:
        cases = (Case(LAB, None, (Problem(FAULTS[seed % len(FAULTS)]),), seed) for seed in range(count))
        started, created = time.perf_counter(), (simulator.create_group(case, GROUP) for case in cases)
        waiting = deque(islice(created, 2))
        while waiting:
            counts.update(await asyncio.gather(*map(episode, waiting.popleft())))
            waiting.extend(islice(created, 1))
            sizes.append(resident(os.getpid()))
        return f"{counts[True]} of {counts.total()} valid", counts[True] / (time.perf_counter() - started) * 3600, sizes


async def measure(runs: int) -> None:
    valid, rate, sizes = await groups(GROUPS)
    row(f"Groups of {GROUP} on `{LAB}`; {valid}", [rate], "episodes an hour", RATE, at_least=True)
    for part in range(3):
        first, last = part * GROUPS // 3, (part + 1) * GROUPS // 3
        row(f"The simulator's memory, episodes {first * GROUP + 1} to {last * GROUP}", sizes[first:last], "MB", None)
    stored = sum(path.stat().st_size for path in settings.result_dir().rglob("*") if path.is_file())
    row("An episode's stored result", [stored / 1e3 / GROUP / GROUPS], "KB", None)
    if os.geteuid() == 0:  # the cluster's own network namespace needs root
        await asyncio.to_thread(subprocess.run, [*ISOLATED, sys.executable, "-m", "benches.training"], check=True)


if __name__ == "__main__":
    with two_nodes() as (cluster, _):
        valid, rate, _ = asyncio.run(groups(GROUPS_ON_RAY, cluster.address))
        row(f"The same on two Ray nodes of one core each; {valid}", [rate], "episodes an hour", None)
    os._exit(0)
