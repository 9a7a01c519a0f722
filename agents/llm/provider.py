"""Talking to a model service through LiteLLM: naming the model, retrying, and counting the cost."""

import asyncio
import contextlib
import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from netdrill.agents.services import address_of
from netdrill.core.background import off_loop, preload
from netdrill.core.contract import AgentOptions
from netdrill.core.errors import BadInput, ProviderError, unknown
from netdrill.core.keys import without_keys

Message = dict[str, Any]

_TRIES = 5
_FIRST_WAIT, _LONGEST_WAIT = 0.5, 60.0
_TIMEOUT = 300
_PASSING = (408, 409, 429)  # and every 5xx


class ContextFull(Exception):
    """The conversation no longer fits the model."""


@dataclass(frozen=True)
class Reply:
    message: Message
    input_tokens: int
    output_tokens: int
    cost_usd: float | None


class Provider:
    def __init__(self, litellm: Any, request: dict[str, Any]) -> None:
        self._litellm = litellm
        self._request = request

    @classmethod
    async def open(cls, options: AgentOptions) -> "Provider":
        """Raises BadInput for an unknown model or a missing key."""
        if not options.model:
            raise BadInput("the llm agent needs a model: give -m MODEL, such as -m gpt-5.4-mini, or set NETDRILL_MODEL")
        # Without these, it downloads its tables of prices and the like, and reads whatever .env it finds.
        os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
        os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
        litellm: Any = await preload("litellm")
        litellm.suppress_debug_info = True
        request = _route(litellm, options.model, options.provider)
        await off_loop(lambda: _require_key(litellm, request))
        if options.reasoning_effort:
            request["reasoning_effort"] = options.reasoning_effort
        sampling = {"temperature": options.temperature, "seed": options.sampling_seed}
        return cls(litellm, request | {name: value for name, value in sampling.items() if value is not None})

    @property
    def model(self) -> str:
        return str(self._request["model"])

    async def complete(
        self, messages: list[Message], on_retry: Callable[[str], Awaitable[None]], **asked: object
    ) -> Reply:
        """`asked` is more of LiteLLM's arguments, such as `tools` or `response_format`."""
        for attempt in range(1, _TRIES + 1):
            try:
                response = await self._litellm.acompletion(
                    **self._request, **asked, messages=messages, timeout=_TIMEOUT, max_retries=0, drop_params=True
                )
                return self._reply(response)
            except self._litellm.ContextWindowExceededError as error:
                raise ContextFull(_without_keys(error)) from None
            except Exception as error:  # noqa: BLE001 - LiteLLM's errors have no base class of its own
                status, reason = getattr(error, "status_code", None) or 500, _without_keys(error)
                if attempt == _TRIES or (status < 500 and status not in _PASSING):
                    raise ProviderError(f"{self.model} failed on try {attempt}: {reason}") from None
                wait = min(_asked_wait(error) or _FIRST_WAIT * 3 ** (attempt - 1), _LONGEST_WAIT)
            await on_retry(f"The model service failed; trying again in {wait:g} s. {reason}")
            await asyncio.sleep(wait)
        raise AssertionError("the last try returns or raises")

    def _reply(self, response: Any) -> Reply:
        usage = getattr(response, "usage", None)
        try:
            cost = self._litellm.completion_cost(response)
        except Exception:  # noqa: BLE001 - a bare Exception is how it says that it knows no price
            cost = None
        return Reply(
            message=response.choices[0].message.model_dump(exclude_none=True) if response.choices else {},
            input_tokens=getattr(usage, "prompt_tokens", 0) or 0,
            output_tokens=getattr(usage, "completion_tokens", 0) or 0,
            cost_usd=cost or None,
        )


def _route(litellm: Any, model: str, provider: str | None) -> dict[str, Any]:
    """LiteLLM's arguments for a model, with NIKA's providers and their variables."""
    if provider == "custom":
        base = address_of(provider)
        # Some key must be given, or OPENAI_API_KEY would be sent to this server.
        return {"model": f"openai/{model}", "api_base": base, "api_key": os.environ.get("CUSTOM_API_KEY") or "none"}
    if provider == "ollama":
        return {"model": f"ollama_chat/{model}", "api_base": address_of(provider)}
    known = [str(getattr(name, "value", name)) for name in litellm.provider_list]
    if provider and provider not in known:
        raise unknown("provider", provider, known)
    return {"model": model if not provider or model.startswith(f"{provider}/") else f"{provider}/{model}"}


def _require_key(litellm: Any, request: dict[str, Any]) -> None:
    model = request["model"]
    try:
        litellm.get_llm_provider(model)
    except litellm.BadRequestError:
        raise BadInput(f"LiteLLM knows no provider for {model!r}; name one, as in -m openai/{model}") from None
    if "api_base" in request:
        return
    for name in [name for name, value in os.environ.items() if name.endswith("_API_KEY") and not value]:
        del os.environ[name]  # LiteLLM takes an empty key for a key
    if missing := litellm.validate_environment(model)["missing_keys"]:
        raise BadInput(f"{model} needs {' and '.join(dict.fromkeys(missing))}; set it in the environment or in .env")


def _asked_wait(error: Exception) -> float | None:
    headers = getattr(error, "litellm_response_headers", None) or {}
    with contextlib.suppress(ValueError):
        return max(float(headers.get("retry-after", "")), 0.01)
    return None


def _without_keys(error: Exception) -> str:
    """Services quote a rejected key, and the message goes into the results. LiteLLM may add a traceback to it."""
    return " ".join(without_keys(str(error)).partition("Traceback (most recent call last)")[0].split())[:400]
