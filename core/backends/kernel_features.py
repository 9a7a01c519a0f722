"""Finding out which networking features a kernel has, by trying each in a lab of one node."""

import secrets
from dataclasses import dataclass

from netdrill.core.errors import Unsupported
from netdrill.core.feature import Feature
from netdrill.core.lab import Backend
from netdrill.core.network import Network, Node

_TUN = "tun"
_NAT_RULE = "table ip t { chain c { type nat hook postrouting priority 0; ct state new masquerade; }; }"
# Bonding, dummy and GRE aren't tried, because loading their modules would add interfaces to the host.
_TRIALS = {
    "veth": "ip link add t1 type veth peer name t2",
    "bridge": "ip link add t3 type bridge",
    "nftables": "nft add table inet t",
    "NAT": f"nft '{_NAT_RULE}'",
    "tbf": "tc qdisc add dev lo root tbf rate 1mbit burst 10k limit 10k",
    "htb": "tc qdisc add dev t2 root htb",
    "IPv6": "test -e /proc/sys/net/ipv6",
    "VXLAN": "ip link add t4 type vxlan id 1 dstport 4789",
    "netem": "tc qdisc replace dev t1 root netem delay 1ms",
    "802.1Q": "ip link add t5 link t1 type vlan id 1",
    "VRF": "ip link add t6 type vrf table 1",
    "WireGuard": "ip link add t7 type wireguard",
}
FOR_FAULTS = {"nftables": "faults that filter packets", "tbf": "faults that limit a link's rate"}


@dataclass(frozen=True)
class _WithTun(Feature):
    key, order, needs_tun = _TUN, 0, True


async def missing(backend: Backend) -> list[str]:
    """The features that labs can't use on this backend."""
    try:
        return await _failing(backend, Node("trial", "host").with_features(_WithTun()))
    except Unsupported:
        return [_TUN, *await _failing(backend, Node("trial", "host"))]


def needed_by(network: Network) -> set[str]:
    """The features without which a lab doesn't become healthy."""
    needs = {"veth"}
    for node in network.nodes:
        needs.update(*(feature.kernel_features for feature in node.features.values()))
        needs |= {_TUN} if node.needs_tun else set()
        needs |= {"bridge"} if node.bridges else set()
        needs |= {"IPv6"} if any(interface.ip_in(6) for interface in node.interfaces) else set()
    return needs


async def _failing(backend: Backend, node: Node) -> list[str]:
    network = Network("trial", "", (node,), (), ())
    await backend.prepare(lambda *_: None, network)
    lab = await backend.deploy(f"doctor-{secrets.token_hex(4)}", network)
    try:
        return [name for name, line in _TRIALS.items() if (await lab.run(node.name, ["sh", "-c", line])).code]
    finally:
        await lab.close()
