"""A walkthrough: one person's attempt at an incident, run and scored like an agent's attempt."""

import asyncio
import shlex
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from netdrill.benchmark.cases.drill_file import COURSE, read_drill
from netdrill.benchmark.drills import facilitator, hints, levels, reporter
from netdrill.benchmark.tickets.complaint import Complaint
from netdrill.benchmark.tickets.writer import write_from_trial
from netdrill.core.agent_contract import MORE_MARK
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
from netdrill.core.store import events
from netdrill.core.system.concurrency import together
from netdrill.core.ticket import Ticket

_OPTIONS = AttemptOptions(time_limit=8 * 3600, repair=True)


@dataclass(frozen=True)
class Exercise:
    """What a person is about to be given."""

    case: Case
    command: str  # the command line that gives someone else the same


class Walkthrough:
    """A walkthrough in progress: its session, its attempt, its hints and its ticket's reporter."""

    def __init__(self, attempt: Attempt, complaint: Complaint | None, seed: int, over: asyncio.Event) -> None:
        """`over` is set once the attempt has been scored or has been aborted."""
        self.session = attempt.session
        self.attempt = attempt
        self.over = over
        self._seed = seed
        self._taken = 0
        self.reporters_answers: dict[str, str] = {}  # by question
        if complaint:
            network, ticket = self.session.network, self.session.folder.record().attempts[-1].ticket
            ready = next(event for event in self.session.folder.follow().news() if isinstance(event, events.LabReady))
            is_recent = network.production and ticket and ticket.generated  # others may say "since this morning"
            span = (events.moment(ready.timestamp), time.time()) if is_recent else None
            self.reporters_answers = reporter.answers_to_questions(network, complaint, span)

    @property
    def answered(self) -> bool:
        return self.attempt.submitted_at is not None

    @property
    def next_cost(self) -> int:
        if self._taken >= len(self._hints):
            raise BadInput("You have had every hint.")
        return hints.COSTS[self._taken]

    def take_hint(self) -> str:
        cost, text = self.next_cost, self._hints[self._taken]
        self.attempt.hint(text, cost)
        self._taken += 1
        return text

    async def call(self, tool: str, arguments: Mapping[str, object]) -> str:
        """Call a tool, and return its whole result, of which an agent would get one page at a time."""
        first, is_cut, _ = (await self.attempt.call(tool, arguments)).text.partition(MORE_MARK)
        kept = reversed(self.attempt.bench.long_results.values()) if is_cut else ()
        return next((whole for whole in kept if whole.startswith(first)), first)

    def ask_reporter(self, question: str) -> None:
        """Record one of the set questions, and the reporter's answer."""
        facilitator.say(self.session, "trainee", question)
        facilitator.say(self.session, "reporter", self.reporters_answers[question])

    @property
    def _hints(self) -> tuple[str, ...]:
        return hints.hints_for(self.session.network, self.session.folder.record().active_faults, self._seed)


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
        on_ready(Walkthrough(attempt, complaint, case.seed, over))
        await attempt.done.wait()

    case, over = exercise.case, asyncio.Event()
    async with new_session(case, replace(session_options, walkthrough=exercise.command)) as session:
        on_session(session)
        ticket, complaint = await _prepare(session, case)
        try:
            participant = Participant("person", InProcessAgent(wait_for_person), interactive=True, person=person)
            return await run_attempt(session, participant, _OPTIONS, ticket)
        finally:
            over.set()


async def _prepare(session: Session, case: Case) -> tuple[Ticket | None, Complaint | None]:
    """Prepare the incident, and return its ticket with the complaint behind it."""
    ticket, complaint = case.ticket, None

    async def write_ticket(wanted: Ticket) -> None:
        nonlocal ticket, complaint
        ticket, complaint = await write_from_trial(case, wanted, session.entry.backend)

    # The ticket's fault is proven on a separate lab, in parallel, so a healthy incident takes as long to set up as a
    # faulty one.
    await together([prepare_incident(session, case), *([write_ticket(ticket)] if ticket and not ticket.text else [])])
    if ticket and not complaint and (faults := session.folder.record().active_faults):
        complaint = reporter.complaint_behind(ticket.text, session.network, faults, case.seed)
    return ticket, complaint
