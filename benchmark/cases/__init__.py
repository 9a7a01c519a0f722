"""Validating, filtering and hashing cases, and setting their tickets, before any lab boots."""

import contextlib
import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from netdrill.benchmark.cases import nika
from netdrill.core import registry
from netdrill.core.case import Case, build_network, is_users_lab, load_scenario, locate
from netdrill.core.errors import BadInput, NotApplicable, unknown
from netdrill.core.fault import load_fault
from netdrill.core.nika_task import our_id
from netdrill.core.production import Realism
from netdrill.core.system import codec
from netdrill.core.system.digests import lasting_digest
from netdrill.core.ticket import KINDS, PERSONAS, Kind, Persona, Ticket

HEALTHY = "healthy"

# FaulT-Bench's own labs. It also uses three of NIKA's.
_FAULTBENCH_LABS = frozenset(f"{name}{n}" for name in ("Kath", "kath") for n in range(1, 6))
_LONGEST_TICKET = 20_000

network_of = lru_cache(128)(build_network)  # bounded, since every case of a stream has a lab of its own


def lab_is_missing(case: Case) -> bool:
    """Whether a case needs a lab of FaulT-Bench's that isn't installed."""
    return case.scenario in _FAULTBENCH_LABS and case.scenario not in registry.names("scenario")


def validate(case: Case) -> None:
    """Raise BadInput for a mistake in a case. An unsupported or inert case passes, since that is its outcome."""
    network = None if lab_is_missing(case) else network_of(case.scenario, case.size)
    for problem in case.problems:
        if network:
            with contextlib.suppress(NotApplicable):
                problem.resolve_target(network, case.seed)
        else:
            load_fault(problem.name)  # without the lab, only the fault's name can be checked


def digest(batch: Iterable[Case]) -> str:
    """A hash of a list of cases that doesn't depend on their order, or on how their file spells them."""
    rows = sorted(f"{nika.fingerprint(_by_content(case))} {case.seed}{_extras(case)}\n" for case in batch)
    return "sha256:" + hashlib.sha256("".join(rows).encode()).hexdigest()


def _by_content(case: Case) -> Case:
    """Replace the path of a user's lab or fault with a hash of its content, so that only an edit changes the case."""
    case = replace(case, problems=tuple(replace(problem, name=problem.name_by_content()) for problem in case.problems))
    if lab_is_missing(case) or not is_users_lab(case.scenario):
        return case
    return replace(case, scenario=lasting_digest(network_of(case.scenario, case.size)))


def _extras(case: Case) -> str:
    told = case.ticket and (case.ticket.kind, case.ticket.persona, case.ticket.text.split())
    extras = codec.dumps([told, case.rubric and case.rubric.axes]) if told or case.rubric else ""
    extras += f" {codec.dumps(case.nika_task)}" if case.nika_task else ""
    return extras + f" {case.realism}" * (case.realism != "clean") + f" {case.sight}" * (case.sight != "full")


def filtered(batch: Sequence[Case], labs: Sequence[str], faults: Sequence[str], sizes: Sequence[str]) -> list[Case]:
    """Select the cases that match every kind of filter that is given. A filter that matches no case is an error."""
    filters: list[tuple[str, Sequence[str], Callable[[Case], set[str]]]] = [
        ("lab", [locate(lab) for lab in labs], lambda case: {case.scenario}),
        ("fault", [*map(our_id, faults)], lambda case: {problem.name for problem in case.problems} or {HEALTHY}),
        ("size", [size.lower() for size in sizes], lambda case: {case.size or "s"}),
    ]
    for kind, wanted, of in filters:
        present = sorted(set().union(*map(of, batch)))
        for name in (name for name in wanted if name not in present):
            raise unknown(kind, name, present, "these cases")
    chosen = [case for case in batch if all(not wanted or of(case) & set(wanted) for _, wanted, of in filters)]
    if not chosen:
        raise BadInput("no case matches all of the filters at once")
    return chosen


def in_split(batch: Sequence[Case], split: str | None) -> list[Case]:
    """Select the cases of one split of a suite, or all of them if none is named."""
    splits = sorted({case.split for case in batch if case.split})
    if split and split.lower() not in splits:
        raise unknown("split", split, splits, "these cases") if splits else BadInput("these cases have no splits")
    return [case for case in batch if not split or case.split == split.lower()]


def without_needless_size(case: Case) -> Case:
    """Drop a size that is given for a lab that has no sizes, as NIKA's batch runs do."""
    if lab_is_missing(case) or load_scenario(case.scenario).sizes:
        return case
    return replace(case, size=None)


def with_realism_and_ticket(case: Case, realism: Realism) -> Case:
    """Set a case's realism. A production case that has no ticket gets a true one, or a false one if it is healthy."""
    ticket = case.ticket or (ticket_for(bool(case.problems)) if realism == "production" else None)
    return replace(case, realism=realism, ticket=ticket)


def kind_named(name: str) -> Kind:
    for kind in KINDS:
        if kind == name.lower().replace("-", "_"):
            return kind
    raise unknown("kind of ticket", name, KINDS)


def persona_named(name: str) -> Persona:
    for persona in PERSONAS:
        if persona == name.lower().replace("_", "-"):
            return persona
    raise unknown("persona", name, PERSONAS)


def ticket_for(faulty: bool, kind: str = "", persona: str = "", text: str = "") -> Ticket:
    """Build and check a ticket. The default is a correct ticket if there is a fault, in the standard persona."""
    chosen = kind_named(kind) if kind else "correct" if faulty else "false_premise"
    if faulty and chosen == "false_premise":
        raise BadInput("a false_premise ticket is for a healthy lab, and this one has a fault")
    if not faulty and chosen != "false_premise":
        raise BadInput(f"a {chosen} ticket needs a fault; a healthy lab's is false_premise")
    return checked_ticket(Ticket(chosen, persona_named(persona or "standard"), text.strip()))


def checked_ticket(ticket: Ticket) -> Ticket:
    """Return a ticket with its text made safe to send. Raises BadInput if the text is too long."""
    if len(ticket.text) > _LONGEST_TICKET:
        raise BadInput(f"a ticket may have {_LONGEST_TICKET:,} characters, and this one has {len(ticket.text):,}")
    # this removes lone surrogates, which can't be sent
    return replace(ticket, text=ticket.text.encode(errors="replace").decode())


def with_ticket(case: Case, kind: str = "", persona: str = "", text: str = "", *, among_others: bool = False) -> Case:
    """Apply the command line's ticket options to a case.

    With `among_others`, a healthy case gets a false_premise ticket whatever kind is asked for.
    """
    if kind.lower() == "none":
        if persona or text:
            raise BadInput("with `--ticket none` there is no ticket to give a persona or a text")
        return replace(case, ticket=None)
    if not (kind or persona or text):
        return case
    own = case.ticket
    if among_others and kind and not case.problems:
        kind_named(kind)
        kind = ""
    new = ticket_for(
        bool(case.problems), kind or (own.kind if own else ""), persona or (own.persona if own else ""), text
    )
    if own and not text and (own.kind, own.persona) == (new.kind, new.persona):
        return case
    if case.rubric and not text:
        raise BadInput("a FaulT-Bench file has its own ticket, which can't be written in another kind or persona")
    return replace(case, ticket=replace(new, story=own.story if own else None))
