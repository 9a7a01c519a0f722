"""NIKA's gateway URLs: an MCP server for each family of tools, which is open only in certain phases."""

import json
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from netdrill.core.agent_contract import FINISH_TOOL, FREEZE_TOOL, TASK_TOOLS, PhaseChange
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
    "packet_capture_": "packet_capture_mcp_server",
    "p4rt_": "kathara_bmv2_mcp_server",
    "lb_get_": "kathara_bmv2_mcp_server",
    "int_": "kathara_telemetry_mcp_server",
    "sdn_": "kathara_sdn_mcp_server",
    "k8s_": "k8s_mcp_server",
}
# The tools that NIKA 0.2 has, and those that read our longer results and end a repair.
_IN_0_2 = (
    *("exec_shell", "curl_web_test", "iperf_test", "active_tcp_probe", "run_pingmesh_snapshot", "frr_get_rpki_status"),
    *("packet_capture_start", "packet_capture_stop", "packet_capture_inspect", "sdn_onos_rest", "k8s_list_events"),
    *("p4rt_exec", "lb_get_state", "bmv2_get_ports", "int_query_telemetry", "srl_exec_cli"),
    *("netflow_query", "prometheus_query", "syslog_query", "submit", "get_more_output", FINISH_TOOL),
)


def routes(attempt: Attempt, tools: ASGIApp) -> list[Route]:
    session = attempt.session.id

    async def health(_: Request) -> Response:
        return JSONResponse({"status": "ok"})

    async def servers(request: Request) -> Response:
        headers = {_HEADER: session, "Authorization": request.headers["Authorization"]}
        return JSONResponse(
            {
                name: {"transport": "http", "url": f"{request.base_url}mcp/{name}/mcp", "headers": headers}
                for name in map(_server_of, _served(attempt))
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
            case {"phase": "submission"} if attempt.bench.is_nika_task:
                return await _freeze(attempt, body.get("diagnosis_report"))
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


async def _freeze(attempt: Attempt, report: object) -> Response:
    """Begin the submission phase of a case of NIKA 0.2, and answer with what the submission's prompt is made of."""
    if not (attempt.bench.frozen or (isinstance(report, str) and report.strip())):
        return JSONResponse({"error": "no diagnosis is frozen yet, so the body needs a diagnosis_report"}, 400)
    result = await attempt.call(FREEZE_TOOL, {"diagnosis_report": report or ""})
    if result.status != "ok":
        return JSONResponse({"error": result.text}, 400 if result.status == "bad_argument" else 500)
    await attempt.report(PhaseChange("submission"))
    return JSONResponse({"ok": True, "phase": "submission", **json.loads(result.text)})


def _served(attempt: Attempt) -> list[str]:
    return [tool for tool in attempt.tools if tool in _IN_0_2 or not attempt.bench.is_nika_task]


def offered(attempt: Attempt, server: str, request: Request) -> list[str]:
    """The tools that one of NIKA's servers offers in the current phase."""
    is_open = attempt.phase == "repair" or (server == _TASK) == (attempt.phase == "submission")
    if not is_open or request.headers[_HEADER] != attempt.session.id:
        return []
    return [tool for tool in _served(attempt) if _server_of(tool) == server]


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
