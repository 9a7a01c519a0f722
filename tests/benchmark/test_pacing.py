"""When a batch begins another case, and when it slows down."""

import asyncio
import contextlib

import pytest

from netdrill.benchmark.batch import pacing
from netdrill.benchmark.batch.pacing import BatchLimits, Pacer
from netdrill.core.system import capacity


class Machine:
    """Stands in for the clock and for the CPU's load."""

    now, load = 0.0, 0.0

    def monotonic(self):
        return self.now

    def was_below(self, share):
        return self.load < share


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()
    monkeypatch.setattr(pacing, "time", machine)
    monkeypatch.setattr(pacing, "CpuMeter", lambda: machine)
    monkeypatch.setattr(pacing, "cores", lambda: 2)
    return machine


async def fill(pacer, places, *, weight=1, attempt=True, **conditions):
    """Begin cases for as long as the pacer allows, and return how many are running."""
    while pacer.may_begin(weight, **conditions):
        running_case = places.enter_context(pacer.tracking(weight))
        if attempt:
            turn = asyncio.create_task(pacer.wait_for_slot(running_case))
            await asyncio.sleep(0)
            turn.cancel()
    return pacer.running


@pytest.mark.parametrize(
    ("room", "load", "conditions", "expected"),
    [
        (BatchLimits(30, is_fixed=False), 0.5, {}, 30),
        (BatchLimits(30, is_fixed=False), 0.5, {"attempt": False}, 4),
        (BatchLimits(30, is_fixed=False), 0.95, {}, 4),
        (BatchLimits(30, is_fixed=False), 0.5, {"is_within_budget": False}, 4),
        (BatchLimits(30, is_fixed=False), 0.5, {"weight": 7}, 4),
        (BatchLimits(3, is_fixed=False), 0.5, {"weight": 7}, 1),
        (BatchLimits(30, is_fixed=False, seconds_per_reply=30), 0.5, {}, 6),
        (BatchLimits(9), 0.95, {"weight": 7, "attempt": False}, 9),
    ],
)
async def test_waiting_attempts_are_bound_by_the_room_and_all_else_by_the_cores(
    machine, room, load, conditions, expected
):
    machine.load = load
    with contextlib.ExitStack() as places:
        assert await fill(Pacer(room), places, **conditions) == expected


async def test_refusals_halve_the_attempts_once_and_time_raises_them_again(machine):
    pacer = Pacer(BatchLimits(16, is_fixed=False))
    with contextlib.ExitStack() as places:
        await fill(pacer, places)
        for _ in range(5):
            pacer.slow_down()
        assert pacer.most_attempts == 8
        machine.now = 30
        assert pacer.most_attempts == 10
        pacer.slow_down()
    with contextlib.ExitStack() as places:
        assert await fill(pacer, places) == 5 + 2  # two incidents wait, prepared
        waiting = asyncio.create_task(pacer.wait_for_slot(places.enter_context(pacer.tracking(1))))
        await asyncio.sleep(0)
        assert not waiting.done()
        machine.now = 45
        await waiting


@pytest.mark.parametrize(("replies_a_minute", "expected"), [(2, 4), (20, 10), (600, 30)])
def test_no_more_attempts_run_than_a_server_that_queues_can_answer_in_time(machine, replies_a_minute, expected):
    pacer = Pacer(BatchLimits(30, is_fixed=False, seconds_per_reply=30))
    for number in range(3 * replies_a_minute):
        machine.now = number * 60 / replies_a_minute
        pacer.note_reply()
    assert pacer.most_attempts == expected


@pytest.mark.parametrize(("ticks", "is_idle"), [(150, True), (190, False)])
def test_the_cpu_meter_counts_only_the_cores_that_we_may_use(monkeypatch, ticks, is_idle):
    machine, files = Machine(), {"/proc/stat": "cpu0 0 0 0 0 0 0 0 0\ncpu1 0 0 0 0 0 0 0 0\ncpu2 0 0 0 0 0 0 0 0"}
    monkeypatch.setattr(capacity, "time", machine)
    monkeypatch.setattr(capacity, "_read", lambda path: files.get(path, ""))
    monkeypatch.setattr(capacity.os, "sched_getaffinity", lambda _: {0, 1})
    meter = capacity.CpuMeter()
    files["/proc/stat"] = f"cpu0 50 0 50 0 0 0 0 0\ncpu1 {ticks - 100} 0 0 99 99 0 0 0\ncpu2 100 0 0 0 0 0 0 0"
    machine.now = 1
    assert meter.was_below(0.85) == is_idle
