"""What every adapter does: one conversation, with a turn of the user's for each phase."""

from __future__ import annotations

import asyncio
import contextlib
import json
import os
import sys
import tempfile
from collections.abc import Awaitable, Callable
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
            asyncio.run(_play(begin(), plan["role"], plan["stages"]))
        except ClientFailed as failure:
            print(" ".join(str(failure).split()), flush=True)
            sys.exit(plan["client_failed"])


async def _play(converse: Converse, role: str, stages: list[tuple[str, str, int]]) -> None:
    gateway, model, effort = Gateway(), os.environ.get("NETDRILL_MODEL"), os.environ.get("NETDRILL_REASONING_EFFORT")
    for phase, prompt, steps in stages:
        gateway.begin(phase)
        if phase == "diagnosis":
            prompt += os.environ["NETDRILL_TASK"]
        elif phase == "submission":
            prompt += gateway.call("list_avail_problems", with_definitions=True)
        await converse(Stage(phase, prompt, steps, role, gateway.url_for(phase), gateway.headers, model, effort))
