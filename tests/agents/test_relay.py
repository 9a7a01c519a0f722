"""What the relay does with a request and its reply: streaming, counting, pricing and sampling."""

import json
import threading
from pathlib import Path

import pytest

from netdrill.agents.services import address_of
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.relay.assembly import whole_reply
from netdrill.core.attempts.relay.calls import ModelCall
from netdrill.core.attempts.relay.prices import cost_of, load_prices
from netdrill.core.attempts.relay.replies import Reply
from netdrill.core.errors import BadInput
from netdrill.core.store import events
from tests.support import protocols
from tests.support import provider as scripted
from tests.support.catalogue import Model, dated
from tests.support.cli import netdrill
from tests.support.labs import booted
from tests.support.provider import calls, fails, paced, says
from tests.support.relay import ASKING, MODELS, time_from_first_words, told
from tests.support.services import services

STREAMED = [(protocol, stream) for protocol in MODELS for stream in (False, True)]


@pytest.fixture(scope="module")
async def session():
    async with booted() as session:
        yield session


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/completions", {"messages": [{"role": "developer", "content": "S"}, {"role": "user", "content": "U"}]}),
        ("/responses", {"instructions": "S", "input": "U"}),
        ("/api/generate", {"system": "S", "prompt": "U"}),
        (
            ":generateContent",
            {"systemInstruction": {"parts": [{"text": "S"}]}, "contents": [{"role": "user", "parts": [{"text": "U"}]}]},
        ),
        (
            "/messages",
            {
                "system": [{"text": "S"}],
                "messages": [
                    {"role": "user", "content": [{"text": "U"}]},
                    {"role": "user", "content": [{"type": "tool_result", "content": "R"}]},
                    7,
                ],
            },
        ),
    ],
)
def test_the_prompts_of_each_protocol_are_found(path, body):
    prompts = ModelCall.parse(path, json.dumps(body).encode()).prompts
    assert [(each.role, each.text) for each in prompts] == [("system", "S"), ("user", "U")]


def edit_replies(monkeypatch, old, new):
    def edited(*arguments):
        kind, pieces = protocols.reply(*arguments)
        return kind, [piece.replace(old, new) for piece in pieces]

    monkeypatch.setattr(scripted, "reply", edited)


@pytest.mark.parametrize("protocol", MODELS)
async def test_the_agent_reads_a_replys_start_before_the_service_has_sent_its_end(attempt, session, protocol):
    read, released = threading.Event(), []
    source = f"""{ASKING}
def f(gateway):
    reply = send({protocol!r}, stream=True)
    reply.readline()
    ask("chat", "Go on.", model="my-model")  # tells the server that the first piece has come
    print(reply.read().decode())
"""
    slow = paced(says("One, two."), lambda number: number == 1 and released.append(read.wait(30)))
    with services(slow, lambda: read.set() or says("")):
        result, log = await attempt("agent.py:f", source)
    assert (released, "two." in log) == ([True], True)
    assert [(step.input_tokens, step.output_tokens) for step in told(result) if "One, two." in step.text] == [(100, 10)]
    assert sorted(each.text for each in told(result, events.Prompted)) == ["Go on.", "Hi."]


async def test_each_reply_is_recorded_with_the_model_that_served_it_and_the_runs_sampling_settings(attempt):
    source = f"{ASKING}\ndef f(temperature): [ask(p, stream=s) for p, s in {STREAMED}]; print(temperature)"
    with services(says("Hm.")) as requests:
        result, log = await attempt("agent.py:f", source, temperature=0.3)
    assert (log, requests.refused) == ("0.3\n", [])
    assert [(each.get("options") or each.get("generationConfig") or each)["temperature"] for each in requests] == [
        0.3
    ] * len(STREAMED)
    assert [(step.model, step.input_tokens, step.output_tokens, bool(step.cost_usd)) for step in told(result)] == [
        (dated(MODELS[protocol]), 100, 10, protocol != "ollama") for protocol, _ in STREAMED
    ]


async def test_the_runs_seed_replaces_the_agents_and_a_request_that_cant_carry_it_is_refused(attempt):
    source = f"{ASKING}\ndef f(): ask('chat', seed=1); ask('gemini'); ask('ollama'); ask('responses')"
    with services(says("Hm.")) as requests:
        result, _ = await attempt("agent.py:f", source, sampling_seed=7)
    assert [(each.get("options") or each.get("generationConfig") or each)["seed"] for each in requests] == [7] * 3
    assert (result.outcome, "/v1/responses can't carry one" in result.reason) == ("agent_error", True)


async def test_a_temperature_that_deepseek_would_ignore_is_refused(attempt):
    source = f"""{ASKING}
def f():
    ask("chat", model="deepseek-v4-pro", thinking={{"type": "disabled"}})
    ask("chat", model="deepseek-v4-pro")
"""
    with services(says("Hm.")) as requests:
        result, _ = await attempt("agent.py:f", source, provider="deepseek", temperature=0.3)
    assert ([each["temperature"] for each in requests], "DeepSeek would ignore" in result.reason) == ([0.3], True)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("cmd:true", {"provider": "anthropic", "sampling_seed": 1}, "anthropic takes no sampling seed"),
        ("sdk.codex_sdk", {"model": "gpt-6-sol", "sampling_seed": 1}, "Responses API with gpt-6-sol"),
        ("byo.autogen", {"model": "gpt-6-sol", "sampling_seed": 1}, "Responses API with gpt-6-sol"),
        ("byo.mcp_agent", {"model": "gpt-5.4-mini", "temperature": 0}, "no temperature while gpt-5.4-mini reasons"),
        ("byo.langgraph", {"provider": "deepseek", "model": "deepseek-v4-pro", "temperature": 0}, "add -e none"),
        ("sdk.claude_sdk", {"temperature": 0}, "takes no temperature"),
    ],
)
async def test_a_sampling_setting_that_cant_take_effect_is_refused_before_any_lab(name, options, message):
    with services(says("")), pytest.raises(BadInput, match=message):
        await load_agent(name, **options)


async def test_a_sampling_setting_is_refused_if_there_is_no_service_to_send_it_to():
    with pytest.raises(BadInput, match="no model service is set up"):
        await load_agent("cmd:true", temperature=0)


@pytest.mark.parametrize("protocol", MODELS)
def test_a_gathered_stream_is_the_reply_that_the_service_would_have_sent_whole(monkeypatch, protocol):
    model = Model({"chat": "deepseek-v4-pro", "messages": "claude-opus-5-5"}.get(protocol, MODELS[protocol]))
    call = ModelCall("", protocol, {"stream": False, "thinking": {"type": "adaptive", "display": "summarized"}})
    step = calls("look", {"node": "pc1"}, "Is it up?")
    step["tool_calls"] += calls("look", {"node": "pc2"})["tool_calls"]
    bodies = []
    for request in (call.body, call.streamed().body | {"stream": True}):
        monkeypatch.setattr(protocols, "_ids", iter(range(99)))
        bodies.append("".join(protocols.reply(protocol, model, request, step)[1]))
    whole, reply = json.loads(bodies[0]), Reply()
    if protocol == "chat":
        whole["choices"][0]["logprobs"] = None
    if protocol == "gemini":
        whole["candidates"][0]["content"]["parts"][:2] = [{"text": "Is it up?"}]
    assert whole_reply(protocol, [event for line in bodies[1].split("\n") for event in reply.read(line)]) == whole


async def test_a_service_that_wont_stream_is_asked_as_the_agent_asked(attempt):
    source = f"{ASKING}\ndef f(): print(*(json.loads(ask('chat'))['choices'][0]['message']['content'] for _ in '12'))"
    with services(fails(400, "Your organization must be verified to stream this model."), says("Hm.")) as asked:
        _, log = await attempt("agent.py:f", source)
    assert (log, [request.get("stream") for request in asked]) == ("Hm. Hm.\n", [True, None, None])


async def test_a_reply_that_the_service_cuts_off_is_counted_and_is_the_services_failure(attempt):
    def cut_at(piece):
        def before(number):
            if number == piece:
                raise ConnectionError

        return paced(says("word " * 400), before)

    pieces = {"chat": 2, "responses": 4, "messages": 3, "gemini": 1, "ollama": 1}  # after half of the text
    source = f"""{ASKING}
def f():
    for protocol, stream in {STREAMED}:
        try:
            ask(protocol, stream=stream)
        except (OSError, http.client.HTTPException):
            print("broken")
"""
    with services(*(cut_at(pieces[protocol]) for protocol, _ in STREAMED)):
        result, log = await attempt("agent.py:f", source)
    assert (log.split(), result.outcome) == (["broken"] * len(STREAMED), "provider_error")
    assert [(step.input_tokens > 0, step.output_tokens, bool(step.cost_usd)) for step in told(result)] == [
        (True, 250, protocol != "ollama") for protocol, _ in STREAMED
    ]


@pytest.mark.parametrize("stream", [False, True])
async def test_a_slow_reply_that_the_time_limit_cuts_off_is_counted_and_is_not_excused(attempt, monkeypatch, stream):
    over = threading.Event()
    monkeypatch.setattr(protocols, "_pieces", lambda text: list(text or ""))
    time_from_first_words(monkeypatch)
    source = f"{ASKING}\ndef f(): ask('chat', stream={stream})"
    with services(paced(says("x" * 5000), lambda _: over.wait(0.02))):
        result, _ = await attempt("agent.py:f", source, AttemptOptions(time_limit=3))
        over.set()
    assert (result.outcome, result.metrics.out_tokens > 0, result.metrics.cost_usd > 0) == ("no_answer", True, True)
    assert "an estimate" in told(result, events.AgentWarning)[0].text


CACHE_WRITE = {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 20_000}
PRICED = [
    ("anthropic", "claude-haiku-5-5", {"input_tokens": 120_000, "output_tokens": 1000}),
    (
        "anthropic",
        "claude-opus-5-5",
        {"input_tokens": 10, "cache_creation_input_tokens": 20_000, "cache_creation": CACHE_WRITE, "output_tokens": 99},
    ),
    ("openai", "gpt-5.4", {"prompt_tokens": 300_000, "completion_tokens": 100}),
    (
        "openai",
        "responses/gpt-6-sol",
        {"input_tokens": 20_000, "input_tokens_details": {"cached_tokens": 500, "cache_write_tokens": 19_000}},
    ),
    ("deepseek", "deepseek-v4-pro", {"prompt_tokens": 1000, "prompt_cache_hit_tokens": 600, "completion_tokens": 50}),
    (
        "gemini",
        "gemini-3.5-flash",
        {"promptTokenCount": 900, "cachedContentTokenCount": 600, "thoughtsTokenCount": 70, "totalTokenCount": 980},
    ),
]


@pytest.mark.parametrize(("service", "model", "counts"), PRICED)
def test_a_reply_costs_what_litellm_says_when_it_fetches_that_reply(monkeypatch, service, model, counts):
    reply = Reply()

    def with_counts(*arguments):
        kind, [text] = protocols.reply(*arguments)
        body = json.loads(text)
        body["usageMetadata" if service == "gemini" else "usage"] |= counts
        reply.read(text := json.dumps(body))
        return kind, [text]

    monkeypatch.setattr(scripted, "reply", with_counts)
    with services(says("Hm.")):
        said, address = [{"role": "user", "content": "Hi."}], address_of(service)
        theirs = load_prices().completion(f"{service}/{model}", said, api_base=address)._hidden_params["response_cost"]
    assert theirs > 0
    assert cost_of((reply.model, model.removeprefix("responses/")), service, reply.usage) == pytest.approx(theirs)


@pytest.mark.full
def test_a_batch_stops_at_its_cost_by_the_higher_rate_for_a_long_prompt(home, monkeypatch):
    """At the flat rate the first case would cost $0.012, and the second would be run."""
    edit_replies(monkeypatch, '"input_tokens": 100', '"input_tokens": 120000')
    Path("agent.py").write_text(f"{ASKING}\ndef f(): ask('messages', model='claude-haiku-5-5')")
    Path("cases.yaml").write_text("- {scenario: simple_bgp, problem: link_down}\n" * 2)
    with services(says("Hm.")) as requests:
        run = ("benchmark", "run", "--config", "cases.yaml", "-a", "agent.py:f", "--batch-size", "1")
        said = netdrill(*run, "--max-cost", "0.05", code=1).stderr
    assert (len(requests), "the batch has cost $0.06" in said) == (1, True)


async def test_a_request_too_large_to_parse_quickly_is_refused(attempt):
    source = f"{ASKING}\ndef f(): ask('chat', messages=[[]] * 600_000)"
    with services(says("Hm.")) as requests:
        result, _ = await attempt("agent.py:f", source)
    assert (result.outcome, "413" in result.reason, requests) == ("agent_error", True, [])


async def test_ollama_gets_a_context_that_holds_the_prompt_and_keeps_no_model_of_ours(attempt):
    asked = [("ollama", True), ("chat", False), ("responses", True), ("messages", True)]
    source = f"""{ASKING}
def f():
    for protocol, stream in {asked}:
        print(ask(protocol, "word " * 8000, model="qwen3:8b", stream=stream))
"""
    with services(says("Hm.")) as requests:
        result, log = await attempt("agent.py:f", source, provider="ollama")
    assert [(step.text, step.model) for step in told(result)] == [("Hm.", dated("qwen3:8b"))] * len(asked)
    assert ("netdrill-" in log, requests.made) == (False, {})


@pytest.mark.parametrize(("protocol", "stream"), [("ollama", False), ("chat", False), ("chat", True)])
async def test_a_prompt_that_ollama_would_cut_gets_an_error_and_no_reply(attempt, monkeypatch, protocol, stream):
    """Ollama counts only the tokens that it kept. Of one long message, it keeps as many as the context holds."""
    monkeypatch.setenv("OLLAMA_CONTEXT_LENGTH", "2000")
    edit_replies(monkeypatch, '"prompt_tokens": 100', '"prompt_tokens": 2000')
    source = f"{ASKING}\ndef f(): print(ask({protocol!r}, 'word ' * 2000, model='qwen3', stream={stream}))"
    with services(says("Hm.")):
        result, log = await attempt("agent.py:f", source, provider="ollama")
    assert ("exceeds the context length" in result.reason, told(result), "[DONE]" in log) == (True, [], False)


async def test_an_ollama_that_is_given_as_a_custom_server_is_refused(attempt, monkeypatch):
    edit_replies(monkeypatch, '"created": 1', '"system_fingerprint": "fp_ollama"')
    with services(says("Hm.")):
        result, _ = await attempt("agent.py:f", f"{ASKING}\ndef f(): ask('chat', model='qwen3')", provider="custom")
    assert (result.outcome, "give -p ollama" in result.reason) == ("provider_error", True)
