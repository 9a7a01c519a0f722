"""The tool that gives an agent the design record, which describes the network as it was planned."""

from typing import Annotated

from pydantic import Field

from netdrill.core.network import Network, Node, of_version
from netdrill.core.tools.tool import Toolset, Workbench

_NODE_FIELDS = ("loopbacks", "gateway", "routes", "resolvers", "services")


async def get_design_record(
    bench: Workbench, nodes: Annotated[list[str] | None, Field(description="Default: all")] = None
) -> dict[str, object]:
    """The network as it was designed: addresses, links, gateways, services, routing, DNS zones, DHCP, sites and VPN."""
    network = bench.network
    retired = {
        host.name: _given(role="server", interfaces={"eth0": {"address": host.address}}, gateway=host.gateway)
        for host in network.limits.retired_hosts
    }
    names = nodes or [*(node.name for node in network.nodes), *retired]
    return {"nodes": {name: retired.get(name) or design_of(network, network.node(name)) for name in names}}


def design_of(network: Network, node: Node) -> dict[str, object]:
    """One node's entry in the design record."""
    interfaces = {
        i.name: _given(
            address=i.address,
            more_addresses=of_version(4, i.addresses)[1:],
            ipv6=of_version(6, i.addresses),
            by_dhcp=i.leased,
            bridge=i.bridge,
            link_to=far and str(far),
        )
        | _given(vlan=i.vlan, trunk=i.trunk, bond=i.bond, vrrp=i.vrrp, mtu=i.mtu, unnumbered=i.is_unnumbered)
        for i in (*node.interfaces, *node.bridges, *node.svis)
        for far in [network.peer(node.name, i.name)]
    }
    plans = {name: getattr(node, name) for name in _NODE_FIELDS}
    if retired := network.limits.retired_services.get(node.name):
        plans["services"] = (*node.services, retired)
    plans |= {key: feature.design() for key, feature in node.features.items()}
    kept_from = [target for source, target in network.apart if source == node.name]
    return _given(role=node.role, interfaces=interfaces, **plans, kept_from=kept_from)


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


TOOLS = Toolset(get_design_record, fits=lambda bench: bench.design_record)
