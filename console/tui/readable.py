"""Formatting a tool's JSON result for a person to read."""

import json


def readable(output: str) -> str:
    """Format a JSON result: multi-line strings are shown as lines, and lists of similar records as tables."""
    try:
        value = json.loads(output)
    except (ValueError, RecursionError):
        return output
    if not isinstance(value, dict):
        return json.dumps(value, indent=2, ensure_ascii=False) if isinstance(value, list) else output
    return "\n".join(f"{key}:{_member(each)}" for key, each in value.items())


def _member(value: object) -> str:
    if isinstance(value, list) and value and all(isinstance(row, dict) for row in value):
        columns = max(value, key=len).keys()
        if all(row.keys() <= columns for row in value):
            table = [list(columns), *([_cell(row.get(column, "")) for column in columns] for row in value)]
            widths = [max(map(len, column)) for column in zip(*table, strict=True)]
            value = "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)
    if isinstance(value, dict) and not any(isinstance(each, dict | list) for each in value.values()):
        value = ", ".join(f"{key} {each}" for key, each in value.items()) or "none"
    text = value if isinstance(value, str) else json.dumps(value, indent=2, ensure_ascii=False)
    return "\n" + "".join(f"  {row}\n" for row in text.splitlines()) if "\n" in text else f" {text}"


def _cell(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
