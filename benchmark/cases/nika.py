"""Compatibility with NIKA's case files and results: its names, its pairings and its fingerprint."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence

from netdrill.core.case import Case, Problem
from netdrill.core.errors import unknown
from netdrill.core.nika_task import nika_name

# Every scenario and fault in NIKA 0.1.0, with its tags. NIKA pairs a fault with each scenario that has all of the
# fault's tags.
SCENARIOS = {
    "dc_clos_bgp": "arp icmp link mac pc bgp frr",
    "dc_clos_service": "arp icmp link mac pc bgp frr dns http",
    "k8s_lab": "arp icmp link mac pc bgp frr",
    "llmd_lab": "arp icmp link mac pc http",
    "min3clos": "link bgp",
    "ospf_enterprise_dhcp": "arp icmp link mac pc ospf frr dhcp dns http load_balancer",
    "ospf_enterprise_static": "arp icmp link mac pc ospf frr http",
    "p4_bloom_filter": "arp icmp link mac pc p4 bloom_filter",
    "p4_counter": "arp icmp link mac pc p4",
    "p4_int": "arp icmp link mac pc p4",
    "p4_mpls": "arp icmp link mac pc p4 mpls",
    "rip_small_internet_vpn": "arp icmp link mac pc frr http vpn",
    "sdn_clos": "arp icmp link mac pc sdn",
    "sdn_star": "arp icmp link mac pc sdn",
    "simple_bgp": "arp icmp link mac pc bgp frr",
}
FAULTS = {
    "arp_acl_block": "arp",
    "arp_cache_poisoning": "arp",
    "bgp_acl_block": "bgp",
    "bgp_asn_misconfig": "bgp",
    "bgp_blackhole_route_leak": "bgp",
    "bgp_hijacking": "bgp",
    "bgp_missing_route_advertisement": "bgp",
    "bmv2_switch_down": "p4",
    "dhcp_missing_subnet": "dhcp",
    "dhcp_service_down": "dhcp",
    "dhcp_spoofed_dns": "dhcp",
    "dhcp_spoofed_gateway": "dhcp",
    "dhcp_spoofed_subnet": "dhcp",
    "dns_lookup_latency": "dns http",
    "dns_port_blocked": "dns http",
    "dns_record_error": "dns",
    "dns_service_down": "dns",
    "flow_rule_loop": "sdn",
    "flow_rule_shadowing": "sdn",
    "frr_service_down": "frr",
    "host_crash": "pc",
    "host_incorrect_dns": "dns",
    "host_incorrect_gateway": "pc frr",
    "host_incorrect_ip": "pc",
    "host_incorrect_netmask": "pc frr",
    "host_ip_conflict": "pc",
    "host_missing_ip": "pc",
    "host_static_blackhole": "bgp",
    "host_vpn_membership_missing": "vpn",
    "http_acl_block": "http pc",
    "icmp_acl_block": "icmp",
    "incast_traffic_network_limitation": "http",
    "link_bandwidth_throttling": "link",
    "link_detach": "link",
    "link_down": "link",
    "link_flap": "link",
    "link_fragmentation_disabled": "link",
    "link_high_packet_corruption": "link",
    "load_balancer_overload": "load_balancer http",
    "mac_address_conflict": "mac",
    "mpls_label_limit_exceeded": "mpls",
    "ospf_acl_block": "ospf",
    "ospf_area_misconfiguration": "ospf",
    "ospf_neighbor_missing": "ospf",
    "p4_aggressive_detection_thresholds": "p4 bloom_filter",
    "p4_compilation_error_parser_state": "p4",
    "p4_header_definition_error": "p4",
    "p4_table_entry_misconfig": "p4",
    "p4_table_entry_missing": "p4",
    "receiver_resource_contention": "http",
    "sdn_controller_crash": "sdn",
    "sender_application_delay": "http",
    "sender_resource_contention": "http",
    "southbound_port_block": "sdn",
    "southbound_port_mismatch": "sdn",
    "web_dos_attack": "http",
}
# The parameters that NIKA's case files carry, and that netdrill's faults have no use for.
_IGNORED = {
    "dhcp_service_down": ("service_name", "host_name_2"),
    "dns_lookup_latency": ("intf_name",),
    "dns_service_down": ("service_name",),
    "frr_service_down": ("service_name",),
    "incast_traffic_network_limitation": ("limit", "delay_ms"),
    "link_bandwidth_throttling": ("limit",),
    "link_fragmentation_disabled": ("intf_name",),
    "load_balancer_overload": ("duration",),
    "mpls_label_limit_exceeded": ("p4_name",),
    "p4_aggressive_detection_thresholds": ("p4_name",),
    "p4_compilation_error_parser_state": ("p4_name",),
    "p4_header_definition_error": ("p4_name",),
    "receiver_resource_contention": ("duration",),
    "sender_resource_contention": ("duration",),
    "southbound_port_mismatch": ("original_port",),
}


def read_problem(name: str, given: Mapping[str, str]) -> Problem:
    """Pair a fault with the parameters of a case file or a command, setting aside those that only NIKA uses."""
    ignored = {key: value for key, value in given.items() if key in _IGNORED.get(name, ())}
    return Problem(name, {key: value for key, value in given.items() if key not in ignored}, ignored)


def problems_from(names: Sequence[str], parameters: Mapping[str, str]) -> tuple[Problem, ...]:
    """Pair fault names, which may repeat, with their parameters.

    A parameter named `fault.key` goes to that fault, and a plain one goes to every fault.
    """
    injects: dict[str, dict[str, str]] = {name: {} for name in names}
    for key, value in parameters.items():
        owner, _, plain = key.rpartition(".")
        if owner and owner not in injects:
            raise unknown("fault", owner, names, "this command")
        for name in [owner] if owner else names:
            injects[name][plain] = value
    return tuple(read_problem(name, injects[name]) for name in names)


def pairs() -> Iterator[tuple[str, str]]:
    """Yield each (scenario, fault) pair that NIKA's benchmark has."""
    for scenario, has in SCENARIOS.items():
        yield from ((scenario, fault) for fault, needs in FAULTS.items() if set(needs.split()) <= set(has.split()))


def problem_of(case: Case) -> str:
    """A case's faults as NIKA's `problem` field: their ids joined by `+`, or `healthy`."""
    names = [nika_name(each.name) if case.nika_task else each.name for each in case.problems]
    return "+".join(names) or "healthy"


def fingerprint(case: Case) -> str:
    """NIKA's `benchmark_fingerprint`."""
    several = len(case.problems) > 1
    row = {
        "inject": {f"{n}." * several + k: v for n, p in enumerate(case.problems) for k, v in p.given.items()},
        "problem": problem_of(case),
        "scenario": case.scenario,
        "topo_size": case.size or "",
    }
    return hashlib.sha256(json.dumps(row, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
