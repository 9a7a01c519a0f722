"""One scripted message, in each wire protocol that an agent may ask for it in."""

import json
from itertools import count
from typing import NamedTuple

from tests.support import thinking

_ids = count()
_REASONING = "Let me think."


class _Call(NamedTuple):
    id: str
    tool: dict
    arguments: str


def protocol_of(path):
    if path.endswith(("generateContent", "GenerateContent")):
        return "gemini"
    endings = {"/messages": "messages", "/responses": "responses", "/api/chat": "ollama", "/chat/completions": "chat"}
    return next((protocol for ending, protocol in endings.items() if path.endswith(ending)), None)


def offered(request):
    """The tools in a request: from the name that we gave each, to how this client wants it called."""
    found = {}
    later = [tool for item in request.get("input") or () if isinstance(item, dict) for tool in item.get("tools") or ()]
    for tool in (*(request.get("tools") or ()), *later):
        declared = tool.get("tools") or tool.get("functionDeclarations") or tool.get("function_declarations")
        for inner in declared or [tool.get("function", tool)]:
            if name := inner.get("name"):
                spelled = {"name": name} | ({"namespace": tool["name"]} if "tools" in tool else {})
                found[name.removeprefix("mcp__network__").removeprefix("network_")] = spelled
    return found


def reply(protocol, model, request, message):
    """The content type, and the body in the pieces in which it is sent."""
    calls = [
        _Call(f"call_x{next(_ids)}", offered(request).get(f["name"], {"name": f["name"]}), f["arguments"])
        for call in message.get("tool_calls", ())
        for f in [call["function"]]
    ]
    speak = {"chat": _chat, "responses": _responses, "messages": _messages, "gemini": _gemini, "ollama": _ollama}
    whole, events = speak[protocol](model, request, message, calls)
    if not request.get("stream", protocol == "ollama"):
        return "application/json", [json.dumps(whole)]
    if protocol == "ollama":
        return "application/x-ndjson", [f"{json.dumps(event)}\n" for event in events]
    lines = [f"event: {e.get('type')}\n" * ("type" in e) + f"data: {json.dumps(e)}\n\n" for e in events]
    return "text/event-stream", lines + ["data: [DONE]\n\n"] * (protocol == "chat")


def error(protocol, status, message, code=None, details=None):
    if protocol == "ollama":
        return {"error": message}
    if protocol == "gemini":
        names = {400: "INVALID_ARGUMENT", 403: "PERMISSION_DENIED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED"}
        about = {"code": status, "message": message, "status": names.get(status, "UNAVAILABLE")}
        return {"error": about | ({"details": details} if details else {})}
    kinds = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error", 529: "overloaded_error"}
    kind = kinds.get(status, "invalid_request_error" if status < 500 else "api_error")
    if protocol == "messages":
        return {"type": "error", "error": {"type": kind, "message": message}}
    return {"error": {"message": message, "type": kind, "param": None, "code": code}}


def _pieces(text):
    """A stream sends a text in several pieces."""
    half = len(text or "") // 2
    return [piece for piece in (text[:half], text[half:]) if piece] if text else []


def _chat(model, request, message, calls):
    asked = [
        {"id": scripted["id"], "type": "function", "function": call.tool | {"arguments": call.arguments}}
        for scripted, call in zip(message.get("tool_calls", ()), calls, strict=True)
    ]
    if asked and model.service == "gemini":
        asked[0]["extra_content"] = {"google": {"thought_signature": thinking.GEMINI_SIGNATURE}}
    texts = {"content": message["content"]}
    if model.service == "deepseek" and thinking.thinks(model, request):
        texts = {"reasoning_content": _REASONING} | texts
    deltas = [{"role": "assistant"}, *({field: piece} for field, text in texts.items() for piece in _pieces(text))]
    for number, call in enumerate(asked):
        index = 0 if model.service == "gemini" else number  # its calls all have the same index
        deltas.append({"tool_calls": [call | {"index": index, "function": call["function"] | {"arguments": ""}}]})
        parts = _pieces(call["function"]["arguments"])
        deltas += [{"tool_calls": [{"index": index, "function": {"arguments": part}}]} for part in parts]
    end = {
        "index": 0,
        "finish_reason": "content_filter" if message.get("refusal") else "tool_calls" if calls else "stop",
    }
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    chunks = [{"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    chunks.append({"choices": [end | {"delta": {}}]})
    if model.service == "deepseek":
        chunks[-1]["usage"] = usage
    elif (request.get("stream_options") or {}).get("include_usage"):  # the others count only when they are asked to
        chunks.append({"choices": [], "usage": usage})
    head = {"id": f"chat_{next(_ids)}", "object": "chat.completion", "created": 1, "model": model.dated}
    head |= {"system_fingerprint": "fp_ollama"} if model.service == "ollama" else {}
    said = {"role": "assistant"} | texts | ({"tool_calls": asked} if asked else {})
    events = [head | {"object": "chat.completion.chunk"} | chunk for chunk in chunks]
    return head | {"choices": [end | {"message": said}], "usage": usage}, events


def _ollama(model, _, message, calls):
    asked = [{"function": call.tool | {"arguments": json.loads(call.arguments)}} for call in calls]
    head, blank = {"model": model.dated, "created_at": "2026-01-01T00:00:00Z"}, {"role": "assistant", "content": ""}
    end = {"done": True, "done_reason": "stop", "prompt_eval_count": 100, "eval_count": 10}
    calling = {"tool_calls": asked} if asked else {}
    deltas = [{"content": piece} for piece in _pieces(message["content"])] + [calling] * bool(asked)
    events = [head | {"message": blank | delta, "done": False} for delta in deltas]
    said = blank | {"content": message["content"] or ""} | calling
    return head | {"message": said} | end, [*events, head | {"message": blank} | end]


def _gemini(model, _, message, calls):
    parts = [{"text": piece} for piece in _pieces(message["content"])]
    asked = [{"functionCall": call.tool | {"args": json.loads(call.arguments)}} for call in calls]
    parts += [part | {"thoughtSignature": thinking.GEMINI_SIGNATURE} for part in asked[:1]] + asked[1:]
    head = {"modelVersion": model.dated, "responseId": f"gemini_{next(_ids)}"}
    usage = {"usageMetadata": {"promptTokenCount": 100, "candidatesTokenCount": 10, "totalTokenCount": 110}}

    def said(parts, **more):
        return head | {"candidates": [{"content": {"role": "model", "parts": parts}, "index": 0, **more}]}

    end = "SAFETY" if message.get("refusal") else "STOP"
    events = [*(said([part]) for part in parts), said([{"text": ""}], finishReason=end) | usage]
    return said(parts, finishReason=end) | usage, events


def _messages(model, request, message, calls):
    blocks, text = [], message["content"]
    if thinking.thinks(model, request) and model.service != "openai" and not message.get("refusal"):
        thought, display = _REASONING, (request.get("thinking") or {}).get("display")
        if model.service == "anthropic" and model.version >= (5, 5) and calls and text:
            thought, text = text, None  # these models return a remark between calls as a thinking block
        if model.service == "anthropic" and (display or ("omitted" if model.version >= (4, 7) else "")) == "omitted":
            thought = ""
        signature = thinking.signature(request, thinking.conversation(request))
        blocks.append({"type": "thinking", "thinking": thought, "signature": signature})
    blocks += [{"type": "text", "text": text}] * bool(text)
    blocks += [{"type": "tool_use", "id": c.id, **c.tool, "input": json.loads(c.arguments)} for c in calls]
    head = {"id": f"msg_{next(_ids)}", "type": "message", "role": "assistant", "model": model.dated}
    cached = 40 if model.service != "anthropic" or '"cache_control"' in json.dumps(request) else 0
    usage = {"input_tokens": 100 - cached, "cache_read_input_tokens": cached, "output_tokens": 1}
    reason = "refusal" if message.get("refusal") else "tool_use" if calls else "end_turn"
    end = {"stop_reason": reason, "stop_sequence": None}
    events = [{"type": "message_start", "message": head | {"content": [], "usage": usage}}]
    for index, block in enumerate(blocks):
        if block["type"] == "tool_use":
            blank = {"input": {}}
            deltas = [{"type": "input_json_delta", "partial_json": p} for p in _pieces(json.dumps(block["input"]))]
        else:
            blank = {field: "" for field in block if field != "type"}
            deltas = [{"type": f"{block['type']}_delta", block["type"]: p} for p in _pieces(block[block["type"]])]
            deltas += [{"type": "signature_delta", "signature": block.get("signature")}] * ("signature" in block)
        events.append({"type": "content_block_start", "index": index, "content_block": block | blank})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    events += [{"type": "message_delta", "delta": end, "usage": {"output_tokens": 10}}, {"type": "message_stop"}]
    return head | end | {"content": blocks, "usage": usage | {"output_tokens": 10}}, events


def _responses(model, request, message, calls):
    items = []
    if model.service == "openai" and thinking.thinks(model, request):
        items.append({"type": "reasoning", "id": f"rs_{next(_ids)}", "summary": [], "encrypted_content": "c2VjcmV0"})
    said = [{"type": "output_text", "text": text, "annotations": []} for text in [message["content"]] if text]
    done = {"status": "completed"}
    items += [{"type": "message", "id": f"msg_{next(_ids)}", "role": "assistant", "content": said} | done] * len(said)
    items += [
        {"type": "function_call", "id": f"fc_{c.id}", "call_id": c.id, **c.tool, "arguments": c.arguments} | done
        for c in calls
    ]
    usage = {"input_tokens": 100, "input_tokens_details": {"cached_tokens": 40}, "output_tokens": 10}
    usage |= {"output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 110}
    head = {"id": f"resp_{next(_ids)}", "object": "response", "created_at": 1, "model": model.dated}
    head |= {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    whole = head | done | {"output": items, "usage": usage}
    if message.get("refusal"):
        whole |= {"status": "incomplete", "incomplete_details": {"reason": "content_filter"}}
    events = [{"type": "response.created", "response": head | {"status": "in_progress", "output": []}}]
    for index, item in enumerate(items):
        events += [event | {"output_index": index} for event in _item_events(item)]
    events.append({"type": f"response.{whole['status']}", "response": whole})
    return whole, [event | {"sequence_number": number} for number, event in enumerate(events)]


def _item_events(item):
    blank = {field: type(item[field])() for field in ("content", "arguments") if field in item}
    yield {"type": "response.output_item.added", "item": item | blank}
    if "arguments" in item:
        kind, about = "response.function_call_arguments", {"item_id": item["id"]}
        yield from (about | {"type": f"{kind}.delta", "delta": piece} for piece in _pieces(item["arguments"]))
        yield about | {"type": f"{kind}.done", "name": item["name"], "arguments": item["arguments"]}
    for part in item.get("content", ()):
        kind, about = f"response.{part['type']}", {"item_id": item["id"], "content_index": 0}
        yield about | {"type": "response.content_part.added", "part": part | {"text": ""}}
        yield from (about | {"type": f"{kind}.delta", "delta": piece} for piece in _pieces(part["text"]))
        yield about | {"type": f"{kind}.done", "text": part["text"]}
        yield about | {"type": "response.content_part.done", "part": part}
    yield {"type": "response.output_item.done", "item": item}
