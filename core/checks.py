"""The promises that a network makes, and the report of testing them. `probes` does the testing."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class _Promise:
    node: str  # where it is tested from
    peer: str | None = None
    link: str | None = None  # set if it concerns one link alone


@dataclass(frozen=True, kw_only=True)
class Carrier(_Promise):
    """An interface is up, and so is the far end of its link."""

    interface: str
    kind: Literal["carrier"] = "carrier"

    def __str__(self) -> str:
        return f"{self.node}:{self.interface} ↔ {self.peer} carrier"


@dataclass(frozen=True, kw_only=True)
class Reach(_Promise):
    """An address answers ping; with `full_size`, at 1500 bytes that may not be fragmented."""

    address: str
    full_size: bool = False
    kind: Literal["reach"] = "reach"

    def __str__(self) -> str:
        return f"{self.node} → {self.peer} {'full-size ' if self.full_size else ''}ping ({self.address})"


@dataclass(frozen=True, kw_only=True)
class Adjacency(_Promise):
    """A BGP session is established, as one end sees it."""

    address: str
    kind: Literal["adjacency"] = "adjacency"

    def __str__(self) -> str:
        return f"{self.node} → {self.peer} BGP session ({self.address})"


@dataclass(frozen=True, kw_only=True)
class Paths(_Promise):
    """The kernel forwards each prefix over all of its equal-cost interfaces, and no others."""

    routes: Mapping[str, tuple[str, ...]]
    kind: Literal["paths"] = "paths"

    def __str__(self) -> str:
        return f"{self.node} has all its routes"


Check = Carrier | Reach | Adjacency | Paths


@dataclass(frozen=True)
class Failure:
    check: str  # a check's text, which is unique in its intent
    detail: str
    nodes: tuple[str, ...]
    link: str | None = None


@dataclass(frozen=True)
class Report:
    """One pass over an intent."""

    total: int
    failures: tuple[Failure, ...] = ()

    @property
    def failing(self) -> frozenset[str]:
        return frozenset(failure.check for failure in self.failures)

    def __str__(self) -> str:
        return f"{self.total - len(self.failures)} of {self.total} checks hold"


def nodes_of(check: Check) -> tuple[str, ...]:
    return (check.node, check.peer) if check.peer else (check.node,)
