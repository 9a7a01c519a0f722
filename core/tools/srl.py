"""Tools that inspect and configure Nokia SR Linux routers."""

import re
from typing import Annotated

from pydantic import Field

from netdrill.core.errors import unknown
from netdrill.core.platforms import srl
from netdrill.core.tools.commands import run
from netdrill.core.tools.tool import Toolset, Workbench

DeviceName = Annotated[str, Field(description="An SR Linux router's name")]

_READ_ONLY = re.compile(r"(show|info)( [^|>;\n]*)?(\| *(as|grep|head|tail|filter) [^|>;\n]*)*")


async def srl_exec_cli(
    bench: Workbench, device_name: DeviceName, command: Annotated[str, Field(description="An sr_cli command")]
) -> str:
    """Run one sr_cli command on a router, such as "show interface brief". Several lines are run as a script."""
    _require_router(bench, device_name)
    if not _READ_ONLY.fullmatch(command):
        await bench.before_change(f"{device_name}# {command}")
    argv = ["sh", "-c", f'printf "%s\\n" "$1" | {srl.CLI}', "sh"] if "\n" in command else [srl.CLI]
    return await run(bench, device_name, [*argv, command], srl.CLI_TIME)


async def srl_get_bgp_as(bench: Workbench, device_name: DeviceName) -> int | str:
    """A router's own AS number."""
    _require_router(bench, device_name)
    async with bench.slots:
        return await srl.Srl(bench.lab, device_name).asn() or f"{device_name} reports no AS number"


async def srl_show_running_config(bench: Workbench, device_name: DeviceName) -> str:
    """A router's running configuration."""
    return await srl_exec_cli(bench, device_name, "info from running")


async def srl_show_bgp_summary(bench: Workbench, device_name: DeviceName) -> str:
    """A router's BGP summary, in the default network instance."""
    return await srl_exec_cli(bench, device_name, f"show {srl.BGP} summary")


async def srl_show_ip_route(bench: Workbench, device_name: DeviceName) -> str:
    """A router's IPv4 routes, in the default network instance."""
    return await srl_exec_cli(bench, device_name, f"show {srl.INSTANCE} route-table ipv4-unicast summary")


def _require_router(bench: Workbench, name: str) -> None:
    if name not in (routers := _routers(bench)):
        raise unknown("SR Linux router", name, routers, bench.network.name)


def _routers(bench: Workbench) -> list[str]:
    return [node.name for node in bench.network.nodes if node.platform == "srl"]


TOOLS = Toolset(
    srl_exec_cli,
    srl_get_bgp_as,
    srl_show_running_config,
    srl_show_bgp_summary,
    srl_show_ip_route,
    fits=lambda bench: bool(_routers(bench)),
)
