"""Quitting the console, with a confirmation if labs or agents are still running."""

from netdrill.console.tui.dialogs.dialog import Question
from netdrill.console.tui.workspace import Workspace
from netdrill.core.sessions.session import Session
from netdrill.core.system.text import counted


async def leave(app: Workspace) -> None:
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
    answer = await app.ask(Question("Quit", text, answers | {"n": "stay"})) if text else "y"
    if answer != "n":
        app.to_close = [Session(entry) for entry in labs if answer == "y"]
        for child in app.child_commands:
            child.left_running = answer == "l"
        app.exit()
