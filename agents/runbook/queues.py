"""A link that is up may still be a bad one: is it choked, flooded or damaging what it carries?"""

import re

from netdrill.agents.runbook.desk import Cause, Desk
from netdrill.agents.runbook.survey import Port, beside, ports

_SHAPER = re.compile(r"^qdisc tbf \S+ dev (\S+) .*?rate (\S+).*\n.*overlimits [1-9]", re.MULTILINE)
_PINGS, _TOLERATED = 40, 2


async def examine(desk: Desk, node: str) -> list[Cause]:
    for name, rate in _SHAPER.findall(await desk.shell(node, "tc -s qdisc show")):
        because = f"{name} on {node} is shaped to {rate}, and packets queue there"
        for end in (node, desk.site.cables[node].get(name, (node,))[0]):
            if len(senders := await _senders(desk, end)) > 1:
                because += f", as {len(senders)} hosts send UDP to {end} at once."
                return [Cause(end, "incast_traffic_network_limitation", because)]
        return [Cause(node, "link_bandwidth_throttling", f"{because}.")]
    return []


async def _senders(desk: Desk, node: str) -> set[str]:
    if not (address := desk.site.addresses.get(node)):
        return set()
    wanted = f"udp and dst host {address} and greater 500"
    capture = await desk.recall("capture_packets", host_name=node, expression=wanted, count=120, seconds=3)
    return set(re.findall(r"([\d.]+)\.\d+ > ", capture))


async def examine_damage(desk: Desk, node: str) -> list[Cause]:
    """Checksum errors say that some link corrupts packets. It is the one that loses pings whoever they go to."""
    if not await _checksum_errors(desk):
        return []
    for port in (await ports(desk, node)).values():
        if port.addresses and port.name in desk.site.cables[node]:
            losses = [await _loss(desk, node, other) for other in (await beside(desk, node, port.name))[:2]]
            if losses and min(losses) > _TOLERATED:
                because = (
                    f"Packets fail their checksums, and {node} loses {min(losses)} of {_PINGS} pings by {port.name}."
                )
                return [Cause(node, "link_high_packet_corruption", because)]
    return []


async def _checksum_errors(desk: Desk) -> bool:
    for node in desk.site.nodes:
        rows = [line.split() for line in (await desk.shell(node, "cat /proc/net/snmp")).splitlines()]
        counters = (
            pair
            for names, values in zip(rows[::2], rows[1::2], strict=False)
            for pair in zip(names, values, strict=False)
        )
        if any(name == "InCsumErrors" and value != "0" for name, value in counters):
            return True
    return False


async def _loss(desk: Desk, node: str, other: Port) -> int:
    address = str(other.addresses[0].ip)
    report = await desk.recall("ping_pair", host_a=node, host_b=address, count=_PINGS, args="-q -i 0.005 -s 1000")
    received = re.search(r"(\d+) received", report)
    return _PINGS - int(received[1]) if received else 0
