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

    def heading(self) -> str | None:
        return "VPN Servers" if self.hub else None

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        lines = ["[Interface]", f"PrivateKey = {b64encode(_private(node.name)).decode()}", f"ListenPort = {_PORT}"]
        for peer, allowed in self.peers.items():
            endpoint = f"{network.address(peer, node.name)}:{_PORT}"
            lines += ["", "[Peer]", f"# {peer}", f"PublicKey = {_public(peer)}", f"AllowedIPs = {allowed}"]
            lines.append(f"Endpoint = {endpoint}")
        start = [
            "export WG_PROCESS_FOREGROUND=1",
            "launch wireguard-go wg0",
            "await sh -c 'ss -Hlx | grep wg0.sock'",  # wg deletes a socket that doesn't listen yet, as a stale one
            f"await wg setconf wg0 {_CONFIG}",
            f"ip address replace {self.address} dev wg0",
            "ip link set wg0 up",
        ]
        yield daemons("wireguard", start, {_CONFIG: text(*lines)})

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """A member that never connects."""
        if self.hub:
            key, address = _public(f"laptop-{draw.randrange(100)}"), draw.unused_address()
            peer = Insertion(
                _CONFIG, text("", "[Peer] # laptop", f"  PublicKey = {key}", f"  AllowedIPs = {address}/32")
            )
            yield Oddity(
                kind="idle_vpn_peer", message="Add a VPN member", search_texts=("# laptop",), insertions=(peer,)
            )


def _private(name: str) -> bytes:
    return hashlib.sha256(f"wireguard/{name}".encode()).digest()


def _public(name: str) -> str:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey  # slow to import, and rarely needed

    return b64encode(X25519PrivateKey.from_private_bytes(_private(name)).public_key().public_bytes_raw()).decode()
