"""The cases that a served simulator offers, by ids that are the same after a restart."""

import re
from collections.abc import Sequence
from functools import lru_cache

from netdrill.benchmark.simulator.simulator import AsyncSimulator
from netdrill.benchmark.suites.stream import LEVELS, Stream
from netdrill.core.case import Case
from netdrill.core.errors import BadInput
from netdrill.core.system.concurrency import off_loop

_KEPT = 1024
_STREAM_ID = re.compile(rf"stream-({'|'.join(LEVELS)})-(\d{{1,18}})-(\d{{1,18}})")


class NoSuchCase(BadInput):
    """An id is neither that of a listed case, nor that of a case of a stream."""


class Catalogue:
    """A suite's cases, and those of every stream. No stream has a fault on a lab where a `held_out` case has it."""

    def __init__(self, simulator: AsyncSimulator, batch: Sequence[Case], held_out: Sequence[Case]) -> None:
        self._cases = {simulator.case_id(case): case for case in batch}
        self._held_out = held_out
        self._generated = lru_cache(_KEPT)(self._generate)  # a client that gets a 429 asks for its case again

    def splits_by_id(self) -> dict[str, str | None]:
        """The split of each listed case, in the order of the ids, which says nothing about the cases."""
        return {case_id: self._cases[case_id].split for case_id in sorted(self._cases)}

    async def find(self, case_id: str) -> Case:
        if found := _STREAM_ID.fullmatch(case_id):
            return await off_loop(lambda: self._generated(found[1], int(found[2]), int(found[3])))
        if case_id not in self._cases:
            raise NoSuchCase(
                f"no such case; GET /v1/cases lists them, and a stream's are stream-DIFFICULTY-SEED-NUMBER, with one "
                f"of {', '.join(LEVELS)}"
            )
        return self._cases[case_id]

    def _generate(self, difficulty: str, seed: int, number: int) -> Case:
        return Stream(difficulty, seed, self._held_out).case(number)
