"""The top line: which session this is, how healthy it is, and what the agent has spent."""

from collections.abc import Sequence

from rich.text import Text

from netdrill.console.tui.ink import MUTED, Ink, line, spinner, spread
from netdrill.console.tui.state.timeline import spending
from netdrill.console.tui.state.watch import Watch
from netdrill.core.system.text import clock, counted

_WIDE = 140  # columns from which there is room for the session's id


def header(watched: Watch, waiting_for: Sequence[str], ink: Ink, width: int) -> Text:
    view, left, right = watched.view, line(("netdrill  ", f"bold {ink.accent}")), line()
    if entry := watched.chosen:
        left = line(left, (entry.label, "bold"), (f" · {entry.session_id}" * (width >= _WIDE), MUTED), " · ")
    activity, is_a_wait = (waiting_for[-1], True) if waiting_for else _activity(watched)
    left = line(left, (f"{spinner()} " * is_a_wait, ink.accent), activity)
    if report := view.report:
        holding = report.total - len(report.failures)
        right = line(f"checks {holding}/{report.total} ", ink.bar(holding / report.total, 8, ink.bad))
    if view.effort and view.effort.calls:
        spent = counted(view.effort.calls, "call"), spending(view.effort.tokens, view.effort.cost) * (width >= 100)
        right = line(right, "  ", " · ".join(filter(None, spent)))
    return spread(left, right, width)


def is_waiting(watched: Watch) -> bool:
    return _activity(watched)[1]


def _activity(watched: Watch) -> tuple[str, bool]:
    view, entry, feed = watched.view, watched.chosen, watched.feed
    if not (entry and feed):
        return "", False
    if not watched.replay and watched.state(entry) not in ("starting", "running"):
        return "dead" if watched.state(entry) == "dead" else "closed", False
    if effort := view.at_work:
        doing = "diagnosing" if not effort.submitted else "repairing" if effort.started.repair else "checking"
        return f"{'paused at' if effort.paused_at else doing} {clock(effort.seconds(feed.now))}", False
    live = not watched.replay
    if view.progress:
        return "building the node image", live
    if view.secret:
        return "setting the scene", live
    if any(fault.state == "proving" for fault in view.faults.values()):
        return "proving the fault", live
    return ("closed", False) if view.closed else ("running", False) if view.report else ("booting", live)
