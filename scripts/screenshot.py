"""Takes the manual's pictures of the console, for scripts/screenshot: of a drill, and of a watched agent."""

import asyncio
import contextlib
import re
import sys
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path

from textual.pilot import Pilot

from netdrill.console.tui.actions import drills, labs
from netdrill.console.tui.app import ConsoleApp
from netdrill.console.tui.workspace import Action
from netdrill.core import settings
from netdrill.core.case import Case, Problem
from netdrill.core.lifecycle.deployment import SessionOptions

CASE = Case("dc_clos_bgp", problems=(Problem("bgp_asn_misconfig", {"host_name": "leaf_router_0_0"}),))
SIZE = (140, 46)
DRILL = """
lab: dc_clos_bgp
ticket: Since the last maintenance, nothing in rack 0 reaches pc_0_1. The link lights are on, and BGP is said to be up.
change:
- node: leaf_router_0_1
  run: nft 'add table inet guard; add chain inet guard rack { type filter hook forward priority 0; policy drop; }'
  undo: nft delete table inet guard
answer: {causes: [firewall_rule_error]}
"""


@contextlib.asynccontextmanager
async def pictured(opening: Action, path: Path) -> AsyncIterator[tuple[ConsoleApp, Pilot[None]]]:
    """Run a console, and save what it shows at the end of the block."""
    app = ConsoleApp(opening=opening)
    try:
        async with app.run_test(size=SIZE) as pilot:
            yield app, pilot
            app.board.draw()
            await pilot.pause()
            drawn = app.export_screenshot(title="netdrill").replace("<svg ", '<svg xml:space="preserve" ', 1)
    finally:
        await app.shut_down()
    path.write_text(re.sub(r"@font-face \{.*?\}", "", drawn, flags=re.DOTALL))  # the SVG must not fetch fonts


async def until(condition: Callable[[], object]) -> None:
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.02)


async def drill(path: Path) -> None:
    (file := settings.state_dir() / "drill.yaml").write_text(DRILL)
    async with pictured(partial(drills.walk_through, file=file, person="ada"), path) as (app, pilot):

        async def press(*keys: str, wait: float = 1) -> None:
            await pilot.press(*keys)
            await pilot.pause(wait)

        await until(lambda: app.drills)
        await press("escape", wait=35)  # so that the graph has some samples
        await press("A", *"exactly", "enter")
        await press("/", *"pc_0_0", "enter", ">", *"pc_0_1", "enter", wait=4)
        await press("N", "N", "N", "/", *"leaf_router_0_1", "enter", "m", *"leaf_router_0_1:eth2", "enter")
        await press("2", "s")
        await press(*"ip route; nft list table inet guard", "enter")
        await press("ctrl+right_square_bracket", "|")


async def watched_agent(path: Path) -> None:
    earlier = ["benchmark", "run", "--scenario=simple_bgp"]
    await (await asyncio.create_subprocess_exec(sys.executable, "-m", "netdrill", *earlier)).wait()
    async with pictured(partial(labs.demo, case=CASE, session_options=SessionOptions(), pace=0.3), path) as (
        app,
        pilot,
    ):
        await until(lambda: app.watched.chosen and not app.watched.chosen.batch and app.watched.view.running_attempt)
        await pilot.press("4")
        await until(lambda: any("That is the cause" in step.text for step in app.watched.view.timeline.steps))


asyncio.run(watched_agent(Path(sys.argv[1], "watching.svg")))
asyncio.run(drill(Path(sys.argv[1], "console.svg")))
