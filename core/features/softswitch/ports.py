"""The switch's ports, each a packet socket on an interface, and their egress queues."""

import contextlib
import selectors
import socket
from collections import deque
from collections.abc import Callable
from functools import partial

from .objects import Refused
from .pipeline import Pipeline
from .primitives import State
from .v1model import EGRESS_PORT

_EVERY_PROTOCOL = 3
_SOL_PACKET, _IGNORE_OUTGOING = 263, 23
_BUFFER = 1 << 22  # bytes; the kernel may grant less
_LARGEST_FRAME = 1 << 16
_AT_ONCE = 64  # frames from one port, before the others get their turn
_USUAL_DEPTH = 64  # packets, as in BMv2

Selector = selectors.BaseSelector  # each key's data is the function to call when its socket is readable
Log = Callable[[str], None]


class Queue:
    """The egress queue of a port. Packets wait in it only if it has a rate."""

    def __init__(self) -> None:
        self.rate = 0  # packets a second
        self.depth = _USUAL_DEPTH
        self.dropped = 0
        self.packets: deque[tuple[int, int, State]] = deque()  # when each is due, and the packets that it found
        self._last_due = 0

    def add(self, packet: State, now: int) -> None:
        if len(self.packets) >= self.depth:
            self.dropped += 1
        else:
            self._last_due = max(now, self._last_due + 1_000_000 // self.rate)
            self.packets.append((self._last_due, len(self.packets), packet))


class Ports:
    def __init__(self, pipeline: Pipeline, selector: Selector, log: Log) -> None:
        self.names: dict[int, str] = {}
        self.queues: dict[int, Queue] = {}  # of the ports whose rate or depth has been set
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

    def drain(self) -> float | None:
        """Send the queued packets that are due. Returns the seconds until the next one is, if any is waiting."""
        now, soonest = self._pipeline.now(), []
        for queue in self.queues.values():
            while queue.packets and queue.packets[0][0] <= now:
                _, ahead, packet = queue.packets.popleft()
                self._send(packet, ahead, len(queue.packets))
            if queue.packets:
                soonest.append(queue.packets[0][0])
        return (min(soonest) - now) / 1e6 if soonest else None

    def _forward(self, number: int, port: socket.socket) -> None:
        frames: list[bytes] = []
        with contextlib.suppress(OSError):  # no frames are left, or the interface has gone down
            while len(frames) < _AT_ONCE:
                frames.append(port.recv(_LARGEST_FRAME))
        arrived, waiting = self._pipeline.now(), len(frames)
        for frame in frames:
            waiting -= 1
            for packet in self._pipeline.ingress(frame, number, arrived):
                if (queue := self.queues.get(packet[EGRESS_PORT])) and queue.rate:
                    queue.add(packet, arrived)
                else:
                    self._send(packet, waiting, waiting)

    def _send(self, packet: State, ahead: int, behind: int) -> None:
        for out, frame in self._pipeline.egress(packet, ahead, behind):
            try:  # noqa: SIM105 - `suppress` is slow
                self._sockets[out].send(frame)
            except (KeyError, OSError):  # the port doesn't exist, is down or full, or has too small an MTU
                pass
