"""An MCP address for each environment of a served simulator. It gives a policy its tools, and nothing else."""

import contextlib

from mcp import types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from starlette.requests import Request
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from netdrill.benchmark.simulator.episode import WrongState
from netdrill.benchmark.simulator.leases import Lease, Leases
from netdrill.benchmark.simulator.models import EPISODE_OVER, ToolAction
from netdrill.core.tools.limits import REQUEST_BYTES


class McpServer:
    """An ASGI app for the route `/mcp/{secret}`. The secret in the address takes the place of a token."""

    def __init__(self, leases: Leases) -> None:
        self._leases = leases
        server: Server[object] = Server("network", on_list_tools=self._list_tools, on_call_tool=self._call_tool)
        app = server.streamable_http_app(json_response=True, stateless_http=True, max_request_body_size=REQUEST_BYTES)
        [self._app] = (route.app for route in app.routes if isinstance(route, Route))
        self.running = server.session_manager.run

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._leases.with_secret(scope["path_params"]["secret"])
        await self._app(scope, receive, send)

    async def _list_tools(self, context: ServerRequestContext[object], _: object) -> types.ListToolsResult:
        with self._lease(context).in_use() as environment:
            return types.ListToolsResult(tools=[types.Tool(**tool) for tool in environment.episode.tools])

    async def _call_tool(
        self, context: ServerRequestContext[object], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        text, is_error = EPISODE_OVER, True
        with self._lease(context).in_use() as environment, contextlib.suppress(WrongState):
            step = await environment.step(ToolAction(name=params.name, arguments=params.arguments or {}))
            text, is_error = step.text, not step.observation.get("success")
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=is_error)

    def _lease(self, context: ServerRequestContext[object]) -> Lease:
        assert isinstance(context.request, Request)
        return self._leases.with_secret(context.request.path_params["secret"])
