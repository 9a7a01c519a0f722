"""Keeping the times of files from pointing at a fault."""

from netdrill.core.background import together
from netdrill.core.lab import Lab
from netdrill.core.network import Network

_REFRESH = """
chmod u+r -- /etc/resolv.conf "$@"
find /run /var/lib/dhcp -xdev '(' -type d -o -name '*.pid' -o -name '*.leases*' ')' -exec touch -c {} +
"""


async def even_out(lab: Lab, network: Network) -> None:
    """A rewritten file keeps its mtime but not its ctime, and a restart makes a pid file. So all nodes' get new ones.

    It is done for a healthy lab too. A file that is gone, or a node that has halted, is passed over.
    """
    await together(lab.run(node.name, ["sh", "-c", _REFRESH, "sh", *node.files], timeout=30) for node in network.nodes)
