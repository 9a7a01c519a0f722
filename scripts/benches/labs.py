"""Measures each lab's boot time, idle load and memory, and the time to run a command in a node."""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from statistics import median

from benches.table import row, timed

from netdrill.agents.connection import connect
from netdrill.core import registry
from netdrill.core.agent_contract import Assignment
from netdrill.core.attempts.participant import Participant
from netdrill.core.backends.boot import boot
from netdrill.core.backends.embedded.backend import EmbeddedBackend
from netdrill.core.case import Case, build_network, load_scenario
from netdrill.core.checks import Routes
from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.lab import OUTSIDE
from netdrill.core.lifecycle.deployment import new_session, start
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.network import Network, Node
from netdrill.core.probes.runner import probe
from netdrill.core.sessions.session import Session

READY = {"s": 5, "m": 10, "l": 30}
OWN_READY = {
    "dc_clos_bgp": {"s": 3, "m": 6, "l": 20},
    "isp_germany50": {"s": 25},
    **{
        name: READY | {"s": 8}
        for name in ("enterprise_branch", "evpn_fabric", "internet_edge", "isp_abilene_ebgp_rpki")
    },
}
IDLE = 15  # seconds, enough for one round of DHCP renewals
KILOBYTES = """
cat /proc/[0-9]*/smaps_rollup 2>/dev/null | awk '/^Pss:/ { print $2 }'
df -k --output=used / $(findmnt --list --noheadings --types tmpfs --output TARGET | grep -v ^/dev) | tail -n +2
"""


async def router_memory(session: Session) -> list[float]:
    return await memory(session, session.network.with_role("router"))


async def memory(session: Session, nodes: Sequence[Node]) -> list[float]:
    """Return each node's memory in MB: the proportional set size of its processes, plus its in-memory files."""
    sizes = []
    for node in nodes:
        parts = (await session.lab.run(node.name, ["sh", "-c", KILOBYTES])).text.split()
        sizes.append(sum(map(int, parts)) * 1024 / 1e6)
    return sizes


async def idle_load(session: Session) -> float:
    """Return an idle lab's CPU use, in percent of a core, counting the supervisor and all its descendants."""

    async def ticks() -> int:
        stats = (await session.lab.run(OUTSIDE, ["sh", "-c", "cat /proc/[0-9]*/stat"], unseen=True)).stdout
        return sum(sum(map(int, line.rpartition(b")")[2].split()[11:15])) for line in stats.splitlines())

    await asyncio.sleep(4)  # let the boot's last work finish
    before = await ticks()
    await asyncio.sleep(IDLE)
    return (await ticks() - before) / os.sysconf("SC_CLK_TCK") / IDLE * 100


async def ready(
    name: str, size: str | None, runs: int, on_last: Callable[[Session], Awaitable[None]] | None = None
) -> list[float]:
    """Boot a lab `runs` times, and return each boot's seconds. `on_last` is called on the last lab while it is up."""
    samples = []
    for left in reversed(range(runs)):
        started = time.perf_counter()
        async with new_session(Case(name, size)) as session:
            await start(session)
            samples.append(time.perf_counter() - started)
            if on_last and not left:
                await on_last(session)
        await asyncio.sleep(len(session.network.nodes) / 50)  # the kernel frees namespaces in the background
    return samples


async def boots(name: str, size: str | None, runs: int) -> None:
    label = f"`{name}` {size or ''}".strip()
    samples = await ready(name, size, runs, lambda session: costs(session, label, size))
    row(f"{label} ready", samples, "s", OWN_READY.get(name, READY).get(size or "s"))


async def costs(session: Session, label: str, size: str | None) -> None:
    if size in (None, "s"):
        row(f"{label} idle", [await idle_load(session)], "% of a core", 5)
    if size == "l":
        row(f"{label} memory", [sum(await memory(session, session.network.nodes))], "MB", 2000)
    if session.network.name == "dc_clos_bgp":
        row(f"{label} memory of a router", await router_memory(session), "MB", 30, judged=max)


async def netdrill(*arguments: str) -> None:
    process = await asyncio.create_subprocess_exec(
        Path(sys.prefix, "bin/netdrill"), *arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    if await process.wait():
        sys.exit(f"netdrill {' '.join(arguments)} failed")


class Caller:
    """An agent that only times tool calls through MCP."""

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
        if (result := await run_attempt(session, Participant("bench", Caller()))).outcome != "no_answer":
            sys.exit(result.reason)
        row("`netdrill --help`", await timed(lambda: netdrill("--help"), 20), "s", 0.4)
        row("`netdrill exec`", await timed(lambda: netdrill("exec", "pc_0_0", "hostname"), 20), "s", 0.4)


async def bare_boot(network: Network) -> float:
    """The seconds to make a lab's namespaces, start its FRR and have its routes: no process, session or traffic."""
    started, routes = time.perf_counter(), [check for check in network.intent if isinstance(check, Routes)]
    lab = await EmbeddedBackend().deploy("floor", network)
    try:
        await boot(lab, network)
        while (await probe(lab, network, routes)).failures:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return time.perf_counter() - started
    finally:
        await lab.close()


async def floor(runs: int) -> None:
    bare, whole = [], []
    for _ in range(runs):
        await asyncio.sleep(1)
        bare.append(await bare_boot(build_network("dc_clos_bgp", "m")))
        await asyncio.sleep(1)
        started = time.perf_counter()
        await netdrill("env", "run", "dc_clos_bgp", "-s", "m")
        whole.append(time.perf_counter() - started)
        await netdrill("session", "close", "-y")
    row("The floor for `dc_clos_bgp` m", bare, "s", None)
    row("`env run dc_clos_bgp -s m`, the whole process", whole, "s", round(1.3 * median(bare), 2))


async def measure(runs: int, labs: Sequence[str] = ()) -> None:
    """Measure every lab and the commands, or only the boots of some `labs`."""
    if not labs:
        await commands()
        await floor(runs + 2)
    for name in labs or (*registry.names("scenario"), "isp_abilene_ebgp_rpki", "isp_germany50"):
        if build_network(name).having(Cluster):
            continue  # Kubernetes labs are measured separately, against their own targets
        for size in load_scenario(name).sizes or [None]:
            await boots(name, size, runs)
