"""An answer may name a node, an interface or a link, and is scored by what it names."""

import pytest

from netdrill.core.case import build_network
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.tools.resources import find_resource
from tests.support.labs import booted, inject, scripted


@pytest.mark.parametrize(
    ("lab", "name", "resource"),
    [
        ("simple_bgp", "pc1", "node/pc1"),
        ("simple_bgp", "node/pc1", "node/pc1"),
        ("simple_bgp", "router1:lo", "interface/router1/lo"),
        ("simple_bgp", "router2:eth0--router1:eth0", "link/router1:eth0--router2:eth0"),
        ("campus_two_offices", "dist_b:vlan10", "interface/dist_b/vlan10"),
        ("llmd_lab", "k8s/deployment/kube-system/coredns", "k8s/Deployment/kube-system/coredns"),
    ],
)
def test_a_resource_is_found_by_its_id_or_its_short_name(lab, name, resource):
    assert find_resource(build_network(lab), name).id == resource


@pytest.mark.parametrize(
    ("lab", "name", "message"),
    [
        ("simple_bgp", "pc9", "no node 'pc9'"),
        ("simple_bgp", "pc1:eth7", "did you mean 'eth0'"),
        ("simple_bgp", "pc1:eth0--pc2:eth0", "no link"),
        ("simple_bgp", "k8s/Service/default/web", "has no Kubernetes cluster"),
        ("llmd_lab", "k8s/Service/web", "k8s/KIND/NAMESPACE/NAME"),
        ("llmd_lab", "k8s/Servise/default/web", "did you mean 'Service'"),
    ],
)
def test_a_resource_that_the_lab_lacks_is_refused(lab, name, message):
    with pytest.raises(BadInput, match=message):
        find_resource(build_network(lab), name)


async def test_a_link_fault_is_solved_by_its_link_an_end_or_a_node_but_not_by_another_interface():
    async def verdict(resources, **lists):
        async def script(connection):
            findings = [{"resource": resource, "cause": "link_down"} for resource in resources.split()]
            await connection.call("submit", {"is_anomaly": True, "findings": findings, **lists})

        return (await run_attempt(session, scripted(script))).metrics.verdict

    link = "router1:eth0--router2:eth0"
    async with booted() as session:
        await inject(session, "link_down", host_name="router1", intf_name="eth0")
        assert str(session.folder.truth(1)) == "link_down on router1:eth0"
        for right in ("router1:eth0", "router2:eth0", "router1", link, f"{link} router1:eth0"):
            assert await verdict(right) == "solved", right
        assert await verdict(link, faulty_devices=["router1"]) == "solved"
        for wrong in ("router1:eth1", "router1 router1:eth1", "pc1:eth0--router1:eth1"):
            assert await verdict(wrong) == "missed", wrong
