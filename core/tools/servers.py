"""Reading the settings file that lists a user's own MCP servers."""

import json
import os
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from netdrill.core import settings
from netdrill.core.errors import BadInput
from netdrill.core.system import codec, redaction
from netdrill.core.system.text import decode

_VARIABLE = re.compile(r"\$\{(?:env:)?(\w+)(?::-([^}]*))?\}")


@dataclass(frozen=True)
class ToolServer:
    """How to reach an MCP server: a command that uses stdio, or a URL."""

    name: str
    command: str = ""
    args: tuple[str, ...] = field(default=(), repr=False)
    env: Mapping[str, str] = field(default_factory=dict, repr=False)
    cwd: str | None = None
    url: str = field(default="", repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    type: str = ""

    def guard_keys(self) -> None:
        for name, value in (*self.env.items(), *self.headers.items()):
            if redaction.is_key_name(name) or name.lower() == "authorization":
                redaction.guard(name, value.strip().rpartition(" ")[2])


def read_servers(chosen: Path | None) -> tuple[ToolServer, ...]:
    if not (named := chosen or settings.setting("MCP_CONFIG")):
        return ()
    settings.export_dotenv()
    path = Path(named).expanduser()
    try:
        data = json.loads(decode(path.read_bytes()), object_pairs_hook=_without_repeats)
    except OSError as error:
        raise BadInput(f"can't read {path}: {error.strerror}") from None
    except ValueError as error:
        raise BadInput(f"{path} isn't good JSON: {error}") from None
    listed = data.get("mcpServers", data.get("servers")) if isinstance(data, dict) else None
    if not isinstance(listed, dict) or not all(isinstance(entry, dict) for entry in listed.values()):
        raise BadInput(f'{path} should be like {{"mcpServers": {{"NAME": {{"command": "…"}}}}}}')
    if odd := [name for name, entry in listed.items() if entry.get("disabled") not in (None, True, False)]:
        raise BadInput(f"{path}: {odd[0]}.disabled should be true or false, without quotes")
    return tuple(_server(path, name, entry) for name, entry in listed.items() if not entry.get("disabled"))


def _server(path: Path, name: str, entry: dict[str, Any]) -> ToolServer:
    def value_of(variable: re.Match[str]) -> str:
        if (value := os.environ.get(variable[1]) or variable[2]) is None:
            raise BadInput(f"{path}: the server {name!r} needs {variable[1]}; set it in the environment or in .env")
        return json.dumps(value)[1:-1]

    if not re.fullmatch(r"[\w-]{1,32}", name, re.ASCII):
        raise BadInput(f"{path}: a server's name should be up to 32 letters, digits, - and _, not {name[:40]!r}")
    try:
        given = json.loads(_VARIABLE.sub(value_of, json.dumps(entry)), parse_int=str, parse_float=str)
        server = codec.parse(ToolServer, given | {"name": name})
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInput(f"{path}: {name}.{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    server = replace(server, headers={header: value.strip() for header, value in server.headers.items()})
    if flaw := _misspelling(entry) or _flaw(server):
        raise BadInput(f"{path}: the server {name!r} {flaw}")
    return server


def _misspelling(entry: Mapping[str, object]) -> str:
    """Describe a key that looks like a misspelt setting.

    Other unknown keys may be another client's, and are ignored.
    """
    absent = [each.name for each in fields(ToolServer) if each.name not in entry]
    close = ((key, meant) for key in entry for meant in get_close_matches(key.lower(), absent, 1, 0.8))
    return next((f"has {key!r}; did you mean {meant!r}?" for key, meant in close), "")


def _flaw(server: ToolServer) -> str:
    """Describe a mistake in a server's settings that would make every attempt invalid. It quotes no secret value."""
    if bool(server.command) == bool(server.url):
        return "needs either a `command` or a `url`"
    if server.url and not server.url.lower().startswith(("http://", "https://")):
        return "needs a `url` that starts with http:// or https://"
    if odd := [name for name, value in server.headers.items() if not (value.isascii() and value.isprintable())]:
        return f"has a character in its header {odd[0]} that can't be sent; type it again"
    if server.cwd and not os.path.isdir(server.cwd):
        return f"has no folder {server.cwd} to run in"
    program = os.path.expanduser(server.command)
    program = os.path.join(server.cwd or "", program) if "/" in program else program
    if program and not shutil.which(program, path=server.env.get("PATH")):
        first, _, rest = server.command.partition(" ")
        return (
            f"should have only {first!r} as its `command`, and the rest in `args`"
            if rest
            else f"has no program {first}"
        )
    return ""


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    names = [name for name, _ in pairs]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise ValueError(f"{repeated!r} is given twice")
    return dict(pairs)
