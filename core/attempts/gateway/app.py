"""The gateway's HTTP routes, and its check of the bearer token."""

import contextlib
import math
import secrets
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Annotated, get_args

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from pydantic import Field, TypeAdapter
from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from netdrill.core.agent_contract import HINT_MARK, AgentReport, Assignment, ModelWait, Phase, Thought, is_offered
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.gateway import nika
from netdrill.core.system.local_server import serving
from netdrill.core.tools.limits import REQUEST_BYTES

_REPORTS: TypeAdapter[AgentReport] = TypeAdapter(Annotated[AgentReport, Field(discriminator="kind")])
_REPORT_LIMIT = 1 << 20


@contextlib.asynccontextmanager
async def serve(attempt: Attempt, *, with_task: bool, built_in: bool = False) -> AsyncIterator[Assignment]:
    """Serve an attempt's tools on loopback.

    `with_task` puts the task in the server's instructions, for a client that may have no other way to it. Only a
    `built_in` agent may report that it is waiting for its model, as that can excuse a missing answer.
    """
    token, mcp = secrets.token_urlsafe(32), _mcp_server(attempt, with_task)
    app = mcp.streamable_http_app(json_response=True, stateless_http=True, max_request_body_size=REQUEST_BYTES)
    [tools] = (route.app for route in app.routes if isinstance(route, Route))
    app.routes.extend(
        [_events(attempt, built_in), _status(attempt), *(Route(f"/{phase}/mcp", tools) for phase in get_args(Phase))]
    )
    app.routes.extend(nika.routes(attempt, tools))
    async with serving(
        _guarded(RequestBodyLimitMiddleware(app, REQUEST_BYTES), token), within=mcp.session_manager.run
    ) as origin:
        skills = attempt.bench.library.index if attempt.bench.library else ""
        yield Assignment(
            attempt.task,
            f"{origin}/mcp",
            token,
            attempt.with_repair,
            skills,
            attempt.ticket_text,
            attempt.bench.is_nika_task,
        )


def _mcp_server(attempt: Attempt, with_task: bool) -> Server[object]:
    """Build the MCP server. It answers at every URL, and offers only the tools that belong to that URL."""

    def offered(context: ServerRequestContext[object]) -> list[str]:
        request = context.request
        assert isinstance(request, Request)
        if server := request.path_params.get("server"):
            return nika.offered(attempt, server, request)
        phase = next((phase for phase in get_args(Phase) if request.url.path == f"/{phase}/mcp"), None)
        return [name for name in attempt.tools if not phase or is_offered(name, phase)]

    async def list_tools(context: ServerRequestContext[object], _: object) -> types.ListToolsResult:
        tools = {name: attempt.tools[name] for name in offered(context)}
        listing = [types.Tool(name=name, description=t.description, input_schema=t.schema) for name, t in tools.items()]
        return types.ListToolsResult(tools=listing)

    async def call_tool(
        context: ServerRequestContext[object], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        result = await attempt.call(params.name, params.arguments or {}, among=offered(context))
        texts = result.text, *(HINT_MARK + hint for hint in result.hints)
        return types.CallToolResult(content=[types.TextContent(text=t) for t in texts], is_error=result.status != "ok")

    return Server(
        "network",
        instructions=attempt.task if with_task else None,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        get_tool_input_schema=lambda name: attempt.tools[name].schema if name in attempt.tools else None,
    )


def _events(attempt: Attempt, built_in: bool) -> Route:
    async def receive(request: Request) -> Response:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > _REPORT_LIMIT:
                return JSONResponse({"error": f"a report may have {_REPORT_LIMIT} bytes"}, 413)
        try:
            report = _REPORTS.validate_json(body)
            if isinstance(report, ModelWait) and not built_in:
                raise ValueError("a wait for the model is measured by the relay, and can't be reported")
            if isinstance(report, Thought) and not all(
                0 <= amount < math.inf for amount in (report.input_tokens, report.output_tokens, report.cost_usd or 0)
            ):
                raise ValueError("tokens and cost must be finite, and not negative")
        except ValueError as error:
            return JSONResponse({"error": str(error)}, 400)
        # The relay has already counted the tokens of the model's replies.
        if isinstance(report, Thought) and attempt.relayed_reply is not None:
            if report.text.strip() in attempt.relayed_reply:
                return Response(status_code=204)
            report = replace(report, input_tokens=0, output_tokens=0, cost_usd=None)
        if result := await attempt.report(report):
            return JSONResponse({"text": result.text, "is_error": result.status != "ok"})
        return Response(status_code=204)

    return Route("/events", receive, methods=["POST"])


def _status(attempt: Attempt) -> Route:
    async def tell(_: Request) -> Response:
        return JSONResponse({"submitted": attempt.submitted_at is not None})

    return Route("/status", tell)


def _guarded(app: ASGIApp, token: str) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and secrets.compare_digest(given.encode(), token.encode()):
            await app(scope, receive, send)
        else:
            refusal = JSONResponse({"error": "a wrong or missing bearer token"}, 401, {"WWW-Authenticate": "Bearer"})
            await refusal(scope, receive, send)

    return guard
