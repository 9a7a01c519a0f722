"""The smallest Clos fabric: client1 — leaf1 — spine — leaf2 — client2."""

from netdrill.core.network import Network, Node, Scenario, Size
from netdrill.scenarios.builder import Builder
from netdrill.scenarios.srl import on_srl

BRIEF = (
    "The smallest Clos fabric: one spine and two leaves, with eBGP on both router links. Each leaf announces the LAN "
    "of its client, and the clients should reach each other. By design, the spine announces nothing of its own and "
    "the router links are not announced, so a ping from a router to a distant client gets no reply. There is no DNS, "
    "no IPv6, no web server, no management network and no route to the Internet. "
)
ON_FRR = "The routers here run FRR, in place of Nokia SR Linux, and keep its port names."
ON_SRL = (
    "The routers run Nokia SR Linux, whose CLI calls e1-1 ethernet-1/1. Their addresses and routes are in the "
    "network instance `default`, which their Linux shells don't show, so ask them with the `srl_` tools."
)


def _port(node: Node) -> str:
    return f"{'e1-' if node.role == 'router' else 'eth'}{len(node.interfaces) + 1}"


def _drawn() -> Builder:
    lab = Builder("min3clos", next_port=_port)
    spine = lab.router("spine", asn=65056)
    for n in (1, 2):
        lab.link(spine, lab.router(f"leaf{n}", asn=65000 + n, tier=1))
    for n in (1, 2):
        lab.host(f"client{n}", router=f"leaf{n}", lan=f"10.0.{n}.0/24")
    return lab


def build(_: Size | None) -> Network:
    return _drawn().build(BRIEF + ON_FRR)


def build_on_srl(_: Size | None) -> Network:
    return on_srl(_drawn().build(BRIEF + ON_SRL))


min3clos = Scenario(
    "A spine and two leaves: SR Linux on Containerlab, FRR elsewhere", build, variants={"containerlab": build_on_srl}
)
