"""Opening a debrief, and exporting it."""

import contextlib
from pathlib import Path

from netdrill.benchmark.drills.debrief import Debrief
from netdrill.benchmark.drills.postmortem import markdown
from netdrill.console.tui.actions import agents, viewing
from netdrill.console.tui.dialogs.debrief import DebriefScreen
from netdrill.console.tui.dialogs.dialog import BackedOut
from netdrill.console.tui.dialogs.form import Field, Form, Values
from netdrill.console.tui.workspace import Workspace
from netdrill.core.errors import BadInput
from netdrill.core.store.entry import Entry
from netdrill.core.system.files import typed_path, write_atomically


async def debrief(app: Workspace, entry: Entry | None = None) -> None:
    entry = entry or app.watched.chosen
    assert entry
    while (key := await app.ask(screen := DebriefScreen(app.watched, entry, readonly=app.readonly))) != "R":
        with contextlib.suppress(BackedOut):
            await (_export(app, entry, screen.debrief) if key == "e" else agents.versus(app, entry))
    await viewing.replay(app, entry)


async def _export(app: Workspace, entry: Entry, told: Debrief) -> None:
    usual = entry.folder.path / "postmortem.md"

    async def write(values: Values) -> Path:
        path = typed_path(values["file"]).absolute()
        try:
            if path != usual and path.exists():
                raise BadInput(f"{path} exists; give another name")
            write_atomically(path, markdown(told))
        except (OSError, ValueError) as error:
            raise BadInput(f"can't write {path}: {getattr(error, 'strerror', error)}") from None
        return path

    field = Field("file", "It is Markdown.", str(usual), asked=True)
    app.tell(f"The post-mortem is in {await app.ask(Form('Export the post-mortem', [field], write))}")
