"""Measures the time from a fresh clone, with empty caches, to a solved demo."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from benches.table import row

_OWN_FOLDERS = ("NETDRILL_", "XDG_", "UV_CACHE", "PIP_CACHE", "VIRTUAL_ENV", "PYTHONPATH")


def first_run() -> float:
    with tempfile.TemporaryDirectory() as home:
        subprocess.run(["git", "clone", "--quiet", ".", clone := Path(home, "netdrill")], check=True)
        environment = {name: value for name, value in os.environ.items() if not name.startswith(_OWN_FOLDERS)}
        started = time.perf_counter()
        demo = [clone / "scripts/netdrill", "demo", "--seed", "1"]  # it exits 0 only if the fault is solved
        subprocess.run(demo, cwd=clone, env=environment | {"HOME": home}, capture_output=True, check=True)
        return time.perf_counter() - started


async def measure(runs: int) -> None:
    row(f"From a clone to a solved demo, as uid {os.geteuid()}", [first_run() for _ in range(runs)], "s", 45)
