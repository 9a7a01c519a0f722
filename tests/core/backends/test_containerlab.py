"""What we hand to Containerlab and to SR Linux. Neither runs here. test_srl.py checks commands against a schema."""

import json
import os
from pathlib import Path

import pytest

from netdrill.core import registry
from netdrill.core.attempts.task import task_text
from netdrill.core.backends.boot import boot
from netdrill.core.backends.containerlab.topology import render
from netdrill.core.backends.selection import load_backend
from netdrill.core.case import build_network
from netdrill.core.change import apply
from netdrill.core.errors import BadInput, LabError
from netdrill.core.fault import load_fault
from netdrill.core.features.bgp import Bgp
from netdrill.core.lab import Output
from netdrill.core.platforms import srl
from netdrill.core.platforms.routers import router
from netdrill.core.tools.srl import TOOLS
from netdrill.core.tools.tool import Workbench
from tests.support import dockerd
from tests.support.labs import released

SCHEMA = os.environ.get("CLAB_SCHEMA")  # the path of Containerlab's schemas/clab.schema.json
ON_SRL = build_network("min3clos", backend="containerlab")
BGP = {
    "autonomous-system": 65001,
    "neighbor": [
        {"peer-address": "172.16.0.0", "session-state": "established"},
        {"peer-address": "172.16.0.9", "session-state": "active"},
    ],
}


class Answering:
    """A lab whose routers give one answer."""

    def __init__(self, bgp=BGP):
        self.tree = {"srl_nokia-network-instance:network-instance": [{"protocols": {"srl_nokia-bgp:bgp": bgp}}]}

    async def run(self, *_, **__):
        return Output(0, json.dumps(self.tree).encode(), b"")


@pytest.mark.skipif(not SCHEMA, reason="CLAB_SCHEMA doesn't name Containerlab's schema")
def test_every_lab_renders_as_the_schema_asks():
    jsonschema = pytest.importorskip("jsonschema")
    validator = jsonschema.Draft7Validator(json.loads(Path(SCHEMA).read_text()))
    for name in registry.names("scenario"):
        topology = render("netdrill-20260101-120000-a_b.c", build_network(name, backend="containerlab"), "node:1")
        validator.validate(topology)
    next(iter(topology["topology"]["nodes"].values()))["network_mode"] = "none"
    assert not validator.is_valid(topology)


def test_no_node_has_a_way_out_and_only_sr_linux_is_privileged():
    topology = render("lab", ON_SRL, "node:1")["topology"]
    found = {name: (n["kind"], n["network-mode"], n.get("privileged")) for name, n in topology["nodes"].items()}
    assert found == {
        **dict.fromkeys(("spine", "leaf1", "leaf2"), ("nokia_srlinux", "none", None)),
        **dict.fromkeys(("client1", "client2"), ("linux", "none", False)),
    }
    assert [
        " ".join(f"{end['node']}:{end['interface']}" for end in link["endpoints"]) for link in topology["links"]
    ] == [
        "spine:e1-1 leaf1:e1-1",
        "spine:e1-2 leaf2:e1-1",
        "leaf1:e1-2 client1:eth1",
        "leaf2:e1-2 client2:eth1",
    ]


def test_elsewhere_min3clos_has_the_same_wiring_on_frr_and_says_so():
    on_frr = build_network("min3clos", backend="kathara")
    assert on_frr.links == ON_SRL.links
    assert "run FRR, in place of Nokia SR Linux" in task_text(on_frr, design_record=False)
    assert "Routers (SR Linux): spine, leaf1, leaf2" in (task := task_text(ON_SRL, design_record=False))
    assert "FRR" not in task


async def test_an_old_or_missing_containerlab_or_a_remote_engine_is_refused(tmp_path, monkeypatch):
    async def verdict(version):
        if version:
            (tmp_path / "containerlab").write_text(f"""#!/bin/sh\necho '{{"version": "{version}"}}'\n""")
            (tmp_path / "containerlab").chmod(0o755)
        return next(each.detail for each in await load_backend("containerlab").examine() if each.fatal)

    monkeypatch.setenv("PATH", str(tmp_path))
    assert await verdict(None) == "not installed"
    assert await verdict("0.69.3") == "0.69.3 is too old"
    monkeypatch.setenv("DOCKER_HOST", "ssh://lab.invalid")
    assert await verdict("0.79.0") == "can't wire a lab at ssh://lab.invalid"


async def test_sessions_are_read_from_the_routers_state():
    leaf = ON_SRL.node("leaf1")
    assert await router(Answering(), leaf).sessions("BGP") == {"172.16.0.0": None, "172.16.0.9": "active"}
    assert await router(Answering(None), leaf).sessions("BGP") == {}


def configured(lines, steps):
    """A configuration as its `set` lines, after some commits."""
    for line in (line for step in steps for line in step.stdin.splitlines()[1:-1]):
        verb, path = line.split(" ", 1)
        replaced = path.rpartition(" ")[0] if "autonomous-system" in path else path
        lines = {kept for kept in lines if not f"{kept} ".startswith(f"set {replaced} ")}
        lines |= {line} if verb == "set" else set()
    return lines


@pytest.mark.parametrize(
    ("name", "added", "removed"),
    [
        ("bgp_acl_block", "destination-port value 179", None),
        ("bgp_asn_misconfig", "autonomous-system 65601", "autonomous-system 65001"),
        ("bgp_blackhole_route_leak", "route 10.0.1.0/30 next-hop-group spare", None),
        ("bgp_hijacking", "prefix 10.0.2.0/25 mask-length-range exact", None),
        ("bgp_missing_route_advertisement", None, "match prefix-set lans"),
        ("host_static_blackhole", "route 10.0.1.128/25 next-hop-group spare", None),
    ],
)
async def test_a_bgp_fault_is_a_commit_that_its_undo_reverses(name, added, removed):
    change = await load_fault(name).resolve_target(ON_SRL, {"host_name": "leaf1"}, seed=0).plan(Answering(), ON_SRL)
    healthy = set(ON_SRL.node("leaf1").files[srl.STARTUP].splitlines())
    broken = configured(healthy, change.do)
    for expected, difference in ((added, broken - healthy), (removed, healthy - broken)):
        assert any(line.endswith(expected) for line in difference) if expected else not difference
    assert configured(broken, change.undo) == healthy


def test_sr_linux_takes_the_bgp_faults_that_frr_does_and_besides_only_those_of_links():
    def fitting(network):
        places = ((name, target) for name in released() for target in load_fault(name).targets(network))
        return {(name, target["host_name"]) for name, target in places if network.node(target["host_name"]).has(Bgp)}

    def of_bgp(places):
        return {(name, node) for name, node in places if name.startswith(("bgp_", "host_static_blackhole"))}

    on_srl = fitting(ON_SRL)
    assert of_bgp(on_srl) == of_bgp(fitting(build_network("min3clos")))
    assert all(name.startswith(("link_", "mtu_")) for name, _ in on_srl - of_bgp(on_srl))


async def test_a_dropped_neighbour_comes_back_with_all_its_settings():
    spine = ON_SRL.node("spine")
    running = [
        {"peer-address": peer.address, "peer-as": peer.asn, "peer-group": "fabric", "description": peer.node}
        for peer in spine.feature(Bgp).peers
    ]
    fault = load_fault("bgp_neighbor_missing").resolve_target(
        ON_SRL, {"host_name": "spine", "host_name_2": "leaf2"}, seed=0
    )
    change = await fault.plan(Answering({"neighbor": running}), ON_SRL)
    healthy = set(spine.files[srl.STARTUP].splitlines())
    broken = configured(healthy, change.do)
    assert healthy - broken == {line for line in healthy if f"neighbor {running[1]['peer-address']} " in line} != set()
    assert configured(broken, change.undo) == healthy
    with pytest.raises(LabError, match="spine didn't list"):
        await fault.plan(Answering(None), ON_SRL)


@pytest.mark.full
async def test_a_vendors_node_gets_its_configuration_its_faults_and_its_tools_commands_by_its_cli(home):
    changes, tools = [], {tool.name: tool for tool in TOOLS.tools}

    async def note(command):
        changes.append(command)

    async with dockerd.engine_in_use():
        backend = load_backend("containerlab")
        await backend.prepare(lambda *_: None)
        lab = await backend.deploy("vendor", ON_SRL)
        try:
            await boot(lab, ON_SRL)
            assert 'peer-as": 65056' in (await lab.run("leaf1", [srl.CLI, "info from running"])).text
            assert "10.0.1.1" not in (await lab.run("leaf1", ["ip", "address"])).text
            fault = load_fault("bgp_asn_misconfig").resolve_target(ON_SRL, {"host_name": "leaf2"}, seed=0)
            await apply(lab, (await fault.plan(lab, ON_SRL)).do)
            with pytest.raises(LabError, match="Unknown token 'interfaces'"):
                await srl.commit_step("spine", ["set / interfaces lo1"]).apply(lab)

            bench = Workbench(lab, ON_SRL, {}, on_submit=print, before_change=note)
            assert await tools["srl_get_bgp_as"].call(bench, {"device_name": "leaf2"}) == 65602
            summary = await tools["srl_show_bgp_summary"].call(bench, {"device_name": "leaf2"})
            assert summary == "show network-instance default protocols bgp summary\n"
            script = {"device_name": "leaf2", "command": "enter candidate\ncommit now"}
            assert await tools["srl_exec_cli"].call(bench, script) == "Nothing to commit. Leaving candidate mode.\n"
            assert changes == ["leaf2# enter candidate\ncommit now"]
            with pytest.raises(BadInput, match="no SR Linux router 'client1'"):
                await tools["srl_get_bgp_as"].call(bench, {"device_name": "client1"})
        finally:
            await lab.close()
        assert not dockerd.leftovers("vendor")
