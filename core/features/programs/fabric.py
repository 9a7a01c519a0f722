"""Shortest-path switching between the hosts of an inventory, spread over equal paths by destination.

ARP requests follow the path to the host that is asked for, so nothing is flooded. Flows are leases:
they are renewed every few seconds, and a switch that loses its controller soon stops forwarding.
"""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from os_ken.base.app_manager import OSKenApp
from os_ken.controller import ofp_event
from os_ken.controller.handler import DEAD_DISPATCHER, MAIN_DISPATCHER, set_ev_cls
from os_ken.lib import hub
from os_ken.ofproto import ofproto_v1_3
from os_ken.ofproto import ofproto_v1_3_parser as parser

RENEWAL, LIFETIME = 2, 8  # seconds
PRIORITY = 10
ARP = 0x0806

INVENTORY = json.loads(Path(__file__).with_suffix(".json").read_text())
SWITCHES = INVENTORY["switches"]
NAMES = {switch["datapath"]: name for name, switch in SWITCHES.items()}

Rule = tuple[int, dict[str, Any], list[Any]]  # a flow's priority, match and actions


@cache
def ports_towards(host: str, turn: int) -> dict[str, int]:
    """For each switch, the port that leads to `host`."""
    ports: dict[str, int] = {}
    reached = [host]
    while reached:
        closer = {
            name: [port for far, port in switch["ports"].items() if far in reached]
            for name, switch in SWITCHES.items()
            if name not in ports
        }
        reached = [name for name, choices in closer.items() if choices]
        ports |= {name: closer[name][turn % len(closer[name])] for name in reached}
    return ports


class Fabric(OSKenApp):
    OFP_VERSIONS = (ofproto_v1_3.OFP_VERSION,)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.connected: dict[Any, bytes] = {}  # each switch's connection, and its flows as messages
        hub.spawn(self.renew)

    @set_ev_cls(ofp_event.EventOFPStateChange, [MAIN_DISPATCHER, DEAD_DISPATCHER])
    def on_state(self, event: Any) -> None:
        datapath = event.datapath
        if event.state == MAIN_DISPATCHER and datapath.id in NAMES:
            self.admit(datapath)
        elif self.connected.pop(datapath, None):
            self.logger.warning("%s disconnected", NAMES[datapath.id])

    def admit(self, datapath: Any) -> None:
        """Program a switch that has connected, unless another one is connected with the same datapath id."""
        source = datapath.address[0]
        if others := [each for each in self.connected if each.id == datapath.id and each.address[0] != source]:
            self.logger.warning("refused %s: datapath %016x is at %s", source, datapath.id, others[0].address[0])
            datapath.close()
            return
        self.logger.info("%s connected from %s", NAMES[datapath.id], source)
        self.set_up(datapath, NAMES[datapath.id])
        self.connected[datapath] = self.flows(datapath)
        datapath.send(self.connected[datapath])

    def renew(self) -> None:
        while True:
            hub.sleep(RENEWAL)
            for datapath, flows in list(self.connected.items()):
                datapath.send(flows)

    def flows(self, datapath: Any) -> bytes:
        messages = b""
        for priority, fields, actions in self.rules(NAMES[datapath.id]):
            match, apply = (
                parser.OFPMatch(**fields),
                parser.OFPInstructionActions(ofproto_v1_3.OFPIT_APPLY_ACTIONS, actions),
            )
            flow = parser.OFPFlowMod(
                datapath, priority=priority, hard_timeout=LIFETIME, match=match, instructions=[apply]
            )
            datapath.set_xid(flow)
            flow.serialize()
            messages += flow.buf
        return messages

    def set_up(self, datapath: Any, name: str) -> None:
        """Send a switch whatever it needs before its flows."""

    def rules(self, name: str) -> Iterator[Rule]:
        for turn, (host_name, host) in enumerate(INVENTORY["hosts"].items()):
            output = [parser.OFPActionOutput(ports_towards(host_name, turn)[name])]
            yield PRIORITY, {"eth_dst": host["mac"]}, output
            yield PRIORITY, {"eth_dst": "ff:ff:ff:ff:ff:ff", "eth_type": ARP, "arp_tpa": host["ip"]}, output
