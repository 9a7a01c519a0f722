"""The text of the task that an agent or a person is given.

Apart from the ticket, it is made from the Network alone, so it reads the same whatever is injected.
"""

from netdrill.core.network import Network
from netdrill.core.system.text import counted
from netdrill.core.tools.topology import nodes_by_heading, web_sites

_REQUEST = (
    "Find out whether anything is wrong with this network; it may be healthy. If something is, find the "
    "devices that are at fault and the root cause. "
)
_ANSWER = (
    "To answer, choose causes from `list_avail_problems` and call `submit`. If there is more than one cause, say "
    "which device has which in `findings`."
)
_NIKA_ANSWER = (
    "To answer, first end the diagnosis with your report: give it to `freeze_diagnosis`, or reply with it if you don't "
    "have that tool. You are then given the resources and the faults. Call `submit` with each fault and the resource "
    "that has it."
)
_DIAGNOSE = "Only diagnose: don't change or repair anything. {answer}"
_REPAIR = (
    "You are on call, so restore users' traffic as soon as you can, by any safe means, even before you know the cause. "
    "Then remove the cause itself, so that the whole network works as described, and what must be blocked stays "
    "blocked. Your changes must survive a restart of the node's services. A broken cable or port can't be mended from "
    "here, so move traffic off it if there is another path. Change no more than you must. "
    "{answer} Last, call `finish_repair`."
)
_BUDGET = "You may make {calls}, besides those that list the causes and give the answer. One more ends the attempt."
_MONITORING = (
    "This is a production network, with traffic, monitoring and a history. See `list_alerts`, `list_changes`, "
    "`syslog_query`, `prometheus_query`, `netflow_query` and `get_inventory`. Monitoring covers only part of the "
    "network, some alerts are noise, and a saved change may take effect only at a later reload."
)
_OUTDATED = "That record may be out of date, though never about what the description promises."
_FROM_ALERTS = "No ticket has come in. You have been paged because alerts are firing; start with `list_alerts`."
RULES = (
    "The rules:",
    "- An unusual setting that breaks no promise of the description is not a fault. Leave it in place: a filter may "
    "be policy, and removing one counts as harm.",
    "- Lost redundancy is a fault, even while traffic still gets through.",
    "- For a fault on a link, name the interface that is at fault, or its device. If the evidence can't tell the two "
    "ends apart, either is accepted.",
)


def task_text(
    network: Network,
    *,
    design_record: bool,
    ticket: str = "",
    repair: bool = False,
    is_nika_task: bool = False,
    max_tool_calls: int | None = None,
) -> str:
    lines = description_lines(network, design_record=design_record)
    if network.production:
        lines += ["", _MONITORING, "", *RULES, *([] if ticket else ["", _FROM_ALERTS])]
    if ticket:  # every line is quoted, so that none can pass for the task's own
        lines += ["", "This ticket has come in:", *(f"> {line}" for line in ticket.splitlines())]
    request = (_REPAIR if repair else _DIAGNOSE).format(answer=_NIKA_ANSWER if is_nika_task else _ANSWER)
    budget = [] if max_tool_calls is None else [_BUDGET.format(calls=counted(max_tool_calls, "tool call"))]
    return "\n".join([*lines, "", _REQUEST + request, *budget])


def description_lines(network: Network, *, design_record: bool, links: bool = True) -> list[str]:
    """The lines with which the task describes the network."""
    lines = [f"Network Description: {network.brief}"]
    lines += (f"{heading}: {', '.join(names)}" for heading, names in nodes_by_heading(network).items())
    if sites := [f"{url} ({node})" for node, url in web_sites(network).items()]:
        lines.append(f"Web sites: {', '.join(sites)}")
    if links:
        lines.append("Topology: " + ", ".join(f"({link.a}, {link.b})" for link in network.links))
    if design_record:
        lines.append("The address plan, protocols and services, as designed, are in `get_design_record`.")
        lines += [_OUTDATED] * bool(network.limits)
    return lines
