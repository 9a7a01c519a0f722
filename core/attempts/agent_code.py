"""Which version of an agent ran: a hash of its code, and of the files that it reads."""

import contextlib
import inspect
import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING, Any

import netdrill
from netdrill.core.agent_contract import Agent, AgentOptions, Assignment, Launcher
from netdrill.core.attempts.sandbox import answer_files
from netdrill.core.settings import state_dir
from netdrill.core.system.digests import digest, file_digest, files_digest, files_in

if TYPE_CHECKING:
    from netdrill.core.tools.servers import ToolServer

_SOURCE = (".py", ".sh", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl")
_PROMPTS_AND_SETTINGS = (".txt", ".md", ".j2", ".jinja", ".prompt", ".yaml", ".yml", ".json", ".toml", ".ini", ".cfg")
_SYSTEM = ("/usr/bin", "/usr/sbin", "/bin", "/sbin")


@dataclass(frozen=True)
class AgentCode:
    """The hash of an agent's code, and the files to watch for edits during a run."""

    digest: str
    is_users: bool = False  # false for one of netdrill's own agents
    paths: tuple[Path, ...] = ()  # the files and folders that were hashed
    # The hash of each file that every attempt reads again.
    watched: Mapping[Path, str | None] = field(default_factory=dict)

    def changed_file(self) -> Path | None:
        """A file that has been edited since the digest was taken, if there is one."""
        return next((path for path, known in self.watched.items() if file_digest(path) != known), None)

    def current_digest(self) -> str:
        """The digest of what an attempt that starts now will run."""
        return files_digest(self.paths, _is_input) if self.changed_file() else self.digest


def code_of(agent: Agent | Launcher, options: AgentOptions) -> AgentCode:
    """Hash an agent's files. It reads them all, so call it off the event loop."""
    program = agent.program(Assignment("", "http://127.0.0.1:0/mcp", "")) if isinstance(agent, Launcher) else None
    package, shared = Path(netdrill.__file__).parent, [*map(Path, options.share)]
    if not program or program.shipped:
        paths, read_anew = [package / "agents", *shared], shared
    else:
        own = [*(path for path in program.own if path != package), *filter(_is_users_program, program.installed)]
        paths = read_anew = [*own, *shared]
        if not options.sandbox:  # without the sandbox it can read any file, most likely those beside it
            folders = {Path.cwd(), *(path.parent for path in own)}
            beside = (path for folder in folders for path in folder.glob("[!.]*"))
            paths = [*paths, *(path for path in beside if path.suffix in _PROMPTS_AND_SETTINGS)]
    files = (file for path in read_anew for file in files_in(path) if _is_input(file))
    # Outside the sandbox an agent may write its own data files, so there only its source is watched.
    watched = {file: file_digest(file) for file in files if options.sandbox or file.suffix in _SOURCE}
    return AgentCode(files_digest(paths, _is_input), bool(program and not program.shipped), tuple(paths), watched)


def code_of_callable(agent: object) -> AgentCode | None:
    """Hash a function or an object in this process: its source, its file, and its plain arguments or attributes."""
    settings: dict[str, object] = {}
    while isinstance(agent, partial):
        settings, agent = {str(n): value for n, value in enumerate(agent.args)} | agent.keywords | settings, agent.func
    owner = agent.__self__ if inspect.ismethod(agent) else agent
    settings |= {} if inspect.isroutine(owner) else getattr(owner, "__dict__", {})
    plain = sorted((key, repr(value)) for key, value in settings.items() if isinstance(value, str | int | float))
    defined: Any = inspect.unwrap(agent).__code__ if inspect.isfunction(agent) else type(owner)
    source = _source_digest(defined)
    return AgentCode(digest(source, plain), is_users=True) if source else None


def servers_digest(servers: Sequence["ToolServer"]) -> str | None:
    """A hash of the commands, scripts and addresses of a user's own MCP servers."""

    def scripts(server: "ToolServer") -> Iterable[Path]:
        paths = (Path(server.cwd or "", word) for word in (server.command, *server.args))
        return (path for path in paths if path.suffix in _SOURCE and os.path.isfile(path))

    described = [(each.name, each.command, each.args, each.url, files_digest(scripts(each))) for each in servers]
    return digest(described) if servers else None


@cache
def _source_digest(defined: type | CodeType) -> str | None:
    """Hash the source of a function or class. It is cached, since editing a file doesn't change loaded code."""
    try:
        file = inspect.getsourcefile(defined)
        return digest(inspect.getsource(defined), file and file_digest(Path(file)))
    except (OSError, TypeError):  # the code was typed at a prompt
        return None


def _is_input(file: Path) -> bool:
    """Whether a file can affect the agent. Case files can't, as the sandbox hides them, nor can netdrill's output."""
    if file.absolute().is_relative_to(state_dir()):  # the index changes with every session
        return False
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            if os.path.samestat(os.fstat(stream.fileno()), file.stat()):
                return False
    return file.suffix in _SOURCE or not answer_files.reveals_answer(file)


def _is_users_program(path: Path) -> bool:
    """Whether a path is an executable that is the agent itself, rather than a system program or an interpreter."""
    is_interpreter = re.fullmatch(r"python[\d.]*|node", path.name)
    return path.is_file() and os.access(path, os.X_OK) and not is_interpreter and str(path.parent) not in _SYSTEM
