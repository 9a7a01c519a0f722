"""Functions with which features build their services and read a running node."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from netdrill.core.feature import Service
from netdrill.core.lab import Lab
from netdrill.core.network import Node


@cache
def program(name: str) -> str:
    """The text of a file in `programs/`, which is copied into nodes."""
    return files(__package__).joinpath("programs", name).read_text("utf-8")


def daemons(name: str, start: list[str], configuration: Mapping[str, str]) -> Service:
    """Make a service from the shell lines that start it, which may use `launch`, `await`, `settle` and `listening`."""
    launched = " ".join(reversed([line.split()[1] for line in start if line.startswith("launch ")]))
    script = program("service").replace("@NAME@", name).replace("@DAEMONS@", launched)
    return Service(name, script.replace("@START@", "\n    ".join(start)), configuration)


def text(*lines: str) -> str:
    """Join lines into the text of a file."""
    return "".join(f"{line}\n" for line in lines)


async def output_of(lab: Lab, node: Node, *argv: str) -> str:
    """What a command prints in a node, whether or not it succeeds."""
    return (await lab.run(node.name, argv, timeout=60)).stdout.decode(errors="replace")
