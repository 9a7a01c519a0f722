"""Finding, on one lab, the faults and pairs of faults that make each shape of incident."""

import random
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import permutations

from netdrill.benchmark.suites import mutants
from netdrill.benchmark.suites.oncall import recipe
from netdrill.benchmark.suites.oncall.logins import nodes_named_by, nodes_to_log_in_to
from netdrill.benchmark.suites.trials import Effect, TrialLab, as_problem, trial_lab
from netdrill.benchmark.tickets.complaint import notices
from netdrill.core import registry
from netdrill.core.case import Problem, build_network, footprint
from netdrill.core.fault import Fault, load_fault
from netdrill.core.network import Network
from netdrill.core.shape import REMOTE_HOPS, Shape
from netdrill.core.system.concurrency import off_loop

# For a lab with a share of 1: the trials of catalogue faults, of generated ones, and of pairs that may be latent.
_CATALOGUE_TRIALS, _MUTATION_TRIALS, _PAIR_TRIALS = 13, 7, 4
_TRIGGERS = 3  # trials of a link that goes down, among the catalogue's


@dataclass(frozen=True)
class Candidate:
    """A possible case. It is kept only if it passes the audit."""

    lab: str
    shape: Shape
    split: str
    problems: tuple[Problem, ...]
    nodes: frozenset[str]  # on which an attempt needs a login


class Survey:
    """The search for one lab's candidates. Faults are divided between the splits first, so no pair straddles them."""

    def __init__(self, lab: str, share: float, seed: int) -> None:
        self._lab, self._share, self._seed = lab, share, seed
        self._dice = random.Random(f"oncall/{seed}/{lab}")
        self._network: Network

    async def candidates(self, backend: str | None) -> list[Candidate]:
        """Try faults in a lab, and return every candidate that is found, in seeded order."""
        self._network = await off_loop(partial(build_network, self._lab))
        faults = await off_loop(self._catalogue)
        shaped_by_kind = [each for each in faults if each.is_gray or each.is_intermittent]
        async with trial_lab(self._lab, backend) as trials:
            effects = await self._single_effects(trials, [each for each in faults if each not in shaped_by_kind])
            latent = [pair async for pair in self._latent_pairs(trials, effects)]
        hurting = [effect for effect in effects if effect.hurts_users]
        found = [
            *(self._candidate("intermittent" if each.is_intermittent else "gray", each) for each in shaped_by_kind),
            *(self._candidate("remote", *effect.faults) for effect in hurting if self._is_remote(effect)),
            *(self._candidate("latent", *pair) for pair in latent),
            *(
                self._candidate(shape, *a.faults, *b.faults)
                for a, b in self._pairs(hurting)
                if (shape := _overlap(a, b))
            ),
        ]
        return self._dice.sample(found, len(found))

    def _catalogue(self) -> list[Fault]:
        """A few faults of each kind that fits, on our own routers, switches and servers. The kinds take turns."""
        ranked = []
        for kind in map(load_fault, registry.names("fault")):
            targets = list(kind.targets(self._network))
            placed = (kind.at(self._network, target) for target in self._dice.sample(targets, min(len(targets), 30)))
            most = round(self._share * (_TRIGGERS if kind.id == "link_down" else 2))
            for turn, fault in enumerate([each for each in placed if self._is_worth_finding(each)][:most]):
                ranked.append((0 if kind.id == "link_down" else turn + self._dice.random(), fault))
        return [fault for _, fault in sorted(ranked, key=lambda pair: pair[0])]

    def _is_worth_finding(self, fault: Fault) -> bool:
        """Whether a fault is on our side, and isn't plain to see on a user's own machine or on a host's own cable."""
        named = [self._network.node(name) for name in nodes_named_by(fault, self._network)]
        if self._network.node(fault.host_name).is_external:
            return False
        if fault.is_gray and (len(named) == 1 or fault.category == "network_node_error"):
            return True
        if len(named) > 1:
            return not any(node.is_endpoint for node in named)
        is_hosts_own = fault.category == "end_host_failure" and fault.id != "dns_record_error"
        return fault.repairable and named[0].role != "host" and not is_hosts_own

    async def _single_effects(self, trials: TrialLab, faults: Sequence[Fault]) -> list[Effect]:
        slips = await off_loop(partial(mutants.candidates_in, self._lab, self._seed))
        slips = [each for each in slips if self._is_worth_finding(each[0])][-round(self._share * _MUTATION_TRIALS) :]
        steady = [each for each in faults if each.repairable or each.is_alerted]
        chosen = steady[: round(self._share * (_CATALOGUE_TRIALS + _TRIGGERS))]
        effects = [await trials.effect_of(fault, timeout=10) for fault in chosen]
        return list(filter(None, [*effects, *[await mutants.proven(trials, slip) for slip in slips]]))

    async def _latent_pairs(self, trials: TrialLab, effects: Sequence[Effect]) -> AsyncIterator[tuple[Fault, ...]]:
        """The pairs of which neither hurts users alone, and both together do. Likely ones cost one node two paths."""
        unnoticed = [effect for effect in effects if not effect.hurts_users]
        likely = [
            (a, b)
            for a, b in self._pairs(unnoticed)
            if _nodes_in_failures(a) & _nodes_in_failures(b) and _break_other_paths(a, b)
        ]
        used: Counter[Effect] = Counter()
        for _ in range(min(round(self._share * _PAIR_TRIALS), len(likely))):
            likely.remove(pair := min(likely, key=lambda pair: used[pair[0]] + used[pair[1]]))
            used.update(pair)
            together = await trials.effect_of(*pair[0].faults, *pair[1].faults, timeout=10)
            if together and together.hurts_users:
                yield together.faults

    def _pairs(self, effects: Sequence[Effect]) -> Iterator[tuple[Effect, Effect]]:
        """The ordered pairs that can share a case, in which the first fault raises no alert of its own."""
        pairs = list(permutations(effects, 2))
        for a, b in self._dice.sample(pairs, len(pairs)):
            [first], [second] = a.faults, b.faults
            is_apart = nodes_named_by(first, self._network).isdisjoint(footprint(second, self._network))
            is_apart &= footprint(first, self._network).isdisjoint(footprint(second, self._network))
            if is_apart and not first.is_alerted and self._split(first) == self._split(second):
                yield a, b

    def _is_remote(self, effect: Effect) -> bool:
        [fault] = effect.faults
        hops = self._network.distances(nodes_named_by(fault, self._network))
        is_far = any(hops[pc] >= REMOTE_HOPS for pc in notices(self._network, effect.failures))
        return is_far and not fault.is_alerted and not self._network.node(fault.host_name).is_endpoint

    def _split(self, fault: Fault) -> str:
        return random.Random(f"split/{self._seed}/{self._lab}/{fault.id}").choice(recipe.SPLITS)

    def _candidate(self, shape: Shape, *faults: Fault) -> Candidate:
        nodes = nodes_to_log_in_to(faults, self._network)
        return Candidate(self._lab, shape, self._split(faults[0]), tuple(map(as_problem, faults)), nodes)


def _overlap(first: Effect, second: Effect) -> Shape | None:
    """The shape that two faults make if each hurts users alone, or None if their symptoms have nothing in common."""
    [later] = second.faults
    traffic = [{each for each in effect.failing if each.startswith(("reach/", "fetch/"))} for effect in (first, second)]
    if traffic[0] and traffic[0] < traffic[1]:
        return "masked" if later.repairable else None
    is_partial = traffic[0] & traffic[1] and traffic[1] - traffic[0]
    return "two_at_once" if is_partial and not later.is_alerted else None


def _break_other_paths(first: Effect, second: Effect) -> bool:
    """Whether each breaks a session or a link that the other doesn't, so that they aren't on the same path."""
    paths = [
        {each.link or each.id for each in effect.failures if not each.id.startswith("paths/")}
        for effect in (first, second)
    ]
    return bool(paths[0] - paths[1] and paths[1] - paths[0])


def _nodes_in_failures(effect: Effect) -> set[str]:
    return {node for failure in effect.failures for node in failure.nodes}
