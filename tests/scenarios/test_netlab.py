"""Importing netlab topologies, with the real netlab."""

import pytest

from netdrill.benchmark.drills.recording.snapshot import snapshot
from netdrill.core.case import build_network
from netdrill.core.checks import Adjacency, Reach
from netdrill.core.errors import BadInput
from netdrill.core.telemetry import configs
from netdrill.scenarios.imports.netlab import topology
from tests.support.imports import write
from tests.support.labs import booted, injected

pytestmark = pytest.mark.usefixtures("home", "nothing_learnt_before")

PAIR = """\
nodes:
  r1: {module: [bgp], bgp.as: 65001}
  r2: {module: [bgp], bgp.as: 65002}
  h1: {device: linux}
  h2: {device: linux}
links: [r1-r2, r1-h1, r2-h2]
"""


def read(files):
    folder = write("site", files)
    return topology.read(folder / "topology.yml", folder)


def test_a_topology_saved_on_windows_is_learnt_and_its_folder_is_left_alone():
    folder = write("site", {"topology.yml": PAIR.replace("\n", "\r\n").encode("utf-16"), "netlab.lock": "up"})
    network = build_network(str(folder))
    assert [node.name for node in network.with_role("router")] == ["r1", "r2"]
    assert [node.name for node in network.with_role("host")] == ["h1", "h2"]
    checks = {(type(check), check.node, check.peer) for check in network.intent}
    assert {(Reach, "h1", "h2"), (Reach, "h2", "h1"), (Adjacency, "r1", "r2")} <= checks
    assert not network.notices
    assert not [path for node in network.nodes for path in node.files if path.startswith("/etc/config")]
    assert sorted(path.name for path in folder.iterdir()) == ["netlab.lock", "topology.yml"]


@pytest.mark.full
async def test_a_hosts_static_routes_are_learnt_shown_and_put_back_after_a_fault():
    async with booted(str(write("site", {"topology.yml": PAIR}))) as session:
        host = session.network.node("h1")
        assert host.routes["172.16.0.0/16"] == "172.16.0.1"
        config = await configs.read(session.lab, session.network, host)
        assert "ip route 172.16.0.0/16 172.16.0.1 eth1" in config[configs.RUNNING]
        assert "172.16.0.0/16 via 172.16.0.1 dev eth1" in (await snapshot(session.lab, host)).settings
        before = (await session.exec("h1", "ip route")).text
        for name in ("host_missing_ip", "host_incorrect_ip", "link_detach"):
            async with injected(session, name, host_name="h1"):
                pass
            assert (await session.exec("h1", "ip route")).text == before, name


@pytest.mark.full
async def test_a_slow_link_leaves_the_static_routes_of_the_host_at_its_end_as_they_were():
    async with booted(str(write("site", {"topology.yml": PAIR}))) as session:
        before, far = (await session.exec("h1", "ip route")).text, session.network.peer("h1", "eth1")
        assert "proto static" in before
        async with injected(session, "link_latency", host_name=far.node, intf_name=far.interface):
            assert (await session.exec("h1", "ip route")).text == before


def test_a_plugin_runs_and_sees_only_the_labs_own_files(tmp_path):
    (outside := tmp_path / "outside.txt").write_text("mine")
    plugin = f"""
import os
def post_transform(topology):
    seen = [os.path.exists(path) for path in ("notes.txt", ".env", {str(outside)!r})]
    topology.nodes.r1.interfaces[0].name = "seen " + " ".join(map(str, seen))
"""
    draft = read({"topology.yml": "plugin: [own]\n" + PAIR, "own.py": plugin, "notes.txt": "a", ".env": "KEY=b"})
    assert "description seen True False False" in "".join(part.text for part in draft.machines["r1"].startup)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PAIR.replace("r2-h2", "r2-h9"), r"topology.yml: netlab refuses it: .*h9"),
        (
            PAIR.replace("r1: {", "r1: {device: bird, "),
            "r1 is a device of the type bird; only `frr` and `linux` run here",
        ),
    ],
    ids=["mistake", "daemon"],
)
def test_what_cannot_run_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read({"topology.yml": text})


def test_frr_stands_in_for_a_vendors_device():
    draft = read({"topology.yml": "provider: libvirt\ndefaults.device: eos  # or device: iosv\n" + PAIR})
    assert draft.notices == ["FRR stands in for the device eos"]
    assert "bgpd=yes" in draft.machines["r1"].files["/etc/frr/daemons"]


@pytest.mark.full
def test_a_script_that_fails_stops_the_import():
    text = PAIR.replace("bgp.as: 65001", "bgp.as: 65001, config: [extra]")
    folder = write("site", {"topology.yml": text, "extra.j2": "#!/bin/bash\nset -e\nip link set eth9 up\ntrue\n"})
    with pytest.raises(BadInput, match=r"netlab's `extra` script for r1 failed.*ip link set eth9 up.*Cannot find"):
        build_network(str(folder))
