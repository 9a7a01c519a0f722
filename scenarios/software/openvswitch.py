"""Open vSwitch on its user-space datapath; and a switch that uses it for VLANs, port-channels and spanning tree."""

import shlex
from collections.abc import Iterator

from netdrill.core.backends.boot import interface_up_commands
from netdrill.core.network import Network, Node
from netdrill.core.platforms.ovs import BRIDGE, add_port_arguments
from netdrill.scenarios.software.service import Service, daemons, text

_PACKAGES = ("keepalived", "openvswitch-switch", "python3-os-ken")  # one image serves all labs that need any of them

_DATABASE = "/var/lib/openvswitch/conf.db"
_SOCKET = "/run/openvswitch/db.sock"
_FEW_THREADS = "set Open_vSwitch . other_config:n-handler-threads=1 other_config:n-revalidator-threads=1"


def service(bridge: str, settings: list[str]) -> Service:
    """`settings` are commands of `ovs-vsctl` for a first start. Later starts keep what is in the database."""
    making = ["init", _FEW_THREADS, f"add-br {bridge}", f"set Bridge {bridge} datapath_type=netdev", *settings]
    start = [
        "mkdir -p /run/openvswitch /var/lib/openvswitch",
        f"[ -f {_DATABASE} ] || ovsdb-tool create {_DATABASE}",
        f"launch ovsdb-server {_DATABASE} --remote=punix:{_SOCKET} --pidfile",
        f"await test -S {_SOCKET}",
        f"ovs-vsctl --retry br-exists {bridge} || ovs-vsctl --no-wait "
        + " \\\n        -- ".join(making)
        + " >/dev/null",
        "launch ovs-vswitchd --pidfile",
        f"await test -S /run/openvswitch/{bridge}.mgmt",
    ]
    return daemons("openvswitch", start, {})


def services(network: Network, node: Node) -> Iterator[Service]:
    if node.switching:
        yield service(BRIDGE, [])


def packages(node: Node) -> tuple[str, ...]:
    return _PACKAGES if node.platform == "ovs" or node.switching else ()


def startup(node: Node) -> str:
    """The ports are added here, so that the database is the only place in the node that says how they should be."""
    if not node.switching:
        return ""
    commands = {port.bond or port.name: add_port_arguments(node, port) for port in node.interfaces if port.is_vlan_port}
    for svi in node.svis:
        internal = ["set", "Interface", svi.name, "type=internal", f'mac="{svi.mac}"']
        commands[svi.name] = ["add-port", BRIDGE, svi.name, f"tag={svi.vlan}", "--", *internal]
    if (priority := node.switching.rstp_priority) is not None:  # an SVI that is added later is never flooded to
        commands[BRIDGE] = ["set", "Bridge", BRIDGE, "rstp_enable=true", f"other_config:rstp-priority={priority}"]
    adding = shlex.join(["ovs-vsctl", *(word for words in commands.values() for word in ("--", *words))])
    addressing = (f"ip {command}" for svi in node.svis for command in interface_up_commands(node, svi))
    return text("set -e", "systemctl start openvswitch", adding, *addressing)
