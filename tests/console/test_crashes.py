"""Whenever and however a run ends, nothing of its lab is left, and the next one starts."""

import asyncio
import contextlib
import json
import os
import resource
import signal
import socket
import subprocess
from itertools import count
from pathlib import Path

import pytest

from netdrill.core.store import events
from tests.support.cli import background, data, marked_processes, netdrill
from tests.support.labs import eventually, swept

pytestmark = pytest.mark.usefixtures("home")

CASE = ("benchmark", "run", "dc_clos_bgp", "--problem", "link_flap", "--set", "host_name=pc_0_0")
_marks = count(400_000 + os.getpid() % 1000 * 100)


@pytest.fixture
def mark():
    return next(_marks)


def marked(mark):
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_MSGQUEUE, (mark, mark))}


def host_state():
    return Path("/proc/self/mountinfo").read_text(), socket.if_nameindex()


def has_reached(home, event):
    return any(f'"event": "{event}"' in path.read_text() for path in home.glob("results/*/events.jsonl"))


@pytest.mark.parametrize("signals", ["INT", pytest.param("INT INT", marks=pytest.mark.full), "KILL"])
@pytest.mark.parametrize("stage", swept(["env_start", "booting", "failure_injected", "tool_start"], ["booting"]))
async def test_an_interrupted_run_leaves_nothing(home, mark, stage, signals):
    before = host_state()
    with background(*CASE, **marked(mark)) as run:
        await eventually(lambda: len(marked_processes(mark)) > 9 if stage == "booting" else has_reached(home, stage))
        for name in signals.split():
            run.send_signal(signal.Signals[f"SIG{name}"])
            await eventually(lambda: run.poll() is not None or not _is_pending(run.pid))
        assert run.wait(60) in (130, -signal.SIGINT, -signal.SIGKILL)
        assert "Traceback" not in run.stderr.read()
    await eventually(lambda: not marked_processes(mark))
    assert host_state() == before

    [session] = data("session", "ps", "--all")
    assert session["status"] in {"INT": ["error"], "INT INT": ["error", "dead"], "KILL": ["dead"]}[signals]
    netdrill("session", "wipe", "-y")
    record = json.loads((Path(session["session_dir"]) / "run.json").read_text())
    assert (record["status"], record["outcome"]) == ("error", "invalid" if stage == "tool_start" else None)
    assert not list(home.glob("state/labs/*"))


@pytest.mark.full
async def test_the_next_run_starts_after_a_kill_in_the_image_build(home, mark, monkeypatch):
    monkeypatch.setenv("NETDRILL_CACHE", str(home / "cache"))
    with background(*CASE, **marked(mark)) as run:
        await eventually(lambda: any(home.glob("cache/images-*/work/layer/root/usr")), timeout=240)
        run.kill()
    await eventually(lambda: not marked_processes(mark))
    done = netdrill(*CASE)
    assert "Building the node image: fetching" in done.stderr
    assert "solved=true" in done.stdout
    assert not list(home.glob("cache/images-*/work"))


async def test_a_dead_lab_shows_as_dead_and_closes_without_signalling_anybody(mark):
    session_id = json.loads(netdrill("env", "run", "simple_bgp", "--json", **marked(mark)).stdout)["session_id"]
    [supervisor] = [pid for pid in marked_processes(mark) if Path(f"/proc/{pid}/comm").read_text() == "lab-init\n"]
    run = Path(f"results/{session_id}/run.json")
    assert "pid" not in json.loads(run.read_text())
    os.kill(supervisor, signal.SIGKILL)
    await eventually(lambda: not marked_processes(mark))

    assert [row["status"] for row in data("session", "ps")] == ["dead"]
    assert "has died" in netdrill("exec", "pc1", "true", code=1).stderr
    with subprocess.Popen(["sleep", "60"]) as bystander:
        netdrill("session", "close", "-y")
        assert bystander.poll() is None
        bystander.kill()
    assert json.loads(run.read_text())["error"] == "its lab had died"


async def test_a_frozen_lab_or_one_whose_folder_is_gone_still_closes(home, mark):
    netdrill("env", "run", "simple_bgp", **marked(mark))
    for pid in marked_processes(mark):
        os.kill(pid, signal.SIGSTOP)
    (home / "results").rename(home / "elsewhere")
    netdrill("session", "close", "-y")
    assert not marked_processes(mark)
    assert data("session", "ps", "--all") == []


def _is_pending(pid):
    """Two signals sent before the first is taken would count as one."""
    status = Path(f"/proc/{pid}/status").read_text()
    return any(int(line.split()[1], 16) for line in status.splitlines() if line.startswith(("SigPnd", "ShdPnd")))


FIXER = """\
def repair(gateway):
    gateway.call("submit", is_anomaly=True, faulty_devices=["pc1"], root_cause_name=["host_incorrect_gateway"])
    gateway.call("exec_shell", host_name="pc1", command="ip route replace default via 195.11.14.1")
"""


async def test_a_lab_that_the_machine_stalled_is_not_held_against_the_agent(home, mark):
    (home / "mine.py").write_text(FIXER)
    case = ("simple_bgp", "--problem", "host_incorrect_gateway", "--set", "host_name=pc1")
    with background("benchmark", "run", *case, "-a", "mine.py:repair", "--repair", "--json", **marked(mark)) as run:
        await eventually(lambda: has_reached(home, events.LabModified.name))
        stopped = marked_processes(mark)
        for number, seconds in ((signal.SIGSTOP, 10), (signal.SIGCONT, 0)):  # longer than BGP's hold time
            for pid in stopped:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, number)
            await asyncio.sleep(seconds)
        row = json.loads(run.communicate()[0])
    assert (row["outcome"], row["repair"], row["harm"]) == ("invalid", None, None)
    assert "the machine stalled" in row["reason"]
