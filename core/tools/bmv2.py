"""Tools that inspect P4 (BMv2) switches."""

import json
from typing import Annotated

from pydantic import Field

from netdrill.core.errors import unknown
from netdrill.core.features.p4 import P4
from netdrill.core.platforms import bmv2
from netdrill.core.tools.commands import output_of, run, with_code
from netdrill.core.tools.tool import Toolset, Workbench

SwitchName = Annotated[str, Field(description="A BMV2 switch's name")]
Name = Annotated[str, Field(description="Its whole name, or the part after a dot", pattern=r"^[\w.$\[\]]+$")]
Index = Annotated[int, Field(ge=0, description="The cell's index")]

_PROMPT = "RuntimeCmd: "


async def bmv2_get_log(
    bench: Workbench,
    switch_name: SwitchName,
    rows: Annotated[int, Field(ge=1, description="How many of its last lines")] = 100,
) -> str:
    """The end of a switch's log, with what the compiler said at its latest start."""
    _program(bench, switch_name)
    return await run(bench, switch_name, ["tail", "-n", str(rows), bmv2.LOG])


async def bmv2_read_p4_program(bench: Workbench, switch_name: SwitchName) -> str:
    """A switch's P4 source."""
    return await run(bench, switch_name, ["cat", _program(bench, switch_name)])


async def bmv2_show_tables(bench: Workbench, switch_name: SwitchName) -> str:
    """A switch's tables, with their keys."""
    return await ask(bench, switch_name, "show_tables")


async def bmv2_table_dump(bench: Workbench, switch_name: SwitchName, table_name: Name) -> str:
    """A table's entries and default action. Values are in hexadecimal."""
    return await ask(bench, switch_name, f"table_dump {table_name}")


async def bmv2_get_counter_arrays(bench: Workbench, switch_name: SwitchName) -> str:
    """The names and sizes of a switch's counters."""
    return await _arrays(bench, switch_name, "counter")


async def bmv2_counter_read(bench: Workbench, switch_name: SwitchName, counter_name: Name, index: Index = 0) -> str:
    """The bytes and packets in one cell of a counter."""
    return await ask(bench, switch_name, f"counter_read {counter_name} {index}")


async def bmv2_get_register_arrays(bench: Workbench, switch_name: SwitchName) -> str:
    """The names and sizes of a switch's registers."""
    return await _arrays(bench, switch_name, "register")


async def bmv2_register_read(bench: Workbench, switch_name: SwitchName, register_name: Name, index: Index = 0) -> str:
    """One cell of a register."""
    return await ask(bench, switch_name, f"register_read {register_name} {index}")


async def ask(bench: Workbench, switch: str, command: str) -> str:
    """Give one command to a switch's CLI, and return the answer."""
    _program(bench, switch)
    output = await output_of(bench, switch, [bmv2.CLI], stdin=f"{command}\n")
    _banner, *answers = output.text.split(_PROMPT)
    return with_code("".join(answers).strip() if answers else output.text, output.code)


async def _arrays(bench: Workbench, switch: str, kind: str) -> str:
    output = await output_of(bench, switch, ["cat", bmv2.compiled(_program(bench, switch))])
    try:
        arrays = [f"{array['name']} [{array['size']}]" for array in json.loads(output.stdout)[f"{kind}_arrays"]]
    except (ValueError, KeyError, TypeError):
        return f"{switch} has no compiled program. {output.stderr.decode(errors='replace')}"
    return "\n".join(arrays) or f"{switch} has no {kind}s."


def _program(bench: Workbench, switch: str) -> str:
    programs = {node.name: p4.program for node, p4 in bench.network.having(P4)}
    if switch not in programs:
        raise unknown("BMV2 switch", switch, programs, bench.network.name)
    return programs[switch]


TOOLS = Toolset(
    bmv2_get_log,
    bmv2_read_p4_program,
    bmv2_show_tables,
    bmv2_table_dump,
    bmv2_get_counter_arrays,
    bmv2_counter_read,
    bmv2_get_register_arrays,
    bmv2_register_read,
    fits=lambda bench: any(node.has(P4) for node in bench.network.nodes),
)
