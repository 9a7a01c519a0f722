"""A walkthrough: one person's attempt at a seeded incident, run and scored like an agent's attempt."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from netdrill.benchmark.drills import hints, levels
from netdrill.benchmark.tickets.writer import with_text
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import InProcessAgent, Participant
from netdrill.core.case import Case
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.deployment import SessionOptions, new_session
from netdrill.core.lifecycle.preparation import prepare_incident
from netdrill.core.lifecycle.run import Result, run_attempt
from netdrill.core.production import Realism
from netdrill.core.sessions.session import Session
from netdrill.core.system.concurrency import off_loop, together

_OPTIONS = AttemptOptions(time_limit=8 * 3600, repair=True)


class Drill:
    """A walkthrough in progress: its session, its attempt and the hints that are left."""

    def __init__(self, session: Session, attempt: Attempt, seed: int, over: asyncio.Event) -> None:
        """`over` is set once the attempt has been scored or has been aborted."""
        self.session = session
        self.attempt = attempt
        self._hints = hints.hints_for(session.network, session.folder.record().active_faults, seed)
        self._taken = 0
        self.over = over

    @property
    def answered(self) -> bool:
        return self.attempt.submitted_at is not None

    @property
    def next_cost(self) -> int:
        if self._taken == len(self._hints):
            raise BadInput("You have had every hint.")
        return hints.COSTS[self._taken]

    def take_hint(self) -> str:
        cost, text = self.next_cost, self._hints[self._taken]
        self.attempt.hint(text, cost)
        self._taken += 1
        return text


async def walk_through(
    seed: int,
    scenario: str | None,
    session_options: SessionOptions,
    on_session: Callable[[Session], None],
    on_ready: Callable[[Drill], None],
    realism: Realism = "production",
    person: str | None = None,
) -> Result:
    """Run a walkthrough until its attempt is done, and then close the lab."""

    async def wait_for_person(attempt: Attempt) -> None:
        on_ready(Drill(session, attempt, seed, over))
        await attempt.done.wait()

    async def prepared(case: Case) -> Case:
        await prepare_incident(session, case)
        return case

    case, over = await off_loop(lambda: levels.case_for(seed, scenario, realism)), asyncio.Event()
    command = levels.command_for(seed, scenario, realism)
    async with new_session(case, replace(session_options, walkthrough=command)) as session:
        on_session(session)
        # The ticket's fault is proven on a separate lab, in parallel, so a healthy incident takes as long to set up as
        # a faulty one.
        told, _ = await together([with_text(case, session.entry.backend), prepared(case)])
        try:
            participant = Participant("person", InProcessAgent(wait_for_person), interactive=True, person=person)
            return await run_attempt(session, participant, _OPTIONS, told.ticket)
        finally:
            over.set()
