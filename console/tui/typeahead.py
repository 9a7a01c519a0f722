"""Queuing keys that are typed ahead, until the dialog or field that they are meant for has opened.

Textual gives each key to whatever has the focus when it arrives. Without a queue, a lab's name typed straight after `n`
would be read as commands.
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
_ROUNDS = 2  # a key bubbles up to the app, and its effects then travel back down


class TypeAhead:
    """Releases keys one at a time, each after the previous one has taken effect."""

    def __init__(self, app: App[None]) -> None:
        self.last_key_at = 0.0  # on the monotonic clock
        self._app = app
        self._waiting: deque[Key] = deque()
        self._released: Key | None = None
        self._pressed = asyncio.Event()
        self._deciding: set[asyncio.Task[Any] | None] = set()

    @property
    def is_idle(self) -> bool:
        return not self._pressed.is_set()

    def holds(self, key: Key) -> bool:
        """Queue `key` if an earlier key is still being handled, and return whether it was queued."""
        self.last_key_at = time.monotonic()
        if key is not self._released and self._pressed.is_set():
            self._waiting.append(key)
            return True
        self._pressed.set()
        return False

    def expect(self, dialog: bool) -> None:
        """Declare whether the current action may be about to open a dialog, in which case keys wait for it."""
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
        with contextlib.suppress(TimeoutError):  # the widget may be removed before it handles the call
            async with asyncio.timeout(0.1):
                await done.wait()
