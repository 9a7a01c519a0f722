"""The reasoning effort, the temperature and the seed. Each reaches the model as it was given, or is refused."""

import json
import re
from typing import Any

from netdrill.agents.llm.route import Route
from netdrill.core.agent_contract import AgentOptions
from netdrill.core.errors import BadInput, unknown

EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max", "ultra")

_FLAGS = {"reasoning_effort": "-e", "temperature": "--temperature", "seed": "--sampling-seed"}


def with_sampling(litellm: Any, route: Route, options: AgentOptions) -> Route:
    """Add the options' sampling settings to a route. Raises BadInput for one that the model would refuse or ignore."""
    effort = options.reasoning_effort
    if effort and effort not in EFFORTS:
        raise unknown("reasoning effort", effort, EFFORTS)
    route = _with_protocol(route, effort)
    given = {"reasoning_effort": effort or None, "temperature": options.temperature, "seed": options.sampling_seed}
    settings: dict[str, object] = {}
    sent = _translated(litellm, route, settings)
    for name, value in given.items():
        if value is None:
            continue
        settings[name] = value
        try:
            before, sent = sent, _translated(litellm, route, settings)
        except litellm.BadRequestError:
            objection = "it doesn't support that" + _while_reasoning(route, name, effort)
        else:
            dropped = sent == before and value != "none"
            objection = "it would be ignored" if dropped else _objection(route, name, value, sent)
        if objection:
            raise BadInput(f"{route.name} can't take {_FLAGS[name]} {value}: {objection}")
    return _with_thinking(route.adding(**settings), sent)


def _with_protocol(route: Route, effort: str | None) -> Route:
    """Switch to OpenAI's Responses API where needed: from GPT-5.4 on, reasoning models call tools only there."""
    if route.service not in ("openai", "azure") or route.is_claude or route.model.startswith("responses/"):
        return route
    reasons = effort != "none" and route.version >= ((5, 4) if effort else (5, 6))
    if reasons or route.facts.get("mode") == "responses":
        return route.adding(model=f"{route.service}/responses/{route.model}")
    return route


def _translated(litellm: Any, route: Route, settings: dict[str, object]) -> dict[str, Any]:
    """Return the settings as LiteLLM would send them to this service."""
    model = route.model.removeprefix("responses/")
    return dict(litellm.get_optional_params(model=model, custom_llm_provider=route.service, **settings))


def _while_reasoning(route: Route, name: str, effort: str | None) -> str:
    can_stop = route.facts.get("supports_none_reasoning_effort") and effort != "none"
    return " while it reasons; give -e none" if name == "temperature" and can_stop else ""


def _objection(route: Route, name: str, value: object, sent: dict[str, Any]) -> str:
    """Say why a setting that LiteLLM accepts would still have no effect, or the wrong one. Empty if it works."""
    thinking = (sent.get("thinking") or {}).get("type")
    match name, route.service:
        case "reasoning_effort", "ollama_chat" if isinstance(sent.get("think"), bool):
            return "" if value in ("none", "high") else "its thinking is only on or off; give -e high or -e none"
        # LiteLLM checks the other effort levels itself.
        case "reasoning_effort", "openai" if value in ("max", "ultra") and route.facts:
            return "" if route.facts.get(f"supports_{value}_reasoning_effort") else "it doesn't support that"
        case "reasoning_effort", _:
            levels = set(re.findall(r'"(\w+)"', json.dumps(sent, default=str))) & set(EFFORTS)
            return f"it would be sent as {min(instead)}" if (instead := levels - {value}) else ""
        case "temperature", "deepseek" if thinking != "disabled":
            return "DeepSeek ignores it while the model thinks; give -e none"
        case "temperature", "anthropic" if value != 1 and thinking not in (None, "disabled"):
            return "it doesn't support that while it reasons; leave -e out"
        case "temperature", "anthropic" if sent.get("temperature", 1) > 1:
            return "its highest temperature is 1"
        case "seed", "deepseek":
            return "DeepSeek has no seed"
        case "seed", _ if "/responses/" in route.arguments["model"]:
            return "OpenAI's Responses protocol, which it needs in order to reason and call tools, has no seed"
    return ""


def _with_thinking(route: Route, sent: dict[str, Any]) -> Route:
    """Ask a Claude model that thinks to show its thinking, since its remarks between calls come in no other form."""
    by_default = route.facts.get("thinking_always_on") or route.facts.get("thinking_on_by_default")
    kind = (sent.get("thinking") or {}).get("type", "adaptive" if by_default else None)
    if not route.is_claude or route.service not in ("anthropic", "bedrock", "vertex_ai") or kind != "adaptive":
        return route
    thinking: dict[str, object] = {"type": "adaptive", "display": "summarized"}
    if route.service == "anthropic" and route.version > (5, 0):
        # These models refuse a thinking block that has moved, and LiteLLM moves later blocks ahead of the text.
        thinking["block_binding"] = {"prefix_mismatch_behavior": "drop_block"}
    return route.adding(thinking=thinking)
