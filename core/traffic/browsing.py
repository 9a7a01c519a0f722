"""Simulating PCs that browse a lab's web sites, with ApacheBench."""

import asyncio
import random
import re
from collections.abc import Callable
from dataclasses import dataclass

from netdrill.core.errors import BadInput
from netdrill.core.features.web import Website, may_visit
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.system.concurrency import together


@dataclass(frozen=True)
class BrowsingOptions:
    pages: tuple[int, int]  # the fewest and the most pages in a visit
    pause: tuple[float, float]  # seconds between pages
    loop: bool


@dataclass(frozen=True)
class Page:
    client: str
    url: str
    milliseconds: float | None
    error: str | None


async def browse(lab: Lab, network: Network, options: BrowsingOptions, on_page: Callable[[Page], None]) -> None:
    """Have each PC fetch pages for one visit, or until cancelled if the options ask for a loop."""
    for what, (least, most) in (("pages", options.pages), ("request-delay", options.pause)):
        if least > most:
            raise BadInput(f"--{what}-min is {least:g}, which is more than --{what}-max, {most:g}")
    bookmarks = {
        host.name: urls
        for host in network.with_role("host")
        if (
            urls := [
                s.feature(Website).url for s in network.endpoints if s.has(Website) and may_visit(network, host, s)
            ]
        )
    }
    if not bookmarks:
        raise BadInput(f"{network.name} has no web site; use `traffic run od`")

    async def visit(client: str) -> None:
        left = random.randint(*options.pages)
        while True:
            on_page(await _get(lab, client, random.choice(bookmarks[client])))
            if not (left := left - 1) and not options.loop:
                return
            await asyncio.sleep(random.uniform(*options.pause))

    await together(map(visit, bookmarks), limit=len(bookmarks))


async def _get(lab: Lab, client: str, url: str) -> Page:
    output = await lab.run(client, ["ab", "-s", "5", url], timeout=15)
    if taken := re.search(r"Time per request: +([\d.]+)", output.text):
        return Page(client, url, float(taken[1]), "an error status" if "Non-2xx" in output.text else None)
    return Page(client, url, None, output.stderr.decode(errors="replace").strip().partition("\n")[0] or "it timed out")
