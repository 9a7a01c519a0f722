"""A lab with a tag is the same lab, with other names and addresses."""

from ipaddress import ip_address

import pytest

from netdrill.benchmark.suites.oncall.recipe import LABS
from netdrill.core.case import build_network
from netdrill.core.errors import BadInput
from netdrill.core.system import codec
from tests.support.labs import booted, injected, swept


@pytest.mark.parametrize("lab", ["internet_edge", "evpn_fabric", "campus_two_offices"])
def test_a_renamed_lab_keeps_its_shape_and_none_of_its_names_or_private_addresses(lab):
    original, renamed = build_network(lab), build_network(f"{lab}@k3f9")
    assert [(node.role, len(node.ips)) for node in renamed.nodes] == [(n.role, len(n.ips)) for n in original.nodes]
    assert [check.kind for check in renamed.intent] == [check.kind for check in original.intent]
    assert {check.link for check in renamed.intent} - {None} <= set(map(str, renamed.links))
    assert not {node.name for node in original.nodes} & {node.name for node in renamed.nodes}
    text = codec.dumps(renamed)
    private = (ip for node in original.nodes for ip in node.ips if ip.startswith(("10.", "172.", "fd00")))
    assert not [ip for ip in private if f'"{ip}' in text or f" {ip}" in text]
    assert all(ip_address(ip).is_private for node in renamed.nodes for ip in node.ips if ip.startswith("10."))
    assert renamed == build_network(f"{lab}@k3f9") != build_network(f"{lab}@other")


def test_a_lab_with_programs_of_its_own_is_refused():
    with pytest.raises(BadInput, match="sdn_star can't be renamed"):
        build_network("sdn_star@k3f9")


@pytest.mark.parametrize("lab", swept(["office_firewall", *LABS], quick=["office_firewall"]))
async def test_a_renamed_lab_is_healthy_and_takes_faults(lab):
    async with booted(f"{lab}@k3f9") as session, injected(session, "arp_cache_poisoning") as fault:
        assert fault.broken
