"""Leaving the console: quitting it, and losing and regaining its screen."""

import contextlib

from netdrill.console.tui.dialogs.dialog import Question
from netdrill.console.tui.workspace import Workspace
from netdrill.core.attempts import controls
from netdrill.core.errors import BadInput
from netdrill.core.sessions.session import Session
from netdrill.core.system.text import counted


async def leave(app: Workspace) -> None:
    """Quit, after asking what is to become of any lab, agent, drill or shell."""
    if isinstance(app.screen, Question):
        return
    labs = [e for name in app.own_labs if (e := app.watched.entries.get(name)) and e.status == "running"]
    running = [
        *(entry.label for entry in labs),
        *[counted(len(app.child_commands), "agent or batch run")] * bool(app.child_commands),
    ]
    text = "Work that this console is doing will be stopped. " * bool(app.busy_jobs)
    answers = {"y": "quit"}
    if running:
        text += f"Still running: {', '.join(running)}."
        answers = {"y": "end these and quit", "l": "leave them running and quit"}
    if app.work:
        text = f"Quitting ends {app.work}. {text}"
        answers = {"p": "keep everything, with any drill paused, for `netdrill resume`"} | answers
    answer = await app.ask(Question("Quit", text, answers | {"n": "stay"})) if text else "y"
    if answer == "p":
        app.detach()
    elif answer == "l":
        leave_work_running(app)
    elif answer == "y":
        app.to_close = [Session(entry) for entry in labs]
        app.exit()


def leave_work_running(app: Workspace) -> None:
    """Quit, and leave the labs, agents and batches that can do without the console."""
    for child in app.child_commands:
        child.left_running = True
    app.exit()


def screen_is_gone(app: Workspace) -> None:
    """Pause this console's drills. One that a facilitator has paused is left for them to resume."""
    app.has_screen = False
    for name, drill in app.drills.items():
        if name not in app.paused_drills and not drill.attempt.control.is_paused:
            with contextlib.suppress(BadInput):  # it has just ended
                controls.steer(drill.session, "pause")
                app.paused_drills.add(name)


def screen_is_back(app: Workspace) -> None:
    app.has_screen = True
    app.refresh(layout=True)
    for name in app.paused_drills & app.drills.keys():
        with contextlib.suppress(BadInput):
            controls.steer(app.drills[name].session, "resume")
    app.paused_drills.clear()
