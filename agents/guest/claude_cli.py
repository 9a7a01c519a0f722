"""Runs the conversation with Claude Code's command line, headless."""

import json
from functools import partial
from pathlib import Path

from . import claude
from .lines import reports_of
from .phases import ClientFailed, Converse, Stage, run_phases


def begin(program: str) -> Converse:
    claude.set_up()
    resuming: list[str] = []

    async def converse(stage: Stage) -> None:
        Path("servers.json").write_text(json.dumps({"mcpServers": claude.servers(stage)}))
        argv = [
            *(program, "--print", "--verbose", "--output-format=stream-json", *resuming),
            *("--mcp-config=servers.json", "--strict-mcp-config", "--setting-sources=", "--disable-slash-commands"),
            *("--tools=", f"--allowedTools={claude.TOOLS}", "--permission-mode=dontAsk"),
            *(f"--append-system-prompt={stage.role}", f"--max-turns={stage.steps}"),
            f"--thinking-display={claude.THINKING_DISPLAY}",
            *[f"--model={stage.model}"] * bool(stage.model),
            *[f"--effort={stage.effort}"] * bool(stage.effort),
        ]
        with reports_of(argv, stage.prompt) as reports:
            ended, last = False, "it said nothing"
            for report in reports:
                match report:
                    case {"type": "system", "subtype": "init", "session_id": session}:
                        claude.check_start(report)
                        resuming[:] = [f"--resume={session}"]
                    case {"type": "user", "message": {"content": [{"is_error": True, "content": content}, *_]}}:
                        claude.check_failed_call(content)
                    case {"type": "result", "subtype": subtype, "is_error": is_error}:
                        claude.check_end(subtype, is_error, report.get("result"))
                        ended = True
                    case str(last):
                        pass
        if not ended:
            raise ClientFailed(f"Claude Code ended with no result: {last}")

    return converse


def main(program: str) -> None:
    run_phases(partial(begin, program))
