"""The llm agent on a real lab, in each service's protocol, against a server that refuses what the service refuses."""

import json
import threading

import pytest

from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.store import events
from tests.support import thinking
from tests.support.catalogue import dated
from tests.support.labs import booted, inject, swept
from tests.support.provider import calls, declines, fails, paced, says
from tests.support.services import MODELS, choice, services, were_in

LOOK = calls("exec_shell", {"host_name": "pc1", "command": "ip link show eth0"}, "Is the port up?")
CONCLUDE = says("eth0 on pc1 is down.")
SUBMIT = calls("submit", {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["link_down"]})


def run(command, node="pc1"):
    return calls("exec_shell", {"host_name": node, "command": command})


@pytest.fixture(scope="module")
async def session():
    async with booted() as session:
        await inject(session, "link_down", host_name="pc1")
        yield session


@pytest.fixture
def attempt(session):
    async def play(*script, time_limit=240, **options):
        with services(*script) as requests:
            return await run_attempt(
                session, await load_agent(**options), AttemptOptions(time_limit=time_limit)
            ), requests

    return play


def thoughts(result):
    return [e for e in result.session.folder.transcript(result.attempt.attempt) if isinstance(e, events.Reasoned)]


@pytest.mark.parametrize("protocol", MODELS)
async def test_it_solves_an_incident_in_each_protocol(attempt, protocol):
    both = run("echo first-of-two")
    both["tool_calls"] += run("echo second-of-two", "pc2")["tool_calls"]
    result, requests = await attempt(LOOK, both, CONCLUDE, SUBMIT, **choice(protocol))
    assert (requests.refused, result.solved, len(requests)) == ([], True, 4), result.reason
    assert were_in(protocol, requests)
    assert all(request["stream"] and "truncated" not in request for request in requests)
    assert protocol != "ollama" or requests[0]["options"]["num_ctx"] == 65536
    assert "state DOWN" in json.dumps(requests[1])
    assert all(json.dumps(requests[2]).count(f"{each}-of-two") == 2 for each in ("first", "second"))
    assert (result.metrics.total_tokens, result.metrics.tool_calls) == (440, 3)
    assert bool(result.metrics.cost_usd) or protocol in ("ollama", "gemini-compatible")
    assert {thought.model for thought in thoughts(result)} == {dated(choice(protocol)["model"])}
    assert thoughts(result)[0].text == "Is the port up?"


async def test_claudes_thoughts_go_back_only_while_their_signatures_hold(attempt):
    full = fails(400, "prompt is too long: 1000001 tokens > 1000000 maximum")
    script = run("seq 3000"), LOOK, full, run("hostname"), CONCLUDE, SUBMIT
    result, requests = await attempt(*script, **choice("anthropic"))
    assert result.solved, result.reason
    replayed = []
    for request in requests:
        said = thinking.conversation(request)
        places = [number for number, (_, block) in enumerate(said) if block["type"] == "thinking"]
        assert all(thinking.is_bound_to(request, said[:number], said[number][1]) for number in places)
        replayed.append(len(places))
    assert replayed == [0, 1, 2, 0, 1, 0]


async def test_an_older_claude_keeps_its_thoughts(attempt):
    result, requests = await attempt(LOOK, SUBMIT, model="claude-haiku-4-5", reasoning_effort="high", max_steps=1)
    assert result.solved, result.reason
    assert [block["type"] for _, block in thinking.conversation(requests[1])].count("thinking") == 1


async def test_openais_reasoning_goes_back(attempt):
    _, requests = await attempt(LOOK, CONCLUDE, SUBMIT, **choice("openai-responses"))
    assert [item.get("type") for item in requests[1]["input"]].count("reasoning") == 1


async def test_claudes_prompt_is_cached_up_to_the_last_message(attempt):
    result, requests = await attempt(LOOK, CONCLUDE, SUBMIT, **choice("anthropic"))
    for request in requests:
        assert "cache_control" in request["system"][-1]
        marked = ['"cache_control"' in json.dumps(block) for _, block in thinking.conversation(request)]
        assert marked == [False] * (len(marked) - 1) + [True]
    # Dollars for a million tokens: 4 for input, 0.2 for input that is read from the cache, and 20 for output.
    assert result.metrics.cost_usd == pytest.approx(3 * (60 * 4 + 40 * 0.2 + 10 * 20) / 1e6)


async def test_ollama_never_cuts_the_prompt_unnoticed(attempt, monkeypatch):
    monkeypatch.setenv("OLLAMA_CONTEXT_LENGTH", "8000")
    result, requests = await attempt(run("seq 4000"), CONCLUDE, SUBMIT, model="ollama/qwen3")
    assert (result.solved, len(requests.refused)) == (True, 1), result.reason
    assert "shortened to make room" in json.dumps(requests[-1])

    monkeypatch.setenv("OLLAMA_CONTEXT_LENGTH", "2048")
    result, _ = await attempt(CONCLUDE, **choice("ollama"))
    assert (result.outcome, "too small for the task" in result.reason) == ("provider_error", True)


async def test_ollama_is_refused_in_the_protocol_in_which_it_cuts_prompts(attempt):
    result, _ = await attempt(CONCLUDE, model="qwen3", provider="custom")
    assert (result.outcome, "give -p ollama" in result.reason) == ("provider_error", True)


@pytest.mark.parametrize("protocol", swept(["openai-chat", "openai-responses", "anthropic", "gemini"], ["anthropic"]))
async def test_a_reply_that_the_safety_filter_blocks_ends_the_attempt_with_no_answer(attempt, protocol):
    for step in (declines(), fails(400, "Output blocked by content filtering policy")):
        result, requests = await attempt(step, **choice(protocol))
        assert (result.outcome, result.metrics.counts, len(requests)) == ("no_answer", True, 1)
        assert "safety filter" in result.reason


@pytest.mark.parametrize(
    ("protocol", "failure"),
    [
        ("openai-chat", fails(400, "Failed to call a function. Please adjust your prompt.", "tool_use_failed")),
        ("openai-chat", fails(400, "Tool choice is none, but model called a tool", "tool_use_failed")),
        ("openai-chat", fails(500, "Failed to parse tool call arguments as JSON: parse error at line 1")),
        ("ollama", fails(500, "error parsing tool call: raw='{', err=unexpected end of JSON input")),
    ],
    ids=["Groq", "Groq's code", "llama.cpp", "Ollama"],
)
async def test_a_call_that_the_service_cant_read_costs_a_turn_and_is_asked_for_again(attempt, protocol, failure):
    result, requests = await attempt(failure, CONCLUDE, SUBMIT, **choice(protocol))
    assert (result.metrics.solved, result.metrics.steps) == (True, 2)
    assert "Send the call again" in requests[1]["messages"][-1]["content"]
    result, requests = await attempt(failure, max_steps=2, **choice(protocol))
    assert (result.outcome, len(requests)) == ("no_answer", 5)


@pytest.mark.parametrize("hangs_at", [0, pytest.param(2, marks=pytest.mark.full)], ids=["at once", "in mid-reply"])
async def test_a_service_that_hangs_until_the_time_limit_is_not_the_agents_fault(attempt, hangs_at):
    over = threading.Event()
    try:
        hung = paced(CONCLUDE, lambda piece: piece == hangs_at and over.wait())
        result, _ = await attempt(hung, time_limit=8, **choice("openai-chat"))
    finally:
        over.set()
    assert (result.outcome, result.metrics.counts) == ("provider_error", False), result.reason
    assert "had sent nothing" in result.reason


@pytest.mark.full
async def test_a_model_that_talks_until_the_time_limit_scores_zero(attempt):
    over, endless = threading.Event(), run("true")
    endless["tool_calls"] = [call for _ in range(2000) for call in run("true")["tool_calls"]]
    try:
        result, _ = await attempt(paced(endless, lambda _: over.wait(0.05)), time_limit=12, **choice("openai-chat"))
    finally:
        over.set()
    assert (result.outcome, result.metrics.counts) == ("no_answer", True), result.reason


async def test_an_outside_agent_cannot_claim_that_its_model_hangs(session, tmp_path):
    (tmp_path / "excuse.py").write_text(
        "import json, os, urllib.error, urllib.request\n"
        "headers = {'Authorization': 'Bearer ' + os.environ['NETDRILL_MCP_TOKEN']}\n"
        "claim = json.dumps({'kind': 'model_wait', 'waiting': True}).encode()\n"
        "url = os.environ['NETDRILL_EVENTS_URL']\n"
        "try:\n"
        "    urllib.request.urlopen(urllib.request.Request(url, claim, headers))\n"
        "except urllib.error.HTTPError as error:\n"
        "    print(error.code, error.read().decode())\n"
    )
    result = await run_attempt(session, await load_agent(f"cmd:python3 {tmp_path}/excuse.py"))
    log = session.folder.agent_log(result.attempt.attempt).read_text()
    assert (log[:3], "can't be reported" in log) == ("400", True), log
    assert (result.outcome, result.metrics.counts) == ("no_answer", True)
