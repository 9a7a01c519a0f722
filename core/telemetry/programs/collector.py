"""The collector's main loop: it starts the databases, follows the nodes' logs, and samples their metrics."""

import contextlib
import json
import os
import socket
import subprocess
import threading
import time
from collections.abc import Callable
from typing import Any

from netdrill.core.probes.stack_prober import socket_in
from netdrill.core.telemetry import layout
from netdrill.core.telemetry.programs import counters, flows, traffic
from netdrill.core.telemetry.programs.counters import Sample
from netdrill.core.telemetry.programs.nodes import NodeReader

TICK = 1.0  # seconds between looks at the logs
DATABASE = (
    "victoria-metrics",
    f"-httpListenAddr=127.0.0.1:{layout.METRICS_PORT}",
    f"-storageDataPath={layout.METRICS}",
    "-retentionPeriod=1d",  # the shortest that it allows
    "-memory.allowedBytes=16MB",
    "-storage.minFreeDiskSpaceBytes=1MB",
    "-inmemoryDataFlushInterval=1m",
    "-loggerLevel=ERROR",
    "-search.disableCache",
    "-search.latencyOffset=0s",
    f"-search.minStalenessInterval={3 * layout.INTERVAL}s",  # samples that are taken on request aren't evenly spaced
    "-search.maxQueryDuration=2s",
    "-search.maxMemoryPerQuery=16MB",
    "-search.maxPointsPerTimeseries=11000",
    "-search.maxPointsSubqueryPerTimeseries=11000",
    "-search.maxSamplesPerQuery=5000000",
)


class Collector:
    """Collects from one lab. `plan` is written by `service.py`."""

    def __init__(self, plan: dict[str, Any]) -> None:
        self.plan = plan
        self.nodes = [NodeReader(name, stack) for name, stack in plan["stacks"].items()]
        self.is_sampling = threading.Event()
        self.probes = traffic.Probes(plan["probes"], plan["stacks"])

    def serve(self) -> None:
        """Follow the logs from now on. Sampling and traffic begin at the first request, when the lab is healthy."""
        control = socket.socket(socket.AF_UNIX)
        control.bind(layout.CONTROL)
        control.listen()
        control.settimeout(TICK)
        due = 0.0
        while True:
            client = None
            with contextlib.suppress(TimeoutError):
                client, _ = control.accept()
                self.is_sampling.set()
            if client or (self.is_sampling.is_set() and time.monotonic() > due - TICK / 2):
                due = time.monotonic() + layout.INTERVAL
                with contextlib.suppress(OSError):  # the database is being restarted
                    self.sample()
            self.store_logs()
            if client:
                with client, contextlib.suppress(OSError):
                    self.request("GET /internal/force_flush")
                    client.send(b"done\n")

    def store_logs(self) -> None:
        now = time.time()
        lines = (f"{now:.3f}\t{node.name}\t{line}\n" for node in self.nodes for line in node.new_log_lines())
        if text := "".join(lines):
            older, current = layout.LOGS
            with open(current, "a", encoding="utf-8", errors="replace") as log:
                log.write(text)
            if os.path.getsize(current) > layout.LOG_BYTES:
                os.replace(current, older)

    def sample(self) -> None:
        lines = [text_of(sample) for sample in self.probes.run()]
        for node in self.nodes:
            samples = (*counters.of_stack(node.stack, node.interfaces), *node.samples())
            lines += (text_of((name, {"node": node.name, **labels}, value)) for name, labels, value in samples)
        self.request("POST /api/v1/import/prometheus", "".join(lines).encode())

    def request(self, line: str, body: bytes = b"") -> None:
        """Send an HTTP request to the database, and wait for its answer. It may still be starting."""
        for _ in range(500):
            with socket_in(self.plan["outside"], socket.AF_INET, 0, socket.SOCK_STREAM) as connection:
                connection.settimeout(10)
                if not connection.connect_ex(("127.0.0.1", layout.METRICS_PORT)):
                    connection.sendall(f"{line} HTTP/1.0\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)
                    connection.recv(1024)
                    return
            time.sleep(0.02)
        raise TimeoutError


def text_of(sample: Sample) -> str:
    """A sample as a line of Prometheus's text format."""
    name, labels, value = sample
    pairs = ",".join(f"{label}={json.dumps(text[:100])}" for label, text in labels.items())
    return f"{name}{{{pairs}}} {value}\n"


def run_database() -> None:
    """Run the time-series database, and start it again if it ends."""
    while True:
        subprocess.run(DATABASE, env={**os.environ, "GOMAXPROCS": "1"}, stderr=subprocess.DEVNULL, check=False)
        time.sleep(1)


def in_background(work: Callable[..., object], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def main() -> None:
    with open(layout.PLAN, encoding="utf-8") as file:
        plan = json.load(file)
    os.makedirs(layout.FLOWS)
    # A thread starts in its parent's network namespace, and these must stay outside the nodes.
    in_background(run_database)
    in_background(flows.collect)
    for number, name in enumerate(plan["flow_exporters"]):
        in_background(flows.export, plan["stacks"][name], number)
    collector = Collector(plan)
    for kind in dict.fromkeys(exchange["kind"] for exchange in plan["traffic"]):
        of_kind = [exchange for exchange in plan["traffic"] if exchange["kind"] == kind]
        in_background(traffic.generate, of_kind, plan["stacks"], collector.is_sampling)
    os.unshare(os.CLONE_FS)  # type: ignore[attr-defined]  # this thread alone enters the nodes' root folders
    collector.serve()


if __name__ == "__main__":
    main()
