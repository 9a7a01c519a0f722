"""What the keys do: each asks its questions, then calls the core."""

from typing import TYPE_CHECKING, TypeVar

from netdrill.console.terminal import run_shell
from netdrill.console.tui.dialogs import Detail, Dialog, Form, Picker, Question
from netdrill.core import incident, registry, settings
from netdrill.core.background import off_loop, preload, together
from netdrill.core.case import Case, load_scenario
from netdrill.core.entrant import Terms, describe_agents, load_agent, uses_model
from netdrill.core.errors import BadInput
from netdrill.core.fault import load_fault
from netdrill.core.session import Session, find_session
from netdrill.core.startup import Filing, new_session, start

if TYPE_CHECKING:
    from netdrill.console.tui.app import ConsoleApp

T = TypeVar("T")

_OVERVIEW = (
    "echo Interfaces; ip -brief address; echo; echo Routes; ip route; echo; echo Neighbours; ip neighbour; "
    "echo; systemctl list-units"
)
_LIFECYCLE = "netdrill.core.trial"  # it brings in the MCP server, which takes a second to import


class BackedOut(Exception):
    """The user pressed escape."""


async def warm_up(_: "ConsoleApp") -> None:
    """Import what `a` needs ahead of time, so that its list opens at once."""
    await off_loop(describe_agents)
    await preload(_LIFECYCLE)


async def new_lab(app: "ConsoleApp") -> None:
    scenarios = {name: load_scenario(name) for name in registry.names("scenario")}
    choices = [
        (f"{name}/{size}" if size else name, scenario.summary, Case(name, size))
        for name, scenario in scenarios.items()
        for size in scenario.sizes or (None,)
    ]
    async with new_session(await _ask(app, Picker("Boot a lab", choices))) as session:
        app.follow(session)
        await start(session)
        await session.detach()
        app.own_labs.add(session.id)


async def inject(app: "ConsoleApp") -> None:
    session = await _live(app)
    network = session.network
    fitting = [fault for fault in map(load_fault, registry.names("fault")) if any(fault.targets(network))]
    fault = await _ask(app, Picker("Inject a fault", [(fault.id, fault.definition(), fault) for fault in fitting]))
    choices = []
    for target in sorted(fault.targets(network), key=lambda target: target["host_name"] != app.node):
        far = network.peer(target["host_name"], target.get("intf_name", ""))
        choices.append((":".join(target.values()), f"to {far}" if far else "", target))
    target = await _ask(app, Picker(f"Where to inject {fault.id}", choices))
    fields = {
        name: (field.description or "", "" if field.is_required() or field.default is None else str(field.default))
        for name, field in fault.parameters().items()
        if name not in target
    }
    rest = await _ask(app, Form(fault.id, fields)) if fields else {}
    await incident.inject(session, fault.aim(network, {**target, **rest}, seed=0))


async def revert(app: "ConsoleApp") -> None:
    faults, report = await incident.revert(await _live(app))
    app.tell(f"Reverted; {report}" if faults else "There is no fault to revert.", trouble=bool(report.failures))


async def run_agent(app: "ConsoleApp") -> None:
    session = await _live(app)
    agents = sorted((await off_loop(describe_agents)).items(), key=lambda agent: uses_model(agent[0]))
    name = await _ask(app, Picker("Hand the session to an agent", [(name, text, name) for name, text in agents]))
    model = None
    if uses_model(name):
        field = ("Any LiteLLM model name, such as gpt-5-mini", settings.setting("MODEL") or "")
        model = (await _ask(app, Form(name, {"model": field}))).get("model")
        app.tell("Loading the model's client…")
    entrant = await load_agent(name, model=model)
    await preload(_LIFECYCLE)
    from netdrill.core.trial import run_attempt

    await run_attempt(session, entrant)


async def demo(app: "ConsoleApp", case: Case, filing: Filing, pace: float) -> None:
    """The lab stays up for exploring, and is closed when the console is."""
    entrant = await load_agent("runbook")
    await preload(_LIFECYCLE)
    from netdrill.core.trial import play

    session = await app.held.enter_async_context(new_session(case, filing))
    app.follow(session)
    if (await play(session, case, entrant, Terms(pace=pace))).outcome == "answered":
        app.tell("The lab is still up: r reverts, i injects, s opens a shell, q quits.")


async def shell(app: "ConsoleApp") -> None:
    session = await _live(app)
    nodes = sorted(session.network.nodes, key=lambda node: node.name != app.node)
    name = await _ask(app, Picker("Open a shell", [(node.name, node.role, node.name) for node in nodes]))
    with app.stepping_aside():
        print(f"A shell in {name}. Type exit to go back to the console.", flush=True)
        await run_shell(session, name)


async def describe_node(app: "ConsoleApp", node: str) -> None:
    output = await (await _live(app)).lab.run(node, ["bash", "-c", _OVERVIEW])
    await app.push_screen(Detail(node, output.text))


async def close(app: "ConsoleApp") -> None:
    chosen = app.watched.chosen
    if not chosen or chosen.entry.status != "running":
        raise BadInput("Choose an open session first.")
    text = f"Close {chosen.entry.session_id} ({chosen.entry.label})? Its lab ends, and its results are kept."
    if await _ask(app, Question("Close the session", text, {"y": "close it", "n": "keep it"})) == "y":
        await Session(chosen.entry).close()


async def leave(app: "ConsoleApp") -> None:
    labs = [s.entry for name, s in app.watched.sessions.items() if name in app.own_labs and s.state == "running"]
    text = "Work that this console began is still going on, and will be stopped. " * app.at_work
    answers = {"y": "quit"}
    if labs:
        text += f"Still running: {', '.join(entry.label for entry in labs)}."
        answers = {"y": "close these labs and quit", "l": "leave them running and quit"}
    answer = await _ask(app, Question("Quit", text, answers | {"n": "stay"})) if text else "y"
    if answer == "y":
        await together(Session(entry).close() for entry in labs)
    if answer != "n":
        app.exit()


async def _live(app: "ConsoleApp") -> Session:
    if not (chosen := app.watched.chosen):
        raise BadInput("There is no lab yet. Press n to boot one.")
    return await find_session(chosen.entry.session_id)


async def _ask(app: "ConsoleApp", dialog: Dialog[T]) -> T:
    if (answer := await app.push_screen_wait(dialog)) is None:
        raise BackedOut
    return answer
