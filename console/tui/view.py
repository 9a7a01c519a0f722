"""What the panes show of one session: its events, folded. Whichever process wrote them, it is the same."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from netdrill.console.tui.drawing import ends_of
from netdrill.core import events
from netdrill.core.checks import Failure, Report

Health = Literal["unknown", "well", "hurt", "down"]


@dataclass
class Call:
    called: events.ToolCalled
    returned: events.ToolReturned | None = None


@dataclass
class Injection:
    injected: events.FaultInjected
    state: Literal["proving", "proven", "not proven", "repaired", "reverted"] = "proving"
    broken: tuple[Failure, ...] = ()
    reason: str = ""


@dataclass
class View:
    started: events.SessionStarted | None = None
    progress: events.Progressed | None = None
    report: Report | None = None
    closed: events.SessionClosed | None = None
    faults: dict[int, Injection] = field(default_factory=dict)
    timeline: list[events.Event | Call] = field(default_factory=list)
    attempt: events.AttemptStarted | None = None  # the latest, which the rest is about
    ending: events.AttemptEnded | None = None
    calls: dict[int, Call] = field(default_factory=dict)
    looking_at: tuple[str, ...] = ()
    visited: set[str] = field(default_factory=set)
    tokens: int = 0
    cost: float = 0.0
    _failing: Counter[str] = field(default_factory=Counter)  # checks, by node
    _cut: Counter[str] = field(default_factory=Counter)  # links with a failing check, by node

    def take(self, event: events.Event) -> None:
        match event:
            case events.SessionStarted():
                self.started = event
            case events.Progressed():
                self.progress = event if event.done < 1 else None
            case events.LabReady() | events.Checked():
                self.report = event.report
                self._failing = Counter(node for failure in event.report.failures for node in failure.nodes)
                self._cut = Counter(node for link in self.failing_links for node in ends_of(link))
            case events.SessionClosed():
                self.closed, self.progress = event, None
            case events.FaultInjected():
                self.faults[event.number] = Injection(event)
            case events.FaultProven() if fault := self.faults.get(event.number):
                fault.state, fault.broken = "proven", event.broken
            case events.FaultRejected() if fault := self.faults.get(event.number):
                fault.state, fault.reason = "not proven", event.reason
            case events.FaultReverted() if fault := self.faults.get(event.number):
                fault.state = "reverted"
            case events.CommandRun():
                self.timeline.append(event)
            case events.AttemptEvent():
                self._take_attempt(event)

    def _take_attempt(self, event: events.AttemptEvent) -> None:
        match event:
            case events.ToolCalled():
                self.calls[event.call] = Call(event)
                self.timeline.append(self.calls[event.call])
                self.looking_at = event.nodes or self.looking_at
                self.visited.update(event.nodes)
                return
            case events.ToolReturned():
                if call := self.calls.get(event.call):
                    call.returned = event
                return
            case events.AttemptStarted():
                self.attempt, self.ending, self.calls, self.visited = event, None, {}, set()
                self.tokens, self.cost = 0, 0.0
            case events.Reasoned():
                self.tokens += event.input_tokens + event.output_tokens
                self.cost += event.cost_usd or 0
            case events.RepairGraded() if event.repair.repaired:
                for fault in (fault for fault in self.faults.values() if fault.state == "proven"):
                    fault.state = "repaired"
            case events.AttemptEnded():
                self.ending, self.looking_at = event, ()
        if str(event):
            self.timeline.append(event)

    @property
    def diagnosing(self) -> bool:
        return bool(self.attempt and not self.ending and not self.closed)

    @property
    def failing_links(self) -> set[str]:
        return {failure.link for failure in self.report.failures if failure.link} if self.report else set()

    def health(self, node: events.NodeSketch) -> Health:
        if not self.report:
            return "unknown"
        failing, cut = self._failing[node.name], self._cut[node.name]
        return "down" if failing > node.checks / 2 or cut > node.links / 2 else "hurt" if failing else "well"
