"""The tools with which an agent submits its diagnosis and finishes its repair."""

from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from netdrill.core.errors import BadInput, LabError, unknown
from netdrill.core.lab import DEAD
from netdrill.core.scoring.metrics import Finding, Submission
from netdrill.core.tools.diagnosis_block import read_report
from netdrill.core.tools.resources import find_resource
from netdrill.core.tools.tool import Toolset, Workbench

_LONGEST_TEXT = 20_000
_UNPAIRED = "It names several causes without `findings`, so it can't count as solved."


class GivenFinding(BaseModel):
    """One cause, and the part of the network that has it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    resource: str = Field(
        description="A node, `r1`; an interface, `r1:eth0`; a link, `r1:eth0--r2:eth1`; or `k8s/KIND/NAMESPACE/NAME`"
    )
    cause: str = Field(description="An id from list_avail_problems")


_FINDING_SCHEMA = GivenFinding.model_json_schema()
_Names = list[str] | None
# The item's schema is written in place, because some model services and agent frameworks can't follow a `$ref`.
_Findings = Annotated[list[GivenFinding], WithJsonSchema({"type": "array", "items": _FINDING_SCHEMA})] | None


async def list_avail_problems(
    bench: Workbench,
    with_definitions: Annotated[bool, Field(description="Map each id to a one-line definition")] = False,
) -> list[str] | dict[str, str]:
    """The ids of the root causes that can be submitted."""
    problems = dict(sorted(bench.problems.items()))
    return problems if with_definitions else list(problems)


async def submit(
    bench: Workbench,
    is_anomaly: Annotated[bool, Field(description="Whether anything is wrong")],
    faulty_devices: Annotated[_Names, Field(description="The nodes that hold the cause; empty if healthy")] = None,
    root_cause_name: Annotated[_Names, Field(description="Ids from list_avail_problems; empty if healthy")] = None,
    findings: Annotated[_Findings, Field(description="Where each cause is. It can replace both lists")] = None,
    diagnosis_text: Annotated[str | None, Field(description="In words: what is wrong, where, and the evidence")] = "",
    proposed_fix: Annotated[str | None, Field(description="What would put it right")] = "",
) -> list[str]:
    """Submit the diagnosis. Name only what is at fault: an extra device or cause makes the answer wrong.

    With more than one cause, give `findings` to say which node has which.
    """
    if is_anomaly and not findings and None in (faulty_devices, root_cause_name):
        raise BadInput("is_anomaly is true, so give faulty_devices and root_cause_name, or else findings")
    lists = tuple(faulty_devices or ()), tuple(root_cause_name or ())
    pairs = tuple(Finding(each.resource, each.cause) for each in findings or ())
    answer = Submission(is_anomaly, *lists, diagnosis_text or "", proposed_fix or "", findings=pairs)
    return await _accept(bench, answer)


async def submit_report(
    bench: Workbench, text: Annotated[str, Field(description="The report, with its block")]
) -> list[str]:
    """In place of `submit`: text with a block from `=== DIAGNOSIS ===` to `=== END ===`.

    It has `submit`'s arguments as `key: value` lines, with commas in lists. A finding is written `RESOURCE=CAUSE`.
    """
    return await _accept(bench, read_report(text, (node.name for node in bench.network.nodes)))


async def finish_repair(bench: Workbench) -> str:
    """Say that the repair is over, or that none is needed. The network is then tested as it stands."""
    assert bench.on_finish
    bench.on_finish()
    return "The repair is over, and the network will be tested."


async def _accept(bench: Workbench, answer: Submission) -> list[str]:
    named = dict.fromkeys((find_resource(bench.network, each.resource), each.cause) for each in answer.findings)
    findings = tuple(Finding(resource.id, cause) for resource, cause in named)
    devices = _agreed("faulty_devices", answer.faulty_devices, [resource.nodes for resource, _ in named])
    causes = _agreed("root_cause_name", answer.root_cause_name, [(cause,) for _, cause in named])
    if not answer.is_anomaly and (devices or causes):
        raise BadInput("is_anomaly is false, yet devices or causes are named; empty both lists, or set it to true")
    for device in devices:
        bench.network.node(device)
    for cause in causes:
        if cause not in bench.problems:
            raise unknown("root cause", cause, sorted(bench.problems))
    if max(len(answer.diagnosis_text), len(answer.proposed_fix)) > _LONGEST_TEXT:
        raise BadInput(f"the diagnosis and the fix may each have {_LONGEST_TEXT:,} characters; shorten them")
    if not await bench.lab.alive():  # an answer that was worked out on a dead lab must not be scored
        raise LabError(DEAD)
    bench.on_submit(answer := replace(answer, faulty_devices=devices, root_cause_name=causes, findings=findings))
    return ["Submission success.", *[_UNPAIRED] * answer.is_unpaired]


def _agreed(name: str, listed: tuple[str, ...], by_finding: list[tuple[str, ...]]) -> tuple[str, ...]:
    """Check one of the answer's two lists against the findings, and return it without repeats.

    `by_finding` has what each finding adds to that list. For a link, that is two devices, of which one is enough. If
    the list is empty, it is filled from the findings.
    """
    in_findings = [item for items in by_finding for item in items]
    odd = set(listed).difference(in_findings) | {items[0] for items in by_finding if set(items).isdisjoint(listed)}
    if listed and in_findings and odd:
        raise BadInput(
            f"{min(odd)[:80]!r} is in only one of {name} and findings; make them agree, or give findings alone"
        )
    return tuple(dict.fromkeys(listed or in_findings))


TOOLS = Toolset(list_avail_problems, submit, submit_report, fits=lambda bench: not bench.is_nika_task)
REPAIR_TOOLS = Toolset(finish_repair, fits=lambda bench: bool(bench.on_finish))
