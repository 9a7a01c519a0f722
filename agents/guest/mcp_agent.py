"""Runs the conversation with mcp-agent's augmented LLM."""

import os
from typing import Any

import openai
from mcp_agent.agents.agent import Agent
from mcp_agent.app import MCPApp
from mcp_agent.config import Settings
from mcp_agent.workflows.llm.augmented_llm import RequestParams
from mcp_agent.workflows.llm.augmented_llm_openai import OpenAIAugmentedLLM

from .phases import CALL_TIMEOUT, DAY, SERVER, ClientFailed, Converse, Stage, listed, run_phases


def begin() -> Converse:
    # Mcp-agent has no setting for this timeout, and would drop a reply after ten minutes.
    openai.DEFAULT_TIMEOUT.read = DAY
    history: list[Any] = []
    given_up: list[str] = []

    async def note_failure(result: Any, **_: object) -> Any:
        """Record a call that mcp-agent lost, which it would otherwise pass to the model as a tool error."""
        if result.isError and (text := result.content[0].text).startswith("Failed to call tool"):
            given_up.append(text)
        return result

    async def converse(stage: Stage) -> None:
        waits = dict.fromkeys(("http_timeout_seconds", "read_timeout_seconds"), CALL_TIMEOUT)
        settings = Settings(
            mcp={
                "servers": {
                    SERVER: {"transport": "streamable_http", "url": stage.url, "headers": stage.headers, **waits}
                }
            },
            openai={"base_url": os.environ["OPENAI_BASE_URL"], "api_key": os.environ["OPENAI_API_KEY"]},
            logger={"type": "console", "level": "error", "progress_display": False},
            usage_telemetry={"enabled": False},
        )
        effort = {"reasoning_effort": stage.effort} if stage.effort else None
        asked = RequestParams(model=stage.model, max_iterations=stage.steps, metadata=effort)
        async with (
            MCPApp("drill", settings=settings).run() as app,
            Agent(name="engineer", instruction=stage.role, server_names=[SERVER], context=app.context) as agent,
        ):
            await listed(_tools_of(agent))
            llm = await agent.attach_llm(OpenAIAugmentedLLM)
            llm.history.set(history)
            llm.post_tool_call = note_failure
            replies = await llm.generate(stage.prompt, asked)
            history[:] = llm.history.get()
        if given_up:
            raise ClientFailed(f"mcp-agent cancelled its own call: {given_up[0]}")
        # When a request to the model fails, mcp-agent only logs the error and returns.
        if len(replies) < stage.steps and (not replies or replies[-1].tool_calls):
            raise RuntimeError("a request to the model failed")

    return converse


async def _tools_of(agent: Any) -> list[Any]:
    return list((await agent.list_tools()).tools)


def main() -> None:
    run_phases(begin)
