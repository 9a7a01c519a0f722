"""A link that is up may still be a bad one: is it choked, flooded or damaging what it carries?"""

import re

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.desk import Cause, Desk
from netdrill.agents.runbook.survey import Port, beside, ports

_SHAPER = re.compile(r"^qdisc tbf \S+ dev (\S+) .*?rate (\d+)([KMG]?)bit.*\n.*overlimits [1-9]", re.MULTILINE)
_KILOBITS = {"": 0.001, "K": 1, "M": 1e3, "G": 1e6}
_CHOKED = 10_000  # kbit/s. A faster shaper is policy, and nobody would complain of it
_PINGS, _TOLERATED = 40, 2


async def examine(desk: Desk, node: str) -> list[Cause]:
    for name, rate in (await _choked(desk, node)).items():
        here, there = (node, name), desk.site.cables[node][name]
        because = f"{name} on {node} is shaped to {rate:g} kbit/s, and packets queue there"
        for (sender, port), (receiver, _) in ((here, there), (there, here)):
            if port in await _choked(desk, sender) and len(sources := await _senders(desk, receiver)) > 1:
                because += f", as {len(sources)} hosts send UDP to {receiver} at once."
                return [
                    Cause(receiver, "incast_traffic_network_limitation", because, _unshape(*here) + _unshape(*there))
                ]
        return [Cause(node, "link_bandwidth_throttling", f"{because}.", _unshape(*here))]
    return []


def _unshape(node: str, interface: str) -> fixes.Fix:
    return fixes.run(node, "tc", "qdisc", "delete", "dev", interface, "root")


async def _choked(desk: Desk, node: str) -> dict[str, float]:
    """By interface, the rate of each slow shaper that has held packets back."""
    found = _SHAPER.findall(await desk.shell(node, "tc -s qdisc show"))
    rates = {name: int(number) * _KILOBITS[unit] for name, number, unit in found if name in desk.site.cables[node]}
    return {name: rate for name, rate in rates.items() if rate < _CHOKED}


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
        rows = [line.split() for line in (await desk.shell(node, "cat /proc/net/netstat /proc/net/snmp")).splitlines()]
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
