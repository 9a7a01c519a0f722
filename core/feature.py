"""A feature is one thing that a node does, such as BGP or a web site. `core/features` has a module for each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, ClassVar, Self

from netdrill.core import registry
from netdrill.core.checks import Check
from netdrill.core.errors import BadInput
from netdrill.core.oddity import Draw, Oddity
from netdrill.core.system import codec

if TYPE_CHECKING:
    from netdrill.core.lab import Lab
    from netdrill.core.network import Network, Node


@dataclass(frozen=True)
class Service:
    """A service of a node: its script in /etc/init.d, and its configuration files by path."""

    name: str
    script: str
    files: Mapping[str, str]


@dataclass(frozen=True)
class Feature:
    """The base of every feature. A subclass's fields are its settings, and it overrides the methods that it needs."""

    key: ClassVar[str]  # its name as an entry point, in `Builder.plan` and in the design record
    order: ClassVar[int]  # a node's features are set up and started from the lowest to the highest
    is_single_value: ClassVar[bool] = False  # `Builder.plan` and the design record use the value of its only field
    needs_tun: ClassVar[bool] = False  # it runs in user space on /dev/net/tun
    kernel_features: ClassVar[tuple[str, ...]] = ()  # that it needs, by the names that `netdrill doctor` shows
    is_kubernetes: ClassVar[bool] = False  # its node needs a container runtime's privileges, and starts slowly
    show_config: ClassVar[str] = ""  # a shell command that prints any settings that it keeps outside its files

    @classmethod
    def implied(cls, network: "Network", node: "Node") -> Self | None:
        """Return the feature if the rest of the network makes this node need it, as with a DHCP relay."""
        return None

    @classmethod
    async def observe(cls, lab: "Lab", network: "Network", node: "Node") -> Self | None:
        """Read the feature's settings from a running node of an imported lab. None if the node doesn't have it."""
        return None

    @classmethod
    def checks(cls, network: "Network") -> Iterable[Check]:
        """The checks that show this feature to be working, on all the nodes that have it."""
        return ()

    @classmethod
    def host_entries(cls, network: "Network", node: "Node") -> str:
        """Lines that any node of a network with this feature needs in /etc/hosts."""
        return ""

    def packages(self) -> tuple[str, ...]:
        """The packages that the feature needs beyond the base image: Debian's, or `conda-forge::SPEC`."""
        return ()

    def services(self, network: "Network", node: "Node") -> Iterable[Service]:
        """The services that provide the feature, in their starting order."""
        return ()

    def files(self, network: "Network", node: "Node") -> Mapping[str, str]:
        """Files that belong to no service, by path."""
        return {}

    def startup(self, network: "Network", node: "Node") -> str:
        """Shell commands to run once at boot, before the services start."""
        return ""

    def oddities(self, network: "Network", node: "Node", draw: Draw) -> Iterable[Oddity]:
        """Harmless settings that look like this feature's faults, one of each kind. A production lab gets some."""
        return ()

    def denied_subnet_pairs(self) -> Iterable[tuple[str, str]]:
        """The pairs of subnets between which the feature blocks all traffic."""
        return ()

    def heading(self) -> str | None:
        """The heading under which an agent's task lists the nodes with this feature. None leaves them unlisted."""
        return None

    def design(self) -> object:
        """The feature's entry in the design record. An empty entry is left out."""
        return getattr(self, fields(self)[0].name) if self.is_single_value else vars(self)


def load_feature(key: str) -> type[Feature]:
    found = registry.load("feature", key)
    if not (isinstance(found, type) and issubclass(found, Feature)):
        raise BadInput(f"{key} is not a feature: it should be a subclass of Feature")
    return found


def installed_features() -> list[type[Feature]]:
    """Every kind of feature, in starting order."""
    return sorted(map(load_feature, registry.names("feature")), key=lambda kind: kind.order)


def feature_from(key: str, value: Any) -> Feature:
    """Make a feature from the value that a lab gives for its key: a Feature, or the value of its only field."""
    kind = load_feature(key)
    if isinstance(value, kind):
        return value
    if not kind.is_single_value:
        raise BadInput(f"`{key}` should be a {kind.__name__}, not {value!r}")
    return kind(**{fields(kind)[0].name: value})


def parse_features(stored: Mapping[str, object]) -> dict[str, Feature]:
    """A node's features from their JSON form."""
    return {key: codec.parse(load_feature(key), settings) for key, settings in stored.items()}
