"""Changes to a node's services."""

from collections.abc import Callable

from netdrill.core.change import Change, Run, Write
from netdrill.core.lab import Lab, read_file


def systemctl(node: str, verb: str, service: str) -> Run:
    return Run(node, ("systemctl", verb, service))


def stopping(node: str, service: str) -> Change:
    return Change(f"{service} is stopped", (systemctl(node, "stop", service),), (systemctl(node, "start", service),))


async def editing(lab: Lab, node: str, path: str, edit: Callable[[str], str], summary: str, *then: Run) -> Change:
    """Rewrite a file, and `then` have it read again."""
    text = await read_file(lab, node, path)
    return Change(summary, do=(Write(node, path, edit(text)), *then), undo=(Write(node, path, text), *then))
