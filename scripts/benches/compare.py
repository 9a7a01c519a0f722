"""Measures boots and batches against another commit. The two take turns, since a machine's speed drifts."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benches.table import row

from netdrill.core import registry
from netdrill.core.case import build_network, load_scenario


@dataclass(frozen=True)
class Release:
    name: str
    command: Path

    def run(self, *arguments: str) -> tuple[float, str]:
        """Run netdrill with its own state and results. Returns the seconds that it took, and its output."""
        own = {variable: f"{os.environ[variable]}-{self.name}" for variable in ("NETDRILL_HOME", "NETDRILL_RESULT_DIR")}
        started = time.perf_counter()
        done = subprocess.run([self.command, *arguments], env=os.environ | own, capture_output=True, text=True)
        if not done.stdout:
            sys.exit(f"{self.name}: netdrill {' '.join(arguments)} failed: {done.stderr}")
        return time.perf_counter() - started, done.stdout

    def boot(self, lab: str, size: str | None) -> float:
        seconds, _ = self.run("env", "run", lab, *(["-s", size] if size else []))
        self.run("session", "close", "-y", "--json")
        time.sleep(len(build_network(lab, size).nodes) / 50)  # the kernel frees namespaces in the background
        return seconds


def boots(ours: Release, theirs: Release, runs: int) -> None:
    for lab in registry.names("scenario"):
        for size in load_scenario(lab).sizes or [None]:
            pairs = [(theirs.boot(lab, size), ours.boot(lab, size)) for _ in range(runs)]
            before = round(median(old for old, _ in pairs), 2)
            row(f"`env run {lab}` {size or ''}", [new for _, new in pairs], "s", before)


def batches(ours: Release, theirs: Release, label: str, factor: float, *flags: str) -> None:
    rates = []
    for release in (theirs, ours):
        seconds, output = release.run("benchmark", "run", "--no-resume", "--json", *flags)
        rates.append(len(rows := json.loads(output)) / seconds * 3600)
        what = f"{label}, {release.name}: {sum(each['solved'] is True for each in rows)} of {len(rows)} solved"
        target = round(rates[0] * factor) if release is ours else None
        row(f"{what} in {seconds:.0f} s", rates[-1:], "cases an hour", target, at_least=True)


async def measure(runs: int, against: Path, cases: Path | None) -> None:
    """A boot's target is the other commit's median. With `runs` of 0, only the batches are measured."""
    ours, theirs = Release("ours", Path(sys.prefix, "bin/netdrill")), Release("theirs", against / ".venv/bin/netdrill")
    for lab in {build_network(lab).packages: lab for lab in registry.names("scenario")}.values():
        theirs.boot(lab, None)  # which builds its images
    if cases:
        batches(ours, theirs, cases.name, 1.5, "--config", str(cases))
    batches(ours, theirs, "Size l", 2, "--config", "full", "-s", "l", "--problem", "link_down")
    if runs:
        boots(ours, theirs, runs)
