"""Proving a model before any lab boots, and saying whether one is set up."""

import json

import pytest

from netdrill.agents.adapters.claude import ClaudeCli
from netdrill.agents.adapters.codex import CodexCli
from netdrill.agents.adapters.frameworks import LangGraph
from netdrill.agents.llm.agent import LlmAgent
from netdrill.core.agent_contract import AgentOptions
from netdrill.core.attempts.agent_loader import describe_agents
from netdrill.core.errors import ProviderError
from tests.support.catalogue import dated
from tests.support.cli import data, netdrill
from tests.support.provider import calls, declines, fails, says
from tests.support.services import KEY, MODELS, choice, services, were_in

CALL = calls("get_port_state", {"port": "eth0"})
HEALTHY = ("benchmark", "run", "simple_bgp", "--problem", "healthy", "-m", "gpt-5.4-mini")
ANSWER = says("Fine."), calls("submit", {"is_anomaly": False, "faulty_devices": [], "root_cause_name": []})


@pytest.mark.parametrize("protocol", MODELS)
async def test_a_working_model_passes_in_two_turns(protocol):
    with services(CALL, says("down"), passes_checks=False) as requests:
        passed = await LlmAgent(AgentOptions(**choice(protocol))).check()
    assert (passed.served_model, passed.total_tokens, len(requests)) == (dated(choice(protocol)["model"]), 220, 2)
    assert were_in(protocol, requests)
    assert "eth0 is down" in json.dumps(requests[1])


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ([says("It is probably up.")], "'It is probably up.', and didn't call the tool"),
        ([calls("get_port_state", '{"port": ')], "didn't call the tool"),
        ([CALL, fails(400, "no such role")], "the request with its result failed.*no such role"),
        ([CALL, says(None)], "its reply to the result was empty"),
        ([declines()], "safety filter"),
        ([fails(400, "Failed to call a function.", "tool_use_failed")], "couldn't read the tool calls"),
        ([fails(401, f"Incorrect API key provided: {KEY}")], "Incorrect API key provided: <"),
        ([fails(503)], "failed on try 3"),
    ],
)
async def test_a_failure_says_which_step_failed(script, message):
    with services(*script, passes_checks=False), pytest.raises(ProviderError, match=message):
        await LlmAgent(AgentOptions("gpt-5.4-mini")).check()


@pytest.mark.parametrize(
    ("adapter", "model", "provider", "path"),
    [
        (LangGraph, "gpt-5.4-mini", "openai", "/v1/chat/completions"),
        (LangGraph, "gpt-6-sol", "openai", "/v1/responses"),
        (LangGraph, "gemini-3.5-flash", "gemini", "/v1beta/openai/chat/completions"),
        (LangGraph, "deepseek-v4-pro", "deepseek", "/chat/completions"),
        (LangGraph, "qwen3", "ollama", "/v1/chat/completions"),
        (CodexCli, "gpt-5.4-mini", "openai", "/v1/responses"),
        (ClaudeCli, "claude-opus-5-5", "anthropic", "/v1/messages"),
        (ClaudeCli, "deepseek-v4-pro", "deepseek", "/anthropic/v1/messages"),
    ],
)
async def test_an_adapters_model_is_checked_in_the_adapters_protocol(adapter, model, provider, path):
    with services(fails(500)) as requests:
        passed = await adapter(AgentOptions(model, provider)).check()
    assert (passed.model, passed.served_model) == (model, dated(model))
    assert [request["path"] for request in requests.checks] == [path] * 2


async def test_an_alias_that_only_claude_code_knows_is_not_checked():
    with services(fails(500)) as requests:
        assert await ClaudeCli(AgentOptions("sonnet", "anthropic")).check() is None
    assert not requests.checks


def test_llm_is_ready_only_once_a_service_is_set_up(home, monkeypatch):
    def llm():
        return next((row["ready"], row["lacks"]) for row in describe_agents() if row["name"] == "llm")

    monkeypatch.setenv("OPENAI_API_KEY", "")
    assert llm() == (False, "a key such as OPENAI_API_KEY, or OLLAMA_API_URL or CUSTOM_API_BASE")
    monkeypatch.setenv("MISTRAL_API_KEY", KEY)
    assert llm() == (True, "")
    monkeypatch.setenv("NETDRILL_LLM_PROVIDER", "anthropic")
    assert llm() == (False, "ANTHROPIC_API_KEY")


@pytest.mark.full
def test_the_command_checks_a_model_and_boots_nothing(home):
    with services(CALL, says("down"), passes_checks=False):
        passed = data("agent", "check", "-m", "gpt-5.4-mini")
    assert (passed["ok"], passed["served_model"], passed["total_tokens"]) == (True, dated("gpt-5.4-mini"), 220)
    assert not (home / "results").exists()


@pytest.mark.full
def test_a_batch_boots_no_lab_for_a_model_that_fails_its_check(home):
    with services(says("I have no tools."), passes_checks=False) as requests:
        done = netdrill(*HEALTHY, code=1)
    assert "failed its check, so no lab was booted" in done.stderr
    assert (len(requests), list(home.glob("results/*/run.json"))) == (1, [])


@pytest.mark.full
def test_the_command_exits_1_for_a_failure_and_2_for_bad_input(home):
    with services(fails(401, "bad key"), passes_checks=False):
        failed = data("agent", "check", "-m", "gpt-5.4-mini", code=1)
    assert (failed["ok"], "bad key" in failed["error"]) == (False, True)
    assert "needs a model" in netdrill("agent", "check", code=2).stderr
    assert "can't be checked" in netdrill("agent", "check", "-a", "runbook", code=2).stderr


@pytest.mark.full
def test_a_batch_checks_the_judge_too_and_nothing_when_it_has_nothing_to_run(home):
    with services(*ANSWER) as requests:
        done = netdrill(*HEALTHY, "--judge", "--judge-model", "openai/gpt-0", code=1)
        assert "the judge's model failed its check" in done.stderr
        requests.checks.clear()
        assert data(*HEALTHY, "--no-check")["solved"]
        netdrill(*HEALTHY, "--resume")
        netdrill(*HEALTHY, "--dry-run")
    assert (requests.checks, len(requests)) == ([], 2)
