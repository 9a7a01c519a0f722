import asyncio

import pytest

from netdrill.core.attempts import controls
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.errors import BadInput
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.store import events
from tests.support.labs import booted, eventually, scripted, submit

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
