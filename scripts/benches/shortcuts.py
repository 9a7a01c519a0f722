"""Measures how often each shortcut agent names a right device, to show how easy a suite's cases are."""

import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from netdrill.benchmark import suites
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.case import Case
from netdrill.core.errors import NetdrillError
from netdrill.core.lifecycle.deployment import SessionOptions, new_session
from netdrill.core.lifecycle.preparation import prepare_incident
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.production import REALISMS
from netdrill.core.system.concurrency import together

# `youngest_daemon` goes first, because each attempt adds lines to the logs whose lengths it compares.
AGENTS = ("youngest_daemon", "first_oddity", "odd_sibling", "worst_pinger", "last_change")
RANDOM_GUESS = "A random guess"
LABS_AT_ONCE = 3


@dataclass(frozen=True)
class Answers:
    """What the agents said about one case."""

    nodes: int
    right_devices: frozenset[str]  # empty for a healthy case
    blamed: Mapping[str, str | None]  # the device that each agent named, or None if it said "healthy"


@dataclass(frozen=True)
class Rates:
    """The agents' results on a list of cases. A rate is left out if there is no case to measure it on."""

    right_device: Mapping[str, float]  # the share of faulty cases, by agent and for RANDOM_GUESS
    false_alarms: Mapping[str, float]  # the share of healthy cases, by agent
    faulty: int
    healthy: int
    excluded: int


async def rates(cases: Sequence[Case], labs_at_once: int = LABS_AT_ONCE) -> Rates:
    """Run every shortcut agent on every case, and return how often each was right."""
    with tempfile.TemporaryDirectory() as results:
        options = SessionOptions(result_dir=Path(results), listed=False)
        return summarise(await together((answers_to(case, options) for case in cases), limit=labs_at_once))


async def answers_to(case: Case, options: SessionOptions) -> Answers | None:
    """Prepare a case's incident once, and hand it to each agent in turn. Returns None if the case is excluded.

    If one agent's attempt doesn't count, the case is excluded for all, so that their rates cover the same cases.
    """
    blamed: dict[str, str | None] = {}
    try:
        async with new_session(case, options) as session:
            latest = await prepare_incident(session, case)
            for agent in AGENTS:
                result = await run_attempt(session, await load_agent(agent), latest_report=latest)
                latest = None
                submission = session.folder.submission(result.attempt.attempt)
                if result.outcome != "answered" or not submission:
                    report_exclusion(case, f"{agent} ended as {result.outcome}: {result.reason}")
                    return None
                blamed[agent] = next(iter(submission.faulty_devices), None)
            truth = session.folder.truth(result.attempt.attempt)
            return Answers(len(session.network.nodes), frozenset().union(*truth.accepted_devices), blamed)
    except NetdrillError as error:
        report_exclusion(case, str(error))
        return None


def report_exclusion(case: Case, reason: str) -> None:
    faults = "+".join(problem.name for problem in case.problems) or "healthy"
    print(f"Excluded {faults} on {case.scenario}: {reason}", file=sys.stderr)


def summarise(results: Sequence[Answers | None]) -> Rates:
    faulty = [each for each in results if each and each.right_devices]
    healthy = [each for each in results if each and not each.right_devices]
    right = {agent: [float(each.blamed[agent] in each.right_devices) for each in faulty] for agent in AGENTS}
    right[RANDOM_GUESS] = [len(each.right_devices) / each.nodes for each in faulty]
    alarms = {agent: [each.blamed[agent] is not None for each in healthy] for agent in AGENTS}
    return Rates(
        right_device={name: sum(scores) / len(scores) for name, scores in right.items() if scores},
        false_alarms={name: sum(raised) / len(raised) for name, raised in alarms.items() if raised},
        faulty=len(faulty),
        healthy=len(healthy),
        excluded=results.count(None),
    )


def table(columns: Mapping[str, Rates]) -> str:
    """Return a Markdown table with two columns for each list of cases, under the title that it is given."""
    rows = [
        ["Agent", *(f"{title}: {rate}" for title in columns for rate in ("right device", "false alarms"))],
        ["---", *["--:"] * 2 * len(columns)],
    ]
    shares = [share for each in columns.values() for share in (each.right_device, each.false_alarms)]
    for name in (*AGENTS, RANDOM_GUESS):
        label = f"`{name}`" if name in AGENTS else name
        rows.append([label, *(f"{share[name]:.0%}" if name in share else "-" for share in shares)])
    rows.append(["Cases counted", *(str(count) for each in columns.values() for count in (each.faulty, each.healthy))])
    rows.append(["Cases excluded", *(cell for each in columns.values() for cell in (str(each.excluded), ""))])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


async def measure(runs: int) -> None:
    """Print the table for the `selected` suite, as clean and as production. Each case runs once, whatever `runs` is."""
    print(table({realism.title(): await rates(suites.read(None, realism=realism)[1]) for realism in REALISMS}))
