"""Someone watching an agent."""

import json
import re
import threading

import pytest

from netdrill.agents.connection import connect
from netdrill.core.agent_contract import Assignment
from tests.support.console import console
from tests.support.labs import booted, eventually, inject
from tests.support.provider import calls, provider, says

pytestmark = pytest.mark.usefixtures("home")


async def test_a_model_is_paused_stepped_and_hinted_beside_the_runbook(monkeypatch):
    go = threading.Event()
    answer = {"is_anomaly": True, "faulty_devices": ["pc1"], "root_cause_name": ["link_down"]}
    script = (
        lambda: go.wait(120) and calls("ping_pair", {"host_a": "pc2", "host_b": "pc1", "count": 1}, "Is pc1 there?"),
        calls("exec_shell", {"host_name": "pc1", "command": "ip -brief link"}),
        says("Its link is down."),
        calls("submit", answer),
    )
    with provider(*script) as (address, requests):
        for name, value in {"CUSTOM_API_BASE": address, "NETDRILL_LLM_PROVIDER": "custom"}.items():
            monkeypatch.setenv(name, value)
        async with booted() as session, console((200, 50)) as me:
            await inject(session, "link_down", host_name="pc1")
            await me.sees("proven")
            await me.press("v")
            await me.answers("The first agent", *"llm", "enter", *"tiny", "enter")
            await me.answers("The other agent", "enter")
            await me.sees("4 Agent: llm · tiny", "Twin: runbook", "Solved: link_down on pc1")

            await me.does("p", "pause")
            await me.sees("paused at")
            go.set()
            await me.sees("Is pc1 there?", "110 tok", "‖ held", "pc1◀")
            await me.press("H")
            await me.answers("A hint for the agent", *"Try [eth0]", "enter")
            await me.sees("Hint: Try [eth0]")
            assert len(requests) == 1
            await me.press(".")
            await me.sees("100% packet loss", "exec_shell pc1 ip -brief link", "‖ held")
            assert requests[1]["messages"][-1]["content"].endswith("from the operator] Try [eth0]")
            await me.press("p")
            await me.sees("✓ solved · assisted, 1 hint")

            await me.press("4", "/", *"brief", "enter", "enter")
            await me.sees("DOWN")
            [attempt] = session.folder.record().attempts
            assert (attempt.assisted, attempt.shared, attempt.paused_seconds > 0) == (True, False, True)


@pytest.mark.full
async def test_an_outside_client_shows_up_and_is_stopped_and_a_missing_key_is_a_notice():
    async with booted() as session, console() as me:
        await me.does("a", "agent")
        await me.answers("Hand the lab", *"mcp", "enter")
        await me.sees("Bearer")
        url, token = re.search(r"URL: +(\S+).*?Bearer (\S+)", me.screen(), re.DOTALL).groups()
        await me.answers("Connect your MCP client", "escape")
        async with connect(Assignment("", url, token)) as connection:
            assert json.loads((await connection.call("get_reachability", {})).text)["failing_pairs"] == 0
        await me.sees("4 Agent: mcp", "0 of 2 pairs fail")
        await me.press("x")
        await me.answers("Stop the agent", "y")
        await me.sees("invalid: it was stopped from a console")
        await eventually(lambda: not me.app.child_commands)

        await me.does("a", "agent")
        await me.answers("Hand the lab", *"llm", "enter", *"gpt-5.4-mini", "enter")
        await me.is_told("OPENAI_API_KEY")
        assert len(session.folder.record().attempts) == 1
