"""Faults of a whole machine: it has crashed, its CPU is taken, or its TCP is badly tuned."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import Field

from netdrill.core.change import Change, CpuLimit, Launch, Run
from netdrill.core.checks import Check, Fetch, Reach, nodes_of
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.wan import WanDelay
from netdrill.core.features.web import Website
from netdrill.core.lab import Lab, must
from netdrill.core.network import Network
from netdrill.faults import targets
from netdrill.faults.iproute import set_sysctl

# The share of a core that a whole node gets under contention. It is small, so that other labs are hardly affected.
# A server's share is 20 ms of CPU time every 0.8 s. On a busy machine a container's CPU time is spread out, and a
# server that keeps running for 0.1 s can pass a fetch check.
_SERVER_CPU_SHARE = 0.025
# An HTTP client gets more, because it starts curl for each check. With a server's share, that would take too long.
_CLIENT_CPU_SHARE = 0.075
_RECEIVE_BUFFER = "net.ipv4.tcp_rmem"
_LARGE_PAGE = 32  # kB
_DROP_HOOKS = {"inet": ("input", "forward", "output"), "arp": ("input", "output")}


class HostCrash(Fault):
    """A host has crashed: its link is up, but it answers nothing and runs no command."""

    id = "host_crash"
    category = "end_host_failure"
    tags = Tags("system", ("dns", "web", "link"))
    fits = "a host"
    evidence = "It answers neither ARP nor ping, and no command runs there."
    effect = "Nothing that it serves or sends works, though the far end of its link still has a carrier."
    fix = "Power-cycle the host."
    repairable = False

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.is_endpoint)

    async def plan(self, lab: Lab, network: Network) -> Change:
        """Freeze the host's processes and drop all of its packets.

        Without the filter its kernel would still answer. The filter can't be seen, because no command runs there.
        """
        rules = [f"add table {family} halt" for family in _DROP_HOOKS] + [
            f"add chain {family} halt {hook} {{ type filter hook {hook} priority 0; policy drop; }}"
            for family, hooks in _DROP_HOOKS.items()
            for hook in hooks
        ]
        silence, lift = (
            Run(self.host_name, ("nft", "; ".join(lines)), unseen=True)
            for lines in (rules, [f"delete table {family} halt" for family in _DROP_HOOKS])
        )
        return Change("it has halted", (CpuLimit(self.host_name, 0), silence), (lift, CpuLimit(self.host_name, 1)))

    def evidence_command(self, network: Network) -> EvidenceCommand | None:
        pings = [(c.node, c.address) for c in network.intent if isinstance(c, Reach) and c.peer == self.host_name]
        pings += [
            (neighbour.name, own.ip)
            for own in network.node(self.host_name).addressed
            for neighbour, interface in network.segment(self.host_name, own.name)
            if own.ip and interface.ip and neighbour.name != self.host_name
        ]
        if not pings:
            return None
        source, address = pings[0]
        return EvidenceCommand(source, f"ping -c 2 -i 0.2 -W 1 {address}", shows="100% packet loss")


class TcpReceiveWindowLimited(Fault):
    """A host's TCP receive buffer is tiny, so that everything it fetches over a long path is slow."""

    id = "tcp_receive_window_limited"
    is_gray = True
    category = "end_host_failure"
    tags = Tags("transport", ("load",))
    fits = "a web client in a lab whose providers delay packets"
    evidence = "net.ipv4.tcp_rmem is a few kB, and a capture shows its small window."
    effect = "A server may send only one packet in each round trip. Nothing is lost, and pings are as quick as ever."
    fix = "Give net.ipv4.tcp_rmem its usual values."
    degrades = True

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        delaying = {node.name for node, _ in network.having(WanDelay)}
        local = replace(network, links=tuple(k for k in network.links if delaying.isdisjoint((k.a.node, k.b.node))))
        fetches = (check for check in network.intent if delaying and isinstance(check, Fetch) and check.peer)
        large = (check for check in fetches if network.node(check.peer or "").feature(Website).kilobytes >= _LARGE_PAGE)
        clients = {check.node for check in large if check.peer not in local.distances([check.node])}
        return targets.nodes(network, lambda node: node.name in clients)

    async def plan(self, lab: Lab, network: Network) -> Change:
        usual = " ".join((await must(lab, self.host_name, ["sysctl", "-n", _RECEIVE_BUFFER], unseen=True)).split())
        return set_sysctl(self.host_name, _RECEIVE_BUFFER, "4096 4096 4096", usual, "its receive buffer is 4 kB")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"sysctl {_RECEIVE_BUFFER}", shows=r"\s4096$")


class _Contention(Fault):
    category = "resource_contention"
    tags = Tags("system", ("load",))
    evidence = "One process takes all the CPU that the node gets, and everything else there waits for it."
    fix = "End the process that takes the CPU."
    degrades = True

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Fetch) and self.host_name in nodes_of(check)

    def cpu_share(self, network: Network) -> float:
        is_client = any(isinstance(check, Fetch) and check.node == self.host_name for check in network.intent)
        return _CLIENT_CPU_SHARE if is_client else _SERVER_CPU_SHARE

    async def plan(self, lab: Lab, network: Network) -> Change:
        hog = Launch(self.host_name, ("sha256sum", "/dev/zero"))
        return Change(
            f"`{hog.command_line}` takes its CPU",
            do=(CpuLimit(self.host_name, self.cpu_share(network)), hog),
            undo=(hog.ending, CpuLimit(self.host_name, 1)),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "ps -e -o pcpu,args --sort -pcpu", shows="sha256sum")


class _EndpointContention(_Contention):
    cpu_quota: float | None = Field(
        None,
        ge=0.01,
        lt=1,
        description=f"The node's share of one core. Default: {_SERVER_CPU_SHARE}, or {_CLIENT_CPU_SHARE} for an HTTP"
        " client. With a larger share, the fault may break no check",
    )

    def cpu_share(self, network: Network) -> float:
        return self.cpu_quota or super().cpu_share(network)


class SenderResourceContention(_EndpointContention):
    """A web server's CPU is taken by another process, so it answers slowly."""

    id = "sender_resource_contention"
    tags = Tags("system", ("load", "web"))
    fits = "a web server"
    effect = "Each request waits for the server's turn on the CPU. Pings are answered by the kernel, at once."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, targets.web_server)


class ReceiverResourceContention(_EndpointContention):
    """A client's CPU is taken by another process, so all that it fetches is slow."""

    id = "receiver_resource_contention"
    fits = "a web client"
    effect = "Its programs wait for the CPU, so every site is slow from here, and from nowhere else."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.web_clients(network)


class LoadBalancerOverload(_Contention):
    """A load balancer has no CPU to spare, so its site is slow though its backends are not."""

    id = "load_balancer_overload"
    tags = Tags("system", ("load", "web"))
    fits = "a load balancer"
    effect = "Each request waits for the balancer's turn on the CPU. Pings are answered by the kernel, at once."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(Website) and node.feature(Website).backends)
