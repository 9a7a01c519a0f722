"""Opening a debrief, and exporting it."""

import contextlib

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
    while (key := await app.ask(DebriefScreen(app.watched, entry, readonly=app.role in ("viewer", "trainee")))) != "R":
        with contextlib.suppress(BackedOut):
            await (_export(app, entry) if key == "e" else agents.versus(app, entry))
    await viewing.replay(app, entry)


async def _export(app: Workspace, entry: Entry) -> None:
    from netdrill.benchmark.drills.postmortem.writer import post_mortem_of  # its templates are slow to import

    usual = entry.folder.path / "postmortem.md"

    async def write(values: Values) -> str:
        path = typed_path(values["file"]).absolute()
        document = post_mortem_of(entry.folder, [twin.folder for twin in app.watched.twins_of(entry) if twin.scores])
        try:
            name = path.stem if path.suffix.lower() in (".md", ".html") else path.name
            texts = {path.with_name(f"{name}.md"): document.markdown(), path.with_name(f"{name}.html"): document.html()}
            for taken in (each for each in texts if usual not in texts and each.exists()):
                raise BadInput(f"{taken} exists; give another name")
            for each, text in texts.items():
                write_atomically(each, text)
        except (OSError, ValueError) as error:
            raise BadInput(f"can't write {path}: {getattr(error, 'strerror', error)}") from None
        return " and ".join(map(str, texts))

    field = Field("file", "It is written as Markdown and as HTML.", str(usual), asked=True)
    app.tell(f"The post-mortem is in {await app.ask(Form('Export the post-mortem', [field], write))}")
