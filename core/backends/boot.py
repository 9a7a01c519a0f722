"""Configuring and starting the nodes of a deployed lab, in the same way on every backend."""

from dataclasses import replace

from netdrill.core.errors import LabError
from netdrill.core.lab import Lab, must
from netdrill.core.network import Interface, Network, Node
from netdrill.core.platforms.linux import address_command, interface_up_commands, offload_command
from netdrill.core.system.capacity import cores
from netdrill.core.system.concurrency import together

_VERSIONED = {"p4": "simple_switch", "kubelet": "kubelet"}  # by feature, a program whose version the image decides
_STARTUP_TIME, _CLUSTER_TIME = 120, 400  # seconds
# The script comes on standard input, so that no file holds a clean copy of the node's settings. Background
# processes keep its output open, so the output goes to a temporary file instead of our pipe.
_RUN_STARTUP = """
script=$(cat); said=$(mktemp); exec 3<"$said" 4>"$said"; rm "$said"; cd /
bash /dev/fd/5 5<<<"$script" </dev/null >/dev/null 2>&4 3<&- 4>&-; code=$?
cat <&3; exit $code
"""


async def boot(lab: Lab, network: Network) -> dict[str, str]:
    """Configure and start every node. Returns what each node's startup printed on standard error."""
    await together(_configure(lab, network, node) for node in network.nodes)
    # Daemons start CPU-bound. Started all at once, the first ones' timers would run out waiting for a core.
    # The startup of an imported node, or of a cluster's, may be waiting for another's.
    waiting = sum(network.imported or node.is_clustered for node in network.nodes)
    limit = waiting + 2 * cores()
    # Routers go first, so that the other nodes start while the routing protocols wait for their timers.
    nodes = network.nodes if network.imported else sorted(network.nodes, key=lambda node: node.role != "router")
    stderr = await together((_start(lab, network, node) for node in nodes), limit=limit)
    return {node.name: text for node, text in zip(nodes, stderr, strict=True)}


async def software(lab: Lab, network: Network) -> dict[str, str]:
    """The output of `--version` for each program whose version depends on the node image."""
    nodes = {
        program: node.name for key, program in _VERSIONED.items() for node in network.nodes if key in node.features
    }
    return {program: (await must(lab, node, [program, "--version"])).strip() for program, node in nodes.items()}


async def _configure(lab: Lab, network: Network, node: Node) -> None:
    if network.imported:
        node = replace(
            node, interfaces=tuple(Interface(i.name, i.mac) for i in node.interfaces), bridges=(), loopbacks=()
        )
    for bridge in node.bridges:
        add_bridge = ["ip", "link", "add", bridge.name, "address", bridge.mac, "type", "bridge", "mcast_snooping", "0"]
        await must(lab, node.name, add_bridge, unseen=True)
    if node.sysctls:
        settings = [f"{name}={value}" for name, value in node.sysctls.items()]
        await must(lab, node.name, ["sysctl", "--quiet", "--ignore", "--write", *settings], unseen=True)
    commands = ["link set lo up", *(address_command(address, "lo") for address in node.loopbacks)]
    for interface in (*node.interfaces, *node.bridges):
        commands += interface_up_commands(node, interface)
    await must(lab, node.name, ["ip", "-batch", "-"], stdin="\n".join(commands) + "\n", unseen=True)
    for interface in node.interfaces:
        if command := offload_command(network, node, interface):
            await must(lab, node.name, command, unseen=True)


async def _start(lab: Lab, network: Network, node: Node) -> str:
    stderr = ""
    if node.startup:
        timeout = _CLUSTER_TIME if node.is_clustered else _STARTUP_TIME
        output = await lab.run(node.name, ["bash", "-c", _RUN_STARTUP], stdin=node.startup, timeout=timeout)
        stderr = output.text
        if output.timed_out:
            remedy = "run long-lived commands in the background, with `&`"
            raise LabError(f"the startup of {node.name} hasn't ended in {timeout} s; {remedy}")
        if output.code and not network.imported:  # other emulators go on after a startup line fails
            raise LabError(f"the startup of {node.name} failed: {stderr.strip() or output.code}")
    if node.services:
        await must(lab, node.name, ["systemctl", "start", *node.services])
    return stderr
