"""Grading a repair: every check must pass within a time limit, and then keep passing."""

import asyncio
import time
from collections.abc import Sequence

from netdrill.core.change import Change
from netdrill.core.checks import Report
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.probes.runner import probe, wait_healthy
from netdrill.core.scoring.metrics import Repair

HOLD_TIME = 10.0  # seconds; longer than a BGP or OSPF session, or an OpenFlow flow, takes to time out
_BETWEEN_PASSES = 0.5


async def grade(
    lab: Lab,
    network: Network,
    changes: Sequence[Change],
    elapsed: float,
    settle_time: float,
    healthy_after: float | None = None,
) -> tuple[Repair, Report]:
    """Wait for every check to pass, and verify that they keep passing. A relapse within `settle_time` is forgiven.

    `changes` are the changes that the faults made. `elapsed` is the seconds since the hand-over. If the checks already
    pass, `healthy_after` is how many seconds after the hand-over they began to.
    """
    began = time.monotonic()
    deadline = began + settle_time
    hold_time = max([HOLD_TIME, *(change.cycle.period + 1 for change in changes if change.cycle)])
    while True:
        report = await wait_healthy(lab, network, max(deadline - time.monotonic(), 0))
        settled = healthy_after or elapsed + time.monotonic() - began
        if not report.failures and not (report := await _hold(lab, network, hold_time)).failures:
            return Repair(True, round(settled, 1)), report
        if time.monotonic() > deadline:
            return Repair(False, round(elapsed, 1), report.failures), report
        healthy_after = None


async def _hold(lab: Lab, network: Network, seconds: float) -> Report:
    """Probe repeatedly for `seconds`, and return the first report with a failure, or else the last report."""
    until = time.monotonic() + seconds
    while True:
        await asyncio.sleep(_BETWEEN_PASSES)
        last = time.monotonic() > until
        if (report := await probe(lab, network)).failures or last:
            return report
