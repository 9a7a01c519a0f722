"""Faults of the WireGuard tunnels between sites, and of the QoS on them."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Literal

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.checks import Adjacency, Check, Routes
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.site_tunnels import QOS_FILE, VOICE_CLASS, VOICE_DSCP, SiteTunnels, config_path, htb_class
from netdrill.core.features.vpn import public_key
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.faults.services import edit_file


class _TunnelFault(Fault):
    category = "misconfiguration"
    tags = Tags("network", ("vpn",))
    fits = "a site's tunnel that carries traffic"

    intf_name: str = Field(description="The tunnel's interface")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        in_use = dict.fromkeys((node, tunnel) for node, tunnel, _ in _routed_prefixes(network))
        return ({"host_name": node, "intf_name": tunnel} for node, tunnel in in_use)

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [(Resource.interface(self.host_name, self.intf_name),)]

    async def set_peer(self, lab: Lab, tunnel: str, setting: str, value: str) -> Change:
        """A change that gives a tunnel's peer another value of one setting."""
        return await edit_file(
            lab,
            self.host_name,
            config_path(tunnel),
            lambda text: re.sub(rf"(?m)^{setting} = .*", f"{setting} = {value}", text),
            f"{tunnel} has `{setting} = {value}`",
            Run(self.host_name, ("wg", "syncconf", tunnel, config_path(tunnel))),
        )


class WireguardPeerKeyMisconfiguration(_TunnelFault):
    """A router has the wrong public key for the far end of a WireGuard tunnel."""

    id = "wireguard_peer_key_misconfiguration"
    fits = "a site's tunnel"
    evidence = "`wg show` has no handshake on the tunnel, and its peer's key isn't the far end's."
    effect = "The far end ignores its handshakes, so the tunnel carries nothing, though the underlay passes pings."
    fix = "Put the far end's public key in the tunnel's file, and load it."

    scope: Literal["tunnel", "all"] = Field("tunnel", description="`all` is every tunnel of the router")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        routers = network.having(SiteTunnels)
        return ({"host_name": node.name, "intf_name": name} for node, tunnels in routers for name in tunnels.far_ends)

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [tuple(Resource.interface(self.host_name, name) for name in self._tunnels(network))]

    async def plan(self, lab: Lab, network: Network) -> Change:
        changes = [await self.set_peer(lab, name, "PublicKey", self._wrong_key) for name in self._tunnels(network)]
        return reduce(Change.then, changes)

    def awaited(self, network: Network) -> Iterable[Check]:
        tunnels = [each for each in network.node(self.host_name).svis if each.name in self._tunnels(network)]
        sessions = (check for check in network.intent if isinstance(check, Adjacency))
        return (check for check in sessions if any(tunnel.is_on_link(check.address) for tunnel in tunnels))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "wg show", shows=f"^peer: {re.escape(self._wrong_key)}")

    @property
    def _wrong_key(self) -> str:
        return public_key(f"the previous peer of {self.host_name}")

    def _tunnels(self, network: Network) -> list[str]:
        every = network.node(self.host_name).feature(SiteTunnels).far_ends
        return list(every) if self.scope == "all" else [self.intf_name]


class WireguardAllowedIpsMisconfiguration(_TunnelFault):
    """A WireGuard tunnel's AllowedIPs leave out a prefix that is routed through it."""

    id = "wireguard_allowed_ips_misconfiguration"
    fits = "a site's tunnel, and a prefix that is routed through it"
    evidence = "`wg show` lists the tunnel's allowed prefixes, and that one is missing."
    effect = "WireGuard drops the prefix's packets both ways, while BGP stays up and keeps the route on the tunnel."
    fix = "Allow the prefix in the tunnel's file, and load it."

    target_prefix: str = Field(description="The prefix")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        keys = ("host_name", "intf_name", "target_prefix")
        return (dict(zip(keys, each, strict=True)) for each in _routed_prefixes(network))

    async def plan(self, lab: Lab, network: Network) -> Change:
        own = next(str(each.subnet) for each in network.node(self.host_name).svis if each.name == self.intf_name)
        others = {prefix for node, _, prefix in _routed_prefixes(network) if node == self.host_name}
        allowed = ", ".join([own, *sorted(others - {self.target_prefix})])
        return await self.set_peer(lab, self.intf_name, "AllowedIPs", allowed)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        shows = rf"allowed ips: (?!.*({re.escape(self.target_prefix)}|0\.0\.0\.0/0|10\.0\.0\.0/8))"
        return EvidenceCommand(self.host_name, f"wg show {self.intf_name}", shows=shows)


class VrfDscpRemarking(_TunnelFault):
    """A router clears the DSCP mark of the voice traffic that it sends into a tunnel."""

    id = "vrf_dscp_remarking"
    is_gray = True
    tags = Tags("network", ("filter", "load"))
    evidence = "`nft list ruleset` has a rule that sets the DSCP, and a capture at the far end shows no mark."
    effect = "Calls lose their priority on every later hop, while all other traffic is as it was."
    fix = "Delete the rule."
    degrades = True

    async def plan(self, lab: Lab, network: Network) -> Change:
        # Some kernels don't let nftables' own statements rewrite a packet in a user namespace, so this uses iptables.
        rule = f"FORWARD -o {self.intf_name} -m dscp --dscp {VOICE_DSCP} -j DSCP --set-dscp 0".split()
        do, undo = (
            Run(self.host_name, ("iptables", "-t", "mangle", verb, *rule), unseen=True) for verb in ("-A", "-D")
        )
        return Change(f"DSCP {VOICE_DSCP} becomes 0 on {self.intf_name}", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, "nft list ruleset", shows=f'"{self.intf_name}" .*dscp set')


class OverlayQosEfUndersized(_TunnelFault):
    """A tunnel's class for voice traffic has far less bandwidth than the calls need."""

    id = "overlay_qos_ef_undersized"
    is_gray = True
    tags = Tags("network", ("load", "vpn"))
    evidence = "`tc -s class` shows a low rate for the voice class, and its drops rise."
    effect = "Packets with DSCP 46 overflow their short queue, while unmarked traffic has the whole tunnel."
    fix = "Give the class its planned rate, in the QoS file too."
    degrades = True

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        return [*super().resources(network), (Resource.node(self.host_name),)]

    async def plan(self, lab: Lab, network: Network) -> Change:
        kbit = self._kbit(network)
        wrong = htb_class(self.intf_name, VOICE_CLASS, kbit, kbit, "1600")
        line = rf"(?m)^class replace dev {self.intf_name} .* classid {VOICE_CLASS} .*"
        summary = f"the voice class of {self.intf_name} has {kbit} kbit/s"
        load = Run(self.host_name, ("sh", "-c", f"grep '^class' {QOS_FILE} | tc -batch -"))
        return await edit_file(lab, self.host_name, QOS_FILE, lambda text: re.sub(line, wrong, text), summary, load)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        shows = f"^class htb {VOICE_CLASS} .* rate {self._kbit(network)}Kbit"
        return EvidenceCommand(self.host_name, f"tc class show dev {self.intf_name}", shows=shows)

    def _kbit(self, network: Network) -> int:
        """A hundredth of the planned rate, which is less than one call needs."""
        return 10 * network.node(self.host_name).feature(SiteTunnels).voice_megabits


def _routed_prefixes(network: Network) -> Iterator[tuple[str, str, str]]:
    """Each router, tunnel and prefix for which a check promises that the route leads through that tunnel."""
    for check in network.intent:
        if isinstance(check, Routes) and (node := network.node(check.node)).has(SiteTunnels):
            for prefix, interfaces in check.routes.items():
                yield from (
                    (node.name, name, prefix) for name in interfaces if name in node.feature(SiteTunnels).far_ends
                )
