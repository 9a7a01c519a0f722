"""Console actions on a lab: booting and closing it, its faults, and recording it as a drill.

Actions import what is slow to load when they run, so that it doesn't delay the console's first paint.
"""

from collections.abc import Mapping

from netdrill.console.tui.dialogs.dialog import Question
from netdrill.console.tui.dialogs.form import Field, Form, Values, split
from netdrill.console.tui.dialogs.picker import Picker
from netdrill.console.tui.workspace import Workspace
from netdrill.core import registry
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, build_network, load_scenario
from netdrill.core.fault import Fault, Target, load_fault
from netdrill.core.lifecycle.deployment import SessionOptions, new_session, start
from netdrill.core.network import Network
from netdrill.core.production import REALISMS, realism_named
from netdrill.core.sessions.session import Session, find_session
from netdrill.core.system.concurrency import off_loop, preload
from netdrill.core.system.files import typed_path

_OWN, _OWN_KINDS = "your own…", "A Kathará folder, a .clab.yml or a lab's YAML. The first boot of one can take a minute"
_NOTICES = 3  # how many of a lab's notices are shown; `env intent` prints them all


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
    with app.working(), app.keeping(f"the boot of {name}"):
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
    from netdrill.core.lifecycle import injection

    session = await live(app)
    fault = await ask_for_fault(app, await off_loop(lambda: session.network))
    with app.working(), app.keeping(f"the injection of {fault.id}"):
        await injection.inject(session, fault)


async def ask_for_fault(app: Workspace, network: Network) -> Fault:
    """Ask for a fault, its target and its parameters. Those that fit the node under the cursor are offered first."""
    here = app.board.topology.node
    places = await off_loop(lambda: {f: list(f.targets(network)) for f in map(load_fault, registry.names("fault"))})
    fits_here = {fault: any(t["host_name"] == here for t in targets) for fault, targets in places.items() if targets}
    fitting = {fault.id: fault for fault in sorted(fits_here, key=lambda fault: not fits_here[fault])}
    picker = Picker(f"Inject a fault; those that fit {here} are first", {i: f.definition() for i, f in fitting.items()})
    fault = fitting[await app.ask(picker)]
    targets = {":".join(t.values()): t for t in sorted(places[fault], key=lambda t: t["host_name"] != here)}

    async def accept(values: Values) -> Fault:
        rest = {name: value for name, value in values.items() if name != "target"}
        return fault.resolve_target(network, {**targets[values["target"]], **rest}, seed=0)

    return await app.ask(Form(fault.id, _fields(fault, targets, network), accept))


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
    from netdrill.core.lifecycle import injection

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
    with app.working("recording"), app.keeping("the recording of a drill"):
        path = typed_path(values["file"]).absolute()
        drill = await recorder.record(session, path, split(values.get("cause", "")), app.tell)
    app.tell(f"Wrote {path}. Its answer is {drill.answer.causes[0]}; check that, and its ticket.")


async def demo(app: Workspace, case: Case, session_options: SessionOptions, pace: float = 1.0) -> None:
    """Have the runbook agent solve a case. The lab then stays up for exploring, until the console exits."""
    with app.working("loading"):
        await preload("netdrill.core.lifecycle.run")
        from netdrill.core.attempts.agent_loader import load_agent
        from netdrill.core.lifecycle.run import play

        participant = await load_agent("runbook")

    with app.working():
        session = await app.owned_sessions.enter_async_context(new_session(case, session_options))
        app.follow(session)
        if (await play(session, case, participant, AttemptOptions(pace=pace))).outcome == "answered":
            app.tell("The lab is still up. Try d for the debrief, s for a shell, or w for an incident of your own.")


def closable(app: Workspace) -> object:
    """Whether the selected session can be closed."""
    return (
        not (app.watched.replay or app.role == "trainee")
        and app.watched.chosen
        and app.watched.chosen.status == "running"
    )


async def close(app: Workspace) -> None:
    entry = app.watched.chosen
    assert entry
    text = f"Close {entry.session_id} ({entry.label})? Its lab ends, and its results are kept."
    if await app.ask(Question("Close the session", text, {"y": "close it", "n": "keep it"})) == "y":
        with app.working("closing"):
            await Session(entry).close()


async def live(app: Workspace) -> Session:
    """Return the selected session, which must still be open."""
    assert app.watched.chosen
    return await find_session(app.watched.chosen.session_id)
