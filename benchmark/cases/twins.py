"""Twins: the same incident again, on a new lab.

Attempts that are compared can't share a lab, because an agent's shell can change it.
"""

from dataclasses import replace

from netdrill.benchmark.cases import drill_fault
from netdrill.benchmark.cases.nika import read_problem
from netdrill.core import registry
from netdrill.core.case import Case, Problem, is_installed_lab
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.sessions.session import Session
from netdrill.core.store.records import FaultRecord


def twin_of(session: Session) -> tuple[Case, SessionOptions]:
    """Build the case and the options for a twin of a session.

    It has the faults that the session has, or had until a repair, and the ticket that came with them.
    """
    record = session.folder.record()
    if record.is_secret:
        raise BadInput(f"session {session.id} is a walkthrough that is still going on; let it end first")
    latest = record.attempts[-1] if record.attempts else None
    faced = [record.failures[number - 1] for number in latest.faults] if latest else []
    faults = record.active_faults or [fault for fault in faced if fault.status == "repaired"]
    own = set() if record.scenario_source or is_installed_lab(record.scenario_name) else {record.scenario_name}
    own |= {fault.problem_name for fault in faults} - {*registry.names("fault")}
    if own or record.rubric:
        raise BadInput(f"{' and '.join(own) or 'the case'} came from a file, so no twin of it can be booted")
    if not record.checks_healthy:
        raise BadInput(f"session {session.id} never had an incident, so it can have no twin")
    problems = tuple(map(_problem_of, faults))
    case = Case(record.scenario_source or record.scenario_name, record.scenario_topo_size, problems, record.seed)
    session_options = SessionOptions(
        session.folder.path.parent, "twin", backend=record.backend, twin_of=record.twin_of or session.id
    )
    ticket = latest.ticket if latest and faced == faults else None
    if record.nika_task:
        case = replace(case, nika_task=record.nika_task, causes=record.listed_causes)
    return replace(case, ticket=ticket, realism=record.realism, sight=record.sight, shape=record.shape), session_options


def _problem_of(fault: FaultRecord) -> Problem:
    given = {key: str(value) for key, value in fault.injection_params.items() if value is not None}
    if drill_fault.PARAMETER in given:
        return drill_fault.DrillProblem(fault.problem_name, given, summary=fault.change.summary, lesson=fault.lesson)
    return read_problem(fault.problem_name, given)
