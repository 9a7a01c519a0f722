"""The first steps of a case: creating its session, booting its lab, and waiting until every check passes."""

import asyncio
import contextlib
import re
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path

from netdrill.core import settings
from netdrill.core.attempts.causes import extra_causes
from netdrill.core.backends.boot import boot, software
from netdrill.core.backends.selection import choose_backend
from netdrill.core.case import Case, build_network, choose_size, is_lab_file, is_users_lab, locate
from netdrill.core.checks import Report, nodes_of
from netdrill.core.errors import BadInput, LabError, first_cause
from netdrill.core.feature import installed_features
from netdrill.core.lab import Backend, Lab
from netdrill.core.lifecycle import production
from netdrill.core.network import Network
from netdrill.core.probes.runner import probe, wait_healthy
from netdrill.core.realism.draw import with_realism
from netdrill.core.realism.sight import with_sight
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.entry import Entry, entry_of
from netdrill.core.store.events import Listener
from netdrill.core.store.folder import Folder
from netdrill.core.store.records import BatchMark, JobMark, SessionRecord, Suite
from netdrill.core.system import digests
from netdrill.core.system.concurrency import off_loop


@dataclass(frozen=True)
class SessionOptions:
    """Where a session runs, where its results go, and what they are marked with."""

    result_dir: Path | None = None
    tag: str | None = None
    fingerprint: str | None = None
    backend: str | None = None
    suite: Suite | None = None
    batch: BatchMark | None = None
    job: JobMark | None = None
    worker: str | None = None
    twin_of: str | None = None
    walkthrough: str | None = None
    listed: bool = True  # whether the session is in the index, and so shows in every console


@dataclass(frozen=True)
class SpareLab:
    """A lab that was booted ahead of time, and that nobody has used."""

    name: str
    lab: Lab
    image_digest: str


@contextlib.asynccontextmanager
async def new_session(
    case: Case, session_options: SessionOptions = SessionOptions(), listener: Listener | None = None
) -> AsyncIterator[Session]:
    """Create a session for `case`. It has no lab until `start`, and is closed on exit unless it has been detached."""
    # Examining the machine and importing a lab's modules each take a tenth of a second, so they are done together.
    backend, _ = await asyncio.gather(choose_backend(session_options.backend), off_loop(installed_features))
    session_options = replace(session_options, backend=backend)
    clean = await off_loop(lambda: build_network(case.scenario, case.size, backend))
    network = await off_loop(partial(with_sight, clean, case.sight, case.seed))
    network = await off_loop(partial(with_realism, network, case.realism, case.seed))
    network = replace(network, has_wireshark=bool(case.nika_task))
    # Nothing is awaited between making the folder and the `try`, so a cancelled caller leaves no session open.
    session = await create_session(case, session_options, clean)
    session.network, session.listener = network, listener
    try:
        session.folder.save_network(network)
        yield session
    except BaseException as error:
        await session.close("interrupted" if isinstance(error, asyncio.CancelledError) else str(first_cause(error)))
        raise
    if not session.detached:
        await session.close()


async def start(session: Session, spare: SpareLab | None = None) -> Report:
    """Boot the lab, or take a `spare` one that was booted ahead of time, and wait until every check holds.

    Raises LabError if one never does.
    """
    network = session.network
    async with session.exclusively():
        lab_of = spare.name if spare else None
        await session.update(lambda record: replace(record, lab_of=lab_of))  # busy by now, so safe for others to list
        session.emit(session_started_event(session.entry, network))
        if spare:
            session.lab, digest, started = spare.lab, spare.image_digest, time.monotonic()
        else:
            digest = await session.backend.prepare(ProgressEvents(session.emit), network)
            started = time.monotonic()
            session.lab = await session.backend.deploy(session.id, network)
            await _boot_with_telemetry(session.lab, network)
        report = await probe(session.lab, network) if spare else None
        if not report or report.failures:
            report = await wait_healthy(session.lab, network, convergence_time(network))
        programs = await software(session.lab, network)
        await session.update(lambda was: replace(was, image_digest=digest, software=programs, checks_healthy=report))
        if report.failures:
            session.emit(events.Checked(report=report))
            first = report.failures[0]
            raise LabError(f"{network.name} never became healthy: {report}; {first.check}: {first.detail}")
        await production.take_sample(session.lab, network)
        session.emit(events.LabReady(report=report, seconds=round(time.monotonic() - started, 3)))
        return report


async def boot_spare(backend: Backend, network: Network) -> SpareLab:
    """Boot a lab that has no session yet, and let it converge. The caller must close it, or give it to `start`."""
    name, digest = f"spare-{secrets.token_hex(8)}", await backend.prepare(lambda *_: None, network)
    lab = await backend.deploy(name, network)
    try:
        await _boot_with_telemetry(lab, network)
        await wait_healthy(lab, network, convergence_time(network))
    except BaseException:
        await lab.close()
        raise
    return SpareLab(name, lab, digest)


async def _boot_with_telemetry(lab: Lab, network: Network) -> None:
    await production.start_telemetry(lab, network)
    await boot(lab, network)
    await production.begin_history(lab, network)


def convergence_time(network: Network) -> float:
    """The seconds to wait for a lab to become healthy, with a wide margin for an overloaded machine."""
    return 30 + len(network.nodes) + network.slowest_timer


async def create_session(case: Case, session_options: SessionOptions, network: Network | None = None) -> Session:
    """Make a session's folder and its first record. `network` is the case's clean one, if it has been built."""
    source = locate(case.scenario) if is_lab_file(case.scenario) else None
    is_own = is_users_lab(case.scenario)
    network = network or (build_network(case.scenario, case.size) if is_own else None)
    lab = network.name if network else case.scenario
    with contextlib.suppress(BadInput):  # a case whose lab isn't installed is recorded too
        case = replace(case, size=choose_size(case.scenario, case.size))
    backend, tag = await choose_backend(session_options.backend), session_options.tag
    if tag and not re.fullmatch(r"\w[\w.-]{0,39}", tag, re.ASCII):
        raise BadInput(f"the tag {tag!r} should be up to 40 letters, digits, dots, dashes and underscores")
    moment, unique = datetime.now(), secrets.token_hex(3)
    record = SessionRecord(
        session_id="-".join(filter(None, [f"{moment:%Y%m%d-%H%M%S}", tag, unique])),
        scenario_name=lab,
        scenario_source=source,
        lab_digest=digests.lasting_digest(network) if is_own else None,
        listed_causes=case.causes,
        extra_causes=extra_causes(case),
        scenario_topo_size=case.size,
        lab_name=f"{lab}__{tag or f'{moment:%m%d%H%M%S}'}-{unique}",
        backend=backend,
        seed=case.seed,
        realism=case.realism,
        sight=case.sight,
        shape=case.shape,
        benchmark_fingerprint=session_options.fingerprint,
        suite=session_options.suite,
        batch=session_options.batch,
        job=session_options.job,
        worker=session_options.worker,
        twin_of=session_options.twin_of,
        walkthrough=session_options.walkthrough,
        case_problems=tuple(problem.name for problem in case.problems),
        rubric=case.rubric,
        nika_task=case.nika_task,
        created_at=events.now(),
        updated_at=events.now(),
    )
    folder = Folder(settings.result_dir(session_options.result_dir) / record.session_id)
    try:
        folder.path.mkdir(parents=True)
    except OSError as error:
        raise BadInput(f"can't write results to {folder.path.parent}: {error.strerror}") from error
    folder.save_record(record)
    session = Session(entry_of(folder, record))
    session.listed = session_options.listed
    return session


def session_started_event(entry: Entry, network: Network) -> events.SessionStarted:
    """Make the SessionStarted event, which describes the lab's nodes and links."""
    concerning = Counter(node for check in network.intent for node in nodes_of(check))
    nodes = tuple(
        events.NodeSketch(n.name, n.role, n.tier, len(n.interfaces), concerning[n.name]) for n in network.nodes
    )
    return events.SessionStarted(
        lab=entry.label, nodes=nodes, links=tuple(map(str, network.links)), secret=entry.secret
    )


class ProgressEvents:
    """Turns a backend's progress into events, at most one for each stage and each 2%."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._last = ("", 0)

    def __call__(self, stage: str, done: float) -> None:
        if (step := (stage, int(done * 50))) != self._last:
            self._last = step
            self._listener(events.Progressed(stage=stage, done=round(done, 3)))
