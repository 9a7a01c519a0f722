"""Shells, views, graphs and the timeline."""

from functools import partial

import pytest

from netdrill.benchmark.cases import network_of
from netdrill.console.tui.actions import drills
from netdrill.console.tui.state.graphs import Plot
from netdrill.console.tui.state.trace import Trace, path_of
from netdrill.console.tui.styling import Colours
from netdrill.console.tui.workbench.graph import charts
from netdrill.core.backends.vtysh_lines import command_in
from netdrill.core.store import events
from tests.support.console import console, recorded
from tests.support.drills import drill_file, drill_session
from tests.support.labs import booted, inject

pytestmark = pytest.mark.usefixtures("home")

LEAVE = "ctrl+right_square_bracket"


async def test_a_trainee_captures_in_one_shell_while_pinging_in_another_and_has_every_view(home):
    async with console((200, 60), opening=partial(drills.walk_through, file=drill_file(home, "production"))) as me:
        await me.answers("A ticket has come in", "escape")
        await me.sees("4 Timeline", "ProbeFailed", "probes fail")
        assert "Agent" not in me.screen()

        await me.press("g", "s")
        await me.sees("root@router1")
        await me.press(*"tcpdump -ni eth1 'icmp and len = 542'", "enter", LEAVE, "down", "s")
        await me.sees("root@pc1", "listening on eth1")
        await me.press(*"ping -s 500 195.11.14.1", "enter")
        await me.sees("508 bytes from 195.11.14.1", "195.11.14.2 > 195.11.14.1: ICMP echo request")
        assert "q quit" not in me.screen()

        await me.press("ctrl+c", *"seq 60", "enter")
        await me.sees("│ 60 ")
        await me.pilot.resize_terminal(200, 44)
        await me.sees("│ 59 ", "│ 60 ")  # the newest lines stay in view
        await me.pilot.resize_terminal(200, 60)
        await me.press(*"ping 195.11.14.1", "enter")

        await me.press(LEAVE, "g", "s")  # its first shell is busy, so this is another
        await me.sees("preview  router1$  pc1$  router1$", "root@router1:~#")
        await me.press(*"vtysh", "enter")
        await me.sees("router1# ")
        await me.press(*"show bgp sumx", "backspace", *"mary", "enter")
        await me.sees("Total number of neighbors")
        await me.press(*"exit", "enter", LEAVE)
        await me.sees("router1$ vtysh# show bgp summary")

        for key, words in {"l": "router1 frr/", "C": "frr version", "u": "B>* 200.1.1.0/24", "M": "Rows ping"}.items():
            await me.press("2", key)
            await me.sees(words)
        await me.press("/", *"pc2", "enter", "n")
        await me.sees("/pc2  2 of")
        await me.press("escape", "escape", "m")
        await me.answers("Graph", *"ping pc2 pc1", "enter")
        await me.sees("Failed", "now 100%")
        await me.press("m")
        await me.answers("Graph", *"router1:eth0", "enter")
        await me.sees("Drops and errors", "bit/s")

        await me.press("4", "right", "right", "up")
        await me.sees("← changes →", "Devices: ", "@@ -")
        await me.press("6", "]", "]")
        await me.sees("icmp_seq=", "enter types here")
        await me.press("x")
        await me.sees("preview  router1$  router1$")
        calls = [str(e) for e in (await drill_session()).folder.transcript(1) if isinstance(e, events.ToolCalled)]
    assert {"shell router1 vtysh# show bgp summary", "syslog_query router1 200", "get_reachability"} <= set(calls)


async def test_a_watcher_has_the_views_of_a_clean_lab_and_leaves_no_record():
    async with booted() as session, console() as me:
        await inject(session, "bgp_asn_misconfig", host_name="router2")
        await me.sees("proven")
        await me.press("g", "right", "+")
        await me.sees("Changed since before the fault", "- router bgp 2", "+ router bgp 602")
        await me.press("escape", "l")
        await me.sees("Bad Peer")
        await me.press("escape", "m")
        await me.answers("Graph", "enter")
        await me.sees("router2:eth0", "bit/s")
        await me.press("escape", "G", ">")
        # Towards pc1, router2 might stay silent: the checks use up its rate limit for ICMP unreachables.
        await me.answers("Trace the route from pc2", *"router2", "enter")
        await me.sees("║ pc2 → router2 ")
        for words in ("Topology: names", "pc1 195.11.14.2", "router1 AS1", "e0/e0"):
            await me.press("N")
            await me.sees(words)
        assert not [event for event in session.folder.follow().news() if isinstance(event, events.CommandRun)]
        assert not (await session.lab.run("router2", ["sh", "-c", "cat ~/.history_frr"])).stdout


async def test_an_agents_result_is_previewed_and_its_traceroute_is_drawn():
    trace = "traceroute to 200.1.1.2 (200.1.1.2), 12 hops max\n 1  195.11.14.1  0.1 ms\n 2  193.10.11.2  0.1 ms\n 3  *"
    await recorded(
        "simple_bgp",
        None,
        events.AttemptStarted(attempt=1, agent="llm", model=None, task="Find it."),
        events.ToolCalled(attempt=1, call=1, tool="traceroute", arguments={"host_name": "pc1"}),
        events.ToolReturned(attempt=1, call=1, status="ok", output=trace, seconds=0),
        events.Reasoned(attempt=1, text="It stops at router2."),
    )
    async with console((120, 40)) as me:
        await me.sees(" 2  193.10.11.2", "pc1 → router1 → router2 → no answer from 200.1.1.2", "════")
        await me.press("4", "g")
        await me.sees("Find it.")


def test_a_traced_path_crosses_switches_and_leaves_a_gap_at_a_silent_hop():
    network = network_of("ospf_enterprise_static", "s")
    gateway, far = network.node("pc_1_1_1_1").gateway, network.address("pc_2_1_1_1", "pc_1_1_1_1")
    path = path_of(Trace("pc_1_1_1_1", far, (gateway, None, far)), network)
    assert path.text == f"pc_1_1_1_1 → {network.owner(gateway).name} → * → pc_2_1_1_1"
    assert len(path.links) == 2
    assert all("switch_access_1_1_1" in link for link in path.links)


def test_a_chart_is_scaled_to_its_highest_sample_and_shows_a_gap():
    lines = charts([Plot("In", "bit/s", [0, None, 1000, 2000, 500])], 5, 2, Colours("green", "yellow", "red", "blue"))
    assert [text.plain for text in lines][1:3] == ["   █ ", "_·██▄"]
    assert (Plot("", "bit/s").format(2_500_000), Plot("", "s").format(0.0123)) == ("2.5 Mbit/s", "12.3 ms")


@pytest.mark.parametrize(
    ("line", "command"),
    [
        (b"r1# show ip routx\x08 \x08e\r", "vtysh# show ip route"),
        (b"r1(config-router)# network 10.0.0.0/8\r", "vtysh(config-router)# network 10.0.0.0/8"),
        (b"r1# show version\r\x1b[Kr1# end\r", "vtysh# end"),
        (b"r1# \r", None),
        (b" description rack # 4\r", None),
    ],
)
def test_a_command_inside_vtysh_is_read_as_it_looked_on_the_screen(line, command):
    assert command_in(line, 80) == command
