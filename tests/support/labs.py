"""Booting labs, and agents that do just what a test says."""

import asyncio
import contextlib
import inspect
import time

import pytest

from netdrill.agents.connection import connect
from netdrill.core import registry
from netdrill.core.attempts.participant import Participant
from netdrill.core.case import Case, Problem, build_network
from netdrill.core.fault import load_fault
from netdrill.core.lifecycle import injection
from netdrill.core.lifecycle.deployment import new_session, start
from netdrill.core.store import events
from netdrill.core.store.records import AttemptRecord

# The faults that every run of the tests tries on every backend: one for each thing that a fault can ask of a lab.
CONFORMING = ("link_down", "link_flap", "link_high_packet_corruption", "host_crash", "bgp_asn_misconfig")


@contextlib.asynccontextmanager
async def booted(scenario="simple_bgp", size=None):
    async with new_session(Case(scenario, size)) as session:
        await start(session)
        yield session


async def inject(session, name, **parameters):
    return await injection.inject(session, Problem(name, parameters).resolve_target(session.network, seed=0))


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
    """The first true value of `condition()`. The patience is there to end a failing test, not to time it."""
    deadline = time.monotonic() + timeout
    while True:
        value = condition()
        if value := await value if inspect.isawaitable(value) else value:
            return value
        assert time.monotonic() < deadline, "the condition never came true"
        await asyncio.sleep(0.05)


def fitting(scenario):
    """The faults that fit a lab. The flap is last, or its counters would have the runbook watching ever after."""
    network = build_network(scenario)
    names = [name for name in registry.names("fault") if any(load_fault(name).targets(network))]
    return sorted(names, key=lambda name: name == "link_flap")


def swept(values, quick):
    """Parameters, of which all but the `quick` ones wait for `scripts/test --full`."""
    return [value if value in quick else pytest.param(value, marks=pytest.mark.full) for value in values]
