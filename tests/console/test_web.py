"""The console in a browser's place: over textual-serve's own socket."""

import re
import signal

import aiohttp
import pytest

from tests.support.cli import background

pytestmark = pytest.mark.usefixtures("home")


async def test_it_serves_on_loopback_to_whoever_has_the_secret():
    with background("web") as server:
        address = server.stdout.readline().strip()
        origin = re.fullmatch(r"(http://127\.0\.0\.1:\d+)/[\w-]{32}/", address)[1]
        async with aiohttp.ClientSession() as browser:
            for path in ("/", "/ws", "/static/js/textual.js", f"/{'a' * 32}/ws"):
                assert (await browser.get(origin + path)).status == 403
            assert (await browser.get(address, headers={"Origin": "http://other.invalid"})).status == 403
            for typed in (address.rstrip("/"), address.replace("127.0.0.1", "localhost")):
                assert str((await browser.get(typed)).url) == address
            page = await (await browser.get(address)).text()
            assert (await browser.get(re.search(r'src="(.*?)"', page)[1])).status == 200

            socket_address = re.search(r'websocket-url="(.*?)"', page)[1]
            async with browser.ws_connect(f"{socket_address}?width=120&height=40") as socket:
                for words, key in ((b"No sessions yet", "?"), (b"Keys", "q")):
                    shown = b""
                    while words not in shown:
                        shown += await socket.receive_bytes(timeout=60)
                    await socket.send_json(["stdin", key])
                server.send_signal(signal.SIGINT)
                async for _ in socket:
                    pass
        assert server.wait(60) == 0
