"""Three hints, from vague to specific, and what they cost."""

from collections.abc import Sequence

from netdrill.benchmark.tickets.dice import Dice
from netdrill.core.network import Network
from netdrill.core.store.records import FaultRecord

FULL_POINTS = 100  # for solving an incident with no hints
COSTS = (10, 20, 30)

_SUSPECTS = 3
_CATEGORIES = {
    "link_failure": "something that should be up is down, or passes only some packets",
    "end_host_failure": "a host or a server is set up wrongly, or has failed",
    "network_node_error": "a router, a switch or what controls them has failed",
    "misconfiguration": "some configuration differs from the design",
    "resource_contention": "something is slow or lossy, and not plainly down",
    "network_under_attack": "something is telling lies, or taking what isn't its own",
}
_HEALTHY = (
    "Try to reproduce the ticket's complaint, from where it was made, before you look for a cause.",
    "Compare whatever looks odd with the brief and the design record. It may be meant.",
    "The complaint can't be reproduced.",
)


def hints_for(network: Network, faults: Sequence[FaultRecord], seed: int) -> tuple[str, ...]:
    if not faults:
        return _HEALTHY
    fault, dice = faults[0], Dice(f"hints/{seed}")
    if fault.hints:
        return fault.hints[: len(COSTS)]
    guilty = min(fault.root_cause_nodes, key=len)[0]
    role = network.node(guilty).role
    others = dice.order("others", (node.name for node in network.nodes if node.name != guilty))
    others.sort(key=lambda name: network.node(name).role != role)
    suspects = sorted([guilty, *others[: _SUSPECTS - 1]])
    return (
        f"The trouble is real: {_CATEGORIES.get(fault.root_cause_category, 'test the layers from the bottom up')}.",
        f"This fails: {fault.broken[0].check}. The cause is on one of {', '.join(suspects)}.",
        f"Look at {guilty}. {fault.evidence}".strip(),
    )
