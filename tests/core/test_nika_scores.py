"""NIKA 0.2's scoring rules."""

import pytest

from netdrill.core.nika_task import RootCause
from netdrill.core.scoring.metrics import Submission, Truth, Usage, score

LINK = "link/r1:eth0--r2:eth1"


def scored(true, given, outcome="answered"):
    truth, answer = (tuple(RootCause(*each.split()) for each in causes) for causes in (true, given))
    return score(Truth(bool(truth), root_causes=truth), Submission(bool(answer), root_causes=answer), Usage(), outcome)


@pytest.mark.parametrize(
    ("true", "given", "rca", "localization", "fault_type"),
    [
        ([], [], 1, 1, 1),
        ([], ["node/r1 f"], 0, 0, 0),
        (["node/r1 f"], [], 0, 0, 0),
        ([f"{LINK} f"], [f"{LINK} f"], 1, 1, 1),
        ([f"{LINK} f"], ["interface/r2/eth1 f"], 1, 1, 1),
        ([f"{LINK} f"], ["interface/r2/eth0 f"], 0, 0, 1),
        ([f"{LINK} f"], ["node/r1 f"], 0, 0, 1),
        (["node/r1 f"], ["interface/r1/eth5 f"], 1, 1, 1),
        (["interface/r1/eth0 f"], ["node/r1 f"], 0, 0, 1),
        (["interface/r1/eth0 f"], [f"{LINK} f"], 0, 0, 1),
        (["node/r1 f"], ["node/r1 g"], 0, 1, 0),
        ([f"{LINK} f"], ["interface/r1/eth0 f", "interface/r2/eth1 f"], 0.6667, 0.6667, 1),
        (["node/r1 f", "node/r2 g"], ["node/r1 g", "node/r2 f"], 0, 1, 1),
        (["node/r1 f", f"{LINK} f"], ["interface/r1/eth0 f", "interface/r1/eth3 f"], 1, 1, 1),
    ],
)
def test_f1_scores(true, given, rca, localization, fault_type):
    metrics = scored(true, given)
    assert (metrics.rca_f1, metrics.localization_f1, metrics.fault_type_f1) == (rca, localization, fault_type)
    assert (metrics.solved, metrics.detection_score) == (rca == 1, bool(true) == bool(given))


def test_accuracy_is_recall():
    metrics = scored(["node/r1 f", "node/r2 f", "node/r3 f"], ["node/r1 f"])
    assert (metrics.rca_precision, metrics.rca_recall, metrics.rca_accuracy, metrics.rca_f1) == (1, 0.3333, 0.3333, 0.5)


@pytest.mark.parametrize(("outcome", "status"), [("no_answer", "no_submission"), ("invalid", "infra_error")])
def test_no_answer_is_not_a_healthy_verdict(outcome, status):
    metrics = scored([], [], outcome)
    assert (metrics.rca_f1, metrics.detection_score, metrics.solved, metrics.score_status) == (0, 0, False, status)
