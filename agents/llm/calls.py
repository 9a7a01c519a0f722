"""Parsing a model's tool calls, and repairing malformed ones so that they can be sent back in the conversation."""

import json
from dataclasses import dataclass, field
from typing import Any

from netdrill.agents.llm.reply import Message


@dataclass(frozen=True)
class Call:
    """One tool call that a model asked for."""

    id: str
    tool: str
    arguments: dict[str, Any] | None  # None if they aren't a valid JSON object
    raw: str
    extra: dict[str, Any] = field(default_factory=dict)  # the service's own fields, such as a signature

    def as_sent(self) -> Message:
        """Return the call for the conversation's history, with valid JSON, as some services refuse anything else."""
        function = {"name": self.tool, "arguments": json.dumps(self.arguments or {})}
        return self.extra | {"id": self.id, "type": "function", "function": function}


def calls_in(message: Message, earlier: list[Message]) -> list[Call]:
    """Return the tool calls in a reply. Arguments such as `{...}{...}` are split into separate calls."""
    calls: list[Call] = []
    taken = {call["id"] for said in earlier for call in said.get("tool_calls", ())}  # some servers repeat ids
    for requested in message.get("tool_calls") or ():
        function = requested.get("function") or {}
        raw = function.get("arguments") or "{}"
        extra = {name: value for name, value in requested.items() if name not in ("id", "type", "function", "index")}
        for arguments in _objects(raw):
            call_id = requested.get("id")
            if not call_id or call_id in taken:
                call_id = f"call{len(taken):05}"
            taken.add(call_id)
            calls.append(Call(call_id, function.get("name") or "unnamed", arguments, raw, extra))
    return calls


def _objects(raw: str) -> list[dict[str, Any] | None]:
    found: list[dict[str, Any] | None] = []
    rest = raw.strip() or "{}"
    while rest:
        try:
            value, end = json.JSONDecoder().raw_decode(rest)
            # Python also parses NaN and lone surrogates, which can't be sent on as JSON.
            json.dumps(value, allow_nan=False, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            return [*found, None]
        found.append(value if isinstance(value, dict) else None)
        rest = rest[end:].lstrip(", \t\r\n")
    return found
