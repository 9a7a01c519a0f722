"""What our image puts in place of a lab's own software: FRR for Quagga, nginx for Apache, a newer BIND."""

import re
from collections.abc import Iterator, Mapping

from netdrill.core.errors import BadInput
from netdrill.core.feature import Service
from netdrill.core.features import dhcp, dns, vrrp
from netdrill.core.features.service import daemons, program, text
from netdrill.core.features.vpn import WgQuick
from netdrill.core.features.web import Website
from netdrill.core.network import Network, Node
from netdrill.core.platforms.frr import CONFIG
from netdrill.core.system.text import one_line
from netdrill.scenarios import install
from netdrill.scenarios.imports.draft import Draft, Machine
from netdrill.scenarios.imports.startup import DHCP_CLIENT, RENAMED, script_of, services_named_by
from netdrill.scenarios.system import FORWARDING, SYSTEM

_DAEMONS = (
    "zebra", "staticd", "bfdd", "bgpd", "ospfd", "ospf6d", "ripd", "ripngd",
    "isisd", "eigrpd", "babeld", "pimd", "vrrpd",
)  # fmt: skip
# How the configuration of each of FRR's other daemons begins.
_USES = {
    "ldpd": "mpls ldp",
    "nhrpd": "ip nhrp",
    "pbrd": "pbr-map",
    "fabricd": "router openfabric",
    "pathd": "traffic-eng",
}
_ROUTING_FILE = re.compile(r"/etc/(frr|quagga|zebra)/(\w+\.conf|daemons)")
_HOUSEKEEPING = re.compile(r"(?m)^[ \t]*(frr version|hostname|(enable )?password|debug|log (file|syslog|stdout)) .*$")
_GONE_FROM_BIND = re.compile(r"\b(dnssec-enable|dnssec-lookaside|filter-aaaa-on-v4|auto-dnssec)\s[^;]*;")
_QUAGGA_LIST = re.compile(r"(?m)^[ \t]*ip (?=(as-path access|(ext|large-)?community)-list )")  # FRR says `bgp` for `ip`
_BY_DHCP = re.compile(r"(?m)^([ \t]*iface +([\w.-]+) +inet +)dhcp\b.*")
_INTERFACES = "/etc/network/interfaces"
_PACKAGES = {
    "brctl": "bridge-utils",
    "keepalived": "keepalived",
    "python3": "python3",
    "socat": "socat",
    "wget": "wget",
}
# As Debian's does, it takes the servers and the interfaces from its file of defaults.
_RELAY = [
    ". /etc/default/isc-dhcp-relay",
    "launch dhcrelay -4 -d --no-pid $OPTIONS $(for each in $INTERFACES; do echo -i $each; done) $SERVERS",
]
# It is never "active", so that a restart of a node's services doesn't take its interfaces down.
_NETWORKING = """#!/bin/sh
case $1 in
start | restart) mkdir -p /run/network && ifup --all --force ;;
status) exit 3 ;;
esac
"""
_IPV6 = {"net.ipv6.conf.all.forwarding": "1", "net.ipv6.conf.all.disable_ipv6": "0"}


def bare_network(draft: Draft) -> Network:
    """A Network that can be booted, but that has no addresses, roles or checks yet."""
    notices = list(draft.notices)
    nodes = tuple(_node(machine, notices) for machine in draft.machines.values())
    words = {word for node in nodes for word in re.findall(r"\w+", node.startup)}
    packages = tuple(package for command, package in _PACKAGES.items() if command in words)
    told = tuple(dict.fromkeys(notices))
    return Network(draft.name, "", nodes, tuple(draft.links), (), packages, imported=True, notices=told)


def _node(machine: Machine, notices: list[str]) -> Node:
    startup = script_of(machine).text
    named = services_named_by(machine)
    notices += [f"{RENAMED[name]} stands in for {name}" for name in sorted(named & {"quagga", "zebra", "apache2"})]
    own = {path: _adapted(machine, path) for path in machine.files}
    files = install.hostname_files(machine.name)
    for service in _services(machine, {RENAMED.get(name, name) for name in named}, notices):
        files |= {f"/etc/init.d/{service.name}": service.script, **service.files}
    files |= {path: content for path, content in own.items() if not _ROUTING_FILE.fullmatch(path)}
    sysctls = SYSTEM | FORWARDING | (_IPV6 if machine.ipv6 else {})  # both emulators have every node forwarding
    ports, tunnels = tuple(machine.interfaces), tuple(dict.fromkeys(re.findall(r"\bwg-quick +up +(\S+)", startup)))
    node = Node(machine.name, "device", interfaces=ports, sysctls=sysctls, files=files, startup=startup)
    return node.with_features(WgQuick(tunnels) if tunnels else None)


def _adapted(machine: Machine, path: str) -> str:
    """One of a machine's files, changed so that it means to our image what it meant to the lab's own."""
    content = machine.files[path]
    if path == _INTERFACES:
        return _BY_DHCP.sub(r"\1manual\n    up systemctl start dhclient", content)
    if not path.startswith("/etc/bind/"):
        return content
    if not any(re.search(r"\b(trust-anchors|(trusted|managed)-keys)\b", each) for each in machine.files.values()):
        content = re.sub(r"\b(dnssec-validation\s+)yes", r"\1no", content)  # with no key, BIND used to validate nothing
    return _GONE_FROM_BIND.sub("", content)


def _services(machine: Machine, named: set[str], notices: list[str]) -> Iterator[Service]:
    routing = {path: content for path, content in machine.files.items() if _ROUTING_FILE.fullmatch(path)}
    if routing or "frr" in named:
        yield _frr(machine.name, routing, notices)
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
    if "isc-dhcp-relay" in named:
        yield daemons("isc-dhcp-relay", _RELAY, {})
    if leased := _leased(machine, named):
        yield dhcp.client_on(leased, waits_at_boot=True)
    if "keepalived" in named:
        yield vrrp.service({})
    if "radvd" in named:
        yield daemons("radvd", ["launch radvd --nodaemon --logmethod stderr --pidfile /run/radvd.pid"], {})
    if "networking" in named:
        yield Service("networking", _NETWORKING, {})


def _leased(machine: Machine, named: set[str]) -> list[str]:
    """The interfaces on which a machine starts a DHCP client. A client that names none runs on the first."""
    started = (found[1] for part in machine.startup for found in DHCP_CLIENT.finditer(part.text))
    listed = (found[2] for found in _BY_DHCP.finditer(machine.files.get(_INTERFACES, "")) if "networking" in named)
    return list(dict.fromkeys(name or machine.interfaces[0].name for name in (*started, *listed)))


def _frr(name: str, given: Mapping[str, str], notices: list[str]) -> Service:
    """The FRR service, with one frr.conf made from the lab's own or else from its file for each daemon."""
    listed = "\n".join(content for path, content in given.items() if path.endswith("/daemons"))
    enabled = {"zebra", "staticd", *re.findall(r"""(?m)^\s*(\w+d)=["']?(?:yes|[1-9])""", listed)}
    parts = {path: content for path, content in given.items() if not path.endswith(("/daemons", "/vtysh.conf"))}
    config = _HOUSEKEEPING.sub("!", "\n".join([parts[CONFIG]] if CONFIG in parts else parts.values()))
    for daemon in sorted(enabled.difference(_DAEMONS)):
        if used := re.search(rf"(?m)^[ \t]*({_USES.get(daemon, '(?!)')})\b.*", config):
            raise BadInput(f"{name} has `{one_line(used[0])}`, and FRR's {daemon} can't run in a node; remove it")
        notices.append(f"{daemon} isn't started, as it can't run in a node")
    if not all(path.startswith("/etc/frr/") for path in given):  # Quagga has neither of these defaults
        lenient = r"\g<0>\nno bgp ebgp-requires-policy\nno bgp network import-check"
        config = _QUAGGA_LIST.sub("bgp ", re.sub(r"(?m)^\s*router bgp \d+.*$", lenient, config))
    files = {
        "/etc/frr/daemons": text(*(f"{daemon}={'yes' if daemon in enabled else 'no'}" for daemon in _DAEMONS)),
        "/etc/frr/vtysh.conf": "service integrated-vtysh-config\n",
        CONFIG: text(config),
    }
    return Service("frr", program("frr"), files)
