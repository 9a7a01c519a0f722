"""Runs the conversation with Codex's command line, as `codex exec`."""

from functools import partial

from . import codex
from .lines import reports_of
from .phases import Converse, Stage, run_phases


def begin(program: str) -> Converse:
    codex.set_up()
    resuming: list[str] = []

    async def converse(stage: Stage) -> None:
        codex.configure(stage)
        ended, last = False, "it said nothing"
        with reports_of([program, "exec", "--json", "--skip-git-repo-check", *resuming, "-"], stage.prompt) as reports:
            for report in reports:
                match report:
                    case {"type": "thread.started", "thread_id": thread}:
                        resuming[:] = ["resume", thread]
                    case {"item": {"type": "mcp_tool_call", "error": {"message": message}}}:
                        codex.check_failed_call(message)
                    case {"type": "turn.failed", "error": {"message": message}}:
                        codex.check_failure(message)
                        ended = True
                    case {"type": "turn.completed"}:
                        ended = True
                    case str(last):
                        pass
        if not ended:
            codex.check_failure(last)

    return converse


def main(program: str) -> None:
    run_phases(partial(begin, program))
