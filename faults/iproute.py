"""Changes made with `ip`."""

from netdrill.core.change import Run
from netdrill.core.lab import Lab, must


def ip(node: str, *commands: str) -> Run:
    return Run(node, ("ip", "-batch", "-"), "".join(f"{command}\n" for command in commands), unseen=True)


async def routes_through(lab: Lab, node: str, interface: str) -> list[str]:
    """Commands to put back the static routes that the kernel drops with an interface or its address."""
    listing = await must(lab, node, ["ip", "route", "show", "dev", interface, "proto", "boot"], unseen=True)
    routes = [line.replace("linkdown", "").strip() for line in listing.splitlines()]
    return [f"route replace {route} dev {interface}" for route in routes]
