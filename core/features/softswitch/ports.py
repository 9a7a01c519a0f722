"""The switch's ports, each a packet socket on an interface."""

import contextlib
import selectors
import socket
from collections.abc import Callable
from functools import partial

from .objects import Refused
from .pipeline import Pipeline

_EVERY_PROTOCOL = 3
_SOL_PACKET, _IGNORE_OUTGOING = 263, 23
_BUFFER = 1 << 22  # bytes; the kernel may grant less
_LARGEST_FRAME = 1 << 16
_AT_ONCE = 64  # frames from one port, before the others get their turn

Selector = selectors.BaseSelector  # each key's data is the function to call when its socket is readable
Log = Callable[[str], None]


class Ports:
    def __init__(self, pipeline: Pipeline, selector: Selector, log: Log) -> None:
        self.names: dict[int, str] = {}
        self._pipeline, self._selector, self._log = pipeline, selector, log
        self._sockets: dict[int, socket.socket] = {}

    def add(self, number: int, interface: str) -> None:
        if number in self._sockets:
            raise Refused(f"Invalid device manager operation (there is a port {number} already)")
        port = socket.socket(socket.AF_PACKET, socket.SOCK_RAW | socket.SOCK_NONBLOCK, 0)
        try:
            port.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _BUFFER)
            port.setsockopt(_SOL_PACKET, _IGNORE_OUTGOING, 1)
            port.bind((interface, _EVERY_PROTOCOL))
        except OSError as error:
            port.close()
            raise Refused(f"Invalid device manager operation ({interface}: {error.strerror})") from None
        self._selector.register(port, selectors.EVENT_READ, partial(self._forward, number, port))
        self._sockets[number], self.names[number] = port, interface
        self._log(f"Adding interface {interface} as port {number}")

    def remove(self, number: int) -> None:
        if not (port := self._sockets.pop(number, None)):
            raise Refused(f"Invalid device manager operation (there is no port {number})")
        self._selector.unregister(port)
        port.close()
        self._log(f"Removing interface {self.names.pop(number)}, port {number}")

    def _forward(self, number: int, port: socket.socket) -> None:
        frames: list[bytes] = []
        with contextlib.suppress(OSError):  # no frames are left, or the interface has gone down
            while len(frames) < _AT_ONCE:
                frames.append(port.recv(_LARGEST_FRAME))
        arrived, waiting = self._pipeline.now(), len(frames)
        for frame in frames:
            waiting -= 1
            for out, sent in self._pipeline.process(frame, number, arrived, waiting):
                try:  # noqa: SIM105 - `suppress` is slow
                    self._sockets[out].send(sent)
                except (KeyError, OSError):  # the port doesn't exist, is down or full, or has too small an MTU
                    pass
