"""A WireGuard VPN, in user space. Keys follow from the nodes' names, since a lab has no secrets."""

import hashlib
from base64 import b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, text
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Insertion, Oddity

_PORT = 51820
_CONFIG = "/etc/wireguard/wg0.conf"


@dataclass(frozen=True)
class Tunnel(Feature):
    """A WireGuard interface. Its hub has every member as a peer, and a member has only the hub."""

    key, order, needs_tun = "tunnel", 70, True

    address: str
    peers: Mapping[str, str]  # each peer node's AllowedIPs
    hub: bool = False
    is_behind_nat: bool = False  # if so, it keeps its NAT mapping alive, and the hub learns its address from that

    def heading(self) -> str | None:
        return "VPN Servers" if self.hub else None

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        lines = ["[Interface]", f"PrivateKey = {private_key(node.name)}", f"ListenPort = {_PORT}"]
        for peer, allowed in self.peers.items():
            endpoint = f"{network.address(peer, node.name)}:{_PORT}"
            lines += ["", "[Peer]", f"# {peer}", f"PublicKey = {public_key(peer)}", f"AllowedIPs = {allowed}"]
            lines += [f"Endpoint = {endpoint}"] * (not network.node(peer).feature(Tunnel).is_behind_nat)
            lines += ["PersistentKeepalive = 10"] * self.is_behind_nat
        # A lost first handshake is sent again only after five seconds, so wait a little for the path through the NAT.
        hubs = (network.address(peer, node.name) for peer in self.peers if self.is_behind_nat)
        start = [
            *(f"for _ in $(seq 20); do fping -qr 0 -t 50 {hub} && break; sleep 0.1; done" for hub in hubs),
            "export WG_PROCESS_FOREGROUND=1",
            "launch wireguard-go wg0",
            *start_commands("wg0"),
            f"ip address replace {self.address} dev wg0",
            "ip link set wg0 up",
        ]
        yield daemons("wireguard", start, {_CONFIG: text(*lines)})

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """A member that never connects."""
        if self.hub:
            key, address = public_key(f"laptop-{draw.randrange(100)}"), draw.unused_address()
            peer = Insertion(
                _CONFIG, text("", "[Peer] # laptop", f"  PublicKey = {key}", f"  AllowedIPs = {address}/32")
            )
            yield Oddity(
                kind="idle_vpn_peer", message="Add a VPN member", search_texts=("# laptop",), insertions=(peer,)
            )


@dataclass(frozen=True)
class WgQuick(Feature):
    """The WireGuard interfaces that an imported node brings up with `wg-quick`, which can fall back on wireguard-go."""

    key, order, needs_tun, is_single_value = "wg_quick", 70, True, True

    interfaces: tuple[str, ...]


def start_commands(interface: str) -> list[str]:
    """The lines of a service's script that configure an interface, once its wireguard-go has been launched."""
    return [
        f"await sh -c 'ss -Hlx | grep /{interface}.sock'",  # wg deletes a socket that doesn't listen yet, as stale
        f"await wg setconf {interface} /etc/wireguard/{interface}.conf",
    ]


def private_key(name: str) -> str:
    return b64encode(_private(name)).decode()


def _private(name: str) -> bytes:
    return hashlib.sha256(f"wireguard/{name}".encode()).digest()


def public_key(name: str) -> str:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey  # slow to import, and rarely needed

    return b64encode(X25519PrivateKey.from_private_bytes(_private(name)).public_key().public_bytes_raw()).decode()
