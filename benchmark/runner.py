"""Running cases one after another. A case that fails never ends the run."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from itertools import takewhile

from netdrill.benchmark import batches, cases, nika
from netdrill.benchmark.tickets.writer import with_text
from netdrill.core.backends import choose_backend
from netdrill.core.case import Case
from netdrill.core.entrant import Entrant, Terms
from netdrill.core.errors import NetdrillError, Unsupported
from netdrill.core.events import Listener
from netdrill.core.startup import Filing
from netdrill.core.trial import Result, record_unplayed, run_case


async def run_cases(
    batch: Sequence[Case], entrant: Entrant, terms: Terms, shelf: Filing, listener: Listener | None = None
) -> AsyncIterator[tuple[Case, Result]]:
    shelf = replace(shelf, backend=await choose_backend(shelf.backend))
    name = f"{shelf.suite.name if shelf.suite else ''} · {entrant.options.model or entrant.name}"
    async with batches.running(name, len(batch)) as mark:
        for case in takewhile(lambda _: not batches.is_stopped(mark), batch):
            filing = replace(shelf, fingerprint=nika.fingerprint(case), batch=mark if shelf.suite else None)
            try:
                if absent := cases.lacking(case):
                    raise Unsupported(f"netdrill doesn't have {' or '.join(absent)}; see `env list` and `failure list`")
                ready = await with_text(case, shelf.backend)
            except NetdrillError as error:
                yield case, await record_unplayed(case, entrant, terms, error, filing, listener)
            else:
                yield ready, await run_case(ready, entrant, terms, filing=filing, listener=listener)
