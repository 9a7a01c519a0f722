"""The Tool and Toolset types. A tool is a function whose signature is its schema and docstring its description."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from netdrill.core.errors import BadInput
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.core.scoring.metrics import Submission
from netdrill.core.tools.limits import COMMANDS_AT_ONCE
from netdrill.core.tools.skill_library import Library


@dataclass
class FrozenReport:
    """The report with which an agent ended its diagnosis, and the resources that it was then offered, by id."""

    text: str
    resources: Mapping[str, Resource]
    is_answered: bool = False


@dataclass
class Workbench:
    """The lab and the state that one attempt's tools work on. It is the first argument of every tool."""

    lab: Lab
    network: Network
    problems: Mapping[str, str]  # every cause that may be submitted, with its definition
    on_submit: Callable[[Submission], None]
    before_change: Callable[[str], Awaitable[None]]  # called before each command that isn't known to be read-only
    on_finish: Callable[[], None] | None = None  # set only if a repair is asked for
    design_record: bool = True
    result_bytes: int | None = None
    library: Library | None = None
    is_nika_task: bool = False  # whether the case is one of NIKA 0.2, which is answered after a frozen report
    on_freeze: Callable[[str], None] = lambda _: None
    latest_reply: str = ""  # the agent's
    frozen: FrozenReport | None = None
    captures: dict[str, str] = field(default_factory=dict)  # by a packet capture's id, the node that has it
    long_results: dict[int, str] = field(default_factory=dict)
    slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(COMMANDS_AT_ONCE))


class CallableTool(Protocol):
    """The interface of any tool that an attempt can call, whether it is netdrill's or from a user's MCP server."""

    @property
    def name(self) -> str: ...

    @property
    def description(self) -> str: ...

    @property
    def schema(self) -> dict[str, Any]: ...

    async def call(self, bench: Workbench, arguments: Mapping[str, object]) -> object: ...


@dataclass(frozen=True)
class Tool:
    """One of netdrill's tools, defined by an async function.

    The function returns text, or data to be sent as JSON. It raises BadInput for a bad argument.
    """

    function: Callable[..., Awaitable[object]]

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return " ".join((inspect.getdoc(self.function) or "").split())

    @cached_property
    def schema(self) -> dict[str, Any]:
        schema = self._arguments.model_json_schema()
        for titled in (schema, *schema["properties"].values()):
            titled.pop("title", None)  # titles only repeat the names, and cost tokens in every model call
        return schema

    async def call(self, bench: Workbench, arguments: Mapping[str, object]) -> object:
        return await self.function(bench, **self.parse(arguments))

    def parse(self, arguments: Mapping[str, object]) -> dict[str, object]:
        try:
            return dict(self._arguments.model_validate(arguments))
        except ValidationError as error:
            complaints = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5])
            takes = ", ".join(self._arguments.model_fields) or "no arguments"
            raise BadInput(f"{complaints}. {self.name} takes: {takes}") from None

    @cached_property
    def _arguments(self) -> type[BaseModel]:
        hints = get_type_hints(self.function, include_extras=True)
        _, *parameters = inspect.signature(self.function).parameters.values()
        fields: dict[str, Any] = {
            p.name: (hints[p.name], ... if p.default is p.empty else p.default) for p in parameters
        }
        return create_model(self.name, __config__=ConfigDict(extra="forbid"), **fields)


class Toolset:
    """A group of tools that are offered together, in every attempt for which `fits` returns true."""

    def __init__(
        self, *functions: Callable[..., Awaitable[object]], fits: Callable[[Workbench], bool] = lambda _: True
    ) -> None:
        self.tools = tuple(map(Tool, functions))
        self.fits = fits
