"""Adapters that run Claude Code, through its command line or its SDK."""

import sys
from dataclasses import replace

from netdrill.agents.adapters.adapter import Adapter, Cli, Login
from netdrill.agents.services import SERVICES, SPEAKING_ANTHROPIC
from netdrill.core.agent_contract import Traits

_TRAITS = Traits(uses_skills=True, providers=SPEAKING_ANTHROPIC, model_variables=("ANTHROPIC_MODEL",))


class _Claude(Adapter):
    protocol = "messages"
    login = Login(
        "CLAUDE_CONFIG_DIR",
        "~/.claude",
        ".credentials.json",
        SERVICES["anthropic"].url,
        "CLAUDE_CODE_OAUTH_TOKEN",
        True,
    )
    efforts = ("low", "medium", "high", "xhigh", "max")


class ClaudeCli(_Claude):
    """Claude Code's command line, headless."""

    traits = _TRAITS
    guest = "claude_cli"
    cli = Cli("claude", "@anthropic-ai/claude-code@2.1.358")


class ClaudeSdk(_Claude):
    """The Claude Agent SDK."""

    traits = replace(_TRAITS, model_variables=("NETDRILL_CLAUDE_SDK_MODEL", "ANTHROPIC_MODEL"))
    guest = "claude_sdk"


class Sade(ClaudeSdk):
    """`sdk.claude_sdk --playbook`: our counterpart of SADE. It is not the SADE authors' code."""

    traits = replace(_TRAITS, playbook=True, model_variables=("NETDRILL_SADE_MODEL", "ANTHROPIC_MODEL"))
    _announced = False

    async def prepare(self) -> None:
        await super().prepare()
        if not Sade._announced:
            print(f"community.sade is {self.__doc__}", file=sys.stderr, flush=True)
        Sade._announced = True
