"""Reading a node's logs, services, processes and routing sessions, through its own file system.

Whoever has a shell in the node controls those files. So they are read from inside the node's root folder, where no
link can lead out, and nothing that is found there can block the collector, fill it or end it.
"""

import contextlib
import json
import os
import re
import socket
import stat
import time
from collections.abc import Iterator
from typing import Any

from netdrill.core.probes.stack_prober import socket_in
from netdrill.core.telemetry import layout
from netdrill.core.telemetry.programs.counters import Sample

MOST_BYTES = 64 << 10  # from one file at a time
MOST_ENTRIES = 64  # of one folder
LONGEST_LINE = 500
VTY_TIMEOUT = 0.5  # seconds for a routing daemon to answer
TICKS = os.sysconf("SC_CLK_TCK")
FRR_LINE = re.compile(r"\d{4}/\S+ \S+ (\w+): (?:\[[\w-]+\] ?)?(.*)")
CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f]")
ODD_CONTENT = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)

OWN_ROOT = os.open("/", os.O_RDONLY)


class NodeReader:
    """One node. Until it has handed over its root folder, which a vendor's image never does, nothing is read."""

    def __init__(self, name: str, stack: str) -> None:
        self.name, self.stack = name, stack
        self.root: int | None = None
        self.offsets: dict[str, int] = {}  # how far each log has been read
        self.interfaces: set[str] = set()  # every interface that has been seen
        self.peers: set[tuple[str, str]] = set()  # every session that has been seen, by protocol and address
        self.handshake = socket_in(stack, socket.AF_UNIX, 0, socket.SOCK_DGRAM)
        self.handshake.bind(f"\0{layout.HANDSHAKE}")
        self.handshake.setblocking(False)

    def new_log_lines(self) -> list[str]:
        """The lines that services have logged since the last call, each as its program, a tab and the message."""
        lines = list[str]()
        with self.entered() as is_inside:
            for service in entries("/var/log") if is_inside else ():
                with contextlib.suppress(*ODD_CONTENT):
                    lines += (tagged(service, line) for line in self.follow(service) if line.strip())
        return lines

    def follow(self, service: str) -> list[str]:
        path, offset = f"/var/log/{service}/{service}.log", self.offsets.get(service, 0)
        if (size := os.stat(path).st_size) == offset:
            return []
        offset = max(offset if size > offset else 0, size - 4 * MOST_BYTES)  # a flood of lines is skipped
        data = read(path, offset)
        whole = data[: data.rfind(b"\n") + 1] or (data if len(data) == MOST_BYTES else b"")
        self.offsets[service] = offset + len(whole)
        return whole.decode(errors="replace").split("\n")

    def samples(self) -> list[Sample]:
        found = list[Sample]()
        with self.entered() as is_inside:
            for source in (processes, services, self.sessions) if is_inside else ():
                with contextlib.suppress(*ODD_CONTENT):
                    found += source()
        return found

    def sessions(self) -> Iterator[Sample]:
        """Each routing session's state. One that has gone from its daemon's table counts as down."""
        states: dict[tuple[str, str], bool] = {}
        for family in show("bgpd", "bgp summary").values():
            for address, peer in family.get("peers", {}).items():
                states["bgp", address] = peer["state"] == "Established"
                yield "bgp_prefixes_received", {"peer": address}, int(peer.get("pfxRcd", 0))
        for same in show("ospfd", "ip ospf neighbor").get("neighbors", {}).values():
            states |= {("ospf", each["ifaceAddress"]): each["converged"] in ("Full", "2-Way") for each in same}
        for area in show("isisd", "isis neighbor").get("areas", ()):
            states |= {("isis", each["interface"]): each["state"] == "Up" for each in area["circuits"] if "adj" in each}
        self.peers |= set(list(states)[: MOST_ENTRIES * 4 - len(self.peers)])
        for protocol, peer in self.peers:
            yield "routing_session_up", {"protocol": protocol, "peer": str(peer)}, int(states.get((protocol, peer), 0))

    @contextlib.contextmanager
    def entered(self) -> Iterator[bool]:
        """Make the node's root folder this thread's. Yields whether the node has handed it over."""
        if self.root is None:
            try:
                [self.root] = socket.recv_fds(self.handshake, 1, 1)[1]
            except BlockingIOError:
                yield False
                return
            self.handshake.close()
        try:
            change_root(self.root)
            yield True
        finally:
            change_root(OWN_ROOT)


def change_root(folder: int) -> None:
    os.fchdir(folder)
    os.chroot(".")


def entries(folder: str) -> list[str]:
    with contextlib.suppress(OSError):
        return sorted(os.listdir(folder))[:MOST_ENTRIES]
    return []


def read(path: str, offset: int = 0) -> bytes:
    """The start of an ordinary file, or nothing if there is none at that path."""
    with contextlib.suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOCTTY)
        try:
            if stat.S_ISREG(os.fstat(descriptor).st_mode):
                return os.pread(descriptor, MOST_BYTES, offset)
        finally:
            os.close(descriptor)
    return b""


def tagged(service: str, line: str) -> str:
    """A line of a service's log with its program. FRR's daemons share a log, and each line names its own."""
    if service == "frr" and (found := FRR_LINE.match(line)):
        daemon = found[1].lower()
        service, line = f"frr/{daemon}{'d' * (daemon not in ('zebra', 'mgmtd'))}", found[2]
    return "\t".join(CONTROL_CHARACTERS.sub(" ", part[:LONGEST_LINE]) for part in (service, line))


def processes() -> Iterator[Sample]:
    pids = [name for name in os.listdir("/proc") if name.isdigit()]
    rows = (read(f"/proc/{pid}/stat").rpartition(b")")[2].split() for pid in pids)
    yield "node_processes", {}, len(pids)
    yield "node_cpu_seconds_total", {}, sum(int(row[11]) + int(row[12]) for row in rows if row) / TICKS
    names, values = (line.split() for line in read("/proc/1/net/snmp").splitlines() if line.startswith(b"Tcp:"))
    yield "node_tcp_connections", {}, int(values[names.index(b"CurrEstab")])


def services() -> Iterator[Sample]:
    """Whether all the daemons of each service are running, judging as its script in /etc/init.d does."""
    for name in entries("/etc/init.d"):
        if name == "frr":
            daemons = re.findall(rb"(?m)^(\w+)=yes", read("/etc/frr/daemons"))
        else:
            daemons = b"".join(re.findall(rb'(?m)^daemons="(.*)"', read(f"/etc/init.d/{name}"))).split()
        if daemons:
            folder = "/run/frr" if name == "frr" else "/run/services"
            yield "service_up", {"service": name}, int(all(is_running(folder, daemon) for daemon in daemons))


def is_running(folder: str, daemon: bytes) -> bool:
    pid = read(f"{folder}/{daemon.decode()}.pid").strip()
    return pid.isdigit() and read(f"/proc/{pid.decode()}/comm").strip() == daemon[:15]


def show(daemon: str, what: str) -> dict[str, Any]:
    """Ask an FRR daemon for `show WHAT json`. Returns an empty dict if it doesn't answer."""
    answer, deadline = b"", time.monotonic() + VTY_TIMEOUT
    with socket.socket(socket.AF_UNIX) as vty, contextlib.suppress(*ODD_CONTENT):
        vty.settimeout(VTY_TIMEOUT)
        vty.connect(f"/run/frr/{daemon}.vty")
        vty.send(f"show {what} json\0".encode())
        while b"\0" not in answer and time.monotonic() < deadline and len(answer) < 16 * MOST_BYTES:
            answer += vty.recv(MOST_BYTES) or b"\0"
        return dict(json.loads(answer.partition(b"\0")[0]))
    return {}
