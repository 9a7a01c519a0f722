import asyncio
import json
import os
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from netdrill.benchmark.report.results import rescore
from netdrill.core.case import Case, Problem
from netdrill.core.change import CpuLimit
from netdrill.core.errors import BadInput
from netdrill.core.features.firewall import Firewall
from netdrill.core.lifecycle.deployment import SessionOptions, create_session
from netdrill.core.lifecycle.run import run_case
from netdrill.core.postconditions import Postcondition
from netdrill.core.scoring.metrics import Submission
from netdrill.core.sessions.session import list_sessions
from netdrill.core.store import events, journal
from netdrill.core.store.folder import folders_in
from netdrill.core.system.digests import netdrill_version
from netdrill.core.system.files import write_atomically
from tests.support.cli import data
from tests.support.labs import scripted, submit

STORED = Path(__file__).with_name("stored")  # a results folder for each format version


@pytest.mark.parametrize("version", sorted(STORED.iterdir()), ids=lambda path: path.name)
async def test_stored_results_open_whole_and_rebuild_the_index(home, version):
    shutil.copytree(version, home / "results")
    sessions = await list_sessions(everything=True)
    assert [session.id for session in sessions] == sorted(path.name for path in version.iterdir())
    for session in sessions:
        folder = session.folder
        lines = (folder.path / "events.jsonl").read_text().splitlines()
        assert [event.name for event in folder.follow().news()] == [json.loads(line)["event"] for line in lines]
        assert session.network.node("pc1").gateway == "195.11.14.1"
        stored = [attempt["eval_metrics"] for attempt in json.loads((folder.path / "run.json").read_text())["attempts"]]
        folder.verify(folder.record())
        written = (folder.path / "run.json").read_bytes()
        for before, attempt in zip(stored, await rescore(folder), strict=True):
            assert vars(attempt.eval_metrics).items() >= before.items()
        assert (folder.path / "run.json").read_bytes() == written


def test_version_1s_names_for_a_cpu_limit_postconditions_and_a_firewall_are_migrated(home):
    shutil.copytree(STORED / "v1/20261229-103154-295bc5", home / "results/old")
    record, network = (json.loads((home / "results/old" / name).read_text()) for name in ("run.json", "network.json"))
    condition = Postcondition("pc1", "ip link", "DOWN")
    halt = {"node": "pc1", "share": 0, "kind": "ration"}
    record["failures"][0]["change"] |= {"do": [halt], "signs": [asdict(condition)]}
    network["nodes"][0]["separates"] = [["10.0.1.0/24", "10.0.2.0/24"]]
    for name, content in (("run.json", record), ("network.json", network)):
        (home / "results/old" / name).write_text(json.dumps(content))
    [folder] = folders_in(home / "results")
    change = folder.record().failures[0].change
    assert (change.do, change.postconditions) == ((CpuLimit("pc1", 0),), (condition,))
    assert folder.network().nodes[0].feature(Firewall).denied == (("10.0.1.0/24", "10.0.2.0/24"),)


async def test_a_result_of_version_1_pairs_with_a_new_one_and_is_reported_apart(home):
    shutil.copytree(STORED / "v1", home / "results")
    case = Case("simple_bgp", problems=(Problem("host_missing_ip", {"host_name": "pc1"}),))
    new = await run_case(case, scripted(lambda connection: submit(connection, ["pc1"], ["host_missing_ip"]), "rough"))
    rows = [row for row in data("eval", "summary") if row["agent_type"] == "rough"]
    assert [(row["case_id"], row["harm"] > 0, row["reward"]) for row in rows] == [
        (new.attempt.case_id, True, 0),
        (new.attempt.case_id, False, 1),
    ]
    assert data("eval", "compare", "rough netdrill=0.1.0", f"rough netdrill={netdrill_version()}")["pairs"] == 1


@pytest.mark.parametrize(
    ("content", "message"), [('{"format_version": 99}', "newer netdrill"), ('{"sess', "damaged"), ("[]", "damaged")]
)
def test_an_unreadable_record_is_named(home, content, message):
    (home / "results/x").mkdir(parents=True)
    (home / "results/x/run.json").write_text(content)
    with pytest.raises(BadInput, match=f"x/run.json .*{message}"):
        folders_in(home / "results")[0].record()


def test_a_follower_waits_for_a_whole_line_and_survives_a_torn_one(tmp_path):
    path = tmp_path / "events.jsonl"
    reader = journal.Reader(path)
    assert reader.news() == []
    first, second = events.SessionClosed(error="\ud800 \0 \u2028"), events.SessionClosed(error="two")
    journal.append(path, first)
    with path.open("a") as file:
        file.write('{"timestamp": "cut sho')
    assert reader.news() == [first]
    journal.append(path, second)
    assert (reader.news(), reader.news()) == ([second], [])


async def test_rescoring_a_copy_leaves_the_index_on_the_original(home):
    for name in ("results", "copy"):
        shutil.copytree(STORED / "v1", home / name)
    copy = folders_in(home / "copy")[0]
    copy.save_submission(1, Submission(False))
    assert not (await rescore(copy))[0].eval_metrics.solved
    assert {session.folder.path.parent.name for session in await list_sessions(everything=True)} == {"results"}


def test_a_write_goes_through_a_link_or_into_a_pipe_and_replaces_neither(tmp_path):
    link, pipe = tmp_path / "link", tmp_path / "pipe"
    link.symlink_to("target")
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    for path in (link, pipe):
        write_atomically(path, "text")
    assert (link.is_symlink(), link.read_text(), pipe.is_fifo(), os.read(reader, 9)) == (True, "text", True, b"text")
    os.close(reader)


async def test_an_update_that_is_cancelled_reaches_the_index_too(home):
    session = await create_session(Case("simple_bgp"), SessionOptions(home / "elsewhere"))
    updating = asyncio.create_task(session.update(lambda record: replace(record, status="finished")))
    await asyncio.sleep(0)
    updating.cancel()
    await asyncio.wait([updating])
    assert updating.cancelled()
    assert [each.entry.status for each in await list_sessions(everything=True)] == ["finished"]
