"""A console's own process. It is started with the console's id, its listening socket and, on stdin, its Launch."""

import gc

gc.set_threshold(50_000)  # collecting during the imports would delay the first paint

import asyncio  # noqa: E402
import pickle  # noqa: E402
import socket  # noqa: E402
import sys  # noqa: E402

from netdrill.console.tui.host import Host  # noqa: E402


async def main() -> None:
    listener = socket.socket(fileno=int(sys.argv[2]))
    listener.set_inheritable(False)
    await Host(sys.argv[1], pickle.load(sys.stdin.buffer)).run(listener)


asyncio.run(main())
gc.freeze()
