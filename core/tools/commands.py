"""Shared code for tools: turning arguments into a command in a node, and its output into a result."""

import ipaddress
import shlex
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from netdrill.core.errors import BadInput
from netdrill.core.lab import DEFAULT_TIMEOUT, OUTPUT_LIMIT, Output
from netdrill.core.network import Network
from netdrill.core.tools.limits import PARSED_CHARACTERS
from netdrill.core.tools.tool import Workbench

NodeName = Annotated[str, Field(description="A node's name")]
Destination = Annotated[str, Field(description="A node's name or an IPv4 address")]
Options = Annotated[str, Field(description="More command-line options")]


async def output_of(
    bench: Workbench, node: str, argv: Sequence[str], *, stdin: str = "", timeout: float = DEFAULT_TIMEOUT
) -> Output:
    """Run a command once the attempt has a free slot. Its time limit starts then."""
    async with bench.slots:
        return await bench.lab.run(node, argv, stdin=stdin, timeout=timeout)


async def run(bench: Workbench, node: str, argv: Sequence[str], timeout: float = DEFAULT_TIMEOUT) -> str:
    """Run a command and return its output as a tool's result, with any timeout, overflow or exit code noted."""
    return as_result(await output_of(bench, node, argv, timeout=timeout), timeout)


def as_result(output: Output, timeout: float) -> str:
    """A command's output as text, with any timeout, overflow or exit code noted."""
    if output.timed_out:
        return f"[TIMEOUT] The command was stopped after {timeout:g} s. Its output until then:\n{output.text}"
    if output.overflowed:
        return f"[OVERFLOW] The command was stopped for printing over {OUTPUT_LIMIT >> 20} MiB.\n{output.text}"
    return with_code(output.text, output.code)


def with_code(text: str, code: int) -> str:
    """Append a command's exit code to its output, unless the code is 0."""
    return f"{text.rstrip()}\n[exit code {code}]".lstrip("\n") if code else text


def words(options: str) -> list[str]:
    """Split an agent's command-line options as a shell would."""
    if len(options) > PARSED_CHARACTERS:
        raise BadInput(f"options may have {PARSED_CHARACTERS:,} characters; use exec_shell for a longer command")
    try:
        return shlex.split(options)
    except ValueError as error:
        raise BadInput(f"can't split the options {options[:80]!r}: {error}") from None


def address_of(network: Network, destination: str, source: str) -> str:
    """Resolve a destination to an address. A node's name means its planned address, as in a hosts file."""
    try:
        return str(ipaddress.ip_address(destination.strip()))
    except ValueError:
        if address := network.address(destination, seen_from=source):
            return address
    raise BadInput(f"{destination} has no address; give one")


def node_of(bench: Workbench, destination: str) -> str:
    """The node that has this name or planned address."""
    return (bench.network.owner(destination) or bench.network.node(destination)).name
