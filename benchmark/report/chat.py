"""Exporting an attempt in OpenAI's chat format, for fine-tuning."""

import json
from functools import cache

from netdrill.benchmark.report.stored import Stored
from netdrill.core import registry
from netdrill.core.agent_contract import HINT_MARK, SHELL_CALL
from netdrill.core.store import events
from netdrill.core.tools.tool import Tool

Message = dict[str, object]


def example(stored: Stored) -> dict[str, object]:
    """Convert an attempt to one training example.

    Tool calls that were made before any of them had returned share one assistant message, and their results follow it.
    """
    transcript = stored.entry.folder.transcript(stored.scored.attempt)
    results = {event.call: event.output for event in transcript if isinstance(event, events.ToolReturned)}
    messages: list[Message] = []
    turn: Message | None = None  # the assistant's message, while more calls may join it
    calls: list[Message] = []
    offered: list[str] = []
    for event in transcript:
        match event:
            case events.AttemptStarted():
                messages.append({"role": "user", "content": event.task})
                offered += event.tools
            case events.Observed():
                messages.append({"role": "user", "content": str(event)})
            case events.Reasoned() if event.text:
                turn, calls = {"role": "assistant", "content": event.text}, []
                messages.append(turn)
            case events.Hinted():
                messages.append({"role": "user", "content": HINT_MARK + event.text})
                turn = None
            case events.ToolCalled() if event.call in results:
                if not turn:
                    turn, calls = {"role": "assistant", "content": None}, []
                    messages.append(turn)
                name = "exec_shell" if event.tool == SHELL_CALL else event.tool
                function = {"name": name, "arguments": json.dumps(event.arguments)}
                calls.append({"id": f"call_{event.call}", "type": "function", "function": function})
                turn["tool_calls"] = calls
                messages.append({"role": "tool", "tool_call_id": f"call_{event.call}", "content": results[event.call]})
                offered.append(name)
            case events.ToolReturned():
                turn = None
    entry, scored = stored.played
    record = entry.folder.record()
    return {
        "messages": messages,
        "tools": [_function(_tools()[name]) for name in dict.fromkeys(offered) if name in _tools()],
        "reward": stored.reward,
        "metadata": {
            "session_id": entry.session_id,
            "scenario": entry.label,
            "seed": record.seed,
            "target": record.target(record.attempts[scored.attempt - 1]),
            "suite": stored.suites[0],
            **vars(scored),
        },
    }


@cache
def _tools() -> dict[str, Tool]:
    return {tool.name: tool for name in registry.names("tool") for tool in registry.load("tool", name).tools}


def _function(tool: Tool) -> Message:
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": tool.schema},
    }
