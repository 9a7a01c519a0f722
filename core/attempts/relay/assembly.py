"""Assembling a streamed reply, for an agent that asked for it in one piece.

The relay asks for a stream in any case. Only a stream shows whether a slow service is still writing or has hung, and
how much it had written when a reply was cut off.
"""

import json
from collections.abc import Callable, Sequence

from netdrill.core.agent_contract import WireProtocol
from netdrill.core.attempts.relay.calls import Json

_REPEATED = ("role", "id", "type", "name", "format")  # some services send these again in each piece


def whole_reply(protocol: WireProtocol, events: Sequence[Json]) -> Json:
    """Build the body of a non-streamed reply from the events of a complete stream."""
    return _BY_PROTOCOL[protocol](events)


def _chat(chunks: Sequence[Json]) -> Json:
    reply: Json = {}
    choices: dict[int, Json] = {}
    for chunk in chunks:
        reply |= {name: value for name, value in chunk.items() if value}
        for piece in chunk.get("choices") or ():
            choice = choices.setdefault(piece.get("index", 0), {"index": piece.get("index", 0), "logprobs": None})
            if "delta" in piece:
                choice.setdefault("message", {"role": "assistant", "content": None})
            growing = {"message": piece.get("delta"), "text": piece.get("text"), "logprobs": piece.get("logprobs")}
            _append(choice, growing)
            choice |= {name: value for name, value in piece.items() if value and name not in ("delta", *growing)}
    for choice in choices.values():
        for call in choice.get("message", {}).get("tool_calls", ()):
            call.pop("index", None)
    reply.pop("obfuscation", None)  # OpenAI's padding of each chunk
    return reply | {"object": reply.get("object", "").removesuffix(".chunk"), "choices": list(choices.values())}


def _responses(events: Sequence[Json]) -> Json:
    reply: Json = next(event["response"] for event in reversed(events) if "response" in event)
    items = [event["item"] for event in events if event.get("type") == "response.output_item.done"]
    return reply | {"output": reply.get("output") or items}


def _messages(events: Sequence[Json]) -> Json:
    reply: Json = {}
    blocks: dict[int, Json] = {}
    for event in events:
        match event:
            case {"type": "message_start", "message": message}:
                reply = message
            case {"type": "content_block_start", "index": index, "content_block": block}:
                blocks[index] = block
            case {"type": "content_block_delta", "index": index, "delta": {"citation": citation}}:
                _append(blocks[index], {"citations": [citation]})
            case {"type": "content_block_delta", "index": index, "delta": delta}:
                _append(blocks[index], delta | {"type": None})
            case {"type": "message_delta", "delta": delta}:
                counts = {name: value for name, value in event.get("usage", {}).items() if value is not None}
                reply |= delta | {"usage": reply.get("usage", {}) | counts}
    for block in blocks.values():
        if arguments := block.pop("partial_json", ""):
            try:
                block["input"] = json.loads(arguments)
            except ValueError:  # the reply reached its limit of tokens in the middle of the call
                block["input"] = {}
    return reply | {"content": list(blocks.values())}


def _gemini(chunks: Sequence[Json]) -> Json:
    reply: Json = {}
    candidates: dict[int, Json] = {}
    for chunk in chunks:
        reply |= chunk
        for piece in chunk.get("candidates", ()):
            candidate = candidates.setdefault(piece.get("index", 0), {"content": {"role": "model", "parts": []}})
            candidate |= {name: value for name, value in piece.items() if name != "content"}
            parts = candidate["content"]["parts"]
            for part in piece.get("content", {}).get("parts", ()):
                last = parts[-1] if parts else {}
                if "text" in part and "text" in last and part.get("thought") == last.get("thought"):
                    last |= part | {"text": last["text"] + part["text"]}
                elif part != {"text": ""}:
                    parts.append(part)
    return reply | ({"candidates": list(candidates.values())} if candidates else {})


def _ollama(chunks: Sequence[Json]) -> Json:
    written: Json = {}
    for chunk in chunks:
        _append(written, {name: chunk.get(name) for name in ("message", "response", "thinking", "logprobs")})
    return chunks[-1] | written


def _append(whole: Json, piece: Json) -> None:
    """Merge a streamed piece into the reply so far, appending its strings and lists to those with the same keys."""
    for name, value in piece.items():
        if isinstance(value, dict):
            whole[name] = whole.get(name) or {}
            _append(whole[name], value)
        elif isinstance(value, list):
            whole[name] = whole.get(name) or []
            for item in value:
                _append_item(whole[name], item)
        elif isinstance(value, str) and whole.get(name):
            whole[name] += "" if name in _REPEATED else value
        elif value is not None:
            whole[name] = value


def _append_item(items: list[Json], item: Json) -> None:
    """Merge an item into the last one with its index, unless its id is new: Gemini gives all calls one index."""
    index = item.get("index") if isinstance(item, dict) else None
    last = next((each for each in reversed(items) if each.get("index") == index), None) if index is not None else None
    if last and item.get("id") in (None, "", last.get("id")) and item.get("type") in (None, "", last.get("type")):
        _append(last, item)
    else:
        items.append(item)


_BY_PROTOCOL: dict[WireProtocol, Callable[[Sequence[Json]], Json]] = {
    "chat": _chat,
    "responses": _responses,
    "messages": _messages,
    "gemini": _gemini,
    "ollama": _ollama,
}
