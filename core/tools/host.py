"""Tools that inspect one node, or run commands in it."""

import hashlib
import shlex
from collections import defaultdict
from typing import Annotated, Literal

from pydantic import Field

from netdrill.core.errors import BadInput
from netdrill.core.lab import DEFAULT_TIMEOUT, OUTPUT_LIMIT
from netdrill.core.system.concurrency import together
from netdrill.core.tools.commands import NodeName, Options, run, words
from netdrill.core.tools.readonly import is_read_only
from netdrill.core.tools.tool import Toolset, Workbench

Command = Annotated[str, Field(description="A bash command line")]


async def get_host_net_config(bench: Workbench, host_name: NodeName) -> dict[str, str]:
    """A node's interfaces, addresses and routes."""
    commands = {"ifconfig": ["ifconfig", "-a"], "ip_addr": ["ip", "address"], "ip_route": ["ip", "route"]}
    outputs = await together(run(bench, host_name, argv) for argv in commands.values())
    return {"host_name": host_name, **dict(zip(commands, outputs, strict=True))}


async def ip_addr_statistics(bench: Workbench, host_name: NodeName) -> str:
    """A node's addresses, with each interface's packet, error and carrier-transition counters."""
    return await run(bench, host_name, ["ip", "-s", "-s", "address"])


async def get_tc_statistics(
    bench: Workbench, host_name: NodeName, intf_name: Annotated[str, Field(description="An interface, such as eth0")]
) -> str:
    """The queueing disciplines of an interface, with their counters."""
    return await run(bench, host_name, ["tc", "-s", "qdisc", "show", "dev", intf_name])


async def netstat(bench: Workbench, host_name: NodeName, args: Options = "-tuln") -> str:
    """Run netstat in a node."""
    return await run(bench, host_name, ["netstat", *words(args)])


async def ethtool(
    bench: Workbench,
    host_name: NodeName,
    interface: Annotated[str, Field(description="An interface, such as eth0")],
    args: Options = "",
) -> str:
    """Run ethtool on an interface; for instance with args "-S" for statistics."""
    argv = ["ethtool", *words(args)[:1], interface, *words(args)[1:]]
    if not is_read_only(command := shlex.join(argv)):
        await bench.before_change(f"{bench.network.node(host_name).name}$ {command}")
    return await run(bench, host_name, argv)


async def cat_file(
    bench: Workbench, host_name: NodeName, file_path: Annotated[str, Field(description="The file's absolute path")]
) -> str:
    """The text of a file in a node."""
    return await run(bench, host_name, ["cat", "--", file_path])


async def systemctl_ops(
    bench: Workbench,
    host_name: NodeName,
    service_name: Annotated[str, Field(description="A service, such as frr or nginx")],
    operation: Annotated[Literal["start", "stop", "restart", "status"], Field(description="What to do with it")],
) -> str:
    """Report on a service in a node, or start, stop or restart it."""
    if operation != "status":
        await bench.before_change(f"{bench.network.node(host_name).name}$ systemctl {operation} {service_name}")
    return await run(bench, host_name, ["systemctl", operation, service_name], timeout=30)


async def exec_shell(
    bench: Workbench,
    host_name: NodeName,
    command: Command,
    timeout: Annotated[float, Field(gt=0, le=120, description="Seconds")] = DEFAULT_TIMEOUT,
) -> str:
    """Run a shell command as root in a node."""
    if not is_read_only(command):
        await bench.before_change(f"{bench.network.node(host_name).name}$ {command}")
    return await run(bench, host_name, ["bash", "-c", command], timeout)


async def exec_shell_dual(
    bench: Workbench, host1: NodeName, cmd1: Command, host2: NodeName, cmd2: Command
) -> dict[str, list[str]]:
    """Run two shell commands at the same time, such as a capture in one node and a ping in another."""
    for name in (host1, host2):
        bench.network.node(name)  # validate both names before either command runs
    first, second = await together([exec_shell(bench, host1, cmd1), exec_shell(bench, host2, cmd2)])
    return {"host1": [first], "host2": [second]}


async def exec_shell_many(
    bench: Workbench,
    command: Command,
    host_names: Annotated[list[str] | None, Field(description="Default: every node")] = None,
) -> dict[str, list[dict[str, object]]]:
    """Run one shell command as root in several nodes at once, for up to 10 seconds in each.

    Nodes with the same output are grouped, and the smallest group comes first.
    """
    if host_names == []:  # an empty selection mustn't run a command everywhere by accident
        raise BadInput("host_names is empty; name some nodes, or leave it out for every node")
    nodes = map(bench.network.node, dict.fromkeys(host_names)) if host_names else bench.network.nodes
    names = [node.name for node in nodes]
    if not is_read_only(command):
        for name in names:
            await bench.before_change(f"{name}$ {command}")
    share = OUTPUT_LIMIT // len(names)  # all the nodes together may return as much as one command may

    async def run_in(name: str) -> tuple[bytes, str]:
        """A digest of the node's whole output, by which it is grouped, and as much of that output as is kept."""
        text = await run(bench, name, ["bash", "-c", command])
        note = f"[CUT] These are the first {share:,} of {len(text):,} characters; exec_shell gives them all.\n"
        return hashlib.sha256(text.encode()).digest(), text if len(text) <= share else note + text[:share]

    groups: dict[tuple[bytes, str], list[str]] = defaultdict(list)
    for name, output in zip(names, await together(map(run_in, names)), strict=True):
        groups[output].append(name)
    smallest_first = sorted(groups.items(), key=lambda group: len(group[1]))
    return {"results": [{"nodes": members, "output": text} for (_, text), members in smallest_first]}


TOOLS = Toolset(
    get_host_net_config,
    ip_addr_statistics,
    get_tc_statistics,
    netstat,
    ethtool,
    cat_file,
    systemctl_ops,
    exec_shell,
    exec_shell_dual,
    exec_shell_many,
)
