"""Adding the tools of a user's own MCP servers to an attempt."""

import contextlib
import re
from collections.abc import AsyncIterator, Container, Sequence
from dataclasses import replace
from itertools import chain, count

from netdrill.core.tools.servers import ToolServer
from netdrill.core.tools.tool import CallableTool

_LONGEST_NAME = 50  # OpenAI allows 64 characters, and Claude Code and Codex put `mcp__network__` in front


@contextlib.asynccontextmanager
async def joined_by(servers: Sequence[ToolServer], tools: dict[str, CallableTool]) -> AsyncIterator[None]:
    """Connect to the servers, and add their tools to an attempt's `tools`. Raises LabError if one can't be reached."""
    async with contextlib.AsyncExitStack() as stack:
        for server in servers:
            from netdrill.core.tools.remote import tools_of

            for tool in await stack.enter_async_context(tools_of(server)):
                name = offered_name(server.name, tool.name, tools)
                tools[name] = replace(tool, name=name)
        yield


def offered_name(server: str, tool: str, taken: Container[str]) -> str:
    """Choose an unused name for a server's tool that every model service accepts.

    MCP allows dots and 128 characters, but one such name would make a service refuse every request.
    """
    plain = re.sub(r"[^\w-]", "_", tool, flags=re.ASCII)
    prefixed = re.sub(r"^(?=[\d-])", "_", f"{server}_{plain}")  # Gemini needs a letter or _ first
    first = [plain] if re.match(r"[A-Za-z_]", plain) else []
    numbered = (f"{prefixed[: _LONGEST_NAME - len(str(n)) - 1]}_{n}" for n in count(2))
    return next(cut for name in chain(first, [prefixed], numbered) if (cut := name[:_LONGEST_NAME]) not in taken)
