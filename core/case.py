"""A case names the lab to boot and the faults to inject. This module finds the lab and the faults' targets."""

import contextlib
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path

from netdrill.core import registry
from netdrill.core.errors import BadInput, NotApplicable, some
from netdrill.core.fault import Fault, load_fault
from netdrill.core.network import Network, Scenario, Size
from netdrill.core.nika_task import NikaTask
from netdrill.core.postconditions import Postcondition
from netdrill.core.production import Realism
from netdrill.core.resource import nodes_behind
from netdrill.core.rubric import Rubric
from netdrill.core.shape import Shape
from netdrill.core.sight import Sight
from netdrill.core.system.files import typed_path
from netdrill.core.ticket import Ticket

_MOST_STEPS = 10_000  # limits the search for targets, which is exponential when a case has too many faults

_Choices = dict[frozenset[str], Fault]  # a fault at each of its targets, by the nodes that it touches there


@dataclass(frozen=True)
class Problem:
    """A fault by name, with the parameters that were given for it."""

    name: str
    inject: Mapping[str, str] = field(default_factory=dict)
    ignored: Mapping[str, str] = field(default_factory=dict)  # NIKA's that have no effect, kept for its fingerprint

    @property
    def given(self) -> dict[str, str]:
        """Every parameter that was given, including the ignored ones."""
        return {**self.inject, **self.ignored}

    def resolve_target(self, network: Network, seed: int) -> Fault:
        """Load the fault and choose its target. The seed decides whatever the parameters leave open."""
        with registry.blaming(self.name, checks_input=True):
            return load_fault(self.name).resolve_target(network, self.inject, seed)

    def name_by_content(self) -> str:
        """A name to use in hashes: a built-in fault's own name, or a user's fault's id and the hash of its file."""
        source = (fault := load_fault(self.name)).source_digest()
        return f"{fault.id} {source}" if source else self.name


@dataclass(frozen=True)
class Case:
    """A lab, the faults to inject into it, and a seed. A case with no problems is a healthy case."""

    scenario: str
    size: str | None = None
    problems: tuple[Problem, ...] = ()
    seed: int = 0
    ticket: Ticket | None = None
    rubric: Rubric | None = None
    postconditions: tuple[Postcondition, ...] = ()  # what must be seen in the healthy lab, besides its intent
    fault_files: tuple[str, ...] = ()  # Python files whose faults are offered as causes, injected or not
    causes: tuple[str, ...] | None = None  # the installed faults that are offered as causes. By default, all
    realism: Realism = "clean"  # a production lab has oddities, traffic, telemetry and a history
    sight: Sight = "full"  # with limited sight, some nodes have no login, and the design record is partly out of date
    repair: bool = False  # whether every attempt at it is asked for a repair
    shape: Shape | None = None  # a label for reports
    split: str | None = None  # the part of its suite that it is in, such as `dev` or `test`
    nika_task: NikaTask | None = None  # if it is from a case file of NIKA 0.2


def resolve_faults(problems: Sequence[Problem], network: Network, seed: int) -> list[Fault]:
    """Give each fault a target, so that no two touch the same node. Raises NotApplicable if that can't be done."""
    return resolve_beside(problems, network, seed, taken=frozenset())


def resolve_beside(problems: Sequence[Problem], network: Network, seed: int, taken: frozenset[str]) -> list[Fault]:
    """Do what `resolve_faults` does, but avoid the `taken` nodes, which already have faults.

    The targets that the seed gives to each fault alone are kept, unless they share a node.
    """
    firsts = [problem.resolve_target(network, seed) for problem in problems]
    if _disjoint([{footprint(fault, network): fault} for fault in firsts], taken) is not None:
        return firsts
    if chosen := _disjoint([_choices(problem, network, seed) for problem in problems], taken):
        return chosen
    wanted = "; ".join(f"{fault.id} touches {some(sorted(footprint(fault, network)), 6)}" for fault in firsts)
    wanted += f"; earlier faults touch {some(sorted(taken), 6)}" * bool(taken)
    raise NotApplicable(
        f"two faults can't share a node, and {network.name} has no other targets that keep these apart: {wanted}. "
        "Choose other targets, other faults or a larger lab"
    )


def footprint(fault: Fault, network: Network) -> frozenset[str]:
    """The nodes that a fault changes, or that are its root cause."""
    with registry.blaming(fault.id):
        return frozenset((*nodes_behind(fault.resources(network)[0]), *fault.also_changes(network)))


def _choices(problem: Problem, network: Network, seed: int) -> _Choices:
    choices: _Choices = {}
    with registry.blaming(problem.name, checks_input=True):
        for fault in load_fault(problem.name).at_every_target(network, problem.inject, seed):
            choices.setdefault(footprint(fault, network), fault)
    return choices


def _disjoint(choices: Sequence[_Choices], taken: frozenset[str]) -> list[Fault] | None:
    """Pick one fault from each of `choices` by backtracking, so that no two share a node. None if that fails."""
    order = sorted(range(len(choices)), key=lambda n: len(choices[n]))  # the most constrained goes first
    steps = count()

    @cache
    def place(depth: int, used: frozenset[str]) -> dict[int, Fault] | None:
        if depth == len(order):
            return {}
        if next(steps) < _MOST_STEPS:
            for nodes, fault in choices[order[depth]].items():
                if used.isdisjoint(nodes) and (rest := place(depth + 1, used | nodes)) is not None:
                    return {order[depth]: fault, **rest}
        return None

    placed = place(0, taken)
    return None if placed is None else [placed[n] for n in range(len(choices))]


def is_lab_file(name: str, home: Path = Path()) -> bool:
    """Whether a lab's name is a path to a user's lab. An installed lab wins over a folder of the same name."""
    if name in registry.names("scenario") or name.rpartition(":")[0].endswith(".py"):
        return False
    return "/" in name or name.lower().endswith((".yml", ".yaml")) or (bool(name) and os.path.exists(home / name))


def is_users_lab(name: str) -> bool:
    """Whether a lab comes from a user's files or package, so that it can change while netdrill's version doesn't."""
    return bool(is_lab_file(name) or registry.file_in(name) or registry.foreign_target("scenario", name))


def locate(name: str, home: Path = Path()) -> str:
    """Make the path of a lab file absolute. Any other lab name is returned unchanged."""
    return os.path.abspath(home / typed_path(name)) if is_lab_file(name, home) else name


def load_scenario(name: str) -> Scenario:
    if is_lab_file(name):
        return _imported(Path(locate(name)))
    found = _generated(name) or registry.load("scenario", name)
    if not isinstance(found, Scenario):
        raise BadInput(f"{name} is not a Scenario")
    return found


def is_installed_lab(name: str) -> bool:
    """Whether a lab can be built from its name alone."""
    with contextlib.suppress(BadInput):
        return name in registry.names("scenario") or bool(_generated(name))
    return False


def _generated(name: str) -> Scenario | None:
    """The lab that a generator makes for a name, as `isp_GRAPH` is made from any graph."""
    if name in registry.names("scenario") or registry.file_in(name):
        return None
    return next(filter(None, (registry.load("generator", each)(name) for each in registry.names("generator"))), None)


def _imported(path: Path) -> Scenario:
    if not os.path.exists(path):
        raise BadInput(f"there is no lab at {path}")
    for name in registry.names("importer"):
        if isinstance(found := registry.load("importer", name)(path), Scenario):
            return found
    kinds = "a Kathará folder with a lab.conf, a Containerlab .clab.yml, a netlab topology, or a .yaml of netdrill's"
    raise BadInput(f"{path} is not a lab; give {kinds}")


def choose_size(name: str, size: str | None) -> Size | None:
    """The size that a scenario will be built in: the one asked for, or else its smallest."""
    sizes = load_scenario(name).sizes
    if size is None:
        return sizes[0] if sizes else None
    if not sizes:
        raise BadInput(f"{name} comes in one size only; leave the size out")
    for choice in sizes:
        if choice == size.lower():
            return choice
    raise BadInput(f"{name} has no size {size!r}; choose from {some(sizes)}")


def build_network(name: str, size: str | None = None, backend: str = "") -> Network:
    """Build a lab's Network.

    Call this off the event loop, because an imported lab is booted the first time to learn its intent.
    """
    with registry.blaming(name, checks_input=True):
        scenario, chosen = load_scenario(name), choose_size(name, size)
    with registry.blaming(name):
        network = scenario.variants.get(backend, scenario.build)(chosen)
    if not network.intent:
        raise BadInput(f"{name} has no checks, so nothing about it could be proven")
    return network
