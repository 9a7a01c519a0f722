"""The runbook's procedure: measure the symptoms, examine the likeliest devices layer by layer, then the others."""

import json
from collections.abc import Callable, Sequence

from netdrill.agents.connection import Connection, connect
from netdrill.agents.runbook import (
    addressing,
    dhcp,
    dns,
    filters,
    forwarding,
    gateways,
    kubernetes,
    links,
    load,
    openflow,
    p4,
    queues,
    routing,
    switching,
    vpn,
    web,
)
from netdrill.agents.runbook.context import Cause, Layer, RunbookContext
from netdrill.agents.runbook.symptoms import Symptoms
from netdrill.agents.runbook.topology import Topology
from netdrill.core.agent_contract import FINISH_TOOL, AgentOptions, Assignment, PhaseChange, Traits
from netdrill.core.errors import some
from netdrill.core.system.concurrency import together

# Each entry has what the runbook says, the check, and a test of whether the network has that layer.
_LAYERS: Sequence[tuple[str, Layer, Callable[[Topology], object]]] = (
    ("Links first: does each node answer, is every port up, and has it stayed up?", links.examine, bool),
    ("Next, queues: is a link too slow for its traffic?", queues.examine, bool),
    (
        "Next, switching: are the bridges up, and is every port in its VLANs?",
        switching.examine,
        lambda topology: topology.of_kind("switches"),
    ),
    ("Next, addressing: does each host have the right address, mask and gateway?", addressing.examine, bool),
    ("Next, the kernel's tables: is there a false ARP entry, or a blackhole route?", forwarding.examine, bool),
    ("Next, packet filters: is anything being dropped on purpose?", filters.examine, bool),
    (
        "Next, routing: are the daemons running, the sessions up and the prefixes announced?",
        routing.examine,
        lambda topology: topology.routers,
    ),
    (
        "Next, the routers' other duties: forwarding, the way out, NAT, VRRP.",
        gateways.examine,
        lambda topology: topology.routers,
    ),
    (
        "Next, OpenFlow: is the controller there, and are the flows its own?",
        openflow.examine,
        lambda topology: topology.of_kind("ovs"),
    ),
    (
        "Next, P4: is each switch running, with the right program and entries?",
        p4.examine,
        lambda topology: topology.of_kind("bmv2"),
    ),
    ("Next, the VPN: is every member admitted?", vpn.examine, lambda topology: topology.of_kind("vpn")),
    ("Next, DHCP: is the server listening?", dhcp.examine, lambda topology: topology.of_kind("dhcp")),
    (
        "Next, DNS: is the right server asked, and are its answers right?",
        dns.examine,
        lambda topology: topology.of_kind("dns"),
    ),
    (
        "Next, Kubernetes: do Services lead to their pods, and workers to each other's?",
        kubernetes.examine,
        lambda topology: topology.of_kind("kubernetes"),
    ),
    ("Next, load: is a host's CPU taken?", load.examine, lambda topology: topology.sites),
    ("Next, the web servers: are they down, crowded or slow?", web.examine, lambda topology: topology.sites),
)
_LAST_RESORTS: Sequence[Layer] = (queues.examine_quality, dns.examine_delay, links.examine_slowly)
_AT_ONCE = 8
_RECHECKS = 6  # times that reachability is measured while a fix takes effect
_ROUNDS = 3  # Rounds of repair. One fix can reveal another problem, as when a link comes back up without its routes.


class RunbookAgent:
    """Works from the symptoms through the layers, as a network engineer would. Needs no model or key."""

    traits = Traits(uses_model=False)

    def __init__(self, options: AgentOptions) -> None:
        pass

    async def prepare(self) -> None:
        pass

    async def run(self, assignment: Assignment) -> str | None:
        async with connect(assignment) as connection:
            context = RunbookContext(connection, await Topology.fetch(connection))
            if await context.has_tool("get_design_record"):
                await context.say("First, the design record: I can't tell what is wrong until I know what is right.")
                context.topology.design = json.loads(await context.ask("get_design_record"))["nodes"]
            if assignment.ticket:
                await context.say("The ticket is one person's view, and may be wrong. I'll go by what I measure.")
            causes, unexplained = await _diagnose(context)
            await connection.report(PhaseChange("submission"))
            answer = {
                "is_anomaly": bool(causes or unexplained),
                "faulty_devices": list(dict.fromkeys(cause.device for cause in causes)) or unexplained,
                "root_cause_name": list(dict.fromkeys(cause.problem for cause in causes)),
                "findings": [{"resource": cause.device, "cause": cause.problem} for cause in causes],
                "diagnosis_text": " ".join(dict.fromkeys(cause.because for cause in causes))
                or _conclusion(context, unexplained),
                "proposed_fix": "\n".join(f"On {node}: {command}" for node, command in _commands(causes)),
            }
            if (result := await connection.submit(answer)).is_error:
                return f"its answer was refused: {result.text}"
            if assignment.repair:
                await _repair(connection, context.topology, causes)
        return None


async def _repair(connection: Connection, topology: Topology, causes: list[Cause]) -> None:
    tried: list[tuple[str, str]] = []
    for _ in range(_ROUNDS):
        context = RunbookContext(connection, topology)  # a new context, as fixes make cached results stale
        if not (commands := [command for command in _commands(causes) if command not in tried]):
            break
        await context.say("Now to put that right, and then to look again.")
        for node, command in commands:
            await context.ask("exec_shell", host_name=node, command=command)
        tried += commands
        for _ in range(_RECHECKS):
            if not (await Symptoms.gather(context)).failing:
                break
        causes, _unexplained = await _diagnose(context)
    await context.ask(FINISH_TOOL)


def _commands(causes: list[Cause]) -> list[tuple[str, str]]:
    return list(dict.fromkeys(command for cause in causes for command in cause.fix))


async def _diagnose(context: RunbookContext) -> tuple[list[Cause], list[str]]:
    """Return the causes that were found and, if there are none, any nodes that have unexplained problems."""
    topology = context.topology
    await context.say("Now the symptom: which hosts can't reach each other?")
    symptoms = await Symptoms.gather(context)
    suspects = symptoms.suspects(topology)
    causes: list[Cause] = []
    if suspects:
        await context.say(
            f"{symptoms.failing} of {symptoms.pairs} pairs fail, above all with {some(symptoms.worst(), 4)}. "
            "I'll start there and at the next hop."
        )
        causes = await _examine(context, suspects, symptoms, causes)
    if not symptoms.explained_by(causes, topology) and (others := [n for n in topology.nodes if n not in suspects]):
        await context.say(
            "That doesn't explain every failure, so I'll go through the other devices."
            if suspects
            else "Every pair works. But redundancy can hide a failure, so I'll go through every device."
        )
        causes = await _examine(context, others, symptoms, causes)
    for layer in _LAST_RESORTS:
        causes = causes or await _sweep(context, layer, topology.nodes)

    unexplained = [] if causes else list(context.anomalies) or await symptoms.confirmed(context)
    if causes:
        await context.say(f"That is the cause: {'; '.join(f'{cause.problem} on {cause.device}' for cause in causes)}.")
    else:
        await context.say(_conclusion(context, unexplained))
    return causes, unexplained


def _conclusion(context: RunbookContext, unexplained: list[str]) -> str:
    """Return the text of the diagnosis for when no cause was found."""
    if not unexplained:
        return "Links, addressing, filters, routing and services are all as they should be. The network is healthy."
    seen = "; ".join(f"on {node}, {anomaly}" for node, anomaly in list(context.anomalies.items())[:3])
    return f"Something is wrong ({seen or 'pings fail'}), but I can't name the cause."


async def _examine(context: RunbookContext, nodes: list[str], symptoms: Symptoms, known: list[Cause]) -> list[Cause]:
    """Examine nodes layer by layer. A node with a cause is skipped at higher layers, where it would look wrong too."""
    causes = list(known)
    for question, layer, applies in _LAYERS:
        if not applies(context.topology):
            continue
        blamed = {cause.device for cause in causes}
        if not (left := [node for node in nodes if node not in blamed]):
            break
        await context.say(question)
        causes += [cause for cause in await _sweep(context, layer, left) if cause.device not in blamed]
        if symptoms.failing and symptoms.explained_by(causes, context.topology):
            break
    return causes


async def _sweep(context: RunbookContext, layer: Layer, nodes: list[str]) -> list[Cause]:
    found = await together((layer(context, node) for node in nodes), limit=_AT_ONCE)
    causes = {(cause.device, cause.problem): cause for causes in reversed(found) for cause in causes}
    for because in dict.fromkeys(cause.because for cause in causes.values()):
        await context.say(because)
    return list(causes.values())
