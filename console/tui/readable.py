"""Formatting a tool's JSON result for a person to read."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

MESH_TOOLS = ("get_reachability", "run_pingmesh_snapshot")

_MARKS = {"ok": "●", "unstable": "▲", "down": "✗"}  # by the status of a pair in a ping mesh
_LEGEND = "Rows ping columns.  ● answers   ▲ loses some   ✗ no answer   · not listed"


def readable(output: str, tool: str = "") -> str:
    """Format a tool's JSON result as indented text. Similar records become a table, and a ping mesh a matrix."""
    try:
        value = json.loads(output)
        lines = _mesh(value) if tool in MESH_TOOLS else _lines(value)
        return "\n".join(lines) if isinstance(value, dict | list) else output
    except (ValueError, RecursionError):
        return output


def _mesh(report: Mapping[str, Any]) -> Iterator[str]:
    """A ping mesh as a matrix, and then the pairs that lose pings."""
    pairs = {(row.get("src") or row["source"], row.get("dst") or row["target"]): row for row in report["results"]}
    sources, targets = (sorted({pair[end] for pair in pairs}) for end in (0, 1))
    names = list(dict.fromkeys([*targets, *sources]))
    yield from (report["coverage"], "", _LEGEND, "")
    rows = [["", "", *(str(names.index(target) + 1) for target in targets)]]
    for name in names:
        cells = (_MARKS.get(pairs[name, t]["status"], "▲") if (name, t) in pairs else "·" for t in targets)
        rows.append([str(names.index(name) + 1), name, *(cell * (name in sources) for cell in cells)])
    yield from _aligned(rows)
    losses = [
        {"from": a, "to": b, "lost": f"{r['loss_percent']:g}%"} for (a, b), r in pairs.items() if r["loss_percent"]
    ]
    counts = {key: report[key] for key in ("failing_by_source", "failing_by_destination") if report.get(key)}
    yield from ("", *_lines(counts | ({"failing": losses} if losses else {})))


def _lines(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, member in value.items():
            first, *rest = list(_lines(member)) or ["none"]
            is_block = rest or (isinstance(member, dict) and member)
            yield from (f"{key}:", *(f"  {row}" for row in (first, *rest))) if is_block else [f"{key}: {first}"]
    elif isinstance(value, list) and value and all(isinstance(row, dict) and _is_flat(row) for row in value):
        columns = [name for name in {k: 0 for row in value for k in row} if any(r.get(name) is not None for r in value)]
        yield from _aligned([columns, *([_cell(row.get(column)) for column in columns] for row in value)])
    elif isinstance(value, list) and any(isinstance(each, dict | list) for each in value):
        for each in value:
            yield from (f"{'  ' if n else '- '}{row}" for n, row in enumerate(_lines(each)))
    else:
        yield from _cell(value).splitlines()


def _is_flat(record: Mapping[str, object]) -> bool:
    """Whether each of a record's values fits in one cell of a table."""
    items = (item for value in record.values() for item in (value if isinstance(value, list) else [value]))
    return not any(isinstance(item, dict | list) or "\n" in str(item) for item in items)


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _cell(value: object) -> str:
    return ", ".join(map(_cell, value)) if isinstance(value, list) else "" if value is None else str(value)
