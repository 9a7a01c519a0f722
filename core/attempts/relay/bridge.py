"""Adapting the requests of netdrill's own adapters, where a framework and a model service disagree.

- OpenAI's newer models take tools only in the Responses API, which AutoGen and mcp-agent don't speak.
- DeepSeek and Gemini need their reasoning sent back with each tool call. The frameworks drop it, and so does Claude
  Code when it resumes a conversation.
- Codex groups its tools in a namespace, which other servers than OpenAI's may drop without an error.
- mcp-agent always limits a reply's length, which cuts a model's reasoning short.
"""

import json
from collections.abc import Iterator
from typing import Any

from netdrill.core.agent_contract import Endpoint
from netdrill.core.attempts.relay.assembly import whole_reply
from netdrill.core.attempts.relay.calls import Json, ModelCall

_SAME_IN_RESPONSES = ("model", "temperature", "top_p", "tool_choice", "parallel_tool_calls")


class Bridge:
    """Adapts one attempt's requests and replies, and remembers what the model returned in each turn."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._messages: dict[str, Json] = {}  # Chat Completions messages, by _key
        self._outputs: dict[str, list[Json]] = {}  # the items of Responses replies, by _key
        self._thinking: dict[str, list[Json]] = {}  # the thinking blocks of Messages replies, by _blocks_key
        self._namespaces: dict[str, str] = {}  # the namespace of each tool, by the tool's name

    def request(self, call: ModelCall) -> ModelCall:
        """Convert an adapter's request to the one that is sent to the service."""
        if call.protocol == "chat" and self._endpoint.protocol == "responses":
            path = call.path.removesuffix("/chat/completions") + "/responses"
            return ModelCall(path, "responses", self._as_responses(call.body))
        if call.protocol == "chat":
            for message in call.body["messages"]:
                self._restore_reasoning(message)
            call.body.pop("max_tokens", None)
            call.body.pop("max_completion_tokens", None)
            if self._endpoint.provider == "deepseek" and call.body.get("reasoning_effort") == "none":
                del call.body["reasoning_effort"]
                call.body["thinking"] = {"type": "disabled"}
        if call.protocol == "messages" and self._endpoint.provider == "deepseek":
            for message in call.body["messages"]:
                self._restore_thinking(message)
        if call.protocol == "responses" and self._endpoint.provider not in ("openai", ""):
            self._flatten_tools(call.body)
        return call

    def whole_reply(self, asked: ModelCall, text: str) -> str:
        """Convert a reply that wasn't streamed to the body that the adapter expects."""
        reply = json.loads(text)
        if asked.protocol == "messages":
            blocks = reply["content"]
            self._thinking[_blocks_key(blocks)] = [block for block in blocks if block["type"] == "thinking"]
        if asked.protocol != "chat":
            return text
        if self._endpoint.protocol == "responses":
            return json.dumps(self._as_chat(reply))
        message = reply["choices"][0]["message"]
        self._messages[_key(message)] = message
        return text

    def streamed_reply(self, asked: ModelCall, events: list[Json]) -> None:
        """Remember the reasoning in a reply that was passed on as a stream."""
        if asked.protocol == "messages" and self._endpoint.provider == "deepseek":
            self.whole_reply(asked, json.dumps(whole_reply("messages", events)))

    def streamed_line(self, line: str) -> str:
        """Put each tool call back in the namespace that its tool was taken out of."""
        if not (self._namespaces and line.startswith("data:") and '"function_call"' in line):
            return line
        event = json.loads(line.removeprefix("data:"))
        for item in (event.get("item") or {}, *((event.get("response") or {}).get("output") or ())):
            if item.get("type") == "function_call" and item.get("name") in self._namespaces:
                item["namespace"] = self._namespaces[item["name"]]
        return f"data: {json.dumps(event)}\n"

    def _flatten_tools(self, body: Json) -> None:
        if groups := [tool for tool in body.get("tools", ()) if tool["type"] == "namespace"]:
            self._namespaces |= {tool["name"]: group["name"] for group in groups for tool in group["tools"]}
            body["tools"] = [each for tool in body["tools"] for each in (tool["tools"] if tool in groups else [tool])]
        for item in body["input"]:
            item.pop("namespace", None)

    def _restore_reasoning(self, message: Json) -> None:
        if message["role"] != "assistant" or not (original := self._messages.get(_key(message))):
            return
        if "reasoning_content" in original and self._endpoint.provider != "openai":
            message["reasoning_content"] = original["reasoning_content"]
        for sent, returned in zip(message.get("tool_calls") or (), original.get("tool_calls") or (), strict=True):
            if "extra_content" in returned:  # this holds Gemini's thought signature
                sent["extra_content"] = returned["extra_content"]

    def _restore_thinking(self, message: Json) -> None:
        blocks = message["content"]
        blocks = [{"type": "text", "text": blocks}] if isinstance(blocks, str) else blocks
        if message["role"] == "assistant" and all(block["type"] != "thinking" for block in blocks):
            message["content"] = [*self._thinking.get(_blocks_key(blocks), ()), *blocks]

    def _as_responses(self, chat: Json) -> Json:
        body = {name: chat.get(name) for name in _SAME_IN_RESPONSES} | {
            "input": [item for message in chat["messages"] for item in self._items(message)],
            # A function is strict by default in Responses, and not in Chat Completions.
            "tools": [{"type": "function", "strict": False, **tool["function"]} for tool in chat.get("tools") or ()],
            "reasoning": {"effort": effort} if (effort := chat.get("reasoning_effort")) else None,
            "store": False,
            "include": ["reasoning.encrypted_content"],
        }
        return {name: value for name, value in body.items() if value is not None}

    def _items(self, message: Json) -> Iterator[Json]:
        text = _text(message.get("content"))
        if message["role"] == "tool":
            yield {"type": "function_call_output", "call_id": message["tool_call_id"], "output": text}
        elif message["role"] == "assistant" and _key(message) in self._outputs:
            yield from self._outputs[_key(message)]  # with the model's encrypted reasoning
        else:
            yield from [{"role": message["role"], "content": text}] * bool(text)
            for call in message.get("tool_calls") or ():
                yield {"type": "function_call", "call_id": call["id"], **call["function"]}

    def _as_chat(self, reply: Json) -> Json:
        items, usage = reply["output"], reply.get("usage") or {}
        parts = [part for item in items if item["type"] == "message" for part in item["content"]]
        calls = [
            {"id": item["call_id"], "type": "function", "function": {key: item[key] for key in ("name", "arguments")}}
            for item in items
            if item["type"] == "function_call"
        ]
        text = "".join(part.get("text") or part.get("refusal") or "" for part in parts)
        message: Json = {"role": "assistant", "content": text or None} | ({"tool_calls": calls} if calls else {})
        if calls:
            self._outputs[_key(message)] = items
        end = "tool_calls" if calls else "length" if reply.get("status") == "incomplete" else "stop"
        read, written = usage.get("input_tokens", 0), usage.get("output_tokens", 0)
        return {
            "id": reply.get("id", ""),
            "object": "chat.completion",
            "created": int(reply.get("created_at") or 0),
            "model": reply.get("model", ""),
            "choices": [{"index": 0, "message": message, "finish_reason": end}],
            "usage": {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written},
        }


def _key(message: Json) -> str:
    """A key that identifies an assistant's message even after a framework has rebuilt the message."""
    return " ".join(call["id"] for call in message.get("tool_calls") or ()) or _text(message.get("content")).strip()


def _blocks_key(blocks: list[Json]) -> str:
    """Like `_key`, for the content blocks of a message in Anthropic's protocol."""
    return " ".join(block["id"] for block in blocks if block["type"] == "tool_use") or _text(blocks).strip()


def _text(content: Any) -> str:
    return "\n".join(part.get("text", "") for part in content) if isinstance(content, list) else content or ""
