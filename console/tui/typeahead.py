"""Keys that are typed ahead wait for the dialog or the field that they are meant for.

Textual gives each key to whatever has the focus as it arrives, so a name typed straight after `n` would be commands.
"""

import asyncio
import contextlib
import time
from collections import deque
from typing import Any, NoReturn

from textual.app import App
from textual.events import Key
from textual.message_pump import MessagePump

_TIMEOUT = 3.0  # seconds for which an action may keep keys waiting
_ROUNDS = 2  # a key goes up to the app, and what that does comes back down


class TypeAhead:
    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._waiting: deque[Key] = deque()
        self._released: Key | None = None
        self._pressed = asyncio.Event()
        self._deciding: set[asyncio.Task[Any] | None] = set()

    @property
    def is_idle(self) -> bool:
        return not self._pressed.is_set()

    def holds(self, key: Key) -> bool:
        """If not, the key is to be handled now."""
        if key is not self._released and self._pressed.is_set():
            self._waiting.append(key)
            return True
        self._pressed.set()
        return False

    def expect(self, dialog: bool) -> None:
        """Whether the current action may be about to open one."""
        (self._deciding.add if dialog else self._deciding.discard)(asyncio.current_task())

    async def run(self) -> NoReturn:
        while True:
            await self._pressed.wait()
            await self._settle()
            deadline = time.monotonic() + _TIMEOUT
            while self._deciding and time.monotonic() < deadline:
                await asyncio.sleep(0.005)
                if not self._deciding:
                    await self._settle()
            self._deciding.clear()
            if self._waiting:
                self._released = self._waiting.popleft()
                self._app.post_message(self._released)
            else:
                self._pressed.clear()

    async def _settle(self) -> None:
        for _ in range(_ROUNDS):
            await _caught_up(self._app)
            for node in (self._app.focused or self._app.screen).ancestors_with_self:
                await _caught_up(node)


async def _caught_up(pump: MessagePump) -> None:
    done = asyncio.Event()
    if pump.call_later(done.set):
        with contextlib.suppress(TimeoutError):  # it may be removed first
            async with asyncio.timeout(0.1):
                await done.wait()
