"""A bounded load on the machine's cores."""

import contextlib
import os
import subprocess
import sys


@contextlib.contextmanager
def busy_cores(per_core=1, own_sessions=False):
    """Keep every core busy. With `own_sessions`, Linux can schedule each process as a group, as it does a service."""
    spin = [sys.executable, "-c", "while True: pass"]
    with contextlib.ExitStack() as stack:
        for _ in range(per_core * len(os.sched_getaffinity(0))):
            command = ["setpriv", "--pdeathsig", "KILL", *spin]
            stack.callback(stack.enter_context(subprocess.Popen(command, start_new_session=own_sessions)).kill)
        yield
