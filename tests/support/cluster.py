"""Runs a netdrill command on a Ray cluster of two nodes, and kills one of them on the way."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from tests.support.ray_nodes import kill_node, two_nodes

with two_nodes() as (cluster, doomed):
    run = subprocess.Popen([sys.executable, "-m", "netdrill", *sys.argv[1:], "--ray", cluster.address])

    def booting():
        return {path.parent for path in Path("results").glob("*/events.jsonl") if "agent_start" not in path.read_text()}

    while len(at_work := booting()) < 3 and run.poll() is None:  # more than one node has room for
        time.sleep(0.05)
    kill_node(cluster, doomed)
    code = run.wait()
    if any(json.loads((folder / "run.json").read_text())["outcome"] != "answered" for folder in at_work):
        print("It lost a running case", file=sys.stderr)
sys.stderr.flush()
os._exit(code)
