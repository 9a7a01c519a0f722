"""Printing a session's events as lines of text, while a command runs."""

import sys
from typing import TYPE_CHECKING, Self, TextIO

from netdrill.core.store import events
from netdrill.core.system.text import one_line, printable
from netdrill.core.tools.gist import gist

if TYPE_CHECKING:
    from rich.progress import Progress


class EventPrinter:
    """A session listener that prints each event. On a terminal, a long wait is shown as a progress bar."""

    def __init__(self, stream: TextIO | None = None, *, calls: bool = True) -> None:
        self._stream = stream or sys.stderr
        self._show_calls = calls
        self._calls: dict[int, events.ToolCalled] = {}
        self._bar: Progress | None = None
        self._stage = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._end_bar()

    def __call__(self, event: events.Event) -> None:
        match event:
            case events.Progressed():
                self._progress(event)
            case events.ToolCalled():
                self._calls[event.call] = event
            case events.ToolReturned():
                call = self._calls.pop(event.call)
                if self._show_calls:
                    self._line(f"    {one_line(str(call), 72)}  → {one_line(gist(call, event), 48)}")
            case events.Reasoned() | events.AgentWarning():
                if self._show_calls and event.text:
                    self._line(f"  {one_line(event.text, 400)}")
            case (
                events.Checked()
                | events.SessionClosed()
                | events.FaultRejected()
                | events.Submitted()
                | events.LabModified()
            ):
                pass  # the command itself prints the outcome of these
            case _:
                self._line(str(event))

    def _line(self, text: str) -> None:
        self._end_bar()
        print(printable(text), file=self._stream, flush=True)

    def _progress(self, event: events.Progressed) -> None:
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import Progress

            if not self._bar:
                self._bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
                self._bar.add_task("", total=1)
                self._bar.start()
            self._bar.update(self._bar.task_ids[0], description=event.stage, completed=event.done)
        elif event.stage != self._stage:
            print(f"{event.stage} ({event.done:.0%})", file=sys.stderr, flush=True)
        self._stage = event.stage
        if event.done >= 1:
            self._end_bar()

    def _end_bar(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None
