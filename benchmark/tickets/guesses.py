"""Choosing what a ticket wrongly blames: a cause or a device that fits the complaint but not the real fault."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from netdrill.benchmark.tickets.complaint import Complaint, Evidence, Trouble
from netdrill.benchmark.tickets.dice import Dice
from netdrill.core.errors import Inert
from netdrill.core.features.dhcp import DhcpServer
from netdrill.core.features.dns import DnsServer
from netdrill.core.features.openflow import OpenFlowSwitch
from netdrill.core.features.vpn import Tunnel
from netdrill.core.features.web import Website
from netdrill.core.network import Node

_NAMES: tuple[Trouble, ...] = ("no_name", "lookup", "site_down", "site_slow", "wrong_page")
_PAGES: tuple[Trouble, ...] = ("site_down", "site_slow", "wrong_page", "page")


@dataclass(frozen=True)
class Cause:
    """A plausible wrong cause, in technical and in lay words."""

    technical: str
    lay: str
    near: str  # a pattern for the ids of the faults of which it would be true, or nearly so
    needs: Callable[[Node], object] = bool  # a test that some node of the lab must pass
    explains: tuple[Trouble, ...] = ()  # the symptoms that it could explain; empty means any

    def __str__(self) -> str:
        return self.technical


_CAUSES = (
    Cause("a bad cable or a failing port", "a cable has come loose", "link|latency|incast|bond|svi_down|bridge|mtu"),
    Cause(
        "a firewall rule from the last change window",
        "somebody has changed the firewall",
        "block|fragment|shadow|nat_|forwarding",
    ),
    Cause(
        "a duplicate IP address", "two computers have been given the same number", "conflict|_ip|mask|gateway|arp|dhcp"
    ),
    Cause(
        "congestion from a backup job",
        "somebody is using up the whole network with a big download",
        "contention|overload|incast|throttl|dos|delay|latency|loop$|loss",
    ),
    Cause("an MTU mismatch", "the last update has broken the packet settings", "fragment|mtu|corrupt"),
    Cause(
        "a crashed routing daemon",
        "the routing program has crashed",
        "frr|bgp|ospf|rip|blackhole|route|vrrp|forwarding|loopback",
        lambda n: n.role == "router",
    ),
    Cause("a crashed DNS service", "the name server has crashed", "dns|crash", lambda n: n.has(DnsServer), _NAMES),
    Cause(
        "an exhausted DHCP pool", "the network has run out of addresses", "dhcp|missing_ip", lambda n: n.has(DhcpServer)
    ),
    Cause(
        "a full disk on the web server",
        "the web server is full",
        "sender|web|balancer|crash",
        lambda n: n.has(Website),
        _PAGES,
    ),
    Cause(
        "a hung SDN controller",
        "the program that runs the switches has hung",
        "sdn|southbound|flow",
        lambda n: n.has(OpenFlowSwitch),
    ),
    Cause("an expired VPN key", "the VPN has expired", "vpn", lambda n: n.has(Tunnel), _PAGES),
)


def wrong_cause(evidence: Evidence, complaint: Complaint, dice: Dice) -> Cause:
    fitting = [
        cause
        for cause in _CAUSES
        if any(map(cause.needs, evidence.network.nodes))
        and (not cause.explains or any(symptom.trouble in cause.explains for symptom in complaint.symptoms))
        and not re.search(cause.near, " ".join(evidence.faults))
    ]
    if not fitting:
        raise Inert("every cause that a ticket could name is near the truth")
    return dice.pick("cause", fitting)


def decoy(evidence: Evidence, complaint: Complaint, dice: Dice) -> Node:
    """Choose the innocent device that is nearest to the failing path, preferring a router or switch to a host."""
    network, check = evidence.network, complaint.symptoms[0].check
    here, there = (network.distances([end]) for end in (check.node, check.peer or check.node))
    innocent = dice.order("decoy", (name for name in here if name not in evidence.involved))
    if not innocent:
        raise Inert("every device has a part in the fault, so a ticket can blame no innocent one")
    nodes = map(network.node, innocent)
    return min(nodes, key=lambda n: (n.name == complaint.reporter, here[n.name] + there[n.name], n.is_endpoint))
