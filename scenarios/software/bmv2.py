"""P4 switches: p4c and BMv2 if the image has them, and else our own behind the same commands."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from netdrill.core import settings
from netdrill.core.network import Network, Node
from netdrill.core.platforms import bmv2
from netdrill.scenarios.software.service import Service, daemons, text

_OURS = "/opt/p4"
_COMMANDS = {"p4c": "p4c", "simple_switch": "daemon", bmv2.CLI: "client"}  # each with its module
_CHOOSING = f"type {' '.join(_COMMANDS)} >/dev/null 2>&1 || install -D -t /usr/local/bin {_OURS}/bin/*\n"


def packages(node: Node) -> tuple[str, ...]:
    return ("python3-funcparserlib", *(settings.setting("P4_PACKAGES") or "").split()) if node.p4 else ()


def startup(node: Node) -> str:
    return _CHOOSING if node.p4 else ""


def services(network: Network, node: Node) -> Iterator[Service]:
    if not (p4 := node.p4):
        return
    ports = " ".join(f"-i {node.port_number(port.name)}@{port.name}" for port in node.interfaces)
    start = [
        f"rm -rf {bmv2.BUILD}",
        f'p4c --target bmv2 --arch v1model -o {bmv2.BUILD} {p4.program} >"$log" 2>&1 || {{ cat "$log" >&2; exit 1; }}',
        f"launch simple_switch {ports} {bmv2.compiled(p4.program)}",
        "await listening 9090",
        f'{bmv2.CLI} <{bmv2.COMMANDS} >>"$log" 2>&1',
    ]
    yield daemons(bmv2.SERVICE, start, {bmv2.COMMANDS: text(*p4.entries), **_our_switch()})


@cache
def _our_switch() -> dict[str, str]:
    modules = (path for path in files("netdrill.scenarios.softswitch").iterdir() if path.name.endswith(".py"))
    return {f"{_OURS}/softswitch/{module.name}": module.read_text(encoding="utf-8") for module in modules} | {
        f"{_OURS}/bin/{command}": text(
            "#!/usr/bin/python3 -IB",
            "import sys",
            f"sys.path.insert(0, {_OURS!r})",
            f"from softswitch.{module} import main",
            "main()",
        )
        for command, module in _COMMANDS.items()
    }
