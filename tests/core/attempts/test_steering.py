import asyncio

import pytest

from netdrill.core.attempts import controls
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.store import events
from netdrill.core.store.attempt_clock import AttemptClock
from tests.support.labs import booted, eventually, inject, scripted, submit

pytestmark = pytest.mark.usefixtures("home")


async def test_a_pause_holds_calls_and_is_not_charged():
    async def script(connection):
        controls.steer(session, "pause")
        await eventually(lambda: any(isinstance(event, events.Steered) for event in session.folder.transcript(1)))
        answer = asyncio.ensure_future(submit(connection))
        await asyncio.wait([answer], timeout=limit + 1)
        assert not answer.done()
        controls.steer(session, "resume")
        await answer

    limit = 5
    async with booted() as session:
        result = await run_attempt(session, scripted(script), AttemptOptions(time_limit=limit))
        with pytest.raises(BadInput, match="no agent is at work"):
            controls.steer(session, "stop")
    assert (result.solved, result.attempt.assisted) == (True, False)
    assert result.attempt.paused_seconds > limit


async def test_an_attempt_that_starts_paused_shows_one_more_call_at_each_step_and_is_graded_though_still_paused():
    async def script(connection):
        await asyncio.gather(*(connection.call("exec_shell", {"host_name": "pc1", "command": "id"}) for _ in range(3)))
        await submit(connection, ["pc1"], ["link_down"])
        await connection.call("finish_repair", {})

    def count(kind):
        return sum(isinstance(event, kind) for event in session.folder.transcript(1))

    async with booted() as session:
        await inject(session, "link_down", host_name="pc1")
        attempt = asyncio.ensure_future(
            run_attempt(session, scripted(script), AttemptOptions(paused=True, repair=True))
        )
        for steps in range(5):
            await eventually(lambda steps=steps: count(events.ToolCalled) > steps)
            await eventually(lambda steps=steps: count(events.ToolReturned) >= steps)  # the last may still be running
            assert (count(events.ToolCalled), count(events.ToolReturned)) == (steps + 1, steps)
            controls.steer(session, "step")
        result = await attempt
    assert (result.solved, result.metrics.repaired) == (True, False)


def test_an_attempts_clock_stands_still_in_each_pause():
    def at(second):
        return f"2026-01-01T00:00:{second:02}+00:00"

    orders = {10: "pause", 12: "step", 20: "resume", 30: "pause"}
    clock = AttemptClock(at(5), [events.Steered(attempt=1, order=o, timestamp=at(s)) for s, o in orders.items()])
    assert [clock.seconds_at(events.moment(at(second))) for second in (2, 8, 15, 25, 59)] == [-3, 3, 5, 10, 15]
