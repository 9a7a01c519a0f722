"""The console's background jobs that follow the selected lab: its checks, its monitoring and its messages."""

import asyncio
import contextlib
import time

from netdrill.console.tui.actions import views
from netdrill.console.tui.state.timeline import Step
from netdrill.console.tui.workspace import Workspace
from netdrill.core.errors import NetdrillError
from netdrill.core.store.drill_events import Said
from netdrill.core.store.events import Hinted, moment
from netdrill.core.system.concurrency import preload

_CHECK_PAUSE = 15.0  # seconds between health checks while the session has no new events
_MONITORING_PAUSE = 5.0  # the interval of the lab's samples
_REST = 20  # a periodic job begins no oftener than this many times as long as it takes
_TYPING_PAUSE, _LONGEST_DELAY = 1.0, 20.0
_POLL = 0.25
_NEWS = 5.0  # seconds for which a message is announced


async def keep_checking(app: Workspace) -> None:
    """Rerun the selected lab's checks in the background, spending at most a tenth of the time on them."""
    checked, due = (0, 0), 0.0
    while True:
        started, entry, view = time.monotonic(), app.watched.chosen, app.watched.view
        may_check = view.report and app.has_screen and not (view.is_drill or view.running_attempt or app.watched.replay)
        due = min(due, started) if (id(view), view.revision) != checked else due
        if entry and app.watched.state(entry) == "running" and not entry.batch and may_check and _is_time(app, due):
            checked = id(view), view.revision
            with contextlib.suppress(NetdrillError, OSError):  # the session may have been closed meanwhile
                await preload("netdrill.core.lifecycle.injection")
                from netdrill.core.lifecycle import injection

                await injection.check_if_idle(await app.watched.session(), view.report)
            due = started + max(_CHECK_PAUSE, _REST * (time.monotonic() - started))
        await asyncio.sleep(max(1, 9 * (time.monotonic() - started)))


async def keep_monitoring(app: Workspace) -> None:
    """Read the selected lab's alerts, changes and logs in the background.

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
            if is_wanted and (feed is not read or _is_time(app, due)):
                read, due = feed, time.monotonic() + _MONITORING_PAUSE
                if (session := await app.watched.session()).network.production:
                    started = time.monotonic()
                    await feed.monitoring.read(session)
                    due = max(due, started + _REST * (time.monotonic() - started))


def _is_time(app: Workspace, due: float) -> bool:
    """Whether to run a background job. On a large lab it would delay keys, so it waits a while for typing to stop."""
    now = time.monotonic()
    return now >= due + _LONGEST_DELAY * (now < app.typeahead.last_key_at + _TYPING_PAUSE)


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
