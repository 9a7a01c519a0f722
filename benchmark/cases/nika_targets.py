"""Placing the faults of a row of NIKA 0.2 in our lab, whose ports may be numbered otherwise, and deriving its truth."""

import re
from collections.abc import Mapping
from dataclasses import replace
from ipaddress import ip_address, ip_network

from netdrill.core.case import Problem, resolve_faults
from netdrill.core.errors import NotApplicable, some
from netdrill.core.fault import Fault, load_fault
from netdrill.core.features.bgp import Bgp
from netdrill.core.network import Network
from netdrill.core.nika_task import FAULTS, NikaTask, RootCause, nika_name, our_id
from netdrill.core.resource import Resource

# What NIKA calls the node to break, in the faults that have no `host_name`.
_HOST_KEYS = ("node_name", "forwarding_device", "receiver_name", "attacker_device")


def placed(
    network: Network,
    injects: Mapping[str, Mapping[str, str]],
    stated: tuple[RootCause, ...] | None,
    seed: int,
    task: NikaTask,
) -> tuple[tuple[Problem, ...], NikaTask]:
    """A row's faults as our problems, and its task with the truth that we derive.

    The task is rejected if that isn't the `stated` truth, apart from the numbers of ports.
    """
    problems, ports = [], dict[tuple[str, str], str]()
    notes: list[str] = []
    for name, inject in injects.items():
        own = [cause for cause in stated or () if cause.fault_type == name]
        problems.append(problem := _problem(network, name, inject, own))
        if prefix := problem.ignored.get("target_network"):
            notes.append(f"no node has an address in {prefix}, so a host's prefix is hijacked in its place")
        if "intf_name" in problem.inject and (port := problem.inject["intf_name"]) != inject["intf_name"]:
            ports[problem.inject["host_name"], inject["intf_name"]] = port
    notes += [f"{node}'s {theirs} is {ours} here" for (node, theirs), ours in ports.items()]
    task = replace(task, differences=(*task.differences, *notes))
    try:
        derived = tuple(cause for fault in resolve_faults(problems, network, seed) for cause in _truth(network, fault))
    except NotApplicable:  # the case's outcome will say so
        return tuple(problems), replace(task, root_causes=stated or ())
    if stated is None or {_translated(network, cause, ports, derived) for cause in stated} == set(derived):
        is_renamed = stated is not None and set(stated) != set(derived)
        renamed = [f"its truth is {some(cause.resource_id for cause in derived)} here"] * is_renamed
        return tuple(problems), replace(task, root_causes=derived, differences=(*task.differences, *renamed))
    theirs, ours = (some(cause.resource_id for cause in causes) or "nothing" for causes in (stated, derived))
    rejection = f"the row's root_causes name {theirs}, but its faults are on {ours}"
    return tuple(problems), replace(task, root_causes=derived, rejection=rejection)


def _problem(network: Network, name: str, inject: Mapping[str, str], stated: list[RootCause]) -> Problem:
    """A fault with the parameters that ours takes. The others, most of which are for NIKA's probes, are set aside."""
    given, fields = dict(inject), load_fault(our_id(name)).model_fields
    if "host_name" not in given and (key := next((key for key in _HOST_KEYS if key in given), None)):
        given["host_name"] = given[key]
    node = network.node(given["host_name"]) if "host_name" in given else None
    if node and "intf_name" in given:
        given["intf_name"] = _our_port(network, node.name, given["intf_name"], _far_nodes(given, stated))
    if node and "peer_name" in given and node.has(Bgp):  # the addresses of a link follow from its number
        addresses = [peer.address for peer in node.feature(Bgp).peers if peer.node == given["peer_name"]]
        given |= {"neighbor_ip": addresses[0]} if addresses and given.get("neighbor_ip") not in addresses else {}
    if "target_network" in given and not _is_in_use(network, given["target_network"]):
        del given["target_network"]  # a hijack of addresses that nobody has would hurt nobody
    used = {key: value for key, value in given.items() if key in fields and value}
    return Problem(our_id(name), used, {key: value for key, value in inject.items() if key not in used})


def _is_in_use(network: Network, prefix: str) -> bool:
    try:
        subnet = ip_network(prefix)
    except ValueError:
        return True  # the fault will refuse it
    return any(ip_address(ip) in subnet for node in network.nodes for ip in node.ips)


def _far_nodes(given: Mapping[str, str], stated: list[RootCause]) -> list[str]:
    """The nodes that a row's interface should lead to: the other ends of its true link, or its probe's router."""
    ends = [end.partition(":")[0] for cause in stated for end in _ends(cause.resource_id)]
    return ends or [given.get("peer_host", "").removeprefix("pc_")]


def _our_port(network: Network, node: str, theirs: str, far_nodes: list[str]) -> str:
    names = [interface.name for interface in network.node(node).interfaces]
    if theirs not in names and (found := re.fullmatch(r"e1-(\d+)", theirs)):  # SR Linux counts from 1
        theirs = f"eth{int(found[1]) - 1}"
    leading = [name for name in names if (far := network.peer(node, name)) and far.node in far_nodes]
    return leading[0] if leading and theirs in names and theirs not in leading else theirs


def _truth(network: Network, fault: Fault) -> list[RootCause]:
    """NIKA's truth for a fault: the first of the answers that we accept whose resources are of its kind."""
    name, accepted = nika_name(fault.id), fault.resources(network)
    of_its_kind = (each for each in accepted if all(one.id.startswith(f"{FAULTS[name].truth}/") for one in each))
    resources = next(of_its_kind, accepted[0])
    if name == "bgp_rpki_invalid_route_leak":  # NIKA blames the whole AS
        asn = network.node(fault.host_name).feature(Bgp).asn
        resources = tuple(Resource.node(node.name) for node, bgp in network.having(Bgp) if bgp.asn == asn)
    return [RootCause(resource.id, name) for resource in resources]


def _translated(
    network: Network, cause: RootCause, ports: Mapping[tuple[str, str], str], derived: tuple[RootCause, ...]
) -> RootCause:
    """A row's root cause, with our names for its ports. A link is the derived one if both have the injected port."""
    kind, _, rest = cause.resource_id.partition("/")
    if kind == "interface":
        node, _, port = rest.partition("/")
        return replace(cause, resource_id=Resource.interface(node, ports.get((node, port), port)).id)
    ends = (end.partition(":") for end in _ends(cause.resource_id))
    ours = {f"{node}:{ports.get((node, port), port)}" for node, _, port in ends}
    nodes = {end.partition(":")[0] for end in ours} | {node.name for node in network.nodes if node.bridges}
    for each in derived:  # a LAN is one link for NIKA, and here a link from each end to a bridge
        own = _ends(each.resource_id)
        if (
            each.fault_type == cause.fault_type
            and ours.intersection(own)
            and {e.partition(":")[0] for e in own} <= nodes
        ):
            return each
    return cause


def _ends(resource_id: str) -> list[str]:
    return resource_id.removeprefix("link/").split("--") if resource_id.startswith("link/") else []
