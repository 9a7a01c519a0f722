"""Setting up a new container as the node that the Network describes, in one `docker exec`."""

import io
import tarfile

from netdrill.core.backends.containers import engine, execution, layout
from netdrill.core.backends.containers.lab import CLEAN_ENV, Emulator
from netdrill.core.backends.image.finish import OWN_FILES
from netdrill.core.errors import LabError, Unsupported
from netdrill.core.lab import Lab, must
from netdrill.core.network import Network, Node
from netdrill.core.platforms import srl

_PROCESSES = 256
_NO_TUN = 77
_SHADOWED = ("/etc/hosts", "/etc/resolv.conf")  # Docker mounts its own copies over the image's
# Undo Docker's set-up. Its nftables rules would send DNS queries out of the lab. The mount commands may fail, because
# AppArmor's default profile refuses them.
_BARE = """
umount /etc/hostname /etc/hosts /etc/resolv.conf 2>/dev/null || :
mount --bind /proc/sys/net /proc/sys/net 2>/dev/null && mount -o remount,bind,rw /proc/sys/net || :
nft flush ruleset
[ "$(hostname)" = "$1" ] || python3 -ISBc 'import socket, sys; socket.sethostname(sys.argv[1])' "$1"
tar --extract --touch --overwrite --absolute-names --file -
"""
_TUN = f"""
[ -c /dev/net/tun ] || {{ mkdir -p /dev/net && mknod /dev/net/tun c 10 200; }}
true <>/dev/net/tun || exit {_NO_TUN}
"""


async def provision(emulator: Emulator, node: Node, container: str) -> None:
    """Set up a node's container, and write the node's files into it.

    The files aren't passed through the emulator, which would leave fault-free copies for an agent to compare with, or
    would need the engine to see this machine's files.
    """
    await engine.call("POST", f"/containers/{container}/update", {"PidsLimit": _PROCESSES})
    script = emulator.wait_script + _BARE + _TUN * node.needs_tun
    output = await execution.run(container, CLEAN_ENV, ["sh", "-ec", script, "sh", node.name], _archive(node), 120)
    if output.code == _NO_TUN:
        raise Unsupported(f"{node.name} runs WireGuard or Open vSwitch, and Docker gives it no /dev/net/tun")
    if output.code:
        raise LabError(f"{node.name} couldn't be set up: {output.text.strip() or 'it timed out'}")


async def name_ports(lab: Lab, emulator: Emulator, network: Network, node: Node) -> None:
    """Rename a node's interfaces from the emulator's names to the planned ones, and set their MTU.

    Renaming goes through temporary names, because a wanted name may be taken: eth1 and eth2 start as eth0 and eth1.
    """
    ports = {emulator.port(number, i.name): i.name for number, i in enumerate(layout.linked(network, node))}
    wrong = list(enumerate((made, wanted) for made, wanted in ports.items() if made != wanted))
    commands = [f"link set dev {made} down\nlink set dev {made} name renaming{n}\n" for n, (made, _) in wrong]
    commands += [f"link set dev renaming{n} name {wanted}\n" for n, (_, wanted) in wrong]
    commands += [f"link set dev {wanted} mtu 1500\n" for wanted in ports.values()]
    await must(lab, node.name, ["ip", "-batch", "-"], stdin="".join(commands), unseen=True)


async def configure_appliance(lab: Lab, appliance: Node) -> None:
    """Load the startup configuration into a node that runs a vendor's image.

    Such an image has none of netdrill's files. SR Linux is the only one, and it is configured through its CLI.
    """
    await srl.commit_step(appliance.name, appliance.files[srl.STARTUP].splitlines()).apply(lab)


def _archive(node: Node) -> bytes:
    files = {path: (OWN_FILES / path[1:]).read_text("utf-8") for path in _SHADOWED} | dict(node.files)
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        for path, text in files.items():
            member, content = tarfile.TarInfo(path), text.encode(errors="surrogateescape")
            member.size, member.mode = len(content), 0o755 if text.startswith("#!") else 0o644
            tar.addfile(member, io.BytesIO(content))
    return archive.getvalue()
