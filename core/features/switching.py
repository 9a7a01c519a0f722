"""A switch with VLANs, port-channels and spanning tree, on Open vSwitch's user-space datapath."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, text
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Oddity
from netdrill.core.platforms.linux import interface_up_commands
from netdrill.core.platforms.ovs import BRIDGE, add_port_arguments

PACKAGES = ("keepalived", "openvswitch-switch", "python3-os-ken")  # one image serves all labs that need any of them

_DATABASE = "/var/lib/openvswitch/conf.db"
_SOCKET = "/run/openvswitch/db.sock"
_FEW_THREADS = "set Open_vSwitch . other_config:n-handler-threads=1 other_config:n-revalidator-threads=1"


@dataclass(frozen=True)
class Switching(Feature):
    """An Open vSwitch bridge that carries a node's VLAN ports and SVIs."""

    key, order, needs_tun = "switching", 20, True
    show_config = "ovs-vsctl --format=csv --no-headings --columns=name,tag,trunks,lacp list Port | sort"

    rstp_priority: int | None = None  # None if it runs no spanning tree

    def heading(self) -> str:
        return "VLAN switches (Open vSwitch)"

    def packages(self) -> tuple[str, ...]:
        return PACKAGES

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        yield service(BRIDGE, [])

    def startup(self, network: Network, node: Node) -> str:
        """Add the ports and SVIs. Doing it at boot leaves no file with a clean copy of their settings."""
        commands = {
            port.bond or port.name: add_port_arguments(node, port) for port in node.interfaces if port.is_vlan_port
        }
        for svi in node.svis:
            internal = ["set", "Interface", svi.name, "type=internal", f'mac="{svi.mac}"']
            commands[svi.name] = ["add-port", BRIDGE, svi.name, f"tag={svi.vlan}", "--", *internal]
        if (priority := self.rstp_priority) is not None:  # RSTP goes last, as an SVI added after it gets no floods
            commands[BRIDGE] = ["set", "Bridge", BRIDGE, "rstp_enable=true", f"other_config:rstp-priority={priority}"]
        add_ports = shlex.join(["ovs-vsctl", *(word for words in commands.values() for word in ("--", *words))])
        set_addresses = (f"ip {command}" for svi in node.svis for command in interface_up_commands(node, svi))
        return text("set -e", "systemctl start openvswitch", add_ports, *set_addresses)

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """The SVI of a VLAN that is no longer in use, which is down."""
        name = f"vlan{(vlan := draw.randrange(900, 1000))}"
        command = f"ovs-vsctl add-port {BRIDGE} {name} tag={vlan} -- set Interface {name} type=internal"
        yield Oddity(
            kind="unused_vlan",
            message="Reserve a VLAN",
            search_texts=(f"{name},",),
            commands=(command,),
            raises_alert=True,
        )


def service(bridge: str, settings: list[str]) -> Service:
    """Open vSwitch with one bridge. `settings` are `ovs-vsctl` commands, which only the first start runs."""
    first_start = ["init", _FEW_THREADS, f"add-br {bridge}", f"set Bridge {bridge} datapath_type=netdev", *settings]
    start = [
        "mkdir -p /run/openvswitch /var/lib/openvswitch",
        f"[ -f {_DATABASE} ] || ovsdb-tool create {_DATABASE}",
        f"launch ovsdb-server {_DATABASE} --remote=punix:{_SOCKET} --pidfile",
        f"await test -S {_SOCKET}",
        f"ovs-vsctl --retry br-exists {bridge} || ovs-vsctl --no-wait "
        + " \\\n        -- ".join(first_start)
        + " >/dev/null",
        "launch ovs-vswitchd --pidfile",
        f"await test -S /run/openvswitch/{bridge}.mgmt",
        # Open vSwitch leaves the bridge's own interface and the datapath's down, which looks like a fault. They are
        # brought up without floods, ARP or an IPv6 address, so that the switch's own stack stays off the network.
        f"await ovs-ofctl mod-port {bridge} {bridge} no-flood",
        *(f"ip link set dev {name} addrgenmode none" for name in (bridge, "ovs-netdev")),
        *(f"ip link set dev {name} arp off up" for name in (bridge, "ovs-netdev")),
    ]
    return daemons("openvswitch", start, {})
