"""What a production lab has that a clean one lacks, as frozen data. `core/realism` draws it from the case's seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, cast

from netdrill.core.errors import unknown

Realism = Literal["clean", "production"]
REALISMS: Mapping[str, str] = {
    "clean": "Pristine nodes, where anything unusual is the fault",
    "production": "Harmless oddities, background traffic, telemetry and a change history",
}


@dataclass(frozen=True)
class Edit:
    """What a past change did to one node. From this and today's configuration, the earlier one can be made."""

    search_texts: tuple[str, ...]  # that identify the lines of an oddity
    action: Literal["add", "alter", "remove"] = "add"  # it added or altered those lines, or removed others like them
    address: str = ""  # an address in those lines, or the start of one
    old_addresses: tuple[str, ...] = ()  # what the altered lines had in its place, or each set of removed lines had


@dataclass(frozen=True)
class PastChange:
    """One entry of the configuration history: the same kind of harmless change, made on one or more nodes."""

    id: str
    kind: str  # of oddity
    account: str
    message: str
    edits: Mapping[str, tuple[Edit, ...]]  # by node
    age: int  # seconds before the boot; 0 if it is in the latest deployment, which a fault's own change joins


@dataclass(frozen=True)
class Exchange:
    """Traffic that a node sends over and over, as background load or as a monitoring probe."""

    kind: Literal["ping", "web", "dns", "bulk", "scan"]  # a scan is a connection to a port that is filtered
    source: str
    target: str
    address: str
    port: int = 0
    subject: str = ""  # the URL to fetch, or the name to look up
    answer: str = ""  # the address that a look-up should give


@dataclass(frozen=True)
class Production:
    """A production lab's history, background traffic and monitoring. Its oddities are in the nodes themselves."""

    seed: int
    changes: tuple[PastChange, ...]  # oldest first
    traffic: tuple[Exchange, ...]
    probes: tuple[Exchange, ...]
    flow_exporters: tuple[str, ...]
    at_deployment: Mapping[str, str]  # by node, a shell script with the harmless events that go with every injection


def realism_named(name: str) -> Realism:
    if (realism := name.strip().lower()) not in REALISMS:
        raise unknown("realism", name, REALISMS)
    return cast(Realism, realism)
