"""Background traffic and monitoring probes. Both are sent from the nodes' network stacks, with no process in a node."""

import contextlib
import os
import random
import socket
import struct
import threading
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from netdrill.core.probes.stack_prober import ping, socket_in
from netdrill.core.telemetry.layout import PROBE_PINGS
from netdrill.core.telemetry.programs.counters import Sample

Exchange = dict[str, Any]  # the fields of `production.Exchange`

PAUSES = {"web": 1.0, "dns": 1.0, "bulk": 3.0, "scan": 0.5}  # the mean seconds between a lab's exchanges of each kind
TIMEOUT = 0.8  # seconds for a look-up or a page
BULK_PIECE, MOST_PIECES = 8 << 10, 16
PING_TIMEOUT = 0.3


def generate(exchanges: list[Exchange], stacks: dict[str, str], begun: threading.Event) -> None:
    """Once `begun` is set, make the exchanges one at a time, for ever. So the load is the same in a lab of any size."""
    begun.wait()
    while True:
        for exchange in random.sample(exchanges, len(exchanges)):
            succeeds(exchange, stacks)
            time.sleep(PAUSES[exchange["kind"]] * random.uniform(0.5, 1.5))


class Probes:
    """The lab's monitoring probes. Their metrics are named as those of Prometheus's blackbox exporter are."""

    def __init__(self, probes: list[Exchange], stacks: dict[str, str]) -> None:
        self.stacks = stacks
        self.pings = [probe for probe in probes if probe["kind"] == "ping"]
        self.others = [probe for probe in probes if probe["kind"] != "ping"]

    def run(self) -> list[Sample]:
        """Run all the probes at once, and return their samples."""
        samples = list[Sample]()
        threads = [threading.Thread(target=lambda p=probe: samples.extend(self.timed(p))) for probe in self.others]
        for thread in threads:
            thread.start()
        targets = [(self.stacks[probe["source"]], probe["address"], False) for probe in self.pings]
        for probe, times in zip(
            self.pings, ping(targets, PROBE_PINGS, PROBE_PINGS, 0.005, PING_TIMEOUT, 32), strict=True
        ):
            samples.append(("probe_success", labels_of(probe), int(bool(times))))
            samples.append(("probe_loss_ratio", labels_of(probe), round(1 - len(times) / PROBE_PINGS, 2)))
            samples.append(("probe_duration_seconds", labels_of(probe), min(times, default=PING_TIMEOUT * 1e3) / 1e3))
        for thread in threads:
            thread.join()
        return samples

    def timed(self, probe: Exchange) -> list[Sample]:
        began, labels = time.monotonic(), labels_of(probe)
        success = ("probe_success", labels, int(succeeds(probe, self.stacks)))
        return [success, ("probe_duration_seconds", labels, round(time.monotonic() - began, 4))]


def labels_of(probe: Exchange) -> dict[str, str]:
    return {"node": probe["source"], "probe": probe["kind"], "target": probe["subject"] or probe["target"]}


def succeeds(exchange: Exchange, stacks: dict[str, str]) -> bool:
    with contextlib.suppress(OSError):
        return {"web": fetch, "dns": look_up, "bulk": transfer, "scan": scan}[exchange["kind"]](exchange, stacks)
    return False


@contextlib.contextmanager
def connected(exchange: Exchange, stacks: dict[str, str], kind: int, timeout: float) -> Iterator[socket.socket]:
    with socket_in(stacks[exchange["source"]], socket.AF_INET, 0, kind) as connection:
        connection.settimeout(timeout)
        connection.connect((exchange["address"], exchange["port"]))
        yield connection


def fetch(exchange: Exchange, stacks: dict[str, str]) -> bool:
    url, deadline = urlsplit(exchange["subject"]), time.monotonic() + TIMEOUT
    with connected(exchange, stacks, socket.SOCK_STREAM, TIMEOUT) as connection:
        connection.sendall(f"GET {url.path or '/'} HTTP/1.0\r\nHost: {url.netloc}\r\n\r\n".encode())
        status = connection.recv(1 << 16)[9:10]
        while connection.recv(1 << 16):
            if time.monotonic() > deadline:
                return False
    return status in (b"2", b"3")


def look_up(exchange: Exchange, stacks: dict[str, str]) -> bool:
    name = b"".join(bytes([len(label)]) + label for label in exchange["subject"].rstrip(".").encode().split(b"."))
    with connected(exchange, stacks, socket.SOCK_DGRAM, TIMEOUT) as connection:
        connection.send(os.urandom(2) + struct.pack("!5H", 0x100, 1, 0, 0, 0) + name + struct.pack("!x2H", 1, 1))
        return b"\0\4" + socket.inet_aton(exchange["answer"]) in connection.recv(4096)


def transfer(exchange: Exchange, stacks: dict[str, str]) -> bool:
    """Copy up to 128 kB, a piece at a time. The target listens only until the connection is made."""
    with contextlib.ExitStack() as sockets:
        with socket_in(stacks[exchange["target"]], socket.AF_INET, 0, socket.SOCK_STREAM) as listener:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind((exchange["address"], exchange["port"]))
            listener.listen()
            listener.settimeout(TIMEOUT)
            sender = sockets.enter_context(connected(exchange, stacks, socket.SOCK_STREAM, TIMEOUT))
            receiver = sockets.enter_context(listener.accept()[0])
        receiver.settimeout(TIMEOUT)
        for _ in range(random.randint(2, MOST_PIECES)):
            sender.sendall(bytes(left := BULK_PIECE))
            while left > 0:
                left -= len(receiver.recv(left)) or left
    return True


def scan(exchange: Exchange, stacks: dict[str, str]) -> bool:
    """Try a port that is filtered, as a vulnerability scanner does, which raises the filter's counter."""
    with connected(exchange, stacks, socket.SOCK_STREAM, 0.05):
        return True
