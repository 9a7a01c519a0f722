"""Handing an incident to a participant, and working out how its attempt ended."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Coroutine
from functools import partial
from typing import Any, NoReturn

from netdrill.core.agent_contract import Launcher
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.participant import InProcessAgent, Participant
from netdrill.core.errors import ClientError, CommandFailed, Interrupted, LabError, ProviderError, first_cause
from netdrill.core.scoring.metrics import Outcome
from netdrill.core.system.concurrency import first_of

STOPPED = "it was stopped from a console"

_HUNG_SERVICE = 300  # seconds of silence after which a model service is hung, and not just slow

Ending = tuple[Outcome, str]


async def hand_over(attempt: Attempt, participant: Participant, time_limit: float) -> Ending:
    """Let the participant work, and return the outcome and reason that apply if it hasn't submitted an answer.

    Raises LabError if the lab dies.
    """

    async def work() -> Ending:
        try:
            why = await (first_of(run(), _until_done(attempt)) if participant.ends_with_task else run())
        except (Exception, SystemExit) as error:  # noqa: BLE001 - an agent's crash is an outcome
            cause = first_cause(error)
            if isinstance(cause, ClientError | Interrupted):
                return "invalid", str(cause)
            if isinstance(cause, ProviderError):
                return "provider_error", str(cause)
            return "agent_error", str(cause) if isinstance(cause, CommandFailed) else f"{type(cause).__name__}: {cause}"
        return "no_answer", why or "the agent ended without submitting"

    async def clock() -> Ending:
        if await attempt.control.follow(time_limit):
            return "invalid", STOPPED
        if (silence := attempt.model_silence) >= min(_HUNG_SERVICE, time_limit / 2):
            return "provider_error", f"the model service had sent nothing for {silence:.0f} s when the time ran out"
        return "no_answer", f"the time limit of {time_limit:g} s ran out"

    async with _joined(attempt, participant) as run:
        ending = await first_of(work(), clock(), _watch_lab(attempt))
    if error := attempt.session.write_error:
        raise error
    return ending


@contextlib.asynccontextmanager
async def _joined(
    attempt: Attempt, participant: Participant
) -> AsyncIterator[Callable[[], Coroutine[Any, Any, str | None]]]:
    if isinstance(participant.agent, InProcessAgent):
        yield partial(participant.agent.take, attempt)
        return
    # This import takes a second, which an in-process agent doesn't need to spend.
    from netdrill.core.attempts.gateway.app import serve

    built_in = participant.isolated is None
    async with serve(attempt, with_task=participant.outside, built_in=built_in) as assignment:
        if isinstance(participant.agent, Launcher):
            from netdrill.core.attempts.sandbox.launch import launch

            yield partial(launch, participant.agent.program(assignment), participant.options, assignment, attempt)
        else:
            yield partial(participant.agent.run, assignment)


async def _until_done(attempt: Attempt) -> None:
    await attempt.done.wait()


async def _watch_lab(attempt: Attempt) -> NoReturn:
    while await attempt.bench.lab.alive():  # noqa: ASYNC110 - it is another process
        await asyncio.sleep(0.5)
    raise LabError("the lab died or was closed during the attempt")
