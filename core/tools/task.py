"""Answering."""

from typing import Annotated

from pydantic import Field

from netdrill.core.errors import BadInput, unknown
from netdrill.core.scoring import Submission
from netdrill.core.tools.tool import Toolset, Workbench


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
) -> list[str]:
    """Submit the diagnosis. Name only what is at fault: an extra device or cause makes the answer wrong."""
    if not is_anomaly and (faulty_devices or root_cause_name):
        raise BadInput("is_anomaly is false, yet devices or causes are named; empty both lists, or set it to true")
    for device in faulty_devices:
        bench.network.node(device)
    for cause in root_cause_name:
        if cause not in bench.problems:
            raise unknown("root cause", cause, sorted(bench.problems))
    bench.on_submit(Submission(is_anomaly, tuple(dict.fromkeys(faulty_devices)), tuple(dict.fromkeys(root_cause_name))))
    return ["Submission success."]


TOOLS = Toolset(list_avail_problems, submit)
