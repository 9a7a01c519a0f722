"""Routing between the racks of a leaf-spine fabric, with a SELECT group over each leaf's uplinks.

The flows are leases, as in fabric.py. A switch has no IP stack on its data ports, so flows also answer ARP requests and
pings for its own address: a leaf's is its rack's gateway.
"""

from collections.abc import Iterator
from ipaddress import IPv4Interface
from typing import Any

from fabric import ARP, INVENTORY, SWITCHES, Fabric, Rule
from os_ken.ofproto import ofproto_v1_3 as ofp
from os_ken.ofproto import ofproto_v1_3_parser as parser

LOCAL, ROUTED = 20, 10  # priorities
UPLINKS = 1  # the id of each leaf's group
ADD_OR_MODIFY = 0x8000  # Open vSwitch's group command, which keeps the flows that use the group
IPV4, ICMP, ECHO_REQUEST, ECHO_REPLY, ARP_REQUEST, ARP_REPLY = 0x0800, 1, 8, 0, 1, 2

HOSTS, GATEWAY_MAC = INVENTORY["hosts"], INVENTORY["gateway_mac"]
ADDRESSES = {name: IPv4Interface(switch["address"]) for name, switch in SWITCHES.items()}
LEAVES = [name for name, switch in SWITCHES.items() if HOSTS.keys() & switch["ports"].keys()]


def neighbours(name: str) -> dict[str, int]:
    """The ports that lead from a switch to other switches."""
    return {far: port for far, port in SWITCHES[name]["ports"].items() if far in SWITCHES}


def towards(switch: str) -> dict[str, Any]:
    """The match for a switch's subnet."""
    subnet = ADDRESSES[switch].network
    return {"eth_type": IPV4, "ipv4_dst": (str(subnet.network_address), str(subnet.netmask))}


def set_fields(**values: object) -> list[Any]:
    return [parser.OFPActionSetField(**{name: value}) for name, value in values.items()]


def reply(moves: list[tuple[str, str, int]], **values: object) -> list[Any]:
    """Actions that turn a request into its reply, and send that back. A move is a source, a target and their bits."""
    copies = [parser.NXActionRegMove(*move) for move in [("eth_src_nxm", "eth_dst_nxm", 48), *moves]]
    return [*copies, *set_fields(eth_src=GATEWAY_MAC, **values), parser.OFPActionOutput(ofp.OFPP_IN_PORT)]


def rack_rules(leaf: str) -> Iterator[Rule]:
    """A leaf answers ARP for the gateway, switches within its rack, and delivers what is routed to its hosts."""
    gateway = str(ADDRESSES[leaf].ip)
    moves = [("arp_sha_nxm", "arp_tha_nxm", 48), ("arp_spa_nxm", "arp_tpa_nxm", 32)]
    answer = reply(moves, arp_op=ARP_REPLY, arp_sha=GATEWAY_MAC, arp_spa=gateway)
    yield LOCAL, {"eth_type": ARP, "arp_op": ARP_REQUEST, "arp_tpa": gateway}, answer
    for name, port in SWITCHES[leaf]["ports"].items():
        if host := HOSTS.get(name):
            output = parser.OFPActionOutput(port)
            yield LOCAL, {"eth_type": ARP, "arp_tpa": host["ip"]}, [output]
            yield LOCAL, {"eth_type": IPV4, "eth_dst": host["mac"]}, [output]
            delivery = [parser.OFPActionDecNwTtl(), *set_fields(eth_src=GATEWAY_MAC, eth_dst=host["mac"]), output]
            yield ROUTED, {"eth_type": IPV4, "eth_dst": GATEWAY_MAC, "ipv4_dst": host["ip"]}, delivery


class RoutedFabric(Fabric):
    def set_up(self, datapath: Any, name: str) -> None:
        if name in LEAVES:
            ports = neighbours(name).values()
            buckets = [parser.OFPBucket(1, watch_port=port, actions=[parser.OFPActionOutput(port)]) for port in ports]
            datapath.send_msg(parser.OFPGroupMod(datapath, ADD_OR_MODIFY, ofp.OFPGT_SELECT, UPLINKS, buckets))

    def rules(self, name: str) -> Iterator[Rule]:
        own, hop = str(ADDRESSES[name].ip), parser.OFPActionDecNwTtl()
        ping = {"eth_type": IPV4, "ipv4_dst": own, "ip_proto": ICMP, "icmpv4_type": ECHO_REQUEST}
        yield LOCAL, ping, reply([("ipv4_src_nxm", "ipv4_dst_nxm", 32)], ipv4_src=own, icmpv4_type=ECHO_REPLY)
        routed = {"eth_dst": GATEWAY_MAC}
        for far, port in neighbours(name).items():
            yield ROUTED, routed | towards(far), [hop, parser.OFPActionOutput(port)]
        if name in LEAVES:
            yield from rack_rules(name)
            for far in LEAVES:
                if far != name:
                    yield ROUTED, routed | towards(far), [hop, parser.OFPActionGroup(UPLINKS)]
