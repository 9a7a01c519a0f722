"""Reading a Kathará lab: lab.conf, a .startup file and a folder for each device, and what they share."""

import contextlib
import re
import shlex
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from netdrill.core.errors import BadInput, unknown
from netdrill.core.network import Port, Scenario
from netdrill.scenarios.imports.draft import Commands, Draft, check_entry_point, lab_name, validate_image
from netdrill.scenarios.imports.scenario import learnt_from

_CONF = "lab.conf"
_SETTING = re.compile(r"""([^\s\[]+)\s*\[\s*(\w+)\s*\]\s*=\s*(?:"([^"]*)"|'([^']*)'|([^"'#]*?))\s*(?:#.*)?""")
_ABOUT = re.compile(r"""LAB_([A-Z]+)\s*=\s*["']?(.*?)(?:["']\s*(?:#.*)?)?""")
_WITHOUT_EFFECT = ("mem", "cpus", "num_terms", "shell", "ulimit")
_NOT_HONOURED = {
    "port": "no port is opened on the host",
    "privileged": "a node gets no more privileges",
    "entrypoint": "a node has no entry point; put the command in its .startup",
    "args": "a node has no entry point; put the command in its .startup",
}
_OPTIONS = ("image", "bridged", "volume", "ipv6", "exec", "sysctl", "env", *_WITHOUT_EFFECT, *_NOT_HONOURED)

_Setting = tuple[int, str, str, str]  # a line's number, its device, its key and its value


def importer(path: Path) -> Scenario | None:
    """The Scenario of a Kathará lab, given its folder or its lab.conf. None if `path` is neither."""
    folder = path.parent if path.name == _CONF else path
    return learnt_from(folder, folder / "netdrill-intent.yaml", read) if (folder / _CONF).is_file() else None


def read(folder: Path) -> Draft:
    """Parse a Kathará lab's folder into a Draft."""
    draft = Draft(lab_name(folder.name), folder)
    settings, segments = list(_settings(draft)), defaultdict[str, list[Port]](list)
    for number, device, key, value in settings:
        with _at(draft, _CONF, number):
            draft.machine(device).ipv6 = False  # as in Kathará, until an option turns it on
            if key.isdecimal():
                segment, _, mac = value.partition("/")
                if not re.fullmatch(r"\w+", segment, re.ASCII):
                    raise BadInput(f"{segment[:80]!r} can't name a collision domain: use letters, digits and _")
                segments[segment].append(draft.port(device, f"eth{int(key[:9])}", mac))
    if not segments:
        raise BadInput(f"{folder / _CONF} links no devices; it needs lines such as `pc1[0]=A`")
    for number, line in enumerate(_text(draft, "lab.ext").split("\n"), start=1):
        if line.partition("#")[0].strip():
            raise BadInput(f"{folder / 'lab.ext'}, line {number}: a lab can't be joined to an interface of the host")
    draft.drop_unlinked()
    if _text(draft, "lab.dep").strip():
        draft.notices.append("lab.dep is passed over: all devices start at once")
    capture_nodes = {device for _, device, key, value in settings if key == "image" and "wireshark" in value}
    for number, device, key, value in settings:
        if device in draft.machines and not key.isdecimal() and key != "exec":
            with _at(draft, _CONF, number):
                _option(draft, number, device, key, value, capture_nodes)
    for name, machine in draft.machines.items():
        for source, target in ((folder / name, "/"), (folder / "shared", "/shared")):
            if source.is_dir():
                draft.copy(source, machine, target)
        machine.startup += [Commands(_text(draft, file), file) for file in ("shared.startup", f"{name}.startup")]
        machine.startup += [Commands(v, _CONF, n) for n, device, key, v in settings if (device, key) == (name, "exec")]
    for number, device, key, value in settings:
        if device in draft.machines and key == "image":
            with _at(draft, _CONF, number):
                check_entry_point(draft, draft.machines[device], value, "in its .startup file")
    for segment, ports in segments.items():
        draft.join(segment, ports)
    return draft


def _settings(draft: Draft) -> Iterator[_Setting]:
    for number, line in enumerate(_text(draft, _CONF).replace("\xa0", " ").split("\n"), start=1):
        if about := _ABOUT.fullmatch(line := line.strip()):
            draft.description = about[2] if about[1] == "DESCRIPTION" else draft.description
        elif found := _SETTING.fullmatch(line):
            yield number, found[1], found[2], (found[3] or found[4] or found[5] or "").strip()
        elif line and not line.startswith(("#", "machines=")):  # Netkit lists the devices to start in that line
            with _at(draft, _CONF, number):
                raise BadInput(f"{line[:60]!r} should read `device[0]=DOMAIN` or `device[option]=value`")


def _option(draft: Draft, number: int, device: str, key: str, value: str, capture_nodes: set[str]) -> None:
    machine, on = draft.machines[device], value.lower() in ("true", "yes", "y", "t", "on", "1")
    match key:
        case "image":
            validate_image(value)
        case "bridged" if on and device in capture_nodes:
            draft.notices.append(f"{device} has no web interface here; capture in its shell with tcpdump")
        case "bridged" if on:
            raise BadInput(f"{device} can't be bridged to the host, as a lab has no uplink; remove the line")
        case "volume":
            raise BadInput(f"a folder of the host can't be mounted; put its files in the folder {device}/")
        case "ipv6":
            machine.ipv6 = on
        case "sysctl":
            machine.startup.append(Commands(shlex.join(["sysctl", "-qw", value]), _CONF, number))
        case "env":
            machine.environment.append(value)
        case _ if key in _NOT_HONOURED:
            draft.notices.append(f"{_CONF}, line {number}: {_NOT_HONOURED[key]}")
        case _ if key not in _OPTIONS:
            draft.notices.append(f"{_CONF}, line {number} is passed over: {unknown('option', key, _OPTIONS)}")


def _text(draft: Draft, name: str) -> str:
    path = draft.folder / name
    return (draft.read(path) or "") if path.exists() else ""


@contextlib.contextmanager
def _at(draft: Draft, file: str, line: int) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{draft.folder / file}, line {line}: {error}") from None
