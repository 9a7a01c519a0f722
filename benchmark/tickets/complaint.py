"""Turning failing checks into a complaint: from a user at a PC if one would notice, and else from monitoring."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from netdrill.benchmark.tickets.dice import Dice
from netdrill.core.checks import (
    Adjacency,
    Affinity,
    BgpRoute,
    Blocked,
    Burst,
    Carrier,
    Check,
    DhcpOffer,
    Failure,
    Fetch,
    PathMtu,
    Reach,
    Reason,
    Resolve,
    Routes,
    Spread,
    Stream,
    VrrpMaster,
)
from netdrill.core.network import Network

Trouble = Literal[
    "cut_off", "unreachable", "no_name", "site_down", "site_slow", "wrong_page", "large_packets", "choppy", "laggy",
    "carrier", "session", "routes", "loss", "delay", "probe", "large_probe", "lookup", "page", "lease", "leak",
    "failover",
]  # fmt: skip

_MOST = 2  # the most symptoms in a ticket
_PAGE_TROUBLES: dict[str, Trouble] = {"wrong_answer": "wrong_page", "slow": "site_slow"}  # by reason
_ALERTS: dict[type[Check], Trouble] = {
    Carrier: "carrier",
    Adjacency: "session",
    Routes: "routes",
    BgpRoute: "routes",
    Burst: "loss",
    Reach: "probe",
    Resolve: "lookup",
    Fetch: "page",
    DhcpOffer: "lease",
    Blocked: "leak",
    VrrpMaster: "failover",
    Stream: "loss",
    Spread: "routes",
    PathMtu: "large_probe",
    Affinity: "loss",
}


@dataclass(frozen=True)
class Evidence:
    """The symptoms that were observed on a lab with the case's faults, from which a ticket is written."""

    network: Network
    failing: Mapping[str, Reason | None]  # by id, the checks that failed every time, and why
    unsure: frozenset[str]  # checks that failed at some time
    intermittent: bool
    slowed: frozenset[str]  # failing checks whose traffic is only slowed, or partly lost
    too_large: frozenset[str]  # failing full-size pings whose address answers an ordinary one
    silent: frozenset[str]  # PCs from which nobody reports, such as those that are halted
    faults: Mapping[str, tuple[str, ...]]  # each fault's id, with its families
    involved: frozenset[str]  # the nodes that were changed, or that count as an answer


@dataclass(frozen=True)
class Symptom:
    trouble: Trouble
    check: Check  # the failing check that it describes


@dataclass(frozen=True)
class Complaint:
    """Who reports a problem, what they notice, and one thing that still works for them."""

    reporter: str | None  # a PC's name, or None for the monitoring system
    symptoms: tuple[Symptom, ...]
    intermittent: bool
    still_works: Reach | None = None


def complaint_of(evidence: Evidence, dice: Dice) -> Complaint:
    failing = [check for check in evidence.network.intent if check.id in evidence.failing]
    noticed = {
        host.name: symptoms
        for host in evidence.network.with_role("host")
        if host.name not in evidence.silent and (symptoms := list(_noticed(evidence, host.name)))
    }
    if not noticed:
        alerts = _chosen([Symptom(_alert(evidence, check), check) for check in failing], dice)
        return Complaint(None, alerts, evidence.intermittent)
    reporter = dice.pick("reporter", noticed)
    sound = [
        check
        for check in evidence.network.intent
        if _is_ping(evidence.network, check)
        and check.node == reporter
        and check.id not in evidence.unsure
        and not evidence.intermittent
    ]
    works = next((check for check in dice.order("works", sound) if isinstance(check, Reach)), None)
    return Complaint(reporter, _chosen(noticed[reporter], dice), evidence.intermittent, works)


def notices(network: Network, failures: Iterable[Failure]) -> set[str]:
    """The PCs whose users would notice these failures of pings and pages."""
    checks = {check.id: check for check in network.intent}
    failed = (checks[failure.id] for failure in failures)
    noticed = (check for check in failed if _is_ping(network, check) or isinstance(check, Fetch))
    return {check.node for check in noticed if network.node(check.node).role == "host"}


def _alert(evidence: Evidence, check: Check) -> Trouble:
    # Between the outages of an intermittent fault, nothing can show whether ordinary pings fail too.
    if check.id in evidence.too_large or (evidence.intermittent and isinstance(check, Reach) and check.full_size):
        return "large_probe"
    return "delay" if _is_late(evidence, check) else _ALERTS[type(check)]


def _is_late(evidence: Evidence, check: Check) -> bool:
    """Whether a check is a burst that failed because of its round-trip time, rather than because of loss."""
    return isinstance(check, Burst) and evidence.failing[check.id] == "slow"


def _noticed(evidence: Evidence, host: str) -> Iterator[Symptom]:
    """Yield the symptoms that a user at this PC would notice: of other hosts, names and pages, never of routers."""
    own = [check for check in evidence.network.intent if check.node == host]
    pings = [check.id in evidence.failing for check in own if _is_ping(evidence.network, check)]
    for check in own:
        match check, evidence.failing.get(check.id):
            case _, None:
                pass
            case Reach(), _ if _is_ping(evidence.network, check):
                yield Symptom("cut_off" if all(pings) and len(pings) > 1 else "unreachable", check)
            case Reach(), _ if check.id in evidence.too_large:
                yield Symptom("large_packets", check)
            case Burst(), _ if check.id in evidence.slowed:
                yield Symptom("laggy" if _is_late(evidence, check) else "choppy", check)
            # A user wouldn't notice that a name resolves to the wrong address.
            case Resolve(), "no_answer":
                yield Symptom("no_name", check)
            case Fetch(), str(reason):
                yield Symptom(
                    "site_slow" if check.id in evidence.slowed else _PAGE_TROUBLES.get(reason, "site_down"), check
                )


def _is_ping(network: Network, check: Check) -> bool:
    """Whether a check is a ping that a user would try: of the default size, and to a host rather than a router."""
    to_router = check.peer and not network.node(check.peer).is_endpoint
    return isinstance(check, Reach) and not check.full_size and not to_router


def _chosen(symptoms: list[Symptom], dice: Dice) -> tuple[Symptom, ...]:
    checks: dict[Trouble, list[Check]] = defaultdict(list)
    for symptom in symptoms:
        checks[symptom.trouble].append(symptom.check)
    return tuple(
        Symptom(trouble, dice.pick("check", checks[trouble])) for trouble in dice.order("trouble", checks)[:_MOST]
    )
