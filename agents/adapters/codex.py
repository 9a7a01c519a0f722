"""Adapters that run Codex, through its command line or its SDK."""

from dataclasses import replace

from netdrill.agents.adapters.adapter import Adapter, Cli, Login
from netdrill.agents.services import SPEAKING_OPENAI
from netdrill.core.agent_contract import Traits

_PROVIDERS = tuple(name for name in SPEAKING_OPENAI if name != "gemini")  # Gemini has no Responses API
_TRAITS = Traits(uses_skills=True, providers=_PROVIDERS, effort_variables=("NETDRILL_CODEX_REASONING_EFFORT",))


class _Codex(Adapter):
    login = Login("CODEX_HOME", "~/.codex", "auth.json", "https://chatgpt.com/backend-api/codex")
    efforts = ("none", "minimal", "low", "medium", "high", "xhigh")
    protocol = "responses"
    default_effort = "medium"
    metered = True


class CodexCli(_Codex):
    """Codex's command line, as `codex exec`."""

    traits = replace(_TRAITS, model_variables=("NETDRILL_CODEX_MODEL",))
    guest = "codex_cli"
    cli = Cli("codex", "@openai/codex@0.177.3")


class CodexSdk(_Codex):
    """OpenAI's Codex SDK."""

    traits = replace(_TRAITS, model_variables=("NETDRILL_CODEX_SDK_MODEL", "NETDRILL_CODEX_MODEL"))
    guest = "codex_sdk"
