"""Faults of TCP connections through a P4 gateway: in its load balancer, and from a flood of SYNs."""

from collections.abc import Iterable
from ipaddress import IPv4Address

from pydantic import Field, field_validator

from netdrill.core.change import Change
from netdrill.core.checks import Affinity, Check, Fetch
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.p4_commands import cli_output, edit_commands
from netdrill.faults.scripts import launch_program
from netdrill.faults.services import systemctl

_SETTINGS = r"^(table_set_default lb_settings configure) (\d+) (\d+) (\d+)$"  # capacity, learning time, idle time
_FILLING_FLOWS, _FILLING_RATE = 1000, 250  # and SYNs a second, so that each flow is repeated every 4 s
_SLOW_LEARNING_MS = 8000
_UNUSED_SOURCES = "198.51.100.0"  # no switch has a route to them


class _BalancerFault(Fault):
    tags = Tags("transport", ("p4", "web"))
    fits = "a P4 switch that balances load"
    is_gray = True

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        balancers = {check.peer for check in network.intent if isinstance(check, Affinity)}
        return targets.nodes(network, lambda node: node.name in balancers)

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Affinity) and check.peer == self.host_name


class LbConnectionStateExhaustion(_BalancerFault):
    """A load balancer's connection table is full, so new connections aren't pinned, and break when its pool changes."""

    id = "lb_connection_state_exhaustion"
    category = "resource_contention"
    tags = Tags("transport", ("p4", "web", "load"))
    fits = "a P4 switch that balances load, and a client"
    evidence = "Every cell of lb_conn_table is taken, nearly all by one client, and lb_table_full rises."
    effect = "A quick request usually works. A connection that lasts is moved to another backend, which resets it."
    fix = "End the process that opens the connections, and let their cells expire."

    attacker_device: str = Field(description="The client whose SYNs fill the table")
    capacity: int = Field(256, ge=1, le=256, description="The connections that the table pins")
    syn_timeout_sec: int = Field(10, ge=6, le=3600, description="How long it keeps an idle one")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        clients = network.with_role("host")
        return ({**each, "attacker_device": client.name} for each in super().targets(network) for client in clients)

    def also_changes(self, network: Network) -> Iterable[str]:
        return [self.attacker_device]

    async def plan(self, lab: Lab, network: Network) -> Change:
        address = next(check.address for check in network.intent if isinstance(check, Affinity))
        flood = launch_program(self.attacker_device, "syns.py", address, "80", str(_FILLING_RATE), str(_FILLING_FLOWS))
        settings = rf"\1 {self.capacity} \3 {self.syn_timeout_sec * 1000}"
        sizing = await edit_commands(lab, self.host_name, _SETTINGS, settings, "")
        summary = f"{self.attacker_device}'s SYNs take all {self.capacity} cells"
        return Change(summary, do=(*sizing.do, flood), undo=(flood.ending, *sizing.undo))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return cli_output(self.host_name, "counter_read lb_table_full 0", shows=r" [1-9]\d+ packets")


class LbPendingConnectionUpdateRace(_BalancerFault):
    """A load balancer takes so long to pin a new connection that its pool changes first, and the connection breaks."""

    id = "lb_pending_connection_update_race"
    category = "misconfiguration"
    evidence = "The connection table has room, but its entries stay pending, and lb_settings has a long learning time."
    effect = "A quick request works. A connection that lasts is moved to another backend, which resets it."
    fix = "Set the learning time to a few milliseconds."

    learning_delay_ms: int = Field(
        _SLOW_LEARNING_MS, ge=0, le=3_600_000, description="Until a connection is pinned. Under 1000 means the default"
    )

    @field_validator("learning_delay_ms")
    @classmethod
    def _long_enough_to_hurt(cls, delay: int) -> int:
        """Early NIKA cases give the healthy delay of 5 ms, with which no connection would break."""
        return delay if delay >= 1000 else _SLOW_LEARNING_MS

    async def plan(self, lab: Lab, network: Network) -> Change:
        summary = f"a connection is pinned only after {self.learning_delay_ms} ms"
        return await edit_commands(lab, self.host_name, _SETTINGS, rf"\1 \2 {self.learning_delay_ms} \4", summary)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return cli_output(self.host_name, "table_dump lb_settings", shows=rf" - \w+, 0*{self.learning_delay_ms:x},")


class TcpSynFloodAttack(Fault):
    """A host floods a server with SYNs and completes no handshake, so the server has no room for new connections."""

    id = "tcp_syn_flood_attack"
    category = "network_under_attack"
    tags = Tags("transport", ("web", "load"))
    fits = "a client, and a web server that has no SYN cookies"
    evidence = "The server's backlog is full of half-open connections, and one gateway's syn_in counter races."
    effect = "The server drops every new SYN, though it answers pings. The flood's source addresses are forged."
    fix = "End the attacking process. Until then, SYN cookies on the server let its users in."

    host_name: str = Field(description="The host that attacks")
    target_ip: IPv4Address = Field(description="The server's address")
    target_port: int = Field(80, ge=80, le=80, description="Its web port")
    rate_pps: int = Field(1000, ge=50, le=2000, description="SYNs a second")
    flows: int = Field(100, ge=40, le=10_000, description="The pairs of source address and port that they come from")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        servers = [node for node in network.endpoints if node.sysctls.get("net.ipv4.tcp_syncookies") == "0"]
        return (
            {"host_name": host.name, "target_ip": server.ips[0]}
            for server in filter(targets.web_server, servers)
            for host in network.with_role("host")
        )

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Fetch) and check.url == f"http://{self.target_ip}/"

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        attacker = Resource.node(self.host_name)
        return [(attacker,), (attacker, Resource.node(self._victim(network)))]

    async def plan(self, lab: Lab, network: Network) -> Change:
        arguments = map(str, (self.target_ip, self.target_port, self.rate_pps, self.flows, _UNUSED_SOURCES))
        flood = launch_program(self.host_name, "syns.py", *arguments)
        forget_half_open = systemctl(self._victim(network), "restart", "nginx")
        summary = f"it sends {self.rate_pps} SYNs a second to {self.target_ip}"
        return Change(summary, do=(flood,), undo=(flood.ending, forget_half_open))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self._victim(network), "ss -Htn state syn-recv | wc -l", shows=r"^(\d+)$", at_least=16)

    def _victim(self, network: Network) -> str:
        return next(node.name for node in network.endpoints if str(self.target_ip) in node.ips)
