"""One try at an incident, while it lasts. Every tool call and report passes through here, and is recorded."""

import asyncio
import itertools
import time
from collections.abc import Mapping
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
from netdrill.core.tools.tool import Tool, Toolset, Workbench

_READING_SPEED = 70  # characters a second, at a pace of 1
_CALL_PAUSE = 0.25


@dataclass(frozen=True)
class ToolResult:
    status: ToolStatus
    text: str


class Attempt:
    def __init__(self, session: Session, record: AttemptRecord, pace: float = 0.0) -> None:
        """`pace` slows the agent down: 1 is right for a person who is reading along."""
        self._session = session
        self._number = record.attempt
        self._pace = pace
        self._turn = asyncio.Lock()
        self._calls = itertools.count(1)
        self._phase: Phase = "diagnosis"
        self.task = record.task_description
        self.submitted = asyncio.Event()
        self.bench = Workbench(session.lab, session.network, _problems(session), self._submit, record.design_record)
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

    async def report(self, report: AgentReport) -> None:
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
        self._session.folder.save_submission(self._number, submission)
        self.submitted.set()

    async def _slow_down(self, seconds: float) -> None:
        if self._pace:
            async with self._turn:
                await asyncio.sleep(seconds * self._pace)


def _problems(session: Session) -> dict[str, str]:
    """Every installed fault, and any that was injected from a user's own file."""
    installed = {fault.id: fault.definition() for fault in map(load_fault, registry.names("fault"))}
    return {fault.problem_name: fault.definition for fault in session.folder.record().active_faults} | installed
