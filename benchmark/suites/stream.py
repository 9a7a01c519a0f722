"""An endless stream of generated cases, for training. A case follows from the difficulty, the seed and its number."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice

import yaml

from netdrill.benchmark import cases, suites
from netdrill.benchmark.suites.oncall import recipe
from netdrill.benchmark.suites.oncall.logins import nodes_to_log_in_to, with_limited_sight
from netdrill.benchmark.suites.trials import as_problem
from netdrill.benchmark.tickets.writer import TRUE_KINDS
from netdrill.core import registry
from netdrill.core.case import Case, footprint
from netdrill.core.errors import BadInput, unknown
from netdrill.core.fault import Fault, load_fault
from netdrill.core.network import Network
from netdrill.core.system.digests import digest
from netdrill.core.ticket import Ticket
from netdrill.scenarios.renaming import without_tag

_HEALTHY_SHARE = 1 / 6  # as in the shipped suites
_SEEDS = 1_000_000
_MOST_DRAWS = 50
_SMALL_LABS = ("simple_bgp", "dc_clos_bgp", "office_firewall", "ospf_enterprise_static", "ospf_multi_area")


@dataclass(frozen=True)
class _Level:
    labs: Sequence[str]
    is_production: bool = False  # with noise, telemetry and a ticket
    is_on_call: bool = False  # with a repair, a ticket that may mislead, often limited sight, and often two faults


LEVELS = {
    "easy": _Level(_SMALL_LABS),
    "medium": _Level(tuple(recipe.LABS), is_production=True),
    "hard": _Level(tuple(recipe.LABS), is_production=True, is_on_call=True),
}


class Stream:
    """The cases of one difficulty and seed. Each is on a lab with names and addresses of its own.

    No case has a fault on a lab where a test case has that fault, on whichever node.
    """

    SPLIT = "train"

    def __init__(self, difficulty: str, seed: int, held_out: Iterable[Case] = ()) -> None:
        if difficulty not in LEVELS:
            raise unknown("difficulty", difficulty, LEVELS)
        self._name, self._level = f"{difficulty}/{seed}", LEVELS[difficulty]
        theirs = {(without_tag(case.scenario), problem.name) for case in held_out for problem in case.problems}
        self._held_out = theirs | shipped_test_pairs()

    def case(self, number: int) -> Case:
        dice = random.Random(f"stream/{self._name}/{number}")
        wanted = 0 if dice.random() < _HEALTHY_SHARE else dice.randint(1, 1 + self._level.is_on_call)
        for _ in range(_MOST_DRAWS):
            lab = f"{dice.choice(self._level.labs)}@{digest('stream', self._name, number)[:8]}"
            network = cases.network_of(lab, None)
            if len(faults := list(islice(self._faults(network, dice), wanted))) == wanted:
                return self._case_of(network, faults, dice)
        raise BadInput("the cases that are held out leave no fault for the stream's labs")

    def _faults(self, network: Network, dice: random.Random) -> Iterator[Fault]:
        """Yield faults of different kinds, which touch different nodes, and none of another network's."""
        lab, names = without_tag(network.name), sorted(registry.names("fault"))
        taken = {node.name for node in network.nodes if node.is_external}
        for kind in (load_fault(name) for name in dice.sample(names, len(names)) if (lab, name) not in self._held_out):
            if targets := list(kind.targets(network)):
                fault = kind.at(network, dice.choice(targets))
                if taken.isdisjoint(nodes := footprint(fault, network)):
                    taken |= nodes
                    yield fault

    def _case_of(self, network: Network, faults: Sequence[Fault], dice: random.Random) -> Case:
        level = self._level
        case = Case(network.name, None, tuple(map(as_problem, faults)), dice.randrange(_SEEDS), split=self.SPLIT)
        if level.is_on_call:
            [kind] = dice.choices(list(TRUE_KINDS), list(TRUE_KINDS.values()))
            case = replace(case, repair=True, ticket=Ticket(kind) if faults else None)
            if dice.random() < recipe.WITH_LIMITED_SIGHT:
                case = with_limited_sight(case, network, nodes_to_log_in_to(faults, network))
        return cases.with_realism_and_ticket(case, "production") if level.is_production else case


@cache
def shipped_test_pairs() -> frozenset[tuple[str, str]]:
    """Each lab and fault that a case of the shipped `oncall` suite's test split has."""
    rows = yaml.safe_load(suites.path_of("oncall").read_text("utf-8"))["cases"]
    tested = (row for row in rows if row["split"] == "test")
    return frozenset((row["scenario"], each["problem"]) for row in tested for each in row.get("problems", [row]))
