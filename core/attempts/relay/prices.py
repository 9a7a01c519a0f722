"""Pricing a model's reply. LiteLLM does it, so that a command agent and `llm` pay the same for the same reply."""

import contextlib
import importlib
import math
import os
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any


@cache
def load_prices() -> Any:
    """Import LiteLLM. That takes seconds, so call this off the event loop, before a lab boots."""
    # Without these, LiteLLM downloads its price tables and other data, and reads any .env that it finds.
    os.environ.setdefault("LITELLM_OFFLINE_MODE", "true")
    os.environ.setdefault("LITELLM_MODE", "PRODUCTION")
    litellm: Any = importlib.import_module("litellm")
    litellm.suppress_debug_info = True
    return litellm


def cost_of(models: Sequence[str], provider: str, usage: Mapping[str, Any], service_tier: str = "") -> float | None:
    """The cost in dollars, for the first of the models that has a price. `usage` is in the service's own form."""
    if isinstance(charged := usage.get("cost"), float) and 0 < charged < math.inf:  # as OpenRouter reports it
        return charged
    litellm = load_prices()
    names = (name for model in models for name in (f"{provider}/{model}", model) if name in litellm.model_cost)
    if provider == "ollama" or not (name := next(names, None)):
        return None
    with contextlib.suppress(Exception):  # LiteLLM's errors have no base class, and a service may send any counts
        response = litellm.ModelResponse(model=name, service_tier=service_tier or None)
        response.usage = _converted(litellm, dict(usage))
        owner = litellm.model_cost[name]["litellm_provider"]
        return float(litellm.completion_cost(response, custom_llm_provider=owner)) or None
    return None


def _converted(litellm: Any, usage: dict[str, Any]) -> Any:
    """Convert a service's token counts as LiteLLM's own client for that protocol would."""
    if "promptTokenCount" in usage:
        return litellm.VertexGeminiConfig.calculate_usage({"usageMetadata": usage})
    if "prompt_tokens" in usage:
        return litellm.Usage(**usage)
    if "input_tokens_details" in usage:
        reader = importlib.import_module("litellm.responses.utils").ResponseAPILoggingUtils
        return reader.transform_response_api_usage_to_chat_usage(usage)
    return litellm.AnthropicConfig().calculate_usage(usage, None)
