"""Runs a netdrill command on a Ray cluster of two nodes, and kills one of them on the way.

It must be the first process of new network and PID namespaces: the cluster then has only loopback, and ends with it.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

assert os.getpid() == 1
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
os.environ |= {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}

with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    os.environ["RAY_TMPDIR"] = scratch
    from ray.cluster_utils import Cluster

    small = {"num_cpus": 1, "object_store_memory": 100 << 20, "include_dashboard": False}
    cluster = Cluster(initialize_head=True, head_node_args=small)
    doomed = cluster.add_node(**small)
    run = subprocess.Popen([sys.executable, "-m", "netdrill", *sys.argv[1:], "--ray", cluster.address])

    def booting():
        return {path.parent for path in Path("results").glob("*/events.jsonl") if "agent_start" not in path.read_text()}

    while len(at_work := booting()) < 3 and run.poll() is None:  # more than one node has room for
        time.sleep(0.05)
    cluster.remove_node(doomed, allow_graceful=False)
    code = run.wait()
    if any(json.loads((folder / "run.json").read_text())["outcome"] != "answered" for folder in at_work):
        print("It lost a running case", file=sys.stderr)
sys.stderr.flush()
os._exit(code)
