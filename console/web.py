"""Serving the console to a browser with textual-serve, on loopback, with a secret in every URL."""

import contextlib
import secrets
import shlex
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from weakref import WeakSet

from aiohttp import web
from aiohttp.typedefs import Handler
from textual_serve.server import Server

from netdrill.core.system.local_server import listening

_HOST = "127.0.0.1"


class _Server(Server):
    async def on_startup(self, app: web.Application) -> None:
        """Do nothing, in place of printing textual-serve's logo."""

    async def application(self) -> web.Application:
        return await self._make_app()


@contextlib.asynccontextmanager
async def serve(port: int, *, readonly: bool) -> AsyncIterator[str]:
    """Serve the console, and yield its address. Each page that is opened gets its own console process."""
    with listening(port) as listener:
        port, secret = listener.getsockname()[1], secrets.token_urlsafe(24)
        origin, sockets = f"http://{_HOST}:{port}", WeakSet[web.WebSocketResponse]()

        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            given = request.path.split("/")[1].encode(errors="replace")
            if not secrets.compare_digest(given, secret.encode()) or request.headers.get("Origin", origin) != origin:
                raise web.HTTPForbidden(text="Use the whole address that `netdrill web` printed.")
            if (
                request.host != f"{_HOST}:{port}" or request.path == f"/{secret}"
            ):  # as when it is typed with `localhost`
                raise web.HTTPFound(f"{origin}/{secret}/")
            return await handler(request)

        async def restrict_sources(_: web.Request, response: web.StreamResponse) -> None:
            """Stop the page from fetching its web font, which would reveal the page to a third party."""
            sources = f"default-src 'self' 'unsafe-inline' data: blob: ws://{_HOST}:{port}; frame-ancestors 'none'"
            response.headers.update({"Content-Security-Policy": sources, "Referrer-Policy": "no-referrer"})
            if isinstance(response, web.WebSocketResponse):
                sockets.add(response)

        async def hang_up(_: web.Application) -> None:
            for each in list(sockets):
                await each.close()

        console = shlex.join(["exec", sys.executable, "-P", "-m", "netdrill", *["--readonly"] * readonly])
        root = web.Application(middlewares=[guard])
        server = _Server(console, _HOST, port, "netdrill", origin, templates_path=Path(__file__).with_name("templates"))
        root.add_subapp(f"/{secret}", await server.application())
        root.on_response_prepare.append(restrict_sources)
        root.on_shutdown.append(hang_up)
        runner = web.AppRunner(root, access_log=None, shutdown_timeout=5)
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            yield f"{origin}/{secret}/"
        finally:
            await runner.cleanup()
