"""Running cases one after another. A case that fails never ends the run."""

from collections.abc import AsyncIterator, Iterable
from dataclasses import replace

from netdrill.benchmark import cases, nika
from netdrill.core.backends import choose_backend
from netdrill.core.case import Case
from netdrill.core.entrant import Entrant, Terms
from netdrill.core.events import Listener
from netdrill.core.startup import Filing
from netdrill.core.trial import Result, record_unsupported, run_case


async def run_cases(
    batch: Iterable[Case], entrant: Entrant, terms: Terms, shelf: Filing, listener: Listener | None = None
) -> AsyncIterator[tuple[Case, Result]]:
    shelf = replace(shelf, backend=await choose_backend(shelf.backend))
    for case in batch:
        filing = replace(shelf, fingerprint=nika.fingerprint(case))
        if absent := cases.lacking(case):
            reason = f"netdrill doesn't have NIKA's {' or '.join(absent)}; see `env list` and `failure list`"
            yield case, await record_unsupported(case, entrant, terms, reason, filing)
        else:
            yield case, await run_case(case, entrant, terms, filing=filing, listener=listener)
