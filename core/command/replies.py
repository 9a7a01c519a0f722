"""What a model said, and its tokens, in any of four protocols, streamed or not.

They are OpenAI's Chat Completions and Responses, Anthropic's Messages, and Ollama's own.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Tokens:
    input: int = 0  # the cached ones too
    output: int = 0
    cache_read: int = 0
    cache_written: int = 0


@dataclass
class Reply:
    model: str = ""
    error: str = ""
    is_a_turn: bool = False  # and not an embedding, say
    said: str = ""
    reasoning: str = ""
    usage: dict[str, Any] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, (self.reasoning.strip(), self.said.strip())))

    @property
    def tokens(self) -> Tokens:
        def count(*names: str, within: Any = self.usage) -> int:
            values = [within.get(name) for name in names] if isinstance(within, dict) else []
            return next((value for value in values if isinstance(value, int) and value > 0), 0)

        details = self.usage.get("prompt_tokens_details") or self.usage.get("input_tokens_details")
        read, written = count("cache_read_input_tokens"), count("cache_creation_input_tokens")  # Anthropic's are extra
        return Tokens(
            count("prompt_tokens", "prompt_eval_count") or count("input_tokens") + read + written,
            count("completion_tokens", "output_tokens", "eval_count"),
            read or count("cached_tokens", within=details),
            written,
        )


def read_reply(body: str) -> Reply:
    reply = Reply()
    for document in _documents(body):
        _read(document, reply)
    return reply


def _documents(body: str) -> Iterator[object]:
    """The body as a whole, or else each of its lines or server-sent events."""
    for pieces in ([body], body.split("\n")):
        for piece in pieces:
            try:
                yield json.loads(piece.removeprefix("data:"))
            except (ValueError, RecursionError):
                continue
            if piece is body:
                return


def _read(document: object, reply: Reply) -> None:
    match document:
        case {"error": {"message": str(message)} | str(message)} | {"type": "error", "message": str(message)}:
            reply.error = message
        case {"type": "response.completed" | "response.incomplete" | "response.failed", "response": dict(whole)}:
            _read(whole | {"output": []} if reply.text else whole, reply)
        case {"type": "message_start", "message": whole}:
            _read(whole, reply)
        case {"choices": [{"message": part} | {"delta": part}, *_]} | {"done": _, "message": part}:
            _take([part], reply)
        case {"output": list(parts)} | {"type": "message", "content": list(parts)}:
            _take(parts, reply)
        case {"type": "response.output_item.done", "item": part} | {"type": "content_block_delta", "delta": part}:
            _take([part], reply)
        case {"type": "content_block_start", "content_block": part}:
            _take([part], reply)
    match document:
        case {"usage": dict(usage)} | {"done": True, **usage}:
            reply.usage |= {str(name): value for name, value in usage.items() if value}
    match document:
        case {"model": str(model)} if model:
            reply.model = model


def _take(parts: list[object], reply: Reply) -> None:
    reply.is_a_turn = True
    for part in parts:
        match part:
            case {"thinking": str(text)} | {"reasoning_content": str(text)} | {"reasoning": str(text)}:
                reply.reasoning += text
            case {"type": "summary_text" | "reasoning_text", "text": str(text)}:
                reply.reasoning += f"{text}\n"
                continue
            case {"summary": list(inner)}:
                _take(inner, reply)
        match part:
            case {"content": str(text)} | {"text": str(text)}:
                reply.said += text
            case {"content": list(inner)}:
                _take(inner, reply)
