"""Holds every packet that is routed into a tun interface for some milliseconds, and then sends it on."""

import contextlib
import fcntl
import os
import select
import struct
import sys
import time
from collections import deque

TUNSETIFF, TUN_WITHOUT_HEADER = 0x400454CA, 0x1001
HELD_AT_MOST = 2000

name, delay = sys.argv[1], float(sys.argv[2]) / 1000
tun = os.open("/dev/net/tun", os.O_RDWR)
fcntl.ioctl(tun, TUNSETIFF, struct.pack("16sH22x", name.encode(), TUN_WITHOUT_HEADER))
held: deque[tuple[float, bytes]] = deque(maxlen=HELD_AT_MOST)
while True:
    if select.select([tun], [], [], max(held[0][0] - time.monotonic(), 0) if held else None)[0]:
        held.append((time.monotonic() + delay, os.read(tun, 1 << 16)))
    while held and held[0][0] <= time.monotonic():
        with contextlib.suppress(OSError):  # the interface is down
            os.write(tun, held.popleft()[1])
