"""A link that is up may still be a bad one: is it choked, flooded, slow, or losing what it carries?"""

import json
import re
import shlex
import statistics
from dataclasses import dataclass

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import Port, beside, ports

_SHAPER = re.compile(r"^qdisc tbf \S+ dev (\S+) .*?rate (\d+)([KMG]?)bit.*\n.*overlimits [1-9]", re.MULTILINE)
_KILOBITS = {"": 0.001, "K": 1, "M": 1e3, "G": 1e6}
_CHOKED = 10_000  # kbit/s. A faster shaper is policy, and nobody would complain of it
_GLANCE, _PINGS, _TOLERATED = 25, 40, 2
_SLOW_MS = 80
_WATCHED, _ODD_SIZE = 60, 1111  # pings in a capture, and the bytes by which they are told from others


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    for name, rate in (await _choked(context, node)).items():
        here, there = (node, name), context.site.cables[node][name]
        because = f"{name} on {node} is shaped to {rate:g} kbit/s, and packets queue there"
        for (sender, port), (receiver, _) in ((here, there), (there, here)):
            if port in await _choked(context, sender) and len(sources := await _senders(context, receiver)) > 1:
                because += f", as {len(sources)} hosts send UDP to {receiver} at once."
                return [
                    Cause(receiver, "incast_traffic_network_limitation", because, _unshape(*here) + _unshape(*there))
                ]
        return [Cause(node, "link_bandwidth_throttling", f"{because}.", _unshape(*here))]
    return []


def _unshape(node: str, interface: str) -> fixes.Fix:
    return fixes.run(node, "tc", "qdisc", "delete", "dev", interface, "root")


async def _choked(context: RunbookContext, node: str) -> dict[str, float]:
    """By interface, the rate of each slow shaper that has held packets back."""
    found = _SHAPER.findall(await context.shell(node, "tc -s qdisc show"))
    rates = {name: int(number) * _KILOBITS[unit] for name, number, unit in found if name in context.site.cables[node]}
    return {name: rate for name, rate in rates.items() if rate < _CHOKED}


async def _senders(context: RunbookContext, node: str) -> set[str]:
    if not (address := context.site.addresses.get(node)):
        return set()
    wanted = f"udp and dst host {address} and greater 500"
    capture = await context.recall("capture_packets", host_name=node, expression=wanted, count=120, seconds=3)
    return set(re.findall(r"([\d.]+) > ", capture))  # with its port, as NAT gives them all one address


async def examine_quality(context: RunbookContext, node: str) -> list[Cause]:
    """A bad link is the one that loses or delays pings whoever they go to."""
    for name, (far, far_name) in context.site.cables[node].items():
        port, other = (await ports(context, node)).get(name), (await ports(context, far)).get(far_name)
        if not (port and port.addresses) or (other and other.addresses and far < node):  # one end is enough
            continue
        neighbours = (await beside(context, node, name))[:2]
        if not neighbours or (await _train(context, node, neighbours[0], _GLANCE)).is_perfect:
            continue
        if far in context.site.called("bmv2"):  # which may itself drop what is damaged, and count nothing
            return await _watch(context, port, neighbours[0])
        trains = [await _train(context, node, neighbour, _PINGS) for neighbour in neighbours]
        if (lost := min(train.lost for train in trains)) > _TOLERATED:
            because = f"{node} loses {lost} of {_PINGS} pings by {name}"
            if await _is_damaging(context, node, neighbours[0]):
                return [Cause(node, "link_high_packet_corruption", f"Packets fail their checksums, and {because}.")]
            if lost < _PINGS:  # or else the neighbours are silent, which has many causes
                return [Cause(node, "link_packet_loss", f"{because}, and no packet arrives damaged.")]
        if (quickest := min(train.quickest for train in trains)) > _SLOW_MS:
            return [Cause(node, "link_latency", f"A ping from {node} by {name} takes {quickest:.0f} ms at best.")]
    return []


async def _watch(context: RunbookContext, port: Port, other: Port) -> list[Cause]:
    """What becomes of pings on a host's own link, by a capture at its far end."""
    node, (far, far_name) = port.node, context.site.cables[port.node][port.name]
    both = await context.ask(
        "exec_shell_dual",
        host1=far,
        cmd1=f"tcpdump -pnvtt -Q in -c {_WATCHED} -i {shlex.quote(far_name)} len == {_ODD_SIZE + 42}",
        host2=node,
        cmd2=f"ping -D -c {4 * _WATCHED} -i 0.015 -W 1 -s {_ODD_SIZE} {other.addresses[0].ip}",
    )
    [capture], [pings] = json.loads(both).values()
    where = f"from {node}, at {far_name} on {far}"
    if damaged := capture.count("bad cksum"):
        return [Cause(node, "link_high_packet_corruption", f"{damaged} packets {where}, fail their checksums.")]
    seen = {int(n): float(at) for at, n in re.findall(r"(?m)^([\d.]+) IP .*\n.*echo request.* seq (\d+)", capture)}
    if seen and (lost := max(seen) - min(seen) + 1 - len(seen)) > _TOLERATED:
        return [Cause(node, "link_packet_loss", f"{lost} pings {where}, are missing; none is damaged.")]
    replies = re.findall(r"\[([\d.]+)\].* icmp_seq=(\d+) .*time=([\d.]+)", pings)
    delays = [(seen[int(n)] - float(at)) * 1000 + float(trip) for at, n, trip in replies if int(n) in seen]
    if delays and statistics.median(delays) > _SLOW_MS:
        return [Cause(node, "link_latency", f"Pings {where}, are already {statistics.median(delays):.0f} ms old.")]
    return []


async def _is_damaging(context: RunbookContext, node: str, other: Port) -> bool:
    """Whether checksum errors rise under pings. Old ones may be from trouble that has passed."""
    before = await _checksum_errors(context)
    await _train(context, node, other, _PINGS + 1)  # a count of its own, so that it isn't recalled
    return await _checksum_errors(context) > before


async def _checksum_errors(context: RunbookContext) -> int:
    total = 0
    for node in context.site.nodes:
        listing = await context.ask("exec_shell", host_name=node, command="cat /proc/net/netstat /proc/net/snmp")
        rows = [line.split() for line in listing.splitlines()]
        for names, values in zip(rows[::2], rows[1::2], strict=False):
            total += sum(int(value) for name, value in zip(names, values, strict=False) if name == "InCsumErrors")
    return total


@dataclass(frozen=True)
class _Train:
    lost: int
    quickest: float  # milliseconds

    @property
    def is_perfect(self) -> bool:
        return not self.lost and self.quickest < _SLOW_MS


async def _train(context: RunbookContext, node: str, other: Port, count: int) -> _Train:
    address = str(other.addresses[0].ip)
    report = await context.recall("ping_pair", host_a=node, host_b=address, count=count, args="-q -i 0.002 -s 1000")
    received, quickest = re.search(r"(\d+) received", report), re.search(r"mdev = ([\d.]+)/", report)
    return _Train(count - int(received[1]) if received else 0, float(quickest[1]) if quickest else 0)
