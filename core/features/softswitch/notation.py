"""Values, keys and entries as simple_switch_CLI reads and prints them."""

import ipaddress
import re

from .objects import Entry, Key, Match, Refused, Table
from .profiles import ActionSelector, IndirectTable

_SEPARATORS = {"lpm": "/", "ternary": "&&&", "optional": "&&&", "range": "->"}


def number(word: str, width: int = 32) -> int:
    """Parse a number, or a MAC, IPv4 or IPv6 address if the field has the width of one."""
    try:
        if width == 48 and re.fullmatch(r"(\w\w?:){5}\w\w?", word):
            return int.from_bytes(bytes(int(part, 16) for part in word.split(":")), "big")
        if (width == 32 and "." in word) or (width == 128 and ":" in word):
            return int(ipaddress.IPv4Address(word) if width == 32 else ipaddress.IPv6Address(word))
        if 0 <= (value := int(word, 0)) < 1 << width:
            return value
    except ValueError:
        pass
    raise Refused(f"Error: {word} is not a value of {width} bits")


def match(word: str, key: Key) -> Match:
    whole = (1 << key.width) - 1
    if key.kind == "exact":
        return (value := number(word, key.width)), value, whole
    first, separator, second = word.partition(_SEPARATORS[key.kind])
    if not separator:
        raise Refused(
            f"Invalid match key: {key.name} is matched by {key.kind}, so {word} needs a {_SEPARATORS[key.kind]}"
        )
    value = number(first, key.width)
    if key.kind == "range":
        return value, number(second, key.width), whole
    if key.kind == "lpm" and number(second) > key.width:
        raise Refused(f"Invalid match key: {key.name} has only {key.width} bits")
    mask = whole ^ whole >> number(second) if key.kind == "lpm" else number(second, key.width)
    return value & mask, value & mask, mask


def dump(table: Table) -> list[str]:
    lines = ["=" * 10, "TABLE ENTRIES"]
    column = max([20, *(len(key.name) for key in table.keys)])
    for handle, entry in sorted(table.entries.items()):
        lines += ["*" * 10, f"Dumping entry {handle:#x}", "Match key:"]
        for key, matched in zip(table.keys, entry.matches, strict=True):
            lines.append(f"* {key.name:{column}}: {key.kind.upper():10}{_spelt(matched, key)}")
        lines += [*[f"Priority: {entry.priority}"] * table.takes_priority, _action(entry)]
    if isinstance(table, IndirectTable):
        lines += dump_selector(table.selector)
    return [*lines, "=" * 10, "Dumping default entry", _action(table.default), "=" * 10]


def dump_selector(selector: ActionSelector) -> list[str]:
    lines = ["=" * 10, "MEMBERS"]
    for handle, member in sorted(selector.members.items()):
        lines += ["*" * 10, f"Dumping member {handle}", _action(member)]
    lines += ["=" * 10, "GROUPS"]
    for handle, members in sorted(selector.groups.items()):
        lines += ["*" * 10, f"Dumping group {handle}", f"Members: {members}"]
    return lines


def summary(table: Table) -> str:
    keys = ",\t".join(f"{key.name}({key.kind}, {key.width})" for key in table.keys)
    implementation = table.selector.name if isinstance(table, IndirectTable) else None
    return f"{table.name:30} [implementation={implementation}, mk={keys}]"


def _spelt(matched: Match, key: Key) -> str:
    least, most, mask = (f"{part:0{-(-key.width // 8) * 2}x}" for part in matched)
    forms = {"exact": least, "lpm": f"{least}/{matched[2].bit_count()}", "range": f"{least} -> {most}"}
    return forms.get(key.kind, f"{least} &&& {mask}")


def _action(entry: Entry) -> str:
    if entry.index_of:
        return "Index: {}({})".format(*entry.index_of)
    data = (value.to_bytes(-(-value.bit_length() // 8) or 1, "big").hex() for value in entry.data)
    return f"Action entry: {entry.action.name} - {', '.join(data)}"
