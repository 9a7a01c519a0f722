"""Reading a Containerlab topology whose nodes are of the kinds `linux` and `bridge`."""

import os
import re
import shlex
from functools import partial
from pathlib import Path

import yaml

from netdrill.core.errors import BadInput, unknown
from netdrill.core.network import Port, Scenario
from netdrill.core.system.files import typed_path
from netdrill.core.system.text import read_user_file
from netdrill.core.system.yaml_nodes import Mistake, at, mapping, reading, sequence, text_of
from netdrill.scenarios.imports.draft import (
    Commands,
    Draft,
    Machine,
    check_entry_point,
    keep_inside,
    lab_name,
    validate_image,
)
from netdrill.scenarios.imports.scenario import SIZE_LIMIT, learnt_from

_SUFFIX = re.compile(r"(\.clab)?\.ya?ml$", re.IGNORECASE)
_EXPANDED = re.compile(r"\$(\$)|\$\{\w+:?[-=]([^}\n]*)\}")  # the host's variables are never read
_HOST_ENDPOINTS = ("host", "mgmt-net", "macvlan")
_BRIDGES = ("bridge", "ovs-bridge")  # a bridge of the host's becomes a node of the lab
_WEB_SERVER = re.compile(r"(^|/)(nginx|httpd)(:|$)")
_IDLE = re.compile(r"(/usr)?(/bin/)?(sleep|tail|bash|a?sh)( +(infinity|\d+|-f /dev/null))?")
_NOT_HONOURED = {  # keys of a node or of a link
    "ports": "no port is opened on the host",
    "env-files": "`env-files` aren't read; use `env`",
    "dns": "`dns` isn't read; bind a file to /etc/resolv.conf",
    "startup-config": "a `startup-config` isn't read; use `binds`",
    "user": "a node's commands run as root",
    "mtu": "a link's MTU is 1500; set another by `exec`",
    "ipv4": "a link's addresses aren't read; set them by `exec`",
    "ipv6": "a link's addresses aren't read; set them by `exec`",
}

_Layers = list[dict[str, yaml.Node]]  # a node's settings, from the defaults to its own


def importer(path: Path) -> Scenario | None:
    """The Scenario of a Containerlab topology file, or of a folder with one. None if `path` is neither."""
    root, inside = path, _topologies_in(path) if path.is_dir() else []
    if len(inside) > 1:
        raise BadInput(f"{path} has {len(inside)} Containerlab topologies; name one, such as {inside[0]}")
    if inside:
        keep_inside(root, path := inside[0])
    if not (path.is_file() and (suffix := _SUFFIX.search(path.name))):
        return None
    if not (suffix[1] or re.search(r"(?m)^topology *:", _text(path))):
        return None
    reader = partial(read, root=root if inside else named_root(path))
    return learnt_from(path, path.with_name(_SUFFIX.sub(".intent.yaml", path.name)), reader)


def _topologies_in(folder: Path) -> list[Path]:
    """The topologies in a folder or, unless it is a Kathará or netlab lab, else those in its subfolders."""
    depths = ("",) if any((folder / name).exists() for name in ("lab.conf", "topology.yml")) else ("", "*/")
    found = (sorted(p for end in ("yml", "yaml") for p in folder.glob(f"{depth}*.clab.{end}")) for depth in depths)
    return next(filter(None, found), [])


def named_root(path: Path) -> Path | None:
    """The folder that NETDRILL_LAB_ROOT names, if the topology is inside it. It is never read from a lab's `.env`."""
    root = Path(os.path.abspath(typed_path(named))) if (named := os.environ.get("NETDRILL_LAB_ROOT")) else None
    return root if root and path.is_relative_to(root) else None


def read(path: Path, root: Path | None = None) -> Draft:
    """Parse a Containerlab topology file into a Draft. Its files must be under `root`, by default its own folder."""
    text = _EXPANDED.sub(r"\1\2", _text(path))
    if template := re.search(r"(?m)^[^#\n]*\{\{-? *[\w$.]", text):
        line = text.count("\n", 0, template.start()) + 1
        raise BadInput(f"{path}, line {line}: a template isn't rendered; give the topology that it makes")
    with reading(path, text, "a `topology:`") as document:
        top = mapping(document, "the file")
        topology = mapping(top.get("topology", document), "`topology`")
        if not (nodes := _entries(topology, "nodes")):
            raise Mistake(top.get("topology", document), "there should be a `topology:` with `nodes:` and `links:`")
        title = text_of(top.get("name"), "name") or _SUFFIX.sub("", path.name)
        draft = Draft(lab_name(title), root or path.parent, path.parent)
        bridges = [name for name, node in nodes.items() if _kind(_layers(topology, node)) in _BRIDGES]
        for name, node in nodes.items():
            with at(node, "nodes"):
                machine = draft.machine(name)
            if name not in bridges:
                _provision(draft, path, machine, node, _layers(topology, node))
        for number, link in enumerate(sequence(topology.get("links"), "`links`")):
            draft.join(str(number), _ends(draft, link, nodes))
            _note_unhonoured(draft, path.name, [mapping(link, "a link")])
        if not draft.links:
            raise Mistake(topology["nodes"], "these nodes have no `links:`, and there is no management network")
    draft.drop_unlinked()
    for name in draft.machines.keys() & bridges:
        draft.bridge(name)
    return draft


def _text(path: Path) -> str:
    return read_user_file(path, SIZE_LIMIT, "a topology")


def _entries(owner: dict[str, yaml.Node], key: str) -> dict[str, yaml.Node]:
    return mapping(owner[key], f"`{key}`") if key in owner else {}


def _layers(topology: dict[str, yaml.Node], node: yaml.Node) -> _Layers:
    defaults, own = _entries(topology, "defaults"), mapping(node, "a node")
    group = _entries(_entries(topology, "groups"), text_of(_last([defaults, own], "group"), "group"))
    kind = _entries(_entries(topology, "kinds"), text_of(_last([defaults, group, own], "kind"), "kind"))
    return [defaults, kind, group, own]


def _last(layers: _Layers, key: str) -> yaml.Node | None:
    return next((layer[key] for layer in reversed(layers) if key in layer), None)


def _kind(layers: _Layers) -> str:
    return text_of(_last(layers, "kind"), "kind")


def _all(layers: _Layers, key: str) -> list[yaml.Node]:
    return [entry for layer in layers for entry in sequence(layer.get(key), f"`{key}`")]


def _provision(draft: Draft, topology: Path, machine: Machine, node: yaml.Node, layers: _Layers) -> None:
    """Give a machine the files, environment and startup commands that its settings ask for."""
    file, lab_folder = topology.name, f"clab-{draft.name}"
    variables = {"NodeName": machine.name, "LabName": draft.name, "Dir": lab_folder}
    variables["NodeDir"] = f"{lab_folder}/{machine.name}"

    def expanded(text: str) -> str:
        return re.sub(r"__clab([A-Za-z]+)__", lambda found: variables.get(found[1], found[0]), text)

    def run(words: list[str], where: yaml.Node, ending: str = "") -> None:
        machine.startup.append(Commands(shlex.join(map(expanded, words)) + ending, file, where.start_mark.line + 1))

    _refuse_host_access(machine.name, node, layers)
    image = _last(layers, "image") or node
    with at(image, "image"):
        validate_image(name := text_of(_last(layers, "image"), "image"))
    for bind in _all(layers, "binds"):
        with at(bind, "binds"):
            source, target, *_ = [*expanded(text_of(bind, "a bind")).split(":"), ""]
            if not (source and target.startswith("/")):
                raise BadInput("a bind should read `FILE:/PATH/IN/THE/NODE`")
            draft.copy(Path(os.path.normpath(topology.parent / typed_path(source))), machine, target)
    for layer in layers:
        machine.environment += [
            expanded(f"{key}={text_of(value, key)}") for key, value in _entries(layer, "env").items()
        ]
        for key, value in _entries(layer, "sysctls").items():
            run(["sysctl", "-qw", f"{key}={text_of(value, key)}"], value)
    if "frr" in name.lower() or "/etc/frr/daemons" in machine.files:  # as that image's entry point would
        run(["systemctl", "start", "frr"], image)
    if _WEB_SERVER.search(name.lower()):
        run(["systemctl", "start", "nginx"], image)
    program = [part for key in ("entrypoint", "cmd") if (part := _last(layers, key)) and text_of(part, key)]
    if program and not _IDLE.fullmatch(" ".join(text_of(part, "cmd") for part in program)):
        run([word for part in program for word in _words(part)], program[-1], " 2>&1 &")
    for command in (*_staged(layers), *_all(layers, "exec")):
        run(_words(command), command)
    with at(image, "image"):
        check_entry_point(draft, machine, name, "under `exec`")
    _note_unhonoured(draft, file, layers)


def _note_unhonoured(draft: Draft, file: str, layers: _Layers) -> None:
    for key, why in _NOT_HONOURED.items():
        if (given := _last(layers, key)) and given.value:
            draft.notices.append(f"{file}, line {given.start_mark.line + 1}: {why}")


def _refuse_host_access(name: str, node: yaml.Node, layers: _Layers) -> None:
    """Raise Mistake if a node isn't of the kind `linux`, or asks for the host's network or devices."""
    where = _last(layers, "kind")
    if (kind := text_of(where, "kind")) in ("host", "ext-container"):
        raise Mistake(
            where or node, f"{name}, of the kind {kind}, is outside the lab, which has no uplink; make it `linux`"
        )
    if not kind:
        raise Mistake(node, f"{name} has no `kind`; only `linux` and `bridge` are imported")
    if kind != "linux":
        raise Mistake(where or node, f"{name} is of the kind {kind[:40]}; only `linux` and `bridge` are imported")
    if (mode := _last(layers, "network-mode")) and text_of(mode, "network-mode") not in ("", "none", "bridge"):
        raise Mistake(mode, f"{name} can't share the network of the host or of another container")
    for device in _all(layers, "devices"):
        raise Mistake(device, f"{name} can't be given a device of the host")


def _staged(layers: _Layers) -> list[yaml.Node]:
    """The commands of a node's `stages`, in order. They don't wait for other nodes."""
    commands = []
    for stage in (stage for layer in layers for stage in _entries(layer, "stages").values()):
        for entry in sequence(mapping(stage, "a stage").get("exec"), "a stage's `exec`"):
            fields = mapping(entry, "a stage's command")
            if text_of(fields.get("target"), "target") == "host":
                raise Mistake(entry, "a lab's file never runs anything on the host")
            commands += [fields["command"]] if "command" in fields else []
    return commands


def _words(command: yaml.Node) -> list[str]:
    """Split a command into words as a shell would. Containerlab does the same, and runs it without a shell."""
    try:
        return shlex.split(text_of(command, "a command"))
    except ValueError as error:
        raise Mistake(command, f"this command can't be split into words: {error}") from None


def _ends(draft: Draft, link: yaml.Node, nodes: dict[str, yaml.Node]) -> list[Port]:
    fields = mapping(link, "a link")
    if (kind := text_of(fields.get("type"), "type") or "veth") not in ("veth", "dummy"):
        raise Mistake(fields["type"], f"a link of the type {kind[:40]} leads to the host, and a lab has no uplink")
    ends = [fields["endpoint"]] if "endpoint" in fields else sequence(fields.get("endpoints"), "`endpoints`")
    if len(ends) != (1 if kind == "dummy" else 2):
        raise Mistake(link, 'a link should have two `endpoints`, as in ["r1:eth1", "r2:eth1"]')
    ports = []
    for end in ends:
        if isinstance(end, yaml.MappingNode):
            node, interface, mac = (text_of(mapping(end, "").get(key), key) for key in ("node", "interface", "mac"))
        else:
            node, interface, mac = *text_of(end, "an endpoint").partition(":")[::2], ""
        with at(end, "endpoints"):
            if node in _HOST_ENDPOINTS:
                raise BadInput(f"{node} leads to the host, and a lab has no uplink")
            if node not in nodes:
                raise unknown("node", node, nodes)
            ports.append(draft.port(node, interface, mac))
    return ports
