"""An episode on a lab of this machine: running its actions, enforcing its limits and reporting its score."""

import asyncio
import json
from collections.abc import Callable, Mapping
from typing import Any

from netdrill.benchmark.simulator.answers import arguments_of
from netdrill.benchmark.simulator.episode import AgentIdentity, AnyAction, Episode, WrongState, parsed
from netdrill.benchmark.simulator.models import (
    NO_TIME_LIMIT,
    Briefing,
    SimulatorConfig,
    StepResult,
    SubmitDiagnosisAction,
    Termination,
    ToolAction,
)
from netdrill.core.agent_contract import FINISH_TOOL, TASK_TOOLS, Prompt, Thought
from netdrill.core.attempts.attempt import Attempt, ToolResult
from netdrill.core.attempts.participant import InProcessAgent, Participant
from netdrill.core.errors import Interrupted, LabError
from netdrill.core.lifecycle.fault_guard import FaultGuard
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.scoring.metrics import Metrics
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.system import codec
from netdrill.core.system.concurrency import either
from netdrill.core.ticket import Ticket

_ANSWER_TOOLS = (*TASK_TOOLS, FINISH_TOOL)  # these cost no call, so that an agent with none left can still answer
_FREE_CALLS = 20  # of those tools. Any more count, or a policy could go on for ever while its clock stands still


class LocalEpisode(Episode):
    """An episode that takes an action at a time, and enforces the limits."""

    def __init__(self, session: Session, config: SimulatorConfig, on_end: Callable[[], None]) -> None:
        self.state, self.briefing = "created", Briefing()
        self._session, self._config, self._on_end = session, config, on_end
        self._calls = self._free_calls = 0
        self._call_seconds = 0.0
        self._one_at_a_time = asyncio.Lock()
        self._started: asyncio.Future[Attempt] = asyncio.get_running_loop().create_future()
        self._leaving: asyncio.Future[str | BaseException] = asyncio.get_running_loop().create_future()

    async def begin(self, identity: AgentIdentity, ticket: Ticket | None, guard: FaultGuard | None) -> None:
        """Start the attempt. Raises LabError if the lab is no longer as it was when its faults were proven."""
        participant = Participant(identity.name, InProcessAgent(self._hold_attempt), code=identity.code)
        # The real time limit is checked between actions.
        attempting = run_attempt(
            self._session, participant, self._config.attempt_options(), ticket, time_left=NO_TIME_LIMIT, guard=guard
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

    async def show(self, observation: Mapping[str, Any]) -> None:
        """Write and record the briefing, and start the agent's clock."""
        attempt = self._attempt
        tools = attempt.tools.values()
        self.briefing = Briefing(
            prompt=f"{attempt.task}\n\nThis was observed just now:\n{json.dumps(observation)}",
            task=attempt.task,
            observation=dict(observation),
            nodes=[node.name for node in self._session.network.nodes],
            tools=[{"name": tool.name, "description": tool.description, "input_schema": tool.schema} for tool in tools],
        )
        self._session.emit(events.Observed(attempt=attempt.number, observation=observation))
        await attempt.report(Prompt("user", self.prompt))
        self._began = attempt.control.clock()

    async def step(self, action: AnyAction) -> StepResult:
        action = parsed(action)
        async with self._one_at_a_time:
            if self.state != "active":
                raise WrongState("this episode has ended")
            if self._running.done():  # its lab died, or it was stopped from a console
                return await self._end("infrastructure", "")
            if self._is_out_of_time:
                return await self._time_out()
            if not self._charge(action):
                return await self._end("limit_exhausted", f"it asked for more than {self._calls} calls")
            return await (self._call(action) if isinstance(action, ToolAction) else self._submit(action))

    async def fail(self, error: BaseException) -> StepResult:
        async with self._one_at_a_time:
            return await self._end("agent_error", error)

    async def end(self) -> StepResult:
        async with self._one_at_a_time:  # a step in progress finishes first
            return await self._end("closed", "it was closed with no answer")

    async def close(self) -> None:
        """End the episode if it is active, or wait for its scoring.

        Unlike `end`, this can be called before the episode begins, and doesn't raise an earlier step's error again.
        """
        async with self._one_at_a_time:
            if self.state == "active":
                await self._end("closed", "it was closed with no answer")
            elif self.state == "terminal":  # the caller that ended it may have been cancelled while it was scored
                await asyncio.wait([self._running])

    async def interrupt(self) -> None:
        """End the episode for a reason that isn't the agent's. It doesn't count, unless its time had run out."""
        if self.state == "active":
            if self._is_out_of_time:
                await self._time_out()
            else:
                await self._end("infrastructure", Interrupted("the simulator or its caller stopped during the episode"))
        elif self.state == "terminal":  # it is being scored
            await asyncio.wait([self._running])

    async def _time_out(self) -> StepResult:
        return await self._end("limit_exhausted", f"its {self._config.max_agent_seconds:g} s ran out")

    @property
    def _elapsed(self) -> float:
        return self._attempt.control.clock() - self._began

    @property
    def _is_out_of_time(self) -> bool:
        used = self._elapsed if self._config.count_inference_time else self._call_seconds
        return used > self._config.max_agent_seconds

    async def _hold_attempt(self, attempt: Attempt) -> str:
        self._started.set_result(attempt)
        if isinstance(why := await asyncio.shield(self._leaving), BaseException):
            raise why
        return why

    def _charge(self, action: ToolAction | SubmitDiagnosisAction) -> bool:
        """Count an action against the limits. False if they have no room for it."""
        is_for_answer = isinstance(action, SubmitDiagnosisAction) or action.name in _ANSWER_TOOLS
        if is_for_answer and self._free_calls < _FREE_CALLS:
            self._free_calls += 1
        elif self._calls < self._config.max_tool_calls:
            self._calls += 1
        else:
            return False
        return True

    async def _call(self, action: ToolAction) -> StepResult:
        began = self._elapsed
        result = await self._attempt.call(action.name, action.arguments)
        self._call_seconds += self._elapsed - began
        if result.status == "failed" and not await self._session.lab.alive():
            return await self._end("infrastructure", "")
        step = self._going_on(action.name, result)
        if self._attempt.done.is_set():
            return (await self._end("submitted", "")).model_copy(update={"observation": step.observation})
        return step

    async def _submit(self, action: SubmitDiagnosisAction) -> StepResult:
        """Submit a diagnosis. One that names an unknown device or cause is rejected."""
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
        """End the attempt, unless that has been done, and return its last step."""
        if not self._leaving.done():
            self.state, self._reason, self._last_counts = "terminal", reason, self._counts()
            self._leaving.set_result(why)
            # `on_end` runs even if this call is cancelled meanwhile.
            self._running.add_done_callback(lambda _: self._on_end())
        result = await asyncio.shield(self._running)
        metrics = codec.shallow(result.metrics) | self._last_counts | {"session_id": result.session_id}
        if (reward := result.attempt.reward) is None:
            self.state = "broken"
            return StepResult(
                valid=False, state="broken", metrics=metrics, termination_reason="infrastructure", error=result.reason
            )
        return StepResult(
            valid=True,
            state="terminal",
            reward=reward,
            reward_components=_components(result.metrics, self._calls),
            metrics=metrics,
            termination_reason=self._reason,
            error=result.reason or None,
        )

    def _counts(self) -> dict[str, Any]:
        return {"tool_calls": self._calls, "elapsed_seconds": round(self._elapsed, 3)}


def _components(metrics: Metrics, calls: int) -> dict[str, float]:
    """The parts of a reward. Mitigation and repair are there only if a repair was asked for, and there was a fault."""
    parts = {
        "diagnosis": metrics.solved,
        "mitigation": metrics.mitigated,
        "repair": metrics.repaired,
        "harm": bool(metrics.harm),
        "calls": calls,
        "outcome": metrics.solved,  # NetOpsBench's name for `diagnosis`
        "detection": metrics.detection_score,
    }
    parts |= {"localization": metrics.localization_f1, "root_cause": metrics.rca_f1} if metrics.faulty else {}
    return {name: float(value) for name, value in parts.items() if value is not None}
