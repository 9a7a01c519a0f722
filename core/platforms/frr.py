"""The driver for FRRouting. Changes go into the saved configuration too, so that a restart doesn't cure them.

A change is made live, because a restart would show in the daemons' ages, logs and uptimes. An undo may restart them.

The saved file is in the form in which FRR prints it: a section's lines are indented, and it ends with `exit`.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from ipaddress import IPv4Network
from typing import Any

from netdrill.core.change import Change, Run, Write
from netdrill.core.lab import Lab, read_file

CONFIG = "/etc/frr/frr.conf"
SHOW_CONFIG = "vtysh -c 'show running-config'"

_RR_CLIENT = re.compile(r"^ +neighbor \S+ route-reflector-client\n", re.MULTILINE)
_LOCAL_AS = re.compile(r"^router bgp (\d+)$", re.MULTILINE)
_NETWORK = re.compile(r"^  (network [\d./]+).*\n", re.MULTILINE)
_FAMILY = "address-family ipv4 unicast"
_UP = ("Established", "Full", "2-Way")  # on a LAN, two OSPF routers that aren't designated stay at 2-Way


@dataclass(frozen=True)
class Frr:
    """The Router driver for one FRR node."""

    lab: Lab
    node: str

    async def sessions(self, protocol: str) -> dict[str, str | None]:
        if protocol == "BGP":
            families = await self.show("bgpd", "bgp summary")
            peers = families.get("ipv4Unicast", {}).get("peers", {}) | families.get("ipv6Unicast", {}).get("peers", {})
            states = {address: peer["state"] for address, peer in peers.items()}
        else:
            peers = (await self.show("ospfd", "ip ospf neighbor")).get("neighbors", {})
            seen = ((p["ifaceAddress"], p["converged"]) for same in peers.values() for p in same)
            states = dict(sorted(seen, key=lambda pair: pair[1] in _UP))  # it may be seen on a VRRP interface too
        return {address: None if state in _UP else state for address, state in states.items()}

    async def bgp_sources(self) -> dict[str, set[str]]:
        """The neighbours from which the router has a valid route, by IPv4 prefix."""
        routes = (await self.show("bgpd", "bgp ipv4 unicast")).get("routes", {})
        return {prefix: {path["peerId"] for path in paths if path.get("valid")} for prefix, paths in routes.items()}

    async def show(self, daemon: str, what: str) -> dict[str, Any]:
        """Ask one FRR daemon for `show WHAT json`. Returns an empty dict if it gives no valid answer."""
        return answer if isinstance(answer := await self._ask(daemon, what), dict) else {}

    async def rows(self, daemon: str, what: str) -> list[dict[str, Any]]:
        """Do what `show` does, for a command that answers with a list."""
        return answer if isinstance(answer := await self._ask(daemon, what), list) else []

    async def _ask(self, daemon: str, what: str) -> object:
        # The command goes straight to the daemon's socket. Starting vtysh costs ten times as much, and every check pass
        # asks every router.
        request = f"enable\0show {what} json\0"
        answer = await self.lab.run(self.node, ["nc", "-NU", f"/run/frr/{daemon}.vty"], stdin=request)
        try:
            return json.loads(answer.stdout.lstrip(b"\0").partition(b"\0")[0])
        except ValueError:
            return None

    async def replace_lines(
        self,
        summary: str,
        pattern: str,
        replacement: str | Callable[[re.Match[str]], str],
        *,
        protocol: str = "",
        then: Sequence[str] = (),
    ) -> Change:
        """A change that replaces each match of `pattern` in the configuration, or in one `protocol`'s section.

        The pattern's `^` and `$` match at each line. The configuration commands `then` are run after the edit.
        """

        def edit(text: str) -> str:
            return re.sub(pattern, replacement, text, flags=re.MULTILINE)

        return await self.rewrite(
            summary, partial(_in_section, protocol=protocol, edit=edit) if protocol else edit, then
        )

    async def rewrite(self, summary: str, edit: Callable[[str], str], then: Sequence[str] = ()) -> Change:
        """A change that edits the whole configuration's text. The configuration commands `then` follow it."""
        edited = edit(config := await self._config())
        live = self._configure(*commands_between(config, edited), *then)
        return Change(summary, do=(self._write(edited), live), undo=(self._write(config), self._restart()))

    async def set_local_as(self, asn: int) -> Change:
        summary = f"`router bgp {asn}` in place of `router bgp {''.join(_LOCAL_AS.findall(await self._config()))}`"
        # In another AS its iBGP neighbours are external, and FRR refuses to reflect routes to those.
        return await self.rewrite(summary, lambda text: _LOCAL_AS.sub(f"router bgp {asn}", _RR_CLIENT.sub("", text)))

    async def announce(self, prefix: IPv4Network, *, on_loopback: bool = False) -> Change:
        config, line = await self._config(), f"network {prefix}"
        edited = _with_network(config, prefix)
        if not on_loopback:
            do, undo = (self._write(edited), self._in_bgp(line)), (self._write(config), self._in_bgp(f"no {line}"))
            return Change(f"`{line}` is added", do, undo)
        address = f"{next(iter(prefix.hosts()))}/{prefix.prefixlen}"
        edited = edited.replace("router bgp", f"interface lo\n ip address {address}\nexit\n!\nrouter bgp", 1)
        return Change(
            f"{address} is on the loopback, and `{line}` is added",
            do=(self._write(edited), self._in_bgp(line, "exit", "exit", "interface lo", f"ip address {address}")),
            undo=(
                self._write(config),
                Run(self.node, ("ip", "address", "delete", address, "dev", "lo"), unseen=True),
                self._restart(),
            ),
        )

    async def withdraw_own_prefixes(self) -> Change:
        config = await self._config()
        lines = _NETWORK.findall(config)
        return Change(
            f"`{'`, `'.join(lines)}` is removed",
            do=(self._write(_NETWORK.sub("", config)), self._in_bgp(*(f"no {line}" for line in lines))),
            undo=(self._write(config), self._restart()),
        )

    async def remove_neighbors(self, addresses: Sequence[str]) -> Change:
        config, lines = await self._config(), [f"neighbor {address}" for address in addresses]
        edited = re.sub(rf"(?m)^ +(no )?({'|'.join(map(re.escape, lines))}) .*\n", "", config)
        return Change(
            f"`{'`, `'.join(lines)}` is removed",
            do=(self._write(edited), self._configure("router bgp", *(f"no {line}" for line in lines))),
            undo=(self._write(config), self._restart()),
        )

    async def _config(self) -> str:
        return await read_file(self.lab, self.node, CONFIG)

    def _write(self, config: str) -> Write:
        return Write(self.node, CONFIG, config)

    def _restart(self) -> Run:
        return Run(self.node, ("systemctl", "restart", "frr"))

    def _in_bgp(self, *lines: str) -> Run:
        return self._configure("router bgp", _FAMILY, *lines)

    def _configure(self, *lines: str) -> Run:
        vtysh = ("vtysh", "--histfile", "/dev/null")  # vtysh's history would reveal the change
        return Run(self.node, (*vtysh, *(word for line in ("configure terminal", *lines) for word in ("-c", line))))


def section_of(config: str, protocol: str) -> str:
    """The `router PROTOCOL` section of an FRR configuration, or an empty string."""
    found = re.search(rf"(?m)^router {protocol}( \d+)?\n( .*\n)*", config)
    return found[0] if found else ""


def commands_between(config: str, edited: str) -> Iterator[str]:
    """The vtysh commands that take a running router from one configuration to another."""
    old, new = _statements(config), _statements(edited)
    gone = [path for path in old if path not in new]
    for *context, line in (path for path in gone if path[:-1] not in gone):  # a section takes its lines with it
        yield from (*context, line[3:] if line.startswith("no ") else f"no {line}", *["exit"] * len(context))
    headings = {path[:-1] for path in new}
    # Removing a neighbour's `remote-as` removes all of its settings, so those that remain are entered again.
    reset = tuple(found[1] for path in gone if (found := re.match(r"(neighbor \S+ )(interface )?remote-as ", path[-1])))
    for path in (path for path in new if (path not in old or path[-1].startswith(reset)) and path not in headings):
        yield from (*path, *["exit"] * (len(path) - 1))


def with_changes(saved: str, before: str, after: str) -> str:
    """A saved configuration with the differences between two running ones made in it. Its other lines are kept."""
    old, new = _statements(before), _statements(after)
    lines = [(path, line) for path, line in _lines_with_paths(saved) if path in new or path not in old]
    for path in (path for path in new if path not in old):
        # A line goes after the last other line of its section, and so before the `exit` that closes that.
        inside = [n for n, (other, line) in enumerate(lines) if other[: len(path) - 1] == path[:-1]]
        place = max(n for n in inside if len(path) == 1 or lines[n][0] != path[:-1] or n == inside[0]) if inside else -1
        lines.insert(place + 1 or len(lines), (path, " " * (len(path) - 1) + path[-1]))
    return "".join(f"{line}\n" for _, line in lines)


def _lines_with_paths(config: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each line, with its enclosing section headings and itself. An `exit` has its heading's, and a comment none."""
    path: tuple[str, ...] = ()
    for line in config.splitlines():
        depth, words = len(line) - len(line.lstrip()), line.strip()
        if not words or words.startswith("!"):
            yield (), line
        elif words.startswith("exit"):
            yield path[: depth + 1], line
        else:
            yield (path := (*path[:depth], words)), line


def _statements(config: str) -> dict[tuple[str, ...], None]:
    """Each line of a configuration, in order, as a tuple of its enclosing section headings and the line itself."""
    return dict.fromkeys(path for path, _ in _lines_with_paths(config) if path)


def _in_section(config: str, protocol: str, edit: Callable[[str], str]) -> str:
    section = section_of(config, protocol)
    return config.replace(section, edit(section), 1)


def _with_network(config: str, prefix: IPv4Network) -> str:
    def edit(section: str) -> str:
        family = f" {_FAMILY}\n"
        whole = section if family in section else f"{section}{family} exit-address-family\n"
        return whole.replace(family, f"{family}  network {prefix}\n")

    return _in_section(config, "bgp", edit)
