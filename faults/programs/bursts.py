"""Sends bursts of UDP to an address, at 5 Mbit/s on average."""

import contextlib
import random
import socket
import sys
import time

sender = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
while True:
    with contextlib.suppress(OSError):
        for _ in range(45):
            sender.sendto(bytes(1400), (sys.argv[1], int(sys.argv[2])))
    time.sleep(random.uniform(0.05, 0.15))
