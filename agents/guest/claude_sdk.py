"""Runs the conversation with the Claude Agent SDK, which bundles its own Claude Code."""

from claude_agent_sdk import (
    ClaudeAgentOptions,
    ClaudeSDKClient,
    ResultMessage,
    SystemMessage,
    ToolResultBlock,
    UserMessage,
)

from . import claude
from .phases import Converse, Stage, run_phases


def begin() -> Converse:
    claude.set_up()
    session: str | None = None

    async def converse(stage: Stage) -> None:
        nonlocal session
        options = ClaudeAgentOptions(
            model=stage.model,
            effort=stage.effort,
            system_prompt=stage.role,
            max_turns=stage.steps,
            resume=session,
            tools=[],
            mcp_servers=claude.servers(stage),
            strict_mcp_config=True,
            allowed_tools=[claude.TOOLS],
            permission_mode="dontAsk",
            setting_sources=[],
            verbatim_prompts=True,
            extra_args={"disable-slash-commands": None, "thinking-display": claude.THINKING_DISPLAY},
        )
        async with ClaudeSDKClient(options) as client:
            await client.query(stage.prompt)
            async for message in client.receive_response():
                print(message, flush=True)
                match message:
                    case SystemMessage(subtype="init"):
                        claude.check_start(message.data)
                    case UserMessage(content=[ToolResultBlock(is_error=True) as block, *_]):
                        claude.check_failed_call(block.content)
                    case ResultMessage():
                        claude.check_end(message.subtype, message.is_error, message.result)
                        session = message.session_id

    return converse


def main() -> None:
    run_phases(begin)
