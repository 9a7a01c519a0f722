"""Layer 2 checks: bridges, SVIs, access and trunk VLANs, and LACP on port-channels."""

import re
import shlex
from ipaddress import IPv4Address

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import VlanPort, ports, routers_on_lan, svis, vlan_ports


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.topology.of_kind("switches"):
        return []
    own = await ports(context, node)
    for bridge in (own[port.bridge] for port in own.values() if port.bridge in own):
        if not bridge.enabled:
            because = f"The ports of {node} are up, but its bridge {bridge.name} is down."
            return [Cause(node, "bridge_down", because, fixes.link_up(node, bridge.name))]
    causes = await _svis(context, node)
    for name, port in (await vlan_ports(context, node)).items():
        if far := context.topology.cables[node].get(name):
            causes += await _bond(context, node, port, *far) if port.name != name else []
            causes += await (
                _trunk(context, node, name, port, *far) if port.trunks else _access(context, node, port, far[0])
            )
    return causes


async def _svis(context: RunbookContext, node: str) -> list[Cause]:
    members = [port for port in (await vlan_ports(context, node)).values() if not port.is_svi]
    for svi, vlan in await svis(context, node):
        if not svi.enabled and (svi.addresses or any(vlan in (port.tag, *port.trunks) for port in members)):
            because = f"{svi.name}, the interface of {node} in VLAN {vlan}, is down."
            return [Cause(node, "svi_down", because, fixes.link_up(node, svi.name))]
        has = [str(address) for address in svi.addresses]
        if (planned := context.topology.planned(node, "interfaces", svi.name, "address")) and planned not in has:
            because = f"{svi.name} on {node} has {has[0] if has else 'no address'}, but the design gives it {planned}."
            return [Cause(node, "svi_incorrect_ip", because, fixes.readdress(node, svi.name, planned))]
    return []


async def misnumbered_svi(context: RunbookContext, host: str, gateway: IPv4Address) -> list[Cause]:
    """Blame an SVI for a gateway that no router has, if the switch has that same host number in its other VLANs."""
    for port in await routers_on_lan(context, host):
        addresses = {svi.name: svi.addresses[0] for svi, _ in await svis(context, port.node) if svi.addresses}
        if (own := addresses.pop(port.name, None)) is None:
            continue
        usual = {int(other.ip) - int(other.network[0]) for other in addresses.values()}
        if gateway in own.network and usual == {int(gateway) - int(own.network[0])}:
            because = (
                f"{port.name} on {port.node} has {own}, but {host} uses {gateway} as its gateway, "
                "which is also how the switch's other SVIs are numbered."
            )
            fix = fixes.readdress(port.node, port.name, f"{gateway}/{own.network.prefixlen}")
            return [Cause(port.node, "svi_incorrect_ip", because, fix)]
    return []


async def _trunk(context: RunbookContext, node: str, name: str, port: VlanPort, far: str, far_name: str) -> list[Cause]:
    theirs = (await vlan_ports(context, far)).get(far_name)
    wanted = context.topology.planned(node, "interfaces", name, "trunk") or (theirs.trunks if theirs else ())
    if not (missing := sorted(set(wanted) - port.trunks)):
        return []
    fix = fixes.run(node, "ovs-vsctl", "add", "Port", port.name, "trunks", *missing)
    return [Cause(node, "trunk_vlan_missing", f"The trunk {node}:{port.name} to {far} lacks VLAN {missing[0]}.", fix)]


async def _access(context: RunbookContext, node: str, port: VlanPort, host: str) -> list[Cause]:
    """Check that a host's access port is in the VLAN whose SVI has the host's subnet."""
    address = context.topology.addresses.get(host)
    for switch in context.topology.of_kind("vlan") if address else ():
        for svi, vlan in await svis(context, switch):
            if vlan != port.tag and any(IPv4Address(address) in own.network for own in svi.addresses):
                because = f"{node} has {host}'s port {port.name} in VLAN {port.tag}, but its subnet is in VLAN {vlan}."
                fix = fixes.run(node, "ovs-vsctl", "set", "Port", port.name, f"tag={vlan}")
                return [Cause(node, "access_vlan_misconfig", because, fix)]
    return []


async def _bond(context: RunbookContext, node: str, port: VlanPort, far: str, far_name: str) -> list[Cause]:
    theirs = (await vlan_ports(context, far)).get(far_name)
    if not theirs or await _has_lacp(context, node, port) or not await _has_lacp(context, far, theirs):
        return []
    fix = fixes.run(node, "ovs-vsctl", "set", "Port", port.name, "lacp=active")
    return [Cause(node, "bond_down", f"{far} expects LACP on the port-channel, but {node} has it off.", fix)]


async def _has_lacp(context: RunbookContext, node: str, port: VlanPort) -> bool:
    status = await context.shell(node, f"ovs-appctl bond/show {shlex.quote(port.name)}")
    return bool(re.search(r"lacp_status: (?!off)", status))
