"""Turning the difference between two snapshots of a node into the steps of a drill."""

import contextlib
import shlex
from collections.abc import Iterator
from itertools import takewhile

from netdrill.benchmark.cases.drill_format import Step
from netdrill.benchmark.drills.recording.snapshot import Snapshot
from netdrill.core.errors import BadInput
from netdrill.core.network import Node
from netdrill.core.platforms import frr
from netdrill.faults.config_files import FILES, service_of

StepWithCause = tuple[Step, str]  # a step, with the likeliest cause to name for it

_CAUSES = {  # by the service whose configuration has changed
    "frr": "routing_policy_error",
    "nftables": "firewall_rule_error",
    "named": "dns_config_error",
    "isc-dhcp-server": "dhcp_config_error",
    "nginx": "web_config_error",
}


def steps_between(node: Node, healthy: Snapshot, broken: Snapshot) -> Iterator[StepWithCause]:
    """Yield the steps that take a node from one snapshot to the other. A change that was never saved stays unsaved."""
    edited = [path for path, text in healthy.files.items() if text.split() != broken.files[path].split()]
    for path in edited:
        text = broken.files[path]
        if path == frr.CONFIG and text.startswith("frr version") and healthy.routing and broken.routing:
            # `write memory` has rewritten every line, so only the real differences are carried over.
            text = frr.with_changes(healthy.files[path], healthy.routing, broken.routing)
        if text.split() != healthy.files[path].split():
            cause = _CAUSES.get(service_of(node, path) or "", "host_incorrect_dns")
            yield _edit(node.name, path, healthy.files[path], text), cause
    if frr.CONFIG not in edited and healthy.routing and broken.routing:
        do, undo = _vtysh(healthy.routing, broken.routing), _vtysh(broken.routing, healthy.routing)
        yield from [(Step(node=node.name, run=do, undo=undo), _CAUSES["frr"])] if do else []
    if FILES["nftables"] not in edited and healthy.rules != broken.rules:
        yield Step(node=node.name, run=_nft(broken.rules), undo=_nft(healthy.rules)), _CAUSES["nftables"]
    if do := _commands(healthy, broken):
        changed = [each for key, each in broken.settings.items() if each != healthy.settings.get(key)]
        lost = [each for key, each in healthy.settings.items() if key not in broken.settings]
        yield Step(node=node.name, run=do, undo=_commands(broken, healthy)), (changed or lost)[0].cause


def _commands(before: Snapshot, after: Snapshot) -> str:
    """The commands that take the kernel and the services from one snapshot to the other."""
    gone = [each.remove for key, each in reversed(list(before.settings.items())) if key not in after.settings]
    return "\n".join(
        [*filter(None, gone), *(s.enter for key, s in after.settings.items() if s != before.settings.get(key))]
    )


def _vtysh(before: str, after: str) -> str:
    commands = list(frr.commands_between(before, after))
    return " \\\n  ".join(["vtysh -c configure", *(f"-c {shlex.quote(each)}" for each in commands)]) if commands else ""


def _nft(rules: str) -> str:
    return f"nft -f - <<'END'\nflush ruleset\n{rules.expandtabs(2)}END"


def _edit(node: str, path: str, old: str, new: str) -> Step:
    """The edit of the lines that differ, with as many lines around them as it needs to fit in only one place."""
    was, now = old.splitlines(), new.splitlines()
    same_above = _alike(was, now)
    same_below = _alike(was[same_above:][::-1], now[same_above:][::-1])
    for extra in range(2 * len(was) + 2):
        above, below = max(same_above - (extra + 1) // 2, 0), max(same_below - extra // 2, 0)
        replaced, replacement = (_unindented(lines[above : len(lines) - below]) for lines in (was, now))
        with contextlib.suppress(BadInput, ValueError):
            step = Step.model_validate({"node": node, "file": path, "replace": replaced, "with": replacement})
            if _significant(step.edited(old)) == _significant(new):
                return step
    raise BadInput(f"the change to {path} on {node} can't be written as an edit")


def _alike(first: list[str], second: list[str]) -> int:
    """The number of lines with which both begin."""
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def _unindented(lines: list[str]) -> str:
    """The lines as one text, without the indentation of the first, which an edit puts back."""
    indent = lines[0][: len(lines[0]) - len(lines[0].lstrip())] if lines else ""
    return "\n".join(line.removeprefix(indent).rstrip() for line in lines).strip()


def _significant(text: str) -> list[str]:
    return [line.rstrip() for line in text.splitlines() if line.strip()]
