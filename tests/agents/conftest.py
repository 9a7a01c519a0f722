from pathlib import Path

import pytest

from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.attempts.options import AttemptOptions
from netdrill.core.lifecycle.run import run_attempt


@pytest.fixture
def attempt(session):
    """Runs a command agent in the module's `session`, and returns its result and what it printed."""

    async def run(name, source=None, attempt_options=AttemptOptions(), **options):
        if source:
            Path("agent.py").write_text(source)
        result = await run_attempt(session, await load_agent(name, **options), attempt_options)
        return result, session.folder.agent_log(result.attempt.attempt).read_text()

    return run
