"""Console actions for a walkthrough, in which a person takes an incident, from choosing it to its debrief."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from netdrill.benchmark.drills import facilitator
from netdrill.benchmark.drills.hints import FULL_POINTS
from netdrill.console.tui.actions import agents, debriefs, quitting
from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.dialogs.dialog import Question
from netdrill.console.tui.dialogs.form import Field, Form, Values, split
from netdrill.console.tui.dialogs.picker import Picker
from netdrill.console.tui.readable import readable
from netdrill.console.tui.workspace import Workspace
from netdrill.core import registry
from netdrill.core.agent_contract import FINISH_TOOL, TASK_TOOLS
from netdrill.core.attempts.participant import person_named
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.production import REALISMS, Realism, realism_named
from netdrill.core.sessions.session import Session
from netdrill.core.system.concurrency import off_loop, preload

if TYPE_CHECKING:
    from netdrill.benchmark.drills.walkthrough import Exercise, Walkthrough


class _Choice(NamedTuple):
    """The answers to the form that begins a walkthrough."""

    scenario: str | None
    seed: int | None
    realism: Realism | None
    person: str
    file: Path | None


_HEALTHY = "healthy"
_DEVICES = "The devices that hold the cause, not those that suffer."
_HOW = (
    "Find out whether anything is wrong, where, and why. The ticket may be mistaken.\n"
    "On the map, s opens a shell in a node, and l, C, u, + and m show its logs, configuration, routes, changes and "
    "graphs. t has more tools, A asks the reporter, H buys a hint, a submits your answer, and ? lists every key."
)
_MONITORING = "The timeline, pane 4, has the monitoring's alerts, configuration changes and logs. ← and → choose which."
_IN_WORDS, _OWN_QUESTION = "in my own words", "Something else…"
_NOTES = "For the post-mortem. Once submitted, the answer is final."
_AS_ANSWER = f" With `{_IN_WORDS}`, write your answer here."
_NO_TICKET = "Alerts are firing, and no ticket has come in."


def current(app: Workspace) -> "Walkthrough | None":
    """Return the selected session's walkthrough, if this console runs it and its attempt is still open."""
    drill = app.drills.get(app.watched.chosen.session_id) if app.watched.chosen and not app.watched.replay else None
    return drill if drill and not (drill.attempt.done.is_set() or drill.attempt.control.ended.is_set()) else None


async def walk_through(
    app: Workspace,
    scenario: str | None = None,
    seed: int | None = None,
    session_options: SessionOptions = SessionOptions(),
    realism: Realism | None = None,
    person: str | None = None,
    file: Path | None = None,
) -> None:
    """Run a walkthrough from boot to debrief. With neither a seed nor a drill's `file`, first ask for an incident."""
    if seed is None and not file:
        form = _choice_of_incident(scenario, realism or "production", person_named(person))
        scenario, seed, realism, person, file = await app.ask(form)
    app.person = person_named(person)
    with app.keeping(f"{app.person}'s drill"):
        with app.working("loading"):
            await preload("netdrill.benchmark.drills.walkthrough")
            from netdrill.benchmark.drills import walkthrough

            if file:
                exercise = await off_loop(lambda: walkthrough.from_file(file, realism))
            else:
                exercise = await off_loop(lambda: walkthrough.drawn(seed or 0, scenario, realism or "production"))
        await _take(app, exercise, session_options)


async def _take(app: Workspace, exercise: "Exercise", session_options: SessionOptions) -> None:
    from netdrill.benchmark.drills.walkthrough import walk_through

    def follow(session: Session) -> None:
        app.watched.own_drills.add(session.id)
        app.follow(session)

    def begin(ready: "Walkthrough") -> None:
        app.drills[ready.session.id] = ready
        app.follow(ready.session)
        app.board.go_to("topology")
        brief(app)
        if not app.has_screen:
            quitting.screen_is_gone(app)

    app.typeahead.expect(False)
    try:
        result = await walk_through(exercise, session_options, follow, begin, app.person)
    finally:
        app.drills = {name: each for name, each in app.drills.items() if not each.over.is_set()}
    if not result.metrics.counts:
        raise BadInput(f"The walkthrough ended: {result.reason}")
    entry = result.session.entry
    app.start(lambda _: agents.add_twin(app, entry, {"agent": "runbook"}, aside=True))
    await debriefs.debrief(app, entry)


def _choice_of_incident(scenario: str | None, realism: Realism, person: str) -> Form[_Choice]:
    from netdrill.benchmark.drills import levels  # these would delay the console's first paint
    from netdrill.benchmark.drills.progress import fresh_seed

    async def accept(values: Values) -> _Choice:
        from netdrill.benchmark.cases.drill_file import find_drill, read_drill

        if "drill" in values:
            if not (file := find_drill(values["drill"])):
                raise BadInput(f"{values['drill']} is neither a drill file nor a drill that `netdrill drill list` has")
            if values.keys() & {"lab", "seed"} or values.get("realism", realism) != realism:
                raise BadInput("a drill has its own lab, seed and realism; leave those as they were")
            await off_loop(lambda: read_drill(file))  # so that a mistake is shown in the form
            return _Choice(None, None, None, person_named(values.get("name")), file)
        if not (seed := values.get("seed", "0")).isdecimal() or len(seed) > 18:
            raise BadInput("a seed is a whole number")
        name, lab = person_named(values.get("name")), values.get("lab")
        chosen = int(seed) if "seed" in values else await fresh_seed(values["difficulty"], lab, name)
        return _Choice(lab, chosen, realism_named(values.get("realism", realism)), name, None)

    difficulties = {name: level.summary for name, level in levels.LEVELS.items()}
    fields = [
        Field("difficulty", choices=difficulties, asked=lambda values: not values.keys() & {"seed", "drill"}),
        Field("lab", "By default, any", scenario or "", dict.fromkeys(registry.names("scenario"), ""), free=True),
        Field("seed", "A colleague's, for the same incident. It sets the difficulty too"),
        Field("realism", default=realism, choices=REALISMS),
        Field("name", "Whose progress it counts towards", person),
        Field("drill", "In place of a random incident: a drill file, or one of the course, such as course-01"),
    ]
    return Form("A walkthrough", fields, accept)


async def show_progress(app: Workspace) -> None:
    """Show every person's results, and the drill that each should take next."""
    from netdrill.benchmark.drills.progress import progress_of
    from netdrill.console.progress_text import NOBODY, described

    everyone = progress_of(app.watched.entries.values()).values()
    with app.working("loading"):
        text = await off_loop(lambda: "\n\n".join(described(each, with_drills=True) for each in everyone))
    await app.push_screen(Detail("Progress", text or NOBODY))


def brief(app: Workspace) -> None:
    """Show the walkthrough's ticket and instructions."""
    from netdrill.core.attempts.task import RULES, description_lines

    if drill := current(app):
        ticket = [" ".join(each.split()) for each in drill.attempt.ticket_text.split("\n\n") if each]
        about = description_lines(drill.session.network, design_record=drill.attempt.bench.design_record, links=False)
        again = f"The same incident for a colleague: {drill.session.folder.record().walkthrough}"
        monitoring = [_MONITORING, "", *RULES] if drill.session.network.production else []
        text = "\n".join(
            [*(ticket or [_NO_TICKET]), "", _HOW, *monitoring, "", *about, "", again * (app.role != "trainee")]
        )
        app.push_screen(Detail("A ticket has come in" if ticket else "You have been paged", text))


async def use_tool(app: Workspace) -> None:
    """Ask for a tool and its arguments, call it, and show the result."""
    from netdrill.core.tools import telemetry
    from netdrill.core.tools.tool import Tool

    if not (drill := current(app)):
        return
    ours = (tool for tool in drill.attempt.tools.values() if isinstance(tool, Tool))
    monitoring_first = sorted(ours, key=lambda tool: tool not in telemetry.TOOLS.tools)
    tools = {tool.name: tool for tool in monitoring_first if tool.name not in (*TASK_TOOLS, FINISH_TOOL)}
    name = await app.ask(Picker("Tools", {name: tool.description for name, tool in tools.items()}))
    schema, nodes = tools[name].schema, {node.name: node.role for node in drill.session.network.nodes}
    required = schema.get("required", ())
    fields = [_field(key, each, nodes, key in required) for key, each in schema["properties"].items()]
    if here := next((field for field in fields if field.asked and field.choices is nodes), None):
        fields[fields.index(here)] = replace(here, default=app.board.topology.node or "")

    async def accept(values: Values) -> dict[str, object]:
        arguments = {f.name: split(values[f.name]) if f.several else values[f.name] for f in fields if f.name in values}
        tools[name].parse(arguments)
        return dict(arguments)

    arguments = await app.ask(Form(name, fields, accept)) if fields else {}
    with app.working():
        result = await drill.call(name, arguments)
    if current(app) is drill:  # the person may have moved to another session
        await app.board.open_text(name, readable(result, name))


def _field(name: str, schema: Mapping[str, Any], nodes: Mapping[str, str], required: bool) -> Field:
    about, default = schema.get("description", ""), schema.get("default")
    about = ". ".join(filter(None, (about, f"Default: {default}" * (default not in (None, "")))))
    several = '"array"' in json.dumps(schema)
    choices = nodes if several or about.startswith("A node's name") else dict.fromkeys(schema.get("enum", ()), "")
    return Field(name, about, "", choices, free=several or "address" in about, several=several, asked=required)


async def ask_reporter(app: Workspace) -> None:
    """Put a set question to the ticket's reporter, or any other to a facilitator who is there to answer it."""
    if not (drill := current(app)):
        return
    questions = dict.fromkeys(drill.reporters_answers, "")
    if await facilitator.is_attended(drill.session):
        questions[_OWN_QUESTION] = "The facilitator will answer"
    if not questions:
        raise BadInput("There is nobody to ask: this incident has no ticket, and no facilitator is watching.")
    if (question := await app.ask(Picker("Ask the reporter", questions))) != _OWN_QUESTION:
        drill.ask_reporter(question)
        return

    async def send(values: Values) -> bool:
        facilitator.say(drill.session, "trainee", values["text"])
        return True

    await app.ask(Form("Your question or message", [Field("text", asked=True)], send))


async def take_hint(app: Workspace) -> None:
    if drill := current(app):
        text = f"It costs {drill.next_cost} of the {FULL_POINTS} points, and marks your attempt as assisted."
        if await app.ask(Question("Take a hint", text, {"y": "take it", "n": "go on without"})) == "y":
            await app.push_screen(Detail("Hint", drill.take_hint()))


async def submit(app: Workspace) -> None:
    """Ask for the person's diagnosis, submit it, and offer the repair phase."""
    if not (drill := current(app)):
        return
    causes = {_HEALTHY: "Nothing is wrong.", **dict(sorted(drill.attempt.bench.problems.items()))}
    if await facilitator.is_attended(drill.session):
        causes = {_HEALTHY: "", _IN_WORDS: "Write it under `notes`, for the facilitator to judge."} | causes
    nodes = {node.name: node.role for node in drill.session.network.nodes}

    def is_faulty(values: Values) -> bool:
        return split(values.get("cause", "")) not in ([_HEALTHY], [_IN_WORDS])

    async def send(values: Values, places: Mapping[str, str]) -> Values:
        """Submit the diagnosis. `places` maps each cause to the devices that were typed for it."""
        findings = [{"resource": node, "cause": cause} for cause, typed in places.items() for node in split(typed)]
        answer = {"is_anomaly": is_faulty(values), "findings": findings, "diagnosis_text": values.get("notes", "")}
        if (result := await drill.attempt.call("submit", answer)).status != "ok":
            raise BadInput(result.text)
        return values

    def has_several(values: Values) -> bool:
        return len(set(split(values.get("cause", "")))) > 1

    async def accept(values: Values) -> Values:
        if drill.answered:
            raise BadInput("the facilitator has just judged your earlier answer")
        if split(values["cause"]) == [_IN_WORDS]:
            if "notes" not in values:
                raise BadInput("write your answer under `notes`")
            facilitator.say(drill.session, "trainee", values["notes"], is_diagnosis=True)
            return values
        if not has_several(values):
            return await send(values, {split(values["cause"])[0]: values["devices"]} if is_faulty(values) else {})
        for alone in {_HEALTHY, _IN_WORDS}.intersection(split(values["cause"])):
            raise BadInput(f"`{alone}` can't go with another cause")
        return values

    fields = [
        Field("cause", "Type to search names and definitions.", choices=causes, several=True, asked=True),
        Field("devices", _DEVICES, "", nodes, several=True, asked=lambda v: is_faulty(v) and not has_several(v)),
        Field("notes", _NOTES + _AS_ANSWER * (_IN_WORDS in causes), asked=True, optional=True),
    ]
    if has_several(values := await app.ask(Form("Your diagnosis", fields, accept))):
        named = dict.fromkeys(split(values["cause"]))
        places = [Field(cause, _DEVICES, "", nodes, several=True, asked=True) for cause in named]
        await app.ask(Form("Which device has which cause", places, partial(send, values)))
    if split(values["cause"]) == [_IN_WORDS]:
        app.tell("The facilitator has your answer. Once it is judged, repair the lab if you like, and press e.")
        return
    if is_faulty(values):
        text = "Your answer is in, and the checks are now live on the topology. Repair the lab, too?"
        if (
            await app.ask(Question("Repair", text, {"y": "repair it, and press e when done", "n": "to the debrief"}))
            == "y"
        ):
            return
    drill.attempt.waive_repair()
    await _until_scored(app, drill, "scoring")


async def finish(app: Workspace) -> None:
    """End the repair phase: ask whether to grade the repair or to drop it."""
    if drill := current(app):
        text = f"Just now, {app.watched.view.report}. To count as repaired, all must hold, and go on holding."
        answers = {"y": "have it graded", "n": "go on repairing", "d": "drop the repair"}
        if (answer := await app.ask(Question("End the repair", text, answers))) == "n":
            return
        if answer == "d":
            drill.attempt.waive_repair()
        await drill.attempt.call(FINISH_TOOL, {})
        await _until_scored(app, drill, "seeing whether the checks go on holding")


async def give_up(app: Workspace) -> None:
    question = Question(
        "Give up", "The attempt ends with no answer.", {"n": "go on", "y": "give up, and see the truth"}
    )
    if (drill := current(app)) and await app.ask(question) == "y":
        drill.attempt.waive_repair()
        await _until_scored(app, drill, "scoring")


async def _until_scored(app: Workspace, drill: "Walkthrough", meanwhile: str) -> None:
    with app.working(meanwhile):
        await drill.over.wait()
