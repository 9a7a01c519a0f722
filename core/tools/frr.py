"""Tools that inspect and configure FRR routers."""

from ipaddress import IPv4Network
from typing import Annotated

from pydantic import Field

from netdrill.core.errors import unknown
from netdrill.core.features.rpki import RpkiCache
from netdrill.core.tools.commands import run
from netdrill.core.tools.tool import Toolset, Workbench

RouterName = Annotated[str, Field(description="A router's name")]


async def frr_exec(
    bench: Workbench, router_name: RouterName, command: Annotated[str, Field(description="A vtysh command")]
) -> str:
    """Run one vtysh command on a router, such as "show bgp summary"."""
    if router_name not in (routers := _routers(bench)):
        raise unknown("FRR router", router_name, routers, bench.network.name)
    if not command.startswith("show ") or "\n" in command:
        await bench.before_change(f"{router_name}# {command}")
    return await run(bench, router_name, ["vtysh", "-c", command])


async def frr_show_running_config(bench: Workbench, router_name: RouterName) -> str:
    """A router's running configuration."""
    return await frr_exec(bench, router_name, "show running-config")


async def frr_show_ip_route(bench: Workbench, router_name: RouterName) -> str:
    """A router's routing table."""
    return await frr_exec(bench, router_name, "show ip route")


async def frr_get_bgp_conf(bench: Workbench, router_name: RouterName) -> str:
    """A router's BGP table: `show ip bgp`."""
    return await frr_exec(bench, router_name, "show ip bgp")


async def frr_get_ospf_conf(bench: Workbench, router_name: RouterName) -> str:
    """A router's OSPF instance and areas: `show ip ospf`."""
    return await frr_exec(bench, router_name, "show ip ospf")


async def frr_get_rpki_status(
    bench: Workbench,
    device: RouterName,
    prefix: Annotated[IPv4Network | None, Field(description="Also show the ROAs and routes of this prefix")] = None,
) -> dict[str, str]:
    """A router's session with its RPKI cache, and the route origin authorizations that it has."""
    commands = {"cache": "show rpki cache-connection", "roas": "show rpki prefix-table"}
    commands |= {"roas": f"show rpki prefix {prefix}", "routes": f"show bgp ipv4 unicast {prefix}"} if prefix else {}
    return {name: await frr_exec(bench, device, command) for name, command in commands.items()}


def _routers(bench: Workbench) -> list[str]:
    return [node.name for node in bench.network.nodes if node.platform == "frr"]


TOOLS = Toolset(
    frr_show_running_config,
    frr_show_ip_route,
    frr_get_bgp_conf,
    frr_get_ospf_conf,
    frr_exec,
    fits=lambda bench: bool(_routers(bench)),
)
RPKI_TOOLS = Toolset(
    frr_get_rpki_status, fits=lambda bench: bench.is_nika_task and bool(bench.network.having(RpkiCache))
)
