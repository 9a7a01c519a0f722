"""The driver for FRRouting. Changes go into the saved configuration too, so that a restart doesn't cure them."""

import json
import re
from dataclasses import dataclass
from ipaddress import IPv4Network

from netdrill.core.change import Change, Run, Write
from netdrill.core.lab import Lab, read_file

_CONFIG = "/etc/frr/frr.conf"
_LOCAL_AS = re.compile(r"^router bgp (\d+)", re.MULTILINE)
_NETWORK = re.compile(r"^ +(network \S+)\n", re.MULTILINE)


@dataclass(frozen=True)
class Frr:
    lab: Lab
    node: str

    async def bgp_states(self) -> dict[str, str]:
        # What vtysh would send. Starting vtysh costs ten times as much, and every check pass asks every router.
        command = "show bgp ipv4 unicast summary json\0"
        answer = await self.lab.run(self.node, ["nc", "-NU", "/run/frr/bgpd.vty"], stdin=command)
        try:
            peers = json.loads(answer.stdout.partition(b"\0")[0]).get("peers", {})
        except ValueError:
            return {}
        return {address: peer["state"] for address, peer in peers.items()}

    async def stopping(self) -> Change:
        return Change("FRR is stopped", do=(self._service("stop"),), undo=(self._service("start"),))

    async def renumbering(self, asn: int) -> Change:
        config = await read_file(self.lab, self.node, _CONFIG)
        return Change(
            f"`router bgp {asn}` in place of `router bgp {''.join(_LOCAL_AS.findall(config))}`",
            do=(Write(self.node, _CONFIG, _LOCAL_AS.sub(f"router bgp {asn}", config)), self._service("restart")),
            undo=(Write(self.node, _CONFIG, config), self._service("restart")),
        )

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
        family = " address-family ipv4 unicast\n"
        whole = config if family in config else config.removesuffix("exit\n") + f"{family} exit-address-family\nexit\n"
        edited = whole.replace(family, f"{family}  network {prefix}\n")
        edited = edited.replace("router bgp", f"interface lo\n ip address {address}\nexit\n!\nrouter bgp", 1)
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

    def _service(self, verb: str) -> Run:
        return Run(self.node, ("systemctl", verb, "frr"))

    def _configure(self, lines: list[str]) -> Run:
        commands = ["configure terminal", "router bgp", "address-family ipv4 unicast", *lines]
        vtysh = ("vtysh", "--histfile", "/dev/null")  # its history would spell the change out
        return Run(self.node, (*vtysh, *(word for command in commands for word in ("-c", command))))
