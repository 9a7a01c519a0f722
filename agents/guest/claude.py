"""Configuring Claude Code and checking its reports, for both its command line and its SDK."""

import os
import re
from collections.abc import Mapping
from typing import Any

from .phases import CALL_TIMEOUT, DAY, SERVER, ClientFailed, Stage

TOOLS = f"mcp__{SERVER}"
THINKING_DISPLAY = "summarized"  # by default, newer models' remarks between tool calls come back empty

_GAVE_UP = re.compile(r"timed out|cancell?ed|aborted|transport|connection|disconnected|not connected|permission", re.I)
# Prefixes of ordinary tool errors. The last is Claude Code's own, for a tool that the model made up.
_TOOL_ERRORS = ("Bad argument: ", "The tool failed, ", "<tool_use_error>")


def set_up() -> None:
    os.environ.update(
        MCP_TOOL_TIMEOUT=str(CALL_TIMEOUT * 1000),
        API_TIMEOUT_MS=str(DAY * 1000),
        # Claude Code's other timers would drop a slow reply and ask again. The relay detects a service that hangs.
        API_FORCE_IDLE_TIMEOUT="0",
        CLAUDE_STREAM_FIRST_BYTE_TIMEOUT_MS=str(DAY * 1000),
        CLAUDE_STREAM_IDLE_TIMEOUT_MS=str(DAY * 1000),
        CLAUDE_BYTE_STREAM_IDLE_TIMEOUT_MS=str(DAY * 1000),
        CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT=str(CALL_TIMEOUT * 1000),
        MCP_TIMEOUT="60000",
        MCP_CONNECTION_NONBLOCKING="false",
        ENABLE_TOOL_SEARCH="false",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1",
        CLAUDE_CODE_DISABLE_AUTO_MEMORY="1",
        CLAUDE_CODE_DISABLE_CLAUDE_MDS="1",
        CLAUDE_CODE_MAX_RETRIES="4",
        ENABLE_CLAUDEAI_MCP_SERVERS="false",
    )
    if "NETDRILL_LOGIN" not in os.environ:
        os.environ["CLAUDE_CONFIG_DIR"] = os.path.abspath(".claude")


def servers(stage: Stage) -> dict[str, Any]:
    return {SERVER: {"type": "http", "url": stage.url, "headers": stage.headers, "timeout": CALL_TIMEOUT * 1000}}


def check_start(report: Mapping[str, Any]) -> None:
    """Raise ClientFailed if Claude Code's start-up report lists none of the gateway's tools."""
    if not any(tool.startswith(TOOLS) for tool in report.get("tools", ())):
        states = {server["name"]: server["status"] for server in report.get("mcp_servers", ())}
        raise ClientFailed(
            f"Claude Code started without our tools; it says that the gateway is {states.get(SERVER, 'absent')}"
        )


def check_failed_call(content: str | list[dict[str, Any]] | None) -> None:
    """Raise ClientFailed if a tool error shows that Claude Code gave up on the call itself."""
    text = " ".join(part.get("text", "") for part in content) if isinstance(content, list) else content or ""
    if not text.startswith(_TOOL_ERRORS) and _GAVE_UP.search(text):
        raise ClientFailed(f"Claude Code cancelled its own call: {text}")


def check_end(subtype: str, is_error: bool, text: str | None) -> None:
    """Raise an error if Claude Code's run failed, other than by using up its turns."""
    if is_error and subtype != "error_max_turns":
        raise RuntimeError(f"Claude Code failed: {text or subtype}")
