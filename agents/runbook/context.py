"""The runbook's access to the lab: tool calls with cached results, and what it has learned about the network."""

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
from netdrill.core.agent_contract import Thought


@dataclass(frozen=True)
class Cause:
    """A root cause: the device, the fault's id, the evidence in words, and the commands that fix it."""

    device: str
    problem: str
    because: str
    fix: Fix = ()  # empty if no command can fix it, as with a hardware fault
    victim: str | None = None  # the host that showed the symptom, if that is far from the device


class RunbookContext:
    """The state of one diagnosis, which is passed to every check."""

    def __init__(self, connection: Connection, topology: Topology) -> None:
        self._connection = connection
        self._seen: dict[str, str] = {}
        self._tools: set[str] = set()
        self._asking: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.topology = topology
        self.anomalies: dict[str, str] = {}  # by node: findings that are wrong but aren't root causes
        # Whether any pings fail. Without a design record, an unusual setting counts as wrong only if some do.
        self.pings_fail = False

    async def has_tool(self, name: str) -> bool:
        async with self._asking["tools"]:
            self._tools = self._tools or {tool.name for tool in await self._connection.tools()}
        return name in self._tools

    async def say(self, text: str) -> None:
        """Add a line of reasoning to the transcript."""
        await self._connection.report(Thought(text))

    async def ask(self, tool: str, **arguments: object) -> str:
        """Call a tool and return its whole result, fetching every page of it."""
        return await self._connection.whole_result(tool, arguments)

    async def ask_cached(self, tool: str, **arguments: object) -> str:
        """Call a tool like `ask`, but reuse the result of an identical earlier call."""
        key = json.dumps([tool, arguments])
        async with self._asking[key]:
            if key not in self._seen:
                self._seen[key] = await self.ask(tool, **arguments)
        return self._seen[key]

    async def shell(self, node: str, command: str) -> str:
        """Run a shell command on a node, or return its cached output if it has been run before."""
        return await self.ask_cached("exec_shell", host_name=node, command=command)

    async def config(self, router: str) -> str:
        return (
            await self.ask_cached("frr_show_running_config", router_name=router)
            if router in self.topology.on_frr
            else ""
        )

    async def section(self, router: str, protocol: str) -> str:
        """Return the `router PROTOCOL` section of a router's running configuration."""
        found = re.search(rf"(?m)^router {protocol}\b.*\n( .*\n)*", await self.config(router))
        return found[0] if found else ""

    async def show(self, router: str, what: str) -> dict[str, Any]:
        """Run an FRR `show` command, and return its JSON output."""
        text = await self.ask_cached("frr_exec", router_name=router, command=f"show {what} json")
        return dict(parsed(text, {}))


Layer = Callable[[RunbookContext, str], Coroutine[Any, Any, list[Cause]]]  # a check of one node at one layer


def parsed(text: str, default: Any) -> Any:
    """Parse the JSON at the start of a command's output, or return `default` if there is none."""
    try:
        return json.JSONDecoder().raw_decode(text.lstrip())[0]
    except ValueError:
        return default
