"""What a reply cost, by the table that ships with LiteLLM. Reading that alone spares an import of many seconds."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from netdrill.core.command.replies import Tokens

_RATES = (
    "input_cost_per_token",
    "output_cost_per_token",
    "cache_read_input_token_cost",
    "cache_creation_input_token_cost",
)


def cost_of(models: Sequence[str], provider: str, tokens: Tokens) -> float | None:
    """For the first of the models that has a price."""
    names = (name for model in models for name in (f"{provider}/{model}", model))
    if not (rates := next(filter(None, map(_table().get, names)), None)):
        return None
    fresh, out, read, written = rates
    uncached = max(tokens.input - tokens.cache_read - tokens.cache_written, 0)
    cached = tokens.cache_read * (read or fresh) + tokens.cache_written * (written or fresh)
    return uncached * fresh + cached + tokens.output * out or None


@cache
def _table() -> dict[str, list[float]]:
    path = Path(str(distribution("litellm").locate_file("litellm/model_prices_and_context_window_backup.json")))
    return {name: [row.get(rate) or 0.0 for rate in _RATES] for name, row in json.loads(path.read_bytes()).items()}
