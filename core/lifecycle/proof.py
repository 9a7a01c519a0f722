"""Finding out which checks a fault breaks, once its change has been made."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace

from netdrill.core import registry
from netdrill.core.backends.boot import boot
from netdrill.core.change import Change, apply
from netdrill.core.checks import Adjacency, BgpRoute, Failure, Report, Routes
from netdrill.core.errors import LabError
from netdrill.core.fault import Fault
from netdrill.core.lab import Lab
from netdrill.core.lifecycle import scrubbing
from netdrill.core.lifecycle.deployment import convergence_time
from netdrill.core.network import Network
from netdrill.core.postconditions import await_postconditions
from netdrill.core.probes.runner import poll_interval, probe, wait_healthy
from netdrill.core.scoring.repair import hurts_users
from netdrill.core.sessions.session import Session
from netdrill.core.store.records import FaultRecord

_PROOF_TIME = 15.0  # longer than a BGP hold timer
_SPREADING_TIME = 25.0  # longer than RIP's route timeout, the slowest timer of the shipped labs
_ENOUGH_PASSES = 3
_LONGEST_WATCH = 3.0


async def watch(
    lab: Lab, network: Network, fault: Fault, change: Change, excused: frozenset[str], timeout: float | None = None
) -> tuple[Report, frozenset[str]]:
    """Probe the lab after `change` has been applied, until its effect is known.

    Returns a report of the checks that the fault breaks, and the ids of those that fail only for a while or at random.
    The `excused` checks were failing already, so they aren't waited for.
    """
    await await_postconditions(lab, change.postconditions)
    if change.cycle:
        return await _intermittent_failures(lab, network, change.cycle.period, excused), frozenset()
    converging = _routing_checks(network) if change.bounces_link else frozenset()
    return await _steady_failures(lab, network, fault, excused, converging, timeout or _PROOF_TIME)


async def broken_alone(session: Session, fault: Fault) -> frozenset[str]:
    """The checks that a fault breaks in a healthy copy of the session's lab, which is booted for the purpose.

    Lifting the session's other faults for a while would show the same, but would leave traces on their nodes.
    """
    async with _second_lab(session) as lab:
        with registry.blaming(fault.id):
            change = await fault.plan(lab, session.network)
        await scrubbing.apply_among_restarts(lab, session.network, change.do)
        report, _ = await watch(lab, session.network, fault, change, frozenset())
        return report.failing


def spreading_time(network: Network) -> float:
    """The seconds after an injection by which protocol timers have expired and all of its effects have appeared."""
    return _SPREADING_TIME + network.slowest_timer


async def late_effects(
    session: Session, changes: Sequence[Change], suspects: frozenset[str], seconds: float
) -> frozenset[str]:
    """The `suspects` that these faults break by themselves within `seconds`, in a copy of the session's lab."""
    network, found = session.network, frozenset[str]()
    async with _second_lab(session) as lab:
        await scrubbing.apply_among_restarts(lab, network, [step for change in changes for step in change.do])
        deadline = time.monotonic() + seconds
        while found != suspects and time.monotonic() < deadline:
            await asyncio.sleep(1)
            undecided = [check for check in network.intent if check.id in suspects - found]
            found |= (await probe(lab, network, undecided)).failing
    return found


async def mitigation_works(session: Session, faults: Sequence[FaultRecord]) -> bool:
    """Whether these faults' own mitigation restores users' traffic, in a copy of the session's lab."""
    network = session.network
    async with _second_lab(session) as lab:
        await apply(lab, [step for fault in faults for step in fault.change.do])
        # A fault may bounce its link. If that is shut before its sessions are back, FRR can keep a dead next hop.
        # So sessions and routes are waited for, even if that bounce disturbed them during the fault's proof.
        affected = {check for fault in faults for check in fault.disturbed} - _routing_checks(network)
        affected |= {failure.id for fault in faults for failure in fault.broken}
        others = replace(network, intent=tuple(check for check in network.intent if check.id not in affected))
        await wait_healthy(lab, others, spreading_time(network))
        await apply(lab, [step for fault in faults for step in fault.mitigation])
        deadline, good_passes = time.monotonic() + spreading_time(network), 0
        while good_passes < _ENOUGH_PASSES and (good_passes or time.monotonic() < deadline):
            await asyncio.sleep(1)
            good_passes = 0 if await hurts_users(lab, network, await probe(lab, network)) else good_passes + 1
    return bool(good_passes)


@contextlib.asynccontextmanager
async def _second_lab(session: Session) -> AsyncIterator[Lab]:
    """A healthy copy of the session's lab, which no agent can reach."""
    network = session.network
    lab = await session.backend.deploy(f"{session.id}-proof", network)
    try:
        await boot(lab, network)
        if (report := await wait_healthy(lab, network, convergence_time(network))).failures:
            raise LabError(f"a second lab, booted to prove what the faults break, never became healthy: {report}")
        yield lab
    finally:
        await lab.close()


def _routing_checks(network: Network) -> frozenset[str]:
    return frozenset(check.id for check in network.intent if isinstance(check, Adjacency | Routes | BgpRoute))


async def _steady_failures(
    lab: Lab, network: Network, fault: Fault, excused: frozenset[str], converging: frozenset[str], timeout: float
) -> tuple[Report, frozenset[str]]:
    """Probe until the expected checks fail and two passes agree.

    The `converging` checks are expected to recover, so a pass in which one fails doesn't count until the time is up.
    That is after `timeout`, plus the lab's slowest timer while one fails or if the fault must break particular checks.
    Even then, a pass that differs from the one before is repeated, since traffic may just have moved to a backup path.
    Random failures may never agree, so three failing or overdue passes in a row are enough.
    Returns the steady failures as a report, and the ids of the checks that failed only for a while or at random.
    """
    awaited = {check.id for check in fault.awaited(network)} - excused
    started, passes, overdue_passes = time.monotonic(), 0, 0
    previous = ever = frozenset[str]()
    while True:
        elapsed = time.monotonic() - started  # a slow pass that began in time shows the lab as it was then
        report = await probe(lab, network, known=previous | excused)
        failing = report.failing - excused
        steady, passes = failing & previous, passes + 1 if failing else 0
        ever |= failing
        has_converged = converging.isdisjoint(failing | previous)
        arrived = steady and steady >= awaited and has_converged
        is_overdue = elapsed > timeout + network.slowest_timer * bool(awaited or not has_converged)
        overdue_passes = overdue_passes + 1 if is_overdue else 0
        has_tried_enough = (arrived and passes >= _ENOUGH_PASSES) or (overdue_passes >= _ENOUGH_PASSES and passes != 1)
        if has_tried_enough or ((arrived or is_overdue) and failing == previous):
            lasting = tuple(failure for failure in report.failures if failure.id in steady | excused)
            return replace(report, failures=lasting), ever - steady
        if not failing >= awaited or not failing:
            await asyncio.sleep(poll_interval(network, 0.2, time.monotonic() - started))
        previous = failing


async def _intermittent_failures(lab: Lab, network: Network, period: float, excused: frozenset[str]) -> Report:
    """Collect every check that fails while an intermittent fault is watched, for one cycle or a few seconds at most."""
    started = time.monotonic()
    seen: dict[str, Failure] = {}
    while time.monotonic() - started < (min(period, _LONGEST_WATCH) if seen.keys() - excused else _PROOF_TIME):
        seen |= {failure.id: failure for failure in (await probe(lab, network)).failures}
    return Report(len(network.intent), tuple(seen.values()))
