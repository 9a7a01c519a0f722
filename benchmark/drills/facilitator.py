"""What a facilitator can do to a drill that another process runs, and the messages that pass in one."""

import asyncio
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from netdrill.core.attempts import controls
from netdrill.core.errors import BadInput
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.drill_events import DiagnosisJudged, FaultOrdered, Said, Speaker
from netdrill.core.system.files import is_locked, locked

if TYPE_CHECKING:
    from netdrill.core.fault import Fault


def attending(session: Session) -> AbstractAsyncContextManager[None]:
    """While this is held, the trainee's console knows that a facilitator is there to answer."""
    return locked(_presence(session), shared=True)


async def is_attended(session: Session) -> bool:
    return await is_locked(_presence(session))


def say(session: Session, speaker: Speaker, text: str, *, is_diagnosis: bool = False) -> None:
    text, attempt = controls.checked_text(text, "a message"), controls.running_attempt(session)
    session.emit(Said(attempt=attempt, speaker=speaker, text=text, is_diagnosis=is_diagnosis))


def judge(session: Session, diagnosis: str, *, is_accepted: bool, says_healthy: bool) -> None:
    """Have a diagnosis that was given in words submitted, as right or as wrong."""
    attempt = controls.running_attempt(session)
    verdict = DiagnosisJudged(attempt=attempt, text=diagnosis, is_accepted=is_accepted, says_healthy=says_healthy)
    controls.send(session, verdict)


async def add_fault(session: Session, fault: "Fault") -> None:
    """Have the drill's process inject a further fault, and wait until it is proven. Raises BadInput if it isn't."""
    news = session.folder.follow()
    news.news()
    attempt, parameters = controls.running_attempt(session), fault.model_dump(mode="json")
    controls.send(session, FaultOrdered(attempt=attempt, fault=fault.id, parameters=parameters))
    while await session.busy():
        for event in news.news():
            if isinstance(event, events.FaultProven):
                return
            if isinstance(event, events.FaultRejected):
                raise BadInput(f"{fault.id} wasn't added: {event.reason}")
        await asyncio.sleep(0.1)
    raise BadInput(f"{fault.id} wasn't added: the drill ended first")


def _presence(session: Session) -> Path:
    return session.folder.path / ".facilitator.lock"
