"""Faults of a WireGuard VPN."""

import re
from collections.abc import Iterable

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.vpn import Tunnel
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.faults import targets
from netdrill.faults.services import edit_file, systemctl

_CONFIG = "/etc/wireguard/wg0.conf"


class HostVpnMembershipMissing(Fault):
    """A VPN server has no peer entry for a host that should be a member."""

    id = "host_vpn_membership_missing"
    category = "end_host_failure"
    tags = Tags("network", ("vpn",))
    fits = "a member of a VPN, and its server"
    evidence = "The server's wg0.conf and `wg show` lack the member's key."
    effect = "The server ignores a key that it doesn't know, so the tunnel fails, and nothing outside it does."
    fix = "Add the member as a peer on the server."

    host_name_2: str = Field(description="The VPN server")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.pairs(
            network,
            lambda n: map(network.node, n.feature(Tunnel).peers if n.has(Tunnel) and not n.feature(Tunnel).hub else ()),
        )

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        server = Resource.node(self.host_name_2)
        return [(Resource.node(self.host_name), server), (server,)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        hub = network.node(self.host_name_2)
        entry = f"AllowedIPs = {hub.feature(Tunnel).peers[self.host_name]}\n"
        change = await edit_file(
            lab,
            hub.name,
            _CONFIG,
            lambda text: "\n[Peer]".join(part for part in text.split("\n[Peer]") if entry not in part),
            f"{hub.name} has no peer entry for {self.host_name}",
            Run(hub.name, ("wg", "syncconf", "wg0", _CONFIG)),
        )
        # The undo restarts the member, which would otherwise go on for 15 s with keys that the server has forgotten.
        return change.then(Change("", do=(), undo=(systemctl(self.host_name, "restart", "wireguard"),)))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        allowed = network.node(self.host_name_2).feature(Tunnel).peers[self.host_name]
        return EvidenceCommand(self.host_name_2, "wg show", lacks=f"allowed ips: {re.escape(allowed)}$")
