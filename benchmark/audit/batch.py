"""Auditing many cases, several at a time, with a log from which a later run can resume."""

import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from netdrill.benchmark import cases
from netdrill.benchmark.audit.examine import Audit, examine
from netdrill.core import settings
from netdrill.core.backends.selection import choose_backend
from netdrill.core.case import Case
from netdrill.core.lifecycle.deployment import SessionOptions
from netdrill.core.store import journal
from netdrill.core.system import codec
from netdrill.core.system.concurrency import together
from netdrill.core.system.digests import netdrill_version


async def audit_all(
    batch: Sequence[Case], session_options: SessionOptions, on_done: Callable[[Audit], None], *, jobs: int, resume: bool
) -> list[Audit]:
    """Audit each case. The sessions go in an `audit` subfolder, so that they stay out of summaries of results."""
    home, backend = (
        settings.result_dir(session_options.result_dir) / "audit",
        await choose_backend(session_options.backend),
    )
    home.mkdir(parents=True, exist_ok=True)
    # There is one log for each release, since a pass says nothing about another release's labs and faults.
    log = home / f"{backend}-{netdrill_version()}.jsonl"
    passed = {audit.digest: audit for audit in _passed(log)} if resume else {}

    async def one(case: Case) -> Audit:
        if not (audit := passed.get(cases.digest([case]))):
            audit = await examine(case, replace(session_options, result_dir=home, backend=backend))
            journal.append_line(log, {"format_version": codec.FORMAT_VERSION, **asdict(audit)})
        on_done(audit)
        return audit

    return await together(map(one, batch), limit=jobs)


def _passed(log: Path) -> Iterator[Audit]:
    for line in log.read_bytes().splitlines() if log.exists() else ():
        with contextlib.suppress(ValueError):  # a killed process may have left half a line
            if (audit := codec.parse(Audit, json.loads(line))).passed:
                yield audit
