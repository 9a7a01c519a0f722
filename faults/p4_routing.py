"""Faults in the routes of a P4 switch that has an action selector: its members, groups, table and pipeline."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address

from pydantic import Field

from netdrill.core.change import Change, Run
from netdrill.core.checks import Check, Spread
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import Fault, Tags, Target
from netdrill.core.features.p4 import P4
from netdrill.core.features.p4_routes import (
    ADD_MEMBER,
    ADD_ROUTE,
    JOIN_GROUP,
    SELECTOR,
    TABLE,
    Route,
    routes_in_use,
    routes_of,
)
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.core.platforms import bmv2
from netdrill.faults import targets
from netdrill.faults.p4_commands import cli_output, edit_commands
from netdrill.faults.services import edit_file, systemctl

_TABLE_SIZE = 256  # as in ecmp.p4


def first_route(network: Network, switch: str) -> Route:
    """The route that faults change: one that checks use, and one over several spines if the switch has any."""
    return routes_in_use(network)[switch][0]


def other_route(network: Network, switch: str) -> Route:
    """A route that leads somewhere else than `first_route`."""
    first = first_route(network, switch)
    return next(route for route in routes_of(network.node(switch)) if route.group != first.group)


def route_command(route: Route) -> str:
    """A pattern for the startup command that adds a route."""
    return rf"^{ADD_ROUTE} {re.escape(str(route.prefix))} => \d+\n"


def dumped(route: Route, group: int | None = None) -> str:
    """A pattern for a route in `table_dump`, with this group if one is given."""
    key = f"{int(route.prefix.network_address):08x}/{route.prefix.prefixlen}"
    return key if group is None else rf"{key}\nIndex: group\({group}\)"


class _RoutingFault(Fault):
    category = "network_node_error"
    tags = Tags("network", ("p4", "routing"))
    fits = "a P4 switch that has an action selector"

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return targets.nodes(network, routes_of)


class P4ActionSelectorMemberMisconfig(_RoutingFault):
    """A member of a P4 switch's action selector has the wrong port."""

    id = "p4_action_selector_member_misconfig"
    is_gray = True
    evidence = "`act_prof_dump` shows a member whose port the switch doesn't have. Its routes and groups are right."
    effect = "The flows that hash to that member are sent nowhere, and all other flows pass."
    fix = "Give the member its port again."

    port: int = Field(99, ge=32, le=510, description="Where the member sends. No switch has it")

    async def plan(self, lab: Lab, network: Network) -> Change:
        route = first_route(network, self.host_name)
        summary = f"member {route.members[0]} has the port {self.port}, in place of {route.ports[0]}"
        member = rf"^({ADD_MEMBER} \S+) {route.ports[0]}$"
        return await edit_commands(lab, self.host_name, member, rf"\1 {self.port}", summary)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return cli_output(self.host_name, f"act_prof_dump {SELECTOR}", shows=f"^Action entry: .* 0*{self.port:x}$")


class P4EcmpGroupMemberMissing(_RoutingFault):
    """A P4 switch's ECMP group lacks one of its members, so one of its equal paths is unused."""

    id = "p4_ecmp_group_member_missing"
    is_gray = True
    fits = "a P4 switch that spreads flows over several spines"
    evidence = "`act_prof_dump` shows a member that is in no group, and that port sends nothing."
    effect = "Nothing is lost, but the other uplinks carry all the flows, and the switch has less redundancy."
    fix = "Add the member to its group again."

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        spreading = {check.switch for check in network.intent if isinstance(check, Spread)}
        return targets.nodes(network, lambda node: node.name in spreading)

    def must_break(self, check: Check) -> bool:
        return isinstance(check, Spread) and check.switch == self.host_name

    async def plan(self, lab: Lab, network: Network) -> Change:
        route = first_route(network, self.host_name)
        joining = rf"^{JOIN_GROUP} {route.members[0]} {route.group}\n"
        summary = f"group {route.group} lacks the member for port {route.ports[0]}"
        return await edit_commands(lab, self.host_name, joining, "", summary)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        route = first_route(network, self.host_name)
        group = re.escape(f"group {route.group}\nMembers: {list(route.members[1:])}")
        return cli_output(self.host_name, f"act_prof_dump {SELECTOR}", shows=group)


class P4RuntimePipelineMismatch(_RoutingFault):
    """A P4 switch runs another version of the program than the one that its entries were written for."""

    id = "p4runtime_pipeline_mismatch"
    evidence = "Its tables differ from the other switches', and its log shows every write of a route refused."
    effect = "The switch runs, but it has no routes, and so it drops everything."
    fix = "Install the program that the other switches run, and restart the switch."

    async def plan(self, lab: Lab, network: Network) -> Change:
        def other_version(source: str) -> str:
            return source.replace(TABLE, "ipv4_fib").replace(SELECTOR, "nexthop_groups")

        program, summary = network.node(self.host_name).feature(P4).program, f"its program has no table {TABLE}"
        restart = systemctl(self.host_name, "restart", bmv2.SERVICE)
        return await edit_file(lab, self.host_name, program, other_version, summary, restart)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"cat {bmv2.LOG}", shows=rf"Invalid table name \({TABLE}\)")


class P4RuntimePartialWrite(_RoutingFault):
    """Only part of a batch of writes to a P4 switch took effect, which left its entries inconsistent."""

    id = "p4runtime_partial_write"
    evidence = "Two routes name each other's groups, and the log ends with the refused writes that followed them."
    effect = (
        "The routes moved to new groups whose members were never changed, so both send their packets the wrong way."
    )
    fix = "Take the batch out of the startup commands, and give both routes their groups again."

    async def plan(self, lab: Lab, network: Network) -> Change:
        """Add a batch that swaps two groups' numbers. Its second half, which moves the members, has stale handles."""
        one, other = first_route(network, self.host_name), other_route(network, self.host_name)
        stale = 1 + max(route.group for route in routes_of(network.node(self.host_name)))
        pairs = ((one, other), (other, one))
        batch = [f"table_indirect_modify_with_group {TABLE} {a.handle} {b.group}" for a, b in pairs]
        batch += [f"{JOIN_GROUP} {member} {stale + b.group}" for a, b in pairs for member in a.members]
        summary = f"the routes {one.prefix} and {other.prefix} have each other's groups"
        return await edit_commands(lab, self.host_name, r"\Z", "".join(f"{line}\n" for line in batch), summary)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return EvidenceCommand(self.host_name, f"tail {bmv2.LOG}", shows="INVALID_GRP_HANDLE")


class P4TableResourceExhaustion(_RoutingFault):
    """A P4 switch's routing table is full, so a route that it needs couldn't be added."""

    id = "p4_table_resource_exhaustion"
    evidence = "The table has as many entries as it can hold, most for unused addresses, and the log has TABLE_FULL."
    effect = "The route that came last was refused, so its packets are dropped. All others pass."
    fix = "Delete the unused entries, and add the route."

    async def plan(self, lab: Lab, network: Network) -> Change:
        route = first_route(network, self.host_name)
        room = _TABLE_SIZE - len(routes_of(network.node(self.host_name))) + 1
        unused = "".join(f"{ADD_ROUTE} 10.200.{n}.0/24 => {route.group}\n" for n in range(room))
        summary = f"{TABLE} is full, and has no room for {route.prefix}"
        moved_to_the_end = rf"({route_command(route)})([\s\S]*)"
        return await edit_commands(lab, self.host_name, moved_to_the_end, rf"\2{unused}\1", summary)

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return cli_output(self.host_name, f"table_num_entries {TABLE}", shows=rf"\b{_TABLE_SIZE}$")


class P4TcamEntryCorruption(_RoutingFault):
    """An entry in a P4 switch's lookup memory is corrupt: it reads back as it was written, but no longer matches."""

    id = "p4_tcam_entry_corruption"
    is_gray = True
    fits = "a P4 switch that has an action selector, and a host route that carries traffic"
    evidence = "The route looks right, but its counter stands still while misses rise. `table_check_parity` names it."
    effect = "Packets for that one address miss the table and are dropped."
    fix = "Write the entry again."

    target_ip: IPv4Address = Field(description="The address of the corrupt entry")

    @classmethod
    def targets(cls, network: Network) -> Iterable[Target]:
        return (
            {"host_name": switch, "target_ip": str(route.prefix.network_address)}
            for switch, routes in routes_in_use(network).items()
            for route in routes
            if route.prefix.prefixlen == 32
        )

    async def plan(self, lab: Lab, network: Network) -> Change:
        route = next(route for route in routes_of(network.node(self.host_name)) if self.target_ip in route.prefix)
        do, undo = (
            Run(self.host_name, (bmv2.CLI,), f"{command}\n")
            for command in (
                f"table_flip_bit {TABLE} {route.handle}",
                f"table_indirect_modify_with_group {TABLE} {route.handle} {route.group}",
            )
        )
        return Change(f"the entry for {route.prefix} has a parity error", (do,), (undo,))

    def evidence_command(self, network: Network) -> EvidenceCommand:
        return cli_output(self.host_name, f"table_check_parity {TABLE}", shows="Parity error")
