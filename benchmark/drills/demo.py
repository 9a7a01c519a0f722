"""Choosing the demo's case: a random fault that the runbook knows, in a place where users would notice it."""

import random

from netdrill.benchmark import suites
from netdrill.core.case import Case, Problem, build_network
from netdrill.core.fault import Target, load_fault
from netdrill.core.network import Network

SCENARIO = "dc_clos_bgp"


def demo_case(seed: int) -> Case:
    network = build_network(SCENARIO)
    places = {
        name: [target for target in load_fault(name).targets(network) if _at_the_edge(network, target)]
        for name in suites.selected_faults()
    }
    dice = random.Random(seed)
    name = dice.choice([name for name, targets in places.items() if targets])
    return Case(SCENARIO, problems=(Problem(name, dice.choice(places[name])),), seed=seed)


def _at_the_edge(network: Network, target: Target) -> bool:
    """Whether a target is a host, its router or the link between them, where there is no redundant path."""
    node = network.node(target["host_name"])
    ports = [target["intf_name"]] if "intf_name" in target else [interface.name for interface in node.interfaces]
    neighbours = [network.node(far.node) for port in ports if (far := network.peer(node.name, port))]
    return any(near.role == "host" for near in (node, *neighbours))
