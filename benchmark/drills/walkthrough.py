"""A walkthrough: one person's attempt at an incident, run and scored like an agent's attempt."""

import asyncio
import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from netdrill.benchmark.cases.drill_file import COURSE, read_drill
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
from netdrill.core.system.concurrency import together

_OPTIONS = AttemptOptions(time_limit=8 * 3600, repair=True)


@dataclass(frozen=True)
class Exercise:
    """What a person is about to be given."""

    case: Case
    command: str  # the command line that gives someone else the same


class Walkthrough:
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


def drawn(seed: int, scenario: str | None, realism: Realism) -> Exercise:
    """The incident that a seed gives."""
    return Exercise(levels.case_for(seed, scenario, realism), levels.command_for(seed, scenario, realism))


def from_file(path: Path, realism: Realism | None) -> Exercise:
    """The incident of a drill file."""
    name = path.stem if path.parent == COURSE else shlex.quote(str(path.absolute()))
    return Exercise(
        read_drill(path, realism).case, f"netdrill walkthrough {name}" + f" --realism {realism}" * bool(realism)
    )


async def walk_through(
    exercise: Exercise,
    session_options: SessionOptions,
    on_session: Callable[[Session], None],
    on_ready: Callable[[Walkthrough], None],
    person: str | None = None,
) -> Result:
    """Run a walkthrough until its attempt is done, and then close the lab."""

    async def wait_for_person(attempt: Attempt) -> None:
        on_ready(Walkthrough(session, attempt, case.seed, over))
        await attempt.done.wait()

    async def prepared(case: Case) -> Case:
        await prepare_incident(session, case)
        return case

    case, over = exercise.case, asyncio.Event()
    async with new_session(case, replace(session_options, walkthrough=exercise.command)) as session:
        on_session(session)
        # The ticket's fault is proven on a separate lab, in parallel, so a healthy incident takes as long to set up as
        # a faulty one.
        told, _ = await together([with_text(case, session.entry.backend), prepared(case)])
        try:
            participant = Participant("person", InProcessAgent(wait_for_person), interactive=True, person=person)
            return await run_attempt(session, participant, _OPTIONS, told.ticket)
        finally:
            over.set()
