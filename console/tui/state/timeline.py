"""A session's events as short steps for the Agent pane. A step's full text is read from the journal when opened."""

from dataclasses import dataclass
from typing import Literal

from netdrill.core.agent_contract import SHELL_CALL
from netdrill.core.store import events
from netdrill.core.store.attempt_clock import AttemptClock
from netdrill.core.store.drill_events import DiagnosisJudged, Said
from netdrill.core.system.text import one_line
from netdrill.core.tools.gist import gist

Tone = Literal["call", "thought", "heading", "good", "bad", "warn", "order", "message", "alert", "change", "log"]

KEPT = 2000  # the most steps that are kept in memory

_LONGEST = 600


@dataclass(slots=True, eq=False)
class Step:
    """One entry in the Agent pane, such as a tool call or a piece of reasoning."""

    tone: Tone
    offset: int  # of its event in the journal; -1 for a row from the lab's monitoring, which has a `detail`
    at: float  # in seconds since the epoch
    text: str
    tool: str = ""
    result: str | None = None  # a summary of the result; None until a call returns
    result_offset: int | None = None
    failed: bool = False
    took: float = 0.0
    spent: str = ""
    detail: str = ""
    clock: AttemptClock | None = None  # of its attempt, or else of its session. The monitoring's rows have none


class Timeline:
    """The most recent steps of a session, built from its events."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.dropped = 0
        # Calls that haven't returned, by attempt and call number.
        self.pending: dict[tuple[int, int], tuple[events.ToolCalled, Step]] = {}
        self.clock: AttemptClock | None = None
        self._is_judged = False

    @property
    def is_waiting(self) -> bool:
        """Whether a tool has yet to return. A command in a shell doesn't count, since it may run for hours."""
        return any(call.tool != SHELL_CALL for call, _ in self.pending.values())

    def take(self, offset: int, event: events.Event) -> None:
        if isinstance(event, events.SessionStarted | events.AttemptStarted) or not self.clock:
            self.clock, self._is_judged = AttemptClock(event.timestamp), False
        self.clock.take(event)
        self._is_judged |= isinstance(event, DiagnosisJudged)
        if isinstance(event, events.Submitted) and self._is_judged:
            return  # an accepted answer is submitted as the truth, which the trainee mustn't see before the repair
        if isinstance(event, events.AttemptEnded | events.SessionClosed):
            for key in [key for key in self.pending if getattr(event, "attempt", key[0]) == key[0]]:
                _, step = self.pending.pop(key)
                step.result, step.failed = "cut short", True
        if isinstance(event, events.ToolReturned):
            if waiting := self.pending.pop((event.attempt, event.call), None):
                call, step = waiting
                step.result, step.result_offset = gist(call, event), offset
                step.failed, step.took = event.status != "ok", event.seconds
                if call.tool.startswith("submit") and not step.failed and step in self.steps[-9:]:
                    self.steps.remove(step)  # the Submitted event has a step of its own
        elif tone := _tone(event):
            self._add(event, Step(tone, offset, events.moment(event.timestamp), _words(event), clock=self.clock))

    def _add(self, event: events.Event, step: Step) -> None:
        match event:
            case events.ToolCalled():
                self.pending[event.attempt, event.call] = event, step
                step.tool = "" if event.tool == SHELL_CALL else one_line(event.tool, 40)
            case events.CommandRun():
                step.result, step.failed, step.took = f"exit {event.code}", bool(event.code), event.seconds
            case events.Reasoned():
                step.spent = spending(event.input_tokens + event.output_tokens, event.cost_usd or 0)
        if step.text or step.tool or step.spent:
            self.steps.append(step)
        if len(self.steps) > KEPT:
            del self.steps[: KEPT // 10]
            self.dropped += KEPT // 10


def spending(tokens: int, cost: float) -> str:
    """Format a token count and a cost, leaving out either if it is zero."""
    count = f"{tokens / 1000:.1f}k" if tokens >= 1000 else str(tokens)
    return " · ".join([f"{count} tok"] * bool(tokens) + [f"${cost:.{4 if cost < 0.1 else 2}f}"] * bool(cost))


def _words(event: events.Event) -> str:
    if isinstance(event, events.AttemptStarted) and event.agent == "person":
        return "On call"  # the ticket has a pane of its own
    if not isinstance(event, events.ToolCalled):
        return one_line(str(event), _LONGEST)
    values = [", ".join(map(str, v)) if isinstance(v, list) else str(v) for v in event.arguments.values()]
    return one_line(("$ " if event.tool == SHELL_CALL else " ").join(values), _LONGEST)


def _tone(event: events.Event) -> Tone | None:
    match event:
        case events.AttemptEnded():
            return "good" if event.metrics.solved else "bad"
        case events.RepairGraded():
            return "good" if event.repair.repaired else "bad"
        case events.SessionClosed():
            return "warn" if event.error else None
    return _TONES.get(type(event))


_TONES: dict[type[events.Event], Tone] = {
    events.ToolCalled: "call",
    events.CommandRun: "call",
    events.Reasoned: "thought",
    events.AttemptStarted: "heading",
    events.Submitted: "heading",
    events.FaultAbandoned: "warn",
    events.AgentWarning: "warn",
    events.HarmDone: "bad",
    events.TransientHarmDone: "warn",
    events.Steered: "order",
    Said: "message",
    DiagnosisJudged: "heading",
    events.Hinted: "order",
}
