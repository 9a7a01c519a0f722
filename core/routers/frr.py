"""The driver for FRRouting. Changes go into the saved configuration too, so that a restart doesn't cure them."""

import json
import re
from dataclasses import dataclass
from ipaddress import IPv4Network
from typing import Any

from netdrill.core.change import Change, Run, Write
from netdrill.core.lab import Lab, read_file

_CONFIG = "/etc/frr/frr.conf"
_LOCAL_AS = re.compile(r"^router bgp (\d+)", re.MULTILINE)
_NETWORK = re.compile(r"^ +(network \S+)\n", re.MULTILINE)


@dataclass(frozen=True)
class Frr:
    lab: Lab
    node: str

    async def sessions(self, protocol: str) -> dict[str, str | None]:
        if protocol == "BGP":
            peers = (await self._show("bgpd", "bgp ipv4 unicast summary")).get("peers", {})
            states = {address: peer["state"] for address, peer in peers.items()}
        else:
            peers = (await self._show("ospfd", "ip ospf neighbor")).get("neighbors", {})
            states = {p.get("ifaceAddress", p.get("address")): p["converged"] for same in peers.values() for p in same}
        return {address: None if state in ("Established", "Full") else state for address, state in states.items()}

    async def stopping(self) -> Change:
        return Change("FRR is stopped", do=(self._service("stop"),), undo=(self._service("start"),))

    async def renumbering(self, asn: int) -> Change:
        config = await read_file(self.lab, self.node, _CONFIG)
        summary = f"`router bgp {asn}` in place of `router bgp {''.join(_LOCAL_AS.findall(config))}`"
        return self._restarting(summary, config, _LOCAL_AS.sub(f"router bgp {asn}", config))

    async def withdrawing(self) -> Change:
        config = await read_file(self.lab, self.node, _CONFIG)
        lines = _NETWORK.findall(config)
        return Change(
            f"`{'`, `'.join(lines)}` is removed",
            do=(Write(self.node, _CONFIG, _NETWORK.sub("", config)), self._configure([f"no {line}" for line in lines])),
            undo=(Write(self.node, _CONFIG, config), self._service("restart")),
        )

    async def claiming(self, prefix: IPv4Network) -> Change:
        config = await read_file(self.lab, self.node, _CONFIG)
        address = f"{next(iter(prefix.hosts()))}/{prefix.prefixlen}"
        loopback = f"interface lo\n ip address {address}\nexit\n!\n"
        edited = _with_network(config, prefix).replace("router bgp", f"{loopback}router bgp", 1)
        live = [f"network {prefix}", "exit", "exit", "interface lo", f"ip address {address}"]
        return Change(
            f"{address} is on the loopback, and `network {prefix}` is added",
            do=(Write(self.node, _CONFIG, edited), self._configure(live)),
            undo=(
                Write(self.node, _CONFIG, config),
                Run(self.node, ("ip", "address", "delete", address, "dev", "lo"), unseen=True),
                self._service("restart"),
            ),
        )

    async def announcing(self, prefix: IPv4Network) -> Change:
        config = await read_file(self.lab, self.node, _CONFIG)
        return Change(
            f"`network {prefix}` is added",
            do=(Write(self.node, _CONFIG, _with_network(config, prefix)), self._configure([f"network {prefix}"])),
            undo=(Write(self.node, _CONFIG, config), self._configure([f"no network {prefix}"])),
        )

    async def moving_area(self, old: int, new: int) -> Change:
        config = await read_file(self.lab, self.node, _CONFIG)
        edited = re.sub(rf"(?m)^( network \S+ area) {old}$", rf"\1 {new}", config)
        return self._restarting(f"its subnets of OSPF area {old} are in area {new}", config, edited)

    async def leaving_ospf(self) -> Change:
        config = await read_file(self.lab, self.node, _CONFIG)
        edited = re.sub(r"(?m)^ network \S+ area \S+\n", "", config)
        return self._restarting("every `network` line of OSPF is removed", config, edited)

    async def _show(self, daemon: str, what: str) -> dict[str, Any]:
        # What vtysh would send. Starting vtysh costs ten times as much, and every check pass asks every router.
        answer = await self.lab.run(self.node, ["nc", "-NU", f"/run/frr/{daemon}.vty"], stdin=f"show {what} json\0")
        try:
            return dict(json.loads(answer.stdout.partition(b"\0")[0]))
        except ValueError:
            return {}

    def _restarting(self, summary: str, config: str, edited: str) -> Change:
        do, undo = ((Write(self.node, _CONFIG, text), self._service("restart")) for text in (edited, config))
        return Change(summary, do, undo)

    def _service(self, verb: str) -> Run:
        return Run(self.node, ("systemctl", verb, "frr"))

    def _configure(self, lines: list[str]) -> Run:
        commands = ["configure terminal", "router bgp", "address-family ipv4 unicast", *lines]
        vtysh = ("vtysh", "--histfile", "/dev/null")  # its history would spell the change out
        return Run(self.node, (*vtysh, *(word for command in commands for word in ("-c", command))))


def _with_network(config: str, prefix: IPv4Network) -> str:
    family = " address-family ipv4 unicast\n"
    whole = config if family in config else config.removesuffix("exit\n") + f"{family} exit-address-family\nexit\n"
    return whole.replace(family, f"{family}  network {prefix}\n")
