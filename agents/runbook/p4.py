"""P4 checks: switches that are down, programs with errors or wrong limits, and missing or wrong table entries."""

import re
import shlex

from netdrill.agents.runbook import fixes
from netdrill.agents.runbook.context import Cause, RunbookContext
from netdrill.agents.runbook.survey import Port

_SERVICE = "bmv2"
_SAVED = "/etc/p4/commands.txt"
_TOO_LOW = {
    "LABEL": "mpls_label_limit_exceeded",
    "THRESH": "p4_aggressive_detection_thresholds",
}  # keyed by a word in the name of the #define


async def examine(context: RunbookContext, node: str) -> list[Cause]:
    if node not in context.topology.of_kind("bmv2"):
        return []
    if not (tables := await _tables(context, node)):
        return await _why_down(context, node)
    return await _limits(context, node) or await _entries(context, node, tables)


async def served_mac(context: RunbookContext, port: Port) -> str | None:
    """Return the MAC that a P4 switch's ARP table has for `port`'s address, if it has one."""
    switch, _ = context.topology.cables[port.node].get(port.name, ("", ""))
    for table in (
        await _tables(context, switch) if switch in context.topology.of_kind("bmv2") and port.addresses else ()
    ):
        for key, data in await _dump(context, switch, table) if "arp" in table.lower() else ():
            if key == [int(port.addresses[0].ip)] and data:
                return data[0].to_bytes(6).hex(":")
    return None


async def _why_down(context: RunbookContext, node: str) -> list[Cause]:
    log = await context.ask_cached("bmv2_get_log", switch_name=node, rows=40)
    if not (found := re.search(r"\S+\.p4\((\d+)\):.*error.*", log)):
        because = f"{node}'s switch doesn't answer, and logged no error."
        return [Cause(node, "bmv2_switch_down", because, fixes.restart(node, _SERVICE))]
    because = f"{node}'s switch is down, as its program doesn't compile: {found[0]}"
    lines = (await context.ask_cached("bmv2_read_p4_program", switch_name=node)).splitlines()[: int(found[1])]
    blocks = re.findall(r"(?m)^\s*(header|struct|parser|control)\b", "\n".join(lines))
    if blocks[-1:] == ["parser"]:
        # Only a parser state opens with two words and a brace.
        misspelt = re.fullmatch(r"\s*(?!state\b)(\w+) +\w+ *\{", lines[-1])
        fix = await _edit(context, node, f"{found[1]}s/{misspelt[1]}/state/") if misspelt else ()
        return [Cause(node, "p4_compilation_error_parser_state", because, fix)]
    if blocks[-1:] == ["header"]:
        fix = await _edit(context, node, f"{found[1]}d") if "duplicate" in found[0].lower() else ()
        return [Cause(node, "p4_header_definition_error", because, fix)]
    context.anomalies[node] = f"the program doesn't compile: {found[0]}"
    return []


async def _limits(context: RunbookContext, node: str) -> list[Cause]:
    """Look for a #define that is lower than in the design or, without a design record, than on the other switches."""
    others = [
        await _defined(context, switch) for switch in context.topology.of_kind("bmv2") if not context.topology.design
    ]
    for name, value in (await _defined(context, node)).items():
        right = max(limits.get(name, 0) for limits in others or [context.topology.planned(node, "p4", "limits") or {}])
        for word, problem in _TOO_LOW.items():
            if word in name.upper() and value < right:
                fix = await _edit(context, node, rf"s/(#define {name} +)[0-9]+/\1{right}/")
                return [Cause(node, problem, f"{node}'s program has {name} at {value}, and it should be {right}.", fix)]
    return []


async def _entries(context: RunbookContext, node: str, tables: list[str]) -> list[Cause]:
    """Check a switch's table entries. An action's last argument is taken as its output port if it is named so."""
    source = await context.ask_cached("bmv2_read_p4_program", switch_name=node)
    sending = set(re.findall(r"action (\w+)\([^)]*port\w*\)", source, re.IGNORECASE))
    planned = context.topology.planned(node, "p4", "entries") or []
    fix = _reload(node, planned)
    ports, empty = set(range(1, len(context.topology.cables[node]) + 1)), []
    outputs = {table: [data[-1] for _, data in await _dump(context, node, table, sending)] for table in tables}
    unused = ports.difference(*outputs.values())
    for table in tables:
        name, entries = table.rpartition(".")[2], await _dump(context, node, table)
        wanted = [line.split() for line in planned if line.startswith(f"table_add {name} ")]
        if len(entries) < len(wanted):
            because = f"{node}'s table {name} has {len(entries)} entries, and the design gives it {len(wanted)}."
            return [Cause(node, "p4_table_entry_missing", because, fix)]
        empty += [name] * (not entries)
        outs = outputs[table]
        right = sorted(int(words[-1], 0) for words in wanted if words[2] in sending)
        if not set(outs) <= ports or (right and sorted(outs) != right):
            because = f"{node}'s table {name} sends to the ports {outs}, " + (
                f"not {right}." if right else "some of which it lacks."
            )
            fix = fix or _move_entries(node, name, set(outs) - ports, unused)
            return [Cause(node, "p4_table_entry_misconfig", because, fix)]
    if context.pings_fail and not planned and sending and empty and unused:
        because = f"Nothing on {node} sends to port {min(unused)}, and its table {' and '.join(empty)} is empty."
        return [Cause(node, "p4_table_entry_missing", because)]
    return []


def _reload(node: str, entries: list[str]) -> fixes.Fix:
    saving = ((node, f"printf '%s\\n' {shlex.join(entries)} > {_SAVED}"),)
    return saving + fixes.restart(node, _SERVICE) if entries else ()


def _move_entries(node: str, table: str, lacking: set[int], unused: set[int]) -> fixes.Fix:
    """Point the entries for a port that the switch lacks at the port that no entry uses, if there is one of each."""
    if len(lacking) != 1 or len(unused) != 1:
        return ()
    return fixes.edit(node, _SAVED, rf"s/^(table_add {table} .*) {min(lacking)}$/\1 {min(unused)}/", _SERVICE)


async def _edit(context: RunbookContext, node: str, expression: str) -> fixes.Fix:
    found = re.search(r"/\S+\.p4\b", await context.shell(node, f"cat /etc/init.d/{_SERVICE}"))
    return fixes.edit(node, found[0], expression, _SERVICE) if found else ()


async def _defined(context: RunbookContext, node: str) -> dict[str, int]:
    source = await context.ask_cached("bmv2_read_p4_program", switch_name=node)
    return {name: int(value) for name, value in re.findall(r"^#define (\w+) +(\d+)\s*$", source, re.MULTILINE)}


async def _tables(context: RunbookContext, node: str) -> list[str]:
    """Return the names of a switch's tables, which is an empty list if the switch doesn't answer."""
    return re.findall(
        r"^(\S+) +\[implementation", await context.ask_cached("bmv2_show_tables", switch_name=node), re.MULTILINE
    )


async def _dump(
    context: RunbookContext, node: str, table: str, actions: set[str] | None = None
) -> list[tuple[list[int], list[int]]]:
    """Return the key and the action's arguments of each entry in a table, or only of those that use `actions`."""
    text = await context.ask_cached("bmv2_table_dump", switch_name=node, table_name=table)
    return [
        (
            [int(part, 16) for part in re.findall(r": [A-Z]+ +(\w+)", keys)],
            [int(part, 16) for part in re.findall(r"\w+", data)],
        )
        for keys, action, data in re.findall(r"Match key:\n((?:.*\n)*?)Action entry: (\S+) -(.*)", text)
        if actions is None or action.rpartition(".")[2] in actions
    ]
