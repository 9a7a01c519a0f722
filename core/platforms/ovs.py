"""The `ovs-vsctl` commands that add a VLAN switch's ports, at boot and when a port is plugged in again."""

from netdrill.core.network import Interface, Node

BRIDGE = "br0"


def add_port_arguments(node: Node, port: Interface) -> list[str]:
    """The arguments with which `ovs-vsctl` adds a port, or a port-channel with all its members."""
    vlans = f"trunks={','.join(map(str, port.trunk))}" if port.trunk else f"tag={port.vlan}"
    if port.bond:
        members = [interface.name for interface in node.interfaces if interface.bond == port.bond]
        lacp = ["lacp=active", "bond_mode=balance-tcp", "other_config:lacp-time=fast"]
        return ["add-bond", BRIDGE, port.bond, *members, vlans, *lacp]
    # While the far switch starts, a trunk could be detected as an edge port, which would create a loop.
    edge = "other_config:rstp-port-auto-edge=false" if port.trunk else "other_config:rstp-port-admin-edge=true"
    return ["add-port", BRIDGE, port.name, vlans, edge]


def readd_port_arguments(node: Node, port: Interface) -> list[list[str]]:
    """The arguments of two `ovs-vsctl` commands, which delete a port and add it again.

    Open vSwitch keeps a port whose interface has gone until that port is deleted.
    """
    return [["--if-exists", "del-port", port.bond or port.name], add_port_arguments(node, port)]
