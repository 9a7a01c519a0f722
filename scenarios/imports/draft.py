"""A lab as another emulator's files describe it: machines with files and commands, and the cables between them."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from netdrill.core.errors import BadInput
from netdrill.core.network import Interface, Link, Port, mac_of
from netdrill.core.system.text import decode, one_line

_MOST_NODES, _MOST_FILES, _MOST_BYTES, _LARGEST_FILE = 500, 50_000, 32 << 20, 4 << 20
_JUMBO = 9500  # bytes
_JUNK_FILES = (".DS_Store", "Thumbs.db")
# .env may hold keys, and results and intent files hold answers.
_NOT_FROM_THE_TOP = re.compile(r"\..*|results")
_NEVER_COPIED = re.compile(r"\.env|\.git|.*[.-]intent\.yaml")
_ROOT = "for a topology file, export NETDRILL_LAB_ROOT as a folder that holds both"
_NODE = re.compile(r"[A-Za-z0-9][\w.-]{0,62}", re.ASCII)
_INTERFACE = re.compile(r"(?!(lo|all|default)$)[A-Za-z0-9][\w.-]{0,14}", re.ASCII)
_MAC = re.compile(r"[0-9a-f][02468ace](:[0-9a-f]{2}){5}")
# Images whose entry point does nothing, or something that the importers do in its place. It is matched without the tag.
_KNOWN_IMAGE = re.compile(
    r"(^|/)(alpine|debian|ubuntu|busybox|centos|fedora|rockylinux|python|nginx|httpd)$"
    r"|frr|quagga|multitool|netshoot|^kathara/|wireshark"
)
_VENDORS = re.compile(
    r"srlinux|sros|ceos|veos|vrnetlab|xrd(?!p)|crpd|junos|sonic|vyos|cumulus|networkop/cx|mikrotik|routeros|cisco_|fortigate"
    r"|kathara/(p4|bmv2|pox|sdn|openvswitch|openbgpd|bird|krill|routinator|rpki|rift|scion)"
)


@dataclass(frozen=True)
class Commands:
    """Shell text, and where it was written."""

    text: str
    file: str
    line: int = 1


@dataclass
class Machine:
    """A node as the imported files describe it."""

    name: str
    interfaces: list[Interface] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    origins: dict[str, str] = field(default_factory=dict)  # for each of its files, the lab's own file that it is from
    startup: list[Commands] = field(default_factory=list)
    environment: list[str] = field(default_factory=list)  # of its startup, as NAME=VALUE
    ipv6: bool = True
    must_start_cleanly: bool = False  # whether a startup command that fails stops the import


@dataclass
class Draft:
    """An imported lab that has been read but not yet booted.

    Its methods raise BadInput, to which the caller adds the file and the line.
    """

    name: str
    folder: Path  # nothing is read from outside it
    topology_folder: Path | None = None  # if the topology is further down
    description: str = ""
    machines: dict[str, Machine] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    hubs: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    _bytes: int = 0
    _files: int = 0

    def machine(self, name: str) -> Machine:
        """The machine with this name, which is added if it is new."""
        if not _NODE.fullmatch(name):
            raise BadInput(f"{name[:80]!r} can't name a node: use up to 63 letters, digits, dots, dashes and _")
        if name not in self.machines and len(self.machines) >= _MOST_NODES:
            raise BadInput(f"a lab may have {_MOST_NODES} nodes")
        return self.machines.setdefault(name, Machine(name))

    def port(self, node: str, interface: str, mac: str = "") -> Port:
        """Add an interface to a machine, and return it as a Port."""
        machine = self.machine(node)
        if not _INTERFACE.fullmatch(interface):
            raise BadInput(f"{interface[:80]!r} can't name an interface: use up to 15 letters, digits, dots and dashes")
        if any(known.name == interface for known in machine.interfaces):
            raise BadInput(f"{node}:{interface} is on a link already")
        if mac and not _MAC.fullmatch(mac.lower()):
            raise BadInput(f"{mac[:80]!r} is not a unicast MAC, such as 02:00:00:00:00:01")
        machine.interfaces.append(Interface(interface, mac.lower() or mac_of(node, interface)))
        return Port(node, interface)

    def join(self, segment: str, ports: list[Port]) -> None:
        """Connect the ports of a segment: two with a cable, and any other number through a new node that is a hub."""
        if len(ports) == 2:
            self.links.append(Link(ports[0], ports[1]))
            return
        name = f"hub_{segment}"[:60]
        while name in self.machines:
            name += "_"
        self.hubs.append(name)
        self.links += [Link(self.port(name, f"eth{number}"), port) for number, port in enumerate(ports)]
        self.bridge(name, is_hub=True)

    def bridge(self, name: str, *, is_hub: bool = False) -> None:
        """Bridge all of a machine's ports, for frames of any usual size. A hub sends each frame out of every port."""
        machine, options = self.machine(name), "mcast_snooping 0" + " ageing_time 0" * is_hub
        commands = [f"ip link add br0 address {mac_of(name, 'br0')} up type bridge {options}"]
        commands += [f"ip link set {port.name} mtu {_JUMBO} master br0" for port in machine.interfaces]
        machine.startup.append(Commands("\n".join(commands), name))
        machine.ipv6 = False

    def read(self, path: Path) -> str | None:
        """Read a text file in the lab's folder. A binary or oversized file gives None and a notice."""
        keep_inside(self.folder, path)
        try:
            size = path.stat().st_size
            data = path.read_bytes() if path.is_file() and size <= _LARGEST_FILE else None
        except OSError as error:
            raise BadInput(f"can't read {path}: {error.strerror}") from None
        if data is None or "\0" in (text := decode(data)):
            self.notices.append(f"{self.shown(path)} is left out: only text files of up to 4 MiB go into a node")
            return None
        self._bytes += size
        if self._bytes > _MOST_BYTES:
            raise BadInput(f"the nodes' files come to over {_MOST_BYTES >> 20} MiB, which is the limit")
        return text.rstrip("\x1a")

    def copy(self, source: Path, machine: Machine, target: str) -> None:
        """Copy a file, or everything in a folder, to the path `target` in a machine."""
        for path in self._within(source):
            there = Path("/", target, path.relative_to(source))
            if ".." in there.parts or "\0" in target or there.parts[1:2] in ((), ("proc",), ("sys",), ("dev",)):
                raise BadInput(f"no file can be put at {there}")
            if path.name not in _JUNK_FILES and (text := self.read(path)) is not None:
                machine.files[str(there)], machine.origins[str(there)] = text, self.shown(path)

    def _within(self, path: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
        """Yield the files at or under `path`. A symbolic link to a folder is followed, unless it forms a loop."""
        real = keep_inside(self.folder, path)
        self._files += 1
        if self._files > _MOST_FILES:
            raise BadInput(f"the nodes have over {_MOST_FILES:,} files and folders, which is the limit")
        try:
            entries = sorted(path.iterdir()) if real not in above else []
        except NotADirectoryError:
            yield path
            return
        except FileNotFoundError:
            raise BadInput(f"there is no {self.shown(path)}") from None
        except OSError as error:
            raise BadInput(f"can't read {self.shown(path)}: {error.strerror}") from None
        at_the_top = real in (self.folder.resolve(), (self.topology_folder or self.folder).resolve())
        for entry in entries:
            if _NEVER_COPIED.fullmatch(entry.name) or (at_the_top and _NOT_FROM_THE_TOP.fullmatch(entry.name)):
                continue
            if not os.path.exists(entry):
                self.notices.append(f"{self.shown(entry)} is left out, as it is a symbolic link to nothing")
            else:
                yield from self._within(entry, (*above, real))

    def shown(self, path: Path) -> str:
        """A path as messages show it, relative to the lab's folder."""
        return _shown(self.folder, path)

    def drop_unlinked(self) -> None:
        for name in [name for name, machine in self.machines.items() if not machine.interfaces]:
            self.notices.append(f"{name} is left out, as it has no link")
            del self.machines[name]


def keep_inside(folder: Path, path: Path) -> Path:
    """Resolve a path's symbolic links. Raises BadInput if it leads outside the lab's folder."""
    try:
        real = path.resolve()
    except (OSError, RuntimeError, ValueError) as error:
        raise BadInput(f"can't follow {_shown(folder, path)}: {error}") from None
    if not real.is_relative_to(folder.resolve()):
        raise BadInput(
            f"{_shown(folder, path)} is outside the lab's folder, or a link to there; copy it in, or {_ROOT}"
        )
    return real


def _shown(folder: Path, path: Path) -> str:
    return str(path.relative_to(folder) if path.is_relative_to(folder) else path)


def lab_name(text: str) -> str:
    """Turn a file or folder name into a valid lab name."""
    return re.sub(r"[^\w.-]+", "_", text, flags=re.ASCII).strip("._-")[:60] or "lab"


def check_entry_point(draft: Draft, machine: Machine, image: str, where: str) -> None:
    """Refuse a machine that only its image's entry point would set up, and note any other unknown image.

    `where` is where the lab's author can write commands.
    """
    if not image or _KNOWN_IMAGE.search(re.sub(r"[:@][^/]*$", "", image.lower())):
        return
    if not any(part.text.strip() for part in machine.startup):
        raise BadInput(
            f"{machine.name} has no commands, so the entry point of the image {image[:80]} must set it up, "
            f"and that image isn't run here; do its work {where}, or name a plain image such as alpine"
        )
    draft.notices.append(f"the image {one_line(image)} isn't run; if its entry point starts anything, do that {where}")


def validate_image(image: str) -> None:
    """Raise BadInput unless netdrill's own image, which is plain Linux with FRR, can be used in place of `image`."""
    if _VENDORS.search(image.lower()):
        raise BadInput(f"the image {one_line(image)} isn't supported: an imported node is plain Linux, with FRR")
