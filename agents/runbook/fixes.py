"""Builders of the shell commands that repair faults. They also update saved configuration, so that repairs last."""

import shlex

Fix = tuple[tuple[str, str], ...]  # pairs of a node and a shell command to run on it


def run(node: str, *words: object) -> Fix:
    return ((node, shlex.join(map(str, words))),)


def link_up(node: str, interface: str) -> Fix:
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
    """Edit a file with a sed expression, and restart the service that reads it."""
    return run(node, "sed", "-i", "-E", expression, path) + restart(node, service)


def append(node: str, path: str, *lines: str) -> Fix:
    return ((node, f"printf '%s\\n' {shlex.join(lines)} >> {shlex.quote(path)}"),)


def configure(router: str, *lines: str) -> Fix:
    """Enter configuration lines in vtysh, and save them."""
    commands = ("configure terminal", *lines, "end", "write memory")
    return run(router, "vtysh", *(word for command in commands for word in ("-c", command)))


def in_bgp(router: str, *lines: str) -> Fix:
    return configure(router, "router bgp", "address-family ipv4 unicast", *lines)


def edit_frr(router: str, expression: str) -> Fix:
    """Edit frr.conf and restart FRR, for settings that can't be changed while it runs."""
    return edit(router, "/etc/frr/frr.conf", expression, "frr")
