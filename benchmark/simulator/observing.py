"""The first observation of an incident. It holds nothing that an agent couldn't find with its tools."""

from collections import Counter
from typing import Any

from netdrill.core.lifecycle import production
from netdrill.core.sessions.session import Session
from netdrill.core.telemetry.alerts import list_alerts
from netdrill.core.ticket import Ticket
from netdrill.core.tools.mesh import anomalies

_TOP = 12


async def first_observation(session: Session, ticket: Ticket | None) -> dict[str, Any]:
    network = session.network
    return {
        "topology_summary": {
            "family": network.name,
            "brief": network.brief,
            "nodes": dict(Counter(node.role for node in network.nodes)),
            "links": len(network.links),
        },
        "ticket": ticket.text if ticket else None,
    } | await (_alerts(session) if network.production else _pingmesh(session))


async def _pingmesh(session: Session) -> dict[str, Any]:
    pairs, odd = await anomalies(session.lab, session.network)
    return {"pingmesh": {"pairs": pairs, "anomaly_count": len(odd), "anomalies": odd[:_TOP]}}


async def _alerts(session: Session) -> dict[str, Any]:
    """A production lab's monitoring has no ping between every pair, so an episode starts from the alerts."""
    await production.take_sample(session.lab, session.network)
    firing = [vars(alert) for alert in await list_alerts(session.lab, session.network) if not alert.until]
    return {"alerts": {"firing": len(firing), "newest": firing[:_TOP]}}
