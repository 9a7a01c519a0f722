"""Starting a production lab's telemetry, and running its programs. It ends with the lab."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from netdrill.core.errors import BadInput, LabError
from netdrill.core.lab import OUTSIDE, PYTHON_SOURCE, STACKS, Lab, Output, PeriodicCommand, must
from netdrill.core.network import Network
from netdrill.core.production import Production
from netdrill.core.system import codec
from netdrill.core.system.concurrency import together
from netdrill.core.telemetry import layout

QUERY_SECONDS = 5  # after which any query is cut off

_COLLECTOR = "netdrill.core.telemetry.programs.collector"
_PREPARE = (
    f"mkdir {layout.HOME} && mount -t tmpfs -o size={layout.HOME_MEGABYTES}m tmpfs {layout.HOME} && ip link set lo up"
)
_WRITE_FILES = """
import json, os, sys
for path, text in json.load(sys.stdin).items():
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
"""
# An abstract socket belongs to a network namespace, which the collector can enter on every backend. So a node can use
# one to pass the collector its root folder. `_socket` is used because `socket` takes twice as long to import.
_HAND_OVER_ROOT = f"""
import _socket, posix, time
root, channel = posix.open("/", 0).to_bytes(4, "little"), _socket.socket(_socket.AF_UNIX, _socket.SOCK_DGRAM)
while channel.connect_ex("\\0{layout.HANDSHAKE}"):
    time.sleep(0.02)
channel.sendmsg([b"."], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, root)])
"""


def production_of(network: Network) -> Production:
    """The network's production plan. Raises BadInput for a clean lab."""
    if not network.production:
        raise BadInput(f"this {network.name} is a clean lab, with no telemetry; boot one with `--realism production`")
    return network.production


async def start(lab: Lab, network: Network) -> None:
    """Start the collector, which follows the logs. Metrics and background traffic begin at the first `sample`."""
    production = production_of(network)
    plan = {
        "outside": f"{STACKS}/{OUTSIDE}",
        "stacks": {node.name: f"{STACKS}/{node.name}" for node in network.nodes},
        "probes": production.probes,
        "traffic": production.traffic,
        "flow_exporters": production.flow_exporters,
    }
    await must(lab, OUTSIDE, ["sh", "-c", _PREPARE], unseen=True)
    contents = codec.dumps({layout.PLAN: codec.dumps(plan), **_collector_files()})
    await must(lab, OUTSIDE, [*PYTHON_SOURCE, _WRITE_FILES], stdin=contents, unseen=True)
    # It isn't restarted if it ends, since the nodes hand over their root folders only once.
    command = f"cd {layout.HOME} && python3 -SB -m {_COLLECTOR} 2>errors >/dev/null; exec sleep infinity"
    await lab.start_activity("telemetry", OUTSIDE, [PeriodicCommand(("sh", "-c", command))])
    ours = (node.name for node in network.nodes if node.platform != "srl")
    await together(must(lab, name, [*PYTHON_SOURCE, _HAND_OVER_ROOT]) for name in ours)


async def sample(lab: Lab) -> None:
    """Have the collector take a sample now, and wait until queries can see it. Raises LabError if it has stopped."""
    if (await lab.run(OUTSIDE, ["nc", "-dU", layout.CONTROL], timeout=60, unseen=True)).stdout != b"done\n":
        errors = await lab.run(OUTSIDE, ["tail", "-n", "1", f"{layout.HOME}/errors"], unseen=True)
        raise LabError(f"the lab's telemetry isn't answering: {errors.text.strip() or 'it gave no reason'}")


async def query(lab: Lab, argv: Sequence[str], stdin: str = "") -> Output:
    """Run one of the telemetry's programs. Raises BadInput if it takes too long, or prints too much."""
    output = await lab.run(OUTSIDE, argv, stdin=stdin, timeout=QUERY_SECONDS, unseen=True)
    if output.timed_out or output.overflowed:
        why = f"took over {QUERY_SECONDS} s" if output.timed_out else "has too large a result"
        raise BadInput(f"the query {why}, and was cut off; narrow it, or shorten its time range")
    return output


@cache
def _collector_files() -> dict[str, str]:
    """The collector's source and the two modules that it imports, by their paths in the lab."""
    core = files("netdrill.core")
    programs = (f"telemetry/programs/{file.name}" for file in (core / "telemetry/programs").iterdir())
    paths = ("probes/stack_prober.py", "telemetry/layout.py", *(path for path in programs if path.endswith(".py")))
    return {f"{layout.HOME}/netdrill/core/{path}": (core / path).read_text("utf-8") for path in paths}
