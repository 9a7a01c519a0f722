"""A process that removes a lab once its owner has died. Arguments: the lab's claim, its backend and its name."""

import fcntl
import os
import sys
import time


def reap(claim: str, backend: str, name: str) -> None:
    """Wait for a claim's lock to be free, and remove the lab if the claim still exists."""
    with open(claim) as file:
        fcntl.flock(file, fcntl.LOCK_SH)
    if os.path.exists(claim):
        import asyncio

        from netdrill.core.backends.selection import load_backend

        time.sleep(1)  # let Docker finish the requests that it has already received
        asyncio.run(load_backend(backend).attach(name).close())


if __name__ == "__main__":
    reap(*sys.argv[1:])
