"""Which version of an agent ran: a hash of its code, and of the files that it was given."""

import inspect
import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import netdrill
from netdrill.core.contract import Agent, AgentOptions, Assignment, Launcher
from netdrill.core.digests import digest, file_digest, files_digest, files_in

if TYPE_CHECKING:
    from netdrill.core.tools.servers import ToolServer

_SOURCE = (".py", ".sh", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl")
_SYSTEM = ("/usr/bin", "/usr/sbin", "/bin", "/sbin")


@dataclass(frozen=True)
class AgentCode:
    digest: str
    own: tuple[Path, ...] = ()  # the agent's files and folders, which each attempt reads anew
    given: tuple[Path, ...] = ()  # what --share shows it
    sources: Mapping[Path, str | None] = field(default_factory=dict)  # the digest of each source file in `own`

    @classmethod
    def of_files(cls, own: Sequence[Path], given: Sequence[Path]) -> "AgentCode":
        files = (file for path in own for file in files_in(path))
        sources = {file: file_digest(file) for file in files if file.suffix in _SOURCE or os.access(file, os.X_OK)}
        return cls(files_digest([*own, *given]), tuple(own), tuple(given), sources)

    def changed_file(self) -> Path | None:
        """A source file that has been edited since the digest was taken, if there is one."""
        return next((path for path, known in self.sources.items() if file_digest(path) != known), None)

    def current_digest(self) -> str:
        """The digest of what an attempt that starts now will run."""
        return files_digest([*self.own, *self.given]) if self.changed_file() else self.digest


def code_of(agent: Agent | Launcher, options: AgentOptions) -> AgentCode:
    """It reads files, so call it off the event loop."""
    program = agent.program(Assignment("", "http://127.0.0.1:0/mcp", "")) if isinstance(agent, Launcher) else None
    package, shared = Path(netdrill.__file__).parent, map(Path, options.share)
    if not program or program.shipped:
        return AgentCode(files_digest([package / "agents", *shared]))
    own = [*(path for path in program.own if path != package), *filter(_is_users_program, program.installed)]
    return AgentCode.of_files(own, list(shared))


def code_of_callable(agent: object) -> AgentCode | None:
    """For a function or an object in this process: its own source, and the file that it is in."""
    defined = inspect.unwrap(agent) if inspect.isroutine(agent) else type(agent)
    file = getattr(sys.modules.get(defined.__module__), "__file__", None)
    try:
        return AgentCode(digest(inspect.getsource(defined), file and file_digest(Path(file))))
    except (OSError, TypeError):  # it was typed at a prompt
        return None


def servers_digest(servers: Sequence["ToolServer"]) -> str | None:
    """A hash of the scripts that a user's own MCP servers are started from."""

    def scripts(server: "ToolServer") -> Iterable[Path]:
        paths = (Path(server.cwd or "", word) for word in (server.command, *server.args))
        return (path for path in paths if path.suffix in _SOURCE and os.path.isfile(path))

    return digest([(server.name, files_digest(scripts(server))) for server in servers]) if servers else None


def _is_users_program(path: Path) -> bool:
    """Whether it is a program on the PATH that is the agent itself, and not the system's or an interpreter."""
    is_interpreter = re.fullmatch(r"python[\d.]*|node", path.name)
    return path.is_file() and os.access(path, os.X_OK) and not is_interpreter and str(path.parent) not in _SYSTEM
