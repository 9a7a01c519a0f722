"""A drill file's change as a fault, so that it is injected, proven, scored and reverted like any other."""

import re
import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import ClassVar, Self

from netdrill.benchmark.cases.drill_format import DrillFile, Incident, Step
from netdrill.core.case import Problem
from netdrill.core.change import Change, Run
from netdrill.core.errors import BadInput, NotApplicable
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Target, load_fault
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.postconditions import SCRIPT
from netdrill.core.resource import Resource
from netdrill.core.system.text import one_line
from netdrill.faults.config_files import edit_config

PARAMETER = "drill"  # the fault's parameter that holds its Incident, as JSON


@dataclass(frozen=True, kw_only=True)
class DrillProblem(Problem):
    """A drill's fault. Its `name` is the first of the causes that the drill accepts.

    The wording that follows is left out of `inject`, so that rewording a drill doesn't make it another case.
    """

    summary: str = ""
    hints: tuple[str, ...] = ()
    lesson: str = ""

    @classmethod
    def of(cls, drill: DrillFile) -> Self:
        incident = drill.model_dump_json(include=set(Incident.model_fields), by_alias=True, exclude_defaults=True)
        inject = {"host_name": _devices(drill)[0], PARAMETER: incident}
        return cls(drill.answer.causes[0], inject, summary=drill.summary, hints=tuple(drill.hints), lesson=drill.lesson)

    def resolve_target(self, network: Network, seed: int) -> Fault:
        problem, cause = self, load_fault(self.name)

        class Named(_DrillFault):
            __doc__ = cause.definition()
            id, category, tags, degrades = cause.id, cause.category, cause.tags, cause.degrades
            summary, hints, lesson = problem.summary, problem.hints, problem.lesson

        return Named.at(network, self.inject)

    def name_by_content(self) -> str:
        return self.name


class _DrillFault(Fault):
    fits, evidence, fix = "the lab of its drill", "", "Undo the change."
    summary: ClassVar[str]

    drill: str

    @property
    def incident(self) -> Incident:
        return Incident.model_validate_json(self.drill)

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return ()

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        sets = (_devices(self.incident), *self.incident.answer.or_devices)
        return [tuple(Resource.node(network.node(name).name) for name in names) for names in sets]

    def also_changes(self, network: Network) -> Iterable[str]:
        return (step.node for step in self.incident.change)

    def equivalent_causes(self) -> tuple[str, ...]:
        causes = self.incident.answer.causes
        families = (family for cause in causes for family in load_fault(cause).covering_families())
        return tuple(name for name in dict.fromkeys((*causes, *families)) if name != self.id)

    def evidence_command(self, network: Network) -> EvidenceCommand | None:
        if given := self.incident.evidence:
            return EvidenceCommand(given.node, given.run, re.escape(given.shows), re.escape(given.lacks))
        return next(_edited_lines(self.incident.change, network), None)

    async def plan(self, lab: Lab, network: Network) -> Change:
        """Each file is written once, with all of its edits, at the place of the first. The undo goes backwards."""
        steps, changes = self.incident.change, []
        for step in steps:
            same_file = [other for other in steps if (other.node, other.file) == (step.node, step.file)]
            if step.run:
                do, undo = (
                    Run(step.node, SCRIPT, f"set -e; (\n{text}\n) </dev/null") for text in (step.run, step.undo)
                )
                changes.append(Change(f"`{one_line(step.run, 200)}` was run", (do,), (undo,)))
            elif step is same_file[0]:
                edit, summary = partial(_all_edits, same_file), "; ".join(map(_described, same_file))
                changes.append(await edit_config(lab, network, step.node, step.file, edit, summary))
        return Change(
            self.summary.rstrip(".") or "; ".join(change.summary for change in changes),
            do=tuple(step for change in changes for step in change.do),
            undo=tuple(step for change in reversed(changes) for step in change.undo),
        )


def _devices(incident: Incident) -> list[str]:
    return incident.answer.devices or list(dict.fromkeys(step.node for step in incident.change))


def _all_edits(steps: Sequence[Step], text: str) -> str:
    try:
        return reduce(lambda edited, step: step.edited(edited), steps, text)
    except BadInput as error:
        raise NotApplicable(f"the drill's edit doesn't fit: {error}") from None


def _described(step: Step) -> str:
    old, new = (one_line(text, 200) for text in (step.old, step.new))
    return f"in {step.file}, `{old}` is " + (f"now `{new}`" if new else "missing")


def _edited_lines(steps: Sequence[Step], network: Network) -> Iterator[EvidenceCommand]:
    """For each edited file, yield a command that shows any line that is new in it, or else lacks one that is gone."""
    for step in steps:
        if healthy := network.node(step.node).files.get(step.file):
            edited = _all_edits([each for each in steps if (each.node, each.file) == (step.node, step.file)], healthy)
            old, new = (dict.fromkeys(map(_pattern, text.splitlines())) for text in (healthy, edited))
            command = shlex.join(["cat", step.file])
            if added := "|".join(line for line in new if line and line not in old):
                yield EvidenceCommand(step.node, command, shows=added)
            yield from (EvidenceCommand(step.node, command, lacks=line) for line in old if line and line not in new)


def _pattern(line: str) -> str:
    """A pattern for a line, whatever its spacing. Empty for a blank line."""
    return line.strip() and r"^\s*" + r"\s+".join(map(re.escape, line.split())) + r"\s*$"
