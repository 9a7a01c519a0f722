"""Console actions on a lab: booting and closing it, its faults and its shells, and recording it as a drill."""

import asyncio
import contextlib
import time
from collections.abc import Mapping

from netdrill.console.tui.actions import drills
from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.dialogs.dialog import Question
from netdrill.console.tui.dialogs.form import Field, Form, Values, split
from netdrill.console.tui.dialogs.picker import Picker
from netdrill.console.tui.readable import readable
from netdrill.console.tui.workspace import Workspace
from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, build_network, load_scenario
from netdrill.core.errors import NetdrillError
from netdrill.core.fault import Fault, Target, load_fault
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.deployment import SessionOptions, new_session, start
from netdrill.core.network import Network
from netdrill.core.production import REALISMS, realism_named
from netdrill.core.sessions.session import Session, find_session
from netdrill.core.system import codec
from netdrill.core.system.concurrency import off_loop, preload
from netdrill.core.system.files import typed_path
from netdrill.core.tools.design import design_of

_CHECK_PAUSE = 15.0  # seconds between health checks while the session has no new events
_OWN, _OWN_KINDS = "your own…", "A Kathará folder, a .clab.yml or a lab's YAML. The first boot of one can take a minute"
_NOTICES = 3  # how many of a lab's notices are shown; `env intent` prints them all
_OVERVIEW = (
    "echo Interfaces; ip -brief address; echo; echo Routes; ip route; echo; echo Neighbours; ip neighbour; "
    "echo; systemctl list-units"
)


async def new_lab(app: Workspace) -> None:
    scenarios = await off_loop(lambda: {name: load_scenario(name) for name in registry.names("scenario")})
    choices = {
        f"{name}/{size}" if size else name: scenario.summary
        for name, scenario in scenarios.items()
        for size in scenario.sizes or (None,)
    }
    name, _, size = (await app.ask(Picker("Boot a lab", {**choices, _OWN: _OWN_KINDS}))).partition("/")
    if name == _OWN:
        name = await app.ask(Form("Your own lab", [Field("path", _OWN_KINDS, asked=True)], _own_lab))
    realism = realism_named(await app.ask(Picker(f"Boot {name} as", REALISMS)))
    with app.working():
        async with new_session(Case(name, size or None, realism=realism)) as session:
            app.follow(session)
            for notice in session.network.notices[:_NOTICES]:
                app.tell(notice)
            await start(session)
            await session.detach()
            app.own_labs.add(session.id)


async def _own_lab(values: Values) -> str:
    """Validate the path of a user's lab by building its network, so that any mistake is shown in the form."""
    await off_loop(lambda: build_network(values["path"]))
    return values["path"]


async def inject(app: Workspace) -> None:
    session, here = await live(app), app.board.topology.node
    network = await off_loop(lambda: session.network)
    places = await off_loop(lambda: {f: list(f.targets(network)) for f in map(load_fault, registry.names("fault"))})
    fits_here = {fault: any(t["host_name"] == here for t in targets) for fault, targets in places.items() if targets}
    fitting = {fault.id: fault for fault in sorted(fits_here, key=lambda fault: not fits_here[fault])}
    picker = Picker(f"Inject a fault; those that fit {here} are first", {i: f.definition() for i, f in fitting.items()})
    fault = fitting[await app.ask(picker)]
    targets = {":".join(t.values()): t for t in sorted(places[fault], key=lambda t: t["host_name"] != here)}

    async def accept(values: Values) -> Fault:
        rest = {name: value for name, value in values.items() if name != "target"}
        return fault.resolve_target(network, {**targets[values["target"]], **rest}, seed=0)

    resolved = await app.ask(Form(fault.id, _fields(fault, targets, network), accept))
    with app.working():
        await injection.inject(session, resolved)


def _fields(fault: type[Fault], targets: Mapping[str, Target], network: Network) -> list[Field]:
    far = {name: network.peer(t["host_name"], t.get("intf_name", "")) for name, t in targets.items()}
    choices = {name: f"to {port}" if port else "" for name, port in far.items()}
    return [
        Field("target", f"It fits {fault.fits}.", choices=choices, asked=True),
        *(
            Field(
                name,
                field.description or "",
                "" if field.is_required() or field.default is None else str(field.default),
            )
            for name, field in fault.model_fields.items()
            if name not in next(iter(targets.values()))
        ),
    ]


async def revert(app: Workspace) -> None:
    with app.working("reverting"):
        faults, report = await injection.revert(await live(app))
    app.tell(f"Reverted; {report}" if faults else "There is no fault to revert.", trouble=bool(report.failures))


async def record_drill(app: Workspace) -> None:
    """Save what has been broken in the selected lab as a drill file."""
    session = await live(app)
    with app.working("loading", keys_wait=True):
        await preload("netdrill.benchmark.drills.recording.recorder")
    from netdrill.benchmark.drills.recording import recorder

    async def accept(values: Values) -> Values:
        recorder.check_request(typed_path(values["file"]).absolute(), split(values.get("cause", "")))
        return values

    causes = await off_loop(lambda: {name: load_fault(name).definition() for name in registry.names("fault")})
    fields = [
        Field("file", "The drill file to write.", "drill.yaml", asked=True),
        Field("cause", "The right answer. By default it is guessed", "", causes, several=True),
    ]
    values = await app.ask(Form("Record a drill", fields, accept))
    with app.working("recording"):
        path = typed_path(values["file"]).absolute()
        drill = await recorder.record(session, path, split(values.get("cause", "")), app.tell)
    app.tell(f"Wrote {path}. Its answer is {drill.answer.causes[0]}; check that, and its ticket.")


async def demo(app: Workspace, case: Case, session_options: SessionOptions, pace: float = 1.0) -> None:
    """Have the runbook agent solve a case. The lab then stays up for exploring, until the console exits."""
    with app.working("loading"):
        participant = await load_agent("runbook")
        await preload("netdrill.core.lifecycle.run")
    from netdrill.core.lifecycle.run import play

    with app.working():
        session = await app.owned_sessions.enter_async_context(new_session(case, session_options))
        app.follow(session)
        if (await play(session, case, participant, AttemptOptions(pace=pace))).outcome == "answered":
            app.tell("The lab is still up. Try d for the debrief, s for a shell, or w for an incident of your own.")


async def shell(app: Workspace) -> None:
    """Open a shell in the node under the topology's cursor. From any other pane, ask which node."""
    from netdrill.console.tui.dialogs.terminal import Terminal

    drill, node = drills.current(app), app.board.topology.node
    opener = drill.attempt if drill else await live(app)
    if not node or app.board.current != "topology":
        nodes = sorted(app.watched.view.started.nodes, key=lambda n: n.name != node) if app.watched.view.started else []
        node = await app.ask(Picker("Open a shell in", {each.name: each.role for each in nodes}))
    await app.push_screen(terminal := Terminal(node))
    try:
        app.typeahead.expect(False)
        async with opener.shell(node) as opened:
            await terminal.emulator.attach(opened)
    finally:
        if terminal in app.screen_stack and app.is_running:
            terminal.pop_until_active()
            app.call_later(terminal.dismiss)


async def describe_node(app: Workspace) -> None:
    """Show the interfaces, routes, neighbours and services of the node under the cursor.

    In a walkthrough this counts as a tool call. If the lab isn't running here, or mustn't be queried, the node's design
    is shown instead.
    """
    node, entry, view = app.board.topology.node, app.watched.chosen, app.watched.view
    if not (node and entry):
        return
    if drill := drills.current(app):
        text = (await drill.attempt.call("exec_shell", {"host_name": node, "command": _OVERVIEW})).text
    elif app.readonly or app.watched.replay or view.secret or entry.worker or app.watched.state(entry) != "running":
        network = await off_loop(entry.folder.network)
        text = "As designed:\n" + readable(codec.dumps(design_of(network, network.node(node))))
    else:
        text = (await Session(entry).lab.run(node, ["bash", "-c", _OVERVIEW])).text
    failing = [f"  {f.check}: {f.detail}" for f in view.report.failures if node in f.nodes] if view.report else []
    await app.push_screen(Detail(node, "\n".join([text, *["Failing checks"] * bool(failing), *failing])))


def closable(app: Workspace) -> object:
    """Whether the selected session can be closed."""
    return not app.watched.replay and app.watched.chosen and app.watched.chosen.status == "running"


async def close(app: Workspace) -> None:
    entry = app.watched.chosen
    assert entry
    text = f"Close {entry.session_id} ({entry.label})? Its lab ends, and its results are kept."
    if await app.ask(Question("Close the session", text, {"y": "close it", "n": "keep it"})) == "y":
        with app.working("closing"):
            await Session(entry).close()


async def keep_checking(app: Workspace) -> None:
    """Rerun the selected lab's checks in the background, spending at most a tenth of the time on them."""
    session: Session | None = None
    checked, due = (0, 0), 0.0
    while True:
        started, entry, view = time.monotonic(), app.watched.chosen, app.watched.view
        may_check = view.report and not (view.secret or view.running_attempt or app.watched.replay)
        stale = (id(view), view.revision) != checked or started > due
        if entry and app.watched.state(entry) == "running" and not entry.batch and may_check and stale:
            checked, due = (id(view), view.revision), started + _CHECK_PAUSE
            with contextlib.suppress(NetdrillError, OSError):  # the session may have been closed meanwhile
                if not session or session.id != entry.session_id:
                    session = Session(entry)
                    session.network = await off_loop(entry.folder.network)
                await injection.check_if_idle(session, view.report)
        await asyncio.sleep(max(1, 9 * (time.monotonic() - started)))


async def live(app: Workspace) -> Session:
    """Return the selected session, which must still be open."""
    assert app.watched.chosen
    return await find_session(app.watched.chosen.session_id)
