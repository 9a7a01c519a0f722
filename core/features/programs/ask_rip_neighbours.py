#!/usr/bin/python3 -SB
"""Asks RIP neighbours for their tables, for the first seconds after ripd starts. The answers go to ripd.

ripd itself asks only once, and then waits seconds for each hop's update.
"""

import contextlib
import socket
import struct
import time

GROUP = ("224.0.0.9", 520)
WHOLE_TABLE = struct.pack("!BB18xI", 1, 2, 16)

asker = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
asker.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
asker.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_LOOP, 0)
asker.bind(GROUP)
for _ in range(12):
    time.sleep(0.25)
    for index, name in socket.if_nameindex():
        if name.startswith("eth"):
            with contextlib.suppress(OSError):  # it is down
                asker.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, struct.pack("8xi", index))
                asker.sendto(WHOLE_TABLE, GROUP)
