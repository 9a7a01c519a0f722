"""Telling a check that a busy machine delayed from one that a fault has broken."""

from collections import Counter

from netdrill.core.case import build_network
from netdrill.core.checks import Fetch, Mismatch
from netdrill.core.probes import runner, services


async def test_slow_fetches_are_repeated_until_no_more_recover_unless_they_are_known_to_fail(monkeypatch):
    network = build_network("enterprise_branch")
    delayed, delayed_longer, broken, known, healthy = checks = [c for c in network.intent if isinstance(c, Fetch)][:5]
    slow_tries = {delayed: 2, delayed_longer: 3, broken: 100, known: 100, healthy: 0}
    tries = Counter()

    async def fetch(lab, node, url, text, post):
        [check] = (check for check in checks if (check.node, check.url) == (node, url))
        tries[check] += 1
        wrong = Mismatch("no_answer", "timed out") if tries[check] == 3 else Mismatch("slow", "it waits 0.6 s")
        return wrong if tries[check] <= slow_tries[check] else None

    monkeypatch.setattr(services, "fetch", fetch)
    report = await runner.probe(None, network, checks, known={known.id})
    assert report.failing == {broken.id, known.id}
    assert tries == {delayed: 3, delayed_longer: 4, broken: 5, known: 1, healthy: 1}
