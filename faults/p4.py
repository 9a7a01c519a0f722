"""Faults in a P4 switch: its process, its source and its tables."""

import re
from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.checks import Check, Fetch
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.p4 import P4
from netdrill.core.features.p4_routes import ADD_ROUTE, routes_of
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms import bmv2
from netdrill.faults import targets
from netdrill.faults.p4_commands import edit_commands
from netdrill.faults.p4_routing import dumped, first_route, other_route, route_command
from netdrill.faults.services import edit_file, is_stopped, stop_service, systemctl


class _SwitchFault(Fault):
    category = "network_node_error"
    tags = Tags("data_link", ("p4",))
    fits = "a P4 switch"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(P4))

    def p4_settings(self, network: Network) -> P4:
        return network.node(self.host_name).feature(P4)

    @property
    def restart(self) -> Run:
        """The step that restarts the switch. It ignores failure, since the program may no longer compile."""
        return Run(self.host_name, ("sh", "-c", f"systemctl restart {bmv2.SERVICE} || true"))


class Bmv2SwitchDown(_SwitchFault):
    """A P4 switch's process isn't running, though its program is sound."""

    id = "bmv2_switch_down"
    category = "link_failure"
    evidence = "simple_switch isn't running, and its log shows no error."
    effect = "Its links stay up, but nothing takes frames from one port to another."
    fix = "Start the switch."

    async def plan(self, lab: Lab, network: Network) -> Change:
        return stop_service(self.host_name, bmv2.SERVICE)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return is_stopped(self.host_name, bmv2.SERVICE)


class _SourceFault(_SwitchFault):
    @abstractmethod
    def edit(self) -> tuple[str, str, str]:
        """The edit to the P4 source: a pattern, the replacement for its first match, and a summary."""

    async def plan(self, lab: Lab, network: Network) -> Change:
        (pattern, new, summary), path = self.edit(), self.p4_settings(network).program
        return await edit_file(
            lab, self.host_name, path, lambda text: re.sub(pattern, new, text, count=1), summary, self.restart
        )


class P4CompilationErrorParserState(_SourceFault):
    """A P4 program has a syntax error in a parser state, so it doesn't compile."""

    id = "p4_compilation_error_parser_state"
    evidence = "The switch is down, and its log has the compiler's syntax error, at a state of the parser."
    effect = "With no compiled program the switch doesn't start, and forwards nothing."
    fix = "Mend the line that the compiler names, and start the switch."

    def edit(self) -> tuple[str, str, str]:
        return r"\bstate(?= \w+ \{)", "states", "the parser's keyword `state` is misspelt"

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"tail {bmv2.LOG}", shows="syntax error")


class P4HeaderDefinitionError(_SourceFault):
    """A header in a P4 program is wrongly defined, so it doesn't compile."""

    id = "p4_header_definition_error"
    evidence = "The switch is down, and its log has the compiler's error about a header's duplicate field."
    effect = P4CompilationErrorParserState.effect
    fix = "Delete the second field, and start the switch."

    def edit(self) -> tuple[str, str, str]:
        return r" *bit<16> +etherType;\n", r"\g<0>\g<0>", "the Ethernet header has etherType twice"

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"tail {bmv2.LOG}", shows="[Dd]uplicate")


class _LimitFault(_SourceFault):
    limit: ClassVar[str]

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, lambda node: node.has(P4) and cls.limit in node.feature(P4).limits)

    @property
    def restart(self) -> Run:
        return systemctl(self.host_name, "restart", bmv2.SERVICE)

    @abstractmethod
    def wrong_limit(self) -> int: ...

    def edit(self) -> tuple[str, str, str]:
        return rf"(?<=#define {self.limit} )\d+", str(self.wrong_limit()), f"{self.limit} is {self.wrong_limit()}"

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"grep define {self.p4_settings(network).program}"
        return EvidenceCommand(self.host_name, command, shows=rf"{self.limit} {self.wrong_limit()}\b")


class P4AggressiveDetectionThresholds(_LimitFault):
    """A P4 program's threshold for heavy flows is so low that it cuts off ordinary ones."""

    id = "p4_aggressive_detection_thresholds"
    fits = "a P4 switch that detects heavy flows"
    evidence = "Its source has a lower PACKET_THRESHOLD than its peer's and the design's."
    effect = "Pings and short exchanges work, but a download stalls once its flow has passed the threshold."
    fix = "Raise the threshold again, and restart the switch."
    limit = "PACKET_THRESHOLD"

    threshold: int = Field(100, ge=0, le=2**32 - 1, description="In packets")

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Fetch)

    def wrong_limit(self) -> int:
        return self.threshold


class MplsLabelLimitExceeded(_LimitFault):
    """A P4 switch's MPLS label stack is too shallow for the paths that cross it."""

    id = "mpls_label_limit_exceeded"
    fits = "a P4 switch that routes by MPLS"
    evidence = "Its source has a lower CONST_MAX_LABELS than the others' and the design's."
    effect = "A border loses the labels that don't fit, and any other switch can't parse a deeper stack and drops it."
    fix = "Raise the limit again, and restart the switch."
    limit = "CONST_MAX_LABELS"

    max_labels: int = Field(2, ge=1, le=256, description="That its stack holds")

    def wrong_limit(self) -> int:
        return self.max_labels


class _TableFault(_SwitchFault):
    """The base of faults in a table's entries. They change the saved entries too, so that no clean copy is left."""

    async def edit_entries(self, lab: Lab, network: Network, ending: str, new: str, count: int, summary: str) -> Change:
        """A change that edits the forwarding table's saved entries, and reloads the table from them."""
        table = self.p4_settings(network).forwarding
        entries = rf"(?m)^(table_add {table} .*){ending}"
        refill = f'{{ echo "table_clear $1"; grep "^table_add $1 " {bmv2.COMMANDS}; }} | {bmv2.CLI}'
        return await edit_file(
            lab,
            self.host_name,
            bmv2.COMMANDS,
            lambda text: re.sub(entries, new, text, count=count),
            summary.format(table),
            Run(self.host_name, ("sh", "-c", refill, "sh", table)),
        )

    def has_groups(self, network: Network) -> bool:
        """Whether the table's entries name the groups of an action selector, as in a routed fabric."""
        return bool(routes_of(network.node(self.host_name)))

    def dump_command(self, network: Network) -> str:
        return f"echo table_dump {self.p4_settings(network).forwarding} | {bmv2.CLI}"


class P4TableEntryMissing(_TableFault):
    """A P4 switch's forwarding table has lost its entries."""

    id = "p4_table_entry_missing"
    evidence = "Its forwarding table is empty or, in a routed fabric, lacks one prefix."
    effect = "The packets that have no entry miss the table, whose default action drops them."
    fix = "Add the entries again."

    async def plan(self, lab: Lab, network: Network) -> Change:
        if self.has_groups(network):
            route = first_route(network, self.host_name)
            return await edit_commands(lab, self.host_name, route_command(route), "", f"it lacks {route.prefix}")
        return await self.edit_entries(lab, network, r"\n", "", 0, "{} is empty")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        entry = dumped(first_route(network, self.host_name)) if self.has_groups(network) else "Dumping entry"
        return EvidenceCommand(self.host_name, self.dump_command(network), lacks=entry)


class P4TableEntryMisconfig(_TableFault):
    """An entry in a P4 switch's forwarding table has the wrong port."""

    id = "p4_table_entry_misconfig"
    evidence = "One entry names a port that the switch doesn't have or, in a routed fabric, the wrong group."
    effect = "The packets that match it are lost. All others pass."
    fix = "Give the entry its port again."

    port: int = Field(99, ge=0, le=510, description="Where the table's first entry sends, if it names a port")

    async def plan(self, lab: Lab, network: Network) -> Change:
        if self.has_groups(network):
            route, group = first_route(network, self.host_name), other_route(network, self.host_name).group
            wrong, summary = f"{ADD_ROUTE} {route.prefix} => {group}\n", f"{route.prefix} has the group {group}"
            return await edit_commands(lab, self.host_name, route_command(route), wrong, summary)
        summary = f"the first entry of {{}} has the port {self.port}"
        return await self.edit_entries(lab, network, r" \d+$", rf"\1 {self.port}", 1, summary)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        entry = f"^Action entry: .* 0*{self.port:x}$"
        if self.has_groups(network):
            entry = dumped(first_route(network, self.host_name), other_route(network, self.host_name).group)
        return EvidenceCommand(self.host_name, self.dump_command(network), shows=entry)
