"""Tools that inspect Open vSwitch."""

from typing import Annotated

from pydantic import Field

from netdrill.core.errors import unknown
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


async def _run(bench: Workbench, switch: str, argv: list[str]) -> str:
    if switch not in (switches := _switches(bench)):
        raise unknown("OVS switch", switch, switches, bench.network.name)
    return await run(bench, switch, argv)


def _switches(bench: Workbench) -> list[str]:
    return [node.name for node in bench.network.nodes if node.platform == "ovs"]


TOOLS = Toolset(ovs_dump_flows, ovs_get_controller_state, fits=lambda bench: bool(_switches(bench)))
