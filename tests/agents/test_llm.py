"""The llm agent, through real LiteLLM, against a scripted server."""

import select
import socket

import pytest

from netdrill.agents.llm.calls import calls_in
from netdrill.benchmark.report.chat import messages_of
from netdrill.console.cli.agent import attempt_options
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, Problem
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.run import run_attempt, run_case
from netdrill.core.store import events
from tests.support.cli import data, netdrill
from tests.support.labs import booted, inject
from tests.support.protocols import offered
from tests.support.provider import calls, fails, provider, says

KEY = "placeholder-key-for-tests"
LOOK = calls("exec_shell", {"host_name": "pc1", "command": "ip link show eth0"}, "Is the port up?")
CONCLUDE = says("eth0 on pc1 is down.")
SUBMIT = calls("submit", {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["link_down"]})


@pytest.fixture(scope="module")
async def session():
    async with booted() as session:
        await inject(session, "link_down", host_name="pc1")
        yield session


@pytest.fixture
def attempt(session, monkeypatch):
    async def run(*script, model="gpt-4o-mini", **options):
        with provider(*script) as (url, requests):
            for name, value in {"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": url, "CUSTOM_API_BASE": url}.items():
                monkeypatch.setenv(name, value)
            return await run_attempt(session, await load_agent(model=model, **options)), requests

    return run


def tool_results(request):
    return [message["content"] for message in request["messages"] if message["role"] == "tool"]


async def test_two_phases_with_tokens_and_cost(attempt):
    result, requests = await attempt(LOOK, CONCLUDE, SUBMIT)
    assert (result.solved, result.attempt.agent_type) == (True, "llm")
    assert "state DOWN" in tool_results(requests[1])[0]
    assert "exec_shell" in offered(requests[0])
    assert "submit" not in offered(requests[0])
    assert set(offered(requests[2])) == {"submit", "list_avail_problems"}
    assert "link_down" not in str(requests[0]), "the diagnosis phase sees no list of causes"
    metrics = result.metrics
    assert (metrics.steps, metrics.tool_calls, metrics.in_tokens, metrics.out_tokens) == (2, 1, 200, 20)
    assert metrics.total_tokens == 330
    assert metrics.cost_usd == pytest.approx(3 * (100 * 0.15 + 10 * 0.6) / 1e6)
    exported = messages_of(result.session.folder.transcript(result.attempt.attempt))
    assert [(each["role"], each["content"]) for each in exported[:-2]] == [
        (each["role"], each.get("content")) for each in requests[-1]["messages"]
    ]


async def test_a_model_that_litellm_does_not_know_can_be_given_a_price(session, monkeypatch):
    with provider(CONCLUDE, SUBMIT) as (url, _):
        monkeypatch.setenv("CUSTOM_API_BASE", url)
        participant = await load_agent(model="my-model", provider="custom")
        options = attempt_options(False, None, False, None, None, "$2, .5")
        result = await run_attempt(session, participant, options)
    assert result.metrics.cost_usd == pytest.approx(2 * (100 * 2 + 10 * 0.5) / 1e6)
    with pytest.raises(BadInput, match="--price takes"):
        attempt_options(False, None, False, None, None, "2")


@pytest.mark.parametrize(
    ("options", "variable", "path"),
    [
        ({"model": "anthropic/claude-haiku-4-5"}, "ANTHROPIC_BASE_URL", "/v1/messages"),
        ({"model": "qwen3", "provider": "ollama"}, "OLLAMA_API_URL", "/api/chat"),
    ],
)
async def test_it_speaks_a_service_s_own_protocol_and_calls_nobody_else(session, monkeypatch, options, variable, path):
    with provider(LOOK, CONCLUDE, SUBMIT) as (url, requests), socket.create_server(("127.0.0.1", 0)) as proxy:
        settings = {variable: url.removesuffix("/v1"), "ANTHROPIC_API_KEY": KEY, "no_proxy": "127.0.0.1"}
        for name, value in (settings | {"https_proxy": f"http://127.0.0.1:{proxy.getsockname()[1]}"}).items():
            monkeypatch.setenv(name, value)
        result = await run_attempt(session, await load_agent(**options))
        assert not select.select([proxy], [], [], 0)[0]
    assert (result.solved, result.metrics.total_tokens) == (True, 330), result.reason
    assert {request["path"] for request in requests} == {path}
    assert "state DOWN" in str(requests[1]["messages"])


async def test_it_survives_a_careless_model_and_a_flaky_service(attempt):
    result, requests = await attempt(
        fails(429),
        fails(500),
        calls("exec_shell", '{"host_name": "pc1", "command": "ip li'),
        calls("exec_shell", '{"host_name": "pc1", "command": "hostname"}{"host_name": "pc2", "command": "hostname"}'),
        calls("reboot_everything", {}),
        says(""),
        says(None),
        CONCLUDE,
        says("It is link_down."),
        calls("submit", {"is_anomaly": True, "faulty_devices": ["pc one"], "root_cause_name": ["link_down"]}),
        SUBMIT,
    )
    assert result.solved, result.reason
    cut, first, second, unknown, rejected = tool_results(requests[-1])
    assert "not a whole JSON object" in cut
    assert (first, second) == ("pc1\n", "pc2\n")
    assert "no tool 'reboot_everything'" in unknown
    assert "no node 'pc one'" in rejected
    own = [e for e in result.session.folder.follow().news() if getattr(e, "attempt", 0) == result.attempt.attempt]
    assert sum(isinstance(event, events.AgentWarning) for event in own) == 5
    assert (result.metrics.tool_calls, result.metrics.tool_errors) == (3, 1)


async def test_an_agent_out_of_steps_is_still_asked(attempt):
    result, requests = await attempt(LOOK, LOOK, SUBMIT, max_steps=2)
    assert (result.solved, result.metrics.steps) == (True, 2)
    assert "used all your turns" in requests[-1]["messages"][-1]["content"]


async def test_a_model_that_never_submits_scores_zero(attempt):
    result, requests = await attempt(CONCLUDE, max_steps=1)
    assert (result.outcome, result.metrics.counts, len(requests)) == ("no_answer", True, 4)


async def test_a_service_that_stays_down_is_not_the_agents_fault(attempt):
    result, requests = await attempt(fails(429))
    assert (result.outcome, result.metrics.counts, len(requests)) == ("provider_error", False, 10)


async def test_a_rejected_key_is_not_retried_or_stored(attempt):
    result, requests = await attempt(fails(401, f"Incorrect API key provided: {KEY}"))
    assert (result.outcome, len(requests)) == ("provider_error", 1)
    assert "Incorrect API key" in result.reason
    assert not [path for path in result.session_dir.rglob("*.json*") if KEY in path.read_text()]


async def test_a_full_context_is_made_room_in(attempt):
    flood = calls("exec_shell", {"host_name": "pc1", "command": "seq 3000"})
    full = fails(400, "This model's maximum context length is 8192 tokens.", "context_length_exceeded")
    result, requests = await attempt(flood, full, CONCLUDE, SUBMIT)
    assert result.solved
    assert len(tool_results(requests[2])[0]) < 400 < len(tool_results(requests[1])[0])


async def test_a_custom_server_never_gets_the_openai_key(attempt):
    result, requests = await attempt(CONCLUDE, SUBMIT, model="my-model", provider="custom")
    assert (result.solved, result.metrics.cost_usd, requests[0]["model"]) == (True, None, "my-model")
    assert KEY not in requests[0]["authorization"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"name": "llm"}, "needs a model"),
        ({"model": "anthropic/claude-sonnet-5-5"}, "needs ANTHROPIC_API_KEY"),
        ({"model": "deepseek-v4-pro", "provider": "deepseek"}, "needs DEEPSEEK_API_KEY"),
        ({"model": "x", "provider": "custom"}, "needs CUSTOM_API_BASE"),
        ({"model": "x", "provider": "opnai"}, "did you mean 'openai'"),
        ({"model": "no-such-model"}, "knows no provider"),
        ({"name": "runbook", "model": "gpt-4o"}, "uses no model"),
        ({"max_steps": 0}, "1 or more"),
        ({"name": "runbook", "temperature": 0}, "uses no temperature"),
        ({"name": "runbook", "sampling_seed": 0}, "uses no sampling seed"),
        *(({"model": "m", "temperature": bad}, "from 0 to 2") for bad in (-1, 2.5, float("nan"), "1", True)),
        *(({"model": "m", "sampling_seed": bad}, "a whole number") for bad in (-1, 2**31, 1.5, True)),
    ],
)
async def test_what_is_lacking_is_named(options, message, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)
    with pytest.raises(BadInput, match=message):
        await load_agent(**options)


@pytest.mark.full
def test_a_missing_key_is_reported_before_any_lab_boots_and_dotenv_supplies_it(home):
    case = ("benchmark", "run", "simple_bgp", "--problem", "link_down", "--set", "host_name=pc1", "-m", "gpt-4o-mini")
    assert "needs OPENAI_API_KEY" in netdrill(*case, code=2).stderr
    assert not (home / "results").exists()
    with provider(CONCLUDE, SUBMIT) as (url, requests):
        (home / ".env").write_text(f"OPENAI_API_KEY={KEY}\nOPENAI_BASE_URL={url}\n")
        assert data(*case)["solved"]
    assert requests[0]["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("", [{}]),
        ('{"a": 1}, {"a": 2}', [{"a": 1}, {"a": 2}]),
        ('{"a": 1}{"a', [{"a": 1}, None]),
        ('{"a": NaN}', [None]),
    ],
)
def test_arguments_are_split_and_never_guessed(raw, expected):
    found = calls_in(calls("tool", raw), earlier=[])
    assert [call.arguments for call in found] == expected
    assert len({call.id for call in found}) == len(found)


def block(device):
    return says(
        f"=== DIAGNOSIS ===\nis_anomaly: true\nfaulty_devices: {device}\nroot_cause_name: link_down\n=== END ==="
    )


async def test_a_diagnosis_block_is_an_answer_and_a_bad_one_goes_back(attempt):
    result, requests = await attempt(CONCLUDE, block("pc11"), block("PC1"))
    assert (result.solved, len(requests)) == (True, 3)
    assert "no node 'pc11'" in requests[2]["messages"][-1]["content"]


async def test_it_repairs_in_a_third_phase(home, monkeypatch):
    fix = calls("exec_shell", {"host_name": "router1", "command": "ip link set eth1 up"})
    answer = calls("submit", {"is_anomaly": True, "faulty_devices": ["router1"], "root_cause_name": ["link_down"]})
    with provider(CONCLUDE, answer, fix, calls("finish_repair", {})) as (url, requests):
        monkeypatch.setenv("CUSTOM_API_BASE", url)
        case = Case("simple_bgp", problems=(Problem("link_down", {"host_name": "router1", "intf_name": "eth1"}),))
        result = await run_case(case, await load_agent(model="m", provider="custom"), AttemptOptions(repair=True))
    assert (result.solved, result.metrics.repaired, result.metrics.tool_calls) == (True, True, 0)
    assert ["finish_repair" in offered(request) for request in requests] == [False, False, True, True]
