"""Carries frames between two interfaces, and harms those that come from the first.

Arguments: the two interfaces, a harm and its settings. `corrupt` and `lose` take a probability; `delay` and
`delay-dns`, which holds only DNS answers, take seconds. `corrupt` needs the second interface to have an MTU of at
least TOO_LONG. `drop-flows` and `corrupt-flows` harm a quarter of what a router has forwarded, and take the addresses
of two hosts whose traffic must be in that quarter.
"""

import contextlib
import random
import select
import socket
import sys
import time
import zlib
from collections import deque

SOL_PACKET, PACKET_VNET_HDR, EVERY_PROTOCOL = 263, 15, 3
OFFLOAD = 10  # bytes before each frame, which say what checksum and segmentation it still needs
IP = OFFLOAD + 14
TCP, UDP = 6, 17
INITIAL_TTLS = (1, 64, 96, 128, 255)
HELD_AT_MOST = 2000
RARE, MOST_FLOWS = 0.25, 10_000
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
    return is_ip(frame) and frame[IP + 9] in (TCP, UDP) and frame[IP + 20 : IP + 22] == (53).to_bytes(2, "big")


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


def quarter(addresses: bytes, ports: bytes = b"") -> int:
    """Which quarter of all flows one is in, from its source and destination addresses and any ports."""
    return zlib.crc32(b"".join(sorted([addresses[:4], addresses[4:]])) + ports) % 4


def with_damaged_data(frame: bytes) -> bytes:
    """A TCP segment with a bit of its data flipped. It is cut to one packet, whose IP header is right."""
    packet = bytearray(frame[IP : IP + 1500])
    packet[-1] ^= 1
    packet[2:4], packet[10:12] = len(packet).to_bytes(2, "big"), bytes(2)
    packet[10:12] = (-int.from_bytes(packet[:20], "big") % 0xFFFF).to_bytes(2, "big")
    return bytes(OFFLOAD) + frame[OFFLOAD:IP] + packet


def with_harmed_flows(frame: bytes, harm: str, harmed_quarter: int) -> bytes | None:
    """A frame as it leaves a faulty router, or None if it is dropped. The router's own packets have a full TTL."""
    if not is_ip(frame) or frame[IP + 8] in INITIAL_TTLS:
        return frame
    protocol, addresses = frame[IP + 9], frame[IP + 12 : IP + 20]
    if harm == "drop-flows":
        ports = frame[IP + 20 : IP + 24] if protocol in (TCP, UDP) else b""
        return None if quarter(addresses, ports) == harmed_quarter else frame
    has_data = protocol == TCP and len(frame) > IP + 20 + (frame[IP + 32] >> 4) * 4
    return with_damaged_data(frame) if has_data and quarter(addresses) == harmed_quarter else frame


def is_hit(frame: bytes, probability: float, countdowns: dict[bytes, float]) -> bool:
    """Whether to harm an IP packet.

    Below RARE, the hits are spread over each flow at roughly even gaps. If they were independent, a burst of pings
    would now and then escape them all, and the link would pass for healthy.
    """
    if probability >= RARE:
        return random.random() < probability
    ports_or_ping_id = frame[IP + 20 : IP + 24] if frame[IP + 9] in (TCP, UDP) else frame[IP + 24 : IP + 26]
    if (flow := frame[IP + 12 : IP + 20] + ports_or_ping_id) not in countdowns and len(countdowns) >= MOST_FLOWS:
        countdowns.clear()
    left = countdowns.get(flow, random.random()) - probability
    countdowns[flow] = left + random.uniform(0.5, 1.5) if left < 0 else left
    return left < 0


def send(port: socket.socket, frame: bytes) -> None:
    with contextlib.suppress(OSError):  # that side is down
        port.send(frame)


def relay(near: socket.socket, far: socket.socket, harm: str, *settings: str) -> None:
    by_flow = harm.endswith("-flows")
    amount = quarter(b"".join(map(socket.inet_aton, settings))) if by_flow else float(settings[0])
    held: deque[tuple[float, bytes]] = deque(maxlen=HELD_AT_MOST)
    countdowns: dict[bytes, float] = {}
    while True:
        for port in select.select([near, far], [], [], max(held[0][0] - time.monotonic(), 0) if held else None)[0]:
            with contextlib.suppress(OSError):
                frame = port.recv(1 << 17)
                if port is far:
                    send(near, frame)
                elif by_flow:
                    if harmed := with_harmed_flows(frame, harm, int(amount)):
                        send(far, harmed)
                elif harm == "delay" or (harm == "delay-dns" and is_dns_answer(frame)):
                    held.append((time.monotonic() + amount, frame))
                elif harm == "delay-dns" or not is_ip(frame) or not is_hit(frame, amount, countdowns):
                    send(far, frame)
                elif harm == "corrupt":
                    send(far, corrupted(frame))
                    send(far, giant(frame))
        while held and held[0][0] <= time.monotonic():
            send(far, held.popleft()[1])


relay(attach(sys.argv[1]), attach(sys.argv[2]), *sys.argv[3:])
