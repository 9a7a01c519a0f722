"""A case: what to boot and what to break."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from netdrill.core import registry
from netdrill.core.errors import BadInput, some, unknown
from netdrill.core.fault import Fault, load_fault
from netdrill.core.files import typed_path
from netdrill.core.network import Network, Scenario, Size
from netdrill.core.rubric import Rubric
from netdrill.core.signs import Sign
from netdrill.core.ticket import Ticket

_DRAWS = 20


@dataclass(frozen=True)
class Problem:
    """A fault by name, with the parameters that were given for it."""

    name: str
    inject: Mapping[str, str] = field(default_factory=dict)

    def aim(self, network: Network, seed: int) -> Fault:
        with registry.blaming(self.name):
            return load_fault(self.name).aim(network, self.inject, seed)


@dataclass(frozen=True)
class Case:
    """With no problems, it is a healthy case."""

    scenario: str
    size: str | None = None
    problems: tuple[Problem, ...] = ()
    seed: int = 0
    ticket: Ticket | None = None
    rubric: Rubric | None = None
    signs: tuple[Sign, ...] = ()  # what must be seen in the healthy lab, besides its intent


def aim_all(problems: Sequence[Problem], network: Network, seed: int) -> list[Fault]:
    """Where the seed has the choice, it gives each fault devices of its own."""
    faults: list[Fault] = []
    for problem in problems:
        taken = {node for fault in faults for node in fault.blame(network)[0]}
        draws = (problem.aim(network, seed + again) for again in range(_DRAWS))
        free = (fault for fault in draws if taken.isdisjoint(fault.blame(network)[0]))
        faults.append(next(free, None) or problem.aim(network, seed))
    return faults


def problems_from(names: Sequence[str], parameters: Mapping[str, str]) -> tuple[Problem, ...]:
    """A parameter named `fault.key` goes to that fault, and a plain one to all. A name may be repeated."""
    injects: dict[str, dict[str, str]] = {name: {} for name in names}
    for key, value in parameters.items():
        owner, _, plain = key.rpartition(".")
        if owner and owner not in injects:
            raise unknown("fault", owner, names, "this command")
        for name in [owner] if owner else names:
            injects[name][plain] = value
    return tuple(Problem(name, injects[name]) for name in names)


def is_lab_file(name: str, home: Path = Path()) -> bool:
    """Whether a lab's name is the path of a user's own. An installed lab's name wins over a folder's."""
    if name in registry.names("scenario") or name.rpartition(":")[0].endswith(".py"):
        return False
    return "/" in name or name.lower().endswith((".yml", ".yaml")) or (bool(name) and os.path.exists(home / name))


def locate(name: str, home: Path = Path()) -> str:
    """A lab's name as it is understood from any folder."""
    return os.path.abspath(home / typed_path(name)) if is_lab_file(name, home) else name


def load_scenario(name: str) -> Scenario:
    if is_lab_file(name):
        return _imported(Path(locate(name)))
    found = registry.load("scenario", name)
    if not isinstance(found, Scenario):
        raise BadInput(f"{name} is not a Scenario")
    return found


def _imported(path: Path) -> Scenario:
    if not os.path.exists(path):
        raise BadInput(f"there is no lab at {path}")
    for name in registry.names("importer"):
        if isinstance(found := registry.load("importer", name)(path), Scenario):
            return found
    kinds = "a Kathará folder with a lab.conf, a Containerlab .clab.yml, or a .yaml of netdrill's"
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
    """The first time, an imported lab is booted to learn its intent. So call this off the event loop."""
    with registry.blaming(name):
        scenario = load_scenario(name)
        network = scenario.variants.get(backend, scenario.build)(choose_size(name, size))
    if not network.intent:
        raise BadInput(f"{name} has no checks, so nothing about it could be proven")
    return network
