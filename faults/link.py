"""Faults of a link. Either end, or both, is a right answer."""

from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change, Cycle, Run, Start, Stop
from netdrill.core.checks import Adjacency, Burst, Check
from netdrill.core.fault import Fault, Target, unused
from netdrill.core.lab import Beat, Lab
from netdrill.core.network import Network, Port
from netdrill.faults import targets
from netdrill.faults.cabling import splicing, unplugging
from netdrill.faults.iproute import Rate, Size, ip, routes_through, shaping

_EARLIER_CYCLES = 4


class _LinkFault(Fault):
    category = "link_failure"
    fits = "any interface"

    intf_name: str = Field("eth0", description="Its interface")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.interfaces(network)

    def blame(self, network: Network) -> list[tuple[str, ...]]:
        far = network.peer(self.host_name, self.intf_name)
        return [(self.host_name,), *([(far.node,), (self.host_name, far.node)] if far else [])]

    @property
    def port(self) -> Port:
        return Port(self.host_name, self.intf_name)

    def is_on(self, check: Check) -> bool:
        return str(self.port) in (check.link or "").split("--")

    async def down_and_up(self, lab: Lab) -> tuple[Run, Run]:
        routes = await routes_through(lab, self.host_name, self.intf_name)
        down, up = (f"link set {self.intf_name} {state}" for state in ("down", "up"))
        return ip(self.host_name, down), ip(self.host_name, up, *routes)


class LinkDown(_LinkFault):
    """An interface is down, and stays down."""

    id = "link_down"
    evidence = "The interface is DOWN."
    effect = "Nothing crosses the link, routes through it are withdrawn, and the far end has lost its carrier."
    fix = "Bring the interface up, and put back any route that went with it."

    def must_break(self, check: Check) -> bool:
        # Where the far end keeps its carrier, as behind a switch, its session lasts until the hold timer.
        return self.is_on(check) and isinstance(check, Adjacency)

    async def plan(self, lab: Lab, network: Network) -> Change:
        down, up = await self.down_and_up(lab)
        return Change(f"{self.intf_name} is down", do=(down,), undo=(up,))


class LinkFlap(_LinkFault):
    """An interface keeps going down and coming back up."""

    id = "link_flap"
    evidence = "The interface's carrier-transition counter is high, and keeps rising."
    effect = "Traffic over the link fails in bouts, so one test may pass and the next fail."
    fix = "Replace the cable or the port."
    repairable = False

    down_time: float = Field(1, gt=0, le=3600, description="Seconds down in each cycle")
    up_time: float = Field(1, gt=0, le=3600, description="Seconds up in each cycle")

    async def plan(self, lab: Lab, network: Network) -> Change:
        down, up = await self.down_and_up(lab)
        name = f"flapping {self.host_name}:{self.intf_name}"
        beats = (Beat(down.argv, down.stdin, self.down_time), Beat(up.argv, up.stdin, self.up_time))
        counter = Run(self.host_name, ("cat", f"/sys/class/net/{self.intf_name}/carrier_changes"))
        return Change(
            f"{self.intf_name} is down for {self.down_time:g} s, then up for {self.up_time:g} s, over and over",
            do=(*(down, up) * _EARLIER_CYCLES, Start(name, self.host_name, beats)),
            undo=(Stop(name), up),
            cycle=Cycle(self.down_time + self.up_time, counter),
        )


class LinkDetach(_LinkFault):
    """An interface is gone from its device, as if its card had been pulled."""

    id = "link_detach"
    evidence = "The device has no such interface."
    effect = "Its addresses and routes went with it, and the far end has lost its carrier."
    fix = "Put the interface card back."
    repairable = False

    async def plan(self, lab: Lab, network: Network) -> Change:
        return unplugging(network, self.port)


class _Degraded(_LinkFault):
    category = "resource_contention"

    def must_break(self, check: Check) -> bool:
        return self.is_on(check) and isinstance(check, Burst)


class LinkBandwidthThrottling(_Degraded):
    """An interface is shaped to a small fraction of its bandwidth."""

    id = "link_bandwidth_throttling"
    evidence = "`tc -s qdisc` shows a token bucket with a low rate, and its overlimits rise."
    effect = "A few small packets pass, but a burst overflows the shaper's queue."
    fix = "Remove the shaper."

    rate: Rate = "30kbit"
    burst: Size = "64kb"
    limit: str = unused("500kb")

    async def plan(self, lab: Lab, network: Network) -> Change:
        return shaping(self.port, self.rate, self.burst)


class LinkHighPacketCorruption(_Degraded):
    """A link damages many of the packets that cross it, so that they fail their checksums."""

    id = "link_high_packet_corruption"
    fits = "an interface with an address"
    evidence = "Some pings over the link are lost, and the next hop counts checksum errors. It has bounced once."
    effect = "The receiver discards damaged packets, so pings are lost at random and TCP crawls."
    fix = "Replace the cable."
    repairable = False

    corruption_percentage: float = Field(60, gt=0, le=100, description="Of the packets that it sends")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.interfaces(network, addressed=True)

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"{self.corruption_percentage:g}% of the packets from {self.intf_name} are corrupted"
        return await splicing(lab, network, self.port, summary, corrupt=self.corruption_percentage / 100)
