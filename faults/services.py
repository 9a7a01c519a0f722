"""Changes to a node's services."""

from collections.abc import Callable

from netdrill.core.change import Change, Run, Write
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.lab import Lab, read_file


def systemctl(node: str, verb: str, service: str) -> Run:
    return Run(node, ("systemctl", verb, service))


def stop_service(node: str, service: str) -> Change:
    """A change that stops a service, and whose undo starts it."""
    return Change(f"{service} is stopped", (systemctl(node, "stop", service),), (systemctl(node, "start", service),))


async def edit_file(lab: Lab, node: str, path: str, edit: Callable[[str], str], summary: str, *then: Run) -> Change:
    """A change that rewrites a file with `edit`. The steps `then` reload it, after the change and after its undo."""
    text = await read_file(lab, node, path)
    return Change(summary, do=(Write(node, path, edit(text)), *then), undo=(Write(node, path, text), *then))


def is_stopped(node: str, service: str) -> EvidenceCommand:
    """The evidence that a service isn't running."""
    return EvidenceCommand(node, f"systemctl is-active {service}", shows="^inactive$")
