"""Point-to-point WireGuard tunnels between routers, in user space, with QoS for what is sent into them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, text
from netdrill.core.features.vpn import private_key, public_key, start_commands
from netdrill.core.network import Network, Node
from netdrill.core.platforms.linux import interface_up_commands

MTU = 1420
QOS_FILE = "/etc/wireguard/qos.tc"
VOICE_DSCP, VOICE_CLASS = 46, "1:10"

_PROGRAMS = "/run/wireguard/bin"
_VOICE_QUEUE = 10  # packets; a late one is of no use


@dataclass(frozen=True)
class FarEnd:
    """The other end of a tunnel."""

    node: str
    endpoint: str  # its address and UDP port in the underlay
    listen_port: int  # our own UDP port for this tunnel


@dataclass(frozen=True)
class SiteTunnels(Feature):
    """A router's tunnels. Their interfaces and addresses are among the node's `svis`."""

    key, order, needs_tun = "site_tunnels", 26, True
    kernel_features = ("htb",)

    far_ends: Mapping[str, FarEnd]  # by tunnel interface
    megabits: int  # the rate to which each tunnel is shaped
    voice_megabits: int  # the part of that which is reserved for DSCP 46

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        # A service tells its daemons apart by name, so each tunnel's wireguard-go runs under the tunnel's name.
        start = [f"mkdir -p {_PROGRAMS}", f"PATH=$PATH:{_PROGRAMS}"]
        for name in self.far_ends:
            start += [f"ln -sf /usr/bin/wireguard-go {_PROGRAMS}/{name}", f"launch {name} --foreground {name}"]
        for tunnel in (interface for interface in node.svis if interface.name in self.far_ends):
            start += start_commands(tunnel.name)
            start += (f"ip {command}" for command in interface_up_commands(node, tunnel))
        files = {config_path(name): self._config(node, far) for name, far in self.far_ends.items()}
        files[QOS_FILE] = "\n".join(text(*self._qos(name)) for name in self.far_ends)
        yield daemons("wireguard", [*start, f"tc -batch {QOS_FILE}"], files)

    def _config(self, node: Node, far: FarEnd) -> str:
        return text(
            *("[Interface]", f"PrivateKey = {private_key(node.name)}", f"ListenPort = {far.listen_port}", ""),
            *("[Peer]", f"# {far.node}", f"PublicKey = {public_key(far.node)}"),
            *("AllowedIPs = 0.0.0.0/0", f"Endpoint = {far.endpoint}"),
        )

    def _qos(self, name: str) -> Iterator[str]:
        """The `tc` commands of one tunnel: a class for voice, and one for the rest."""
        total, voice = 1000 * self.megabits, 1000 * self.voice_megabits
        yield f"qdisc replace dev {name} root handle 1: htb default 20"
        yield f"class replace dev {name} parent 1: classid 1:1 htb rate {total}kbit burst 256k cburst 256k"
        yield htb_class(name, VOICE_CLASS, voice, voice, "16k")
        yield htb_class(name, "1:20", total - voice, total, "256k")
        yield f"qdisc replace dev {name} parent {VOICE_CLASS} pfifo limit {_VOICE_QUEUE}"
        match = f"match ip dsfield {VOICE_DSCP << 2:#x} 0xfc"
        yield f"filter add dev {name} parent 1: protocol ip prio 1 u32 {match} flowid {VOICE_CLASS}"


def config_path(tunnel: str) -> str:
    return f"/etc/wireguard/{tunnel}.conf"


def htb_class(tunnel: str, class_id: str, kbit: int, ceiling_kbit: int, burst: str) -> str:
    """The `tc` command that sets up one class of a tunnel."""
    rates = f"rate {kbit}kbit ceil {ceiling_kbit}kbit burst {burst} cburst {burst} quantum 1500"
    return f"class replace dev {tunnel} parent 1:1 classid {class_id} htb {rates}"
