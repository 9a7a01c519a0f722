"""One scripted message, in each wire protocol that an agent may ask for it in."""

import json
from itertools import count

_ids = count()


def offered(request):
    """The tools in a request: from the name that we gave each, to how this client wants it called."""
    found = {}
    later = [tool for item in request.get("input") or () if isinstance(item, dict) for tool in item.get("tools") or ()]
    for tool in (*(request.get("tools") or ()), *later):
        for inner in tool.get("tools") or [tool.get("function", tool)]:
            if name := inner.get("name"):
                spelled = {"name": name} | ({"namespace": tool["name"]} if "tools" in tool else {})
                found[name.removeprefix("mcp__network__").removeprefix("network_")] = spelled
    return found


def reply(path, request, message):
    """The content type, and the body."""
    calls = [
        (f"call_{next(_ids)}", offered(request).get(f["name"], {"name": f["name"]}), f["arguments"], call["id"])
        for call in message.get("tool_calls", ())
        for f in [call["function"]]
    ]
    speak = {"messages": _messages, "responses": _responses, "chat": _ollama}.get(path.rpartition("/")[2], _chat)
    whole, events = speak(request["model"], message, calls)
    if not request.get("stream"):
        return "application/json", json.dumps(whole)
    lines = [f"event: {e.get('type')}\n" * ("type" in e) + f"data: {json.dumps(e)}\n\n" for e in events]
    return "text/event-stream", "".join(lines) + "data: [DONE]\n\n" * (speak is _chat)


def _chat(model, message, calls):
    asked = [
        {"index": index, "id": given, "type": "function", "function": tool | {"arguments": arguments}}
        for index, (_, tool, arguments, given) in enumerate(calls)
    ]
    message = message | ({"tool_calls": asked} if asked else {})
    end = {"index": 0, "finish_reason": "tool_calls" if calls else "stop"}
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110}
    head = {"id": f"chat_{next(_ids)}", "object": "chat.completion", "created": 1, "model": model}
    chunks = [{"choices": [{"index": 0, "delta": message}]}, {"choices": [end | {"delta": {}}]}]
    chunks.append({"choices": [], "usage": usage})
    return head | {"choices": [end | {"message": message}], "usage": usage}, [head | chunk for chunk in chunks]


def _ollama(model, message, calls):
    asked = [{"function": tool | {"arguments": json.loads(arguments)}} for _, tool, arguments, _ in calls]
    said = {"role": "assistant", "content": message["content"] or ""} | ({"tool_calls": asked} if asked else {})
    end = {"done": True, "done_reason": "stop", "prompt_eval_count": 100, "eval_count": 10}
    return {"model": model, "created_at": "2026-01-01T00:00:00Z", "message": said} | end, []


def _messages(model, message, calls):
    blocks = [({"type": "text", "text": text}, "text") for text in [message["content"]] if text]
    blocks += [({"type": "tool_use", "id": id_, **tool, "input": json.loads(a)}, "input") for id_, tool, a, _ in calls]
    head = {"id": f"msg_{next(_ids)}", "type": "message", "role": "assistant", "model": model}
    usage = {"input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 1}
    end = {"stop_reason": "tool_use" if calls else "end_turn", "stop_sequence": None}
    events = [{"type": "message_start", "message": head | {"content": [], "usage": usage}}]
    for index, (block, field) in enumerate(blocks):
        as_json = {"type": "input_json_delta", "partial_json": json.dumps(block[field])}
        delta = {"type": "text_delta", "text": block[field]} if field == "text" else as_json
        events += [
            {"type": "content_block_start", "index": index, "content_block": block | {field: type(block[field])()}},
            {"type": "content_block_delta", "index": index, "delta": delta},
            {"type": "content_block_stop", "index": index},
        ]
    events += [{"type": "message_delta", "delta": end, "usage": {"output_tokens": 10}}, {"type": "message_stop"}]
    return head | end | {"content": [block for block, _ in blocks], "usage": usage | {"output_tokens": 10}}, events


def _responses(model, message, calls):
    said = [{"type": "output_text", "text": text, "annotations": []} for text in [message["content"]] if text]
    items = [{"type": "message", "id": f"msg_{next(_ids)}", "role": "assistant", "content": said}] * len(said)
    items += [
        {"type": "function_call", "id": f"fc_{id_}", "call_id": id_, **tool, "arguments": arguments}
        for id_, tool, arguments, _ in calls
    ]
    usage = {"input_tokens": 100, "input_tokens_details": {"cached_tokens": 40}, "output_tokens": 10}
    usage |= {"output_tokens_details": {"reasoning_tokens": 0}, "total_tokens": 110}
    head = {"id": f"resp_{next(_ids)}", "object": "response", "created_at": 1, "model": model}
    whole = head | {"status": "completed", "output": items, "usage": usage}
    events = [{"type": "response.output_item.done", "output_index": n, "item": item} for n, item in enumerate(items)]
    return whole, [
        {"type": "response.created", "response": head},
        *events,
        {"type": "response.completed", "response": whole},
    ]
