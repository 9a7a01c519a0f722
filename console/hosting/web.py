"""Making a page in a browser the screen of a console. It is served on loopback, with a secret in every URL.

The page and its terminal emulator are textual-serve's.
"""

import contextlib
import json
import secrets
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from pathlib import Path
from weakref import WeakSet

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler
from textual_serve.server import Server, to_int

from netdrill.console.hosting import consoles
from netdrill.console.hosting.consoles import Connection, ConsoleEnded
from netdrill.console.hosting.protocol import ENTER
from netdrill.core.system.concurrency import first_of

_HOST = "127.0.0.1"

ConsoleFinder = Callable[[], Awaitable[str]]  # finds or starts the console for a new page, and returns its id


class _Site(Server):
    """What is served under one secret."""

    def __init__(self, find_console: ConsoleFinder, origin: str) -> None:
        super().__init__("", title="netdrill", public_url=origin, templates_path=Path(__file__).with_name("templates"))
        self._find_console = find_console
        self._consoles: dict[str, str] = {}  # by the id that a browser's tab keeps when its page is reloaded

    async def on_startup(self, app: web.Application) -> None:
        """Do nothing, in place of printing textual-serve's logo."""

    async def application(self) -> web.Application:
        app = await self._make_app()
        app.router.add_get("/ws/{tab:[0-9a-z-]{1,64}}", self.handle_websocket)
        return app

    async def handle_websocket(self, request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(heartbeat=15)
        await page.prepare(request)
        size = to_int(request.query.get("width", ""), 80), to_int(request.query.get("height", ""), 24)
        tab = request.match_info.get("tab") or secrets.token_hex()
        if not (tab in self._consoles and await consoles.status_of(self._consoles[tab])):
            self._consoles[tab] = await self._find_console()
        with contextlib.suppress(ConsoleEnded, ConnectionError):
            async with consoles.connected(self._consoles[tab]) as connection:
                await page.send_bytes(ENTER)
                connection.resize(*size)
                await first_of(connection.relay(page.send_bytes), _pass_keys(page, connection))
        await page.close()
        return page


async def _pass_keys(page: web.WebSocketResponse, connection: Connection) -> None:
    async for message in page:
        match json.loads(message.data) if message.type == WSMsgType.TEXT else None:
            case ["stdin", str(keys)]:
                connection.type(keys.encode(errors="replace"))
            case ["resize", {"width": int(columns), "height": int(rows)}]:
                connection.resize(columns, rows)


@contextlib.asynccontextmanager
async def serve(listener: socket.socket, finders: Sequence[ConsoleFinder]) -> AsyncIterator[list[str]]:
    """Serve consoles, and yield an address for each of `finders`. Each address has a secret of its own."""
    port, known = listener.getsockname()[1], [secrets.token_urlsafe(24) for _ in finders]
    origin, sockets = f"http://{_HOST}:{port}", WeakSet[web.WebSocketResponse]()

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        given = request.path.split("/")[1].encode(errors="replace")
        secret = next((each for each in known if secrets.compare_digest(given, each.encode())), None)
        if not secret or request.headers.get("Origin", origin) != origin:
            raise web.HTTPForbidden(text="Use the whole address that netdrill printed.")
        if request.host != f"{_HOST}:{port}" or request.path == f"/{secret}":  # as when typed with `localhost`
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

    root = web.Application(middlewares=[guard])
    for secret, find_console in zip(known, finders, strict=True):
        root.add_subapp(f"/{secret}", await _Site(find_console, origin).application())
    root.on_response_prepare.append(restrict_sources)
    root.on_shutdown.append(hang_up)
    runner = web.AppRunner(root, access_log=None, shutdown_timeout=5)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield [f"{origin}/{secret}/" for secret in known]
    finally:
        await runner.cleanup()
