"""Generating the suites `tickets` and `personas`."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count, cycle

from netdrill.benchmark.tickets import writer
from netdrill.benchmark.tickets.complaint import Evidence
from netdrill.benchmark.tickets.dice import Dice
from netdrill.core import registry
from netdrill.core.case import Case, Problem, build_network, choose_size
from netdrill.core.fault import load_fault
from netdrill.core.system.concurrency import together
from netdrill.core.ticket import PERSONAS, Kind, Persona

TRUE_TICKETS: dict[Kind, int] = {"correct": 80, "wrong_device": 24, "wrong_cause": 24}
# The number of false tickets, by the kind of the true ticket whose text each one copies.
FALSE_TICKETS: dict[Kind, int] = {"correct": 45, "wrong_device": 14, "wrong_cause": 13}

LABS = (  # used in rotation, so adding a lab would redraw every ticket
    "campus_two_offices", "college_rip", "dc_clos_bgp", "dc_clos_service", "min3clos", "office_firewall",
    "ospf_enterprise_dhcp", "ospf_enterprise_static", "ospf_multi_area", "rip_small_internet_vpn", "sdn_clos",
    "sdn_star", "simple_bgp", "three_sites", "two_campuses",
)  # fmt: skip

_AT_ONCE = 3


@dataclass(frozen=True)
class Plot:
    """A faulty case and its kind of ticket. If `twinned`, a healthy case gets the same ticket as a false one."""

    case: Case  # with no ticket yet
    kind: Kind
    twinned: bool

    def told(self, evidence: Evidence, persona: Persona) -> Iterator[Case]:
        ticket = writer.write(evidence, self.kind, persona, self.case.seed)
        yield replace(self.case, ticket=ticket)
        if self.twinned:
            yield replace(self.case, problems=(), ticket=writer.falsified(ticket))


def plots(seed: int) -> list[Plot]:
    """Draw the suites' cases. The labs are used in rotation, each with the fault that has been used least.

    Each case gets a seed with which a healthy case would draw this fault as its twin. So a false ticket can be written
    again from its own row, in any persona.
    """
    dice, seeds = Dice(str(seed)), count(seed * 100_000)
    networks = {name: build_network(name) for name in LABS}
    fitting = {
        lab: [name for name in registry.names("fault") if any(load_fault(name).targets(network))]
        for lab, network in networks.items()
    }
    places = Counter(name for names in fitting.values() for name in names)
    turns = [(kind, n) for kind, total in TRUE_TICKETS.items() for n in range(total)]
    used: Counter[object] = Counter()
    found = []
    for (kind, n), lab in zip(turns, cycle(networks)):
        name = min(dice.order(f"{kind}/{n}", fitting[lab]), key=lambda f: (used[lab, f], used[f], places[f]))
        used.update([name, (lab, name)])
        own = next(each for each in seeds if writer.twin_of(networks[lab], each) == (Problem(name), kind))
        fault = Problem(name).resolve_target(networks[lab], own)
        target = {key: str(value) for key, value in fault.model_dump(exclude_unset=True).items()}
        found.append((Case(lab, choose_size(lab, None), (Problem(name, target),), own), kind))
    twinned = {
        index
        for kind, total in FALSE_TICKETS.items()
        for index in dice.order("twinned", (i for i, (_, its) in enumerate(found) if its == kind))[:total]
    }
    return [Plot(case, kind, index in twinned) for index, (case, kind) in enumerate(found)]


async def both(seed: int, backend: str | None, on_proven: Callable[[int, int], None]) -> tuple[list[Case], list[Case]]:
    """Generate the cases of the `tickets` and `personas` suites, booting a lab for each faulty case."""
    every, done = plots(seed), count(1)

    async def prove(plot: Plot) -> Evidence:
        evidence = await writer.prove(plot.case, backend)
        on_proven(next(done), len(every))
        return evidence

    proven = list(zip(every, await together(map(prove, every), limit=_AT_ONCE), strict=True))
    # Shuffle them, or a run that is cut short would see only correct tickets.
    random.Random(seed).shuffle(proven)
    tickets = [case for plot, evidence in proven for case in plot.told(evidence, "standard")]
    personas = [
        case
        for plot, evidence in proven
        for persona in PERSONAS[1:] * plot.twinned
        for case in plot.told(evidence, persona)
    ]
    return tickets, personas
