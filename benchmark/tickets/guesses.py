"""Choosing what a ticket wrongly blames: a cause or a device that fits the complaint but not the real fault."""

from collections.abc import Callable
from dataclasses import dataclass

from netdrill.benchmark.tickets.complaint import Complaint, Evidence, Trouble
from netdrill.benchmark.tickets.dice import Dice
from netdrill.core.errors import Inert
from netdrill.core.fault import Family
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
    family: Family | None  # it would be true, or nearly so, of a fault in this family
    needs: Callable[[Node], object] = bool  # a test that some node of the lab must pass
    explains: tuple[Trouble, ...] = ()  # the symptoms that it could explain; empty means any

    def __str__(self) -> str:
        return self.technical


_CAUSES = (
    Cause("a bad cable or a failing port", "a cable has come loose", "link"),
    Cause(
        "a firewall rule from the last change window",
        "somebody has changed the firewall",
        "filter",
    ),
    Cause("a duplicate IP address", "two computers have been given the same number", "addressing"),
    Cause(
        "congestion from a backup job",
        "somebody is using up the whole network with a big download",
        "load",
    ),
    Cause("an MTU mismatch", "the last update has broken the packet settings", "mtu"),
    Cause(
        "a crashed routing daemon",
        "the routing program has crashed",
        "routing",
        lambda n: n.role == "router",
    ),
    Cause("a crashed DNS service", "the name server has crashed", "dns", lambda n: n.has(DnsServer), _NAMES),
    Cause("an exhausted DHCP pool", "the network has run out of addresses", "dhcp", lambda n: n.has(DhcpServer)),
    Cause(
        "a full disk on the web server",
        "the web server is full",
        "web",
        lambda n: n.has(Website),
        _PAGES,
    ),
    Cause(
        "a hung SDN controller",
        "the program that runs the switches has hung",
        "sdn",
        lambda n: n.has(OpenFlowSwitch),
    ),
    Cause("an expired VPN key", "the VPN has expired", "vpn", lambda n: n.has(Tunnel), _PAGES),
)
# No fault in a lab can be this, so it is safe for a fault that names no family.
_NEVER_TRUE = Cause("an expired software licence", "a licence has run out", None)


def wrong_cause(evidence: Evidence, complaint: Complaint, dice: Dice) -> Cause:
    """Choose a cause that could explain the complaint, and that is in none of the real faults' families."""
    if not all(evidence.faults.values()):
        return _NEVER_TRUE
    fitting = [
        cause
        for cause in _CAUSES
        if any(map(cause.needs, evidence.network.nodes))
        and (not cause.explains or any(symptom.trouble in cause.explains for symptom in complaint.symptoms))
        and not any(cause.family in families for families in evidence.faults.values())
    ]
    return dice.pick("cause", fitting or [_NEVER_TRUE])


def decoy(evidence: Evidence, complaint: Complaint, dice: Dice) -> Node:
    """Choose the innocent device that is nearest to the failing path, preferring a router or switch to a host."""
    network, check = evidence.network, complaint.symptoms[0].check
    here, there = (network.distances([end]) for end in (check.node, check.peer or check.node))
    innocent = dice.order("decoy", (name for name in here if name not in evidence.involved))
    if not innocent:
        raise Inert("every device has a part in the fault, so a ticket can blame no innocent one")
    nodes = map(network.node, innocent)
    return min(nodes, key=lambda n: (n.name == complaint.reporter, here[n.name] + there[n.name], n.is_endpoint))
