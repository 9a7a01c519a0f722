"""Console actions that start, pause and stop agents and batches."""

import asyncio
import contextlib
import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from netdrill.benchmark.batch import marks
from netdrill.console.invitation import invitation
from netdrill.console.tui.children import Child
from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.dialogs.dialog import BackedOut, Question
from netdrill.console.tui.dialogs.form import Field, Form, Values, split
from netdrill.console.tui.state.feed import Feed
from netdrill.console.tui.state.listing import Group
from netdrill.console.tui.state.watch import Batch
from netdrill.console.tui.workspace import Workspace
from netdrill.core import registry, settings
from netdrill.core.attempts import controls
from netdrill.core.errors import BadInput
from netdrill.core.production import REALISMS
from netdrill.core.sessions.session import Session
from netdrill.core.store.entry import Entry
from netdrill.core.system.files import typed_path
from netdrill.core.ticket import KINDS, PERSONAS

_OUTSIDE = "mcp"
_INDEX_DELAY = 0.7  # seconds to wait for the index to be read again, after a child process exits
_SUITES = {
    "selected": "One small case for each of 78 faults, and healthy cases",
    "full": "The same 78 faults on 21 labs, in every size",
    "oncall": "240 hard cases on production labs, graded by the repair",
    "course": "The ten drills of the course",
    "tickets": "200 cases with tickets, of which 72 are about nothing",
    "personas": "Those false tickets and their twins, in five voices",
}
_REPAIR = Field("repair", "Whether to have the lab fixed after the diagnosis", "no", {"no": "", "yes": ""})
_START = Field("start", "If it is paused, `.` lets one call through", "running", {"running": "", "paused": ""})
_REALISM = Field("realism", "By default, as the cases say", choices=REALISMS, free=True)


async def run(app: Workspace, title: str = "Hand the lab to an agent") -> None:
    """Ask for an agent and a ticket, and start an attempt on the selected lab."""
    entry = app.watched.chosen
    assert entry
    kinds = [kind for kind in KINDS if (kind == "false_premise") != bool(entry.faults)]
    fields = [
        *await _agent_fields(app, {_OUTSIDE: "Your own MCP client: shows an address and a token, and waits for it"}),
        Field("ticket", "The report that it starts from", "none", dict.fromkeys(["none", *kinds], "")),
        Field("persona", "Who wrote the ticket", choices=dict.fromkeys(PERSONAS, "")),
        _REPAIR,
        _START,
    ]
    values = await app.ask(Form(title, fields, partial(_drop_unused_model, app)))
    flags = [f"--session_id={entry.session_id}", *_flags(values, "ticket", "persona")]
    before = len(entry.scores)

    def begun() -> bool:
        now = app.watched.entries.get(entry.session_id, entry)
        return now.attempting or len(now.scores) > before

    app.watched.pinned = True
    if values["agent"] != _OUTSIDE:
        paused = ["--paused"] * (values.get("start") == "paused")
        await launch(app, ["agent", "run", *flags, *_flags(values, "agent", "model"), *paused], values, begun)
    elif child := await launch(app, ["mcp", "serve", "--json", *flags], values, begun):
        if values.get("start") == "paused":  # nobody has its address yet
            controls.steer(Session(entry), "pause")
        await _announce(app, child)


async def versus(app: Workspace, entry: Entry | None = None) -> None:
    """Run a second agent on a twin lab. If the selected lab has had no agent yet, first ask for one to run there."""
    entry = entry or app.watched.chosen
    assert entry
    if entry.status == "running" and not entry.agent:
        await run(app, "The first agent, on this lab")
    await add_twin(
        app,
        entry,
        await app.ask(
            Form("The other agent, on a twin lab", await _agent_fields(app), partial(_drop_unused_model, app))
        ),
    )


async def add_twin(app: Workspace, entry: Entry, values: Values, *, aside: bool = False) -> None:
    """Start an agent on a twin: a new lab with the same incident as `entry`."""
    before, attempts = len(app.watched.twins_of(entry)), entry.folder.record().attempts
    values = values | {"repair": "yes" if attempts and attempts[-1].with_repair else "no"}
    arguments = ["agent", "run", "--twin", f"--session_id={entry.session_id}", *_flags(values, "agent", "model")]
    app.watched.pinned = True
    await launch(app, arguments, values, lambda: len(app.watched.twins_of(entry)) > before, aside=aside)


async def batch(app: Workspace) -> None:
    """Ask for a suite and an agent, and start a batch."""
    cases = Field("cases", "A suite, or the path of a case file", choices=_SUITES, free=True, asked=True)
    labs, faults = (dict.fromkeys(registry.names(kind), "") for kind in ("scenario", "fault"))
    narrowing = [
        Field("labs", "Only the cases on these. By default, all", choices=labs, free=True, several=True),
        Field("faults", "Only the cases with these. By default, all", choices={"healthy": "", **faults}, several=True),
        Field("workers", "The most labs at a time. By default, as many as fit"),
    ]

    async def accept(values: Values) -> Values:
        if not re.fullmatch(r"[1-9]\d{0,2}", values.get("workers", "1")):
            raise BadInput("workers should be a number from 1 to 999")
        return await _drop_unused_model(app, values)

    values = await app.ask(
        Form("Run a batch", [cases, *await _agent_fields(app), *narrowing, _REPAIR, _REALISM], accept)
    )
    arguments = [
        "benchmark",
        "run",
        f"--config={typed_path(values['cases'])}",
        *_flags(values, "agent", "model", "realism"),
        *(f"--scenario={lab}" for lab in split(values.get("labs", ""))),
        *(f"--problem={fault}" for fault in split(values.get("faults", ""))),
        *(f"--batch-size={count}" for count in split(values.get("workers", ""))),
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
    """Run a netdrill command in a child process, and wait until `begun()` says that its work is on screen.

    Returns the child if it is still running; a background job then waits for it to end. `aside` marks a command that
    the user didn't ask for, which quitting therefore doesn't ask about.
    """
    child = Child([*arguments, *["--repair"] * (values.get("repair") == "yes")])

    async def wait_for_child(_: Workspace) -> None:
        child_commands = [] if aside else app.child_commands
        child_commands.append(child)
        try:
            await child.run()
        finally:
            child_commands.remove(child)

    app.start(wait_for_child)
    with contextlib.nullcontext() if aside else app.working(f"starting {values.get('model') or values['agent']}"):
        # This polls, because the work happens in another process.
        while not begun() and not child.ended:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    if child.ended and not begun():
        await asyncio.sleep(_INDEX_DELAY)
        if not begun():
            if not child.failed:  # a failure has already been shown as a notice
                app.tell(child.last_error_line)
            raise BackedOut
    return None if child.ended else child


def controlled_feed(app: Workspace) -> Feed | None:
    """Return the feed of the running agent that the keys control, preferring the one whose pane has the focus."""
    feeds = [app.watched.feed, app.watched.twin][:: -1 if app.board.current == "twin" else 1]
    return next(
        (feed for feed in feeds if feed and feed.view.running_attempt and app.watched.is_alive(feed.entry)), None
    )


def pause(app: Workspace) -> None:
    """Pause the running agent, or resume it if it is paused."""
    if feed := controlled_feed(app):
        controls.steer(Session(feed.entry), "resume" if feed.view.is_paused else "pause")


def step(app: Workspace) -> None:
    """Let the agent make one tool call, and then pause it."""
    if feed := controlled_feed(app):
        controls.steer(Session(feed.entry), "step")


async def hint(app: Workspace) -> None:
    """Ask the user for a hint, and send it to the running agent."""
    if feed := controlled_feed(app):

        async def send(values: Values) -> bool:
            controls.send_hint(Session(feed.entry), values["hint"])
            return True

        who, how = ("trainee", "under the ticket") if feed.view.is_drill else ("agent", "with its next result")
        note = f"The {who} gets it {how}, and the attempt is marked as assisted."
        await app.ask(Form(f"A hint for the {who}", [Field("hint", note, asked=True)], send))


async def stop(app: Workspace) -> None:
    text = "Unless an answer is in, the attempt ends as invalid, and is left out of average scores."
    if (feed := controlled_feed(app)) and await app.ask(
        Question("Stop the drill" if feed.view.is_drill else "Stop the agent", text, {"y": "stop it", "n": "go on"})
    ) == "y":
        controls.steer(Session(feed.entry), "stop")


def batch_at_cursor(app: Workspace) -> Batch | None:
    """Return the running batch under the cursor in the Sessions pane, if there is one."""
    row = app.board.sessions.item
    return row.batch if app.board.current == "sessions" and isinstance(row, Group) and row.batch.running else None


async def stop_batch(app: Workspace) -> None:
    if running := batch_at_cursor(app):
        text = (
            f"{running.mark.name} starts no more cases. Those that have begun are finished, and all results are kept."
        )
        if await app.ask(Question("Stop the batch", text, {"y": "stop it", "n": "go on"})) == "y":
            marks.stop(running.mark)


async def _agent_fields(app: Workspace, others: dict[str, str] | None = None) -> list[Field]:
    """Return the form fields for choosing an agent and its model. `others` are added to the choice of agents."""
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


async def _drop_unused_model(app: Workspace, values: Values) -> Values:
    """Drop the model from a form's values if the agent doesn't use one, since the field is filled in by default."""
    takes_model = app.known_agents.get(values["agent"], {}).get("uses_model")
    return {name: value for name, value in values.items() if name != "model" or takes_model}


def _flags(values: Values, *names: str) -> list[str]:
    return [f"--{name}={values[name]}" for name in names if name in values]


async def _announce(app: Workspace, child: Child) -> None:
    """Wait for `mcp serve` to print its address, then show how to connect to it."""
    while not child.ended and not (said := child.output()).endswith("\n"):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    if not child.ended:
        offer = json.loads(said)
        text = invitation(**offer)
        await app.push_screen(Detail("Connect your MCP client by streamable HTTP", text))
