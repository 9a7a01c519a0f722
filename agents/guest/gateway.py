"""A gateway client that uses only the standard library. A user's agent gets one as its `gateway` parameter."""

from __future__ import annotations

import json
import os
import urllib.request
from typing import Any


class ToolError(Exception):
    """A tool call had a bad argument, or the tool failed."""


class Gateway:
    """Calls the lab's tools, and reports the agent's reasoning, over HTTP."""

    def __init__(self) -> None:
        self.url = os.environ["NETDRILL_MCP_URL"]
        self.token = os.environ["NETDRILL_MCP_TOKEN"]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        self._origin = self.url.removesuffix("/mcp")
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def tools(self) -> list[dict[str, Any]]:
        """Return the available tools. Each has a `name`, a `description` and an `inputSchema`."""
        return list(self._ask("tools/list")["tools"])

    def call(self, tool: str, /, **arguments: object) -> str:
        result = self._ask("tools/call", name=tool, arguments=arguments)
        text = "\n\n".join(part["text"] for part in result["content"])
        if result.get("isError"):
            raise ToolError(text)
        return text

    def think(self, text: str, input_tokens: int = 0, output_tokens: int = 0, cost_usd: float | None = None) -> None:
        """Add reasoning to the transcript, with the tokens and the cost that it took."""
        usage = {"input_tokens": input_tokens, "output_tokens": output_tokens, "cost_usd": cost_usd}
        self.request("/events", {"kind": "thought", "text": text, **usage})

    def begin(self, phase: str) -> None:
        """Tell the gateway that the agent is starting a phase."""
        self.request("/events", {"kind": "phase", "phase": phase})

    def url_for(self, phase: str) -> str:
        """Return the MCP address that offers only the tools of one phase."""
        return f"{self._origin}/{phase}/mcp"

    def request(self, path: str, body: object = None) -> Any:
        headers = {**self.headers, "Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
        data = None if body is None else json.dumps(body).encode()
        with self._opener.open(urllib.request.Request(self._origin + path, data, headers)) as response:
            return json.loads(response.read() or "null")

    def _ask(self, method: str, **parameters: object) -> Any:
        answer = self.request("/mcp", {"jsonrpc": "2.0", "id": 1, "method": method, "params": parameters})
        if "error" in answer:
            raise ToolError(answer["error"]["message"])
        return answer["result"]
