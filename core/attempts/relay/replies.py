"""Reading what a model said, and its tokens, from a reply that is whole or that arrives line by line.

The protocols are OpenAI's Chat Completions and Responses, Anthropic's Messages, Gemini's and Ollama's.
"""

import json
from dataclasses import dataclass, field
from typing import Any

_REQUEST_ERRORS = ("invalid_request", "invalid_prompt", "context_length")  # in the type or the code of an error
_KEEPALIVES = ("ping", "keepalive")  # the types of the events that only keep a connection open
_FILTERED = ("content_filter", "refusal", "SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII")
_CHARACTERS_PER_TOKEN = 4  # for an estimate


@dataclass
class Reply:
    """What has been read so far of a model's reply: its text, its token counts and whether it is complete."""

    model: str = ""
    service_tier: str = ""
    error: str = ""
    error_code: str = ""
    is_blocked: bool = False  # by the service's safety filter
    is_refused: bool = False  # the error is about the request, and not the service
    is_from_ollama: bool = False
    is_a_turn: bool = False  # it is a model's turn in a conversation, rather than an embedding, say
    can_be_acted_on: bool = False  # a tool call or the reply is complete
    is_complete: bool = False  # the model has stopped, though the token counts may still follow
    has_ended: bool = False  # the stream's last event has come
    events: int = 0  # the number of events, without keep-alives
    activity: int = 0  # also counts keep-alives while the model thinks without showing its thoughts
    is_thinking: bool = False
    said: str = ""
    reasoning: str = ""
    argument_size: int = 0  # characters of the tool calls' arguments that have been streamed
    usage: dict[str, Any] = field(default_factory=dict)  # in the service's own form

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, (self.reasoning.strip(), self.said.strip())))

    @property
    def input_tokens(self) -> int:
        """The number of input tokens, including cached ones."""
        return self._count("prompt_tokens", "prompt_eval_count", "promptTokenCount") or self._count(
            "input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"
        )

    @property
    def output_tokens(self) -> int:
        return self._count("completion_tokens") or self._count(
            "output_tokens", "eval_count", "candidatesTokenCount", "thoughtsTokenCount"
        )

    def _count(self, *names: str) -> int:
        return sum(value for name in names if isinstance(value := self.usage.get(name), int) and value > 0)

    def read(self, text: str) -> list[dict[str, Any]]:
        """Read a whole body or one line of a stream, and return the events in it."""
        text = text.removeprefix("data:").strip()
        self.activity += bool(text and self.is_thinking)
        if text == "[DONE]":
            self.can_be_acted_on = self.is_complete = self.has_ended = True
        try:
            parsed = json.loads(text)
        except (ValueError, RecursionError):
            return []
        documents = parsed if isinstance(parsed, list) else [parsed]  # Gemini may send a list
        events = [each for each in documents if isinstance(each, dict) and each.get("type") not in _KEEPALIVES]
        for event in events:
            self.events += 1
            self.activity += 1
            self.is_from_ollama |= event.get("system_fingerprint") == "fp_ollama"
            self._read_content(event)
            self._read_progress(event)
        return events

    def estimate_usage(self, request_size: int) -> None:
        """Estimate the token counts of a reply that was cut off.

        Services send the counts at the end, and only some send the input's count sooner.
        """
        written = max(-(-(len(self.text) + self.argument_size) // _CHARACTERS_PER_TOKEN), self.output_tokens)
        if self.input_tokens and "input_tokens" in self.usage:
            self.usage["output_tokens"] = written
        else:
            read = self.input_tokens or request_size // _CHARACTERS_PER_TOKEN
            self.usage = {"prompt_tokens": read, "completion_tokens": written}

    def _read_content(self, document: object) -> None:
        match document:
            case {"error": {"message": str(message)} as about} | ({"type": "error", "message": str(message)} as about):
                self.error = message
                self.is_refused = any(word in str(about) for word in _REQUEST_ERRORS)
            case {"error": str(message)}:
                self.error = message
            case {"type": "response.completed" | "response.incomplete" | "response.failed", "response": dict(whole)}:
                if whole.get("output"):  # the final event repeats what was streamed
                    self.said = self.reasoning = ""
                self._read_content(whole)
            case {"type": "message_start", "message": whole} | {"type": "response.created", "response": whole}:
                self._read_content(whole)
            case {"type": "response.output_text.delta", "delta": str(text)}:
                self._take([{"text": text}])
            case {"type": "response.reasoning_summary_text.delta" | "response.reasoning_text.delta", "delta": text}:
                self._take([{"thinking": text}])
            case {"type": "response.function_call_arguments.delta", "delta": text}:
                self._take([{"partial_json": text}])
            case {"type": "response.output_item.done", "item": part} if not self.said:
                self.reasoning = "" if isinstance(part, dict) and part.get("summary") else self.reasoning
                self._take([part])
            case {"choices": [{"message": part} | {"delta": part}, *_]} | {"done": _, "message": part}:
                self._take([part])
            case {"choices": [{"text": str(text)}, *_]} | {"done": _, "response": str(text)}:
                self._take([{"text": text}])
            case {"output": list(parts)} | {"type": "message", "content": list(parts)}:
                self._take(parts)
            case {"candidates": [{"content": {"parts": list(parts)}}, *_]}:
                self._take(parts)
            case {"type": "content_block_delta", "delta": part} | {
                "type": "content_block_start",
                "content_block": part,
            }:
                self._take([part])
        match document:
            case {"usage": dict(usage)} | {"usageMetadata": dict(usage)}:
                self.usage |= {str(name): value for name, value in usage.items() if value or name not in self.usage}
            case {"done": True, **rest}:
                self.usage |= {name: rest.get(name) for name in ("prompt_eval_count", "eval_count")}
        match document:
            case {"model": str(model)} | {"modelVersion": str(model)} if model:
                self.model = model
        match document:
            case {"error": {"code": str(code)}} | {"type": "error", "code": str(code)}:
                self.error_code = code
        match document:
            case {"service_tier": str(tier)}:
                self.service_tier = tier

    def _read_progress(self, document: object) -> None:
        match document:
            case {"type": "response.completed" | "response.incomplete" | "message_stop"} | {"done": True}:
                self.can_be_acted_on = self.is_complete = self.has_ended = True
            case (
                {"choices": [{"finish_reason": str(reason)}, *_]}
                | {"candidates": [{"finishReason": str(reason)}, *_]}
                | {"delta": {"stop_reason": str(reason)}}
            ) if reason:
                self.can_be_acted_on = self.is_complete = True
            case {"promptFeedback": {"blockReason": _}}:
                self.can_be_acted_on = self.is_complete = True
            case {"type": "response.function_call_arguments.done"} | {"message": {"tool_calls": [_, *_]}}:
                self.can_be_acted_on = True
            case {"type": "response.output_item.done", "item": {"call_id": _}}:
                self.can_be_acted_on = True
            case {"type": "content_block_stop"} if self.argument_size:
                self.can_be_acted_on = True
        self.can_be_acted_on |= bool(self.error)
        self.is_blocked |= _is_blocked(document)
        match document:
            case {"content_block": {"type": kind}} | {"type": "response.output_item.added", "item": {"type": kind}}:
                self.is_thinking = kind in ("thinking", "reasoning")
            case {"type": "content_block_stop" | "response.output_item.done"}:
                self.is_thinking = False

    def _take(self, parts: list[object]) -> None:
        self.is_a_turn = True
        for part in parts:
            match part:
                case {"thinking": str(text)} | {"reasoning_content": str(text)} | {"reasoning": str(text)}:
                    self.reasoning += text
                case {"thought": True, "text": str(text)}:
                    self.reasoning += text
                    continue
                case {"type": "summary_text" | "reasoning_text", "text": str(text)}:
                    self.reasoning += f"{text}\n"
                    continue
                case {"summary": list(inner)}:
                    self._take(inner)
            match part:
                case {"content": str(text)} | {"text": str(text)}:
                    self.said += text
                case {"content": list(inner)}:
                    self._take(inner)
            match part:
                case {"tool_calls": list(inner)}:
                    self._take(inner)
                case {"partial_json": str(text)} | {"function": {"arguments": str(text)}}:
                    self.argument_size += len(text)
                case {"type": "tool_use", "name": str(text)}:
                    self.argument_size += len(text)
                case {"functionCall": _}:
                    self.can_be_acted_on = True


def _is_blocked(document: object) -> bool:
    """Whether a reply, or an event of one, says that a safety filter has stopped it."""
    match document:
        case {"promptFeedback": {"blockReason": _}}:
            return True
        case {"response": dict(inner)} | {"delta": dict(inner)}:
            return _is_blocked(inner)
        case (
            {"choices": [{"finish_reason": reason}, *_]}
            | {"candidates": [{"finishReason": reason}, *_]}
            | {"incomplete_details": {"reason": reason}}
            | {"stop_reason": reason}
        ):
            return reason in _FILTERED
    return False
