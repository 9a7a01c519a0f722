"""The commands that set up a node's Linux interfaces as they were planned."""

from netdrill.core.network import Interface, Network, Node


def address_command(address: str, interface: str) -> str:
    """The `ip` command that adds an address. One of IPv6 can be used at once, with no duplicate address detection."""
    return f"address replace {address} dev {interface}" + (" nodad" if ":" in address else "")


def interface_up_commands(node: Node, interface: Interface) -> list[str]:
    """The `ip` commands that bring a bare interface to its planned state, but for what it gets by DHCP."""
    commands = [f"link set {interface.name} {f'master {interface.bridge} ' if interface.bridge else ''}up"]
    if interface.mtu:
        commands.append(f"link set {interface.name} mtu {interface.mtu}")
    if interface.subnet and not interface.leased and node.platform != "srl":  # which sets its own
        commands += (address_command(address, interface.name) for address in interface.addresses)
        commands += route_commands(node, interface)
    return commands


def route_commands(node: Node, interface: Interface) -> list[str]:
    """The `ip` commands for the kernel's static routes that lead out of an interface."""
    routes = {**node.routes, **({"default": node.gateway} if node.gateway else {})}
    return [f"route replace {prefix} via {hop}" for prefix, hop in routes.items() if interface.is_on_link(hop)]


def offload_command(network: Network, node: Node, interface: Interface) -> tuple[str, ...]:
    """The command that an interface needs if it sends to a switch in user space, which finishes no checksums."""
    if not (far := network.peer(node.name, interface.name)):
        return ()
    switch = network.node(far.node)
    needed = (node.is_endpoint and switch.is_programmed) or switch.interface(far.interface).is_vlan_port
    return ("ethtool", "--offload", interface.name, "tx", "off") if needed else ()
