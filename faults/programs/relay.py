"""Carries frames between two interfaces, and harms those that come from the first.

Arguments: the two interfaces, a harm and its amount. `corrupt` and `lose` take a probability; `delay` and
`delay-dns`, which holds only DNS answers, take seconds. `corrupt` needs the second interface to have an MTU of at
least TOO_LONG.
"""

import contextlib
import random
import select
import socket
import sys
import time
from collections import deque

SOL_PACKET, PACKET_VNET_HDR, EVERY_PROTOCOL = 263, 15, 3
OFFLOAD = 10  # bytes before each frame, which say what checksum and segmentation it still needs
IP = OFFLOAD + 14
HELD_AT_MOST = 2000
TOO_LONG = 10_000  # bytes, which is more than a jumbo frame holds


def attach(interface: str) -> socket.socket:
    port = socket.socket(socket.AF_PACKET, socket.SOCK_RAW)
    port.setsockopt(SOL_PACKET, PACKET_VNET_HDR, 1)
    port.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4 << 20)
    port.bind((interface, EVERY_PROTOCOL))
    return port


def is_ip(frame: bytes) -> bool:
    return frame[IP - 2 : IP] == b"\x08\x00"


def is_dns_answer(frame: bytes) -> bool:
    return is_ip(frame) and frame[IP + 9] in (6, 17) and frame[IP + 20 : IP + 22] == (53).to_bytes(2, "big")


def corrupted(frame: bytes) -> bytes:
    """With a bit of its IP header flipped, so that the next hop drops it, as a real card would any damaged frame."""
    damaged = bytearray(frame)
    damaged[random.randrange(IP + 1, IP + 20)] ^= 1 << random.randrange(8)
    return bytes(damaged)


def giant(frame: bytes) -> bytes:
    """A frame with the same Ethernet header that is too long for the receiver, whose kernel counts it as dropped.

    A veth has no CRC and never counts an error, so this is how a damaged frame shows in the interface's counters. No
    capture, bridge or switch in the receiving node sees it.
    """
    return bytes(OFFLOAD) + frame[OFFLOAD:IP] + bytes(TOO_LONG)


def send(port: socket.socket, frame: bytes) -> None:
    with contextlib.suppress(OSError):  # that side is down
        port.send(frame)


def relay(near: socket.socket, far: socket.socket, harm: str, amount: float) -> None:
    held: deque[tuple[float, bytes]] = deque(maxlen=HELD_AT_MOST)
    while True:
        for port in select.select([near, far], [], [], max(held[0][0] - time.monotonic(), 0) if held else None)[0]:
            with contextlib.suppress(OSError):
                frame = port.recv(1 << 17)
                if port is far:
                    send(near, frame)
                elif harm == "delay" or (harm == "delay-dns" and is_dns_answer(frame)):
                    held.append((time.monotonic() + amount, frame))
                elif harm == "delay-dns" or not is_ip(frame) or random.random() >= amount:
                    send(far, frame)
                elif harm == "corrupt":
                    send(far, corrupted(frame))
                    send(far, giant(frame))
        while held and held[0][0] <= time.monotonic():
            send(far, held.popleft()[1])


relay(attach(sys.argv[1]), attach(sys.argv[2]), sys.argv[3], float(sys.argv[4]))
