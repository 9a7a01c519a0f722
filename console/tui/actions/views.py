"""Console actions that look into a running lab, and show what they find in the workbench or on the map."""

import asyncio
import json
import shlex
from collections.abc import Mapping

from netdrill.console.tui.actions import drills
from netdrill.console.tui.dialogs.picker import Picker
from netdrill.console.tui.readable import readable
from netdrill.console.tui.state.trace import Trace
from netdrill.console.tui.workbench.pane import Tab
from netdrill.console.tui.workspace import Workspace
from netdrill.core.errors import BadInput
from netdrill.core.system import codec
from netdrill.core.system.concurrency import first_of, preload

_LOG_LINES = 200
_LISTED_CHANGES = 3
_OVERVIEW = (
    "echo Interfaces; ip -brief address; echo; echo Routes; ip route; echo; echo Neighbours; ip neighbour; "
    "echo; systemctl list-units"
)


async def chosen_node(app: Workspace, title: str) -> str:
    """The node under the topology's cursor. From any other pane, ask which."""
    node, started = app.board.topology.node, app.watched.view.started
    if not node or app.board.current != "topology":
        nodes = sorted(started.nodes, key=lambda each: each.name != node) if started else []
        app.board.topology.go_to(node := await app.ask(Picker(title, {each.name: each.role for each in nodes})))
    return node


async def describe_node(app: Workspace) -> None:
    """Show a node's interfaces, routes, neighbours and services, or its design if the lab mustn't or can't be asked."""
    node, entry, view = app.board.topology.node, app.watched.chosen, app.watched.view
    if not (node and entry):
        return
    if can_enter(app):
        text = await _run(app, node, _OVERVIEW)
    else:
        await preload("netdrill.core.tools.design")
        from netdrill.core.tools.design import design_of

        network = (await app.watched.session()).network
        text = "As designed:\n" + readable(codec.dumps(design_of(network, network.node(node))))
    failing = [f"  {f.check}: {f.detail}" for f in view.report.failures if node in f.nodes] if view.report else []
    await app.board.open_text(node, "\n".join([text, *["Failing checks"] * bool(failing), *failing]))


async def logs(app: Workspace) -> None:
    node, network = await chosen_node(app, "The logs of"), (await app.watched.session()).network
    if network.production:
        text = await _call(app, "syslog_query", {"host": node, "limit": _LOG_LINES})
    elif files := [f"/var/log/{service}/{service}.log" for service in network.node(node).services]:
        text = await _run(app, node, f"tail -v -n {_LOG_LINES} {shlex.join(files)} 2>/dev/null")
    else:
        raise BadInput(f"{node} runs no service, so it has no log")
    await app.board.open_text(f"{node} logs", text, from_end=True)


async def configuration(app: Workspace) -> None:
    node = (await app.watched.session()).network.node(await chosen_node(app, "The configuration of"))
    from netdrill.core.telemetry.configs import is_config

    has_frr = node.platform == "frr"
    paths = [p for p, text in node.files.items() if is_config(p, text) and not (has_frr and p.startswith("/etc/frr/"))]
    commands = [
        *["vtysh -c 'show running-config'"] * has_frr,
        "ip address",
        "nft list ruleset",
        *[f"tail -v -n +1 {shlex.join(paths)}"] * bool(paths),
    ]
    await app.board.open_text(f"{node.name} config", await _run(app, node.name, "; echo; ".join(commands)))


async def routes(app: Workspace) -> None:
    node = (await app.watched.session()).network.node(await chosen_node(app, "The routes of"))
    command = "vtysh -c 'show ip route' -c 'show ipv6 route'" if node.platform == "frr" else "ip route; ip -6 route"
    await app.board.open_text(f"{node.name} routes", await _run(app, node.name, f"{command}; echo; ip rule"))


async def diff(app: Workspace) -> None:
    """Show how a node's configuration differs from an earlier one, and then its latest changes in the history."""
    node, session = await chosen_node(app, "The changes to"), await app.watched.session()
    with app.working("comparing"):
        await preload("netdrill.core.lifecycle.config_changes")
        from netdrill.core.lifecycle import config_changes

        earlier = {"the hand-over": session.folder.handover_configs()}
        if not app.watched.view.secret:
            earlier["before the fault"] = session.folder.healthy_configs()
        parts = []
        if earlier := {when: configs for when, configs in earlier.items() if node in configs}:
            drill = drills.current(app)
            now = await config_changes.read(drill.attempt.bench.lab if drill else session.lab, session.network, [node])
            for when, configs in earlier.items() if now else ():
                changes = "\n".join(map(str, config_changes.diffs(configs, now)))
                parts.append(f"Changed since {when}:\n{changes or 'Nothing.'}")
    if session.network.production:
        listed = json.loads(await _call(app, "list_changes", {"host": node, "limit": _LISTED_CHANGES}))
        parts.append(f"The newest {len(listed['changes'])} of its {listed['total']} changes in the history:")
        parts += [await _call(app, "show_change", {"change_id": c["id"], "host": node}) for c in listed["changes"]]
    if not parts:
        raise BadInput(f"no fault has touched {node}, and only a production lab has a history to compare it with")
    await app.board.open_text(f"{node} diff", "\n\n".join(part.rstrip() for part in parts))


async def matrix(app: Workspace) -> None:
    await app.board.open_text("reachability", readable(await _call(app, "get_reachability", {}), "get_reachability"))


async def trace(app: Workspace) -> None:
    """Trace the route from one node to another, and draw it on the map."""
    source, view = await chosen_node(app, "Trace a route from"), app.watched.view
    others = (node for node in (await app.watched.session()).network.nodes if node.name != source and node.ips)
    choices = {node.name: node.ips[0] for node in sorted(others, key=lambda node: not node.is_endpoint)}
    target = await app.ask(Picker(f"Trace the route from {source} to", choices))
    output = await _call(app, "traceroute", {"host_name": source, "destination": target})
    if not (found := Trace.parse(source, output)):
        raise BadInput(f"{source} has traced no route: {output}")
    view.trace = found
    app.board.go_to("topology")


async def graph(app: Workspace) -> None:
    """Ask for an interface or a probe, and graph it until its tab is closed."""
    session, pane = await app.watched.session(), app.board.workbench
    await preload("netdrill.console.tui.workbench.graph")
    from netdrill.console.tui.state import graphs
    from netdrill.console.tui.workbench.graph import GraphView

    sources = await graphs.sources(session, app.board.topology.node)
    title = await app.ask(Picker("Graph", {title: about for title, (about, _) in sources.items()}))
    for same in [tab for tab in pane.tabs if tab.title == title]:
        pane.close(same)
    content, (_, read) = GraphView(), sources[title]

    async def keep_reading() -> None:
        while await session.lab.alive():
            is_seen = app.has_screen and pane.display and content.display
            plots = await read() if is_seen or not session.network.production else []  # the database keeps the past
            if plots:
                content.show(plots)
            await asyncio.sleep(plots[0].step if plots else 0.3)

    await app.board.open_tab(tab := Tab(title, content, session.id))
    app.typeahead.expect(False)
    try:
        await first_of(keep_reading(), tab.closed.wait())
    finally:
        app.board.close_tab(tab)


async def next_labels(app: Workspace) -> None:
    await app.watched.session()
    app.board.topology.next_labels()


def can_watch(app: Workspace) -> bool:
    """Whether the selected lab is running here, and is ready to be looked at from outside its nodes."""
    entry, view = app.watched.chosen, app.watched.view
    is_ready = view.running_attempt if view.is_drill else view.report
    return bool(entry and is_ready and app.watched.is_alive(entry) and not (entry.worker or app.watched.replay))


def can_enter(app: Workspace) -> bool:
    """Whether commands can be run in the selected lab. In a drill, only its trainee and its facilitator can."""
    return bool(drills.current(app)) or (can_watch(app) and not (app.readonly or app.watched.view.secret))


async def _run(app: Workspace, node: str, command: str) -> str:
    """Run a command that changes nothing. In one's own drill it is a call, and otherwise it leaves no record."""
    if drills.current(app):
        return await _call(app, "exec_shell", {"host_name": node, "command": command})
    argv = ["env", "VTYSH_HISTFILE=/dev/null", "bash", "-c", command]  # an agent could read vtysh's history
    return (await (await app.watched.session()).lab.run(node, argv)).text


async def _call(app: Workspace, tool: str, arguments: Mapping[str, object]) -> str:
    """Call a tool that changes nothing. In one's own drill it is recorded, and otherwise it leaves no record."""
    with app.working(tool.replace("_", " ")):
        if drill := drills.current(app):
            return await drill.call(tool, arguments)
        session = await app.watched.session()
        await preload("netdrill.core.tools.observer")
        from netdrill.core.tools.observer import call_unrecorded

        return await call_unrecorded(session.lab, session.network, tool, arguments)
