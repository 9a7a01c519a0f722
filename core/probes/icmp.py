"""Pinging many addresses from one node at once."""

from collections.abc import Iterable

from netdrill.core.errors import LabError
from netdrill.core.lab import Lab
from netdrill.core.network import of_version

BURST = 60  # 90 kB: more than the bucket of a slow link's shaper holds

_FULL_SIZE = {4: 1472, 6: 1452}  # by IP version, the data that makes a packet of 1,500 bytes
_COMMON = ("fping", "--interval=1", "--timeout=200")


async def answering(lab: Lab, node: str, addresses: Iterable[str], *, full_size: bool = False) -> set[str]:
    """Ping each address up to three times, and return those that answer."""
    options = ["--alive", "--retry=2", "--backoff=1"]
    stdout, _ = await _fping(lab, node, options, addresses, full_size=full_size)
    return {line.split()[0] for line in stdout.splitlines() if line.strip()}


async def burst(lab: Lab, node: str, addresses: Iterable[str], timeout_ms: int) -> dict[str, list[float]]:
    """Send BURST full-size pings to each address, and return the replies' round-trip times in ms, by address."""
    wanted = set(addresses)
    options = ["--quiet", f"--vcount={BURST}", "--period=1", "--interval=0", f"--timeout={timeout_ms}"]
    times = _times((await _fping(lab, node, options, wanted, full_size=True))[1])
    return {address: times.get(address, []) for address in wanted}


async def round_trips(
    lab: Lab, node: str, addresses: Iterable[str], count: int, *, gap_ms: int, timeout_ms: int
) -> dict[str, list[float]]:
    """Ping each address `count` times, `gap_ms` or more apart, and return the round-trip times in ms, by address."""
    options = ["--quiet", f"--vcount={count}", "--period=200", f"--interval={gap_ms}", f"--timeout={timeout_ms}"]
    return _times((await _fping(lab, node, options, addresses))[1])


def _times(report: str) -> dict[str, list[float]]:
    rows = (line.split() for line in report.splitlines())
    return {row[0]: [float(t) for t in row[2:] if t != "-"] for row in rows if len(row) > 2 and row[1] == ":"}


async def _fping(
    lab: Lab, node: str, options: list[str], addresses: Iterable[str], *, full_size: bool = False
) -> tuple[str, str]:
    """Run fping once for each IP version among the addresses. Returns its standard output and its standard error."""
    wanted, stdout, stderr = sorted(set(addresses)), "", ""
    for version, size in _FULL_SIZE.items():
        if targets := of_version(version, wanted):
            sizing = (f"--size={size}", "--dontfrag") if full_size else ()
            argv = [*_COMMON, f"--ipv{version}", *options, *sizing, *targets]
            output = await lab.run(node, argv, timeout=60, unseen=True)
            if output.code > 1 or output.timed_out:  # exit code 1 only means that an address didn't answer
                raise LabError(f"fping failed on {node}: {output.text.strip() or output.code}")
            stdout, stderr = stdout + output.stdout.decode(), stderr + output.stderr.decode()
    return stdout, stderr
