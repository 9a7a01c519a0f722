"""Faults of a link. The link, either end or both ends is a right answer, unless one end's setting is the cause."""

import re
from collections.abc import Iterable
from dataclasses import replace

from pydantic import Field

from netdrill.core.change import Change, Cycle, Run, Start, Stop
from netdrill.core.checks import Adjacency, Burst, Check
from netdrill.core.errors import BadInput
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.ospf import Ospf
from netdrill.core.features.p4 import P4
from netdrill.core.features.shared_links import shared_link_at
from netdrill.core.lab import Lab, PeriodicCommand
from netdrill.core.network import Network, Port, of_version
from netdrill.core.probes.stacks import table
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.cabling import insert_relay, relay_end, remove_interface
from netdrill.faults.iproute import Rate, Size, ip, is_down, limit_rate, restore, restoring_commands

_EARLIER_CYCLES = 4
_IPV6_MTU = 1280  # below it, Linux removes an interface's IPv6 addresses


class _LinkFault(Fault):
    category = "link_failure"
    tags = Tags("physical", ("link",))
    fits = "any interface"

    intf_name: str = Field("eth0", description="Its interface")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.interfaces(network)

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        near = Resource.interface(self.host_name, self.intf_name)
        if not (peer := network.peer(self.host_name, self.intf_name)):
            return [(near,)]
        far, link = Resource.interface(peer.node, peer.interface), network.link(self.host_name, self.intf_name)
        links = filter(None, (Resource.link(link), shared_link_at(network, self.port)))
        return [(near,), (far,), (near, far), *((each,) for each in links)]

    def mitigation(self, network: Network) -> tuple[Run, ...]:
        """Shut a link between routers, if there is another way between them: at the far end, unless that isn't ours."""
        far = network.peer(self.host_name, self.intf_name)
        if not far or {network.node(name).role for name in (self.host_name, far.node)} != {"router"}:
            return ()
        others = tuple(link for link in network.links if self.port not in (link.a, link.b))
        is_redundant = far.node in replace(network, links=others).distances([self.host_name])
        end = self.port if network.node(far.node).is_external else far
        return (Run(end.node, ("ip", "link", "set", end.interface, "down")),) * is_redundant

    @property
    def port(self) -> Port:
        return Port(self.host_name, self.intf_name)

    def is_on(self, check: Check) -> bool:
        """Whether a check concerns the faulty link."""
        return str(self.port) in (check.link or "").split("--")

    async def down_and_up(self, lab: Lab) -> tuple[Run, Run]:
        """The steps that take the interface down, and that bring it up again with its addresses and routes."""
        routes = await restoring_commands(lab, self.host_name, self.intf_name)
        down, up = (f"link set {self.intf_name} {state}" for state in ("down", "up"))
        return ip(self.host_name, down), restore(self.host_name, up, *routes)


class LinkDown(_LinkFault):
    """An interface is down, and stays down."""

    id = "link_down"
    is_alerted = True
    evidence = "The interface is DOWN."
    effect = "Nothing crosses the link, routes through it are withdrawn, and the far end has lost its carrier."
    fix = "Bring the interface up, and put back any route that went with it."

    def must_break(self, check: Check) -> bool:
        # Where the far end keeps its carrier, as behind a switch, its session lasts until the hold timer.
        return self.is_on(check) and isinstance(check, Adjacency)

    async def plan(self, lab: Lab, network: Network) -> Change:
        down, up = await self.down_and_up(lab)
        return Change(f"{self.intf_name} is down", do=(down,), undo=(up,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_down(self.host_name, self.intf_name)


class LinkFlap(_LinkFault):
    """An interface keeps going down and coming back up."""

    id = "link_flap"
    evidence = "The interface's carrier-transition counter is high, and keeps rising."
    effect = "Traffic over the link fails in bouts, so one test may pass and the next fail."
    fix = "Replace the cable or the port."
    is_intermittent = True
    repairable = False

    down_time: float = Field(1, gt=0, le=3600, description="Seconds down in each cycle")
    up_time: float = Field(1, gt=0, le=3600, description="Seconds up in each cycle")

    async def plan(self, lab: Lab, network: Network) -> Change:
        down, up = await self.down_and_up(lab)
        name = f"flapping {self.host_name}:{self.intf_name}"
        commands = (
            PeriodicCommand(down.argv, down.stdin, self.down_time),
            PeriodicCommand(up.argv, up.stdin, self.up_time),
        )
        counter = Run(self.host_name, ("cat", self._counter_file))
        return Change(
            f"{self.intf_name} is down for {self.down_time:g} s, then up for {self.up_time:g} s, over and over",
            do=(*(down, up) * _EARLIER_CYCLES, Start(name, self.host_name, commands)),
            undo=(Stop(name), up),
            cycle=Cycle(self.down_time + self.up_time, counter),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(
            self.host_name, f"cat {self._counter_file}", shows=r"(\d+)", at_least=2 * _EARLIER_CYCLES
        )

    @property
    def _counter_file(self) -> str:
        return f"/sys/class/net/{self.intf_name}/carrier_changes"


class LinkDetach(_LinkFault):
    """An interface is gone from its device, as if its card had been pulled."""

    id = "link_detach"
    is_alerted = True
    evidence = "The device has no such interface."
    effect = "Its addresses and routes went with it, and the far end has lost its carrier."
    fix = "Put the interface card back."
    repairable = False

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await remove_interface(lab, network, self.port)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ip -brief link", lacks=f"^{re.escape(self.intf_name)}[@ ]")


class _Degraded(_LinkFault):
    category = "resource_contention"
    fits = "an interface whose link carries traffic"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.busy_interfaces(network)

    def must_break(self, check: Check) -> bool:
        return self.is_on(check) and isinstance(check, Burst)


class LinkBandwidthThrottling(_Degraded):
    """An interface is shaped to a small fraction of its bandwidth."""

    id = "link_bandwidth_throttling"
    tags = Tags("data_link", ("link", "load"))
    evidence = "`tc -s qdisc` shows a token bucket with a low rate, and its overlimits rise."
    effect = "A few small packets pass, but a burst overflows the shaper's queue."
    fix = "Remove the shaper."
    degrades = True

    rate: Rate = "30kbit"
    burst: Size = "64kb"

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await limit_rate(lab, self.port, self.rate, self.burst)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(
            self.host_name, f"tc qdisc show dev {self.intf_name}", shows="^qdisc pfifo .* parent 1:1"
        )


class _Routed(_Degraded):
    fits = "an interface with an address"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.busy_interfaces(network, addressed=True)


class _Relayed(_Routed):
    degrades = True

    def also_changes(self, network: Network) -> Iterable[str]:
        return [relay_end(network, self.port).node]

    def neighbour(self, network: Network) -> tuple[str, str]:
        """Another node on the interface's subnet, and its address there. A router is preferred to a host."""
        segment = network.segment(self.host_name, self.intf_name)
        others = [(node, interface) for node, interface in segment if node.name != self.host_name]
        node, interface = min(others or segment, key=lambda pair: pair[0].is_endpoint)
        return node.name, str(interface.ip)


class LinkHighPacketCorruption(_Relayed):
    """A link damages many of the packets that cross it, so that they fail their checksums."""

    id = "link_high_packet_corruption"
    is_gray = True
    tags = Tags("physical", ("link", "mtu"))
    fits = "an interface with an address, a router's port on a LAN, or a port of a routed fabric"
    evidence = (
        "Some pings over the link are lost. The far end's RX `dropped` counter rises in `ip -s link`, and the next "
        "host or router counts checksum errors, unless a P4 switch is in between. The link has bounced once."
    )
    effect = "The receiver discards damaged packets, so pings are lost at random and TCP crawls."
    fix = "Replace the cable."
    repairable = False

    corruption_percentage: float = Field(60, gt=0, le=100, description="Of the packets that it sends")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return [*super().targets(network), *targets.lan_ports(network), *targets.fabric_ports(network)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"{self.corruption_percentage:g}% of the packets from {self.intf_name} are corrupted"
        return await insert_relay(lab, network, self.port, summary, "corrupt", self.corruption_percentage / 100)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        far = network.peer(self.host_name, self.intf_name)
        own = network.node(self.host_name).interface(self.intf_name).ip
        # A P4 or OpenFlow program may drop or mend a bad checksum silently, and a port with no address can't be pinged.
        if far and (not own or targets.is_fabric_router(network.node(far.node)) or network.node(far.node).has(P4)):
            command = f"ip -s link show {far.interface}"
            return EvidenceCommand(far.node, command, shows=r"RX:.*\n *(?:\d+ +){3}(\d+)", at_least=1)
        command = f"nstat -n; ping -qc 50 -i 0.01 -W 1 {own}; nstat"
        return EvidenceCommand(self.neighbour(network)[0], command, shows="CsumErrors")


class LinkPacketLoss(_Relayed):
    """A link loses some of the packets that cross it, at random; none arrives damaged."""

    id = "link_packet_loss"
    is_gray = True
    category = "link_failure"
    tags = Tags("physical", ("link", "load"))
    evidence = "Some pings over the link are lost, and no counter says why. It has bounced once."
    effect = "Pings are lost at random, and TCP keeps stopping to send again."
    fix = "Replace the cable, or call its carrier."
    repairable = False

    loss_percentage: float = Field(30, gt=0, le=100, description="Of the packets that it sends")

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"{self.loss_percentage:g}% of the packets from {self.intf_name} are lost"
        return await insert_relay(lab, network, self.port, summary, "lose", self.loss_percentage / 100)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"ping -qc 200 -i 0.005 -W 1 {self.neighbour(network)[1]}"
        return EvidenceCommand(
            self.host_name, command, shows=r"([\d.]+)% packet loss", at_least=self.loss_percentage / 3
        )


class LinkLatency(_Relayed):
    """A link delays every packet that crosses it, and loses none."""

    id = "link_latency"
    category = "link_failure"
    tags = Tags("physical", ("link", "load"))
    evidence = "A ping over the link takes as long however idle it is, and no queue is full. It has bounced once."
    effect = "Everything works, and every exchange over the link waits for it."
    fix = "Replace the link, or call its carrier."
    repairable = False

    delay_ms: int = Field(130, ge=1, le=60_000, description="For what it sends. A check fails from 100")

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"the packets from {self.intf_name} are {self.delay_ms} ms late"
        return await insert_relay(lab, network, self.port, summary, "delay", self.delay_ms / 1000)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"ping -qc 3 -i 0.2 {self.neighbour(network)[1]}"
        return EvidenceCommand(self.host_name, command, shows=r"mdev = ([\d.]+)/", at_least=self.delay_ms * 0.9)


class MtuMismatch(_Routed):
    """An interface has a smaller MTU than the far end of its link."""

    id = "mtu_mismatch"
    is_gray = True
    category = "misconfiguration"
    tags = Tags("data_link", ("link", "mtu"))
    evidence = "`ip link` shows an MTU below that of the far end."
    effect = "It drops the full-size frames that the far end sends, and tells nobody. Small packets pass."
    fix = "Give the interface its link's MTU."
    fits = "an interface with an address, or a router's port on a LAN"

    mtu: int = Field(1400, ge=68, le=9000, description="In bytes")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return [*super().targets(network), *targets.lan_ports(network)]

    def check_parameters(self, network: Network) -> None:
        port = network.node(self.host_name).interface(self.intf_name)
        if self.mtu < _IPV6_MTU and (port.is_unnumbered or of_version(6, port.addresses)):
            raise BadInput(f"{self.id}: {self.port} has IPv6, which needs an mtu of at least {_IPV6_MTU}")

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        """OSPF reports a mismatch on both routers, so between two of them both ends are a right answer too."""
        near, far = Resource.interface(self.host_name, self.intf_name), network.peer(self.host_name, self.intf_name)
        if far and all(network.node(name).has(Ospf) for name in (self.host_name, far.node)):
            return [(near,), (near, Resource.interface(far.node, far.interface))]
        return [(near,)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        [was] = await table(lab, self.host_name, "link", "show", self.intf_name)
        do, undo = (ip(self.host_name, f"link set {self.intf_name} mtu {mtu}") for mtu in (self.mtu, was["mtu"]))
        return Change(f"{self.intf_name} has the MTU {self.mtu}, in place of {was['mtu']}", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"ip link show {self.intf_name}", shows=f" mtu {self.mtu} ")
