"""The llm agent against a real llama.cpp server. Its model is too small to diagnose, so this proves the wiring."""

import os
from pathlib import Path

import pytest

from netdrill.agents.llm.provider import ContextFull, Provider
from netdrill.core.agent_contract import AgentOptions
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.case import Case, Problem
from netdrill.core.lifecycle.run import run_case
from netdrill.core.store import events
from tests.support import llama

pytestmark = [pytest.mark.full, pytest.mark.timeout(1500)]

SMOL = {"model": "smol", "provider": "custom", "temperature": 0.0, "sampling_seed": 1}


@pytest.fixture(scope="module", autouse=True)
async def server(tmp_path_factory):
    """KEPT_INSTALLS may name a folder in which to keep the server and the model between runs."""
    folder = Path(os.environ.get("KEPT_INSTALLS") or tmp_path_factory.mktemp("installs")) / "llama.cpp"
    await llama.install(folder)
    async with llama.serving(folder, context=8192) as address:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("CUSTOM_API_BASE", address)
            yield


async def test_the_model_passes_the_check():
    passed = await (await load_agent(**SMOL)).agent.check()
    print(passed)
    assert (passed.served_model, passed.cost_usd, passed.total_tokens > 100) == ("smol", None, True)


async def test_an_attempt_ends_cleanly(home):
    case = Case("simple_bgp", problems=(Problem("link_down", {"host_name": "pc1"}),))
    result = await run_case(case, await load_agent(**SMOL, max_steps=2, skills=False))
    told = result.session.folder.transcript(result.attempt.attempt)
    print(result.outcome, result.reason, result.metrics, *told, sep="\n")
    assert (result.outcome in ("answered", "no_answer"), result.metrics.counts) == (True, True), result.reason
    assert "time limit" not in result.reason
    thoughts = [event for event in told if isinstance(event, events.Reasoned)]
    assert {(thought.phase, thought.model) for thought in thoughts} == {("diagnosis", "smol"), ("submission", "smol")}
    assert all(thought.input_tokens > 300 and thought.output_tokens for thought in thoughts)


async def test_its_full_context_is_recognised():
    with pytest.raises(ContextFull):
        await (await Provider.open(AgentOptions(**SMOL))).complete([{"role": "user", "content": "ping " * 9000}])
