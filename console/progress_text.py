"""A person's progress as text, for the command line and the console alike."""

from netdrill.benchmark.drills.progress import DrillResult, Progress
from netdrill.core.system.text import clock, counted

NOBODY = "Nobody has finished a drill yet. Take one with `netdrill walkthrough`."

_LISTED = 20  # drills


def described(progress: Progress, *, with_drills: bool) -> str:
    facts = {
        "Time to mitigate": _median(progress.time_to_mitigate),
        "Time to repair": _median(progress.time_to_repair),
        "Trend": progress.trend,
        "Weak areas": ", ".join(progress.weak_areas) or "none so far",
        "Next": progress.suggestion(),
    }
    lines = [f"{progress.person}: solved {progress.solved} of {counted(len(progress.drills), 'drill')}"]
    lines += (f"  {name:<18}{value}" for name, value in facts.items())
    if with_drills:
        rows = [("DATE", "LAB", "CAUSE", "RESULT", "MITIGATED", "REPAIRED"), *map(_row, progress.drills[-_LISTED:])]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines += ["", *("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)]
    return "\n".join(lines)


def _median(seconds: float | None) -> str:
    return "none yet" if seconds is None else f"{clock(seconds)} (median)"


def _row(drill: DrillResult) -> tuple[str, ...]:
    result = ("solved" if drill.solved else "missed") + f", {counted(drill.hints, 'hint')}" * bool(drill.hints)
    times = ("-" if seconds is None else clock(seconds) for seconds in (drill.time_to_mitigate, drill.time_to_repair))
    return drill.date, drill.lab, drill.cause, result, *times
