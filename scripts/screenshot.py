"""The run that scripts/screenshot draws."""

import asyncio
import re
import sys
from functools import partial
from pathlib import Path

from netdrill.console.tui.actions import labs
from netdrill.console.tui.app import ConsoleApp
from netdrill.core.case import Case, Problem
from netdrill.core.startup import Filing

CASE = Case("dc_clos_bgp", problems=(Problem("bgp_asn_misconfig", {"host_name": "leaf_router_0_0"}),))


async def picture() -> str:
    earlier = ["benchmark", "run", "--scenario=simple_bgp", "--scenario=dc_clos_service"]
    await (await asyncio.create_subprocess_exec(sys.executable, "-m", "netdrill", *earlier)).wait()
    app = ConsoleApp(opening=partial(labs.demo, case=CASE, filing=Filing(), pace=0.3))
    try:
        async with app.run_test(size=(132, 38)) as pilot:
            while not ((effort := app.watched.view.at_work) and "frr_show_running_config" in _tools(app)):
                await pilot.pause(0.02)
            await pilot.press("1", "G", "enter", "g", "4")
            while not effort.submitted:
                await pilot.pause(0.02)
            drawn = app.export_screenshot(title="netdrill")
            drawn = drawn.replace("<svg ", '<svg xml:space="preserve" ', 1)
            return re.sub(r"@font-face \{.*?\}", "", drawn, flags=re.DOTALL)  # it should fetch nothing
    finally:
        await app.wind_down()


def _tools(app: ConsoleApp) -> set[str]:
    return {step.tool for step in app.watched.view.timeline.steps}


Path(sys.argv[1]).write_text(asyncio.run(picture()))
