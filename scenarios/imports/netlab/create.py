"""Running `netlab create` in a sandbox, because a topology can load plugins, which are Python programs."""

import asyncio
import contextlib
import hashlib
import importlib.metadata
import json
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from netdrill.core import settings
from netdrill.core.agent_contract import Program
from netdrill.core.attempts.sandbox import namespaces, process
from netdrill.core.attempts.sandbox.view import namespaces_for
from netdrill.core.errors import BadInput, Unsupported
from netdrill.core.system import codec, extras
from netdrill.core.system.text import decode, one_line

_TIMEOUT = 55  # seconds
_MOST_OUTPUT = 32 << 20  # bytes


@dataclass(frozen=True)
class NetlabNode:
    device: str
    parts: tuple[str, ...]  # what it should be configured with: `initial`, its modules and its custom templates
    scripts: dict[str, str]  # in order, the parts that have a script, each with the path that it is bound at, if any


@dataclass(frozen=True)
class Output:
    """What netlab made of a topology."""

    nodes: dict[str, NetlabNode]
    files: dict[str, str]  # by their paths from the topology's folder


async def create(folder: Path, topology: Path, contents: Mapping[str, str]) -> Output:
    """Run netlab on the topology at a relative path in `folder`. The result is cached under the files' `contents`."""
    extras.require("netlab")
    source = files(__package__).joinpath("guest.py").read_text()
    key = json.dumps([importlib.metadata.version("networklab"), source, str(topology), contents])
    kept = settings.cache_dir() / "learnt" / f"netlab-{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"
    with contextlib.suppress(BadInput):  # it isn't there, or is damaged
        return codec.load(Output, kept)
    code, printed = await _in_sandbox(source, folder, topology)
    if code:
        raise BadInput(f"netlab refuses it: {one_line(printed, 1000)}")
    try:
        output = codec.parse(Output, json.loads(printed.rstrip().rpartition("\n")[2]))
    except ValueError:
        raise BadInput("what netlab made of it can't be read") from None
    kept.parent.mkdir(parents=True, exist_ok=True)
    codec.save(kept, output)
    return output


async def _in_sandbox(source: str, folder: Path, topology: Path) -> tuple[int, str]:
    """Run the guest program, which sees only Python and `folder`, and return its exit code and what it printed."""
    argv = (sys.executable, "-I", "-c", source, str(folder), str(topology))
    program = Program(argv, installed=tuple(map(Path, (sys.executable, sys.prefix, sys.base_prefix))), own=(folder,))
    view = namespaces_for(program, (), settings.result_dir(), ())
    environment = {"HOME": namespaces.HOME, "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "COLUMNS": "1000"}
    printed = bytearray()

    def take(chunk: bytes) -> None:
        printed.extend(chunk[: _MOST_OUTPUT - len(printed)])

    try:
        async with asyncio.timeout(_TIMEOUT):
            code = await process.run({"argv": [*argv], "environment": environment, "namespaces": view}, take)
    except TimeoutError:
        raise BadInput(f"netlab hasn't finished with it in {_TIMEOUT} s") from None
    except process.TooMuchMemory:
        raise BadInput("netlab ran out of memory on it") from None
    except Unsupported as error:
        raise Unsupported(f"netlab's sandbox can't be made here ({error}); `netdrill doctor` may say why") from None
    if len(printed) == _MOST_OUTPUT:
        raise BadInput(f"netlab makes over {_MOST_OUTPUT >> 20} MiB of it, which is the limit")
    return code, decode(bytes(printed))
