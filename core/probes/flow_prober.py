"""Sends flows between the network stacks of many nodes in one process, and sees what becomes of them.

It runs inside the lab, as `stack_prober.py` does, and `flows.py` describes its requests. Datagrams are sent and
received on raw sockets, so that a port that is in use, or another run of the checks, changes no result.
"""

import contextlib
import json
import os
import select
import socket
import struct
import sys
import time
from collections.abc import Callable
from typing import Any

NEWNET, EVERY_PROTOCOL = 0x40000000, 3
MTU_DISCOVER, IGNORE_KNOWN_MTU = 10, 3  # the second also sets Don't Fragment
ECN_CAPABLE, CONGESTED = 2, 3
FULL_SIZE, SMALL = 1472, 32  # bytes of data
REPORT_PORT, HOP_BYTES = 54321, 22  # of in-band telemetry's reports
AT_ONCE, STALLED = 4, 0.03  # flows that are under way, and the seconds of silence after which one no longer counts


def socket_in(stack: str, protocol: int, kind: int = socket.SOCK_RAW, family: int = socket.AF_INET) -> socket.socket:
    """Open a non-blocking socket in the network namespace that has the path `stack`."""
    with open(stack, "rb") as namespace:
        os.setns(namespace.fileno(), NEWNET)  # type: ignore[attr-defined]  # nodes have Python 3.13
    opened = socket.socket(family, kind | socket.SOCK_NONBLOCK, protocol)
    opened.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 << 20)
    return opened


def send(stack: str, address: str, ports: list[int], port: int, data: bytes) -> None:
    """Send a datagram from each of `ports`, back to back. What can't be sent counts as lost."""
    with socket_in(stack, socket.IPPROTO_UDP) as sender, contextlib.suppress(OSError):
        sender.setsockopt(socket.IPPROTO_IP, socket.IP_TOS, ECN_CAPABLE)
        sender.setsockopt(socket.IPPROTO_IP, MTU_DISCOVER, IGNORE_KNOWN_MTU)
        sender.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1 << 20)
        sender.connect((address, 0))
        for source_port in ports:
            sender.send(struct.pack("!4H", source_port, port, 8 + len(data), 0) + data)


class Flows:
    """Trains of datagrams, and what was seen of each at its receiver, at a switch's ports and at a collector."""

    def __init__(self, plan: list[dict[str, Any]], port: int) -> None:
        self.plan, self.port, self.token = plan, port, os.urandom(8)
        self.seen: list[dict[str, Any]] = [{"arrived": 0, "marked": 0, "hops": 0, "interfaces": []} for _ in plan]
        self.heard: dict[int, float] = {}  # for each train that is incomplete, when it last made progress
        self.by_flow = {
            (socket.inet_aton(flow["address"]), flow["ports"][0], flow["ip"]): n for n, flow in enumerate(plan)
        }
        self.poller, self.readers = select.epoll(), dict[int, tuple[socket.socket, Callable[..., None]]]()
        self.sinks = []
        for stack in {flow["target"] for flow in plan}:
            self.watch(socket_in(stack, socket.IPPROTO_UDP), self.on_arrival)
            self.sinks.append(socket_in(stack, 0, socket.SOCK_DGRAM))
            with contextlib.suppress(OSError):  # a listener only keeps the kernel from sending ICMP errors
                self.sinks[-1].bind(("", port))
        for stack in {flow["collector"] for flow in plan} - {""}:
            self.watch(socket_in(stack, socket.IPPROTO_UDP), self.on_report)
        for stack in {flow["switch"] for flow in plan} - {""}:
            self.watch(socket_in(stack, socket.htons(EVERY_PROTOCOL), family=socket.AF_PACKET), self.on_frame)

    def watch(self, listener: socket.socket, handler: Callable[..., None]) -> None:
        self.readers[listener.fileno()] = listener, handler
        self.poller.register(listener, select.EPOLLIN)

    def train_of(self, packet: bytes) -> int | None:
        _, found, rest = packet.partition(self.token)
        return int.from_bytes(rest[:2]) if found else None

    def on_arrival(self, packet: bytes, _: object) -> None:
        if (n := self.train_of(packet)) is not None:
            self.seen[n]["arrived"] += 1
            self.seen[n]["marked"] += packet[1] & 3 == CONGESTED
            self.note_progress(n)

    def on_report(self, packet: bytes, _: object) -> None:
        with contextlib.suppress(struct.error):
            port, hops = struct.unpack_from("!22xH4xH", packet)
            source, address, source_port = struct.unpack_from("!12x4s4sH", packet, 30 + hops * HOP_BYTES)
            n = self.by_flow.get((address, source_port, socket.inet_ntoa(source)))
            if port == REPORT_PORT and n is not None:
                self.seen[n]["hops"] = max(self.seen[n]["hops"], hops)
                self.note_progress(n)

    def on_frame(self, frame: bytes, origin: tuple[str, int, int]) -> None:
        n = self.train_of(frame) if origin[2] == socket.PACKET_OUTGOING else None
        if n is not None and origin[0] not in self.seen[n]["interfaces"]:
            self.seen[n]["interfaces"].append(origin[0])

    def note_progress(self, n: int) -> None:
        flow, seen = self.plan[n], self.seen[n]
        self.heard[n] = time.monotonic()
        if seen["arrived"] >= len(flow["ports"]) and (seen["hops"] or not flow["collector"]):
            del self.heard[n]

    def receive(self, timeout: float) -> None:
        for fd, _ in self.poller.poll(timeout):
            listener, handler = self.readers[fd]
            with contextlib.suppress(OSError):  # nothing is left to read
                while True:
                    handler(*listener.recvfrom(256))

    def run(self, timeout: float) -> list[dict[str, Any]]:
        for n, flow in enumerate(self.plan):
            while sum(time.monotonic() - at < STALLED for at in self.heard.values()) >= AT_ONCE:
                time.sleep(0.002)
                self.receive(0)
            data = (self.token + n.to_bytes(2)).ljust(FULL_SIZE if flow["full_size"] else SMALL, b"\0")
            send(flow["source"], flow["address"], flow["ports"], self.port, data)
            self.heard[n] = time.monotonic()
        while self.heard and time.monotonic() < max(self.heard.values()) + timeout:
            time.sleep(0.002)
            self.receive(0.01)
        self.receive(0)
        return self.seen


def trains(plan: list[dict[str, Any]], port: int, timeout: float) -> list[dict[str, Any]]:
    """Send each train, and wait until all have arrived or nothing has for `timeout` seconds."""
    return Flows(plan, port).run(timeout)


def path_mtus(targets: list[tuple[str, str]], port: int, timeout: float) -> list[int]:
    """For each stack and address, the MTU in the ICMP error that a full-size datagram draws, or 0 if none comes."""
    listeners, mtus = [socket_in(stack, socket.IPPROTO_ICMP) for stack, _ in targets], [0] * len(targets)
    deadline = time.monotonic() + timeout
    for stack, address in targets:
        send(stack, address, [port], port, bytes(FULL_SIZE))
    while not all(mtus) and (left := deadline - time.monotonic()) > 0:
        for listener in select.select(listeners, [], [], left)[0]:
            with contextlib.suppress(OSError, struct.error):
                kind, code, mtu, address = struct.unpack_from("!20xBB4xH16x4s", listener.recv(128))
                if (kind, code, socket.inet_ntoa(address)) == (3, 4, targets[n := listeners.index(listener)][1]):
                    mtus[n] = mtu
    return mtus


def lasting(targets: list[tuple[str, str]], count: int, pause: float, timeout: float) -> list[list[int]]:
    """For each stack and web server, how many of `count` connections answer each of three requests, `pause` apart."""

    def ask(connection: socket.socket) -> bool:
        with contextlib.suppress(OSError):
            if select.select([], [connection], [], max(deadline - time.monotonic(), 0))[1]:
                return bool(connection.send(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n"))
        return False

    def is_answered(connection: socket.socket) -> bool:
        with contextlib.suppress(OSError):
            if select.select([connection], [], [], max(deadline - time.monotonic(), 0))[0]:
                return connection.recv(4096).startswith(b"HTTP/")
        return False

    groups = [[socket_in(stack, 0, socket.SOCK_STREAM) for _ in range(count)] for stack, _ in targets]
    for group, (_, address) in zip(groups, targets, strict=True):
        for connection in group:
            connection.connect_ex((address, 80))
    answered: list[list[int]] = [[] for _ in targets]
    for wait in (0, pause, pause):
        time.sleep(wait if any(groups) else 0)
        deadline = time.monotonic() + timeout
        asked = [list(filter(ask, group)) for group in groups]
        groups = [list(filter(is_answered, group)) for group in asked]
        for counts, group in zip(answered, groups, strict=True):
            counts.append(len(group))
    return answered


def main() -> None:
    name, calls = json.load(sys.stdin)
    function: Any = {"trains": trains, "path_mtus": path_mtus, "lasting": lasting}[name]
    print(json.dumps([function(*arguments) for arguments in calls]))


if __name__ == "__main__":
    main()
