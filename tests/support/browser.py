"""Pages of the console: over their socket alone, and in a real Chromium that is driven by its DevTools protocol."""

import asyncio
import base64
import contextlib
import itertools
import os
import re
import shutil
import subprocess
from urllib.parse import parse_qs, urlsplit

import aiohttp

from tests.support.console import Screen
from tests.support.labs import eventually

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
_OFFLINE = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --remote-debugging-port=0 --window-size=1300,860"
)


@contextlib.asynccontextmanager
async def page_socket(address, tab="tab-1"):
    """Connect as a page's script does, and yield the screen."""
    async with aiohttp.ClientSession() as client:
        socket_address = re.search(r'websocket-url="(.*?)"', await (await client.get(address)).text())[1]
        async with client.ws_connect(f"{socket_address}/{tab}?width=120&height=40") as socket:
            screen = Screen()
            screen.type = lambda keys: socket.send_json(["stdin", keys])

            async def receive():
                async for message in socket:
                    screen.feed(message.data)

            screen.receiving = asyncio.create_task(receive())
            try:
                yield screen
            finally:
                screen.receiving.cancel()


class Tab(Screen):
    """A tab of Chromium. The page draws on a canvas, so its text is read from what its socket receives."""

    def __init__(self, devtools):
        super().__init__()
        self._devtools, self._numbers, self._replies = devtools, itertools.count(), {}

    async def listen(self):
        async for message in self._devtools:
            match message.json():
                case {"id": number} as reply:
                    self._replies[number] = reply
                case {"method": "Network.webSocketCreated", "params": {"url": url}}:
                    query = parse_qs(urlsplit(url).query)
                    Screen.__init__(self, (int(query["width"][0]), int(query["height"][0])))
                case {"method": "Network.webSocketFrameReceived", "params": {"response": {"opcode": 2} as frame}}:
                    self.feed(base64.b64decode(frame["payloadData"]))

    async def do(self, method, **params):
        await self._devtools.send_json({"id": (number := next(self._numbers)), "method": method, "params": params})
        return (await eventually(lambda: self._replies.get(number)))["result"]

    async def reload(self):
        before = self._display
        await self.do("Page.reload")
        await eventually(lambda: self._display is not before and self.text().strip())

    async def type(self, keys):
        async def has_keyboard():
            focused = await self.do("Runtime.evaluate", expression="document.activeElement.tagName")
            return focused["result"]["value"] == "TEXTAREA"

        await eventually(has_keyboard)
        for key in keys:
            if key in "\r\x1b":
                for kind in ("rawKeyDown", "keyUp"):
                    await self.do("Input.dispatchKeyEvent", type=kind, windowsVirtualKeyCode=ord(key))
            else:
                await self.do("Input.dispatchKeyEvent", type="char", text=key)


@contextlib.asynccontextmanager
async def chromium(address, profile):
    command = [CHROMIUM, *_OFFLINE.split(), f"--user-data-dir={profile}", *["--no-sandbox"] * (os.geteuid() == 0)]
    with subprocess.Popen([*command, "about:blank"], stderr=subprocess.DEVNULL) as browser:
        try:
            announced = profile / "DevToolsActivePort"
            port = (await eventually(lambda: announced.exists() and announced.read_text())).split()[0]
            async with aiohttp.ClientSession() as client:
                page = await (await client.put(f"http://127.0.0.1:{port}/json/new")).json()
                async with client.ws_connect(page["webSocketDebuggerUrl"]) as devtools:
                    listening = asyncio.create_task((tab := Tab(devtools)).listen())
                    await tab.do("Network.enable")
                    await tab.do("Page.navigate", url=address)
                    yield tab
                    listening.cancel()
        finally:
            browser.terminate()
