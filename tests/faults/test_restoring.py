"""A fault that takes an interface or its address away puts back what the kernel dropped with it."""

import pytest

from netdrill.core.case import Problem
from netdrill.core.change import apply
from netdrill.core.errors import LabError
from netdrill.core.lab import must
from tests.support.labs import booted, eventually, inject, injected

pytestmark = pytest.mark.usefixtures("home")

ROUTES = """\
address add 2001:db8::2/64 dev eth0 nodad
route add 10.1.0.0/16 via {eth0} proto 4 metric 7
route add 10.2.0.0/16 via {eth0} table 100
route add 10.3.0.0/16 nexthop via {eth0} dev eth0 nexthop via {eth1} dev eth1 weight 2
route add 10.4.0.0/16 via {eth0}
route append 10.4.0.0/16 via {eth1}
route add 10.5.0.0/16 via {eth1}
route append 10.5.0.0/16 via {eth0} proto 4
route add 10.9.9.9 dev eth0 proto 4
route add 10.6.0.0/16 via 10.9.9.9
route add 10.7.0.0/16 via {eth0} proto 16
route add fd00:dead::/48 via 2001:db8::dead
route add fd00:beef::/48 dev eth1
route append fd00:beef::/48 dev eth0
route add fd00:beef::/48 dev eth0 table 100
route add fd00:cafe::/48 dev eth0
route append fd00:cafe::/48 dev eth1
route add fd00:cafe::/48 dev eth1 table 100
route add fd00:f00d::/48 via 2001:db8::1 dev eth0
route append fd00:f00d::/48 dev eth0
route add ::/0 dev eth0
"""
SHOW_ROUTES = ["sh", "-c", "ip -Numeric -details -oneline route show table all | grep -E ' proto (3|4|16) '"]


async def planned(session, name, **parameters):
    return await Problem(name, parameters).resolve_target(session.network, seed=0).plan(session.lab, session.network)


async def routes(session, node):
    return (await must(session.lab, node, SHOW_ROUTES)).replace("linkdown ", "")


async def test_static_routes_come_back_with_their_protocol_table_next_hops_and_order():
    async with booted() as session:
        hops = {name: session.network.peer("router2", name) for name in ("eth0", "eth1")}
        hops = {name: session.network.node(far.node).interface(far.interface).ip for name, far in hops.items()}
        await must(session.lab, "router2", ["sysctl", "net.ipv6.conf.all.disable_ipv6=0"], unseen=True)
        await must(session.lab, "router2", ["ip", "-batch", "-"], stdin=ROUTES.format(**hops))
        before = await routes(session, "router2")

        shutdown = await planned(session, "link_down", host_name="router2", intf_name="eth0")
        await apply(session.lab, shutdown.do)
        assert "10.1.0.0/16" not in await routes(session, "router2")
        for _ in range(2):  # the second time, the lab is already repaired
            await apply(session.lab, shutdown.undo)
            assert await routes(session, "router2") == before

        removal = await planned(session, "link_detach", host_name="router2", intf_name="eth0")
        await apply(session.lab, (*removal.do, *removal.undo))
        assert await routes(session, "router2") == before

        relay = await planned(session, "link_latency", host_name="router1", intf_name="eth0")
        for steps in (relay.do, relay.undo):
            await apply(session.lab, steps)
            assert await routes(session, "router2") == before

        route = f"default via {session.network.node('pc1').gateway}"
        script = f"route delete {route}\nroute add {route} proto 4 metric 100\n"
        await must(session.lab, "pc1", ["ip", "-batch", "-"], stdin=script)
        for name in ("host_incorrect_ip", "host_incorrect_gateway", "host_missing_ip"):
            before, change = await routes(session, "pc1"), await planned(session, name, host_name="pc1")
            await apply(session.lab, (*change.do, *change.undo))
            assert await routes(session, "pc1") == before, name


async def test_the_other_routes_are_restored_when_one_cannot_be():
    script = """\
route add 10.0.0.0/16 nexthop via 193.10.11.1 nexthop dev eth1
route add 10.1.0.0/16 via 193.10.11.1
route add fd00:cafe::/48 dev eth0
route append fd00:cafe::/48 dev eth1
"""
    async with booted() as session:
        await must(session.lab, "router2", ["sysctl", "net.ipv6.conf.all.disable_ipv6=0"], unseen=True)
        await must(session.lab, "router2", ["ip", "-batch", "-"], stdin=script)
        await inject(session, "link_down", host_name="router2", intf_name="eth0")
        await must(session.lab, "router2", ["ip", "link", "set", "eth1", "down"])
        with pytest.raises(LabError):  # a revert ignores this, and lets the checks show what is left
            await apply(session.lab, session.folder.record().active_faults[0].change.undo)
        restored = await routes(session, "router2")
        assert "10.1.0.0/16 via" in restored
        assert "fd00:cafe::/48 dev eth0" in restored


async def test_ipv6_alternatives_regain_their_order_when_somebody_has_deleted_one():
    prefixes = ("fd00:beef::/48", "fd00:cafe::/48")
    script = "".join(f"route add {prefix} dev eth0\nroute append {prefix} dev eth1\n" for prefix in prefixes)
    async with booted() as session:
        await must(session.lab, "router2", ["sysctl", "net.ipv6.conf.all.disable_ipv6=0"], unseen=True)
        await must(session.lab, "router2", ["ip", "-batch", "-"], stdin=script)
        before = await routes(session, "router2")
        shutdown = await planned(session, "link_down", host_name="router2", intf_name="eth0")
        await apply(session.lab, shutdown.do)
        await must(session.lab, "router2", ["ip", "route", "delete", prefixes[0], "dev", "eth1"])
        with pytest.raises(LabError):
            await apply(session.lab, shutdown.undo)
        assert await routes(session, "router2") == before


@pytest.mark.full
async def test_a_router_whose_interface_is_replaced_keeps_no_stale_route_and_logs_no_failed_next_hop():
    async with booted() as session, injected(session, "link_latency", host_name="router1", intf_name="eth0"):

        async def table():
            text = (await session.exec("router2", "vtysh -c 'show ip route'")).text
            return "\nB>*" in text and text

        assert "\nK" not in await eventually(table)
        log = await must(session.lab, "router2", ["cat", "/var/log/frr/frr.log"])
        assert "ZEBRA" in log
        assert "Failed to install Nexthop" not in log
