"""A switch's whole state as plain data, in the shape of a P4Runtime read."""

from ipaddress import IPv4Address
from typing import Any

from .objects import Entry, Key, Match, Table
from .pipeline import Pipeline


def state_of(pipeline: Pipeline) -> dict[str, Any]:
    """The tables, selectors, counters and registers. Cells that were never written are left out."""
    return {
        "program": pipeline.name,
        "clock_us": pipeline.now(),
        "tables": {_short(table.name): _table(table) for table in pipeline.tables},
        "selectors": {
            _short(selector.name): {
                "members": {handle: _call(member) for handle, member in sorted(selector.members.items())},
                "groups": selector.groups,
            }
            for selector in pipeline.selectors
        },
        "counters": {
            _short(counter.name): {
                index: {"bytes": octets, "packets": packets}
                for index, (octets, packets) in sorted(counter.cells.items())
            }
            for counter in pipeline.counters
        },
        "registers": {_short(register.name): register.cells for register in pipeline.registers},
    }


def _table(table: Table) -> dict[str, Any]:
    entries = [
        {
            "handle": handle,
            "match": {key.name: _match(part, key) for key, part in zip(table.keys, entry.matches, strict=True)},
            **({"priority": entry.priority} if table.takes_priority else {}),
            **(dict([entry.index_of]) if entry.index_of else _call(entry)),
        }
        for handle, entry in sorted(table.entries.items())
    ]
    return {"size": table.size, "used": len(entries), "default": _call(table.default), "entries": entries}


def _call(entry: Entry) -> dict[str, Any]:
    action = entry.action
    values = zip(action.names, action.widths, entry.data, strict=True)
    return {"action": _short(action.name), **{name: _value(name, width, value) for name, width, value in values}}


def _match(matched: Match, key: Key) -> int | str:
    least, most, mask = (_value(key.name, key.width, part) for part in matched)
    forms = {"exact": least, "lpm": f"{least}/{matched[2].bit_count()}", "range": f"{least}->{most}"}
    return forms.get(key.kind, f"{least}&&&{mask}")


def _value(name: str, width: int, value: int) -> int | str:
    """A number, or an address if the field's name and width are those of one."""
    if width == 32 and name.lower().endswith(("addr", "ip")):
        return str(IPv4Address(value))
    return value.to_bytes(6, "big").hex(":") if width == 48 and name.lower().endswith(("addr", "mac")) else value


def _short(name: str) -> str:
    return name.rpartition(".")[2]
