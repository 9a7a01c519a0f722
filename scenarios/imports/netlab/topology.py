"""Recognizing a netlab topology, and turning what netlab makes of it into a Draft."""

import re
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from netdrill.core.errors import BadInput
from netdrill.core.network import Scenario
from netdrill.core.system.concurrency import to_the_end
from netdrill.core.system.text import read_user_file
from netdrill.scenarios.imports import containerlab
from netdrill.scenarios.imports.draft import Commands, Draft, Machine, keep_inside, lab_name
from netdrill.scenarios.imports.netlab.create import NetlabNode, Output, create
from netdrill.scenarios.imports.scenario import SIZE_LIMIT, learnt_from

_NETLAB_KEY = re.compile(r"""(?m)^["']?(nodes|provider|module|plugin|groups|defaults[\w.]*)["']? *:""")
_OTHER_KEY = re.compile(r"""(?m)^["']?(routers|lans|topology)["']? *:""")  # of the short YAML, or of Containerlab
_LEFT_BY_NETLAB = {"node_files", "host_vars", "group_vars", "netlab.lock", "clab.yml"}  # in an earlier run
_DEVICES = ("frr", "linux")
# A topology is written for any device and provider, so FRR in a container can take the place of a vendor's router.
_VENDOR = re.compile(r"""(\bdevice["']? *: *["']?)(?!(?:frr|linux|none|unknown|bird|dnsmasq|kind)\b)(\w+)""")
_PROVIDER = re.compile(r"""(\bprovider["']? *: *["']?)\w+""")
_SCRIPT, _END = "/tmp/netlab", "END_OF_NETLAB_SCRIPT"


def importer(path: Path) -> Scenario | None:
    """The Scenario of a netlab topology, or of a folder with a `topology.yml`. None if `path` is neither."""
    root = path if path.is_dir() else containerlab.named_root(path) or path.parent
    if path.is_dir():
        keep_inside(root, path := path / "topology.yml")
    if not is_topology(path):
        return None
    return learnt_from(path, path.with_suffix(".intent.yaml"), partial(read, root=root))


def is_topology(path: Path) -> bool:
    """Whether a file is YAML with netlab's top-level keys."""
    if not (path.is_file() and path.suffix.lower() in (".yml", ".yaml")):
        return False
    text = read_user_file(path, SIZE_LIMIT, "a lab")
    return bool(_NETLAB_KEY.search(text)) and not _OTHER_KEY.search(text)


def read(path: Path, root: Path) -> Draft:
    """Have netlab process a copy of the text files under `root`, and make a Draft of the result."""
    name = lab_name(path.parent.name if path.stem == "topology" else path.stem)
    inside = path.relative_to(root)
    with tempfile.TemporaryDirectory(prefix="netdrill-") as temporary:
        copy = Path(temporary, "lab").resolve()
        try:
            contents = _text_files(root)
            written = contents.get(str(inside), "")
            contents[str(inside)] = _PROVIDER.sub(r"\1clab", _VENDOR.sub(r"\1frr", written))
            _write(copy, contents)
            output = to_the_end(lambda: create(copy, inside, contents))
            _refuse_what_cannot_run(output)
            _write(copy / inside.parent, output.files)
            draft = containerlab.read(copy / inside.with_name("clab.yml"), copy)
        except BadInput as error:
            raise BadInput(f"{path}: " + str(error).replace(f"{copy}/", "")) from None
    draft.name = name
    replaced = _VENDOR.findall(re.sub(r"#.*", "", written))
    draft.notices += [f"FRR stands in for the device {device}" for _, device in replaced]
    for machine in draft.machines.values():
        if node := output.nodes.get(machine.name):  # the others are the bridges of its LANs
            _add_scripts(machine, node, output.files)
    return draft


def _text_files(root: Path) -> dict[str, str]:
    """The text files in a lab's folder by their relative paths, within the limits that every import has."""
    found = Machine("netlab")
    try:
        Draft("netlab", root).copy(root, found, "/lab")
    except BadInput as error:
        raise BadInput(f"netlab is given its whole folder, so keep it in one of its own: {error}") from None
    paths = {Path(path).relative_to("/lab"): text for path, text in found.files.items()}
    return {str(path): text for path, text in paths.items() if _LEFT_BY_NETLAB.isdisjoint(path.parts)}


def _write(folder: Path, contents: Mapping[str, str]) -> None:
    for name, text in contents.items():
        path = keep_inside(folder, folder / name)  # a plugin can choose the names
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            raise BadInput(f"can't copy {name}: {error.strerror}") from None


def _refuse_what_cannot_run(output: Output) -> None:
    for name, node in output.nodes.items():
        if node.device not in _DEVICES:
            raise BadInput(f"{name} is a device of the type {node.device}; only `frr` and `linux` run here")
        if missing := [part for part in node.parts if part not in node.scripts]:
            raise BadInput(
                f"netlab configures {missing[0]} on {name} with Ansible, which isn't run here; "
                "set the node's `netlab_config_mode` to `sh`"
            )


def _add_scripts(machine: Machine, node: NetlabNode, files: Mapping[str, str]) -> None:
    """Add a node's scripts to its startup. None stays in the node, where it would show the healthy configuration."""
    machine.must_start_cleanly = True
    for part, bound_at in node.scripts.items():
        machine.files.pop(bound_at, None)
        script = files.get(f"node_files/{machine.name}/{part}", "")
        program = "vtysh -f" if "vtysh" in script.partition("\n")[0] else "bash -x"
        commands = f"cat >{_SCRIPT} <<'{_END}'\n{script}\n{_END}\n{program} {_SCRIPT}\nrm -f {_SCRIPT} /tmp/config"
        machine.startup.append(Commands(commands, f"netlab's `{part}` script for {machine.name}", line=0))
