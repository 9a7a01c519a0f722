"""The base class of faults, and how a fault's target is chosen from its parameters and a seed."""

import contextlib
import inspect
import random
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from netdrill.core import registry
from netdrill.core.change import Change, Run
from netdrill.core.checks import Check, Failure
from netdrill.core.errors import BadInput, NotApplicable, some, unknown
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.resource import Resource
from netdrill.core.system.digests import digest, file_digest

_NODES = ("host_name", "host_name_2", "attacker_device")  # the parameters that name a node

Target = Mapping[str, str]  # the parameters that say where a fault goes

Layer = Literal["physical", "data_link", "network", "transport", "application", "system"]
Family = Literal[
    "addressing",
    "dhcp",
    "dns",
    "filter",
    "kubernetes",
    "link",
    "load",
    "mtu",
    "p4",
    "routing",
    "sdn",
    "switching",
    "vpn",
    "web",
]


@dataclass(frozen=True)
class Tags:
    """What kind of fault this is. A ticket's false lead is never from one of the fault's families."""

    layer: Layer  # `system` is a machine's processes and resources
    families: tuple[Family, ...]  # the parts of a network that it has to do with

    def __str__(self) -> str:
        return f"{self.layer.replace('_', ' ')} layer: {', '.join(self.families)}"


class Fault(BaseModel):
    """Something that can go wrong in a network.

    A subclass's fields are its parameters, and its docstring is the definition that agents are given.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)

    id: ClassVar[str]
    category: ClassVar[str]  # one of NIKA's six
    tags: ClassVar[Tags | None] = None
    fits: ClassVar[str]  # its targets, in words
    evidence: ClassVar[str]  # what an operator would find
    effect: ClassVar[str] = ""  # why it gives its symptom
    fix: ClassVar[str] = ""  # what an operator would do about it
    hints: ClassVar[tuple[str, ...]] = ()  # up to three for a walkthrough, from vague to specific
    lesson: ClassVar[str] = ""  # what to remember from it
    repairable: ClassVar[bool] = True  # whether it can be repaired from a shell in the lab's nodes
    degrades: ClassVar[bool] = False  # it slows traffic or loses part of it, so a ticket mustn't report an outage
    is_gray: ClassVar[bool] = False  # it harms only one address family, direction, class, size or share of the traffic
    is_alerted: ClassVar[bool] = False  # in a production lab, an alert names it and its node
    is_intermittent: ClassVar[bool] = False  # its change has a `cycle`
    has_default_target: ClassVar[bool] = True  # whether a seed can choose where it goes, with no parameter given

    host_name: str = Field(description="The node to break")

    @classmethod
    @abstractmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        """Every place in the network where the fault would break a check, found by role and service."""

    @abstractmethod
    async def plan(self, lab: Lab, network: Network) -> Change:
        """Return the change that injects the fault, with the steps that undo it. This must only read the lab."""

    def check_parameters(self, network: Network) -> None:
        """Raise BadInput for parameters that make no sense on this network. Called before any lab boots."""

    def evidence_command(self, network: Network) -> EvidenceCommand | None:
        """A command that shows the fault to an operator. The audit runs it, to prove that the case can be solved."""
        return None

    def mitigation(self, network: Network) -> tuple[Run, ...]:
        """For a fault that can't be repaired, commands that restore users' traffic. Empty if nothing can."""
        return ()

    def resources(self, network: Network) -> list[tuple[Resource, ...]]:
        """The sets of resources that count as the right answer, the ground truth first."""
        return [(Resource.node(self.host_name),)]

    @classmethod
    def covering_families(cls) -> tuple[str, ...]:
        """The families of generated faults that cover this one."""
        installed = map(load_fault, registry.names("fault"))
        return tuple(each.id for each in installed if issubclass(each, GeneratedFault) and cls.id in each.covers)

    def equivalent_causes(self) -> tuple[str, ...]:
        """The other causes that count as naming this fault."""
        return self.covering_families()

    def also_changes(self, network: Network) -> Iterable[str]:
        """The nodes that the fault changes besides those of the ground truth. No other fault may target them."""
        return ()

    def restarted_pods(self) -> tuple[str, ...]:
        """If the fault's own effect is to start pods again, the starts of their processes' command lines."""
        return ()

    def must_break(self, check: Check) -> bool:
        """Whether the proof should wait for `check` to fail, as it may do only after a protocol timer expires."""
        return False

    def awaited(self, network: Network) -> Iterable[Check]:
        """The checks that the proof waits for. Override this in place of `must_break` if that needs the network."""
        return filter(self.must_break, network.intent)

    def digest(self) -> str:
        """A hash of the fault's id and parameters, and of its source file if it isn't one of netdrill's own."""
        values = self.model_dump(mode="json", exclude_none=True)
        return digest(self.id, sorted(values.items()), self.source_digest())

    @classmethod
    @cache
    def source_digest(cls) -> str | None:
        """A hash of the file that defines the fault. None for a built-in fault, which netdrill's version identifies."""
        file = getattr(inspect.getmodule(cls), "__file__", None)
        return file_digest(Path(file)) if file and not cls.__module__.startswith("netdrill.") else None

    @classmethod
    def definition(cls) -> str:
        """The definition that agents are given: the first paragraph of the class's docstring."""
        return " ".join((inspect.getdoc(cls) or cls.id).split("\n\n")[0].split())

    @classmethod
    def resolve_target(cls, network: Network, given: Mapping[str, str], seed: int) -> Self:
        """Create the fault with the `given` parameters. The seed chooses any part of the target that isn't given."""
        for key in given:
            if key not in cls.model_fields:
                raise unknown("parameter", key, cls.model_fields, cls.id)
        target = random.Random(f"{seed}/{cls.id}").choice(cls._open_targets(network, given))
        return cls.at(network, {**target, **given})

    @classmethod
    def at_every_target(cls, network: Network, given: Mapping[str, str], seed: int) -> Iterator[Self]:
        """Yield the fault at the seed's choice of target, then at every target that `given` allows, in seeded order."""
        yield cls.resolve_target(network, given, seed)
        targets = cls._open_targets(network, given)
        for target in random.Random(f"{seed}/{cls.id}").sample(targets, len(targets)):
            with contextlib.suppress(BadInput):  # a given parameter may not suit every target
                yield cls.at(network, {**target, **given})

    @classmethod
    def _open_targets(cls, network: Network, given: Mapping[str, str]) -> list[Target]:
        """The targets that agree with the `given` parameters. Raises NotApplicable if there is none."""
        for key in sorted(given.keys() & _NODES):
            network.node(given[key])
        if given.keys() >= {"host_name", "intf_name"}:
            node = network.node(given["host_name"])
            if all(made.name != given["intf_name"] for made in node.svis):
                node.interface(given["intf_name"])
        with registry.blaming(cls.id):
            everywhere = list(cls.targets(network))
        if given.get("host_name") in network.limits.no_login:
            raise NotApplicable(f"{given['host_name']} has no login with this seed, so no fault on it could be found")
        everywhere = [target for target in everywhere if target.get("host_name") not in network.limits.no_login]
        targets = _matching(everywhere, given)
        if not targets:
            named = some(dict.fromkeys(":".join(target.values()) for target in everywhere))
            where = ":".join(
                given[key] for key in cls.model_fields if key in given and key in (*_NODES, *next(iter(everywhere), ()))
            )
            raise NotApplicable(
                f"{cls.id} can't hurt {where or network.name}: it fits {cls.fits} ({named or 'none here'})"
            )
        if "host_name" in given:
            defaults = {name: f.default for name, f in cls.model_fields.items() if not f.is_required()}
            targets = _matching(targets, defaults) or targets
        return targets

    @classmethod
    def at(cls, network: Network, values: Mapping[str, str]) -> Self:
        """Create the fault with exactly these parameters, such as those of one of its targets."""
        try:
            fault = cls(**values)
        except ValidationError as error:
            first = error.errors()[0]
            raise BadInput(f"{cls.id}: {first['loc'][0]}={first['input']!r}: {first['msg']}") from None
        fault.check_parameters(network)
        return fault


class GeneratedFault(Fault):
    """A family of faults that have no fixed targets. Its candidates are tried in a lab, and kept if they hurt."""

    has_default_target = False
    covers: ClassVar[tuple[str, ...]] = ()  # the ids of faults of this family. Each is accepted for it, and it for each

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return ()

    @classmethod
    @abstractmethod
    def candidates(cls, network: Network) -> Iterable[Self]:
        """Every fault of the family that could be made in the network, whether or not it would break a check."""

    def equivalent_causes(self) -> tuple[str, ...]:
        return self.covers

    @classmethod
    def fits_symptoms(cls, broken: Iterable[Failure]) -> bool:
        """For families that share their candidates, whether one that breaks these checks is of this family."""
        return True

    @property
    def seconds_to_show(self) -> float:
        """How long a search waits for a candidate to break a check."""
        return 3

    @classmethod
    def _open_targets(cls, network: Network, given: Mapping[str, str]) -> list[Target]:
        if missing := [key for key, field in cls.model_fields.items() if field.is_required() and key not in given]:
            raise BadInput(
                f"{cls.id} needs {some(missing)}; `netdrill benchmark generate --mutations N` writes such cases"
            )
        return [given]


def load_fault(name: str) -> type[Fault]:
    return as_fault(name, registry.load("fault", name))


def as_fault(name: str, found: object) -> type[Fault]:
    """Return `found` if it is a complete fault class, and otherwise raise BadInput."""
    if not (isinstance(found, type) and issubclass(found, Fault)) or inspect.isabstract(found):
        raise BadInput(f"{name} is not a fault: it should be a subclass of Fault with `targets` and `plan`")
    if missing := [word for word in ("id", "category", "fits", "evidence") if not hasattr(found, word)]:
        raise BadInput(f"the fault {name} doesn't set {some(missing)}")
    for old, new in (("blame", "resources"), ("vet", "check_parameters")):
        if hasattr(found, old):  # ignoring the method would give wrong scores
            raise BadInput(f"the fault {name} has `{old}`, which is now `{new}`; CHANGELOG.md says what to change")
    return found


def _matching(targets: list[Target], values: Mapping[str, object]) -> list[Target]:
    return [target for target in targets if all(values.get(key, value) == value for key, value in target.items())]
