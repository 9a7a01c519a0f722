"""IS-IS, on real routers."""

import pytest

from netdrill.core.checks import Adjacency
from netdrill.core.features.isis import Isis
from netdrill.core.lifecycle import injection
from netdrill.core.network import Scenario
from netdrill.core.tools.design import design_of
from netdrill.scenarios.builder import Builder
from tests.support.labs import booted, inject

pytestmark = pytest.mark.usefixtures("home")


def build(_):
    lab = Builder("backbone", ipv6="fd00::/32")
    for number, name in enumerate(("north", "middle", "south"), start=1):
        lab.loopback(lab.router(name, Isis()), f"10.255.0.{number}")
    for number, edge in enumerate(("north", "south"), start=1):
        lab.link("middle", edge)
        lab.host(f"{edge}_pc", router=edge, lan=f"10.0.{number}.0/24")
    return lab.build("Three routers in a line, on IS-IS.")


backbone = Scenario("IS-IS in both families", build)


async def test_it_carries_both_families_and_a_lost_adjacency_is_seen_from_both_ends():
    async with booted(f"{__file__}:backbone") as session:
        network, middle = session.network, session.network.node("middle")
        assert session.folder.network() == network
        assert design_of(network, middle)["isis"]["net"] == "49.0001.0102.5500.0002.00"
        assert "proto isis" in (await session.exec("north", "ip -6 route show fd00:0:a00:200::/64")).text
        seen = await Isis.observe(session.lab, network, middle)
        assert seen.neighbours == middle.feature(Isis).neighbours == {"eth0": "north", "eth1": "south"}

        fault = await inject(session, "link_down", host_name="north", intf_name="eth0")
        ends = {str(c) for c in network.intent if isinstance(c, Adjacency) and "north" in (c.node, c.peer)}
        assert len(ends & {failure.check for failure in fault.broken}) == 2
        assert not (await injection.revert(session))[1].failures
