"""The tables of rates that `netdrill eval summary` prints for each agent."""

from collections.abc import Sequence

from netdrill.benchmark.report import rates
from netdrill.benchmark.report.results import Tally, by_agent
from netdrill.console.cli.output import Row, listing, say

_ALWAYS = (
    "group",
    "attempts",
    "solved",
    "balanced_detection",
    "false_alarm",
    "no_answer",
    "harm",
    "transient_harm",
    "repair",
    "cost_usd",
)
_IF_MEASURED = (
    "resolved",
    "mitigated",
    "time_to_mitigate",
    "cause_removed",
    "judge_outcome",
    "judge_fix",
    "judge_reasoning",
)


def as_data(attempts: Sequence[rates.Attempt]) -> list[Row]:
    """Return each agent's rates and paired differences, for `--json`."""
    return [
        {"agent": name, "rates": rates.rates(group), "paired_differences": rates.differences(group)}
        for name, group in by_agent(attempts).items()
    ]


def show(attempts: Sequence[rates.Attempt]) -> None:
    """Print each agent's totals, rates and paired differences."""
    for number, (name, group) in enumerate(by_agent(attempts).items()):
        say("\n" * bool(number) + f"{name}: {Tally.of([metrics for _, metrics in group])}")
        if failed := sum(row["judge_status"] == "failed" for row, _ in group):
            say(f"Failed judgments, which `netdrill eval judge` redoes: {failed}")
        if rows := rates.rates(group):
            columns = (*_ALWAYS, *(column for column in _IF_MEASURED if rows[0][column] is not None))
            listing([{column: _figure(column, row[column]) for column in columns} for row in rows], as_json=False)
        if differences := rates.differences(group):
            say("Paired differences, with 95% intervals:")
            listing(_by_step(differences), as_json=False)


def _figure(measure: str, value: object, sign: str = "") -> object:
    return f"{value:{sign}.{4 if measure == 'cost_usd' else 2}f}" if isinstance(value, float) else value


def _by_step(differences: list[rates.Difference]) -> list[Row]:
    blank = dict.fromkeys(each.measure for each in differences)
    rows: dict[str, dict[str, object]] = {}
    for each in differences:
        step = f"{each.before} → {each.after}"
        margin = "" if each.margin is None else f" ±{_figure(each.measure, each.margin)}"
        row = rows.setdefault(step, {"step": step, "changes": each.factor, "pairs": each.pairs, **blank})
        row[each.measure] = f"{_figure(each.measure, each.difference, '+')}{margin}"
    return list(rows.values())
