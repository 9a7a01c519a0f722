"""Oddities of services and monitoring. Most have a harmless event at each injection, so new alerts can be noise."""

from collections.abc import Iterator

from netdrill.core.features import jobs
from netdrill.core.features.service import daemons, text
from netdrill.core.network import Node, mac_of
from netdrill.core.oddity import Draw, Insertion, Oddity
from netdrill.core.production import Exchange


def oddities(node: Node, draw: Draw) -> Iterator[Oddity]:
    """Yield one oddity of each kind that would be harmless on the node."""
    name, start = draw.choice((("iperf3", "launch iperf3 --server --port 5299"), ("radvd", "launch radvd --nodaemon")))
    if name not in node.startup:
        yield _stopped_service(name, start)
    yield _heartbeat(draw)
    yield _crashing_service(draw)
    yield _failing_port(node, draw)
    if node.role == "router":
        yield _harmless_job(node, draw)


def _stopped_service(name: str, start: str) -> Oddity:
    line = f"# {name} is installed, and isn't started at boot."
    files, message = _service_files(name, [start], line), f"Stop running {name}"
    return Oddity(kind="stopped_service", message=message, search_texts=(line,), insertions=files, raises_alert=True)


def _heartbeat(draw: Draw) -> Oddity:
    """A small daemon that is restarted, so that a fault's own process is never the youngest."""
    line = f"INTERVAL={draw.choice((30, 45, 60))}"
    start = [". /etc/default/heartbeat", 'launch ping -qi "$INTERVAL" 127.0.0.1']
    return Oddity(
        kind="heartbeat",
        message="Install the heartbeat",
        search_texts=(line,),
        insertions=_service_files("heartbeat", start, line),
        services=("heartbeat",),
        at_deployment=("systemctl restart heartbeat",),
    )


def _crashing_service(draw: Draw) -> Oddity:
    """A service that nothing depends on, which stops."""
    name, line = draw.choice(("inventory-agent", "log-shipper", "backup-agent")), f"BATCH={draw.choice((50, 200, 500))}"
    return Oddity(
        kind="crashing_service",
        message=f"Install {name}",
        search_texts=(line,),
        insertions=_service_files(name, ["launch tail -f /dev/null"], line),
        services=(name,),
        at_deployment=(f"systemctl stop {name}",),
        raises_alert=True,
    )


def _failing_port(node: Node, draw: Draw) -> Oddity:
    """A management port that is looped to another for a test, and is monitored. It flaps, and then stays down."""
    address = draw.unused_address()
    ends = " type veth peer ".join(f"name {name} address {mac_of(node.name, name)}" for name in ("oob0", "oob1"))
    setup = (f"link add {ends}", f"address add {address}/32 dev oob0", "link set oob0 up", "link set oob1 up")
    flaps = (f"link set oob1 {state}" for state in ("down", "up") * draw.choice((0, 2)))
    return Oddity(
        kind="failing_port",
        message="",
        search_texts=(),
        commands=tuple(f"ip {command}" for command in setup),
        at_deployment=tuple(f"ip {command}" for command in (*flaps, "link set oob1 down", "address flush dev oob0")),
        probes=(Exchange("ping", node.name, address, address),),
    )


def _harmless_job(node: Node, draw: Draw) -> Oddity:
    """A job that runs every few seconds, and only logs."""
    job = jobs.job(node.name, draw.choice(jobs.NAMES), draw.randint(2, 4), draw.randint(4, 9))
    command = f"setsid --fork {job.command_line} >/dev/null 2>&1 <<'EOF'\n{job.stdin}EOF"
    return Oddity(kind="job", message="", search_texts=(), commands=(command,))


def _service_files(name: str, start: list[str], setting: str) -> tuple[Insertion, ...]:
    script = daemons(name, start, {}).script
    return Insertion(f"/etc/init.d/{name}", script), Insertion(f"/etc/default/{name}", text(setting))
