"""How long the proof of a fault waits for routing to converge."""

import itertools
from dataclasses import replace

import pytest

from netdrill.core.case import Problem
from netdrill.core.change import Change, apply
from netdrill.core.checks import Adjacency
from netdrill.core.lifecycle import injection, proof
from netdrill.core.probes.runner import probe
from netdrill.faults.iproute import shut_interface
from tests.support.labs import booted, eventually

pytestmark = pytest.mark.usefixtures("home")


async def test_a_bounce_that_breaks_nothing_is_not_watched_for_a_slow_protocols_timer():
    async with booted() as session:
        network = replace(session.network, slowest_timer=3600)  # far beyond the test's own time limit
        fault = Problem("host_incorrect_gateway", {"host_name": "pc1"}).resolve_target(network, seed=0)
        assert not list(fault.awaited(network))
        change = Change("nothing changes", (), (), bounces_link=True)
        report, _ = await proof.watch(session.lab, network, fault, change, frozenset(), timeout=1)
        assert not report.failures


async def test_a_session_that_returns_after_the_usual_wait_is_not_counted_as_broken(monkeypatch):
    async with booted() as session:
        network = replace(session.network, slowest_timer=60)
        fault = Problem("host_incorrect_gateway", {"host_name": "pc1"}).resolve_target(network, seed=0)
        shutdown = await shut_interface(session.lab, "router2", "eth0")
        await apply(session.lab, shutdown.do)
        passes = itertools.count(1)

        async def probe_and_end_the_bounce_late(*arguments, **options):
            report = await probe(*arguments, **options)
            if next(passes) == 4:
                await apply(session.lab, shutdown.undo)
            return report

        monkeypatch.setattr(proof, "probe", probe_and_end_the_bounce_late)
        change = Change("a slow bounce", (), (), bounces_link=True)
        report, disturbed = await proof.watch(session.lab, network, fault, change, frozenset(), timeout=0.01)
        sessions = {check.id for check in network.intent if isinstance(check, Adjacency)}
        assert sessions & disturbed
        assert not sessions & report.failing


async def test_a_fault_is_proven_though_its_symptoms_change_as_the_time_runs_out(monkeypatch):
    """A dead tunnel drops traffic until BGP's hold timer expires. After that, only sessions and routes are missing."""
    async with booted("enterprise_branch") as session:
        problem = Problem("wireguard_peer_key_misconfiguration", {"host_name": "br1_edge", "intf_name": "wg_hq"})
        fault = problem.resolve_target(session.network, seed=0)

        async def slow_first_pass(lab, network, **options):
            async def traffic_has_moved():
                return (await probe(lab, network)).failing.isdisjoint(report.failing)

            monkeypatch.setattr(proof, "probe", probe)
            report = await probe(lab, network, **options)
            await eventually(traffic_has_moved, timeout=60)
            return report

        monkeypatch.setattr(proof, "probe", slow_first_pass)
        record = await injection.inject(session, fault, timeout=1)
        assert injection.checks_broken_by([record]) >= {check.id for check in fault.awaited(session.network)}
