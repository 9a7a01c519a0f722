"""The top line: which session this is, how healthy it is, and what the agent has spent."""

from datetime import datetime

from textual.widgets import Static

from netdrill.console.tui.ink import MUTED, ink_of, line, spread
from netdrill.console.tui.view import View
from netdrill.console.tui.watch import Listed
from netdrill.core.text import counted

_WIDE = 118  # columns from which there is room for the session's id


class Header(Static):
    def show(self, listed: Listed | None, view: View) -> None:
        ink, width = ink_of(self), self.app.size.width - 2
        left, right = line(("netdrill  ", f"bold {ink.accent}")), line()
        if listed:
            session_id = f" · {listed.entry.session_id}" if width >= _WIDE else ""
            left = line(left, (listed.entry.label, "bold"), (session_id, MUTED), " · ", _activity(listed, view))
        if report := view.report:
            holding = report.total - len(report.failures)
            right = line(f"checks {holding}/{report.total} ", ink.bar(holding / report.total, 8, ink.bad))
        if view.attempt:
            spent = [counted(len(view.calls), "call")]
            spent += [f"{view.tokens / 1000:.1f}k tok"] * bool(view.tokens) + [f"${view.cost:.3f}"] * bool(view.cost)
            right = line(right, "  ", " · ".join(spent))
        self.update(spread(left, right, width), layout=False)


def _activity(listed: Listed, view: View) -> str:
    if listed.state not in ("starting", "running"):
        return "dead" if listed.state == "dead" else "closed"
    if view.attempt and view.diagnosing:
        seconds = int((datetime.now().astimezone() - datetime.fromisoformat(view.attempt.timestamp)).total_seconds())
        return f"diagnosing {seconds // 60:02}:{seconds % 60:02}"
    if any(fault.state == "proving" for fault in view.faults.values()):
        return "proving the fault"
    return "running" if view.report else "building the image" if view.progress else "booting"
