"""Console actions that change only what is shown: replays, sorting, searching and comparing."""

from collections.abc import Iterable

from netdrill.benchmark.report import standings
from netdrill.console.tui import themes
from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.dialogs.form import Field, Form, Values
from netdrill.console.tui.dialogs.picker import Picker
from netdrill.console.tui.map.drawing import ends_of
from netdrill.console.tui.rows import Rows
from netdrill.console.tui.state.feed import replay_of
from netdrill.console.tui.state.listing import ORDERS
from netdrill.console.tui.state.watch import Batch
from netdrill.console.tui.workbench.text import TextView
from netdrill.console.tui.workspace import Workspace
from netdrill.core.sessions.session import find_session
from netdrill.core.store.entry import Entry
from netdrill.core.store.events import age
from netdrill.core.system.concurrency import off_loop
from netdrill.core.system.text import printable

_LONGEST_COPY = 100_000


async def replay(app: Workspace, entry: Entry | None = None) -> None:
    if shown := entry or app.watched.chosen:
        with app.working("reading the events", keys_wait=True):
            played = await off_loop(lambda: replay_of(shown))
        app.watched.choose(shown, pinned=True)
        app.watched.replay, app.watched.twin, app.board.zoomed = played, None, False
        app.board.go_to("agent")


async def select(app: Workspace, session_id: str | None) -> None:
    app.follow(await find_session(session_id, live=False))


def play(app: Workspace) -> None:
    if app.watched.replay:
        app.watched.replay.toggle()


def step(app: Workspace, by: int) -> None:
    if app.watched.replay:
        app.watched.replay.step(by)


def seek(app: Workspace, by: float) -> None:
    """Move the replay by a fraction of its length, and by at least one event."""
    if played := app.watched.replay:
        played.seek(played.position + (round(by * played.length) or (1 if by > 0 else -1)))


def change_speed(app: Workspace, by: int) -> None:
    if app.watched.replay:
        app.watched.replay.change_speed(by)


def end_replay(app: Workspace) -> None:
    app.watched.replay = None


def sort(app: Workspace) -> None:
    app.board.sessions.order = _after(app.board.sessions.order, ORDERS)


def break_down(app: Workspace) -> None:
    """Group the Scores pane by its next breakdown."""
    app.board.scores.by = _after(app.board.scores.by, standings.BREAKDOWNS)


def zoom(app: Workspace) -> None:
    app.board.zoomed = not app.board.zoomed


def copy(app: Workspace) -> None:
    pane, text = app.board.focus_target, app.board.topology.node
    if isinstance(pane, Rows):
        text = pane.item and pane.text_of(pane.item)
    if text := pane.text if isinstance(pane, TextView) else text:
        app.copy_to_clipboard(printable(text[:_LONGEST_COPY]))
        app.tell("Copied")


async def search(app: Workspace) -> None:
    if isinstance(app.board.pane, Rows):
        app.board.ask_for_filter()
    elif started := app.watched.view.started:
        node = await app.ask(Picker("Go to a node", {each.name: each.role for each in started.nodes}))
        app.board.go_to("topology")
        app.board.topology.go_to(node)


def turn_tab(app: Workspace, by: int) -> None:
    app.board.workbench.turn(by)
    app.board.go_to("workbench")


def close_tab(app: Workspace) -> None:
    app.board.close_tab(app.board.workbench.current)


def split(app: Workspace) -> None:
    app.board.workbench.toggle_split()


async def links(app: Workspace) -> None:
    """List the lab's links, the failing ones first, and move the cursor to the one that is chosen."""
    view = app.watched.view
    assert view.started
    wrong = {f.link: f"╳ {f.check}: {f.detail}" for f in reversed(view.report.failures)} if view.report else {}
    ordered = sorted(
        view.started.links, key=lambda link: (link not in wrong, app.board.topology.node not in ends_of(link))
    )
    named = {link.replace("--", " ── ", 1): link for link in ordered}
    chosen = await app.ask(Picker("Links", {name: wrong.get(link, "") for name, link in named.items()}))
    app.board.go_to("topology")
    app.board.topology.go_to(ends_of(named[chosen])[0])


async def theme(app: Workspace) -> None:
    known = sorted(app.available_themes.values(), key=lambda each: not each.name.startswith("textual"))
    app.theme = await app.ask(Picker("Theme", {t.name: "dark" if t.dark else "light" for t in known if not t.ansi}))
    themes.save(app.theme)


async def compare(app: Workspace) -> None:
    """Ask for two batches, and show their results side by side."""
    newest_first = sorted(app.watched.batches.values(), key=_began, reverse=True)
    runs = {f"{batch.mark.name} ({batch.mark.id[:4]})": batch for batch in newest_first}
    choices = {name: f"{len(batch.entries)} sessions, {age(_began(batch))} ago" for name, batch in runs.items()}

    async def accept(values: Values) -> str:
        first, second = (standings.played(runs[values[side]].entries.values()) for side in ("first", "second"))
        head = [
            f"First:   {values['first']}",
            f"Second:  {values['second']}",
            "",
            str(standings.compare(first, second)),
        ]
        groups = [standings.breakdown(side, app.board.scores.by) for side in (first, second)]
        rows = [
            f"{name:<28}"
            + "".join(f"{f'{g[name].mean:.2f} of {g[name].count}' if name in g else '':>14}" for g in groups)
            for name in sorted({*groups[0], *groups[1]})
        ]
        return "\n".join([*head, "", f"{f'Solved, by {app.board.scores.by}':<28}{'first':>14}{'second':>14}", *rows])

    second, first, *_ = runs
    fields = [Field("first", "", first, choices, asked=True), Field("second", "", second, choices, asked=True)]
    await app.push_screen(Detail("Two batches", await app.ask(Form("Compare two batches", fields, accept))))


def _began(batch: Batch) -> str:
    return min(entry.created_at for entry in batch.entries.values())


def _after(name: str, among: Iterable[str]) -> str:
    names = list(among)
    return names[(names.index(name) + 1) % len(names)]
