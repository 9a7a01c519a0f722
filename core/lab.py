"""The Lab and Backend protocols, through which the core runs a network without knowing how it is emulated."""

import json
import shlex
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from netdrill.core.errors import BadInput, LabError, Unsupported
from netdrill.core.system.text import one_line

if TYPE_CHECKING:
    from netdrill.core.network import Network

OUTPUT_LIMIT = 4 << 20
COMMAND_LIMIT = 100_000  # Linux takes no single argument of over 128 KiB
DEFAULT_TIMEOUT = 10.0
GRACE = 0.3  # seconds for an interrupted command to print its summary, as ping and tcpdump do
KILLED = 137
UNRESPONSIVE = 255  # the exit code of any command in a halted node, as from ssh
OUTSIDE = "(outside)"  # a target for `unseen` commands: the lab's own network namespace, which is no node's
STACKS = "/run/netns"  # the folder where `unseen` commands find each network namespace, by node name or OUTSIDE
CPU_PERIOD = 0.8  # seconds; a node with a CPU limit runs for its share of each period
DEAD = "the lab is no longer running; close its session with `netdrill session close`"
MARK = "\x1b]7717;"  # a shell prints this before each command, with its text, and after it, with its exit code
# A Ctrl-D that is typed while a command runs, and that the command doesn't read, reaches bash's prompt as a NUL byte.
_TYPED_AHEAD_EOF = r"""bind '"\C-@": "\C-d"'"""
SHELL = (
    "env",
    f"PS0={MARK}>$(history 1)\a",
    f"PROMPT_COMMAND=printf '{MARK}<%s\a' $?; {_TYPED_AHEAD_EOF}",
    *("bash", "--login"),
)
# Followed by a program's source, this runs it. Short programs are frequent, so a backend may have a quicker way to run
# an `unseen` one. It must keep to the modules that the embedded backend's `supervisor/python.py` imports.
PYTHON_SOURCE = ("python3", "-ISBc")
ENVIRONMENT = {
    "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin",
    "HOME": "/root",
    "USER": "root",
    "LANG": "C.UTF-8",
}

Progress = Callable[[str, float], None]  # called with the current stage and the fraction of the work that is done


@dataclass(frozen=True)
class Output:
    """The result of a command that ran in a node."""

    code: int
    stdout: bytes
    stderr: bytes
    timed_out: bool = False
    overflowed: bool = False  # it was ended for printing more than OUTPUT_LIMIT

    @property
    def text(self) -> str:
        return (self.stdout + self.stderr).decode(errors="replace")


@dataclass(frozen=True)
class PeriodicCommand:
    """One command of a background activity, and the seconds to wait after it."""

    argv: tuple[str, ...]
    stdin: str = ""
    pause: float = 0.0


@dataclass(frozen=True)
class Prerequisite:
    """Something that a backend needs from this machine, and whether it is there: one line of `netdrill doctor`."""

    subject: str
    detail: str
    remedy: str = ""  # empty if all is well
    fatal: bool = False


class Terminal(Protocol):
    """A shell in a node."""

    @property
    def fd(self) -> int:
        """The master side of the shell's pseudo-terminal."""

    async def wait(self) -> int:
        """Wait for the shell to end, and return its exit code."""


class Lab(Protocol):
    """A running network. Its methods raise LabError once it has died, and BadInput for an unknown node."""

    async def run(
        self, node: str, argv: Sequence[str], *, stdin: str = "", timeout: float = DEFAULT_TIMEOUT, unseen: bool = False
    ) -> Output:
        """Run a command in a node.

        An `unseen` command shares only the node's network stack: the node's shell can neither list it nor
        tamper with its program. It is for netdrill's own probes and changes, never for a user's text.
        """

    def shell(self, node: str) -> AbstractAsyncContextManager[Terminal]:
        """Open an interactive shell in a node, by running SHELL on a pseudo-terminal."""

    async def start_activity(self, name: str, node: str, commands: Sequence[PeriodicCommand]) -> None:
        """Repeat the commands in the background, as `unseen` commands, until the activity is stopped.

        The lab owns the activity, so it outlives the caller.
        """

    async def stop_activity(self, name: str) -> None: ...

    async def limit_cpu(self, node: str, share: float) -> None:
        """Limit a node's processes to a share of one core. A share of 0 halts the node, and 1 lifts the limit."""

    async def alive(self) -> bool: ...

    async def detach(self) -> None:
        """Let the lab outlive the process that deployed it."""

    async def close(self) -> None:
        """End the lab and all that is in it. Closing a dead lab is not an error."""


class Backend(Protocol):
    """A way to run networks, such as Linux namespaces or containers."""

    async def examine(self) -> list[Prerequisite]:
        """Check whether this machine can run labs, and return the prerequisites for `netdrill doctor`."""

    async def prepare(self, progress: Progress, network: "Network | None" = None) -> str:
        """Build the network's node image, or the standard one, if it is missing. Return its digest.

        Raises Unsupported, before any download, for a network that this backend can't run.
        """

    async def deploy(self, name: str, network: "Network") -> Lab:
        """Create nodes, their files and links. The lab ends with this process, unless detached."""

    def attach(self, name: str) -> Lab:
        """Return a handle on a running lab, which any process may have deployed."""


def require_fit(prerequisites: Iterable[Prerequisite]) -> None:
    """Raise Unsupported for the first prerequisite whose absence is fatal."""
    for prerequisite in prerequisites:
        if prerequisite.fatal:
            raise Unsupported(f"{prerequisite.subject}: {prerequisite.detail}. {prerequisite.remedy}")


def unresponsive(node: str) -> Output:
    """The output of any command that is sent to a halted node."""
    return Output(UNRESPONSIVE, b"", f"{node} is not responding\n".encode())


def check_command(argv: Sequence[str]) -> None:
    if any("\0" in word for word in argv):
        raise BadInput("a command can't contain a NUL character")
    if len(json.dumps(list(argv))) > COMMAND_LIMIT:
        raise BadInput(f"the command is too long: the limit is {COMMAND_LIMIT:,} bytes")


async def must(lab: Lab, node: str, argv: Sequence[str], *, stdin: str = "", unseen: bool = False) -> str:
    """Run a command and return its stdout. Raise LabError if it fails or times out."""
    output = await lab.run(node, argv, stdin=stdin, timeout=60, unseen=unseen)
    if output.code or output.timed_out:
        cause = "it timed out" if output.timed_out else output.text.strip() or f"exit code {output.code}"
        raise LabError(f"`{one_line(shlex.join(argv), 400)}` failed on {node}: {cause}")
    return output.stdout.decode(errors="replace")


async def read_file(lab: Lab, node: str, path: str) -> str:
    return await must(lab, node, ["cat", "--", path])


async def rewrite_file(lab: Lab, node: str, path: str, text: str) -> None:
    """Replace a file's content but keep its modification time, which would otherwise reveal the change."""
    modified = await lab.run(node, ["stat", "--format=%.9Y", "--", path])
    await must(lab, node, ["dd", "status=none", f"of={path}"], stdin=text)
    if modified.code == 0:
        await must(lab, node, ["touch", f"--date=@{modified.text.strip()}", "--", path])
