"""Checks of links that are up but perform badly: throttling, incast, latency, packet loss and corruption."""

import json
import re
import shlex
import statistics
from dataclasses import dataclass

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import Port, lan_peers, ports

_SHAPER = re.compile(r"^qdisc tbf \S+ dev (\S+) .*?rate (\d+)([KMG]?)bit.*\n.*overlimits [1-9]", re.MULTILINE)
_KILOBITS = {"": 0.001, "K": 1, "M": 1e3, "G": 1e6}
_THROTTLED = 10_000  # kbit/s; a shaper at this rate or above is taken to be policy
_QUICK_PINGS, _PINGS, _TOLERATED = 25, 40, 2
_SLOW_MS = 80
_WATCHED, _ODD_SIZE = 60, 1111  # the number of pings in a capture, and the unusual payload size that identifies them


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    for name, rate in (await _slow_shapers(context, node)).items():
        here, there = (node, name), context.topology.cables[node][name]
        because = f"{name} on {node} is shaped to {rate:g} kbit/s, and packets queue there"
        for (sender, port), (receiver, _) in ((here, there), (there, here)):
            if port in await _slow_shapers(context, sender) and len(sources := await _senders(context, receiver)) > 1:
                because += f", as {len(sources)} hosts send UDP to {receiver} at once."
                return [
                    Cause(receiver, "incast_traffic_network_limitation", because, _unshape(*here) + _unshape(*there))
                ]
        return [Cause(node, "link_bandwidth_throttling", f"{because}.", _unshape(*here))]
    return []


def _unshape(node: str, interface: str) -> fixes.Fix:
    return fixes.run(node, "tc", "qdisc", "delete", "dev", interface, "root")


async def _slow_shapers(context: RunbookContext, node: str) -> dict[str, float]:
    """Return the rate in kbit/s of each slow shaper that has delayed packets, by interface."""
    found = _SHAPER.findall(await context.shell(node, "tc -s qdisc show"))
    rates = {
        name: int(number) * _KILOBITS[unit] for name, number, unit in found if name in context.topology.cables[node]
    }
    return {name: rate for name, rate in rates.items() if rate < _THROTTLED}


async def _senders(context: RunbookContext, node: str) -> set[str]:
    if not (address := context.topology.addresses.get(node)):
        return set()
    wanted = f"udp and dst host {address} and greater 500"
    capture = await context.ask_cached("capture_packets", host_name=node, expression=wanted, count=120, seconds=3)
    # A source includes its port, since NAT gives all the senders one address.
    return set(re.findall(r"([\d.]+) > ", capture))


async def examine_quality(context: RunbookContext, node: str) -> list[Cause]:
    """Look for a link that loses, corrupts or delays pings to every neighbour that is tried."""
    for name, (far, far_name) in context.topology.cables[node].items():
        port, other = (await ports(context, node)).get(name), (await ports(context, far)).get(far_name)
        # A link with addresses at both ends is tested from only one of them.
        if not (port and port.addresses) or (other and other.addresses and far < node):
            continue
        neighbours = (await lan_peers(context, node, name))[:2]
        if not neighbours or (await _ping_burst(context, node, neighbours[0], _QUICK_PINGS)).is_perfect:
            continue
        # A P4 switch may drop corrupt packets without counting them, so capture at its port.
        if far in context.topology.of_kind("bmv2"):
            return await _watch(context, port, neighbours[0])
        bursts = [await _ping_burst(context, node, neighbour, _PINGS) for neighbour in neighbours]
        if (lost := min(burst.lost for burst in bursts)) > _TOLERATED:
            because = f"{node} loses {lost} of {_PINGS} pings by {name}"
            if await _is_corrupting(context, node, neighbours[0]):
                return [Cause(node, "link_high_packet_corruption", f"Packets fail their checksums, and {because}.")]
            if lost < _PINGS:  # total loss has many other possible causes
                return [Cause(node, "link_packet_loss", f"{because}, and no packet arrives damaged.")]
        if (quickest := min(burst.quickest for burst in bursts)) > _SLOW_MS:
            return [Cause(node, "link_latency", f"A ping from {node} by {name} takes {quickest:.0f} ms at best.")]
    return []


async def _watch(context: RunbookContext, port: Port, other: Port) -> list[Cause]:
    """Capture pings at the far end of a host's link, to see whether that link corrupts, loses or delays them."""
    node, (far, far_name) = port.node, context.topology.cables[port.node][port.name]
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


async def _is_corrupting(context: RunbookContext, node: str, other: Port) -> bool:
    """Whether pinging `other` raises the checksum error counters. Their earlier values may come from past faults."""
    before = await _checksum_errors(context)
    await _ping_burst(context, node, other, _PINGS + 1)  # a different count avoids the cached result
    return await _checksum_errors(context) > before


async def _checksum_errors(context: RunbookContext) -> int:
    total = 0
    for node in context.topology.nodes:
        listing = await context.ask("exec_shell", host_name=node, command="cat /proc/net/netstat /proc/net/snmp")
        rows = [line.split() for line in listing.splitlines()]
        for names, values in zip(rows[::2], rows[1::2], strict=False):
            total += sum(int(value) for name, value in zip(names, values, strict=False) if name == "InCsumErrors")
    return total


@dataclass(frozen=True)
class _PingBurst:
    lost: int
    quickest: float  # milliseconds

    @property
    def is_perfect(self) -> bool:
        return not self.lost and self.quickest < _SLOW_MS


async def _ping_burst(context: RunbookContext, node: str, other: Port, count: int) -> _PingBurst:
    address = str(other.addresses[0].ip)
    report = await context.ask_cached("ping_pair", host_a=node, host_b=address, count=count, args="-q -i 0.002 -s 1000")
    received, quickest = re.search(r"(\d+) received", report), re.search(r"mdev = ([\d.]+)/", report)
    return _PingBurst(count - int(received[1]) if received else 0, float(quickest[1]) if quickest else 0)
