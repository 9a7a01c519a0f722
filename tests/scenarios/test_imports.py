"""A user's own labs: read, learnt, booted, broken and solved."""

import json
import re
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

from netdrill.benchmark import cases, suites
from netdrill.benchmark.suites import mutants
from netdrill.benchmark.suites.trials import trial_lab
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.case import Case, Problem, build_network
from netdrill.core.checks import Adjacency, Blocked, Fetch, Reach
from netdrill.core.errors import BadInput
from netdrill.core.features.bgp import Bgp
from netdrill.core.lifecycle.deployment import new_session
from netdrill.core.lifecycle.run import play, run_case
from netdrill.core.telemetry import history
from netdrill.core.telemetry.alerts import list_alerts
from netdrill.scenarios.imports import containerlab, drawing, intentfile, kathara
from netdrill.scenarios.imports.standins import bare_network
from tests.support.cli import data, netdrill
from tests.support.imports import write
from tests.support.labs import read_cases

pytestmark = pytest.mark.usefixtures("home", "nothing_learnt_before")

DOCS = Path(__file__).parents[2] / "docs"
BRANCH = re.search(r"```yaml\n(# branch.yaml.*?)```", (DOCS / "reference/own-lab.md").read_text(), re.DOTALL)[1]

# Three on one LAN, a router, and a web server. `island` has no route out.
OFFICE = {
    "lab.conf": (
        'LAB_DESCRIPTION="An office"\ndesk[0]=A\nisland[0]="A"  # no gateway\ngw[0]=A/02:00:00:00:00:99\ngw[1]=B\n'
        'wiki[0]=B\nwiki[image]="kathara/base"\nwiki[sysctl]="net.ipv4.ip_default_ttl=77"\nshark[bridged]=true\n'
    ),
    "desk.startup": "ip address add 10.0.1.2/24 dev eth0\nip route add default via 10.0.1.1\ncat nonesuch\n",
    "island.startup": "ifconfig eth0 10.0.1.3/24 up\n",
    "gw.startup": "ip address add 10.0.1.1/24 dev eth0\nip address add 10.0.2.1/24 dev eth1\n",
    "wiki.startup": "ip address add 10.0.2.2/24 dev eth0\nip route add default via 10.0.2.1\nsystemctl start apache2\n",
    "wiki/var/www/html/index.html": "<html><title>Our wiki</title></html>\n",
}
ROUTER = """frr defaults datacenter
interface eth1
 ip address 10.0.0.{own}/30
interface eth2
 ip address 10.{own}.0.1/24
router bgp 6500{own}
 neighbor 10.0.0.{far} remote-as 6500{far}
 neighbor 10.0.0.{far} timers connect 1
 address-family ipv4 unicast
  network 10.{own}.0.0/24
"""
TOPOLOGY = """name: pair
topology:
  defaults: {kind: linux}
  groups:
    routers: {image: "quay.io/frrouting/frr:9.1.0", binds: ["daemons:/etc/frr/daemons"]}
  nodes:
    r1: {group: routers, binds: ["r1.conf:/etc/frr/frr.conf"]}
    r2: {group: routers, binds: ["r2.conf:/etc/frr/frr.conf:ro"]}
    h1: {image: alpine, exec: ["ip address add 10.1.0.2/24 dev eth1", "ip route replace default via 10.1.0.1"]}
    h2: {image: alpine, exec: ["ip address add 10.2.0.2/24 dev eth1", "ip route replace default via 10.2.0.1"]}
  links:
  - endpoints: ["r1:eth1", "r2:eth1"]
  - endpoints: ["r1:eth2", "h1:eth1"]
  - endpoints: [{node: r2, interface: eth2}, {node: h2, interface: eth1}]
"""
PAIR = {
    "pair.clab.yml": TOPOLOGY,
    "daemons": "bgpd=yes\nospfd=no\n",
    "r1.conf": ROUTER.format(own=1, far=2),
    "r2.conf": re.sub("(?m)^ +", "", ROUTER.format(own=2, far=1)),  # FRR doesn't need the indentation
}
TICKET = """Scenario: office-1
Topology: Office

[PROMPT-TO-AGENT]
The wiki is down.

[INJECTION]
device: gw
cmd: ip link set eth1 down

[SCORING-AXES]
assert-identifies: gw
"""


async def solved(lab, fault, **target):
    result = await run_case(Case(str(lab), None, (Problem(fault, target),)), await load_agent("runbook"))
    assert result.solved, result.reason
    return json.loads(Path(result.session_dir, "run.json").read_text())


async def test_a_kathara_lab_is_learnt_and_a_fault_in_it_is_solved():
    network = build_network(str(folder := write("office", OFFICE)))
    roles = {"desk": "host", "island": "host", "gw": "router", "wiki": "server", "hub_A": "switch"}
    assert {node.name: node.role for node in network.nodes} == roles
    assert network.node("gw").interfaces[0].mac == "02:00:00:00:00:99"
    pairs = {kind: {(c.node, c.peer) for c in network.intent if isinstance(c, kind)} for kind in (Reach, Blocked)}
    assert {("desk", "wiki"), ("island", "desk")} <= pairs[Reach]
    assert pairs[Blocked] == {("island", "wiki"), ("wiki", "island")}
    assert [(c.node, c.text) for c in network.intent if isinstance(c, Fetch)] == [("desk", "<title>Our wiki</title>")]
    assert network.notices == (
        "shark is left out, as it has no link",
        "nginx stands in for apache2",
        "desk.startup, line 3 failed: cat: nonesuch: No such file or directory",
    )
    record = await solved(folder, "web_service_down")
    assert (record["scenario_name"], record["scenario_source"]) == ("office", str(folder))


async def test_a_containerlab_lab_is_learnt_and_a_routing_fault_in_it_is_solved():
    network = build_network(str(path := write("pair", PAIR) / "pair.clab.yml"))
    assert (network.node("r2").feature(Bgp).asn, network.node("r2").feature(Bgp).announces) == (65002, ("10.2.0.0/24",))
    assert (sum(isinstance(check, Adjacency) for check in network.intent), network.notices) == (2, ())
    await solved(path, "bgp_asn_misconfig", host_name="r2")


async def test_a_generated_fault_fits_a_file_that_frr_has_saved_in_its_own_form():
    lab = str(write("pair", PAIR) / "pair.clab.yml")
    dropped = ("r2", "network 10.2.0.0/24", "")
    [slip] = (c for c in mutants.candidates_in(lab, 0) if (c[0].host_name, c[0].line, c[0].becomes) == dropped)
    async with trial_lab(lab, None) as trials:
        effect = await mutants.proven(trials, slip)
    assert [problem.name for problem in effect.problems] == ["routing_policy_error"]


@pytest.mark.parametrize(
    ("files", "path", "fault", "node"),
    [
        (PAIR, "pair.clab.yml", "bgp_asn_misconfig", "r2"),
        (OFFICE, "", "host_incorrect_gateway", "desk"),
    ],
)
@pytest.mark.full
async def test_an_imported_lab_can_be_a_production_lab(files, path, fault, node):
    case = Case(str(write("lab", files) / path), None, (Problem(fault, {"host_name": node}),), realism="production")
    async with new_session(case) as session:
        result = await play(session, case, await load_agent("runbook"), AttemptOptions())
        assert result.solved, result.reason
        assert len(await history.entries(session.lab, session.network, node)) > 3
        assert await list_alerts(session.lab, session.network)


def test_an_edited_intent_is_used_and_never_overwritten():
    write("office", OFFICE)
    netdrill("env", "intent", "office", "--write")
    assert "exists" in netdrill("env", "intent", "office", "--write", code=2).stderr
    learnt, saved = build_network("office"), Path("office/netdrill-intent.yaml")
    saved.rename("kept")
    assert build_network("office").intent == learnt.intent

    saved.write_text("checks:\n- {kind: reach, node: desk, address: 10.0.2.2}\n")
    assert "1 of 1 checks hold" in netdrill("env", "run", "office").stderr
    assert netdrill("exec", "wiki", "sysctl -n net.ipv4.ip_default_ttl").stdout == "77\n"
    saved.write_text("brief: Mine\nchecks:\n- {kind: reach, node: dusk, address: 10.0.2.2}\n")
    with pytest.raises(BadInput, match=r"intent.yaml, line 3: .*did you mean 'desk'"):
        build_network("office")


@pytest.mark.full
def test_a_generated_suite_moves_with_its_lab_and_takes_tickets():
    write("project/office", OFFICE)
    [suite] = data("benchmark", "generate", "--scenario", "project/office", "-o", "project/cases")
    shutil.move("project", "moved")
    batch = read_cases(Path("moved/cases/benchmark_office.yaml"))
    assert len(batch) == suite["cases"] > 15
    assert {case.scenario for case in batch} == {str(Path("moved/office").resolve())}
    run = ("benchmark", "run", "--config", "moved/cases/benchmark_office.yaml", "--problem", "ip_forwarding_disabled")
    [row] = data(*run, "--ticket", "correct")
    assert row["solved"]


@pytest.mark.full
def test_labs_gives_faultbenchs_file_its_topology():
    write("labs/deep/office", OFFICE)
    Path("linked").mkdir()
    Path("linked/office").symlink_to("../labs/deep/office")
    Path("case.txt").write_text(TICKET)
    assert read_cases(Path("case.txt"), labs=Path("linked"))[0].scenario.endswith("linked/office")
    [row] = data("benchmark", "run", "--config", "case.txt", "--labs", "labs")
    assert (row["outcome"], row["solved"]) == ("answered", True)


async def test_the_docs_yaml_fits_the_published_schema_and_is_solved():
    published = json.loads((DOCS / "lab.schema.json").read_text())
    assert published == drawing.schema(), "run scripts/catalogue"
    jsonschema.validate(yaml.safe_load(BRANCH), published)
    network = build_network(str(path := write(".", {"branch.yaml": BRANCH}) / "branch.yaml"))
    assert network.keeps_apart(network.node("visitor"), network.node("desk1"))
    await solved(path, "dns_record_error")


@pytest.mark.parametrize(
    "encode", [lambda t: t.replace("\n", "\r\n").encode("utf-8-sig"), lambda t: t.encode("utf-16")]
)
def test_files_saved_on_windows_read_the_same(encode):
    for read, files, name in ((kathara.read, OFFICE, ""), (containerlab.read, PAIR, "pair.clab.yml")):
        clean = write(f"clean/{name}/lab", files) / name
        saved = write(f"saved/{name}/lab", {path: encode(text) for path, text in files.items()}) / name
        assert bare_network(read(saved)) == bare_network(read(clean))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("gw[bridged]=true", "can't be bridged to the host"),
        ('gw[image]="kathara/p4"', "the image kathara/p4"),
        ('gw[volume]="/etc|/host"', "a folder of the host"),
        ("gw[0]=C", "gw:eth0 is on a link already"),
        ("gw[2]=C/ff:ff:ff:ff:ff:ff", "not a unicast MAC"),
        ("gw 2 C", "should read"),
    ],
)
def test_what_a_kathara_lab_cannot_have_is_named_with_its_line(line, message):
    folder = write("lab", OFFICE | {"lab.conf": f"{OFFICE['lab.conf']}{line}\n"})
    with pytest.raises(BadInput, match=rf"lab.conf, line 10: .*{message}"):
        build_network(str(folder))


@pytest.mark.parametrize(
    ("files", "link", "target"),
    [(OFFICE, "wiki/key", "own/secret"), (OFFICE, "wiki/keys", "own"), ({"a": ""}, "a.clab.yml", "own/secret")],
)
def test_a_symlink_out_of_the_folder_is_not_followed(files, link, target):
    write("own", {"secret": "key"})
    (write("lab", files) / link).symlink_to(Path(target).resolve())
    with pytest.raises(BadInput, match=f"{link} is outside the lab's folder"):
        build_network("lab")


def test_an_intent_is_not_written_through_a_symlink():
    (write("lab", {"branch.yaml": BRANCH}) / "branch.intent.yaml").symlink_to("../planted")
    assert "outside the lab's folder" in netdrill("env", "intent", "lab/branch.yaml", "--write", code=2).stderr
    assert not Path("planted").exists()


def test_a_symlink_to_a_folder_of_the_lab_is_followed_once():
    folder = write("lab", OFFICE | {"common/motd": "Hello"})
    (folder / "desk").mkdir()
    (folder / "desk/etc").symlink_to("../common")
    (folder / "common/again").symlink_to(".")
    assert kathara.read(folder).machines["desk"].files == {"/etc/motd": "Hello"}


def test_a_bind_of_the_whole_folder_leaves_out_keys_and_results():
    files = PAIR | {"pair.clab.yml": TOPOLOGY.replace("h1: {", 'h1: {binds: [".:/lab"], ')}
    folder = write("lab", files | {".env": "KEY=1", "results/1/ground_truth.json": "{}", "pair.intent.yaml": "{}"})
    assert set(containerlab.read(folder / "pair.clab.yml").machines["h1"].files) == {f"/lab/{name}" for name in PAIR}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("h1: {", "h1: {kind: nokia_srlinux, ", "line 9: h1 is of the kind nokia_srlinux"),
        ("{kind: linux}", "{}", "line 7: r1 has no `kind`"),
        ("h1: {", "h1: {kind: host, ", "line 9: h1, of the kind host, is outside the lab"),
        ("h1: {", "h1: {network-mode: host, ", "line 9: h1 can't share the network"),
        ("h1: {", "h1: {stages: {create: {exec: [{command: id, target: host}]}}, ", "line 9: .*never runs anything"),
        ("r1.conf:", "../secret:", "line 7: .*outside the lab's folder"),
        ("r1.conf:", "r9.conf:", "line 7: .*there is no r9.conf"),
        ("r1.conf:", "~nobody9/r1.conf:", "line 7: .*there is no ~nobody9"),
        ('"h1:eth1"', '"host:eth1"', "line 13: .*leads to the host"),
        ('"h1:eth1"', '"h3:eth1"', "line 13: .*no node 'h3'"),
    ],
)
def test_what_a_containerlab_lab_cannot_have_is_named_with_its_line(old, new, message):
    Path("secret").write_text("key")
    with pytest.raises(BadInput, match=f"pair.clab.yml, {message}"):
        build_network(str(write("lab", PAIR | {"pair.clab.yml": TOPOLOGY.replace(old, new)})))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("routers:", "rooters:", "line 3: .*did you mean 'routers'"),
        ("ospf  ", "eigrp  ", "line 2: routing: .*'ospf', 'bgp' or 'rip'"),
        ("- [hq, branch]", "- [hq, brunch]", "line 5: .*did you mean 'branch'"),
        ("- [hq, branch]", "  []", "line 3: .*no `links` lead from hq to branch"),
        ("192.168.9.0/24", "10.2.0.0/25", "line 9: .*overlaps 10.2.0.0/24, of staff"),
        ("9.0/24", "9.1/24", "line 9: .*as in 192.168.9.0/24"),
        ("[wiki]", "[a_b, A-b]", "line 7: .*both be a-b.lab"),
        ("[visitor]", "[desk1]", "line 9: .*two nodes named 'desk1'"),
    ],
)
def test_a_mistake_in_our_yaml_is_named_with_its_line(old, new, message):
    Path("branch.yaml").write_text(BRANCH.replace(old, new))
    with pytest.raises(BadInput, match=f"branch.yaml, {message}"):
        build_network("branch.yaml")


def test_what_is_passed_over_is_noted():
    text = TOPOLOGY.replace("h1: {", "h1: {env-files: [daemons], ") + "    mtu: 9000\n"
    notices = containerlab.read(write("lab", PAIR | {"pair.clab.yml": text}) / "pair.clab.yml").notices
    assert [notice.partition(";")[0] for notice in notices] == [
        "pair.clab.yml, line 9: `env-files` aren't read",
        "pair.clab.yml, line 15: a link's MTU is 1500",
    ]
    assert "lab.dep is passed over" in kathara.read(write("office", OFFICE | {"lab.dep": "desk: gw"})).notices[-1]


def test_a_doubled_dollar_is_left_for_the_node():
    text = TOPOLOGY.replace("h1: {", 'h1: {env: {A: "$${B:-c} ${HOME:=d}"}, ')
    draft = containerlab.read(write("lab", PAIR | {"pair.clab.yml": text}) / "pair.clab.yml")
    assert draft.machines["h1"].environment == ["A=${B:-c} d"]


def test_a_key_with_nothing_after_it_is_left_out():
    Path("branch.yaml").write_text(BRANCH.replace("- [guests", "# - [guests"))
    assert not any(isinstance(check, Blocked) for check in build_network("branch.yaml").intent)


def test_an_intent_that_is_saved_and_not_edited_changes_nothing():
    Path("branch.yaml").write_text(BRANCH)
    Path("branch.intent.yaml").write_text(intentfile.text(derived := build_network("branch.yaml")))
    assert build_network("branch.yaml") == derived


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("{kind: paths, node: hq, routes: {10.3.0.0/24: []}}", "'hq has all its routes' already"),
        ("{kind: blocked, node: hq, address: 10.1.0.2, port: 99999}", "from 1 to 65535"),
    ],
)
def test_a_check_that_would_prove_nothing_is_refused(check, message):
    intent = f"checks:\n- {{kind: paths, node: hq, routes: {{10.2.0.0/24: []}}}}\n- {check}\n"
    write(".", {"branch.yaml": BRANCH, "branch.intent.yaml": intent})
    with pytest.raises(BadInput, match=f"line 3: .*{message}"):
        build_network("branch.yaml")


def test_a_case_is_known_by_what_its_lab_is_and_not_by_where():
    write(".", {"a/lab.yaml": BRANCH, "b/lab.yaml": BRANCH, "c/lab.yaml": BRANCH.replace("desk2", "desk2, desk3")})
    first, moved, edited = (cases.digest([Case(str(Path(folder, "lab.yaml").resolve()))]) for folder in "abc")
    assert first == moved != edited


async def test_a_suite_in_a_symlinked_folder_finds_its_lab():
    write(".", {"my labs/branch.yaml": BRANCH, "far/away/.keep": ""})
    Path("cases").symlink_to("far/away")
    suite = await suites.generate_for("my labs/branch.yaml", 1, Path("cases"), None, print)
    assert {case.scenario for case in read_cases(suite)} == {str(Path("my labs/branch.yaml").resolve())}
