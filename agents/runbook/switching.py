"""Layer 2: are bridges and SVIs up, ports in their VLANs, and port-channels agreed on?"""

import re
import shlex
from ipaddress import IPv4Address

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.desk import Cause, Desk
from netdrill.agents.runbook.survey import VlanPort, ports, svis, vlan_ports


async def examine(desk: Desk, node: str) -> list[Cause]:
    if node not in desk.site.called("switches"):
        return []
    own = await ports(desk, node)
    for bridge in (own[port.bridge] for port in own.values() if port.bridge in own):
        if not bridge.enabled:
            because = f"The ports of {node} are up, but its bridge {bridge.name} is down."
            return [Cause(node, "bridge_down", because, fixes.raise_link(node, bridge.name))]
    causes = await _svis(desk, node)
    for name, port in (await vlan_ports(desk, node)).items():
        if far := desk.site.cables[node].get(name):
            causes += await _bond(desk, node, port, *far) if port.name != name else []
            causes += await (_trunk(desk, node, name, port, *far) if port.trunks else _access(desk, node, port, far[0]))
    return causes


async def _svis(desk: Desk, node: str) -> list[Cause]:
    for svi, vlan in await svis(desk, node):
        if not svi.enabled:
            because = f"{svi.name}, the interface of {node} in VLAN {vlan}, is down."
            return [Cause(node, "svi_down", because, fixes.raise_link(node, svi.name))]
        has = [str(address) for address in svi.addresses]
        if (planned := desk.site.planned(node, "interfaces", svi.name, "address")) and planned not in has:
            because = f"{svi.name} on {node} has {has[0] if has else 'no address'}, but the design gives it {planned}."
            return [Cause(node, "svi_incorrect_ip", because, fixes.readdress(node, svi.name, planned))]
    return []


async def _trunk(desk: Desk, node: str, name: str, port: VlanPort, far: str, far_name: str) -> list[Cause]:
    theirs = (await vlan_ports(desk, far)).get(far_name)
    wanted = desk.site.planned(node, "interfaces", name, "trunk") or (theirs.trunks if theirs else ())
    if not (missing := sorted(set(wanted) - port.trunks)):
        return []
    fix = fixes.run(node, "ovs-vsctl", "add", "Port", port.name, "trunks", *missing)
    return [Cause(node, "trunk_vlan_missing", f"The trunk {node}:{port.name} to {far} lacks VLAN {missing[0]}.", fix)]


async def _access(desk: Desk, node: str, port: VlanPort, host: str) -> list[Cause]:
    """A host belongs in the VLAN whose SVI has its subnet."""
    address = desk.site.addresses.get(host)
    for switch in desk.site.called("vlan") if address else ():
        for svi, vlan in await svis(desk, switch):
            if vlan != port.tag and any(IPv4Address(address) in own.network for own in svi.addresses):
                because = f"{node} has {host}'s port {port.name} in VLAN {port.tag}, but its subnet is in VLAN {vlan}."
                fix = fixes.run(node, "ovs-vsctl", "set", "Port", port.name, f"tag={vlan}")
                return [Cause(node, "access_vlan_misconfig", because, fix)]
    return []


async def _bond(desk: Desk, node: str, port: VlanPort, far: str, far_name: str) -> list[Cause]:
    theirs = (await vlan_ports(desk, far)).get(far_name)
    if not theirs or await _has_lacp(desk, node, port) or not await _has_lacp(desk, far, theirs):
        return []
    fix = fixes.run(node, "ovs-vsctl", "set", "Port", port.name, "lacp=active")
    return [Cause(node, "bond_down", f"{far} expects LACP on the port-channel, but {node} has it off.", fix)]


async def _has_lacp(desk: Desk, node: str, port: VlanPort) -> bool:
    status = await desk.shell(node, f"ovs-appctl bond/show {shlex.quote(port.name)}")
    return bool(re.search(r"lacp_status: (?!off)", status))
