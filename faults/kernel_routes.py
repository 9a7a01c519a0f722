"""Reading the static routes in a node's kernel, as commands that put them back as they are.

The commands also work if some of the routes are still there. Run them with `iproute.restore`, because a command fails
if somebody has since deleted a route that it moves, or shut an interface that it uses. Such a deleted route
is added again.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from netdrill.core.lab import Lab, must
from netdrill.core.platforms.linux import DHCP_ROUTE_PROTOCOL, MANUAL_ROUTE_PROTOCOLS

_DEFAULT_PREFIXES = {"-4": "0.0.0.0/0", "-6": "::/0"}
_DEFAULT_TABLES = {"-4": "254", "-6": "all"}  # the main table, and for IPv6 all that `flush_command` may empty
_UNICAST = "1"
_NOT_SETTABLE = ("\\", "linkdown", "dead")  # the line breaks of -oneline, and flags that report a state


@dataclass(frozen=True)
class _Route:
    prefix: str
    words: tuple[str, ...]  # what follows the prefix in `ip route add`

    def __str__(self) -> str:
        return " ".join((self.prefix, *self.words))

    def values(self, keyword: str) -> list[str]:
        return [value for word, value in pairwise(self.words) if word == keyword]

    def value(self, keyword: str) -> str:
        return next(iter(self.values(keyword)), "0")

    @property
    def is_ipv6(self) -> bool:
        return ":" in self.prefix

    @property
    def is_static(self) -> bool:
        """Whether no routing daemon would put it back."""
        return self.value("proto") in (*MANUAL_ROUTE_PROTOCOLS, DHCP_ROUTE_PROTOCOL)

    @property
    def selector(self) -> str:
        """The words that select this route and its alternatives, which `ip route append` adds."""
        return f"{self.prefix} table {self.value('table')} metric {self.value('metric')}"

    @property
    def flush_command(self) -> str:
        """The `ip` command that deletes this route, if it is there.

        A batch has no `-6`, so it finds an IPv6 route only by looking in all tables.
        """
        table = "all" if self.is_ipv6 else self.value("table")
        chosen = " ".join(f"{keyword} {self.value(keyword)}" for keyword in ("metric", "proto", "dev"))
        return f"route flush {self.prefix} table {table} {chosen}"


async def interface_route_commands(lab: Lab, node: str, interface: str) -> list[str]:
    """The `ip` commands that restore the static routes that lead out of an interface, in all families and tables."""
    routes = [route for family in _DEFAULT_PREFIXES for route in await _read(lab, node, family, "all")]
    return list(_commands(routes, lambda route: interface in route.values("dev")))


async def default_route_commands(lab: Lab, node: str, family: str = "-4") -> list[str]:
    """The `ip` commands that restore the static default routes of one family, whichever interfaces they use."""
    routes = await _read(lab, node, family, _DEFAULT_TABLES[family])
    return list(_commands(routes, lambda route: route.prefix == _DEFAULT_PREFIXES[family]))


async def _read(lab: Lab, node: str, family: str, table: str) -> list[_Route]:
    show = ["ip", family, "-oneline", "-Numeric", "-details", "route", "show", "table", table]
    routes = []
    for line in (await must(lab, node, show, unseen=True)).splitlines():
        kind, prefix, *words = (word for word in line.split() if word not in _NOT_SETTABLE)
        if kind == _UNICAST:
            in_table = [] if "table" in words else ["table", table]  # `ip` leaves out the table that it was given
            routes.append(_Route(_DEFAULT_PREFIXES[family] if prefix == "default" else prefix, (*in_table, *words)))
    return routes


def _commands(routes: list[_Route], is_wanted: Callable[[_Route], bool]) -> Iterator[str]:
    """Yield the commands that restore the wanted static routes, each in its place among its alternatives."""
    groups: dict[str, list[_Route]] = defaultdict(list)
    for route in routes:
        groups[route.selector].append(route)
    # `replace` would overwrite the first alternative, whichever that is. So these are deleted, and then added again.
    for route in routes:
        if route.is_static and is_wanted(route) and len(groups[route.selector]) > 1:
            yield route.flush_command
    # A route with no gateway goes first, as it may be the way to another route's gateway.
    for alternatives in sorted(groups.values(), key=lambda group: "via" in group[0].words):
        wanted = [route for route in alternatives if route.is_static and is_wanted(route)]
        if len(alternatives) == 1:
            yield from (f"route replace {route}" for route in wanted)
            continue
        leading = [] if alternatives[0].is_ipv6 else list(takewhile(wanted.__contains__, alternatives))
        yield from (f"route prepend {route}" for route in reversed(leading))
        yield from (f"route append {route}" for route in wanted[len(leading) :])
    # IPv6 ignores `prepend`, so the routes that followed a restored route are moved behind it again.
    for alternatives in groups.values():
        static = [route for route in alternatives if route.is_static and route.is_ipv6]
        for route in dropwhile(is_wanted, dropwhile(lambda route: not is_wanted(route), static)):
            yield from (f"route delete {route}", f"route append {route}")
