"""A drill with a facilitator."""

from functools import partial

import pytest

from netdrill.console.tui.actions import drills
from tests.support.console import console
from tests.support.drills import FIX, GIVEAWAYS, drill_file, drill_session
from tests.support.labs import booted, eventually

pytestmark = pytest.mark.usefixtures("home")


async def type_in(me, node, command):
    await me.press("2", "/")
    await me.answers("Go to a node", *node, "enter")
    await me.press("s")
    await me.sees(f"root@{node}")
    await me.press(*command, "enter", "ctrl+right_square_bracket")


@pytest.mark.full
async def test_a_facilitator_answers_adds_a_fault_and_accepts_an_answer_in_words(home):
    opening = partial(drills.walk_through, file=drill_file(home, "production"), person="ada")
    async with console(opening=opening) as ada:
        await ada.answers("A ticket has come in", "escape")
        await ada.press("A")
        await ada.sees("Which machine is it?")
        assert "Something else" not in ada.screen()
        await ada.answers("Ask the reporter", *"exactly", "enter")
        await ada.sees("Reporter: On pc2, `ping 195.11.14.2` fails.")
        session = await drill_session()
        case_before = session.folder.record().attempts[0].case_id

        async with console(role="facilitator") as boss:
            await boss.sees("host_incorrect_gateway", "Trainee: What exactly fails?", "A say")
            await eventually(lambda: drills.facilitator.is_attended(session))
            await ada.press("A")
            await ada.answers("Ask the reporter", *"else", "enter")
            await ada.answers("Your question", *"Did you [reboot]?", "enter")
            await boss.sees("Trainee: Did you [reboot]?")
            await boss.press("A")
            await boss.answers("A message for the trainee", *"Twice.", "enter")
            await ada.sees("Reporter: Twice.")

            await type_in(ada, "router2", "ip route add blackhole 9.9.9.9")
            await boss.sees("router2$ ip route add")
            await boss.press("i")
            await boss.answers("Inject a fault", *"bgp_asn_mis", "enter")
            await boss.answers("bgp_asn_misconfig", *"router2", "enter")
            await boss.is_told("bgp_asn_misconfig is in effect")
            await ada.press("2", "g", "right", "+")
            await ada.sees("Changed since the hand-over:", "+ ip route 9.9.9.9 blackhole", "+router bgp 602")
            assert "+ router bgp 602" not in ada.screen()  # it is in the history, and not among her own changes
            assert not [word for word in (*GIVEAWAYS, "bgp_asn_misconfig") if word in ada.screen() + ada.notices()]

            await ada.press("a")
            await ada.answers("Your diagnosis", *"own words", "enter", *"A gateway, and an AS number", "enter")
            await boss.does("a", "judge")
            await boss.answers("The trainee's answer", "y")
            await ada.sees("The facilitator accepted the answer.", "e end repair")
            assert "add fault" not in boss.screen()
            assert "bgp_asn_misconfig" not in ada.screen()
            await type_in(ada, "pc2", FIX)
            await type_in(ada, "router2", "sed -i 's/bgp 602/bgp 2/' /etc/frr/frr.conf; systemctl restart frr")
            await ada.sees(f"checks {(total := len(session.network.intent))}/{total}")
            await ada.press("e")
            await ada.answers("End the repair", "y")
            await ada.sees("Solved: 100 of 100 points", "the facilitator judged it")
            await ada.press("G")
            await ada.sees("The facilitator injected bgp_asn_misconfig")

    [attempt] = session.folder.record().attempts
    metrics = attempt.eval_metrics
    assert (attempt.faults, attempt.judged_by_facilitator, attempt.case_id != case_before) == ((1, 2), True, True)
    assert (metrics.resolved, metrics.cause_removed, metrics.harm, metrics.change_size) == (True, True, 0, 1)


@pytest.mark.full
async def test_an_answer_in_words_that_is_marked_wrong_is_a_miss_and_a_late_fault_is_undone(home):
    opening = partial(drills.walk_through, file=drill_file(home))
    async with console(opening=opening) as me, console(role="facilitator") as boss:
        await me.answers("A ticket has come in", "escape")
        session = await drill_session()
        await eventually(lambda: drills.facilitator.is_attended(session))
        await me.press("a")
        await me.answers("Your diagnosis", *"own words", "enter", *"Sunspots", "enter")
        await boss.does("a", "judge")
        await boss.answers("The trainee's answer", "w")
        await me.does("e", "end repair")
        await me.answers("End the repair", "d")
        await me.sees("Missed: 0 of 100 points", 'The answer: "Sunspots"')

    async with console(opening=opening) as me, console(role="facilitator") as boss:
        await me.answers("A ticket has come in", "escape")
        await boss.does("i", "add fault")
        await boss.answers("Inject a fault", *"t_gateway", "enter")
        await boss.answers("host_incorrect_gateway", *"pc1", "enter")  # the first fault hides it, so its proof is slow
        await boss.sees("pc1 · proving")
        await me.press("a")
        await me.answers("Your diagnosis", *"t_gateway", "enter", *"pc2", "enter", "enter")
        await boss.is_told("wasn't added: the diagnosis is in")
        [drill] = me.app.drills.values()
        await eventually(lambda: drill.session.folder.record().failures[1].status == "inject_failed")
        assert "via 195.11.14.1 " in (await drill.session.lab.run("pc1", ["ip", "route"])).text
        await me.answers("Repair", "n")
        await me.sees("Solved: 100 of 100 points")


@pytest.mark.full
async def test_stopping_a_paused_drill_ends_its_held_call_and_its_shell(home):
    opening = partial(drills.walk_through, file=drill_file(home))
    async with console(opening=opening) as me, console(role="facilitator") as boss:
        await me.answers("A ticket has come in", "escape")
        await type_in(me, "pc1", "sleep 100")
        await boss.does("p", "pause")
        await me.sees("paused at")
        await me.press("u")
        await me.sees("‖ held", "paused at")
        await boss.press("x")
        await boss.answers("Stop the drill", "y")
        await me.is_told("it was stopped from a console")
        await eventually(lambda: not (me.app.busy_jobs or me.app.work))
        assert "no longer running" not in me.notices()


@pytest.mark.full
async def test_a_recorded_drill_is_taken_with_a_facilitator_and_ends_in_a_post_mortem_and_in_progress(home):
    async with console() as author, booted() as session:
        await author.sees("i inject")
        await type_in(author, "pc2", "ip route replace default via 200.1.1.9")
        await author.sees("checks 13/15")
        await author.press("D")
        await author.answers("Record a drill", "enter")
        await author.is_told("Its answer is host_incorrect_gateway")

    opening = partial(drills.walk_through, file=home / "drill.yaml", person="grace")
    async with console(opening=opening) as grace, console(role="facilitator") as boss:
        await grace.answers("A ticket has come in", "escape")
        await boss.does("A", "say")
        await boss.answers("A message for the trainee", *"Service first.", "enter")
        await grace.sees("Facilitator: Service first.")
        await type_in(grace, "pc2", "ip route add 195.11.14.0/24 via 200.1.1.1")  # a mitigation
        await boss.sees("pc2$ ip route add", "checks 15/15")
        assert "checks 15/15" not in grace.screen()
        await grace.press("a")
        await grace.answers("Your diagnosis", *"t_gateway", "enter", *"pc2", "enter", "enter")
        await grace.answers("Repair", "y")
        await type_in(grace, "pc2", f"{FIX}; ip route del 195.11.14.0/24")
        await grace.does("e", "end repair")
        await grace.answers("End the repair", "y")
        await grace.sees("Solved: 100 of 100 points", "Repaired in")
        await grace.press("e")
        await grace.answers("Export the post-mortem", "enter")
        await grace.is_told("postmortem.md")
        session = grace.app.watched.chosen
        await grace.answers("Debrief", "escape")
        await grace.press("P")
        await grace.sees("grace: solved 1 of 1 drill", "Time to mitigate")
    written = (session.folder.path / "postmortem.md").read_text()
    assert all(text in written for text in ("grace", "Facilitator: Service first.", "200.1.1.9"))
    [attempt] = session.folder.record().attempts
    assert (attempt.eval_metrics.time_to_mitigate > 0, attempt.eval_metrics.resolved) == (True, True)
