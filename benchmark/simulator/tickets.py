"""Writing the ticket of a case once, for all of its episodes. That takes a trial in a lab of its own."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any

from netdrill.benchmark import cases
from netdrill.core.case import Case

_KEPT = 256


class Tickets:
    """The tickets that have been written lately, or that are being written."""

    def __init__(self, write: Callable[[Case], Coroutine[Any, Any, Case]]) -> None:
        self._write = write
        self._by_case: dict[str, asyncio.Task[Case]] = {}  # oldest first

    async def with_text(self, case: Case) -> Case:
        """Return a case with its ticket's text. Raises any error from the trial, which a later call repeats."""
        if not case.ticket or case.ticket.text:
            return case
        writing = self._by_case.get(key := cases.digest([case]))
        if not writing or (writing.done() and writing.exception()):
            writing = self._by_case[key] = asyncio.create_task(self._write(case))
            for old in [name for name, task in self._by_case.items() if task.done()][:-_KEPT]:
                del self._by_case[old]
        return replace(case, ticket=(await asyncio.shield(writing)).ticket)

    async def close(self) -> None:
        for writing in self._by_case.values():
            writing.cancel()
        await asyncio.gather(*self._by_case.values(), return_exceptions=True)
