"""Booting labs, and agents that do just what a test says."""

import asyncio
import contextlib
import functools
import inspect
import time

import pytest

from netdrill.agents.connection import connect
from netdrill.benchmark import suites
from netdrill.benchmark.cases.reader import read_suite
from netdrill.core.attempts.participant import Participant
from netdrill.core.case import Case, Problem, build_network
from netdrill.core.fault import load_fault
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.deployment import new_session, start
from netdrill.core.store import events
from netdrill.core.store.records import AttemptRecord


@contextlib.asynccontextmanager
async def booted(scenario="simple_bgp", size=None, **case):
    async with new_session(Case(scenario, size, **case)) as session:
        await start(session)
        yield session


async def inject(session, name, **parameters):
    return await injection.inject(session, Problem(name, parameters).resolve_target(session.network, seed=0))


@contextlib.asynccontextmanager
async def injected(session, name, **parameters):
    """Inject and prove a fault, see that its evidence command shows it, and at the end revert it to a healthy lab."""
    fault = Problem(name, parameters).resolve_target(session.network, seed=0)
    evidence = fault.evidence_command(session.network)
    assert not await evidence.shows_fault(session.lab), f"{evidence} shows a fault in the healthy lab"
    record = await injection.inject(session, fault)
    try:
        assert await evidence.shows_fault(session.lab), f"{evidence} doesn't show the fault"
        yield record
    finally:
        assert not (await injection.revert(session))[1].failures
    assert not (fault.repairable and await evidence.shows_fault(session.lab)), f"{evidence} shows a reverted fault"


def read_cases(path, **options):
    return read_suite(path, **options)[1]


def scripted(script, name="scripted"):
    """An agent that runs `script(connection)`."""

    class Agent:
        async def run(self, assignment):
            async with connect(assignment) as connection:
                await script(connection)

    return Participant(name, Agent())


def attempt_record(**fields):
    defaults = {"attempt": 1, "case_id": "", "netdrill_version": "", "agent_type": "test", "start_time": events.now()}
    return AttemptRecord(**defaults | fields)


async def submit(connection, devices=(), causes=()):
    arguments = {"is_anomaly": bool(devices or causes), "faulty_devices": devices, "root_cause_name": causes}
    return await connection.call("submit", arguments)


async def eventually(condition, timeout=60):
    """The first true value of `condition()`. The timeout is there to end a failing test, not to time it."""
    started = time.monotonic()
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        waited = time.monotonic() - started
        assert waited < timeout, "the condition never came true"
        await asyncio.sleep(min(max(0.05, waited / 10), 0.25))


@functools.cache
def released():
    """The faults of the shipped suites. The runbook solves all of these, and needn't solve a newer one."""
    return suites.selected_faults()


def fitting(scenario):
    """The released faults that fit a lab. The flap is last, because its counters make the runbook wait."""
    network = build_network(scenario)
    names = [name for name in released() if any(load_fault(name).targets(network))]
    return sorted(names, key=lambda name: name == "link_flap")


def swept(values, quick):
    """Parameters, of which all but the `quick` ones wait for `scripts/test --full`."""
    return [value if value in quick else pytest.param(value, marks=pytest.mark.full) for value in values]
