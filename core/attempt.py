"""One try at an incident, while it lasts. Every tool call and report passes through here, and is recorded."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from netdrill.core import events, registry
from netdrill.core.contract import TASK_TOOLS, AgentReport, Phase, PhaseChange, Setback, Thought
from netdrill.core.errors import BadInput, unknown
from netdrill.core.events import ToolStatus
from netdrill.core.fault import load_fault
from netdrill.core.scoring import Submission
from netdrill.core.session import Session
from netdrill.core.store import codec
from netdrill.core.store.records import AttemptRecord
from netdrill.core.tools.paging import first_page
from netdrill.core.tools.report import block_in
from netdrill.core.tools.tool import Tool, Toolset, Workbench

_READING_SPEED = 70  # characters a second, at a pace of 1
_CALL_PAUSE = 0.25


@dataclass(frozen=True)
class ToolResult:
    status: ToolStatus
    text: str


class Attempt:
    def __init__(
        self,
        session: Session,
        record: AttemptRecord,
        before_change: Callable[[str], Awaitable[None]],
        pace: float = 0.0,
    ) -> None:
        """`pace` slows the agent down: 1 is right for a person who is reading along."""
        self._session = session
        self._number = record.attempt
        self._pace = pace
        self._turn = asyncio.Lock()
        self._calls = itertools.count(1)
        self._phase: Phase = "diagnosis"
        self.task = record.task_description
        self._before_change = before_change
        self._answer_is_final = False
        self.with_repair = record.with_repair
        self.submitted_at: float | None = None  # for the first time, on the monotonic clock
        self.done = asyncio.Event()
        self.bench = Workbench(
            session.lab,
            session.network,
            _problems(session),
            on_submit=self._submit,
            before_change=self._change,
            on_finish=self._finish if self.with_repair else None,
            design_record=record.design_record,
        )
        toolsets: list[Toolset] = [registry.load("tool", name) for name in registry.names("tool")]
        self.tools: dict[str, Tool] = {t.name: t for ts in toolsets if ts.fits(self.bench) for t in ts.tools}

    async def call(self, name: str, arguments: Mapping[str, object]) -> ToolResult:
        await self._slow_down(_CALL_PAUSE)
        call, started = next(self._calls), time.monotonic()
        phase = "submission" if name in TASK_TOOLS else self._phase
        nodes = tuple(node.name for node in self.bench.network.nodes if node.name in arguments.values())
        self._session.emit(
            events.ToolCalled(attempt=self._number, phase=phase, call=call, tool=name, arguments=arguments, nodes=nodes)
        )
        result = ToolResult("failed", "The call was cancelled.")
        try:
            result = await self._run(call, name, arguments)
        finally:
            seconds = round(time.monotonic() - started, 3)
            self._session.emit(
                events.ToolReturned(
                    attempt=self._number,
                    phase=phase,
                    call=call,
                    status=result.status,
                    output=result.text,
                    seconds=seconds,
                )
            )
        return result

    async def report(self, report: AgentReport) -> ToolResult | None:
        """A thought that holds a diagnosis block is also submitted, and this is what came of that."""
        match report:
            case PhaseChange():
                self._phase = report.phase
            case Setback():
                self._session.emit(events.Stumbled(attempt=self._number, phase=self._phase, text=report.text))
            case Thought():
                self._session.emit(
                    events.Reasoned(
                        attempt=self._number,
                        phase=self._phase,
                        text=report.text,
                        input_tokens=report.input_tokens,
                        output_tokens=report.output_tokens,
                        cost_usd=report.cost_usd,
                    )
                )
                await self._slow_down(min(len(report.text) / _READING_SPEED, 4))
                if block_in(report.text) is not None:
                    return await self.call("submit_report", {"text": report.text})
        return None

    async def _run(self, call: int, name: str, arguments: Mapping[str, object]) -> ToolResult:
        try:
            if name not in self.tools:
                raise unknown("tool", name, self.tools)
            value = await self.tools[name].call(self.bench, arguments)
            text = value if isinstance(value, str) else codec.dumps(value)
        except BadInput as error:
            return ToolResult("bad_argument", f"Bad argument: {error}")
        except Exception as error:  # noqa: BLE001 - whatever broke, it is ours and not the network's answer
            return ToolResult("failed", f"The tool failed, which says nothing about the network: {error}")
        return ToolResult("ok", str(first_page(self.bench, call, text)))

    def _submit(self, submission: Submission) -> None:
        if self._answer_is_final:  # or an agent could find the cause by trying fixes
            raise BadInput("the repair has begun, so the diagnosis that was submitted stands")
        self._session.folder.save_submission(self._number, submission)
        self.submitted_at = self.submitted_at or time.monotonic()
        if self.with_repair:
            self._phase = "repair"
        else:
            self.done.set()

    async def _change(self, command: str) -> None:
        self._answer_is_final = self.with_repair and self.submitted_at is not None
        await self._before_change(command)

    def _finish(self) -> None:
        if self.submitted_at is None:
            raise BadInput("there is no diagnosis yet; call `submit` first")
        self.done.set()

    async def _slow_down(self, seconds: float) -> None:
        if self._pace:
            async with self._turn:
                await asyncio.sleep(seconds * self._pace)


def _problems(session: Session) -> dict[str, str]:
    """Every installed fault, and any that was injected from a user's own file. A rubric asks for no cause by id."""
    installed = {fault.id: fault.definition() for fault in map(load_fault, registry.names("fault"))}
    record = session.folder.record()
    return {fault.problem_name: fault.definition for fault in record.active_faults if not record.rubric} | installed
