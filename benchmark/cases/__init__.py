"""Checking a case before its lab boots."""

import contextlib
import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from netdrill.benchmark.cases import nika
from netdrill.core import registry
from netdrill.core.case import Case, build_network, is_users_lab, load_scenario, locate
from netdrill.core.errors import BadInput, NotApplicable, unknown
from netdrill.core.fault import load_fault
from netdrill.core.system import codec
from netdrill.core.ticket import KINDS, PERSONAS, Kind, Persona, Ticket

HEALTHY = "healthy"

_FAULTBENCH_LABS = frozenset(f"{name}{n}" for name in ("Kath", "kath") for n in range(1, 6))  # besides three of NIKA's
_LONGEST_TICKET = 20_000

network_of = cache(build_network)


def lab_is_missing(case: Case) -> bool:
    """Whether it needs a lab of FaulT-Bench's that isn't installed."""
    return case.scenario in _FAULTBENCH_LABS and case.scenario not in registry.names("scenario")


def validate(case: Case) -> None:
    """Raises BadInput for a mistake. A case that is only unsupported or inert passes: that is its outcome."""
    network = None if lab_is_missing(case) else network_of(case.scenario, case.size)
    for problem in case.problems:
        if network:
            with contextlib.suppress(NotApplicable):
                problem.resolve_target(network, case.seed)
        else:
            load_fault(problem.name)  # with no lab to aim it at, only its name can be checked


def digest(batch: Iterable[Case]) -> str:
    """The same for the same cases, however their file orders or spells them."""
    rows = sorted(f"{nika.fingerprint(_by_content(case))} {case.seed}{_extras(case)}\n" for case in batch)
    return "sha256:" + hashlib.sha256("".join(rows).encode()).hexdigest()


def _by_content(case: Case) -> Case:
    """A user's own lab or fault is the same wherever it is kept, and is another once it is edited."""
    case = replace(case, problems=tuple(replace(problem, name=problem.name_by_content()) for problem in case.problems))
    if lab_is_missing(case) or not is_users_lab(case.scenario):
        return case
    network = codec.dumps(network_of(case.scenario, case.size))
    return replace(case, scenario=hashlib.sha256(network.encode()).hexdigest())


def _extras(case: Case) -> str:
    told = case.ticket and (case.ticket.kind, case.ticket.persona, case.ticket.text.split())
    return codec.dumps([told, case.rubric and case.rubric.axes]) if told or case.rubric else ""


def filtered(batch: Sequence[Case], labs: Sequence[str], faults: Sequence[str], sizes: Sequence[str]) -> list[Case]:
    """Those that match one of each kind of filter that is given. A filter that nothing could match is a mistake."""
    filters: list[tuple[str, Sequence[str], Callable[[Case], set[str]]]] = [
        ("lab", [locate(lab) for lab in labs], lambda case: {case.scenario}),
        ("fault", faults, lambda case: {problem.name for problem in case.problems} or {HEALTHY}),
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


def without_needless_size(case: Case) -> Case:
    """NIKA's batch runs drop a size that is given for a lab that has none."""
    if lab_is_missing(case) or load_scenario(case.scenario).sizes:
        return case
    return replace(case, size=None)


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
    """What isn't said is the plainest: a true ticket if there is a fault, in the standard voice."""
    chosen = kind_named(kind) if kind else "correct" if faulty else "false_premise"
    if faulty and chosen == "false_premise":
        raise BadInput("a false_premise ticket is for a healthy lab, and this one has a fault")
    if not faulty and chosen != "false_premise":
        raise BadInput(f"a {chosen} ticket needs a fault; a healthy lab's is false_premise")
    return checked_ticket(Ticket(chosen, persona_named(persona or "standard"), text.strip()))


def checked_ticket(ticket: Ticket) -> Ticket:
    if len(ticket.text) > _LONGEST_TICKET:
        raise BadInput(f"a ticket may have {_LONGEST_TICKET:,} characters, and this one has {len(ticket.text):,}")
    return replace(ticket, text=ticket.text.encode(errors="replace").decode())  # a lone surrogate can't be sent


def with_ticket(case: Case, kind: str = "", persona: str = "", text: str = "", *, among_others: bool = False) -> Case:
    """A case as the flags change it. Among others, a healthy one takes a false ticket whatever kind is asked for."""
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
