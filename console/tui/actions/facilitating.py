"""Console actions for a facilitator, who runs a drill that somebody else is taking."""

import asyncio

from netdrill.benchmark.drills import facilitator
from netdrill.console.tui.actions import labs
from netdrill.console.tui.dialogs.dialog import Question
from netdrill.console.tui.dialogs.form import Field, Form, Values
from netdrill.console.tui.workspace import Workspace
from netdrill.core.sessions.session import Session
from netdrill.core.store.drill_events import Said
from netdrill.core.store.entry import Entry

_SPEAKERS = {"facilitator": "As yourself", "reporter": "As the person who raised the ticket"}
_POLL = 0.3


def drill_of(app: Workspace) -> Entry | None:
    """The selected session, if this is a facilitator's console and somebody's drill is going on there."""
    watched = app.watched
    is_on = app.role == "facilitator" and watched.view.is_drill and watched.view.running_attempt and not watched.replay
    return watched.chosen if is_on and watched.chosen and watched.is_alive(watched.chosen) else None


def is_undiagnosed(app: Workspace) -> bool:
    attempt = app.watched.view.running_attempt
    return bool(drill_of(app) and attempt and not attempt.submitted)


def diagnosis_to_judge(app: Workspace) -> Said | None:
    """The trainee's latest diagnosis in words, if no answer has been submitted yet."""
    messages = app.watched.view.attempt.messages if is_undiagnosed(app) and app.watched.view.attempt else []
    return next((each for each in reversed(messages) if isinstance(each, Said) and each.is_diagnosis), None)


async def say(app: Workspace) -> None:
    """Send the trainee a message. A question from them is by default answered as the reporter."""
    if not ((entry := drill_of(app)) and (attempt := app.watched.view.attempt)):
        return
    last = attempt.messages[-1] if attempt.messages else None
    is_asked = isinstance(last, Said) and last.speaker == "trainee" and not last.is_diagnosis

    async def send(values: Values) -> bool:
        facilitator.say(Session(entry), "reporter" if values.get("as") == "reporter" else "facilitator", values["text"])
        return True

    fields = [
        Field("text", str(last) if is_asked else "It doesn't count as a hint; H sends one that does", asked=True),
        Field("as", default="reporter" if is_asked else "facilitator", choices=_SPEAKERS),
    ]
    await app.ask(Form("A message for the trainee", fields, send))


async def add_fault(app: Workspace) -> None:
    session = await app.watched.session()
    fault = await labs.ask_for_fault(app, session.network)
    with app.working(f"adding {fault.id}"):
        await facilitator.add_fault(session, fault)
    app.tell(f"{fault.id} is in effect, and the answer must now name it too.")


async def judge(app: Workspace) -> None:
    if (entry := drill_of(app)) and (said := diagnosis_to_judge(app)):
        answers = {"y": "accept it as right", "m": "ask for more", "w": "mark it wrong: it blames the wrong thing"}
        answers |= {"h": "mark it wrong: it says that nothing is wrong"} if entry.folder.record().active_faults else {}
        if (verdict := await app.ask(Question("The trainee's answer", said.text, answers))) == "m":
            await say(app)
        else:
            facilitator.judge(Session(entry), said.text, is_accepted=verdict == "y", says_healthy=verdict == "h")


async def keep_attending(app: Workspace) -> None:
    """Let the selected drill's trainee know that a facilitator is there, for as long as one is."""

    def attended() -> Entry | None:
        return drill_of(app) if app.has_screen else None

    while True:
        if entry := attended():
            async with facilitator.attending(Session(entry)):
                while (now := attended()) and now.session_id == entry.session_id:  # noqa: ASYNC110
                    await asyncio.sleep(_POLL)
        await asyncio.sleep(_POLL)
