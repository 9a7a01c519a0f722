"""Post-mortems and people's progress, from drills on a real lab."""

import shlex
from dataclasses import replace

import pytest

from netdrill.benchmark.drills import levels
from netdrill.benchmark.drills.postmortem.actions import follow_ups
from netdrill.benchmark.drills.postmortem.document import Bullets, Graph, Listing, PostMortem, Table
from netdrill.benchmark.drills.postmortem.writer import post_mortem_of
from netdrill.benchmark.drills.progress import progress_of
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.attempts.participant import InProcessAgent, Participant
from netdrill.core.attempts.sandbox.answer_files import reveals_answer
from netdrill.core.fault import load_fault
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.scoring.metrics import Harm
from tests.support.cli import data, netdrill
from tests.support.labs import booted, inject, scripted, submit
from tests.support.pages import read_page

NASTY = "``` </pre><script>alert(1)</script> | [x](http://example.net)"
RIGHT_AS = "sed -i 's/^router bgp .*/router bgp 2/' /etc/frr/frr.conf; systemctl restart frr"


@pytest.fixture(scope="module")
async def repaired():
    """The session in which someone called Ada has found a wrong AS number, and has repaired it."""

    async def respond(attempt):
        await session.exec("pc1", "ip route")
        await attempt.call("exec_shell", {"host_name": "router2", "command": "vtysh -c 'show running-config'"})
        answer = {"is_anomaly": True, "faulty_devices": ["router2"], "root_cause_name": ["bgp_asn_misconfig"]}
        await attempt.call("submit", answer | {"diagnosis_text": NASTY})
        await attempt.call("exec_shell", {"host_name": "router2", "command": RIGHT_AS})

    async with booted() as session:
        await inject(session, "bgp_asn_misconfig", host_name="router2")
        person = Participant("person", InProcessAgent(respond), interactive=True, person=" Ada  L ")
        await run_attempt(session, person, AttemptOptions(repair=True))
    return session


def test_it_has_the_impact_the_times_both_diffs_the_evidence_and_what_to_do_next(repaired):
    document, [attempt] = post_mortem_of(repaired.folder), repaired.folder.record().attempts
    assert (document.facts["Responder"], document.facts["Date"][:10]) == ("Ada L", attempt.start_time[:10])
    assert document.facts["Time to repair"] == f"00:{int(attempt.repair.seconds):02}"
    [graph] = (block for block in document.sections["Impact"] if isinstance(block, Graph))
    assert (graph.steps[0], graph.steps[-1][1], graph.value_at(attempt.repair.time_to_mitigate)) == ((0, 2), 0, 0)
    listings = {
        heading: [block.text for block in blocks if isinstance(block, Listing)]
        for heading, blocks in document.sections.items()
    }
    assert listings["Cause"] == ["-router bgp 2\n+router bgp 602"]
    assert listings["What was changed"] == ["-router bgp 602\n+router bgp 2"]
    assert "router bgp 602" in listings["Key evidence"][0]
    [actions], [timeline] = document.sections["Follow-up actions"], document.sections["Timeline"]
    assert [action.partition(":")[0] for action in actions.items] == ["Test this after every change to router2"]
    assert timeline.rows[0][1] == "pc1$ ip route"


def test_the_command_prints_either_form_and_a_sandbox_hides_both(repaired, tmp_path):
    (markdown := tmp_path / "a").write_text(netdrill("postmortem", repaired.id).stdout)
    (html := tmp_path / "b").write_text(netdrill("postmortem", str(repaired.folder.path), "--html").stdout)
    assert "```diff\n-router bgp 2\n+router bgp 602\n```" in markdown.read_text()
    assert f"Notes: {NASTY}" in read_page(html).text
    assert (reveals_answer(markdown), reveals_answer(html)) == (True, True)


def test_text_stays_text_in_markdown():
    blocks = [NASTY, Bullets([NASTY]), Table(["a"], [[NASTY]]), Listing("Output", NASTY)]
    *escaped, quoted = PostMortem(NASTY, {"Responder": NASTY}, {NASTY: blocks}).markdown().split("\n\n")
    assert quoted == f"````text\n{NASTY}\n````\n"
    assert [part for part in escaped if "<script>" in part or "[x]" in part or "```" in part] == []


@pytest.mark.parametrize(
    ("repair", "action"),
    [
        ({"cause_removed": False}, "Remove the cause"),
        ({"repaired": False, "undone_by_restart": True}, "Put the repair in the saved configuration"),
        ({"repaired": False}, "Repair the fault"),
        ({"change_size": 3}, "Review the 3 lines"),
    ],
)
def test_what_was_left_undone_is_the_first_action(repaired, repair, action):
    record = repaired.folder.record()
    attempt = replace(record.attempts[0], repair=replace(record.attempts[0].repair, **repair))
    assert next(follow_ups(attempt, record.failures, was_configuration=True)).startswith(action)
    harmed = replace(attempt, harm=Harm(record.failures[0].broken))
    assert next(follow_ups(harmed, record.failures, was_configuration=True)).startswith("Restore what")


async def test_progress_is_by_person_and_leaves_agents_out(repaired):
    async with booted() as session:
        await inject(session, "link_down", host_name="pc1", intf_name="eth0")
        await run_attempt(session, scripted(lambda connection: submit(connection, ["router1"], ["link_down"])))
    assert "Naming router1 is right too" in " ".join(post_mortem_of(session.folder).sections["Summary"])
    [ada] = data("progress")
    assert (ada["person"], ada["solved"], len(ada["drills"])) == ("Ada L", 1, 1)
    assert ada["time_to_repair"] == repaired.folder.record().attempts[0].repair.seconds
    assert "did you mean 'Ada L'" in netdrill("progress", "Ada", code=2).stderr


def test_the_next_drill_is_in_a_weak_area_and_repeats_no_recent_fault(repaired):
    def drill(day, cause, solved, seconds):
        [scored] = repaired.entry.scores
        metrics = replace(scored.metrics, solved=solved, time_to_mitigate=seconds)
        scores = (replace(scored, cause=cause, family=load_fault(cause).category, metrics=metrics),)
        return replace(repaired.entry, created_at=f"2026-01-0{day}", scores=scores)

    drills = [(1, "link_down", False, 300), (2, "link_flap", False, 200), (3, "host_missing_ip", True, 100)]
    [ada] = progress_of(drill(*each) for each in (*drills, (4, "host_incorrect_ip", True, 20))).values()
    assert ada.trend == "solved 2 of the last 2, and 0 of the 2 before; time to mitigate from 04:10 to 01:00"
    assert (ada.weak_areas, ada.time_to_mitigate) == (("link_failure",), 150)
    [problem] = levels.case_for(int(shlex.split(ada.suggestion(), comments=True)[-1])).problems
    assert (load_fault(problem.name).category, problem.name in ("link_down", "link_flap")) == ("link_failure", False)
