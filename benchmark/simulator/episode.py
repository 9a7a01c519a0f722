"""An episode: one attempt at an incident, driven by the caller's actions."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from netdrill.benchmark.simulator.answers import arguments_of
from netdrill.benchmark.simulator.models import (
    Action,
    SimulatorConfig,
    State,
    StepResult,
    SubmitDiagnosisAction,
    Termination,
    ToolAction,
)
from netdrill.core.agent_contract import FINISH_TOOL, Thought
from netdrill.core.attempts.agent_code import AgentCode
from netdrill.core.attempts.attempt import Attempt, ToolResult
from netdrill.core.attempts.participant import InProcessAgent, Participant
from netdrill.core.errors import BadInput, Interrupted, LabError
from netdrill.core.lifecycle.fault_guard import FaultGuard
from netdrill.core.lifecycle.run import Result, run_attempt
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.system import codec
from netdrill.core.system.concurrency import either
from netdrill.core.ticket import Ticket

_ACTIONS: TypeAdapter[ToolAction | SubmitDiagnosisAction] = TypeAdapter(Action)
_NOT_TOOLS = ("submit", "submit_report", FINISH_TOOL)  # the submit_diagnosis action replaces these
_HOW_TO_END = "Here a submit_diagnosis action takes the place of those calls. It ends the episode, so send it last."
_FREE_TOOL = "list_avail_problems"  # costs no call, so that an agent with none left can still name a cause
_NO_TIME_LIMIT = 30 * 86_400  # seconds; the real time limit is checked between actions instead


class WrongState(BadInput):
    """An action came before the reset, or after the end."""


@dataclass(frozen=True)
class AgentIdentity:
    """The agent that an episode is recorded under."""

    name: str
    code: AgentCode | None = None  # known only if the simulator calls the agent itself


class Episode:
    """One attempt in the simulator, which takes an action at a time and enforces the limits."""

    def __init__(self, session: Session, config: SimulatorConfig, on_end: Callable[[], None]) -> None:
        self._on_end = on_end
        self.observation: dict[str, Any] = {}
        self.state: State = "created"
        self._session = session
        self._config = config
        self._calls = 0
        self._one_at_a_time = asyncio.Lock()
        self._started: asyncio.Future[Attempt] = asyncio.get_running_loop().create_future()
        self._leaving: asyncio.Future[str | BaseException] = asyncio.get_running_loop().create_future()

    async def begin(self, identity: AgentIdentity, ticket: Ticket | None, guard: FaultGuard | None) -> None:
        """Start the attempt. Raises LabError if the lab is no longer as it was when its faults were proven."""
        participant = Participant(identity.name, InProcessAgent(self._hold_attempt), code=identity.code)
        attempting = run_attempt(
            self._session, participant, self._config.attempt_options(), ticket, time_left=_NO_TIME_LIMIT, guard=guard
        )
        self._running = asyncio.create_task(attempting)
        try:
            await either(self._running, self._started)
        except BaseException:
            self._running.cancel()
            await asyncio.wait([self._running])
            raise
        if not self._started.done():
            raise LabError(self._running.result().reason)
        self._attempt, self.state = self._started.result(), "active"
        self._began = self._attempt.control.clock()

    def show(self, observation: Mapping[str, Any]) -> None:
        """Record the first observation, and start the agent's clock."""
        self.observation = dict(observation)
        self._session.emit(events.Observed(attempt=self._attempt.number, observation=self.observation))
        self._began = self._attempt.control.clock()

    @property
    def task(self) -> str:
        return f"{self._attempt.task}\n{_HOW_TO_END}"

    @property
    def tools(self) -> list[dict[str, Any]]:
        offered = (tool for tool in self._attempt.tools.values() if tool.name not in _NOT_TOOLS)
        return [{"name": tool.name, "description": tool.description, "input_schema": tool.schema} for tool in offered]

    async def step(self, action: ToolAction | SubmitDiagnosisAction | Mapping[str, Any]) -> StepResult:
        action = parsed(action)
        async with self._one_at_a_time:
            if self.state != "active":
                raise WrongState("this episode has ended")
            if self._running.done():  # its lab died, or it was stopped from a console
                return await self._end("infrastructure", "")
            if self._elapsed > self._config.max_agent_seconds:
                return await self._time_out()
            return await (self._call(action) if isinstance(action, ToolAction) else self._submit(action))

    async def call_tool(self, action: ToolAction) -> StepResult:
        return await self.step(action)

    async def submit(self, diagnosis: Any, usage: Any = None) -> StepResult:
        return await self.step({"type": "submit_diagnosis", "diagnosis": diagnosis, "usage": usage})

    async def fail(self, error: BaseException) -> StepResult:
        """End the episode because the agent has crashed."""
        async with self._one_at_a_time:
            return await self._end("agent_error", error)

    async def close(self) -> None:
        """End the episode with no answer, after any step in progress has finished."""
        async with self._one_at_a_time:
            if self.state == "active":
                await self._end("closed", "it was closed with no answer")
            elif self.state == "terminal":  # the caller that ended it may have been cancelled while it was scored
                await asyncio.wait([self._running])

    async def interrupt(self) -> None:
        """End the episode because the simulator is stopping.

        It doesn't count in averages, unless its time had run out.
        """
        if self.state == "active":
            if self._elapsed > self._config.max_agent_seconds:
                await self._time_out()
            else:
                await self._end("infrastructure", Interrupted("the simulator was stopped during the episode"))
        elif self.state == "terminal":  # it is being scored
            await asyncio.wait([self._running])

    async def _time_out(self) -> StepResult:
        return await self._end("limit_exhausted", f"its {self._config.max_agent_seconds:g} s ran out")

    @property
    def _elapsed(self) -> float:
        return self._attempt.control.clock() - self._began

    async def _hold_attempt(self, attempt: Attempt) -> str:
        self._started.set_result(attempt)
        if isinstance(why := await asyncio.shield(self._leaving), BaseException):
            raise why
        return why

    async def _call(self, action: ToolAction) -> StepResult:
        if action.name != _FREE_TOOL:
            if self._calls >= self._config.max_tool_calls:
                return await self._end("limit_exhausted", f"it asked for more than {self._calls} calls")
            self._calls += 1
        if action.name in _NOT_TOOLS:
            return self._going_on(action.name, ToolResult("bad_argument", "To answer, send a submit_diagnosis action."))
        result = await self._attempt.call(action.name, action.arguments)
        if result.status == "failed" and not await self._session.lab.alive():
            return await self._end("infrastructure", "")
        return self._going_on(action.name, result)

    async def _submit(self, action: SubmitDiagnosisAction) -> StepResult:
        """Submit a diagnosis. One that names an unknown device or cause is rejected, and costs no call."""
        arguments = arguments_of(action.diagnosis, self._attempt.bench)
        if arguments and (result := await self._attempt.call("submit", arguments)).status != "ok":
            return self._going_on("submit", result)
        if usage := action.usage:
            await self._attempt.report(Thought("", usage.input_tokens, usage.output_tokens))
        return await self._end("submitted", "its verdict was inconclusive")

    def _going_on(self, tool: str, result: ToolResult) -> StepResult:
        ok = result.status == "ok"
        text = result.text.encode(errors="replace")[: self._config.max_tool_result_bytes].decode(errors="ignore")
        observation = {"tool": tool, "success": ok, "result" if ok else "error": text}
        hints = {"hints": list(result.hints)} if result.hints else {}
        return StepResult(valid=True, state="active", observation=observation | hints, metrics=self._counts())

    async def _end(self, reason: Termination, why: str | BaseException) -> StepResult:
        counts, self.state = self._counts(), "terminal"
        if not self._leaving.done():
            self._leaving.set_result(why)
            # `on_end` runs even if this call is cancelled meanwhile.
            self._running.add_done_callback(lambda _: self._on_end())
        result = await asyncio.shield(self._running)
        metrics = codec.shallow(result.metrics) | counts | {"session_id": result.session_id}
        if (reward := result.attempt.reward) is None:
            self.state = "broken"
            return StepResult(
                valid=False, state="broken", metrics=metrics, termination_reason="infrastructure", error=result.reason
            )
        return StepResult(
            valid=True,
            state="terminal",
            reward=reward,
            reward_components=_components(result),
            metrics=metrics,
            termination_reason=reason,
            error=result.reason or None,
        )

    def _counts(self) -> dict[str, Any]:
        return {"tool_calls": self._calls, "elapsed_seconds": round(self._elapsed, 3)}


def parsed(action: object) -> ToolAction | SubmitDiagnosisAction:
    """Validate an action, which may be a plain mapping. Raises BadInput if it isn't one."""
    if isinstance(action, Mapping) and "type" not in action:
        action = {"type": "submit_diagnosis" if "diagnosis" in action else "tool", **action}
    try:
        return _ACTIONS.validate_python(action)
    except ValidationError as error:
        complaints = (f"{'.'.join(map(str, each['loc'][1:])) or 'it'}: {each['msg']}" for each in error.errors()[:4])
        raise BadInput(f"that is not an action: {'; '.join(complaints)}") from None


def _components(result: Result) -> dict[str, float]:
    metrics = result.metrics
    parts = {"localization": metrics.localization_f1, "root_cause": metrics.rca_f1} if metrics.faulty else {}
    on_call = {name: getattr(metrics, name) for name in ("resolved", "mitigated", "repaired", "cause_removed")}
    parts |= {name: float(value) for name, value in on_call.items() if value is not None}
    harmless = float(not metrics.harm)
    return {"outcome": float(metrics.solved), "no_harm": harmless, "detection": metrics.detection_score, **parts}
