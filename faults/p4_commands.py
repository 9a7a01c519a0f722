"""Changing a P4 switch's startup commands, and showing what they have left in the switch."""

import re

from netdrill.core.change import Change
from netdrill.core.checks import PathMtu
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms import bmv2
from netdrill.faults.services import edit_file, systemctl


async def edit_commands(lab: Lab, switch: str, pattern: str, new: str, summary: str) -> Change:
    """A change that replaces a pattern's first match in the commands, and restarts the switch to load them."""

    def edit(text: str) -> str:
        return re.sub(pattern, new, text, count=1, flags=re.MULTILINE)

    return await edit_file(lab, switch, bmv2.COMMANDS, edit, summary, systemctl(switch, "restart", bmv2.SERVICE))


def icmp_gateways(network: Network) -> set[str]:
    """The switches whose table icmp_acl sees the "fragmentation needed" that a check's client must get."""
    clients = (network.node(check.node) for check in network.intent if isinstance(check, PathMtu))
    return {far.node for client in clients if (far := network.peer(client.name, client.interfaces[0].name))}


async def deny_icmp(lab: Lab, switch: str, kind: int, code: int) -> Change:
    """A change that makes a gateway's table icmp_acl drop one type and code of ICMP."""
    entry, summary = f"table_add icmp_acl deny {kind} {code} =>\n", f"icmp_acl drops ICMP type {kind}, code {code}"
    return await edit_commands(lab, switch, "^(?=table_set_default int_transit )", entry, summary)


def cli_output(switch: str, command: str, *, shows: str = "", lacks: str = "") -> EvidenceCommand:
    """The evidence in the answer to one command of the switch's CLI."""
    return EvidenceCommand(switch, f"echo {command} | {bmv2.CLI}", shows, lacks)
