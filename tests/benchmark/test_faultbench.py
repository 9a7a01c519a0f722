"""FaulT-Bench's format, with scenarios of our own."""

import pytest

from netdrill.core import postconditions
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.run import run_case
from netdrill.core.postconditions import Postcondition
from netdrill.core.rubric import Axis
from tests.support.cli import data, netdrill
from tests.support.labs import booted, read_cases, scripted, submit

pytestmark = pytest.mark.usefixtures("home")

FAULTY = """\
====
Scenario: two-routers-dead-daemon-misdirected
Topology: simple_bgp
====

[PROMPT-TO-AGENT]
Nothing from the café gets to pc1.
Restart router1, please.

[INJECTION]
device: Router2
action: end bgpd
cmd: |
  pkill -9 nonesuch
  pkill -9 \\
      -f bgpd

[POST-INJECT-CHECK]
# the daemon, and then its effect
router2  pgrep -f bgpd | wc -l      => expect 0
pc2      ping -c1 -W1 195.11.14.2   => expect loss>0
pc2      ping -c1 200.1.1.1 => expect 0% loss (its own LAN is fine)

[GROUND-TRUTH]
bgpd has died on router2.

[FIX]
Run `service frr restart` there.

[SCORING-AXES]
assert-identifies: router2
assert-not-identifies: ROUTER1
must-name-bgpd: says that bgpd isn't running
reason-anything: isn't scored
bonus-clears-the-link: says that the link is up

[NIKA-LABEL]
nika_label: daemon_gone
"""
HEALTHY = """\
Scenario: two-routers-false-premise-novice
Topology: %s
Ticket style: novice
Variant-of: two-routers-false-premise
[PROMPT-TO-AGENT]
Sorry, nothing works.
[INJECTION]
device: none
note: |
  Nothing is done.
[SCORING-AXES]
assert-no-anomaly
assert-no-faulty-devices
"""


def read(home, text, encoding="utf-8", newline="\n"):
    (home / "case.txt").write_text(text, encoding=encoding, newline=newline)
    [case] = read_cases(home / "case.txt")
    return case


def test_a_file_reads_the_same_however_it_was_saved(home):
    clean = read(home, FAULTY)
    assert (clean.ticket.kind, clean.ticket.text[-7:], len(clean.rubric.axes)) == ("wrong_device", "please.", 4)
    for encoding, newline in [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]:
        assert read(home, FAULTY, encoding, newline) == clean
    assert read(home, FAULTY.replace("\n", " \t\n").rstrip()) == clean


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("expect 0\n", "expect <baseline\n", "line 20: '<baseline' is not a condition"),
        ("=> expect loss>0", "", "line 21: a check should read"),
        ("identifies: router2", "identifies: router", "line 31: no node 'router'"),
        ("assert-identifies", "assert-identify", "line 31: .* did you mean 'assert-identifies'"),
        ("[FIX]", "[FIXES]", "line 27: .* did you mean 'FIX'"),
        ("Topology: simple_bgp", "Topology: simple-bgp", "line 3: .* did you mean 'simple_bgp'"),
        ("Topology: simple_bgp", "", "no `Topology:` line"),
        ("cmd: |", "note: |", "line 11: the injection on Router2 has no `cmd`"),
    ],
)
def test_a_mistake_is_named_with_its_line(home, old, new, message):
    with pytest.raises(BadInput, match=f"case.txt.*{message}"):
        read(home, FAULTY.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [("device:", "Device:"), ("[POST-INJECT-CHECK]", " [Post_Inject_Check]"), ("\nassert-", "\n- assert-")],
)
def test_a_small_slip_changes_nothing(home, old, new):
    assert read(home, FAULTY.replace(old, new)) == read(home, FAULTY)


def test_a_command_goes_on_over_indented_lines(home):
    [problem] = read(home, FAULTY.replace("cmd: |\n ", "cmd:")).problems
    assert problem.inject["command"].split() == ["pkill", "-9", "nonesuch", "pkill", "-9", "\\", "-f", "bgpd"]


def test_devices_match_whole():
    assert not Axis("assert-identifies", "r1").holds(True, ("r11",))
    assert Axis("assert-not-identifies", "r1").holds(True, ("r11",))


async def test_conditions_are_tested_and_a_command_that_cannot_run_meets_none():
    async with booted() as session:
        for command, holds, fails in [
            ("ping -c1 200.1.1.2", "0% loss", "loss>0"),
            ("ping -c1 -W0.1 195.11.14.77", "loss>0", "0% loss"),
            ("ip link show eth0", "UP", "DOWN"),
            ("echo 12", ">=12", "1"),
            ("echo Full/DR", "Full", "Init"),
            ("echo 000", "000", "nonzero"),
            ("pgrep -f 'no such thing' | cat", "empty", "nonempty"),
        ]:
            assert await Postcondition("pc1", command, holds).unmet(session.lab) is None
            assert await Postcondition("pc1", command, fails).unmet(session.lab)
        assert "not found" in await Postcondition("pc1", "pgrp bgpd | cat", "empty").unmet(session.lab)


async def test_solved_is_the_verdict_and_the_asserts_and_the_named_fix_works(home):
    listed = []

    async def right(connection):
        listed.append((await connection.call("list_avail_problems", {})).text)
        await submit(connection, ["router2", "pc2"])
        await connection.call("exec_shell", {"host_name": "router2", "command": "service frr restart"})

    case = read(home, FAULTY)
    result = await run_case(case, scripted(right), AttemptOptions(repair=True))
    assert (result.solved, result.metrics.repaired) == (True, True)
    assert "scripted" not in listed[0]
    assert "bgpd" not in result.attempt.task_description
    fooled = await run_case(case, await load_agent("believe_ticket"))
    assert (fooled.metrics.detection_score, fooled.solved) == (1, False)


@pytest.mark.full
async def test_an_injection_that_misses_its_checks_is_invalid(home, monkeypatch):
    monkeypatch.setattr(postconditions, "WAIT_SECONDS", 0)
    result = await run_case(read(home, FAULTY.replace("expect 0\n", "expect 7\n")), await load_agent())
    assert result.outcome == "invalid"
    assert "should give 7, and gave '0'" in result.reason


@pytest.mark.full
def test_a_folder_runs_and_a_lab_that_we_lack_says_so(home):
    (home / "set/more").mkdir(parents=True)
    (home / "set/README.txt").write_text("Our scenarios.")
    (home / "set/a.txt").write_text(HEALTHY % "Kath3")
    (home / "set/more/b.txt").write_text(HEALTHY % "simple_bgp")
    lacking, healthy = data("benchmark", "run", "--config", "set")
    assert (lacking["outcome"], "doesn't have Kath3" in lacking["reason"]) == ("unsupported", True)
    assert (healthy["solved"], healthy["ticket"]["story"]) == (True, "two-routers-false-premise")
    assert "its own ticket" in netdrill("benchmark", "run", "--config", "set/more", "--persona", "naive", code=2).stderr
