"""Running netdrill's short Python programs in a fork of the supervisor, which takes a tenth of a new Python's CPU."""

import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from types import CodeType

from netdrill.core.system.linux import kernel

# All that such a program may import, since no module is in reach once the lab exists.
for name in ("collections.abc", "contextlib", "heapq", "itertools", "json", "select", "socket", "struct", "typing"):
    import_module(name)
vars(os).setdefault("setns", kernel.setns)  # the programs are written for the image's Python, which has it


@cache
def compiled(source: str) -> CodeType:
    return compile(source, "<string>", "exec")


def run(program: CodeType, arguments: Sequence[str]) -> None:
    """Run a program as `python3 -c` would, on this process's standard streams."""
    sys.argv = ["-c", *arguments]
    with open(0, encoding="utf-8") as sys.stdin, open(1, "w", encoding="utf-8") as sys.stdout:
        try:
            exec(program, {"__name__": "__main__"})
        except Exception as error:  # noqa: BLE001 - reported as Python would
            os.write(2, f"{type(error).__name__}: {error}\n".encode())
            os._exit(1)
