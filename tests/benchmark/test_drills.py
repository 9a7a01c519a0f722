"""Drill files: reading them, recording them from a broken lab, and giving them to an agent."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from netdrill.benchmark import cases, suites
from netdrill.benchmark.cases.drill_file import course, read_drill
from netdrill.benchmark.cases.drill_format import DrillFile, Step
from netdrill.benchmark.cases.twins import twin_of
from netdrill.benchmark.drills.debrief import debrief_of
from netdrill.benchmark.drills.recording import recorder
from netdrill.core.attempts.sandbox.answer_files import reveals_answer
from netdrill.core.errors import BadInput, Inert
from netdrill.core.lifecycle.run import run_case
from netdrill.core.platforms import frr
from netdrill.core.probes.runner import probe
from netdrill.core.system.yaml_models import schema_of
from tests.support.cli import netdrill
from tests.support.labs import booted, eventually, scripted, submit

pytestmark = pytest.mark.usefixtures("home")

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = re.search(r"```yaml\n(# peering.yaml.*?)```", (DOCS / "reference/drills.md").read_text(), re.DOTALL)[1]


def read(text, encode=str.encode):
    Path("drill.yaml").write_bytes(encode(text))
    return read_drill(Path("drill.yaml")).case


def test_the_example_and_the_course_fit_the_published_schema_and_a_sandbox_hides_them():
    published = json.loads((DOCS / "drill.schema.json").read_text())
    assert published == schema_of(DrillFile), "run scripts/catalogue"
    for text in (EXAMPLE, *(path.read_text() for path in course().values())):
        jsonschema.validate(yaml.safe_load(text), published)
    assert all(map(reveals_answer, course().values()))
    assert len(suites.read(Path("course"))[1]) == 10


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: re.sub("(?m)^", "  ", text).encode(),
        lambda text: f"---\n{text}size:\n...\n".encode(),
        lambda text: text.replace("[bgp_asn_misconfig]", "bgp_asn_misconfig").replace("clean", "Clean").encode(),
        lambda text: json.dumps(yaml.safe_load(text)).encode(),
    ],
)
def test_it_reads_the_same_however_it_was_saved_or_typed(encode):
    assert read(EXAMPLE, encode) == read(EXAMPLE)
    assert suites.read(Path("drill.yaml"))[0].digest == cases.digest([read(EXAMPLE)])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("lab: simple_bgp", "lab: simple_bpg", "did you mean 'simple_bgp'"),
        ("lab: simple_bgp", "lab: mine.py:lab", "can't be a Python file"),
        ("lesson:", "leson:", "did you mean 'lesson'"),
        ("node: router1", "node: ruoter1", "did you mean 'router1'"),
        ("file: /etc/frr/frr.conf", "file: /etc/frr/frr.cfg", "did you mean '/etc/frr/frr.conf'"),
        ("replace: remote-as 2", "replace: neighbor", r"has that text \d times"),
        ("replace: remote-as 2", "replace: remote-as 7", "has that text 0 times"),
        ("with: remote-as 20", "whith: remote-as 20", "did you mean 'with'"),
        ("[bgp_asn_misconfig]", "[bgp_as_misconfig]", "did you mean 'bgp_asn_misconfig'"),
        ("realism: clean", "realism: dirty", "'production' or 'clean'"),
        ("ticket: The", "ticket: Ticket #12. The", "starts a comment"),
        ("- Look at the BGP session.", "- Look here: the BGP session.", "put it in quotes"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, message):
    line = EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1
    with pytest.raises(BadInput, match=f"line {line}: .*{message}"):
        read(EXAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "edited"),
    [
        ("as   2", "as 3", "a\n  as 3\n  as 20\n"),
        ("as 2", "", "a\n  as 20\n"),
        ("as 20", "b\n c", "a\n  as 2\n  b\n   c\n"),
        ("a as 2", "", "  as 20\n"),
    ],
)
def test_an_edit_matches_whole_words_and_keeps_the_indentation(old, new, edited):
    step = Step.model_validate({"node": "n", "file": "f", "replace": old, "with": new})
    assert step.edited("a\n  as 2\n  as 20\n") == edited


def test_a_cause_is_accepted_with_its_family_but_a_family_does_not_bring_its_members():
    def accepted(causes):
        case = read(EXAMPLE.replace("[bgp_asn_misconfig]", causes))
        return case.problems[0].resolve_target(cases.network_of(case.scenario), 0).equivalent_causes()

    assert (accepted("[bgp_asn_misconfig]"), accepted("[routing_session_error]")) == (("routing_session_error",), ())


def test_a_negated_line_of_frr_is_removed_by_its_plain_form():
    assert list(frr.commands_between("router bgp 1\n no a\n b\n", "router bgp 1\n b\n")) == [
        "router bgp 1",
        "a",
        "exit",
    ]


def test_changes_that_frr_has_saved_are_carried_into_the_file_as_it_was_written():
    saved = (
        "! mine\nrouter bgp 1\n a\n address-family x\n  b\n exit-address-family\nexit\nroute-map R permit 1\n c\nexit\n"
    )
    before = f"frr version 10\n{saved}"
    after = "frr version 10\nrouter bgp 1\n a\n address-family x\n  d\n exit-address-family\nexit\nip route e\n"
    assert frr.with_changes(saved, before, after) == (
        "! mine\nrouter bgp 1\n a\n address-family x\n  d\n exit-address-family\nexit\nip route e\n"
    )


async def test_an_agent_gets_a_drill_with_no_trace_of_its_cause_and_a_twin_is_the_same_case():
    async def answer(connection):
        await connection.call("exec_shell", {"host_name": "router1", "command": repair})
        await submit(connection, ["router1"], ["routing_session_error"])

    repair = "sed -i 's/remote-as 20/remote-as 2/' /etc/frr/frr.conf; systemctl restart frr"
    result = await run_case(case := read(EXAMPLE), scripted(answer))
    assert (result.metrics.resolved, result.metrics.cause_removed, result.metrics.change_size) == (True, True, 0)
    assert [
        text for text in ("remote-as", "Look at the", "close a change") if text in result.attempt.task_description
    ] == []
    assert debrief_of(result.session.folder).sections["The lesson"] == [case.problems[0].lesson]
    assert cases.digest([twin_of(result.session)[0]]) == cases.digest([case])


VTYSH = "vtysh -c configure -c 'route-map OUT deny 10' -c 'router bgp' -c 'address-family ipv4' "
VTYSH += "-c 'neighbor 193.10.11.2 route-map OUT out' -c 'do clear bgp * out'"


@pytest.mark.parametrize(
    ("lab", "realism", "node", "command", "cause", "kind"),
    [
        ("simple_bgp", "production", "router1", f"{VTYSH} -c 'do write memory'", "routing_policy_error", "file"),
        ("simple_bgp", "clean", "pc1", "ip link set eth0 down", "link_down", "run"),
        *(
            pytest.param(*each, marks=pytest.mark.full)
            for each in [
                ("simple_bgp", "clean", "router1", VTYSH, "routing_policy_error", "run"),
                ("simple_bgp", "clean", "router2", "systemctl stop frr", "frr_service_down", "run"),
                ("simple_bgp", "clean", "router2", "sysctl net.ipv4.ip_forward=0", "ip_forwarding_disabled", "run"),
                (
                    *("simple_bgp", "clean", "pc2", "tc qdisc add dev eth0 root tbf rate 8kbit burst 2k limit 3k"),
                    *("link_bandwidth_throttling", "run"),
                ),
                (
                    *("office_firewall", "production", "edge_firewall"),
                    *("nft insert rule inet filter forward tcp dport 80 drop", "firewall_rule_error", "run"),
                ),
                (
                    *("internet_edge", "production", "inside_dns"),
                    "sed -i 's/10.20.0.3$/10.20.0.9/' /etc/bind/db.shop.example; systemctl restart named",
                    *("dns_config_error", "file"),
                ),
            ]
        ),
    ],
)
async def test_a_lab_that_was_broken_by_hand_is_recorded(lab, realism, node, command, cause, kind):
    async with booted(lab, realism=realism) as session:
        assert (await session.exec(node, command)).code == 0
        await eventually(lambda: failing(session))
        await recorder.record(session, Path("mine.yaml"), (), print)
    written = yaml.safe_load(Path("mine.yaml").read_text())
    assert ([(step["node"], kind in step) for step in written["change"]], written["answer"]["causes"][0]) == (
        [(node, True)],
        cause,
    )
    assert read_drill(Path("mine.yaml")).case.ticket.text == written["ticket"]


async def failing(session):
    return (await probe(session.lab, session.network)).failures


async def test_what_cannot_be_recorded_is_refused_and_no_file_is_written():
    async with booted() as session:
        assert "no incident to record" in netdrill("drill", "record", "-o", "mine.yaml", code=2).stderr
        await session.exec("pc1", "ip rule add to 200.1.1.2 blackhole")
        with pytest.raises(BadInput, match="nothing that can be recorded"):
            await recorder.record(session, Path("mine.yaml"), (), print)
    assert not Path("mine.yaml").exists()


@pytest.mark.full
async def test_a_recording_that_would_break_less_than_the_lab_shows_is_refused():
    async with booted() as session:
        await session.exec("pc1", "ip rule add to 200.1.1.2 blackhole")
        await session.exec("pc2", "ip link set eth0 mtu 1000")
        with pytest.raises(Inert, match="don't break pc1 → pc2 ping"):
            await recorder.record(session, Path("mine.yaml"), (), print)


@pytest.mark.full
@pytest.mark.parametrize("name", course())
def test_each_drill_of_the_course_is_proven(name):
    assert "The undo restores the lab" in netdrill("drill", "check", name).stdout
