"""OpenFlow switches, and a controller on os-ken. Port ethN is OpenFlow port N + 1."""

import json
from collections.abc import Iterator

from netdrill.core.network import Network, Node
from netdrill.scenarios.software import openvswitch
from netdrill.scenarios.software.service import Service, daemons, program, text


def services(network: Network, node: Node) -> Iterator[Service]:
    switches = [other for other in network.nodes if other.platform == "ovs"]
    if node.platform == "ovs":
        yield _switch(node, datapath=switches.index(node) + 1)
    elif node.role == "controller" and switches:
        port = (switches[0].controller or "").partition(":")[2]
        files = {
            "/etc/os-ken/os-ken.conf": text("[DEFAULT]", f"ofp_tcp_listen_port = {port}"),
            "/etc/os-ken/fabric.py": program("fabric.py"),
            "/etc/os-ken/fabric.json": json.dumps(_inventory(network, switches), indent=1) + "\n",
        }
        start = [
            "export PYTHONDONTWRITEBYTECODE=1 EVENTLET_NO_GREENDNS=yes",
            "launch osken-manager --config-file /etc/os-ken/os-ken.conf /etc/os-ken/fabric.py",
            """[ -z "$again" ] || await sh -c 'ss -Hltnp | grep osken'""",
        ]
        yield daemons("os-ken", start, files)


def _switch(node: Node, datapath: int) -> Service:
    settings = [
        f"set Bridge {node.name} fail_mode=secure other_config:datapath-id={datapath:016x}",
        f"--id=@c create Controller 'target=\"tcp:{node.controller}\"' connection_mode=out-of-band max_backoff=1000",
        f"set Bridge {node.name} controller=@c",
        *(
            f"add-port {node.name} {interface.name} -- set Interface {interface.name} ofport_request={number}"
            for number, interface in enumerate(node.interfaces, start=1)
            if not interface.address
        ),
    ]
    return openvswitch.service(node.name, settings)


def _inventory(network: Network, switches: list[Node]) -> dict[str, object]:
    return {
        "switches": {
            switch.name: {
                "datapath": datapath,
                "ports": {
                    far.node: number
                    for number, interface in enumerate(switch.interfaces, start=1)
                    if not interface.address and (far := network.peer(switch.name, interface.name))
                },
            }
            for datapath, switch in enumerate(switches, start=1)
        },
        "hosts": {
            host.name: {"ip": host.interfaces[0].ip, "mac": host.interfaces[0].mac} for host in network.endpoints
        },
    }
