"""The `netdrill benchmark list` and `describe` commands, and the flags that choose a release of NIKA's."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from netdrill.console.cli import options
from netdrill.console.cli.output import Row, listing, note, say, say_json
from netdrill.console.cli.running import command
from netdrill.core.errors import BadInput
from netdrill.core.system.text import counted

if TYPE_CHECKING:
    from netdrill.core.case import Case

Config = Annotated[
    Path | None, typer.Option("--config", help="A suite's name, a YAML file, or FaulT-Bench's .txt file or folder.")
]
Release = Annotated[
    str | None,
    typer.Option("-d", "--release", help="A release of NIKA's: its folder, or a version in ./benchmark/releases."),
]
TaskIds = Annotated[
    list[str] | None, typer.Option("--task-id", help="Only this case or trial, by NIKA 0.2's id. Repeatable.")
]


def source(config: Path | None, release: str | None, split: str | None) -> tuple[Path | None, str | None]:
    """The case file, suite or release folder that the flags name, or else the settings; and the split."""
    from netdrill.benchmark.cases.nika_release import folder_of
    from netdrill.core import settings

    if config and release:
        raise BadInput("give --config or --release, not both")
    if not (config or release) and (release := settings.setting("BENCHMARK_RELEASE")):
        split = split or settings.setting("BENCHMARK_SPLIT")
    return folder_of(release) if release else config, split


def note_differences(batch: Sequence["Case"]) -> None:
    """Say how many of NIKA's rows run on a stand-in, or with other port numbers, and which can't run."""
    differences = Counter(each for case in batch if case.nika_task for each in case.nika_task.differences)
    for text, count in differences.items():
        note(f"Note: in {counted(count, 'case')}, {text}")
    for task in (case.nika_task for case in batch if case.nika_task and case.nika_task.rejection):
        note(f"Note: {task.task_id} is unsupported: {task.rejection}")


async def _read(config: Path | None, release: str | None, split: str | None) -> list["Case"]:
    from netdrill.benchmark import suites
    from netdrill.core.system.concurrency import off_loop

    path, split = source(config, release, split)
    return (await off_loop(lambda: suites.read(path, split=split)))[1]


def _row(case: "Case") -> Row:
    from netdrill.benchmark.cases.nika import problem_of

    task_id = case.nika_task and case.nika_task.task_id
    return {"task_id": task_id, "scenario": case.scenario, "size": case.size, "problem": problem_of(case)}


@command
async def list_(
    config: Config = None, release: Release = None, split: options.Split = None, as_json: options.Json = False
) -> None:
    """List the cases of a suite, a file or a release of NIKA's. No lab is booted."""
    listing([_row(case) for case in await _read(config, release, split)], as_json)


@command
async def describe(
    task_id: Annotated[str, typer.Argument(help="From `benchmark list`.")],
    config: Config = None,
    release: Release = None,
    split: options.Split = None,
    as_json: options.Json = False,
) -> None:
    """Print one case of NIKA 0.2: its parameters, its truth, and how it differs here."""
    import yaml

    from netdrill.benchmark.cases.nika_release import with_task_ids
    from netdrill.core.nika_task import nika_name

    case, *_ = with_task_ids(await _read(config, release, split), [task_id])
    assert case.nika_task
    task = case.nika_task
    described = {
        **_row(case),
        "inject": {nika_name(problem.name): dict(problem.inject) for problem in case.problems},
        "not_used": {nika_name(each.name): dict(each.ignored) for each in case.problems if each.ignored},
        "root_causes": [vars(cause) for cause in task.root_causes],
        "differences": [*task.differences, *filter(None, [task.rejection])],
    }
    if as_json:
        say_json(described)
    else:
        say(yaml.safe_dump(described, sort_keys=False).rstrip())
