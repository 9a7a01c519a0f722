"""An attempt in progress. Every tool call and report of an agent passes through here, and is recorded."""

import asyncio
import contextlib
import itertools
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from netdrill.core import registry
from netdrill.core.agent_contract import (
    FREEZE_TOOL,
    SHELL_CALL,
    TASK_TOOLS,
    AgentReport,
    ModelWait,
    Phase,
    PhaseChange,
    Prompt,
    Thought,
    WarningReport,
)
from netdrill.core.attempts.causes import causes_offered
from netdrill.core.attempts.controls import AttemptControl
from netdrill.core.attempts.logins import RestrictedLab
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.backends.shell import Ending, Shell, open_shell
from netdrill.core.errors import BadInput, unknown
from netdrill.core.scoring.harm import HarmWatch
from netdrill.core.scoring.metrics import Submission
from netdrill.core.sessions.session import Session
from netdrill.core.store import events
from netdrill.core.store.events import ToolStatus
from netdrill.core.store.records import AttemptRecord
from netdrill.core.system import codec
from netdrill.core.system.redaction import data_without_keys, without_keys
from netdrill.core.tools import limits
from netdrill.core.tools.commands import with_code
from netdrill.core.tools.diagnosis_block import block_in
from netdrill.core.tools.paging import first_page
from netdrill.core.tools.readonly import is_read_only
from netdrill.core.tools.skill_library import Library
from netdrill.core.tools.tool import CallableTool, Toolset, Workbench

_READING_SPEED = 70  # characters a second, at a pace of 1
_CALL_PAUSE = 0.25


@dataclass(frozen=True)
class ToolResult:
    status: ToolStatus
    text: str
    hints: tuple[str, ...] = ()  # hints that have come from the console since the last result


class Attempt:
    """An attempt in progress, which runs and records the participant's tool calls, reports and submission."""

    def __init__(
        self,
        session: Session,
        record: AttemptRecord,
        watch: HarmWatch,
        attempt_options: AttemptOptions,
        library: Library | None,
    ) -> None:
        self.session = session
        self.number = record.attempt
        self._pace, self._price = attempt_options.pace, attempt_options.price
        self._turn = asyncio.Lock()
        self._queue = asyncio.Lock()
        self._calls = itertools.count(1)
        self.phase: Phase = "diagnosis"
        self.steps = 0  # model turns since the agent last changed its phase
        self.relayed_reply: str | None = None  # the model's last reply, if a relay is recording replies
        self.task = record.task_description
        self.ticket_text = record.ticket.text if record.ticket else ""
        self._watch = watch
        self.control = AttemptControl(session, record.attempt, paused=attempt_options.paused)
        self.with_repair = record.with_repair
        self.submitted_at: float | None = None  # the time of its latest answer, on the monotonic clock
        self.last_call_at = 0.0  # when its latest tool call began, on the same clock
        self._began = self.control.clock()
        self._model_silent_since: float | None = None
        self.done = asyncio.Event()
        self.bench = Workbench(
            RestrictedLab(session.lab, session.network.limits.no_login),
            session.network,
            causes_offered(session.folder.record()),
            on_submit=self._submit,
            before_change=watch.before_change,
            on_finish=self._finish if self.with_repair else None,
            design_record=record.design_record,
            result_bytes=attempt_options.result_bytes,
            library=library,
            is_nika_task=bool(session.folder.record().nika_task),
            on_freeze=self._freeze,
        )
        toolsets: list[Toolset] = [registry.load("tool", name) for name in registry.names("tool")]
        self.tools: dict[str, CallableTool] = {t.name: t for ts in toolsets if ts.fits(self.bench) for t in ts.tools}
        self._takes_blocks = "submit_report" in self.tools  # after `submit`, a block in a thought is only a summary

    @property
    def elapsed(self) -> float:
        """The seconds since the hand-over, less any pauses."""
        return self.control.clock() - self._began

    @property
    def model_silence(self) -> float:
        """The seconds for which the agent has been idle, waiting for data from its model service."""
        return 0.0 if self._model_silent_since is None else self.control.clock() - self._model_silent_since

    async def call(self, name: str, arguments: Mapping[str, object], among: Sequence[str] | None = None) -> ToolResult:
        """Run a tool and record the call. `among` limits the tools to those offered at the URL that was called."""
        self.last_call_at = time.monotonic()
        if self._model_silent_since is not None:  # an agent that is still calling tools isn't held up by its model
            self._model_silent_since = self.control.clock()
        await self._slow_down(_CALL_PAUSE)
        if refused := limits.refusal(name, arguments):
            name, arguments = name[:80], {}
        arguments = data_without_keys(arguments)
        result = ToolResult("failed", "The call was cancelled.")
        async with self._queue:  # in a pause only the first waiting call is recorded, so each step shows one more
            call, returned = self._called(name, arguments)
            has_turn = False
            try:
                has_turn = await self.control.turn()
            finally:
                if not has_turn:
                    returned(result, 0)
        if not has_turn:
            return result
        changes, started = len(self._watch.commands), time.monotonic()
        try:
            if refused:
                result = ToolResult("bad_argument", f"Bad argument: {refused}")
            else:
                result = await self._run(call, name, arguments, [*self.tools] if among is None else among)
            result = replace(result, text=without_keys(result.text))
        finally:
            if len(self._watch.commands) > changes:
                self._watch.note_end()
            returned(result, round(time.monotonic() - started, 3))
        self._takes_blocks &= not (name == "submit" and result.status == "ok")
        return replace(result, hints=self.control.take_hints())

    @contextlib.asynccontextmanager
    async def shell(self, node: str) -> AsyncIterator[Shell]:
        """Open a shell for a person. Each command is recorded as a call of `shell`, once it has already started."""

        def began(command: str) -> Ending:
            if may_change := not is_read_only(command):
                self._watch.note(f"{node}$ {command}")
            _, returned = self._called(SHELL_CALL, {"host_name": node, "command": command})

            def ended(code: int, output: str, seconds: float) -> None:
                if may_change:
                    self._watch.note_end()
                returned(ToolResult("ok", with_code(output, code)), seconds)

            return ended

        await self._watch.excuse_current_failures()
        async with open_shell(self.bench.lab, node, began) as shell:
            yield shell

    def hint(self, text: str, cost: int) -> None:
        self.session.emit(events.Hinted(attempt=self.number, phase=self.phase, text=text, cost=cost))

    def waive_repair(self) -> None:
        """End the attempt without grading a repair. A person may choose not to repair."""
        self.with_repair = False
        self.done.set()

    async def report(self, report: AgentReport) -> ToolResult | None:
        """Record an agent's report. If a thought holds a diagnosis block, submit that and return the result."""
        if isinstance(report, Thought | Prompt | WarningReport):
            report = replace(report, text=without_keys(report.text))
        match report:
            case PhaseChange():
                self.phase, self.steps = report.phase, 0
            case ModelWait():
                self._model_silent_since = self.control.clock() if report.waiting else None
            case Prompt(role, text):
                self.session.emit(events.Prompted(attempt=self.number, phase=self.phase, role=role, text=text))
            case WarningReport(text, is_rate_limit):
                self.session.emit(
                    events.AgentWarning(attempt=self.number, phase=self.phase, text=text, is_rate_limit=is_rate_limit)
                )
            case Thought():
                self.steps += 1
                self.bench.latest_reply = report.text.strip() or self.bench.latest_reply
                self.session.emit(
                    events.Reasoned(
                        attempt=self.number,
                        phase=self.phase,
                        text=report.text,
                        input_tokens=report.input_tokens,
                        output_tokens=report.output_tokens,
                        cost_usd=self._price.of(report) if self._price else report.cost_usd,
                        model=report.model,
                    )
                )
                await self._slow_down(min(len(report.text) / _READING_SPEED, 4))
                if (block := block_in(report.text)) is not None and self._takes_blocks:
                    return await self.call("submit_report", {"text": f"=== DIAGNOSIS ==={block}=== END ==="})
        return None

    def _called(self, name: str, arguments: Mapping[str, object]) -> tuple[int, Callable[[ToolResult, float], None]]:
        """Record a call. Return its number, and a function that records its result and duration."""
        number, call = self.number, next(self._calls)
        phase = "submission" if name in TASK_TOOLS else self.phase
        listed = arguments.get("host_names")
        named = [*arguments.values(), *(listed if isinstance(listed, list) else ())]
        nodes = tuple(node.name for node in self.bench.network.nodes if node.name in named)
        self.session.emit(
            events.ToolCalled(attempt=number, phase=phase, call=call, tool=name, arguments=arguments, nodes=nodes)
        )
        return call, lambda result, seconds: self.session.emit(
            events.ToolReturned(
                attempt=number, phase=phase, call=call, status=result.status, output=result.text, seconds=seconds
            )
        )

    async def _run(self, call: int, name: str, arguments: Mapping[str, object], among: Sequence[str]) -> ToolResult:
        try:
            if name not in among:
                raise unknown("tool", name, among, "this phase or server" if name in self.tools else "")
            if self.bench.frozen and self.submitted_at is None and name not in TASK_TOOLS:
                raise BadInput("the diagnosis is frozen, so the network can't be examined any more; call `submit`")
            value = await self.tools[name].call(self.bench, arguments)
            text = value if isinstance(value, str) else codec.dumps(value)
        except BadInput as error:
            return ToolResult("bad_argument", f"Bad argument: {error}")
        except Exception as error:  # noqa: BLE001 - whatever broke, it is ours and not the network's answer
            return ToolResult("failed", f"The tool failed, which says nothing about the network: {error}")
        return ToolResult("ok", text if name == FREEZE_TOOL else str(first_page(self.bench, call, text)))

    def _freeze(self, report: str) -> None:
        self.phase = "submission"
        self.session.emit(events.DiagnosisFrozen(attempt=self.number, phase=self.phase, diagnosis_report=report))

    def _submit(self, submission: Submission) -> None:
        self.session.folder.save_submission(self.number, submission)
        self.submitted_at = time.monotonic()
        self.session.emit(events.Submitted(attempt=self.number, phase="submission", submission=submission))
        if self.with_repair:
            self.phase = "repair"
        else:
            self.done.set()

    def _finish(self) -> None:
        if self.submitted_at is None:
            raise BadInput("there is no diagnosis yet; call `submit` first")
        self.done.set()

    async def _slow_down(self, seconds: float) -> None:
        if self._pace:
            async with self._turn:
                await asyncio.sleep(seconds * self._pace)
