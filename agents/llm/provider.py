"""Talking to a model service through LiteLLM: streaming a reply, retrying, and counting the cost."""

import asyncio
import contextlib
import math
import os
from dataclasses import replace
from functools import partial
from itertools import count
from operator import attrgetter
from typing import Any, Self

from netdrill.agents.llm import retries
from netdrill.agents.llm.reply import Message, Reply, assembled
from netdrill.agents.llm.route import Route, route_through, route_to
from netdrill.agents.llm.sampling import with_sampling
from netdrill.core.agent_contract import USE_OLLAMA, AgentOptions, Endpoint
from netdrill.core.errors import BadInput, ProviderError
from netdrill.core.settings import setting
from netdrill.core.system.concurrency import off_loop, preload

_IDLE_LIMIT = 600  # seconds
_CACHE_POINTS = ({"location": "message", "role": "system"}, {"location": "message", "index": -1})
# LiteLLM's chunks have no model id in OpenAI's Responses protocol, so it is read from the stream beneath them.
_RESPONSES_MODEL = attrgetter("streaming_response.completed_response.response.model")


class ContextFull(Exception):
    """The conversation no longer fits the model."""


class Rejected(ProviderError):
    """The model service refused the request as invalid, with status 400 or 422."""


class Progress:
    """Receives progress reports on a request to a model. This base class ignores them."""

    async def received(self) -> None:
        """Called when part of the reply arrives."""

    async def retrying(self, why: str, *, is_rate_limit: bool) -> None:
        """Called when a try has failed and another will follow."""


_UNWATCHED = Progress()


class Provider:
    """A client for one model."""

    def __init__(self, litellm: Any, route: Route) -> None:
        self._litellm = litellm
        self._idle_limit = _idle_limit()
        self._has_answered = False
        self.route = route

    @classmethod
    async def open(cls, options: AgentOptions) -> Self:
        """Create a client for the model in `options`.

        Raises BadInput for an unknown or retired model, a missing key, or a setting that the model can't take.
        """
        if not (model := options.model):
            raise BadInput("the llm agent needs a model: give -m MODEL, such as -m gpt-5.4-mini, or set NETDRILL_MODEL")
        litellm = await _litellm()
        route = await off_loop(lambda: with_sampling(litellm, route_to(litellm, model, options.provider), options))
        return cls(litellm, route)

    @classmethod
    async def at(cls, endpoint: Endpoint, model: str) -> Self:
        """Create a client for a model at the endpoint that an adapter will use."""
        litellm = await _litellm()
        return cls(litellm, route_through(litellm, endpoint, model))

    @property
    def model(self) -> str:
        return self.route.name

    async def complete(
        self, messages: list[Message], progress: Progress = _UNWATCHED, tries: int = retries.TRIES, **asked: object
    ) -> Reply:
        """Return the model's next reply. Its tokens and cost include those of any tries that were cut off.

        `asked` holds further arguments for LiteLLM, such as `tools` or `response_format`.
        """
        if self.route.is_claude and self.route.service != "openai" and "tools" in asked:
            # Claude caches a conversation only on request. A single question, which has no tools, isn't worth the price
            # of caching.
            asked["cache_control_injection_points"] = [dict(point) for point in _CACHE_POINTS]
        cut_off: list[Reply] = []
        for number in count(1):
            chunks: list[Any] = []
            try:
                served = await self._stream(messages, asked, chunks, progress)
            except ProviderError:
                raise
            except Exception as error:  # noqa: BLE001 - LiteLLM's errors have no base class of their own
                cut_off += [assembled(self._litellm, chunks, messages, None)] if chunks else []
                if empty := _reply_in_place_of(error, has_tools="tools" in asked):
                    reply = empty
                    break
                wait, reason = self._retry_delay(error, number, tries)
                is_rate_limit = retries.status_of(error) == 429
            else:
                reply = await off_loop(partial(assembled, self._litellm, chunks, messages, served))
                break
            why = f"The model service failed; trying again in {wait:.3g} s. {reason}"
            await progress.retrying(why, is_rate_limit=is_rate_limit)
            await asyncio.sleep(wait)
        self._has_answered = True
        return replace(
            reply,
            input_tokens=sum(each.input_tokens for each in (reply, *cut_off)),
            output_tokens=sum(each.output_tokens for each in (reply, *cut_off)),
            cost_usd=sum(each.cost_usd or 0 for each in (reply, *cut_off)) or None,
        )

    async def _stream(
        self, messages: list[Message], asked: dict[str, object], chunks: list[Any], progress: Progress
    ) -> str | None:
        """Append one reply's chunks to `chunks`. Returns the model's id, if the chunks don't have it."""
        async with asyncio.timeout(self._idle_limit) as deadline:
            stream = await self._litellm.acompletion(
                **self.route.arguments,
                **asked,
                messages=messages,
                stream=True,
                stream_options={"include_usage": True},
                timeout=2 * self._idle_limit,  # this applies to each read, and must outlast our idle limit
                max_retries=0,
            )
            source = stream.completion_stream
            async with contextlib.aclosing(stream):
                async for chunk in stream:
                    if self.route.is_custom and getattr(chunk, "system_fingerprint", None) == "fp_ollama":
                        raise ProviderError(USE_OLLAMA)
                    deadline.reschedule(asyncio.get_running_loop().time() + self._idle_limit)
                    chunks.append(chunk)
                    await progress.received()
        if not (stream.received_finish_reason or stream.intermittent_finish_reason):
            raise ConnectionError("the reply broke off before its end")
        with contextlib.suppress(AttributeError):
            return str(_RESPONSES_MODEL(source))
        return None

    def _retry_delay(self, error: Exception, number: int, tries: int) -> tuple[float, str]:
        """Return the seconds to wait after a failed try, and why it failed. Raises if it shouldn't be retried."""
        reason = retries.reason_for(error)
        if retries.is_overflow(error):
            raise ContextFull(reason) from None
        if is_silent := isinstance(error, TimeoutError):
            reason = f"it sent nothing for {self._idle_limit:g} s (NETDRILL_MODEL_IDLE_TIMEOUT)"
        if is_silent or (retries.is_unreachable(error) and not self._has_answered):
            tries = retries.FEW_TRIES
        if retries.status_of(error) == 404 and self.route.retirement:
            raise ProviderError(self.route.retirement) from None
        if (wait := retries.wait_after(error, number)) is None or number >= tries:
            kind = Rejected if retries.status_of(error) in (400, 422) else ProviderError
            raise kind(f"{self.model} failed on try {number}: {reason}") from None
        return wait, reason


def _reply_in_place_of(error: Exception, *, has_tools: bool) -> Reply | None:
    """An empty reply, if the error is about what the model wrote or was asked, and the service itself works."""
    empty = Reply({"role": "assistant", "content": None})
    if has_tools and retries.is_malformed_call(error):
        return replace(empty, call_error=retries.reason_for(error))
    return replace(empty, is_blocked=True) if retries.is_blocked(error) else None


async def _litellm() -> Any:
    # Without these, LiteLLM downloads its price tables on import, and reads any .env file that it finds.
    os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    litellm: Any = await preload("litellm")
    litellm.suppress_debug_info = litellm.disable_hf_tokenizer_download = True
    return litellm


def _idle_limit() -> float:
    given = setting("MODEL_IDLE_TIMEOUT") or _IDLE_LIMIT
    with contextlib.suppress(ValueError):
        if 0 < float(given) < math.inf:
            return float(given)
    raise BadInput(f"NETDRILL_MODEL_IDLE_TIMEOUT should be a number of seconds above 0, not {given!r}")
