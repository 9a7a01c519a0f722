"""`get_topology`, against the task's text and the runbook's view of it."""

from functools import cache

import pytest

from netdrill.agents.runbook.topology import KINDS
from netdrill.core import registry
from netdrill.core.attempts.task import task_text
from netdrill.core.case import build_network
from netdrill.core.realism.sight import with_sight
from netdrill.core.tools.tool import Workbench
from netdrill.core.tools.topology import get_topology

network_of = cache(build_network)


async def topology_of(network):
    """The tool's result. It is given no lab, so the result can't depend on a fault."""
    return await get_topology(Workbench(None, network, {}, on_submit=print, before_change=None, design_record=False))


@pytest.mark.parametrize("scenario", registry.names("scenario"))
async def test_the_tool_says_exactly_what_the_task_lists(scenario):
    topology = await topology_of(network_of(scenario))
    assert list(topology) == ["nodes", "web_sites", "links"]
    lines = [f"{heading}: {', '.join(names)}" for heading, names in topology["nodes"].items()]
    if sites := topology["web_sites"]:
        lines.append("Web sites: " + ", ".join(f"{url} ({node})" for node, url in sites.items()))
    lines.append("Topology: " + ", ".join("({}:{}, {}:{})".format(*link.values()) for link in topology["links"]))
    described = "\n".join([f"Network Description: {network_of(scenario).brief}", *lines])
    assert task_text(network_of(scenario), design_record=False).startswith(f"{described}\n\n")


async def test_the_runbook_looks_for_headings_that_the_tool_gives():
    networks = [*map(network_of, registry.names("scenario")), network_of("min3clos", backend="containerlab")]
    networks.append(with_sight(network_of("internet_edge"), "limited", 0))
    given = {heading for network in networks for heading in (await topology_of(network))["nodes"]}
    assert {heading for headings in KINDS.values() for heading in headings} <= given
