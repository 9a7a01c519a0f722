"""The state of one session that the panes show, built from its events, whichever process wrote them.

In a walkthrough, check results are withheld until the answer is submitted, and faults until the attempt ends, so that
no pane can reveal them.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from netdrill.console.tui.map.drawing import ends_of
from netdrill.console.tui.state.probed import ProbeResults
from netdrill.console.tui.state.timeline import Timeline
from netdrill.console.tui.state.trace import Trace
from netdrill.core.checks import Failure, Report
from netdrill.core.store import events
from netdrill.core.store.drill_events import DiagnosisJudged, Said

Health = Literal["unknown", "well", "hurt", "down"]
FaultEvent = (
    events.FaultInjected
    | events.FaultProven
    | events.FaultRejected
    | events.FaultAbandoned
    | events.FaultReverted
    | events.RepairGraded
)

WORST_LAST: tuple[Health, ...] = ("unknown", "well", "hurt", "down")

_LONGEST_TRACE = 4000  # characters


@dataclass
class Injection:
    """An injected fault, with its current state and the checks that it broke."""

    injected: events.FaultInjected
    state: Literal["proving", "proven", "not proven", "repaired", "reverted"] = "proving"
    broken: tuple[Failure, ...] = ()
    reason: str = ""


@dataclass
class AttemptState:
    """The progress of a session's latest attempt: its calls, its cost and the nodes that it has visited."""

    started: events.AttemptStarted
    submitted: events.Submitted | None = None
    ended: events.AttemptEnded | None = None
    messages: list[events.Hinted | Said | DiagnosisJudged] = field(default_factory=list)
    looking_at: tuple[str, ...] = ()
    visited: set[str] = field(default_factory=set)
    calls: int = 0
    tokens: int = 0
    cost: float = 0.0

    def take(self, event: events.AttemptEvent) -> None:
        match event:
            case events.ToolCalled():
                self.calls += event.phase != "submission"
                self.looking_at = event.nodes or self.looking_at
                self.visited.update(event.nodes)
            case events.Reasoned():
                self.tokens += event.input_tokens + event.output_tokens
                self.cost += event.cost_usd or 0
            case events.Hinted() | Said() | DiagnosisJudged():
                self.messages.append(event)
            case events.Submitted():
                self.submitted = event
            case events.AttemptEnded():
                self.ended, self.looking_at = event, ()


class View:
    """One session's lab, checks, faults and latest attempt, as of the last event that was read."""

    def __init__(self, *, revealed: bool = False) -> None:
        """`revealed` shows a walkthrough's faults from the start, for a facilitator or once it is known to be over."""
        self._revealed = revealed
        self.revision = 0
        self.timestamp = ""  # the time of the latest event
        self.started: events.SessionStarted | None = None
        self.progress: events.Progressed | None = None
        self.closed: events.SessionClosed | None = None
        self.report: Report | None = None
        self.failing_links: frozenset[str] = frozenset()
        self.faults: dict[int, Injection] = {}
        self.timeline = Timeline()
        self.attempt: AttemptState | None = None
        self.is_drill = False  # it is a walkthrough, whose attempt has yet to end
        self.trace: Trace | None = None  # the latest traceroute
        self._held_faults: list[FaultEvent] = []
        self._held_report: Report | None = None
        self._probed = ProbeResults()
        self._failing: Counter[str] = Counter()  # the number of failing checks, by node
        self._cut: Counter[str] = Counter()  # the number of links with a failing check, by node

    @property
    def running_attempt(self) -> AttemptState | None:
        """The attempt that is in progress, if there is one."""
        return self.attempt if self.attempt and not self.attempt.ended and not self.closed else None

    @property
    def is_paused(self) -> bool:
        return bool(self.running_attempt and self.timeline.clock and self.timeline.clock.paused_at)

    @property
    def secret(self) -> bool:
        """Whether the faults are hidden, as they are from everyone but a facilitator until a walkthrough is over."""
        return self.is_drill and not self._revealed

    @property
    def blind(self) -> bool:
        """Whether check results are hidden, as they are in a walkthrough until the answer is submitted."""
        return self.secret and not (self.attempt and self.attempt.submitted)

    def take(self, offset: int, event: events.Event) -> None:
        """Apply one event, which was read at `offset` in the journal."""
        self.revision, self.timestamp = self.revision + 1, event.timestamp
        match event:
            case events.SessionStarted():
                self.started, self.is_drill = event, event.secret
            case events.Progressed():
                self.progress = event if event.done < 1 else None
            case events.LabReady() | events.Checked():
                self._held_report = event.report
            case events.SessionClosed():
                self.closed, self.progress, self.is_drill = event, None, False
            case events.AttemptStarted():
                self.attempt = AttemptState(event)
            case events.CommandRun():
                self._note_trace(event.node, event.output)
            case _ if isinstance(event, FaultEvent):
                self._held_faults.append(event)
            case events.AttemptEvent():
                self._take_attempt(event)
        self.timeline.take(offset, event)
        if self._held_report and not self.blind:
            self._show_report(self._held_report)
        while self._held_faults and not self.secret:
            self._show_fault(self._held_faults.pop(0))

    def health(self, node: events.NodeSketch) -> Health:
        if not self.report:
            seen = self._probed.counts(node.name)
            return (
                "unknown"
                if not seen
                else "well"
                if not seen[False]
                else "hurt"
                if seen[True] >= seen[False]
                else "down"
            )
        failing, cut = self._failing[node.name], self._cut[node.name]
        return "down" if failing > node.checks / 2 or cut > node.links / 2 else "hurt" if failing else "well"

    def _take_attempt(self, event: events.AttemptEvent) -> None:
        if isinstance(event, events.AttemptEnded):
            self.is_drill = False
            # The attempt ended before its agent started.
            if not self.attempt or self.attempt.started.attempt < event.attempt:
                unplayed = events.AttemptStarted(attempt=event.attempt, agent="", model=None, task="")
                self.attempt = AttemptState(unplayed)
        if isinstance(event, events.ToolReturned) and (
            waiting := self.timeline.pending.get((event.attempt, event.call))
        ):
            call, _ = waiting
            self._note_trace(str(call.arguments.get("host_name")), event.output)
            if self.blind:
                self._probed.take(call, event)
        if self.attempt and self.attempt.started.attempt == event.attempt:
            self.attempt.take(event)

    def _note_trace(self, node: str, output: str) -> None:
        self.trace = Trace.parse(node, output[:_LONGEST_TRACE]) or self.trace

    def _show_report(self, report: Report) -> None:
        self.report, self._held_report = report, None
        self.failing_links = frozenset(failure.link for failure in report.failures if failure.link)
        self._failing = Counter(node for failure in report.failures for node in failure.nodes)
        self._cut = Counter(node for link in self.failing_links for node in ends_of(link))

    def _show_fault(self, event: FaultEvent) -> None:
        match event:
            case events.FaultInjected():
                self.faults[event.number] = Injection(event)
            case events.RepairGraded():
                for each in self.faults.values():
                    each.state = "repaired" if each.state == "proven" and event.repair.repaired else each.state
            case events.FaultProven() if fault := self.faults.get(event.number):
                fault.state, fault.broken = "proven", event.broken
            case events.FaultRejected() if fault := self.faults.get(event.number):
                fault.state, fault.reason = "not proven", event.reason
            case events.FaultAbandoned() if fault := self.faults.get(event.number):
                fault.state, fault.reason = "not proven", str(event)
            case events.FaultReverted() if fault := self.faults.get(event.number):
                fault.state = "reverted"
