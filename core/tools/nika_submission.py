"""The tools with which an agent answers a case of NIKA 0.2: it freezes its report, and then names root causes."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema

from netdrill.core.agent_contract import REJECTED
from netdrill.core.errors import BadInput, LabError
from netdrill.core.lab import DEAD
from netdrill.core.nika_task import FAULTS, RootCause, nika_name, our_id
from netdrill.core.resource import nodes_behind
from netdrill.core.scoring.metrics import Finding, Submission
from netdrill.core.tools.resources import catalogue
from netdrill.core.tools.tool import FrozenReport, Toolset, Workbench

_LONGEST_REPORT = 100_000


class GivenCause(BaseModel):
    """One fault, and the resource that has it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    resource_id: str = Field(description="An id from `resources`")
    fault_type: str = Field(description="An id from `fault_ontology`")


_CAUSE_SCHEMA = GivenCause.model_json_schema()
# The item's schema is written in place, because some model services and agent frameworks can't follow a `$ref`.
_Causes = Annotated[list[GivenCause], WithJsonSchema({"type": "array", "items": _CAUSE_SCHEMA})] | None


async def freeze_diagnosis(
    bench: Workbench,
    diagnosis_report: Annotated[str, Field(description="What you found, in words. Default: your latest reply")] = "",
) -> dict[str, object]:
    """End the diagnosis. Returns the `resources` and the `fault_ontology` that `submit` takes its ids from.

    The network can't be examined afterwards, and the report can't be changed.
    """
    if not bench.frozen:
        if len(report := diagnosis_report.strip() or bench.latest_reply) > _LONGEST_REPORT:
            raise BadInput(f"the report may have {_LONGEST_REPORT:,} characters; shorten it")
        resources = await catalogue(bench.lab, bench.network)
        bench.frozen = bench.frozen or FrozenReport(report, {each.id: each for each in resources})
        bench.on_freeze(bench.frozen.text)
    faults = {nika_name(fault): definition for fault, definition in bench.problems.items()}
    return {
        "diagnosis_report": bench.frozen.text,
        "resources": [{"id": each, "kind": each.partition("/")[0]} for each in bench.frozen.resources],
        "fault_ontology": [
            {
                "id": name,
                "description": text,
                "owner_kind": FAULTS[name].owner_kind if name in FAULTS else "node_or_k8s",
            }
            for name, text in sorted(faults.items())
        ],
    }


async def submit(
    bench: Workbench,
    is_anomaly: Annotated[bool, Field(description="Whether anything is wrong")],
    root_causes: Annotated[_Causes, Field(description="Each fault with its resource; empty if healthy")] = None,
) -> list[str]:
    """Submit the diagnosis, once the report is frozen. The first answer that is accepted is final."""
    causes = tuple(RootCause(each.resource_id, nika_name(each.fault_type)) for each in root_causes or ())
    if reason := _rejection(bench, is_anomaly, causes):
        return [f"{REJECTED} {reason}"]
    assert bench.frozen
    bench.frozen.is_answered = True  # before any wait, so that no other call is accepted meanwhile
    if not await bench.lab.alive():  # an answer that was worked out on a dead lab must not be scored
        raise LabError(DEAD)
    findings = tuple(Finding(each.resource_id, our_id(each.fault_type)) for each in causes)
    devices = nodes_behind(tuple(bench.frozen.resources[each.resource_id] for each in causes))
    faults = tuple(dict.fromkeys(finding.cause for finding in findings))
    bench.on_submit(Submission(is_anomaly, devices, faults, bench.frozen.text, findings=findings, root_causes=causes))
    return ["Submission success."]


def _rejection(bench: Workbench, is_anomaly: bool, causes: tuple[RootCause, ...]) -> str:
    if not bench.frozen:
        return "the diagnosis isn't frozen yet. Call freeze_diagnosis first."
    if bench.frozen.is_answered:
        return "an answer has been accepted already, and it stands."
    if is_anomaly != bool(causes):
        return "give root_causes if is_anomaly is true, and none if it is false."
    for each in causes:
        if each.resource_id not in bench.frozen.resources:
            return f"{each.resource_id[:200]!r} is not an id from `resources`."
        if our_id(each.fault_type) not in bench.problems:
            return f"{each.fault_type[:200]!r} is not an id from `fault_ontology`."
    return "a pair of a resource and a fault is given twice." if len(set(causes)) < len(causes) else ""


TOOLS = Toolset(freeze_diagnosis, submit, fits=lambda bench: bench.is_nika_task)
