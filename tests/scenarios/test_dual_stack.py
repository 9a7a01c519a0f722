"""A lab with OSPF, internal BGP through a route reflector, and IPv6 beside IPv4."""

import json

import pytest

from netdrill.core.checks import Adjacency, Blocked, Reach
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.network import Scenario, of_version
from netdrill.scenarios.builder import Builder
from tests.support.labs import booted, inject, scripted

pytestmark = pytest.mark.usefixtures("home")


def build(_):
    lab = Builder("reflected", ipv6="fd00::/32")
    for number, name in enumerate(("reflector", "east", "west"), start=1):
        lab.loopback(lab.router(name, asn=64500, area=0), f"10.255.0.{number}")
    for number, edge in enumerate(("east", "west"), start=1):
        lab.link("reflector", edge)
        lab.host(f"{edge}_pc", router=edge, lan=f"10.0.{number}.0/24")
    lab.ibgp("reflector", "east", "west", reflector=True)
    lab.host("guest", router="west", lan="10.0.3.0/24")
    lab.plan("west", denied_subnet_pairs=(("10.0.3.0/24", "10.0.1.0/24"),))
    return lab.build("Two sites in one AS.")


reflected = Scenario("A route reflector, in both families", build)


def test_its_intent_covers_both_families_and_every_session():
    intent = build(None).intent
    for kind, peer in ((Reach, "west_pc"), (Blocked, "guest")):
        pinged = [c.address for c in intent if isinstance(c, kind) and (c.node, c.peer) == ("east_pc", peer)]
        assert [len(of_version(version, pinged)) for version in (4, 6)] == [1, 1]
    sessions = {(c.protocol, c.address) for c in intent if isinstance(c, Adjacency) and c.node == "east"}
    loopback_sessions = {("BGP", "10.255.0.1"), ("BGP", "fd00:0:aff:1::1")}
    assert sessions == {*loopback_sessions, ("OSPF", "172.16.0.0"), ("OSPFv3", "10.255.0.1")}


async def test_a_link_that_was_down_comes_back_with_its_ipv6_addresses_and_routes():
    async with booted(f"{__file__}:reflected") as session:

        async def ipv6_of(node):
            return (await session.exec(node, "ip -6 -brief address show scope global; ip -6 route show default")).text

        assert "proto bgp" in (await session.exec("east", "ip -6 route show fd00:0:a00:200::/64")).text
        for node in ("east_pc", "east"):
            before = await ipv6_of(node)
            fault = await inject(session, "link_down", host_name=node, intf_name="eth0")
            assert any("fd00:" in failure.check for failure in fault.broken)
            assert await ipv6_of(node) != before
            assert not (await injection.revert(session))[1].failures
            assert await ipv6_of(node) == before


async def test_the_ping_mesh_says_how_to_probe_ipv6_and_does_so():
    answers = []

    async def script(connection):
        [address] = of_version(6, session.network.node("west_pc").interfaces[0].addresses)
        for arguments in ({}, {"sources": ["east_pc"], "targets": [address.partition("/")[0]]}):
            answers.append(json.loads(await connection.whole_result("get_reachability", arguments)))

    async with booted(f"{__file__}:reflected") as session:
        await run_attempt(session, scripted(script))
    assert "to test IPv6, give addresses" in answers[0]["coverage"]
    assert [(row["dst_ip"][:5], row["loss_percent"]) for row in answers[1]["results"]] == [("fd00:", 0)]


def test_what_has_no_ipv6_form_is_refused_by_name():
    lab = Builder("old", ipv6="fd00::/32")
    lab.link(lab.router("a"), lab.router("b"))
    with pytest.raises(BadInput, match="RIP can't carry IPv6"):
        lab.build("")
