"""Pings from, and reads the tables of, the network stacks of many nodes in one process.

It runs inside the lab, with only the standard library. Starting `ip` and `fping` for each node takes several times the
CPU. It reads one request as JSON, and prints the answer as JSON; `stacks.py` describes both.
"""

import contextlib
import heapq
import itertools
import json
import os
import select
import socket
import struct
import sys
import time
from collections import deque
from collections.abc import Iterator
from typing import Any

# From Linux's headers: namespaces, netlink, and socket options.
NEWNET = 0x40000000
GET_LINK, GET_ADDRESS, GET_ROUTE, DUMP, ERROR, DONE = 18, 22, 26, 0x301, 2, 3
IFLA_IFNAME, IFA_LOCAL, RTA_DST, RTA_OIF, RTA_MULTIPATH = 3, 2, 1, 4, 9
IFF_UP, IFF_LOWER_UP, MAIN_TABLE, DEAD_HOP = 1, 1 << 16, 254, 1
SO_TIMESTAMP, DONT_FRAGMENT, REFUSED = 29, 2, 111
PROTOCOL = {socket.AF_INET: socket.IPPROTO_ICMP, socket.AF_INET6: socket.IPPROTO_ICMPV6}
MTU_DISCOVER = {socket.AF_INET: (socket.IPPROTO_IP, 10), socket.AF_INET6: (socket.IPPROTO_IPV6, 23)}
ECHO_REQUEST, ECHO_REPLY = {socket.AF_INET: 8, socket.AF_INET6: 128}, {socket.AF_INET: 0, socket.AF_INET6: 129}

SMALL_DATA, FULL_SIZE_DATA = 56, {socket.AF_INET: 1472, socket.AF_INET6: 1452}  # bytes; full size makes 1,500
VOICE_DATA = 172  # bytes, as in a packet of G.711 over RTP
TICK = 0.001  # seconds between rounds of sending
MOST_OPEN = min(os.sysconf("SC_OPEN_MAX") - 50, 4000)


def socket_in(stack: str, family: int, protocol: int, kind: int = socket.SOCK_RAW) -> socket.socket:
    """Open a socket in the network namespace that has the path `stack`."""
    with open(stack, "rb") as namespace:
        os.setns(namespace.fileno(), NEWNET)  # type: ignore[attr-defined]  # nodes have Python 3.13
    return socket.socket(family, kind, protocol)


class Series:
    """The pings from one node to one address.

    Each series has its own socket, as packets that wait for a dead neighbour's ARP reply would fill a shared one.
    """

    def __init__(self, identifier: int, stack: str, address: str, full_size: bool, dscp: int = 0) -> None:
        self.stack, self.dscp = stack, dscp
        self.address, _, self.interface = address.partition("%")
        self.family = socket.AF_INET6 if ":" in address else socket.AF_INET
        self.full_size = full_size
        self.id = identifier % 0xFFFF
        self.sent = 0
        self.unanswered: dict[int, float] = {}  # when each was sent, by sequence number
        self.round_trips: list[float] = []

    def open(self) -> None:
        self.socket = socket_in(self.stack, self.family, PROTOCOL[self.family])
        self.socket.setblocking(False)
        self.socket.setsockopt(socket.SOL_SOCKET, SO_TIMESTAMP, 1)  # so that a busy machine doesn't lengthen a time
        if self.full_size:
            self.socket.setsockopt(*MTU_DISCOVER[self.family], DONT_FRAGMENT)
        if self.dscp:
            self.socket.setsockopt(socket.IPPROTO_IP, socket.IP_TOS, self.dscp << 2)
        if self.interface:
            with contextlib.suppress(OSError):  # the interface is missing, so the pings will be lost
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, self.interface.encode())
        self.data = bytes(FULL_SIZE_DATA[self.family] if self.full_size else VOICE_DATA if self.dscp else SMALL_DATA)

    def send(self) -> None:
        kind, self.sent = ECHO_REQUEST[self.family], self.sent + 1
        checksum = -((kind << 8) + self.id + self.sent) % 0xFFFF  # the data is zeros, and the kernel does IPv6's
        with contextlib.suppress(OSError):  # there is no route, or the packet is too large: it counts as lost
            if not (self.unanswered or self.round_trips):
                self.socket.connect((self.address, 0))
            began = time.time()
            self.socket.send(struct.pack("!BxHHH", kind, checksum, self.id, self.sent) + self.data)
            self.unanswered[self.sent] = began

    def receive(self, timeout: float) -> None:
        while True:
            try:
                packet, ancillary, _, _ = self.socket.recvmsg(80, 64)
            except BlockingIOError:
                return
            except OSError:  # an ICMP error has arrived
                continue
            message = packet[(packet[0] & 15) * 4 :] if self.family == socket.AF_INET else packet
            kind, identifier, number = struct.unpack_from("!B3xHH", message.ljust(8, b"\xff"))
            is_marked = not self.dscp or packet[1] >> 2 == self.dscp  # a reply has the mark that its request came with
            if (kind, identifier) == (ECHO_REPLY[self.family], self.id) and number in self.unanswered and is_marked:
                seconds, microseconds = struct.unpack("2q", ancillary[0][2])
                if (took := seconds + microseconds / 1e6 - self.unanswered.pop(number)) <= timeout:
                    self.round_trips.append(round(max(took, 0) * 1000, 3))


def ping(targets: list[Any], count: int, enough: int, gap: float, timeout: float, per_tick: int) -> list[list[float]]:
    """Send each target `count` pings, or fewer once it has answered `enough`. Returns the round-trip times in ms."""
    first_id = int.from_bytes(os.urandom(2))
    everything = [Series(n, *target) for n, target in enumerate(targets, first_id)]
    waiting, poller, order = deque(everything), select.epoll(), itertools.count()
    running: dict[int, Series] = {}
    schedule: list[tuple[float, int, Series]] = []  # when each running series sends its next ping, or gives up

    def end(series: Series) -> None:
        running.pop(series.socket.fileno(), None)
        series.socket.close()

    def advance(series: Series, now: float) -> None:
        if series.sent < count:
            series.send()
            heapq.heappush(schedule, (now + (gap if series.sent < count else timeout), next(order), series))
        else:
            series.receive(timeout)
            end(series)

    while waiting or running:
        now, budget = time.monotonic(), per_tick
        # A running series goes before a new one, so that a burst keeps its pace.
        while budget and schedule and schedule[0][0] <= now:
            if (series := heapq.heappop(schedule)[2]).socket.fileno() in running:
                advance(series, now)
                budget -= 1
        while budget and waiting and len(running) < MOST_OPEN:
            (series := waiting.popleft()).open()
            running[series.socket.fileno()] = series
            poller.register(series.socket, select.EPOLLIN)
            advance(series, now)
            budget -= 1
        time.sleep(max(now + TICK - time.monotonic(), 0))
        can_start = waiting and len(running) < MOST_OPEN
        for fd, _ in poller.poll(max(schedule[0][0] - time.monotonic(), 0) if schedule and not can_start else 0):
            (series := running[fd]).receive(timeout)
            if len(series.round_trips) >= enough:
                end(series)
    return [series.round_trips for series in everything]


def answers(targets: list[Any], timeout: float) -> list[bool]:
    """Whether each TCP port answers a connection in time, by accepting or by refusing it."""
    connections = []
    for stack, address, port in targets:
        connections.append(
            socket_in(stack, socket.AF_INET6 if ":" in address else socket.AF_INET, 0, socket.SOCK_STREAM)
        )
        connections[-1].setblocking(False)
        connections[-1].connect_ex((address, port))
    time.sleep(timeout)
    # A failed connection has a pending error, and only an established one has a peer.
    return [
        each.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) == REFUSED or is_connected(each) for each in connections
    ]


def is_connected(connection: socket.socket) -> bool:
    with contextlib.suppress(OSError):
        return bool(connection.getpeername())
    return False


def dump(stack: str, request: int, header: str) -> Iterator[tuple[tuple[int, ...], dict[int, bytes]]]:
    """Ask a stack for a table over netlink. Yields each entry's header, laid out as `header`, and its attributes."""
    size = struct.calcsize(header)
    with socket_in(stack, socket.AF_NETLINK, socket.NETLINK_ROUTE) as netlink:
        netlink.send(struct.pack("IHH8x", 16 + size, request, DUMP) + bytes(size))
        while data := netlink.recv(1 << 16):
            for message in records(data, "I"):
                if (kind := struct.unpack_from("4xH", message)[0]) == ERROR:
                    raise OSError(f"the kernel refused to list a table of {stack}")
                if kind == DONE:
                    return
                attributes = {struct.unpack_from("2xH", a)[0]: a[4:] for a in records(message[16 + size :], "H")}
                yield struct.unpack_from(header, message, 16), attributes


def records(data: bytes, length_format: str) -> Iterator[bytes]:
    """Split netlink data into records, each of which starts with its length and is padded to four bytes."""
    offset = 0
    while offset < len(data):
        [length] = struct.unpack_from(length_format, data, offset)
        yield data[offset : offset + length]
        offset += (length + 3) & ~3


def interfaces(stack: str) -> Iterator[tuple[int, str, int]]:
    for (index, flags), attributes in dump(stack, GET_LINK, "4xiI4x"):
        yield index, attributes[IFLA_IFNAME].rstrip(b"\0").decode(errors="replace"), flags


def links(stack: str) -> dict[str, str]:
    return {
        name: "up" if flags & IFF_LOWER_UP else "no carrier" if flags & IFF_UP else "down"
        for _, name, flags in interfaces(stack)
    }


def addresses(stack: str) -> list[str]:
    up = {index for index, _, flags in interfaces(stack) if flags & IFF_LOWER_UP}
    entries = ((family, found) for (family, index), found in dump(stack, GET_ADDRESS, "B3xi") if index in up)
    return [socket.inet_ntop(family, found[IFA_LOCAL]) for family, found in entries if IFA_LOCAL in found]


def routes(stack: str, wanted: list[str]) -> dict[str, list[str]]:
    names, prefixes, found = {index: name for index, name, _ in interfaces(stack)}, set(wanted), dict[str, list[str]]()
    for (family, length, table, flags), attributes in dump(stack, GET_ROUTE, "BB2xB3xI"):
        if table == MAIN_TABLE and family in PROTOCOL:
            default = "0.0.0.0" if family == socket.AF_INET else "::"
            prefix = f"{socket.inet_ntop(family, attributes[RTA_DST]) if length else default}/{length}"
            hops = [struct.unpack_from("2xBxi", hop) for hop in records(attributes.get(RTA_MULTIPATH, b""), "H")]
            hops = hops or [(flags, int.from_bytes(attributes.get(RTA_OIF, b""), sys.byteorder))]
            if prefix in prefixes and prefix not in found:  # of several routes for a prefix, the first is used
                found[prefix] = [names[index] for state, index in hops if index in names and not state & DEAD_HOP]
    return found


def main() -> None:
    name, calls = json.load(sys.stdin)
    function: Any = {"ping": ping, "answers": answers, "links": links, "addresses": addresses, "routes": routes}[name]
    print(json.dumps([function(*arguments) for arguments in calls]))


if __name__ == "__main__":
    main()
