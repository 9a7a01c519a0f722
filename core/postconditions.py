"""Postconditions: commands whose output shows that a change has taken effect, with FaulT-Bench's conditions."""

import asyncio
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from netdrill.core.errors import BadInput, LabError
from netdrill.core.lab import Lab, Output
from netdrill.core.system.concurrency import together
from netdrill.core.system.text import one_line

# Runs a script from standard input, because `pgrep -f` would match a script that was on the command line.
SCRIPT = ("bash", "-c", 'export VTYSH_HISTFILE=/dev/null; eval "$(cat)"')
WAIT_SECONDS = 30.0  # seconds. Longer than any routing protocol here takes to notice a loss

_NOT_RUN = (126, 127)  # the shell's exit codes for a command that it couldn't run
_TIMEOUT = 30


async def run_script(lab: Lab, node: str, script: str) -> Output:
    """Run a shell script in a node, with a time limit."""
    return await lab.run(node, SCRIPT, stdin=script, timeout=_TIMEOUT)


def has_run(output: Output) -> bool:
    """Whether a script's commands were found and ended in time, whatever their exit codes."""
    return not output.timed_out and output.code not in _NOT_RUN and b"command not found" not in output.stderr


def _loss(output: Output) -> float | None:
    if found := re.search(r"(\d+(?:\.\d+)?)% (?:packet )?loss", output.text):
        return float(found[1])
    return 100.0 if re.search("Network is unreachable|No route to host|Invalid argument", output.text) else None


def _number(output: Output) -> int:
    numbers = re.findall(rb"\b\d{1,18}\b", output.stdout)
    return int(numbers[-1]) if numbers else -1


def _says(output: Output, word: str) -> bool:
    return bool(re.search(rf"\b{word}\b", output.stdout.decode(errors="replace"), re.IGNORECASE))


_Test = Callable[[Output, re.Match[str]], bool]
_CONDITIONS: dict[str, _Test] = {
    r"0 ?% (packet )?loss": lambda output, _: _loss(output) == 0,
    r"loss ?> ?0": lambda output, _: bool(_loss(output)),
    r"empty": lambda output, _: not output.stdout.strip(),
    r"non-?empty": lambda output, _: bool(output.stdout.strip()),
    r"up": lambda output, _: _says(output, "up") and not _says(output, r"\w*down"),
    r"down": lambda output, _: _says(output, r"\w*down"),
    r"full|init": lambda output, word: _says(output, word[0]),
    r"\d{1,18}": lambda output, number: _number(output) == int(number[0]),
    r">= ?(\d{1,18})": lambda output, least: _number(output) >= int(least[1]),
    r"non-?zero": lambda output, _: _number(output) > 0,
}


@dataclass(frozen=True)
class Postcondition:
    """A command to run in a node, and the condition that its output must meet, such as `0% loss`."""

    node: str
    command: str
    condition: str

    def __post_init__(self) -> None:
        self._test()

    def __str__(self) -> str:
        return f"{self.node}: `{self.command}` should give {self.condition}"

    async def unmet(self, lab: Lab) -> str | None:
        """Run the command, and return None if the condition holds, or else a description of what was seen.

        A command that couldn't run meets no condition, not even `empty`.
        """
        output = await run_script(lab, self.node, self.command)
        test, found = self._test()
        if has_run(output) and test(output, found):
            return None
        return f"{self}, and gave {one_line(output.text) or 'nothing'!r}"

    def _test(self) -> tuple[_Test, re.Match[str]]:
        for pattern, test in _CONDITIONS.items():
            if found := re.fullmatch(pattern, " ".join(self.condition.lower().split())):
                return test, found
        known = "0% loss, loss>0, empty, nonempty, UP, DOWN, Full, Init, N, >=N or nonzero"
        raise BadInput(f"{self.condition[:80]!r} is not a condition; use {known}")


async def await_postconditions(lab: Lab, postconditions: Sequence[Postcondition]) -> None:
    """Wait until all the postconditions hold at once, and raise LabError if that takes too long."""
    deadline = time.monotonic() + WAIT_SECONDS
    while unmet := list(filter(None, await together(each.unmet(lab) for each in postconditions))):
        if time.monotonic() > deadline:
            raise LabError(f"a check of the case's own fails on {unmet[0]}")
        await asyncio.sleep(0.5)
