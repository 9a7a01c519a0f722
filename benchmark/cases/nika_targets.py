"""Placing the faults of a row of NIKA 0.2 in our lab, whose ports may be numbered otherwise, and deriving its truth."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from ipaddress import ip_address, ip_network
from itertools import chain

from netdrill.core.case import Problem, resolve_faults
from netdrill.core.errors import NotApplicable, some
from netdrill.core.fault import Fault, load_fault
from netdrill.core.features.bgp import Bgp
from netdrill.core.features.shared_links import parts_of_shared_links
from netdrill.core.network import Network
from netdrill.core.nika_task import FAULTS, NikaTask, RootCause, nika_name, our_id
from netdrill.core.resource import Resource

# What NIKA calls the node to break, in the faults that have no `host_name`.
_HOST_KEYS = ("node_name", "forwarding_device", "receiver_name", "attacker_device")
_IMPLIED = {"wireguard_peer_key_misconfiguration": {"scope": "all"}}  # parameters for which NIKA has another default
_UNUSED = {  # by fault and parameter, what happens if that parameter is set aside
    ("bgp_hijacking", "target_network"): "no node has an address in {}, so a host's prefix is hijacked in its place",
    ("bgp_missing_route_advertisement", "prefix"): "the router withdraws all of its prefixes, and not only {}",
    ("mac_address_conflict", "host_name_2"): "a clash with {} would hurt nobody, so a neighbour's MAC is copied",
    ("device_forwarding_packet_corruption", "intf_name"): "no check is sure to cross {}, so another port corrupts",
}
# Parameters that the truth doesn't depend on. If the row's value gives no target, the seed chooses another.
_FREE = {"mac_address_conflict": "host_name_2", "device_forwarding_packet_corruption": "intf_name"}
_BLAMES_ONE = ("dhcp_", "host_ip_conflict")  # where NIKA 0.1 named the victim too
_IN_CATALOGUE = re.compile(r"node/|interface/|link/|k8s/(Service|NetworkPolicy)/")

_Truth = tuple[RootCause, ...]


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
        notes += [text.format(value) for key, value in problem.ignored.items() if (text := _UNUSED.get((name, key)))]
        ports |= _renumbered(network, problem, inject, own)
    notes += [f"{node}'s {theirs} is {ours} here" for (node, theirs), ours in ports.items()]
    task = replace(task, differences=(*task.differences, *notes))
    try:
        faults = resolve_faults(problems, network, seed)
    except NotApplicable as error:
        inert = (*task.differences, f"it will be inert, as {error}")
        return tuple(problems), replace(task, root_causes=stated or (), differences=inert)

    def is_stated(truth: _Truth, by_row: Iterable[RootCause]) -> bool:
        return {_translated(network, cause, ports, truth) for cause in by_row} == set(truth)

    derived: _Truth = ()
    for fault in faults:
        truths, own = _truths(network, fault), [each for each in stated or () if our_id(each.fault_type) == fault.id]
        same = (truth for truth in truths if set(truth) == set(own))
        derived += next(chain(same, (truth for truth in truths if is_stated(truth, own))), truths[0])
    if stated is None or is_stated(derived, stated):
        is_renamed = stated is not None and set(stated) != set(derived)
        renamed = [f"its truth is {some(cause.resource_id for cause in derived)} here"] * is_renamed
        return tuple(problems), replace(task, root_causes=derived, differences=(*task.differences, *renamed))
    theirs, ours = (some(cause.resource_id for cause in causes) or "nothing" for causes in (stated, derived))
    rejection = f"the row's root_causes name {theirs}, but its faults are on {ours}"
    return tuple(problems), replace(task, root_causes=derived, rejection=rejection)


def _problem(network: Network, name: str, inject: Mapping[str, str], stated: list[RootCause]) -> Problem:
    """A fault with the parameters that ours takes. The others, most of which are for NIKA's probes, are set aside."""
    kind, given = load_fault(our_id(name)), {**_IMPLIED.get(name, {}), **inject}
    targets = list(kind.targets(network))
    named = [given[key] for key in ("host_name", *_HOST_KEYS) if key in given]
    if named and len({target.get("host_name") for target in targets}) != 1:
        given["host_name"] = named[0]
    node = network.node(given["host_name"]) if "host_name" in given else None
    if node and "intf_name" in given:
        given["intf_name"] = _our_port(network, node.name, given["intf_name"], _far_nodes(given, stated))
    if node and "peer_name" in given and node.has(Bgp):  # the addresses of a link follow from its number
        addresses = [peer.address for peer in node.feature(Bgp).peers if peer.node == given["peer_name"]]
        given |= {"neighbor_ip": addresses[0]} if addresses and given.get("neighbor_ip") not in addresses else {}
    if "target_network" in given and not _is_in_use(network, given["target_network"]):
        del given["target_network"]  # a hijack of addresses that nobody has would hurt nobody
    if name in _FREE and not any(target.items() <= given.items() for target in targets):
        given.pop(_FREE[name], None)
    used = {key: value for key, value in given.items() if key in kind.model_fields and value}
    return Problem(our_id(name), used, {key: value for key, value in inject.items() if key not in used})


def _renumbered(
    network: Network, problem: Problem, inject: Mapping[str, str], stated: list[RootCause]
) -> dict[tuple[str, str], str]:
    """Our names for the row's faulty port, and for the far one if its truth has that, where they aren't the row's."""
    if not (port := problem.inject.get("intf_name")):
        return {}
    ours = {(node := problem.inject["host_name"], inject["intf_name"]): port}
    if far := network.peer(node, port):
        ours |= {(owner, name): far.interface for owner, name in _interfaces_in(stated) if owner == far.node}
    return {theirs: name for theirs, name in ours.items() if name != theirs[1]}


def _interfaces_in(causes: list[RootCause]) -> list[tuple[str, str]]:
    paths = (cause.resource_id.split("/", 2) for cause in causes)
    return [(path[1], path[2]) for path in paths if path[0] == "interface"]


def _is_in_use(network: Network, prefix: str) -> bool:
    try:
        subnet = ip_network(prefix)
    except ValueError:
        return True  # the fault will refuse it
    return any(ip_address(ip) in subnet for node in network.nodes for ip in node.ips)


def _far_nodes(given: Mapping[str, str], stated: list[RootCause]) -> list[str]:
    """The nodes that a row's interface should lead to: the other ends that its truth has, or its probe's router."""
    ends = [end.partition(":")[0] for cause in stated for end in _ends(cause.resource_id)]
    ends += [node for node, _ in _interfaces_in(stated) if node != given["host_name"]]
    return ends or [given.get("peer_host", "").removeprefix("pc_")]


def _our_port(network: Network, node: str, theirs: str, far_nodes: list[str]) -> str:
    names = [interface.name for interface in network.node(node).interfaces]
    if theirs not in names and (found := re.fullmatch(r"e1-(\d+)", theirs)):  # SR Linux counts from 1
        theirs = f"eth{int(found[1]) - 1}"
    leading = [name for name in names if (far := network.peer(node, name)) and far.node in far_nodes]
    return leading[0] if leading and theirs not in leading else theirs


def _truths(network: Network, fault: Fault) -> list[_Truth]:
    """The answers that we accept for a fault, and that NIKA's catalogue can express. NIKA's usual truth is first."""
    name = nika_name(fault.id)
    accepted = [each for each in fault.resources(network) if all(_IN_CATALOGUE.match(one.id) for one in each)]
    hidden = parts_of_shared_links(network)
    accepted = [each for each in accepted if hidden.isdisjoint(one.id for one in each)]
    if name.startswith(_BLAMES_ONE):
        accepted.sort(key=len)
    accepted.sort(key=lambda each: not all(one.id.startswith(f"{FAULTS[name].truth}/") for one in each))
    if name == "bgp_rpki_invalid_route_leak":  # 0.2.0 blames the whole AS
        asn = network.node(fault.host_name).feature(Bgp).asn
        accepted.insert(0, tuple(Resource.node(node.name) for node, bgp in network.having(Bgp) if bgp.asn == asn))
    return [tuple(RootCause(resource.id, name) for resource in each) for each in accepted]


def _translated(network: Network, cause: RootCause, ports: Mapping[tuple[str, str], str], derived: _Truth) -> RootCause:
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
