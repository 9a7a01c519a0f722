"""Faults that stop a web server, slow it down, or keep its users out."""

from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Burst, Check, Fetch
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features import tls
from netdrill.core.features.vpn import Tunnel
from netdrill.core.features.web import CONFIG, Website, may_visit
from netdrill.core.lab import Lab
from netdrill.core.network import Network, Node, Port
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.cabling import node_or_its_link
from netdrill.faults.iproute import Rate, Size, limit_rate
from netdrill.faults.scripts import launch_program
from netdrill.faults.services import edit_file, is_stopped, stop_service, systemctl

_SENDERS = 4
_MANY_CONNECTIONS = 50  # far more than a lab's own traffic holds open
_PAGE = "/var/www/html/index.html"


class _SiteFault(Fault):
    category = "resource_contention"
    tags = Tags("application", ("web",))
    fits = "a web server"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, targets.web_server)

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Fetch) and check.peer == self.host_name


class WebServiceDown(_SiteFault):
    """A web server's daemon isn't running."""

    id = "web_service_down"
    is_alerted = True
    category = "end_host_failure"
    evidence = "The nginx service is inactive, and nothing listens on port 80."
    effect = "Connections are refused at once, while the machine answers pings and its name resolves."
    fix = "Start nginx."

    async def plan(self, lab: Lab, network: Network) -> Change:
        return stop_service(self.host_name, "nginx")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_stopped(self.host_name, "nginx")


class SenderApplicationDelay(_SiteFault):
    """A web server's application sends its pages slowly, though the machine and the network are idle."""

    id = "sender_application_delay"
    tags = Tags("application", ("web", "load"))
    evidence = "nginx.conf has a low `limit_rate`; the first byte is prompt, and the last is not."
    effect = "Connections open at once and the page then trickles, for every client alike."
    fix = "Remove `limit_rate`, and have nginx load its configuration."
    fits = "a web server whose page has a few kB"
    degrades = True

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: targets.web_server(node) and len(node.files.get(_PAGE, "")) > 3000)

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await edit_file(
            lab,
            self.host_name,
            CONFIG,
            lambda text: text.replace("    server {\n", "    server {\n        limit_rate 1k;\n"),
            "nginx sends 1 kB a second",
            systemctl(self.host_name, "restart", "nginx"),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "cat /etc/nginx/nginx.conf", shows="limit_rate 1k")


class TlsCertificateExpired(_SiteFault):
    """A web server or a load balancer presents a TLS certificate that has expired."""

    id = "tls_certificate_expired"
    category = "misconfiguration"
    fits = "a site that uses TLS"
    evidence = "curl reports the expired certificate, and nginx.conf names the one from before the last renewal."
    effect = "Connections open, and every client then refuses the site, from inside and from outside."
    fix = "Have nginx load the renewed certificate."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: tls.PREVIOUS in node.files)

    async def plan(self, lab: Lab, network: Network) -> Change:
        return await edit_file(
            lab,
            self.host_name,
            CONFIG,
            lambda text: text.replace(tls.CURRENT, tls.PREVIOUS),
            f"nginx uses {tls.PREVIOUS}, which has expired",
            systemctl(self.host_name, "restart", "nginx"),
        )

    def evidence_command(self, network: Network) -> EvidenceCommand:
        url = network.node(self.host_name).feature(Website).url
        return EvidenceCommand(self.host_name, f"curl -sSI --connect-to ::127.0.0.1: {url}", shows="has expired")


class WebDosAttack(_SiteFault):
    """A host ties up all of a web server's connections, so that other users are turned away."""

    id = "web_dos_attack"
    category = "network_under_attack"
    tags = Tags("transport", ("web", "load"))
    fits = "a web server, and a PC that can reach its site"
    evidence = "The server's connections nearly all come from one host, where one process holds them."
    effect = "The server has no connection left for a new request, though it answers pings."
    fix = "End the attacking process, or limit the connections of one client."

    attacker_device: str = Field(description="The host that attacks")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        def is_plain(site: Node) -> bool:
            return site.is_endpoint and site.has(Website) and not site.feature(Website).has_tls

        def visitors(site: Node) -> list[Node]:
            return [host for host in network.with_role("host") if is_plain(site) and may_visit(network, host, site)]

        return targets.pairs(network, visitors, "attacker_device")

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        server, attacker = Resource.node(self.host_name), Resource.node(self.attacker_device)
        return [(server,), (attacker,), (server, attacker)]

    def also_changes(self, network: Network) -> Iterable[str]:
        return [self.attacker_device]

    async def plan(self, lab: Lab, network: Network) -> Change:
        site = network.node(self.host_name)
        address = site.feature(Tunnel).address.partition("/")[0] if site.has(Tunnel) else site.interfaces[0].ip or ""
        flood = launch_program(self.attacker_device, "connections.py", address, "80")
        summary = f"{self.attacker_device} holds every connection to {address}"
        return Change(summary, do=(flood,), undo=(flood.ending,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = "ss -Htn state established sport = :80 | wc -l"
        return EvidenceCommand(self.host_name, command, shows=r"^(\d+)$", at_least=_MANY_CONNECTIONS)


class IncastTrafficNetworkLimitation(_SiteFault):
    """Several hosts send to one at once, through a link that is too slow for them, and its queue overflows."""

    id = "incast_traffic_network_limitation"
    tags = Tags("data_link", ("link", "load"))
    fits = "a host or a server, in a lab with web sites"
    evidence = "The link is shaped, its queue towards the host is full, and UDP arrives from several senders."
    effect = "Whatever shares that queue with the flood is dropped or delayed."
    fix = "Remove the shaper from both ends of the link."
    degrades = True

    rate: Rate = "1mbit"
    burst: Size = "500kb"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        fits = any(node.has(Website) for node in network.nodes)
        return targets.nodes(network, lambda node: fits and node.is_endpoint and len(_senders(network, node)) > 1)

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Burst) and check.node == self.host_name

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        """The queue that overflows is on the port that faces the host, so that port is a right answer too."""
        far = self._facing_port(network)
        return [*node_or_its_link(network, self.host_name), (Resource.interface(far.node, far.interface),)]

    def also_changes(self, network: Network) -> Iterable[str]:
        senders = _senders(network, network.node(self.host_name))
        return [self._facing_port(network).node, *(node.name for node in senders)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        victim = network.node(self.host_name)
        port, far = victim.interfaces[0], self._facing_port(network)
        floods = tuple(
            launch_program(node.name, "bursts.py", port.ip or "", "5001") for node in _senders(network, victim)
        )
        change = Change(f"{len(floods)} hosts send to it at once", floods, tuple(flood.ending for flood in floods))
        for end in (far, Port(self.host_name, port.name)):
            change = change.then(await limit_rate(lab, end, self.rate, self.burst))
        return change

    def evidence_command(self, network: Network) -> EvidenceCommand:
        far = self._facing_port(network)
        return EvidenceCommand(
            far.node, f"tc -s qdisc show dev {far.interface}", shows=r"^qdisc tbf .*\n.*dropped [1-9]"
        )

    def _facing_port(self, network: Network) -> Port:
        far = network.peer(self.host_name, network.node(self.host_name).interfaces[0].name)
        assert far
        return far


def _senders(network: Network, victim: Node) -> list[Node]:
    others = [node for node in network.endpoints if node is not victim and not network.keeps_apart(node, victim)]
    return sorted(others, key=lambda node: node.role != "host")[:_SENDERS]
