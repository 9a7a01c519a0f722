"""What every backend must do. Those with containers run on a private Docker engine, which needs root.

Containerlab itself is a stand-in, so its runs test only our side.
"""

import asyncio
import contextlib
import json
import signal

import pytest

from netdrill.core import registry
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.backends.boot import boot
from netdrill.core.backends.selection import load_backend
from netdrill.core.errors import BadInput, LabError
from netdrill.core.fault import load_fault
from netdrill.core.lab import KILLED, MARK, OUTPUT_LIMIT, OUTSIDE, STACKS, UNRESPONSIVE, PeriodicCommand, must
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.network import Interface, Link, Network, Node, Port
from netdrill.core.probes.runner import probe
from tests.support import dockerd
from tests.support.cli import WITHOUT_NAMESPACES, background, data, netdrill
from tests.support.labs import booted, eventually, fitting, inject, scripted, submit, swept
from tests.support.load import busy_cores
from tests.support.telemetry import incident, investigate

# Other faults leave carrier transitions behind, at which the runbook would stare for a while on a link that is down.
FAULTS = sorted(fitting("simple_bgp"), key=lambda name: name != "link_down")
OTHERS = {name: lab for lab in ("sdn_clos", "rip_small_internet_vpn", "ospf_enterprise_dhcp") for name in fitting(lab)}
BACKENDS = [pytest.param(n, marks=pytest.mark.full) if n == "containerlab" else n for n in registry.names("backend")]
# Prints the % of a core that a busy process gets, after its first turns, which are free.
HOG = """
sha256sum /dev/zero & hog=$!; sleep 2
sample() { echo $(cut -d ' ' -f 14,15 /proc/$hog/stat) $EPOCHREALTIME; }
first=$(sample); sleep 3; echo $first $(sample) | awk '{ print ($4 + $5 - $1 - $2) / ($6 - $3) }'
kill $hog
"""
# The kernel takes a VLAN tag off, and reports it beside the frame.
LISTEN = """
import socket, struct, sys
port = socket.socket(socket.AF_PACKET, socket.SOCK_RAW)
port.setsockopt(263, 8, 1)
port.bind((sys.argv[1], 3))
open("/run/listening", "w")
for _ in range(3):
    frame, [(_, _, about)], _, _ = port.recvmsg(2000, 100)
    print(frame[:6].hex(), len(frame), struct.unpack_from("H", about, 16)[0])
"""
SEND = """
import socket, sys
port = socket.socket(socket.AF_PACKET, socket.SOCK_RAW)
port.bind((sys.argv[1], 0))
bpdu, lacp, tagged = ("0180c2000000", "0027424203", 43), ("0180c2000002", "8809", 110), ("ff" * 6, "8100002a88b5", 1500)
for to, kind, size in bpdu, lacp, tagged:
    port.send(bytes.fromhex(to + "020000000001" + kind) + bytes(size))
"""


@pytest.fixture(scope="module", params=BACKENDS)
async def backend(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NETDRILL_BACKEND", request.param)
        async with contextlib.nullcontext() if request.param == "embedded" else dockerd.engine_in_use():
            yield request.param


@pytest.fixture(scope="module")
async def session(backend):
    async with booted() as session:
        assert session.folder.record().backend == backend
        yield session


async def sh(session, command, node="pc1", timeout=30):
    return await session.lab.run(node, ["bash", "-c", command], timeout=timeout)


async def test_nodes_are_as_the_network_says(session):
    for node in session.network.nodes:
        assert (await sh(session, "hostname", node.name)).text == f"{node.name}\n"
        links = json.loads((await sh(session, "ip -json link show up", node.name)).text)
        assert {link["ifname"]: link["address"] for link in links[1:]} == {i.name: i.mac for i in node.interfaces}
        for path, text in node.files.items():
            assert (await session.lab.run(node.name, ["cat", path])).text == text
        forwarding = (await sh(session, "sysctl -n net.ipv4.ip_forward", node.name)).text
        assert forwarding.strip() == node.sysctls["net.ipv4.ip_forward"]


async def test_a_node_holds_no_clean_copy_and_nothing_of_ours(session):
    search = "grep -rIlE 'router bgp 1$|netdrill' / --exclude-dir=proc --exclude-dir=sys --exclude-dir=dev"
    assert (await sh(session, search, "router1")).stdout == b"/etc/frr/frr.conf\n"
    assert (await sh(session, "ls -d /hostlab /shared /hosthome /var/log/startup.log /tmp/*")).stdout == b""
    assert (await sh(session, f"test -e {session.folder.path}")).code == 1


async def test_streams_codes_and_bad_requests(session):
    text = "x" * 300_000
    assert (await session.lab.run("pc1", ["cat"], stdin=text)).text == text
    output = await sh(session, "echo out; echo err > /dev/stderr; exit 7")
    assert (output.stdout, output.stderr, output.code) == (b"out\n", b"err\n", 7)
    assert (await session.lab.run("pc1", ["nonesuch"])).code == 127
    with pytest.raises(BadInput, match="no node 'pc9' in simple_bgp; did you mean 'pc1'"):
        await sh(session, "true", "pc9")
    for command in ("a\0b", "a" * 200_000):
        with pytest.raises(BadInput):
            await sh(session, command)


async def test_cat_returns_without_waiting_for_input(session):
    output = await sh(session, "cat")
    assert (output.code, output.text, output.timed_out) == (0, "", False)


async def test_an_endless_ping_ends_with_its_partial_output(session):
    output = await sh(session, "ping -i 0.2 195.11.14.1", timeout=2)
    assert output.timed_out
    assert "icmp_seq=1 " in output.text
    assert (await sh(session, "pgrep ping")).code == 1


async def test_endless_output_is_cut(session):
    printed = await sh(session, "yes")
    assert (printed.overflowed, len(printed.stdout)) == (True, OUTPUT_LIMIT)
    await eventually(lambda: is_gone(session, "^yes"))


async def is_gone(session, pattern):
    return (await session.lab.run("pc1", ["pgrep", "-f", pattern])).code == 1


async def test_a_command_is_killed_with_its_children_at_its_limit_or_when_cancelled(session):
    output = await sh(session, "trap '' INT TERM; echo begun; timeout 999 sleep 888 & sleep 777", timeout=1)
    assert (output.timed_out, output.text) == (True, "begun\n")
    await eventually(lambda: is_gone(session, "sleep (777|888)"))

    command = asyncio.create_task(sh(session, "touch /run/begun; sleep 666", timeout=999))
    await eventually(lambda: succeeds(session, "rm /run/begun"))
    command.cancel()
    await asyncio.gather(command, return_exceptions=True)
    await eventually(lambda: is_gone(session, "sleep 666"))


async def succeeds(session, command):
    return (await sh(session, command)).code == 0


async def test_a_background_process_does_not_hold_a_command_open(session):
    output = await sh(session, "sleep 555 & echo started")
    assert (output.timed_out, output.text) == (False, "started\n")
    assert (await sh(session, "pkill -f 'slee[p] 555'")).code == 0


async def test_unseen_work_shares_a_nodes_network_and_nothing_else(session):
    await sh(session, "touch /run/mine")
    assert (await session.lab.run("pc1", ["test", "-e", "/run/mine"], unseen=True)).code == 1
    beats = [PeriodicCommand(("ip", "-batch", "-"), "link set lo alias 'it ran'\n", pause=444)]
    await session.lab.start_activity("marking", "pc1", beats)
    await eventually(lambda: succeeds(session, "ip link show lo | grep 'it ran'"))
    assert sorted((await session.lab.run("pc1", ["ps", "-e", "-o", "comm="])).text.split()) == ["ps", "sleep"]
    await session.lab.stop_activity("marking")


async def test_unseen_commands_have_the_same_streams_and_limits(session):
    def run(command, **options):
        return session.lab.run("pc1", ["bash", "-c", command], unseen=True, **options)

    async def is_running(pattern):
        return (await session.lab.run(OUTSIDE, ["pgrep", "-xf", pattern], unseen=True)).code == 0

    async def has_ended(pattern):
        return not await is_running(pattern)

    text = "x" * 300_000
    echoed, flood, slow, missing = await asyncio.gather(
        run("cat; echo err >&2; exit 7", stdin=text),
        run("exec yes"),
        run("trap '' INT; echo begun; sleep 333", timeout=0.5),
        session.lab.run("pc1", ["nonesuch"], unseen=True),
    )
    assert (echoed.text, echoed.stderr, echoed.code) == (f"{text}err\n", b"err\n", 7)
    assert (flood.overflowed, len(flood.stdout), missing.code) == (True, OUTPUT_LIMIT, 127)
    assert (slow.timed_out, slow.text, slow.code) == (True, "begun\n", KILLED)
    command = asyncio.create_task(run("sleep 222; :", timeout=999))
    await eventually(lambda: is_running("sleep 222"))
    command.cancel()
    await asyncio.gather(command, return_exceptions=True)
    await eventually(lambda: has_ended("sleep (222|333)"))


async def test_an_operator_can_replace_the_resolver_and_set_the_networks_sysctls(session):
    command = "sed -i '$a # edited' /etc/resolv.conf && sysctl -w net.ipv4.tcp_syn_retries=5"
    assert (await sh(session, command)).text == "net.ipv4.tcp_syn_retries = 5\n"


async def test_any_names_work_and_links_pass_tagged_lacp_and_spanning_tree_frames(backend):
    ports = {"Core-R1.lab": ("eth3", "e1-1", "eth0"), "host": ("eth1", "eth2", "eth7")}
    macs = (f"02:00:00:00:01:{n:02x}" for n in range(9))
    quiet = {"net.ipv6.conf.all.disable_ipv6": "1"}
    nodes = tuple(
        Node(name, "host", interfaces=tuple(Interface(port, next(macs)) for port in names), sysctls=quiet)
        for name, names in ports.items()
    )
    links = tuple(Link(Port("Core-R1.lab", a), Port("host", b)) for a, b in zip(*ports.values(), strict=True))
    network, maker = Network("odd", "", nodes, links, intent=()), load_backend(backend)
    await maker.prepare(lambda *_: None)
    lab = await maker.deploy("odd-names", network)
    try:
        await boot(lab, network)
        for node in nodes:
            assert (await lab.run(node.name, ["hostname"])).text == f"{node.name}\n"
            found = json.loads((await lab.run(node.name, ["ip", "-json", "link", "show", "up"])).text)[1:]
            assert {(i["ifname"], i["address"], i["mtu"]) for i in found} == {
                (i.name, i.mac, 1500) for i in node.interfaces
            }
        heard = asyncio.create_task(lab.run("host", ["python3", "-c", LISTEN, "eth2"], timeout=30))

        async def is_listening():
            return (await lab.run("host", ["test", "-e", "/run/listening"])).code == 0

        await eventually(is_listening)
        await must(lab, "Core-R1.lab", ["python3", "-c", SEND, "e1-1"])
        assert (await heard).text.splitlines() == ["0180c2000000 60 0", "0180c2000002 124 0", "ffffffffffff 1514 42"]
    finally:
        await lab.close()


async def test_outside_is_no_nodes_stack_and_reaches_them_all(session):
    links = json.loads((await session.lab.run(OUTSIDE, ["ip", "-json", "link"], unseen=True)).text)
    assert [link["ifname"] for link in links] == ["lo"]
    stacks = (await session.lab.run(OUTSIDE, ["ls", STACKS], unseen=True)).text
    assert stacks.split() == [OUTSIDE, *sorted(node.name for node in session.network.nodes)]
    with pytest.raises(BadInput, match="no node"):
        await sh(session, "true", OUTSIDE)


async def test_a_halted_node_runs_nothing_until_it_is_freed(session):
    await session.lab.limit_cpu("pc1", 0)
    try:
        assert (await sh(session, "touch /run/ran")).code == UNRESPONSIVE
    finally:
        await session.lab.limit_cpu("pc1", 1)
    assert (await sh(session, "test -e /run/ran")).code == 1


async def test_a_node_with_a_cpu_limit_gets_no_more_than_its_share(session):
    cores = (await sh(session, "nproc")).text
    await session.lab.limit_cpu("pc1", 0.05)
    try:
        report = await sh(session, HOG)
    finally:
        await session.lab.limit_cpu("pc1", 1)
    assert float(report.text) < 15
    assert (await sh(session, "nproc")).text == cores


async def test_a_shell_is_a_terminal_whose_commands_go_on_record(session):
    keys, shown, news = asyncio.Queue(), [], session.folder.follow()
    news.news()
    keys.put_nowait(b"printf 'a\\033[31m b'; false\n\ntest -t 0 && exit $((6 * 7))\n")
    async with session.shell("pc2") as shell:
        assert await asyncio.wait_for(shell.relay(keys.get, shown.append), 60) == 42
    _, first, _ = news.news()
    assert (first.command, first.code, first.output) == ("printf 'a\\033[31m b'; false", 1, "a b")
    assert MARK.encode() not in b"".join(shown)


async def test_a_ctrl_d_typed_while_a_command_runs_ends_the_shell_afterwards(session):
    keys, shown = asyncio.Queue(), []
    # It waits until the Ctrl-D is in the terminal, and leaves it unread.
    keys.put_nowait(b"\0echo $((6 * 7)); until read -t 0; do sleep 0.02; done\n")
    async with session.shell("pc2") as shell:
        relay = asyncio.create_task(shell.relay(keys.get, shown.append))
        await eventually(lambda: b"42" in b"".join(shown))
        keys.put_nowait(b"\x04")
        assert await asyncio.wait_for(relay, 60) == 0


@pytest.mark.parametrize("name", swept(FAULTS, ("link_flap", "host_crash")))
async def test_a_fault_is_proven_solved_and_reverted(session, name):
    await prove_solve_and_revert(session, name)


@pytest.mark.full
@pytest.mark.parametrize("name", sorted(OTHERS.keys() - FAULTS))
async def test_so_is_every_fault_of_the_other_labs(backend, name):
    async with booted(OTHERS[name]) as session:
        await prove_solve_and_revert(session, name)


@pytest.mark.full
@pytest.mark.parametrize(
    "name", ["load_balancer_overload", "receiver_resource_contention", "sender_resource_contention"]
)
async def test_cpu_contention_lasts_on_busy_cores_until_its_process_is_ended(backend, name):
    async with booted(OTHERS[name]) as session:
        host = first_target(session, name)
        cores = (await sh(session, "nproc", host)).text
        await inject(session, name, host_name=host)
        fetches = list(filter(load_fault(name)(host_name=host).must_break, session.network.intent))
        # For a load balancer, test its fetches from its backends. A client's fetch through it can pass by chance.
        fetches = [check for check in fetches if check.node == host] or fetches
        with busy_cores(per_core=2, own_sessions=True):
            failures = [len((await probe(session.lab, session.network, fetches)).failures) for _ in range(4)]
        assert fetches
        assert failures == [len(fetches)] * 4

        async def end_the_process(connection):
            await submit(connection, [host], [name])
            await connection.call("exec_shell", {"host_name": host, "command": "pkill sha256sum"})

        result = await run_attempt(session, scripted(end_the_process), AttemptOptions(repair=True))
        assert result.metrics.resolved, (result.reason, result.attempt.repair)
        assert (await sh(session, "nproc", host)).text == cores


def first_target(session, name):
    return min(target["host_name"] for target in load_fault(name).targets(session.network))


async def prove_solve_and_revert(session, name):
    await inject(session, name, host_name=first_target(session, name))
    try:
        result = await run_attempt(session, await load_agent("runbook"))
        assert result.solved, (result.reason, session.folder.submission(result.attempt.attempt))
    finally:
        assert not (await injection.revert(session))[1].failures


@pytest.mark.full
async def test_a_production_lab_has_logs_alerts_flows_and_a_history(backend, home):
    async def procedure(ask):
        async def flows():
            return (await ask("netflow_query", filter="dst port 179"))["flows"]

        async def refusals():
            return "Bad Peer AS" in await ask("syslog_query", program="bgpd")

        await eventually(flows)
        await eventually(refusals)
        assert {alert["node"] for alert in await ask.firing("ProbeFailed")}
        return "".join((await ask.diffs("router2")).values())

    async with incident("simple_bgp", "bgp_asn_misconfig", host_name="router2") as session:
        assert session.folder.record().backend == backend
        assert "\n-router bgp 2\n" in await investigate(session, procedure)


async def test_a_detached_lab_serves_other_processes_and_closes_alone(session, home):
    other = data("env", "run", "dc_clos_bgp")["session_id"]
    assert netdrill("exec", "pc_0_0", "ping -c 1 10.0.1.2 >/dev/null && hostname").stdout == "pc_0_0\n"
    netdrill("session", "close", "-y")
    closed = session.backend.attach(other)
    assert not await closed.alive()
    with pytest.raises(LabError, match="no longer running"):
        await closed.run("pc_0_0", ["true"])
    assert await session.lab.alive()


@pytest.mark.full
async def test_a_lab_ends_with_a_runner_that_is_killed(backend, home):
    with background("benchmark", "run", "simple_bgp", "--problem", "bgp_acl_block") as run:
        await eventually(lambda: any("env_verify" in path.read_text() for path in home.glob("results/*/events.jsonl")))
        run.send_signal(signal.SIGKILL)
    await eventually(lambda: [row["status"] for row in data("session", "ps")] == ["dead"])
    if backend != "embedded":
        await eventually(lambda: not dockerd.leftovers(data("session", "ps")[0]["session_id"]))


def test_where_namespaces_are_barred_a_backend_that_works_is_chosen(backend, home, monkeypatch):
    monkeypatch.delenv("NETDRILL_BACKEND")
    found = netdrill("doctor", "--json", command=WITHOUT_NAMESPACES, code=int(backend == "embedded"))
    assert json.loads(found.stdout)[0]["detail"] == ("embedded" if backend == "embedded" else "kathara")
