"""The first observation of an incident. It holds nothing that an agent couldn't find with its tools."""

from collections import Counter
from typing import Any

from netdrill.core.sessions.session import Session
from netdrill.core.ticket import Ticket
from netdrill.core.tools.mesh import anomalies

_TOP = 12


async def first_observation(session: Session, ticket: Ticket | None) -> dict[str, Any]:
    network = session.network
    pairs, odd = await anomalies(session.lab, network)
    return {
        "topology_summary": {
            "family": network.name,
            "brief": network.brief,
            "nodes": dict(Counter(node.role for node in network.nodes)),
            "links": len(network.links),
        },
        "ticket": ticket.text if ticket else None,
        "pingmesh": {"pairs": pairs, "anomaly_count": len(odd), "anomalies": odd[:_TOP]},
    }
