"""Each adapter, with its real framework or program, against a scripted server.

They are installed from their registries into a scratch folder. The home is empty, and the keys are placeholders.
"""

import json
import os
import shutil
import threading

import pytest

from netdrill.agents.adapters import installs
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.controls import steer
from netdrill.core.attempts.gateway import app as gateway
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, Problem
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.run import run_attempt, run_case
from netdrill.core.store import events
from tests.support.labs import booted, inject
from tests.support.protocols import offered
from tests.support.provider import calls, fails, paced, says
from tests.support.relay import time_from_first_request, told
from tests.support.services import KEY, services

pytestmark = pytest.mark.full

FRAMEWORKS = ["byo.langgraph", "byo.mcp_agent", "byo.autogen"]
CLAUDES, CODEXES = ["local_cli.claude_cli", "sdk.claude_sdk"], ["local_cli.codex_cli", "sdk.codex_sdk"]
ALL = [*FRAMEWORKS, *CLAUDES, *CODEXES]
CONCLUDE, DONE = says("eth0 on pc1 is down."), says("Done.")


def look(command="ip link show eth0", node="pc1"):
    return calls("exec_shell", {"host_name": node, "command": command}, "Is the port up?")


def submit(node="pc1"):
    return calls("submit", {"is_anomaly": True, "faulty_devices": [node], "root_cause_name": ["link_down"]})


@pytest.fixture(scope="module", autouse=True)
def scratch(tmp_path_factory):
    """KEPT_INSTALLS may name a folder in which to keep them between runs."""
    folder = tmp_path_factory.mktemp("scratch")
    (programs := folder / "bin").mkdir()
    for name in ("node", "npm", "sh", "env"):
        (programs / name).symlink_to(shutil.which(name))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(installs, "cache_dir", lambda: type(folder)(os.environ.get("KEPT_INSTALLS") or folder))
        patch.setenv("PATH", str(programs))
        patch.setenv("HOME", str(tmp_path_factory.mktemp("home")))
        for name in [name for name in os.environ if name.startswith(("CLAUDE", "CODEX", "ANTHROPIC", "OPENAI"))]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="module")
async def session(scratch):
    async with booted() as session:
        await inject(session, "link_down", host_name="pc1")
        yield session


@pytest.fixture
def attempt(session):
    async def run(name, *script, case=None, keyed=True, attempt_options=AttemptOptions(), **options):
        with services(*script) as requests:
            for variable in ("CUSTOM_API_KEY",) if keyed else ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
                del os.environ[variable]
            options.setdefault("model", "gpt-5.4-mini" if name in FRAMEWORKS + CODEXES else "claude-sonnet-4-6")
            participant = await load_agent(name, **options)
            result = await (
                run_case(case, participant, AttemptOptions(repair=True))
                if case
                else run_attempt(session, participant, attempt_options)
            )
        print(result.reason, result.session.folder.agent_log(result.attempt.attempt).read_text()[-6000:])
        return result, requests

    return run


@pytest.mark.parametrize("name", [*ALL, "community.sade"])
async def test_it_completes_an_incident_in_two_phases(attempt, name):
    script = look(node="pc9"), look(), CONCLUDE, submit(), DONE
    result, requests = await attempt(name, *script, reasoning_effort="low")
    assert (result.solved, result.attempt.isolated, len(requests)) == (True, True, 5)
    assert "did you mean" in json.dumps(requests[1])
    assert "state DOWN" in json.dumps(requests[2])
    assert "state DOWN" in json.dumps(requests[3]), "it is one conversation"
    assert {request["authorization"].removeprefix("Bearer ") for request in requests} == {KEY}
    first, later = offered(requests[0]), offered(requests[3])
    assert ("exec_shell" in first, "submit" in first, "exec_shell" in later, "submit" in later) == (1, 0, 0, 1)
    assert not {"Bash", "Read", "WebSearch", "exec_command", "shell", "view_image"} & set(first)
    assert "link_down" not in json.dumps(requests[0])
    assert ("ticket-as-hypothesis" in json.dumps(requests[0])) == ("read_skill" in first) == (name not in FRAMEWORKS)
    assert ("Follow this playbook" in json.dumps(requests[0])) == result.attempt.playbook == (name == "community.sade")
    metrics = result.metrics
    assert (metrics.steps, metrics.tool_calls, metrics.tool_errors) == (3, 2, 1)
    assert (metrics.in_tokens, metrics.out_tokens, metrics.total_tokens) == (300, 30, 550)
    assert metrics.cost_usd > 0
    transcript = result.session.folder.transcript(result.attempt.attempt)
    prompts = [event for event in transcript if isinstance(event, events.Prompted)]
    assert prompts[0].role == "system"
    assert any(result.attempt.task_description in prompt.text for prompt in prompts)
    transcript = [event for event in transcript if event not in prompts]
    assert [type(event) for event in transcript[1:4]] == [events.Reasoned, events.ToolCalled, events.ToolReturned]
    assert transcript[1].text.endswith("Is the port up?")
    assert not [path for path in result.session_dir.rglob("*") if path.is_file() and KEY in path.read_text()]


SERVICES = [
    *((name, "openai", "gpt-4.1", None, "/v1/chat/completions") for name in FRAMEWORKS),
    *((name, "openai", "gpt-6-sol", "none", "/v1/chat/completions") for name in FRAMEWORKS),
    *((name, "openai", "gpt-5.6", None, "/v1/responses") for name in FRAMEWORKS),
    *((name, "openai", "gpt-6-astra", "high", "/v1/responses") for name in FRAMEWORKS + CODEXES),
    *((name, "gemini", "gemini-3.5-flash", None, "/v1beta/openai/chat/completions") for name in FRAMEWORKS),
    *((name, "deepseek", "deepseek-v4-pro", None, "/chat/completions") for name in FRAMEWORKS),
    *((name, "deepseek", "deepseek-v4-pro", None, "/responses") for name in CODEXES),
    *((name, "deepseek", "deepseek-v4-pro", None, "/anthropic/v1/messages") for name in CLAUDES),
    *((name, "ollama", "qwen3:8b", None, "/v1/chat/completions") for name in FRAMEWORKS),
    *((name, "ollama", "gpt-oss", None, "/v1/responses") for name in CODEXES),
    *((name, "ollama", "gpt-oss", None, "/v1/messages") for name in CLAUDES),
    *((name, "anthropic", "claude-opus-5-5", None, "/v1/messages") for name in CLAUDES),
]


@pytest.mark.parametrize(("name", "service", "model", "effort", "path"), SERVICES)
async def test_it_keeps_the_rules_of_each_service(attempt, name, service, model, effort, path):
    script = look("seq 2000"), look(), CONCLUDE, submit(), DONE  # the first result overflows Ollama's default context
    result, requests = await attempt(name, *script, provider=service, model=model, reasoning_effort=effort)
    if (service, model) == ("anthropic", "claude-opus-5-5"):  # Claude Code meets this one by sending its request again
        requests[:] = [each for each in requests if "bound to a different conversation" not in each.get("refused", "")]
    assert (requests.refused, [each for each in requests if "truncated" in each], requests.made) == ([], [], {})
    assert (result.solved, [each["path"].partition("?")[0] for each in requests]) == (True, [path] * 5)
    assert "state DOWN" in json.dumps(requests[3])
    assert service == "openai" or '"namespace"' not in json.dumps(requests[1].get("tools"))
    assert name not in FRAMEWORKS or not requests[0].keys() & {
        "max_tokens",
        "max_completion_tokens",
        "max_output_tokens",
    }
    first = told(result)[0]
    assert (first.text.endswith("Is the port up?"), first.model.startswith(model)) == (True, True)
    assert (first.input_tokens, first.cost_usd is None) == (100, service == "ollama")


@pytest.mark.parametrize("name", ALL)
async def test_the_sampling_settings_are_in_every_request(attempt, name):
    seed = 7 if name in FRAMEWORKS else None
    options = {"provider": "custom", "model": "my-model", "temperature": 0.3, "sampling_seed": seed}
    result, requests = await attempt(name, look(), CONCLUDE, submit(), DONE, **options)
    assert (result.solved, {(each["temperature"], each.get("seed")) for each in requests}) == (True, {(0.3, seed)})


@pytest.mark.parametrize("name", [*FRAMEWORKS, CODEXES[0]])
async def test_deepseek_is_told_not_to_think_so_that_it_takes_a_temperature(attempt, name):
    options = {"provider": "deepseek", "model": "deepseek-v4-pro", "temperature": 0.3, "reasoning_effort": "none"}
    result, requests = await attempt(name, CONCLUDE, submit(), DONE, **options)
    switch = requests[0].get("thinking", {}).get("type") or requests[0]["reasoning"]["effort"]
    assert (result.solved, requests[0]["temperature"], switch in ("disabled", "none")) == (True, 0.3, True)


@pytest.mark.parametrize("name", [FRAMEWORKS[1], CLAUDES[0], CODEXES[0]])
async def test_a_service_that_hangs_until_the_time_limit_is_to_blame(attempt, name, monkeypatch):
    time_from_first_request(monkeypatch)
    over = threading.Event()
    result, _ = await attempt(
        name, paced(CONCLUDE, lambda n: n and over.wait()), attempt_options=AttemptOptions(time_limit=10)
    )
    over.set()
    assert (result.outcome, "had sent nothing" in result.reason) == ("provider_error", True)


@pytest.mark.parametrize(("before", "outcome"), [((), "provider_error"), ((look(),), "agent_error")])
async def test_a_conversation_that_the_model_made_too_long_is_not_excused(attempt, before, outcome):
    result, _ = await attempt(FRAMEWORKS[0], *before, fails(400, "Your input exceeds the context window."))
    assert (result.outcome, "exceeds the context" in result.reason) == (outcome, True)


@pytest.mark.parametrize("name", ALL)
async def test_out_of_steps_it_still_submits_and_then_repairs(attempt, name):
    case = Case("simple_bgp", problems=(Problem("link_down", {"host_name": "router1", "intf_name": "eth1"}),))
    repair = look("ip link set eth1 up", "router1"), calls("finish_repair", {})
    script = look(), look(), submit("router1"), DONE, *repair
    result, requests = await attempt(name, *script, case=case, max_steps=2, provider="custom", model="my-model")
    assert (result.solved, result.metrics.steps, result.metrics.repaired, len(requests)) == (True, 2, True, 6)
    assert (result.metrics.cost_usd, requests[0]["model"], KEY in str(requests)) == (None, "my-model", False)


@pytest.mark.parametrize("name", CLAUDES + CODEXES)
async def test_with_its_own_default_model_it_is_offered_our_tools(attempt, name):
    result, requests = await attempt(name, look(), CONCLUDE, submit(), DONE, model=None)
    assert (result.solved, "exec_shell" in offered(requests[0])) == (True, True)


@pytest.mark.parametrize("name", ALL)
async def test_a_rejected_key_is_the_providers_error_and_is_not_stored(attempt, name):
    result, _ = await attempt(name, fails(401, f"Incorrect API key provided: {KEY}"))
    assert (result.outcome, "Incorrect API key" in result.reason) == ("provider_error", True)
    assert not [path for path in result.session_dir.rglob("*") if path.is_file() and KEY in path.read_text()]


@pytest.mark.parametrize("name", ALL)
async def test_a_client_that_starts_without_our_tools_makes_the_attempt_invalid(attempt, name, monkeypatch):
    monkeypatch.setattr(gateway, "get_args", lambda _: ())  # the phases' addresses are then 404
    result, _ = await attempt(name, CONCLUDE)
    assert (result.outcome, "our tools" in result.reason) == ("invalid", True)


@pytest.mark.parametrize("name", ALL)
async def test_a_client_that_cancels_its_own_call_makes_the_attempt_invalid(attempt, name, monkeypatch):
    monkeypatch.setenv("NETDRILL_CALL_TIMEOUT", "5")
    result, _ = await attempt(name, look("sleep 9"), CONCLUDE, submit(), DONE)
    assert (result.outcome, "cancelled its own call" in result.reason) == ("invalid", True)


@pytest.mark.parametrize("name", [CLAUDES[0], CODEXES[0]])
async def test_a_call_may_be_held_for_over_a_minute(attempt, name, session):
    def pause():
        steer(session, "pause")
        timer.start()
        return look()

    timer = threading.Timer(70, steer, [session, "resume"])
    result, requests = await attempt(name, pause, CONCLUDE, submit(), DONE)
    assert (result.solved, "state DOWN" in json.dumps(requests[1])) == (True, True)


@pytest.mark.parametrize("name", CLAUDES + CODEXES)
async def test_a_login_needs_no_sandbox_and_the_result_says_so(attempt, name, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("CLAUDE_CODE_OAUTH_TOKEN", "placeholder-login")
    (tmp_path / ".codex").mkdir()
    (tmp_path / ".codex/auth.json").write_text('{"OPENAI_API_KEY": "placeholder-login"}')
    with pytest.raises(BadInput, match="--no-sandbox"):
        await attempt(name, DONE, keyed=False)
    result, requests = await attempt(name, CONCLUDE, submit(), DONE, keyed=False, sandbox=False)
    assert (result.solved, result.attempt.isolated) == (True, False)
    assert requests[0]["authorization"] == "Bearer placeholder-login"
