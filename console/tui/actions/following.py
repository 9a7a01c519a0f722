"""The console's background jobs that follow the selected lab: its checks, its monitoring and its messages."""

import asyncio
import contextlib
import time

from netdrill.console.tui.actions import views
from netdrill.console.tui.state.timeline import Step
from netdrill.console.tui.workspace import Workspace
from netdrill.core.errors import NetdrillError
from netdrill.core.lifecycle import injection
from netdrill.core.store.drill_events import Said
from netdrill.core.store.events import Hinted, moment

_CHECK_PAUSE = 15.0  # seconds between health checks while the session has no new events
_TYPING_PAUSE, _LONGEST_DELAY = 2.0, 45.0
_MONITORING_PAUSE = 5.0  # the interval of the lab's samples
_POLL = 0.25
_NEWS = 5.0  # seconds for which a message is announced


async def keep_checking(app: Workspace) -> None:
    """Rerun the selected lab's checks in the background, spending at most a tenth of the time on them."""
    checked, due = (0, 0), 0.0
    while True:
        started, entry, view = time.monotonic(), app.watched.chosen, app.watched.view
        may_check = view.report and app.has_screen and not (view.is_drill or view.running_attempt or app.watched.replay)
        # A pass over a large lab delays keys, so one that no event has called for waits until the typing stops.
        is_typing = started < app.typeahead.last_key_at + _TYPING_PAUSE
        stale = (id(view), view.revision) != checked or started > due + _LONGEST_DELAY * is_typing
        if entry and app.watched.state(entry) == "running" and not entry.batch and may_check and stale:
            checked, due = (id(view), view.revision), started + _CHECK_PAUSE
            with contextlib.suppress(NetdrillError, OSError):  # the session may have been closed meanwhile
                await injection.check_if_idle(await app.watched.session(), view.report)
        await asyncio.sleep(max(1, 9 * (time.monotonic() - started)))


async def keep_monitoring(app: Workspace) -> None:
    """Read the selected lab's alerts, changes and logs, spending at most a tenth of the time on them.

    A batch's labs come and go, so theirs are read only if the timeline is set to show them.
    """
    read, due = None, 0.0
    while True:
        await asyncio.sleep(_POLL)
        if not ((feed := app.watched.feed) and app.has_screen):
            continue
        is_wanted = views.can_watch(app) and (app.board.agent.shows_monitoring or not feed.entry.batch)
        with contextlib.suppress(NetdrillError, OSError):  # the session may have been closed meanwhile
            if feed.view.trace or app.board.topology.needs_network:
                await app.watched.session()
            if is_wanted and (feed is not read or time.monotonic() > due):
                read, due = feed, time.monotonic() + _MONITORING_PAUSE
                if (session := await app.watched.session()).network.production:
                    started = time.monotonic()
                    await feed.monitoring.read(session)
                    due = max(due, started + 10 * (time.monotonic() - started))


async def read_diff(app: Workspace, row: Step) -> None:
    if (feed := app.watched.feed) and views.can_watch(app):
        await feed.monitoring.read_diff(await app.watched.session(), row)


async def announce_messages(app: Workspace) -> None:
    """Show a notice of what the other side of a drill has just said, if the pane that lists it is out of sight."""
    announced = None
    while True:
        await asyncio.sleep(_POLL if app.watched.is_in_drill else _NEWS / 2)
        attempt = app.watched.view.running_attempt if app.watched.is_in_drill else None
        if not (attempt and attempt.messages) or (last := attempt.messages[-1]) is announced:
            continue
        announced = last
        is_trainees = (isinstance(last, Said) and last.speaker == "trainee") or (isinstance(last, Hinted) and last.cost)
        is_hidden = not app.board.faults.display or app.screen is not app.board
        is_others = bool(is_trainees) == (app.role == "facilitator")
        if is_others and is_hidden and time.time() < moment(last.timestamp) + _NEWS:
            app.tell(str(last))
