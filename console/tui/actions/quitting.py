"""Leaving, without losing anything by accident."""

from netdrill.console.tui.dialogs.dialog import Question
from netdrill.console.tui.workspace import Workspace
from netdrill.core.sessions.session import Session
from netdrill.core.system.text import counted


async def leave(app: Workspace) -> None:
    if isinstance(app.screen, Question):
        return
    labs = [e for name in app.own_labs if (e := app.watched.entries.get(name)) and e.status == "running"]
    running = [*(entry.label for entry in labs), *[counted(len(app.helpers), "agent or batch run")] * bool(app.helpers)]
    text = "Work that this console is doing will be stopped. " * bool(app.at_work)
    answers = {"y": "quit"}
    if running:
        text += f"Still running: {', '.join(running)}."
        answers = {"y": "end these and quit", "l": "leave them running and quit"}
    answer = await app.ask(Question("Quit", text, answers | {"n": "stay"})) if text else "y"
    if answer != "n":
        app.to_close = [Session(entry) for entry in labs if answer == "y"]
        for helper in app.helpers:
            helper.left_running = answer == "l"
        app.exit()
