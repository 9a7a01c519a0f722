"""A router's FRR configuration, from its plan."""

from importlib.resources import files

from netdrill.core.network import Bgp


def frr_files(hostname: str, bgp: Bgp) -> dict[str, str]:
    return {
        "/etc/init.d/frr": files("netdrill.scenarios").joinpath("programs/frr").read_text(),
        "/etc/frr/daemons": "zebra=yes\nbgpd=yes\n",
        "/etc/frr/vtysh.conf": "service integrated-vtysh-config\n",
        "/etc/frr/frr.conf": "\n".join([*_preamble(hostname), "!", *_bgp(bgp), ""]),
    }


def _preamble(hostname: str) -> list[str]:
    # FRR 8.4 doesn't put a next hop back into its kernel group when a link returns, which loses a path for good.
    return ["frr defaults datacenter", f"hostname {hostname}", "no zebra nexthop kernel enable"]


def _bgp(bgp: Bgp) -> list[str]:
    lines = [
        f"router bgp {bgp.asn}",
        f" bgp router-id {bgp.router_id}",
        " bgp network import-check",
        " coalesce-time 0",
        " bgp bestpath as-path multipath-relax",
    ]
    for peer in bgp.peers:
        lines += [
            f" neighbor {peer.address} remote-as {peer.asn}",
            f" neighbor {peer.address} description {peer.node}",
            f" neighbor {peer.address} timers connect 1",
        ]
    if bgp.announces:
        lines += [" address-family ipv4 unicast", *(f"  network {p}" for p in bgp.announces), " exit-address-family"]
    return [*lines, "exit"]
