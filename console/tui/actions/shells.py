"""Console actions that open shells in nodes. A shell is a tab of the workbench, and runs on while it is hidden."""

from netdrill.console.tui.actions import drills, labs
from netdrill.console.tui.actions.views import chosen_node
from netdrill.console.tui.workbench.pane import Tab
from netdrill.console.tui.workspace import Workspace
from netdrill.core.errors import BadInput
from netdrill.core.system.concurrency import first_of, preload

_MOST_SHELLS = 8  # in one lab


async def shell(app: Workspace) -> None:
    """Go to an idle shell in a node, or else open one there. A drill's shells close when its repair is handed in."""
    await preload("netdrill.console.tui.workbench.emulator")
    from netdrill.console.tui.workbench.emulator import Emulator

    drill, pane = drills.current(app), app.board.workbench
    session = drill.session if drill else await labs.live(app)
    node = await chosen_node(app, "Open a shell in")
    shells = {tab: tab.content for tab in pane.tabs if isinstance(tab.content, Emulator)}
    for tab, emulator in shells.items():
        if emulator.node == node and emulator.is_idle:
            pane.choose(tab)
            app.board.go_to("workbench")
            emulator.take_keys()
            return
    if len(shells) >= _MOST_SHELLS:
        raise BadInput(f"{_MOST_SHELLS} shells are open; end one with `exit` first")
    emulator = Emulator(node)
    tab = Tab(f"{node}$", emulator, session.id, is_shell=True)
    try:
        with app.keeping(f"a shell in {node}"):
            await app.board.open_tab(tab)
            emulator.take_keys()
            app.typeahead.expect(False)
            async with (drill.attempt if drill else session).shell(node) as opened:
                ends = [tab.closed, *([drill.attempt.control.ended] if drill else [])]
                await first_of(emulator.attach(opened), *(end.wait() for end in ends))
    finally:
        app.board.close_tab(tab)
