"""Running the real command, and finding what it leaves behind."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

COMMAND = [sys.executable, "-m", "netdrill"]
# The limit is lowered in a user namespace of the test's own, and not on the host.
_BAR = 'echo 0 > /proc/sys/user/max_user_namespaces && exec "$@"'
WITHOUT_NAMESPACES = ["unshare", "--map-user=1000", "--map-group=1000", "--keep-caps", "sh", "-c", _BAR, "sh", *COMMAND]


def netdrill(*arguments, code=0, stdin="", command=COMMAND, **options):
    done = subprocess.run([*command, *arguments], input=stdin, capture_output=True, text=True, **options)
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == code, done.stdout + done.stderr
    return done


def data(*arguments, code=0):
    return json.loads(netdrill(*arguments, "--json", code=code).stdout)


@contextlib.contextmanager
def background(*arguments, **options):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *arguments], text=True, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def marked_processes(limit):
    """Every live process that descends from one given this RLIMIT_MSGQUEUE, whatever its namespace or parent."""
    found = []
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError):
            row = next(r for r in Path(f"/proc/{pid}/limits").read_text().splitlines() if "msgqueue" in r)
            if row.split()[3] == str(limit) and Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2][1] != "Z":
                found.append(int(pid))
    return found
