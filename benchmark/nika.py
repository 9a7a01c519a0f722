"""What lets NIKA's case files and results be used here."""

import hashlib
import json

from netdrill.core.case import Case

# Every name in NIKA 0.1.0. One that isn't installed makes its case `unsupported`, where a typo is an error.
SCENARIOS = frozenset(
    [
        "dc_clos_bgp",
        "dc_clos_service",
        "k8s_lab",
        "llmd_lab",
        "min3clos",
        "ospf_enterprise_dhcp",
        "ospf_enterprise_static",
        "p4_bloom_filter",
        "p4_counter",
        "p4_int",
        "p4_mpls",
        "rip_small_internet_vpn",
        "sdn_clos",
        "sdn_star",
        "simple_bgp",
    ]
)
FAULTS = frozenset(
    [
        "arp_acl_block",
        "arp_cache_poisoning",
        "bgp_acl_block",
        "bgp_asn_misconfig",
        "bgp_blackhole_route_leak",
        "bgp_hijacking",
        "bgp_missing_route_advertisement",
        "bmv2_switch_down",
        "dhcp_missing_subnet",
        "dhcp_service_down",
        "dhcp_spoofed_dns",
        "dhcp_spoofed_gateway",
        "dhcp_spoofed_subnet",
        "dns_lookup_latency",
        "dns_port_blocked",
        "dns_record_error",
        "dns_service_down",
        "flow_rule_loop",
        "flow_rule_shadowing",
        "frr_service_down",
        "host_crash",
        "host_incorrect_dns",
        "host_incorrect_gateway",
        "host_incorrect_ip",
        "host_incorrect_netmask",
        "host_ip_conflict",
        "host_missing_ip",
        "host_static_blackhole",
        "host_vpn_membership_missing",
        "http_acl_block",
        "icmp_acl_block",
        "incast_traffic_network_limitation",
        "link_bandwidth_throttling",
        "link_detach",
        "link_down",
        "link_flap",
        "link_fragmentation_disabled",
        "link_high_packet_corruption",
        "load_balancer_overload",
        "mac_address_conflict",
        "mpls_label_limit_exceeded",
        "ospf_acl_block",
        "ospf_area_misconfiguration",
        "ospf_neighbor_missing",
        "p4_aggressive_detection_thresholds",
        "p4_compilation_error_parser_state",
        "p4_header_definition_error",
        "p4_table_entry_misconfig",
        "p4_table_entry_missing",
        "receiver_resource_contention",
        "sdn_controller_crash",
        "sender_application_delay",
        "sender_resource_contention",
        "southbound_port_block",
        "southbound_port_mismatch",
        "web_dos_attack",
    ]
)


def problem_of(case: Case) -> str:
    return "+".join(problem.name for problem in case.problems) or "healthy"


def fingerprint(case: Case) -> str:
    """NIKA's `benchmark_fingerprint`."""
    several = len(case.problems) > 1
    row = {
        "inject": {f"{n}." * several + k: v for n, p in enumerate(case.problems) for k, v in p.inject.items()},
        "problem": problem_of(case),
        "scenario": case.scenario,
        "topo_size": case.size or "",
    }
    return hashlib.sha256(json.dumps(row, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
