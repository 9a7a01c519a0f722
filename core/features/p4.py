"""A P4 switch. It runs p4c and BMv2 if the image has them, and otherwise our own switch behind the same commands."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from netdrill.core import settings
from netdrill.core.feature import Feature, Service
from netdrill.core.features.service import daemons, text
from netdrill.core.network import Network, Node
from netdrill.core.oddity import Draw, Insertion, Oddity
from netdrill.core.platforms import bmv2

_FALLBACK_HOME = "/opt/p4"
_COMMANDS = {"p4c": "p4c", "simple_switch": "daemon", bmv2.CLI: "client"}  # each with its module
_INSTALL_FALLBACK = (
    f"type {' '.join(_COMMANDS)} >/dev/null 2>&1 || install -D -t /usr/local/bin {_FALLBACK_HOME}/bin/*\n"
)


@dataclass(frozen=True)
class P4(Feature):
    """The program and table entries of a P4 switch. Port N is the interface eth(N - 1)."""

    key, order = "p4", 60

    program: str  # the path of its source
    forwarding: str  # the table that chooses the port
    entries: tuple[str, ...]  # commands of simple_switch_CLI
    limits: Mapping[str, int]  # the numbers that its source defines
    management: tuple[str, ...] = ()  # the interfaces that aren't ports of the switch

    def heading(self) -> str:
        return "BMV2 switches"

    def design(self) -> object:
        return {key: value for key, value in vars(self).items() if value or key != "management"}

    def packages(self) -> tuple[str, ...]:
        """The packages that a P4 switch needs. InfluxDB is included so that one image serves all the P4 labs."""
        return ("python3-funcparserlib", *(settings.setting("P4_PACKAGES") or "").split(), "influxdb")

    def startup(self, network: Network, node: Node) -> str:
        return _INSTALL_FALLBACK

    def services(self, network: Network, node: Node) -> Iterator[Service]:
        names = (port.name for port in node.interfaces if port.name not in self.management)
        ports = " ".join(f"-i {node.port_number(name)}@{name}" for name in names)
        start = [
            f"rm -rf {bmv2.BUILD}",
            f"p4c --target bmv2 --arch v1model -o {bmv2.BUILD} {self.program} "
            '>"$log" 2>&1 || { cat "$log" >&2; exit 1; }',
            f"launch simple_switch {ports} {bmv2.compiled(self.program)}",
            "await listening 9090",
            f'{bmv2.CLI} <{bmv2.COMMANDS} >>"$log" 2>&1',
        ]
        yield daemons(bmv2.SERVICE, start, {bmv2.COMMANDS: text(*self.entries), **_our_switch()})

    def oddities(self, network: Network, node: Node, draw: Draw) -> Iterator[Oddity]:
        """An unused constant, which makes the switch's source differ from the others'."""
        line = f"#define {draw.choice(('TRIAL', 'OLD', 'SPARE'))}_LIMIT {draw.choice((1, 16, 100, 4096))}"
        constant = Insertion(self.program, text(line))
        yield Oddity(kind="p4_constant", message="Prepare a P4 feature", search_texts=(line,), insertions=(constant,))


@cache
def _our_switch() -> dict[str, str]:
    """The files of netdrill's own software switch, by their paths in a node."""
    modules = (path for path in files("netdrill.core.features.softswitch").iterdir() if path.name.endswith(".py"))
    return {f"{_FALLBACK_HOME}/softswitch/{module.name}": module.read_text(encoding="utf-8") for module in modules} | {
        f"{_FALLBACK_HOME}/bin/{command}": text(
            "#!/usr/bin/python3 -IB",
            "import sys",
            f"sys.path.insert(0, {_FALLBACK_HOME!r})",
            f"from softswitch.{module} import main",
            "main()",
        )
        for command, module in _COMMANDS.items()
    }
