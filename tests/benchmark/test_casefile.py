import contextlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from netdrill.benchmark.cases import digest
from netdrill.benchmark.cases.nika import fingerprint
from netdrill.core.case import Case, Problem, build_network, resolve_faults
from netdrill.core.errors import BadInput
from netdrill.core.ticket import Ticket
from tests.support.labs import read_cases

CLEAN = """\
seed: 42
cases:
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_flap
  inject:
    host_name: pc_0_0
    down_time: '30'
- scenario: simple_bgp
  topo_size: null
  problem: healthy
"""
CASES = [
    Case("dc_clos_bgp", "s", (Problem("link_flap", {"host_name": "pc_0_0", "down_time": "30"}),), 42),
    Case("simple_bgp", seed=42),
]


@pytest.fixture
def read(tmp_path):
    def write_and_read(content):
        (tmp_path / "cases.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_cases(tmp_path / "cases.yaml")

    return write_and_read


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        ("# café\n" + CLEAN).encode("cp1252"),
        "---\n" + CLEAN + "---\n",
        CLEAN.replace("  ", "\xa0\xa0"),
        CLEAN.replace("'30'", "30  # seconds").replace("size: s", "size: S").replace("42", "'42'"),
        CLEAN.replace("null", "'-'"),
        CLEAN.replace("null", "l"),
        CLEAN + "  inject: {}\n  notes: []\n",
        "base: &base {scenario: dc_clos_bgp, problem: x}\n" + CLEAN.replace("scenario: dc_clos_bgp", "<<: *base"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, saved):
    assert read(saved) == CASES


def test_several_problems_and_a_ticket(read):
    [case] = read(
        "- scenario: simple_bgp\n"
        "  problems: [link_down, {problem: host_missing_ip, inject: {host_name: pc2}}, frr_service_down]\n"
        "  inject: {link_down.host_name: pc1}\n"
        "  ticket: {kind: Wrong-Device, persona: naive_unsure}\n"
    )
    assert [problem.inject for problem in case.problems] == [{"host_name": "pc1"}, {"host_name": "pc2"}, {}]
    assert case.ticket == Ticket("wrong_device", "naive-unsure")


def test_the_seed_gives_each_of_several_faults_its_own_device():
    network, problems = build_network("simple_bgp"), [Problem("host_missing_ip"), Problem("host_crash")]
    assert all(len({fault.host_name for fault in resolve_faults(problems, network, seed)}) == 2 for seed in range(20))


def test_a_production_case_starts_from_a_ticket_unless_it_says_none(read):
    rows = (
        "problem: link_down",
        "problem: healthy",
        "problem: healthy, ticket: none",
        "problem: healthy, realism: clean",
    )
    cases = read("realism: Production\ncases:\n" + "".join(f"- {{scenario: simple_bgp, {row}}}\n" for row in rows))
    assert [(case.realism, case.ticket and case.ticket.kind) for case in cases] == [
        ("production", "correct"),
        ("production", "false_premise"),
        ("production", None),
        ("clean", None),
    ]
    assert digest(cases[2:3]) != digest(cases[3:])


def test_a_bare_list_is_a_list_of_cases(read):
    assert read("- {scenario: simple_bgp, problem: link_down}") == [Case("simple_bgp", None, (Problem("link_down"),))]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("dc_clos_bgp", "dc_clos_bpg", "line 3: scenario: no scenario 'dc_clos_bpg'; did you mean 'dc_clos_bgp'"),
        ("size: s", "size: xl", "line 4: topo_size: dc_clos_bgp has no size 'xl'"),
        ("topo_size: s", "topo-size: m", "line 4: no key 'topo-size'; did you mean 'topo_size'"),
        ("topo_size: s", "size: m", "line 4: no key 'size'; did you mean 'topo_size'"),
        ("link_flap", "link_flop", "line 5: problem: no fault 'link_flop'"),
        ("pc_0_0", "pc_9_9", "line 7: inject: no node 'pc_9_9'"),
        ("pc_0_0", "[a, b]", "line 7: inject.host_name should be a single value"),
        ("pc_0_0", "", "line 7: inject.host_name has no value"),
        ("'30'", "soon", "line 7: inject: link_flap: down_time='soon'"),
        ("- scenario: simple", "  scenario: simple", "line 9: `scenario` is given twice"),
        ("  problem: healthy\n", "", "line 9: this case has no `problem`"),
        ("    host_name", "  host_name", "line 8: not valid YAML"),
        ("    host_name", "\thost_name", "line 7: .* not tabs"),
        ("cases:", "```yaml\ncases:", "remove Markdown's ``` lines"),
        ("healthy", "healthy\n  ticket: correct", r"line \d+: ticket: a correct ticket needs a fault"),
        ("healthy", "healthy\n  ticket: {persona: nave}", "ticket.persona: .* did you mean 'naive'"),
        ("healthy", "healthy\n  ticket: {txt: help}", "did you mean 'text'"),
        ("healthy", "healthy\n  ticket:\n    text: #12 is down", "ticket.text is empty"),
        ("healthy", "healthy\n  problems: [link_down]", "not both"),
        ("problem: healthy", "problems: [link_down, link_dwon]", "did you mean 'link_down'"),
        ("healthy", "healthy\n  ticket:\n    text: Case #12 says so", "quote the text"),
        ("healthy", "healthy\n  text: It is slow", "belongs under `ticket`"),
        ("healthy", "healthy\n  ticket: It is slow", "for your own words"),
        ("healthy", "healthy\n  symptoms: [x]", "belongs under `ticket`"),
        ("healthy", "healthy\n  causes: [link_down]", "belongs at the top of the file"),
        ("seed: 42", "CAUSES: [link_down]", "did you mean 'causes'"),
        ("seed: 42", "sed: 42", "did you mean 'seed'"),
        ("problem: healthy", "problem: link_down\n  host_name: pc2", "belongs under `inject`"),
        ("seed: 42", "realism: prodution", "line 1: realism: .* did you mean 'production'"),
        ("healthy", "healthy\n  realism: [production]", "line 12: realism should be a single value"),
        ("healthy", "healthy\n  realisim: production", "did you mean 'realism'"),
        ("42", "lucky", "line 1: seed should be a whole number"),
        ("cases:", "case:", "line 1: there should be a `cases:` list"),
        (CLEAN, "# nothing\n", "is empty"),
        (CLEAN, "[" * 5000, "nested too deeply"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, old, new, message):
    with pytest.raises(BadInput, match=f"cases.yaml.* {message}"):
        read(CLEAN.replace(old, new))


@pytest.mark.parametrize("level", ["{<<: [*aN, *aN, *aN]}", "[*aN, *aN, *aN, *aN, *aN, *aN, *aN, *aN, *aN]"])
def test_an_alias_bomb_is_refused(read, level):
    bomb = "a0: &a0 {x: y}\n" + "".join(f"a{n + 1}: &a{n + 1} {level.replace('N', str(n))}\n" for n in range(20))
    with pytest.raises(BadInput, match=r"line \d+: with its aliases written out"):
        read(bomb + "cases: [{scenario: simple_bgp, problem: healthy}]")
    with pytest.raises(BadInput, match="nested too deeply"):
        read("cases: &loop [*loop]")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("-:[]{}&*!<|>#'\" \t\nx0\0", max_size=4))
def test_no_damage_gives_a_traceback(read, at, length, noise):
    with contextlib.suppress(BadInput):
        assert all(isinstance(case, Case) for case in read(CLEAN[:at] + noise + CLEAN[at + length :]))


def test_fingerprints_are_nikas():
    clos = Case("dc_clos_bgp", "l", (Problem("arp_acl_block", {"host_name": "pc_2_0"}),))
    simple = Case("simple_bgp", None, (Problem("link_down", {"intf_name": "eth0", "host_name": "pc1"}),))
    assert fingerprint(clos) == "708329ec3e529c6231caa96eb03edd2ce064d9db3c0be368c5f28066d4b8371c"
    assert fingerprint(simple) == "66ed2af71c14b3a6769116d0eff3209a451557e280623d894efc90c0f37061c6"
