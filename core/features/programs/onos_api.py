"""The read-only part of ONOS's REST API, for the switches of routed_fabric.py.

Ports, flows, groups and counters are read from the switches at each request. Hosts and cabling come from the inventory.
"""

import json
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler
from ipaddress import IPv4Address
from typing import Any
from urllib.parse import unquote, urlsplit

from fabric import INVENTORY, NAMES, SWITCHES
from os_ken.base.app_manager import OSKenApp, lookup_service_brick
from os_ken.controller import ofp_event
from os_ken.controller.handler import MAIN_DISPATCHER, set_ev_cls
from os_ken.lib import hub
from os_ken.ofproto import ofproto_v1_3 as ofp
from os_ken.ofproto import ofproto_v1_3_parser as parser

PORT, ROOT = 8181, "/onos/v1/"
NO_CARRIER = 1  # a bit of a port's state
TIMEOUT = 2  # seconds for all switches to answer
IDS = {name: f"of:{switch['datapath']:016x}" for name, switch in SWITCHES.items()}
COUNTERS = {
    "packetsReceived": "rx_packets",
    "packetsSent": "tx_packets",
    "bytesReceived": "rx_bytes",
    "bytesSent": "tx_bytes",
    "packetsRxDropped": "rx_dropped",
    "packetsTxDropped": "tx_dropped",
    "packetsRxErrors": "rx_errors",
    "packetsTxErrors": "tx_errors",
    "durationSec": "duration_sec",
}
VALUE_KEYS = {"eth_dst": "mac", "eth_src": "mac", "in_port": "port", "ip_proto": "protocol", "arp_op": "arpOp"}

Json = dict[str, Any]


def criterion(field: str, value: Any) -> Json:
    if field == "eth_type":
        return {"type": "ETH_TYPE", "ethType": hex(value)}
    if field in ("ipv4_dst", "ipv4_src", "arp_tpa", "arp_spa"):
        address, mask = value if isinstance(value, tuple) else (value, "255.255.255.255")
        return {"type": field.upper(), "ip": f"{address}/{int(IPv4Address(mask)).bit_count()}"}
    return {"type": field.upper(), VALUE_KEYS.get(field, "value"): value}


def instruction(action: Any) -> Json:
    if isinstance(action, parser.OFPActionOutput):
        return {"type": "OUTPUT", "port": "IN_PORT" if action.port == ofp.OFPP_IN_PORT else str(action.port)}
    if isinstance(action, parser.OFPActionGroup):
        return {"type": "GROUP", "groupId": action.group_id}
    if isinstance(action, parser.OFPActionDecNwTtl):
        return {"type": "L3MODIFICATION", "subtype": "DEC_TTL"}
    if isinstance(action, parser.OFPActionSetField):
        layer = "L2" if action.key.startswith("eth_") else "L3"
        value = {VALUE_KEYS.get(action.key, "value"): action.value}
        return {"type": f"{layer}MODIFICATION", "subtype": action.key.upper(), **value}
    return {"type": "EXTENSION", "extension": action.to_jsondict()}


def treatment(actions: list[Any]) -> Json:
    return {"instructions": [*map(instruction, actions)] or [{"type": "NOACTION"}]}


def is_up(port: Any) -> bool:
    return not (port.state & NO_CARRIER or port.config & ofp.OFPPC_PORT_DOWN)


def connections() -> dict[str, Any]:
    """The connection of each switch that has one, by the switch's name."""
    return {NAMES[datapath.id]: datapath for datapath in lookup_service_brick("RoutedFabric").connected}


class OnosApi(OSKenApp):
    OFP_VERSIONS = (ofp.OFP_VERSION,)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.awaited: dict[tuple[Any, int], tuple[list[Any], Any]] = {}  # by connection and xid: rows, and their end
        self.listings: dict[str, Callable[[list[str]], Json]] = {
            "devices": self.devices,
            "devices/ports": self.ports,
            "flows": self.flows,
            "groups": self.groups,
            "hosts": self.hosts,
            "links": self.links,
            "statistics/ports": self.port_statistics,
            "topology": self.topology,
        }
        hub.spawn(hub.StreamServer(("0.0.0.0", PORT), serve).serve_forever)

    @set_ev_cls(
        [
            ofp_event.EventOFPFlowStatsReply,
            ofp_event.EventOFPGroupDescStatsReply,
            ofp_event.EventOFPPortDescStatsReply,
            ofp_event.EventOFPPortStatsReply,
        ],
        MAIN_DISPATCHER,
    )
    def on_reply(self, event: Any) -> None:
        if waiting := self.awaited.get((event.msg.datapath, event.msg.xid)):
            rows, ended = waiting
            rows += event.msg.body
            if not event.msg.flags & ofp.OFPMPF_REPLY_MORE:
                ended.set()

    def ask(self, names: list[str], request: Any) -> dict[str, list[Any]]:
        """Send a request to the connected switches among `names`, and return the rows of those that answer in time."""
        asked = {}
        for name, datapath in connections().items():
            if name in names:
                message = request(datapath)
                asked[name] = key = datapath, datapath.set_xid(message)
                self.awaited[key] = [], hub.Event()
                datapath.send_msg(message)
        with hub.Timeout(TIMEOUT, False):
            for key in asked.values():
                self.awaited[key][1].wait()
        answers = {name: self.awaited.pop(asked[name]) for name in names if name in asked}
        return {name: rows for name, (rows, ended) in answers.items() if ended.is_set()}

    def get(self, path: str) -> tuple[int, Json]:
        """The status and the body for a path. A device's id in the path limits a listing to that device."""
        parts = path.removeprefix(ROOT).strip("/").split("/")
        listing = "/".join(part for part in parts if not part.startswith("of:"))
        if not path.startswith(ROOT) or listing not in self.listings:
            return 404, {"code": 404, "message": f"Not found. Under {ROOT} are: {', '.join(self.listings)}"}
        if not (wanted := [part for part in parts if part.startswith("of:")]):
            return 200, self.listings[listing](list(SWITCHES))
        if not (names := [name for name in SWITCHES if [IDS[name]] == wanted]):
            return 404, {"code": 404, "message": "Device is not found"}
        body = self.listings[listing](names)
        return 200, body["devices"][0] if listing.startswith("devices") else body

    def devices(self, names: list[str]) -> Json:
        """A switch is available if it answers. Its connection alone could be one that is being filtered."""
        answering, connected = self.ask(names, parser.OFPPortDescStatsRequest), connections()

        def device(name: str) -> Json:
            notes = {"name": name, "protocol": "OF_13"}
            if name in connected:
                address, port = connected[name].address[:2]
                notes |= {"managementAddress": address, "channelId": f"{address}:{port}"}
            state = {"available": name in answering, "role": "MASTER" if name in answering else "NONE"}
            return {"id": IDS[name], "type": "SWITCH", **state, "driver": "ovs", "annotations": notes}

        return {"devices": [*map(device, names)]}

    def ports(self, names: list[str]) -> Json:
        def described(port: Any) -> Json:
            number = "local" if port.port_no == ofp.OFPP_LOCAL else str(port.port_no)
            notes = {"portName": port.name.decode(), "portMac": port.hw_addr}
            return {"port": number, "isEnabled": is_up(port), "annotations": notes}

        ports = self.ask(names, parser.OFPPortDescStatsRequest)
        return {"devices": [{"id": IDS[name], "ports": [*map(described, ports.get(name, ()))]} for name in names]}

    def flows(self, names: list[str]) -> Json:
        def described(name: str, flow: Any) -> Json:
            return {
                "deviceId": IDS[name],
                "tableId": flow.table_id,
                "priority": flow.priority,
                "state": "ADDED",
                "timeout": flow.hard_timeout,
                "isPermanent": not (flow.hard_timeout or flow.idle_timeout),
                "packets": flow.packet_count,
                "bytes": flow.byte_count,
                "selector": {"criteria": [criterion(*item) for item in flow.match.items()]},
                "treatment": treatment([a for each in flow.instructions for a in getattr(each, "actions", ())]),
            }

        tables = self.ask(names, parser.OFPFlowStatsRequest)
        ranked = {name: sorted(table, key=lambda flow: -flow.priority) for name, table in tables.items()}
        return {"flows": [described(name, flow) for name, table in ranked.items() for flow in table]}

    def groups(self, names: list[str]) -> Json:
        def described(name: str, group: Any) -> Json:
            buckets = [{"weight": each.weight, "treatment": treatment(each.actions)} for each in group.buckets]
            kind = ("ALL", "SELECT", "INDIRECT", "FAILOVER")[group.type]
            return {"deviceId": IDS[name], "id": group.group_id, "type": kind, "state": "ADDED", "buckets": buckets}

        tables = self.ask(names, parser.OFPGroupDescStatsRequest)
        return {"groups": [described(name, group) for name, table in tables.items() for group in table]}

    def port_statistics(self, names: list[str]) -> Json:
        def counted(ports: list[Any]) -> list[Json]:
            return [
                {"port": port.port_no, **{key: getattr(port, field) for key, field in COUNTERS.items()}}
                for port in sorted(ports, key=lambda port: port.port_no)
                if port.port_no != ofp.OFPP_LOCAL
            ]

        tables = self.ask(names, parser.OFPPortStatsRequest)
        return {"statistics": [{"device": IDS[name], "ports": counted(ports)} for name, ports in tables.items()]}

    def hosts(self, names: list[str]) -> Json:
        hosts = [
            {
                "id": f"{host['mac'].upper()}/None",
                "mac": host["mac"].upper(),
                "configured": True,
                "ipAddresses": [host["ip"]],
                "locations": [{"elementId": IDS[name], "port": str(port)}],
                "annotations": {"name": far},
            }
            for name in names
            for far, port in SWITCHES[name]["ports"].items()
            if (host := INVENTORY["hosts"].get(far))
        ]
        return {"hosts": hosts}

    def links(self, names: list[str]) -> Json:
        """Each direction of each link between switches. It is active if both of its ports are up."""
        ports = self.ask(list(SWITCHES), parser.OFPPortDescStatsRequest)
        up = {(name, port.port_no) for name in ports for port in ports[name] if is_up(port)}

        def described(*ends: tuple[str, int]) -> Json:
            source, target = ({"device": IDS[name], "port": str(port)} for name, port in ends)
            state = "ACTIVE" if up.issuperset(ends) else "INACTIVE"
            return {"src": source, "dst": target, "type": "DIRECT", "state": state}

        cabled = ((name, far, port) for name in names for far, port in SWITCHES[name]["ports"].items() if far in IDS)
        return {"links": [described((name, port), (far, SWITCHES[far]["ports"][name])) for name, far, port in cabled]}

    def topology(self, names: list[str]) -> Json:
        return {
            "devices": sum(device["available"] for device in self.devices(names)["devices"]),
            "links": sum(link["state"] == "ACTIVE" for link in self.links(names)["links"]),
        }


class Handler(BaseHTTPRequestHandler):
    timeout = 10  # seconds, for a client that sends nothing

    def do_GET(self) -> None:
        status, body = lookup_service_brick("OnosApi").get(unquote(urlsplit(self.path).path))
        content = json.dumps(body, separators=(",", ":")).encode() + b"\n"
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_: Any, **__: Any) -> None:
        """Keep requests out of the controller's log."""


def serve(connection: Any, client: Any) -> None:
    with connection:
        Handler(connection, client, None)  # type: ignore[arg-type]  # it doesn't use its server
