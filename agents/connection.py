"""An agent's connection to its gateway, through the stock MCP client."""

import contextlib
import re
import ssl
from collections.abc import AsyncIterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

import httpx2
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client

from netdrill.core.agent_contract import FREEZE_TOOL, MORE_MARK, REJECTED, AgentReport, Assignment

_CALL_TIMEOUT = None  # no limit, since pausing an agent holds its call, and the attempt has its own time limit
_NEXT_PAGE = re.compile(re.escape(MORE_MARK) + r"[^\n]*result_id=(\d+), offset=(\d+)\)\]\Z")


@dataclass(frozen=True)
class Answer:
    """The result of a tool call, with any hints that the operator sent along with it."""

    text: str
    is_error: bool
    hints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Connection:
    """An agent's open connection to the gateway, for calling tools and reporting its progress."""

    client: Client
    http: httpx2.AsyncClient
    events_url: str
    is_nika_task: bool = False

    async def tools(self) -> list[types.Tool]:
        return (await self.client.list_tools()).tools

    async def call(self, tool: str, arguments: Mapping[str, object]) -> Answer:
        result = await self.client.call_tool(tool, dict(arguments))
        text, *hints = (part.text for part in result.content if isinstance(part, types.TextContent))
        return Answer(text, result.is_error, tuple(hints))

    async def submit(self, answer: Mapping[str, Any]) -> Answer:
        """Submit an answer that has netdrill's own fields, in the form that the case takes."""
        if not self.is_nika_task:
            return await self.call("submit", answer)
        await self.call(FREEZE_TOOL, {"diagnosis_report": answer.get("diagnosis_text", "")})
        causes = [
            {"resource_id": "node/" * ("/" not in each["resource"]) + each["resource"], "fault_type": each["cause"]}
            for each in answer.get("findings", ())
        ]
        result = await self.call("submit", {"is_anomaly": answer["is_anomaly"], "root_causes": causes})
        return replace(result, is_error=result.is_error or REJECTED in result.text)

    async def whole_result(self, tool: str, arguments: Mapping[str, object]) -> str:
        """Call a tool and return its result, fetching every page of it. Raises RuntimeError if the call fails."""
        pages: list[str] = []
        while True:
            answer = await self.call(tool, arguments)
            if answer.is_error:
                raise RuntimeError(f"{tool}: {answer.text}")
            if not (more := _NEXT_PAGE.search(answer.text)):
                return "".join([*pages, answer.text])
            pages.append(answer.text[: more.start()])
            tool, arguments = "get_more_output", {"result_id": int(more[1]), "offset": int(more[2])}

    async def report(self, report: AgentReport) -> Answer | None:
        """Send a thought or a status report to the gateway.

        Returns an answer only for a thought that contains a diagnosis block, since that counts as a submission.
        """
        response = (await self.http.post(self.events_url, json=asdict(report))).raise_for_status()
        return Answer(**response.json()) if response.content else None


@contextlib.asynccontextmanager
async def connect(assignment: Assignment) -> AsyncIterator[Connection]:
    headers = {"Authorization": f"Bearer {assignment.token}"}
    # The gateway is plain HTTP on loopback, so no proxy applies, and loading the certificate store would waste time.
    trusts_nobody = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    async with (
        httpx2.AsyncClient(headers=headers, timeout=_CALL_TIMEOUT, trust_env=False, verify=trusts_nobody) as http,
        Client(streamable_http_client(assignment.url, http_client=http)) as client,
    ):
        yield Connection(client, http, assignment.events_url, assignment.is_nika_task)
