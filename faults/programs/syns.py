"""Sends TCP SYNs at a steady rate, over and over from a fixed set of flows.

Arguments: the address, the port, the SYNs a second, the number of flows, and optionally the /24 whose addresses they
claim to come from. By default they have the host's own address, so its kernel resets each connection that is accepted.
"""

import contextlib
import itertools
import socket
import struct
import sys
import time

ADDRESS, PORT, RATE, FLOWS = sys.argv[1], *map(int, sys.argv[2:5])
FIRST_PORT, TICK = 10_000, 0.02  # the ports are below those that the kernel hands out


def source_of(flow: int) -> bytes:
    if sys.argv[5:]:
        return socket.inet_aton(sys.argv[5])[:3] + bytes([1 + flow % 250])
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((ADDRESS, PORT))
        return socket.inet_aton(probe.getsockname()[0])


def syn(flow: int) -> bytes:
    """An IP packet. The kernel fills in its length, its id and its header's checksum."""
    addresses = source_of(flow) + socket.inet_aton(ADDRESS)
    tcp = struct.pack("!HHII2BH", FIRST_PORT + flow, PORT, flow, 0, 5 << 4, 2, 64240)
    checksum = -int.from_bytes(addresses + struct.pack("!HH", socket.IPPROTO_TCP, 20) + tcp, "big") % 0xFFFF
    return struct.pack("!B7xBB2x", 0x45, 64, socket.IPPROTO_TCP) + addresses + tcp + struct.pack("!H2x", checksum)


sender = socket.socket(socket.AF_INET, socket.SOCK_RAW, socket.IPPROTO_RAW)
packets = itertools.cycle(map(syn, range(FLOWS)))
while True:
    for packet in itertools.islice(packets, max(round(RATE * TICK), 1)):
        with contextlib.suppress(OSError):
            sender.sendto(packet, (ADDRESS, 0))
    time.sleep(TICK - time.monotonic() % TICK)
