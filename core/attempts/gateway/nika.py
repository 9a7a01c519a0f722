"""NIKA's gateway URLs: an MCP server for each family of tools, which is open only in certain phases."""

from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from netdrill.core.agent_contract import FINISH_TOOL, TASK_TOOLS, PhaseChange
from netdrill.core.attempts.attempt import Attempt

_HEADER = "NIKA-Session-Id"
_BASE, _TASK = "kathara_base_mcp_server", "task_mcp_server"
_BY_PREFIX = {
    "run_pingmesh": "pingmesh_mcp_server",
    "frr_": "kathara_frr_mcp_server",
    "bmv2_": "kathara_bmv2_mcp_server",
    "influx_": "kathara_telemetry_mcp_server",
    "syslog_": "kathara_syslog_mcp_server",
    "prometheus_": "kathara_prometheus_mcp_server",
    "netflow_": "kathara_netflow_mcp_server",
    "srl_": "containerlab_srl_mcp_server",
}


def routes(attempt: Attempt, tools: ASGIApp) -> list[Route]:
    session = attempt.session.id

    async def health(_: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def servers(request: Request) -> Response:
        headers = {_HEADER: session, "Authorization": request.headers["Authorization"]}
        return JSONResponse(
            {
                name: {"transport": "http", "url": f"{request.base_url}mcp/{name}/mcp", "headers": headers}
                for name in map(_server_of, attempt.tools)
            }
        )

    async def change_phase(request: Request) -> Response:
        if request.headers.get(_HEADER) != request.path_params["session"]:
            return JSONResponse({"error": f"the {_HEADER} header should name the session in the path"}, 403)
        if request.path_params["session"] != session:
            return JSONResponse({"error": "this gateway serves another session"}, 404)
        try:
            body = await request.json()
        except (ValueError, RecursionError):
            body = None
        match body:
            case {"phase": "diagnosis" | "submission" | "repair" as phase}:
                await attempt.report(PhaseChange(phase))
                return JSONResponse({"ok": True, "phase": phase})
        return JSONResponse({"error": 'the body should be like {"phase": "submission"}'}, 400)

    return [
        Route("/mcp/{server}/mcp", _WithHeader(tools)),
        Route("/gateway/health", health),
        Route("/gateway/servers", servers),
        Route("/gateway/sessions/{session}/phase", change_phase, methods=["POST"]),
    ]


def offered(attempt: Attempt, server: str, request: Request) -> list[str]:
    """The tools that one of NIKA's servers offers in the current phase."""
    is_open = attempt.phase == "repair" or (server == _TASK) == (attempt.phase == "submission")
    if not is_open or request.headers[_HEADER] != attempt.session.id:
        return []
    return [tool for tool in attempt.tools if _server_of(tool) == server]


def _server_of(tool: str) -> str:
    if tool in (*TASK_TOOLS, FINISH_TOOL):
        return _TASK
    return next((server for prefix, server in _BY_PREFIX.items() if tool.startswith(prefix)), _BASE)


@dataclass(frozen=True)
class _WithHeader:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        error = {"jsonrpc": "2.0", "id": None, "error": {"code": -32000, "message": f"the {_HEADER} header is missing"}}
        await (self.app if _HEADER in Headers(scope=scope) else JSONResponse(error, 400))(scope, receive, send)
