"""The table of the console's commands, from which the keys, the footer, the palette and the help are all built."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from netdrill.console.tui.actions import agents, debriefs, drills, facilitating, labs, quitting, shells, viewing, views
from netdrill.console.tui.board import Shortcut
from netdrill.console.tui.dialogs.detail import Detail
from netdrill.console.tui.dialogs.picker import Picker
from netdrill.console.tui.workspace import Action, Workspace
from netdrill.core.errors import BadInput

Condition = Callable[[Workspace], object]

_MOVING = """\
tab        Go to the next pane. Its number goes straight to one
arrows     Move. So do j and k, and g and G go to the ends. In pane 4, ← and → choose what is listed
ctrl-]     Leave a shell, which keeps running
enter      The whole of what is under the cursor
esc        Back. It never ends anything
mouse      Click to choose, twice to open

● every check on the node holds   ▲ some fail   ✗ most fail   ○ not known
╳ a failing link   ║ a traced path   ◀ the agent is here; it has been to the underlined nodes"""


@dataclass(frozen=True)
class Command:
    """A console command: its key, its help, its action, and when it is available."""

    key: str
    label: str
    help: str
    action: Action
    when: Condition = lambda _: True
    changes: bool = False  # whether it changes anything, in which case --readonly hides it
    in_footer: bool = True

    @property
    def shown_key(self) -> str:
        return self.key.replace("+", "-", self.key.startswith("ctrl"))


def _changing(key: str, label: str, text: str, action: Action, when: Condition) -> Command:
    return Command(key, label, text, action, when, changes=True)


def _on(pane: str) -> Condition:
    return lambda app: app.board.current == pane


def _replaying(app: Workspace) -> object:
    return app.watched.replay


def _is_unrestricted(app: Workspace) -> bool:
    """Whether neither a replay nor a walkthrough is shown. In a walkthrough, an error could give the fault away."""
    return not (app.watched.replay or app.watched.view.is_drill or app.role == "trainee")


def _has_lab(app: Workspace) -> object:
    chosen = app.watched.chosen
    return _is_unrestricted(app) and chosen and chosen.status == "running" and not app.watched.view.running_attempt


def _has_ended(app: Workspace) -> object:
    return not (app.watched.replay or app.watched.view.is_drill) and app.watched.chosen and app.watched.chosen.scores


def _has_map(app: Workspace) -> object:
    return app.watched.view.started


def _steerable(app: Workspace) -> object:
    return (_is_unrestricted(app) or facilitating.drill_of(app)) and agents.controlled_feed(app)


def _on_a_tab(app: Workspace) -> bool:
    return app.board.current == "workbench" and app.board.workbench.current.session_id is not None


def _has_tabs(app: Workspace) -> bool:
    return len(app.board.workbench.tabs) > 1


def _drilling(app: Workspace) -> object:
    return drills.current(app)


def _diagnosing(app: Workspace) -> object:
    return (drill := drills.current(app)) and not drill.answered


def _repairing(app: Workspace) -> object:
    return (drill := drills.current(app)) and drill.answered


async def _palette(app: Workspace) -> None:
    offered = {each.label: each for each in available(app) if each.action is not _palette}
    choices = {label: f"{each.shown_key:<7}{each.help}" for label, each in offered.items()}
    chosen = app.watched.feed
    command = offered[await app.ask(Picker("Commands", choices))]
    if app.watched.feed is not chosen or not command.when(app):
        raise BadInput("The session changed meanwhile, so nothing was done.")
    app.start(command.action, by_key=True)


def _help(app: Workspace) -> None:
    now = available(app)
    rows = {True: list[str](), False: list[str]()}
    for each in (each for each in COMMANDS if not (app.readonly and each.changes)):
        rows[each in now].append(f"{each.shown_key:<11}{each.help}")
    app.push_screen(Detail("Keys", "\n".join([*rows[True], _MOVING, "", "At other times:", *rows[False]])))


# When several commands share a key, the first whose condition holds gets it.
COMMANDS = (
    Command("space", "play/pause", "Play or pause the replay", viewing.play, _replaying),
    Command(".", "step", "Step the replay forward", partial(viewing.step, by=1), _replaying),
    Command(",", "back", "Step the replay back", partial(viewing.step, by=-1), _replaying),
    Command("]", "skip", "Seek forward by a tenth", partial(viewing.seek, by=0.1), _replaying),
    Command("[", "rewind", "Seek back by a tenth", partial(viewing.seek, by=-0.1), _replaying),
    Command("+", "faster", "Replay faster", partial(viewing.change_speed, by=1), _replaying),
    Command("-", "slower", "Replay slower", partial(viewing.change_speed, by=-1), _replaying),
    Command("esc", "end replay", "Leave the replay", viewing.end_replay, _replaying),
    Command("x", "close tab", "Close the workbench's tab; a shell in it ends", viewing.close_tab, _on_a_tab),
    _changing("s", "shell", "Open a shell in a node; its commands enter your transcript", shells.shell, _drilling),
    _changing("t", "tools", "Probe with one of the agents' tools", drills.use_tool, _drilling),
    _changing("a", "answer", "Submit your diagnosis", drills.submit, _diagnosing),
    _changing("e", "end repair", "Have your repair graded", drills.finish, _repairing),
    _changing("A", "ask", "Ask the ticket's reporter, or the facilitator", drills.ask_reporter, _drilling),
    _changing("H", "hint", "Take a hint, at a cost", drills.take_hint, _diagnosing),
    _changing("a", "judge", "Judge the trainee's answer in words", facilitating.judge, facilitating.diagnosis_to_judge),
    _changing("A", "say", "Write to the trainee, as yourself or the reporter", facilitating.say, facilitating.drill_of),
    _changing("i", "add fault", "Add a fault to the drill", facilitating.add_fault, facilitating.is_undiagnosed),
    _changing("p", "pause/resume", "Hold the attempt's calls and its clock, or let them go", agents.pause, _steerable),
    _changing(".", "step", "Let one call through", agents.step, lambda app: _is_unrestricted(app) and _steerable(app)),
    _changing("H", "hint", "Send a hint, which marks the attempt as assisted", agents.hint, _steerable),
    _changing("x", "stop batch", "Stop the batch after its running cases", agents.stop_batch, agents.batch_at_cursor),
    _changing("x", "stop", "Stop the attempt", agents.stop, _steerable),
    Command("o", "sort", "Sort the sessions another way", viewing.sort, _on("sessions")),
    Command("o", "break down", "By fault family, scenario, ticket kind or agent", viewing.break_down, _on("scores")),
    Command(
        "=",
        "compare",
        "Compare two batches",
        viewing.compare,
        lambda app: _is_unrestricted(app) and len(app.watched.batches) > 1,
    ),
    _changing("i", "inject", "Inject a fault, by choice at the node under the cursor", labs.inject, _has_lab),
    _changing("a", "agent", "Hand the lab to an agent, or to your own MCP client", agents.run, _has_lab),
    _changing("r", "revert", "Revert the faults", labs.revert, lambda app: _has_lab(app) and app.watched.view.faults),
    _changing("s", "shell", "Open a shell in a node", shells.shell, _has_lab),
    _changing("l", "logs", "A node's logs", views.logs, views.can_enter),
    Command("m", "graphs", "Graph an interface or a probe, live", views.graph, views.can_watch),
    _changing("C", "config", "A node's configuration", views.configuration, views.can_enter),
    _changing("u", "routes", "A node's routes", views.routes, views.can_enter),
    _changing("+", "diff", "What has changed in a node's configuration", views.diff, views.can_enter),
    _changing("M", "matrix", "Ping between all hosts, and show the matrix", views.matrix, views.can_enter),
    _changing(">", "trace", "Trace a route from a node, and draw it on the map", views.trace, views.can_enter),
    Command("]", "next tab", "Go to the workbench's next tab", partial(viewing.turn_tab, by=1), _has_tabs),
    Command(
        "[", "previous tab", "Go to its previous tab", partial(viewing.turn_tab, by=-1), _has_tabs, in_footer=False
    ),
    Command(
        "|", "split", "Show its last two tabs at once, or one", viewing.split, lambda a: a.board.workbench.can_split
    ),
    Command("b", "brief", "Read the ticket and the brief again", drills.brief, _drilling),
    _changing("e", "give up", "End the walkthrough with no answer", drills.give_up, _diagnosing),
    Command("D", "record", "Save what you have broken as a drill", labs.record_drill, _has_lab, True, in_footer=False),
    Command(
        "d", "debrief", "The truth, its symptom and the way there; exports a post-mortem", debriefs.debrief, _has_ended
    ),
    Command("R", "replay", "Replay the session", viewing.replay, _has_ended),
    _changing("n", "new lab", "Boot a lab", labs.new_lab, _is_unrestricted),
    _changing("w", "walkthrough", "Take an incident yourself", drills.walk_through, _is_unrestricted),
    _changing("b", "batch", "Run a suite of cases", agents.batch, _is_unrestricted),
    _changing(
        "v",
        "versus",
        "Put a second agent on a twin lab",
        agents.versus,
        lambda app: _is_unrestricted(app) and _has_map(app),
    ),
    Command(
        "P", "progress", "Each person's drills, and the next", drills.show_progress, _is_unrestricted, in_footer=False
    ),
    Command("N", "labels", "Label the map with names, addresses, AS numbers or ports", views.next_labels, _has_map),
    Command("L", "links", "List the links, the failing ones first", viewing.links, _has_map),
    Command("/", "filter", "Filter the pane; on the topology, find a node", viewing.search),
    Command("f", "zoom", "Give the pane the whole screen, or take it back", viewing.zoom),
    Command("c", "copy", "Copy what is under the cursor", viewing.copy, in_footer=False),
    Command("T", "theme", "Choose a theme", viewing.theme, in_footer=False),
    Command("ctrl+d", "close", "Close the session, after asking", labs.close, labs.closable, True, in_footer=False),
    Command(":", "commands", "Search these commands", _palette),
    Command("?", "help", "List the keys", _help),
    Command("q", "quit", "Quit. It asks if work is live", quitting.leave),
)


def available(app: Workspace) -> list[Command]:
    """Return the commands that can be used now, at most one for each key."""
    by_key: dict[str, Command] = {}
    for each in COMMANDS:
        if each.key not in by_key and not (app.readonly and each.changes) and each.when(app):
            by_key[each.key] = each
    return list(by_key.values())


def shortcuts(app: Workspace) -> list[Shortcut]:
    """The commands that are available now, as the board needs them."""
    return [
        Shortcut(each.key, each.shown_key, each.label, each.in_footer, partial(app.start, each.action, by_key=True))
        for each in available(app)
    ]
