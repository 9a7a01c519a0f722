"""Writing a case's ticket from a trial run of its faults. A healthy case borrows the ticket of a faulty twin."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from netdrill.benchmark.tickets import guesses
from netdrill.benchmark.tickets.complaint import Complaint, Evidence, complaint_of
from netdrill.benchmark.tickets.dice import Dice
from netdrill.benchmark.tickets.evidence import observe
from netdrill.benchmark.tickets.voices import Story, tell
from netdrill.core import registry
from netdrill.core.case import Case, Problem, build_network, is_installed_lab
from netdrill.core.errors import BadInput
from netdrill.core.fault import load_fault
from netdrill.core.lifecycle.deployment import SessionOptions, new_session
from netdrill.core.lifecycle.preparation import prepare_incident
from netdrill.core.network import Network
from netdrill.core.sessions.session import Session
from netdrill.core.shape import REMOTE_HOPS, Shape
from netdrill.core.ticket import Kind, Persona, Ticket

TRUE_KINDS: dict[Kind, int] = {"correct": 10, "wrong_device": 3, "wrong_cause": 3}  # in FaulT-Bench's proportions


def twin_of(network: Network, seed: int, causes: Sequence[str] | None = None) -> tuple[Problem, Kind]:
    """Draw the fault and the kind of the ticket that a healthy case gets.

    A false ticket may be of any kind. Otherwise the wording of some kinds would prove that a fault exists.
    """
    dice = Dice(f"{network.name}/{seed}")
    names = dice.order("twin", causes or registry.names("fault"))
    name = next(n for n in names if any(load_fault(n).targets(network)))
    kind, _ = dice.pick("kind", ((kind, n) for kind, share in TRUE_KINDS.items() for n in range(share)))
    return Problem(name), kind


def write(evidence: Evidence, kind: Kind, persona: Persona, seed: int, shape: Shape | None = None) -> Ticket:
    """Write a ticket of the given kind and persona from the observed symptoms. A remote one comes from far away."""
    return _write(evidence, kind, persona, seed, shape)[0]


def _write(
    evidence: Evidence, kind: Kind, persona: Persona, seed: int, shape: Shape | None
) -> tuple[Ticket, Complaint]:
    if shape == "remote":
        hops = evidence.network.distances(evidence.involved)
        evidence = replace(evidence, silent=evidence.silent.union(name for name in hops if hops[name] < REMOTE_HOPS))
    dice = Dice(f"{evidence.network.name}/{seed}/{'+'.join(evidence.faults)}")
    complaint = complaint_of(evidence, dice)
    decoy = guesses.decoy(evidence, complaint, dice) if kind == "wrong_device" else None
    cause = guesses.wrong_cause(evidence, complaint, dice)
    story = Story(evidence.network, complaint, cause, kind == "wrong_cause", decoy, dice)
    symptoms = () if complaint.intermittent else tuple(symptom.check.id for symptom in complaint.symptoms)
    return Ticket(kind, persona, tell(story, persona), decoy.name if decoy else None, symptoms=symptoms), complaint


def falsified(ticket: Ticket) -> Ticket:
    """Relabel a true ticket as a false_premise one for a healthy lab, with its text unchanged."""
    return replace(ticket, kind="false_premise", symptoms=())


async def with_text(case: Case, backend: str | None = None) -> Case:
    """Return the case with its ticket's text written, if it has none yet.

    This boots a lab and injects faults, and raises any error from that.
    """
    if not (wanted := case.ticket) or wanted.text:
        return case
    ticket, _ = await write_from_trial(case, wanted, backend)
    return replace(case, ticket=ticket)


async def write_from_trial(case: Case, wanted: Ticket, backend: str | None) -> tuple[Ticket, Complaint]:
    """Write a case's ticket from a trial in a temporary lab. Also return the complaint that the ticket tells of."""
    if case.problems:
        ticket, complaint = _write(await prove(case, backend), wanted.kind, wanted.persona, case.seed, case.shape)
    else:
        problem, kind = twin_of(build_network(case.scenario, case.size), case.seed, case.causes)
        evidence = await prove(replace(case, problems=(problem,)), backend)
        ticket, complaint = _write(evidence, kind, wanted.persona, case.seed, None)
        ticket = falsified(ticket)
    return replace(ticket, story=wanted.story, generated=True), complaint


async def for_session(session: Session, wanted: Ticket, seed: int) -> Ticket:
    """Write a ticket for a running session. Its faults are already proven, so only a healthy one boots a twin."""
    record = session.folder.record()
    if wanted.text:
        return wanted
    if record.active_faults:
        return replace(write(await observe(session), wanted.kind, wanted.persona, seed, record.shape), generated=True)
    if not record.scenario_source and not is_installed_lab(record.scenario_name):
        raise BadInput(f"{record.scenario_name} came from a file, so no twin of it can be booted; give --ticket-text")
    lab = record.scenario_source or record.scenario_name
    case = Case(lab, record.scenario_topo_size, (), seed, realism=record.realism)
    ticket, _ = await write_from_trial(case, wanted, record.backend)
    return ticket


async def prove(case: Case, backend: str | None = None) -> Evidence:
    """Inject a case's faults in a temporary lab, of which no record is kept, and return their symptoms."""
    with tempfile.TemporaryDirectory(prefix="netdrill-") as scratch:
        async with new_session(case, SessionOptions(Path(scratch), backend=backend, listed=False)) as session:
            await prepare_incident(session, case)
            return await observe(session)
