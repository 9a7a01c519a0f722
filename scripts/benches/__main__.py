"""The entry point of scripts/bench, which runs the performance measurements and prints them as a table."""

import argparse
import asyncio
import importlib
import os
import platform
import tempfile
from pathlib import Path

from netdrill.core import registry
from netdrill.core.backends.embedded.backend import EmbeddedBackend
from netdrill.core.case import build_network

PARTS = ("labs", "production", "p4", "kubernetes", "console", "batch")
# The first four need Docker, the network, --against or --cases. The next two take up to an hour. The last two print
# tables of their own.
ON_REQUEST = ("backends", "first_run", "compare", "nika", "training", "soak", "shortcuts", "oncall")


async def main(parts: list[str], runs: int, **options: object) -> None:
    for name in registry.names("scenario"):
        await EmbeddedBackend().prepare(lambda *_: None, build_network(name))
    cores = len(os.sched_getaffinity(0))
    print(f"{cores} cores, {platform.machine()}, Linux {platform.release()}, Python {platform.python_version()}\n")
    if parts not in (["shortcuts"], ["oncall"]):
        print("| Measure | Median | Range | Samples | Target |\n|---|--:|--:|--:|--:|")
    for part in parts:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ |= {"NETDRILL_HOME": f"{scratch}/state", "NETDRILL_RESULT_DIR": f"{scratch}/results"}
            await importlib.import_module(f"benches.{part}").measure(runs, **options)


parser = argparse.ArgumentParser(prog="scripts/bench")
parser.add_argument("part", nargs="?", choices=PARTS + ON_REQUEST, help=f"Default: {', '.join(PARTS)}.")
parser.add_argument("--runs", type=int, default=3, help="Repeats of what is slow, such as a boot.")
parser.add_argument("--against", type=Path, help="For compare: a checkout of another commit, with its .venv set up.")
parser.add_argument("--cases", type=Path, help="For compare and nika: a case file to run as a batch.")
parser.add_argument("--lab", action="append", help="For labs: boot only this one. Repeatable.")
arguments = parser.parse_args()
if (arguments.part == "compare") != bool(arguments.against):
    parser.error("compare and --against go together")
options = {"against": arguments.against, "cases": arguments.cases} if arguments.against else {}
if arguments.part == "nika":
    if not arguments.cases:
        parser.error("nika needs --cases, with one of NIKA 0.2's case files")
    options = {"cases": arguments.cases}
if arguments.lab:
    if arguments.part != "labs":
        parser.error("--lab is for the part `labs`")
    options = {"labs": arguments.lab}
asyncio.run(main([arguments.part] if arguments.part else list(PARTS), arguments.runs, **options))
