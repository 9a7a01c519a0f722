"""What our image puts in place of a lab's own software: FRR for Quagga, nginx for Apache, a newer BIND."""

import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from netdrill.core.feature import Service
from netdrill.core.features import dhcp, dns
from netdrill.core.features.service import daemons, program, text
from netdrill.core.features.web import Website
from netdrill.core.network import Network, Node
from netdrill.core.platforms.frr import CONFIG
from netdrill.scenarios import install
from netdrill.scenarios.imports.draft import Commands, Draft, Machine
from netdrill.scenarios.system import FORWARDING, SYSTEM

_RENAMED = {"quagga": "frr", "zebra": "frr", "apache2": "nginx", "bind9": "named", "bind": "named"}
_SERVICE = re.compile(r"(\bsystemctl +(?:-\S+ +)*[\w-]+ +|\bservice +|/etc/init\.d/)([\w-]+)")
_DAEMONS = (
    "zebra", "staticd", "bfdd", "bgpd", "ospfd", "ospf6d", "ripd", "ripngd",
    "isisd", "eigrpd", "babeld", "pimd", "vrrpd",
)  # fmt: skip
_ROUTING_FILE = re.compile(r"/etc/(frr|quagga|zebra)/(\w+\.conf|daemons)")
_HOUSEKEEPING = re.compile(r"(?m)^[ \t]*(frr version|hostname|(enable )?password|debug|log (file|syslog|stdout)) .*$")
_GONE_FROM_BIND = re.compile(r"\b(dnssec-enable|dnssec-lookaside|filter-aaaa-on-v4|auto-dnssec)\s[^;]*;")
# Faults edit FRR's file, and a restart reads it. So it must hold all that was configured, in FRR's own form.
_SAVE = f"""\
if [ -S /run/frr/zebra.vty ]; then
    saved=$(vtysh --histfile /dev/null -c 'show running-config') && sed '1,/^Current config/d' <<<"$saved" >{CONFIG}
fi"""
# Other emulators don't wait for a startup, so one may end in a program that never exits. A part counts as finished once
# it has run the same programs for 3 s, unless they are of a kind that ends by itself, or at the latest after a minute.
_WAIT_FOR_PART = r"""wait_for_part() {
    local before=none now round
    for round in {1..20}; do
        sleep 3 & wait -n $1 $! || :
        kill $! 2>/dev/null && return
        now=$(ps -o pid=,args= --ppid $1) || :
        [[ $now != "$before" || $now =~ sleep\ [0-9]{1,2}($|[^0-9])|systemctl|init\.d|ifup|vtysh ]] || return 0
        before=$now
    done
}"""
# It is never "active", so that a restart of a node's services doesn't take its interfaces down.
_NETWORKING = """#!/bin/sh
case $1 in
start | restart) mkdir -p /run/network && ifup --all --force ;;
status) exit 3 ;;
esac
"""
_DHCP_CLIENT = re.compile(r"(?m)^[ \t]*dhclient(?: +-[4v])* +([\w.-]+)[ \t]*$")
_IPV6 = {"net.ipv6.conf.all.forwarding": "1", "net.ipv6.conf.all.disable_ipv6": "0"}


@dataclass(frozen=True)
class Script:
    """A node's startup script. Each part runs in its own subshell, as it would if it were a separate file."""

    lines: tuple[tuple[str, str], ...]  # each line with its source file and line number, if it has them

    @property
    def text(self) -> str:
        return text(*(line for line, _ in self.lines))


def script_of(machine: Machine) -> Script:
    """Join a machine's startup commands into one script, with services renamed to those of netdrill's image."""
    lines = [(f"export {shlex.quote(setting)}".replace("\n", " "), "") for setting in machine.environment]
    lines += [(line, "") for line in _WAIT_FOR_PART.splitlines()]
    for part in (*(part for part in machine.startup if part.text.strip()), Commands(_SAVE, "")):
        renamed = _SERVICE.sub(lambda found: found[1] + _RENAMED.get(found[2], found[2]), part.text)
        places = (f"{part.file}, line {number}" * bool(part.file) for number in range(part.line, 1 << 30))
        renamed = _DHCP_CLIENT.sub("systemctl start dhclient", renamed)
        lines += [("( :", ""), *zip(renamed.split("\n"), places, strict=False), ("", ""), (") & wait_for_part $!", "")]
    return Script(tuple(lines))


def bare_network(draft: Draft) -> Network:
    """A Network that can be booted, but that has no addresses, roles or checks yet."""
    notices = list(draft.notices)
    nodes = tuple(_node(machine, notices) for machine in draft.machines.values())
    packages = ("bridge-utils",) if any(re.search(r"\bbrctl\b", node.startup) for node in nodes) else ()
    told = tuple(dict.fromkeys(notices))
    return Network(draft.name, "", nodes, tuple(draft.links), (), packages, imported=True, notices=told)


def _node(machine: Machine, notices: list[str]) -> Node:
    startup = script_of(machine).text
    named = {found[2] for part in machine.startup for found in _SERVICE.finditer(part.text)}
    notices += [f"{_RENAMED[name]} stands in for {name}" for name in sorted(named & {"quagga", "zebra", "apache2"})]
    own = {
        path: _GONE_FROM_BIND.sub("", t) if path.startswith("/etc/bind/") else t for path, t in machine.files.items()
    }
    files = install.hostname_files(machine.name)
    for service in _services(machine, {_RENAMED.get(name, name) for name in named}, notices):
        files |= {f"/etc/init.d/{service.name}": service.script, **service.files}
    files |= {path: content for path, content in own.items() if not _ROUTING_FILE.fullmatch(path)}
    sysctls = SYSTEM | FORWARDING | (_IPV6 if machine.ipv6 else {})  # both emulators have every node forwarding
    return Node(
        machine.name, "device", interfaces=tuple(machine.interfaces), sysctls=sysctls, files=files, startup=startup
    )


def _services(machine: Machine, named: set[str], notices: list[str]) -> Iterator[Service]:
    routing = {path: content for path, content in machine.files.items() if _ROUTING_FILE.fullmatch(path)}
    if routing or "frr" in named:
        yield _frr(routing, notices)
    if "named" in named:
        parts = {"options": 'options { directory "/var/cache/bind"; };\n', "local": "", "default-zones": ""}
        files = {f"/etc/bind/named.conf.{name}": content for name, content in parts.items()}
        yield dns.service({"/etc/bind/named.conf": text(*(f'include "{path}";' for path in files)), **files})
    if "nginx" in named:
        site = Website(f"http://{machine.name}/")
        server = Node(machine.name, "server").with_features(site)
        yield from site.services(Network("", "", (server,), (), ()), server)
    if "isc-dhcp-server" in named:
        yield dhcp.server_on("", {})
    if leased := [found[1] for part in machine.startup for found in _DHCP_CLIENT.finditer(part.text)]:
        yield dhcp.client_on(leased, waits_at_boot=True)
    if "radvd" in named:
        yield daemons("radvd", ["launch radvd --nodaemon --logmethod stderr --pidfile /run/radvd.pid"], {})
    if "networking" in named:
        yield Service("networking", _NETWORKING, {})


def _frr(given: Mapping[str, str], notices: list[str]) -> Service:
    """The FRR service, with one frr.conf made from the lab's own or else from its file for each daemon."""
    listed = "\n".join(content for path, content in given.items() if path.endswith("/daemons"))
    enabled = {"zebra", "staticd", *re.findall(r"""(?m)^\s*(\w+d)=["']?(?:yes|[1-9])""", listed)}
    notices += [f"{daemon} isn't started, as it can't run in a node" for daemon in sorted(enabled.difference(_DAEMONS))]
    parts = {path: content for path, content in given.items() if not path.endswith(("/daemons", "/vtysh.conf"))}
    config = _HOUSEKEEPING.sub("!", "\n".join([parts[CONFIG]] if CONFIG in parts else parts.values()))
    if not all(path.startswith("/etc/frr/") for path in given):  # Quagga has neither of these defaults
        lenient = r"\g<0>\nno bgp ebgp-requires-policy\nno bgp network import-check"
        config = re.sub(r"(?m)^\s*router bgp \d+.*$", lenient, config)
    files = {
        "/etc/frr/daemons": text(*(f"{daemon}={'yes' if daemon in enabled else 'no'}" for daemon in _DAEMONS)),
        "/etc/frr/vtysh.conf": "service integrated-vtysh-config\n",
        CONFIG: text(config),
    }
    return Service("frr", program("frr"), files)
