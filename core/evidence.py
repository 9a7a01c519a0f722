"""Evidence commands: a command that an operator could run, and what in its output shows a fault."""

import re
from dataclasses import dataclass

from netdrill.core.errors import LabError
from netdrill.core.lab import Lab
from netdrill.core.postconditions import has_run, run_script
from netdrill.core.system.text import one_line


@dataclass(frozen=True)
class EvidenceCommand:
    """A shell command whose output differs between the healthy and the faulty lab.

    The patterns are regular expressions, in which `^` and `$` match at each line.
    """

    node: str
    command: str
    shows: str = ""  # what it prints only with the fault
    lacks: str = ""  # what it prints only without the fault
    at_least: float | None = None  # if given, the number that `shows` captures must be this large

    def __post_init__(self) -> None:
        if bool(self.shows) == bool(self.lacks):
            raise ValueError("an evidence command needs either `shows` or `lacks`")

    def __str__(self) -> str:
        return f"`{self.command}` on {self.node}"

    async def shows_fault(self, lab: Lab) -> bool:
        """Run the command, and return whether its output shows the fault. Raises LabError if it can't run."""
        output = await run_script(lab, self.node, self.command)
        if not has_run(output):
            raise LabError(f"{self} didn't run: {one_line(output.text) or 'it timed out'}")
        return self.is_in(output.text)

    def is_in(self, output: str) -> bool:
        """Whether this output of the command shows the fault."""
        found = re.search(self.shows or self.lacks, output, re.MULTILINE)
        if self.lacks:
            return not found
        return found is not None and (self.at_least is None or float(found[1]) >= self.at_least)
