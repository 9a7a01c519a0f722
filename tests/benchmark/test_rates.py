from dataclasses import replace

import pytest

from netdrill.benchmark.report import rates, results
from netdrill.core.scoring.metrics import Harm, Repair, Submission, Truth, Usage, score


def attempt(faulty, says, persona="standard", story="a", *, repaired=None, repairable=True, cost=None):
    outcome = "no_answer" if says is None else "answered"
    repair = None if repaired is None else Repair(repaired, 1.0)
    metrics = score(Truth(faulty), Submission(bool(says)), Usage(cost_usd=cost), outcome, repair, Harm())
    row = dict.fromkeys(results.COLUMNS) | {"ticket_kind": "correct" if faulty else "false_premise"}
    row |= {"ticket_persona": persona, "ticket_story": story, "repairable": repairable}
    return row | {"false_alarm": None if faulty else says}, metrics


def test_a_constant_verdict_is_at_chance_however_lopsided_the_cases():
    overall = rates.rates([attempt(True, True)] * 9 + [attempt(False, True)])[0]
    assert (overall["detection"], overall["balanced_detection"], overall["false_alarm"]) == (0.9, 0.5, 1)


def test_each_rate_is_over_the_attempts_that_it_fits():
    row, metrics = attempt(True, True)
    groups = rates.rates(
        [
            attempt(False, False, cost=0.02),
            attempt(False, True, cost=0.04),
            attempt(False, None),
            attempt(True, True, "naive", repaired=True),
            attempt(True, True, "naive", repaired=False, repairable=False),
            (row, replace(metrics, harm=3)),
            (row, replace(metrics, outcome="invalid")),
        ]
    )
    by = {group["group"]: group for group in groups}
    assert list(by) == ["all", "correct", "false_premise", "standard", "naive"]
    assert (by["all"]["attempts"], by["all"]["cost_usd"], by["all"]["repair"]) == (6, 0.03, 1)
    assert (by["false_premise"]["false_alarm"], by["false_premise"]["no_answer"]) == (0.5, pytest.approx(1 / 3))
    assert (by["correct"]["harm"], by["correct"]["balanced_detection"]) == (pytest.approx(1 / 3), None)


def test_differences_pair_tellings_of_one_story():
    sure = [attempt(False, False, "naive", story) for story in "abcde"]
    unsure = [attempt(False, story in "abz", "naive-unsure", story) for story in "abcdz"]
    [alarm] = [each for each in rates.differences(sure + unsure) if each.measure == "false_alarm"]
    assert (alarm.factor, alarm.pairs, alarm.difference) == ("certainty", 4, 0.5)
    assert alarm.margin == pytest.approx(0.918, abs=0.001)
