"""The checks that make up a network's intent, and the report of running them. `core/probes` runs them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple


@dataclass(frozen=True, kw_only=True)
class _Check:
    """The fields that every check has."""

    node: str  # where it is tested from
    peer: str | None = None
    link: str | None = None  # set if it concerns one link alone
    kind: str

    @cached_property
    def id(self) -> str:
        """A name that is unique in an intent, and doesn't change if the check's text is reworded."""
        return "/".join(str(part) for part in (self.kind, self.node, self.peer, *self._subject()) if part)

    def _subject(self) -> tuple[object, ...]:
        """What tells the check apart from others of its kind between the same two nodes."""
        return ()


@dataclass(frozen=True, kw_only=True)
class Carrier(_Check):
    """An interface is up, and so is the far end of its link."""

    interface: str
    kind: Literal["carrier"] = "carrier"

    def _subject(self) -> tuple[object, ...]:
        return (self.interface,)

    def __str__(self) -> str:
        return f"{self.node}:{self.interface} ↔ {self.peer} carrier"


@dataclass(frozen=True, kw_only=True)
class Reach(_Check):
    """An address answers ping; with `full_size`, at 1500 bytes that may not be fragmented."""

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
    """An address that policy keeps from the node doesn't answer its ping, or take a connection to its `port`."""

    address: str
    port: int | None = None
    kind: Literal["blocked"] = "blocked"

    def _subject(self) -> tuple[object, ...]:
        return self.address, self.port

    def __str__(self) -> str:
        port = f":{self.port}" if self.port else ""
        return f"{self.node} is kept from {self.peer or self.address} ({self.address}{port})"


@dataclass(frozen=True, kw_only=True)
class Burst(_Check):
    """A train of full-size pings all comes back in time, which it doesn't over a lossy, slow or choked link."""

    address: str
    kind: Literal["burst"] = "burst"

    def _subject(self) -> tuple[object, ...]:
        return (self.address,)

    def __str__(self) -> str:
        return f"{self.node} → {self.peer or self.address} burst without loss ({self.address})"


@dataclass(frozen=True, kw_only=True)
class Adjacency(_Check):
    """A routing protocol's session is fully up, as one end sees it."""

    address: str
    protocol: str = "BGP"  # one of a routing feature's `session_kinds`
    kind: Literal["adjacency"] = "adjacency"

    def _subject(self) -> tuple[object, ...]:
        return self.protocol, self.address

    def __str__(self) -> str:
        return f"{self.node} → {self.peer} {self.protocol} session ({self.address})"


@dataclass(frozen=True, kw_only=True)
class Routes(_Check):
    """The kernel forwards each prefix over all of its equal-cost interfaces and no others; with none named, any way."""

    routes: Mapping[str, tuple[str, ...]]
    kind: Literal["paths"] = "paths"

    def __str__(self) -> str:
        return f"{self.node} has all its routes"


@dataclass(frozen=True, kw_only=True)
class Resolve(_Check):
    """The node's own resolver promptly gives the right address for a name. `peer` holds the name's zone."""

    name: str
    address: str
    kind: Literal["resolve"] = "resolve"

    def _subject(self) -> tuple[object, ...]:
        return self.name, "AAAA" if ":" in self.address else "A"

    def __str__(self) -> str:
        return f"{self.node} resolves {self.name}"


@dataclass(frozen=True, kw_only=True)
class Fetch(_Check):
    """A page comes whole and promptly, several times in a row."""

    url: str
    text: str  # which the page holds
    post: str = ""  # JSON to send, if it isn't asked for with GET
    kind: Literal["fetch"] = "fetch"

    def _subject(self) -> tuple[object, ...]:
        return self.post and "POST", self.url

    def __str__(self) -> str:
        return f"{self.node} {'posts to' if self.post else 'fetches'} {self.url}"


@dataclass(frozen=True, kw_only=True)
class DhcpOffer(_Check):
    """A DHCP client that asked anew would be offered its planned settings. A lease outlives its server."""

    interface: str
    settings: str  # its address, mask, gateway and resolvers, with spaces between
    kind: Literal["offer"] = "offer"

    def _subject(self) -> tuple[object, ...]:
        return (self.interface,)

    def __str__(self) -> str:
        return f"{self.node} is offered its lease"


@dataclass(frozen=True, kw_only=True)
class VrrpMaster(_Check):
    """A router is the VRRP master of an address. If it isn't, its backup hides that from the users."""

    address: str
    kind: Literal["holds"] = "holds"

    def _subject(self) -> tuple[object, ...]:
        return (self.address,)

    def __str__(self) -> str:
        return f"{self.node} is the VRRP master of {self.address}"


Check = Carrier | Reach | Blocked | Burst | Adjacency | Routes | Resolve | Fetch | DhcpOffer | VrrpMaster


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
    """Why a check failed: for programs, and in words for people."""

    reason: Reason
    detail: str


@dataclass(frozen=True)
class Failure:
    check: str  # the check's text
    detail: str
    nodes: tuple[str, ...]
    link: str | None = None
    check_id: str = ""
    reason: Reason | None = None  # format version 1 stored neither this nor the id

    @property
    def id(self) -> str:
        """The id of the check. In a record that has none, its text was unique too."""
        return self.check_id or self.check


@dataclass(frozen=True)
class Report:
    """One pass over an intent."""

    total: int
    failures: tuple[Failure, ...] = ()

    @cached_property
    def failing(self) -> frozenset[str]:
        """The ids of the checks that failed."""
        return frozenset(failure.id for failure in self.failures)

    def __str__(self) -> str:
        return f"{self.total - len(self.failures)} of {self.total} checks hold"


def nodes_of(check: Check) -> tuple[str, ...]:
    return (check.node, check.peer) if check.peer else (check.node,)
