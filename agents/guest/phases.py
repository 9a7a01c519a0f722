"""What every adapter does: one conversation, with a turn of the user's for each phase."""

from __future__ import annotations

import asyncio
import contextlib
import json
import os
import tempfile
import traceback
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from .gateway import Gateway

T = TypeVar("T")

SERVER = "network"  # what a client calls the gateway
DAY = 86_400
PATIENCE = int(os.environ.get("NETDRILL_CALL_TIMEOUT") or DAY)  # seconds. A pause holds a call, so by default no limit


class ClientFailed(Exception):
    """The client lost our tools or gave up on a call, which the model is not to blame for."""


@dataclass(frozen=True)
class Stage:
    phase: str
    prompt: str
    steps: int
    role: str
    url: str  # it has this phase's tools
    headers: dict[str, str]
    model: str | None
    effort: str | None
    protocol: str  # in which the model service is to be asked


Converse = Callable[[Stage], Awaitable[None]]


async def listed(asking: Awaitable[list[T]]) -> list[T]:
    """A framework's list of our tools."""
    try:
        tools = await asking
    except Exception as error:
        raise ClientFailed(f"the client couldn't get our tools: {error!r}") from error
    if not tools:
        raise ClientFailed("the client started without our tools")
    return tools


def play(begin: Callable[[], Converse]) -> None:
    """`begin` is called in an empty folder."""
    plan = json.loads(os.environ.pop("NETDRILL_PLAN"))
    with (
        tempfile.TemporaryDirectory(dir=os.path.expanduser("~") if plan["sandbox"] else None) as scratch,
        contextlib.chdir(scratch),
    ):
        try:
            asyncio.run(_play(begin(), plan["role"], plan["stages"], plan["protocol"]))
        except Exception as error:  # noqa: BLE001 - a framework wraps what it is given in errors of its own
            traceback.print_exc()
            failure = _client_failure(error)
            code, cause = (plan["client_failed"], str(failure)) if failure else (1, _cause(error))
        else:
            return
    print(" ".join(cause.split()), flush=True)
    os._exit(code)  # so that no finalizer's warning takes the last line, which is the reason that we show


def _within(error: BaseException) -> Iterator[BaseException]:
    yield error
    for inner in (*getattr(error, "exceptions", ()), *filter(None, [error.__cause__ or error.__context__])):
        yield from _within(inner)


def _cause(error: BaseException) -> str:
    first = next(each for each in _within(error) if not isinstance(each, BaseExceptionGroup))
    return f"{type(first).__name__}: {first}"


def _client_failure(error: BaseException) -> ClientFailed | None:
    for each in _within(error):
        if isinstance(each, ClientFailed):
            return each
    if PATIENCE < DAY and any(map(_is_our_call_timing_out, _within(error))):
        return ClientFailed(f"the client cancelled its own call after {PATIENCE} s")
    return None


def _is_our_call_timing_out(error: BaseException) -> bool:
    if type(error).__name__ == "ReadTimeout":  # httpx's. The model's address has no /mcp
        return str(getattr(error, "request").url).endswith("/mcp")  # noqa: B009
    return type(error).__name__ == "McpError" and "timed out" in str(error).lower()


async def _play(converse: Converse, role: str, stages: list[tuple[str, str, int]], protocol: str) -> None:
    gateway, model, effort = Gateway(), os.environ.get("NETDRILL_MODEL"), os.environ.get("NETDRILL_REASONING_EFFORT")
    for phase, prompt, steps in stages:
        gateway.begin(phase)
        if phase == "diagnosis":
            prompt += os.environ["NETDRILL_TASK"]
        elif phase == "submission":
            prompt += gateway.call("list_avail_problems", with_definitions=True)
        url = gateway.url_for(phase)
        await converse(Stage(phase, prompt, steps, role, url, gateway.headers, model, effort, protocol))
