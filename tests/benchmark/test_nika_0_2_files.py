"""Reading NIKA 0.2's case files, releases and run configuration. No lab is booted."""

import hashlib
from pathlib import Path

import pytest
import yaml

from netdrill.benchmark import cases, suites
from netdrill.benchmark.cases.nika_rows import Row
from netdrill.core import settings
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.errors import BadInput
from netdrill.core.features.shared_links import parts_of_shared_links
from netdrill.core.nika_task import FAULTS, RootCause
from netdrill.scenarios.labs.isp import graphs
from tests.support.cli import data, netdrill

pytestmark = pytest.mark.usefixtures("home")

HEALTHY = {"scenario": "simple_bgp", "problem": "healthy", "inject": {}, "root_causes": []}


def cause(fault, kind, **names):
    return {"resource": {"kind": kind, **names}, "fault_type": fault}


def read(*rows):
    Path("dev.yaml").write_text(yaml.safe_dump({"seed": 7, "cases": list(rows)}))
    return suites.read(Path("dev.yaml"))[1]


def isp_link_row(link, **more):
    row = {"scenario": "isp_polska", "topo_size": "s", "igp": "ospf", "bgp_mode": "none", "rpki": False}
    row |= {"problem": "link_capacity_bottleneck", "inject": {"host_name": "gdansk", "intf_name": "eth0", "seed": "1"}}
    return row | {"root_causes": [cause("link_capacity_bottleneck", "link", name=link)]} | more


def test_task_ids_are_nikas():
    row = Row("dc_clos", {"link_down": {"host_name": "client_0", "intf_name": "eth0"}}, {"topo_size": "s"})
    assert row.task_id == "dc_clos__link_down__s__h0477bc828c02"
    assert Row("min3clos", {}).task_id == "min3clos__healthy"
    assert Row("x", {"f": {"prefix": "10.0.0.0/8"}}).task_id == "x__f__prefix-10.0.0.0_8"


def test_a_link_is_found_by_its_ends_whatever_its_ports_are_called():
    [case] = read(isp_link_row("gdansk:eth0--warsaw:eth9", device_profile="nokia_srlinux"))
    [problem], link = case.problems, cases.network_of("isp_polska_ospf", None).link("gdansk", "eth2")
    assert (case.scenario, case.size, case.seed) == ("isp_polska_ospf", None, 7)
    assert (problem.name, problem.inject["intf_name"], problem.ignored["seed"]) == (
        "link_bandwidth_throttling",
        "eth2",
        "1",
    )
    assert {link.a.node, link.b.node} == {"gdansk", "warsaw"}
    assert case.nika_task.root_causes == (RootCause(f"link/{link}", "link_capacity_bottleneck"),)
    assert case.nika_task.differences[:2] == ("FRR stands in for nokia_srlinux", "gdansk's eth0 is eth2 here")
    assert not case.nika_task.rejection


def test_a_row_whose_truth_is_not_that_of_its_fault_is_rejected():
    [case] = read(isp_link_row("gdansk:eth0--krakow:eth0"))  # they aren't neighbours
    assert "root_causes name link/gdansk:eth0--krakow:eth0, but" in case.nika_task.rejection


def test_ports_that_we_lack_are_translated_and_a_row_that_cannot_be_placed_spares_the_others():
    high = isp_link_row("gdansk:eth7--warsaw:eth9", inject={"host_name": "gdansk", "intf_name": "eth7"})
    ends = [cause("mtu_mismatch", "interface", node=node, name="eth8") for node in ("gdansk", "warsaw")]
    both = high | {"problem": "mtu_mismatch", "inject": {"host_name": "gdansk", "intf_name": "eth8"}}
    *placed, lost = read(high, both | {"root_causes": ends}, high | {"inject": {"host_name": "atlantis"}})
    assert [(each.problems[0].inject["intf_name"], each.nika_task.rejection or "") for each in placed] == [
        ("eth2", "")
    ] * 2
    assert "no node 'atlantis'" in lost.nika_task.rejection


def test_the_truth_on_a_shared_link_is_that_link_and_its_cables_are_not_offered():
    row = {"scenario": "enterprise_branch", "topo_size": "m", "problem": "link_down", "device_profile": "frr"}
    [case] = read(row | {"inject": {"host_name": "br1_corp_pc", "intf_name": "eth0"}})
    [truth], hidden = case.nika_task.root_causes, parts_of_shared_links(cases.network_of("enterprise_branch", "m"))
    assert truth.resource_id == "link/br1_corp_pc2:eth0--br1_corp_pc:eth0--br1_edge:eth0"
    assert "link/br1_corp_pc:eth0--br1_edge:eth0" in hidden
    assert hidden.isdisjoint([truth.resource_id, "interface/br1_edge/eth0"])


def test_several_faults_have_nested_parameters_and_a_later_fault_widens_the_list_for_every_row():
    row = {"scenario": "simple_bgp", "problems": ["host_missing_ip", "bgp_md5_password_mismatch"]}
    row["inject"] = {"host_missing_ip": {"host_name": "pc1"}, "bgp_md5_password_mismatch": {"host_name": "router2"}}
    both, healthy = read(row, HEALTHY)
    assert [each.resource_id for each in both.nika_task.root_causes] == ["interface/pc1/eth0", "node/router2"]
    assert "bgp_md5_password_mismatch" in healthy.causes
    assert "bgp_md5_password_mismatch" not in read(HEALTHY)[0].causes
    assert (len(FAULTS), sum(not fault.is_later for fault in FAULTS.values())) == (103, 75)


def test_a_file_of_nika_0_1_keeps_its_contract():
    [case] = read({"scenario": "simple_bgp", "problem": "link_down", "inject": {"host_name": "pc1"}})
    assert (case.nika_task, case.causes) == (None, None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"problem": "link_dwon"}, r"line \d+: no fault 'link_dwon'.*link_down"),
        ({"igp": "ospf"}, "igp and bgp_mode are for the isp_ labs"),
        ({"workload": "x"}, "a row with `workload` can't be run"),
        ({"root_causes": [cause("link_down", "link")]}, "a root cause needs"),
    ],
)
def test_a_bad_row_is_refused_with_its_line(change, message):
    with pytest.raises(BadInput, match=message):
        read(HEALTHY | change)


@pytest.fixture
def release():
    (folder := Path("benchmark/releases/9.1")).mkdir(parents=True)
    text = yaml.safe_dump({"cases": [HEALTHY, isp_link_row("gdansk:eth0--warsaw:eth9")]})
    (folder / "test.yaml").write_bytes(text.replace("\n", "\r\n").encode())
    (folder / "dev.yaml").write_text(yaml.safe_dump({"cases": [HEALTHY]}))
    splits = {
        "test": {"cases_file": "test.yaml", "case_count": 2, "sha256": hashlib.sha256(text.encode()).hexdigest()},
        "dev": {"cases_file": "dev.yaml", "case_count": 1},
    }
    manifest = {"id": "nika-bench", "version": "9.1", "splits": splits, "defaults": {"n_trials": 3}}
    (folder / "RELEASE.yaml").write_text(yaml.safe_dump(manifest | {"default_split_for_release": "test"}))
    return folder


@pytest.mark.full
def test_a_release_is_listed_described_and_run_by_task_id(release):
    first, second = (row["task_id"] for row in data("benchmark", "list", "--release", "9.1"))
    assert data("benchmark", "describe", second, "-d", str(release))["not_used"]["link_capacity_bottleneck"]["seed"]
    planned = data(
        "benchmark", "run", "-d", "9.1", "--dry-run", "-y", "--task-id", first, "--task-id", f"{second}__t02"
    )
    assert [(row["problem"], row["trial"]) for row in planned] == [
        *(("healthy", 1), ("healthy", 2), ("link_capacity_bottleneck", 2), ("healthy", 3))
    ]
    assert (
        "no task id" in netdrill("benchmark", "run", "-d", "9.1", "--split", "dev", "--task-id", second, code=2).stderr
    )


def test_a_releases_test_split_is_held_out_whichever_split_is_its_default(release):
    manifest = yaml.safe_load((path := release / "RELEASE.yaml").read_text()) | {"default_split_for_release": "dev"}
    path.write_text(yaml.safe_dump(manifest))
    assert [case.split for case in suites.held_out(release)] == ["test", "test"]
    del manifest["splits"]["test"]
    path.write_text(yaml.safe_dump(manifest))
    assert suites.held_out(release) == []


def test_a_release_that_was_edited_is_refused(release):
    suite, _ = suites.read(release)
    assert (suite.name, suite.version) == ("nika-bench/test", "9.1")
    for name, message in (("test", "has another SHA-256"), ("dev", "has 2 cases, and its release's manifest says 1")):
        (release / f"{name}.yaml").write_text(yaml.safe_dump({"cases": [HEALTHY, dict(HEALTHY, inject=None)]}))
        with pytest.raises(BadInput, match=message):
            suites.read(release, split=name)


async def test_the_run_configuration_supplies_what_no_flag_or_variable_does(monkeypatch):
    Path("config").mkdir()
    config = "agent:\n  type: always_healthy\n  max_steps: 7\n  model: null\nnika:\n  judge: {model: m}\n"
    Path("config/nika.yaml").write_text(config + "benchmark:\n  case_timeout_sec: 2400\n", "utf-16")
    agent = await load_agent()
    assert (agent.name, agent.options.max_steps) == ("always_healthy", 7)
    assert (settings.setting("JUDGE_MODEL"), settings.number("CASE_TIMEOUT")) == ("m", 2400)
    monkeypatch.setenv("NIKA_MAX_STEPS", "9")
    assert (await load_agent("runbook")).options.max_steps == 9


def test_sndlibs_own_files_give_ports_in_the_order_of_link_ids(monkeypatch, tmp_path):
    pairs = {"L10": "BC", "L2": "AB", "L1": "CA", "L3": "BA"}
    links = "".join(
        f'<link id="{name}"><source>{a}</source><target>{b}</target></link>' for name, (a, b) in pairs.items()
    )
    nodes = "".join(f'<node id="{name}"/>' for name in "ABC")
    body = f"<networkStructure><nodes>{nodes}</nodes><links>{links}</links></networkStructure>"
    (tmp_path / "trio.xml").write_text(f'<network xmlns="http://sndlib.zib.de/network">{body}</network>')
    monkeypatch.setenv("NETDRILL_SNDLIB_DIR", str(tmp_path))
    [case] = read(HEALTHY | {"scenario": "isp_trio", "bgp_mode": "ibgp_rr"})
    assert graphs.load("sndlib.trio").links == (("a", "c"), ("b", "c"), ("a", "b"), ("a", "b"))
    assert [str(link) for link in cases.network_of(case.scenario, None).links][2:4] == [
        "a:eth1--b:eth1",
        "a:eth2--b:eth2",
    ]
