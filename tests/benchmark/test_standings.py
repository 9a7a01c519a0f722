import pytest

from netdrill.benchmark import suites
from netdrill.benchmark.cases import network_of
from netdrill.benchmark.report.intervals import mean_and_margin, share
from netdrill.benchmark.report.standings import Comparison
from netdrill.core.case import Problem


def test_independent_samples_get_wilsons_interval():
    estimate = share((n, n < 80) for n in range(100))
    assert (estimate.mean, estimate.low, estimate.high) == pytest.approx((0.8, 0.711, 0.867), abs=0.001)
    assert share([]) is None


def test_repeats_of_a_fault_do_not_narrow_an_interval():
    once, often = (share((n, n < 8) for n in range(10) for _ in range(repeats)) for repeats in (1, 50))
    assert (often.low, often.high, often.count) == pytest.approx((once.low, once.high, 500))
    assert share((n, True) for n in range(10) for _ in range(50)).low == pytest.approx(0.722, abs=0.001)


def test_a_margin_is_students():
    assert mean_and_margin(enumerate([1, 2, 3, 4, 5])) == pytest.approx((3, 1.966), abs=0.001)
    assert mean_and_margin([("one", 1), ("one", 0)]) == (0.5, None)


def test_a_few_cases_that_all_agree_tell_nothing_apart():
    assert "can't tell" in str(Comparison(3, 1.0, 0.0, 3))
    assert "The first is better" in str(Comparison(40, -0.3, 0.1, 12))


def test_a_twin_is_aimed_at_the_very_same_fault():
    for case in suites.selected(suites.SEED):
        network = network_of(case.scenario, case.size)
        fault = case.problems[0].resolve_target(network, case.seed)
        stored = {key: str(value) for key, value in fault.model_dump(mode="json").items() if value is not None}
        assert Problem(fault.id, stored).resolve_target(network, seed=7) == fault
