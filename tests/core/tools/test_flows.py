"""The flow table, for the kinds of frame that a small lab doesn't carry."""

import struct
from ipaddress import ip_address

import pytest
from hypothesis import given
from hypothesis import strategies as st

from netdrill.core.tools.flows import flow_table

MACS, PORTS = bytes.fromhex("0180c2000000 020000000001"), struct.pack("!HH", 40000, 53)


def pcap(*frames, link_type=1):
    records = (struct.pack("<8xII", len(frame), len(frame)) + frame for frame in frames)
    return struct.pack("<I16xI", 0xA1B2C3D4, link_type) + b"".join(records)


def ipv4(protocol, payload=PORTS, fragment_offset=0):
    return struct.pack("!B5xHxB2x4B4B", 0x45, fragment_offset, protocol, 10, 0, 0, 1, 10, 0, 0, 2) + payload


def ipv6(protocol, payload):
    return struct.pack("!B5xBx", 0x60, protocol) + ip_address("fd00::1").packed + ip_address("fd00::2").packed + payload


@pytest.mark.parametrize(
    ("link_type", "frame", "expected"),
    [
        (1, MACS + b"\x81\x00\x00\x0a\x08\x00" + ipv4(17), "udp 10.0.0.1:40000 10.0.0.2:53"),
        (1, MACS + b"\x08\x00" + ipv4(17, fragment_offset=185), "udp 10.0.0.1 10.0.0.2"),
        (1, MACS + b"\x86\xdd" + ipv6(0, b"\x06" + bytes(7) + PORTS), "tcp [fd00::1]:40000 [fd00::2]:53"),
        (1, MACS + b"\x08\x06" + bytes(14) + b"\x0a\0\0\1" + bytes(6) + b"\x0a\0\0\2", "arp 10.0.0.1 10.0.0.2"),
        (1, MACS + b"\x00\x27\x42\x42\x03", "stp 02:00:00:00:00:01 01:80:c2:00:00:00"),
        (101, ipv4(89), "ospf 10.0.0.1 10.0.0.2"),
        (113, bytes(14) + b"\x08\x00" + ipv4(1), "icmp 10.0.0.1 10.0.0.2 any in"),
    ],
    ids=["tagged", "fragment", "IPv6 option", "ARP", "STP", "tunnel", "old tcpdump"],
)
def test_a_frame_is_given_its_protocol_and_endpoints(link_type, frame, expected):
    assert flow_table(pcap(frame, link_type=link_type), {}).splitlines()[2].split()[2:] == expected.split()


def test_the_totals_include_the_flows_that_are_not_listed():
    lines = flow_table(pcap(*(ipv4(17, struct.pack("!HH", n, 53)) for n in range(130)), link_type=101), {}).splitlines()
    assert (lines[0], len(lines)) == ("130 flows, 130 packets, 3120 bytes.", 103)
    assert lines[-1].startswith("Not listed: 30 smaller flows, 30 packets, 720 bytes.")
    assert flow_table(pcap(), {}) == "0 flows, 0 packets, 0 bytes."


@given(st.sampled_from([b"\x08\x00", b"\x08\x06", b"\x86\xdd", b"\x81\x00" * 60]), st.binary(max_size=114))
def test_a_damaged_frame_is_still_counted(ethertype, payload):
    assert flow_table(pcap(MACS + ethertype + payload), {}).startswith("1 flow, 1 packet, ")
