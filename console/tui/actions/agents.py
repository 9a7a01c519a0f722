"""Starting agents and batches, and steering them."""

import asyncio
import contextlib
import json
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from netdrill.benchmark.batch import marks
from netdrill.console.invitation import invitation
from netdrill.console.tui.children import Child
from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.dialogs.dialog import BackedOut, Question
from netdrill.console.tui.dialogs.form import Field, Form, Values
from netdrill.console.tui.state.feed import Feed
from netdrill.console.tui.state.listing import Group
from netdrill.console.tui.state.watch import Batch
from netdrill.console.tui.workspace import Workspace
from netdrill.core import settings
from netdrill.core.attempts import controls
from netdrill.core.sessions.session import Session
from netdrill.core.store.entry import Entry
from netdrill.core.system.files import typed_path
from netdrill.core.ticket import KINDS, PERSONAS

_OUTSIDE = "mcp"
_LAST_LOOK = 0.7  # seconds, in which the index is read again
_SUITES = {
    "selected": "One small case for each fault, and healthy cases",
    "tickets": "200 cases with tickets, of which 72 are about nothing",
    "personas": "Those false tickets and their twins, in five voices",
    "full": "Every lab, size and fault that fit, and healthy cases",
}
_REPAIR = Field("repair", "Whether to have the lab fixed after the diagnosis", "no", {"no": "", "yes": ""})


async def run(app: Workspace, title: str = "Hand the lab to an agent") -> None:
    entry = app.watched.chosen
    assert entry
    kinds = [kind for kind in KINDS if (kind == "false_premise") != bool(entry.faults)]
    fields = [
        *await _who(app, {_OUTSIDE: "Your own MCP client: shows an address and a token, and waits for it"}),
        Field("ticket", "The report that it starts from", "none", dict.fromkeys(["none", *kinds], "")),
        Field("persona", "Who wrote the ticket", choices=dict.fromkeys(PERSONAS, "")),
        _REPAIR,
    ]
    values = await app.ask(Form(title, fields, partial(_settled, app)))
    flags = [f"--session_id={entry.session_id}", *_flags(values, "ticket", "persona")]
    before = len(entry.scores)

    def begun() -> bool:
        now = app.watched.entries.get(entry.session_id, entry)
        return now.attempting or len(now.scores) > before

    app.watched.pinned = True
    if values["agent"] != _OUTSIDE:
        await launch(app, ["agent", "run", *flags, *_flags(values, "agent", "model")], values, begun)
    elif child := await launch(app, ["mcp", "serve", "--json", *flags], values, begun):
        await _announce(app, child)


async def versus(app: Workspace, entry: Entry | None = None) -> None:
    """If no agent has had this incident yet, it first asks for one to have it here."""
    entry = entry or app.watched.chosen
    assert entry
    if entry.status == "running" and not entry.agent:
        await run(app, "The first agent, on this lab")
    await add_twin(
        app, entry, await app.ask(Form("The other agent, on a twin lab", await _who(app), partial(_settled, app)))
    )


async def add_twin(app: Workspace, entry: Entry, values: Values, *, aside: bool = False) -> None:
    before, attempts = len(app.watched.twins_of(entry)), entry.folder.record().attempts
    values = values | {"repair": "yes" if attempts and attempts[-1].with_repair else "no"}
    arguments = ["agent", "run", "--twin", f"--session_id={entry.session_id}", *_flags(values, "agent", "model")]
    app.watched.pinned = True
    await launch(app, arguments, values, lambda: len(app.watched.twins_of(entry)) > before, aside=aside)


async def batch(app: Workspace) -> None:
    cases = Field("cases", "A suite, or the path of a case file", choices=_SUITES, free=True, asked=True)
    values = await app.ask(Form("Run a batch", [cases, *await _who(app), _REPAIR], partial(_settled, app)))
    arguments = [
        "benchmark",
        "run",
        f"--config={typed_path(values['cases'])}",
        *_flags(values, "agent", "model"),
    ]
    before = {name for name, each in app.watched.batches.items() if each.running}

    def arrived() -> list[Batch]:
        return [
            each
            for name, each in app.watched.batches.items()
            if name not in known or (each.running and name not in before)
        ]

    known = set(app.watched.batches)
    await launch(app, arguments, values, lambda: bool(arrived()))
    for each in arrived()[:1]:
        app.watched.choose(max(each.entries.values(), key=lambda entry: entry.created_at))
        app.board.go_to("sessions")


async def launch(
    app: Workspace, arguments: Sequence[str], values: Values, begun: Callable[[], bool], *, aside: bool = False
) -> Child | None:
    """Returns when its work shows on screen, with the child if that is still running. It is then seen to its end.

    One that is run `aside` wasn't asked for, and so quitting doesn't ask about it.
    """
    child = Child([*arguments, *["--repair"] * (values.get("repair") == "yes")])

    async def see_through(_: Workspace) -> None:
        helpers = [] if aside else app.helpers
        helpers.append(child)
        try:
            await child.run()
        finally:
            helpers.remove(child)

    app.start(see_through)
    with contextlib.nullcontext() if aside else app.working(f"starting {values.get('model') or values['agent']}"):
        while not begun() and not child.ended:  # noqa: ASYNC110 - it is another process
            await asyncio.sleep(0.05)
    if child.ended and not begun():
        await asyncio.sleep(_LAST_LOOK)
        if not begun():
            if not child.complained:  # or that is a notice already
                app.tell(child.last_words)
            raise BackedOut
    return None if child.ended else child


def steered(app: Workspace) -> Feed | None:
    """The one whose pane has the focus, or else whichever is still at work."""
    feeds = [app.watched.feed, app.watched.twin][:: -1 if app.board.current == "twin" else 1]
    return next((feed for feed in feeds if feed and feed.view.at_work and app.watched.is_alive(feed.entry)), None)


def pause(app: Workspace) -> None:
    if (feed := steered(app)) and (effort := feed.view.at_work):
        controls.steer(Session(feed.entry), "resume" if effort.paused_at else "pause")


def step(app: Workspace) -> None:
    if feed := steered(app):
        controls.steer(Session(feed.entry), "step")


async def hint(app: Workspace) -> None:
    if feed := steered(app):

        async def send(values: Values) -> bool:
            controls.send_hint(Session(feed.entry), values["hint"])
            return True

        note = "It comes with the agent's next result, and the attempt is marked as assisted."
        await app.ask(Form("A hint for the agent", [Field("hint", note, asked=True)], send))


async def stop(app: Workspace) -> None:
    text = "Unless it has submitted, its attempt ends as invalid, and is left out of the means."
    if (feed := steered(app)) and await app.ask(
        Question("Stop the agent", text, {"y": "stop it", "n": "go on"})
    ) == "y":
        controls.steer(Session(feed.entry), "stop")


def batch_at_cursor(app: Workspace) -> Batch | None:
    row = app.board.sessions.item
    return row.batch if app.board.current == "sessions" and isinstance(row, Group) and row.batch.running else None


async def stop_batch(app: Workspace) -> None:
    if running := batch_at_cursor(app):
        text = (
            f"{running.mark.name} starts no more cases. Those that have begun are finished, and all results are kept."
        )
        if await app.ask(Question("Stop the batch", text, {"y": "stop it", "n": "go on"})) == "y":
            marks.stop(running.mark)


async def _who(app: Workspace, others: dict[str, str] | None = None) -> list[Field]:
    if not app.known_agents:
        with app.working("listing the agents", keys_wait=True):
            listing = Child(["agent", "list", "--json"])
            app.known_agents = {row["name"]: row for row in json.loads(await listing.run())}
    agents = {name: row for name, row in app.known_agents.items() if not row["interactive"]}
    first = {name: agents[name]["description"] for name in ("runbook", "llm") if name in agents}
    choices = first | (others or {}) | {name: _about(row) for name, row in agents.items()}
    note = "Any LiteLLM model name, such as gpt-5.4-mini. Its key comes from the environment or .env"

    def needs_model(values: Values) -> bool:
        return bool(agents.get(values.get("agent", ""), {}).get("uses_model"))

    return [
        Field("agent", choices=choices, asked=True),
        Field("model", note, settings.setting("MODEL") or "", asked=needs_model),
    ]


def _about(agent: Mapping[str, object]) -> str:
    return f"Needs {agent['lacks']}" if agent["lacks"] else str(agent["description"])


async def _settled(app: Workspace, values: Values) -> Values:
    """The model's field has a default, which only some agents take."""
    takes_model = app.known_agents.get(values["agent"], {}).get("uses_model")
    return {name: value for name, value in values.items() if name != "model" or takes_model}


def _flags(values: Values, *names: str) -> list[str]:
    return [f"--{name}={values[name]}" for name in names if name in values]


async def _announce(app: Workspace, child: Child) -> None:
    while not child.ended and not (said := child.output()).endswith("\n"):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    if not child.ended:
        offer = json.loads(said)
        text = invitation(**offer)
        await app.push_screen(Detail("Connect your MCP client by streamable HTTP", text))
