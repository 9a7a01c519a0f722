"""Running a console in a process of its own, and giving it to one screen after another."""

import asyncio
import contextlib
import json
import signal
import socket
import sys
import time
from dataclasses import asdict
from functools import partial
from typing import Any

from netdrill.console.hosting import consoles
from netdrill.console.hosting.protocol import END_OF_SCREEN, Demo, Drill, Farewell, Launch, Replay, Status, kept_seconds
from netdrill.console.tui.actions import drills, labs, quitting, viewing
from netdrill.console.tui.app import ConsoleApp
from netdrill.console.tui.driver import SocketDriver
from netdrill.console.tui.workspace import Action
from netdrill.core.system.text import rough

_FIRST_SCREEN = 10  # seconds for which a new console that has no work waits for its first screen
_HANDSHAKE = 0.1  # seconds
_POLL = 0.5


class Host:
    """Owns a console's app, answers its socket, and ends it once it has been without a screen for too long."""

    def __init__(self, name: str, launch: Launch) -> None:
        self._name, self._launch = name, launch
        self._driver: asyncio.Future[SocketDriver] = asyncio.get_running_loop().create_future()
        self._screen: asyncio.StreamWriter | None = None
        self._had_screen = asyncio.Event()
        self._detached_at: float | None = time.time()
        self._grace = max(launch.grace, _FIRST_SCREEN)
        self._kept = kept_seconds()
        self._app = ConsoleApp(role=launch.role, opening=_opening(launch), notice=launch.notice)
        self._app.driver_class, self._app.detach = self._driver_class(), self._send_away
        self._app.has_screen = False

    async def run(self, listener: socket.socket) -> None:
        sys.setswitchinterval(0.001)  # imports and layouts run in threads, and mustn't hold up keys
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, self._app.exit)
        server = await asyncio.start_unix_server(self._serve, sock=listener)
        clock = asyncio.create_task(self._end_when_abandoned())
        with contextlib.suppress(TimeoutError):  # a terminal is waiting already, and should get the first paint
            await asyncio.wait_for(self._had_screen.wait(), _HANDSHAKE)
        try:
            await self._app.run_async(size=self._launch.size)
        finally:
            clock.cancel()
            consoles.socket_of(self._name).unlink(missing_ok=True)
            server.close()
            if self._screen:
                self._screen.write(END_OF_SCREEN)
            await self._app.shut_down()
        log = consoles.log_of(self._name)
        code = self._app.return_code or 0
        farewell = Farewell(code, log.read_text(errors="replace") if code else "")
        if self._screen or not code:  # a crash that nobody saw is left in the log
            log.unlink(missing_ok=True)
        if screen := self._screen:
            screen.write(json.dumps(asdict(farewell)).encode())
            screen.close()
            with contextlib.suppress(ConnectionError, TimeoutError):
                await asyncio.wait_for(screen.wait_closed(), 2)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        first = b""
        with contextlib.suppress(ConnectionError):
            writer.write(json.dumps(asdict(self._status())).encode() + b"\n")
            first = await reader.read(4096)
        if not first:
            writer.close()
            return
        self._bid_farewell("The console has been opened on another screen.")
        self._screen, self._detached_at, self._grace = writer, None, self._launch.grace
        self._had_screen.set()
        if self._driver.done():
            self._app.call_later(quitting.screen_is_back, self._app)
        else:
            self._app.has_screen = True
        await (await self._driver).read_keys(first, reader)
        if self._screen is writer and self._app.is_running:
            self._send_away()

    def _send_away(self) -> None:
        """Go on without a screen, or end if there is nothing to wait for."""
        if not (self._app.work or self._grace):
            quitting.leave_work_running(self._app)
            return
        self._bid_farewell(f"For {rough(self._kept)}, `netdrill resume` goes back to {self._app.work}.")
        self._detached_at = time.time()
        self._app.call_later(quitting.screen_is_gone, self._app)

    def _bid_farewell(self, message: str) -> None:
        if screen := self._screen:
            screen.write(END_OF_SCREEN + json.dumps(asdict(Farewell(0, message))).encode())
            screen.close()
            self._screen = None

    async def _end_when_abandoned(self) -> None:
        while True:
            await asyncio.sleep(_POLL)
            if self._detached_at and time.time() > self._detached_at + (self._kept if self._app.work else self._grace):
                quitting.leave_work_running(self._app)
                return

    def _status(self) -> Status:
        app, launch = self._app, self._launch
        person = app.person or launch.person
        selected = app.watched.chosen.session_id if app.watched.chosen else None
        return Status(self._name, launch.role, launch.command, person, app.work, selected, self._detached_at)

    def _driver_class(self) -> type[SocketDriver]:
        """Textual makes its driver itself, and keeps it private, so this class announces its instance."""
        host = self

        class Announced(SocketDriver):
            def __init__(self, *arguments: Any, **options: Any) -> None:
                super().__init__(*arguments, **options)
                host._driver.set_result(self)

            def screen(self) -> asyncio.StreamWriter | None:
                return host._screen

        return Announced


def _opening(launch: Launch) -> Action | None:
    match launch.opening:
        case Demo():
            return partial(labs.demo, **vars(launch.opening))
        case Drill():
            return partial(drills.walk_through, **vars(launch.opening))
        case Replay(entry):
            return partial(viewing.replay, entry=entry)
    return partial(viewing.select, session_id=launch.session_id) if launch.session_id else None
