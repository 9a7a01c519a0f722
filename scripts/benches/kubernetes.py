"""Measures the Kubernetes labs' boot time, memory and idle load."""

from benches.labs import idle_load, memory, ready
from benches.table import row

from netdrill.core import registry
from netdrill.core.case import build_network
from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.sessions.session import Session

READY, MEGABYTES = 40, 2500


async def costs(session: Session) -> None:
    label = f"`{session.network.name}`"
    row(f"{label} idle", [await idle_load(session)], "% of a core", None)
    row(f"{label} memory", [sum(await memory(session, session.network.nodes))], "MB", MEGABYTES)


async def measure(runs: int) -> None:
    for name in registry.names("scenario"):
        if build_network(name).having(Cluster):
            row(f"`{name}` ready", await ready(name, None, runs, costs), "s", READY)
