"""One end of a TCP probe. The receiver answers each message with a byte that says whether it arrived intact."""

import contextlib
import json
import random
import signal
import socket
import struct
import sys
import time
from collections.abc import Iterator

SECONDS = 6
RESET_ON_CLOSE = struct.pack("ii", 1, 0)  # so that the same ports can be used again at once


def bound(address: str, port: int) -> socket.socket:
    own = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
    own.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    own.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)
    try:
        own.bind(("", port))
    except OSError:
        sys.exit(f"port {port} is in use on {socket.gethostname()}; choose another")
    return own


def receive(listener: socket.socket, messages: Iterator[bytes]) -> None:
    listener.listen()
    with contextlib.suppress(OSError), listener.accept()[0] as peer, peer.makefile("rb") as stream:
        for message in messages:
            peer.sendall(b"y" if stream.read(len(message)) == message else b"n")


def send(own: socket.socket, target: tuple[str, int], messages: Iterator[bytes]) -> dict[str, object]:
    acked, error, began = 0, None, time.monotonic()
    try:
        while (code := own.connect_ex(target)) and time.monotonic() - began < SECONDS / 2:  # it may not listen yet
            time.sleep(0.05)
        if code:
            raise ConnectionError("the connection was refused, or there is no route")
        began = time.monotonic()
        for message in messages:
            own.sendall(message)
            acked += own.recv(1) == b"y"
    except OSError as failure:
        error = str(failure)
    return {"acked": acked, "elapsed_ms": round(1000 * (time.monotonic() - began), 1), "error": error}


def time_out(*_: object) -> None:
    raise TimeoutError(f"no answer within {SECONDS} s")


def main() -> None:
    role, address, *numbers = sys.argv[1:]
    source_port, port, seed, size, count = map(int, numbers)
    dice = random.Random(seed)
    messages = (dice.randbytes(size) for _ in range(count))
    signal.signal(signal.SIGALRM, time_out)
    signal.alarm(SECONDS + (role == "receive"))
    with bound(address, port if role == "receive" else source_port) as own:
        if role == "receive":
            receive(own, messages)
        else:
            print(json.dumps(send(own, (address, port), messages)))


if __name__ == "__main__":
    main()
