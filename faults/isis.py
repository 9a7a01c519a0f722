"""Faults in IS-IS, on FRR."""

from collections.abc import Iterable
from typing import ClassVar

from netdrill.core.change import Change
from netdrill.core.checks import Adjacency, Check
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Target
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms.frr import SHOW_CONFIG, Frr
from netdrill.faults import targets
from netdrill.faults.igp import IgpFault


class _IsisFault(IgpFault):
    fits = "an IS-IS router"

    line: ClassVar[str]  # the wrong line
    place: ClassVar[str]  # a pattern for the line that it follows or replaces
    replaces: ClassVar[bool] = False
    ends_adjacencies: ClassVar[bool] = True

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return (
            each for each in targets.routers_running(network, "IS-IS") if targets.has_line(network, each, cls.place)
        )

    def must_break(self, check: Check) -> bool:
        is_own = isinstance(check, Adjacency) and (check.protocol, check.node) == ("IS-IS", self.host_name)
        return self.ends_adjacencies and is_own

    async def plan(self, lab: Lab, network: Network) -> Change:
        edited = f" {self.line}" if self.replaces else rf"\g<0>\n {self.line}"
        return await Frr(lab, self.host_name).replace_lines(f"it has `{self.line}`", self.place, edited)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, SHOW_CONFIG, shows=f"^ {self.line}$")


class IsisMetricStyleMismatch(_IsisFault):
    """A router uses narrow IS-IS metrics, where the others use wide ones."""

    id = "isis_metric_style_mismatch"
    line, place, ends_adjacencies = "metric-style narrow", r"^router isis \S+$", False
    evidence = "Its `router isis` section has `metric-style narrow`."
    effect = "Its adjacencies stay up, but it and the others can't read each other's links, so they share no routes."
    fix = "Set `metric-style wide`."


class IsisCircuitLevelMismatch(_IsisFault):
    """A router runs IS-IS at level 1, where its neighbours run level 2."""

    id = "isis_circuit_level_mismatch"
    line, place, replaces = "is-type level-1", r"^ is-type level-2-only$", True
    evidence = "Its `router isis` section has `is-type level-1`."
    effect = "It has no level in common with its neighbours, so it loses every adjacency."
    fix = "Set `is-type level-2-only`."


class IsisAuthenticationMismatch(_IsisFault):
    """A router authenticates its IS-IS hellos, and its neighbours don't."""

    id = "isis_authentication_mismatch"
    line, place = "isis password md5 c0re-key", r"^ isis network point-to-point$"
    evidence = "Its interfaces have `isis password md5`, which its neighbours' lack."
    effect = "It discards its neighbours' hellos, so it loses every adjacency."
    fix = "Remove the passwords."
