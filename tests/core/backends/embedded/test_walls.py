"""What a node's shell can and can't do, beyond what test_conformance asks of every backend."""

import os
import socket
from pathlib import Path

import pytest

from netdrill.core.backends.embedded.supervisor import limits
from netdrill.core.lab import OUTPUT_LIMIT, OUTSIDE
from netdrill.core.lifecycle import injection
from tests.support.labs import booted, eventually, inject


@pytest.fixture(scope="module")
async def session():
    async with booted() as session:
        await inject(session, "link_flap", host_name="pc2", down_time="3600")
        yield session


async def sh(session, command, node="pc1", timeout=30):
    return await session.lab.run(node, ["bash", "-c", command], timeout=timeout)


async def test_the_hosts_files_and_the_truth_are_out_of_reach(session):
    truth = session.folder.path / "ground_truth.json"
    assert "link_flap" in truth.read_text()
    for path in (truth, f"/proc/1/root{truth}", f"/proc/1/cwd/../../..{truth}", Path(__file__)):
        assert (await sh(session, f"cat {path}")).code == 1
    search = "grep -rIlE 'link_flap|netdrill' / --exclude-dir=proc --exclude-dir=sys --exclude-dir=dev"
    assert (await sh(session, search, "pc2")).stdout == b""
    views = "ps axeww -o pid,args; cat /proc/self/mountinfo /proc/net/unix; env; ls -l /proc/[0-9]*/fd"
    seen = (await sh(session, views, "pc2")).text
    assert "sleep infinity" in seen
    for secret in ("netdrill", "python", "lab-init", "ip -batch", session.id):
        assert secret not in seen


async def test_nodes_have_their_own_files_and_processes(session):
    assert (await sh(session, "echo mine > /tmp/note && rm /usr/bin/tac")).code == 0
    assert (await sh(session, "test ! -e /tmp/note && test -x /usr/bin/tac", "router1")).code == 0
    assert (await sh(session, "pgrep bgpd")).code == 1
    assert (await sh(session, "pgrep bgpd", "router1")).code == 0


async def test_root_in_a_node_is_not_the_hosts_root(session):
    assert (await sh(session, "id -u")).text == "0\n"
    supervisor = Path(f"/proc/{_supervisor_pid(session)}/status").read_text()
    assert f"Uid:\t{os.geteuid() or 65534}\t" in supervisor
    assert (await sh(session, "test -w /proc/sys/kernel/core_pattern")).code == 1
    for refused in ("unshare --mount true", "unshare --user true", "nsenter --target 1 --mount true"):
        assert "Operation not permitted" in (await sh(session, refused)).text


async def test_a_lab_has_no_uplink(session):
    for node in session.network.nodes:
        names = (await sh(session, "ls /sys/class/net", node.name)).text.split()
        assert set(names) >= {"lo", *(interface.name for interface in node.interfaces)}
        veths = (await sh(session, "ip -oneline link show up | grep -vc LOOPBACK", node.name)).text
        assert int(veths) <= len(node.interfaces)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert (await sh(session, f"nc -z 127.0.0.1 {listener.getsockname()[1]}")).code == 1


async def test_yes_fills_neither_memory_nor_disk(session):
    printed = await sh(session, "yes")
    assert printed.overflowed
    assert len(printed.stdout) == OUTPUT_LIMIT

    written = await sh(session, "yes > /tmp/big; stat -c %s /tmp/big; rm /tmp/big")
    assert "No space left on device" in written.text
    assert int(written.stdout) <= limits.DISK
    assert (await sh(session, "yes > /dev/big")).code == 1

    hoarded = await sh(session, "yes | tr -d '\\n' | tail")
    assert not hoarded.timed_out
    assert "memory exhausted" in hoarded.text or hoarded.code == 137


async def test_many_processes_together_cannot_pass_the_memory_limit(session):
    hoard = "(head -c 200M /dev/zero; sleep 60) | tail >/dev/null"
    output = await sh(session, f"for _ in 1 2 3 4; do {hoard} & done; until pgrep -x sleep -c | grep -qx 5; do :; done")
    assert not output.timed_out

    async def survivors():
        return int((await sh(session, "pgrep -cx tail")).text) <= 2

    await eventually(survivors)
    await sh(session, "pkill -x tail; pkill -f 'slee[p] 60'")


async def test_one_nodes_process_limit_leaves_the_others_working(session):
    await sh(session, "exec sh -c 'for _ in $(seq 400); do sleep 44 & done'")
    try:
        assert int((await session.lab.run("pc1", ["pgrep", "-cx", "sleep"])).text) <= limits.PROCESSES + 1
        assert (await sh(session, "echo $(echo forked)", "router1")).text == "forked\n"
    finally:
        await session.lab.run("pc1", ["pkill", "-f", "sleep 44"])


async def test_a_node_survives_kill_and_cannot_fake_the_checks(session):
    failing = (await injection.check(session)).failing
    await sh(session, "kill -9 1; kill -9 -1; ln -sf /usr/bin/true /usr/bin/python3; rm /usr/lib/python3*/socket.py")
    assert (await sh(session, "hostname")).text == "pc1\n"
    assert (await injection.check(session)).failing == failing != set()


async def test_a_command_starts_the_same_way_in_a_node_whose_cpu_is_limited(session):
    look = [
        "grep",
        "-hE",
        "^(Sig[BIC]|Cap|Seccomp|NoNewPrivs|Umask|PPid|Max)",
        "/proc/self/status",
        "/proc/self/limits",
    ]
    usual = (await session.lab.run("pc1", look)).text
    await session.lab.limit_cpu("pc1", 0.9)
    try:
        assert "SigIgn" in (await session.lab.run("pc1", look)).text == usual
    finally:
        await session.lab.limit_cpu("pc1", 1)


async def test_a_node_whose_spawner_is_stuck_still_runs_commands(session):
    await sh(session, "true")
    assert not (await session.lab.run(OUTSIDE, ["pkill", "-STOP", "-x", "spawner"], unseen=True)).code
    try:
        assert (await sh(session, "hostname")).text == "pc1\n"
    finally:
        await session.lab.run(OUTSIDE, ["pkill", "-CONT", "-x", "spawner"], unseen=True)


def _supervisor_pid(session):
    with session.lab._connect() as channel:
        return int.from_bytes(channel.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12)[:4], "little")
