"""Exporting a node's flows to the collector, nfcapd, and keeping its files few and small.

softflowd sends its records from the network namespace that it captures in, where a fault could block them and a
shell could see its socket. So tcpdump captures in the node, and softflowd meters those packets outside it.
"""

import contextlib
import fcntl
import os
import select
import subprocess
import time

from netdrill.core.telemetry import layout

FILE_HEADER = 24  # bytes at the start of a capture
PIPE = 64 << 10
# Checks and probes send pings whose data is all zeros. They are left out, as they would show what was tested.
WANTED = "inbound and not (icmp and icmp[8:4] = 0) and (ip or ip6[6] != 58) and not net 127.0.0.0/8"
MERGE_EVERY = 60  # seconds


def export(stack: str, number: int) -> None:
    """Record the packets that enter a node, up to about 10,000 a second, and export them as flows at each interval."""
    capture = ["tcpdump", "-pU", "-Z", "root", "-i", "any", "-y", "LINUX_SLL", "-s", "96", "-B", "1024", "-w", "-"]
    meter = ["softflowd", "-d", "-r", "-", "-v", "10", "-A", "milli", "-c", "none"]
    meter += ["-e", layout.exporter_address(number), "-n", f"127.0.0.1:{layout.FLOW_PORT}"]
    in_node = ["nsenter", f"--net={stack}", *capture, WANTED]
    with subprocess.Popen(in_node, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as tcpdump:
        assert tcpdump.stdout
        pipe, header = tcpdump.stdout.fileno(), b""
        while tcpdump.poll() is None:
            packets, due = bytearray(header), time.monotonic() + layout.INTERVAL
            # tcpdump writes each packet at once, so reading all that the pipe holds never splits one.
            while (left := due - time.monotonic()) > 0 and select.select([pipe], [], [], left)[0]:
                packets += (more := os.read(pipe, PIPE))
                time.sleep(0.05 if len(more) > PIPE // 4 else 0.25)
            header = bytes(packets[:FILE_HEADER])
            if len(packets) > FILE_HEADER:
                subprocess.run(meter, input=packets, stderr=subprocess.DEVNULL, check=False)


def merge_and_expire() -> None:
    """Each minute, merge the collector's new files into one, and drop the oldest. A query has to open every file."""
    while True:
        time.sleep(MERGE_EVERY)
        with open(layout.FLOW_LOCK, "a") as lock, contextlib.suppress(OSError, subprocess.CalledProcessError):
            fcntl.flock(lock, fcntl.LOCK_EX)
            merge()
            expire()


def merge() -> None:
    if len(new := [name for name in finished_files() if not name.endswith(".merged")]) > 1:
        draft = f"{layout.HOME}/merging"
        subprocess.run(["nfdump", "-W", "1", "-R", f"{new[0]}:{os.path.basename(new[-1])}", "-w", draft], check=True)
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
