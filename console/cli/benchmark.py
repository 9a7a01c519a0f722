"""netdrill benchmark"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.agent import row_of, terms, verdict_of
from netdrill.console.cli.audit import audit
from netdrill.console.cli.output import listing, note, say, say_json
from netdrill.console.cli.running import command, group
from netdrill.core.errors import BadInput

if TYPE_CHECKING:
    from netdrill.core.case import Case

app = group("Run cases from boot to score.")

app.command()(audit)

_BREAKDOWNS = {"invalid", "provider_error", "agent_error"}


@app.command()
@command
async def run(
    scenario: Annotated[str | None, typer.Argument(help="With --problem, for one case.")] = None,
    problem: Annotated[
        list[str] | None, typer.Option("--problem", help="A fault's id, or `healthy`. Repeatable.")
    ] = None,
    size: options.Size = None,
    pairs: options.Set = None,
    config: Annotated[
        Path | None, typer.Option("--config", help="A suite's name, a YAML file, or FaulT-Bench's .txt file or folder.")
    ] = None,
    seed: options.Seed = None,
    agent: options.Agent = None,
    model: options.Model = None,
    provider: options.Provider = None,
    max_steps: options.MaxSteps = None,
    effort: options.Effort = None,
    no_design: options.NoDesign = False,
    time_limit: options.TimeLimit = None,
    ticket: options.Ticket = "",
    persona: options.Persona = "",
    ticket_text: options.TicketText = "",
    repair: options.Repair = False,
    settle_time: options.SettleTime = None,
    judging: Annotated[bool, typer.Option("--judge", help="Have a model judge each attempt.")] = False,
    judge_model: Annotated[str | None, typer.Option("--judge-model", help="Any LiteLLM model name.")] = None,
    judge_provider: Annotated[str | None, typer.Option("--judge-provider", help="As -p.")] = None,
    backend: options.Backend = None,
    result_dir: options.ResultDir = None,
    tag: Annotated[str | None, typer.Option("--session-tag", help="A word for the sessions' ids.")] = None,
    as_json: options.Json = False,
) -> int:
    """Run one case, or every case in a file, each on a new lab. With neither, the `selected` suite.

    Exits 1 if no case was answered, if any ended as invalid, provider_error or agent_error, or if a judgment failed.
    """
    if config and (scenario or problem or size or pairs):
        raise BadInput("--config names the cases itself; leave out the scenario, --problem, --size and --set")
    if (judge_model or judge_provider) and not judging:
        raise BadInput("--judge-model and --judge-provider need --judge")
    suite, agreed = None, terms(no_design, time_limit, repair, settle_time)
    if not (scenario or problem or size or pairs):
        from netdrill.benchmark.casefile import read_suite
        from netdrill.benchmark.suites import locate, path_of

        suite, batch = read_suite(locate(config) if config else path_of("selected"), seed)
    elif scenario and problem:
        batch = [_one_case(scenario, size, problem, options.parameters(pairs), seed or 0)]
    else:
        raise BadInput("give a case, as in `benchmark run simple_bgp --problem link_down`, or a file with --config")

    from netdrill.benchmark import cases

    batch = [cases.with_ticket(case, ticket, persona, ticket_text, among_others=bool(suite)) for case in batch]
    suite = suite and replace(suite, digest=cases.digest(batch))

    from netdrill.benchmark.judge.judge import Judge
    from netdrill.benchmark.nika import problem_of
    from netdrill.benchmark.results import Tally
    from netdrill.benchmark.runner import run_cases
    from netdrill.console.cli.story import Story
    from netdrill.core.entrant import load_agent
    from netdrill.core.startup import Filing

    entrant = await load_agent(agent, model=model, provider=provider, reasoning_effort=effort, max_steps=max_steps)
    judge = await Judge.open(judge_model, judge_provider) if judging else None
    misjudged = False
    filing, rows, scores = Filing(result_dir, tag, backend=backend, suite=suite), [], []
    with Story(calls=not suite) as story:
        async for case, result in run_cases(batch, entrant, agreed, filing, story):
            rows.append(row_of(result))
            scores.append(result.metrics)
            if judge and result.metrics.counts:
                rows[-1] = {**rows[-1], "llm_judge": (judgment := await judge.judge(result.session, result.attempt))}
                note(str(judgment))
                misjudged |= judgment.status == "failed"
            if not as_json:
                names = f"session_id={result.session_id} scenario={case.scenario} problem={problem_of(case)}"
                say(f"benchmark_done {names} session_dir={result.session_dir} {verdict_of(result)}")
            if suite:
                note(f"[{len(rows)}/{len(batch)}] {Tally.of(scores)}\n")
    if as_json:
        say_json(rows if suite else rows[0])
    outcomes = {metrics.outcome for metrics in scores}
    return 0 if "answered" in outcomes and not outcomes & _BREAKDOWNS and not misjudged else 1


@app.command()
@command
async def generate(
    seed: Annotated[int | None, typer.Option("--seed", help="Chooses the targets. Default: 42, as shipped.")] = None,
    folder: Annotated[Path, typer.Option("-o", "--output-dir", help="Where to write them.")] = Path("benchmark"),
    tickets: Annotated[
        bool, typer.Option("--tickets", help="Write `tickets` and `personas`. It boots 128 labs.")
    ] = False,
    backend: options.Backend = None,
    as_json: options.Json = False,
) -> None:
    """Write the suites `selected` (a case for each fault) and `full` (each lab, size and fault that fit)."""
    from netdrill.benchmark import suites
    from netdrill.benchmark.casefile import read_suite

    seed, rows = suites.SEED if seed is None else seed, []
    if tickets:
        paths = await suites.generate_tickets(seed, folder, backend, lambda done, of: note(f"Proved {done} of {of}"))
    else:
        paths = suites.generate(seed, folder)
    for path in paths:
        suite, batch = read_suite(path)
        rows.append(
            {
                "suite": suite.name,
                "version": suite.version,
                "cases": len(batch),
                "path": str(path),
                "digest": suite.digest,
            }
        )
    listing(rows, as_json)


def _one_case(scenario: str, size: str | None, names: list[str], given: dict[str, str], seed: int) -> "Case":
    from netdrill.benchmark import cases
    from netdrill.core.case import Case, problems_from

    if (healthy := cases.HEALTHY in names) and (given or len(names) > 1):
        raise BadInput("a healthy case has nothing to --set, and no other --problem")
    case = Case(scenario, size and size.lower(), () if healthy else problems_from(names, given), seed)
    cases.validate(case)
    return case
