"""Configuring Codex and checking its reports, for both its command line and its SDK."""

import json
import os
from pathlib import Path

from .phases import CALL_TIMEOUT, DAY, SERVER, ClientFailed, Stage

_OFF = (
    *("shell_tool", "unified_exec", "view_image", "multi_agent", "apps", "plugins", "goals", "sleep_tool", "hooks"),
    *("image_generation", "browser_use", "computer_use", "tool_suggest", "shell_snapshot"),
    *("enable_request_compression", "unbounded_connection_retries"),
)


def set_up() -> None:
    """Give Codex an empty home folder, so that it uses none of the user's settings except, if needed, the login."""
    (home := Path(".codex").absolute()).mkdir()
    if login := os.environ.get("NETDRILL_LOGIN"):
        (home / "auth.json").symlink_to(login)
    os.environ["CODEX_HOME"] = str(home)


def configure(stage: Stage) -> None:
    server, provider = f"mcp_servers.{SERVER}", "model_providers.relay"
    settings = {
        "model": stage.model,
        "model_reasoning_effort": stage.effort,
        "model_provider": "relay",
        "developer_instructions": stage.role,
        "approval_policy": "never",
        "sandbox_mode": "read-only",
        "web_search": "disabled",
        "check_for_update_on_startup": False,
        "analytics.enabled": False,
        "skills.include_instructions": False,
        f"{provider}.name": "relay",
        f"{provider}.base_url": os.environ["OPENAI_BASE_URL"],
        f"{provider}.stream_idle_timeout_ms": DAY * 1000,
        f"{provider}.stream_max_retries": 0,
        **(
            {f"{provider}.requires_openai_auth": True}
            if "NETDRILL_LOGIN" in os.environ
            else {f"{provider}.env_key": "OPENAI_API_KEY"}
        ),
        f"{server}.url": stage.url,
        f"{server}.bearer_token_env_var": "NETDRILL_MCP_TOKEN",
        f"{server}.required": True,
        f"{server}.default_tools_approval_mode": "approve",
        f"{server}.startup_timeout_sec": 60,
        f"{server}.tool_timeout_sec": CALL_TIMEOUT,
        # Without this, OpenAI's models would have to search for our tools, and call them from scripts.
        "features.code_mode.direct_only_tool_namespaces": [f"mcp__{SERVER}"],
        "agents.enabled": False,
        "tools.experimental_request_user_input.enabled": False,
        **{f"features.{name}": False for name in _OFF},
    }
    lines = (
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items() if value is not None
    )
    Path(os.environ["CODEX_HOME"], "config.toml").write_text("".join(lines), "utf-8")


def check_failed_call(message: str) -> None:
    """Raise ClientFailed for a call that got no result. A call that the gateway refuses still has a result."""
    raise ClientFailed(f"Codex cancelled its own call: {message}")


def check_failure(message: str) -> None:
    """Raise an error for a failed Codex turn, unless it failed because the phase's steps ran out."""
    if "MCP" in message:
        raise ClientFailed(f"Codex started without our tools: {message}")
    if os.environ["NETDRILL_OUT_OF_STEPS"] not in message:
        raise RuntimeError(f"Codex failed: {message}")
