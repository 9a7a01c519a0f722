"""Sends a DHCPDISCOVER from an interface, and prints the offer's address, mask, gateway and resolvers.

It runs on a node's network stack, beside the real client, and takes no lease.
"""

import os
import socket
import struct
import sys
import time

IPV4, UDP, SERVER, CLIENT = 0x0800, 17, 67, 68
MASK, ROUTERS, RESOLVERS, KIND, WANTED, END = 1, 3, 6, 53, 55, 255
COOKIE = bytes([99, 130, 83, 99])
TRIES, TIMEOUT = 3, 0.25


def discover(mac: bytes, xid: bytes) -> bytes:
    """Build the IP packet of a DHCPDISCOVER."""
    options = bytes([KIND, 1, 1, WANTED, 3, MASK, ROUTERS, RESOLVERS, END])
    body = struct.pack("!4B4s20x16s192x4s60s", 1, 1, 6, 0, xid, mac, COOKIE, options)
    header = struct.pack("!BxH4xBB6x4s", 0x45, 28 + len(body), 64, UDP, b"\xff" * 4)
    checksum = 0xFFFF - sum(struct.unpack("!10H", header)) % 0xFFFF
    return header[:10] + struct.pack("!H8s3H2x", checksum, header[12:], CLIENT, SERVER, 8 + len(body)) + body


def settings(offer: bytes) -> str:
    """The address, mask, gateway and resolvers in a DHCP offer, separated by spaces."""
    options, rest = {}, offer[240:]
    while len(rest) > 1 and rest[0] != END:
        options[rest[0]], rest = rest[2 : 2 + rest[1]], rest[2 + rest[1] :]
    packed = offer[16:20] + b"".join(options.get(code, b"") for code in (MASK, ROUTERS, RESOLVERS))
    return " ".join(socket.inet_ntoa(packed[n : n + 4]) for n in range(0, len(packed), 4))


def main(interface: str) -> None:
    link, xid = socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM), os.urandom(4)
    link.bind((interface, IPV4))
    for _ in range(TRIES):
        link.sendto(discover(link.getsockname()[4], xid), (interface, IPV4, 0, 0, b"\xff" * 6))
        deadline = time.monotonic() + TIMEOUT
        while (left := deadline - time.monotonic()) > 0:
            link.settimeout(left)
            try:
                packet = link.recv(2000)
            except TimeoutError:
                break
            if packet[9] == UDP and packet[28:29] == b"\2" and packet[32:36] == xid:
                return print(settings(packet[28:]))
    return None


if __name__ == "__main__":
    main(sys.argv[1])
