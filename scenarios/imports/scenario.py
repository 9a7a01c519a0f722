"""Making a Scenario from a lab's files. What is learnt by booting the lab is cached until the files change."""

import contextlib
import hashlib
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from netdrill.core import settings
from netdrill.core.errors import BadInput, LabError
from netdrill.core.network import Network, Scenario
from netdrill.core.system import codec
from netdrill.core.system.concurrency import to_the_end
from netdrill.core.system.files import locked
from netdrill.scenarios.imports import intentfile
from netdrill.scenarios.imports.draft import Draft
from netdrill.scenarios.imports.learning import learn
from netdrill.scenarios.imports.standins import bare_network
from netdrill.scenarios.imports.startup_errors import kernel_needs

SIZE_LIMIT = 4 << 20

_CACHE_VERSION = 11  # raise it when learning would give another result


def from_file(path: Path, edits: Path, build: Callable[[], Network]) -> Scenario:
    """A Scenario that calls `build`, and then applies the user's intent file at `edits` if it exists."""
    return Scenario(str(path), lambda _: intentfile.applied(build(), edits), intent_file=edits)


def learnt_from(path: Path, edits: Path, read: Callable[[Path], Draft]) -> Scenario:
    """A Scenario for a lab that `read` parses, and whose intent is learnt by booting it."""
    scenario = from_file(path, edits, lambda: to_the_end(partial(_learn_cached, read(path))))
    return replace(scenario, lint=lambda: _lint(read(path)))


def _lint(draft: Draft) -> list[str]:
    """What can be said of a lab without booting it: what is passed over or stood in for, and what the kernel needs."""
    notices = list(bare_network(draft).notices)
    for machine in draft.machines.values():
        notices += [f"{place} needs {feature} in the kernel" for feature, place in kernel_needs(machine)]
    return notices


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


async def _learn_cached(draft: Draft) -> Network:
    """Load a draft's learnt Network from the cache, or else learn it and cache it."""
    digest = hashlib.sha256(codec.dumps([_CACHE_VERSION, draft.description, bare_network(draft)]).encode()).hexdigest()
    kept = settings.cache_dir() / "learnt" / f"{draft.name}-{digest[:16]}.json"
    kept.parent.mkdir(parents=True, exist_ok=True)
    async with locked(kept.with_suffix(".lock")):
        with contextlib.suppress(BadInput):  # it isn't there, or is damaged
            return codec.load(Network, kept)
        _tell(f"Learning {draft.name}: it is booted once, and watched until it settles")
        try:
            network = await learn(draft, _tell)
        except LabError as error:
            raise BadInput(f"{draft.name} doesn't boot: {error}") from error
        codec.save(kept, network)
        return network
