"""OpenFlow switches, and their controller on os-ken. Port ethN is OpenFlow port N + 1."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from netdrill.core.feature import Feature, Service
from netdrill.core.features import switching
from netdrill.core.features.service import daemons, program, text
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Oddity

GATEWAY_MAC = "02:00:00:00:00:01"  # of every leaf in a routed fabric
REST_PORT = 8181  # where a routed fabric's controller answers ONOS's paths

_HOME = "/etc/os-ken"


@dataclass(frozen=True)
class OpenFlowSwitch(Feature):
    """An Open vSwitch bridge whose flows come from an OpenFlow controller."""

    key, order, is_single_value, needs_tun = "controller", 50, True, True
    # The controller's own flows have a timeout.
    show_config = 'ovs-ofctl --no-stats --rsort dump-flows "$HOSTNAME" | grep -v _timeout='

    controller: str  # as ADDRESS:PORT

    def heading(self) -> str:
        return "OVS switches"

    def packages(self) -> tuple[str, ...]:
        return switching.PACKAGES

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        yield _switch(node, self.controller, datapath_id(network, node))

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """A static flow of high priority, which drops the traffic of a range that nobody is in."""
        prefix = draw.unused_prefix()
        flow = f"priority={draw.choice((50, 90, 200))},ip,nw_src={prefix},actions=drop"
        commands = ("systemctl start openvswitch", f"ovs-ofctl add-flow {node.name} {flow}")
        yield Oddity(
            kind="drop_flow", message="Drop a quarantined range", search_texts=(str(prefix),), commands=commands
        )


@dataclass(frozen=True)
class OpenFlowRouting(Feature):
    """An OpenFlow switch's part in a routed leaf-spine fabric."""

    key, order = "openflow_routing", 50

    datapath_id: int
    address: str  # with its prefix length: a leaf's gateway on its rack, or a spine's /32. Flows answer its pings

    def design(self) -> object:
        return {"datapath_id": f"{self.datapath_id:016x}", "address": self.address}


@dataclass(frozen=True)
class OpenFlowController(Feature):
    """The os-ken controller, which installs the flows of every OpenFlow switch in the lab."""

    key, order = "openflow_controller", 51

    @classmethod
    def implied(cls, network: Network, node: Node) -> Self | None:
        return cls() if node.role == "controller" and network.having(OpenFlowSwitch) else None

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        switches = [switch for switch, _ in network.having(OpenFlowSwitch)]
        apps = ("routed_fabric.py", "onos_api.py") if network.having(OpenFlowRouting) else ("fabric.py",)
        files = {
            f"{_HOME}/os-ken.conf": text("[DEFAULT]", f"ofp_tcp_listen_port = {southbound_port(network)}"),
            **{f"{_HOME}/{name}": program(name) for name in ("fabric.py", *apps)},
            f"{_HOME}/fabric.json": json.dumps(_inventory(network, switches), indent=1) + "\n",
        }
        start = [
            "export PYTHONDONTWRITEBYTECODE=1 EVENTLET_NO_GREENDNS=yes",
            f"launch osken-manager --config-file {_HOME}/os-ken.conf " + " ".join(f"{_HOME}/{app}" for app in apps),
            """[ -z "$again" ] || await sh -c 'ss -Hltnp | grep osken'""",
        ]
        yield daemons("os-ken", start, files)


def southbound_port(network: Network) -> int:
    """The controller's TCP port, as the switches are given it."""
    _, switch = network.having(OpenFlowSwitch)[0]
    return int(switch.controller.partition(":")[2])


def datapath_id(network: Network, switch: Node) -> int:
    """The id by which the controller knows a switch. Outside a routed fabric, the switches are numbered from 1."""
    if switch.has(OpenFlowRouting):
        return switch.feature(OpenFlowRouting).datapath_id
    return [node.name for node, _ in network.having(OpenFlowSwitch)].index(switch.name) + 1


def _switch(node: Node, controller: str, datapath: int) -> Service:
    settings = [
        f"set Bridge {node.name} fail_mode=secure other_config:datapath-id={datapath:016x}",
        f"--id=@c create Controller 'target=\"tcp:{controller}\"' connection_mode=out-of-band max_backoff=1000",
        f"set Bridge {node.name} controller=@c",
        *(
            f"add-port {node.name} {interface.name} -- set Interface {interface.name} ofport_request={number}"
            for number, interface in enumerate(node.interfaces, start=1)
            if not interface.address
        ),
    ]
    return switching.service(node.name, settings)


def _inventory(network: Network, switches: list[Node]) -> dict[str, object]:
    addresses = {node.name: {"address": routing.address} for node, routing in network.having(OpenFlowRouting)}
    return {
        **({"gateway_mac": GATEWAY_MAC} if addresses else {}),
        "switches": {
            switch.name: {
                "datapath": datapath_id(network, switch),
                **addresses.get(switch.name, {}),
                "ports": {
                    far.node: number
                    for number, interface in enumerate(switch.interfaces, start=1)
                    if not interface.address and (far := network.peer(switch.name, interface.name))
                },
            }
            for switch in switches
        },
        "hosts": {
            host.name: {"ip": host.interfaces[0].ip, "mac": host.interfaces[0].mac} for host in network.endpoints
        },
    }
