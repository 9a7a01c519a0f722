"""The checks that make up a network's intent, and the report of running them. `core/probes` runs them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

STREAM_PORT = 7007  # the UDP port to which Stream, Spread and PathMtu send


@dataclass(frozen=True, kw_only=True)
class _Check:
    """The fields that every check has."""

    node: str  # the node from which the check is run
    peer: str | None = None
    link: str | None = None  # set if it concerns one link alone
    kind: str

    @cached_property
    def id(self) -> str:
        """A name that is unique in an intent, and doesn't change if the check's text is reworded."""
        return "/".join(str(part) for part in (self.kind, self.node, self.peer, *self._subject()) if part)

    def _subject(self) -> tuple[object, ...]:
        """The values that distinguish this check from others of its kind between the same two nodes."""
        return ()


@dataclass(frozen=True, kw_only=True)
class Carrier(_Check):
    """Checks that an interface is up, and that the far end of its link is too."""

    interface: str
    kind: Literal["carrier"] = "carrier"

    def _subject(self) -> tuple[object, ...]:
        return (self.interface,)

    def __str__(self) -> str:
        return f"{self.node}:{self.interface} ↔ {self.peer} carrier"


@dataclass(frozen=True, kw_only=True)
class Reach(_Check):
    """Checks that an address answers ping. With `full_size`, the packets are 1,500 bytes and can't be fragmented."""

    address: str
    full_size: bool = False
    kind: Literal["reach"] = "reach"

    def _subject(self) -> tuple[object, ...]:
        return self.address, self.full_size and "full-size"

    def __str__(self) -> str:
        return (
            f"{self.node} → {self.peer or self.address} {'full-size ' if self.full_size else ''}ping ({self.address})"
        )


@dataclass(frozen=True, kw_only=True)
class Blocked(_Check):
    """Checks that policy blocks an address: it doesn't answer the node's ping, or accept a connection to `port`."""

    address: str
    port: int | None = None
    is_dropped: bool = False  # if so, a refused connection fails the check too, as the packet got past the filter
    kind: Literal["blocked"] = "blocked"

    def _subject(self) -> tuple[object, ...]:
        return self.address, self.port

    def __str__(self) -> str:
        port = f":{self.port}" if self.port else ""
        return f"{self.node} is kept from {self.peer or self.address} ({self.address}{port})"


@dataclass(frozen=True, kw_only=True)
class Burst(_Check):
    """Checks that a burst of full-size pings is answered in time. It fails on a lossy, slow or rate-limited link.

    With a `dscp`, the pings are as small as a call's packets, and must keep that mark there and back.
    """

    address: str
    dscp: int = 0
    kind: Literal["burst"] = "burst"

    def _subject(self) -> tuple[object, ...]:
        return self.address, self.dscp

    def __str__(self) -> str:
        marked = f"DSCP {self.dscp} " * bool(self.dscp)
        return f"{self.node} → {self.peer or self.address} {marked}burst without loss ({self.address})"


@dataclass(frozen=True, kw_only=True)
class Adjacency(_Check):
    """Checks that a routing protocol's session is fully up, as one end sees it."""

    address: str
    protocol: str = "BGP"  # one of a routing feature's `session_kinds`
    kind: Literal["adjacency"] = "adjacency"

    def _subject(self) -> tuple[object, ...]:
        return self.protocol, self.address

    def __str__(self) -> str:
        return f"{self.node} → {self.peer} {self.protocol} session ({self.address})"


@dataclass(frozen=True, kw_only=True)
class Routes(_Check):
    """Checks that the kernel routes each prefix over exactly the listed interfaces, or over any if none is listed."""

    routes: Mapping[str, tuple[str, ...]]
    kind: Literal["paths"] = "paths"

    def __str__(self) -> str:
        return f"{self.node} has all its routes"


@dataclass(frozen=True, kw_only=True)
class BgpRoute(_Check):
    """Checks that a router has accepted a route from a BGP neighbour, whether or not it is the best one.

    So it can promise that a backup is ready, or, with `is_forbidden`, that a prefix isn't announced.
    """

    prefix: str
    neighbor: str  # its address, or the interface of an unnumbered session
    is_forbidden: bool = False
    kind: Literal["bgp_route"] = "bgp_route"

    def _subject(self) -> tuple[object, ...]:
        return self.prefix, self.neighbor

    def __str__(self) -> str:
        verb = "doesn't learn" if self.is_forbidden else "learns"
        return f"{self.node} {verb} {self.prefix} from {self.peer or self.neighbor} by BGP"


@dataclass(frozen=True, kw_only=True)
class Resolve(_Check):
    """Checks that the node's resolver promptly gives the right address for a name. `peer` serves the name's zone."""

    name: str
    address: str
    kind: Literal["resolve"] = "resolve"

    def _subject(self) -> tuple[object, ...]:
        return self.name, "AAAA" if ":" in self.address else "A"

    def __str__(self) -> str:
        return f"{self.node} resolves {self.name}"


@dataclass(frozen=True, kw_only=True)
class Fetch(_Check):
    """Checks that a web page arrives complete and promptly, several times in a row."""

    url: str
    text: str  # text that the page must contain
    post: str = ""  # a JSON body to POST; if it is empty, the request is a GET
    kind: Literal["fetch"] = "fetch"

    def _subject(self) -> tuple[object, ...]:
        return self.post and "POST", self.url

    def __str__(self) -> str:
        return f"{self.node} {'posts to' if self.post else 'fetches'} {self.url}"


@dataclass(frozen=True, kw_only=True)
class DhcpOffer(_Check):
    """Checks that a new DHCPDISCOVER is offered the client's planned settings.

    An existing lease proves nothing, because it stays valid after the server has failed.
    """

    interface: str
    settings: str  # its address, mask, gateway and resolvers, with spaces between
    kind: Literal["offer"] = "offer"

    def _subject(self) -> tuple[object, ...]:
        return (self.interface,)

    def __str__(self) -> str:
        return f"{self.node} is offered its lease"


@dataclass(frozen=True, kw_only=True)
class VrrpMaster(_Check):
    """Checks that a router is the VRRP master of an address.

    Other checks miss its failure, as the backup takes over.
    """

    address: str
    kind: Literal["holds"] = "holds"

    def _subject(self) -> tuple[object, ...]:
        return (self.address,)

    def __str__(self) -> str:
        return f"{self.node} is the VRRP master of {self.address}"


@dataclass(frozen=True, kw_only=True)
class Stream(_Check):
    """Checks that a train of full-size UDP packets all arrive. The source port decides its path through a fabric.

    With `needs_ecn` it checks instead that some arrive with ECN's congestion mark, as the train fills a queue. With a
    `collector` it checks instead that in-band telemetry reports all of its hops to that node.
    """

    address: str
    source_port: int
    path: tuple[str, ...]  # the ports by which it leaves its switches, as node:interface
    packets: int = 64  # which is more than the bucket of a slow link's shaper holds
    needs_ecn: bool = False
    collector: str = ""
    kind: Literal["stream"] = "stream"

    def _subject(self) -> tuple[object, ...]:
        return self.address, self.source_port, self.needs_ecn and "ecn", self.collector

    def __str__(self) -> str:
        promise = "is marked by ECN" if self.needs_ecn else "is reported by INT" if self.collector else "without loss"
        return f"{self.node} → {self.peer} UDP stream from port {self.source_port} {promise} ({self.address})"


@dataclass(frozen=True, kw_only=True)
class Spread(_Check):
    """Checks that many UDP flows all arrive, and that between them they use each of a switch's `interfaces`."""

    address: str
    switch: str
    interfaces: tuple[str, ...]
    kind: Literal["spread"] = "spread"

    def _subject(self) -> tuple[object, ...]:
        return self.address, self.switch

    def __str__(self) -> str:
        return f"{self.node} → {self.peer} flows over all their paths ({self.address})"


@dataclass(frozen=True, kw_only=True)
class PathMtu(_Check):
    """Checks that a full-size packet, which is too large for the path to an address, draws ICMP's error about that."""

    address: str
    kind: Literal["path_mtu"] = "path_mtu"

    def _subject(self) -> tuple[object, ...]:
        return (self.address,)

    def __str__(self) -> str:
        return f"{self.node} learns the path MTU to {self.address}"


@dataclass(frozen=True, kw_only=True)
class Affinity(_Check):
    """Checks that HTTP connections to a load balancer's address stay usable while its pool changes."""

    address: str
    kind: Literal["affinity"] = "affinity"

    def _subject(self) -> tuple[object, ...]:
        return (self.address,)

    def __str__(self) -> str:
        return f"{self.node} keeps its connections to {self.address}"


Check = (
    Carrier | Reach | Blocked | Burst | Adjacency | Routes | BgpRoute | Resolve | Fetch | DhcpOffer | VrrpMaster
    | Stream | Spread | PathMtu | Affinity
)  # fmt: skip


Reason = Literal[
    "down",  # an interface, a session or an address that should be there isn't
    "no_answer",
    "wrong_answer",
    "lossy",
    "slow",
    "not_blocked",
    "wrong_routes",
]


class Mismatch(NamedTuple):
    """Why a check failed, as a code for programs and as a phrase for people."""

    reason: Reason
    detail: str


@dataclass(frozen=True)
class Failure:
    """A check that failed, and why."""

    check: str  # the check's text
    detail: str
    nodes: tuple[str, ...]
    link: str | None = None
    check_id: str = ""
    reason: Reason | None = None  # format version 1 stored neither this nor the id

    @property
    def id(self) -> str:
        """The id of the check. A record that has no ids uses the check's text, which is also unique."""
        return self.check_id or self.check


@dataclass(frozen=True)
class Report:
    """The result of running an intent's checks once."""

    total: int
    failures: tuple[Failure, ...] = ()

    @cached_property
    def failing(self) -> frozenset[str]:
        """The ids of the checks that failed."""
        return frozenset(failure.id for failure in self.failures)

    def __str__(self) -> str:
        return f"{self.total - len(self.failures)} of {self.total} checks hold"


def nodes_of(check: Check) -> tuple[str, ...]:
    """The node from which a check is run, and its peer if it has one."""
    return (check.node, check.peer) if check.peer else (check.node,)
