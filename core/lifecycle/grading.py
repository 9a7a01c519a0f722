"""What an attempt did to the lab: its repair, the harm that it caused, and whether the fault lasted."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from netdrill.core.attempts.attempt import Attempt
from netdrill.core.attempts.monitor import Monitor
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.checks import Report
from netdrill.core.lifecycle import config_changes, proof
from netdrill.core.lifecycle.config_changes import Configs
from netdrill.core.lifecycle.deployment import convergence_time
from netdrill.core.lifecycle.fault_guard import FaultGuard
from netdrill.core.lifecycle.injection import check, checks_broken_by, nodes_touched_by
from netdrill.core.lifecycle.repair_grading import grade_repair, lift_cpu_limits
from netdrill.core.scoring import repair
from netdrill.core.scoring.harm import HarmWatch
from netdrill.core.scoring.incident_log import IncidentLog
from netdrill.core.store import events
from netdrill.core.store.records import AttemptRecord, FaultRecord, SessionRecord
from netdrill.core.system.concurrency import first_of
from netdrill.core.tools.skill_library import Library


@dataclass(frozen=True)
class Grader:
    """Measures an attempt's repair and harm after the attempt has ended."""

    attempt: Attempt
    guard: FaultGuard
    watch: HarmWatch
    monitor: Monitor
    settle_time: float | None
    configs: dict[str, Sequence[str]]  # at the hand-over, if a repair is asked for

    @classmethod
    async def begin(
        cls, record: AttemptRecord, guard: FaultGuard, options: AttemptOptions, library: Library | None
    ) -> Self:
        """Note the state of the lab at the hand-over, and create the attempt, whose clock starts now."""
        session, excused = guard.session, guard.excused
        lab, network = session.lab, session.network
        configs: dict[str, Sequence[str]] = {}
        if options.repair:
            configs |= await config_changes.read(lab, network, (node.name for node in network.nodes))
            session.folder.save_handover_configs(configs)
            excused = excused.union(*(repair.broken_by_draining(network.intent, each.broken) for each in guard.faults))
        watch = HarmWatch(lab, network, excused, lambda: session.emit(events.LabModified()))
        attempt = Attempt(session, record, watch, options, library)
        monitor = Monitor(attempt, watch)
        if any(fault.change.cycle for fault in guard.faults):  # one pass may miss its outages
            monitor.recovery.note_impact(checks_broken_by(guard.faults), 0.0)
        elif options.repair:
            await monitor.recovery.note(guard.before, 0.0)
        return cls(attempt, guard, watch, monitor, options.settle_time, configs)

    async def apply_as_other(self, nodes: Iterable[str], make_change: Callable[[], Awaitable[None]]) -> None:
        """Make a change to these nodes that isn't the attempt's, and take it into what counts as handed over."""
        session = self.guard.session
        before = await config_changes.read(session.lab, session.network, nodes)
        try:
            await make_change()
        finally:
            after = await config_changes.read(session.lab, session.network, before)
            for node in after.keys() & self.configs.keys():
                old, new = Counter(before[node]), Counter(after[node])
                self.configs[node] = list((Counter(self.configs[node]) - (old - new) + (new - old)).elements())
            session.folder.save_handover_configs(self.configs)

    async def add_fault(self, fault: FaultRecord, before: Report) -> None:
        """Make a fault that was proven during the attempt a part of its incident, and so of its truth and case id."""
        session, faults = self.guard.session, self.guard.faults
        await self.guard.add(fault)
        self.watch.excuse(checks_broken_by([fault]).union(fault.disturbed))
        self.watch.excuse(repair.broken_by_draining(session.network.intent, fault.broken))
        await self.monitor.recovery.note(Report(before.total, (*before.failures, *fault.broken)), self.attempt.elapsed)

        def with_fault(stored: SessionRecord) -> SessionRecord:
            was = stored.attempts[self.attempt.number - 1]
            case_id = stored.case_id((each.digest for each in faults), was.ticket)
            return stored.with_attempt(replace(was, faults=(*was.faults, fault.number), case_id=case_id))

        await session.update(with_fault)

    async def measure(self, record: AttemptRecord) -> tuple[AttemptRecord, str]:
        """Run the checks on the lab as the attempt left it, and add what they show to its record.

        Also returns why the attempt can't count, if a fault ended by itself during it.
        """
        session, faults, by_operator = self.guard.session, self.guard.faults, self.guard.operator_commands()
        worked_for, was_changed = self.attempt.elapsed, bool(self.watch.commands or by_operator)
        if record.with_repair and faults:
            await lift_cpu_limits(session, faults)
            await self.monitor.run_checks()
            settle_time = (self.settle_time or convergence_time(session.network)) if was_changed else 0
            after = await self.monitor.recovery.settle([fault.change for fault in faults], settle_time)
            session.emit(events.Checked(report=after))
            ended = self.monitor.recovery.healthy_at or self.attempt.elapsed
        else:
            await first_of(self.watch.wait_for_timers(), self.monitor.run())
            ended, after = self.attempt.elapsed, await check(session, self.guard.before.failing)
        harm = await self.watch.end(after, by_operator)
        late = await self._late_effects(frozenset(failure.id for failure in harm.checks) | self.monitor.ever_harmed)
        harm = replace(harm, checks=tuple(failure for failure in harm.checks if failure.id not in late))
        # An intermittent fault's own outages can't be told apart from those that the attempt's commands caused.
        if not (harm.commands and any(fault.change.cycle for fault in faults)):
            harm = self.monitor.with_transient(harm, ended, late)
        gone = await self.guard.gone(after)
        record = replace(record, checks_after=after, fault_gone=bool(gone), harm=harm)
        configs = await self._log_incident(record)
        if record.with_repair and faults:
            graded = await grade_repair(session, faults, self.monitor.recovery, configs, after, worked_for)
            record = replace(record, repair=graded)
        # An agent that may have removed the fault itself keeps its score, and earns no rerun. So does a person who
        # repairs by an operator's commands.
        if gone and not (harm.commands if record.with_repair else self.watch.commands and not by_operator):
            return record, f"{gone[0].problem_name} wore off during the attempt"
        return record, ""

    async def announce(self, record: AttemptRecord) -> None:
        """Record the repair and the harm as events, and mark the faults of a repaired lab as repaired."""
        session = self.guard.session
        if record.repair:
            session.emit(events.RepairGraded(attempt=record.attempt, phase="repair", repair=record.repair))
            # What is left of a repaired fault is harmless, and a revert removes it.
            for fault in self.guard.faults if record.repair.repaired else ():
                repaired = replace(fault, status="repaired", end_time=events.now())
                await session.update(partial(SessionRecord.with_fault, fault=repaired))
        if record.harm and record.harm.checks:
            session.emit(events.HarmDone(attempt=record.attempt, harm=record.harm))
        if record.harm and record.harm.transient:
            session.emit(events.TransientHarmDone(attempt=record.attempt, harm=record.harm))

    async def _log_incident(self, record: AttemptRecord) -> Configs:
        """Read the configurations that the attempt left, and store what its post-mortem needs."""
        session, faulty = self.guard.session, nodes_touched_by(self.guard.faults)
        if not (self.configs and faulty):
            return Configs({}, {}, {})
        healthy = {node: lines for node, lines in session.folder.healthy_configs().items() if node in faulty}
        final = await config_changes.read(session.lab, session.network, self.configs)
        cause, fix = config_changes.diffs(healthy, self.configs), config_changes.diffs(self.configs, final)
        session.folder.save_incident_log(record.attempt, IncidentLog(tuple(self.monitor.recovery.impact), cause, fix))
        return Configs({**self.configs, **healthy}, self.configs, final)

    async def _late_effects(self, suspects: frozenset[str]) -> frozenset[str]:
        """The failed checks that the faults broke, although they began to fail after the attempt's first change."""
        session, faults = self.guard.session, self.guard.faults
        if not (suspects and faults):
            return frozenset()
        injected = max(events.moment(fault.start_time) for fault in faults)
        spreading = proof.spreading_time(session.network)
        if self.watch.first_change and self.watch.first_change > injected + spreading:  # they were all excused by then
            return frozenset()
        seconds = min(time.time() - injected, spreading)
        return await proof.late_effects(session, [fault.change for fault in faults], suspects, seconds)
