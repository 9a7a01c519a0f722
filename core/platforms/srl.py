"""The driver for Nokia SR Linux 24.10. Every change is committed and saved, so that a restart doesn't cure it."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Network
from typing import Any

from netdrill.core.change import Change, Run
from netdrill.core.errors import LabError
from netdrill.core.lab import Lab
from netdrill.core.network import Node

CLI = "/opt/srlinux/bin/sr_cli"
CLI_TIME = 30  # seconds. It is a large Python program
SHOW_CONFIG = f"{CLI} 'info flat from running'"
STARTUP = "startup.cli"  # among a node's files: what to commit once it has booted. It is never written to the node
INSTANCE = "network-instance default"
BGP = f"{INSTANCE} protocols bgp"
EXPORT = "routing-policy policy to-peers"
OWN_PREFIXES = "lans"  # a prefix set, which the export policy's statement 20 accepts

# The CLI's exit code doesn't show whether a script was committed, so its output is searched.
_COMMIT = f"""
said=$({CLI} -ed 2>&1); echo "$said"
! echo "$said" | grep -qi 'error:' && echo "$said" | grep -qiE 'have been committed|nothing to commit'
"""


@dataclass(frozen=True)
class Srl:
    """The Router driver for one SR Linux node."""

    lab: Lab
    node: str

    async def sessions(self, protocol: str) -> dict[str, str | None]:
        peers = (await self._bgp("state")).get("neighbor", []) if protocol == "BGP" else []
        states = {peer["peer-address"]: peer.get("session-state", "idle") for peer in peers}
        return {address: None if state == "established" else state for address, state in states.items()}

    async def asn(self) -> int | None:
        number = (await self._bgp("running")).get("autonomous-system")
        return None if number is None else int(number)

    async def set_local_as(self, asn: int) -> Change:
        if (old := await self.asn()) is None:
            raise LabError(f"{self.node} didn't tell its AS number")
        do, undo = ([f"set / {BGP} autonomous-system {number}"] for number in (asn, old))
        return _change(self.node, f"`autonomous-system {asn}` in place of `autonomous-system {old}`", do, undo)

    async def withdraw_own_prefixes(self) -> Change:
        summary = f"the export policy no longer accepts the prefix set `{OWN_PREFIXES}`"
        return _change(self.node, summary, [f"delete / {EXPORT} statement 20"], accept_lines(20, OWN_PREFIXES))

    async def announce(self, prefix: IPv4Network, *, on_loopback: bool = False) -> Change:
        do = [*prefix_set_lines("services", [str(prefix)]), *accept_lines(30, "services")]
        undo = [f"delete / {EXPORT} statement 30", "delete / routing-policy prefix-set services"]
        export = _change(self.node, f"the export policy accepts {prefix}", do, undo)
        if not on_loopback:
            return export
        address = f"{next(iter(prefix.hosts()))}/{prefix.prefixlen}"
        undo = [f"delete / {INSTANCE} interface lo1.0", "delete / interface lo1"]
        return _change(self.node, f"{address} is on lo1", address_lines("lo1", address), undo).then(export)

    async def remove_neighbors(self, addresses: Sequence[str]) -> Change:
        peers = [peer for peer in (await self._bgp("running")).get("neighbor", []) if peer["peer-address"] in addresses]
        if not peers:
            raise LabError(f"{self.node} didn't list {', '.join(addresses)} among its BGP neighbours")
        do = [f"delete / {BGP} neighbor {peer['peer-address']}" for peer in peers]
        undo = [
            f"set / {BGP} neighbor {peer['peer-address']} {key} {peer[key]}"
            for peer in peers
            for key in ("peer-group", "peer-as", "description")
            if key in peer
        ]
        return _change(self.node, f"the neighbour {', '.join(addresses)} is removed", do, undo)

    async def _bgp(self, datastore: str) -> dict[str, Any]:
        def unqualified(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
            return {key.rpartition(":")[2]: value for key, value in pairs}  # a key may name its YANG module

        answer = await self.lab.run(self.node, [CLI, f"info from {datastore} {BGP} | as json"], timeout=CLI_TIME)
        try:
            tree = json.loads(answer.stdout, object_pairs_hook=unqualified)
            return dict(tree["network-instance"][0]["protocols"]["bgp"])
        except (ValueError, LookupError, TypeError):
            return {}


def blackhole_prefix(node: Node, prefix: str) -> Change:
    """A change that routes a prefix to a blackhole.

    A static route never beats a connected one, so one of the router's own subnets is covered by its two halves.
    """
    whole = IPv4Network(prefix)
    routes = list(whole.subnets()) if any(i.subnet == whole for i in node.addressed) else [whole]
    group = f"{INSTANCE} next-hop-groups group spare"
    do = [f"set / {group} blackhole"]
    do += [f"set / {INSTANCE} static-routes route {route} next-hop-group spare" for route in routes]
    undo = [*(f"delete / {INSTANCE} static-routes route {route}" for route in routes), f"delete / {group}"]
    return _change(node.name, f"{prefix} is routed to a blackhole", do, undo)


def drop_tcp_port(node: str, port: int) -> Change:
    """A change that drops a TCP port in the control plane's filter, ahead of the default entries, which begin at 10."""
    entries = {f"acl acl-filter cpm type ipv4 entry {n}": end for n, end in ((4, "source"), (5, "destination"))}
    do = [
        f"set / {entry} {setting}"
        for entry, end in entries.items()
        for setting in (
            "match ipv4 protocol tcp",
            f"match transport {end}-port operator eq",
            f"match transport {end}-port value {port}",
            "action drop",
        )
    ]
    return _change(node, f"the CPM filter drops TCP port {port}", do, [f"delete / {entry}" for entry in entries])


def port_name(interface: str) -> str:
    """Convert a kernel interface name such as e1-2 to the CLI's name for it, ethernet-1/2."""
    return re.sub(r"^e(\d+)-(\d+)$", r"ethernet-\1/\2", interface)


def address_lines(port: str, address: str) -> list[str]:
    """The CLI lines that enable a port, give it an address, and add it to the default network instance."""
    return [
        f"set / interface {port} admin-state enable",
        f"set / interface {port} subinterface 0 ipv4 admin-state enable",
        f"set / interface {port} subinterface 0 ipv4 address {address}",
        f"set / {INSTANCE} interface {port}.0",
    ]


def prefix_set_lines(name: str, prefixes: Iterable[str]) -> list[str]:
    """The CLI lines that add prefixes to the prefix set `name`."""
    return [f"set / routing-policy prefix-set {name} prefix {prefix} mask-length-range exact" for prefix in prefixes]


def accept_lines(statement: int, prefix_set: str) -> list[str]:
    """The CLI lines of an export policy statement that accepts a prefix set."""
    rules = (f"match prefix-set {prefix_set}", "action policy-result accept")
    return [f"set / {EXPORT} statement {statement} {rule}" for rule in rules]


def commit_step(node: str, lines: Iterable[str]) -> Run:
    """A step that commits and saves CLI lines.

    It first discards the candidate configuration, which is shared and may hold what an agent left uncommitted.
    """
    return Run(node, ("sh", "-c", _COMMIT), "".join(f"{line}\n" for line in ("discard stay", *lines, "commit save")))


def _change(node: str, summary: str, do: list[str], undo: list[str]) -> Change:
    return Change(summary, (commit_step(node, do),), (commit_step(node, undo),))
