"""A service: its script in /etc/init.d, and its files."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Service:
    name: str
    script: str
    files: Mapping[str, str]


@cache
def program(name: str) -> str:
    return files("netdrill.scenarios").joinpath("programs", name).read_text()


def daemons(name: str, start: list[str], configuration: Mapping[str, str]) -> Service:
    """A service from the shell lines that start it, which may use `launch`, `await`, `settle` and `listening`."""
    launched = " ".join(reversed([line.split()[1] for line in start if line.startswith("launch ")]))
    script = program("service").replace("@NAME@", name).replace("@DAEMONS@", launched)
    return Service(name, script.replace("@START@", "\n    ".join(start)), configuration)


def text(*lines: str) -> str:
    return "".join(f"{line}\n" for line in lines)
