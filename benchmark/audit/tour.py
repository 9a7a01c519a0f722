"""An agent for the audit, which runs every read-only tool and records the task and tools that it was offered."""

import json
from dataclasses import dataclass, field
from typing import Any

from netdrill.agents.connection import Connection, connect
from netdrill.core.agent_contract import TASK_TOOLS, Assignment
from netdrill.core.features.dns import DnsServer
from netdrill.core.features.p4 import P4
from netdrill.core.network import Network
from netdrill.core.system.concurrency import together

_NOT_PROBES = (*TASK_TOOLS, "get_more_output")
_QUICK_ARGUMENTS = {
    "count": 1,
    "times": 1,
    "duration": 1,
    "seconds": 1,
    "max_hops": 4,
    "max_duration_sec": 1,
    "client_args": "--bitrate 10M",
}


@dataclass
class Tour:
    """Calls each read-only tool on the nodes in `stops`, and never submits an answer."""

    network: Network
    stops: tuple[str, ...] = ()  # the nodes to aim the tools at
    offered: str = ""  # the task and the tools' descriptions
    failures: list[str] = field(default_factory=list)

    async def prepare(self) -> None:
        pass

    async def run(self, assignment: Assignment) -> None:
        async with connect(assignment) as connection:
            tools = await connection.tools()
            self.offered = json.dumps([assignment.task, [tool.model_dump(mode="json") for tool in tools]])
            probes = [tool for tool in tools if tool.name not in _NOT_PROBES]
            for node in self.stops:
                await together(self._call(connection, node, tool.name, tool.input_schema) for tool in probes)

    async def _call(self, connection: Connection, node: str, tool: str, schema: dict[str, Any]) -> None:
        values = self._values(node, tool)
        optional = (name for name in schema["properties"] if name in (*_QUICK_ARGUMENTS, "host_names"))
        wanted = [*schema.get("required", ()), *optional]
        if any(name in values and values[name] is None for name in wanted):
            return  # the tool doesn't apply to this node
        answer = await connection.call(tool, {name: values.get(name) for name in wanted})
        if answer.is_error:
            self.failures.append(f"{tool} on {node}: {answer.text}")

    def _values(self, name: str, tool: str) -> dict[str, object]:
        """A harmless value for each tool argument, by name. A tool with an argument that isn't here fails the audit."""
        node = self.network.node(name)
        port = node.interfaces[0].name
        others = (host.name for host in self.network.meshed if host.name != name)
        far = min(others, key=lambda other: other in self.network.limits.no_login, default=None)
        return {
            **dict.fromkeys(("host_name", "host_a", "host1", "client_host_name", "source"), name),
            "device": name if node.platform == "frr" or tool != "frr_get_rpki_status" else None,
            "capture_id": None,
            "source_port": 45001,
            "destination_port": 45002,
            "payload_seed": 1,
            **dict.fromkeys(("host_b", "host2", "server_host_name", "destination", "url"), far),
            **dict.fromkeys(("command", "cmd1", "cmd2"), "show ip route" if tool == "frr_exec" else "ip route"),
            **({"command": "show version"} if tool == "srl_exec_cli" else {}),
            **dict.fromkeys(("interface", "intf_name"), port),
            **({"interface": "any"} if tool == "packet_capture_start" else {}),  # the fault may have shut that port
            "host_names": [name, far] if far else [name],
            "router_name": name if node.platform == "frr" else None,
            "device_name": name if node.platform == "srl" else None,
            "switch_name": name if node.is_programmed else None,
            **dict.fromkeys(
                ("table_name", "counter_name", "register_name"), node.feature(P4).forwarding if node.has(P4) else None
            ),
            "args": "counters" if tool == "p4rt_exec" else "get pods",
            **dict.fromkeys(("switch", "gateway"), name if node.has(P4) else None),
            "measurement": "flow_stat",
            "name": next((zone for _, dns in self.network.having(DnsServer) for zone in dns.zones), None),
            "service_name": node.services[0] if node.services else None,
            "operation": "status",
            "file_path": "/etc/hosts",
            "query": "probe_success",
            "change_id": self.network.production.changes[-1].id if self.network.production else None,
            **_QUICK_ARGUMENTS,
        }
