"""Measures the baselines and the runbook on the faulty cases of `oncall`, to show how hard they are."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benches.shortcuts import AGENTS as SHORTCUTS
from benches.shortcuts import LABS_AT_ONCE, RANDOM_GUESS, report_exclusion

from netdrill.agents.baselines import AlwaysFault, AlwaysHealthy, BelieveTicket
from netdrill.benchmark import suites
from netdrill.core.agent_contract import AgentOptions
from netdrill.core.attempts.agent_loader import load_agent
from netdrill.core.case import Case
from netdrill.core.errors import NetdrillError
from netdrill.core.lifecycle.deployment import SessionOptions, new_session
from netdrill.core.lifecycle.preparation import prepare_incident
from netdrill.core.lifecycle.run import run_attempt
from netdrill.core.scoring.metrics import Submission, Usage, locates, score
from netdrill.core.system.concurrency import together

TRIVIAL = {"always_fault": AlwaysFault, "always_healthy": AlwaysHealthy, "believe_ticket": BelieveTicket}


class Grade(NamedTuple):
    solved: float
    located: float  # it named exactly the faulty devices, whatever cause it gave
    partly_located: float  # it named at least one of them


async def grades_of(case: Case, options: SessionOptions) -> Mapping[str, Grade] | None:
    """Prepare a case once, and have each agent diagnose it in turn. The trivial ones' fixed answers are only scored."""
    answers: dict[str, Submission] = {}
    try:
        async with new_session(case, options) as session:
            latest = await prepare_incident(session, case)
            for name in (*SHORTCUTS, "runbook"):
                result = await run_attempt(session, await load_agent(name), ticket=case.ticket, latest_report=latest)
                if not result.metrics.counts:
                    report_exclusion(case, f"{name} ended as {result.outcome}: {result.reason}")
                    return None
                latest = result.attempt.checks_after
                answers[name] = session.folder.submission(result.attempt.attempt) or Submission(False)
            truth, nodes = session.folder.truth(result.attempt.attempt), [node.name for node in session.network.nodes]
    except NetdrillError as error:
        report_exclusion(case, str(error))
        return None
    for name, kind in TRIVIAL.items():
        is_anomaly, devices = kind(AgentOptions()).answer(case.ticket.text if case.ticket else "", nodes)
        answers[name] = Submission(is_anomaly, tuple(devices))
    right = frozenset[str]().union(*truth.accepted_devices)
    grades = {
        name: Grade(
            score(truth, answer, Usage(), "answered").solved,
            locates(truth, answer),
            not right.isdisjoint(answer.faulty_devices),
        )
        for name, answer in answers.items()
    }
    single = sum(len(devices) == 1 for devices in truth.accepted_devices)
    return grades | {RANDOM_GUESS: Grade(0, single / len(nodes), len(right) / len(nodes))}


def table(results: Sequence[Mapping[str, Grade] | None]) -> str:
    counted = list(filter(None, results))
    rows = [["Agent", "Solved", "Right devices", "One right device"], ["---", "--:", "--:", "--:"]]
    for name in counted[0]:
        shares = (fmean(column) for column in zip(*(grades[name] for grades in counted), strict=True))
        rows.append([name if name == RANDOM_GUESS else f"`{name}`", *(f"{share:.0%}" for share in shares)])
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([*lines, "", f"{len(counted)} cases were counted, and {len(results) - len(counted)} excluded."])


async def measure(runs: int) -> None:
    """Print the table. Each case runs once, whatever `runs` is."""
    faulty = [case for case in suites.read(Path("oncall"))[1] if case.problems]
    with tempfile.TemporaryDirectory() as results:
        options = SessionOptions(result_dir=Path(results), listed=False)
        print(table(await together((grades_of(case, options) for case in faulty), limit=LABS_AT_ONCE + 1)))
