"""The ISP labs are made from a name."""

import pytest

from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.case import build_network, is_installed_lab
from netdrill.core.checks import BgpRoute, Blocked
from netdrill.core.errors import BadInput
from netdrill.core.features.bgp import Bgp
from netdrill.core.features.isis import Isis
from netdrill.core.features.ospf import Ospf
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.probes.runner import probe
from netdrill.scenarios.labs.isp import graphs
from tests.support.labs import booted, eventually

SNDLIB = [name for name in graphs._keys() if "." not in name]


def test_a_backbone_has_the_documented_names_and_addresses():
    network = build_network("isp_abilene")
    router = network.node("atlang")
    assert (len(network.nodes), len(network.links)) == (24, 15 + 12)
    assert (router.loopbacks, router.feature(Isis).net) == (("10.255.0.2/32",), "49.0001.0000.0aff.0002.00")
    assert (router.interfaces[0].address, network.node("pc_atlang").ips) == ("10.0.0.1/31", ["10.254.0.6"])
    assert build_network("isp_di-yuan_ospf").node("n_1").has(Ospf)


def test_all_26_backbones_divide_into_three_connected_ases():
    assert len(SNDLIB) == 26
    for graph in map(graphs.load, SNDLIB):
        regions = graph.regions(3)
        inside = graphs.Graph(graph.routers, tuple((a, b) for a, b in graph.links if regions[a] == regions[b]))
        for region in range(3):
            members = {name for name in graph.routers if regions[name] == region}
            assert set(inside.hops_from([min(members)])) == members


def test_only_the_ases_own_prefixes_are_promised_across_a_border():
    network = build_network("isp_abilene_ebgp_rpki")
    assert "203.0.113.0/24" in network.node("kscyng").feature(Bgp).announces
    assert {c.prefix for c in network.intent if isinstance(c, BgpRoute) and c.is_forbidden} == {
        "203.0.113.0/24",
        "203.0.114.0/24",
    }
    assert any(isinstance(c, Blocked) and (c.node, c.peer) == ("pc_atlam5", "pc_kscyng") for c in network.intent)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("isp_polsk", "no graph 'polsk'; did you mean 'polska'"),
        ("isp_topozoo.Abilen", "did you mean 'topozoo.Abilene'"),
        ("isp_..sndlib.polska", "no graph"),
        ("isp_gabriel.500.0", "may have 3 to 200"),
    ],
)
def test_a_wrong_name_gets_a_clear_error(name, message):
    with pytest.raises(BadInput, match=message):
        build_network(name)
    assert not is_installed_lab("isp_polsk")


@pytest.mark.full
@pytest.mark.usefixtures("home")
@pytest.mark.parametrize(
    "name", ["isp_topozoo.Abilene_ebgp", "isp_dfn-bwin_ebgp_rtbh", "isp_abilene_ebgp_rpki", "isp_polska_ibgp_rr"]
)
async def test_a_backbone_is_healthy_as_a_production_lab(name):
    async with booted(name, realism="production") as session:
        assert (await run_attempt(session, await load_agent("runbook"))).solved


@pytest.mark.full
@pytest.mark.usefixtures("home")
async def test_losing_a_backup_route_breaks_a_check_though_traffic_flows():
    async with booted("isp_polska_ibgp_rr") as session:
        no_reflection = "no neighbor 10.255.0.3 route-reflector-client"
        deny = f"-c 'route-map NONE deny 10' -c 'router bgp' -c 'address-family ipv4 unicast' -c '{no_reflection}'"
        await session.exec("bialystok", f"vtysh -c configure {deny} -c 'neighbor 10.255.0.3 route-map NONE out'")

        async def kinds():
            return {check.partition("/")[0] for check in (await probe(session.lab, session.network)).failing}

        async def only_routes():
            return await kinds() == {"bgp_route"}

        await eventually(only_routes)
