"""Probes of DNS, HTTP and DHCP.

Look-ups and fetches run inside the node, with its resolver and its share of CPU. A probe returns what went wrong, or
None.
"""

from importlib.resources import files

from netdrill.core.checks import Mismatch
from netdrill.core.lab import PYTHON_SOURCE, UNRESPONSIVE, Lab

_TIME_LIMIT = 0.5  # seconds. A healthy answer takes a few milliseconds
_REQUESTS, _GAP = 3, 0.1  # spread out, so that a starved node can't serve them all in one turn on the CPU
_FETCH = f"""
start=${{EPOCHREALTIME/./}}
curl --silent --show-error --fail --fail-early --max-time 0.8 --rate {1 / _GAP:.0f}/s \\
    ${{2:+--json "$2"}} {'"$1" ' * _REQUESTS}|| exit
echo; echo $((${{EPOCHREALTIME/./}} - start))
"""


async def resolve(lab: Lab, node: str, name: str, address: str) -> Mismatch | None:
    """Check that a node resolves `name` to `address` promptly."""
    output = await lab.run(node, ["timeout", str(_TIME_LIMIT), "getent", "ahostsv4", name], timeout=30)
    if output.code:
        details = {124: f"no answer in {_TIME_LIMIT} s", UNRESPONSIVE: "the node is silent"}
        return Mismatch("no_answer", details.get(output.code, "not found"))
    found = output.text.partition(" ")[0]
    return None if found == address else Mismatch("wrong_answer", f"it gets {found}")


async def fetch(lab: Lab, node: str, url: str, text: str, post: str = "") -> Mismatch | None:
    """Check that a node fetches `url` promptly several times, and that each response contains `text`."""
    output = await lab.run(node, ["bash", "-c", _FETCH, "fetch", url, post], timeout=30)
    pages, _, microseconds = output.stdout.decode(errors="replace").rstrip().rpartition("\n")
    if output.code or not microseconds.isdigit():
        error = output.stderr.decode(errors="replace").partition("\n")[0].removeprefix("curl: ")[:120]
        is_trickling = " out of " in error  # curl then counts the bytes of the page that did arrive
        return Mismatch("slow" if is_trickling else "no_answer", error or "it hangs")
    if pages.count(text) < _REQUESTS:
        return Mismatch("wrong_answer", "it gets another page")
    waited = int(microseconds) / 1e6 - _GAP * (_REQUESTS - 1)
    return Mismatch("slow", f"it waits {waited:.1f} s") if waited > _TIME_LIMIT else None


async def offer(lab: Lab, node: str, interface: str, settings: str) -> Mismatch | None:
    """Check that a DHCPDISCOVER from a node's interface is offered `settings`."""
    program = files(__package__).joinpath("dhcp_discover.py").read_text("utf-8")
    output = await lab.run(node, [*PYTHON_SOURCE, program, interface], timeout=30, unseen=True)
    offered = output.stdout.decode().strip()
    if offered == settings:
        return None
    return Mismatch("wrong_answer" if offered else "no_answer", f"it is offered {offered or 'nothing'}")


async def connects(lab: Lab, node: str, address: str, port: int) -> bool:
    """Whether a node can open a TCP connection to an address and port."""
    argv = ["timeout", str(_TIME_LIMIT), "bash", "-c", ': <>"/dev/tcp/$0/$1"', address, str(port)]
    return (await lab.run(node, argv, timeout=30, unseen=True)).code == 0
