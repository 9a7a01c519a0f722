"""What makes a case one of NIKA 0.2: its task id and truth, and the faults that its agent may name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class RootCause:
    """A fault, by NIKA's name for it, and the resource that has it."""

    resource_id: str
    fault_type: str


@dataclass(frozen=True)
class NikaTask:
    """A row of one of NIKA 0.2's case files. A case that has one is submitted and scored by that release's rules."""

    task_id: str
    root_causes: tuple[RootCause, ...]  # with the names that our lab gives to its ports
    differences: tuple[str, ...] = ()  # how the case differs from what the row asks for
    rejection: str = ""  # why it can't be run, if the row's truth isn't that of its fault


class NikaFault(NamedTuple):
    domain: str
    truth: str  # the kind of resource that has it: node, interface, link or k8s
    is_later: bool  # whether it was added after 0.2.0

    @property
    def owner_kind(self) -> str:
        return self.truth if self.truth in ("link", "interface") else "node_or_k8s"


# By failure domain. A fault is of a node unless it names another kind, and a + marks those added after 0.2.0.
_DOMAINS = {
    "link_interface": """
        link_down:link link_flap:link link_detach:interface link_capacity_bottleneck:link link_packet_corruption:link
        silent_egress_packet_loss:interface""",
    "routing_control_plane": """
        bgp_asn_misconfig bgp_missing_route_advertisement frr_service_down ospf_area_misconfiguration
        ospf_neighbor_missing bgp_max_prefix_exceeded bgp_blackhole_community_leak bgp_rpki_invalid_route_leak
        +bgp_md5_password_mismatch +bgp_ttl_security_mismatch +bgp_address_family_not_activated
        +bgp_session_policy_missing +bgp_prefix_list_length_mismatch +vrf_route_target_mismatch
        +ospf_duplicate_router_id +ospf_hello_interval_mismatch +ospf_network_type_mismatch +ospf_stub_area_mismatch
        +ospf_area_range_suppression +isis_metric_style_mismatch +isis_circuit_level_mismatch
        +isis_authentication_mismatch""",
    "forwarding_encapsulation_policy": """
        arp_acl_block icmp_acl_block http_acl_block dns_port_blocked bgp_acl_block ospf_acl_block host_static_blackhole
        mtu_mismatch:interface icmp_frag_needed_filter_misconfiguration device_forwarding_packet_corruption
        +device_flow_blackhole +rib_fib_inconsistency flow_rule_loop flow_rule_shadowing bmv2_switch_down
        p4_table_entry_missing p4_table_entry_misconfig p4_action_selector_member_misconfig
        p4_ecmp_group_member_missing p4runtime_pipeline_mismatch p4runtime_partial_write p4_table_resource_exhaustion
        p4_tcam_entry_corruption int_insufficient_mtu_headroom:interface vrf_dscp_remarking:interface
        wireguard_peer_key_misconfiguration:interface wireguard_allowed_ips_misconfiguration:interface
        k8s_networkpolicy_deny:k8s +k8s_vxlan_neighbor_stale""",
    "service_networking": """
        load_balancer_overload lb_connection_state_exhaustion lb_pending_connection_update_race
        snat_port_pool_exhaustion nat_mapping_removed_without_drain k8s_clusterip_routing_broken
        +k8s_service_selector_mismatch:k8s +k8s_service_target_port_mismatch:k8s +k8s_ingress_class_mismatch
        +k8s_ingress_rate_limit_misconfig +lb_advertisement_missing""",
    "management_orchestration_plane": """
        sdn_controller_crash southbound_port_block southbound_port_mismatch +switch_datapath_id_conflict
        k8s_worker_apiserver_partition +k8s_coredns_forward_loop +k8s_readiness_probe_misconfig
        +k8s_deployment_replicas_zero +k8s_node_noexecute_taint""",
    "addressing_neighbor_naming": """
        host_missing_ip:interface host_incorrect_ip:interface mac_address_conflict:interface host_ip_conflict:interface
        host_incorrect_netmask:interface host_incorrect_gateway dhcp_missing_subnet dhcp_service_down dns_record_error
        dns_service_down host_incorrect_dns dns_lookup_latency:interface k8s_coredns_isolated:k8s""",
    "endpoint_application": "sender_resource_contention receiver_resource_contention",
    "traffic_queueing_resource": """
        incast_traffic_network_limitation:interface p4_ecn_threshold_misconfiguration:interface
        tcp_receive_window_limited +overlay_qos_ef_undersized""",
    "security": """
        arp_cache_poisoning bgp_hijacking web_dos_attack dhcp_spoofed_dns dhcp_spoofed_gateway dhcp_spoofed_subnet
        tcp_syn_flood_attack""",
}
FAULTS: Mapping[str, NikaFault] = {
    name.lstrip("+"): NikaFault(domain, kind or "node", name.startswith("+"))
    for domain, entries in _DOMAINS.items()
    for name, _, kind in (entry.partition(":") for entry in entries.split())
}
_OUR_IDS = {
    "link_capacity_bottleneck": "link_bandwidth_throttling",
    "link_packet_corruption": "link_high_packet_corruption",
    "k8s_service_target_port_mismatch": "k8s_service_wrong_target_port",
}


def our_id(name: str) -> str:
    """netdrill's id for the fault that NIKA 0.2 has under this name."""
    return _OUR_IDS.get(name, name)


def nika_name(fault_id: str) -> str:
    """NIKA 0.2's name for one of netdrill's faults."""
    return next((name for name, own in _OUR_IDS.items() if own == fault_id), fault_id)
