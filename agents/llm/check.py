"""Checking that a model works, with two cheap turns and a tool call."""

from collections.abc import Sequence

from netdrill.agents.llm.calls import calls_in
from netdrill.agents.llm.provider import ContextFull, Provider
from netdrill.agents.llm.reply import Message, Reply
from netdrill.agents.llm.retries import FEW_TRIES
from netdrill.core.agent_contract import Endpoint, ModelCheck
from netdrill.core.errors import ProviderError
from netdrill.core.system.text import one_line

PURPOSE = "netdrill is checking that it can use this model."

_TOOL = {
    "name": "get_port_state",
    "description": "Say whether a port is up or down.",
    "parameters": {"type": "object", "properties": {"port": {"type": "string"}}, "required": ["port"]},
}


async def check_model(provider: Provider) -> ModelCheck:
    """Have the model call a tool and read its result. Raises ProviderError, saying which step failed."""
    talk: list[Message] = [
        {"role": "system", "content": PURPOSE},
        {"role": "user", "content": f"Call {_TOOL['name']} for the port eth0, and then give its state in one word."},
    ]
    first = await _turn(provider, talk)
    calls = calls_in(first.message, talk)
    if not any(call.tool == _TOOL["name"] and call.arguments is not None for call in calls):
        said = one_line(first.message.get("content") or " ".join(f"{call.tool} {call.raw}" for call in calls), 120)
        raise ProviderError(
            f"{provider.model} answered {said!r}, and didn't call the tool that it was told to call. "
            "Choose a model that can call tools; a local server may need tool calling switched on"
        )
    talk.append(first.message | {"tool_calls": [call.as_sent() for call in calls]})
    talk += [{"role": "tool", "tool_call_id": call.id, "content": "eth0 is down"} for call in calls]
    try:
        second = await _turn(provider, talk)
    except ProviderError as error:
        raise ProviderError(f"the model called the tool, but the request with its result failed: {error}") from None
    if not (second.message.get("content") or second.message.get("tool_calls")):
        raise ProviderError(f"{provider.model} called the tool, but its reply to the result was empty")
    return summary(provider, (first, second))


async def check_endpoint(endpoint: Endpoint, model: str) -> ModelCheck:
    """Run `check_model` on a model at the endpoint that an adapter will use."""
    return await check_model(await Provider.at(endpoint, model))


def summary(provider: Provider, replies: Sequence[Reply]) -> ModelCheck:
    """Return the result of a passed check, with its replies' tokens and cost added up."""
    prices = [reply.cost_usd for reply in replies if reply.cost_usd is not None]
    return ModelCheck(
        model=provider.model,
        served_model=replies[-1].model if replies else None,
        total_tokens=sum(reply.input_tokens + reply.output_tokens for reply in replies),
        cost_usd=round(sum(prices), 8) if prices else None,
    )


async def _turn(provider: Provider, talk: list[Message], tries: int = FEW_TRIES) -> Reply:
    try:
        reply = await provider.complete(talk, tries=tries, tools=[{"type": "function", "function": _TOOL}])
    except ContextFull as error:
        raise ProviderError(f"the context of {provider.model} is too small for even a short request: {error}") from None
    if reply.call_error:
        if tries > 1:  # even a good model writes a bad call now and then
            return await _turn(provider, talk, tries - 1)
        raise ProviderError(f"the service couldn't read the tool calls of {provider.model}: {reply.call_error}")
    if reply.is_blocked:
        raise ProviderError(f"the safety filter of {provider.model} blocked its reply")
    return reply
