"""The prober's pings and tables, compared with what is done to a real lab."""

from netdrill.core.probes import stacks
from netdrill.core.probes.stacks import Target
from tests.support.labs import booted

ROUTES = """
ip route add 192.0.2.0/24 nexthop via {0} dev eth0 nexthop dev eth1
ip route add 192.0.2.0/24 dev eth1 metric 9
ip route add blackhole 198.51.100.1
ip link add name idle type veth peer name alone; ip link set alone up
"""


async def test_pings_and_tables_show_what_the_kernel_has(home):
    async with booted() as session:
        lab, network = session.lab, session.network
        far, neighbour = network.address("pc2", "pc1"), network.node("router2").interface("eth0").ip
        await session.exec("router1", ROUTES.format(neighbour))
        wanted = ["192.0.2.0/24", "198.51.100.1/32", "203.0.113.0/24", "0.0.0.0/0"]
        assert await stacks.routes(lab, {"router1": wanted, "pc1": wanted}) == {
            "router1": {"192.0.2.0/24": ["eth0", "eth1"], "198.51.100.1/32": []},
            "pc1": {"0.0.0.0/0": ["eth0"]},
        }
        links = (await stacks.links(lab, ["router1"]))["router1"]
        assert [links[name] for name in ("eth0", "idle", "alone")] == ["up", "down", "no carrier"]
        assert (await stacks.addresses(lab, ["pc2"]))["pc2"] == ["127.0.0.1", far]

        small, large, own = Target("pc1", far), Target("pc1", far, full_size=True), Target("pc2", far)
        nowhere = [Target("pc1", "203.0.113.1"), Target("router1", "203.0.113.1"), Target("pc1", "fe80::1%é")]
        assert await stacks.answering(lab, [small, large, own, *nowhere]) == {small, large, own}
        assert len((await stacks.burst(lab, [large], timeout=5))[large]) == stacks.BURST

        await session.exec("pc2", "iptables -A INPUT -p icmp -m statistic --mode nth --every 2 --packet 0 -j DROP")
        assert len((await stacks.round_trips(lab, [small], count=4, timeout=1))[small]) == 2
        await session.exec("router1", "ip link set eth0 mtu 1400")
        assert await stacks.answering(lab, [small, large]) == {small}
