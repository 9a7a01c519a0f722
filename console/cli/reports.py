"""The `netdrill eval report`, `compare` and `export` commands."""

from enum import StrEnum
from itertools import starmap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import Row, listing, note, say, say_json
from netdrill.console.cli.running import command
from netdrill.core.errors import BadInput, some, unknown
from netdrill.core.system.text import counted

if TYPE_CHECKING:
    from netdrill.benchmark.report.intervals import Estimate
    from netdrill.benchmark.report.leaderboard import Standing
    from netdrill.benchmark.report.stored import Stored

Run = Annotated[str, typer.Argument(help="A results folder, an agent or model in --result_dir, or FOLDER:AGENT.")]


class Shown(StrEnum):
    """Which transcripts the HTML report includes."""

    ALL = "all"
    MISSES = "misses"
    NONE = "none"


@command
async def report(
    output: Annotated[Path | None, typer.Option("-o", "--output", help="Default: in the folder's 0_summary.")] = None,
    transcripts: Annotated[Shown, typer.Option("--transcripts", help="Those to write beside it.")] = Shown.ALL,
    result_dir: options.ResultDir = None,
    as_json: options.Json = False,
) -> None:
    """Show a leaderboard for each suite, and write it as an HTML page, with the transcripts in a folder beside it."""
    from netdrill.benchmark.report import page
    from netdrill.benchmark.report.leaderboard import boards
    from netdrill.benchmark.report.results import REPORT
    from netdrill.core import settings

    home, skipped = settings.result_dir(result_dir), list[str]()
    every = boards(_attempts(home, skipped=skipped))
    page.write(path := _prepared(output or home / REPORT), every, transcripts.value, skipped)
    if as_json:
        say_json(
            [
                {"suite": b.suite or None, "cases": b.cases, "verdict": b.verdict, "standings": b.standings}
                for b in every
            ]
        )
    for board in [] if as_json else every:
        say(f"{board.suite or 'Outside any suite'}: {counted(board.cases, 'case')}")
        listing([_row(standing) for standing in board.standings], as_json=False)
        say(board.verdict)
        if repeated := [row for standing in board.agents for row in _pass_rows(standing)]:
            say("")
            listing(repeated, as_json=False)
        say("Not every agent has a score for every case; `eval compare` pairs them.\n" * board.is_uneven)
    note(f"Wrote {path}")


@command
async def compare(first: Run, second: Run, result_dir: options.ResultDir = None, as_json: options.Json = False) -> None:
    """Show the difference between two runs on the cases that both have, with its 95% interval."""
    from netdrill.benchmark.report import standings
    from netdrill.core import settings

    sides = [_run(name, settings.result_dir(result_dir)) for name in (first, second)]
    found = standings.compare(*([each.played for each in side] for side in sides))
    if not found.pairs:
        raise BadInput(f"{first} and {second} have no scored case in common")
    if as_json:
        say_json({"first": first, "second": second, **vars(found), "is_clear": found.is_clear})
        return
    for word, name, side in zip(("First: ", "Second:"), (first, second), sides, strict=True):
        scored = [each.scored.metrics.solved for each in side if each.scored.metrics.counts]
        left_out = f", with {len(side) - len(scored)} left out" * (len(side) > len(scored))
        say(f"{word} {name} solved {sum(scored)} of {len(scored)}{left_out}")
    say(str(found))


@command
async def export(
    output: Annotated[Path | None, typer.Option("-o", "--output", help="Default: standard output.")] = None,
    agent: Annotated[str | None, typer.Option("-a", "--agent", help="Only this agent or model.")] = None,
    solved: Annotated[bool, typer.Option("--solved", help="Only those that solved their case with no harm.")] = False,
    pairs: Annotated[bool, typer.Option("--pairs", help="Pair rewarded attempts with others at their case.")] = False,
    result_dir: options.ResultDir = None,
) -> None:
    """Write the scored attempts as chat-format JSONL, with tool calls and rewards, for fine-tuning."""
    import sys

    from netdrill.benchmark.report.chat import example, pair_example, preference_pairs
    from netdrill.core import settings
    from netdrill.core.system.codec import dumps
    from netdrill.core.system.files import write_atomically

    if solved and pairs:
        raise BadInput("a pair has an attempt that wasn't solved; give --solved or --pairs, not both")
    every = _attempts(home := settings.result_dir(result_dir), whole=True)
    scored = [each for each in (_by(agent, every) if agent else every) if each.scored.metrics.counts]
    wanted = [each for each in scored if each.reward is not None]
    if unknown_harm := len(scored) - len(wanted):
        note(f"Leaving out {counted(unknown_harm, 'attempt')} with no reward, as their harm wasn't measured")
    if not (wanted := [each for each in wanted if each.reward or not solved]):
        raise BadInput(f"no such attempt in {home} was {'solved' if solved else 'scored'}")
    paired = preference_pairs(wanted) if pairs else []
    if pairs and not paired:
        raise BadInput(f"no agent in {home} has both a rewarded and an unrewarded attempt at one case")
    lines = (dumps(each) + "\n" for each in (starmap(pair_example, paired) if pairs else map(example, wanted)))
    if output:
        write_atomically(_prepared(output), lines)
    else:
        sys.stdout.writelines(lines)
    note(
        f"Wrote {counted(len(paired), 'pair') if pairs else counted(len(wanted), 'attempt')}"
        + f" to {output}" * bool(output)
    )


def note_skipped(complaint: str) -> None:
    """Tell the user that a damaged session is being skipped, and why."""
    note(f"netdrill: passing over a session: {complaint}")


def _attempts(home: Path, *, whole: bool = False, skipped: list[str] | None = None) -> list["Stored"]:
    """Read a folder's attempts. The reason for each session that is skipped is shown, and added to `skipped`."""
    from netdrill.benchmark.report.stored import attempts_in

    skipped = [] if skipped is None else skipped
    attempts = attempts_in(home, skipped.append, whole=whole)
    for complaint in skipped:
        note_skipped(complaint)
    if not attempts:
        raise BadInput(f"no attempt has ended in {home}")
    return attempts


def _run(name: str, home: Path) -> list["Stored"]:
    """Return the attempts of the one agent that `name` selects: a folder, an agent in `home`, or FOLDER:AGENT."""
    folder, _, agent_label = name.partition(":")
    if Path(name).is_dir():
        attempts = _attempts(Path(name))
    elif agent_label and Path(folder).is_dir():
        attempts = _by(agent_label, _attempts(Path(folder)))
    elif home.is_dir():
        attempts = _by(name, _attempts(home))
    else:
        raise BadInput(f"there is no folder {name}, and no {home} in which it could be an agent")
    if len(agents := sorted({each.scored.agent_label for each in attempts})) > 1:
        raise BadInput(f"{name} has several agents ({some(agents)}); name one, as in '{folder}:{agents[0]}'")
    return attempts


def _by(name: str, attempts: list["Stored"]) -> list["Stored"]:
    """Select the attempts of an agent, by its whole label (as in `llm gpt-5.4-mini`) or else by one word of it."""
    exact = [each for each in attempts if each.scored.agent_label == name]
    if not (found := exact or [each for each in attempts if name in each.scored.agent_label.split()]):
        raise unknown("agent", name, sorted({each.scored.agent_label for each in attempts}), "these results")
    return found


def _row(standing: "Standing") -> Row:
    def figure(value: float | None, form: str = "{:.2f}") -> str | None:
        return None if value is None else form.format(value)

    solved, means = standing.solved, {name: estimate.mean for name, estimate in standing.means.items()}
    return {
        "agent": standing.agent_label + " (baseline)" * standing.baseline,
        "solved": figure(means.get("solved")),
        "95%": solved and f"{solved.low:.2f}–{solved.high:.2f}",
        "scored": solved.count if solved else 0,
        "balanced": figure(standing.balanced_detection),
        **{name: figure(means.get(name)) for name in ("localize", "root cause")},
        "cost": figure(standing.cost_usd, "${:.4f}"),
        "left_out": ", ".join(f"{count} {outcome}" for outcome, count in standing.excluded.items()),
    }


def _pass_rows(standing: "Standing") -> list[Row]:
    def figure(estimate: "Estimate") -> str:
        return f"{estimate.mean:.2f} ({estimate.low:.2f}–{estimate.high:.2f})"

    return [
        {"agent": standing.agent_label, "k": each.k, "cases": each.pass_at_k.count}
        | {"pass@k": figure(each.pass_at_k), "pass^k": figure(each.pass_all_k)}
        for each in standing.pass_rates
    ]


def _prepared(path: Path) -> Path:
    """Return the path of an output file, once its folder exists."""
    if path.is_dir():
        raise BadInput(f"{path} is a folder; --output takes the name of a file")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"can't make the folder {path.parent}: {error.strerror}") from None
    return path
