"""Calling a read-only tool outside any attempt, as a console does for somebody who is watching a lab."""

from collections.abc import Mapping
from typing import NoReturn

from netdrill.core.errors import BadInput
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.system import codec
from netdrill.core.tools import mesh, observe, telemetry
from netdrill.core.tools.tool import Workbench

_TOOLS = {tool.name: tool for module in (mesh, observe, telemetry) for tool in module.TOOLS.tools}


async def call_unrecorded(lab: Lab, network: Network, name: str, arguments: Mapping[str, object]) -> str:
    """Return a tool's whole result as text. Nothing is written to the session."""
    value = await _TOOLS[name].call(Workbench(lab, network, {}, _refuse, _refuse), arguments)
    return value if isinstance(value, str) else codec.dumps(value)


def _refuse(_: object) -> NoReturn:
    raise BadInput("only an attempt can change the lab or submit an answer")
