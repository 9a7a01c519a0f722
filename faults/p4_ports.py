"""Faults of one egress port of a P4 fabric: in its telemetry, its ECN marking, and what it delivers."""

import shlex
from collections.abc import Iterable
from socket import IPPROTO_TCP

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import STREAM_PORT, Check, Stream
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.p4_routes import trace
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Port
from netdrill.core.resource import Resource
from netdrill.faults.cabling import insert_relay, relay_end
from netdrill.faults.p4_commands import cli_output, edit_commands

_LONG_STREAM = 96  # packets; enough to lose one of at a rate of 2%
_FIND_A_LOST_SYN = """
import errno, socket
for _ in range(300):
    with socket.socket() as flow:
        flow.settimeout(0.9)
        flow.bind(("", {source_port}))
        if flow.connect_ex(("{address}", {port})) == errno.EAGAIN:
            raise SystemExit("a SYN is lost")
"""


class _PortFault(Fault):
    category = "misconfiguration"
    is_gray = True

    intf_name: str = Field("eth1", description="Its egress interface")

    @classmethod
    def ports_tested_by(cls, check: Stream) -> tuple[str, ...]:
        """The ports at which this fault would fail a check."""
        return ()

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        streams = (check for check in network.intent if isinstance(check, Stream))
        ports = dict.fromkeys(port for check in streams for port in cls.ports_tested_by(check))
        return (dict(zip(("host_name", "intf_name"), port.split(":"), strict=True)) for port in ports)

    @property
    def port(self) -> Port:
        return Port(self.host_name, self.intf_name)

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Stream) and str(self.port) in self.ports_tested_by(check)

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [(Resource.interface(self.host_name, self.intf_name),)]

    async def set_entry(self, lab: Lab, network: Network, table: str, value: int) -> Change:
        """A change that gives the port's entry in a table another value."""
        entry = rf"^(table_add {table} \w+ {network.node(self.host_name).port_number(self.intf_name)} =>) \d+$"
        return await edit_commands(lab, self.host_name, entry, rf"\1 {value}", f"{self.intf_name}'s {table} is {value}")

    def entry_with(self, table: str, value: int) -> EvidenceCommand:
        return cli_output(self.host_name, f"table_dump {table}", shows=f"^Action entry: .* 0*{value:x}$")


class IntInsufficientMtuHeadroom(_PortFault):
    """A P4 switch's port leaves too little room for in-band telemetry, so large packets go without it."""

    id = "int_insufficient_mtu_headroom"
    tags = Tags("network", ("p4", "mtu"))
    fits = "a port between switches that carries in-band telemetry"
    evidence = "The port's entry in int_mtu is below the others, and its int_no_room counter rises."
    effect = "Every packet arrives, but the collector hears only of the small ones that took this port."
    fix = "Give the port's entry in int_mtu the MTU of its link."

    int_mtu: int = Field(1480, ge=68, le=1528, description="The largest packet, with its telemetry, in bytes")

    @classmethod
    def ports_tested_by(cls, check: Stream) -> tuple[str, ...]:
        return check.path[:-1] if check.collector else ()

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await self.set_entry(lab, network, "int_mtu", self.int_mtu)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.entry_with("int_mtu", self.int_mtu)


class P4EcnThresholdMisconfiguration(_PortFault):
    """The ECN threshold of a P4 switch's port is so high that a long queue builds with no packet marked."""

    id = "p4_ecn_threshold_misconfiguration"
    tags = Tags("network", ("p4", "load"))
    fits = "a P4 switch's port that marks ECN"
    evidence = "The port's entry in ecn_threshold is far above the others, and its ecn_marked counter stands still."
    effect = "Senders aren't told to slow down, so the queue grows and delays everything that shares it."
    fix = "Give the port the same threshold as the others."

    threshold: int = Field(1024, ge=128, lt=1 << 19, description="In packets")

    @classmethod
    def ports_tested_by(cls, check: Stream) -> tuple[str, ...]:
        return check.path[:1] if check.needs_ecn else ()

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await self.set_entry(lab, network, "ecn_threshold", self.threshold)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return self.entry_with("ecn_threshold", self.threshold)


class SilentEgressPacketLoss(_PortFault):
    """A P4 switch's port loses a few of the packets that it has counted as sent, in that direction only."""

    id = "silent_egress_packet_loss"
    category = "link_failure"
    tags = Tags("physical", ("link", "p4"))
    fits = "a port of a P4 fabric that has gateways"
    evidence = "The port counts more packets out than the far end counts in, and no counter shows a drop."
    effect = "Only the flows that hash to this port lose packets, and so few that a short ping misses it."
    fix = "Replace the port, and until then take it out of its ECMP group."
    repairable = False

    loss_basis_points: int = Field(200, ge=200, le=9000, description="In hundredths of a percent")

    @classmethod
    def ports_tested_by(cls, check: Stream) -> tuple[str, ...]:
        return check.path if check.packets >= _LONG_STREAM and not (check.needs_ecn or check.collector) else ()

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [*super().resources(network), (Resource.link(network.link(self.host_name, self.intf_name)),)]

    def also_changes(self, network: Network) -> Iterable[str]:
        return [relay_end(network, self.port).node]

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"{self.loss_basis_points / 100:g}% of the packets from {self.intf_name} are lost"
        return await insert_relay(lab, network, self.port, summary, "lose", self.loss_basis_points / 10_000)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        """Connect over and over to a closed port, in one flow that takes this port, and watch for a lost SYN."""
        stream = next(check for check in self.awaited(network) if isinstance(check, Stream))
        source_port = next(
            number
            for number in range(20_000, 21_000)
            if any(port == self.port for port, _ in trace(network, stream.node, stream.address, IPPROTO_TCP, number))
        )
        program = _FIND_A_LOST_SYN.format(source_port=source_port, address=stream.address, port=STREAM_PORT)
        return EvidenceCommand(stream.node, shlex.join(["python3", "-c", program]), shows="^a SYN is lost")
