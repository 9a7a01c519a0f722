"""Building LiteLLM's arguments for a model: its address, its key, and any settings that its service needs."""

import json
import os
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from netdrill.agents.services import SERVICES, address_of, is_set_up
from netdrill.core.agent_contract import Endpoint
from netdrill.core.errors import BadInput, unknown
from netdrill.core.settings import ollama_context, setting

_OTHER_KEYS = ("GOOGLE_API_KEY", "TOGETHERAI_API_KEY", "AWS_BEARER_TOKEN_BEDROCK", "VERTEXAI_PROJECT")
_ADDRESS_VARIABLES = ("{}_API_BASE", "{}_BASE_URL")


@dataclass(frozen=True)
class Route:
    """How to reach one model through LiteLLM."""

    name: str  # the model's name as it is shown to the user
    service: str  # LiteLLM's name for the provider
    model: str  # the service's name for the model
    facts: dict[str, Any]  # its row in LiteLLM's table of models, which may be empty
    arguments: dict[str, Any]
    is_custom: bool = False  # whether it is reached as a generic OpenAI-compatible server

    @property
    def is_claude(self) -> bool:
        return "claude" in self.model

    @property
    def version(self) -> tuple[int, int]:
        """The model's version: (5, 4) for gpt-5.4-mini, (5, 5) for claude-opus-5-5, or (0, 0) for other families."""
        found = re.search(r"(?:gpt|claude-[a-z]+)-(\d+)(?:[.-](\d)(?!\d))?", self.model)
        return (int(found[1]), int(found[2] or 0)) if found else (0, 0)

    @property
    def binds_thinking(self) -> bool:
        """Whether the model may refuse its earlier thinking blocks once the tools or earlier messages change."""
        return self.is_claude and not (0, 0) < self.version <= (5, 0)

    @property
    def retirement(self) -> str:
        """A message that says when the model was retired. Empty if it hasn't been."""
        date = self.facts.get("deprecation_date")
        is_past = date and date < f"{datetime.now(UTC):%F}"
        return f"{self.name} was retired on {date}; choose a current model" if is_past else ""

    def adding(self, **arguments: object) -> "Route":
        """Return a copy of this route with more arguments for LiteLLM."""
        return replace(self, arguments=self.arguments | arguments)


def route_to(litellm: Any, model: str, provider: str | None) -> Route:
    """Return the route to a model. Raises BadInput for an unknown provider, a retired model or a missing key."""
    route = _located(litellm, _named(litellm, model, provider))
    if "api_base" not in route.arguments:
        _refuse_retired(route)
        _require_key(litellm, route.name)
    if route.service == "ollama_chat":
        # LiteLLM asks Ollama about a model that isn't in its table, with a request that blocks the event loop.
        free = {"input_cost_per_token": 0, "output_cost_per_token": 0}
        litellm.model_cost.setdefault(route.name, free | {"litellm_provider": route.service, "mode": "chat"})
        # By default Ollama has a context of 4,096 tokens, and silently drops whatever doesn't fit.
        return route.adding(num_ctx=ollama_context(), extra_body={"truncate": False, "shift": False})
    return replace(route, is_custom=route.service == "openai")


def route_through(litellm: Any, endpoint: Endpoint, model: str) -> Route:
    """Return the route to a model at a given endpoint, in that endpoint's API."""
    prefix = {"messages": "anthropic", "responses": "openai/responses"}.get(endpoint.protocol or "", "openai")
    route = _located(
        litellm, {"model": f"{prefix}/{model}", "api_base": endpoint.url, "api_key": endpoint.key or "none"}
    )
    if endpoint.key and "ANTHROPIC_AUTH_TOKEN" in endpoint.key_variables:  # LiteLLM would send only `x-api-key`
        route = route.adding(extra_headers={"Authorization": f"Bearer {endpoint.key}"})
    return replace(route, name=model)


def _located(litellm: Any, arguments: dict[str, Any]) -> Route:
    name = arguments["model"]
    try:
        model, service, *_ = litellm.get_llm_provider(name)
    except litellm.BadRequestError:
        raise BadInput(f"LiteLLM knows no provider for {name!r}; name one, as in -m openai/{name}") from None
    plain = model.removeprefix("responses/")
    facts = litellm.model_cost.get(f"{service}/{plain}") or litellm.model_cost.get(plain) or {}
    return Route(name, service, model, facts, arguments)


def missing_key() -> str:
    """Say which variable must be set before any model can be used. Empty if a service is set up."""
    if (chosen := setting("LLM_PROVIDER")) in SERVICES:
        service = SERVICES[chosen]
        is_ready = is_set_up(chosen) or (service.url and not service.needs_key)
        return "" if is_ready else (service.key_variables if service.needs_key else service.url_variables)[0]
    # Importing LiteLLM would take seconds, so its table of models is read for the names of its providers.
    table = Path(str(distribution("litellm").locate_file("litellm/model_prices_and_context_window_backup.json")))
    providers = {
        row["litellm_provider"] for row in json.loads(table.read_bytes()).values() if row.get("mode") == "chat"
    }
    keys = (*_OTHER_KEYS, *(f"{provider.upper()}_API_KEY" for provider in providers))
    if any(map(is_set_up, SERVICES)) or any(os.environ.get(key, "").strip() for key in keys):
        return ""
    return "a key such as OPENAI_API_KEY, or OLLAMA_API_URL or CUSTOM_API_BASE"


def _named(litellm: Any, model: str, provider: str | None) -> dict[str, Any]:
    """Return LiteLLM's full name for a model, with its address if it is on Ollama or a custom server."""
    if provider == "custom":
        base = address_of(provider)
        # Some key must be given, or OPENAI_API_KEY would be sent to this server.
        return {"model": f"openai/{model}", "api_base": base, "api_key": os.environ.get("CUSTOM_API_KEY") or "none"}
    if provider == "ollama":
        return {"model": f"ollama_chat/{model.removeprefix('ollama/')}", "api_base": address_of(provider)}
    known = [str(getattr(name, "value", name)) for name in litellm.provider_list]
    if provider and provider not in known:
        raise unknown("provider", provider, known)
    name = model if not provider or model.startswith(f"{provider}/") else f"{provider}/{model}"
    if not name.startswith(("ollama/", "ollama_chat/")):
        return {"model": name}
    # LiteLLM's `ollama/` only imitates tool calls, while `ollama_chat/` uses Ollama's native ones.
    address = os.environ.get("OLLAMA_API_BASE") or address_of("ollama")
    return {"model": f"ollama_chat/{name.partition('/')[2]}", "api_base": address}


def _refuse_retired(route: Route) -> None:
    """Raise BadInput for a retired model, unless the service's address is overridden: another server may have it."""
    elsewhere = any(os.environ.get(variable.format(route.service.upper())) for variable in _ADDRESS_VARIABLES)
    if route.retirement and route.service in SERVICES and not elsewhere:
        raise BadInput(route.retirement)


def _require_key(litellm: Any, model: str) -> None:
    for name in [name for name, value in os.environ.items() if name.endswith("_API_KEY") and not value]:
        del os.environ[name]  # LiteLLM would accept an empty value as a key
    if missing := litellm.validate_environment(model)["missing_keys"]:
        raise BadInput(f"{model} needs {' and '.join(dict.fromkeys(missing))}; set it in the environment or in .env")
