"""A session: one lab and its stored record. Any process can attach to a session, use it and close it."""

import contextlib
import os
import shutil
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile
from typing import TYPE_CHECKING, Literal

from netdrill.core.backends.selection import load_backend
from netdrill.core.backends.shell import Shell, open_shell
from netdrill.core.errors import BadInput, LabError, NetdrillError, unknown
from netdrill.core.lab import DEFAULT_TIMEOUT, Backend, Lab, Output
from netdrill.core.scoring.metrics import Outcome
from netdrill.core.store import events, open_sessions
from netdrill.core.store.entry import Entry, entry_of
from netdrill.core.store.events import Event, Listener
from netdrill.core.store.folder import Folder
from netdrill.core.store.index import open_index
from netdrill.core.store.records import AttemptRecord, SessionRecord
from netdrill.core.system.concurrency import uninterrupted
from netdrill.core.system.files import is_locked, locked, typed_path
from netdrill.core.system.redaction import without_keys

if TYPE_CHECKING:
    from netdrill.core.network import Network

State = Literal["starting", "running", "dead", "finished", "error"]

_ABANDONED = "the process that ran this attempt ended before it did"
_RECORDED_OUTPUT = 16_000


class Session:
    """A handle on one lab and its results folder."""

    def __init__(self, entry: Entry, listener: Listener | None = None) -> None:
        """`listener` receives only this process's events. The results folder has those of every process."""
        self.entry = entry
        self.id = entry.session_id
        self.folder = entry.folder
        self.listener = listener
        self.detached = False
        self.listed = True  # whether the session is written to the index
        self.is_injection_mimicked = False  # see `mimic_injection`
        self.write_error: OSError | None = None  # the error from the last event that couldn't be written

    @cached_property
    def backend(self) -> Backend:
        return load_backend(self.entry.backend)

    @cached_property
    def lab(self) -> Lab:
        return self.backend.attach(self.entry.lab_of or self.id)

    @cached_property
    def network(self) -> "Network":
        return self.folder.network()

    def emit(self, event: Event) -> None:
        try:
            self.folder.append(event)
        except OSError as error:  # kept because an agent may see it as a failed call, and mustn't be blamed
            self.write_error = error
            raise
        if self.listener:
            self.listener(event)

    async def update(self, edit: Callable[[SessionRecord], SessionRecord]) -> SessionRecord:
        """Apply `edit` to the record, and update run.json and the index.

        It is shielded from cancellation, which could leave the index out of date or locked.
        """
        return await uninterrupted(self._update(edit))

    async def _update(self, edit: Callable[[SessionRecord], SessionRecord]) -> SessionRecord:
        async with locked(self.folder.path / ".record.lock"):
            previous = self.folder.record()
            record = replace(edit(previous), updated_at=events.now())
            self.folder.save_record(record, previous)
            self.entry = entry_of(self.folder, record)
            if self.listed:
                open_sessions.add(self.entry)
                async with open_index() as index:
                    known = await index.get(self.id)
                    # A folder that is only a copy of the indexed one mustn't replace it in the index.
                    if not known or known.folder == self.folder or not known.folder.exists():
                        await index.put([self.entry])
        return record

    @contextlib.asynccontextmanager
    async def exclusively(self) -> AsyncIterator[None]:
        """Hold the session's busy lock, which covers a boot, an injection, a revert or a whole attempt."""
        async with contextlib.AsyncExitStack() as stack:
            try:
                await stack.enter_async_context(locked(self.folder.path / ".busy.lock", timeout=1))
            except BlockingIOError:
                raise BadInput(f"session {self.id} is busy with a boot, a fault or an attempt; let it end") from None
            yield

    async def busy(self) -> bool:
        return await is_locked(self.folder.path / ".busy.lock")

    async def state(self) -> State:
        if self.entry.status != "running":
            return self.entry.status
        if self.entry.worker:
            return "running" if await self.busy() else "dead"
        if await self.lab.alive() or await is_locked(self.folder.path / ".closing.lock"):
            return "running"
        with contextlib.suppress(BadInput):
            if (status := self.folder.record().status) != "running":  # it was closed after its entry was read
                return status
        return "starting" if await self.busy() else "dead"

    async def exec(self, node: str, command: str, timeout: float = DEFAULT_TIMEOUT) -> Output:
        """Run an operator's shell command in a node."""
        started = time.monotonic()
        output = await self.lab.run(node, ["bash", "-c", command], timeout=timeout)
        text, seconds = output.text[:_RECORDED_OUTPUT], round(time.monotonic() - started, 3)
        self.emit(events.CommandRun(node=node, command=command, code=output.code, output=text, seconds=seconds))
        return output

    @contextlib.asynccontextmanager
    async def shell(self, node: str) -> AsyncIterator[Shell]:
        """Open an operator's shell in a node, and record its commands.

        The opening is recorded too, because a command is recorded only when it ends, which may be too late.
        """

        def ended(command: str, code: int, output: str, seconds: float) -> None:
            self.emit(events.CommandRun(node=node, command=command, code=code, output=output, seconds=seconds))

        async with open_shell(self.lab, node, lambda command: partial(ended, command)) as shell:
            ended("bash --login", 0, "", 0)
            yield shell

    async def detach(self) -> None:
        """Keep the session open after this process exits, until somebody closes it."""
        await self.lab.detach()
        self.detached = True

    async def conclude(self, attempt: AttemptRecord, outcome: Outcome, reason: str = "") -> AttemptRecord:
        """Record an attempt's outcome, and score it."""
        number, reason = attempt.attempt, without_keys(reason)
        replies = (event for event in self.folder.transcript(number) if isinstance(event, events.Reasoned))
        attempt = replace(attempt, served_models=tuple(dict.fromkeys(reply.model for reply in replies if reply.model)))
        metrics = self.folder.score(attempt, outcome)
        ended = replace(attempt, end_time=attempt.end_time or events.now(), outcome=outcome, reason=reason)
        ended = replace(ended, eval_metrics=metrics, assisted=bool(metrics.hints))
        await self.update(lambda record: record.with_attempt(ended))
        self.folder.remove_handover_configs()
        truth, submission = self.folder.truth(number), self.folder.submission(number)
        self.emit(
            events.AttemptEnded(attempt=number, reason=reason, truth=truth, submission=submission, metrics=metrics)
        )
        return ended

    async def conclude_early(self, attempt: AttemptRecord, reason: str) -> AttemptRecord:
        """End an attempt that something other than its agent cut short. A diagnosis that it submitted is scored."""
        if not self.folder.has_submission(attempt.attempt):
            return await self.conclude(attempt, "invalid", reason)
        history = self.folder.follow().news()
        since = takewhile(lambda event: not isinstance(event, events.AttemptStarted), reversed(history))
        changed = any(isinstance(event, events.LabModified | events.CommandRun) for event in since)
        return await self.conclude(replace(attempt, may_have_changed=changed), "answered", only_diagnosed(reason))

    async def conclude_abandoned(self) -> None:
        """End the attempts that have no outcome because their process died."""
        for attempt in self.folder.record().attempts:
            if not attempt.outcome:
                await self.conclude_early(replace(attempt, interrupted=True), _ABANDONED)

    async def close(self, error: str = "") -> None:
        """End the lab, and keep the record. Closing a dead or closed session is not an error.

        A lock is held meanwhile, so that `state` and other callers don't mistake a lab that is being closed for one
        that has died.
        """
        async with contextlib.AsyncExitStack() as stack:
            with contextlib.suppress(OSError):  # the lab must end even if the results folder is gone
                await stack.enter_async_context(locked(self.folder.path / ".closing.lock"))
            died = not error and not await self.lab.alive()
            try:
                await self.lab.close()
            except LabError:
                # Don't hide an earlier error. The backend later cleans up a lab that can't be reached now.
                if not error and self.entry.status == "running":
                    raise
            await self._record_end("its lab had died" if died else error)
            open_sessions.remove(self.id)

    async def delete(self) -> None:
        """Remove a closed session's folder, and its entry in the index."""
        shutil.rmtree(self.folder.path, ignore_errors=True)
        async with open_index() as index:
            await index.forget([self.id])

    async def _record_end(self, error: str) -> None:
        try:
            self.folder.record()
        except BadInput:  # the record is deleted or damaged, so just drop the session from the index
            async with open_index() as index:
                await index.forget([self.id])
            return
        closing = False

        def closed(record: SessionRecord) -> SessionRecord:
            nonlocal closing
            closing = record.status == "running"
            return replace(record, status="error" if error else "finished", error=error) if closing else record

        await self.update(closed)
        if not await self.busy():  # if it is busy, the attempt's own process will conclude the attempt
            await self.conclude_abandoned()
        if closing:
            self.emit(events.SessionClosed(error=error))


def only_diagnosed(reason: str) -> str:
    """The reason that is recorded for an attempt that was cut short after its submission."""
    return f"{reason}; the diagnosis had been submitted and is scored, but repair and harm weren't measured"


async def list_sessions(*, everything: bool = False) -> list[Session]:
    """List the open sessions. With `everything`, also list the closed ones whose results still exist."""
    async with open_index() as index:
        entries = await index.entries(running=not everything)
    return [Session(entry) for entry in entries if entry.status == "running" or entry.folder.exists()]


async def find_session(session_id: str | None = None, *, live: bool = True) -> Session:
    """Find the session with this id, or else the only open one. If `live`, its lab must be running."""
    if session_id:
        async with open_index() as index:
            if not (entry := await index.get(session_id)):
                raise unknown("session", session_id, (known.session_id for known in await index.entries()))
        session = Session(entry)
    else:
        session = await _only_session(await list_sessions(), live)
    if live and session.entry.worker:
        raise BadInput(f"the lab of session {session.id} is on a cluster's machine, {session.entry.worker}")
    if live and (state := await session.state()) != "running":
        if state == "dead":
            raise LabError(f"the lab of session {session.id} has died; close it with `netdrill session close`")
        raise BadInput(f"session {session.id} is {'still starting' if state == 'starting' else 'closed'}")
    return session


async def find_results(name: str) -> Entry:
    """Find a session, open or closed, by its id or by the path of its results folder."""
    folder = Folder(typed_path(name).absolute())
    if os.sep not in name and not folder.exists():
        folder = (await find_session(name, live=False)).folder
    return entry_of(folder, folder.record())


async def closable_sessions() -> list[Session]:
    """The open sessions. They are found even if the index can't be used, as when it is damaged or the disk is full."""
    found = {entry.session_id: Session(entry) for entry in open_sessions.entries()}
    with contextlib.suppress(NetdrillError, OSError):
        found |= {session.id: session for session in await list_sessions()}
    return list(found.values())


async def find_closable(session_id: str | None) -> Session:
    """Like `find_session`, but it finds an open session even if the index can't be used."""
    sessions = await closable_sessions()
    if not session_id:
        return await _only_session(sessions, live=False)
    return next((s for s in sessions if s.id == session_id), None) or await find_session(session_id, live=False)


async def _only_session(sessions: list[Session], live: bool) -> Session:
    states = {session: await session.state() for session in sessions}
    candidates = [s for s, state in states.items() if not live or state in ("starting", "running")] or list(states)
    if not candidates:
        raise BadInput("no session is open; start one with `netdrill env run simple_bgp`")
    if len(candidates) > 1:
        rows = "".join(f"\n  {s.id}  {s.entry.label}  {states[s]}" for s in candidates)
        raise BadInput(f"{len(candidates)} sessions are open; choose one with --session_id:{rows}")
    return candidates[0]
