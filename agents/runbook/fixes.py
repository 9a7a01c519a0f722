"""The commands with which causes are put right. They change the saved configuration too, so that a repair lasts."""

import shlex

Fix = tuple[tuple[str, str], ...]  # each a node, and a shell command for it


def run(node: str, *words: object) -> Fix:
    return ((node, shlex.join(map(str, words))),)


def raise_link(node: str, interface: str) -> Fix:
    return run(node, "ip", "link", "set", interface, "up")


def readdress(node: str, interface: str, address: str) -> Fix:
    return run(node, "ip", "address", "flush", "dev", interface) + run(
        node, "ip", "address", "add", address, "dev", interface
    )


def route_via(node: str, gateway: str) -> Fix:
    return run(node, "ip", "route", "replace", "default", "via", gateway)


def restart(node: str, service: str) -> Fix:
    return run(node, "systemctl", "restart", service)


def edit(node: str, path: str, expression: str, service: str) -> Fix:
    return run(node, "sed", "-i", "-E", expression, path) + restart(node, service)


def append(node: str, path: str, *lines: str) -> Fix:
    return ((node, f"printf '%s\\n' {shlex.join(lines)} >> {shlex.quote(path)}"),)


def configure(router: str, *lines: str) -> Fix:
    commands = ("configure terminal", *lines, "end", "write memory")
    return run(router, "vtysh", *(word for command in commands for word in ("-c", command)))


def in_bgp(router: str, *lines: str) -> Fix:
    return configure(router, "router bgp", "address-family ipv4 unicast", *lines)


def edit_frr(router: str, expression: str) -> Fix:
    """For what FRR can't change while it runs."""
    return edit(router, "/etc/frr/frr.conf", expression, "frr")
