"""The run that scripts/screenshot draws."""

import asyncio
import re
import sys
from pathlib import Path

from netdrill.console.tui.app import ConsoleApp
from netdrill.core.case import Case, Problem
from netdrill.core.startup import Filing

CASE = Case("dc_clos_bgp", problems=(Problem("bgp_asn_misconfig", {"host_name": "leaf_router_0_0"}),))


async def picture() -> str:
    app = ConsoleApp(demo=(CASE, Filing()), pace=0.2)
    try:
        async with app.run_test(size=(128, 34)) as pilot:
            while not app.watched.tally.outcomes or app.at_work:
                await pilot.pause(0.2)
            await pilot.press("4")
            drawn = app.export_screenshot(title="netdrill demo")
            drawn = drawn.replace("<svg ", '<svg xml:space="preserve" ', 1)
            return re.sub(r"@font-face \{.*?\}", "", drawn, flags=re.DOTALL)  # it should fetch nothing
    finally:
        await app.wind_down()


Path(sys.argv[1]).write_text(asyncio.run(picture()))
