"""One request to a model service: its sampling settings, its stream and its retries."""

import asyncio
import json
import threading
from types import SimpleNamespace

import pytest

from netdrill.agents.llm import provider as provider_module
from netdrill.agents.llm.check import check_model
from netdrill.agents.llm.provider import ContextFull, Provider
from netdrill.agents.llm.sampling import EFFORTS
from netdrill.core.agent_contract import AgentOptions
from netdrill.core.errors import BadInput, ProviderError
from tests.support.provider import calls, fails, paced, says
from tests.support.services import MODELS, choice, services

HELLO = [{"role": "user", "content": "Hello."}]
FINE = says("All is well.")


async def opened(protocol="openai-chat", **options):
    return await Provider.open(AgentOptions(**choice(protocol) | options))


@pytest.fixture
def waits(monkeypatch):
    """The seconds that the provider means to wait between tries. It doesn't really wait."""
    asked = []

    async def sleep(seconds):
        asked.append(seconds)

    monkeypatch.setattr(provider_module, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    return asked


def settings_in(request):
    return json.dumps({k: v for k, v in request.items() if k not in ("messages", "input", "contents", "tools")})


@pytest.mark.parametrize(
    ("protocol", "taken"),
    [
        ("openai-chat", {"temperature", "sampling_seed", "none", "low", "medium", "high", "xhigh"}),
        ("openai-responses", {"none", "low", "medium", "high", "xhigh", "max"}),
        ("anthropic", {"low", "medium", "high", "xhigh", "max"}),
        ("gemini", {"temperature", "sampling_seed", "minimal", "low", "medium", "high"}),
        ("deepseek", {"none", "high", "max"}),
        ("ollama", {"temperature", "sampling_seed", "none", "high"}),
    ],
)
async def test_a_setting_reaches_the_service_or_is_refused_before_any_request(protocol, taken):
    cases = {effort: {"reasoning_effort": effort} for effort in EFFORTS}
    cases |= {"temperature": {"temperature": 0.25}, "sampling_seed": {"sampling_seed": 4321}}
    switches = {"deepseek": {"none": '"disabled"'}, "ollama": {"none": '"think": false', "high": '"think": true'}}
    marks = {"temperature": '"temperature": 0.25', "sampling_seed": '"seed": 4321'} | switches.get(protocol, {})
    sent = set()
    for name, options in cases.items():
        with services(FINE) as requests:
            try:
                model = await opened(protocol, **options)
            except BadInput as error:
                assert "can't take" in str(error)  # noqa: PT017 - either result is right
                continue
            await check_model(model)
        assert all(marks.get(name, f'"{name}"') in settings_in(request) for request in requests.checks), name
        sent.add(name)
    assert sent >= taken


@pytest.mark.parametrize(
    ("protocol", "options", "message"),
    [
        ("openai-responses", {"reasoning_effort": "minimal"}, "can't take -e minimal"),
        ("openai-chat", {"model": "gpt-4.1", "reasoning_effort": "high"}, "can't take -e high"),
        ("deepseek", {"reasoning_effort": "hihg"}, "did you mean 'high'"),
        ("anthropic", {"reasoning_effort": "none"}, "can't take -e none"),
        ("anthropic", {"sampling_seed": 1}, "can't take --sampling-seed 1"),
        ("openai-responses", {"temperature": 0.0}, "give -e none"),
        ("openai-chat", {"temperature": 0.0, "reasoning_effort": "low"}, "give -e none"),
        ("deepseek", {"temperature": 0.0}, "ignores it while the model thinks"),
        ("ollama", {"reasoning_effort": "low"}, "only on or off"),
    ],
)
async def test_a_setting_that_would_have_no_effect_is_refused(protocol, options, message):
    with services(FINE), pytest.raises(BadInput, match=message):
        await opened(protocol, **options)


async def test_a_retired_model_is_named_as_such():
    for model, date in (("gpt-5-mini", "2026-12-11"), ("anthropic/claude-sonnet-4-5", "2026-11-30")):
        with pytest.raises(BadInput, match=f"{model} was retired on {date}"):
            await Provider.open(AgentOptions(model))
        with services(FINE), pytest.raises(ProviderError, match=f"{model} was retired on {date}"):
            await (await Provider.open(AgentOptions(model))).complete(HELLO)


@pytest.mark.parametrize("protocol", MODELS)
@pytest.mark.parametrize("how", [ConnectionError, EOFError])
async def test_a_reply_that_breaks_off_is_asked_for_again(protocol, how, waits):
    def cut(piece):
        if piece == {"anthropic": 4, "openai-responses": 6}.get(protocol, 2):
            raise how

    with services(paced(says("This is never finished."), cut), FINE) as requests:
        reply = await (await opened(protocol)).complete(HELLO)
    assert (reply.message["content"], len(requests), len(waits)) == ("All is well.", 2, 1)
    assert reply.input_tokens > 100, "the try that was cut off is paid for too"


async def test_only_silence_ends_a_request_and_not_its_length(monkeypatch, waits):
    with services(FINE):
        await (await opened()).complete(HELLO)  # LiteLLM imports more on its first request
    monkeypatch.setenv("NETDRILL_MODEL_IDLE_TIMEOUT", "3")
    over, long = threading.Event(), calls("tool", {})
    long["tool_calls"] = [call for _ in range(20) for call in calls("tool", {})["tool_calls"]]
    with services(paced(long, lambda _: over.wait(0.05))) as requests:
        reply = await (await opened()).complete(HELLO)
    assert (len(reply.message["tool_calls"]), len(requests)) == (20, 1)

    monkeypatch.setenv("NETDRILL_MODEL_IDLE_TIMEOUT", "0.2")
    with services(paced(FINE, lambda _: over.wait())):
        try:
            with pytest.raises(ProviderError, match="try 3: it sent nothing"):
                await (await opened()).complete(HELLO)
        finally:
            over.set()


@pytest.mark.parametrize("given", ["0", "soon", "inf"])
async def test_a_bad_idle_timeout_is_explained(monkeypatch, given):
    monkeypatch.setenv("NETDRILL_MODEL_IDLE_TIMEOUT", given)
    with services(FINE), pytest.raises(BadInput, match="a number of seconds above 0"):
        await opened()


@pytest.mark.parametrize(
    ("protocol", "how", "seconds"),
    [
        ("gemini", {"headers": {}, "details": [{"@type": "google.rpc.RetryInfo", "retryDelay": "47s"}]}, 47),
        ("openai-chat", {"headers": {"retry-after-ms": "2500", "Retry-After": "3"}}, 2.5),
        ("openai-responses", {"headers": {"Retry-After": "90"}}, 90),
        ("anthropic", {"headers": {"Retry-After": "7"}}, 7),
    ],
)
async def test_it_waits_as_long_as_the_service_asks(protocol, how, seconds, waits):
    with services(fails(429, **how), FINE):
        await (await opened(protocol)).complete(HELLO)
    assert waits == [seconds]


async def test_it_outlasts_minutes_of_overload(waits):
    with services(*[fails(529, "Overloaded", headers={})] * 9, FINE):
        assert (await (await opened("anthropic")).complete(HELLO)).message["content"] == "All is well."
    assert 240 < sum(waits) < 310


@pytest.mark.parametrize(
    "failure",
    [fails(429, "You exceeded your current quota.", "insufficient_quota"), fails(429, headers={"Retry-After": "3600"})],
)
async def test_it_does_not_wait_for_a_quota_that_is_used_up(failure, waits):
    with services(failure), pytest.raises(ProviderError, match="on try 1"):
        await (await opened()).complete(HELLO)
    assert not waits


@pytest.mark.parametrize(
    ("protocol", "text"),
    [
        ("openai-chat", "Your input exceeds the context window of this model."),
        ("openai-responses", "Your input exceeds the context window of this model."),
        ("openai-chat", "The decoder prompt (length 9000) is longer than the maximum model length of 8192."),
        ("openai-chat", "request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it"),
        ("anthropic", "prompt is too long: 210000 tokens > 200000 maximum"),
        ("gemini", "The input token count (1100000) exceeds the maximum number of tokens allowed (1048576)."),
        ("deepseek", "This model's maximum context length is 131072 tokens."),
        ("ollama", "the input length exceeds the context length"),
    ],
)
async def test_each_wording_of_a_full_context_is_recognised(protocol, text):
    with services(fails(400, text)), pytest.raises(ContextFull):
        await (await opened(protocol)).complete(HELLO)
