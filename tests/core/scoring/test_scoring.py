import pytest
from hypothesis import given
from hypothesis import strategies as st

from netdrill.core.scoring.metrics import Finding, Submission, Truth, Usage, score

LINK = Truth(True, ("a",), ("link_down",), accepted_devices=(("a",), ("b",), ("a", "b")))
HEALTHY = Truth(False, accepted_devices=((),))


def scored(truth, *answer, outcome="answered"):
    return score(truth, Submission(*answer) if answer else None, Usage(), outcome)


@pytest.mark.parametrize(
    ("devices", "causes", "solved"),
    [
        (("a",), ("link_down",), True),
        (("b",), ("link_down",), True),
        (("b", "a"), ("link_down",), True),
        (("a", "c"), ("link_down",), False),
        (("a",), ("link_down", "link_flap"), False),
        (("a",), (), False),
        ((), ("link_down",), False),
    ],
)
def test_solved_needs_an_accepted_set_and_no_extra_guess(devices, causes, solved):
    assert scored(LINK, True, devices, causes).solved is solved


def test_nikas_columns_follow_nikas_rules():
    metrics = scored(Truth(True, ("a", "b"), ("x",)), True, ("a", "c", "d"), ("y",))
    assert (metrics.localization_precision, metrics.localization_recall) == (0.3333, 0.5)
    assert (metrics.localization_accuracy, metrics.localization_f1) == (0.5, 0.4)
    assert (metrics.detection_score, metrics.rca_f1) == (1.0, 0.0)
    assert scored(LINK, True, ("b",), ("link_down",)).localization_f1 == 0.0, "only `solved` accepts the far end"


def test_a_healthy_case_is_solved_only_by_saying_so():
    right = scored(HEALTHY, False)
    assert (right.solved, right.detection_score, right.rca_f1) == (True, 1.0, 0.0)
    assert not scored(HEALTHY, True).solved
    assert not scored(HEALTHY, outcome="no_answer").solved


def test_an_invalid_attempt_earns_nothing_and_does_not_count():
    metrics = scored(LINK, True, ("a",), ("link_down",), outcome="invalid")
    assert (metrics.solved, metrics.detection_score, metrics.counts) == (False, 0.0, False)


names = st.lists(st.sampled_from("abcde"), max_size=6).map(tuple)


@given(names, names)
def test_order_and_repeats_do_not_matter_and_f1_lies_between_its_parts(true, guessed):
    truth = Truth(True, true, true)
    metrics = scored(truth, True, guessed, guessed)
    assert metrics == scored(truth, True, guessed[::-1] * 2, guessed[::-1])
    low, high = sorted([metrics.rca_precision, metrics.rca_recall])
    assert 0 <= low <= metrics.rca_f1 <= high <= 1
    assert metrics.solved == (set(true) == set(guessed))


def paired(**causes):
    findings = tuple(Finding(f"node/{node}", cause) for node, cause in causes.items())
    return Submission(True, tuple(causes), tuple(dict.fromkeys(causes.values())), findings=findings)


@pytest.mark.parametrize(
    ("answer", "solved"),
    [
        (paired(a="link_down", c="host_crash"), True),
        (paired(c="host_crash", b="link_down"), True),
        (paired(a="host_crash", c="link_down"), False),
        (Submission(True, ("a", "c"), ("link_down", "host_crash")), False),
    ],
)
def test_several_causes_must_each_be_paired_with_its_device(answer, solved):
    truth = Truth(
        True,
        ("a", "c"),
        ("link_down", "host_crash"),
        accepted_devices=(("b", "c"),),
        findings=paired(a="link_down", c="host_crash").findings,
        accepted_findings=(paired(b="link_down", c="host_crash").findings,),
    )
    metrics = score(truth, answer, Usage(), "answered")
    assert (metrics.solved, metrics.rca_f1) == (solved, 1.0)


def test_one_cause_on_several_devices_needs_no_pairing():
    truth = Truth(True, ("a", "c"), ("link_down",), findings=paired(a="link_down", c="link_down").findings)
    assert scored(truth, True, ("c", "a"), ("link_down",)).solved
