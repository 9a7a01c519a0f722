"""Summarizing a packet capture as a table with one row for each flow."""

import socket
import struct
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from netdrill.core.network import IP_PROTOCOLS
from netdrill.core.system.text import counted

HEADER_BYTES = 128  # how much of each packet is needed to find its flow

_ROWS = 100  # this many rows fit on one page
_PCAP_HEADER, _RECORD_HEADER, _ETHERNET_HEADER = 24, 16, 14  # bytes
# These are pcap's link types. Tunnels such as WireGuard are raw IP, and the interface `any` is "cooked".
_ETHERNET, _RAW_IP, _COOKED, _COOKED_V2 = 1, 101, 113, 276
_OUTGOING = 4  # the packet type in a cooked header
_IPV4, _ARP, _IPV6, _VLAN_TAGS, _FIRST_ETHERTYPE = 0x0800, 0x0806, 0x86DD, (0x8100, 0x88A8), 0x0600
_ETHERTYPES = {_IPV4: "ip", _ARP: "arp", _IPV6: "ip6", 0x8809: "lacp", 0x8847: "mpls", 0x88CC: "lldp"}
_IPV6_OPTIONS, _IPV6_FRAGMENT = (0, 43, 60), 44  # extension headers


class _Flow(NamedTuple):
    """The packets of one protocol that go from one endpoint to another, as seen on one interface."""

    protocol: str
    source: str
    destination: str
    interface: str = ""  # with the direction, as in `eth0 in`; empty if the capture is of a single interface


def flow_table(pcap: bytes, interface_names: Mapping[int, str]) -> str:
    """The totals of a capture in pcap format, and then its flows, with the most bytes first."""
    packets, sizes = Counter[_Flow](), Counter[_Flow]()
    for flow, size in _packets(pcap, interface_names):
        packets[flow] += 1
        sizes[flow] += size
    lines = [f"{counted(len(sizes), 'flow')}, {counted(packets.total(), 'packet')}, {counted(sizes.total(), 'byte')}."]
    if listed := sizes.most_common(_ROWS):
        heading = _Flow("protocol", "source", "destination", "interface" if listed[0][0].interface else "")
        rows = [("packets", "bytes", *heading), *((str(packets[flow]), str(size), *flow) for flow, size in listed)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines += ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    if rest := sizes.keys() - dict(listed):
        amounts = f"{counted(sum(packets[flow] for flow in rest), 'packet')}, {sum(sizes[flow] for flow in rest)} bytes"
        lines.append(f"Not listed: {counted(len(rest), 'smaller flow')}, {amounts}. To see them, narrow `expression`.")
    return "\n".join(lines)


def _packets(pcap: bytes, interface_names: Mapping[int, str]) -> Iterator[tuple[_Flow, int]]:
    """Yield each packet's flow and its length on the wire. A capture that was cut short is read as far as it goes."""
    if len(pcap) < _PCAP_HEADER:
        return
    order = ">" if pcap.startswith(b"\xa1\xb2") else "<"
    [link_type], offset = struct.unpack_from(f"{order}20xI", pcap), _PCAP_HEADER
    while offset + _RECORD_HEADER <= len(pcap):
        captured, length = struct.unpack_from(f"{order}8xII", pcap, offset)
        start = offset + _RECORD_HEADER
        offset = start + captured
        # The padding lets a runt be parsed like any other frame.
        frame = pcap[start:offset].ljust(HEADER_BYTES, b"\0")
        if link_type == _ETHERNET:
            yield _flow(_number(frame, 12), frame[14:], frame[6:12].hex(":"), frame[:6].hex(":")), length
        elif link_type == _RAW_IP:
            yield _flow(_IPV6 if frame[0] >> 4 == 6 else _IPV4, frame, "-", "-"), length
        elif link_type == _COOKED:  # an older tcpdump, in an imported lab's image, doesn't record the interface
            flow = _flow(_number(frame, 14), frame[16:], frame[6:12].hex(":"), "-")
            direction = "out" if frame[1] == _OUTGOING else "in"
            yield flow._replace(interface=f"any {direction}"), length - 16 + _ETHERNET_HEADER
        elif link_type == _COOKED_V2:
            flow, index = _flow(_number(frame, 0), frame[20:], frame[12:18].hex(":"), "-"), _number(frame, 4, 4)
            where = f"{interface_names.get(index, index)} {'out' if frame[10] == _OUTGOING else 'in'}"
            yield flow._replace(interface=where), length - 20 + _ETHERNET_HEADER
        else:
            yield _Flow("unknown", "-", "-"), length


def _flow(ethertype: int, packet: bytes, source_mac: str, destination_mac: str) -> _Flow:
    """The flow of a frame's payload. Its endpoints are IP addresses if it has any, and otherwise the MAC addresses."""
    while ethertype in _VLAN_TAGS:
        ethertype, packet = _number(packet, 2), packet[4:]
    if ethertype == _IPV4 and len(packet) >= 20:
        is_later_fragment = _number(packet, 6) & 0x1FFF
        payload = b"" if is_later_fragment else packet[(packet[0] & 15) * 4 :]
        return _ip_flow(packet[9], _address(packet[12:16]), _address(packet[16:20]), payload)
    if ethertype == _IPV6 and len(packet) >= 40:
        protocol, payload = packet[6], packet[40:]
        while protocol in _IPV6_OPTIONS and len(payload) >= 8:
            protocol, payload = payload[0], payload[(payload[1] + 1) * 8 :]
        if protocol == _IPV6_FRAGMENT and len(payload) >= 8:
            protocol, payload = payload[0], b"" if _number(payload, 2) >> 3 else payload[8:]
        return _ip_flow(protocol, _address(packet[8:24]), _address(packet[24:40]), payload)
    if ethertype == _ARP and len(packet) >= 28:
        return _Flow("arp", _address(packet[14:18]), _address(packet[24:28]))
    if ethertype < _FIRST_ETHERTYPE:  # an 802.3 frame has its length here, and names its protocol in an LLC header
        return _Flow({b"\x42": "stp", b"\xfe": "isis"}.get(packet[:1], "llc"), source_mac, destination_mac)
    return _Flow(_ETHERTYPES.get(ethertype, f"ethertype-{ethertype:#06x}"), source_mac, destination_mac)


def _ip_flow(number: int, source: str, destination: str, payload: bytes) -> _Flow:
    protocol = IP_PROTOCOLS.get(number, f"ip-proto-{number}")
    if protocol in ("tcp", "udp") and len(payload) >= 4:
        return _Flow(protocol, _with_port(source, _number(payload, 0)), _with_port(destination, _number(payload, 2)))
    return _Flow(protocol, source, destination)


def _with_port(address: str, port: int) -> str:
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def _address(packed: bytes) -> str:
    return socket.inet_ntop(socket.AF_INET if len(packed) == 4 else socket.AF_INET6, packed)


def _number(data: bytes, offset: int, size: int = 2) -> int:
    return int.from_bytes(data[offset : offset + size], "big")
