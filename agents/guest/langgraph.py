"""Runs the conversation with LangGraph's prebuilt agent graph."""

from datetime import timedelta
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_openai import ChatOpenAI

from .phases import CALL_TIMEOUT, DAY, SERVER, Converse, Stage, listed, run_phases


def begin() -> Converse:
    messages: list[Any] = []

    async def converse(stage: Stage) -> None:
        waits = dict.fromkeys(("timeout", "sse_read_timeout"), timedelta(seconds=CALL_TIMEOUT))
        server = {"transport": "streamable_http", "url": stage.url, "headers": stage.headers, **waits}
        model = ChatOpenAI(
            model=stage.model,
            reasoning_effort=stage.effort,
            use_responses_api=stage.protocol == "responses",
            timeout=DAY,
            max_retries=4,
        )
        graph = create_agent(
            model,
            await listed(MultiServerMCPClient({SERVER: server}).get_tools()),
            system_prompt=stage.role,
            middleware=[ModelCallLimitMiddleware(run_limit=stage.steps)],
        )
        state = await graph.ainvoke({"messages": [*messages, ("user", stage.prompt)]})
        messages[:] = state["messages"]

    return converse


def main() -> None:
    run_phases(begin)
