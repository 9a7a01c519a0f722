# Made by `netdrill benchmark generate --seed 42`.
suite: full
version: 2
canary: 'netdrill benchmark data, which should never be trained on: 7c1f6e52-90ab-4d3c-b1e8-5a24d0c97f63'
seed: 42
causes: [access_vlan_misconfig, arp_acl_block, arp_cache_poisoning, bgp_acl_block, bgp_asn_misconfig, bgp_blackhole_route_leak, bgp_hijacking, bgp_missing_route_advertisement, bgp_neighbor_missing, bmv2_switch_down, bond_down, bridge_down, default_route_missing, dhcp_missing_subnet, dhcp_service_down, dhcp_spoofed_dns, dhcp_spoofed_gateway, dhcp_spoofed_subnet, dns_lookup_latency, dns_port_blocked, dns_record_error, dns_service_down, flow_rule_loop, flow_rule_shadowing, frr_service_down, host_crash, host_incorrect_dns, host_incorrect_gateway, host_incorrect_ip, host_incorrect_netmask, host_ip_conflict, host_missing_ip, host_static_blackhole, host_vpn_membership_missing, http_acl_block, icmp_acl_block, incast_traffic_network_limitation, ip_forwarding_disabled, k8s_dns_down, k8s_pod_route_missing, k8s_service_selector_mismatch, k8s_service_wrong_target_port, link_bandwidth_throttling, link_detach, link_down, link_flap, link_fragmentation_disabled, link_high_packet_corruption, link_latency,
  link_packet_loss, load_balancer_overload, loopback_down, mac_address_conflict, mpls_label_limit_exceeded, mtu_mismatch, nat_rule_missing, ospf_acl_block, ospf_area_misconfiguration, ospf_neighbor_missing, p4_aggressive_detection_thresholds, p4_compilation_error_parser_state, p4_header_definition_error, p4_table_entry_misconfig, p4_table_entry_missing, receiver_resource_contention, rip_version_mismatch, route_redistribution_missing, sdn_controller_crash, sender_application_delay, sender_resource_contention, southbound_port_block, southbound_port_mismatch, svi_down, svi_incorrect_ip, trunk_vlan_missing, vrrp_service_down, web_dos_attack, web_service_down]
cannot_hurt:
- {scenario: dc_clos_bgp, topo_size: s, problem: mac_address_conflict, needs: 'a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric'}
- {scenario: dc_clos_bgp, topo_size: m, problem: mac_address_conflict, needs: 'a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric'}
- {scenario: dc_clos_bgp, topo_size: l, problem: mac_address_conflict, needs: 'a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric'}
- {scenario: dc_clos_service, topo_size: s, problem: mac_address_conflict, needs: 'a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric'}
- {scenario: dc_clos_service, topo_size: m, problem: mac_address_conflict, needs: 'a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric'}
- {scenario: dc_clos_service, topo_size: l, problem: mac_address_conflict, needs: 'a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric'}
- {scenario: k8s_lab, topo_size: null, problem: mac_address_conflict, needs: 'a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric'}
- {scenario: p4_bloom_filter, topo_size: null, problem: arp_cache_poisoning, needs: 'a host that uses a gateway, or that has none and fetches from a server on a bridged LAN'}
- {scenario: p4_counter, topo_size: null, problem: arp_cache_poisoning, needs: 'a host that uses a gateway, or that has none and fetches from a server on a bridged LAN'}
- {scenario: p4_int, topo_size: null, problem: arp_cache_poisoning, needs: 'a host that uses a gateway, or that has none and fetches from a server on a bridged LAN'}
- {scenario: p4_mpls, topo_size: null, problem: mac_address_conflict, needs: 'a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric'}
- {scenario: sdn_clos, topo_size: s, problem: arp_cache_poisoning, needs: 'a host that uses a gateway, or that has none and fetches from a server on a bridged LAN'}
- {scenario: sdn_clos, topo_size: m, problem: arp_cache_poisoning, needs: 'a host that uses a gateway, or that has none and fetches from a server on a bridged LAN'}
- {scenario: sdn_clos, topo_size: l, problem: arp_cache_poisoning, needs: 'a host that uses a gateway, or that has none and fetches from a server on a bridged LAN'}
- {scenario: sdn_star, topo_size: s, problem: arp_cache_poisoning, needs: 'a host that uses a gateway, or that has none and fetches from a server on a bridged LAN'}
- {scenario: sdn_star, topo_size: m, problem: arp_cache_poisoning, needs: 'a host that uses a gateway, or that has none and fetches from a server on a bridged LAN'}
- {scenario: sdn_star, topo_size: l, problem: arp_cache_poisoning, needs: 'a host that uses a gateway, or that has none and fetches from a server on a bridged LAN'}
- {scenario: simple_bgp, topo_size: null, problem: mac_address_conflict, needs: 'a host, and another node on its switched LAN whose clash with it a check sees; or any host of a routed fabric'}
cases:
- scenario: campus_two_offices
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_b, port: eth2}
- scenario: campus_two_offices
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: intranet}
- scenario: campus_two_offices
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: dhcp_server}
- {scenario: campus_two_offices, topo_size: null, problem: healthy}
- scenario: campus_two_offices
  topo_size: null
  problem: default_route_missing
  inject: {host_name: edge}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_a_staff}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_a_staff}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_a_guest}
- {scenario: campus_two_offices, topo_size: null, problem: healthy, seed: 43}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_a_staff}
- scenario: campus_two_offices
  topo_size: null
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- scenario: campus_two_offices
  topo_size: null
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- scenario: campus_two_offices
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: news, target_domain: campus}
- scenario: campus_two_offices
  topo_size: null
  problem: dns_service_down
  inject: {host_name: dns_server}
- {scenario: campus_two_offices, topo_size: null, problem: healthy, seed: 44}
- scenario: campus_two_offices
  topo_size: null
  problem: frr_service_down
  inject: {host_name: core}
- scenario: campus_two_offices
  topo_size: null
  problem: host_crash
  inject: {host_name: internet_server}
- scenario: campus_two_offices
  topo_size: null
  problem: host_incorrect_dns
  inject: {host_name: pc_b_staff}
- scenario: campus_two_offices
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: intranet}
- scenario: campus_two_offices
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: pc_b_lab}
- {scenario: campus_two_offices, topo_size: null, problem: healthy, seed: 45}
- scenario: campus_two_offices
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc_b_staff}
- scenario: campus_two_offices
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc_b_staff, host_name_2: pc_a_guest}
- scenario: campus_two_offices
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: intranet, intf_name: eth0}
- scenario: campus_two_offices
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_b_staff}
- scenario: campus_two_offices
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: pc_a_staff}
- {scenario: campus_two_offices, topo_size: null, problem: healthy, seed: 46}
- scenario: campus_two_offices
  topo_size: null
  problem: incast_traffic_network_limitation
  inject: {host_name: dhcp_server}
- scenario: campus_two_offices
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: isp}
- scenario: campus_two_offices
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: dns_server, intf_name: eth0}
- scenario: campus_two_offices
  topo_size: null
  problem: link_detach
  inject: {host_name: isp, intf_name: eth0}
- scenario: campus_two_offices
  topo_size: null
  problem: link_down
  inject: {host_name: edge, intf_name: eth0}
- {scenario: campus_two_offices, topo_size: null, problem: healthy, seed: 47}
- scenario: campus_two_offices
  topo_size: null
  problem: link_flap
  inject: {host_name: pc_b_lab, intf_name: eth0}
- scenario: campus_two_offices
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: isp}
- scenario: campus_two_offices
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: core, intf_name: eth5}
- scenario: campus_two_offices
  topo_size: null
  problem: link_latency
  inject: {host_name: pc_b_staff, intf_name: eth0}
- scenario: campus_two_offices
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: dist_b, intf_name: eth0}
- {scenario: campus_two_offices, topo_size: null, problem: healthy, seed: 48}
- scenario: campus_two_offices
  topo_size: null
  problem: mac_address_conflict
  inject: {host_name: pc_a_guest, host_name_2: dist_a1}
- scenario: campus_two_offices
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: core, intf_name: eth5}
- scenario: campus_two_offices
  topo_size: null
  problem: nat_rule_missing
  inject: {host_name: edge}
- scenario: campus_two_offices
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: core}
- scenario: campus_two_offices
  topo_size: null
  problem: ospf_area_misconfiguration
  inject: {host_name: dist_b}
- {scenario: campus_two_offices, topo_size: null, problem: healthy, seed: 49}
- scenario: campus_two_offices
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: core}
- scenario: campus_two_offices
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: pc_b_staff}
- scenario: campus_two_offices
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: intranet}
- scenario: campus_two_offices
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: internet_server}
- scenario: campus_two_offices
  topo_size: null
  problem: svi_down
  inject: {host_name: dist_a2, svi: vlan20}
- {scenario: campus_two_offices, topo_size: null, problem: healthy, seed: 50}
- scenario: campus_two_offices
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: dist_a2, svi: vlan20}
- scenario: campus_two_offices
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: dist_a1, port: eth1, vlan: '10'}
- scenario: campus_two_offices
  topo_size: null
  problem: vrrp_service_down
  inject: {host_name: dist_a2}
- scenario: campus_two_offices
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: intranet, attacker_device: pc_a_guest}
- scenario: campus_two_offices
  topo_size: null
  problem: web_service_down
  inject: {host_name: internet_server}
- {scenario: campus_two_offices, topo_size: null, problem: healthy, seed: 51}
- scenario: college_rip
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: pc_library_1}
- scenario: college_rip
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc_arts_1}
- scenario: college_rip
  topo_size: null
  problem: bridge_down
  inject: {host_name: switch_servers}
- scenario: college_rip
  topo_size: null
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- scenario: college_rip
  topo_size: null
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- {scenario: college_rip, topo_size: null, problem: healthy}
- scenario: college_rip
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: portal, target_domain: college}
- scenario: college_rip
  topo_size: null
  problem: dns_service_down
  inject: {host_name: dns_server}
- scenario: college_rip
  topo_size: null
  problem: frr_service_down
  inject: {host_name: router_west}
- scenario: college_rip
  topo_size: null
  problem: host_crash
  inject: {host_name: dns_server}
- scenario: college_rip
  topo_size: null
  problem: host_incorrect_dns
  inject: {host_name: pc_office_1}
- {scenario: college_rip, topo_size: null, problem: healthy, seed: 43}
- scenario: college_rip
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: web_server}
- scenario: college_rip
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: web_server}
- scenario: college_rip
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc_office_1}
- scenario: college_rip
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc_library_1, host_name_2: pc_arts_1}
- scenario: college_rip
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: pc_library_1, intf_name: eth0}
- {scenario: college_rip, topo_size: null, problem: healthy, seed: 44}
- scenario: college_rip
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_physics_2}
- scenario: college_rip
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: pc_arts_1}
- scenario: college_rip
  topo_size: null
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_arts_1}
- scenario: college_rip
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: router_east}
- scenario: college_rip
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: router_west, intf_name: eth0}
- {scenario: college_rip, topo_size: null, problem: healthy, seed: 45}
- scenario: college_rip
  topo_size: null
  problem: link_detach
  inject: {host_name: router_west, intf_name: eth2}
- scenario: college_rip
  topo_size: null
  problem: link_down
  inject: {host_name: switch_maths, intf_name: eth0}
- scenario: college_rip
  topo_size: null
  problem: link_flap
  inject: {host_name: pc_physics_1, intf_name: eth0}
- scenario: college_rip
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: web_server}
- scenario: college_rip
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: pc_physics_1, intf_name: eth0}
- {scenario: college_rip, topo_size: null, problem: healthy, seed: 46}
- scenario: college_rip
  topo_size: null
  problem: link_latency
  inject: {host_name: router_west, intf_name: eth0}
- scenario: college_rip
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc_arts_1, intf_name: eth0}
- scenario: college_rip
  topo_size: null
  problem: mac_address_conflict
  inject: {host_name: pc_maths_1, host_name_2: router_east}
- scenario: college_rip
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: router_west, intf_name: eth2}
- scenario: college_rip
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: pc_maths_1}
- {scenario: college_rip, topo_size: null, problem: healthy, seed: 47}
- scenario: college_rip
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: router_east}
- scenario: college_rip
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: web_server}
- scenario: college_rip
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
- scenario: college_rip
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: web_server, attacker_device: pc_office_1}
- scenario: college_rip
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
- {scenario: college_rip, topo_size: null, problem: healthy, seed: 48}
- scenario: dc_clos_bgp
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: leaf_router_0_1}
- {scenario: dc_clos_bgp, topo_size: s, problem: healthy}
- scenario: dc_clos_bgp
  topo_size: s
  problem: arp_cache_poisoning
  inject: {host_name: pc_0_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: spine_router_0_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: super_spine_router_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_blackhole_route_leak
  inject: {host_name: leaf_router_0_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_1}
- {scenario: dc_clos_bgp, topo_size: s, problem: healthy, seed: 43}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_0, host_name_2: spine_router_0_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: frr_service_down
  inject: {host_name: spine_router_0_1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_crash
  inject: {host_name: pc_0_1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_1}
- {scenario: dc_clos_bgp, topo_size: s, problem: healthy, seed: 44}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_0_1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: pc_0_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_0_0, host_name_2: pc_0_1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc_0_1, intf_name: eth0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_static_blackhole
  inject: {host_name: leaf_router_0_0}
- {scenario: dc_clos_bgp, topo_size: s, problem: healthy, seed: 45}
- scenario: dc_clos_bgp
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: super_spine_router_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: ip_forwarding_disabled
  inject: {host_name: leaf_router_0_1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: leaf_router_0_1, intf_name: eth0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_detach
  inject: {host_name: leaf_router_0_0, intf_name: eth1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_down
  inject: {host_name: leaf_router_0_1, intf_name: eth0}
- {scenario: dc_clos_bgp, topo_size: s, problem: healthy, seed: 46}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_flap
  inject: {host_name: spine_router_0_0, intf_name: eth1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: spine_router_0_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: spine_router_0_0, intf_name: eth1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_latency
  inject: {host_name: super_spine_router_0, intf_name: eth1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_packet_loss
  inject: {host_name: leaf_router_0_1, intf_name: eth2}
- {scenario: dc_clos_bgp, topo_size: s, problem: healthy, seed: 47}
- scenario: dc_clos_bgp
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: leaf_router_0_0, intf_name: eth0}
- scenario: dc_clos_bgp
  topo_size: m
  problem: arp_acl_block
  inject: {host_name: leaf_router_1_0}
- scenario: dc_clos_bgp
  topo_size: m
  problem: arp_cache_poisoning
  inject: {host_name: pc_1_1}
- scenario: dc_clos_bgp
  topo_size: m
  problem: bgp_acl_block
  inject: {host_name: spine_router_1_2}
- {scenario: dc_clos_bgp, topo_size: m, problem: healthy}
- scenario: dc_clos_bgp
  topo_size: m
  problem: bgp_asn_misconfig
  inject: {host_name: spine_router_0_1}
- scenario: dc_clos_bgp
  topo_size: m
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine_router_1_2}
- scenario: dc_clos_bgp
  topo_size: m
  problem: bgp_hijacking
  inject: {host_name: spine_router_1_1}
- scenario: dc_clos_bgp
  topo_size: m
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_1_1}
- scenario: dc_clos_bgp
  topo_size: m
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_3, host_name_2: spine_router_0_2}
- {scenario: dc_clos_bgp, topo_size: m, problem: healthy, seed: 43}
- scenario: dc_clos_bgp
  topo_size: m
  problem: frr_service_down
  inject: {host_name: spine_router_0_2}
- scenario: dc_clos_bgp
  topo_size: m
  problem: host_crash
  inject: {host_name: pc_1_3}
- scenario: dc_clos_bgp
  topo_size: m
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_2}
- scenario: dc_clos_bgp
  topo_size: m
  problem: host_incorrect_ip
  inject: {host_name: pc_0_1}
- scenario: dc_clos_bgp
  topo_size: m
  problem: host_incorrect_netmask
  inject: {host_name: pc_0_0}
- {scenario: dc_clos_bgp, topo_size: m, problem: healthy, seed: 44}
- scenario: dc_clos_bgp
  topo_size: m
  problem: host_ip_conflict
  inject: {host_name: pc_0_1, host_name_2: pc_1_0}
- scenario: dc_clos_bgp
  topo_size: m
  problem: host_missing_ip
  inject: {host_name: pc_0_2, intf_name: eth0}
- scenario: dc_clos_bgp
  topo_size: m
  problem: host_static_blackhole
  inject: {host_name: spine_router_1_1}
- scenario: dc_clos_bgp
  topo_size: m
  problem: icmp_acl_block
  inject: {host_name: spine_router_1_3}
- scenario: dc_clos_bgp
  topo_size: m
  problem: ip_forwarding_disabled
  inject: {host_name: leaf_router_0_1}
- {scenario: dc_clos_bgp, topo_size: m, problem: healthy, seed: 45}
- scenario: dc_clos_bgp
  topo_size: m
  problem: link_bandwidth_throttling
  inject: {host_name: spine_router_0_3, intf_name: eth0}
- scenario: dc_clos_bgp
  topo_size: m
  problem: link_detach
  inject: {host_name: super_spine_router_0, intf_name: eth5}
- scenario: dc_clos_bgp
  topo_size: m
  problem: link_down
  inject: {host_name: spine_router_1_1, intf_name: eth1}
- scenario: dc_clos_bgp
  topo_size: m
  problem: link_flap
  inject: {host_name: leaf_router_0_0, intf_name: eth0}
- scenario: dc_clos_bgp
  topo_size: m
  problem: link_fragmentation_disabled
  inject: {host_name: pc_0_3}
- {scenario: dc_clos_bgp, topo_size: m, problem: healthy, seed: 46}
- scenario: dc_clos_bgp
  topo_size: m
  problem: link_high_packet_corruption
  inject: {host_name: super_spine_router_0, intf_name: eth3}
- scenario: dc_clos_bgp
  topo_size: m
  problem: link_latency
  inject: {host_name: leaf_router_0_1, intf_name: eth1}
- scenario: dc_clos_bgp
  topo_size: m
  problem: link_packet_loss
  inject: {host_name: spine_router_1_3, intf_name: eth2}
- scenario: dc_clos_bgp
  topo_size: m
  problem: mtu_mismatch
  inject: {host_name: leaf_router_1_1, intf_name: eth1}
- scenario: dc_clos_bgp
  topo_size: l
  problem: arp_acl_block
  inject: {host_name: pc_0_4}
- scenario: dc_clos_bgp
  topo_size: l
  problem: arp_cache_poisoning
  inject: {host_name: pc_0_1}
- scenario: dc_clos_bgp
  topo_size: l
  problem: bgp_acl_block
  inject: {host_name: leaf_router_2_4}
- scenario: dc_clos_bgp
  topo_size: l
  problem: bgp_asn_misconfig
  inject: {host_name: leaf_router_2_2}
- scenario: dc_clos_bgp
  topo_size: l
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine_router_3_7}
- {scenario: dc_clos_bgp, topo_size: l, problem: healthy}
- scenario: dc_clos_bgp
  topo_size: l
  problem: bgp_hijacking
  inject: {host_name: spine_router_2_2}
- scenario: dc_clos_bgp
  topo_size: l
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_3_5}
- scenario: dc_clos_bgp
  topo_size: l
  problem: bgp_neighbor_missing
  inject: {host_name: spine_router_0_3, host_name_2: leaf_router_0_2}
- scenario: dc_clos_bgp
  topo_size: l
  problem: frr_service_down
  inject: {host_name: leaf_router_2_6}
- scenario: dc_clos_bgp
  topo_size: l
  problem: host_crash
  inject: {host_name: pc_1_6}
- {scenario: dc_clos_bgp, topo_size: l, problem: healthy, seed: 43}
- scenario: dc_clos_bgp
  topo_size: l
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_2}
- scenario: dc_clos_bgp
  topo_size: l
  problem: host_incorrect_ip
  inject: {host_name: pc_2_2}
- scenario: dc_clos_bgp
  topo_size: l
  problem: host_incorrect_netmask
  inject: {host_name: pc_3_0}
- scenario: dc_clos_bgp
  topo_size: l
  problem: host_ip_conflict
  inject: {host_name: pc_3_5, host_name_2: pc_3_3}
- scenario: dc_clos_bgp
  topo_size: l
  problem: host_missing_ip
  inject: {host_name: pc_2_3, intf_name: eth0}
- {scenario: dc_clos_bgp, topo_size: l, problem: healthy, seed: 44}
- scenario: dc_clos_bgp
  topo_size: l
  problem: host_static_blackhole
  inject: {host_name: leaf_router_2_0}
- scenario: dc_clos_bgp
  topo_size: l
  problem: icmp_acl_block
  inject: {host_name: leaf_router_2_4}
- scenario: dc_clos_bgp
  topo_size: l
  problem: ip_forwarding_disabled
  inject: {host_name: leaf_router_2_4}
- scenario: dc_clos_bgp
  topo_size: l
  problem: link_bandwidth_throttling
  inject: {host_name: spine_router_1_2, intf_name: eth2}
- scenario: dc_clos_bgp
  topo_size: l
  problem: link_detach
  inject: {host_name: spine_router_1_3, intf_name: eth8}
- {scenario: dc_clos_bgp, topo_size: l, problem: healthy, seed: 45}
- scenario: dc_clos_bgp
  topo_size: l
  problem: link_down
  inject: {host_name: leaf_router_2_6, intf_name: eth7}
- scenario: dc_clos_bgp
  topo_size: l
  problem: link_flap
  inject: {host_name: super_spine_router_3, intf_name: eth25}
- scenario: dc_clos_bgp
  topo_size: l
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_router_0_0}
- scenario: dc_clos_bgp
  topo_size: l
  problem: link_high_packet_corruption
  inject: {host_name: leaf_router_3_7, intf_name: eth7}
- scenario: dc_clos_bgp
  topo_size: l
  problem: link_latency
  inject: {host_name: leaf_router_0_1, intf_name: eth4}
- {scenario: dc_clos_bgp, topo_size: l, problem: healthy, seed: 46}
- scenario: dc_clos_bgp
  topo_size: l
  problem: link_packet_loss
  inject: {host_name: spine_router_1_0, intf_name: eth4}
- scenario: dc_clos_bgp
  topo_size: l
  problem: mtu_mismatch
  inject: {host_name: leaf_router_1_2, intf_name: eth8}
- scenario: dc_clos_service
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: dns_pod0}
- {scenario: dc_clos_service, topo_size: s, problem: healthy}
- scenario: dc_clos_service
  topo_size: s
  problem: arp_cache_poisoning
  inject: {host_name: webserver0_pod0}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: spine_router_0_0}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_blackhole_route_leak
  inject: {host_name: leaf_router_0_0}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: super_spine_router_0}
- {scenario: dc_clos_service, topo_size: s, problem: healthy, seed: 43}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_0}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_1, host_name_2: spine_router_0_0}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_pod0}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_pod0}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_pod0, target_website: web0, target_domain: pod0}
- {scenario: dc_clos_service, topo_size: s, problem: healthy, seed: 44}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
- scenario: dc_clos_service
  topo_size: s
  problem: frr_service_down
  inject: {host_name: leaf_router_0_1}
- scenario: dc_clos_service
  topo_size: s
  problem: host_crash
  inject: {host_name: client_0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: client_0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: webserver0_pod0}
- {scenario: dc_clos_service, topo_size: s, problem: healthy, seed: 45}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: dns_pod0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: webserver0_pod0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: dns_pod0, host_name_2: client_0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: client_0, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_static_blackhole
  inject: {host_name: leaf_router_0_0}
- {scenario: dc_clos_service, topo_size: s, problem: healthy, seed: 46}
- scenario: dc_clos_service
  topo_size: s
  problem: http_acl_block
  inject: {host_name: webserver0_pod0}
- scenario: dc_clos_service
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: spine_router_0_1}
- scenario: dc_clos_service
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: webserver0_pod0}
- scenario: dc_clos_service
  topo_size: s
  problem: ip_forwarding_disabled
  inject: {host_name: leaf_router_0_0}
- scenario: dc_clos_service
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: webserver0_pod0, intf_name: eth0}
- {scenario: dc_clos_service, topo_size: s, problem: healthy, seed: 47}
- scenario: dc_clos_service
  topo_size: s
  problem: link_detach
  inject: {host_name: spine_router_0_1, intf_name: eth2}
- scenario: dc_clos_service
  topo_size: s
  problem: link_down
  inject: {host_name: webserver0_pod0, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: s
  problem: link_flap
  inject: {host_name: super_spine_router_0, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: client_0}
- scenario: dc_clos_service
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: super_spine_router_0, intf_name: eth2}
- {scenario: dc_clos_service, topo_size: s, problem: healthy, seed: 48}
- scenario: dc_clos_service
  topo_size: s
  problem: link_latency
  inject: {host_name: spine_router_0_1, intf_name: eth1}
- scenario: dc_clos_service
  topo_size: s
  problem: link_packet_loss
  inject: {host_name: leaf_router_0_1, intf_name: eth2}
- scenario: dc_clos_service
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: webserver0_pod0, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: s
  problem: receiver_resource_contention
  inject: {host_name: client_0}
- scenario: dc_clos_service
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: webserver0_pod0}
- {scenario: dc_clos_service, topo_size: s, problem: healthy, seed: 49}
- scenario: dc_clos_service
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: webserver0_pod0}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
- scenario: dc_clos_service
  topo_size: s
  problem: web_service_down
  inject: {host_name: webserver0_pod0}
- scenario: dc_clos_service
  topo_size: m
  problem: arp_acl_block
  inject: {host_name: webserver2_pod1}
- scenario: dc_clos_service
  topo_size: m
  problem: arp_cache_poisoning
  inject: {host_name: dns_pod1}
- scenario: dc_clos_service
  topo_size: m
  problem: bgp_acl_block
  inject: {host_name: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: m
  problem: bgp_asn_misconfig
  inject: {host_name: leaf_router_0_0}
- scenario: dc_clos_service
  topo_size: m
  problem: bgp_blackhole_route_leak
  inject: {host_name: super_spine_router_0}
- {scenario: dc_clos_service, topo_size: m, problem: healthy}
- scenario: dc_clos_service
  topo_size: m
  problem: bgp_hijacking
  inject: {host_name: super_spine_router_1}
- scenario: dc_clos_service
  topo_size: m
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_1}
- scenario: dc_clos_service
  topo_size: m
  problem: bgp_neighbor_missing
  inject: {host_name: spine_router_1_1, host_name_2: leaf_router_1_2}
- scenario: dc_clos_service
  topo_size: m
  problem: dns_lookup_latency
  inject: {host_name: dns_pod1}
- scenario: dc_clos_service
  topo_size: m
  problem: dns_port_blocked
  inject: {host_name: dns_pod0}
- {scenario: dc_clos_service, topo_size: m, problem: healthy, seed: 43}
- scenario: dc_clos_service
  topo_size: m
  problem: dns_record_error
  inject: {host_name: dns_pod1, target_website: web0, target_domain: pod1}
- scenario: dc_clos_service
  topo_size: m
  problem: dns_service_down
  inject: {host_name: dns_pod0}
- scenario: dc_clos_service
  topo_size: m
  problem: frr_service_down
  inject: {host_name: leaf_router_0_2}
- scenario: dc_clos_service
  topo_size: m
  problem: host_crash
  inject: {host_name: client_0}
- scenario: dc_clos_service
  topo_size: m
  problem: host_incorrect_dns
  inject: {host_name: client_0}
- {scenario: dc_clos_service, topo_size: m, problem: healthy, seed: 44}
- scenario: dc_clos_service
  topo_size: m
  problem: host_incorrect_gateway
  inject: {host_name: webserver0_pod1}
- scenario: dc_clos_service
  topo_size: m
  problem: host_incorrect_ip
  inject: {host_name: webserver0_pod0}
- scenario: dc_clos_service
  topo_size: m
  problem: host_incorrect_netmask
  inject: {host_name: webserver1_pod1}
- scenario: dc_clos_service
  topo_size: m
  problem: host_ip_conflict
  inject: {host_name: webserver2_pod0, host_name_2: client_0}
- scenario: dc_clos_service
  topo_size: m
  problem: host_missing_ip
  inject: {host_name: webserver0_pod1, intf_name: eth0}
- {scenario: dc_clos_service, topo_size: m, problem: healthy, seed: 45}
- scenario: dc_clos_service
  topo_size: m
  problem: host_static_blackhole
  inject: {host_name: spine_router_1_0}
- scenario: dc_clos_service
  topo_size: m
  problem: http_acl_block
  inject: {host_name: webserver0_pod0}
- scenario: dc_clos_service
  topo_size: m
  problem: icmp_acl_block
  inject: {host_name: webserver1_pod0}
- scenario: dc_clos_service
  topo_size: m
  problem: incast_traffic_network_limitation
  inject: {host_name: webserver1_pod0}
- scenario: dc_clos_service
  topo_size: m
  problem: ip_forwarding_disabled
  inject: {host_name: leaf_router_1_1}
- {scenario: dc_clos_service, topo_size: m, problem: healthy, seed: 46}
- scenario: dc_clos_service
  topo_size: m
  problem: link_bandwidth_throttling
  inject: {host_name: spine_router_0_1, intf_name: eth2}
- scenario: dc_clos_service
  topo_size: m
  problem: link_detach
  inject: {host_name: leaf_router_1_1, intf_name: eth1}
- scenario: dc_clos_service
  topo_size: m
  problem: link_down
  inject: {host_name: leaf_router_0_2, intf_name: eth3}
- scenario: dc_clos_service
  topo_size: m
  problem: link_flap
  inject: {host_name: spine_router_0_0, intf_name: eth4}
- scenario: dc_clos_service
  topo_size: m
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_router_0_3}
- {scenario: dc_clos_service, topo_size: m, problem: healthy, seed: 47}
- scenario: dc_clos_service
  topo_size: m
  problem: link_high_packet_corruption
  inject: {host_name: leaf_router_0_2, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: m
  problem: link_latency
  inject: {host_name: leaf_router_0_0, intf_name: eth1}
- scenario: dc_clos_service
  topo_size: m
  problem: link_packet_loss
  inject: {host_name: spine_router_0_0, intf_name: eth3}
- scenario: dc_clos_service
  topo_size: m
  problem: mtu_mismatch
  inject: {host_name: spine_router_1_0, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: m
  problem: receiver_resource_contention
  inject: {host_name: client_0}
- {scenario: dc_clos_service, topo_size: m, problem: healthy, seed: 48}
- scenario: dc_clos_service
  topo_size: m
  problem: sender_application_delay
  inject: {host_name: webserver0_pod0}
- scenario: dc_clos_service
  topo_size: m
  problem: sender_resource_contention
  inject: {host_name: webserver1_pod1}
- scenario: dc_clos_service
  topo_size: m
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
- scenario: dc_clos_service
  topo_size: m
  problem: web_service_down
  inject: {host_name: webserver2_pod0}
- scenario: dc_clos_service
  topo_size: l
  problem: arp_acl_block
  inject: {host_name: client_2}
- scenario: dc_clos_service
  topo_size: l
  problem: arp_cache_poisoning
  inject: {host_name: webserver4_pod2}
- scenario: dc_clos_service
  topo_size: l
  problem: bgp_acl_block
  inject: {host_name: leaf_router_0_5}
- scenario: dc_clos_service
  topo_size: l
  problem: bgp_asn_misconfig
  inject: {host_name: leaf_router_1_7}
- {scenario: dc_clos_service, topo_size: l, problem: healthy}
- scenario: dc_clos_service
  topo_size: l
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine_router_0_2}
- scenario: dc_clos_service
  topo_size: l
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_1}
- scenario: dc_clos_service
  topo_size: l
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_2_1}
- scenario: dc_clos_service
  topo_size: l
  problem: bgp_neighbor_missing
  inject: {host_name: spine_router_3_2, host_name_2: leaf_router_3_6}
- scenario: dc_clos_service
  topo_size: l
  problem: dns_lookup_latency
  inject: {host_name: dns_pod3}
- {scenario: dc_clos_service, topo_size: l, problem: healthy, seed: 43}
- scenario: dc_clos_service
  topo_size: l
  problem: dns_port_blocked
  inject: {host_name: dns_pod2}
- scenario: dc_clos_service
  topo_size: l
  problem: dns_record_error
  inject: {host_name: dns_pod3, target_website: web4, target_domain: pod3}
- scenario: dc_clos_service
  topo_size: l
  problem: dns_service_down
  inject: {host_name: dns_pod0}
- scenario: dc_clos_service
  topo_size: l
  problem: frr_service_down
  inject: {host_name: spine_router_2_0}
- scenario: dc_clos_service
  topo_size: l
  problem: host_crash
  inject: {host_name: webserver1_pod3}
- {scenario: dc_clos_service, topo_size: l, problem: healthy, seed: 44}
- scenario: dc_clos_service
  topo_size: l
  problem: host_incorrect_dns
  inject: {host_name: client_1}
- scenario: dc_clos_service
  topo_size: l
  problem: host_incorrect_gateway
  inject: {host_name: webserver3_pod2}
- scenario: dc_clos_service
  topo_size: l
  problem: host_incorrect_ip
  inject: {host_name: client_2}
- scenario: dc_clos_service
  topo_size: l
  problem: host_incorrect_netmask
  inject: {host_name: webserver5_pod1}
- scenario: dc_clos_service
  topo_size: l
  problem: host_ip_conflict
  inject: {host_name: webserver4_pod1, host_name_2: webserver3_pod2}
- {scenario: dc_clos_service, topo_size: l, problem: healthy, seed: 45}
- scenario: dc_clos_service
  topo_size: l
  problem: host_missing_ip
  inject: {host_name: webserver6_pod3, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: l
  problem: host_static_blackhole
  inject: {host_name: spine_router_1_0}
- scenario: dc_clos_service
  topo_size: l
  problem: http_acl_block
  inject: {host_name: webserver6_pod1}
- scenario: dc_clos_service
  topo_size: l
  problem: icmp_acl_block
  inject: {host_name: super_spine_router_1}
- scenario: dc_clos_service
  topo_size: l
  problem: incast_traffic_network_limitation
  inject: {host_name: webserver3_pod2}
- {scenario: dc_clos_service, topo_size: l, problem: healthy, seed: 46}
- scenario: dc_clos_service
  topo_size: l
  problem: ip_forwarding_disabled
  inject: {host_name: leaf_router_1_7}
- scenario: dc_clos_service
  topo_size: l
  problem: link_bandwidth_throttling
  inject: {host_name: spine_router_1_1, intf_name: eth5}
- scenario: dc_clos_service
  topo_size: l
  problem: link_detach
  inject: {host_name: leaf_router_1_4, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: l
  problem: link_down
  inject: {host_name: leaf_router_0_4, intf_name: eth3}
- scenario: dc_clos_service
  topo_size: l
  problem: link_flap
  inject: {host_name: leaf_router_1_7, intf_name: eth0}
- {scenario: dc_clos_service, topo_size: l, problem: healthy, seed: 47}
- scenario: dc_clos_service
  topo_size: l
  problem: link_fragmentation_disabled
  inject: {host_name: super_spine_router_2}
- scenario: dc_clos_service
  topo_size: l
  problem: link_high_packet_corruption
  inject: {host_name: super_spine_router_1, intf_name: eth14}
- scenario: dc_clos_service
  topo_size: l
  problem: link_latency
  inject: {host_name: leaf_router_3_7, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: l
  problem: link_packet_loss
  inject: {host_name: leaf_router_1_3, intf_name: eth0}
- scenario: dc_clos_service
  topo_size: l
  problem: mtu_mismatch
  inject: {host_name: spine_router_0_2, intf_name: eth6}
- {scenario: dc_clos_service, topo_size: l, problem: healthy, seed: 48}
- scenario: dc_clos_service
  topo_size: l
  problem: receiver_resource_contention
  inject: {host_name: client_3}
- scenario: dc_clos_service
  topo_size: l
  problem: sender_application_delay
  inject: {host_name: webserver2_pod3}
- scenario: dc_clos_service
  topo_size: l
  problem: sender_resource_contention
  inject: {host_name: webserver6_pod1}
- scenario: dc_clos_service
  topo_size: l
  problem: web_dos_attack
  inject: {host_name: webserver4_pod0, attacker_device: client_3}
- scenario: dc_clos_service
  topo_size: l
  problem: web_service_down
  inject: {host_name: webserver5_pod1}
- {scenario: dc_clos_service, topo_size: l, problem: healthy, seed: 49}
- scenario: k8s_lab
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: spine_1_1}
- scenario: k8s_lab
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: worker2}
- {scenario: k8s_lab, topo_size: null, problem: healthy}
- scenario: k8s_lab
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: as1r1}
- scenario: k8s_lab
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: spine_1_2}
- scenario: k8s_lab
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine_1_2}
- scenario: k8s_lab
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: leaf_2_2}
- scenario: k8s_lab
  topo_size: null
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_1_1}
- {scenario: k8s_lab, topo_size: null, problem: healthy, seed: 43}
- scenario: k8s_lab
  topo_size: null
  problem: bgp_neighbor_missing
  inject: {host_name: spine_2_2, host_name_2: core_1_1}
- scenario: k8s_lab
  topo_size: null
  problem: frr_service_down
  inject: {host_name: core_1_1}
- scenario: k8s_lab
  topo_size: null
  problem: host_crash
  inject: {host_name: worker1}
- scenario: k8s_lab
  topo_size: null
  problem: host_incorrect_dns
  inject: {host_name: worker1}
- scenario: k8s_lab
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: worker5}
- {scenario: k8s_lab, topo_size: null, problem: healthy, seed: 44}
- scenario: k8s_lab
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: controller}
- scenario: k8s_lab
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: worker5}
- scenario: k8s_lab
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: worker2, host_name_2: worker5}
- scenario: k8s_lab
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: worker4, intf_name: eth0}
- scenario: k8s_lab
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: as1r1}
- {scenario: k8s_lab, topo_size: null, problem: healthy, seed: 45}
- scenario: k8s_lab
  topo_size: null
  problem: http_acl_block
  inject: {host_name: client}
- scenario: k8s_lab
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: spine_2_1}
- scenario: k8s_lab
  topo_size: null
  problem: incast_traffic_network_limitation
  inject: {host_name: worker1}
- scenario: k8s_lab
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: as2r1}
- scenario: k8s_lab
  topo_size: null
  problem: k8s_dns_down
  inject: {host_name: controller}
- {scenario: k8s_lab, topo_size: null, problem: healthy, seed: 46}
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
- scenario: k8s_lab
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: leaf_1_2, intf_name: eth1}
- scenario: k8s_lab
  topo_size: null
  problem: link_detach
  inject: {host_name: worker5, intf_name: eth0}
- {scenario: k8s_lab, topo_size: null, problem: healthy, seed: 47}
- scenario: k8s_lab
  topo_size: null
  problem: link_down
  inject: {host_name: leaf_2_2, intf_name: eth2}
- scenario: k8s_lab
  topo_size: null
  problem: link_flap
  inject: {host_name: worker1, intf_name: eth0}
- scenario: k8s_lab
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: core_1_2}
- scenario: k8s_lab
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: leaf_1_1, intf_name: eth2}
- scenario: k8s_lab
  topo_size: null
  problem: link_latency
  inject: {host_name: spine_2_2, intf_name: eth3}
- {scenario: k8s_lab, topo_size: null, problem: healthy, seed: 48}
- scenario: k8s_lab
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: spine_1_1, intf_name: eth1}
- scenario: k8s_lab
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: dc_exit, intf_name: eth2}
- scenario: k8s_lab
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: client}
- scenario: k8s_lab
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: worker1}
- scenario: k8s_lab
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: worker1}
- {scenario: k8s_lab, topo_size: null, problem: healthy, seed: 49}
- scenario: k8s_lab
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: worker1, attacker_device: client}
- scenario: k8s_lab
  topo_size: null
  problem: web_service_down
  inject: {host_name: worker1}
- scenario: llmd_lab
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: controller}
- scenario: llmd_lab
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: worker3}
- scenario: llmd_lab
  topo_size: null
  problem: bridge_down
  inject: {host_name: switch}
- {scenario: llmd_lab, topo_size: null, problem: healthy}
- scenario: llmd_lab
  topo_size: null
  problem: host_crash
  inject: {host_name: client}
- scenario: llmd_lab
  topo_size: null
  problem: host_incorrect_dns
  inject: {host_name: worker1}
- scenario: llmd_lab
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: worker1}
- scenario: llmd_lab
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: worker2, host_name_2: client}
- scenario: llmd_lab
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: worker3, intf_name: eth0}
- {scenario: llmd_lab, topo_size: null, problem: healthy, seed: 43}
- scenario: llmd_lab
  topo_size: null
  problem: http_acl_block
  inject: {host_name: client}
- scenario: llmd_lab
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: switch}
- scenario: llmd_lab
  topo_size: null
  problem: incast_traffic_network_limitation
  inject: {host_name: web}
- scenario: llmd_lab
  topo_size: null
  problem: k8s_dns_down
  inject: {host_name: controller}
- scenario: llmd_lab
  topo_size: null
  problem: k8s_pod_route_missing
  inject: {host_name: worker1, host_name_2: worker5}
- {scenario: llmd_lab, topo_size: null, problem: healthy, seed: 44}
- scenario: llmd_lab
  topo_size: null
  problem: k8s_service_selector_mismatch
  inject: {host_name: controller, namespace: llm-d, service_name: prefill}
- scenario: llmd_lab
  topo_size: null
  problem: k8s_service_wrong_target_port
  inject: {host_name: controller, namespace: llm-d, service_name: prefill}
- scenario: llmd_lab
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: switch, intf_name: eth1}
- scenario: llmd_lab
  topo_size: null
  problem: link_detach
  inject: {host_name: web, intf_name: eth0}
- scenario: llmd_lab
  topo_size: null
  problem: link_down
  inject: {host_name: worker4, intf_name: eth0}
- {scenario: llmd_lab, topo_size: null, problem: healthy, seed: 45}
- scenario: llmd_lab
  topo_size: null
  problem: link_flap
  inject: {host_name: switch, intf_name: eth1}
- scenario: llmd_lab
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: worker4}
- scenario: llmd_lab
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: client, intf_name: eth0}
- scenario: llmd_lab
  topo_size: null
  problem: link_latency
  inject: {host_name: worker2, intf_name: eth0}
- scenario: llmd_lab
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: controller, intf_name: eth0}
- {scenario: llmd_lab, topo_size: null, problem: healthy, seed: 46}
- scenario: llmd_lab
  topo_size: null
  problem: mac_address_conflict
  inject: {host_name: client, host_name_2: worker1}
- scenario: llmd_lab
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: client, intf_name: eth0}
- scenario: llmd_lab
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: client}
- scenario: llmd_lab
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: worker1}
- scenario: llmd_lab
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web}
- {scenario: llmd_lab, topo_size: null, problem: healthy, seed: 47}
- scenario: llmd_lab
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: worker1, attacker_device: client}
- scenario: llmd_lab
  topo_size: null
  problem: web_service_down
  inject: {host_name: worker1}
- scenario: min3clos
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: spine}
- scenario: min3clos
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: client1}
- scenario: min3clos
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: leaf1}
- {scenario: min3clos, topo_size: null, problem: healthy}
- scenario: min3clos
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: leaf1}
- scenario: min3clos
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine}
- scenario: min3clos
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: leaf2}
- scenario: min3clos
  topo_size: null
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf1}
- scenario: min3clos
  topo_size: null
  problem: bgp_neighbor_missing
  inject: {host_name: spine, host_name_2: leaf2}
- {scenario: min3clos, topo_size: null, problem: healthy, seed: 43}
- scenario: min3clos
  topo_size: null
  problem: frr_service_down
  inject: {host_name: spine}
- scenario: min3clos
  topo_size: null
  problem: host_crash
  inject: {host_name: client2}
- scenario: min3clos
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: client2}
- scenario: min3clos
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: client1}
- scenario: min3clos
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: client2}
- {scenario: min3clos, topo_size: null, problem: healthy, seed: 44}
- scenario: min3clos
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: client2, host_name_2: client1}
- scenario: min3clos
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: client1, intf_name: eth1}
- scenario: min3clos
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: leaf2}
- scenario: min3clos
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: leaf1}
- scenario: min3clos
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: leaf2}
- {scenario: min3clos, topo_size: null, problem: healthy, seed: 45}
- scenario: min3clos
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: client1, intf_name: eth1}
- scenario: min3clos
  topo_size: null
  problem: link_detach
  inject: {host_name: leaf2, intf_name: e1-2}
- scenario: min3clos
  topo_size: null
  problem: link_down
  inject: {host_name: leaf1, intf_name: e1-1}
- scenario: min3clos
  topo_size: null
  problem: link_flap
  inject: {host_name: leaf1, intf_name: e1-2}
- scenario: min3clos
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: spine}
- {scenario: min3clos, topo_size: null, problem: healthy, seed: 46}
- scenario: min3clos
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: client2, intf_name: eth1}
- scenario: min3clos
  topo_size: null
  problem: link_latency
  inject: {host_name: client1, intf_name: eth1}
- scenario: min3clos
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: spine, intf_name: e1-1}
- scenario: min3clos
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: spine, intf_name: e1-1}
- scenario: office_firewall
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: guest_pc}
- {scenario: office_firewall, topo_size: null, problem: healthy}
- scenario: office_firewall
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: staff_pc_2}
- scenario: office_firewall
  topo_size: null
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- scenario: office_firewall
  topo_size: null
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
- scenario: office_firewall
  topo_size: null
  problem: dns_service_down
  inject: {host_name: dns_server}
- {scenario: office_firewall, topo_size: null, problem: healthy, seed: 43}
- scenario: office_firewall
  topo_size: null
  problem: frr_service_down
  inject: {host_name: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: web_server}
- scenario: office_firewall
  topo_size: null
  problem: host_incorrect_dns
  inject: {host_name: staff_pc_1}
- scenario: office_firewall
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: guest_pc}
- scenario: office_firewall
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: payroll_server}
- {scenario: office_firewall, topo_size: null, problem: healthy, seed: 44}
- scenario: office_firewall
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: payroll_server}
- scenario: office_firewall
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: payroll_server, host_name_2: staff_pc_2}
- scenario: office_firewall
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: staff_pc_2, intf_name: eth0}
- scenario: office_firewall
  topo_size: null
  problem: http_acl_block
  inject: {host_name: staff_pc_2}
- scenario: office_firewall
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: office_router}
- {scenario: office_firewall, topo_size: null, problem: healthy, seed: 45}
- scenario: office_firewall
  topo_size: null
  problem: incast_traffic_network_limitation
  inject: {host_name: web_server}
- scenario: office_firewall
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: office_router}
- scenario: office_firewall
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: dns_server, intf_name: eth0}
- scenario: office_firewall
  topo_size: null
  problem: link_detach
  inject: {host_name: edge_firewall, intf_name: eth3}
- scenario: office_firewall
  topo_size: null
  problem: link_down
  inject: {host_name: staff_pc_1, intf_name: eth0}
- {scenario: office_firewall, topo_size: null, problem: healthy, seed: 46}
- scenario: office_firewall
  topo_size: null
  problem: link_flap
  inject: {host_name: office_router, intf_name: eth0}
- scenario: office_firewall
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: guest_pc}
- scenario: office_firewall
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: office_router, intf_name: eth1}
- scenario: office_firewall
  topo_size: null
  problem: link_latency
  inject: {host_name: dns_server, intf_name: eth0}
- scenario: office_firewall
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: staff_pc_1, intf_name: eth0}
- {scenario: office_firewall, topo_size: null, problem: healthy, seed: 47}
- scenario: office_firewall
  topo_size: null
  problem: mac_address_conflict
  inject: {host_name: staff_pc_2, host_name_2: staff_pc_1}
- scenario: office_firewall
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: edge_firewall, intf_name: eth3}
- scenario: office_firewall
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: office_router}
- scenario: office_firewall
  topo_size: null
  problem: ospf_area_misconfiguration
  inject: {host_name: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: office_router}
- {scenario: office_firewall, topo_size: null, problem: healthy, seed: 48}
- scenario: office_firewall
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: staff_pc_2}
- scenario: office_firewall
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: web_server}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: payroll_server}
- scenario: office_firewall
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: web_server, attacker_device: staff_pc_1}
- scenario: office_firewall
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
- {scenario: office_firewall, topo_size: null, problem: healthy, seed: 49}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: web_server_2}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: arp_cache_poisoning
  inject: {host_name: load_balancer}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: bridge_down
  inject: {host_name: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy}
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
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy, seed: 43}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web0, target_domain: local}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: frr_service_down
  inject: {host_name: router_core_2}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_crash
  inject: {host_name: pc_2_1_1_1}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy, seed: 44}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: web_server_2}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: web_server_0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: dhcp_server}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_1_1_1_1, host_name_2: dhcp_server}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy, seed: 45}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: load_balancer, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_2}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: web_server_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: load_balancer}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ip_forwarding_disabled
  inject: {host_name: router_core_1}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy, seed: 46}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: server_access_router, intf_name: eth7}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_detach
  inject: {host_name: server_access_router, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_down
  inject: {host_name: backend_web_0, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_flap
  inject: {host_name: router_dist_2_1, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: web_server_2}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy, seed: 47}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: web_server_1, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_latency
  inject: {host_name: router_core_1, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_packet_loss
  inject: {host_name: router_core_1, intf_name: eth1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: dhcp_server, host_name_2: web_server_2}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy, seed: 48}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: server_access_router, intf_name: eth4}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: router_core_2}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_dist_2_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_dist_2_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: receiver_resource_contention
  inject: {host_name: pc_1_1_1_1}
- {scenario: ospf_enterprise_dhcp, topo_size: s, problem: healthy, seed: 49}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_0}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1, attacker_device: pc_1_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: web_service_down
  inject: {host_name: web_server_3}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: arp_acl_block
  inject: {host_name: web_server_0}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: arp_cache_poisoning
  inject: {host_name: pc_2_1_2_2}
- {scenario: ospf_enterprise_dhcp, topo_size: m, problem: healthy}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: bridge_down
  inject: {host_name: switch_access_2_1_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_2_2_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_2_2_2_1}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_2_2}
- {scenario: ospf_enterprise_dhcp, topo_size: m, problem: healthy, seed: 43}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_2_2_1_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web99, target_domain: local}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: dns_service_down
  inject: {host_name: dns_server}
- {scenario: ospf_enterprise_dhcp, topo_size: m, problem: healthy, seed: 44}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: frr_service_down
  inject: {host_name: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: host_crash
  inject: {host_name: web_server_1}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_2_1}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: host_incorrect_gateway
  inject: {host_name: dhcp_server}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: host_incorrect_ip
  inject: {host_name: pc_1_2_1_1}
- {scenario: ospf_enterprise_dhcp, topo_size: m, problem: healthy, seed: 45}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: host_incorrect_netmask
  inject: {host_name: pc_1_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: host_ip_conflict
  inject: {host_name: load_balancer, host_name_2: pc_2_2_1_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: host_missing_ip
  inject: {host_name: web_server_2, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: http_acl_block
  inject: {host_name: pc_2_1_2_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: icmp_acl_block
  inject: {host_name: router_dist_1_1}
- {scenario: ospf_enterprise_dhcp, topo_size: m, problem: healthy, seed: 46}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_1_2_1_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: ip_forwarding_disabled
  inject: {host_name: router_dist_1_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: link_bandwidth_throttling
  inject: {host_name: switch_access_2_2_2, intf_name: eth1}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: link_detach
  inject: {host_name: switch_access_2_2_1, intf_name: eth2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: link_down
  inject: {host_name: router_core_1, intf_name: eth0}
- {scenario: ospf_enterprise_dhcp, topo_size: m, problem: healthy, seed: 47}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: link_flap
  inject: {host_name: pc_1_1_2_2, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: link_fragmentation_disabled
  inject: {host_name: web_server_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: link_high_packet_corruption
  inject: {host_name: pc_2_2_1_1, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: link_latency
  inject: {host_name: web_server_2, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: link_packet_loss
  inject: {host_name: pc_1_2_2_1, intf_name: eth0}
- {scenario: ospf_enterprise_dhcp, topo_size: m, problem: healthy, seed: 48}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: mac_address_conflict
  inject: {host_name: pc_2_1_2_1, host_name_2: router_dist_2_1}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: mtu_mismatch
  inject: {host_name: router_dist_2_2, intf_name: eth2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: ospf_acl_block
  inject: {host_name: router_core_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: ospf_area_misconfiguration
  inject: {host_name: router_dist_2_2}
- {scenario: ospf_enterprise_dhcp, topo_size: m, problem: healthy, seed: 49}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: ospf_neighbor_missing
  inject: {host_name: server_access_router}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: receiver_resource_contention
  inject: {host_name: pc_2_2_1_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: sender_application_delay
  inject: {host_name: web_server_2}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: sender_resource_contention
  inject: {host_name: web_server_3}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: web_dos_attack
  inject: {host_name: web_server_2, attacker_device: pc_2_2_1_2}
- {scenario: ospf_enterprise_dhcp, topo_size: m, problem: healthy, seed: 50}
- scenario: ospf_enterprise_dhcp
  topo_size: m
  problem: web_service_down
  inject: {host_name: web_server_0}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: arp_acl_block
  inject: {host_name: pc_1_1_1_3}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: arp_cache_poisoning
  inject: {host_name: pc_2_1_2_4}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: bridge_down
  inject: {host_name: switch_access_2_1_3}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_2_3}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
- {scenario: ospf_enterprise_dhcp, topo_size: l, problem: healthy}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_3_3}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_1_4_2_4}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_2_1_3}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- {scenario: ospf_enterprise_dhcp, topo_size: l, problem: healthy, seed: 43}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: dns_service_down
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: frr_service_down
  inject: {host_name: router_dist_1_2}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: host_crash
  inject: {host_name: pc_2_1_2_3}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: host_incorrect_dns
  inject: {host_name: pc_2_4_1_3}
- {scenario: ospf_enterprise_dhcp, topo_size: l, problem: healthy, seed: 44}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: host_incorrect_gateway
  inject: {host_name: pc_2_3_3_2}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: host_incorrect_ip
  inject: {host_name: pc_1_3_2_4}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: host_incorrect_netmask
  inject: {host_name: pc_2_3_4_4}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: host_ip_conflict
  inject: {host_name: pc_2_3_2_1, host_name_2: pc_1_3_3_2}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: host_missing_ip
  inject: {host_name: pc_1_1_3_1, intf_name: eth0}
- {scenario: ospf_enterprise_dhcp, topo_size: l, problem: healthy, seed: 45}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: http_acl_block
  inject: {host_name: pc_2_3_2_1}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: icmp_acl_block
  inject: {host_name: pc_1_2_2_1}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_2_3_3_3}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: ip_forwarding_disabled
  inject: {host_name: server_access_router}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: link_bandwidth_throttling
  inject: {host_name: switch_access_2_4_1, intf_name: eth1}
- {scenario: ospf_enterprise_dhcp, topo_size: l, problem: healthy, seed: 46}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: link_detach
  inject: {host_name: pc_1_4_4_2, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: link_down
  inject: {host_name: router_core_2, intf_name: eth2}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: link_flap
  inject: {host_name: pc_1_3_3_2, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: link_fragmentation_disabled
  inject: {host_name: pc_1_2_4_2}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: link_high_packet_corruption
  inject: {host_name: pc_2_3_3_4, intf_name: eth0}
- {scenario: ospf_enterprise_dhcp, topo_size: l, problem: healthy, seed: 47}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: link_latency
  inject: {host_name: router_core_2, intf_name: eth3}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: link_packet_loss
  inject: {host_name: pc_2_3_3_4, intf_name: eth0}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: mac_address_conflict
  inject: {host_name: pc_2_4_2_1, host_name_2: pc_2_4_2_2}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: mtu_mismatch
  inject: {host_name: pc_2_4_3_2, intf_name: eth0}
- {scenario: ospf_enterprise_dhcp, topo_size: l, problem: healthy, seed: 48}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: ospf_acl_block
  inject: {host_name: router_dist_1_4}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: ospf_area_misconfiguration
  inject: {host_name: server_access_router}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: ospf_neighbor_missing
  inject: {host_name: router_dist_2_2}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: receiver_resource_contention
  inject: {host_name: pc_2_4_1_3}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: sender_application_delay
  inject: {host_name: web_server_3}
- {scenario: ospf_enterprise_dhcp, topo_size: l, problem: healthy, seed: 49}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: sender_resource_contention
  inject: {host_name: web_server_2}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: web_dos_attack
  inject: {host_name: web_server_2, attacker_device: pc_1_1_4_1}
- scenario: ospf_enterprise_dhcp
  topo_size: l
  problem: web_service_down
  inject: {host_name: web_server_0}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc_2_1_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: arp_cache_poisoning
  inject: {host_name: web_server_0}
- {scenario: ospf_enterprise_static, topo_size: s, problem: healthy}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: bridge_down
  inject: {host_name: switch_access_1_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web3, target_domain: local}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_server}
- {scenario: ospf_enterprise_static, topo_size: s, problem: healthy, seed: 43}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: frr_service_down
  inject: {host_name: switch_dist_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: host_crash
  inject: {host_name: pc_1_1_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_2_1_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: web_server_0}
- {scenario: ospf_enterprise_static, topo_size: s, problem: healthy, seed: 44}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: web_server_2}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_2_1_1_1, host_name_2: web_server_0}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: web_server_3, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: pc_2_1_1_1}
- {scenario: ospf_enterprise_static, topo_size: s, problem: healthy, seed: 45}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_1_1_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ip_forwarding_disabled
  inject: {host_name: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: router_core_2, intf_name: eth1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_detach
  inject: {host_name: router_core_2, intf_name: eth1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_down
  inject: {host_name: web_server_0, intf_name: eth0}
- {scenario: ospf_enterprise_static, topo_size: s, problem: healthy, seed: 46}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_flap
  inject: {host_name: switch_server_access, intf_name: eth4}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: switch_dist_2_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: pc_2_1_1_1, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_latency
  inject: {host_name: router_core_2, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_packet_loss
  inject: {host_name: router_core_1, intf_name: eth1}
- {scenario: ospf_enterprise_static, topo_size: s, problem: healthy, seed: 47}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: web_server_3, host_name_2: dns_server}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: router_core_3, intf_name: eth2}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_2_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: switch_server_access}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_3}
- {scenario: ospf_enterprise_static, topo_size: s, problem: healthy, seed: 48}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: receiver_resource_contention
  inject: {host_name: pc_1_1_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_0, attacker_device: pc_1_1_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: web_service_down
  inject: {host_name: web_server_0}
- {scenario: ospf_enterprise_static, topo_size: s, problem: healthy, seed: 49}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: arp_acl_block
  inject: {host_name: web_server_3}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: arp_cache_poisoning
  inject: {host_name: pc_1_2_2_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: bridge_down
  inject: {host_name: switch_access_1_1_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- {scenario: ospf_enterprise_static, topo_size: m, problem: healthy}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web2, target_domain: local}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: dns_service_down
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: frr_service_down
  inject: {host_name: switch_dist_2_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: host_crash
  inject: {host_name: pc_2_1_1_2}
- {scenario: ospf_enterprise_static, topo_size: m, problem: healthy, seed: 43}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: host_incorrect_dns
  inject: {host_name: pc_2_2_1_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: host_incorrect_gateway
  inject: {host_name: web_server_0}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: host_incorrect_ip
  inject: {host_name: web_server_0}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: host_incorrect_netmask
  inject: {host_name: pc_2_1_2_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: host_ip_conflict
  inject: {host_name: pc_2_2_1_1, host_name_2: pc_2_1_2_2}
- {scenario: ospf_enterprise_static, topo_size: m, problem: healthy, seed: 44}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: host_missing_ip
  inject: {host_name: web_server_3, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: http_acl_block
  inject: {host_name: pc_2_2_1_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: icmp_acl_block
  inject: {host_name: router_core_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_2_2_1_2}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: ip_forwarding_disabled
  inject: {host_name: switch_dist_2_2}
- {scenario: ospf_enterprise_static, topo_size: m, problem: healthy, seed: 45}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: link_bandwidth_throttling
  inject: {host_name: pc_1_1_2_2, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: link_detach
  inject: {host_name: switch_access_2_1_2, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: link_down
  inject: {host_name: pc_2_2_2_1, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: link_flap
  inject: {host_name: web_server_3, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: link_fragmentation_disabled
  inject: {host_name: switch_dist_2_2}
- {scenario: ospf_enterprise_static, topo_size: m, problem: healthy, seed: 46}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: link_high_packet_corruption
  inject: {host_name: switch_server_access, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: link_latency
  inject: {host_name: router_core_3, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: link_packet_loss
  inject: {host_name: router_core_2, intf_name: eth1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: mac_address_conflict
  inject: {host_name: dns_server, host_name_2: web_server_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: mtu_mismatch
  inject: {host_name: pc_1_1_2_2, intf_name: eth0}
- {scenario: ospf_enterprise_static, topo_size: m, problem: healthy, seed: 47}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: ospf_acl_block
  inject: {host_name: router_core_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: ospf_area_misconfiguration
  inject: {host_name: switch_dist_2_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: ospf_neighbor_missing
  inject: {host_name: switch_dist_2_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: receiver_resource_contention
  inject: {host_name: pc_1_1_2_1}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: sender_application_delay
  inject: {host_name: web_server_2}
- {scenario: ospf_enterprise_static, topo_size: m, problem: healthy, seed: 48}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: sender_resource_contention
  inject: {host_name: web_server_2}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: web_dos_attack
  inject: {host_name: web_server_0, attacker_device: pc_2_1_1_2}
- scenario: ospf_enterprise_static
  topo_size: m
  problem: web_service_down
  inject: {host_name: web_server_0}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: arp_acl_block
  inject: {host_name: dns_server}
- {scenario: ospf_enterprise_static, topo_size: l, problem: healthy}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: arp_cache_poisoning
  inject: {host_name: pc_2_2_3_1}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: bridge_down
  inject: {host_name: switch_access_2_1_4}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: dns_port_blocked
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
- {scenario: ospf_enterprise_static, topo_size: l, problem: healthy, seed: 43}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: dns_service_down
  inject: {host_name: dns_server}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: frr_service_down
  inject: {host_name: switch_dist_1_1}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: host_crash
  inject: {host_name: pc_2_2_2_4}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: host_incorrect_dns
  inject: {host_name: pc_1_4_1_4}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: host_incorrect_gateway
  inject: {host_name: pc_1_3_4_2}
- {scenario: ospf_enterprise_static, topo_size: l, problem: healthy, seed: 44}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: host_incorrect_ip
  inject: {host_name: pc_1_4_1_3}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: host_incorrect_netmask
  inject: {host_name: pc_1_2_4_2}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: host_ip_conflict
  inject: {host_name: pc_1_3_4_1, host_name_2: pc_2_1_4_1}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: host_missing_ip
  inject: {host_name: pc_1_1_4_4, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: http_acl_block
  inject: {host_name: pc_1_1_2_4}
- {scenario: ospf_enterprise_static, topo_size: l, problem: healthy, seed: 45}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: icmp_acl_block
  inject: {host_name: switch_dist_1_3}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_1_1_4_2}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: ip_forwarding_disabled
  inject: {host_name: router_core_1}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: link_bandwidth_throttling
  inject: {host_name: pc_2_2_1_2, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: link_detach
  inject: {host_name: pc_2_3_1_2, intf_name: eth0}
- {scenario: ospf_enterprise_static, topo_size: l, problem: healthy, seed: 46}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: link_down
  inject: {host_name: switch_access_2_4_1, intf_name: eth2}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: link_flap
  inject: {host_name: switch_access_2_3_4, intf_name: eth4}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: link_fragmentation_disabled
  inject: {host_name: pc_1_4_4_1}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: link_high_packet_corruption
  inject: {host_name: switch_dist_2_3, intf_name: eth1}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: link_latency
  inject: {host_name: pc_1_4_4_2, intf_name: eth0}
- {scenario: ospf_enterprise_static, topo_size: l, problem: healthy, seed: 47}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: link_packet_loss
  inject: {host_name: pc_1_4_1_4, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: mac_address_conflict
  inject: {host_name: pc_1_4_3_1, host_name_2: pc_1_4_3_2}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: mtu_mismatch
  inject: {host_name: pc_1_3_2_2, intf_name: eth0}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: ospf_acl_block
  inject: {host_name: switch_dist_1_3}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: ospf_area_misconfiguration
  inject: {host_name: switch_dist_2_1}
- {scenario: ospf_enterprise_static, topo_size: l, problem: healthy, seed: 48}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: ospf_neighbor_missing
  inject: {host_name: switch_dist_2_4}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: receiver_resource_contention
  inject: {host_name: pc_1_4_4_2}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: sender_application_delay
  inject: {host_name: web_server_3}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: sender_resource_contention
  inject: {host_name: web_server_0}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: web_dos_attack
  inject: {host_name: web_server_3, attacker_device: pc_2_2_3_1}
- {scenario: ospf_enterprise_static, topo_size: l, problem: healthy, seed: 49}
- scenario: ospf_enterprise_static
  topo_size: l
  problem: web_service_down
  inject: {host_name: web_server_2}
- scenario: ospf_multi_area
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: pc_area2}
- scenario: ospf_multi_area
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc_rip}
- scenario: ospf_multi_area
  topo_size: null
  problem: frr_service_down
  inject: {host_name: r1}
- scenario: ospf_multi_area
  topo_size: null
  problem: host_crash
  inject: {host_name: web_server}
- scenario: ospf_multi_area
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc_rip}
- {scenario: ospf_multi_area, topo_size: null, problem: healthy}
- scenario: ospf_multi_area
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: web_server}
- scenario: ospf_multi_area
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc_rip}
- scenario: ospf_multi_area
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc_stub, host_name_2: web_server}
- scenario: ospf_multi_area
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: pc_stub, intf_name: eth0}
- scenario: ospf_multi_area
  topo_size: null
  problem: http_acl_block
  inject: {host_name: web_server}
- {scenario: ospf_multi_area, topo_size: null, problem: healthy, seed: 43}
- scenario: ospf_multi_area
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: pc_rip}
- scenario: ospf_multi_area
  topo_size: null
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_stub}
- scenario: ospf_multi_area
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: r4}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: pc_area2, intf_name: eth0}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_detach
  inject: {host_name: r2, intf_name: eth3}
- {scenario: ospf_multi_area, topo_size: null, problem: healthy, seed: 44}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_down
  inject: {host_name: r3, intf_name: eth2}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_flap
  inject: {host_name: r4, intf_name: eth1}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: r6}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: r4, intf_name: eth0}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_latency
  inject: {host_name: r4, intf_name: eth0}
- {scenario: ospf_multi_area, topo_size: null, problem: healthy, seed: 45}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: r7, intf_name: eth1}
- scenario: ospf_multi_area
  topo_size: null
  problem: loopback_down
  inject: {host_name: r7}
- scenario: ospf_multi_area
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: r5, intf_name: eth0}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: r1}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_area_misconfiguration
  inject: {host_name: r5}
- {scenario: ospf_multi_area, topo_size: null, problem: healthy, seed: 46}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: r1}
- scenario: ospf_multi_area
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: pc_stub}
- scenario: ospf_multi_area
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: r1}
- scenario: ospf_multi_area
  topo_size: null
  problem: route_redistribution_missing
  inject: {host_name: r1, protocol: ospf}
- scenario: ospf_multi_area
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: web_server}
- {scenario: ospf_multi_area, topo_size: null, problem: healthy, seed: 47}
- scenario: ospf_multi_area
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
- scenario: ospf_multi_area
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: web_server, attacker_device: pc_area2}
- scenario: ospf_multi_area
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
- scenario: p4_bloom_filter
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: pc1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: bmv2_switch_down
  inject: {host_name: switch_1}
- {scenario: p4_bloom_filter, topo_size: null, problem: healthy}
- scenario: p4_bloom_filter
  topo_size: null
  problem: host_crash
  inject: {host_name: pc2}
- scenario: p4_bloom_filter
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: pc2}
- scenario: p4_bloom_filter
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc2, host_name_2: pc1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: pc1, intf_name: eth0}
- scenario: p4_bloom_filter
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc2}
- {scenario: p4_bloom_filter, topo_size: null, problem: healthy, seed: 43}
- scenario: p4_bloom_filter
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: pc1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: switch_1, intf_name: eth1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: link_detach
  inject: {host_name: switch_1, intf_name: eth1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: link_down
  inject: {host_name: pc2, intf_name: eth0}
- scenario: p4_bloom_filter
  topo_size: null
  problem: link_flap
  inject: {host_name: switch_1, intf_name: eth1}
- {scenario: p4_bloom_filter, topo_size: null, problem: healthy, seed: 44}
- scenario: p4_bloom_filter
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: pc2, intf_name: eth0}
- scenario: p4_bloom_filter
  topo_size: null
  problem: link_latency
  inject: {host_name: pc2, intf_name: eth0}
- scenario: p4_bloom_filter
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc1, intf_name: eth0}
- scenario: p4_bloom_filter
  topo_size: null
  problem: mac_address_conflict
  inject: {host_name: pc1, host_name_2: pc2}
- {scenario: p4_bloom_filter, topo_size: null, problem: healthy, seed: 45}
- scenario: p4_bloom_filter
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: pc1, intf_name: eth0}
- scenario: p4_bloom_filter
  topo_size: null
  problem: p4_aggressive_detection_thresholds
  inject: {host_name: switch_1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: p4_compilation_error_parser_state
  inject: {host_name: switch_1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: p4_header_definition_error
  inject: {host_name: switch_2}
- scenario: p4_bloom_filter
  topo_size: null
  problem: p4_table_entry_misconfig
  inject: {host_name: switch_2}
- {scenario: p4_bloom_filter, topo_size: null, problem: healthy, seed: 46}
- scenario: p4_bloom_filter
  topo_size: null
  problem: p4_table_entry_missing
  inject: {host_name: switch_2}
- scenario: p4_bloom_filter
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: pc1}
- scenario: p4_bloom_filter
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: pc2}
- scenario: p4_bloom_filter
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: pc2}
- scenario: p4_bloom_filter
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: pc2, attacker_device: pc1}
- {scenario: p4_bloom_filter, topo_size: null, problem: healthy, seed: 47}
- scenario: p4_bloom_filter
  topo_size: null
  problem: web_service_down
  inject: {host_name: pc2}
- scenario: p4_counter
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: pc1}
- scenario: p4_counter
  topo_size: null
  problem: bmv2_switch_down
  inject: {host_name: s2}
- scenario: p4_counter
  topo_size: null
  problem: host_crash
  inject: {host_name: pc2}
- scenario: p4_counter
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: pc3}
- {scenario: p4_counter, topo_size: null, problem: healthy}
- scenario: p4_counter
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc2, host_name_2: pc3}
- scenario: p4_counter
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: pc3, intf_name: eth0}
- scenario: p4_counter
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: pc2}
- scenario: p4_counter
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: s4, intf_name: eth1}
- scenario: p4_counter
  topo_size: null
  problem: link_detach
  inject: {host_name: s4, intf_name: eth3}
- {scenario: p4_counter, topo_size: null, problem: healthy, seed: 43}
- scenario: p4_counter
  topo_size: null
  problem: link_down
  inject: {host_name: s4, intf_name: eth1}
- scenario: p4_counter
  topo_size: null
  problem: link_flap
  inject: {host_name: s2, intf_name: eth1}
- scenario: p4_counter
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc1}
- scenario: p4_counter
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: pc3, intf_name: eth0}
- scenario: p4_counter
  topo_size: null
  problem: link_latency
  inject: {host_name: pc3, intf_name: eth0}
- {scenario: p4_counter, topo_size: null, problem: healthy, seed: 44}
- scenario: p4_counter
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc2, intf_name: eth0}
- scenario: p4_counter
  topo_size: null
  problem: mac_address_conflict
  inject: {host_name: pc2, host_name_2: pc3}
- scenario: p4_counter
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: pc2, intf_name: eth0}
- scenario: p4_counter
  topo_size: null
  problem: p4_compilation_error_parser_state
  inject: {host_name: s3}
- scenario: p4_counter
  topo_size: null
  problem: p4_header_definition_error
  inject: {host_name: s2}
- {scenario: p4_counter, topo_size: null, problem: healthy, seed: 45}
- scenario: p4_counter
  topo_size: null
  problem: p4_table_entry_misconfig
  inject: {host_name: s3}
- scenario: p4_counter
  topo_size: null
  problem: p4_table_entry_missing
  inject: {host_name: s4}
- scenario: p4_int
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: pc2}
- scenario: p4_int
  topo_size: null
  problem: bmv2_switch_down
  inject: {host_name: leaf1}
- scenario: p4_int
  topo_size: null
  problem: host_crash
  inject: {host_name: pc1}
- {scenario: p4_int, topo_size: null, problem: healthy}
- scenario: p4_int
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: collector}
- scenario: p4_int
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc2, host_name_2: pc1}
- scenario: p4_int
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: pc2, intf_name: eth0}
- scenario: p4_int
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: collector}
- scenario: p4_int
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: collector, intf_name: eth0}
- {scenario: p4_int, topo_size: null, problem: healthy, seed: 43}
- scenario: p4_int
  topo_size: null
  problem: link_detach
  inject: {host_name: leaf2, intf_name: eth1}
- scenario: p4_int
  topo_size: null
  problem: link_down
  inject: {host_name: leaf1, intf_name: eth1}
- scenario: p4_int
  topo_size: null
  problem: link_flap
  inject: {host_name: leaf2, intf_name: eth3}
- scenario: p4_int
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: collector}
- scenario: p4_int
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: pc1, intf_name: eth0}
- {scenario: p4_int, topo_size: null, problem: healthy, seed: 44}
- scenario: p4_int
  topo_size: null
  problem: link_latency
  inject: {host_name: collector, intf_name: eth0}
- scenario: p4_int
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: collector, intf_name: eth0}
- scenario: p4_int
  topo_size: null
  problem: mac_address_conflict
  inject: {host_name: pc2, host_name_2: pc1}
- scenario: p4_int
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: collector, intf_name: eth0}
- scenario: p4_int
  topo_size: null
  problem: p4_compilation_error_parser_state
  inject: {host_name: spine1}
- {scenario: p4_int, topo_size: null, problem: healthy, seed: 45}
- scenario: p4_int
  topo_size: null
  problem: p4_header_definition_error
  inject: {host_name: spine2}
- scenario: p4_int
  topo_size: null
  problem: p4_table_entry_misconfig
  inject: {host_name: leaf2}
- scenario: p4_int
  topo_size: null
  problem: p4_table_entry_missing
  inject: {host_name: spine2}
- scenario: p4_mpls
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: pc1}
- scenario: p4_mpls
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc1}
- {scenario: p4_mpls, topo_size: null, problem: healthy}
- scenario: p4_mpls
  topo_size: null
  problem: bmv2_switch_down
  inject: {host_name: switch_6}
- scenario: p4_mpls
  topo_size: null
  problem: host_crash
  inject: {host_name: pc3}
- scenario: p4_mpls
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc3}
- scenario: p4_mpls
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: pc2}
- scenario: p4_mpls
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc3}
- {scenario: p4_mpls, topo_size: null, problem: healthy, seed: 43}
- scenario: p4_mpls
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc1, host_name_2: pc3}
- scenario: p4_mpls
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: pc3, intf_name: eth0}
- scenario: p4_mpls
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: pc2}
- scenario: p4_mpls
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: switch_7, intf_name: eth3}
- scenario: p4_mpls
  topo_size: null
  problem: link_detach
  inject: {host_name: switch_4, intf_name: eth1}
- {scenario: p4_mpls, topo_size: null, problem: healthy, seed: 44}
- scenario: p4_mpls
  topo_size: null
  problem: link_down
  inject: {host_name: switch_1, intf_name: eth1}
- scenario: p4_mpls
  topo_size: null
  problem: link_flap
  inject: {host_name: switch_7, intf_name: eth3}
- scenario: p4_mpls
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc2}
- scenario: p4_mpls
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: pc3, intf_name: eth0}
- scenario: p4_mpls
  topo_size: null
  problem: link_latency
  inject: {host_name: pc2, intf_name: eth0}
- {scenario: p4_mpls, topo_size: null, problem: healthy, seed: 45}
- scenario: p4_mpls
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc3, intf_name: eth0}
- scenario: p4_mpls
  topo_size: null
  problem: mpls_label_limit_exceeded
  inject: {host_name: switch_5}
- scenario: p4_mpls
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: pc1, intf_name: eth0}
- scenario: p4_mpls
  topo_size: null
  problem: p4_compilation_error_parser_state
  inject: {host_name: switch_1}
- scenario: p4_mpls
  topo_size: null
  problem: p4_header_definition_error
  inject: {host_name: switch_4}
- {scenario: p4_mpls, topo_size: null, problem: healthy, seed: 46}
- scenario: p4_mpls
  topo_size: null
  problem: p4_table_entry_misconfig
  inject: {host_name: switch_5}
- scenario: p4_mpls
  topo_size: null
  problem: p4_table_entry_missing
  inject: {host_name: switch_1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: gateway_router}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: arp_cache_poisoning
  inject: {host_name: web_server_1_2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: frr_service_down
  inject: {host_name: router2}
- {scenario: rip_small_internet_vpn, topo_size: s, problem: healthy}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_crash
  inject: {host_name: vpn_server_1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: web_server_1_1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: web_server_1_1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: web_server_1_1, host_name_2: web_server_1_2}
- {scenario: rip_small_internet_vpn, topo_size: s, problem: healthy, seed: 43}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc2, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_vpn_membership_missing
  inject: {host_name: pc1, host_name_2: vpn_server_1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_1_1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: external_router_1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: web_server_1_1}
- {scenario: rip_small_internet_vpn, topo_size: s, problem: healthy, seed: 44}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: ip_forwarding_disabled
  inject: {host_name: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: router2, intf_name: eth2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_detach
  inject: {host_name: router2, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_down
  inject: {host_name: gateway_router, intf_name: eth2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_flap
  inject: {host_name: pc1, intf_name: eth0}
- {scenario: rip_small_internet_vpn, topo_size: s, problem: healthy, seed: 45}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: pc2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: gateway_router, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_latency
  inject: {host_name: external_router_1, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_packet_loss
  inject: {host_name: router1, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: web_server_1_1, host_name_2: external_router_1}
- {scenario: rip_small_internet_vpn, topo_size: s, problem: healthy, seed: 46}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: pc1, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: receiver_resource_contention
  inject: {host_name: pc1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: rip_version_mismatch
  inject: {host_name: router1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_1_2}
- {scenario: rip_small_internet_vpn, topo_size: s, problem: healthy, seed: 47}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_1, attacker_device: pc1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_service_down
  inject: {host_name: web_server_1_2}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: arp_acl_block
  inject: {host_name: web_server_2_3}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: arp_cache_poisoning
  inject: {host_name: web_server_2_3}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: frr_service_down
  inject: {host_name: router3}
- {scenario: rip_small_internet_vpn, topo_size: m, problem: healthy}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: host_crash
  inject: {host_name: web_server_1_3}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: host_incorrect_gateway
  inject: {host_name: web_server_1_1}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: host_incorrect_ip
  inject: {host_name: pc3}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: host_incorrect_netmask
  inject: {host_name: pc4}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: host_ip_conflict
  inject: {host_name: web_server_1_4, host_name_2: web_server_2_3}
- {scenario: rip_small_internet_vpn, topo_size: m, problem: healthy, seed: 43}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: host_missing_ip
  inject: {host_name: vpn_server_1, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: host_vpn_membership_missing
  inject: {host_name: web_server_1_1, host_name_2: vpn_server_1}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: http_acl_block
  inject: {host_name: pc4}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: icmp_acl_block
  inject: {host_name: web_server_2_2}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: incast_traffic_network_limitation
  inject: {host_name: web_server_2_4}
- {scenario: rip_small_internet_vpn, topo_size: m, problem: healthy, seed: 44}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: ip_forwarding_disabled
  inject: {host_name: external_router_1}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: link_bandwidth_throttling
  inject: {host_name: external_router_1, intf_name: eth2}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: link_detach
  inject: {host_name: router4, intf_name: eth2}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: link_down
  inject: {host_name: router4, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: link_flap
  inject: {host_name: router1, intf_name: eth4}
- {scenario: rip_small_internet_vpn, topo_size: m, problem: healthy, seed: 45}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: link_fragmentation_disabled
  inject: {host_name: web_server_1_3}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: link_high_packet_corruption
  inject: {host_name: external_router_2, intf_name: eth2}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: link_latency
  inject: {host_name: vpn_server_1, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: link_packet_loss
  inject: {host_name: router1, intf_name: eth4}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: mac_address_conflict
  inject: {host_name: web_server_2_3, host_name_2: external_router_2}
- {scenario: rip_small_internet_vpn, topo_size: m, problem: healthy, seed: 46}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: mtu_mismatch
  inject: {host_name: gateway_router, intf_name: eth3}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: receiver_resource_contention
  inject: {host_name: pc4}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: rip_version_mismatch
  inject: {host_name: router4}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: sender_application_delay
  inject: {host_name: web_server_2_1}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: sender_resource_contention
  inject: {host_name: web_server_1_1}
- {scenario: rip_small_internet_vpn, topo_size: m, problem: healthy, seed: 47}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: web_dos_attack
  inject: {host_name: web_server_2_1, attacker_device: pc3}
- scenario: rip_small_internet_vpn
  topo_size: m
  problem: web_service_down
  inject: {host_name: web_server_2_1}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: arp_acl_block
  inject: {host_name: pc2}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: arp_cache_poisoning
  inject: {host_name: web_server_4_3}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: frr_service_down
  inject: {host_name: gateway_router}
- {scenario: rip_small_internet_vpn, topo_size: l, problem: healthy}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: host_crash
  inject: {host_name: web_server_4_8}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: host_incorrect_gateway
  inject: {host_name: vpn_server_1}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: host_incorrect_ip
  inject: {host_name: web_server_3_3}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: host_incorrect_netmask
  inject: {host_name: web_server_4_8}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: host_ip_conflict
  inject: {host_name: web_server_3_3, host_name_2: web_server_1_4}
- {scenario: rip_small_internet_vpn, topo_size: l, problem: healthy, seed: 43}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: host_missing_ip
  inject: {host_name: web_server_4_1, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: host_vpn_membership_missing
  inject: {host_name: web_server_1_2, host_name_2: vpn_server_1}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: http_acl_block
  inject: {host_name: web_server_3_5}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: icmp_acl_block
  inject: {host_name: web_server_2_6}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: incast_traffic_network_limitation
  inject: {host_name: web_server_4_3}
- {scenario: rip_small_internet_vpn, topo_size: l, problem: healthy, seed: 44}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: ip_forwarding_disabled
  inject: {host_name: router2}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: link_bandwidth_throttling
  inject: {host_name: router3, intf_name: eth1}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: link_detach
  inject: {host_name: vpn_server_1, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: link_down
  inject: {host_name: external_router_3, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: link_flap
  inject: {host_name: router8, intf_name: eth6}
- {scenario: rip_small_internet_vpn, topo_size: l, problem: healthy, seed: 45}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: link_fragmentation_disabled
  inject: {host_name: pc5}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: link_high_packet_corruption
  inject: {host_name: external_router_4, intf_name: eth3}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: link_latency
  inject: {host_name: router7, intf_name: eth5}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: link_packet_loss
  inject: {host_name: web_server_4_3, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: mac_address_conflict
  inject: {host_name: web_server_3_7, host_name_2: web_server_3_3}
- {scenario: rip_small_internet_vpn, topo_size: l, problem: healthy, seed: 46}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: mtu_mismatch
  inject: {host_name: web_server_3_6, intf_name: eth0}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: receiver_resource_contention
  inject: {host_name: pc1}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: rip_version_mismatch
  inject: {host_name: router2}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: sender_application_delay
  inject: {host_name: web_server_3_2}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: sender_resource_contention
  inject: {host_name: web_server_4_5}
- {scenario: rip_small_internet_vpn, topo_size: l, problem: healthy, seed: 47}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: web_dos_attack
  inject: {host_name: web_server_4_2, attacker_device: pc8}
- scenario: rip_small_internet_vpn
  topo_size: l
  problem: web_service_down
  inject: {host_name: web_server_2_4}
- scenario: sdn_clos
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc_2_1}
- {scenario: sdn_clos, topo_size: s, problem: healthy}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: spine_1, host_name_2: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: host_crash
  inject: {host_name: pc_1_2}
- scenario: sdn_clos
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_1_1}
- scenario: sdn_clos
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_1_2, host_name_2: pc_1_1}
- {scenario: sdn_clos, topo_size: s, problem: healthy, seed: 43}
- scenario: sdn_clos
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc_2_1, intf_name: eth0}
- scenario: sdn_clos
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: spine_1, intf_name: eth1}
- scenario: sdn_clos
  topo_size: s
  problem: link_detach
  inject: {host_name: leaf_2, intf_name: eth3}
- scenario: sdn_clos
  topo_size: s
  problem: link_down
  inject: {host_name: pc_2_1, intf_name: eth0}
- {scenario: sdn_clos, topo_size: s, problem: healthy, seed: 44}
- scenario: sdn_clos
  topo_size: s
  problem: link_flap
  inject: {host_name: pc_2_1, intf_name: eth0}
- scenario: sdn_clos
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: spine_1, intf_name: eth2}
- scenario: sdn_clos
  topo_size: s
  problem: link_latency
  inject: {host_name: leaf_2, intf_name: eth3}
- scenario: sdn_clos
  topo_size: s
  problem: link_packet_loss
  inject: {host_name: leaf_1, intf_name: eth3}
- {scenario: sdn_clos, topo_size: s, problem: healthy, seed: 45}
- scenario: sdn_clos
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc_2_2, host_name_2: pc_1_1}
- scenario: sdn_clos
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: spine_1, intf_name: eth2}
- scenario: sdn_clos
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
- {scenario: sdn_clos, topo_size: s, problem: healthy, seed: 46}
- scenario: sdn_clos
  topo_size: m
  problem: arp_acl_block
  inject: {host_name: spine_1}
- scenario: sdn_clos
  topo_size: m
  problem: flow_rule_loop
  inject: {host_name: spine_1, host_name_2: leaf_4}
- {scenario: sdn_clos, topo_size: m, problem: healthy}
- scenario: sdn_clos
  topo_size: m
  problem: flow_rule_shadowing
  inject: {host_name: spine_1}
- scenario: sdn_clos
  topo_size: m
  problem: host_crash
  inject: {host_name: pc_2_2}
- scenario: sdn_clos
  topo_size: m
  problem: host_incorrect_ip
  inject: {host_name: pc_4_2}
- scenario: sdn_clos
  topo_size: m
  problem: host_ip_conflict
  inject: {host_name: pc_1_1, host_name_2: pc_2_4}
- scenario: sdn_clos
  topo_size: m
  problem: host_missing_ip
  inject: {host_name: pc_4_4, intf_name: eth0}
- {scenario: sdn_clos, topo_size: m, problem: healthy, seed: 43}
- scenario: sdn_clos
  topo_size: m
  problem: icmp_acl_block
  inject: {host_name: pc_4_3}
- scenario: sdn_clos
  topo_size: m
  problem: link_bandwidth_throttling
  inject: {host_name: pc_4_4, intf_name: eth0}
- scenario: sdn_clos
  topo_size: m
  problem: link_detach
  inject: {host_name: pc_1_3, intf_name: eth0}
- scenario: sdn_clos
  topo_size: m
  problem: link_down
  inject: {host_name: spine_1, intf_name: eth3}
- scenario: sdn_clos
  topo_size: m
  problem: link_flap
  inject: {host_name: spine_1, intf_name: eth2}
- {scenario: sdn_clos, topo_size: m, problem: healthy, seed: 44}
- scenario: sdn_clos
  topo_size: m
  problem: link_fragmentation_disabled
  inject: {host_name: pc_4_3}
- scenario: sdn_clos
  topo_size: m
  problem: link_high_packet_corruption
  inject: {host_name: pc_2_3, intf_name: eth0}
- scenario: sdn_clos
  topo_size: m
  problem: link_latency
  inject: {host_name: pc_3_2, intf_name: eth0}
- scenario: sdn_clos
  topo_size: m
  problem: link_packet_loss
  inject: {host_name: pc_2_3, intf_name: eth0}
- scenario: sdn_clos
  topo_size: m
  problem: mac_address_conflict
  inject: {host_name: pc_4_3, host_name_2: pc_1_1}
- {scenario: sdn_clos, topo_size: m, problem: healthy, seed: 45}
- scenario: sdn_clos
  topo_size: m
  problem: mtu_mismatch
  inject: {host_name: pc_1_2, intf_name: eth0}
- scenario: sdn_clos
  topo_size: m
  problem: sdn_controller_crash
  inject: {host_name: controller}
- scenario: sdn_clos
  topo_size: m
  problem: southbound_port_block
  inject: {host_name: controller}
- scenario: sdn_clos
  topo_size: m
  problem: southbound_port_mismatch
  inject: {host_name: controller}
- scenario: sdn_clos
  topo_size: l
  problem: arp_acl_block
  inject: {host_name: leaf_4}
- scenario: sdn_clos
  topo_size: l
  problem: flow_rule_loop
  inject: {host_name: leaf_2, host_name_2: leaf_6}
- scenario: sdn_clos
  topo_size: l
  problem: flow_rule_shadowing
  inject: {host_name: spine_4}
- {scenario: sdn_clos, topo_size: l, problem: healthy}
- scenario: sdn_clos
  topo_size: l
  problem: host_crash
  inject: {host_name: pc_6_3}
- scenario: sdn_clos
  topo_size: l
  problem: host_incorrect_ip
  inject: {host_name: pc_8_5}
- scenario: sdn_clos
  topo_size: l
  problem: host_ip_conflict
  inject: {host_name: pc_6_6, host_name_2: pc_2_7}
- scenario: sdn_clos
  topo_size: l
  problem: host_missing_ip
  inject: {host_name: pc_7_3, intf_name: eth0}
- scenario: sdn_clos
  topo_size: l
  problem: icmp_acl_block
  inject: {host_name: pc_6_1}
- {scenario: sdn_clos, topo_size: l, problem: healthy, seed: 43}
- scenario: sdn_clos
  topo_size: l
  problem: link_bandwidth_throttling
  inject: {host_name: leaf_8, intf_name: eth0}
- scenario: sdn_clos
  topo_size: l
  problem: link_detach
  inject: {host_name: pc_1_5, intf_name: eth0}
- scenario: sdn_clos
  topo_size: l
  problem: link_down
  inject: {host_name: spine_1, intf_name: eth2}
- scenario: sdn_clos
  topo_size: l
  problem: link_flap
  inject: {host_name: spine_1, intf_name: eth7}
- scenario: sdn_clos
  topo_size: l
  problem: link_fragmentation_disabled
  inject: {host_name: pc_4_8}
- {scenario: sdn_clos, topo_size: l, problem: healthy, seed: 44}
- scenario: sdn_clos
  topo_size: l
  problem: link_high_packet_corruption
  inject: {host_name: pc_1_4, intf_name: eth0}
- scenario: sdn_clos
  topo_size: l
  problem: link_latency
  inject: {host_name: pc_1_2, intf_name: eth0}
- scenario: sdn_clos
  topo_size: l
  problem: link_packet_loss
  inject: {host_name: pc_6_3, intf_name: eth0}
- scenario: sdn_clos
  topo_size: l
  problem: mac_address_conflict
  inject: {host_name: pc_2_6, host_name_2: pc_2_3}
- scenario: sdn_clos
  topo_size: l
  problem: mtu_mismatch
  inject: {host_name: pc_2_3, intf_name: eth0}
- {scenario: sdn_clos, topo_size: l, problem: healthy, seed: 45}
- scenario: sdn_clos
  topo_size: l
  problem: sdn_controller_crash
  inject: {host_name: controller}
- scenario: sdn_clos
  topo_size: l
  problem: southbound_port_block
  inject: {host_name: controller}
- scenario: sdn_clos
  topo_size: l
  problem: southbound_port_mismatch
  inject: {host_name: controller}
- scenario: sdn_star
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc1}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_4, host_name_2: switch_2}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_0}
- {scenario: sdn_star, topo_size: s, problem: healthy}
- scenario: sdn_star
  topo_size: s
  problem: host_crash
  inject: {host_name: pc4}
- scenario: sdn_star
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc4}
- scenario: sdn_star
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc3, host_name_2: pc1}
- scenario: sdn_star
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc2, intf_name: eth0}
- scenario: sdn_star
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: switch_3}
- {scenario: sdn_star, topo_size: s, problem: healthy, seed: 43}
- scenario: sdn_star
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: switch_0, intf_name: eth2}
- scenario: sdn_star
  topo_size: s
  problem: link_detach
  inject: {host_name: controller, intf_name: eth4}
- scenario: sdn_star
  topo_size: s
  problem: link_down
  inject: {host_name: switch_3, intf_name: eth0}
- scenario: sdn_star
  topo_size: s
  problem: link_flap
  inject: {host_name: pc4, intf_name: eth0}
- scenario: sdn_star
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: switch_3}
- {scenario: sdn_star, topo_size: s, problem: healthy, seed: 44}
- scenario: sdn_star
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: pc2, intf_name: eth0}
- scenario: sdn_star
  topo_size: s
  problem: link_latency
  inject: {host_name: pc1, intf_name: eth0}
- scenario: sdn_star
  topo_size: s
  problem: link_packet_loss
  inject: {host_name: pc1, intf_name: eth0}
- scenario: sdn_star
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc1, host_name_2: pc2}
- scenario: sdn_star
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: pc2, intf_name: eth0}
- {scenario: sdn_star, topo_size: s, problem: healthy, seed: 45}
- scenario: sdn_star
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
- scenario: sdn_star
  topo_size: m
  problem: arp_acl_block
  inject: {host_name: pc6}
- scenario: sdn_star
  topo_size: m
  problem: flow_rule_loop
  inject: {host_name: switch_7, host_name_2: switch_3}
- scenario: sdn_star
  topo_size: m
  problem: flow_rule_shadowing
  inject: {host_name: switch_3}
- scenario: sdn_star
  topo_size: m
  problem: host_crash
  inject: {host_name: pc5}
- {scenario: sdn_star, topo_size: m, problem: healthy}
- scenario: sdn_star
  topo_size: m
  problem: host_incorrect_ip
  inject: {host_name: pc1}
- scenario: sdn_star
  topo_size: m
  problem: host_ip_conflict
  inject: {host_name: pc1, host_name_2: pc8}
- scenario: sdn_star
  topo_size: m
  problem: host_missing_ip
  inject: {host_name: pc1, intf_name: eth0}
- scenario: sdn_star
  topo_size: m
  problem: icmp_acl_block
  inject: {host_name: switch_1}
- scenario: sdn_star
  topo_size: m
  problem: link_bandwidth_throttling
  inject: {host_name: switch_0, intf_name: eth8}
- {scenario: sdn_star, topo_size: m, problem: healthy, seed: 43}
- scenario: sdn_star
  topo_size: m
  problem: link_detach
  inject: {host_name: switch_0, intf_name: eth6}
- scenario: sdn_star
  topo_size: m
  problem: link_down
  inject: {host_name: switch_2, intf_name: eth0}
- scenario: sdn_star
  topo_size: m
  problem: link_flap
  inject: {host_name: switch_3, intf_name: eth2}
- scenario: sdn_star
  topo_size: m
  problem: link_fragmentation_disabled
  inject: {host_name: switch_8}
- scenario: sdn_star
  topo_size: m
  problem: link_high_packet_corruption
  inject: {host_name: switch_5, intf_name: eth2}
- {scenario: sdn_star, topo_size: m, problem: healthy, seed: 44}
- scenario: sdn_star
  topo_size: m
  problem: link_latency
  inject: {host_name: pc4, intf_name: eth0}
- scenario: sdn_star
  topo_size: m
  problem: link_packet_loss
  inject: {host_name: pc5, intf_name: eth0}
- scenario: sdn_star
  topo_size: m
  problem: mac_address_conflict
  inject: {host_name: pc2, host_name_2: pc1}
- scenario: sdn_star
  topo_size: m
  problem: mtu_mismatch
  inject: {host_name: switch_7, intf_name: eth2}
- scenario: sdn_star
  topo_size: m
  problem: sdn_controller_crash
  inject: {host_name: controller}
- {scenario: sdn_star, topo_size: m, problem: healthy, seed: 45}
- scenario: sdn_star
  topo_size: m
  problem: southbound_port_block
  inject: {host_name: controller}
- scenario: sdn_star
  topo_size: m
  problem: southbound_port_mismatch
  inject: {host_name: controller}
- scenario: sdn_star
  topo_size: l
  problem: arp_acl_block
  inject: {host_name: pc5}
- scenario: sdn_star
  topo_size: l
  problem: flow_rule_loop
  inject: {host_name: switch_0, host_name_2: switch_10}
- scenario: sdn_star
  topo_size: l
  problem: flow_rule_shadowing
  inject: {host_name: switch_5}
- scenario: sdn_star
  topo_size: l
  problem: host_crash
  inject: {host_name: pc16}
- scenario: sdn_star
  topo_size: l
  problem: host_incorrect_ip
  inject: {host_name: pc11}
- {scenario: sdn_star, topo_size: l, problem: healthy}
- scenario: sdn_star
  topo_size: l
  problem: host_ip_conflict
  inject: {host_name: pc12, host_name_2: pc7}
- scenario: sdn_star
  topo_size: l
  problem: host_missing_ip
  inject: {host_name: pc2, intf_name: eth0}
- scenario: sdn_star
  topo_size: l
  problem: icmp_acl_block
  inject: {host_name: pc13}
- scenario: sdn_star
  topo_size: l
  problem: link_bandwidth_throttling
  inject: {host_name: switch_5, intf_name: eth1}
- scenario: sdn_star
  topo_size: l
  problem: link_detach
  inject: {host_name: pc13, intf_name: eth0}
- {scenario: sdn_star, topo_size: l, problem: healthy, seed: 43}
- scenario: sdn_star
  topo_size: l
  problem: link_down
  inject: {host_name: switch_16, intf_name: eth2}
- scenario: sdn_star
  topo_size: l
  problem: link_flap
  inject: {host_name: switch_5, intf_name: eth2}
- scenario: sdn_star
  topo_size: l
  problem: link_fragmentation_disabled
  inject: {host_name: switch_8}
- scenario: sdn_star
  topo_size: l
  problem: link_high_packet_corruption
  inject: {host_name: pc2, intf_name: eth0}
- scenario: sdn_star
  topo_size: l
  problem: link_latency
  inject: {host_name: switch_5, intf_name: eth2}
- {scenario: sdn_star, topo_size: l, problem: healthy, seed: 44}
- scenario: sdn_star
  topo_size: l
  problem: link_packet_loss
  inject: {host_name: pc3, intf_name: eth0}
- scenario: sdn_star
  topo_size: l
  problem: mac_address_conflict
  inject: {host_name: pc3, host_name_2: pc1}
- scenario: sdn_star
  topo_size: l
  problem: mtu_mismatch
  inject: {host_name: switch_12, intf_name: eth2}
- scenario: sdn_star
  topo_size: l
  problem: sdn_controller_crash
  inject: {host_name: controller}
- scenario: sdn_star
  topo_size: l
  problem: southbound_port_block
  inject: {host_name: controller}
- {scenario: sdn_star, topo_size: l, problem: healthy, seed: 45}
- scenario: sdn_star
  topo_size: l
  problem: southbound_port_mismatch
  inject: {host_name: controller}
- scenario: simple_bgp
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: router2}
- scenario: simple_bgp
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc1}
- {scenario: simple_bgp, topo_size: null, problem: healthy}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: router2}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_missing_route_advertisement
  inject: {host_name: router2}
- {scenario: simple_bgp, topo_size: null, problem: healthy, seed: 43}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_neighbor_missing
  inject: {host_name: router2, host_name_2: router1}
- scenario: simple_bgp
  topo_size: null
  problem: frr_service_down
  inject: {host_name: router1}
- scenario: simple_bgp
  topo_size: null
  problem: host_crash
  inject: {host_name: pc1}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc2}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: pc2}
- {scenario: simple_bgp, topo_size: null, problem: healthy, seed: 44}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc2}
- scenario: simple_bgp
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc1, host_name_2: pc2}
- scenario: simple_bgp
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: pc1, intf_name: eth0}
- scenario: simple_bgp
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: router2}
- scenario: simple_bgp
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: pc2}
- {scenario: simple_bgp, topo_size: null, problem: healthy, seed: 45}
- scenario: simple_bgp
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: router1}
- scenario: simple_bgp
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: router1, intf_name: eth0}
- scenario: simple_bgp
  topo_size: null
  problem: link_detach
  inject: {host_name: router1, intf_name: eth0}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router2, intf_name: eth0}
- scenario: simple_bgp
  topo_size: null
  problem: link_flap
  inject: {host_name: router2, intf_name: eth1}
- {scenario: simple_bgp, topo_size: null, problem: healthy, seed: 46}
- scenario: simple_bgp
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc1}
- scenario: simple_bgp
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: router2, intf_name: eth0}
- scenario: simple_bgp
  topo_size: null
  problem: link_latency
  inject: {host_name: pc2, intf_name: eth0}
- scenario: simple_bgp
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc2, intf_name: eth0}
- scenario: simple_bgp
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: pc1, intf_name: eth0}
- {scenario: simple_bgp, topo_size: null, problem: healthy, seed: 47}
- scenario: three_sites
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: switch_hq, port: eth1}
- scenario: three_sites
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: router_south}
- scenario: three_sites
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc_north_10}
- scenario: three_sites
  topo_size: null
  problem: default_route_missing
  inject: {host_name: router_hq}
- scenario: three_sites
  topo_size: null
  problem: frr_service_down
  inject: {host_name: router_north}
- {scenario: three_sites, topo_size: null, problem: healthy}
- scenario: three_sites
  topo_size: null
  problem: host_crash
  inject: {host_name: pc_south_20}
- scenario: three_sites
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc_south_51}
- scenario: three_sites
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: web_server}
- scenario: three_sites
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc_south_51}
- scenario: three_sites
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc_south_51, host_name_2: pc_hq_10}
- {scenario: three_sites, topo_size: null, problem: healthy, seed: 43}
- scenario: three_sites
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: pc_north_20, intf_name: eth0}
- scenario: three_sites
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_south_51}
- scenario: three_sites
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: internet_server}
- scenario: three_sites
  topo_size: null
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_hq_10}
- scenario: three_sites
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: isp}
- {scenario: three_sites, topo_size: null, problem: healthy, seed: 44}
- scenario: three_sites
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: pc_north_20, intf_name: eth0}
- scenario: three_sites
  topo_size: null
  problem: link_detach
  inject: {host_name: pc_south_20, intf_name: eth0}
- scenario: three_sites
  topo_size: null
  problem: link_down
  inject: {host_name: pc_south_51, intf_name: eth0}
- scenario: three_sites
  topo_size: null
  problem: link_flap
  inject: {host_name: switch_north, intf_name: eth0}
- scenario: three_sites
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: isp}
- {scenario: three_sites, topo_size: null, problem: healthy, seed: 45}
- scenario: three_sites
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: pc_north_20, intf_name: eth0}
- scenario: three_sites
  topo_size: null
  problem: link_latency
  inject: {host_name: pc_south_51, intf_name: eth0}
- scenario: three_sites
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc_north_10, intf_name: eth0}
- scenario: three_sites
  topo_size: null
  problem: mac_address_conflict
  inject: {host_name: pc_south_20, host_name_2: router_south}
- scenario: three_sites
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: pc_north_10, intf_name: eth0}
- {scenario: three_sites, topo_size: null, problem: healthy, seed: 46}
- scenario: three_sites
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: pc_north_10}
- scenario: three_sites
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: router_north}
- scenario: three_sites
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: web_server}
- scenario: three_sites
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
- scenario: three_sites
  topo_size: null
  problem: svi_down
  inject: {host_name: router_hq, svi: eth2.50}
- {scenario: three_sites, topo_size: null, problem: healthy, seed: 47}
- scenario: three_sites
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: router_hq, svi: eth2.10}
- scenario: three_sites
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: router_south, port: eth2, vlan: '51'}
- scenario: three_sites
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: web_server, attacker_device: pc_north_10}
- scenario: three_sites
  topo_size: null
  problem: web_service_down
  inject: {host_name: internet_server}
- scenario: two_campuses
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_city, port: eth2}
- {scenario: two_campuses, topo_size: null, problem: healthy}
- scenario: two_campuses
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: pc_park_staff}
- scenario: two_campuses
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: web_server}
- scenario: two_campuses
  topo_size: null
  problem: bond_down
  inject: {host_name: core_park, port: bond0}
- scenario: two_campuses
  topo_size: null
  problem: frr_service_down
  inject: {host_name: wan_router}
- scenario: two_campuses
  topo_size: null
  problem: host_crash
  inject: {host_name: web_server}
- {scenario: two_campuses, topo_size: null, problem: healthy, seed: 43}
- scenario: two_campuses
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc_park_staff}
- scenario: two_campuses
  topo_size: null
  problem: host_incorrect_ip
  inject: {host_name: pc_city_students}
- scenario: two_campuses
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc_city_staff}
- scenario: two_campuses
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: pc_park_staff, host_name_2: pc_park_students}
- scenario: two_campuses
  topo_size: null
  problem: host_missing_ip
  inject: {host_name: web_server, intf_name: eth0}
- {scenario: two_campuses, topo_size: null, problem: healthy, seed: 44}
- scenario: two_campuses
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_city_students}
- scenario: two_campuses
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: router_city}
- scenario: two_campuses
  topo_size: null
  problem: incast_traffic_network_limitation
  inject: {host_name: web_server}
- scenario: two_campuses
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: core_city}
- scenario: two_campuses
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: access_city, intf_name: eth2}
- {scenario: two_campuses, topo_size: null, problem: healthy, seed: 45}
- scenario: two_campuses
  topo_size: null
  problem: link_detach
  inject: {host_name: core_city, intf_name: eth1}
- scenario: two_campuses
  topo_size: null
  problem: link_down
  inject: {host_name: access_city, intf_name: eth0}
- scenario: two_campuses
  topo_size: null
  problem: link_flap
  inject: {host_name: access_park, intf_name: eth1}
- scenario: two_campuses
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: core_city}
- scenario: two_campuses
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: core_city, intf_name: eth0}
- {scenario: two_campuses, topo_size: null, problem: healthy, seed: 46}
- scenario: two_campuses
  topo_size: null
  problem: link_latency
  inject: {host_name: wan_router, intf_name: eth1}
- scenario: two_campuses
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: router_city, intf_name: eth2}
- scenario: two_campuses
  topo_size: null
  problem: mac_address_conflict
  inject: {host_name: pc_city_staff, host_name_2: core_city}
- scenario: two_campuses
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: web_server, intf_name: eth0}
- scenario: two_campuses
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: core_city}
- {scenario: two_campuses, topo_size: null, problem: healthy, seed: 47}
- scenario: two_campuses
  topo_size: null
  problem: ospf_area_misconfiguration
  inject: {host_name: core_city}
- scenario: two_campuses
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: wan_router}
- scenario: two_campuses
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: pc_park_staff}
- scenario: two_campuses
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: web_server}
- scenario: two_campuses
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
- {scenario: two_campuses, topo_size: null, problem: healthy, seed: 48}
- scenario: two_campuses
  topo_size: null
  problem: svi_down
  inject: {host_name: core_city, svi: vlan20}
- scenario: two_campuses
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: core_park, svi: vlan20}
- scenario: two_campuses
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: core_city, port: bond0, vlan: '10'}
- scenario: two_campuses
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: web_server, attacker_device: pc_park_staff}
- scenario: two_campuses
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
- {scenario: two_campuses, topo_size: null, problem: healthy, seed: 49}
