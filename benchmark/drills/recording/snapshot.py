"""Reading the state of a node that a recording compares with a healthy copy's."""

import re
import shlex
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from netdrill.core.lab import Lab, must
from netdrill.core.network import Node
from netdrill.core.platforms.frr import SHOW_CONFIG
from netdrill.core.platforms.linux import SHOW_MANUAL_SETTINGS, manual_settings
from netdrill.core.postconditions import run_script
from netdrill.core.system.concurrency import together
from netdrill.core.telemetry.configs import is_config

# Settings that are per port, or that the kernel adjusts by itself, are left out.
_SYSCTLS = r"sysctl -a -r '^net\.ipv[46]\.(conf\.all\.|ip_forward$|ip_default_ttl|icmp_echo|tcp_[rw]mem|tcp_window)'"
_NOT_FRRS_OWN = re.compile(r"(?m)^(Building conf.*|Current conf.*|(no )?ip(v6)? forwarding)\n")  # the last is a sysctl
_QUEUE = re.compile(r"qdisc (tbf|netem|pfifo|bfifo) \S+ dev (\S+) root (?:refcnt \d+ )?(.*)")


@dataclass(frozen=True)
class Setting:
    """One setting of a node's kernel or services."""

    enter: str  # the command that makes it so
    remove: str  # the command that takes it away; empty if it is only ever replaced
    cause: str  # the likeliest cause of an incident in which it has changed


@dataclass(frozen=True)
class Snapshot:
    """What is configured on a node."""

    files: Mapping[str, str]
    settings: Mapping[str, Setting]  # by what each sets, in an order in which they can be entered
    rules: str  # nftables's
    routing: str  # FRR's running configuration; empty unless it is running


async def snapshot(lab: Lab, node: Node) -> Snapshot:
    async def output(script: str) -> str:
        return (await run_script(lab, node.name, script)).stdout.decode(errors="replace")

    paths = [path for path, content in node.files.items() if is_config(path, content)]
    scripts = [f"systemctl is-active {shlex.quote(service)}" for service in node.services]
    states = dict(zip(node.services, map(str.strip, await together(map(output, scripts), limit=2)), strict=True))
    tables = await must(lab, node.name, ["ip", "-json", "-batch", "-"], stdin=SHOW_MANUAL_SETTINGS)
    settings = {
        **dict(_of_ip(node, *manual_settings(tables))),
        **dict(_of_queues(await output("tc qdisc show"))),
        **dict(_of_sysctls(await output(_SYSCTLS))),
        **{f"service {name}": _service(name, is_running=state == "active") for name, state in states.items()},
    }
    return Snapshot(
        {path: await output(shlex.join(["cat", "--", path])) for path in paths},
        settings,
        "" if node.is_clustered else await output("nft --stateless list ruleset"),
        _NOT_FRRS_OWN.sub("", await output(SHOW_CONFIG)) if states.get("frr") == "active" else "",
    )


def _of_ip(node: Node, links: list[Any], routes: list[Any], neighbours: list[Any]) -> Iterator[tuple[str, Setting]]:
    """The settings of ports, addresses, static routes and static ARP. Those that DHCP or VRRP make are left out."""
    planned = {port.name: port for port in (*node.interfaces, *node.bridges, *node.svis)}
    for link in (link for link in links if link["ifname"] in planned):
        name, port = link["ifname"], planned[link["ifname"]]
        state = "up" if "UP" in link["flags"] else "down"
        yield f"{name} mtu", Setting(f"ip link set {name} mtu {link['mtu']}", "", "mtu_mismatch")
        if port in node.interfaces:
            yield f"{name} mac", Setting(f"ip link set {name} address {link['address']}", "", "mac_address_conflict")
        yield f"{name} state", Setting(f"ip link set {name} {state}", "", "link_down")
        for each in link["addr_info"] if not port.leased else ():
            if each["scope"] == "global" and not (port.vrrp and port.vrrp.address == each["local"]):
                address = f"{each['local']}/{each['prefixlen']} dev {name}"
                yield (
                    address,
                    Setting(f"ip address replace {address}", f"ip address del {address}", "host_incorrect_ip"),
                )
    for each in routes if not any(port.leased for port in node.interfaces) else ():
        hop = "".join(f" {word} {each[key]}" for key, word in (("gateway", "via"), ("dev", "dev")) if key in each)
        route = f"{each.get('type', '')} {each['dst']}{hop}".strip()
        cause = "host_incorrect_gateway" if each["dst"] == "default" else "host_static_blackhole"
        yield route, Setting(f"ip route replace {route}", f"ip route del {route}", cause)
    for each in (each for each in neighbours if "protocol" not in each):
        entry = f"{each['dst']} lladdr {each['lladdr']} dev {each['dev']}"
        yield (
            entry,
            Setting(f"ip neighbour replace {entry} nud permanent", f"ip neighbour del {entry}", "arp_cache_poisoning"),
        )


def _of_queues(listing: str) -> Iterator[tuple[str, Setting]]:
    for kind, port, options in _QUEUE.findall(listing):
        enter = f"tc qdisc replace dev {port} root {kind} {options.strip()}"
        yield f"{port} queue", Setting(enter, f"tc qdisc del dev {port} root", "link_bandwidth_throttling")


def _of_sysctls(listing: str) -> Iterator[tuple[str, Setting]]:
    for name, _, value in (line.partition(" = ") for line in listing.splitlines()):
        cause = "tcp_receive_window_limited" if ".tcp_" in name else "ip_forwarding_disabled"
        yield name, Setting(shlex.join(["sysctl", "-qw", f"{name}={' '.join(value.split())}"]), "", cause)


def _service(name: str, *, is_running: bool) -> Setting:
    kinds = {"frr": "frr", "named": "dns", "isc-dhcp-server": "dhcp", "keepalived": "vrrp"}
    return Setting(
        f"systemctl {'start' if is_running else 'stop'} {name}", "", f"{kinds.get(name, 'web')}_service_down"
    )
