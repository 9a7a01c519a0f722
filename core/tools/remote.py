"""The tools of a user's own MCP server, called on an agent's behalf."""

import asyncio
import contextlib
import json
import os
import tempfile
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from typing import Any, TextIO

import httpx2
from mcp import Client, StdioServerParameters, types
from mcp.client.sse import sse_client
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from netdrill.core.errors import LabError, first_cause
from netdrill.core.system.concurrency import either
from netdrill.core.system.text import one_line
from netdrill.core.tools.servers import ToolServer
from netdrill.core.tools.tool import Workbench

_START_TIMEOUT = 60  # seconds for a server to start and list its tools


@dataclass(frozen=True)
class RemoteTool:
    name: str
    description: str
    schema: dict[str, Any]
    client: Client
    own_name: str  # the tool's name on its server; `name` is the one that agents see

    async def call(self, bench: Workbench, arguments: Mapping[str, object]) -> str:
        result = await self.client.call_tool(self.own_name, dict(arguments))
        parts = [part.text if isinstance(part, types.TextContent) else f"[{part.type}]" for part in result.content]
        text = "\n".join(parts) if parts or not result.structured_content else json.dumps(result.structured_content)
        if result.is_error:
            raise LabError(text)
        return text


@contextlib.asynccontextmanager
async def tools_of(server: ToolServer) -> AsyncIterator[list[RemoteTool]]:
    """Connect to an MCP server and yield its tools.

    The connection runs in its own task, so that its failure can't cancel the attempt.
    """
    server.guard_keys()
    ready: asyncio.Future[list[RemoteTool]] = asyncio.get_running_loop().create_future()

    async def hold(complaints: TextIO) -> None:
        async with asyncio.timeout(_START_TIMEOUT) as deadline, _client(server, complaints) as client:
            ready.set_result(await _listed(client))
            deadline.reschedule(None)
            await asyncio.Future()

    with tempfile.TemporaryFile("w+", errors="replace") as complaints:
        holding = asyncio.create_task(hold(complaints))
        try:
            await either(ready, holding)
            if not ready.done():
                cause = first_cause(holding.exception() or LabError())
                complaints.seek(0)
                said = complaints.read().strip().rpartition("\n")[2] or str(cause) or f"no answer in {_START_TIMEOUT} s"
                raise LabError(f"the MCP server {server.name!r} couldn't be reached: {one_line(said, 300)}")
            yield ready.result()
        finally:
            holding.cancel()
            await asyncio.gather(holding, return_exceptions=True)


@contextlib.asynccontextmanager
async def _client(server: ToolServer, complaints: TextIO) -> AsyncIterator[Client]:
    async with contextlib.AsyncExitStack() as stack:
        if server.command:
            command = os.path.expanduser(server.command)
            how = StdioServerParameters(command=command, args=list(server.args), env=dict(server.env), cwd=server.cwd)
            transport = stdio_client(how, complaints)
        elif server.type == "sse":
            transport = sse_client(server.url, dict(server.headers))
        else:
            http = await stack.enter_async_context(httpx2.AsyncClient(headers=server.headers, timeout=None))
            transport = streamable_http_client(server.url, http_client=http)
        yield await stack.enter_async_context(Client(transport))


async def _listed(client: Client) -> list[RemoteTool]:
    tools, cursor = [], None
    while True:
        page = await client.list_tools(cursor=cursor)
        for tool in page.tools:
            schema: dict[str, Any] = {"properties": {}} | tool.input_schema  # OpenAI requires them; MCP doesn't
            tools.append(RemoteTool(tool.name, tool.description or "", schema, client, tool.name))
        if not (cursor := page.next_cursor):
            return tools
