"""Reading the static routes in a node's kernel, as commands that put them back exactly as they are."""

import re
from collections.abc import Iterator

from netdrill.core.lab import Lab, must
from netdrill.core.platforms.linux import MANUAL_ROUTE_PROTOCOLS

_NOT_SETTABLE = re.compile(r"\\|\b(linkdown|dead)\b")  # -oneline's line breaks, and flags that report a state
_DESTINATION = re.compile(r"(.+?) (?:via|dev|nhid|table|proto) ")


async def static_route_commands(lab: Lab, node: str, interface: str) -> list[str]:
    """The `ip` commands that restore the static routes that lead out of an interface, in all families and tables.

    They also work if some of the routes are still there.
    """
    commands: list[str] = []
    for protocol in MANUAL_ROUTE_PROTOCOLS:
        show = ["ip", "-oneline", "route", "show", "table", "all", "proto", protocol]
        listing = await must(lab, node, show, unseen=True)
        commands += _commands([_route(line, protocol) for line in listing.splitlines()], interface)
    return commands


def _route(line: str, protocol: str) -> str:
    """A line of `ip route show proto …`, which leaves the protocol out, as `ip route add` takes it."""
    route, *next_hops = " ".join(_NOT_SETTABLE.sub("", line).split()).split(" nexthop ")
    return " nexthop ".join((f"{route} proto {protocol}", *next_hops))


def _commands(routes: list[str], interface: str) -> Iterator[str]:
    alternatives: dict[str, list[str]] = {}  # `ip route append` adds a route beside those to the same destination
    for route in routes:
        alternatives.setdefault(_selector(route), []).append(route)
    for selector, each in alternatives.items():
        own = [route for route in each if f" dev {interface} " in f"{route} "]
        if len(each) == 1:
            yield from (f"route replace {route}" for route in own)
        elif own:  # `replace` would overwrite the first, whichever that is
            yield f"route flush {selector} dev {interface}"
            yield from (f"route {'prepend' if route == each[0] else 'append'} {route}" for route in own)


def _selector(route: str) -> str:
    """The words that select every route with this one's destination, table, protocol and metric."""
    destination = _DESTINATION.match(route)
    assert destination
    return " ".join((destination[1], *re.findall(r"\b(?:table|proto|metric) \S+", route)))
