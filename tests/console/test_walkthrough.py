"""An SRE on a drill."""

import re
from functools import partial
from itertools import count

import pytest

from netdrill.benchmark.cases import network_of
from netdrill.benchmark.drills import levels
from netdrill.benchmark.drills.debrief import debrief_of
from netdrill.console.tui.actions import drills
from netdrill.core.fault import load_fault
from netdrill.core.sessions.session import list_sessions
from tests.support.console import console
from tests.support.labs import booted, eventually
from tests.support.pages import read_page

pytestmark = pytest.mark.usefixtures("home")


def seed_for(*problems):
    """The first whose incident has these faults, and a ticket that blames no device."""
    cases = ((seed, levels.case_for(seed, "simple_bgp")) for seed in count())
    return next(
        seed
        for seed, case in cases
        if tuple(problem.name for problem in case.problems) == problems and case.ticket.kind != "wrong_device"
    )


async def all_that_shows(me):
    """Every pane zoomed and opened, the palette, the help, the links and the notices."""
    seen = []
    for pane in "13456":
        await me.press(pane, "f")
        seen.append(me.screen())
        await me.press("g", "enter")
        await me.pilot.pause()
        seen.append(me.screen())
        await me.press("escape", "escape")
    for key, title in {":": "Commands", "?": "Keys", "L": "Links"}.items():
        await me.press(key)
        await me.sees(f"─ {title}")
        seen.append(me.screen())
        await me.answers(title, "escape")
    await me.press("2", "i", "r", "v", "d", "R")
    assert (me.app.screen, me.app.watched.replay) == (me.app.board, None)
    if not me.app.drills:  # in one's own drill, it is a probe
        await me.press("G", "enter")
        await me.sees("As designed")
        seen.append(me.screen())
        await me.press("escape")
    return "\n".join([*seen, me.screen(), me.notices()])


async def test_from_the_ticket_to_the_post_mortem_with_no_trace_of_the_answer(home):
    seed = seed_for("host_incorrect_gateway")
    async with console() as me, console() as colleague:
        setting_up = []
        await me.press("w")
        await me.answers("A walkthrough", "tab", *"simple_bgp", "tab", *str(seed), "tab", "tab", *"ada", "enter")
        await eventually(lambda: setting_up.extend([me.screen(), colleague.screen()]) or me.app.drills, timeout=120)
        await me.sees("Find out whether anything is wrong", f"netdrill walkthrough simple_bgp --seed {seed}")
        await me.answers("A ticket has come in", "escape")

        [session] = await list_sessions(everything=True)
        [fault] = session.folder.record().active_faults
        shown = "\n".join([*setting_up, await all_that_shows(me), await all_that_shows(colleague)])
        traces = [
            fault.problem_name,
            fault.root_cause_category,
            fault.change.summary,
            fault.definition,
            "faulty",
            "proven",
        ]
        assert [text for text in (*traces, *(failure.check for failure in fault.broken)) if text in shown] == []
        assert not re.search(r"[●▲✗╳] ?(pc|router)\d|checks \d|proving", shown)
        assert "○ pc1" in me.screen()

        await me.press("t")
        await me.answers("Tools", *"reach", "enter")
        await me.answers("get_reachability", "enter")
        await me.sees("1  pc1  ·  ✗", "2  pc2  ✗  ·")
        await me.press("escape")
        await me.sees("✗ pc1", "○ router1")
        await me.press("H")
        await me.answers("Take a hint", "y")
        await me.answers("Hint", "escape")

        host = fault.injection_params["host_name"]
        await me.press("/")
        await me.answers("Go to a node", *host, "enter")
        await me.press("a")
        await me.answers("Your diagnosis", *"t_gateway", "enter", *host, "enter", *"<b>|", "enter")
        await me.answers("Repair", "y")
        total = len(session.network.intent)
        await me.sees(f"checks {total - len(fault.broken)}/{total}")
        assert "proven" not in me.screen()
        await me.press("s")
        await me.sees(f"root@{host}")
        await me.press(*(fix := f"ip r r default via {session.network.node(host).gateway}"), "enter")
        await me.press("ctrl+d")
        await me.sees(f"checks {total}/{total}")
        await me.press("e")
        await me.answers("End the repair", "y")

        await me.sees("Solved, with 1 hint: 90 of 100 points", "Repaired in", fault.effect[:40], "runbook · solved")
        await me.press("e")
        await me.answers("Export the post-mortem", "enter")
        await me.is_told("postmortem.md")
        await colleague.sees(fault.problem_name, "repaired")
        await me.answers("Debrief", "escape")
        await me.sees("ada's drills")
        await me.press("P")
        await me.sees("ada: solved 1 of 1 drill", "Weak areas        end_host_failure", "solved, 1 hint")

    written = (session.folder.path / "postmortem.md").read_text()
    assert all(text in written for text in (f"shell {host} {fix}", "## Appendix 1: how runbook", r"Notes: \<b\>\|"))
    assert "Notes: <b>|" in read_page(session.folder.path / "postmortem.html").text
    assert len({scored.case_id for each in await list_sessions(everything=True) for scored in each.entry.scores}) == 1
    [attempt] = session.folder.record().attempts
    metrics = attempt.eval_metrics
    assert (attempt.assisted, metrics.solved, metrics.repaired, metrics.harm, metrics.tool_calls) == (
        True,
        True,
        True,
        0,
        1,
    )


@pytest.mark.full
async def test_a_lab_is_recorded_as_a_drill_and_a_colleague_takes_it(home):
    async with console() as me:
        async with booted() as session:
            await session.exec("pc2", "ip route replace default via 200.1.1.9")
            await me.sees("i inject")
            await me.press("D")
            await me.answers("Record a drill", "enter")
            await me.is_told("Its answer is host_incorrect_gateway")
        with (home / "drill.yaml").open("a") as file:
            file.write("hints: [Ask the gateway.]\nlesson: Mind the gateway.\n")
    async with console(opening=partial(drills.walk_through, file=home / "drill.yaml", person="grace")) as me:
        await me.sees(f"netdrill walkthrough {home}"[:60])
        assert "200.1.1.9" not in me.screen()
        await me.answers("A ticket has come in", "escape")
        await me.press("H")
        await me.answers("Take a hint", "y")
        await me.sees("Ask the gateway.")
        await me.answers("Hint", "escape")
        await me.press("a")
        await me.answers("Your diagnosis", *"t_gateway", "enter", *"pc2", "enter", "enter")
        await me.answers("Repair", "n")
        await me.sees("Solved, with 1 hint", "Mind the gateway.", "grace · solved", "runbook · solved")


async def test_sometimes_nothing_is_wrong():
    async with console((80, 24), opening=partial(drills.walk_through, scenario="simple_bgp", seed=seed_for())) as me:
        await me.answers("A ticket has come in", "escape")
        assert [session.entry.secret for session in await list_sessions(everything=True)] == [True]
        await me.press("a")
        await me.answers("Your diagnosis", "enter", "enter")
        await me.sees("Solved: 100 of 100 points", "The ticket was about nothing.")


def test_a_seed_is_an_incident_and_its_difficulty():
    for name, level in levels.LEVELS.items():
        seed = levels.new_seed(name)
        assert levels.level_of(seed) == name
        assert levels.case_for(seed) == levels.case_for(seed)
        assert levels.case_for(seed).ticket.kind in level.kinds
    for seed in range(24):
        case, level = levels.case_for(seed), levels.level_of(seed)
        assert (case.size == "m") == (level == "hard")
        if level == "easy":
            assert load_fault(case.problems[0].name).category in ("link_failure", "end_host_failure")
            assert len(network_of(case.scenario, case.size).nodes) <= 8
            assert not case.scenario.startswith(("p4_", "sdn_"))
    surprises = [levels.case_for(seed, "simple_bgp") for seed in range(160) if levels.level_of(seed) == "surprise"]
    assert 4 <= sum(not case.problems for case in surprises) <= 20


async def test_a_diagnosis_keeps_its_points_when_the_console_closes_at_the_repair_prompt():
    opening = partial(drills.walk_through, scenario="simple_bgp", seed=seed_for("host_incorrect_gateway"))
    async with console(opening=opening) as me:
        await me.answers("A ticket has come in", "escape")
        [session] = await list_sessions(everything=True)
        host = session.folder.record().active_faults[0].injection_params["host_name"]
        await me.press("a")
        await me.answers("Your diagnosis", *"t_gateway", "enter", *host, "enter", "enter")
        await me.sees("─ Repair")
    assert debrief_of(session.folder).sections["Result"][0] == "Solved: 100 of 100 points."


async def test_with_two_causes_a_person_says_which_device_has_which():
    async with console(opening=partial(drills.walk_through, scenario="simple_bgp", seed=seed_for())) as me:
        await me.answers("A ticket has come in", "escape")
        await me.press("a", *"duplicate")
        await me.sees("host_ip_conflict", "mac_address_conflict", "ospf_duplicate_router_id")
        await me.answers("Your diagnosis", "ctrl+u", *"link_down,host_crash", "enter", "enter")
        await me.answers("Which device has which cause", *"pc2", "enter", *"pc1", "enter")
        await me.answers("Repair", "n")
        await me.sees("link_down on pc2 and host_crash on pc1")
