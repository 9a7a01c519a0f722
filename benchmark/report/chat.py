"""Exporting attempts in OpenAI's chat format, for fine-tuning."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from netdrill.benchmark.report.stored import Stored
from netdrill.core import registry
from netdrill.core.agent_contract import HINT_MARK, SHELL_CALL, TASK_TOOLS
from netdrill.core.store import events
from netdrill.core.tools.diagnosis_block import block_in
from netdrill.core.tools.tool import Tool

Message = dict[str, object]


def example(stored: Stored) -> dict[str, object]:
    """Convert an attempt to one training example."""
    entry, scored = stored.played
    record, transcript = entry.folder.record(), entry.folder.transcript(scored.attempt)
    offered = [name for event in transcript if isinstance(event, events.AttemptStarted) for name in event.tools]
    offered += (_tool_name(event) for event in transcript if isinstance(event, events.ToolCalled))
    return {
        "messages": messages_of(transcript),
        "tools": [_function(tool) for tool in _tools_named(offered)],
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


def preference_pairs(attempts: Iterable[Stored]) -> list[tuple[Stored, Stored]]:
    """Pair each rewarded attempt with an unrewarded one of the same agent at the same case. None is used twice."""
    groups: dict[tuple[str, str], list[Stored]] = defaultdict(list)
    for each in attempts:
        metrics = each.scored.metrics
        if metrics.outcome == "answered" or metrics.tool_calls or metrics.steps:  # or it has no turn to learn from
            groups[each.scored.case_id, each.scored.agent_label].append(each)
    sides = (([e for e in group if e.reward], [e for e in group if not e.reward]) for group in groups.values())
    return [pair for better, worse in sides for pair in zip(better, worse, strict=False)]


def pair_example(chosen: Stored, rejected: Stored) -> dict[str, object]:
    """Convert a pair to one example. Each side is a whole conversation, since each had a lab of its own."""
    better, worse = example(chosen), example(rejected)
    return {
        "chosen": better["messages"],
        "rejected": worse["messages"],
        "tools": better["tools"],
        "metadata": {"chosen": better["metadata"], "rejected": worse["metadata"]},
    }


def messages_of(transcript: Sequence[events.AttemptEvent]) -> list[Message]:
    """The conversation of an attempt. The task opens it, unless the model's own prompts were recorded.

    If the model's replies were recorded too, a call belongs to the reply before it. Otherwise calls share a message if
    they overlapped.
    """
    results = {event.call: event.output for event in transcript if isinstance(event, events.ToolReturned)}
    for call in _calls_by_program(transcript, results):
        del results[call]
    has_prompts = any(isinstance(event, events.Prompted) for event in transcript)
    has_replies = has_prompts and any(isinstance(event, events.Reasoned) and event.model for event in transcript)
    messages: list[Message] = []
    turn: Message | None = None  # the assistant's message, while more calls may join it
    calls: list[Message] = []
    for event in transcript:
        match event:
            case events.AttemptStarted() if not has_prompts:
                messages.append({"role": "user", "content": event.task})
            case events.Observed() if not has_prompts:
                messages.append({"role": "user", "content": str(event)})
            case events.Prompted():
                messages.append({"role": event.role, "content": event.text})
                turn = None
            case events.Reasoned() if event.text or has_replies:
                turn, calls = {"role": "assistant", "content": event.text or None}, []
                messages.append(turn)
            case events.Hinted():
                messages.append({"role": "user", "content": HINT_MARK + event.text})
                turn = None
            case events.ToolCalled() if event.call in results:
                if not turn:
                    turn, calls = {"role": "assistant", "content": None}, []
                    messages.append(turn)
                function = {"name": _tool_name(event), "arguments": json.dumps(event.arguments)}
                calls.append({"id": f"call_{event.call}", "type": "function", "function": function})
                turn["tool_calls"] = calls
                messages.append({"role": "tool", "tool_call_id": f"call_{event.call}", "content": results[event.call]})
            case events.ToolReturned() if not has_replies:
                turn = None
    return [message for message in messages if message["content"] is not None or "tool_calls" in message]


def _calls_by_program(transcript: Sequence[events.AttemptEvent], results: Mapping[int, str]) -> list[int]:
    """The calls that the model didn't make: their result became a prompt, or they submit a block in its reply."""
    found = []
    for at, event in enumerate(transcript):
        if isinstance(event, events.ToolCalled) and event.tool in TASK_TOOLS and event.call in results:
            before, after = transcript[at - 1], takewhile(_is_no_action, transcript[at + 1 :])
            is_block = event.tool == "submit_report" and isinstance(before, events.Reasoned) and block_in(before.text)
            if is_block or any(
                isinstance(each, events.Prompted) and results[event.call] in each.text for each in after
            ):
                found.append(event.call)
    return found


def _is_no_action(event: events.AttemptEvent) -> bool:
    return not isinstance(event, events.Reasoned | events.ToolCalled)


def _tool_name(call: events.ToolCalled) -> str:
    return "exec_shell" if call.tool == SHELL_CALL else call.tool


def _tools_named(names: Sequence[str]) -> list[Tool]:
    """The tools that have these names. Of two with one name, as `submit`, the one whose whole group is named wins."""
    groups = [registry.load("tool", name).tools for name in registry.names("tool")]
    groups.sort(key=lambda group: all(tool.name in names for tool in group))
    tools = {tool.name: tool for group in groups for tool in group}
    return [tools[name] for name in dict.fromkeys(names) if name in tools]


def _function(tool: Tool) -> Message:
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": tool.schema},
    }
