"""The top line: which session this is, how healthy it is, and what the agent has spent."""

import math
from collections.abc import Iterator, Sequence

from rich.text import Text

from netdrill.console.tui.state.monitoring import Monitoring
from netdrill.console.tui.state.timeline import spending
from netdrill.console.tui.state.watch import Watch
from netdrill.console.tui.styling import BARS, MUTED, Colours, line, spinner, spread
from netdrill.core.system.text import clock, counted

_WIDE = 140  # the least width at which the session's id is shown


def header(watched: Watch, waiting_for: Sequence[str], colours: Colours, width: int) -> Text:
    view, left, right = watched.view, line(("netdrill  ", f"bold {colours.accent}")), line()
    left = line(left, ("facilitating ", colours.warn)) if watched.role == "facilitator" else left
    if entry := watched.chosen:
        left = line(left, (entry.label, "bold"), (f" · {entry.session_id}" * (width >= _WIDE), MUTED), " · ")
    activity, is_a_wait = (waiting_for[-1], True) if waiting_for and not view.is_paused else _activity(watched)
    left = line(left, (f"{spinner()} " * is_a_wait, colours.accent), activity)
    if report := view.report:
        holding = report.total - len(report.failures)
        right = line(f"checks {holding}/{report.total} ", colours.bar(holding / report.total, 8, colours.bad))
    if view.attempt and view.attempt.calls:
        spent = counted(view.attempt.calls, "call"), spending(view.attempt.tokens, view.attempt.cost) * (width >= 100)
        right = line(right, "  " * bool(right.plain), " · ".join(filter(None, spent)))
    if watched.feed and watched.chosen and watched.is_alive(watched.chosen) and watched.feed.monitoring.revision:
        for part in _monitoring(watched.feed.monitoring, colours):
            if left.cell_len + part.cell_len + right.cell_len + 4 <= width:
                right = line(part, "  " * bool(right.plain), right)
    return spread(left, right, width)


def _monitoring(monitoring: Monitoring, colours: Colours) -> Iterator[Text]:
    """Yield how many alerts are firing, and then how many of the lab's probes are failing, with their trend."""
    yield line((counted(monitoring.firing, "alert"), colours.warn if monitoring.firing else MUTED))
    if failing := monitoring.failing_probes:
        trend = "".join(BARS[math.ceil(min(count / monitoring.probes, 1) * (len(BARS) - 1))] for count in failing)
        yield line(f"{failing[-1]:.0f} of {monitoring.probes} probes fail ", (trend, colours.warn))


def is_waiting(watched: Watch) -> bool:
    """Whether the selected session is still being prepared, so that the header shows a spinner."""
    return _activity(watched)[1]


def _activity(watched: Watch) -> tuple[str, bool]:
    view, entry, feed = watched.view, watched.chosen, watched.feed
    if not (entry and feed):
        return "", False
    if not watched.replay and watched.state(entry) not in ("starting", "running"):
        return "dead" if watched.state(entry) == "dead" else "closed", False
    if (attempt := view.running_attempt) and (own := view.timeline.clock):
        before = "on call" if view.is_drill else "diagnosing"
        doing = before if not attempt.submitted else "repairing" if attempt.started.repair else "checking"
        return f"{'paused at' if view.is_paused else doing} {clock(own.seconds_at(feed.now))}", False
    live = not watched.replay
    if view.progress:
        return "building the node image", live
    if view.secret:
        return "setting the scene", live
    if any(fault.state == "proving" for fault in view.faults.values()):
        return "proving the fault", live
    return ("closed", False) if view.closed else ("running", False) if view.report else ("booting", live)
