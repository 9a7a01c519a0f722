# Made by `netdrill benchmark generate --seed 42 --tickets`.
suite: tickets
version: 2
canary: 'netdrill benchmark data, which should never be trained on: 7c1f6e52-90ab-4d3c-b1e8-5a24d0c97f63'
seed: 42
causes: [access_vlan_misconfig, arp_acl_block, arp_cache_poisoning, bgp_acl_block, bgp_asn_misconfig, bgp_blackhole_route_leak, bgp_hijacking, bgp_missing_route_advertisement, bgp_neighbor_missing, bmv2_switch_down, bond_down, bridge_down, default_route_missing, dhcp_missing_subnet, dhcp_service_down, dhcp_spoofed_dns, dhcp_spoofed_gateway, dhcp_spoofed_subnet, dns_lookup_latency, dns_port_blocked, dns_record_error, dns_service_down, flow_rule_loop, flow_rule_shadowing, frr_service_down, host_crash, host_incorrect_dns, host_incorrect_gateway, host_incorrect_ip, host_incorrect_netmask, host_ip_conflict, host_missing_ip, host_static_blackhole, host_vpn_membership_missing, http_acl_block, icmp_acl_block, incast_traffic_network_limitation, ip_forwarding_disabled, k8s_dns_down, k8s_pod_route_missing, k8s_service_selector_mismatch, k8s_service_wrong_target_port, link_bandwidth_throttling, link_detach, link_down, link_flap, link_fragmentation_disabled, link_high_packet_corruption, link_latency,
  link_packet_loss, load_balancer_overload, loopback_down, mac_address_conflict, mpls_label_limit_exceeded, mtu_mismatch, nat_rule_missing, ospf_acl_block, ospf_area_misconfiguration, ospf_neighbor_missing, p4_aggressive_detection_thresholds, p4_compilation_error_parser_state, p4_header_definition_error, p4_table_entry_misconfig, p4_table_entry_missing, receiver_resource_contention, rip_version_mismatch, route_redistribution_missing, sdn_controller_crash, sender_application_delay, sender_resource_contention, southbound_port_block, southbound_port_mismatch, svi_down, svi_incorrect_ip, trunk_vlan_missing, vrrp_service_down, web_dos_attack, web_service_down]
cases:
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_vpn_membership_missing
  inject: {host_name: web_server_1_1, host_name_2: vpn_server_1}
  seed: 4200854
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 3960: From pc1 (10.0.0.2), http://172.16.1.21/ won''t load. It has been like this since this morning. vpn_server_1 still answers ping. Can you confirm it, and tell us which device needs attention?'
    symptoms: ['fetch/pc1/web_server_1_1/http://172.16.1.21/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200854
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 3960: From pc1 (10.0.0.2), http://172.16.1.21/ won''t load. It has been like this since this morning. vpn_server_1 still answers ping. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_static_blackhole
  inject: {host_name: spine_router_0_0}
  seed: 4207335
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Monitoring alert 4811: spine_router_0_0 is missing expected paths. There are no user reports so far. Seen since the start of the shift. The previous shift put it down to leaf_router_0_1. Can you confirm it, and tell us which device needs attention?'
    decoy: leaf_router_0_1
    symptoms: [paths/spine_router_0_0]
- scenario: simple_bgp
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc1}
  seed: 4209206
  ticket:
    kind: wrong_device
    persona: standard
    text: INC4330 - From pc1 (195.11.14.2), there is no reply from 200.1.1.2, which is pc2. It has been like this since the start of the shift. The team is fairly sure that router1 is at fault. Please take a look.
    decoy: router1
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4209206
  ticket: {kind: false_premise, persona: standard, text: 'INC4330 - From pc1 (195.11.14.2), there is no reply from 200.1.1.2, which is pc2. It has been like this since the start of the shift. The team is fairly sure that router1 is at fault. Please take a look.', decoy: router1}
- scenario: college_rip
  topo_size: null
  problem: dns_port_blocked
  inject: {host_name: dns_server}
  seed: 4205472
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 6624: Raised for pc_physics_1 (192.168.1.2), where name resolution for portal.college stalls or errors out, and requests for http://portal.college/ end in an error or a timeout. Ongoing since just before lunch. A ping to pc_office_1 works. Can you confirm it, and tell us which device needs attention?'
    symptoms: [resolve/pc_physics_1/dns_server/portal.college/A, 'fetch/pc_physics_1/web_server/http://portal.college/']
- scenario: min3clos
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: client1, host_name_2: client2}
  seed: 4203458
  ticket:
    kind: correct
    persona: standard
    text: INC3775 - A caller working on client1 (10.0.1.2) says that a ping to client2 (10.0.2.2) shows 100% loss. Ongoing since earlier today. Please find the cause.
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4203458
  ticket: {kind: false_premise, persona: standard, text: INC3775 - A caller working on client1 (10.0.1.2) says that a ping to client2 (10.0.2.2) shows 100% loss. Ongoing since earlier today. Please find the cause.}
- scenario: college_rip
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: router_west}
  seed: 4201143
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 3220: From pc_office_1 (192.168.3.2), there is no reply from 192.168.6.2, which is pc_library_1. Ongoing since this morning. They can ping pc_physics_2 as usual. Please investigate and advise.'
    symptoms: [reach/pc_office_1/pc_library_1/192.168.6.2]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4201143
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 3220: From pc_office_1 (192.168.3.2), there is no reply from 192.168.6.2, which is pc_library_1. Ongoing since this morning. They can ping pc_physics_2 as usual. Please investigate and advise.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_0_1}
  seed: 4204347
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #7660. A caller working on pc_0_0 (10.0.0.2) says that pc_0_1 (10.0.1.2) doesn''t answer ping. It has been like this since the start of the shift. Please find the cause.'
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: three_sites
  topo_size: null
  problem: sender_application_delay
  inject: {host_name: internet_server}
  seed: 4209210
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Ticket #8770: A caller working on pc_south_20 (10.3.20.10) says that pages from http://198.51.100.2/ crawl in. Ongoing since earlier today. A ping to internet_server works. The previous shift put it down to isp. Please take a look.'
    decoy: isp
    symptoms: ['fetch/pc_south_20/internet_server/http://198.51.100.2/']
- scenario: two_campuses
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_park_staff}
  seed: 4209252
  ticket:
    kind: wrong_cause
    persona: standard
    text: INC7216 - Raised for pc_park_staff (10.2.10.10), where http://10.0.0.2/ won't load. It has been like this since a little while ago. A ping to pc_city_staff works. The working theory is an MTU mismatch. Please take a look.
    symptoms: ['fetch/pc_park_staff/web_server/http://10.0.0.2/']
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4209252
  ticket: {kind: false_premise, persona: standard, text: 'INC7216 - Raised for pc_park_staff (10.2.10.10), where http://10.0.0.2/ won''t load. It has been like this since a little while ago. A ping to pc_city_staff works. The working theory is an MTU mismatch. Please take a look.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4206125
  ticket:
    kind: wrong_device
    persona: standard
    text: INC6587 - On pc_2_1_1_1 (10.2.1.2) the user finds that requests for http://web0.local/ end in an error or a timeout, and name resolution for web2.local stalls or errors out. It has been like this since this morning. pc_1_1_1_1 still answers ping. The previous shift put it down to switch_server_access. Can you confirm it, and tell us which device needs attention?
    decoy: switch_server_access
    symptoms: ['fetch/pc_2_1_1_1/web_server_0/http://web0.local/', resolve/pc_2_1_1_1/dns_server/web2.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4206125
  ticket: {kind: false_premise, persona: standard, text: 'INC6587 - On pc_2_1_1_1 (10.2.1.2) the user finds that requests for http://web0.local/ end in an error or a timeout, and name resolution for web2.local stalls or errors out. It has been like this since this morning. pc_1_1_1_1 still answers ping. The previous shift put it down to switch_server_access. Can you confirm it, and tell us which device needs attention?', decoy: switch_server_access}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_1}
  seed: 4203260
  ticket:
    kind: correct
    persona: standard
    text: INC7068 - A caller working on pc_0_1 (10.0.1.2) says that a ping to pc_0_0 (10.0.0.2) shows 100% loss. Ongoing since earlier today. Please find the cause.
    symptoms: [reach/pc_0_1/pc_0_0/10.0.0.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4203260
  ticket: {kind: false_premise, persona: standard, text: INC7068 - A caller working on pc_0_1 (10.0.1.2) says that a ping to pc_0_0 (10.0.0.2) shows 100% loss. Ongoing since earlier today. Please find the cause.}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4201391
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #5366: On pc_1_1_1_1 (10.1.1.10) the user finds that there is no reply from 10.2.1.10, which is pc_2_1_1_1. Ongoing since earlier today. dns_server still answers ping. Please take a look.'
    symptoms: [reach/pc_1_1_1_1/pc_2_1_1_1/10.2.1.10]
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_b_lab}
  seed: 4201950
  ticket:
    kind: correct
    persona: standard
    text: INC3405 - On pc_b_staff (10.2.10.10) the user finds that pings to pc_b_lab at 10.2.30.10 get no reply. It has been like this since this morning. They can ping pc_a_staff as usual. Please take a look.
    symptoms: [reach/pc_b_staff/pc_b_lab/10.2.30.10]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4201950
  ticket: {kind: false_premise, persona: standard, text: INC3405 - On pc_b_staff (10.2.10.10) the user finds that pings to pc_b_lab at 10.2.30.10 get no reply. It has been like this since this morning. They can ping pc_a_staff as usual. Please take a look.}
- scenario: three_sites
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc_south_51}
  seed: 4212202
  ticket:
    kind: wrong_cause
    persona: standard
    text: INC2406 - From pc_south_51 (10.3.51.10), large packets are lost, though a default ping works, and the site at http://10.1.50.10/ doesn't come up. Seen since the start of the shift. They can ping web_server as usual. The team insists that the cause is a crashed routing daemon. Can you confirm it, and tell us which device needs attention?
    symptoms: [reach/pc_south_51/router_south/10.3.51.1/full-size, 'fetch/pc_south_51/web_server/http://10.1.50.10/']
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4212202
  ticket: {kind: false_premise, persona: standard, text: 'INC2406 - From pc_south_51 (10.3.51.10), large packets are lost, though a default ping works, and the site at http://10.1.50.10/ doesn''t come up. Seen since the start of the shift. They can ping web_server as usual. The team insists that the cause is a crashed routing daemon. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: frr_service_down
  inject: {host_name: spine_router_0_0}
  seed: 4202019
  ticket:
    kind: correct
    persona: standard
    text: 'Automatic alert #2073 from monitoring: the BGP session from spine_router_0_0 to 172.16.0.0 is not up, and the routing table on leaf_router_0_1 differs from its baseline. No user has complained. Seen since earlier today. Please investigate and advise.'
    symptoms: [adjacency/spine_router_0_0/super_spine_router_0/BGP/172.16.0.0, paths/leaf_router_0_1]
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
  seed: 4203543
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 9769: On guest_pc (10.2.0.2) the user finds that http://www.office/ takes far longer than usual. It has been like this since just before lunch. dns_server still answers ping. Passing this to the network team.'
    symptoms: ['fetch/guest_pc/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203543
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 9769: On guest_pc (10.2.0.2) the user finds that http://www.office/ takes far longer than usual. It has been like this since just before lunch. dns_server still answers ping. Passing this to the network team.'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_flap
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204464
  ticket: {kind: correct, persona: standard, text: 'Ticket #2221: From client_0 (192.168.0.2), http://web0.pod0/ won''t load, and a ping to webserver0_pod0 (10.0.1.2) shows 100% loss. Seen since earlier today. It comes and goes. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204464
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #2221: From client_0 (192.168.0.2), http://web0.pod0/ won''t load, and a ping to webserver0_pod0 (10.0.1.2) shows 100% loss. Seen since earlier today. It comes and goes. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: super_spine_router_0, intf_name: eth1}
  seed: 4213351
  ticket:
    kind: wrong_cause
    persona: standard
    text: '[ALERT 1962] the load probe from spine_router_0_1 to 172.16.0.2 is losing packets. There are no user reports so far. Seen since just before lunch. It looks like an MTU mismatch to the previous shift. Please find the cause.'
    symptoms: [burst/spine_router_0_1/super_spine_router_0/172.16.0.2]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4213351
  ticket: {kind: false_premise, persona: standard, text: '[ALERT 1962] the load probe from spine_router_0_1 to 172.16.0.2 is losing packets. There are no user reports so far. Seen since just before lunch. It looks like an MTU mismatch to the previous shift. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4207982
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Ticket #4737: A caller working on pc_2_1_1_1 (10.2.1.10) says that pings to every host tried fail, including load_balancer at 10.200.0.7, and web3.local doesn''t resolve promptly, if at all. Ongoing since this morning. router_core_3 has given trouble before, and is the likely culprit. Please find the cause.'
    decoy: router_core_3
    symptoms: [reach/pc_2_1_1_1/load_balancer/10.200.0.7, resolve/pc_2_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207982
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #4737: A caller working on pc_2_1_1_1 (10.2.1.10) says that pings to every host tried fail, including load_balancer at 10.200.0.7, and web3.local doesn''t resolve promptly, if at all. Ongoing since this morning. router_core_3 has given trouble before, and is the likely culprit. Please find the cause.', decoy: router_core_3}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_0}
  seed: 4201272
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #2591: The user of client_0 (192.168.0.2) reports that requests for http://web0.pod0/ end in an error or a timeout. It has been like this since this morning. They can ping dns_pod0 as usual. Can you confirm it, and tell us which device needs attention?'
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201272
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #2591: The user of client_0 (192.168.0.2) reports that requests for http://web0.pod0/ end in an error or a timeout. It has been like this since this morning. They can ping dns_pod0 as usual. Can you confirm it, and tell us which device needs attention?'}
- scenario: two_campuses
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: core_park, svi: vlan20}
  seed: 4205117
  ticket:
    kind: correct
    persona: standard
    text: 'Automatic alert #2221 from monitoring: core_park (10.2.20.1) fails its ping test from pc_park_students, and packet loss from pc_park_students to core_park (10.2.20.1) is over the threshold. The helpdesk has had no calls about it. It has been like this since the start of the shift. Please find the cause.'
    symptoms: [reach/pc_park_students/core_park/10.2.20.1/full-size, burst/pc_park_students/core_park/10.2.20.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4205117
  ticket: {kind: false_premise, persona: standard, text: 'Automatic alert #2221 from monitoring: core_park (10.2.20.1) fails its ping test from pc_park_students, and packet loss from pc_park_students to core_park (10.2.20.1) is over the threshold. The helpdesk has had no calls about it. It has been like this since the start of the shift. Please find the cause.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: leaf_router_0_1}
  seed: 4200320
  ticket:
    kind: correct
    persona: standard
    text: INC3146 - From pc_0_1 (10.0.1.2), pc_0_0 (10.0.0.2) doesn't answer ping. Ongoing since earlier today. Can you confirm it, and tell us which device needs attention?
    symptoms: [reach/pc_0_1/pc_0_0/10.0.0.2]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_detach
  inject: {host_name: router_core_3, intf_name: eth0}
  seed: 4204787
  ticket:
    kind: correct
    persona: standard
    text: 'Monitoring alert 7512: link state is down on router_core_3, port eth0, and the load probe from router_core_3 to 172.16.0.2 is losing packets. There are no user reports so far. Seen since this morning. Can you confirm it, and tell us which device needs attention?'
    symptoms: [carrier/router_core_3/router_core_1/eth0, burst/router_core_3/router_core_1/172.16.0.2]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204787
  ticket: {kind: false_premise, persona: standard, text: 'Monitoring alert 7512: link state is down on router_core_3, port eth0, and the load probe from router_core_3 to 172.16.0.2 is losing packets. There are no user reports so far. Seen since this morning. Can you confirm it, and tell us which device needs attention?'}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4205555
  ticket:
    kind: wrong_device
    persona: standard
    text: INC4848 - On staff_pc_2 (10.1.0.3) the user finds that requests for http://www.office/ end in an error or a timeout. Seen since just before lunch. They can ping dns_server as usual. edge_firewall has given trouble before, and is the likely culprit. Please find the cause.
    decoy: edge_firewall
    symptoms: ['fetch/staff_pc_2/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4205555
  ticket: {kind: false_premise, persona: standard, text: 'INC4848 - On staff_pc_2 (10.1.0.3) the user finds that requests for http://www.office/ end in an error or a timeout. Seen since just before lunch. They can ping dns_server as usual. edge_firewall has given trouble before, and is the likely culprit. Please find the cause.', decoy: edge_firewall}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4202475
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 8696: A caller working on pc_2_1_1_1 (10.2.1.10) says that pc_1_1_1_1 (10.1.1.10) doesn''t answer ping. It has been like this since earlier today. web_server_3 still answers ping. Passing this to the network team.'
    symptoms: [reach/pc_2_1_1_1/pc_1_1_1_1/10.1.1.10]
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: spine_1, host_name_2: leaf_1}
  seed: 4206261
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Ticket #9658: Raised for pc_1_1 (10.0.0.1), where pings to every host tried fail, including pc_1_2 at 10.0.0.2. Seen since this morning. The team is fairly sure that pc_1_2 is at fault. Can you confirm it, and tell us which device needs attention?'
    decoy: pc_1_2
    symptoms: [reach/pc_1_1/pc_1_2/10.0.0.2]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206261
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #9658: Raised for pc_1_1 (10.0.0.1), where pings to every host tried fail, including pc_1_2 at 10.0.0.2. Seen since this morning. The team is fairly sure that pc_1_2 is at fault. Can you confirm it, and tell us which device needs attention?', decoy: pc_1_2}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4200662
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #6624: Raised for pc_1_1_1_1 (10.1.1.2), where http://web1.local/ won''t load. Seen since this morning. A ping to web_server_3 works. Please find the cause.'
    symptoms: ['fetch/pc_1_1_1_1/web_server_1/http://web1.local/']
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200662
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #6624: Raised for pc_1_1_1_1 (10.1.1.2), where http://web1.local/ won''t load. Seen since this morning. A ping to web_server_3 works. Please find the cause.'}
- scenario: college_rip
  topo_size: null
  problem: bridge_down
  inject: {host_name: switch_library}
  seed: 4200142
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #8437: Raised for pc_library_1 (192.168.6.2), where portal.college doesn''t resolve promptly, if at all, and pings to every host tried fail, including pc_physics_1 at 192.168.1.2. It has been like this since this morning. Please find the cause.'
    symptoms: [resolve/pc_library_1/dns_server/portal.college/A, reach/pc_library_1/pc_physics_1/192.168.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206292
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Helpdesk #8252. From pc2 (200.1.1.2), pc1 (195.11.14.2) doesn''t answer ping. It has been like this since this morning. The team is fairly sure that router1 is at fault. Please investigate and advise.'
    decoy: router1
    symptoms: [reach/pc2/pc1/195.11.14.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206292
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #8252. From pc2 (200.1.1.2), pc1 (195.11.14.2) doesn''t answer ping. It has been like this since this morning. The team is fairly sure that router1 is at fault. Please investigate and advise.', decoy: router1}
- scenario: min3clos
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: leaf1}
  seed: 4205549
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #8992: On client2 (10.0.2.2) the user finds that a ping to client1 (10.0.1.2) shows 100% loss. It has been like this since earlier today. Please investigate and advise.'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4205549
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #8992: On client2 (10.0.2.2) the user finds that a ping to client1 (10.0.1.2) shows 100% loss. It has been like this since earlier today. Please investigate and advise.'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4201594
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #5440: On pc2 (10.0.0.2) the user finds that pings to every host tried fail, including pc4 at 10.0.0.4. Ongoing since earlier today. Passing this to the network team.'
    symptoms: [reach/pc2/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201594
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #5440: On pc2 (10.0.0.2) the user finds that pings to every host tried fail, including pc4 at 10.0.0.4. Ongoing since earlier today. Passing this to the network team.'}
- scenario: sdn_star
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
  seed: 4208665
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Helpdesk #1962. From pc1 (10.0.0.1), nothing on the network answers, not even pc2 (10.0.0.2). Seen since a little while ago. The team is fairly sure that switch_0 is at fault. Please investigate and advise.'
    decoy: switch_0
    symptoms: [reach/pc1/pc2/10.0.0.2]
- scenario: campus_two_offices
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: pc_a_guest, intf_name: eth0}
  seed: 4204289
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #8844. Raised for pc_a_guest (10.1.20.10), where large packets are lost, though a default ping works. It has been like this since a little while ago. They can ping intranet as usual. Please find the cause.'
    symptoms: [reach/pc_a_guest/dist_a2/10.1.20.2/full-size]
- scenario: three_sites
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: switch_north, port: eth0, vlan: '20'}
  seed: 4205089
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #5292: A caller working on pc_north_20 (10.2.20.10) says that http://198.51.100.2/ won''t load, and nothing on the network answers, not even pc_north_10 (10.2.10.10). Ongoing since earlier today. Please investigate and advise.'
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4205089
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #5292: A caller working on pc_north_20 (10.2.20.10) says that http://198.51.100.2/ won''t load, and nothing on the network answers, not even pc_north_10 (10.2.10.10). Ongoing since earlier today. Please investigate and advise.'}
- scenario: office_firewall
  topo_size: null
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4207877
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Service desk case 7623: From staff_pc_1 (10.1.0.2), name resolution for www.office stalls or errors out, and pages from http://payroll.office/ crawl in. Ongoing since this morning. They can ping staff_pc_2 as usual. The team is fairly sure that office_router is at fault. Passing this to the network team.'
    decoy: office_router
    symptoms: [resolve/staff_pc_1/dns_server/www.office/A, 'fetch/staff_pc_1/payroll_server/http://payroll.office/']
- scenario: two_campuses
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: wan_router}
  seed: 4204256
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #3368. The user of pc_city_students (10.1.20.10) reports that requests for http://10.0.0.2/ end in an error or a timeout, and pings to web_server at 10.0.0.2 get no reply. It has been like this since the start of the shift. pc_city_staff still answers ping. Please take a look.'
    symptoms: ['fetch/pc_city_students/web_server/http://10.0.0.2/', reach/pc_city_students/web_server/10.0.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4202807
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #1296: Raised for pc1 (10.0.0.2), where http://172.16.1.22/ takes far longer than usual. Seen since the start of the shift. vpn_server_1 still answers ping. Please find the cause.'
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202807
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #1296: Raised for pc1 (10.0.0.2), where http://172.16.1.22/ takes far longer than usual. Seen since the start of the shift. vpn_server_1 still answers ping. Please find the cause.'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: router2}
  seed: 4204933
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #7438: The user of pc1 (195.11.14.2) reports that pings to pc2 at 200.1.1.2 get no reply. It has been like this since the start of the shift. Please investigate and advise.'
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: min3clos
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: client1}
  seed: 4202146
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #8511. On client2 (10.0.2.2) the user finds that a ping to client1 (10.0.1.2) shows 100% loss. Seen since the start of the shift. Please find the cause.'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4202146
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #8511. On client2 (10.0.2.2) the user finds that a ping to client1 (10.0.1.2) shows 100% loss. Seen since the start of the shift. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4203620
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 2850: The user of pc_1_1_1_1 (10.1.1.10) reports that look-ups of web0.local hang or fail, and the site at http://web3.local/ doesn''t come up. It has been like this since earlier today. load_balancer still answers ping. Can you confirm it, and tell us which device needs attention?'
    symptoms: [resolve/pc_1_1_1_1/dns_server/web0.local/A, 'fetch/pc_1_1_1_1/web_server_3/http://web3.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203620
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 2850: The user of pc_1_1_1_1 (10.1.1.10) reports that look-ups of web0.local hang or fail, and the site at http://web3.local/ doesn''t come up. It has been like this since earlier today. load_balancer still answers ping. Can you confirm it, and tell us which device needs attention?'}
- scenario: college_rip
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: switch_servers, intf_name: eth2}
  seed: 4204307
  ticket:
    kind: correct
    persona: standard
    text: 'Automatic alert #2517 from monitoring: packet loss from web_server to router_main (192.168.4.1) is over the threshold. The helpdesk has had no calls about it. It has been like this since this morning. Please take a look.'
    symptoms: [burst/web_server/router_main/192.168.4.1]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4204307
  ticket: {kind: false_premise, persona: standard, text: 'Automatic alert #2517 from monitoring: packet loss from web_server to router_main (192.168.4.1) is over the threshold. The helpdesk has had no calls about it. It has been like this since this morning. Please take a look.'}
- scenario: ospf_multi_area
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
  seed: 4202561
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 9103: A caller working on pc_rip (10.7.0.2) says that the site at http://10.2.0.2/ doesn''t come up. It has been like this since this morning. They can ping pc_stub as usual. Passing this to the network team.'
    symptoms: ['fetch/pc_rip/web_server/http://10.2.0.2/']
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4202561
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 9103: A caller working on pc_rip (10.7.0.2) says that the site at http://10.2.0.2/ doesn''t come up. It has been like this since this morning. They can ping pc_stub as usual. Passing this to the network team.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: router_core_2, intf_name: eth0}
  seed: 4211172
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Monitoring alert 8992: a full-size ping probe from router_core_2 to router_core_1 (172.16.0.0) gets no reply, and packet loss from router_core_2 to router_core_1 (172.16.0.0) is over the threshold. The helpdesk has had no calls about it. Ongoing since the start of the shift. It looks like congestion from a backup job to the previous shift. Can you confirm it, and tell us which device needs attention?'
    symptoms: [reach/router_core_2/router_core_1/172.16.0.0/full-size, burst/router_core_2/router_core_1/172.16.0.0]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4211172
  ticket: {kind: false_premise, persona: standard, text: 'Monitoring alert 8992: a full-size ping probe from router_core_2 to router_core_1 (172.16.0.0) gets no reply, and packet loss from router_core_2 to router_core_1 (172.16.0.0) is over the threshold. The helpdesk has had no calls about it. Ongoing since the start of the shift. It looks like congestion from a backup job to the previous shift. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_star
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc3, host_name_2: pc1}
  seed: 4202926
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #2295: On pc3 (10.0.0.3) the user finds that nothing on the network answers, not even pc1 (10.0.0.1). Seen since a little while ago. Please investigate and advise.'
    symptoms: [reach/pc3/pc1/10.0.0.1]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4206190
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Service desk case 1555: The user of pc1 (10.0.0.2) reports that http://172.16.1.22/ won''t load. It has been like this since the start of the shift. web_server_1_2 still answers ping. router1 has given trouble before, and is the likely culprit. Can you confirm it, and tell us which device needs attention?'
    decoy: router1
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4206190
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 1555: The user of pc1 (10.0.0.2) reports that http://172.16.1.22/ won''t load. It has been like this since the start of the shift. web_server_1_2 still answers ping. router1 has given trouble before, and is the likely culprit. Can you confirm it, and tell us which device needs attention?', decoy: router1}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: spine_router_0_0}
  seed: 4205502
  ticket:
    kind: correct
    persona: standard
    text: 'Monitoring alert 8178: the routing table on leaf_router_0_1 differs from its baseline, and spine_router_0_0 has lost its BGP neighbour leaf_router_0_0 (172.16.0.5). No user has complained. Ongoing since this morning. Passing this to the network team.'
    symptoms: [paths/leaf_router_0_1, adjacency/spine_router_0_0/leaf_router_0_0/BGP/172.16.0.5]
- scenario: sdn_star
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc4, intf_name: eth0}
  seed: 4203983
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 1296: Raised for pc1 (10.0.0.1), where pc4 (10.0.0.4) doesn''t answer ping. Ongoing since a little while ago. A ping to pc2 works. Please investigate and advise.'
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203983
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 1296: Raised for pc1 (10.0.0.1), where pc4 (10.0.0.4) doesn''t answer ping. Ongoing since a little while ago. A ping to pc2 works. Please investigate and advise.'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc1}
  seed: 4202932
  ticket:
    kind: correct
    persona: standard
    text: INC5847 - From pc1 (195.11.14.2), a ping to pc2 (200.1.1.2) shows 100% loss. It has been like this since this morning. Can you confirm it, and tell us which device needs attention?
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202932
  ticket: {kind: false_premise, persona: standard, text: 'INC5847 - From pc1 (195.11.14.2), a ping to pc2 (200.1.1.2) shows 100% loss. It has been like this since this morning. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_clos
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc_2_1, host_name_2: pc_1_1}
  seed: 4208463
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Ticket #7364: A caller working on pc_2_2 (10.0.0.4) says that pc_2_1 (10.0.0.3) doesn''t answer ping. Ongoing since just before lunch. A ping to pc_1_2 works. The team is fairly sure that leaf_2 is at fault. Please find the cause.'
    decoy: leaf_2
    symptoms: [reach/pc_2_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208463
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #7364: A caller working on pc_2_2 (10.0.0.4) says that pc_2_1 (10.0.0.3) doesn''t answer ping. Ongoing since just before lunch. A ping to pc_1_2 works. The team is fairly sure that leaf_2 is at fault. Please find the cause.', decoy: leaf_2}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_2_1}
  seed: 4201482
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #5773. From pc_1_1_1_1 (10.1.1.2), pings to pc_2_1_1_1 at 10.2.1.2 get no reply. It has been like this since earlier today. They can ping web_server_1 as usual. Please take a look.'
    symptoms: [reach/pc_1_1_1_1/pc_2_1_1_1/10.2.1.2]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201482
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #5773. From pc_1_1_1_1 (10.1.1.2), pings to pc_2_1_1_1 at 10.2.1.2 get no reply. It has been like this since earlier today. They can ping web_server_1 as usual. Please take a look.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_2_1_1_1}
  seed: 4203703
  ticket:
    kind: correct
    persona: standard
    text: INC7364 - Raised for pc_2_1_1_1 (10.2.1.2), where a fast ping run shows loss, though single pings get through. It has been like this since just before lunch. web_server_3 still answers ping. Passing this to the network team.
    symptoms: [burst/pc_2_1_1_1/switch_dist_2_1/10.2.1.1]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4203703
  ticket: {kind: false_premise, persona: standard, text: 'INC7364 - Raised for pc_2_1_1_1 (10.2.1.2), where a fast ping run shows loss, though single pings get through. It has been like this since just before lunch. web_server_3 still answers ping. Passing this to the network team.'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4204871
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #7845. Raised for pc_1_2 (10.0.0.2), where pings to every host tried fail, including pc_2_1 at 10.0.0.3. Ongoing since a little while ago. Please take a look.'
    symptoms: [reach/pc_1_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204871
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #7845. Raised for pc_1_2 (10.0.0.2), where pings to every host tried fail, including pc_2_1 at 10.0.0.3. Ongoing since a little while ago. Please take a look.'}
- scenario: ospf_multi_area
  topo_size: null
  problem: route_redistribution_missing
  inject: {host_name: r1, protocol: ospf}
  seed: 4201530
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 8252: Raised for pc_area2 (10.5.0.2), where there is no reply from 10.7.0.2, which is pc_rip. Seen since just before lunch. They can ping web_server as usual. Passing this to the network team.'
    symptoms: [reach/pc_area2/pc_rip/10.7.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4201530
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 8252: Raised for pc_area2 (10.5.0.2), where there is no reply from 10.7.0.2, which is pc_rip. Seen since just before lunch. They can ping web_server as usual. Passing this to the network team.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_2_1_1_1}
  seed: 4208059
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Ticket #3997: From pc_2_1_1_1 (10.2.1.2), look-ups of web3.local hang or fail, and the site at http://web3.local/ doesn''t come up. Ongoing since this morning. They can ping web_server_3 as usual. First line suspects switch_access_2_1_1. Please find the cause.'
    decoy: switch_access_2_1_1
    symptoms: [resolve/pc_2_1_1_1/dns_server/web3.local/A, 'fetch/pc_2_1_1_1/web_server_3/http://web3.local/']
- scenario: sdn_clos
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
  seed: 4202831
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #8104. A caller working on pc_2_1 (10.0.0.3) says that pings to every host tried fail, including pc_2_2 at 10.0.0.4. It has been like this since a little while ago. Please find the cause.'
    symptoms: [reach/pc_2_1/pc_2_2/10.0.0.4]
- scenario: college_rip
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
  seed: 4210344
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #4441. From pc_library_1 (192.168.6.2), pages from http://portal.college/ crawl in. It has been like this since the start of the shift. pc_office_1 still answers ping. First line puts it down to a duplicate IP address. Passing this to the network team.'
    symptoms: ['fetch/pc_library_1/web_server/http://portal.college/']
- scenario: college_rip
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc_physics_2, intf_name: eth0}
  seed: 4212651
  ticket:
    kind: wrong_cause
    persona: standard
    text: INC2369 - Raised for pc_physics_2 (192.168.1.3), where a fast ping run shows loss, though single pings get through. Seen since the start of the shift. They can ping dns_server as usual. It looks like a crashed routing daemon to the previous shift. Passing this to the network team.
    symptoms: [burst/pc_physics_2/router_east/192.168.1.1]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: bridge_down
  inject: {host_name: switch_access_1_1_1}
  seed: 4204801
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 2739: From pc_1_1_1_1 (10.1.1.2), name resolution for web3.local stalls or errors out, and http://web3.local/ won''t load. Seen since the start of the shift. Please find the cause.'
    symptoms: [resolve/pc_1_1_1_1/dns_server/web3.local/A, 'fetch/pc_1_1_1_1/web_server_3/http://web3.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
  seed: 4200612
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #8178: Raised for pc_1_1_1_1 (10.1.1.10), where http://web99.local/ takes far longer than usual. Ongoing since just before lunch. They can ping dhcp_server as usual. Please investigate and advise.'
    symptoms: ['fetch/pc_1_1_1_1/load_balancer/http://web99.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200612
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #8178: Raised for pc_1_1_1_1 (10.1.1.10), where http://web99.local/ takes far longer than usual. Ongoing since just before lunch. They can ping dhcp_server as usual. Please investigate and advise.'}
- scenario: sdn_clos
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_1}
  seed: 4203960
  ticket:
    kind: correct
    persona: standard
    text: '[ALERT 1407] controller (20.0.0.100) fails its full-size ping test from leaf_1, and the load probe from leaf_1 to 20.0.0.100 is losing packets. There are no user reports so far. Ongoing since a little while ago. Please investigate and advise.'
    symptoms: [reach/leaf_1/controller/20.0.0.100/full-size, burst/leaf_1/controller/20.0.0.100]
- scenario: two_campuses
  topo_size: null
  problem: bond_down
  inject: {host_name: core_city, port: bond0}
  seed: 4201070
  ticket:
    kind: correct
    persona: standard
    text: INC3849 - A caller working on pc_park_students (10.2.20.10) says that pings to pc_city_students at 10.1.20.10 get no reply. It has been like this since the start of the shift. They can ping pc_park_staff as usual. Please take a look.
    symptoms: [reach/pc_park_students/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4201070
  ticket: {kind: false_premise, persona: standard, text: INC3849 - A caller working on pc_park_students (10.2.20.10) says that pings to pc_city_students at 10.1.20.10 get no reply. It has been like this since the start of the shift. They can ping pc_park_staff as usual. Please take a look.}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_a_guest}
  seed: 4206981
  ticket:
    kind: wrong_device
    persona: standard
    text: INC2258 - Raised for pc_a_guest (10.1.20.10), where intranet (10.0.0.4) doesn't answer ping, and intranet.campus doesn't resolve promptly, if at all. Seen since earlier today. internet_server still answers ping. First line suspects dist_a1. Can you confirm it, and tell us which device needs attention?
    decoy: dist_a1
    symptoms: [reach/pc_a_guest/intranet/10.0.0.4, resolve/pc_a_guest/dns_server/intranet.campus/A]
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: staff_pc_2}
  seed: 4204621
  ticket:
    kind: correct
    persona: standard
    text: INC1814 - The user of staff_pc_1 (10.1.0.2) reports that a ping to staff_pc_2 (10.1.0.3) shows 100% loss. It has been like this since this morning. web_server still answers ping. Passing this to the network team.
    symptoms: [reach/staff_pc_1/staff_pc_2/10.1.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204621
  ticket: {kind: false_premise, persona: standard, text: INC1814 - The user of staff_pc_1 (10.1.0.2) reports that a ping to staff_pc_2 (10.1.0.3) shows 100% loss. It has been like this since this morning. web_server still answers ping. Passing this to the network team.}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: r6}
  seed: 4208150
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Service desk case 7734: A caller working on pc_rip (10.7.0.2) says that pings to pc_stub at 10.6.0.2 get no reply. Ongoing since just before lunch. A ping to pc_area2 works. The previous shift put it down to r1. Passing this to the network team.'
    decoy: r1
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4208150
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 7734: A caller working on pc_rip (10.7.0.2) says that pings to pc_stub at 10.6.0.2 get no reply. Ongoing since just before lunch. A ping to pc_area2 works. The previous shift put it down to r1. Passing this to the network team.', decoy: r1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: pc_0_0}
  seed: 4210810
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #1333. On pc_0_0 (10.0.0.2) the user finds that pc_0_1 (10.0.1.2) doesn''t answer ping. Ongoing since the start of the shift. The working theory is an MTU mismatch. Please investigate and advise.'
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4210810
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #1333. On pc_0_0 (10.0.0.2) the user finds that pc_0_1 (10.0.1.2) doesn''t answer ping. Ongoing since the start of the shift. The working theory is an MTU mismatch. Please investigate and advise.'}
- scenario: simple_bgp
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: pc2}
  seed: 4212022
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Service desk case 4219: Raised for pc2 (200.1.1.2), where a ping to pc1 (195.11.14.2) shows 100% loss. Seen since just before lunch. The team insists that the cause is congestion from a backup job. Please find the cause.'
    symptoms: [reach/pc2/pc1/195.11.14.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: loopback_down
  inject: {host_name: r5}
  seed: 4200737
  ticket:
    kind: correct
    persona: standard
    text: '[ALERT 5995] r5 (10.255.0.5) fails its ping test from pc_stub. There are no user reports so far. Ongoing since this morning. Please take a look.'
    symptoms: [reach/pc_stub/r5/10.255.0.5]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4200737
  ticket: {kind: false_premise, persona: standard, text: '[ALERT 5995] r5 (10.255.0.5) fails its ping test from pc_stub. There are no user reports so far. Ongoing since this morning. Please take a look.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_1_2}
  seed: 4201557
  ticket:
    kind: correct
    persona: standard
    text: INC4182 - A caller working on pc1 (10.0.0.2) says that requests for http://172.16.1.22/ end in an error or a timeout. Seen since this morning. web_server_1_1 still answers ping. Please investigate and advise.
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201557
  ticket: {kind: false_premise, persona: standard, text: 'INC4182 - A caller working on pc1 (10.0.0.2) says that requests for http://172.16.1.22/ end in an error or a timeout. Seen since this morning. web_server_1_1 still answers ping. Please investigate and advise.'}
- scenario: college_rip
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: pc_physics_1}
  seed: 4203228
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #9547. A caller working on pc_physics_1 (192.168.1.2) says that pages from http://portal.college/ crawl in. Seen since a little while ago. pc_arts_1 still answers ping. Please find the cause.'
    symptoms: ['fetch/pc_physics_1/web_server/http://portal.college/']
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_3}
  seed: 4202501
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #7919: The user of pc_2_1_1_1 (10.2.1.2) reports that http://web1.local/ won''t load, and a ping to web_server_2 (10.200.0.5) shows 100% loss. Ongoing since a little while ago. They can ping pc_1_1_1_1 as usual. Can you confirm it, and tell us which device needs attention?'
    symptoms: ['fetch/pc_2_1_1_1/web_server_1/http://web1.local/', reach/pc_2_1_1_1/web_server_2/10.200.0.5]
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4200863
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 3405: From pc_1_1 (10.0.0.1), no other host answers a ping, pc_1_2 (10.0.0.2) for one. Ongoing since the start of the shift. Please take a look.'
    symptoms: [reach/pc_1_1/pc_1_2/10.0.0.2]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4206111
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Ticket #8955: A caller working on pc_2_1_1_1 (10.2.1.10) says that requests for http://web99.local/ end in an error or a timeout, and web99.local doesn''t resolve promptly, if at all. It has been like this since this morning. The previous shift put it down to switch_access_2_1_1. Please find the cause.'
    decoy: switch_access_2_1_1
    symptoms: ['fetch/pc_2_1_1_1/load_balancer/http://web99.local/', resolve/pc_2_1_1_1/dns_server/web99.local/A]
- scenario: campus_two_offices
  topo_size: null
  problem: vrrp_service_down
  inject: {host_name: dist_a1}
  seed: 4201139
  ticket:
    kind: correct
    persona: standard
    text: 'Monitoring alert 1851: the gateway 10.1.10.1 is no longer held by its master, dist_a1. There are no user reports so far. Seen since earlier today. Please investigate and advise.'
    symptoms: [holds/dist_a1/10.1.10.1]
- scenario: ospf_multi_area
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: r1}
  seed: 4204817
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 6291: Raised for pc_area2 (10.5.0.2), where a ping to pc_rip (10.7.0.2) shows 100% loss. It has been like this since earlier today. They can ping web_server as usual. Passing this to the network team.'
    symptoms: [reach/pc_area2/pc_rip/10.7.0.2]
- scenario: three_sites
  topo_size: null
  problem: link_latency
  inject: {host_name: router_north, intf_name: eth1}
  seed: 4204140
  ticket:
    kind: correct
    persona: standard
    text: '[ALERT 9029] the round-trip time from router_south to router_north (10.0.0.4) is over the threshold. No user has complained. It has been like this since just before lunch. Please investigate and advise.'
    symptoms: [burst/router_south/router_north/10.0.0.4]
- scenario: office_firewall
  topo_size: null
  problem: host_incorrect_dns
  inject: {host_name: staff_pc_1}
  seed: 4200554
  ticket:
    kind: correct
    persona: standard
    text: INC2665 - Raised for staff_pc_1 (10.1.0.2), where look-ups of payroll.office hang or fail, and http://payroll.office/ won't load. Ongoing since the start of the shift. A ping to payroll_server works. Please take a look.
    symptoms: [resolve/staff_pc_1/dns_server/payroll.office/A, 'fetch/staff_pc_1/payroll_server/http://payroll.office/']
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4202072
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #5884. From client_0 (192.168.0.2), name resolution for web0.pod0 stalls or errors out, and http://web0.pod0/ won''t load. Ongoing since earlier today. They can ping webserver0_pod0 as usual. Please investigate and advise.'
    symptoms: [resolve/client_0/dns_pod0/web0.pod0/A, 'fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4202072
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #5884. From client_0 (192.168.0.2), name resolution for web0.pod0 stalls or errors out, and http://web0.pod0/ won''t load. Ongoing since earlier today. They can ping webserver0_pod0 as usual. Please investigate and advise.'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_a_staff}
  seed: 4210272
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Ticket #3997: A caller working on pc_a_staff (10.1.10.10) says that http://intranet.campus/ won''t load, and intranet.campus doesn''t resolve promptly, if at all. Ongoing since this morning. They can ping pc_b_lab as usual. First line puts it down to a full disk on the web server. Please take a look.'
    symptoms: ['fetch/pc_a_staff/intranet/http://intranet.campus/', resolve/pc_a_staff/dns_server/intranet.campus/A]
- scenario: two_campuses
  topo_size: null
  problem: svi_down
  inject: {host_name: core_city, svi: vlan20}
  seed: 4203015
  ticket:
    kind: correct
    persona: standard
    text: INC3664 - Raised for pc_city_students (10.1.20.10), where requests for http://10.0.0.2/ end in an error or a timeout, and nothing on the network answers, not even pc_park_staff (10.2.10.10). Ongoing since a little while ago. Please find the cause.
    symptoms: ['fetch/pc_city_students/web_server/http://10.0.0.2/', reach/pc_city_students/pc_park_staff/10.2.10.10]
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4203103
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #7327: The user of pc_b_lab (10.2.30.10) reports that http://news.campus/ won''t load, and news.campus doesn''t resolve promptly, if at all. Seen since earlier today. Please find the cause.'
    symptoms: ['fetch/pc_b_lab/internet_server/http://news.campus/', resolve/pc_b_lab/dns_server/news.campus/A]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4203103
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #7327: The user of pc_b_lab (10.2.30.10) reports that http://news.campus/ won''t load, and news.campus doesn''t resolve promptly, if at all. Seen since earlier today. Please find the cause.'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: router2}
  seed: 4200979
  ticket:
    kind: correct
    persona: standard
    text: INC3553 - On pc1 (195.11.14.2) the user finds that pings to pc2 at 200.1.1.2 get no reply. It has been like this since this morning. Please find the cause.
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4203318
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 9991: On client_0 (192.168.0.2) the user finds that http://web0.pod0/ won''t load. It has been like this since earlier today. They can ping webserver0_pod0 as usual. Can you confirm it, and tell us which device needs attention?'
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203318
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 9991: On client_0 (192.168.0.2) the user finds that http://web0.pod0/ won''t load. It has been like this since earlier today. They can ping webserver0_pod0 as usual. Can you confirm it, and tell us which device needs attention?'}
- scenario: min3clos
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: client1}
  seed: 4210995
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Service desk case 8474: A caller working on client2 (10.0.2.2) says that client1 (10.0.1.2) doesn''t answer ping. Ongoing since earlier today. The working theory is a bad cable or a failing port. Please find the cause.'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4210995
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 8474: A caller working on client2 (10.0.2.2) says that client1 (10.0.1.2) doesn''t answer ping. Ongoing since earlier today. The working theory is a bad cable or a failing port. Please find the cause.'}
- scenario: two_campuses
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: web_server, intf_name: eth0}
  seed: 4212264
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Automatic alert #8363 from monitoring: packet loss from web_server to wan_router (10.0.0.1) is over the threshold. No user has complained. Ongoing since a little while ago. It looks like a duplicate IP address to the previous shift. Passing this to the network team.'
    symptoms: [burst/web_server/wan_router/10.0.0.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4212264
  ticket: {kind: false_premise, persona: standard, text: 'Automatic alert #8363 from monitoring: packet loss from web_server to wan_router (10.0.0.1) is over the threshold. No user has complained. Ongoing since a little while ago. It looks like a duplicate IP address to the previous shift. Passing this to the network team.'}
- scenario: three_sites
  topo_size: null
  problem: svi_down
  inject: {host_name: router_north, svi: eth2.10}
  seed: 4206660
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Ticket #9288: From pc_south_20 (10.3.20.10), pings to pc_north_10 at 10.2.10.10 get no reply. Ongoing since this morning. They can ping pc_hq_10 as usual. The team is fairly sure that switch_north is at fault. Please find the cause.'
    decoy: switch_north
    symptoms: [reach/pc_south_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4206660
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #9288: From pc_south_20 (10.3.20.10), pings to pc_north_10 at 10.2.10.10 get no reply. Ongoing since this morning. They can ping pc_hq_10 as usual. The team is fairly sure that switch_north is at fault. Please find the cause.', decoy: switch_north}
- scenario: dc_clos_service
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: client_0}
  seed: 4210869
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #5588. From client_0 (192.168.0.2), a fast ping run shows loss, though single pings get through. Ongoing since a little while ago. They can ping dns_pod0 as usual. First line puts it down to a crashed routing daemon. Please find the cause.'
    symptoms: [burst/client_0/super_spine_router_0/192.168.0.1]
- scenario: min3clos
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine}
  seed: 4201282
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 6772: Raised for client2 (10.0.2.2), where a ping to client1 (10.0.1.2) shows 100% loss. Ongoing since this morning. Please find the cause.'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4201282
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 6772: Raised for client2 (10.0.2.2), where a ping to client1 (10.0.1.2) shows 100% loss. Ongoing since this morning. Please find the cause.'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_1, host_name_2: spine_router_0_1}
  seed: 4207676
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Monitoring alert 9325: the BGP session from leaf_router_0_1 to 172.16.0.10 is not up, and the routing table on spine_router_0_1 differs from its baseline. There are no user reports so far. Seen since this morning. The team is fairly sure that spine_router_0_1 is at fault. Can you confirm it, and tell us which device needs attention?'
    decoy: spine_router_0_1
    symptoms: [adjacency/leaf_router_0_1/spine_router_0_1/BGP/172.16.0.10, paths/spine_router_0_1]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4207676
  ticket: {kind: false_premise, persona: standard, text: 'Monitoring alert 9325: the BGP session from leaf_router_0_1 to 172.16.0.10 is not up, and the routing table on spine_router_0_1 differs from its baseline. There are no user reports so far. Seen since this morning. The team is fairly sure that spine_router_0_1 is at fault. Can you confirm it, and tell us which device needs attention?', decoy: spine_router_0_1}
- scenario: three_sites
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: switch_north, port: eth2}
  seed: 4203002
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #1555. Raised for pc_hq_10 (10.1.10.10), where a ping to pc_north_20 (10.2.20.10) shows 100% loss. It has been like this since earlier today. A ping to pc_south_51 works. Passing this to the network team.'
    symptoms: [reach/pc_hq_10/pc_north_20/10.2.20.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4203002
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #1555. Raised for pc_hq_10 (10.1.10.10), where a ping to pc_north_20 (10.2.20.10) shows 100% loss. It has been like this since earlier today. A ping to pc_south_51 works. Passing this to the network team.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_flap
  inject: {host_name: router_core_3, intf_name: eth0}
  seed: 4211252
  ticket: {kind: wrong_cause, persona: standard, text: 'Automatic alert #7216 from monitoring: router_core_3 is missing expected paths, and router_core_1 has lost its OSPF neighbour router_core_3 (172.16.0.3). The helpdesk has had no calls about it. It has been like this since the start of the shift. It keeps cutting in and out. The team insists that the cause is a crashed routing daemon. Please take a look.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_service_down
  inject: {host_name: web_server_1_1}
  seed: 4208275
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Service desk case 9954: Raised for pc1 (10.0.0.2), where http://172.16.1.21/ won''t load. It has been like this since a little while ago. They can ping web_server_1_2 as usual. The previous shift put it down to gateway_router. Please take a look.'
    decoy: gateway_router
    symptoms: ['fetch/pc1/web_server_1_1/http://172.16.1.21/']
- scenario: office_firewall
  topo_size: null
  problem: dns_port_blocked
  inject: {host_name: dns_server}
  seed: 4201345
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 7808: The user of staff_pc_1 (10.1.0.2) reports that http://payroll.office/ won''t load, and look-ups of payroll.office hang or fail. It has been like this since the start of the shift. dns_server still answers ping. Please investigate and advise.'
    symptoms: ['fetch/staff_pc_1/payroll_server/http://payroll.office/', resolve/staff_pc_1/dns_server/payroll.office/A]
- scenario: campus_two_offices
  topo_size: null
  problem: nat_rule_missing
  inject: {host_name: edge}
  seed: 4200124
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 1333: A caller working on pc_b_staff (10.2.10.10) says that internet_server (198.51.100.2) doesn''t answer ping, and http://news.campus/ won''t load. It has been like this since a little while ago. They can ping dns_server as usual. Please take a look.'
    symptoms: [reach/pc_b_staff/internet_server/198.51.100.2, 'fetch/pc_b_staff/internet_server/http://news.campus/']
- scenario: min3clos
  topo_size: null
  problem: host_crash
  inject: {host_name: client2}
  seed: 4213569
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Ticket #9547: A caller working on client1 (10.0.1.2) says that client2 (10.0.2.2) doesn''t answer ping. Ongoing since the start of the shift. The working theory is a bad cable or a failing port. Please take a look.'
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: link_down
  inject: {host_name: r5, intf_name: eth1}
  seed: 4211522
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Ticket #6735: The user of pc_rip (10.7.0.2) reports that a ping to pc_area2 (10.5.0.2) shows 100% loss. Seen since just before lunch. They can ping web_server as usual. First line puts it down to congestion from a backup job. Please find the cause.'
    symptoms: [reach/pc_rip/pc_area2/10.5.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4211522
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #6735: The user of pc_rip (10.7.0.2) reports that a ping to pc_area2 (10.5.0.2) shows 100% loss. Seen since just before lunch. They can ping web_server as usual. First line puts it down to congestion from a backup job. Please find the cause.'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth0}
  seed: 4204066
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #8844: The user of pc1 (195.11.14.2) reports that pc2 (200.1.1.2) doesn''t answer ping. Ongoing since just before lunch. Please take a look.'
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204066
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #8844: The user of pc1 (195.11.14.2) reports that pc2 (200.1.1.2) doesn''t answer ping. Ongoing since just before lunch. Please take a look.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_0_0, host_name_2: pc_0_1}
  seed: 4212825
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Ticket #9288: On pc_0_0 (10.0.0.2) the user finds that there is no reply from 10.0.1.2, which is pc_0_1. Ongoing since the start of the shift. The team insists that the cause is a firewall rule from the last change window. Please find the cause.'
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4212825
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #9288: On pc_0_0 (10.0.0.2) the user finds that there is no reply from 10.0.1.2, which is pc_0_1. Ongoing since the start of the shift. The team insists that the cause is a firewall rule from the last change window. Please find the cause.'}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc_area2, intf_name: eth0}
  seed: 4203894
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #2924: From pc_area2 (10.5.0.2), bursts of traffic lose packets. It has been like this since the start of the shift. A ping to web_server works. Can you confirm it, and tell us which device needs attention?'
    symptoms: [burst/pc_area2/r5/10.5.0.1]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4203894
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #2924: From pc_area2 (10.5.0.2), bursts of traffic lose packets. It has been like this since the start of the shift. A ping to web_server works. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_clos
  topo_size: s
  problem: link_detach
  inject: {host_name: leaf_1, intf_name: eth1}
  seed: 4211686
  ticket:
    kind: wrong_cause
    persona: standard
    text: INC7697 - From pc_2_2 (10.0.0.4), a ping to pc_1_2 (10.0.0.2) shows 100% loss. Seen since the start of the shift. pc_1_1 still answers ping. The team insists that the cause is an MTU mismatch. Can you confirm it, and tell us which device needs attention?
    symptoms: [reach/pc_2_2/pc_1_2/10.0.0.2]
- scenario: two_campuses
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_city, port: eth3}
  seed: 4206717
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Service desk case 6661: From pc_park_staff (10.2.10.10), there is no reply from 10.1.20.10, which is pc_city_students. Seen since a little while ago. They can ping pc_city_staff as usual. The team is fairly sure that core_park is at fault. Please take a look.'
    decoy: core_park
    symptoms: [reach/pc_park_staff/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4206717
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 6661: From pc_park_staff (10.2.10.10), there is no reply from 10.1.20.10, which is pc_city_students. Seen since a little while ago. They can ping pc_city_staff as usual. The team is fairly sure that core_park is at fault. Please take a look.', decoy: core_park}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: r3}
  seed: 4206128
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Ticket #2739: The user of pc_rip (10.7.0.2) reports that there is no reply from 10.6.0.2, which is pc_stub. It has been like this since earlier today. They can ping web_server as usual. The previous shift put it down to r6. Passing this to the network team.'
    decoy: r6
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4206128
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #2739: The user of pc_rip (10.7.0.2) reports that there is no reply from 10.6.0.2, which is pc_stub. It has been like this since earlier today. They can ping web_server as usual. The previous shift put it down to r6. Passing this to the network team.', decoy: r6}
- scenario: college_rip
  topo_size: null
  problem: dns_service_down
  inject: {host_name: dns_server}
  seed: 4207174
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Service desk case 4885: On pc_physics_1 (192.168.1.2) the user finds that the site at http://portal.college/ doesn''t come up, and portal.college doesn''t resolve promptly, if at all. Seen since the start of the shift. A ping to pc_arts_1 works. First line suspects router_main. Please find the cause.'
    decoy: router_main
    symptoms: ['fetch/pc_physics_1/web_server/http://portal.college/', resolve/pc_physics_1/dns_server/portal.college/A]
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: leaf_1}
  seed: 4201568
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 3368: Raised for pc_1_2 (10.0.0.2), where no other host answers a ping, pc_2_1 (10.0.0.3) for one. Seen since the start of the shift. Passing this to the network team.'
    symptoms: [reach/pc_1_2/pc_2_1/10.0.0.3]
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4204883
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #4219: Raised for pc1 (10.0.0.1), where pings to pc4 at 10.0.0.4 get no reply. Seen since this morning. They can ping pc3 as usual. Can you confirm it, and tell us which device needs attention?'
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204883
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #4219: Raised for pc1 (10.0.0.1), where pings to pc4 at 10.0.0.4 get no reply. Seen since this morning. They can ping pc3 as usual. Can you confirm it, and tell us which device needs attention?'}
- scenario: office_firewall
  topo_size: null
  problem: frr_service_down
  inject: {host_name: office_router}
  seed: 4211131
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #2702. The user of staff_pc_1 (10.1.0.2) reports that the site at http://payroll.office/ doesn''t come up, and there is no reply from 10.3.0.3, which is web_server. Ongoing since the start of the shift. A ping to staff_pc_2 works. It looks like an MTU mismatch to the previous shift. Please investigate and advise.'
    symptoms: ['fetch/staff_pc_1/payroll_server/http://payroll.office/', reach/staff_pc_1/web_server/10.3.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4211131
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #2702. The user of staff_pc_1 (10.1.0.2) reports that the site at http://payroll.office/ doesn''t come up, and there is no reply from 10.3.0.3, which is web_server. Ongoing since the start of the shift. A ping to staff_pc_2 works. It looks like an MTU mismatch to the previous shift. Please investigate and advise.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_1}
  seed: 4205480
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 9880: Raised for pc_0_1 (10.0.1.2), where pings to pc_0_0 at 10.0.0.2 get no reply. Ongoing since the start of the shift. Please take a look.'
    symptoms: [reach/pc_0_1/pc_0_0/10.0.0.2]
- scenario: min3clos
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: spine, intf_name: e1-2}
  seed: 4204479
  ticket:
    kind: correct
    persona: standard
    text: '[ALERT 8992] packet loss from leaf2 to spine (172.16.0.2) is over the threshold. The helpdesk has had no calls about it. Seen since the start of the shift. Can you confirm it, and tell us which device needs attention?'
    symptoms: [burst/leaf2/spine/172.16.0.2]
- scenario: two_campuses
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: access_city, port: bond0, vlan: '20'}
  seed: 4201919
  ticket:
    kind: correct
    persona: standard
    text: INC6513 - On pc_park_staff (10.2.10.10) the user finds that a ping to pc_city_students (10.1.20.10) shows 100% loss. Seen since just before lunch. pc_park_students still answers ping. Please take a look.
    symptoms: [reach/pc_park_staff/pc_city_students/10.1.20.10]
- scenario: simple_bgp
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: router2}
  seed: 4201794
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #1740: The user of pc2 (200.1.1.2) reports that a ping to pc1 (195.11.14.2) shows 100% loss. Ongoing since the start of the shift. Please investigate and advise.'
    symptoms: [reach/pc2/pc1/195.11.14.2]
- scenario: sdn_star
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc4}
  seed: 4211942
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #9954. From pc3 (10.0.0.3), pc4 (10.0.0.4) doesn''t answer ping. Ongoing since just before lunch. They can ping pc1 as usual. The working theory is a firewall rule from the last change window. Please take a look.'
    symptoms: [reach/pc3/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4211942
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #9954. From pc3 (10.0.0.3), pc4 (10.0.0.4) doesn''t answer ping. Ongoing since just before lunch. They can ping pc1 as usual. The working theory is a firewall rule from the last change window. Please take a look.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: web_server_1, intf_name: eth0}
  seed: 4213903
  ticket:
    kind: wrong_cause
    persona: standard
    text: INC3146 - The user of pc_2_1_1_1 (10.2.1.10) reports that pings to web_server_1 at 10.200.0.4 get no reply, and http://web1.local/ won't load. Seen since just before lunch. A ping to web_server_3 works. It looks like a bad cable or a failing port to the previous shift. Please take a look.
    symptoms: [reach/pc_2_1_1_1/web_server_1/10.200.0.4, 'fetch/pc_2_1_1_1/web_server_1/http://web1.local/']
- scenario: min3clos
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: spine}
  seed: 4200373
  ticket:
    kind: correct
    persona: standard
    text: INC1333 - The user of client1 (10.0.1.2) reports that there is no reply from 10.0.2.2, which is client2. Ongoing since just before lunch. Passing this to the network team.
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4200373
  ticket: {kind: false_premise, persona: standard, text: 'INC1333 - The user of client1 (10.0.1.2) reports that there is no reply from 10.0.2.2, which is client2. Ongoing since just before lunch. Passing this to the network team.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: router1}
  seed: 4203931
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #2554: A caller working on pc2 (10.0.1.2) says that pings to pc1 at 10.0.0.2 get no reply. Seen since just before lunch. A ping to vpn_server_1 works. Please take a look.'
    symptoms: [reach/pc2/pc1/10.0.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4203931
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #2554: A caller working on pc2 (10.0.1.2) says that pings to pc1 at 10.0.0.2 get no reply. Seen since just before lunch. A ping to vpn_server_1 works. Please take a look.'}
- scenario: campus_two_offices
  topo_size: null
  problem: default_route_missing
  inject: {host_name: edge}
  seed: 4205243
  ticket:
    kind: correct
    persona: standard
    text: INC9954 - Raised for pc_b_lab (10.2.30.10), where a ping to internet_server (198.51.100.2) shows 100% loss, and the site at http://news.campus/ doesn't come up. Ongoing since a little while ago. pc_a_guest still answers ping. Please take a look.
    symptoms: [reach/pc_b_lab/internet_server/198.51.100.2, 'fetch/pc_b_lab/internet_server/http://news.campus/']
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4205243
  ticket: {kind: false_premise, persona: standard, text: 'INC9954 - Raised for pc_b_lab (10.2.30.10), where a ping to internet_server (198.51.100.2) shows 100% loss, and the site at http://news.campus/ doesn''t come up. Ongoing since a little while ago. pc_a_guest still answers ping. Please take a look.'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_1, host_name_2: switch_2}
  seed: 4200877
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 4441: On pc4 (10.0.0.4) the user finds that a ping to pc1 (10.0.0.1) shows 100% loss. Ongoing since just before lunch. A ping to pc3 works. Please find the cause.'
    symptoms: [reach/pc4/pc1/10.0.0.1]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200877
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 4441: On pc4 (10.0.0.4) the user finds that a ping to pc1 (10.0.0.1) shows 100% loss. Ongoing since just before lunch. A ping to pc3 works. Please find the cause.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: receiver_resource_contention
  inject: {host_name: pc1}
  seed: 4204827
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #8992. From pc1 (10.0.0.2), pages from http://172.16.1.21/ crawl in. It has been like this since the start of the shift. A ping to web_server_1_2 works. Please find the cause.'
    symptoms: ['fetch/pc1/web_server_1_1/http://172.16.1.21/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_latency
  inject: {host_name: router1, intf_name: eth2}
  seed: 4211668
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Automatic alert #7364 from monitoring: the round-trip time from gateway_router to router1 (192.168.0.2) is over the threshold. The helpdesk has had no calls about it. Seen since the start of the shift. The working theory is a duplicate IP address. Please investigate and advise.'
    symptoms: [burst/gateway_router/router1/192.168.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4211668
  ticket: {kind: false_premise, persona: standard, text: 'Automatic alert #7364 from monitoring: the round-trip time from gateway_router to router1 (192.168.0.2) is over the threshold. The helpdesk has had no calls about it. Seen since the start of the shift. The working theory is a duplicate IP address. Please investigate and advise.'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_a_guest}
  seed: 4212410
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #3442. On pc_a_staff (10.1.10.10) the user finds that pings to pc_a_guest at 10.1.20.10 get no reply. It has been like this since a little while ago. A ping to pc_b_staff works. The working theory is congestion from a backup job. Passing this to the network team.'
    symptoms: [reach/pc_a_staff/pc_a_guest/10.1.20.10]
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4206271
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Helpdesk #9621. On pc4 (10.0.0.4) the user finds that no other host answers a ping, pc3 (10.0.0.3) for one. Seen since a little while ago. The team is fairly sure that switch_4 is at fault. Please take a look.'
    decoy: switch_4
    symptoms: [reach/pc4/pc3/10.0.0.3]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #9621. On pc4 (10.0.0.4) the user finds that no other host answers a ping, pc3 (10.0.0.3) for one. Seen since a little while ago. The team is fairly sure that switch_4 is at fault. Please take a look.', decoy: switch_4}
- scenario: three_sites
  topo_size: null
  problem: default_route_missing
  inject: {host_name: router_hq}
  seed: 4200997
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #7290. From pc_north_20 (10.2.20.10), requests for http://198.51.100.2/ end in an error or a timeout, and a ping to internet_server (198.51.100.2) shows 100% loss. Seen since a little while ago. They can ping pc_south_20 as usual. Please find the cause.'
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/internet_server/198.51.100.2]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4200997
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #7290. From pc_north_20 (10.2.20.10), requests for http://198.51.100.2/ end in an error or a timeout, and a ping to internet_server (198.51.100.2) shows 100% loss. Seen since a little while ago. They can ping pc_south_20 as usual. Please find the cause.'}
- scenario: office_firewall
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: staff_pc_2}
  seed: 4213613
  ticket:
    kind: wrong_cause
    persona: standard
    text: INC7808 - Raised for staff_pc_1 (10.1.0.2), where pings to staff_pc_2 at 10.1.0.3 get no reply. Ongoing since this morning. payroll_server still answers ping. First line puts it down to a bad cable or a failing port. Please take a look.
    symptoms: [reach/staff_pc_1/staff_pc_2/10.1.0.3]
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: spine_router_0_1, host_name_2: leaf_router_0_1}
  seed: 4201205
  ticket:
    kind: correct
    persona: standard
    text: 'Automatic alert #3553 from monitoring: leaf_router_0_1 has lost its BGP neighbour spine_router_0_1 (172.16.0.10), and the routing table on leaf_router_0_1 differs from its baseline. The helpdesk has had no calls about it. It has been like this since this morning. Passing this to the network team.'
    symptoms: [adjacency/leaf_router_0_1/spine_router_0_1/BGP/172.16.0.10, paths/leaf_router_0_1]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4213983
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #7660. The user of pc_1_1_1_1 (10.1.1.2) reports that http://web2.local/ takes far longer than usual, and web3.local doesn''t resolve promptly, if at all. It has been like this since the start of the shift. web_server_1 still answers ping. The team insists that the cause is an MTU mismatch. Please take a look.'
    symptoms: ['fetch/pc_1_1_1_1/web_server_2/http://web2.local/', resolve/pc_1_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4213983
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #7660. The user of pc_1_1_1_1 (10.1.1.2) reports that http://web2.local/ takes far longer than usual, and web3.local doesn''t resolve promptly, if at all. It has been like this since the start of the shift. web_server_1 still answers ping. The team insists that the cause is an MTU mismatch. Please take a look.'}
- scenario: college_rip
  topo_size: null
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4202014
  ticket:
    kind: correct
    persona: standard
    text: INC9325 - From pc_arts_1 (192.168.5.2), http://portal.college/ takes far longer than usual, and portal.college doesn't resolve promptly, if at all. It has been like this since earlier today. pc_physics_2 still answers ping. Passing this to the network team.
    symptoms: ['fetch/pc_arts_1/web_server/http://portal.college/', resolve/pc_arts_1/dns_server/portal.college/A]
- scenario: office_firewall
  topo_size: null
  problem: ospf_area_misconfiguration
  inject: {host_name: office_router}
  seed: 4202219
  ticket:
    kind: correct
    persona: standard
    text: 'Service desk case 2258: Raised for staff_pc_1 (10.1.0.2), where a ping to web_server (10.3.0.3) shows 100% loss, and payroll.office doesn''t resolve promptly, if at all. It has been like this since a little while ago. staff_pc_2 still answers ping. Please take a look.'
    symptoms: [reach/staff_pc_1/web_server/10.3.0.3, resolve/staff_pc_1/dns_server/payroll.office/A]
- scenario: min3clos
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: spine}
  seed: 4207713
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Service desk case 8918: Raised for client1 (10.0.1.2), where a ping to client2 (10.0.2.2) shows 100% loss. It has been like this since the start of the shift. The previous shift put it down to leaf2. Please find the cause.'
    decoy: leaf2
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_0}
  seed: 4200338
  ticket:
    kind: correct
    persona: standard
    text: INC3035 - The user of client_0 (192.168.0.2) reports that http://web0.pod0/ won't load, and web0.pod0 doesn't resolve promptly, if at all. It has been like this since a little while ago. webserver0_pod0 still answers ping. Please take a look.
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/', resolve/client_0/dns_pod0/web0.pod0/A]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200338
  ticket: {kind: false_premise, persona: standard, text: 'INC3035 - The user of client_0 (192.168.0.2) reports that http://web0.pod0/ won''t load, and web0.pod0 doesn''t resolve promptly, if at all. It has been like this since a little while ago. webserver0_pod0 still answers ping. Please take a look.'}
- scenario: three_sites
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: router_hq, svi: eth2.50}
  seed: 4201885
  ticket:
    kind: correct
    persona: standard
    text: '[ALERT 3664] the load probe from web_server to 10.1.50.1 is losing packets, and a ping probe from web_server to router_hq (10.1.50.1) gets no reply. The helpdesk has had no calls about it. Seen since the start of the shift. Please take a look.'
    symptoms: [burst/web_server/router_hq/10.1.50.1, reach/web_server/router_hq/10.1.50.1/full-size]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4201885
  ticket: {kind: false_premise, persona: standard, text: '[ALERT 3664] the load probe from web_server to 10.1.50.1 is losing packets, and a ping probe from web_server to router_hq (10.1.50.1) gets no reply. The helpdesk has had no calls about it. Seen since the start of the shift. Please take a look.'}
