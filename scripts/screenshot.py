"""Runs a demo in the console and saves a picture of it, for scripts/screenshot."""

import asyncio
import re
import sys
from functools import partial
from pathlib import Path

from netdrill.console.tui.actions import labs
from netdrill.console.tui.app import ConsoleApp
from netdrill.core.case import Case, Problem
from netdrill.core.lifecycle.deployment import SessionOptions

CASE = Case("dc_clos_bgp", problems=(Problem("bgp_asn_misconfig", {"host_name": "leaf_router_0_0"}),))


async def picture() -> str:
    earlier = ["benchmark", "run", "--scenario=simple_bgp"]
    await (await asyncio.create_subprocess_exec(sys.executable, "-m", "netdrill", *earlier)).wait()
    app = ConsoleApp(opening=partial(labs.demo, case=CASE, session_options=SessionOptions(), pace=0.3))
    try:
        async with app.run_test(size=(132, 38)) as pilot:
            while not (app.watched.chosen and not app.watched.chosen.batch and app.watched.view.running_attempt):
                await pilot.pause(0.1)
            await pilot.press("1", "G", "enter", "g", "4")
            while not any("That is the cause" in step.text for step in app.watched.view.timeline.steps):
                await pilot.pause(0.02)
            app.board.draw()
            await pilot.pause()
            drawn = app.export_screenshot(title="netdrill")
            drawn = drawn.replace("<svg ", '<svg xml:space="preserve" ', 1)
            return re.sub(r"@font-face \{.*?\}", "", drawn, flags=re.DOTALL)  # the SVG must not fetch fonts
    finally:
        await app.shut_down()


Path(sys.argv[1]).write_text(asyncio.run(picture()))
