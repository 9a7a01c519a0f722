"""Recording a broken lab as a drill file, and proving a drill's change and its undo."""

import asyncio
import contextlib
import os
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Sequence
from pathlib import Path

import yaml
from pydantic import ValidationError

from netdrill.benchmark.cases.drill_fault import DrillProblem
from netdrill.benchmark.cases.drill_format import Answer, DrillFile
from netdrill.benchmark.drills.recording.snapshot import snapshot
from netdrill.benchmark.drills.recording.steps import StepWithCause, steps_between
from netdrill.benchmark.tickets import writer
from netdrill.benchmark.tickets.evidence import observe
from netdrill.core import registry
from netdrill.core.case import Case, is_installed_lab
from netdrill.core.checks import Report
from netdrill.core.errors import BadInput, Inert, LabError, some, unknown
from netdrill.core.fault import Fault, GeneratedFault, load_fault
from netdrill.core.lifecycle import injection, proof
from netdrill.core.lifecycle.deployment import SessionOptions, new_session, start
from netdrill.core.probes.runner import probe
from netdrill.core.sessions.session import Session
from netdrill.core.store.records import FaultRecord
from netdrill.core.system.concurrency import together
from netdrill.core.system.files import write_atomically
from netdrill.core.system.text import counted
from netdrill.faults.generated.families import RoutingPolicyError, RoutingSessionError

_HEADING = """\
# A drill for netdrill. Check the ticket, and remove any of the answer's `causes` that would be wrong.
# You can add `hints`, a `lesson`, and the `evidence` by which a repair is told from a workaround.
# Take it with `netdrill walkthrough FILE`, and prove it again after an edit with `netdrill drill check FILE`.
"""

OnProgress = Callable[[str], None]


async def record(session: Session, path: Path, causes: Sequence[str], on_progress: OnProgress) -> DrillFile:
    """Write what has been changed in a session's lab as a drill, once its change and its undo are proven.

    The lab is only read. It is compared with a second, healthy copy, in which the proof is then run. With no `causes`,
    the answer's is guessed from what has changed.
    """
    case = _case_of(session)
    check_request(path, causes)
    if not (seen := await probe(session.lab, session.network)).failures:
        raise BadInput(f"{seen}, so there is no incident to record. Break the lab, and let its timers run out")
    on_progress(f"{seen}. Booting a healthy copy to compare with")
    async with _scratch_session(case, session.entry.backend) as copy:
        if not (found := await _differences(copy, session)):
            raise BadInput("nothing that can be recorded has changed; see `netdrill drill record --help`")
        lab = os.path.join(".", os.path.relpath(case.scenario, path.parent)) if "/" in case.scenario else case.scenario
        answer = Answer(causes=list(causes) or _guess(found, seen))
        fields = {"lab": lab, "size": case.size, "realism": case.realism, "seed": case.seed}
        try:
            drill = DrillFile.model_validate(fields | {"change": [step for step, _ in found], "answer": answer})
        except ValidationError as error:
            first = error.errors()[0]
            raise BadInput(f"this is beyond a drill's limits. {first['loc'][0]}: {first['msg']}") from None
        on_progress(f"Found {counted(len(found), 'change')}, on {some(dict.fromkeys(step.node for step, _ in found))}")
        await _inject(copy, DrillProblem.of(drill).resolve_target(copy.network, case.seed), seen, on_progress)
        ticket = writer.write(await observe(copy), "correct", "standard", case.seed)
        await _undo(copy, on_progress)
    write_atomically(path, _HEADING + _as_yaml(drill := drill.model_copy(update={"ticket": ticket.text})))
    return drill


def check_request(path: Path, causes: Sequence[str]) -> None:
    """Raise BadInput unless a drill with these causes can be written to `path`."""
    for cause in (cause for cause in causes if cause not in registry.names("fault")):
        raise unknown("cause", cause, registry.names("fault"))
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise BadInput(f"a drill file's name ends in .yaml, and {path.name} doesn't")
    if path.exists() or not path.parent.is_dir():
        raise BadInput(f"{path} exists; give another name" if path.exists() else f"there is no folder {path.parent}")


async def check(case: Case, backend: str | None, on_progress: OnProgress) -> FaultRecord:
    """Prove that a drill's change breaks a check, and that its undo heals. Raises Inert or LabError if not."""
    async with _scratch_session(case, backend) as session:
        fault = case.problems[0].resolve_target(session.network, case.seed)
        if (evidence := fault.evidence_command(session.network)) and await evidence.shows_fault(session.lab):
            raise LabError(f"the evidence, {evidence}, shows the fault in the healthy lab")
        proven = await _inject(session, fault, None, on_progress)
        if evidence and not await evidence.shows_fault(session.lab):
            raise LabError(f"the evidence, {evidence}, doesn't show the fault")
        await _undo(session, on_progress)
        return proven


def _case_of(session: Session) -> Case:
    """The healthy case that a session was booted as."""
    stored = session.folder.record()
    if stored.is_secret or stored.active_faults or stored.sight != "full":
        raise BadInput(f"session {session.id} has an incident of netdrill's own; boot a lab with `netdrill env run`")
    if not stored.scenario_source and not is_installed_lab(stored.scenario_name):
        raise BadInput(f"{stored.scenario_name} came from a Python file, so no copy of it can be booted")
    lab = stored.scenario_source or stored.scenario_name
    return Case(lab, stored.scenario_topo_size, seed=stored.seed, realism=stored.realism)


@contextlib.asynccontextmanager
async def _scratch_session(case: Case, backend: str | None) -> AsyncIterator[Session]:
    """The case's healthy lab, of which no record is kept."""
    with tempfile.TemporaryDirectory(prefix="netdrill-") as scratch:
        async with new_session(case, SessionOptions(Path(scratch), backend=backend, listed=False)) as session:
            await start(session)
            yield session


async def _differences(healthy: Session, broken: Session) -> list[StepWithCause]:
    nodes = [node for node in healthy.network.nodes if node.platform != "srl"]
    before, after = [await together((snapshot(s.lab, node) for node in nodes), limit=4) for s in (healthy, broken)]
    return [found for each in zip(nodes, before, after, strict=True) for found in steps_between(*each)]


def _guess(found: Sequence[StepWithCause], seen: Report) -> list[str]:
    """The likeliest cause of the first change. If that is a family, its members follow, for the author to prune."""
    _, cause = found[0]
    is_session = cause == RoutingPolicyError.id and RoutingSessionError.fits_symptoms(seen.failures)
    fault = RoutingSessionError if is_session else load_fault(cause)
    return [fault.id, *(fault.covers if issubclass(fault, GeneratedFault) else ())]


async def _inject(session: Session, fault: Fault, seen: Report | None, on_progress: OnProgress) -> FaultRecord:
    """Inject a drill's fault, and wait until it breaks all that was `seen` to fail in the lab that was recorded."""
    proven = await injection.inject(session, fault)
    missing = seen.failing - injection.checks_broken_by([proven]) - set(proven.disturbed) if seen else frozenset()
    deadline = time.monotonic() + proof.spreading_time(session.network)
    while missing and time.monotonic() < deadline:
        await asyncio.sleep(1)
        missing -= (await probe(session.lab, session.network)).failing
    if seen and missing:
        lost = some((failure.check for failure in seen.failures if failure.id in missing), 3)
        raise Inert(f"the recorded changes don't break {lost}, so something else has changed that can't be recorded")
    on_progress(f"The change breaks {counted(len(proven.broken), 'check')}, such as {proven.broken[0].check}")
    return proven


async def _undo(session: Session, on_progress: OnProgress) -> None:
    if (report := (await injection.revert(session))[1]).failures:
        raise LabError(f"the undo doesn't restore the lab: {some((failure.check for failure in report.failures), 3)}")
    on_progress(f"The undo restores the lab: {report}")


def _as_yaml(drill: DrillFile) -> str:
    class Dumper(yaml.SafeDumper):
        def represent_str(self, data: str) -> yaml.ScalarNode:
            return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)

    Dumper.add_representer(str, Dumper.represent_str)
    values = drill.model_dump(by_alias=True, exclude_defaults=True)
    order = ("lab", "size", "realism", "seed", "ticket", "change", "answer")
    return yaml.dump(
        {k: values[k] for k in order if k in values}, None, Dumper, sort_keys=False, allow_unicode=True, width=110
    )
