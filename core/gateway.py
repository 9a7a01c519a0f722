"""An attempt's tools, served over MCP on loopback to whoever holds its token."""

import contextlib
import math
import secrets
from collections.abc import AsyncIterator
from typing import Annotated

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from pydantic import Field, TypeAdapter
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from netdrill.core.attempt import Attempt
from netdrill.core.contract import HINT_MARK, AgentReport, Assignment, Thought
from netdrill.core.loopback import serving

_REPORTS: TypeAdapter[AgentReport] = TypeAdapter(Annotated[AgentReport, Field(discriminator="kind")])
_REPORT_LIMIT = 1 << 20


@contextlib.asynccontextmanager
async def serve(attempt: Attempt) -> AsyncIterator[Assignment]:
    token = secrets.token_urlsafe(32)
    mcp = _mcp_server(attempt)
    app = mcp.streamable_http_app(json_response=True, stateless_http=True, custom_starlette_routes=[_events(attempt)])
    async with serving(_guarded(app, token), within=mcp.session_manager.run) as origin:
        yield Assignment(attempt.task, f"{origin}/mcp", token, attempt.with_repair)


def _mcp_server(attempt: Attempt) -> Server[object]:
    listing = [
        types.Tool(name=t.name, description=t.description, input_schema=t.schema) for t in attempt.tools.values()
    ]

    async def list_tools(_: ServerRequestContext[object], __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=listing)

    async def call_tool(_: ServerRequestContext[object], params: types.CallToolRequestParams) -> types.CallToolResult:
        result = await attempt.call(params.name, params.arguments or {})
        texts = result.text, *(HINT_MARK + hint for hint in result.hints)
        return types.CallToolResult(content=[types.TextContent(text=t) for t in texts], is_error=result.status != "ok")

    return Server(
        "network",
        instructions=attempt.task,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        get_tool_input_schema=lambda name: attempt.tools[name].schema if name in attempt.tools else None,
    )


def _events(attempt: Attempt) -> Route:
    async def receive(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > _REPORT_LIMIT:
                return JSONResponse({"error": f"a report may have {_REPORT_LIMIT} bytes"}, 413)
        try:
            report = _REPORTS.validate_json(body)
            if isinstance(report, Thought) and not all(
                0 <= amount < math.inf for amount in (report.input_tokens, report.output_tokens, report.cost_usd or 0)
            ):
                raise ValueError("tokens and cost must be finite, and not negative")
        except ValueError as error:
            return JSONResponse({"error": str(error)}, 400)
        if result := await attempt.report(report):
            return JSONResponse({"text": result.text, "is_error": result.status != "ok"})
        return Response(status_code=204)

    return Route("/events", receive, methods=["POST"])


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and secrets.compare_digest(given.encode(), token.encode()):
            await app(scope, receive, send)
        else:
            refusal = JSONResponse({"error": "a wrong or missing bearer token"}, 401, {"WWW-Authenticate": "Bearer"})
            await refusal(scope, receive, send)

    return guard
