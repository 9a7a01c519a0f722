"""A model's reply, put together from the chunks of LiteLLM's stream."""

import contextlib
from dataclasses import dataclass
from typing import Any

Message = dict[str, Any]

_CALL_FIELDS = {"index", "id", "type", "function"}


@dataclass(frozen=True)
class Reply:
    """A model's complete reply, with its token counts and cost."""

    message: Message
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float | None = None
    model: str | None = None  # the id that the service gave, which may be a dated snapshot of the name asked for
    is_blocked: bool = False  # whether the service's safety filter blocked it
    call_error: str = ""  # what the service said, if it couldn't read the model's tool call


def assembled(litellm: Any, chunks: list[Any], messages: list[Message], model: str | None) -> Reply:
    """Build a Reply from a stream's chunks. `model` is the model id to use if the chunks have none."""
    extras = _sort_calls(chunks)
    response = litellm.stream_chunk_builder(chunks, messages=messages)
    choice = response.choices[0] if response and response.choices else None
    message = choice.message.model_dump(exclude_none=True) if choice else {}
    for call, extra in zip(message.get("tool_calls", ()), extras, strict=False):
        call |= extra
    # LiteLLM prices the usage in its last chunk. A stream that was cut off has no such chunk.
    usage = getattr(chunks[-1], "usage", None) or response.usage
    served = (chunk._hidden_params.get("provider_response_model") for chunk in chunks)
    return Reply(
        message=message | {"content": message.get("content") or None},
        input_tokens=usage.prompt_tokens or 0,
        output_tokens=usage.completion_tokens or 0,
        cost_usd=getattr(usage, "cost", None) or _cost(litellm, response),
        model=next(filter(None, served), model),
        is_blocked=bool(choice and choice.finish_reason == "content_filter"),
    )


def _sort_calls(chunks: list[Any]) -> list[dict[str, Any]]:
    """Number the tool calls in the chunks, and return the fields of each call that LiteLLM would drop.

    Gemini's OpenAI-compatible service gives all of its calls the same index, and needs their `extra_content` back.
    """
    extras: list[dict[str, Any]] = []
    # By the service's index: the id of its latest call, and the number that we gave that call.
    latest: dict[int, tuple[str | None, int]] = {}
    for part in (part for chunk in chunks for choice in chunk.choices for part in choice.delta.tool_calls or ()):
        known = latest.get(part.index)
        if not known or (part.function.name and part.id and part.id != known[0]):
            known = latest[part.index] = (part.id, len(extras))
            extras.append({})
        part.index = known[1]
        extras[part.index] |= part.model_dump(exclude_none=True, exclude=_CALL_FIELDS)
    return extras


def _cost(litellm: Any, response: Any) -> float | None:
    with contextlib.suppress(Exception):  # a bare Exception is how LiteLLM says that it knows no price
        return float(litellm.completion_cost(response)) or None
    return None
