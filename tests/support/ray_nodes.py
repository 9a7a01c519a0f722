"""A Ray cluster of two nodes on loopback, for a program that is the first process of new network and PID namespaces.

The cluster then has only loopback, and ends with that program.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

ISOLATED = ["unshare", "--net", "--pid", "--fork", "--mount-proc", "--kill-child"]


def run_isolated(module, *arguments):
    """Run one of these modules as such a program."""
    command, root = [*ISOLATED, sys.executable, "-m", f"tests.support.{module}", *arguments], Path(__file__).parents[2]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": str(root)})


@contextlib.contextmanager
def two_nodes():
    """Yields the cluster, and the node that isn't its head. Each has one CPU."""
    assert os.getpid() == 1
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    os.environ |= {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_USAGE_STATS_ENABLED": "0"}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["RAY_TMPDIR"] = scratch
        from ray.cluster_utils import Cluster

        small = {"num_cpus": 1, "object_store_memory": 100 << 20, "include_dashboard": False}
        cluster = Cluster(initialize_head=True, head_node_args=small)
        yield cluster, cluster.add_node(**small)


def kill_node(cluster, node):
    """End a node with all its processes. Ray's own removal leaves the workers answering calls for about a second."""
    raylet = node.all_processes["raylet"][0].process.pid
    children = [
        int(pid) for path in Path(f"/proc/{raylet}/task").glob("*/children") for pid in path.read_text().split()
    ]
    assert children
    for pid in children:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
    cluster.remove_node(node, allow_graceful=False)
