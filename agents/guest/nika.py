"""Stand-ins for the modules that an agent written for NIKA imports."""

from __future__ import annotations

import importlib
import os
import sys
import tempfile
import types
from collections.abc import Mapping
from typing import Any

from .gateway import Gateway


class MessageLogger:
    """Stands in for NIKA's logger. It forwards only the model's replies, as the gateway records tool calls itself."""

    def __init__(self, agent: str, session_dir: str = "") -> None:
        self.agent = agent

    def log(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "llm_end":
            usage = payload.get("usage_metadata") or {}
            Gateway().think(str(payload.get("text") or ""), usage.get("input_tokens", 0), usage.get("output_tokens", 0))


class Session:
    """Stands in for NIKA's session, with the real session's id and an empty folder."""

    def load_running_session(self, session_id: str | None = None) -> Session:
        self.session_id = os.environ["NETDRILL_SESSION_ID"]
        self.session_dir = tempfile.mkdtemp()  # the real folder contains the correct answer
        self.scenario_name = ""
        return self


def load_session_mcp_config(session_id: str, scenario_name: str = "") -> Any:
    return Gateway().request("/gateway/servers")


def begin_submission_mcp_phase(session_id: str) -> None:
    Gateway().begin("submission")


def _callback_logger(*_: object, **__: object) -> object:
    """Return a LangChain callback that does nothing, since the relay already records the model's traffic."""
    return importlib.import_module("langchain_core.callbacks").BaseCallbackHandler()


def install() -> None:
    """Register the stand-in modules. Their parent packages aren't registered, as the user's file may be `agent.py`."""
    modules: dict[str, dict[str, object]] = {
        "agent.utils.mcp_client": {f.__name__: f for f in (load_session_mcp_config, begin_submission_mcp_phase)},
        "agent.utils.loggers": {"MessageLogger": MessageLogger, "AgentCallbackLogger": _callback_logger},
        "agent.utils.phases": {"DIAGNOSIS": "diagnosis", "SUBMISSION": "submission"},
        "nika.utils.session": {"Session": Session},
    }
    for name, members in modules.items():
        vars(sys.modules.setdefault(name, types.ModuleType(name))).update(members)
