"""Serving an ASGI app on the loopback interface."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractAsyncContextManager

import uvicorn
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from netdrill.core.errors import BadInput

KEPT_CONNECTIONS = 64  # while a server has more, it closes each one after its reply


class _Web(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # leave signal handling to the application


@contextlib.contextmanager
def listening(port: int) -> Iterator[socket.socket]:
    """Yield a TCP socket that listens on 127.0.0.1. Port 0 means any free port."""
    # With protocol 0, asyncio leaves Nagle's algorithm on, and each call takes 40 ms longer.
    with socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, bool(port))
        try:
            listener.bind(("127.0.0.1", port))
        except OSError as error:
            raise BadInput(f"can't listen on port {port}: {error.strerror}; choose another") from None
        listener.listen(socket.SOMAXCONN)
        yield listener


@contextlib.asynccontextmanager
async def serving(
    app: ASGIApp,
    port: int = 0,
    within: Callable[[], AbstractAsyncContextManager[object]] = contextlib.nullcontext,
    *,
    websockets: bool = False,
) -> AsyncIterator[str]:
    """Serve an app on 127.0.0.1, and yield its base URL. The context `within` is entered in the server's task."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        async def reply(message: Message) -> None:
            if message["type"] == "http.response.start" and len(web.server_state.connections) > KEPT_CONNECTIONS:
                message = {**message, "headers": [*message.get("headers", ()), (b"connection", b"close")]}
            await send(message)

        await app(scope, receive, reply)

    config = uvicorn.Config(
        answer,
        lifespan="off",
        ws="auto" if websockets else "none",
        log_config=None,
        log_level="critical",
        timeout_keep_alive=3600,  # a client that reuses a connection just as it is closed would lose a call
        timeout_graceful_shutdown=1,
    )
    web = _Web(config)
    with listening(port) as listener:

        async def run() -> None:
            async with within():
                await web.serve([listener])

        running = asyncio.create_task(run())
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            web.should_exit = True
            await running
