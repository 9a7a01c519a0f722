"""`session close` and `session wipe` end labs, whatever has become of the index and the disk."""

import json
import os
import resource
import shutil
import subprocess
import sys

import pytest

from tests.support.cli import data, marked_processes, netdrill

MARK = 413_371  # a limit that every process of these labs inherits, and by which they are found

# In a mount namespace of its own. The disk runs out of both blocks and inodes.
ON_A_FULL_DISK = """
mount -t tmpfs -o size=4m,nr_inodes=300 tmpfs small && cd small || exit
export NETDRILL_HOME=$PWD/state
netdrill() { "$0" -m netdrill "$@"; }
for lab in 1 2 3; do netdrill env run simple_bgp >/dev/null || exit; done
mkdir filler; cat /dev/zero >filler/blocks 2>/dev/null
n=0; while touch filler/$((n += 1)) 2>/dev/null; do :; done
netdrill session close -y "$(ls results | head -n 1)" 2>../close.txt; echo $? $(ls state/labs | wc -l)
netdrill session wipe -y 2>../wipe.txt; echo $? $(ls state/labs | wc -l)
rm -r filler
netdrill session wipe -y >/dev/null; echo $? $(netdrill session ps --json)
"""


def mark():
    resource.setrlimit(resource.RLIMIT_MSGQUEUE, (MARK, MARK))


@pytest.mark.skipif(os.geteuid(), reason="mounting a small disk needs root")
def test_on_a_full_disk_labs_end_and_their_records_can_be_closed_later(home):
    (home / "small").mkdir()
    done = subprocess.run(
        ["unshare", "--mount", "bash", "-c", ON_A_FULL_DISK, sys.executable],
        capture_output=True,
        text=True,
        preexec_fn=mark,
    )
    assert done.stdout.splitlines() == ["1 2", "1 0", "0 []"], done.stderr
    assert (home / "close.txt").read_text().count("has ended, but that couldn't be recorded") == 1
    assert (home / "wipe.txt").read_text().count("has ended, but that couldn't be recorded") == 3
    assert not marked_processes(MARK)


@pytest.mark.parametrize(("damage", "verb"), [("missing", "close"), ("no results", "wipe"), ("garbage", "close")])
def test_a_lab_with_results_elsewhere_ends_without_the_index(home, damage, verb):
    netdrill("env", "run", "simple_bgp", "--result_dir", "elsewhere", preexec_fn=mark)
    assert marked_processes(MARK)
    for path in (home / "state").glob("index.sqlite*"):
        path.unlink()
    if damage == "garbage":
        (home / "state" / "index.sqlite").write_text("not a database" * 100)
    if damage == "no results":
        shutil.rmtree(home / "elsewhere")

    netdrill("session", verb, "-y", code=int(damage == "garbage"))

    assert not marked_processes(MARK)
    if damage == "garbage":
        (home / "state" / "index.sqlite").unlink()
        netdrill("session", verb, "-y")
    assert data("session", "ps") == []
    statuses = [json.loads(path.read_text())["status"] for path in home.glob("elsewhere/*/run.json")]
    assert statuses == ([] if damage == "no results" else ["finished"])
