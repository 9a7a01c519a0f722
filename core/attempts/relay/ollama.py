"""Keeping Ollama from cutting a prompt short without saying so.

Its default context can be as small as 4,096 tokens, and it drops the oldest messages that don't fit. Its own protocol
can ask for more, and for an error. Its OpenAI and Anthropic protocols can do neither, so for those the relay makes a
temporary model with a larger context, which shares the original's weights, and checks the size of each reply.
"""

import asyncio
import contextlib
import json
import re
import secrets
from dataclasses import dataclass

import httpx2

from netdrill.core.attempts.relay.calls import Json, ModelCall, Refused
from netdrill.core.attempts.relay.replies import Reply
from netdrill.core.settings import ollama_context

_FEWEST_BYTES, _MOST_BYTES = 2, 8  # average bytes per token, in tables of addresses and in padded prose
_DELETE_TIMEOUT = 5  # seconds to wait for a temporary model's deletion


@dataclass(frozen=True)
class Window:
    """The context window in which Ollama answers a request."""

    model: str  # the model's name as the agent gave it
    alias: str  # the name of the temporary model that is asked instead
    tokens: int

    @property
    def complaint(self) -> str:
        return (
            f"the conversation exceeds the context length of {self.model}, {self.tokens:,} tokens, so Ollama "
            "would drop its start; OLLAMA_CONTEXT_LENGTH raises that, up to the model's own maximum"
        )

    def is_overrun(self, call: ModelCall, reply: Reply) -> bool:
        """Whether Ollama may have dropped a part of the prompt. Its token count covers only what it kept."""
        messages = call.body.get("messages") or call.body.get("input")
        older = [_size(each) for each in messages[:-1] if not _is_system(each)] if isinstance(messages, list) else []
        size, kept = _size(call.body), reply.input_tokens
        # Ollama stops dropping messages once the rest fit, so the unused room is smaller than one message.
        dropped = min(size / _FEWEST_BYTES, kept + max(older, default=0) / _FEWEST_BYTES) > self.tokens
        # If even the last message doesn't fit, Ollama keeps the whole context's worth of tokens, or half of it.
        halved = abs(kept - self.tokens / 2) < 16 and size > self.tokens * _FEWEST_BYTES
        return dropped or halved or kept + reply.output_tokens >= self.tokens - 1 or size > self.tokens * _MOST_BYTES


class Ollama:
    """Gives the requests to one Ollama server a large context, and deletes the temporary models afterwards."""

    def __init__(self, client: httpx2.AsyncClient, upstream: httpx2.URL) -> None:
        self._client = client
        self._root = str(upstream).rstrip("/").removesuffix("/v1")
        self._lock = asyncio.Lock()
        self._contexts: dict[str, int | None] = {}
        self._aliases: dict[str, str] = {}
        self._made: list[str] = []

    async def widen(self, call: ModelCall) -> Window | None:
        """Change the request so that it has a large context. Returns the window to check its reply against, if any."""
        async with self._lock:
            if (model := call.model) not in self._contexts:
                self._contexts[model] = _context_for(await self._ask("/api/show", {"model": model}, 400, 404))
            if not (tokens := self._contexts[model]):
                return None
            if call.protocol == "ollama":
                call.section("options")["num_ctx"] = call.section("options").get("num_ctx") or tokens
                call.body = {"truncate": False, "shift": False} | call.body
                return None
            if model not in self._aliases:
                self._made.append(alias := re.sub(r"(:[^:/]*)?$", f":netdrill-{secrets.token_hex(6)}", model, count=1))
                await self._ask("/api/create", {"model": alias, "from": model, "parameters": {"num_ctx": tokens}})
                self._aliases[model] = alias
        call.body["model"] = self._aliases[model]
        return Window(model, self._aliases[model], tokens)

    async def close(self) -> None:
        for alias in self._made:
            with contextlib.suppress(httpx2.HTTPError):
                await self._client.request(
                    "DELETE", f"{self._root}/api/delete", json={"model": alias}, timeout=_DELETE_TIMEOUT
                )

    async def _ask(self, path: str, body: Json, *agents_own: int) -> Json:
        """POST to Ollama's own API. The statuses in `agents_own` are the agent's fault, and others the service's."""
        answer = await self._client.post(self._root + path, json=body | {"stream": False})
        if answer.status_code in agents_own:
            raise Refused(answer.status_code, answer.text)
        with contextlib.suppress(ValueError):
            if answer.is_success and isinstance(said := answer.json(), dict):
                return said
        why = f"{path} answered {answer.status_code}: {answer.text}"
        raise Refused(502, f"Ollama's context can't be set, so it could cut the prompt short; {why}")


def _context_for(about: Json) -> int | None:
    """The context size to ask for, given a model's details. None for a hosted model, which has its full context."""
    if about.get("remote_host"):
        return None
    own = re.search(r"^num_ctx +(\d+)", about.get("parameters") or "", re.MULTILINE)
    facts = about.get("model_info") or {}
    wanted = max(ollama_context(), int(own[1]) if own else 0)
    return min(wanted, int(facts.get(f"{facts.get('general.architecture')}.context_length") or wanted))


def _is_system(message: object) -> bool:
    return isinstance(message, dict) and message.get("role") == "system"


def _size(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False).encode(errors="replace"))
