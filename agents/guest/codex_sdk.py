"""Runs the conversation with OpenAI's Codex SDK, which bundles its own Codex."""

from openai_codex import ApprovalMode, Codex, CodexError

from . import codex
from .phases import Converse, Stage, run_phases


def begin() -> Converse:
    codex.set_up()
    thread_id: str | None = None

    async def converse(stage: Stage) -> None:
        nonlocal thread_id
        codex.configure(stage)
        with Codex() as client:
            try:
                mode = ApprovalMode.deny_all
                thread = (
                    client.thread_resume(thread_id, approval_mode=mode)
                    if thread_id
                    else client.thread_start(approval_mode=mode)
                )
            except CodexError as error:
                codex.check_failure(str(error))
                raise
            thread_id = thread.id
            for event in thread.turn(stage.prompt).stream():
                if event.method in ("item/completed", "turn/completed"):
                    print(report := event.payload.model_dump(mode="json", by_alias=True), flush=True)
                    match report:
                        case {"item": {"type": "mcpToolCall", "error": {"message": message}}}:
                            codex.check_failed_call(message)
                        case {"turn": {"error": {"message": message}}}:
                            codex.check_failure(message)

    return converse


def main() -> None:
    run_phases(begin)
