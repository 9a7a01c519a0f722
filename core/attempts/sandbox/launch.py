"""Running an attempt by an agent that is a command: setting its environment, and interpreting how it ended."""

import asyncio
import contextlib
import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from netdrill.core import settings
from netdrill.core.agent_contract import CLIENT_FAILED, AgentOptions, Assignment, Launcher, Program
from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.relay.failures import Blame
from netdrill.core.attempts.relay.prices import load_prices
from netdrill.core.attempts.relay.server import Relay
from netdrill.core.attempts.relay.silence import Silence
from netdrill.core.attempts.sandbox import namespaces, process
from netdrill.core.attempts.sandbox.output import Output
from netdrill.core.attempts.sandbox.view import memory_mib, namespaces_for
from netdrill.core.errors import BadInput, ClientError, CommandFailed, ProviderError, Unsupported
from netdrill.core.system.concurrency import off_loop
from netdrill.core.system.redaction import is_key_name
from netdrill.core.tools.diagnosis_block import block_in

_PASSED = ("PATH", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "TZ", "LD_LIBRARY_PATH")
_NOWHERE = "http://127.0.0.1:0"
_TRIAL_TIMEOUT = 300  # seconds for an agent's test command
_NEVER_SHOWN = "case files and fault files are never shown"
_MISSING_FILE_ERRORS = ("No such file", "not found", "ModuleNotFoundError", "Cannot find", "Permission denied")


async def launch(program: Program, options: AgentOptions, assignment: Assignment, attempt: Attempt) -> str | None:
    """Run the agent's command with its relays. Return an explanation if it may have ended without an answer."""
    session, relays, silence = attempt.session, list[Relay](), Silence(attempt)
    given, origins = _task_variables(assignment, options, session.id), [assignment.origin]
    async with contextlib.AsyncExitStack() as stack:
        for endpoint in program.endpoints:
            relays.append(await stack.enter_async_context(Relay.opened(endpoint, program, options, attempt, silence)))
            origins.append(relays[-1].origin)
            given |= relays[-1].variables
        log = stack.enter_context(session.folder.agent_log(attempt.number).open("wb"))
        ports = [urlsplit(origin).port or 0 for origin in origins]
        try:
            code, output = await _run(program.argv, program, options, given, ports, session.folder.path.parent, log)
        except Unsupported as error:
            raise ClientError(str(error)) from None
        if program.shipped and code == CLIENT_FAILED:
            raise ClientError(output.last_line)
        last_call_at = attempt.last_call_at  # the call below is ours, and not the agent's
        if not (attempt.submitted_at or code) and block_in(output.tail) is not None:
            await attempt.call("submit_report", {"text": output.tail})
        if not attempt.done.is_set():
            await _excuse_if_due(relays, silence, attempt, last_call_at)
    last = _last_used(relays)
    refusal = f"; {last.last_error}" if last and last.last_error else ""
    if code:
        raise CommandFailed(_complaint(code, output, options) + refusal)
    if output.last_line and not program.shipped:
        return f"the agent ended without submitting; its last line was: {output.last_line}{refusal}"
    return f"the agent ended without submitting{refusal}" if refusal else None


async def _excuse_if_due(relays: Sequence[Relay], silence: Silence, attempt: Attempt, last_call_at: float) -> None:
    """Raises ProviderError if a model service is why the agent ended before it had finished.

    Only the last model request can be the reason, and not even that if the agent called a tool afterwards.
    """
    if not attempt.submitted_at and silence.awaited_at > last_call_at and await silence.is_hung():
        raise ProviderError(f"the agent gave up, and the model service sent nothing for {attempt.model_silence:.0f} s")
    last = _last_used(relays)
    if last and last.updated_at > last_call_at and await last.is_excused():
        raise ProviderError(last.last_error)


def _last_used(relays: Sequence[Relay]) -> Blame | None:
    """The record of the relay that carried the attempt's last model request."""
    return max((relay.blame for relay in relays), key=lambda blame: blame.updated_at, default=None)


async def try_out(name: str, launcher: Launcher, options: AgentOptions) -> None:
    """Run an agent's test command before any lab boots, and raise the error that would stop every attempt."""
    assignment = Assignment("", f"{_NOWHERE}/mcp", "none")
    program, given = launcher.program(assignment), _task_variables(assignment, options, "trial")
    for endpoint in program.endpoints:
        given |= dict.fromkeys(endpoint.url_variables, _NOWHERE) | dict.fromkeys(endpoint.key_variables, "none")
    try:
        async with asyncio.timeout(_TRIAL_TIMEOUT):
            code, output = await _run(program.trial, program, options, given, [], settings.result_dir(), io.BytesIO())
    except TimeoutError:
        raise BadInput(f"{name} hasn't loaded in {_TRIAL_TIMEOUT} s") from None
    except CommandFailed as error:
        raise BadInput(f"{name} can't start: {error}") from None
    if code:
        raise BadInput(f"{name} can't start: {_complaint(code, output, options)}")
    if program.endpoints:
        settings.ollama_context()
        await off_loop(load_prices)


async def _run(
    argv: Sequence[str],
    program: Program,
    options: AgentOptions,
    given: Mapping[str, str],
    ports: Sequence[int],
    results: Path,
    log: BinaryIO,
) -> tuple[int, Output]:
    spec = await off_loop(lambda: namespaces_for(program, options.share, results, ports)) if options.sandbox else None
    environment = {**_inherited(options.sandbox), **program.environment, **given}
    with contextlib.closing(Output(log)) as output:
        try:
            return await process.run(
                {"argv": [*argv], "environment": environment, "namespaces": spec}, output.take
            ), output
        except process.TooMuchMemory:
            raise CommandFailed(
                f"the agent used more than its {memory_mib():,} MiB of memory; NETDRILL_AGENT_MEMORY sets that limit"
            ) from None
        except Unsupported as error:
            remedy = "`netdrill doctor` may name a remedy; or add --no-sandbox, and the results will say so"
            raise Unsupported(f"the agent's sandbox can't be made here ({error}). {remedy}") from None


def _task_variables(assignment: Assignment, options: AgentOptions, session_id: str) -> dict[str, str]:
    told = {
        "NETDRILL_TASK": assignment.task.replace("\0", ""),
        "NETDRILL_MCP_URL": assignment.url,
        "NETDRILL_MCP_TOKEN": assignment.token,
        "NETDRILL_EVENTS_URL": assignment.events_url,
        "NETDRILL_SESSION_ID": session_id,
        "NETDRILL_MODEL": options.model,
        "NETDRILL_LLM_PROVIDER": options.provider,
        "NETDRILL_REASONING_EFFORT": options.reasoning_effort,
        "NETDRILL_TEMPERATURE": None if options.temperature is None else str(options.temperature),
        "NETDRILL_SAMPLING_SEED": None if options.sampling_seed is None else str(options.sampling_seed),
        "NETDRILL_MAX_STEPS": str(options.max_steps),
        "NETDRILL_REPAIR": "1" * assignment.repair,
        "NIKA_MCP_GATEWAY_URL": assignment.origin,
    }
    return {name: value for name, value in told.items() if value}


def _inherited(sandbox: bool) -> dict[str, str]:
    if not sandbox:
        direct = ",".join(filter(None, ("127.0.0.1", settings.first_of("no_proxy", "NO_PROXY"))))
        return {**os.environ, "no_proxy": direct, "NO_PROXY": direct}
    asked = (settings.setting("AGENT_ENV") or "").replace(",", " ").split()
    if keys := [name for name in asked if is_key_name(name)]:
        raise BadInput(f"NETDRILL_AGENT_ENV names {keys[0]}, and no key goes into the sandbox; it may use --no-sandbox")
    passed = {name: os.environ[name] for name in (*_PASSED, *asked) if name in os.environ}
    return {"LANG": "C.UTF-8", **passed, "HOME": namespaces.HOME, "USER": namespaces.USER}


def _complaint(code: int, output: Output, options: AgentOptions) -> str:
    said = f"it exited with code {code}" + (f": {output.last_line}" if output.last_line else "")
    if options.sandbox and any(words in output.tail[-2000:] for words in _MISSING_FILE_ERRORS):
        return f"{said} (if it needs a file that the sandbox doesn't show, name that with --share; {_NEVER_SHOWN})"
    return said
