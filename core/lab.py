"""The seam between the core and whatever runs a network."""

import json
import shlex
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from netdrill.core.errors import BadInput, LabError, Unsupported

if TYPE_CHECKING:
    from netdrill.core.network import Network

OUTPUT_LIMIT = 4 << 20
COMMAND_LIMIT = 100_000  # Linux takes no single argument of over 128 KiB
DEFAULT_TIMEOUT = 10.0
GRACE = 0.3  # seconds for an interrupted command to print its summary, as ping and tcpdump do
KILLED = 137
UNRESPONSIVE = 255  # the exit code of any command in a halted node, as from ssh
OUTSIDE = "(outside)"  # for unseen commands: a network stack that is no node's, where PID 1 lives
STACKS = "/run/netns"  # what unseen commands see there: each node's network stack, under the node's name
CPU_PERIOD = 0.8  # seconds, of which a rationed node gets its share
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
ENVIRONMENT = {
    "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin",
    "HOME": "/root",
    "USER": "root",
    "LANG": "C.UTF-8",
}

Progress = Callable[[str, float], None]  # what is going on, and the share of the work that is done


@dataclass(frozen=True)
class Output:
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
class Finding:
    """One line of `netdrill doctor`."""

    subject: str
    detail: str
    remedy: str = ""  # empty if all is well
    fatal: bool = False


class Terminal(Protocol):
    """A shell in a node."""

    @property
    def fd(self) -> int:
        """The master side of its pseudo-terminal."""

    async def wait(self) -> int:
        """Its exit code."""


class Lab(Protocol):
    """A running network. Its verbs raise LabError once it has died, and BadInput for an unknown node."""

    async def run(
        self, node: str, argv: Sequence[str], *, stdin: str = "", timeout: float = DEFAULT_TIMEOUT, unseen: bool = False
    ) -> Output:
        """Run a command in a node.

        An `unseen` command shares only the node's network stack: the node's shell can neither list it nor
        tamper with its program. It is for netdrill's own probes and changes, never for a user's text.
        """

    def shell(self, node: str) -> AbstractAsyncContextManager[Terminal]:
        """Runs SHELL."""

    async def start_activity(self, name: str, node: str, beats: Sequence[PeriodicCommand]) -> None:
        """Repeat `beats`, unseen, until stopped. The lab owns the activity, so it outlives the caller."""

    async def stop_activity(self, name: str) -> None: ...

    async def limit_cpu(self, node: str, share: float) -> None:
        """Hold a node's processes to a share of one core. At 0 it halts, and at 1 it is free again."""

    async def alive(self) -> bool: ...

    async def detach(self) -> None:
        """Let the lab outlive the process that deployed it."""

    async def close(self) -> None:
        """End the lab and all that is in it. Closing a dead lab is not an error."""


class Backend(Protocol):
    async def examine(self) -> list[Finding]:
        """Whether this machine can run labs."""

    async def prepare(self, progress: Progress, network: "Network | None" = None) -> str:
        """Make the usual node image, or the network's, if there is none; and return its digest.

        Raises Unsupported, before any download, for a network that this backend can't run.
        """

    async def deploy(self, name: str, network: "Network") -> Lab:
        """Create nodes, their files and links. The lab ends with this process, unless detached."""

    def attach(self, name: str) -> Lab:
        """A handle on a lab that any process deployed."""


def require_fit(findings: Iterable[Finding]) -> None:
    for finding in findings:
        if finding.fatal:
            raise Unsupported(f"{finding.subject}: {finding.detail}. {finding.remedy}")


def unresponsive(node: str) -> Output:
    return Output(UNRESPONSIVE, b"", f"{node} is not responding\n".encode())


def check_command(argv: Sequence[str]) -> None:
    if any("\0" in word for word in argv):
        raise BadInput("a command can't contain a NUL character")
    if len(json.dumps(list(argv))) > COMMAND_LIMIT:
        raise BadInput(f"the command is too long: the limit is {COMMAND_LIMIT:,} bytes")


async def must(lab: Lab, node: str, argv: Sequence[str], *, stdin: str = "", unseen: bool = False) -> str:
    """The output of a command that has no reason to fail."""
    output = await lab.run(node, argv, stdin=stdin, timeout=60, unseen=unseen)
    if output.code or output.timed_out:
        cause = "it timed out" if output.timed_out else output.text.strip() or f"exit code {output.code}"
        raise LabError(f"`{shlex.join(argv)}` failed on {node}: {cause}")
    return output.stdout.decode(errors="replace")


async def read_file(lab: Lab, node: str, path: str) -> str:
    return await must(lab, node, ["cat", "--", path])


async def rewrite_file(lab: Lab, node: str, path: str, text: str) -> None:
    """Replace a file's content and keep its time, which would otherwise point at the change."""
    modified = await lab.run(node, ["stat", "--format=%.9Y", "--", path])
    await must(lab, node, ["dd", "status=none", f"of={path}"], stdin=text)
    if modified.code == 0:
        await must(lab, node, ["touch", f"--date=@{modified.text.strip()}", "--", path])
