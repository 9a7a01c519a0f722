"""The loop that all adapters share: one conversation, with one user message to start each phase."""

from __future__ import annotations

import asyncio
import contextlib
import json
import os
import tempfile
import traceback
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from .gateway import Gateway

T = TypeVar("T")

SERVER = "network"  # the gateway's name in a client's MCP settings
DAY = 86_400
# Seconds to wait for a tool call. The default is in effect no limit, because pausing an agent holds its call.
CALL_TIMEOUT = int(os.environ.get("NETDRILL_CALL_TIMEOUT") or DAY)


class ClientFailed(Exception):
    """The MCP client lost the tools or gave up on a call. This isn't counted against the model."""


@dataclass(frozen=True)
class Stage:
    """The prompt and the settings for one phase of the conversation."""

    phase: str
    prompt: str
    steps: int
    role: str
    url: str  # the MCP address that offers this phase's tools
    headers: dict[str, str]
    model: str | None
    effort: str | None
    protocol: str  # the API in which to call the model service


Converse = Callable[[Stage], Awaitable[None]]


async def listed(asking: Awaitable[list[T]]) -> list[T]:
    """Await a framework's list of the gateway's tools, and raise ClientFailed if that fails or the list is empty."""
    try:
        tools = await asking
    except Exception as error:
        raise ClientFailed(f"the client couldn't get our tools: {error!r}") from error
    if not tools:
        raise ClientFailed("the client started without our tools")
    return tools


def run_phases(begin: Callable[[], Converse]) -> None:
    """Run each phase of the attempt, in an empty working folder. On failure, print the reason and exit.

    `begin` sets the framework up, and returns the function that runs one phase.
    """
    plan = json.loads(os.environ.pop("NETDRILL_PLAN"))
    with (
        tempfile.TemporaryDirectory(dir=os.path.expanduser("~") if plan["sandbox"] else None) as scratch,
        contextlib.chdir(scratch),
    ):
        try:
            asyncio.run(_run_stages(begin(), plan))
        # Frameworks wrap exceptions in their own types.
        except Exception as error:  # noqa: BLE001
            traceback.print_exc()
            failure = _client_failure(error)
            code, cause = (plan["client_failed"], str(failure)) if failure else (1, _cause(error))
        else:
            return
    print(" ".join(cause.split()), flush=True)
    os._exit(code)  # skip finalizers, whose warnings would follow the reason; netdrill shows the last line


def _nested_errors(error: BaseException) -> Iterator[BaseException]:
    yield error
    for inner in (*getattr(error, "exceptions", ()), *filter(None, [error.__cause__ or error.__context__])):
        yield from _nested_errors(inner)


def _cause(error: BaseException) -> str:
    first = next(each for each in _nested_errors(error) if not isinstance(each, BaseExceptionGroup))
    return f"{type(first).__name__}: {first}"


def _client_failure(error: BaseException) -> ClientFailed | None:
    for each in _nested_errors(error):
        if isinstance(each, ClientFailed):
            return each
    if CALL_TIMEOUT < DAY and any(map(_is_our_call_timing_out, _nested_errors(error))):
        return ClientFailed(f"the client cancelled its own call after {CALL_TIMEOUT} s")
    return None


def _is_our_call_timing_out(error: BaseException) -> bool:
    if type(error).__name__ == "ReadTimeout":  # from httpx; only the gateway's URLs end in /mcp
        return str(getattr(error, "request").url).endswith("/mcp")  # noqa: B009
    return type(error).__name__ == "McpError" and "timed out" in str(error).lower()


async def _run_stages(converse: Converse, plan: dict[str, Any]) -> None:
    gateway, model, effort = Gateway(), os.environ.get("NETDRILL_MODEL"), os.environ.get("NETDRILL_REASONING_EFFORT")
    for phase, prompt, steps in plan["stages"]:
        gateway.begin(phase)
        if phase == "diagnosis":
            prompt += os.environ["NETDRILL_TASK"]
        elif phase == "submission":
            tool, arguments = plan["causes"]
            prompt += gateway.call(tool, **arguments)
        url = gateway.url_for(phase)
        await converse(Stage(phase, prompt, steps, plan["role"], url, gateway.headers, model, effort, plan["protocol"]))
