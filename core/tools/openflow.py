"""Tools that inspect Open vSwitch and its controller."""

import re
from typing import Annotated

from pydantic import Field

from netdrill.core.errors import BadInput, unknown
from netdrill.core.features.openflow import REST_PORT, OpenFlowRouting
from netdrill.core.tools.commands import run
from netdrill.core.tools.tool import Toolset, Workbench

SwitchName = Annotated[str, Field(description="An OVS switch's name")]


async def ovs_dump_flows(bench: Workbench, switch_name: SwitchName) -> str:
    """A switch's OpenFlow table with its counters, the highest priority first."""
    return await _run(bench, switch_name, ["ovs-ofctl", "--names", "--rsort", "--stats", "dump-flows", switch_name])


async def ovs_get_controller_state(bench: Workbench, switch_name: SwitchName) -> str:
    """A switch's controller: its address, the connection as it is now, and the latest lines of the log about it."""
    # The database's own `is_connected` is up to five seconds old, and so false in a lab that has just booted.
    commands = {
        "Target": ["ovs-vsctl", "get-controller", switch_name],
        "Connections": ["ss", "--tcp", "--numeric"],
        "Log": ["sh", "-c", "grep '|rconn|' /var/log/openvswitch/openvswitch.log | tail -n 5"],
    }
    return "".join([f"{title}:\n{await _run(bench, switch_name, argv)}" for title, argv in commands.items()])


async def sdn_onos_rest(
    bench: Workbench,
    path: Annotated[str, Field(description="Such as /onos/v1/flows")] = "/onos/v1/devices",
    device: Annotated[str, Field(description="Only this switch, by its name or its id, of:…")] = "",
) -> str:
    """GET a path of the controller's REST API, which is ONOS's.

    Under /onos/v1 are devices, devices/ports, flows, groups, hosts, links, statistics/ports and topology.
    """
    network = bench.network
    if not re.fullmatch(r"[\w/:%.?&=-]{1,200}", path, re.ASCII):
        raise BadInput(f"{path[:80]!r} isn't a path of the API; give one such as /onos/v1/devices")
    path = "/onos/v1/" + path.partition("?")[0].strip("/").removeprefix("onos/v1").lstrip("/")
    ids = {node.name: f"of:{routing.datapath_id:016x}" for node, routing in network.having(OpenFlowRouting)}
    if device and device not in (*ids, *ids.values()):
        raise unknown("OVS switch", device, ids, network.name)
    url = f"http://127.0.0.1:{REST_PORT}{path}" + (f"/{ids.get(device, device)}" if device else "")
    return await run(bench, network.with_role("controller")[0].name, ["curl", "--silent", "--show-error", url])


async def _run(bench: Workbench, switch: str, argv: list[str]) -> str:
    if switch not in (switches := _switches(bench)):
        raise unknown("OVS switch", switch, switches, bench.network.name)
    return await run(bench, switch, argv)


def _switches(bench: Workbench) -> list[str]:
    return [node.name for node in bench.network.nodes if node.platform == "ovs"]


TOOLS = Toolset(ovs_dump_flows, ovs_get_controller_state, fits=lambda bench: bool(_switches(bench)))
ONOS_TOOLS = Toolset(sdn_onos_rest, fits=lambda bench: bool(bench.network.having(OpenFlowRouting)))
