"""Deriving a walkthrough's incident from a seed. The seed also sets the difficulty, so it is enough to share."""

import random
import shlex
from collections.abc import Collection
from dataclasses import dataclass

from netdrill.benchmark.cases import network_of
from netdrill.benchmark.tickets.dice import Dice
from netdrill.core import registry
from netdrill.core.case import Case, Problem, load_scenario
from netdrill.core.errors import BadInput, unknown
from netdrill.core.fault import load_fault
from netdrill.core.features.kubernetes.nodes import Cluster
from netdrill.core.production import Realism
from netdrill.core.ticket import PERSONAS, Kind, Persona, Ticket

_FEW_NODES = 8
_DRAWS = 100  # seeds that are tried in search of one with a wanted fault


@dataclass(frozen=True)
class Level:
    """A walkthrough's difficulty: the labs, faults and tickets that it may draw."""

    summary: str
    kinds: tuple[Kind, ...]
    personas: tuple[Persona, ...] = PERSONAS
    size: str = "s"
    families: tuple[str, ...] = ()  # the fault families to choose from; empty means all
    most_nodes: int = 1000
    programmable: bool = True  # whether a lab of SDN or P4 switches may be drawn

    def offers(self, family: str | None) -> bool:
        """Whether a drill of this level can have a fault of a family. The family `healthy` has no fault."""
        if family == "healthy":
            return "false_premise" in self.kinds
        return not (family and self.families) or family in self.families


LEVELS = {
    "easy": Level(
        "A few nodes, a fault on a link or a host, and an accurate ticket",
        ("correct",),
        ("standard",),
        families=("link_failure", "end_host_failure"),
        most_nodes=_FEW_NODES,
        programmable=False,
    ),
    "medium": Level("Any small lab, any fault, and a ticket from a user", ("correct",), ("standard", "novice")),
    "hard": Level("A larger lab, any fault, and a ticket that misleads", ("wrong_device", "wrong_cause"), size="m"),
    "surprise": Level(
        "Anything. Sometimes nothing is wrong", ("correct", "wrong_device", "wrong_cause", "false_premise")
    ),
}


def level_of(seed: int) -> str:
    return list(LEVELS)[seed % len(LEVELS)]


def new_seed(level: str, scenario: str | None = None, *, avoid: Collection[str] = (), family: str | None = None) -> int:
    """Draw a seed whose fault isn't one to `avoid` and is of `family`, or one that comes as near to that as can be."""
    if level not in LEVELS:
        raise unknown("difficulty", level, LEVELS)

    seeds = random.sample([seed for seed in range(1, 100_000) if level_of(seed) == level], _DRAWS)
    fresh = []
    for case in (case_for(seed, scenario) for seed in seeds if avoid or family):
        if not any(problem.name in avoid for problem in case.problems):
            if family in (None, family_of(case)):
                return case.seed
            fresh.append(case.seed)
    return (fresh or seeds)[0]


def family_of(case: Case) -> str:
    """The category of a case's fault, or `healthy`."""
    return load_fault(case.problems[0].name).category if case.problems else "healthy"


def command_for(seed: int, scenario: str | None, realism: Realism = "production") -> str:
    """The command line that gives someone else the same walkthrough."""
    flags = (f"--seed {seed}", None if realism == "production" else f"--realism {realism}")
    return " ".join(filter(None, ("netdrill walkthrough", scenario and shlex.quote(scenario), *flags)))


def case_for(seed: int, scenario: str | None = None, realism: Realism = "production") -> Case:
    level, dice = LEVELS[level_of(seed)], Dice(f"walkthrough/{seed}")
    labs = (name for name in dice.order("lab", registry.names("scenario")) if _suits(name, level))
    lab = scenario or next(labs)
    size = level.size if level.size in load_scenario(lab).sizes else None
    ticket = Ticket(dice.pick("kind", level.kinds), dice.pick("persona", level.personas))
    if ticket.kind == "false_premise":
        return Case(lab, size, (), seed, ticket, realism=realism)
    network = network_of(lab, size)
    for fault in map(load_fault, dice.order("fault", registry.names("fault"))):
        if (not level.families or fault.category in level.families) and any(fault.targets(network)):
            return Case(lab, size, (Problem(fault.id),), seed, ticket, realism=realism)
    raise BadInput(f"no {level_of(seed)} fault fits {lab}; choose another difficulty")


def _suits(name: str, level: Level) -> bool:
    """Whether a lab can be drawn for a level. A Kubernetes lab never is, because its image is large to build."""
    if level.size not in (load_scenario(name).sizes or ["s"]):
        return False
    network = network_of(name)
    is_plain = not any(node.role == "controller" or node.platform == "bmv2" for node in network.nodes)
    return len(network.nodes) <= level.most_nodes and not network.having(Cluster) and (is_plain or level.programmable)
