"""Handing a production incident to a test, which then has only the telemetry tools."""

import contextlib
import json

from netdrill.core.case import Case, Problem
from netdrill.core.lifecycle.deployment import new_session
from netdrill.core.lifecycle.preparation import prepare_incident
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.tools.telemetry import TOOLS
from tests.support.labs import scripted


class Monitoring:
    """The telemetry tools, over a real MCP connection. A JSON result is parsed."""

    def __init__(self, connection):
        self.connection = connection

    async def __call__(self, tool, **arguments):
        assert tool in [each.name for each in TOOLS.tools]
        text = await self.connection.whole_result(tool, arguments)
        return json.loads(text) if text.startswith("{") else text

    async def refusal(self, tool, **arguments):
        answer = await self.connection.call(tool, arguments)
        assert answer.is_error, answer.text
        return answer.text

    async def firing(self, name):
        alerts = (await self("list_alerts"))["alerts"]
        return [alert for alert in alerts if alert["name"] == name and "until" not in alert]

    async def diffs(self, host=None):
        changes = (await self("list_changes", host=host, limit=1000))["changes"]
        return {each["id"]: await self("show_change", change_id=each["id"], host=host) for each in changes}


@contextlib.asynccontextmanager
async def incident(scenario, fault=None, seed=0, sight="full", **parameters):
    problems = (Problem(fault, parameters),) if fault else ()
    case = Case(scenario, None, problems, seed, realism="production", sight=sight)
    async with new_session(case) as session:
        await prepare_incident(session, case)
        yield session


async def investigate(session, procedure):
    """Run `procedure(monitoring)` as an attempt, and return its result. A failed assertion in it fails the test."""
    outcome = []

    async def script(connection):
        try:
            outcome.append(await procedure(Monitoring(connection)))
        except Exception as error:  # noqa: BLE001 - it is raised again below
            outcome.append(error)

    result = await run_attempt(session, scripted(script))
    assert outcome, result.reason
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]
