"""Exporting a node's flows to the collector, nfcapd, and keeping its files few and small.

softflowd sends its records from the network namespace that it captures in, where a fault could block them and a
shell could see its socket. So tcpdump captures in the node, and softflowd meters those packets outside it.
"""

import contextlib
import fcntl
import os
import select
import subprocess
import threading
import time

from netdrill.core.telemetry import layout

FILE_HEADER = 24  # bytes at the start of a capture
PIPE = 64 << 10
# Checks and probes send pings whose data is all zeros. They are left out, as they would show what was tested.
WANTED = "inbound and not (icmp and icmp[8:4] = 0) and (ip or ip6[6] != 58) and not net 127.0.0.0/8"
MERGE_EVERY = 60  # seconds
NFCAPD = ("nfcapd", "-b", "127.0.0.1", "-p", str(layout.FLOW_PORT), "-t", "2", "-W", "1", "-w", layout.FLOWS)
COLLECTOR_LOCK = threading.Lock()  # held to send records and to restart nfcapd, so that none are lost


def export(stack: str, number: int) -> None:
    """Record the packets that enter a node, up to about 10,000 a second, and export them as flows at each interval."""
    capture = ["tcpdump", "-pU", "-Z", "root", "-i", "any", "-y", "LINUX_SLL", "-s", "96", "-B", "1024", "-w", "-"]
    meter = ["softflowd", "-d", "-r", "-", "-v", "10", "-A", "milli", "-c", "none"]
    meter += ["-e", layout.exporter_address(number), "-n", f"127.0.0.1:{layout.FLOW_PORT}"]
    in_node = ["nsenter", f"--net={stack}", *capture, WANTED]
    with (
        subprocess.Popen(in_node, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as tcpdump,
        open(os.memfd_create("packets"), "r+b", buffering=0) as packets,  # a buffer in the heap would fragment it
    ):
        assert tcpdump.stdout
        pipe = tcpdump.stdout.fileno()
        while tcpdump.poll() is None:
            due = time.monotonic() + layout.INTERVAL
            # tcpdump writes each packet at once, so taking all that the pipe holds never splits one.
            while (left := due - time.monotonic()) > 0 and select.select([pipe], [], [], left)[0]:
                time.sleep(0.05 if os.splice(pipe, packets.fileno(), PIPE) > PIPE // 4 else 0.25)
            if packets.tell() > FILE_HEADER:
                packets.seek(0)
                with COLLECTOR_LOCK:
                    subprocess.run(meter, stdin=packets, stderr=subprocess.DEVNULL, check=False)
                packets.truncate(packets.seek(FILE_HEADER))


def collect() -> None:
    """Run nfcapd for a minute at a time, as it leaks memory with each file that it writes.

    In between, its files are merged into one and the oldest are dropped, because a query has to open every file.
    """
    nfcapd = start_nfcapd()
    while True:
        time.sleep(MERGE_EVERY)
        with COLLECTOR_LOCK, open(layout.FLOW_LOCK, "a") as lock:
            nfcapd.terminate()
            nfcapd.wait()
            with contextlib.suppress(OSError, subprocess.CalledProcessError):
                fcntl.flock(lock, fcntl.LOCK_EX)
                merge()
                expire()
            nfcapd = start_nfcapd()


def start_nfcapd() -> subprocess.Popen[bytes]:
    """Start the flow collector, and wait until it listens. What it prints is dropped, as it reports on every file."""
    nfcapd = subprocess.Popen(NFCAPD, stderr=subprocess.DEVNULL)
    while nfcapd.poll() is None:
        with open("/proc/thread-self/net/udp", encoding="ascii") as sockets:
            if f":{layout.FLOW_PORT:04X} " in sockets.read():
                break
        time.sleep(0.02)
    return nfcapd


def merge() -> None:
    if len(new := [name for name in finished_files() if not name.endswith(".merged")]) > 1:
        draft = f"{layout.HOME}/merging"
        nfdump = ["nfdump", "-W", "1", "-R", f"{new[0]}:{os.path.basename(new[-1])}", "-w", draft]
        subprocess.run(nfdump, stderr=subprocess.DEVNULL, check=True)
        os.replace(draft, f"{new[0]}.merged")
        for path in new:
            os.remove(path)


def expire() -> None:
    held = 0
    for path in reversed(finished_files()):
        held += (status := os.stat(path)).st_size
        if held > layout.FLOW_BYTES or status.st_mtime < time.time() - layout.FLOW_SECONDS:
            os.remove(path)


def finished_files() -> list[str]:
    """The paths of the files that nfcapd has closed, oldest first."""
    return sorted(f"{layout.FLOWS}/{name}" for name in os.listdir(layout.FLOWS) if name.startswith("nfcapd.2"))
