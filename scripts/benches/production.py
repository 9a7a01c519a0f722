"""Measures what `production` adds to a small lab, and how long its telemetry takes to answer."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from statistics import median

from benches.labs import idle_load
from benches.table import p95, row, timed

from netdrill.core.case import Case
from netdrill.core.lab import OUTSIDE, must
from netdrill.core.lifecycle.deployment import new_session, start
from netdrill.core.production import Realism
from netdrill.core.sessions.session import Session
from netdrill.core.telemetry import alerts, flows, history, layout, logs, metrics
from netdrill.core.telemetry.times import Span

LABS = ("simple_bgp", "dc_clos_service", "ospf_enterprise_dhcp")
GRAPH = "rate(node_network_receive_bytes_total[30s])"  # every interface's
PROCESSES = "cat /proc/[0-9]*/smaps_rollup 2>/dev/null | awk '/^Pss:/ { sum += $2 } END { print sum }'"
FILES = f"df -k --output=used {layout.HOME} | tail -n 1"


async def megabytes(session: Session, script: str) -> float:
    """Run a script that prints kilobytes, beside the nodes, where all of the lab's processes can be seen."""
    return int(await must(session.lab, OUTSIDE, ["sh", "-c", script], unseen=True)) * 1024 / 1e6


async def queries(session: Session, label: str) -> None:
    lab, network = session.lab, session.network
    newest = (await history.entries(lab, network))[0].id
    kinds: dict[str, Callable[[], Awaitable[object]]] = {
        "alerts": lambda: alerts.list_alerts(lab, network),
        "logs": lambda: logs.search(lab, network, Span.between(None, None), 50, contains="up"),
        "a graph of every interface": lambda: metrics.over(lab, network, GRAPH, Span.between(None, None)),
        "flows": lambda: flows.top(lab, network, flows.FlowQuery(Span.between(None, None)), 20),
        "a change's diff": lambda: history.diff(lab, network, newest),
    }
    for kind, query in kinds.items():
        row(f"{label}: {kind}", await timed(query, 20, 1000), "ms", 200, judged=p95)


async def costs(name: str, runs: int) -> None:
    """Boot a lab as clean and as production by turns, so that a drift in the machine's speed affects both alike."""
    realisms: tuple[Realism, ...] = ("clean", "production")
    seconds: dict[Realism, list[float]] = {realism: [] for realism in realisms}
    memory: dict[Realism, float] = {}
    for seed in range(runs):
        for realism in realisms:
            started = time.perf_counter()
            async with new_session(Case(name, seed=seed, realism=realism)) as session:
                await start(session)
                seconds[realism].append(time.perf_counter() - started)
                if seed == runs - 1:
                    load = await idle_load(session)
                    if session.network.production:
                        row(f"`{name}` as production, idle", [load], "% of a core", 8)
                        await queries(session, f"`{name}`")
                    files = await megabytes(session, FILES) if session.network.production else 0
                    memory[realism] = await megabytes(session, PROCESSES) + files
            await asyncio.sleep(0.5)
    added = [slow - quick for quick, slow in zip(*seconds.values(), strict=True)]
    row(f"`{name}`: added to a clean boot of {median(seconds['clean']):.1f} s", added, "s", 2)
    row(f"`{name}`: added to its memory", [memory["production"] - memory["clean"]], "MB", 150)


async def measure(runs: int) -> None:
    for name in LABS:
        await costs(name, runs)
