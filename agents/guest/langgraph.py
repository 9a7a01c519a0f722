"""LangGraph's ready-made agent graph."""

from datetime import timedelta
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_openai import ChatOpenAI

from .phases import PATIENCE, SERVER, Converse, Stage, listed, play


def begin() -> Converse:
    messages: list[Any] = []

    async def converse(stage: Stage) -> None:
        waits = dict.fromkeys(("timeout", "sse_read_timeout"), timedelta(seconds=PATIENCE))
        server = {"transport": "streamable_http", "url": stage.url, "headers": stage.headers, **waits}
        responses = stage.protocol == "responses"
        graph = create_agent(
            ChatOpenAI(model=stage.model, reasoning_effort=stage.effort, use_responses_api=responses, max_retries=4),
            await listed(MultiServerMCPClient({SERVER: server}).get_tools()),
            system_prompt=stage.role,
            middleware=[ModelCallLimitMiddleware(run_limit=stage.steps)],
        )
        state = await graph.ainvoke({"messages": [*messages, ("user", stage.prompt)]})
        messages[:] = state["messages"]

    return converse


def main() -> None:
    play(begin)
