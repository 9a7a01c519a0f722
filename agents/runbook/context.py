"""What the runbook works with: the tools, its notes on the network, and a voice."""

import asyncio
import json
import re
from collections import defaultdict
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from netdrill.agents.connection import Connection
from netdrill.agents.runbook.fixes import Fix
from netdrill.agents.runbook.topology import Topology
from netdrill.core.agent_contract import MORE_MARK, Thought

_NEXT_PAGE = re.compile(re.escape(MORE_MARK) + r"[^\n]*result_id=(\d+), offset=(\d+)\)\]\Z")


@dataclass(frozen=True)
class Cause:
    device: str
    problem: str
    because: str
    fix: Fix = ()  # empty if it takes hands on the hardware
    victim: str | None = None  # the host where it showed, if that is far from the device


class RunbookContext:
    def __init__(self, connection: Connection, site: Topology) -> None:
        self._connection = connection
        self._seen: dict[str, str] = {}
        self._asking: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.site = site
        self.oddities: dict[str, str] = {}  # by node: things that are wrong, but that aren't causes
        self.hurting = False  # some pings fail. With no design record, only that makes an odd setting a wrong one

    async def say(self, text: str) -> None:
        await self._connection.report(Thought(text))

    async def ask(self, tool: str, **arguments: object) -> str:
        """A tool's whole result, however many pages it has."""
        pages: list[str] = []
        while True:
            answer = await self._connection.call(tool, arguments)
            if answer.is_error:
                raise RuntimeError(f"{tool}: {answer.text}")
            if not (more := _NEXT_PAGE.search(answer.text)):
                return "".join([*pages, answer.text])
            pages.append(answer.text[: more.start()])
            tool, arguments = "get_more_output", {"result_id": int(more[1]), "offset": int(more[2])}

    async def recall(self, tool: str, **arguments: object) -> str:
        """Like `ask`, for something that needs looking at only once."""
        key = json.dumps([tool, arguments])
        async with self._asking[key]:
            if key not in self._seen:
                self._seen[key] = await self.ask(tool, **arguments)
        return self._seen[key]

    async def shell(self, node: str, command: str) -> str:
        return await self.recall("exec_shell", host_name=node, command=command)

    async def config(self, router: str) -> str:
        return await self.recall("frr_show_running_config", router_name=router) if router in self.site.on_frr else ""

    async def section(self, router: str, protocol: str) -> str:
        """The lines of a routing protocol's configuration."""
        found = re.search(rf"(?m)^router {protocol}\b.*\n( .*\n)*", await self.config(router))
        return found[0] if found else ""

    async def show(self, router: str, what: str) -> dict[str, Any]:
        text = await self.recall("frr_exec", router_name=router, command=f"show {what} json")
        return dict(parsed(text, {}))


Layer = Callable[[RunbookContext, str], Coroutine[Any, Any, list[Cause]]]  # examines one node


def parsed(text: str, default: Any) -> Any:
    """The JSON at the start of a command's output, or `default` if it printed something else."""
    try:
        return json.JSONDecoder().raw_decode(text.lstrip())[0]
    except ValueError:
        return default
