"""The CPU check, which looks for one process that starves the others on a host."""

import re

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext

_PROCESSES = "ps -e -o stat=,pid=,comm="
_NAP, _LATE = 0.2, 0.3  # seconds to sleep, and the extra delay that shows that the CPU is overloaded


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.topology.addresses or not (busy := _busy(await context.shell(node, _PROCESSES))):
        return []
    report = await context.shell(node, f"date +%s.%N; sleep {_NAP}; date +%s.%N; {_PROCESSES}")
    times = [float(time) for time in re.findall(r"^\d+\.\d+$", report, re.MULTILINE)]
    if not (hogs := busy & _busy(report)) or len(times) < 2 or (late := times[1] - times[0] - _NAP) < _LATE:
        return []
    if node in context.topology.of_kind("balancers"):
        problem = "load_balancer_overload"
    else:
        problem = "sender_resource_contention" if node in context.topology.sites else "receiver_resource_contention"
    pid, name = min(hogs)
    because = f"On {node}, {name} never sleeps, and other work waits {late:.1f} s."
    return [Cause(node, problem, because, fixes.run(node, "kill", pid))]


def _busy(listing: str) -> set[tuple[str, str]]:
    return {(pid, name) for pid, name in re.findall(r"^R\S* +(\d+) (.+)$", listing, re.MULTILINE) if name != "ps"}
