"""Each person's record over their drills, and the drill that they should take next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

from netdrill.benchmark.drills import levels
from netdrill.core.sessions.session import list_sessions
from netdrill.core.store.entry import Entry, Scored
from netdrill.core.system.concurrency import off_loop
from netdrill.core.system.text import clock

RECENT = 5  # drills. A trend compares this many with those before, and a random drill avoids their faults
_WEAK_AREAS = 3


@dataclass(frozen=True)
class DrillResult:
    """One drill that a person has finished."""

    date: str
    session_id: str
    lab: str
    cause: str
    family: str
    solved: bool
    hints: int
    time_to_mitigate: float | None
    time_to_repair: float | None


@dataclass(frozen=True)
class Progress:
    """One person's results. The times are medians, in seconds."""

    person: str
    drills: tuple[DrillResult, ...]  # the oldest first
    solved: int
    time_to_mitigate: float | None
    time_to_repair: float | None
    trend: str
    weak_areas: tuple[str, ...]  # the families of fault that they have most often missed, or needed hints for

    @property
    def recent_causes(self) -> frozenset[str]:
        return frozenset(drill.cause for drill in self.drills[-RECENT:])

    def suggestion(self) -> str:
        """A command for the next drill, and the reason for it. This builds labs' plans, so it takes a moment."""
        unaided = sum(drill.solved and not drill.hints for drill in self.drills[-RECENT:])
        level = "easy" if unaided < 2 else "medium" if unaided < 4 else "hard"
        family = next(iter(self.weak_areas), None)
        level = next(each for each in (level, *levels.LEVELS) if levels.LEVELS[each].offers(family))
        seed = levels.new_seed(level, avoid=self.recent_causes, family=family)
        reason = f", to practise {family}" * (levels.family_of(levels.case_for(seed)) == family)
        return f"{levels.command_for(seed, None)}  # {level}{reason}"


def progress_of(entries: Iterable[Entry]) -> dict[str, Progress]:
    """The progress of everyone who has a scored attempt in these sessions, by name. Agents are left out."""
    drills: dict[str, list[DrillResult]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.created_at):
        for scored in entry.scores:
            if scored.person and scored.metrics.counts:
                drills[scored.person].append(_result(entry, scored))
    return {person: _progress(person, own) for person, own in sorted(drills.items())}


async def fresh_seed(level: str, scenario: str | None, person: str) -> int:
    """Draw a seed whose fault the person hasn't had in their latest drills."""
    progress = progress_of(session.entry for session in await list_sessions(everything=True)).get(person)
    return await off_loop(lambda: levels.new_seed(level, scenario, avoid=progress.recent_causes if progress else ()))


def _result(entry: Entry, scored: Scored) -> DrillResult:
    metrics = scored.metrics
    return DrillResult(
        date=entry.created_at[:10],
        session_id=entry.session_id,
        lab=entry.label,
        cause=scored.cause,
        family=scored.family,
        solved=metrics.solved,
        hints=metrics.hints,
        time_to_mitigate=metrics.time_to_mitigate or None,  # 0 means that users were never affected
        time_to_repair=metrics.time_to_repair,
    )


def _progress(person: str, drills: Sequence[DrillResult]) -> Progress:
    return Progress(
        person,
        tuple(drills),
        sum(drill.solved for drill in drills),
        _median(drill.time_to_mitigate for drill in drills),
        _median(drill.time_to_repair for drill in drills),
        _trend(drills),
        _weak_areas(drills),
    )


def _median(times: Iterable[float | None]) -> float | None:
    known = [seconds for seconds in times if seconds is not None]
    return median(known) if known else None


def _trend(drills: Sequence[DrillResult]) -> str:
    """Compare the latest drills with as many before them."""
    if (count := min(len(drills) // 2, RECENT)) < 2:
        return "too few drills to tell"
    earlier, latest = drills[-2 * count : -count], drills[-count:]
    was, now = (sum(drill.solved for drill in part) for part in (earlier, latest))
    text = f"solved {now} of the last {count}, and {was} of the {count} before"
    before, after = (_median(drill.time_to_mitigate for drill in part) for part in (earlier, latest))
    return text + (f"; time to mitigate from {clock(before)} to {clock(after)}" if before and after else "")


def _weak_areas(drills: Sequence[DrillResult]) -> tuple[str, ...]:
    """The families in which at least half of the latest drills were missed or needed a hint, the worst first."""
    by_family: dict[str, list[DrillResult]] = defaultdict(list)
    for drill in drills:
        by_family[drill.family].append(drill)
    trouble = Counter[str]()
    for family, own in by_family.items():
        hard = sum(not drill.solved or bool(drill.hints) for drill in own[-RECENT:])
        trouble[family] = hard if 2 * hard >= len(own[-RECENT:]) else 0
    return tuple(family for family, count in trouble.most_common(_WEAK_AREAS) if count)
