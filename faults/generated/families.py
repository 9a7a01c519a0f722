"""The families of generated faults. Each is one cause, whose parameters say which slip is made in which file."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from typing import ClassVar, Self

from pydantic import Field

from netdrill.core.change import Change
from netdrill.core.checks import Failure
from netdrill.core.errors import BadInput, NotApplicable, unknown
from netdrill.core.evidence import EvidenceCommand
from netdrill.core.fault import GeneratedFault, Tags
from netdrill.core.lab import Lab
from netdrill.core.network import Network
from netdrill.faults.config_files import FILES, edit_config
from netdrill.faults.generated.slips import Slip, slips


class _Mutation(GeneratedFault):
    category = "misconfiguration"
    fits = "what `benchmark generate --mutations` finds"
    evidence = "A line of the file is missing, or differs from what the design needs."
    fix = "Correct the line, in the running service and in its saved file."

    service: ClassVar[str]
    editable: ClassVar[str]  # a pattern for the lines in which a slip may matter
    ordered: ClassVar[bool] = False

    file: str = Field(description="The file's path")
    section: str = Field("", description="The unindented line that the line is under")
    line: str = Field(description="The line as it should be, without its indentation")
    becomes: str = Field("", description="The line as it is with the fault. By default it is dropped")

    @classmethod
    def candidates(cls, network: Network) -> Iterator[Self]:
        for node in (node for node in network.nodes if cls.service in node.services and not node.is_clustered):
            for path in (path for path in node.files if fnmatch(path, FILES[cls.service])):
                nearest_first = map(network.node, list(network.distances([node.name]))[1:])
                others = [other.files[path] for other in nearest_first if path in other.files]
                for slip in slips(node.files[path], cls.editable, others, ordered=cls.ordered):
                    yield cls(host_name=node.name, file=path, **vars(slip))

    def check_parameters(self, network: Network) -> None:
        files = network.node(self.host_name).files
        if self.file not in (own := [path for path in files if fnmatch(path, FILES[self.service])]):
            raise unknown("file", self.file, own, f"{self.id} on {self.host_name}")
        if not re.search(self._slip.pattern(self.line), files[self.file]):
            under = f" under `{self.section}`" * bool(self.section)
            raise NotApplicable(f"{self.file} on {self.host_name} has no line `{self.line}`{under}")
        if self.becomes == self.line:
            raise BadInput(f"{self.id}: `becomes` is the same as `line`, so nothing would change")

    async def plan(self, lab: Lab, network: Network) -> Change:
        def edit(text: str) -> str:
            return re.sub(self._slip.pattern(self.line), self._slip.replacement, text, count=1)

        return await edit_config(lab, network, self.host_name, self.file, edit, f"in {self.file}, {self._slip}")

    def evidence_command(self, network: Network) -> EvidenceCommand:
        command = f"cat {self.file}"
        if self.becomes:
            return EvidenceCommand(self.host_name, command, shows=self._slip.pattern(self.becomes))
        return EvidenceCommand(self.host_name, command, lacks=self._slip.pattern(self.line))

    @property
    def _slip(self) -> Slip:
        return Slip(self.section, self.line, self.becomes)


class _RoutingMutation(_Mutation):
    tags = Tags("network", ("routing",))
    service = "frr"
    editable = (
        r"^(network|redistribute|default-information|passive-interface|area|match|set|is-type|bgp community-list"
        r"|ip(v6)? (route|router|prefix-list)|ip ospf (area|cost|hello-interval|network)|isis network"
        r"|route-target|advertise-all-vni|neighbor \S+ (?!description|timers|passive))"
    )

    @property
    def seconds_to_show(self) -> float:
        return 10 if re.search("interval|isis|passive", self.line) else super().seconds_to_show  # a dead timer is 8 s


class RoutingSessionError(_RoutingMutation):
    """A mistake in a router's FRR configuration keeps a BGP session, or an OSPF or IS-IS adjacency, down."""

    id = "routing_session_error"
    effect = "The session stays down, so the routes that it carried are lost."
    covers = (
        *("bgp_address_family_not_activated", "bgp_asn_misconfig", "bgp_max_prefix_exceeded"),
        *("bgp_md5_password_mismatch", "bgp_neighbor_missing", "bgp_ttl_security_mismatch"),
        *("isis_authentication_mismatch", "isis_circuit_level_mismatch", "ospf_area_misconfiguration"),
        *("ospf_duplicate_router_id", "ospf_hello_interval_mismatch", "ospf_neighbor_missing"),
        *("ospf_network_type_mismatch", "ospf_stub_area_mismatch", "rip_version_mismatch"),
        "evpn_address_family_not_activated",
    )

    @classmethod
    def fits_symptoms(cls, broken: Iterable[Failure]) -> bool:
        return _has_lost_session(broken)


class RoutingPolicyError(_RoutingMutation):
    """A mistake in a router's FRR configuration makes routes missing or wrong, though any sessions are up."""

    id = "routing_policy_error"
    effect = "Some routes are missing, unwanted or on the wrong path, though every session is up."
    covers = (
        *("bgp_blackhole_community_leak", "bgp_blackhole_route_leak", "bgp_hijacking"),
        *("bgp_missing_route_advertisement", "bgp_rpki_invalid_route_leak", "bgp_session_policy_missing"),
        *("default_route_missing", "host_static_blackhole", "isis_metric_style_mismatch"),
        *("ospf_area_range_suppression", "ospf_network_type_mismatch", "route_redistribution_missing"),
        *("bgp_prefix_list_length_mismatch", "bgp_route_leak", "evpn_route_target_mismatch"),
        *("evpn_address_family_not_activated", "firewall_asymmetric_path", "rip_version_mismatch"),
    )

    @classmethod
    def fits_symptoms(cls, broken: Iterable[Failure]) -> bool:
        return not _has_lost_session(broken)


class FirewallRuleError(_Mutation):
    """A mistake in a device's packet filter or NAT rules blocks wanted traffic, or lets unwanted traffic through."""

    id = "firewall_rule_error"
    tags = Tags("network", ("filter",))
    service, editable, ordered = "nftables", r"\b(drop|accept|masquerade|[sd]nat)\b", True
    covers = (
        *("arp_acl_block", "bgp_acl_block", "dns_port_blocked", "http_acl_block", "icmp_acl_block"),
        *("link_fragmentation_disabled", "nat_rule_missing", "ospf_acl_block", "southbound_port_block"),
        *("conntrack_table_full", "icmp_frag_needed_filter_misconfiguration", "ipv6_neighbor_discovery_blocked"),
        *("snat_port_pool_exhaustion", "vrf_dscp_remarking", "vxlan_port_blocked"),
        "nat_mapping_removed_without_drain",
    )


class DnsConfigError(_Mutation):
    """A mistake in a DNS server's zones or options makes it give a wrong answer, or none."""

    id = "dns_config_error"
    tags = Tags("application", ("dns",))
    service, editable = "named", r"\sA+\s|^zone |forwarders"
    covers = ("dns_record_error",)


class DhcpConfigError(_Mutation):
    """A mistake in a DHCP server's scopes or reservations gives clients wrong settings, or none."""

    id = "dhcp_config_error"
    tags = Tags("application", ("dhcp", "addressing"))
    service = "isc-dhcp-server"
    editable = r"^(option (routers|subnet-mask|domain-name-servers)|host|range) "
    covers = ("dhcp_missing_subnet", "dhcp_spoofed_dns", "dhcp_spoofed_gateway", "dhcp_spoofed_subnet")


class WebConfigError(_Mutation):
    """A mistake in a web server's or load balancer's configuration keeps it from serving its site properly."""

    id = "web_config_error"
    tags = Tags("application", ("web",))
    service, editable = "nginx", r"^(root|server|location|proxy_pass) "
    covers = ("sender_application_delay", "tls_certificate_expired")


def _has_lost_session(broken: Iterable[Failure]) -> bool:
    return any(failure.id.startswith("adjacency/") for failure in broken)
