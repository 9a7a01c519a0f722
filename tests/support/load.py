"""A bounded load on the machine's cores."""

import contextlib
import os
import subprocess
import sys

_SPIN = ["setpriv", "--pdeathsig", "KILL", sys.executable, "-c", "while True: pass"]


@contextlib.contextmanager
def busy_cores(per_core=1, own_sessions=False):
    """Keep every core busy.

    Linux's autogroup scheduling gives each session as much CPU time as all of Docker's containers together, so
    `own_sessions` makes the load much heavier for them.
    """
    with contextlib.ExitStack() as stack:
        spinners = []
        for _ in range(per_core * len(os.sched_getaffinity(0))):
            spinners.append(stack.enter_context(subprocess.Popen(_SPIN, start_new_session=own_sessions)))
            stack.callback(spinners[-1].kill)
        yield
        assert all(spinner.poll() is None for spinner in spinners)
