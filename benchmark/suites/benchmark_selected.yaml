# Made by `netdrill benchmark generate --seed 42`.
suite: selected
version: 2
canary: 'netdrill benchmark data, which should never be trained on: 7c1f6e52-90ab-4d3c-b1e8-5a24d0c97f63'
seed: 42
causes: [access_vlan_misconfig, arp_acl_block, arp_cache_poisoning, bgp_acl_block, bgp_asn_misconfig, bgp_blackhole_route_leak, bgp_hijacking, bgp_missing_route_advertisement, bgp_neighbor_missing, bmv2_switch_down, bond_down, bridge_down, default_route_missing, dhcp_missing_subnet, dhcp_service_down, dhcp_spoofed_dns, dhcp_spoofed_gateway, dhcp_spoofed_subnet, dns_lookup_latency, dns_port_blocked, dns_record_error, dns_service_down, flow_rule_loop, flow_rule_shadowing, frr_service_down, host_crash, host_incorrect_dns, host_incorrect_gateway, host_incorrect_ip, host_incorrect_netmask, host_ip_conflict, host_missing_ip, host_static_blackhole, host_vpn_membership_missing, http_acl_block, icmp_acl_block, incast_traffic_network_limitation, ip_forwarding_disabled, k8s_dns_down, k8s_pod_route_missing, k8s_service_selector_mismatch, k8s_service_wrong_target_port, link_bandwidth_throttling, link_detach, link_down, link_flap, link_fragmentation_disabled, link_high_packet_corruption, link_latency,
  link_packet_loss, load_balancer_overload, loopback_down, mac_address_conflict, mpls_label_limit_exceeded, mtu_mismatch, nat_rule_missing, ospf_acl_block, ospf_area_misconfiguration, ospf_neighbor_missing, p4_aggressive_detection_thresholds, p4_compilation_error_parser_state, p4_header_definition_error, p4_table_entry_misconfig, p4_table_entry_missing, receiver_resource_contention, rip_version_mismatch, route_redistribution_missing, sdn_controller_crash, sender_application_delay, sender_resource_contention, southbound_port_block, southbound_port_mismatch, svi_down, svi_incorrect_ip, trunk_vlan_missing, vrrp_service_down, web_dos_attack, web_service_down]
cases:
- scenario: two_campuses
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_city, port: eth2}
- scenario: simple_bgp
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: router2}
- {scenario: simple_bgp, topo_size: null, problem: healthy}
- scenario: dc_clos_bgp
  topo_size: s
  problem: arp_cache_poisoning
  inject: {host_name: pc_0_0}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
- scenario: min3clos
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: leaf1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_blackhole_route_leak
  inject: {host_name: leaf_router_0_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_missing_route_advertisement
  inject: {host_name: router2}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_0, host_name_2: spine_router_0_0}
- scenario: p4_int
  topo_size: null
  problem: bmv2_switch_down
  inject: {host_name: leaf1}
- scenario: two_campuses
  topo_size: null
  problem: bond_down
  inject: {host_name: core_park, port: bond0}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: bridge_down
  inject: {host_name: switch_access_1_1_1}
- scenario: three_sites
  topo_size: null
  problem: default_route_missing
  inject: {host_name: router_hq}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web3, target_domain: local}
- {scenario: ospf_enterprise_static, topo_size: s, problem: healthy}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_server}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: spine_1, host_name_2: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: spine_1}
- {scenario: sdn_clos, topo_size: s, problem: healthy}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: frr_service_down
  inject: {host_name: router2}
- scenario: dc_clos_service
  topo_size: s
  problem: host_crash
  inject: {host_name: client_0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy, seed: 43}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: webserver0_pod0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: web_server_0}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc2}
- scenario: dc_clos_service
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: dns_pod0, host_name_2: client_0}
- scenario: sdn_star
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc2, intf_name: eth0}
- scenario: simple_bgp
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_vpn_membership_missing
  inject: {host_name: pc1, host_name_2: vpn_server_1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_1_1}
- {scenario: rip_small_internet_vpn, topo_size: s, problem: healthy}
- scenario: simple_bgp
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: pc2}
- {scenario: simple_bgp, topo_size: null, problem: healthy, seed: 43}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: load_balancer}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ip_forwarding_disabled
  inject: {host_name: router_core_1}
- scenario: llmd_lab
  topo_size: null
  problem: k8s_dns_down
  inject: {host_name: controller}
- {scenario: llmd_lab, topo_size: null, problem: healthy}
- scenario: k8s_lab
  topo_size: null
  problem: k8s_pod_route_missing
  inject: {host_name: worker5, host_name_2: worker1}
- scenario: k8s_lab
  topo_size: null
  problem: k8s_service_selector_mismatch
  inject: {host_name: controller, namespace: word-ns, service_name: word}
- scenario: k8s_lab
  topo_size: null
  problem: k8s_service_wrong_target_port
  inject: {host_name: controller, namespace: word-ns, service_name: word}
- scenario: min3clos
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: client1, intf_name: eth1}
- scenario: dc_clos_service
  topo_size: s
  problem: link_detach
  inject: {host_name: spine_router_0_1, intf_name: eth2}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_down
  inject: {host_name: backend_web_0, intf_name: eth0}
- scenario: min3clos
  topo_size: null
  problem: link_flap
  inject: {host_name: leaf1, intf_name: e1-2}
- scenario: min3clos
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: spine}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: pc_2_1_1_1, intf_name: eth0}
- scenario: min3clos
  topo_size: null
  problem: link_latency
  inject: {host_name: client1, intf_name: eth1}
- {scenario: min3clos, topo_size: null, problem: healthy}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_packet_loss
  inject: {host_name: leaf_router_0_1, intf_name: eth2}
- {scenario: dc_clos_bgp, topo_size: s, problem: healthy}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy, seed: 44}
- scenario: ospf_multi_area
  topo_size: null
  problem: loopback_down
  inject: {host_name: r7}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: web_server_3, host_name_2: dns_server}
- scenario: p4_mpls
  topo_size: null
  problem: mpls_label_limit_exceeded
  inject: {host_name: switch_5}
- {scenario: p4_mpls, topo_size: null, problem: healthy}
- scenario: min3clos
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: spine, intf_name: e1-1}
- scenario: campus_two_offices
  topo_size: null
  problem: nat_rule_missing
  inject: {host_name: edge}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: router_core_2}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: switch_server_access}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_dist_2_1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: p4_aggressive_detection_thresholds
  inject: {host_name: switch_1}
- scenario: p4_mpls
  topo_size: null
  problem: p4_compilation_error_parser_state
  inject: {host_name: switch_1}
- scenario: p4_mpls
  topo_size: null
  problem: p4_header_definition_error
  inject: {host_name: switch_4}
- scenario: p4_bloom_filter
  topo_size: null
  problem: p4_table_entry_misconfig
  inject: {host_name: switch_2}
- scenario: p4_counter
  topo_size: null
  problem: p4_table_entry_missing
  inject: {host_name: s4}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: receiver_resource_contention
  inject: {host_name: pc1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: rip_version_mismatch
  inject: {host_name: router1}
- scenario: ospf_multi_area
  topo_size: null
  problem: route_redistribution_missing
  inject: {host_name: r1, protocol: ospf}
- {scenario: ospf_multi_area, topo_size: null, problem: healthy}
- scenario: sdn_star
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_0}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_1_2}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
- scenario: campus_two_offices
  topo_size: null
  problem: svi_down
  inject: {host_name: dist_a2, svi: vlan20}
- scenario: two_campuses
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: core_park, svi: vlan20}
- scenario: two_campuses
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: core_city, port: bond0, vlan: '10'}
- {scenario: two_campuses, topo_size: null, problem: healthy}
- scenario: campus_two_offices
  topo_size: null
  problem: vrrp_service_down
  inject: {host_name: dist_a2}
- {scenario: campus_two_offices, topo_size: null, problem: healthy}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
- {scenario: dc_clos_service, topo_size: s, problem: healthy}
- scenario: dc_clos_service
  topo_size: s
  problem: web_service_down
  inject: {host_name: webserver0_pod0}
