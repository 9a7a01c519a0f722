"""Finding out which checks a fault breaks, once its change has been made."""

import asyncio
import time
from dataclasses import replace

from netdrill.core import registry
from netdrill.core.backends.boot import boot
from netdrill.core.change import Change
from netdrill.core.checks import Failure, Report
from netdrill.core.errors import LabError
from netdrill.core.fault import Fault
from netdrill.core.lab import Lab
from netdrill.core.lifecycle import scrubbing
from netdrill.core.lifecycle.deployment import convergence_time
from netdrill.core.network import Network
from netdrill.core.postconditions import await_postconditions
from netdrill.core.probes.runner import pause, probe, wait_healthy
from netdrill.core.sessions.session import Session

_PROOF_TIME = 15.0  # longer than a BGP hold timer
_ENOUGH_PASSES = 3
_LONGEST_WATCH = 3.0


async def watch(
    lab: Lab, network: Network, fault: Fault, change: Change, excused: frozenset[str]
) -> tuple[Report, frozenset[str]]:
    """The checks that fail now that `change` is made, and apart from them those that fail only at random.

    The `excused` checks were failing already, so they aren't waited for.
    """
    await await_postconditions(lab, change.signs)
    if change.cycle:
        return await _passing_harm(lab, network, change.cycle.period, excused), frozenset()
    return await _lasting_harm(lab, network, fault, excused)


async def broken_alone(session: Session, fault: Fault) -> frozenset[str]:
    """The checks that a fault breaks in a healthy copy of the session's lab, which is booted for the purpose.

    Lifting the session's other faults for a while would show the same, but would leave traces on their nodes.
    """
    network = session.network
    lab = await session.backend.deploy(f"{session.id}-proof", network)
    try:
        await boot(lab, network)
        if (report := await wait_healthy(lab, network, convergence_time(network))).failures:
            raise LabError(f"the second lab for the proof of {fault.id} never became healthy: {report}")
        with registry.blaming(fault.id):
            change = await fault.plan(lab, network)
        await scrubbing.apply_among_restarts(lab, network, change.do)
        report, _ = await watch(lab, network, fault, change, frozenset())
        return report.failing
    finally:
        await lab.close()


async def _lasting_harm(
    lab: Lab, network: Network, fault: Fault, excused: frozenset[str]
) -> tuple[Report, frozenset[str]]:
    """Probe until the harm has arrived, and two passes agree on it. Checks that fail at random are given apart."""
    awaited = {str(check) for check in network.intent if fault.must_break(check)} - excused
    deadline, passes = time.monotonic() + _PROOF_TIME + network.slowest_timer * bool(awaited), 0
    previous = ever = frozenset[str]()
    while True:
        report = await probe(lab, network)
        harm = report.failing - excused
        steady, passes = harm & previous, passes + 1 if harm else 0
        ever |= harm
        arrived = steady and steady >= awaited
        if (arrived and (harm == previous or passes >= _ENOUGH_PASSES)) or (
            passes != 1 and time.monotonic() > deadline
        ):
            lasting = tuple(failure for failure in report.failures if failure.check in steady | excused)
            return replace(report, failures=lasting), ever - steady
        if not harm >= awaited or not harm:
            await asyncio.sleep(pause(network, 0.2))
        previous = harm


async def _passing_harm(lab: Lab, network: Network, period: float, excused: frozenset[str]) -> Report:
    """All that fails at any time while an intermittent fault is watched: for a period, if that is short."""
    started = time.monotonic()
    seen: dict[str, Failure] = {}
    while time.monotonic() - started < (min(period, _LONGEST_WATCH) if seen.keys() - excused else _PROOF_TIME):
        seen |= {failure.check: failure for failure in (await probe(lab, network)).failures}
    return Report(len(network.intent), tuple(seen.values()))
