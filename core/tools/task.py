"""Answering."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from netdrill.core.errors import BadInput, unknown
from netdrill.core.scoring import Submission
from netdrill.core.tools.report import read_report
from netdrill.core.tools.tool import Toolset, Workbench

_LONGEST_TEXT = 20_000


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
    faulty_devices: Annotated[list[str], Field(description="The nodes that hold the cause; empty if healthy")],
    root_cause_name: Annotated[list[str], Field(description="Ids from list_avail_problems; empty if healthy")],
    diagnosis_text: Annotated[str | None, Field(description="In words: what is wrong, where, and the evidence")] = "",
    proposed_fix: Annotated[str | None, Field(description="What would put it right")] = "",
) -> list[str]:
    """Submit the diagnosis. Name only what is at fault: an extra device or cause makes the answer wrong."""
    texts = diagnosis_text or "", proposed_fix or ""
    return _accept(bench, Submission(is_anomaly, tuple(faulty_devices), tuple(root_cause_name), *texts))


async def submit_report(bench: Workbench, text: str) -> list[str]:
    """In place of `submit`: text with a block from `=== DIAGNOSIS ===` to `=== END ===`.

    It has `submit`'s arguments as `key: value` lines, with commas in lists.
    """
    return _accept(bench, read_report(text, (node.name for node in bench.network.nodes)))


async def finish_repair(bench: Workbench) -> str:
    """Say that the repair is over, or that none is needed. The network is then tested as it stands."""
    assert bench.on_finish
    bench.on_finish()
    return "The repair is over, and the network will be tested."


def _accept(bench: Workbench, answer: Submission) -> list[str]:
    devices, causes = (tuple(dict.fromkeys(names)) for names in (answer.faulty_devices, answer.root_cause_name))
    if not answer.is_anomaly and (devices or causes):
        raise BadInput("is_anomaly is false, yet devices or causes are named; empty both lists, or set it to true")
    for device in devices:
        bench.network.node(device)
    for cause in causes:
        if cause not in bench.problems:
            raise unknown("root cause", cause, sorted(bench.problems))
    if max(len(answer.diagnosis_text), len(answer.proposed_fix)) > _LONGEST_TEXT:
        raise BadInput(f"the diagnosis and the fix may each have {_LONGEST_TEXT:,} characters; shorten them")
    bench.on_submit(replace(answer, faulty_devices=devices, root_cause_name=causes))
    return ["Submission success."]


TOOLS = Toolset(list_avail_problems, submit, submit_report)
REPAIR_TOOLS = Toolset(finish_repair, fits=lambda bench: bool(bench.on_finish))
