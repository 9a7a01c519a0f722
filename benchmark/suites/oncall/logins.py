"""Limiting the sight of a case, while leaving the logins that its faults need."""

from collections.abc import Sequence
from dataclasses import replace

from netdrill.core.case import Case
from netdrill.core.fault import Fault
from netdrill.core.network import Network
from netdrill.core.realism.sight import with_sight

_SEEDS_TRIED = 20


def nodes_named_by(fault: Fault, network: Network) -> frozenset[str]:
    """The nodes in any answer that a fault accepts."""
    return frozenset(node for accepted in fault.resources(network) for resource in accepted for node in resource.nodes)


def nodes_to_log_in_to(faults: Sequence[Fault], network: Network) -> frozenset[str]:
    """Our own nodes that have these faults, and those on which their evidence is found."""
    named = (node for fault in faults for node in nodes_named_by(fault, network) if not network.node(node).is_external)
    commands = filter(None, (fault.evidence_command(network) for fault in faults))
    return frozenset([*named, *(command.node for command in commands)])


def with_limited_sight(case: Case, network: Network, needed: frozenset[str]) -> Case:
    """Give a case limited sight, and a seed that leaves a login on the `needed` nodes. Unchanged if none is found."""
    for seed in range(case.seed, case.seed + _SEEDS_TRIED):
        if needed.isdisjoint(with_sight(network, "limited", seed).limits.no_login):
            return replace(case, seed=seed, sight="limited")
    return case
