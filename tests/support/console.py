"""Driving the console by its keys, and reading its screen."""

import asyncio
import contextlib
import os
import pty
import subprocess
import termios
from dataclasses import replace

import pyte
import pytest
from textual.events import Key
from textual.keys import _character_to_key

from netdrill.benchmark.cases import network_of
from netdrill.console.tui.app import ConsoleApp
from netdrill.core.case import Case
from netdrill.core.lifecycle.deployment import SessionOptions, create_session, session_started_event
from netdrill.core.store import events
from tests.support.cli import COMMAND
from tests.support.labs import eventually


class Operator:
    def __init__(self, pilot):
        self.app, self.pilot = pilot.app, pilot

    async def press(self, *keys):
        """All at once, as a quick typist would."""
        for key in keys:
            character = key if len(key) == 1 else {"space": " "}.get(key)
            self.app.post_message(Key(_character_to_key(key) if len(key) == 1 else key, character).set_sender(self.app))
        await self.pilot.pause()
        await eventually(lambda: self.app.typeahead.is_idle)

    def screen(self):
        """The topmost one."""
        return "\n".join(strip.text.rstrip() for strip in self.app.screen._compositor.render_strips())

    def notices(self):
        return "\n".join(notice.message for notice in self.app._notifications)

    async def sees(self, *words):
        try:
            await eventually(lambda: all(word in self.screen() for word in words), timeout=120)
        except AssertionError:
            pytest.fail(f"{words} never showed on:\n{self.screen()}\n{self.notices()}")

    async def answers(self, title, *keys):
        await self.sees(f"─ {title}")
        asked = self.app.screen
        await self.press(*keys)
        try:
            await eventually(lambda: self.app.screen is not asked)
        except AssertionError:
            pytest.fail(f"{keys} didn't answer:\n{self.screen()}")

    async def does(self, key, label):
        """Presses a key once the footer offers it."""
        await self.sees(f"{key} {label}")
        await self.press(key)

    async def is_told(self, words):
        await eventually(lambda: words in self.notices())


@contextlib.asynccontextmanager
async def console(size=(180, 44), **options):
    app = ConsoleApp(**options)
    try:
        async with app.run_test(size=size, notifications=True) as pilot:
            await eventually(lambda: app.watched.loaded)
            yield Operator(pilot)
    finally:
        await app.shut_down()


class Screen:
    """What a real console has drawn, as a terminal would show it. A subclass brings the bytes and sends the keys."""

    def __init__(self, size=(120, 40)):
        self.size, self._display = size, pyte.Screen(*size)
        self._stream, self.received = pyte.ByteStream(self._display), b""

    def feed(self, data):
        self.received += data
        self._stream.feed(data.replace(b"\x1b[?2026$p", b""))

    def text(self):
        return "\n".join(self._display.display)

    async def sees(self, *words):
        try:
            await eventually(lambda: all(word in self.text() for word in words), timeout=120)
        except AssertionError:
            pytest.fail(f"{words} never showed on:\n{self.text()}")

    async def after(self, words, keys):
        await self.sees(words)
        await self.type(keys)


class Terminal(Screen):
    """A pseudo-terminal in which the real command runs."""

    def __init__(self, *arguments):
        super().__init__()
        self._near, far = pty.openpty()
        termios.tcsetwinsize(far, self.size[::-1])
        command = ["env", "--default-signal=HUP", "-u", "COLUMNS", "-u", "LINES", "setsid", "--ctty", *COMMAND]
        self.process = subprocess.Popen([*command, *arguments], stdin=far, stdout=far, stderr=far)
        os.close(far)
        asyncio.get_running_loop().add_reader(self._near, self._read)

    async def type(self, keys):
        os.write(self._near, keys.encode())

    async def close(self, signal=None):
        """Close the window, or with `signal` first send that to the command."""
        if signal:
            self.process.send_signal(signal)
        asyncio.get_running_loop().remove_reader(self._near)
        os.close(self._near)
        return await self.ended()

    async def ended(self):
        await eventually(lambda: self.process.poll() is not None)
        return self.process.returncode

    def _read(self):
        try:
            self.feed(os.read(self._near, 65536))
        except OSError:
            asyncio.get_running_loop().remove_reader(self._near)


async def recorded(scenario, size, *story):
    """A closed session with these events, which never had a lab."""
    session, network = await create_session(Case(scenario, size), SessionOptions()), network_of(scenario, size)
    session.folder.save_network(network)
    for event in (session_started_event(session.entry, network), *story, events.SessionClosed()):
        session.emit(event)
    await session.update(lambda record: replace(record, status="finished"))
    return session
