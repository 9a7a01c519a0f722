#!/usr/bin/python3 -SB
"""Turns the switches' telemetry reports into points in InfluxDB. Its argument is the database."""

import contextlib
import http.client
import socket
import struct
import sys
import time
import zlib
from collections.abc import Iterator

PORT = 54321
HOP = struct.Struct("!4H2I6s")
QUOTED = struct.Struct("!2xHH3xB2x4s4s2H")  # of the packet with the records: its size, id, protocol, addresses, ports
GATHERING = 0.25  # seconds

Sent = dict[tuple[int, int], tuple[int, int]]  # by switch and port: the time of its last record, and its bytes by then


def points(report: bytes, sent: Sent) -> Iterator[str]:
    (count,) = struct.unpack_from("!H", report)
    size, packet_id, protocol, source, destination, *ports = QUOTED.unpack_from(report, 2 + count * HOP.size)
    source_port, destination_port = ports if protocol in (socket.IPPROTO_TCP, socket.IPPROTO_UDP) else (0, 0)
    flow = f"src_ip={socket.inet_ntoa(source)},dst_ip={socket.inet_ntoa(destination)},protocol={protocol}"
    flow_ports = f"src_port={source_port}i,dst_port={destination_port}i"  # as tags, they would make series without end
    hops = [HOP.unpack_from(report, 2 + n * HOP.size) for n in reversed(range(count))]
    path = ">".join(str(hop[0]) for hop in hops)
    flow_id = f"{zlib.crc32(f'{flow},{flow_ports}'.encode()):08x}"
    records = " ".join(":".join(map(str, hop[:5])) for hop in hops)
    packet = f'flow_id="{flow_id}",packet_id={packet_id}i,packet_bytes={size}i,hops="{records}"'
    yield f'flow_stat,{flow} {flow_ports},flow_latency_us={sum(hop[4] for hop in hops)}i,path="{path}",{packet}'
    for switch, came_by, left_by, depth, latency, octets, clock in hops:
        yield f"flow_hop_latency,{flow},sw_id={switch} {flow_ports},ingress_port={came_by}i,hop_latency_us={latency}i"
        yield f"sw_queue_occupancy,sw_id={switch},port={left_by} packets={depth}i"
        now = int.from_bytes(clock, "big")
        then, before = sent.get((switch, left_by), (now, octets))
        sent[switch, left_by] = now, octets
        if now > then:
            rate = (octets - before) % 2**32 * 8_000_000 // (now - then)
            yield f"port_tx_utilization,sw_id={switch},port={left_by} bits_per_second={rate}i"


def post(path: str, body: str = "") -> None:
    try:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", 8086, timeout=5)) as influx:
            influx.request("POST", path, body)
            if (answer := influx.getresponse()).status >= 300:
                print("InfluxDB refused a request:", answer.read().decode(), flush=True)
    except (OSError, http.client.HTTPException) as error:
        print("InfluxDB can't be reached:", error, flush=True)


def main(database: str) -> None:
    post(f"/query?q=CREATE+DATABASE+{database}+WITH+DURATION+1h")
    sent: Sent = {}
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as reports:
        reports.bind(("", PORT))
        while True:
            lines: list[str] = []
            due = float("inf")
            with contextlib.suppress(TimeoutError):
                while (left := due - time.monotonic()) > 0:
                    reports.settimeout(left if lines else None)
                    with contextlib.suppress(struct.error):  # it was no report
                        found = list(points(reports.recv(2048), sent))
                        lines += (f"{point} {time.time_ns()}" for point in found)
                        due = min(due, time.monotonic() + GATHERING)
            post(f"/write?db={database}", "\n".join(lines))


if __name__ == "__main__":
    main(sys.argv[1])
