"""An Open vSwitch bridge's own interface is up, and takes no part in the network."""

import json

import pytest

from netdrill.core.lifecycle import injection
from tests.support.labs import booted, eventually


@pytest.mark.parametrize(
    ("scenario", "switch", "bridge", "host"),
    [
        ("sdn_star", "switch_1", "switch_1", "pc1"),
        pytest.param("campus_two_offices", "access_b", "br0", "pc_b_staff", marks=pytest.mark.full),
        pytest.param("two_campuses", "access_city", "br0", "pc_city_staff", marks=pytest.mark.full),
    ],
)
async def test_a_healthy_bridge_is_up_and_silent_also_after_a_restart(scenario, switch, bridge, host):
    async def assert_up_and_silent():
        await session.exec(host, "ping -bc 1 -W 0.1 -I eth0 255.255.255.255")  # a VLAN switch floods this
        interfaces = json.loads((await session.exec(switch, "ip -json -stats address")).text)
        assert [each["ifname"] for each in interfaces if each["operstate"] == "DOWN"] == []
        [own] = (each for each in interfaces if each["ifname"] == bridge)
        assert "NOARP" in own["flags"]
        assert (own["addr_info"], own["stats64"]["rx"]["packets"], own["stats64"]["tx"]["packets"]) == ([], 0, 0)

    async def is_healthy():
        return not (await injection.check(session)).failures

    async with booted(scenario) as session:
        await assert_up_and_silent()
        await session.exec(switch, f"ip link set dev {bridge} down; systemctl restart openvswitch")
        await eventually(is_healthy)
        await assert_up_and_silent()
