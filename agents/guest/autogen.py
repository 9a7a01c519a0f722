"""Runs the conversation with AutoGen's assistant agent and an MCP workbench."""

import os

from autogen_agentchat.agents import AssistantAgent
from autogen_core.model_context import UnboundedChatCompletionContext
from autogen_ext.models.openai import OpenAIChatCompletionClient
from autogen_ext.tools.mcp import McpWorkbench, StreamableHttpServerParams

from .phases import CALL_TIMEOUT, DAY, Converse, Stage, listed, run_phases

# AutoGen refuses a model that it doesn't know, unless the model's abilities are declared.
_ABILITIES = {"function_calling": True, "vision": False, "json_output": False, "structured_output": False}


def begin() -> Converse:
    context = UnboundedChatCompletionContext()

    async def converse(stage: Stage) -> None:
        effort = {"reasoning_effort": stage.effort} if stage.effort else {}
        model = OpenAIChatCompletionClient(
            model=stage.model,
            # Without this, AutoGen calls Google or Anthropic directly, going by the model's name.
            base_url=os.environ["OPENAI_BASE_URL"],
            api_key=os.environ["OPENAI_API_KEY"],
            model_info={**_ABILITIES, "family": "unknown"},
            timeout=DAY,
            max_retries=4,
            **effort,
        )
        server = StreamableHttpServerParams(
            url=stage.url, headers=stage.headers, timeout=CALL_TIMEOUT, sse_read_timeout=CALL_TIMEOUT
        )
        async with McpWorkbench(server) as workbench:
            await listed(workbench.list_tools())
            await AssistantAgent(
                "engineer",
                model,
                workbench=workbench,
                model_context=context,
                system_message=stage.role,
                max_tool_iterations=stage.steps,
            ).run(task=stage.prompt)
        await model.close()

    return converse


def main() -> None:
    run_phases(begin)
