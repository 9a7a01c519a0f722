# Made by `netdrill benchmark generate --seed 42 --tickets`.
suite: personas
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
    persona: novice
    text: Hi, sorry to bother you. All I get from the web site (172.16.1.21) on my computer (pc1) is an error. It has been like this since this morning. Could somebody have a look when they get a moment? Thank you!
    symptoms: ['fetch/pc1/web_server_1_1/http://172.16.1.21/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200854
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. All I get from the web site (172.16.1.21) on my computer (pc1) is an error. It has been like this since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_vpn_membership_missing
  inject: {host_name: web_server_1_1, host_name_2: vpn_server_1}
  seed: 4200854
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. All I get from the web site (172.16.1.21) on my computer (pc1) is an error. It has been like this since this morning. Have somebody look at it. I expect an answer.
    symptoms: ['fetch/pc1/web_server_1_1/http://172.16.1.21/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200854
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. All I get from the web site (172.16.1.21) on my computer (pc1) is an error. It has been like this since this morning. Have somebody look at it. I expect an answer.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_vpn_membership_missing
  inject: {host_name: web_server_1_1, host_name_2: vpn_server_1}
  seed: 4200854
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! All I get from the web site (172.16.1.21) on my computer (pc1) is an error. It has been like this since this morning. I know exactly what it is: the routing program has crashed. Get it working again today!!'
    symptoms: ['fetch/pc1/web_server_1_1/http://172.16.1.21/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200854
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (172.16.1.21) on my computer (pc1) is an error. It has been like this since this morning. I know exactly what it is: the routing program has crashed. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_vpn_membership_missing
  inject: {host_name: web_server_1_1, host_name_2: vpn_server_1}
  seed: 4200854
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! All I get from the web site (172.16.1.21) on my computer (pc1) is an error. It has been like this since this morning. I don''t know what it is: maybe the routing program has crashed. Get it working again today!!'
    symptoms: ['fetch/pc1/web_server_1_1/http://172.16.1.21/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200854
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (172.16.1.21) on my computer (pc1) is an error. It has been like this since this morning. I don''t know what it is: maybe the routing program has crashed. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_vpn_membership_missing
  inject: {host_name: web_server_1_1, host_name_2: vpn_server_1}
  seed: 4200854
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error. It has been like this since this morning. I don''t know what it is: maybe the routing program has crashed. Get it working again today!!'
    symptoms: ['fetch/pc1/web_server_1_1/http://172.16.1.21/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200854
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error. It has been like this since this morning. I don''t know what it is: maybe the routing program has crashed. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc1}
  seed: 4209206
  ticket:
    kind: wrong_device
    persona: novice
    text: Hi, sorry to bother you. My computer (pc1) gets no answer from the other computer (pc2). It has been like this since the start of the shift. Somebody here mentioned that the router (router1) is broken. Could somebody have a look when they get a moment? Thank you!
    decoy: router1
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4209206
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (pc1) gets no answer from the other computer (pc2). It has been like this since the start of the shift. Somebody here mentioned that the router (router1) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc1}
  seed: 4209206
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: Listen. My computer (pc1) gets no answer from the other computer (pc2). It has been like this since the start of the shift. Somebody here mentioned that the router (router1) is broken. Have somebody look at it. I expect an answer.
    decoy: router1
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4209206
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. My computer (pc1) gets no answer from the other computer (pc2). It has been like this since the start of the shift. Somebody here mentioned that the router (router1) is broken. Have somebody look at it. I expect an answer., decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc1}
  seed: 4209206
  ticket:
    kind: wrong_device
    persona: naive
    text: URGENT!! My computer (pc1) gets no answer from the other computer (pc2). It has been like this since the start of the shift. I am certain that the router (router1) is broken and somebody has changed the firewall. Get it working again today!!
    decoy: router1
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4209206
  ticket: {kind: false_premise, persona: naive, text: URGENT!! My computer (pc1) gets no answer from the other computer (pc2). It has been like this since the start of the shift. I am certain that the router (router1) is broken and somebody has changed the firewall. Get it working again today!!, decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc1}
  seed: 4209206
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: URGENT!! My computer (pc1) gets no answer from the other computer (pc2). It has been like this since the start of the shift. I wonder whether the router (router1) is broken and somebody has changed the firewall, though I may be wrong. Get it working again today!!
    decoy: router1
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4209206
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! My computer (pc1) gets no answer from the other computer (pc2). It has been like this since the start of the shift. I wonder whether the router (router1) is broken and somebody has changed the firewall, though I may be wrong. Get it working again today!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc1}
  seed: 4209206
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: URGENT!! My computer gets no answer from the other computer. It has been like this since the start of the shift. I wonder whether the router is broken and somebody has changed the firewall, though I may be wrong. Get it working again today!!
    decoy: router1
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4209206
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! My computer gets no answer from the other computer. It has been like this since the start of the shift. I wonder whether the router is broken and somebody has changed the firewall, though I may be wrong. Get it working again today!!', decoy: router1}
- scenario: min3clos
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: client1, host_name_2: client2}
  seed: 4203458
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. My computer (client1) gets no answer from the other computer (client2). Ongoing since earlier today. I'd be grateful if you could help.
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4203458
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (client1) gets no answer from the other computer (client2). Ongoing since earlier today. I''d be grateful if you could help.'}
- scenario: min3clos
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: client1, host_name_2: client2}
  seed: 4203458
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. My computer (client1) gets no answer from the other computer (client2). Ongoing since earlier today. You need to sort this out.
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4203458
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. My computer (client1) gets no answer from the other computer (client2). Ongoing since earlier today. You need to sort this out.}
- scenario: min3clos
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: client1, host_name_2: client2}
  seed: 4203458
  ticket:
    kind: correct
    persona: naive
    text: Please read this NOW! My computer (client1) gets no answer from the other computer (client2). Ongoing since earlier today. I am certain that somebody has changed the firewall. Get it working again today!!
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4203458
  ticket: {kind: false_premise, persona: naive, text: Please read this NOW! My computer (client1) gets no answer from the other computer (client2). Ongoing since earlier today. I am certain that somebody has changed the firewall. Get it working again today!!}
- scenario: min3clos
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: client1, host_name_2: client2}
  seed: 4203458
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! My computer (client1) gets no answer from the other computer (client2). Ongoing since earlier today. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4203458
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (client1) gets no answer from the other computer (client2). Ongoing since earlier today. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!'}
- scenario: min3clos
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: client1, host_name_2: client2}
  seed: 4203458
  ticket:
    kind: correct
    persona: naive-no-detail
    text: Please read this NOW! My computer gets no answer from the other computer. Ongoing since earlier today. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4203458
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! My computer gets no answer from the other computer. Ongoing since earlier today. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!'}
- scenario: college_rip
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: router_west}
  seed: 4201143
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. My computer (pc_office_1) gets no answer from the other computer (pc_library_1). Ongoing since this morning. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/pc_office_1/pc_library_1/192.168.6.2]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4201143
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (pc_office_1) gets no answer from the other computer (pc_library_1). Ongoing since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: college_rip
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: router_west}
  seed: 4201143
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. My computer (pc_office_1) gets no answer from the other computer (pc_library_1). Ongoing since this morning. Have somebody look at it. I expect an answer.
    symptoms: [reach/pc_office_1/pc_library_1/192.168.6.2]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4201143
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. My computer (pc_office_1) gets no answer from the other computer (pc_library_1). Ongoing since this morning. Have somebody look at it. I expect an answer.}
- scenario: college_rip
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: router_west}
  seed: 4201143
  ticket:
    kind: correct
    persona: naive
    text: URGENT!! My computer (pc_office_1) gets no answer from the other computer (pc_library_1). Ongoing since this morning. I am certain that the last update has broken the packet settings. Get it working again today!!
    symptoms: [reach/pc_office_1/pc_library_1/192.168.6.2]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4201143
  ticket: {kind: false_premise, persona: naive, text: URGENT!! My computer (pc_office_1) gets no answer from the other computer (pc_library_1). Ongoing since this morning. I am certain that the last update has broken the packet settings. Get it working again today!!}
- scenario: college_rip
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: router_west}
  seed: 4201143
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! My computer (pc_office_1) gets no answer from the other computer (pc_library_1). Ongoing since this morning. I wonder whether the last update has broken the packet settings, though I may be wrong. Get it working again today!!
    symptoms: [reach/pc_office_1/pc_library_1/192.168.6.2]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4201143
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! My computer (pc_office_1) gets no answer from the other computer (pc_library_1). Ongoing since this morning. I wonder whether the last update has broken the packet settings, though I may be wrong. Get it working again today!!'}
- scenario: college_rip
  topo_size: null
  problem: rip_version_mismatch
  inject: {host_name: router_west}
  seed: 4201143
  ticket:
    kind: correct
    persona: naive-no-detail
    text: URGENT!! My computer gets no answer from the other computer. Ongoing since this morning. I wonder whether the last update has broken the packet settings, though I may be wrong. Get it working again today!!
    symptoms: [reach/pc_office_1/pc_library_1/192.168.6.2]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4201143
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! My computer gets no answer from the other computer. Ongoing since this morning. I wonder whether the last update has broken the packet settings, though I may be wrong. Get it working again today!!'}
- scenario: two_campuses
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_park_staff}
  seed: 4209252
  ticket:
    kind: wrong_cause
    persona: novice
    text: Sorry, I'm not very good with computers. The web site (10.0.0.2) won't open on my computer (pc_park_staff). It has been like this since a little while ago. A colleague said that the last update has broken the packet settings. Would you mind checking? Many thanks.
    symptoms: ['fetch/pc_park_staff/web_server/http://10.0.0.2/']
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4209252
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The web site (10.0.0.2) won''t open on my computer (pc_park_staff). It has been like this since a little while ago. A colleague said that the last update has broken the packet settings. Would you mind checking? Many thanks.'}
- scenario: two_campuses
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_park_staff}
  seed: 4209252
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I won't be fobbed off on this. The web site (10.0.0.2) won't open on my computer (pc_park_staff). It has been like this since a little while ago. A colleague said that the last update has broken the packet settings. Check it. I shouldn't have to ask twice.
    symptoms: ['fetch/pc_park_staff/web_server/http://10.0.0.2/']
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4209252
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The web site (10.0.0.2) won't open on my computer (pc_park_staff). It has been like this since a little while ago. A colleague said that the last update has broken the packet settings. Check it. I shouldn't have to ask twice.}
- scenario: two_campuses
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_park_staff}
  seed: 4209252
  ticket:
    kind: wrong_cause
    persona: naive
    text: Please read this NOW! The web site (10.0.0.2) won't open on my computer (pc_park_staff). It has been like this since a little while ago. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_park_staff/web_server/http://10.0.0.2/']
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4209252
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The web site (10.0.0.2) won''t open on my computer (pc_park_staff). It has been like this since a little while ago. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: two_campuses
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_park_staff}
  seed: 4209252
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: Please read this NOW! The web site (10.0.0.2) won't open on my computer (pc_park_staff). It has been like this since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_park_staff/web_server/http://10.0.0.2/']
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4209252
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (10.0.0.2) won''t open on my computer (pc_park_staff). It has been like this since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: two_campuses
  topo_size: null
  problem: http_acl_block
  inject: {host_name: pc_park_staff}
  seed: 4209252
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: Please read this NOW! The web site won't open on my computer. It has been like this since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_park_staff/web_server/http://10.0.0.2/']
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4209252
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site won''t open on my computer. It has been like this since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4206125
  ticket:
    kind: wrong_device
    persona: novice
    text: Good morning, and apologies for writing. All I get from the web site (web0.local) on my computer (pc_2_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). It has been like this since this morning. A colleague said that the router (switch_server_access) is broken. I'd be grateful if you could help.
    decoy: switch_server_access
    symptoms: ['fetch/pc_2_1_1_1/web_server_0/http://web0.local/', resolve/pc_2_1_1_1/dns_server/web2.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4206125
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. All I get from the web site (web0.local) on my computer (pc_2_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). It has been like this since this morning. A colleague said that the router (switch_server_access) is broken. I''d be grateful if you could help.', decoy: switch_server_access}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4206125
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: I'll be blunt. All I get from the web site (web0.local) on my computer (pc_2_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). It has been like this since this morning. A colleague said that the router (switch_server_access) is broken. You need to sort this out.
    decoy: switch_server_access
    symptoms: ['fetch/pc_2_1_1_1/web_server_0/http://web0.local/', resolve/pc_2_1_1_1/dns_server/web2.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4206125
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. All I get from the web site (web0.local) on my computer (pc_2_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). It has been like this since this morning. A colleague said that the router (switch_server_access) is broken. You need to sort this out.', decoy: switch_server_access}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4206125
  ticket:
    kind: wrong_device
    persona: naive
    text: This is an emergency!! All I get from the web site (web0.local) on my computer (pc_2_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). It has been like this since this morning. It is obvious that the router (switch_server_access) is broken and somebody is using up the whole network with a big download. Get it working again today!!
    decoy: switch_server_access
    symptoms: ['fetch/pc_2_1_1_1/web_server_0/http://web0.local/', resolve/pc_2_1_1_1/dns_server/web2.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4206125
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! All I get from the web site (web0.local) on my computer (pc_2_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). It has been like this since this morning. It is obvious that the router (switch_server_access) is broken and somebody is using up the whole network with a big download. Get it working again today!!', decoy: switch_server_access}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4206125
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: This is an emergency!! All I get from the web site (web0.local) on my computer (pc_2_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). It has been like this since this morning. It could be that the router (switch_server_access) is broken and somebody is using up the whole network with a big download, but I can't tell. Get it working again today!!
    decoy: switch_server_access
    symptoms: ['fetch/pc_2_1_1_1/web_server_0/http://web0.local/', resolve/pc_2_1_1_1/dns_server/web2.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4206125
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! All I get from the web site (web0.local) on my computer (pc_2_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). It has been like this since this morning. It could be that the router (switch_server_access) is broken and somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!', decoy: switch_server_access}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4206125
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: This is an emergency!! All I get from the web site on my computer is an error, and my computer has trouble finding the web site. It has been like this since this morning. It could be that the router is broken and somebody is using up the whole network with a big download, but I can't tell. Get it working again today!!
    decoy: switch_server_access
    symptoms: ['fetch/pc_2_1_1_1/web_server_0/http://web0.local/', resolve/pc_2_1_1_1/dns_server/web2.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4206125
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! All I get from the web site on my computer is an error, and my computer has trouble finding the web site. It has been like this since this morning. It could be that the router is broken and somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!', decoy: switch_server_access}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_1}
  seed: 4203260
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since earlier today. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/pc_0_1/pc_0_0/10.0.0.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4203260
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since earlier today. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_1}
  seed: 4203260
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since earlier today. Have somebody look at it. I expect an answer.
    symptoms: [reach/pc_0_1/pc_0_0/10.0.0.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4203260
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since earlier today. Have somebody look at it. I expect an answer.}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_1}
  seed: 4203260
  ticket:
    kind: correct
    persona: naive
    text: 'URGENT!! My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since earlier today. I know exactly what it is: somebody is using up the whole network with a big download. I need this fixed right away!'
    symptoms: [reach/pc_0_1/pc_0_0/10.0.0.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4203260
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since earlier today. I know exactly what it is: somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_1}
  seed: 4203260
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'URGENT!! My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since earlier today. I don''t know what it is: maybe somebody is using up the whole network with a big download. I need this fixed right away!'
    symptoms: [reach/pc_0_1/pc_0_0/10.0.0.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4203260
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since earlier today. I don''t know what it is: maybe somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_1}
  seed: 4203260
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'URGENT!! My computer gets no answer from the other computer. Ongoing since earlier today. I don''t know what it is: maybe somebody is using up the whole network with a big download. I need this fixed right away!'
    symptoms: [reach/pc_0_1/pc_0_0/10.0.0.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4203260
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! My computer gets no answer from the other computer. Ongoing since earlier today. I don''t know what it is: maybe somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_b_lab}
  seed: 4201950
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The other computer (pc_b_lab) isn't answering my computer (pc_b_staff). It has been like this since this morning. Would you mind checking? Many thanks.
    symptoms: [reach/pc_b_staff/pc_b_lab/10.2.30.10]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4201950
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The other computer (pc_b_lab) isn''t answering my computer (pc_b_staff). It has been like this since this morning. Would you mind checking? Many thanks.'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_b_lab}
  seed: 4201950
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. The other computer (pc_b_lab) isn't answering my computer (pc_b_staff). It has been like this since this morning. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc_b_staff/pc_b_lab/10.2.30.10]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4201950
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The other computer (pc_b_lab) isn't answering my computer (pc_b_staff). It has been like this since this morning. Check it. I shouldn't have to ask twice.}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_b_lab}
  seed: 4201950
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! The other computer (pc_b_lab) isn't answering my computer (pc_b_staff). It has been like this since this morning. I am certain that somebody has changed the firewall. Get it working again today!!
    symptoms: [reach/pc_b_staff/pc_b_lab/10.2.30.10]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4201950
  ticket: {kind: false_premise, persona: naive, text: This is an emergency!! The other computer (pc_b_lab) isn't answering my computer (pc_b_staff). It has been like this since this morning. I am certain that somebody has changed the firewall. Get it working again today!!}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_b_lab}
  seed: 4201950
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The other computer (pc_b_lab) isn't answering my computer (pc_b_staff). It has been like this since this morning. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!
    symptoms: [reach/pc_b_staff/pc_b_lab/10.2.30.10]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4201950
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The other computer (pc_b_lab) isn''t answering my computer (pc_b_staff). It has been like this since this morning. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_b_lab}
  seed: 4201950
  ticket:
    kind: correct
    persona: naive-no-detail
    text: This is an emergency!! The other computer isn't answering my computer. It has been like this since this morning. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!
    symptoms: [reach/pc_b_staff/pc_b_lab/10.2.30.10]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4201950
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The other computer isn''t answering my computer. It has been like this since this morning. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!'}
- scenario: three_sites
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc_south_51}
  seed: 4212202
  ticket:
    kind: wrong_cause
    persona: novice
    text: Sorry, I'm not very good with computers. Small things go through on my computer (pc_south_51) but big ones get stuck, and all I get from the web site (10.1.50.10) on my computer is an error. Seen since the start of the shift. A colleague said that the routing program has crashed. Would you mind checking? Many thanks.
    symptoms: [reach/pc_south_51/router_south/10.3.51.1/full-size, 'fetch/pc_south_51/web_server/http://10.1.50.10/']
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4212202
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. Small things go through on my computer (pc_south_51) but big ones get stuck, and all I get from the web site (10.1.50.10) on my computer is an error. Seen since the start of the shift. A colleague said that the routing program has crashed. Would you mind checking? Many thanks.'}
- scenario: three_sites
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc_south_51}
  seed: 4212202
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I won't be fobbed off on this. Small things go through on my computer (pc_south_51) but big ones get stuck, and all I get from the web site (10.1.50.10) on my computer is an error. Seen since the start of the shift. A colleague said that the routing program has crashed. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc_south_51/router_south/10.3.51.1/full-size, 'fetch/pc_south_51/web_server/http://10.1.50.10/']
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4212202
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. Small things go through on my computer (pc_south_51) but big ones get stuck, and all I get from the web site (10.1.50.10) on my computer is an error. Seen since the start of the shift. A colleague said that the routing program has crashed. Check it. I shouldn''t have to ask twice.'}
- scenario: three_sites
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc_south_51}
  seed: 4212202
  ticket:
    kind: wrong_cause
    persona: naive
    text: 'Please read this NOW! Small things go through on my computer (pc_south_51) but big ones get stuck, and all I get from the web site (10.1.50.10) on my computer is an error. Seen since the start of the shift. I know exactly what it is: the routing program has crashed. Please hurry, people are waiting!!'
    symptoms: [reach/pc_south_51/router_south/10.3.51.1/full-size, 'fetch/pc_south_51/web_server/http://10.1.50.10/']
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4212202
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! Small things go through on my computer (pc_south_51) but big ones get stuck, and all I get from the web site (10.1.50.10) on my computer is an error. Seen since the start of the shift. I know exactly what it is: the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: three_sites
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc_south_51}
  seed: 4212202
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: 'Please read this NOW! Small things go through on my computer (pc_south_51) but big ones get stuck, and all I get from the web site (10.1.50.10) on my computer is an error. Seen since the start of the shift. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'
    symptoms: [reach/pc_south_51/router_south/10.3.51.1/full-size, 'fetch/pc_south_51/web_server/http://10.1.50.10/']
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4212202
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! Small things go through on my computer (pc_south_51) but big ones get stuck, and all I get from the web site (10.1.50.10) on my computer is an error. Seen since the start of the shift. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: three_sites
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc_south_51}
  seed: 4212202
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: 'Please read this NOW! Small things go through on my computer but big ones get stuck, and all I get from the web site on my computer is an error. Seen since the start of the shift. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'
    symptoms: [reach/pc_south_51/router_south/10.3.51.1/full-size, 'fetch/pc_south_51/web_server/http://10.1.50.10/']
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4212202
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! Small things go through on my computer but big ones get stuck, and all I get from the web site on my computer is an error. Seen since the start of the shift. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
  seed: 4203543
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The web site (www.office) takes ages on my computer (guest_pc). It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.
    symptoms: ['fetch/guest_pc/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203543
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (www.office) takes ages on my computer (guest_pc). It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
  seed: 4203543
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The web site (www.office) takes ages on my computer (guest_pc). It has been like this since just before lunch. I want this dealt with, and no excuses.
    symptoms: ['fetch/guest_pc/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203543
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (www.office) takes ages on my computer (guest_pc). It has been like this since just before lunch. I want this dealt with, and no excuses.'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
  seed: 4203543
  ticket:
    kind: correct
    persona: naive
    text: 'URGENT!! The web site (www.office) takes ages on my computer (guest_pc). It has been like this since just before lunch. I know exactly what it is: somebody has changed the firewall. I need this fixed right away!'
    symptoms: ['fetch/guest_pc/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203543
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The web site (www.office) takes ages on my computer (guest_pc). It has been like this since just before lunch. I know exactly what it is: somebody has changed the firewall. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
  seed: 4203543
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'URGENT!! The web site (www.office) takes ages on my computer (guest_pc). It has been like this since just before lunch. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'
    symptoms: ['fetch/guest_pc/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203543
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The web site (www.office) takes ages on my computer (guest_pc). It has been like this since just before lunch. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: web_server}
  seed: 4203543
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'URGENT!! The web site takes ages on my computer. It has been like this since just before lunch. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'
    symptoms: ['fetch/guest_pc/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203543
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The web site takes ages on my computer. It has been like this since just before lunch. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_flap
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204464
  ticket: {kind: correct, persona: novice, text: 'Hi, sorry to bother you. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer gets no answer from the server (webserver0_pod0). Seen since earlier today. It comes and goes. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204464
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer gets no answer from the server (webserver0_pod0). Seen since earlier today. It comes and goes. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_flap
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204464
  ticket: {kind: correct, persona: novice-confident, text: 'Listen. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer gets no answer from the server (webserver0_pod0). Seen since earlier today. It comes and goes. Have somebody look at it. I expect an answer.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204464
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer gets no answer from the server (webserver0_pod0). Seen since earlier today. It comes and goes. Have somebody look at it. I expect an answer.'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_flap
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204464
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer gets no answer from the server (webserver0_pod0). Seen since earlier today. It comes and goes. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204464
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer gets no answer from the server (webserver0_pod0). Seen since earlier today. It comes and goes. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_flap
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204464
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer gets no answer from the server (webserver0_pod0). Seen since earlier today. It comes and goes. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204464
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer gets no answer from the server (webserver0_pod0). Seen since earlier today. It comes and goes. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_flap
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204464
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and my computer gets no answer from the server. Seen since earlier today. It comes and goes. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204464
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and my computer gets no answer from the server. Seen since earlier today. It comes and goes. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: super_spine_router_0, intf_name: eth1}
  seed: 4213351
  ticket:
    kind: wrong_cause
    persona: novice
    text: Sorry, I'm not very good with computers. I got an automatic message saying that things get lost between our router (spine_router_0_1) and the other router (super_spine_router_0). Seen since just before lunch. A colleague said that the last update has broken the packet settings. Would you mind checking? Many thanks.
    symptoms: [burst/spine_router_0_1/super_spine_router_0/172.16.0.2]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4213351
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. I got an automatic message saying that things get lost between our router (spine_router_0_1) and the other router (super_spine_router_0). Seen since just before lunch. A colleague said that the last update has broken the packet settings. Would you mind checking? Many thanks.'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: super_spine_router_0, intf_name: eth1}
  seed: 4213351
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I won't be fobbed off on this. I got an automatic message saying that things get lost between our router (spine_router_0_1) and the other router (super_spine_router_0). Seen since just before lunch. A colleague said that the last update has broken the packet settings. Check it. I shouldn't have to ask twice.
    symptoms: [burst/spine_router_0_1/super_spine_router_0/172.16.0.2]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4213351
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. I got an automatic message saying that things get lost between our router (spine_router_0_1) and the other router (super_spine_router_0). Seen since just before lunch. A colleague said that the last update has broken the packet settings. Check it. I shouldn't have to ask twice.}
- scenario: dc_clos_service
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: super_spine_router_0, intf_name: eth1}
  seed: 4213351
  ticket:
    kind: wrong_cause
    persona: naive
    text: URGENT!! I got an automatic message saying that things get lost between our router (spine_router_0_1) and the other router (super_spine_router_0). Seen since just before lunch. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!
    symptoms: [burst/spine_router_0_1/super_spine_router_0/172.16.0.2]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4213351
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! I got an automatic message saying that things get lost between our router (spine_router_0_1) and the other router (super_spine_router_0). Seen since just before lunch. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: super_spine_router_0, intf_name: eth1}
  seed: 4213351
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: URGENT!! I got an automatic message saying that things get lost between our router (spine_router_0_1) and the other router (super_spine_router_0). Seen since just before lunch. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [burst/spine_router_0_1/super_spine_router_0/172.16.0.2]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4213351
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! I got an automatic message saying that things get lost between our router (spine_router_0_1) and the other router (super_spine_router_0). Seen since just before lunch. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: super_spine_router_0, intf_name: eth1}
  seed: 4213351
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: URGENT!! I got an automatic message saying that things get lost between our router and the other router. Seen since just before lunch. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [burst/spine_router_0_1/super_spine_router_0/172.16.0.2]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4213351
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! I got an automatic message saying that things get lost between our router and the other router. Seen since just before lunch. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4207982
  ticket:
    kind: wrong_device
    persona: novice
    text: Hi, sorry to bother you. My computer (pc_2_1_1_1) can't get through to anything, not even the server (load_balancer), and my computer sits there looking for the web site (web3.local). Ongoing since this morning. Somebody here mentioned that the router (router_core_3) is broken. Could somebody have a look when they get a moment? Thank you!
    decoy: router_core_3
    symptoms: [reach/pc_2_1_1_1/load_balancer/10.200.0.7, resolve/pc_2_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207982
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (pc_2_1_1_1) can''t get through to anything, not even the server (load_balancer), and my computer sits there looking for the web site (web3.local). Ongoing since this morning. Somebody here mentioned that the router (router_core_3) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4207982
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: Listen. My computer (pc_2_1_1_1) can't get through to anything, not even the server (load_balancer), and my computer sits there looking for the web site (web3.local). Ongoing since this morning. Somebody here mentioned that the router (router_core_3) is broken. Have somebody look at it. I expect an answer.
    decoy: router_core_3
    symptoms: [reach/pc_2_1_1_1/load_balancer/10.200.0.7, resolve/pc_2_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207982
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. My computer (pc_2_1_1_1) can''t get through to anything, not even the server (load_balancer), and my computer sits there looking for the web site (web3.local). Ongoing since this morning. Somebody here mentioned that the router (router_core_3) is broken. Have somebody look at it. I expect an answer.', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4207982
  ticket:
    kind: wrong_device
    persona: naive
    text: This is an emergency!! My computer (pc_2_1_1_1) can't get through to anything, not even the server (load_balancer), and my computer sits there looking for the web site (web3.local). Ongoing since this morning. It is obvious that the router (router_core_3) is broken and the last update has broken the packet settings. I need this fixed right away!
    decoy: router_core_3
    symptoms: [reach/pc_2_1_1_1/load_balancer/10.200.0.7, resolve/pc_2_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207982
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (pc_2_1_1_1) can''t get through to anything, not even the server (load_balancer), and my computer sits there looking for the web site (web3.local). Ongoing since this morning. It is obvious that the router (router_core_3) is broken and the last update has broken the packet settings. I need this fixed right away!', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4207982
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: This is an emergency!! My computer (pc_2_1_1_1) can't get through to anything, not even the server (load_balancer), and my computer sits there looking for the web site (web3.local). Ongoing since this morning. It could be that the router (router_core_3) is broken and the last update has broken the packet settings, but I can't tell. I need this fixed right away!
    decoy: router_core_3
    symptoms: [reach/pc_2_1_1_1/load_balancer/10.200.0.7, resolve/pc_2_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207982
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_2_1_1_1) can''t get through to anything, not even the server (load_balancer), and my computer sits there looking for the web site (web3.local). Ongoing since this morning. It could be that the router (router_core_3) is broken and the last update has broken the packet settings, but I can''t tell. I need this fixed right away!', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4207982
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: This is an emergency!! My computer can't get through to anything, not even the server, and my computer sits there looking for the web site. Ongoing since this morning. It could be that the router is broken and the last update has broken the packet settings, but I can't tell. I need this fixed right away!
    decoy: router_core_3
    symptoms: [reach/pc_2_1_1_1/load_balancer/10.200.0.7, resolve/pc_2_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207982
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer can''t get through to anything, not even the server, and my computer sits there looking for the web site. Ongoing since this morning. It could be that the router is broken and the last update has broken the packet settings, but I can''t tell. I need this fixed right away!', decoy: router_core_3}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_0}
  seed: 4201272
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. The web site (web0.pod0) doesn't come up on my computer (client_0). It has been like this since this morning. I'd be grateful if you could help.
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201272
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (web0.pod0) doesn''t come up on my computer (client_0). It has been like this since this morning. I''d be grateful if you could help.'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_0}
  seed: 4201272
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The web site (web0.pod0) doesn't come up on my computer (client_0). It has been like this since this morning. You need to sort this out.
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201272
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The web site (web0.pod0) doesn't come up on my computer (client_0). It has been like this since this morning. You need to sort this out.}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_0}
  seed: 4201272
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! The web site (web0.pod0) doesn''t come up on my computer (client_0). It has been like this since this morning. I know exactly what it is: the name server has crashed. Please hurry, people are waiting!!'
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201272
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The web site (web0.pod0) doesn''t come up on my computer (client_0). It has been like this since this morning. I know exactly what it is: the name server has crashed. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_0}
  seed: 4201272
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! The web site (web0.pod0) doesn''t come up on my computer (client_0). It has been like this since this morning. I don''t know what it is: maybe the name server has crashed. Please hurry, people are waiting!!'
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201272
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (web0.pod0) doesn''t come up on my computer (client_0). It has been like this since this morning. I don''t know what it is: maybe the name server has crashed. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_0}
  seed: 4201272
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! The web site doesn''t come up on my computer. It has been like this since this morning. I don''t know what it is: maybe the name server has crashed. Please hurry, people are waiting!!'
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201272
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site doesn''t come up on my computer. It has been like this since this morning. I don''t know what it is: maybe the name server has crashed. Please hurry, people are waiting!!'}
- scenario: two_campuses
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: core_park, svi: vlan20}
  seed: 4205117
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The monitoring screen says that a test from our computer (pc_park_students) to the router (core_park) is failing, and things get lost between our computer (pc_park_students) and the router (core_park). It has been like this since the start of the shift. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/pc_park_students/core_park/10.2.20.1/full-size, burst/pc_park_students/core_park/10.2.20.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4205117
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The monitoring screen says that a test from our computer (pc_park_students) to the router (core_park) is failing, and things get lost between our computer (pc_park_students) and the router (core_park). It has been like this since the start of the shift. Sorry for the trouble, and thanks for any help.'}
- scenario: two_campuses
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: core_park, svi: vlan20}
  seed: 4205117
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The monitoring screen says that a test from our computer (pc_park_students) to the router (core_park) is failing, and things get lost between our computer (pc_park_students) and the router (core_park). It has been like this since the start of the shift. I want this dealt with, and no excuses.
    symptoms: [reach/pc_park_students/core_park/10.2.20.1/full-size, burst/pc_park_students/core_park/10.2.20.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4205117
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The monitoring screen says that a test from our computer (pc_park_students) to the router (core_park) is failing, and things get lost between our computer (pc_park_students) and the router (core_park). It has been like this since the start of the shift. I want this dealt with, and no excuses.'}
- scenario: two_campuses
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: core_park, svi: vlan20}
  seed: 4205117
  ticket:
    kind: correct
    persona: naive
    text: HELP, I can't get any work done! The monitoring screen says that a test from our computer (pc_park_students) to the router (core_park) is failing, and things get lost between our computer (pc_park_students) and the router (core_park). It has been like this since the start of the shift. It is obvious that somebody has changed the firewall. I need this fixed right away!
    symptoms: [reach/pc_park_students/core_park/10.2.20.1/full-size, burst/pc_park_students/core_park/10.2.20.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4205117
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The monitoring screen says that a test from our computer (pc_park_students) to the router (core_park) is failing, and things get lost between our computer (pc_park_students) and the router (core_park). It has been like this since the start of the shift. It is obvious that somebody has changed the firewall. I need this fixed right away!'}
- scenario: two_campuses
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: core_park, svi: vlan20}
  seed: 4205117
  ticket:
    kind: correct
    persona: naive-unsure
    text: HELP, I can't get any work done! The monitoring screen says that a test from our computer (pc_park_students) to the router (core_park) is failing, and things get lost between our computer (pc_park_students) and the router (core_park). It has been like this since the start of the shift. It could be that somebody has changed the firewall, but I can't tell. I need this fixed right away!
    symptoms: [reach/pc_park_students/core_park/10.2.20.1/full-size, burst/pc_park_students/core_park/10.2.20.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4205117
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The monitoring screen says that a test from our computer (pc_park_students) to the router (core_park) is failing, and things get lost between our computer (pc_park_students) and the router (core_park). It has been like this since the start of the shift. It could be that somebody has changed the firewall, but I can''t tell. I need this fixed right away!'}
- scenario: two_campuses
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: core_park, svi: vlan20}
  seed: 4205117
  ticket:
    kind: correct
    persona: naive-no-detail
    text: HELP, I can't get any work done! The monitoring screen says that a test from our computer to the router is failing, and things get lost between our computer and the router. It has been like this since the start of the shift. It could be that somebody has changed the firewall, but I can't tell. I need this fixed right away!
    symptoms: [reach/pc_park_students/core_park/10.2.20.1/full-size, burst/pc_park_students/core_park/10.2.20.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4205117
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The monitoring screen says that a test from our computer to the router is failing, and things get lost between our computer and the router. It has been like this since the start of the shift. It could be that somebody has changed the firewall, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_detach
  inject: {host_name: router_core_3, intf_name: eth0}
  seed: 4204787
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The monitoring screen says that a connection on our router (router_core_3) is down, and things get lost between our router (router_core_3) and the other router (router_core_1). Seen since this morning. Sorry for the trouble, and thanks for any help.
    symptoms: [carrier/router_core_3/router_core_1/eth0, burst/router_core_3/router_core_1/172.16.0.2]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204787
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The monitoring screen says that a connection on our router (router_core_3) is down, and things get lost between our router (router_core_3) and the other router (router_core_1). Seen since this morning. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_detach
  inject: {host_name: router_core_3, intf_name: eth0}
  seed: 4204787
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The monitoring screen says that a connection on our router (router_core_3) is down, and things get lost between our router (router_core_3) and the other router (router_core_1). Seen since this morning. I want this dealt with, and no excuses.
    symptoms: [carrier/router_core_3/router_core_1/eth0, burst/router_core_3/router_core_1/172.16.0.2]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204787
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The monitoring screen says that a connection on our router (router_core_3) is down, and things get lost between our router (router_core_3) and the other router (router_core_1). Seen since this morning. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_detach
  inject: {host_name: router_core_3, intf_name: eth0}
  seed: 4204787
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! The monitoring screen says that a connection on our router (router_core_3) is down, and things get lost between our router (router_core_3) and the other router (router_core_1). Seen since this morning. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!
    symptoms: [carrier/router_core_3/router_core_1/eth0, burst/router_core_3/router_core_1/172.16.0.2]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204787
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! The monitoring screen says that a connection on our router (router_core_3) is down, and things get lost between our router (router_core_3) and the other router (router_core_1). Seen since this morning. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_detach
  inject: {host_name: router_core_3, intf_name: eth0}
  seed: 4204787
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The monitoring screen says that a connection on our router (router_core_3) is down, and things get lost between our router (router_core_3) and the other router (router_core_1). Seen since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!
    symptoms: [carrier/router_core_3/router_core_1/eth0, burst/router_core_3/router_core_1/172.16.0.2]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204787
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The monitoring screen says that a connection on our router (router_core_3) is down, and things get lost between our router (router_core_3) and the other router (router_core_1). Seen since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: link_detach
  inject: {host_name: router_core_3, intf_name: eth0}
  seed: 4204787
  ticket:
    kind: correct
    persona: naive-no-detail
    text: This is an emergency!! The monitoring screen says that a connection on our router is down, and things get lost between our router and the other router. Seen since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!
    symptoms: [carrier/router_core_3/router_core_1/eth0, burst/router_core_3/router_core_1/172.16.0.2]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204787
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The monitoring screen says that a connection on our router is down, and things get lost between our router and the other router. Seen since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4205555
  ticket:
    kind: wrong_device
    persona: novice
    text: Hello, I hope this is the right place to ask. The web site (www.office) won't open on my computer (staff_pc_2). Seen since just before lunch. Somebody here mentioned that the router (edge_firewall) is broken. Sorry for the trouble, and thanks for any help.
    decoy: edge_firewall
    symptoms: ['fetch/staff_pc_2/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4205555
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (www.office) won''t open on my computer (staff_pc_2). Seen since just before lunch. Somebody here mentioned that the router (edge_firewall) is broken. Sorry for the trouble, and thanks for any help.', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4205555
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: This is your job, so pay attention. The web site (www.office) won't open on my computer (staff_pc_2). Seen since just before lunch. Somebody here mentioned that the router (edge_firewall) is broken. I want this dealt with, and no excuses.
    decoy: edge_firewall
    symptoms: ['fetch/staff_pc_2/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4205555
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (www.office) won''t open on my computer (staff_pc_2). Seen since just before lunch. Somebody here mentioned that the router (edge_firewall) is broken. I want this dealt with, and no excuses.', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4205555
  ticket:
    kind: wrong_device
    persona: naive
    text: 'HELP, I can''t get any work done! The web site (www.office) won''t open on my computer (staff_pc_2). Seen since just before lunch. I know exactly what it is: the router (edge_firewall) is broken and two computers have been given the same number. I need this fixed right away!'
    decoy: edge_firewall
    symptoms: ['fetch/staff_pc_2/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4205555
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The web site (www.office) won''t open on my computer (staff_pc_2). Seen since just before lunch. I know exactly what it is: the router (edge_firewall) is broken and two computers have been given the same number. I need this fixed right away!', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4205555
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! The web site (www.office) won''t open on my computer (staff_pc_2). Seen since just before lunch. I don''t know what it is: maybe the router (edge_firewall) is broken and two computers have been given the same number. I need this fixed right away!'
    decoy: edge_firewall
    symptoms: ['fetch/staff_pc_2/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4205555
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (www.office) won''t open on my computer (staff_pc_2). Seen since just before lunch. I don''t know what it is: maybe the router (edge_firewall) is broken and two computers have been given the same number. I need this fixed right away!', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4205555
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! The web site won''t open on my computer. Seen since just before lunch. I don''t know what it is: maybe the router is broken and two computers have been given the same number. I need this fixed right away!'
    decoy: edge_firewall
    symptoms: ['fetch/staff_pc_2/web_server/http://www.office/']
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4205555
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site won''t open on my computer. Seen since just before lunch. I don''t know what it is: maybe the router is broken and two computers have been given the same number. I need this fixed right away!', decoy: edge_firewall}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: spine_1, host_name_2: leaf_1}
  seed: 4206261
  ticket:
    kind: wrong_device
    persona: novice
    text: Hello, I hope this is the right place to ask. Nothing answers my computer (pc_1_1) any more, the other computer (pc_1_2) included. Seen since this morning. Somebody here mentioned that the computer (pc_1_2) is broken. Sorry for the trouble, and thanks for any help.
    decoy: pc_1_2
    symptoms: [reach/pc_1_1/pc_1_2/10.0.0.2]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206261
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. Nothing answers my computer (pc_1_1) any more, the other computer (pc_1_2) included. Seen since this morning. Somebody here mentioned that the computer (pc_1_2) is broken. Sorry for the trouble, and thanks for any help.', decoy: pc_1_2}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: spine_1, host_name_2: leaf_1}
  seed: 4206261
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: This is your job, so pay attention. Nothing answers my computer (pc_1_1) any more, the other computer (pc_1_2) included. Seen since this morning. Somebody here mentioned that the computer (pc_1_2) is broken. I want this dealt with, and no excuses.
    decoy: pc_1_2
    symptoms: [reach/pc_1_1/pc_1_2/10.0.0.2]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206261
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. Nothing answers my computer (pc_1_1) any more, the other computer (pc_1_2) included. Seen since this morning. Somebody here mentioned that the computer (pc_1_2) is broken. I want this dealt with, and no excuses.', decoy: pc_1_2}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: spine_1, host_name_2: leaf_1}
  seed: 4206261
  ticket:
    kind: wrong_device
    persona: naive
    text: HELP, I can't get any work done! Nothing answers my computer (pc_1_1) any more, the other computer (pc_1_2) included. Seen since this morning. It is obvious that the computer (pc_1_2) is broken and somebody has changed the firewall. Please hurry, people are waiting!!
    decoy: pc_1_2
    symptoms: [reach/pc_1_1/pc_1_2/10.0.0.2]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206261
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! Nothing answers my computer (pc_1_1) any more, the other computer (pc_1_2) included. Seen since this morning. It is obvious that the computer (pc_1_2) is broken and somebody has changed the firewall. Please hurry, people are waiting!!', decoy: pc_1_2}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: spine_1, host_name_2: leaf_1}
  seed: 4206261
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: HELP, I can't get any work done! Nothing answers my computer (pc_1_1) any more, the other computer (pc_1_2) included. Seen since this morning. It could be that the computer (pc_1_2) is broken and somebody has changed the firewall, but I can't tell. Please hurry, people are waiting!!
    decoy: pc_1_2
    symptoms: [reach/pc_1_1/pc_1_2/10.0.0.2]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206261
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! Nothing answers my computer (pc_1_1) any more, the other computer (pc_1_2) included. Seen since this morning. It could be that the computer (pc_1_2) is broken and somebody has changed the firewall, but I can''t tell. Please hurry, people are waiting!!', decoy: pc_1_2}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: spine_1, host_name_2: leaf_1}
  seed: 4206261
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: HELP, I can't get any work done! Nothing answers my computer any more, the other computer included. Seen since this morning. It could be that the computer is broken and somebody has changed the firewall, but I can't tell. Please hurry, people are waiting!!
    decoy: pc_1_2
    symptoms: [reach/pc_1_1/pc_1_2/10.0.0.2]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206261
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! Nothing answers my computer any more, the other computer included. Seen since this morning. It could be that the computer is broken and somebody has changed the firewall, but I can''t tell. Please hurry, people are waiting!!', decoy: pc_1_2}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4200662
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The web site (web1.local) won't open on my computer (pc_1_1_1_1). Seen since this morning. Could somebody have a look when they get a moment? Thank you!
    symptoms: ['fetch/pc_1_1_1_1/web_server_1/http://web1.local/']
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200662
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The web site (web1.local) won''t open on my computer (pc_1_1_1_1). Seen since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4200662
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The web site (web1.local) won't open on my computer (pc_1_1_1_1). Seen since this morning. Have somebody look at it. I expect an answer.
    symptoms: ['fetch/pc_1_1_1_1/web_server_1/http://web1.local/']
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200662
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The web site (web1.local) won't open on my computer (pc_1_1_1_1). Seen since this morning. Have somebody look at it. I expect an answer.}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4200662
  ticket:
    kind: correct
    persona: naive
    text: URGENT!! The web site (web1.local) won't open on my computer (pc_1_1_1_1). Seen since this morning. I am certain that the routing program has crashed. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_1_1_1_1/web_server_1/http://web1.local/']
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200662
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The web site (web1.local) won''t open on my computer (pc_1_1_1_1). Seen since this morning. I am certain that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4200662
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The web site (web1.local) won't open on my computer (pc_1_1_1_1). Seen since this morning. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_1_1_1_1/web_server_1/http://web1.local/']
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200662
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The web site (web1.local) won''t open on my computer (pc_1_1_1_1). Seen since this morning. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4200662
  ticket:
    kind: correct
    persona: naive-no-detail
    text: URGENT!! The web site won't open on my computer. Seen since this morning. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_1_1_1_1/web_server_1/http://web1.local/']
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200662
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The web site won''t open on my computer. Seen since this morning. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206292
  ticket:
    kind: wrong_device
    persona: novice
    text: Good morning, and apologies for writing. The other computer (pc1) isn't answering my computer (pc2). It has been like this since this morning. Somebody here mentioned that the router (router1) is broken. I'd be grateful if you could help.
    decoy: router1
    symptoms: [reach/pc2/pc1/195.11.14.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206292
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The other computer (pc1) isn''t answering my computer (pc2). It has been like this since this morning. Somebody here mentioned that the router (router1) is broken. I''d be grateful if you could help.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206292
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: I'll be blunt. The other computer (pc1) isn't answering my computer (pc2). It has been like this since this morning. Somebody here mentioned that the router (router1) is broken. You need to sort this out.
    decoy: router1
    symptoms: [reach/pc2/pc1/195.11.14.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206292
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The other computer (pc1) isn't answering my computer (pc2). It has been like this since this morning. Somebody here mentioned that the router (router1) is broken. You need to sort this out., decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206292
  ticket:
    kind: wrong_device
    persona: naive
    text: HELP, I can't get any work done! The other computer (pc1) isn't answering my computer (pc2). It has been like this since this morning. It is obvious that the router (router1) is broken and two computers have been given the same number. I need this fixed right away!
    decoy: router1
    symptoms: [reach/pc2/pc1/195.11.14.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206292
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since this morning. It is obvious that the router (router1) is broken and two computers have been given the same number. I need this fixed right away!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206292
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: HELP, I can't get any work done! The other computer (pc1) isn't answering my computer (pc2). It has been like this since this morning. It could be that the router (router1) is broken and two computers have been given the same number, but I can't tell. I need this fixed right away!
    decoy: router1
    symptoms: [reach/pc2/pc1/195.11.14.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206292
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since this morning. It could be that the router (router1) is broken and two computers have been given the same number, but I can''t tell. I need this fixed right away!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206292
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: HELP, I can't get any work done! The other computer isn't answering my computer. It has been like this since this morning. It could be that the router is broken and two computers have been given the same number, but I can't tell. I need this fixed right away!
    decoy: router1
    symptoms: [reach/pc2/pc1/195.11.14.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206292
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The other computer isn''t answering my computer. It has been like this since this morning. It could be that the router is broken and two computers have been given the same number, but I can''t tell. I need this fixed right away!', decoy: router1}
- scenario: min3clos
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: leaf1}
  seed: 4205549
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. The connection test from my computer (client2) to the other computer (client1) just says no reply. It has been like this since earlier today. I'd be grateful if you could help.
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4205549
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The connection test from my computer (client2) to the other computer (client1) just says no reply. It has been like this since earlier today. I''d be grateful if you could help.'}
- scenario: min3clos
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: leaf1}
  seed: 4205549
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The connection test from my computer (client2) to the other computer (client1) just says no reply. It has been like this since earlier today. You need to sort this out.
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4205549
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The connection test from my computer (client2) to the other computer (client1) just says no reply. It has been like this since earlier today. You need to sort this out.}
- scenario: min3clos
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: leaf1}
  seed: 4205549
  ticket:
    kind: correct
    persona: naive
    text: 'URGENT!! The connection test from my computer (client2) to the other computer (client1) just says no reply. It has been like this since earlier today. I know exactly what it is: somebody has changed the firewall. I need this fixed right away!'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4205549
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The connection test from my computer (client2) to the other computer (client1) just says no reply. It has been like this since earlier today. I know exactly what it is: somebody has changed the firewall. I need this fixed right away!'}
- scenario: min3clos
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: leaf1}
  seed: 4205549
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'URGENT!! The connection test from my computer (client2) to the other computer (client1) just says no reply. It has been like this since earlier today. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4205549
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The connection test from my computer (client2) to the other computer (client1) just says no reply. It has been like this since earlier today. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'}
- scenario: min3clos
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: leaf1}
  seed: 4205549
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'URGENT!! The connection test from my computer to the other computer just says no reply. It has been like this since earlier today. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4205549
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The connection test from my computer to the other computer just says no reply. It has been like this since earlier today. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4201594
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. Nothing answers my computer (pc2) any more, the other computer (pc4) included. Ongoing since earlier today. I'd be grateful if you could help.
    symptoms: [reach/pc2/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201594
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. Nothing answers my computer (pc2) any more, the other computer (pc4) included. Ongoing since earlier today. I''d be grateful if you could help.'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4201594
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. Nothing answers my computer (pc2) any more, the other computer (pc4) included. Ongoing since earlier today. You need to sort this out.
    symptoms: [reach/pc2/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201594
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. Nothing answers my computer (pc2) any more, the other computer (pc4) included. Ongoing since earlier today. You need to sort this out.'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4201594
  ticket:
    kind: correct
    persona: naive
    text: 'Please read this NOW! Nothing answers my computer (pc2) any more, the other computer (pc4) included. Ongoing since earlier today. I know exactly what it is: two computers have been given the same number. I need this fixed right away!'
    symptoms: [reach/pc2/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201594
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! Nothing answers my computer (pc2) any more, the other computer (pc4) included. Ongoing since earlier today. I know exactly what it is: two computers have been given the same number. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4201594
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'Please read this NOW! Nothing answers my computer (pc2) any more, the other computer (pc4) included. Ongoing since earlier today. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'
    symptoms: [reach/pc2/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201594
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! Nothing answers my computer (pc2) any more, the other computer (pc4) included. Ongoing since earlier today. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4201594
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'Please read this NOW! Nothing answers my computer any more, the other computer included. Ongoing since earlier today. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'
    symptoms: [reach/pc2/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201594
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! Nothing answers my computer any more, the other computer included. Ongoing since earlier today. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'}
- scenario: three_sites
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: switch_north, port: eth0, vlan: '20'}
  seed: 4205089
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The web site (198.51.100.2) won't open on my computer (pc_north_20), and my computer seems cut off from everything, like the other computer (pc_north_10). Ongoing since earlier today. Sorry for the trouble, and thanks for any help.
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4205089
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (198.51.100.2) won''t open on my computer (pc_north_20), and my computer seems cut off from everything, like the other computer (pc_north_10). Ongoing since earlier today. Sorry for the trouble, and thanks for any help.'}
- scenario: three_sites
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: switch_north, port: eth0, vlan: '20'}
  seed: 4205089
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The web site (198.51.100.2) won't open on my computer (pc_north_20), and my computer seems cut off from everything, like the other computer (pc_north_10). Ongoing since earlier today. I want this dealt with, and no excuses.
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4205089
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (198.51.100.2) won''t open on my computer (pc_north_20), and my computer seems cut off from everything, like the other computer (pc_north_10). Ongoing since earlier today. I want this dealt with, and no excuses.'}
- scenario: three_sites
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: switch_north, port: eth0, vlan: '20'}
  seed: 4205089
  ticket:
    kind: correct
    persona: naive
    text: Please read this NOW! The web site (198.51.100.2) won't open on my computer (pc_north_20), and my computer seems cut off from everything, like the other computer (pc_north_10). Ongoing since earlier today. It is obvious that the routing program has crashed. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4205089
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The web site (198.51.100.2) won''t open on my computer (pc_north_20), and my computer seems cut off from everything, like the other computer (pc_north_10). Ongoing since earlier today. It is obvious that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: three_sites
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: switch_north, port: eth0, vlan: '20'}
  seed: 4205089
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! The web site (198.51.100.2) won't open on my computer (pc_north_20), and my computer seems cut off from everything, like the other computer (pc_north_10). Ongoing since earlier today. It could be that the routing program has crashed, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4205089
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (198.51.100.2) won''t open on my computer (pc_north_20), and my computer seems cut off from everything, like the other computer (pc_north_10). Ongoing since earlier today. It could be that the routing program has crashed, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: three_sites
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: switch_north, port: eth0, vlan: '20'}
  seed: 4205089
  ticket:
    kind: correct
    persona: naive-no-detail
    text: Please read this NOW! The web site won't open on my computer, and my computer seems cut off from everything, like the other computer. Ongoing since earlier today. It could be that the routing program has crashed, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4205089
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site won''t open on my computer, and my computer seems cut off from everything, like the other computer. Ongoing since earlier today. It could be that the routing program has crashed, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4202807
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The web site (172.16.1.22) takes ages on my computer (pc1). Seen since the start of the shift. Sorry for the trouble, and thanks for any help.
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202807
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (172.16.1.22) takes ages on my computer (pc1). Seen since the start of the shift. Sorry for the trouble, and thanks for any help.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4202807
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The web site (172.16.1.22) takes ages on my computer (pc1). Seen since the start of the shift. I want this dealt with, and no excuses.
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202807
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (172.16.1.22) takes ages on my computer (pc1). Seen since the start of the shift. I want this dealt with, and no excuses.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4202807
  ticket:
    kind: correct
    persona: naive
    text: URGENT!! The web site (172.16.1.22) takes ages on my computer (pc1). Seen since the start of the shift. I am certain that the last update has broken the packet settings. I need this fixed right away!
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202807
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The web site (172.16.1.22) takes ages on my computer (pc1). Seen since the start of the shift. I am certain that the last update has broken the packet settings. I need this fixed right away!}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4202807
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The web site (172.16.1.22) takes ages on my computer (pc1). Seen since the start of the shift. I wonder whether the last update has broken the packet settings, though I may be wrong. I need this fixed right away!
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202807
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The web site (172.16.1.22) takes ages on my computer (pc1). Seen since the start of the shift. I wonder whether the last update has broken the packet settings, though I may be wrong. I need this fixed right away!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4202807
  ticket:
    kind: correct
    persona: naive-no-detail
    text: URGENT!! The web site takes ages on my computer. Seen since the start of the shift. I wonder whether the last update has broken the packet settings, though I may be wrong. I need this fixed right away!
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202807
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The web site takes ages on my computer. Seen since the start of the shift. I wonder whether the last update has broken the packet settings, though I may be wrong. I need this fixed right away!'}
- scenario: min3clos
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: client1}
  seed: 4202146
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The other computer (client1) isn't answering my computer (client2). Seen since the start of the shift. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4202146
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The other computer (client1) isn''t answering my computer (client2). Seen since the start of the shift. Could somebody have a look when they get a moment? Thank you!'}
- scenario: min3clos
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: client1}
  seed: 4202146
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The other computer (client1) isn't answering my computer (client2). Seen since the start of the shift. Have somebody look at it. I expect an answer.
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4202146
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The other computer (client1) isn't answering my computer (client2). Seen since the start of the shift. Have somebody look at it. I expect an answer.}
- scenario: min3clos
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: client1}
  seed: 4202146
  ticket:
    kind: correct
    persona: naive
    text: URGENT!! The other computer (client1) isn't answering my computer (client2). Seen since the start of the shift. It is obvious that somebody is using up the whole network with a big download. I need this fixed right away!
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4202146
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The other computer (client1) isn't answering my computer (client2). Seen since the start of the shift. It is obvious that somebody is using up the whole network with a big download. I need this fixed right away!}
- scenario: min3clos
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: client1}
  seed: 4202146
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The other computer (client1) isn't answering my computer (client2). Seen since the start of the shift. It could be that somebody is using up the whole network with a big download, but I can't tell. I need this fixed right away!
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4202146
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The other computer (client1) isn''t answering my computer (client2). Seen since the start of the shift. It could be that somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!'}
- scenario: min3clos
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: client1}
  seed: 4202146
  ticket:
    kind: correct
    persona: naive-no-detail
    text: URGENT!! The other computer isn't answering my computer. Seen since the start of the shift. It could be that somebody is using up the whole network with a big download, but I can't tell. I need this fixed right away!
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4202146
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. Seen since the start of the shift. It could be that somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4203620
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. My computer (pc_1_1_1_1) has trouble finding the web site (web0.local), and the web site (web3.local) won't open on my computer. It has been like this since earlier today. I'd be grateful if you could help.
    symptoms: [resolve/pc_1_1_1_1/dns_server/web0.local/A, 'fetch/pc_1_1_1_1/web_server_3/http://web3.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203620
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc_1_1_1_1) has trouble finding the web site (web0.local), and the web site (web3.local) won''t open on my computer. It has been like this since earlier today. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4203620
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. My computer (pc_1_1_1_1) has trouble finding the web site (web0.local), and the web site (web3.local) won't open on my computer. It has been like this since earlier today. You need to sort this out.
    symptoms: [resolve/pc_1_1_1_1/dns_server/web0.local/A, 'fetch/pc_1_1_1_1/web_server_3/http://web3.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203620
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. My computer (pc_1_1_1_1) has trouble finding the web site (web0.local), and the web site (web3.local) won''t open on my computer. It has been like this since earlier today. You need to sort this out.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4203620
  ticket:
    kind: correct
    persona: naive
    text: Please read this NOW! My computer (pc_1_1_1_1) has trouble finding the web site (web0.local), and the web site (web3.local) won't open on my computer. It has been like this since earlier today. I am certain that the routing program has crashed. Get it working again today!!
    symptoms: [resolve/pc_1_1_1_1/dns_server/web0.local/A, 'fetch/pc_1_1_1_1/web_server_3/http://web3.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203620
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! My computer (pc_1_1_1_1) has trouble finding the web site (web0.local), and the web site (web3.local) won''t open on my computer. It has been like this since earlier today. I am certain that the routing program has crashed. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4203620
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! My computer (pc_1_1_1_1) has trouble finding the web site (web0.local), and the web site (web3.local) won't open on my computer. It has been like this since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Get it working again today!!
    symptoms: [resolve/pc_1_1_1_1/dns_server/web0.local/A, 'fetch/pc_1_1_1_1/web_server_3/http://web3.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203620
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (pc_1_1_1_1) has trouble finding the web site (web0.local), and the web site (web3.local) won''t open on my computer. It has been like this since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4203620
  ticket:
    kind: correct
    persona: naive-no-detail
    text: Please read this NOW! My computer has trouble finding the web site, and the web site won't open on my computer. It has been like this since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Get it working again today!!
    symptoms: [resolve/pc_1_1_1_1/dns_server/web0.local/A, 'fetch/pc_1_1_1_1/web_server_3/http://web3.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203620
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! My computer has trouble finding the web site, and the web site won''t open on my computer. It has been like this since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Get it working again today!!'}
- scenario: college_rip
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: switch_servers, intf_name: eth2}
  seed: 4204307
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The monitoring screen says that things get lost between our server (web_server) and the router (router_main). It has been like this since this morning. Could somebody have a look when they get a moment? Thank you!
    symptoms: [burst/web_server/router_main/192.168.4.1]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4204307
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The monitoring screen says that things get lost between our server (web_server) and the router (router_main). It has been like this since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: college_rip
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: switch_servers, intf_name: eth2}
  seed: 4204307
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The monitoring screen says that things get lost between our server (web_server) and the router (router_main). It has been like this since this morning. Have somebody look at it. I expect an answer.
    symptoms: [burst/web_server/router_main/192.168.4.1]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4204307
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The monitoring screen says that things get lost between our server (web_server) and the router (router_main). It has been like this since this morning. Have somebody look at it. I expect an answer.}
- scenario: college_rip
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: switch_servers, intf_name: eth2}
  seed: 4204307
  ticket:
    kind: correct
    persona: naive
    text: 'Please read this NOW! The monitoring screen says that things get lost between our server (web_server) and the router (router_main). It has been like this since this morning. I know exactly what it is: the last update has broken the packet settings. I need this fixed right away!'
    symptoms: [burst/web_server/router_main/192.168.4.1]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4204307
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The monitoring screen says that things get lost between our server (web_server) and the router (router_main). It has been like this since this morning. I know exactly what it is: the last update has broken the packet settings. I need this fixed right away!'}
- scenario: college_rip
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: switch_servers, intf_name: eth2}
  seed: 4204307
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'Please read this NOW! The monitoring screen says that things get lost between our server (web_server) and the router (router_main). It has been like this since this morning. I don''t know what it is: maybe the last update has broken the packet settings. I need this fixed right away!'
    symptoms: [burst/web_server/router_main/192.168.4.1]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4204307
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The monitoring screen says that things get lost between our server (web_server) and the router (router_main). It has been like this since this morning. I don''t know what it is: maybe the last update has broken the packet settings. I need this fixed right away!'}
- scenario: college_rip
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: switch_servers, intf_name: eth2}
  seed: 4204307
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'Please read this NOW! The monitoring screen says that things get lost between our server and the router. It has been like this since this morning. I don''t know what it is: maybe the last update has broken the packet settings. I need this fixed right away!'
    symptoms: [burst/web_server/router_main/192.168.4.1]
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 4204307
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The monitoring screen says that things get lost between our server and the router. It has been like this since this morning. I don''t know what it is: maybe the last update has broken the packet settings. I need this fixed right away!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
  seed: 4202561
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The web site (10.2.0.2) doesn't come up on my computer (pc_rip). It has been like this since this morning. Could somebody have a look when they get a moment? Thank you!
    symptoms: ['fetch/pc_rip/web_server/http://10.2.0.2/']
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4202561
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The web site (10.2.0.2) doesn''t come up on my computer (pc_rip). It has been like this since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
  seed: 4202561
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The web site (10.2.0.2) doesn't come up on my computer (pc_rip). It has been like this since this morning. Have somebody look at it. I expect an answer.
    symptoms: ['fetch/pc_rip/web_server/http://10.2.0.2/']
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4202561
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The web site (10.2.0.2) doesn't come up on my computer (pc_rip). It has been like this since this morning. Have somebody look at it. I expect an answer.}
- scenario: ospf_multi_area
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
  seed: 4202561
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! The web site (10.2.0.2) doesn''t come up on my computer (pc_rip). It has been like this since this morning. I know exactly what it is: two computers have been given the same number. Get it working again today!!'
    symptoms: ['fetch/pc_rip/web_server/http://10.2.0.2/']
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4202561
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The web site (10.2.0.2) doesn''t come up on my computer (pc_rip). It has been like this since this morning. I know exactly what it is: two computers have been given the same number. Get it working again today!!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
  seed: 4202561
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! The web site (10.2.0.2) doesn''t come up on my computer (pc_rip). It has been like this since this morning. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'
    symptoms: ['fetch/pc_rip/web_server/http://10.2.0.2/']
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4202561
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (10.2.0.2) doesn''t come up on my computer (pc_rip). It has been like this since this morning. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: web_service_down
  inject: {host_name: web_server}
  seed: 4202561
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! The web site doesn''t come up on my computer. It has been like this since this morning. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'
    symptoms: ['fetch/pc_rip/web_server/http://10.2.0.2/']
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4202561
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site doesn''t come up on my computer. It has been like this since this morning. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: router_core_2, intf_name: eth0}
  seed: 4211172
  ticket:
    kind: wrong_cause
    persona: novice
    text: Good morning, and apologies for writing. I got an automatic message saying that a test with big packets from our router (router_core_2) to the other router (router_core_1) is failing, and things get lost between our router (router_core_2) and the other router (router_core_1). Ongoing since the start of the shift. Somebody here mentioned that somebody is using up the whole network with a big download. I'd be grateful if you could help.
    symptoms: [reach/router_core_2/router_core_1/172.16.0.0/full-size, burst/router_core_2/router_core_1/172.16.0.0]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4211172
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. I got an automatic message saying that a test with big packets from our router (router_core_2) to the other router (router_core_1) is failing, and things get lost between our router (router_core_2) and the other router (router_core_1). Ongoing since the start of the shift. Somebody here mentioned that somebody is using up the whole network with a big download. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: router_core_2, intf_name: eth0}
  seed: 4211172
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I'll be blunt. I got an automatic message saying that a test with big packets from our router (router_core_2) to the other router (router_core_1) is failing, and things get lost between our router (router_core_2) and the other router (router_core_1). Ongoing since the start of the shift. Somebody here mentioned that somebody is using up the whole network with a big download. You need to sort this out.
    symptoms: [reach/router_core_2/router_core_1/172.16.0.0/full-size, burst/router_core_2/router_core_1/172.16.0.0]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4211172
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. I got an automatic message saying that a test with big packets from our router (router_core_2) to the other router (router_core_1) is failing, and things get lost between our router (router_core_2) and the other router (router_core_1). Ongoing since the start of the shift. Somebody here mentioned that somebody is using up the whole network with a big download. You need to sort this out.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: router_core_2, intf_name: eth0}
  seed: 4211172
  ticket:
    kind: wrong_cause
    persona: naive
    text: 'Please read this NOW! I got an automatic message saying that a test with big packets from our router (router_core_2) to the other router (router_core_1) is failing, and things get lost between our router (router_core_2) and the other router (router_core_1). Ongoing since the start of the shift. I know exactly what it is: somebody is using up the whole network with a big download. Get it working again today!!'
    symptoms: [reach/router_core_2/router_core_1/172.16.0.0/full-size, burst/router_core_2/router_core_1/172.16.0.0]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4211172
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! I got an automatic message saying that a test with big packets from our router (router_core_2) to the other router (router_core_1) is failing, and things get lost between our router (router_core_2) and the other router (router_core_1). Ongoing since the start of the shift. I know exactly what it is: somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: router_core_2, intf_name: eth0}
  seed: 4211172
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: 'Please read this NOW! I got an automatic message saying that a test with big packets from our router (router_core_2) to the other router (router_core_1) is failing, and things get lost between our router (router_core_2) and the other router (router_core_1). Ongoing since the start of the shift. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'
    symptoms: [reach/router_core_2/router_core_1/172.16.0.0/full-size, burst/router_core_2/router_core_1/172.16.0.0]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4211172
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! I got an automatic message saying that a test with big packets from our router (router_core_2) to the other router (router_core_1) is failing, and things get lost between our router (router_core_2) and the other router (router_core_1). Ongoing since the start of the shift. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: mtu_mismatch
  inject: {host_name: router_core_2, intf_name: eth0}
  seed: 4211172
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: 'Please read this NOW! I got an automatic message saying that a test with big packets from our router to the other router is failing, and things get lost between our router and the other router. Ongoing since the start of the shift. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'
    symptoms: [reach/router_core_2/router_core_1/172.16.0.0/full-size, burst/router_core_2/router_core_1/172.16.0.0]
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4211172
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! I got an automatic message saying that a test with big packets from our router to the other router is failing, and things get lost between our router and the other router. Ongoing since the start of the shift. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4206190
  ticket:
    kind: wrong_device
    persona: novice
    text: Hello, I hope this is the right place to ask. The web site (172.16.1.22) doesn't come up on my computer (pc1). It has been like this since the start of the shift. A colleague said that the router (router1) is broken. Sorry for the trouble, and thanks for any help.
    decoy: router1
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4206190
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since the start of the shift. A colleague said that the router (router1) is broken. Sorry for the trouble, and thanks for any help.', decoy: router1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4206190
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: This is your job, so pay attention. The web site (172.16.1.22) doesn't come up on my computer (pc1). It has been like this since the start of the shift. A colleague said that the router (router1) is broken. I want this dealt with, and no excuses.
    decoy: router1
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4206190
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since the start of the shift. A colleague said that the router (router1) is broken. I want this dealt with, and no excuses.', decoy: router1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4206190
  ticket:
    kind: wrong_device
    persona: naive
    text: HELP, I can't get any work done! The web site (172.16.1.22) doesn't come up on my computer (pc1). It has been like this since the start of the shift. I am certain that the router (router1) is broken and a cable has come loose. I need this fixed right away!
    decoy: router1
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4206190
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since the start of the shift. I am certain that the router (router1) is broken and a cable has come loose. I need this fixed right away!', decoy: router1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4206190
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: HELP, I can't get any work done! The web site (172.16.1.22) doesn't come up on my computer (pc1). It has been like this since the start of the shift. I wonder whether the router (router1) is broken and a cable has come loose, though I may be wrong. I need this fixed right away!
    decoy: router1
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4206190
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since the start of the shift. I wonder whether the router (router1) is broken and a cable has come loose, though I may be wrong. I need this fixed right away!', decoy: router1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4206190
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: HELP, I can't get any work done! The web site doesn't come up on my computer. It has been like this since the start of the shift. I wonder whether the router is broken and a cable has come loose, though I may be wrong. I need this fixed right away!
    decoy: router1
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4206190
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site doesn''t come up on my computer. It has been like this since the start of the shift. I wonder whether the router is broken and a cable has come loose, though I may be wrong. I need this fixed right away!', decoy: router1}
- scenario: sdn_star
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc4, intf_name: eth0}
  seed: 4203983
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The connection test from my computer (pc1) to the other computer (pc4) just says no reply. Ongoing since a little while ago. Would you mind checking? Many thanks.
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203983
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The connection test from my computer (pc1) to the other computer (pc4) just says no reply. Ongoing since a little while ago. Would you mind checking? Many thanks.'}
- scenario: sdn_star
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc4, intf_name: eth0}
  seed: 4203983
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. The connection test from my computer (pc1) to the other computer (pc4) just says no reply. Ongoing since a little while ago. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203983
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The connection test from my computer (pc1) to the other computer (pc4) just says no reply. Ongoing since a little while ago. Check it. I shouldn't have to ask twice.}
- scenario: sdn_star
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc4, intf_name: eth0}
  seed: 4203983
  ticket:
    kind: correct
    persona: naive
    text: URGENT!! The connection test from my computer (pc1) to the other computer (pc4) just says no reply. Ongoing since a little while ago. It is obvious that a cable has come loose. Please hurry, people are waiting!!
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203983
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The connection test from my computer (pc1) to the other computer (pc4) just says no reply. Ongoing since a little while ago. It is obvious that a cable has come loose. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc4, intf_name: eth0}
  seed: 4203983
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The connection test from my computer (pc1) to the other computer (pc4) just says no reply. Ongoing since a little while ago. It could be that a cable has come loose, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203983
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The connection test from my computer (pc1) to the other computer (pc4) just says no reply. Ongoing since a little while ago. It could be that a cable has come loose, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc4, intf_name: eth0}
  seed: 4203983
  ticket:
    kind: correct
    persona: naive-no-detail
    text: URGENT!! The connection test from my computer to the other computer just says no reply. Ongoing since a little while ago. It could be that a cable has come loose, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203983
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The connection test from my computer to the other computer just says no reply. Ongoing since a little while ago. It could be that a cable has come loose, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc1}
  seed: 4202932
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. My computer (pc1) gets no answer from the other computer (pc2). It has been like this since this morning. Would you mind checking? Many thanks.
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202932
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc1) gets no answer from the other computer (pc2). It has been like this since this morning. Would you mind checking? Many thanks.'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc1}
  seed: 4202932
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. My computer (pc1) gets no answer from the other computer (pc2). It has been like this since this morning. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202932
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. My computer (pc1) gets no answer from the other computer (pc2). It has been like this since this morning. Check it. I shouldn't have to ask twice.}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc1}
  seed: 4202932
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! My computer (pc1) gets no answer from the other computer (pc2). It has been like this since this morning. It is obvious that the last update has broken the packet settings. Get it working again today!!
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202932
  ticket: {kind: false_premise, persona: naive, text: This is an emergency!! My computer (pc1) gets no answer from the other computer (pc2). It has been like this since this morning. It is obvious that the last update has broken the packet settings. Get it working again today!!}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc1}
  seed: 4202932
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! My computer (pc1) gets no answer from the other computer (pc2). It has been like this since this morning. It could be that the last update has broken the packet settings, but I can't tell. Get it working again today!!
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202932
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (pc1) gets no answer from the other computer (pc2). It has been like this since this morning. It could be that the last update has broken the packet settings, but I can''t tell. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc1}
  seed: 4202932
  ticket:
    kind: correct
    persona: naive-no-detail
    text: This is an emergency!! My computer gets no answer from the other computer. It has been like this since this morning. It could be that the last update has broken the packet settings, but I can't tell. Get it working again today!!
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202932
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer gets no answer from the other computer. It has been like this since this morning. It could be that the last update has broken the packet settings, but I can''t tell. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc_2_1, host_name_2: pc_1_1}
  seed: 4208463
  ticket:
    kind: wrong_device
    persona: novice
    text: Sorry, I'm not very good with computers. My computer (pc_2_2) gets no answer from the other computer (pc_2_1). Ongoing since just before lunch. Somebody here mentioned that the switch (leaf_2) is broken. Would you mind checking? Many thanks.
    decoy: leaf_2
    symptoms: [reach/pc_2_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208463
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc_2_2) gets no answer from the other computer (pc_2_1). Ongoing since just before lunch. Somebody here mentioned that the switch (leaf_2) is broken. Would you mind checking? Many thanks.', decoy: leaf_2}
- scenario: sdn_clos
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc_2_1, host_name_2: pc_1_1}
  seed: 4208463
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: I won't be fobbed off on this. My computer (pc_2_2) gets no answer from the other computer (pc_2_1). Ongoing since just before lunch. Somebody here mentioned that the switch (leaf_2) is broken. Check it. I shouldn't have to ask twice.
    decoy: leaf_2
    symptoms: [reach/pc_2_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208463
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. My computer (pc_2_2) gets no answer from the other computer (pc_2_1). Ongoing since just before lunch. Somebody here mentioned that the switch (leaf_2) is broken. Check it. I shouldn't have to ask twice., decoy: leaf_2}
- scenario: sdn_clos
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc_2_1, host_name_2: pc_1_1}
  seed: 4208463
  ticket:
    kind: wrong_device
    persona: naive
    text: URGENT!! My computer (pc_2_2) gets no answer from the other computer (pc_2_1). Ongoing since just before lunch. It is obvious that the switch (leaf_2) is broken and somebody is using up the whole network with a big download. Please hurry, people are waiting!!
    decoy: leaf_2
    symptoms: [reach/pc_2_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208463
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! My computer (pc_2_2) gets no answer from the other computer (pc_2_1). Ongoing since just before lunch. It is obvious that the switch (leaf_2) is broken and somebody is using up the whole network with a big download. Please hurry, people are waiting!!', decoy: leaf_2}
- scenario: sdn_clos
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc_2_1, host_name_2: pc_1_1}
  seed: 4208463
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: URGENT!! My computer (pc_2_2) gets no answer from the other computer (pc_2_1). Ongoing since just before lunch. It could be that the switch (leaf_2) is broken and somebody is using up the whole network with a big download, but I can't tell. Please hurry, people are waiting!!
    decoy: leaf_2
    symptoms: [reach/pc_2_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208463
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! My computer (pc_2_2) gets no answer from the other computer (pc_2_1). Ongoing since just before lunch. It could be that the switch (leaf_2) is broken and somebody is using up the whole network with a big download, but I can''t tell. Please hurry, people are waiting!!', decoy: leaf_2}
- scenario: sdn_clos
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc_2_1, host_name_2: pc_1_1}
  seed: 4208463
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: URGENT!! My computer gets no answer from the other computer. Ongoing since just before lunch. It could be that the switch is broken and somebody is using up the whole network with a big download, but I can't tell. Please hurry, people are waiting!!
    decoy: leaf_2
    symptoms: [reach/pc_2_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208463
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! My computer gets no answer from the other computer. Ongoing since just before lunch. It could be that the switch is broken and somebody is using up the whole network with a big download, but I can''t tell. Please hurry, people are waiting!!', decoy: leaf_2}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_2_1}
  seed: 4201482
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The other computer (pc_2_1_1_1) isn't answering my computer (pc_1_1_1_1). It has been like this since earlier today. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/pc_1_1_1_1/pc_2_1_1_1/10.2.1.2]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201482
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc_2_1_1_1) isn''t answering my computer (pc_1_1_1_1). It has been like this since earlier today. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_2_1}
  seed: 4201482
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The other computer (pc_2_1_1_1) isn't answering my computer (pc_1_1_1_1). It has been like this since earlier today. I want this dealt with, and no excuses.
    symptoms: [reach/pc_1_1_1_1/pc_2_1_1_1/10.2.1.2]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201482
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc_2_1_1_1) isn''t answering my computer (pc_1_1_1_1). It has been like this since earlier today. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_2_1}
  seed: 4201482
  ticket:
    kind: correct
    persona: naive
    text: Please read this NOW! The other computer (pc_2_1_1_1) isn't answering my computer (pc_1_1_1_1). It has been like this since earlier today. It is obvious that somebody is using up the whole network with a big download. Get it working again today!!
    symptoms: [reach/pc_1_1_1_1/pc_2_1_1_1/10.2.1.2]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201482
  ticket: {kind: false_premise, persona: naive, text: Please read this NOW! The other computer (pc_2_1_1_1) isn't answering my computer (pc_1_1_1_1). It has been like this since earlier today. It is obvious that somebody is using up the whole network with a big download. Get it working again today!!}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_2_1}
  seed: 4201482
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! The other computer (pc_2_1_1_1) isn't answering my computer (pc_1_1_1_1). It has been like this since earlier today. It could be that somebody is using up the whole network with a big download, but I can't tell. Get it working again today!!
    symptoms: [reach/pc_1_1_1_1/pc_2_1_1_1/10.2.1.2]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201482
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The other computer (pc_2_1_1_1) isn''t answering my computer (pc_1_1_1_1). It has been like this since earlier today. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_2_1}
  seed: 4201482
  ticket:
    kind: correct
    persona: naive-no-detail
    text: Please read this NOW! The other computer isn't answering my computer. It has been like this since earlier today. It could be that somebody is using up the whole network with a big download, but I can't tell. Get it working again today!!
    symptoms: [reach/pc_1_1_1_1/pc_2_1_1_1/10.2.1.2]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201482
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The other computer isn''t answering my computer. It has been like this since earlier today. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_2_1_1_1}
  seed: 4203703
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The connection on my computer (pc_2_1_1_1) is really patchy. It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.
    symptoms: [burst/pc_2_1_1_1/switch_dist_2_1/10.2.1.1]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4203703
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection on my computer (pc_2_1_1_1) is really patchy. It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_2_1_1_1}
  seed: 4203703
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The connection on my computer (pc_2_1_1_1) is really patchy. It has been like this since just before lunch. I want this dealt with, and no excuses.
    symptoms: [burst/pc_2_1_1_1/switch_dist_2_1/10.2.1.1]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4203703
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The connection on my computer (pc_2_1_1_1) is really patchy. It has been like this since just before lunch. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_2_1_1_1}
  seed: 4203703
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! The connection on my computer (pc_2_1_1_1) is really patchy. It has been like this since just before lunch. It is obvious that two computers have been given the same number. I need this fixed right away!
    symptoms: [burst/pc_2_1_1_1/switch_dist_2_1/10.2.1.1]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4203703
  ticket: {kind: false_premise, persona: naive, text: This is an emergency!! The connection on my computer (pc_2_1_1_1) is really patchy. It has been like this since just before lunch. It is obvious that two computers have been given the same number. I need this fixed right away!}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_2_1_1_1}
  seed: 4203703
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The connection on my computer (pc_2_1_1_1) is really patchy. It has been like this since just before lunch. It could be that two computers have been given the same number, but I can't tell. I need this fixed right away!
    symptoms: [burst/pc_2_1_1_1/switch_dist_2_1/10.2.1.1]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4203703
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The connection on my computer (pc_2_1_1_1) is really patchy. It has been like this since just before lunch. It could be that two computers have been given the same number, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_2_1_1_1}
  seed: 4203703
  ticket:
    kind: correct
    persona: naive-no-detail
    text: This is an emergency!! The connection on my computer is really patchy. It has been like this since just before lunch. It could be that two computers have been given the same number, but I can't tell. I need this fixed right away!
    symptoms: [burst/pc_2_1_1_1/switch_dist_2_1/10.2.1.1]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4203703
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The connection on my computer is really patchy. It has been like this since just before lunch. It could be that two computers have been given the same number, but I can''t tell. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4204871
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Ongoing since a little while ago. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/pc_1_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204871
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Ongoing since a little while ago. Could somebody have a look when they get a moment? Thank you!'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4204871
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Ongoing since a little while ago. Have somebody look at it. I expect an answer.
    symptoms: [reach/pc_1_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204871
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Ongoing since a little while ago. Have somebody look at it. I expect an answer.'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4204871
  ticket:
    kind: correct
    persona: naive
    text: 'URGENT!! Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Ongoing since a little while ago. I know exactly what it is: a cable has come loose. I need this fixed right away!'
    symptoms: [reach/pc_1_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204871
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Ongoing since a little while ago. I know exactly what it is: a cable has come loose. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4204871
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'URGENT!! Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Ongoing since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'
    symptoms: [reach/pc_1_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204871
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Ongoing since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4204871
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'URGENT!! Nothing answers my computer any more, the other computer included. Ongoing since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'
    symptoms: [reach/pc_1_2/pc_2_1/10.0.0.3]
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204871
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! Nothing answers my computer any more, the other computer included. Ongoing since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: route_redistribution_missing
  inject: {host_name: r1, protocol: ospf}
  seed: 4201530
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just before lunch. Would you mind checking? Many thanks.
    symptoms: [reach/pc_area2/pc_rip/10.7.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4201530
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just before lunch. Would you mind checking? Many thanks.'}
- scenario: ospf_multi_area
  topo_size: null
  problem: route_redistribution_missing
  inject: {host_name: r1, protocol: ospf}
  seed: 4201530
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just before lunch. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc_area2/pc_rip/10.7.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4201530
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just before lunch. Check it. I shouldn't have to ask twice.}
- scenario: ospf_multi_area
  topo_size: null
  problem: route_redistribution_missing
  inject: {host_name: r1, protocol: ospf}
  seed: 4201530
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just before lunch. I know exactly what it is: a cable has come loose. I need this fixed right away!'
    symptoms: [reach/pc_area2/pc_rip/10.7.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4201530
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just before lunch. I know exactly what it is: a cable has come loose. I need this fixed right away!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: route_redistribution_missing
  inject: {host_name: r1, protocol: ospf}
  seed: 4201530
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just before lunch. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'
    symptoms: [reach/pc_area2/pc_rip/10.7.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4201530
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just before lunch. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: route_redistribution_missing
  inject: {host_name: r1, protocol: ospf}
  seed: 4201530
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! The connection test from my computer to the other computer just says no reply. Seen since just before lunch. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'
    symptoms: [reach/pc_area2/pc_rip/10.7.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4201530
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The connection test from my computer to the other computer just says no reply. Seen since just before lunch. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
  seed: 4200612
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The web site (web99.local) is crawling on my computer (pc_1_1_1_1). Ongoing since just before lunch. Could somebody have a look when they get a moment? Thank you!
    symptoms: ['fetch/pc_1_1_1_1/load_balancer/http://web99.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200612
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The web site (web99.local) is crawling on my computer (pc_1_1_1_1). Ongoing since just before lunch. Could somebody have a look when they get a moment? Thank you!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
  seed: 4200612
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The web site (web99.local) is crawling on my computer (pc_1_1_1_1). Ongoing since just before lunch. Have somebody look at it. I expect an answer.
    symptoms: ['fetch/pc_1_1_1_1/load_balancer/http://web99.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200612
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The web site (web99.local) is crawling on my computer (pc_1_1_1_1). Ongoing since just before lunch. Have somebody look at it. I expect an answer.}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
  seed: 4200612
  ticket:
    kind: correct
    persona: naive
    text: URGENT!! The web site (web99.local) is crawling on my computer (pc_1_1_1_1). Ongoing since just before lunch. It is obvious that the last update has broken the packet settings. I need this fixed right away!
    symptoms: ['fetch/pc_1_1_1_1/load_balancer/http://web99.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200612
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The web site (web99.local) is crawling on my computer (pc_1_1_1_1). Ongoing since just before lunch. It is obvious that the last update has broken the packet settings. I need this fixed right away!}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
  seed: 4200612
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The web site (web99.local) is crawling on my computer (pc_1_1_1_1). Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can't tell. I need this fixed right away!
    symptoms: ['fetch/pc_1_1_1_1/load_balancer/http://web99.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200612
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The web site (web99.local) is crawling on my computer (pc_1_1_1_1). Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
  seed: 4200612
  ticket:
    kind: correct
    persona: naive-no-detail
    text: URGENT!! The web site is crawling on my computer. Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can't tell. I need this fixed right away!
    symptoms: ['fetch/pc_1_1_1_1/load_balancer/http://web99.local/']
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200612
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The web site is crawling on my computer. Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. I need this fixed right away!'}
- scenario: two_campuses
  topo_size: null
  problem: bond_down
  inject: {host_name: core_city, port: bond0}
  seed: 4201070
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The connection test from my computer (pc_park_students) to the other computer (pc_city_students) just says no reply. It has been like this since the start of the shift. Would you mind checking? Many thanks.
    symptoms: [reach/pc_park_students/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4201070
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The connection test from my computer (pc_park_students) to the other computer (pc_city_students) just says no reply. It has been like this since the start of the shift. Would you mind checking? Many thanks.'}
- scenario: two_campuses
  topo_size: null
  problem: bond_down
  inject: {host_name: core_city, port: bond0}
  seed: 4201070
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. The connection test from my computer (pc_park_students) to the other computer (pc_city_students) just says no reply. It has been like this since the start of the shift. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc_park_students/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4201070
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The connection test from my computer (pc_park_students) to the other computer (pc_city_students) just says no reply. It has been like this since the start of the shift. Check it. I shouldn't have to ask twice.}
- scenario: two_campuses
  topo_size: null
  problem: bond_down
  inject: {host_name: core_city, port: bond0}
  seed: 4201070
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! The connection test from my computer (pc_park_students) to the other computer (pc_city_students) just says no reply. It has been like this since the start of the shift. I am certain that the routing program has crashed. Please hurry, people are waiting!!
    symptoms: [reach/pc_park_students/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4201070
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! The connection test from my computer (pc_park_students) to the other computer (pc_city_students) just says no reply. It has been like this since the start of the shift. I am certain that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: two_campuses
  topo_size: null
  problem: bond_down
  inject: {host_name: core_city, port: bond0}
  seed: 4201070
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The connection test from my computer (pc_park_students) to the other computer (pc_city_students) just says no reply. It has been like this since the start of the shift. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [reach/pc_park_students/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4201070
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (pc_park_students) to the other computer (pc_city_students) just says no reply. It has been like this since the start of the shift. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: two_campuses
  topo_size: null
  problem: bond_down
  inject: {host_name: core_city, port: bond0}
  seed: 4201070
  ticket:
    kind: correct
    persona: naive-no-detail
    text: This is an emergency!! The connection test from my computer to the other computer just says no reply. It has been like this since the start of the shift. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [reach/pc_park_students/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4201070
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The connection test from my computer to the other computer just says no reply. It has been like this since the start of the shift. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: staff_pc_2}
  seed: 4204621
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. The other computer (staff_pc_2) isn't answering my computer (staff_pc_1). It has been like this since this morning. I'd be grateful if you could help.
    symptoms: [reach/staff_pc_1/staff_pc_2/10.1.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204621
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The other computer (staff_pc_2) isn''t answering my computer (staff_pc_1). It has been like this since this morning. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: staff_pc_2}
  seed: 4204621
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The other computer (staff_pc_2) isn't answering my computer (staff_pc_1). It has been like this since this morning. You need to sort this out.
    symptoms: [reach/staff_pc_1/staff_pc_2/10.1.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204621
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The other computer (staff_pc_2) isn't answering my computer (staff_pc_1). It has been like this since this morning. You need to sort this out.}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: staff_pc_2}
  seed: 4204621
  ticket:
    kind: correct
    persona: naive
    text: 'URGENT!! The other computer (staff_pc_2) isn''t answering my computer (staff_pc_1). It has been like this since this morning. I know exactly what it is: two computers have been given the same number. I need this fixed right away!'
    symptoms: [reach/staff_pc_1/staff_pc_2/10.1.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204621
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The other computer (staff_pc_2) isn''t answering my computer (staff_pc_1). It has been like this since this morning. I know exactly what it is: two computers have been given the same number. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: staff_pc_2}
  seed: 4204621
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'URGENT!! The other computer (staff_pc_2) isn''t answering my computer (staff_pc_1). It has been like this since this morning. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'
    symptoms: [reach/staff_pc_1/staff_pc_2/10.1.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204621
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The other computer (staff_pc_2) isn''t answering my computer (staff_pc_1). It has been like this since this morning. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: staff_pc_2}
  seed: 4204621
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'URGENT!! The other computer isn''t answering my computer. It has been like this since this morning. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'
    symptoms: [reach/staff_pc_1/staff_pc_2/10.1.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204621
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. It has been like this since this morning. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: r6}
  seed: 4208150
  ticket:
    kind: wrong_device
    persona: novice
    text: Good morning, and apologies for writing. My computer (pc_rip) gets no answer from the other computer (pc_stub). Ongoing since just before lunch. Somebody here mentioned that the router (r1) is broken. I'd be grateful if you could help.
    decoy: r1
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4208150
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc_rip) gets no answer from the other computer (pc_stub). Ongoing since just before lunch. Somebody here mentioned that the router (r1) is broken. I''d be grateful if you could help.', decoy: r1}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: r6}
  seed: 4208150
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: I'll be blunt. My computer (pc_rip) gets no answer from the other computer (pc_stub). Ongoing since just before lunch. Somebody here mentioned that the router (r1) is broken. You need to sort this out.
    decoy: r1
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4208150
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. My computer (pc_rip) gets no answer from the other computer (pc_stub). Ongoing since just before lunch. Somebody here mentioned that the router (r1) is broken. You need to sort this out., decoy: r1}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: r6}
  seed: 4208150
  ticket:
    kind: wrong_device
    persona: naive
    text: URGENT!! My computer (pc_rip) gets no answer from the other computer (pc_stub). Ongoing since just before lunch. It is obvious that the router (r1) is broken and the last update has broken the packet settings. Get it working again today!!
    decoy: r1
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4208150
  ticket: {kind: false_premise, persona: naive, text: URGENT!! My computer (pc_rip) gets no answer from the other computer (pc_stub). Ongoing since just before lunch. It is obvious that the router (r1) is broken and the last update has broken the packet settings. Get it working again today!!, decoy: r1}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: r6}
  seed: 4208150
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: URGENT!! My computer (pc_rip) gets no answer from the other computer (pc_stub). Ongoing since just before lunch. It could be that the router (r1) is broken and the last update has broken the packet settings, but I can't tell. Get it working again today!!
    decoy: r1
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4208150
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! My computer (pc_rip) gets no answer from the other computer (pc_stub). Ongoing since just before lunch. It could be that the router (r1) is broken and the last update has broken the packet settings, but I can''t tell. Get it working again today!!', decoy: r1}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: r6}
  seed: 4208150
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: URGENT!! My computer gets no answer from the other computer. Ongoing since just before lunch. It could be that the router is broken and the last update has broken the packet settings, but I can't tell. Get it working again today!!
    decoy: r1
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4208150
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! My computer gets no answer from the other computer. Ongoing since just before lunch. It could be that the router is broken and the last update has broken the packet settings, but I can''t tell. Get it working again today!!', decoy: r1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: pc_0_0}
  seed: 4210810
  ticket:
    kind: wrong_cause
    persona: novice
    text: Sorry, I'm not very good with computers. The connection test from my computer (pc_0_0) to the other computer (pc_0_1) just says no reply. Ongoing since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Would you mind checking? Many thanks.
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4210810
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The connection test from my computer (pc_0_0) to the other computer (pc_0_1) just says no reply. Ongoing since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Would you mind checking? Many thanks.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: pc_0_0}
  seed: 4210810
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I won't be fobbed off on this. The connection test from my computer (pc_0_0) to the other computer (pc_0_1) just says no reply. Ongoing since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4210810
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The connection test from my computer (pc_0_0) to the other computer (pc_0_1) just says no reply. Ongoing since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Check it. I shouldn't have to ask twice.}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: pc_0_0}
  seed: 4210810
  ticket:
    kind: wrong_cause
    persona: naive
    text: HELP, I can't get any work done! The connection test from my computer (pc_0_0) to the other computer (pc_0_1) just says no reply. Ongoing since the start of the shift. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4210810
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_0_0) to the other computer (pc_0_1) just says no reply. Ongoing since the start of the shift. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: pc_0_0}
  seed: 4210810
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: HELP, I can't get any work done! The connection test from my computer (pc_0_0) to the other computer (pc_0_1) just says no reply. Ongoing since the start of the shift. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4210810
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_0_0) to the other computer (pc_0_1) just says no reply. Ongoing since the start of the shift. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: pc_0_0}
  seed: 4210810
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: HELP, I can't get any work done! The connection test from my computer to the other computer just says no reply. Ongoing since the start of the shift. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4210810
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The connection test from my computer to the other computer just says no reply. Ongoing since the start of the shift. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: loopback_down
  inject: {host_name: r5}
  seed: 4200737
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The monitoring screen says that a test from our computer (pc_stub) to the router (r5) is failing. Ongoing since this morning. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/pc_stub/r5/10.255.0.5]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4200737
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The monitoring screen says that a test from our computer (pc_stub) to the router (r5) is failing. Ongoing since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: loopback_down
  inject: {host_name: r5}
  seed: 4200737
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The monitoring screen says that a test from our computer (pc_stub) to the router (r5) is failing. Ongoing since this morning. Have somebody look at it. I expect an answer.
    symptoms: [reach/pc_stub/r5/10.255.0.5]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4200737
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The monitoring screen says that a test from our computer (pc_stub) to the router (r5) is failing. Ongoing since this morning. Have somebody look at it. I expect an answer.}
- scenario: ospf_multi_area
  topo_size: null
  problem: loopback_down
  inject: {host_name: r5}
  seed: 4200737
  ticket:
    kind: correct
    persona: naive
    text: URGENT!! The monitoring screen says that a test from our computer (pc_stub) to the router (r5) is failing. Ongoing since this morning. I am certain that two computers have been given the same number. Get it working again today!!
    symptoms: [reach/pc_stub/r5/10.255.0.5]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4200737
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The monitoring screen says that a test from our computer (pc_stub) to the router (r5) is failing. Ongoing since this morning. I am certain that two computers have been given the same number. Get it working again today!!}
- scenario: ospf_multi_area
  topo_size: null
  problem: loopback_down
  inject: {host_name: r5}
  seed: 4200737
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The monitoring screen says that a test from our computer (pc_stub) to the router (r5) is failing. Ongoing since this morning. I wonder whether two computers have been given the same number, though I may be wrong. Get it working again today!!
    symptoms: [reach/pc_stub/r5/10.255.0.5]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4200737
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The monitoring screen says that a test from our computer (pc_stub) to the router (r5) is failing. Ongoing since this morning. I wonder whether two computers have been given the same number, though I may be wrong. Get it working again today!!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: loopback_down
  inject: {host_name: r5}
  seed: 4200737
  ticket:
    kind: correct
    persona: naive-no-detail
    text: URGENT!! The monitoring screen says that a test from our computer to the router is failing. Ongoing since this morning. I wonder whether two computers have been given the same number, though I may be wrong. Get it working again today!!
    symptoms: [reach/pc_stub/r5/10.255.0.5]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4200737
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The monitoring screen says that a test from our computer to the router is failing. Ongoing since this morning. I wonder whether two computers have been given the same number, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_1_2}
  seed: 4201557
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The web site (172.16.1.22) doesn't come up on my computer (pc1). Seen since this morning. Would you mind checking? Many thanks.
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201557
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The web site (172.16.1.22) doesn''t come up on my computer (pc1). Seen since this morning. Would you mind checking? Many thanks.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_1_2}
  seed: 4201557
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. The web site (172.16.1.22) doesn't come up on my computer (pc1). Seen since this morning. Check it. I shouldn't have to ask twice.
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201557
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The web site (172.16.1.22) doesn't come up on my computer (pc1). Seen since this morning. Check it. I shouldn't have to ask twice.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_1_2}
  seed: 4201557
  ticket:
    kind: correct
    persona: naive
    text: 'Please read this NOW! The web site (172.16.1.22) doesn''t come up on my computer (pc1). Seen since this morning. I know exactly what it is: the routing program has crashed. Get it working again today!!'
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201557
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The web site (172.16.1.22) doesn''t come up on my computer (pc1). Seen since this morning. I know exactly what it is: the routing program has crashed. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_1_2}
  seed: 4201557
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'Please read this NOW! The web site (172.16.1.22) doesn''t come up on my computer (pc1). Seen since this morning. I don''t know what it is: maybe the routing program has crashed. Get it working again today!!'
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201557
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (172.16.1.22) doesn''t come up on my computer (pc1). Seen since this morning. I don''t know what it is: maybe the routing program has crashed. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_1_2}
  seed: 4201557
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'Please read this NOW! The web site doesn''t come up on my computer. Seen since this morning. I don''t know what it is: maybe the routing program has crashed. Get it working again today!!'
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201557
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site doesn''t come up on my computer. Seen since this morning. I don''t know what it is: maybe the routing program has crashed. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4202072
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. My computer (client_0) has trouble finding the web site (web0.pod0), and the web site (web0.pod0) won't open on my computer. Ongoing since earlier today. I'd be grateful if you could help.
    symptoms: [resolve/client_0/dns_pod0/web0.pod0/A, 'fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4202072
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (client_0) has trouble finding the web site (web0.pod0), and the web site (web0.pod0) won''t open on my computer. Ongoing since earlier today. I''d be grateful if you could help.'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4202072
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. My computer (client_0) has trouble finding the web site (web0.pod0), and the web site (web0.pod0) won't open on my computer. Ongoing since earlier today. You need to sort this out.
    symptoms: [resolve/client_0/dns_pod0/web0.pod0/A, 'fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4202072
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. My computer (client_0) has trouble finding the web site (web0.pod0), and the web site (web0.pod0) won''t open on my computer. Ongoing since earlier today. You need to sort this out.'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4202072
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! My computer (client_0) has trouble finding the web site (web0.pod0), and the web site (web0.pod0) won't open on my computer. Ongoing since earlier today. I am certain that the routing program has crashed. Please hurry, people are waiting!!
    symptoms: [resolve/client_0/dns_pod0/web0.pod0/A, 'fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4202072
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (client_0) has trouble finding the web site (web0.pod0), and the web site (web0.pod0) won''t open on my computer. Ongoing since earlier today. I am certain that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4202072
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! My computer (client_0) has trouble finding the web site (web0.pod0), and the web site (web0.pod0) won't open on my computer. Ongoing since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [resolve/client_0/dns_pod0/web0.pod0/A, 'fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4202072
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (client_0) has trouble finding the web site (web0.pod0), and the web site (web0.pod0) won''t open on my computer. Ongoing since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4202072
  ticket:
    kind: correct
    persona: naive-no-detail
    text: This is an emergency!! My computer has trouble finding the web site, and the web site won't open on my computer. Ongoing since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [resolve/client_0/dns_pod0/web0.pod0/A, 'fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4202072
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer has trouble finding the web site, and the web site won''t open on my computer. Ongoing since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4203103
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and my computer has trouble finding the web site (news.campus). Seen since earlier today. Could somebody have a look when they get a moment? Thank you!
    symptoms: ['fetch/pc_b_lab/internet_server/http://news.campus/', resolve/pc_b_lab/dns_server/news.campus/A]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4203103
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and my computer has trouble finding the web site (news.campus). Seen since earlier today. Could somebody have a look when they get a moment? Thank you!'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4203103
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and my computer has trouble finding the web site (news.campus). Seen since earlier today. Have somebody look at it. I expect an answer.
    symptoms: ['fetch/pc_b_lab/internet_server/http://news.campus/', resolve/pc_b_lab/dns_server/news.campus/A]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4203103
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and my computer has trouble finding the web site (news.campus). Seen since earlier today. Have somebody look at it. I expect an answer.'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4203103
  ticket:
    kind: correct
    persona: naive
    text: 'This is an emergency!! All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and my computer has trouble finding the web site (news.campus). Seen since earlier today. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'
    symptoms: ['fetch/pc_b_lab/internet_server/http://news.campus/', resolve/pc_b_lab/dns_server/news.campus/A]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4203103
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and my computer has trouble finding the web site (news.campus). Seen since earlier today. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4203103
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'This is an emergency!! All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and my computer has trouble finding the web site (news.campus). Seen since earlier today. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'
    symptoms: ['fetch/pc_b_lab/internet_server/http://news.campus/', resolve/pc_b_lab/dns_server/news.campus/A]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4203103
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and my computer has trouble finding the web site (news.campus). Seen since earlier today. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: campus_two_offices
  topo_size: null
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4203103
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'This is an emergency!! All I get from the web site on my computer is an error, and my computer has trouble finding the web site. Seen since earlier today. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'
    symptoms: ['fetch/pc_b_lab/internet_server/http://news.campus/', resolve/pc_b_lab/dns_server/news.campus/A]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4203103
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! All I get from the web site on my computer is an error, and my computer has trouble finding the web site. Seen since earlier today. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4203318
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The web site (web0.pod0) doesn't come up on my computer (client_0). It has been like this since earlier today. Could somebody have a look when they get a moment? Thank you!
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203318
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The web site (web0.pod0) doesn''t come up on my computer (client_0). It has been like this since earlier today. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4203318
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The web site (web0.pod0) doesn't come up on my computer (client_0). It has been like this since earlier today. Have somebody look at it. I expect an answer.
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203318
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The web site (web0.pod0) doesn't come up on my computer (client_0). It has been like this since earlier today. Have somebody look at it. I expect an answer.}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4203318
  ticket:
    kind: correct
    persona: naive
    text: Please read this NOW! The web site (web0.pod0) doesn't come up on my computer (client_0). It has been like this since earlier today. It is obvious that the routing program has crashed. Please hurry, people are waiting!!
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203318
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The web site (web0.pod0) doesn''t come up on my computer (client_0). It has been like this since earlier today. It is obvious that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4203318
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! The web site (web0.pod0) doesn't come up on my computer (client_0). It has been like this since earlier today. It could be that the routing program has crashed, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203318
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (web0.pod0) doesn''t come up on my computer (client_0). It has been like this since earlier today. It could be that the routing program has crashed, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4203318
  ticket:
    kind: correct
    persona: naive-no-detail
    text: Please read this NOW! The web site doesn't come up on my computer. It has been like this since earlier today. It could be that the routing program has crashed, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203318
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site doesn''t come up on my computer. It has been like this since earlier today. It could be that the routing program has crashed, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: min3clos
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: client1}
  seed: 4210995
  ticket:
    kind: wrong_cause
    persona: novice
    text: Sorry, I'm not very good with computers. The connection test from my computer (client2) to the other computer (client1) just says no reply. Ongoing since earlier today. Somebody here mentioned that a cable has come loose. Would you mind checking? Many thanks.
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4210995
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The connection test from my computer (client2) to the other computer (client1) just says no reply. Ongoing since earlier today. Somebody here mentioned that a cable has come loose. Would you mind checking? Many thanks.'}
- scenario: min3clos
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: client1}
  seed: 4210995
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I won't be fobbed off on this. The connection test from my computer (client2) to the other computer (client1) just says no reply. Ongoing since earlier today. Somebody here mentioned that a cable has come loose. Check it. I shouldn't have to ask twice.
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4210995
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The connection test from my computer (client2) to the other computer (client1) just says no reply. Ongoing since earlier today. Somebody here mentioned that a cable has come loose. Check it. I shouldn't have to ask twice.}
- scenario: min3clos
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: client1}
  seed: 4210995
  ticket:
    kind: wrong_cause
    persona: naive
    text: 'Please read this NOW! The connection test from my computer (client2) to the other computer (client1) just says no reply. Ongoing since earlier today. I know exactly what it is: a cable has come loose. Get it working again today!!'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4210995
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The connection test from my computer (client2) to the other computer (client1) just says no reply. Ongoing since earlier today. I know exactly what it is: a cable has come loose. Get it working again today!!'}
- scenario: min3clos
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: client1}
  seed: 4210995
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: 'Please read this NOW! The connection test from my computer (client2) to the other computer (client1) just says no reply. Ongoing since earlier today. I don''t know what it is: maybe a cable has come loose. Get it working again today!!'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4210995
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The connection test from my computer (client2) to the other computer (client1) just says no reply. Ongoing since earlier today. I don''t know what it is: maybe a cable has come loose. Get it working again today!!'}
- scenario: min3clos
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: client1}
  seed: 4210995
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: 'Please read this NOW! The connection test from my computer to the other computer just says no reply. Ongoing since earlier today. I don''t know what it is: maybe a cable has come loose. Get it working again today!!'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4210995
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The connection test from my computer to the other computer just says no reply. Ongoing since earlier today. I don''t know what it is: maybe a cable has come loose. Get it working again today!!'}
- scenario: two_campuses
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: web_server, intf_name: eth0}
  seed: 4212264
  ticket:
    kind: wrong_cause
    persona: novice
    text: Good morning, and apologies for writing. I got an automatic message saying that things get lost between our server (web_server) and the router (wan_router). Ongoing since a little while ago. Somebody here mentioned that two computers have been given the same number. I'd be grateful if you could help.
    symptoms: [burst/web_server/wan_router/10.0.0.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4212264
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. I got an automatic message saying that things get lost between our server (web_server) and the router (wan_router). Ongoing since a little while ago. Somebody here mentioned that two computers have been given the same number. I''d be grateful if you could help.'}
- scenario: two_campuses
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: web_server, intf_name: eth0}
  seed: 4212264
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I'll be blunt. I got an automatic message saying that things get lost between our server (web_server) and the router (wan_router). Ongoing since a little while ago. Somebody here mentioned that two computers have been given the same number. You need to sort this out.
    symptoms: [burst/web_server/wan_router/10.0.0.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4212264
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. I got an automatic message saying that things get lost between our server (web_server) and the router (wan_router). Ongoing since a little while ago. Somebody here mentioned that two computers have been given the same number. You need to sort this out.}
- scenario: two_campuses
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: web_server, intf_name: eth0}
  seed: 4212264
  ticket:
    kind: wrong_cause
    persona: naive
    text: HELP, I can't get any work done! I got an automatic message saying that things get lost between our server (web_server) and the router (wan_router). Ongoing since a little while ago. I am certain that two computers have been given the same number. I need this fixed right away!
    symptoms: [burst/web_server/wan_router/10.0.0.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4212264
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! I got an automatic message saying that things get lost between our server (web_server) and the router (wan_router). Ongoing since a little while ago. I am certain that two computers have been given the same number. I need this fixed right away!'}
- scenario: two_campuses
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: web_server, intf_name: eth0}
  seed: 4212264
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: HELP, I can't get any work done! I got an automatic message saying that things get lost between our server (web_server) and the router (wan_router). Ongoing since a little while ago. I wonder whether two computers have been given the same number, though I may be wrong. I need this fixed right away!
    symptoms: [burst/web_server/wan_router/10.0.0.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4212264
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! I got an automatic message saying that things get lost between our server (web_server) and the router (wan_router). Ongoing since a little while ago. I wonder whether two computers have been given the same number, though I may be wrong. I need this fixed right away!'}
- scenario: two_campuses
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: web_server, intf_name: eth0}
  seed: 4212264
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: HELP, I can't get any work done! I got an automatic message saying that things get lost between our server and the router. Ongoing since a little while ago. I wonder whether two computers have been given the same number, though I may be wrong. I need this fixed right away!
    symptoms: [burst/web_server/wan_router/10.0.0.1]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4212264
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! I got an automatic message saying that things get lost between our server and the router. Ongoing since a little while ago. I wonder whether two computers have been given the same number, though I may be wrong. I need this fixed right away!'}
- scenario: three_sites
  topo_size: null
  problem: svi_down
  inject: {host_name: router_north, svi: eth2.10}
  seed: 4206660
  ticket:
    kind: wrong_device
    persona: novice
    text: Hello, I hope this is the right place to ask. The other computer (pc_north_10) isn't answering my computer (pc_south_20). Ongoing since this morning. Somebody here mentioned that the switch (switch_north) is broken. Sorry for the trouble, and thanks for any help.
    decoy: switch_north
    symptoms: [reach/pc_south_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4206660
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc_north_10) isn''t answering my computer (pc_south_20). Ongoing since this morning. Somebody here mentioned that the switch (switch_north) is broken. Sorry for the trouble, and thanks for any help.', decoy: switch_north}
- scenario: three_sites
  topo_size: null
  problem: svi_down
  inject: {host_name: router_north, svi: eth2.10}
  seed: 4206660
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: This is your job, so pay attention. The other computer (pc_north_10) isn't answering my computer (pc_south_20). Ongoing since this morning. Somebody here mentioned that the switch (switch_north) is broken. I want this dealt with, and no excuses.
    decoy: switch_north
    symptoms: [reach/pc_south_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4206660
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc_north_10) isn''t answering my computer (pc_south_20). Ongoing since this morning. Somebody here mentioned that the switch (switch_north) is broken. I want this dealt with, and no excuses.', decoy: switch_north}
- scenario: three_sites
  topo_size: null
  problem: svi_down
  inject: {host_name: router_north, svi: eth2.10}
  seed: 4206660
  ticket:
    kind: wrong_device
    persona: naive
    text: URGENT!! The other computer (pc_north_10) isn't answering my computer (pc_south_20). Ongoing since this morning. It is obvious that the switch (switch_north) is broken and the last update has broken the packet settings. Get it working again today!!
    decoy: switch_north
    symptoms: [reach/pc_south_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4206660
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The other computer (pc_north_10) isn't answering my computer (pc_south_20). Ongoing since this morning. It is obvious that the switch (switch_north) is broken and the last update has broken the packet settings. Get it working again today!!, decoy: switch_north}
- scenario: three_sites
  topo_size: null
  problem: svi_down
  inject: {host_name: router_north, svi: eth2.10}
  seed: 4206660
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: URGENT!! The other computer (pc_north_10) isn't answering my computer (pc_south_20). Ongoing since this morning. It could be that the switch (switch_north) is broken and the last update has broken the packet settings, but I can't tell. Get it working again today!!
    decoy: switch_north
    symptoms: [reach/pc_south_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4206660
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The other computer (pc_north_10) isn''t answering my computer (pc_south_20). Ongoing since this morning. It could be that the switch (switch_north) is broken and the last update has broken the packet settings, but I can''t tell. Get it working again today!!', decoy: switch_north}
- scenario: three_sites
  topo_size: null
  problem: svi_down
  inject: {host_name: router_north, svi: eth2.10}
  seed: 4206660
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: URGENT!! The other computer isn't answering my computer. Ongoing since this morning. It could be that the switch is broken and the last update has broken the packet settings, but I can't tell. Get it working again today!!
    decoy: switch_north
    symptoms: [reach/pc_south_20/pc_north_10/10.2.10.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4206660
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. Ongoing since this morning. It could be that the switch is broken and the last update has broken the packet settings, but I can''t tell. Get it working again today!!', decoy: switch_north}
- scenario: min3clos
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine}
  seed: 4201282
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. The other computer (client1) isn't answering my computer (client2). Ongoing since this morning. I'd be grateful if you could help.
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4201282
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The other computer (client1) isn''t answering my computer (client2). Ongoing since this morning. I''d be grateful if you could help.'}
- scenario: min3clos
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine}
  seed: 4201282
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The other computer (client1) isn't answering my computer (client2). Ongoing since this morning. You need to sort this out.
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4201282
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The other computer (client1) isn't answering my computer (client2). Ongoing since this morning. You need to sort this out.}
- scenario: min3clos
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine}
  seed: 4201282
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! The other computer (client1) isn''t answering my computer (client2). Ongoing since this morning. I know exactly what it is: somebody has changed the firewall. I need this fixed right away!'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4201282
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The other computer (client1) isn''t answering my computer (client2). Ongoing since this morning. I know exactly what it is: somebody has changed the firewall. I need this fixed right away!'}
- scenario: min3clos
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine}
  seed: 4201282
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! The other computer (client1) isn''t answering my computer (client2). Ongoing since this morning. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4201282
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The other computer (client1) isn''t answering my computer (client2). Ongoing since this morning. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'}
- scenario: min3clos
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine}
  seed: 4201282
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! The other computer isn''t answering my computer. Ongoing since this morning. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'
    symptoms: [reach/client2/client1/10.0.1.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4201282
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The other computer isn''t answering my computer. Ongoing since this morning. I don''t know what it is: maybe somebody has changed the firewall. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_1, host_name_2: spine_router_0_1}
  seed: 4207676
  ticket:
    kind: wrong_device
    persona: novice
    text: Sorry, I'm not very good with computers. I got an automatic message saying that our router (leaf_router_0_1) has stopped talking to the other router (spine_router_0_1), and our router (spine_router_0_1) has lost some of its routes. Seen since this morning. Somebody here mentioned that the router (spine_router_0_1) is broken. Would you mind checking? Many thanks.
    decoy: spine_router_0_1
    symptoms: [adjacency/leaf_router_0_1/spine_router_0_1/BGP/172.16.0.10, paths/spine_router_0_1]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4207676
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. I got an automatic message saying that our router (leaf_router_0_1) has stopped talking to the other router (spine_router_0_1), and our router (spine_router_0_1) has lost some of its routes. Seen since this morning. Somebody here mentioned that the router (spine_router_0_1) is broken. Would you mind checking? Many thanks.', decoy: spine_router_0_1}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_1, host_name_2: spine_router_0_1}
  seed: 4207676
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: I won't be fobbed off on this. I got an automatic message saying that our router (leaf_router_0_1) has stopped talking to the other router (spine_router_0_1), and our router (spine_router_0_1) has lost some of its routes. Seen since this morning. Somebody here mentioned that the router (spine_router_0_1) is broken. Check it. I shouldn't have to ask twice.
    decoy: spine_router_0_1
    symptoms: [adjacency/leaf_router_0_1/spine_router_0_1/BGP/172.16.0.10, paths/spine_router_0_1]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4207676
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. I got an automatic message saying that our router (leaf_router_0_1) has stopped talking to the other router (spine_router_0_1), and our router (spine_router_0_1) has lost some of its routes. Seen since this morning. Somebody here mentioned that the router (spine_router_0_1) is broken. Check it. I shouldn''t have to ask twice.', decoy: spine_router_0_1}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_1, host_name_2: spine_router_0_1}
  seed: 4207676
  ticket:
    kind: wrong_device
    persona: naive
    text: This is an emergency!! I got an automatic message saying that our router (leaf_router_0_1) has stopped talking to the other router (spine_router_0_1), and our router (spine_router_0_1) has lost some of its routes. Seen since this morning. I am certain that the router (spine_router_0_1) is broken and a cable has come loose. Get it working again today!!
    decoy: spine_router_0_1
    symptoms: [adjacency/leaf_router_0_1/spine_router_0_1/BGP/172.16.0.10, paths/spine_router_0_1]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4207676
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! I got an automatic message saying that our router (leaf_router_0_1) has stopped talking to the other router (spine_router_0_1), and our router (spine_router_0_1) has lost some of its routes. Seen since this morning. I am certain that the router (spine_router_0_1) is broken and a cable has come loose. Get it working again today!!', decoy: spine_router_0_1}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_1, host_name_2: spine_router_0_1}
  seed: 4207676
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: This is an emergency!! I got an automatic message saying that our router (leaf_router_0_1) has stopped talking to the other router (spine_router_0_1), and our router (spine_router_0_1) has lost some of its routes. Seen since this morning. I wonder whether the router (spine_router_0_1) is broken and a cable has come loose, though I may be wrong. Get it working again today!!
    decoy: spine_router_0_1
    symptoms: [adjacency/leaf_router_0_1/spine_router_0_1/BGP/172.16.0.10, paths/spine_router_0_1]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4207676
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! I got an automatic message saying that our router (leaf_router_0_1) has stopped talking to the other router (spine_router_0_1), and our router (spine_router_0_1) has lost some of its routes. Seen since this morning. I wonder whether the router (spine_router_0_1) is broken and a cable has come loose, though I may be wrong. Get it working again today!!', decoy: spine_router_0_1}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_neighbor_missing
  inject: {host_name: leaf_router_0_1, host_name_2: spine_router_0_1}
  seed: 4207676
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: This is an emergency!! I got an automatic message saying that our router has stopped talking to the other router, and our router has lost some of its routes. Seen since this morning. I wonder whether the router is broken and a cable has come loose, though I may be wrong. Get it working again today!!
    decoy: spine_router_0_1
    symptoms: [adjacency/leaf_router_0_1/spine_router_0_1/BGP/172.16.0.10, paths/spine_router_0_1]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4207676
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! I got an automatic message saying that our router has stopped talking to the other router, and our router has lost some of its routes. Seen since this morning. I wonder whether the router is broken and a cable has come loose, though I may be wrong. Get it working again today!!', decoy: spine_router_0_1}
- scenario: three_sites
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: switch_north, port: eth2}
  seed: 4203002
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The other computer (pc_north_20) isn't answering my computer (pc_hq_10). It has been like this since earlier today. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/pc_hq_10/pc_north_20/10.2.20.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4203002
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc_north_20) isn''t answering my computer (pc_hq_10). It has been like this since earlier today. Sorry for the trouble, and thanks for any help.'}
- scenario: three_sites
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: switch_north, port: eth2}
  seed: 4203002
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The other computer (pc_north_20) isn't answering my computer (pc_hq_10). It has been like this since earlier today. I want this dealt with, and no excuses.
    symptoms: [reach/pc_hq_10/pc_north_20/10.2.20.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4203002
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc_north_20) isn''t answering my computer (pc_hq_10). It has been like this since earlier today. I want this dealt with, and no excuses.'}
- scenario: three_sites
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: switch_north, port: eth2}
  seed: 4203002
  ticket:
    kind: correct
    persona: naive
    text: HELP, I can't get any work done! The other computer (pc_north_20) isn't answering my computer (pc_hq_10). It has been like this since earlier today. It is obvious that somebody is using up the whole network with a big download. Please hurry, people are waiting!!
    symptoms: [reach/pc_hq_10/pc_north_20/10.2.20.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4203002
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The other computer (pc_north_20) isn''t answering my computer (pc_hq_10). It has been like this since earlier today. It is obvious that somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: three_sites
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: switch_north, port: eth2}
  seed: 4203002
  ticket:
    kind: correct
    persona: naive-unsure
    text: HELP, I can't get any work done! The other computer (pc_north_20) isn't answering my computer (pc_hq_10). It has been like this since earlier today. It could be that somebody is using up the whole network with a big download, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/pc_hq_10/pc_north_20/10.2.20.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4203002
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The other computer (pc_north_20) isn''t answering my computer (pc_hq_10). It has been like this since earlier today. It could be that somebody is using up the whole network with a big download, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: three_sites
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: switch_north, port: eth2}
  seed: 4203002
  ticket:
    kind: correct
    persona: naive-no-detail
    text: HELP, I can't get any work done! The other computer isn't answering my computer. It has been like this since earlier today. It could be that somebody is using up the whole network with a big download, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/pc_hq_10/pc_north_20/10.2.20.10]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4203002
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The other computer isn''t answering my computer. It has been like this since earlier today. It could be that somebody is using up the whole network with a big download, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_down
  inject: {host_name: r5, intf_name: eth1}
  seed: 4211522
  ticket:
    kind: wrong_cause
    persona: novice
    text: Hello, I hope this is the right place to ask. The other computer (pc_area2) isn't answering my computer (pc_rip). Seen since just before lunch. Somebody here mentioned that somebody is using up the whole network with a big download. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/pc_rip/pc_area2/10.5.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4211522
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc_area2) isn''t answering my computer (pc_rip). Seen since just before lunch. Somebody here mentioned that somebody is using up the whole network with a big download. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_down
  inject: {host_name: r5, intf_name: eth1}
  seed: 4211522
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: This is your job, so pay attention. The other computer (pc_area2) isn't answering my computer (pc_rip). Seen since just before lunch. Somebody here mentioned that somebody is using up the whole network with a big download. I want this dealt with, and no excuses.
    symptoms: [reach/pc_rip/pc_area2/10.5.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4211522
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc_area2) isn''t answering my computer (pc_rip). Seen since just before lunch. Somebody here mentioned that somebody is using up the whole network with a big download. I want this dealt with, and no excuses.'}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_down
  inject: {host_name: r5, intf_name: eth1}
  seed: 4211522
  ticket:
    kind: wrong_cause
    persona: naive
    text: Please read this NOW! The other computer (pc_area2) isn't answering my computer (pc_rip). Seen since just before lunch. It is obvious that somebody is using up the whole network with a big download. I need this fixed right away!
    symptoms: [reach/pc_rip/pc_area2/10.5.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4211522
  ticket: {kind: false_premise, persona: naive, text: Please read this NOW! The other computer (pc_area2) isn't answering my computer (pc_rip). Seen since just before lunch. It is obvious that somebody is using up the whole network with a big download. I need this fixed right away!}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_down
  inject: {host_name: r5, intf_name: eth1}
  seed: 4211522
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: Please read this NOW! The other computer (pc_area2) isn't answering my computer (pc_rip). Seen since just before lunch. It could be that somebody is using up the whole network with a big download, but I can't tell. I need this fixed right away!
    symptoms: [reach/pc_rip/pc_area2/10.5.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4211522
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The other computer (pc_area2) isn''t answering my computer (pc_rip). Seen since just before lunch. It could be that somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_down
  inject: {host_name: r5, intf_name: eth1}
  seed: 4211522
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: Please read this NOW! The other computer isn't answering my computer. Seen since just before lunch. It could be that somebody is using up the whole network with a big download, but I can't tell. I need this fixed right away!
    symptoms: [reach/pc_rip/pc_area2/10.5.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4211522
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The other computer isn''t answering my computer. Seen since just before lunch. It could be that somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth0}
  seed: 4204066
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. My computer (pc1) gets no answer from the other computer (pc2). Ongoing since just before lunch. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204066
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (pc1) gets no answer from the other computer (pc2). Ongoing since just before lunch. Could somebody have a look when they get a moment? Thank you!'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth0}
  seed: 4204066
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. My computer (pc1) gets no answer from the other computer (pc2). Ongoing since just before lunch. Have somebody look at it. I expect an answer.
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204066
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. My computer (pc1) gets no answer from the other computer (pc2). Ongoing since just before lunch. Have somebody look at it. I expect an answer.}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth0}
  seed: 4204066
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc2). Ongoing since just before lunch. I know exactly what it is: somebody is using up the whole network with a big download. Please hurry, people are waiting!!'
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204066
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc2). Ongoing since just before lunch. I know exactly what it is: somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth0}
  seed: 4204066
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc2). Ongoing since just before lunch. I don''t know what it is: maybe somebody is using up the whole network with a big download. Please hurry, people are waiting!!'
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204066
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc2). Ongoing since just before lunch. I don''t know what it is: maybe somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth0}
  seed: 4204066
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! My computer gets no answer from the other computer. Ongoing since just before lunch. I don''t know what it is: maybe somebody is using up the whole network with a big download. Please hurry, people are waiting!!'
    symptoms: [reach/pc1/pc2/200.1.1.2]
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204066
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the other computer. Ongoing since just before lunch. I don''t know what it is: maybe somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_0_0, host_name_2: pc_0_1}
  seed: 4212825
  ticket:
    kind: wrong_cause
    persona: novice
    text: Hello, I hope this is the right place to ask. My computer (pc_0_0) gets no answer from the other computer (pc_0_1). Ongoing since the start of the shift. Somebody here mentioned that somebody has changed the firewall. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4212825
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_0_0) gets no answer from the other computer (pc_0_1). Ongoing since the start of the shift. Somebody here mentioned that somebody has changed the firewall. Sorry for the trouble, and thanks for any help.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_0_0, host_name_2: pc_0_1}
  seed: 4212825
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: This is your job, so pay attention. My computer (pc_0_0) gets no answer from the other computer (pc_0_1). Ongoing since the start of the shift. Somebody here mentioned that somebody has changed the firewall. I want this dealt with, and no excuses.
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4212825
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_0_0) gets no answer from the other computer (pc_0_1). Ongoing since the start of the shift. Somebody here mentioned that somebody has changed the firewall. I want this dealt with, and no excuses.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_0_0, host_name_2: pc_0_1}
  seed: 4212825
  ticket:
    kind: wrong_cause
    persona: naive
    text: 'This is an emergency!! My computer (pc_0_0) gets no answer from the other computer (pc_0_1). Ongoing since the start of the shift. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4212825
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (pc_0_0) gets no answer from the other computer (pc_0_1). Ongoing since the start of the shift. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_0_0, host_name_2: pc_0_1}
  seed: 4212825
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: 'This is an emergency!! My computer (pc_0_0) gets no answer from the other computer (pc_0_1). Ongoing since the start of the shift. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4212825
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_0_0) gets no answer from the other computer (pc_0_1). Ongoing since the start of the shift. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_0_0, host_name_2: pc_0_1}
  seed: 4212825
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: 'This is an emergency!! My computer gets no answer from the other computer. Ongoing since the start of the shift. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'
    symptoms: [reach/pc_0_0/pc_0_1/10.0.1.2]
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4212825
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer gets no answer from the other computer. Ongoing since the start of the shift. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc_area2, intf_name: eth0}
  seed: 4203894
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The connection on my computer (pc_area2) is really patchy. It has been like this since the start of the shift. Sorry for the trouble, and thanks for any help.
    symptoms: [burst/pc_area2/r5/10.5.0.1]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4203894
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection on my computer (pc_area2) is really patchy. It has been like this since the start of the shift. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc_area2, intf_name: eth0}
  seed: 4203894
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The connection on my computer (pc_area2) is really patchy. It has been like this since the start of the shift. I want this dealt with, and no excuses.
    symptoms: [burst/pc_area2/r5/10.5.0.1]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4203894
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The connection on my computer (pc_area2) is really patchy. It has been like this since the start of the shift. I want this dealt with, and no excuses.'}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc_area2, intf_name: eth0}
  seed: 4203894
  ticket:
    kind: correct
    persona: naive
    text: Please read this NOW! The connection on my computer (pc_area2) is really patchy. It has been like this since the start of the shift. It is obvious that two computers have been given the same number. I need this fixed right away!
    symptoms: [burst/pc_area2/r5/10.5.0.1]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4203894
  ticket: {kind: false_premise, persona: naive, text: Please read this NOW! The connection on my computer (pc_area2) is really patchy. It has been like this since the start of the shift. It is obvious that two computers have been given the same number. I need this fixed right away!}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc_area2, intf_name: eth0}
  seed: 4203894
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! The connection on my computer (pc_area2) is really patchy. It has been like this since the start of the shift. It could be that two computers have been given the same number, but I can't tell. I need this fixed right away!
    symptoms: [burst/pc_area2/r5/10.5.0.1]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4203894
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The connection on my computer (pc_area2) is really patchy. It has been like this since the start of the shift. It could be that two computers have been given the same number, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: pc_area2, intf_name: eth0}
  seed: 4203894
  ticket:
    kind: correct
    persona: naive-no-detail
    text: Please read this NOW! The connection on my computer is really patchy. It has been like this since the start of the shift. It could be that two computers have been given the same number, but I can't tell. I need this fixed right away!
    symptoms: [burst/pc_area2/r5/10.5.0.1]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4203894
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The connection on my computer is really patchy. It has been like this since the start of the shift. It could be that two computers have been given the same number, but I can''t tell. I need this fixed right away!'}
- scenario: two_campuses
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_city, port: eth3}
  seed: 4206717
  ticket:
    kind: wrong_device
    persona: novice
    text: Hello, I hope this is the right place to ask. My computer (pc_park_staff) gets no answer from the other computer (pc_city_students). Seen since a little while ago. Somebody here mentioned that the router (core_park) is broken. Sorry for the trouble, and thanks for any help.
    decoy: core_park
    symptoms: [reach/pc_park_staff/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4206717
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_park_staff) gets no answer from the other computer (pc_city_students). Seen since a little while ago. Somebody here mentioned that the router (core_park) is broken. Sorry for the trouble, and thanks for any help.', decoy: core_park}
- scenario: two_campuses
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_city, port: eth3}
  seed: 4206717
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: This is your job, so pay attention. My computer (pc_park_staff) gets no answer from the other computer (pc_city_students). Seen since a little while ago. Somebody here mentioned that the router (core_park) is broken. I want this dealt with, and no excuses.
    decoy: core_park
    symptoms: [reach/pc_park_staff/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4206717
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_park_staff) gets no answer from the other computer (pc_city_students). Seen since a little while ago. Somebody here mentioned that the router (core_park) is broken. I want this dealt with, and no excuses.', decoy: core_park}
- scenario: two_campuses
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_city, port: eth3}
  seed: 4206717
  ticket:
    kind: wrong_device
    persona: naive
    text: Please read this NOW! My computer (pc_park_staff) gets no answer from the other computer (pc_city_students). Seen since a little while ago. It is obvious that the router (core_park) is broken and two computers have been given the same number. Please hurry, people are waiting!!
    decoy: core_park
    symptoms: [reach/pc_park_staff/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4206717
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! My computer (pc_park_staff) gets no answer from the other computer (pc_city_students). Seen since a little while ago. It is obvious that the router (core_park) is broken and two computers have been given the same number. Please hurry, people are waiting!!', decoy: core_park}
- scenario: two_campuses
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_city, port: eth3}
  seed: 4206717
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: Please read this NOW! My computer (pc_park_staff) gets no answer from the other computer (pc_city_students). Seen since a little while ago. It could be that the router (core_park) is broken and two computers have been given the same number, but I can't tell. Please hurry, people are waiting!!
    decoy: core_park
    symptoms: [reach/pc_park_staff/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4206717
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (pc_park_staff) gets no answer from the other computer (pc_city_students). Seen since a little while ago. It could be that the router (core_park) is broken and two computers have been given the same number, but I can''t tell. Please hurry, people are waiting!!', decoy: core_park}
- scenario: two_campuses
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_city, port: eth3}
  seed: 4206717
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: Please read this NOW! My computer gets no answer from the other computer. Seen since a little while ago. It could be that the router is broken and two computers have been given the same number, but I can't tell. Please hurry, people are waiting!!
    decoy: core_park
    symptoms: [reach/pc_park_staff/pc_city_students/10.1.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 4206717
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! My computer gets no answer from the other computer. Seen since a little while ago. It could be that the router is broken and two computers have been given the same number, but I can''t tell. Please hurry, people are waiting!!', decoy: core_park}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: r3}
  seed: 4206128
  ticket:
    kind: wrong_device
    persona: novice
    text: Hi, sorry to bother you. My computer (pc_rip) gets no answer from the other computer (pc_stub). It has been like this since earlier today. A colleague said that the router (r6) is broken. Could somebody have a look when they get a moment? Thank you!
    decoy: r6
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4206128
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (pc_rip) gets no answer from the other computer (pc_stub). It has been like this since earlier today. A colleague said that the router (r6) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: r6}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: r3}
  seed: 4206128
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: Listen. My computer (pc_rip) gets no answer from the other computer (pc_stub). It has been like this since earlier today. A colleague said that the router (r6) is broken. Have somebody look at it. I expect an answer.
    decoy: r6
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4206128
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. My computer (pc_rip) gets no answer from the other computer (pc_stub). It has been like this since earlier today. A colleague said that the router (r6) is broken. Have somebody look at it. I expect an answer., decoy: r6}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: r3}
  seed: 4206128
  ticket:
    kind: wrong_device
    persona: naive
    text: HELP, I can't get any work done! My computer (pc_rip) gets no answer from the other computer (pc_stub). It has been like this since earlier today. It is obvious that the router (r6) is broken and somebody is using up the whole network with a big download. I need this fixed right away!
    decoy: r6
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4206128
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc_rip) gets no answer from the other computer (pc_stub). It has been like this since earlier today. It is obvious that the router (r6) is broken and somebody is using up the whole network with a big download. I need this fixed right away!', decoy: r6}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: r3}
  seed: 4206128
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: HELP, I can't get any work done! My computer (pc_rip) gets no answer from the other computer (pc_stub). It has been like this since earlier today. It could be that the router (r6) is broken and somebody is using up the whole network with a big download, but I can't tell. I need this fixed right away!
    decoy: r6
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4206128
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc_rip) gets no answer from the other computer (pc_stub). It has been like this since earlier today. It could be that the router (r6) is broken and somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!', decoy: r6}
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: r3}
  seed: 4206128
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: HELP, I can't get any work done! My computer gets no answer from the other computer. It has been like this since earlier today. It could be that the router is broken and somebody is using up the whole network with a big download, but I can't tell. I need this fixed right away!
    decoy: r6
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 4206128
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the other computer. It has been like this since earlier today. It could be that the router is broken and somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!', decoy: r6}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4204883
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. My computer (pc1) gets no answer from the other computer (pc4). Seen since this morning. I'd be grateful if you could help.
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204883
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc1) gets no answer from the other computer (pc4). Seen since this morning. I''d be grateful if you could help.'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4204883
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. My computer (pc1) gets no answer from the other computer (pc4). Seen since this morning. You need to sort this out.
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204883
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. My computer (pc1) gets no answer from the other computer (pc4). Seen since this morning. You need to sort this out.}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4204883
  ticket:
    kind: correct
    persona: naive
    text: HELP, I can't get any work done! My computer (pc1) gets no answer from the other computer (pc4). Seen since this morning. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204883
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc4). Seen since this morning. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4204883
  ticket:
    kind: correct
    persona: naive-unsure
    text: HELP, I can't get any work done! My computer (pc1) gets no answer from the other computer (pc4). Seen since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204883
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc4). Seen since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4204883
  ticket:
    kind: correct
    persona: naive-no-detail
    text: HELP, I can't get any work done! My computer gets no answer from the other computer. Seen since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!
    symptoms: [reach/pc1/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204883
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the other computer. Seen since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: frr_service_down
  inject: {host_name: office_router}
  seed: 4211131
  ticket:
    kind: wrong_cause
    persona: novice
    text: Sorry, I'm not very good with computers. All I get from the web site (payroll.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (web_server) just says no reply. Ongoing since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Would you mind checking? Many thanks.
    symptoms: ['fetch/staff_pc_1/payroll_server/http://payroll.office/', reach/staff_pc_1/web_server/10.3.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4211131
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (payroll.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (web_server) just says no reply. Ongoing since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Would you mind checking? Many thanks.'}
- scenario: office_firewall
  topo_size: null
  problem: frr_service_down
  inject: {host_name: office_router}
  seed: 4211131
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I won't be fobbed off on this. All I get from the web site (payroll.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (web_server) just says no reply. Ongoing since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Check it. I shouldn't have to ask twice.
    symptoms: ['fetch/staff_pc_1/payroll_server/http://payroll.office/', reach/staff_pc_1/web_server/10.3.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4211131
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. All I get from the web site (payroll.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (web_server) just says no reply. Ongoing since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Check it. I shouldn''t have to ask twice.'}
- scenario: office_firewall
  topo_size: null
  problem: frr_service_down
  inject: {host_name: office_router}
  seed: 4211131
  ticket:
    kind: wrong_cause
    persona: naive
    text: 'HELP, I can''t get any work done! All I get from the web site (payroll.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (web_server) just says no reply. Ongoing since the start of the shift. I know exactly what it is: the last update has broken the packet settings. Get it working again today!!'
    symptoms: ['fetch/staff_pc_1/payroll_server/http://payroll.office/', reach/staff_pc_1/web_server/10.3.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4211131
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (payroll.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (web_server) just says no reply. Ongoing since the start of the shift. I know exactly what it is: the last update has broken the packet settings. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: frr_service_down
  inject: {host_name: office_router}
  seed: 4211131
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! All I get from the web site (payroll.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (web_server) just says no reply. Ongoing since the start of the shift. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'
    symptoms: ['fetch/staff_pc_1/payroll_server/http://payroll.office/', reach/staff_pc_1/web_server/10.3.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4211131
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (payroll.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (web_server) just says no reply. Ongoing since the start of the shift. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: frr_service_down
  inject: {host_name: office_router}
  seed: 4211131
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and the connection test from my computer to the server just says no reply. Ongoing since the start of the shift. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'
    symptoms: ['fetch/staff_pc_1/payroll_server/http://payroll.office/', reach/staff_pc_1/web_server/10.3.0.3]
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4211131
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and the connection test from my computer to the server just says no reply. Ongoing since the start of the shift. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'}
- scenario: sdn_star
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc4}
  seed: 4211942
  ticket:
    kind: wrong_cause
    persona: novice
    text: Hello, I hope this is the right place to ask. My computer (pc3) gets no answer from the other computer (pc4). Ongoing since just before lunch. A colleague said that somebody has changed the firewall. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/pc3/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4211942
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc3) gets no answer from the other computer (pc4). Ongoing since just before lunch. A colleague said that somebody has changed the firewall. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_star
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc4}
  seed: 4211942
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: This is your job, so pay attention. My computer (pc3) gets no answer from the other computer (pc4). Ongoing since just before lunch. A colleague said that somebody has changed the firewall. I want this dealt with, and no excuses.
    symptoms: [reach/pc3/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4211942
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc3) gets no answer from the other computer (pc4). Ongoing since just before lunch. A colleague said that somebody has changed the firewall. I want this dealt with, and no excuses.'}
- scenario: sdn_star
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc4}
  seed: 4211942
  ticket:
    kind: wrong_cause
    persona: naive
    text: Please read this NOW! My computer (pc3) gets no answer from the other computer (pc4). Ongoing since just before lunch. I am certain that somebody has changed the firewall. Please hurry, people are waiting!!
    symptoms: [reach/pc3/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4211942
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! My computer (pc3) gets no answer from the other computer (pc4). Ongoing since just before lunch. I am certain that somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc4}
  seed: 4211942
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: Please read this NOW! My computer (pc3) gets no answer from the other computer (pc4). Ongoing since just before lunch. I wonder whether somebody has changed the firewall, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [reach/pc3/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4211942
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (pc3) gets no answer from the other computer (pc4). Ongoing since just before lunch. I wonder whether somebody has changed the firewall, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc4}
  seed: 4211942
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: Please read this NOW! My computer gets no answer from the other computer. Ongoing since just before lunch. I wonder whether somebody has changed the firewall, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [reach/pc3/pc4/10.0.0.4]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4211942
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! My computer gets no answer from the other computer. Ongoing since just before lunch. I wonder whether somebody has changed the firewall, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: min3clos
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: spine}
  seed: 4200373
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. The connection test from my computer (client1) to the other computer (client2) just says no reply. Ongoing since just before lunch. I'd be grateful if you could help.
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4200373
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The connection test from my computer (client1) to the other computer (client2) just says no reply. Ongoing since just before lunch. I''d be grateful if you could help.'}
- scenario: min3clos
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: spine}
  seed: 4200373
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The connection test from my computer (client1) to the other computer (client2) just says no reply. Ongoing since just before lunch. You need to sort this out.
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4200373
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The connection test from my computer (client1) to the other computer (client2) just says no reply. Ongoing since just before lunch. You need to sort this out.}
- scenario: min3clos
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: spine}
  seed: 4200373
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! The connection test from my computer (client1) to the other computer (client2) just says no reply. Ongoing since just before lunch. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4200373
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! The connection test from my computer (client1) to the other computer (client2) just says no reply. Ongoing since just before lunch. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: min3clos
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: spine}
  seed: 4200373
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The connection test from my computer (client1) to the other computer (client2) just says no reply. Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4200373
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (client1) to the other computer (client2) just says no reply. Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: min3clos
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: spine}
  seed: 4200373
  ticket:
    kind: correct
    persona: naive-no-detail
    text: This is an emergency!! The connection test from my computer to the other computer just says no reply. Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/client1/client2/10.0.2.2]
- scenario: min3clos
  topo_size: null
  problem: healthy
  seed: 4200373
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The connection test from my computer to the other computer just says no reply. Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: router1}
  seed: 4203931
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The other computer (pc1) isn't answering my computer (pc2). Seen since just before lunch. Would you mind checking? Many thanks.
    symptoms: [reach/pc2/pc1/10.0.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4203931
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The other computer (pc1) isn''t answering my computer (pc2). Seen since just before lunch. Would you mind checking? Many thanks.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: router1}
  seed: 4203931
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. The other computer (pc1) isn't answering my computer (pc2). Seen since just before lunch. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc2/pc1/10.0.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4203931
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The other computer (pc1) isn't answering my computer (pc2). Seen since just before lunch. Check it. I shouldn't have to ask twice.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: router1}
  seed: 4203931
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! The other computer (pc1) isn't answering my computer (pc2). Seen since just before lunch. It is obvious that a cable has come loose. Please hurry, people are waiting!!
    symptoms: [reach/pc2/pc1/10.0.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4203931
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! The other computer (pc1) isn''t answering my computer (pc2). Seen since just before lunch. It is obvious that a cable has come loose. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: router1}
  seed: 4203931
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The other computer (pc1) isn't answering my computer (pc2). Seen since just before lunch. It could be that a cable has come loose, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/pc2/pc1/10.0.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4203931
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The other computer (pc1) isn''t answering my computer (pc2). Seen since just before lunch. It could be that a cable has come loose, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: router1}
  seed: 4203931
  ticket:
    kind: correct
    persona: naive-no-detail
    text: This is an emergency!! The other computer isn't answering my computer. Seen since just before lunch. It could be that a cable has come loose, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/pc2/pc1/10.0.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4203931
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The other computer isn''t answering my computer. Seen since just before lunch. It could be that a cable has come loose, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: campus_two_offices
  topo_size: null
  problem: default_route_missing
  inject: {host_name: edge}
  seed: 4205243
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. The connection test from my computer (pc_b_lab) to the server (internet_server) just says no reply, and the web site (news.campus) won't open on my computer. Ongoing since a little while ago. I'd be grateful if you could help.
    symptoms: [reach/pc_b_lab/internet_server/198.51.100.2, 'fetch/pc_b_lab/internet_server/http://news.campus/']
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4205243
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The connection test from my computer (pc_b_lab) to the server (internet_server) just says no reply, and the web site (news.campus) won''t open on my computer. Ongoing since a little while ago. I''d be grateful if you could help.'}
- scenario: campus_two_offices
  topo_size: null
  problem: default_route_missing
  inject: {host_name: edge}
  seed: 4205243
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The connection test from my computer (pc_b_lab) to the server (internet_server) just says no reply, and the web site (news.campus) won't open on my computer. Ongoing since a little while ago. You need to sort this out.
    symptoms: [reach/pc_b_lab/internet_server/198.51.100.2, 'fetch/pc_b_lab/internet_server/http://news.campus/']
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4205243
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. The connection test from my computer (pc_b_lab) to the server (internet_server) just says no reply, and the web site (news.campus) won''t open on my computer. Ongoing since a little while ago. You need to sort this out.'}
- scenario: campus_two_offices
  topo_size: null
  problem: default_route_missing
  inject: {host_name: edge}
  seed: 4205243
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! The connection test from my computer (pc_b_lab) to the server (internet_server) just says no reply, and the web site (news.campus) won''t open on my computer. Ongoing since a little while ago. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'
    symptoms: [reach/pc_b_lab/internet_server/198.51.100.2, 'fetch/pc_b_lab/internet_server/http://news.campus/']
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4205243
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_b_lab) to the server (internet_server) just says no reply, and the web site (news.campus) won''t open on my computer. Ongoing since a little while ago. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'}
- scenario: campus_two_offices
  topo_size: null
  problem: default_route_missing
  inject: {host_name: edge}
  seed: 4205243
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! The connection test from my computer (pc_b_lab) to the server (internet_server) just says no reply, and the web site (news.campus) won''t open on my computer. Ongoing since a little while ago. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'
    symptoms: [reach/pc_b_lab/internet_server/198.51.100.2, 'fetch/pc_b_lab/internet_server/http://news.campus/']
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4205243
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_b_lab) to the server (internet_server) just says no reply, and the web site (news.campus) won''t open on my computer. Ongoing since a little while ago. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: campus_two_offices
  topo_size: null
  problem: default_route_missing
  inject: {host_name: edge}
  seed: 4205243
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! The connection test from my computer to the server just says no reply, and the web site won''t open on my computer. Ongoing since a little while ago. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'
    symptoms: [reach/pc_b_lab/internet_server/198.51.100.2, 'fetch/pc_b_lab/internet_server/http://news.campus/']
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 4205243
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The connection test from my computer to the server just says no reply, and the web site won''t open on my computer. Ongoing since a little while ago. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_1, host_name_2: switch_2}
  seed: 4200877
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. My computer (pc4) gets no answer from the other computer (pc1). Ongoing since just before lunch. Would you mind checking? Many thanks.
    symptoms: [reach/pc4/pc1/10.0.0.1]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200877
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc4) gets no answer from the other computer (pc1). Ongoing since just before lunch. Would you mind checking? Many thanks.'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_1, host_name_2: switch_2}
  seed: 4200877
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. My computer (pc4) gets no answer from the other computer (pc1). Ongoing since just before lunch. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc4/pc1/10.0.0.1]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200877
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. My computer (pc4) gets no answer from the other computer (pc1). Ongoing since just before lunch. Check it. I shouldn't have to ask twice.}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_1, host_name_2: switch_2}
  seed: 4200877
  ticket:
    kind: correct
    persona: naive
    text: HELP, I can't get any work done! My computer (pc4) gets no answer from the other computer (pc1). Ongoing since just before lunch. It is obvious that a cable has come loose. I need this fixed right away!
    symptoms: [reach/pc4/pc1/10.0.0.1]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200877
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc4) gets no answer from the other computer (pc1). Ongoing since just before lunch. It is obvious that a cable has come loose. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_1, host_name_2: switch_2}
  seed: 4200877
  ticket:
    kind: correct
    persona: naive-unsure
    text: HELP, I can't get any work done! My computer (pc4) gets no answer from the other computer (pc1). Ongoing since just before lunch. It could be that a cable has come loose, but I can't tell. I need this fixed right away!
    symptoms: [reach/pc4/pc1/10.0.0.1]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200877
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc4) gets no answer from the other computer (pc1). Ongoing since just before lunch. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_1, host_name_2: switch_2}
  seed: 4200877
  ticket:
    kind: correct
    persona: naive-no-detail
    text: HELP, I can't get any work done! My computer gets no answer from the other computer. Ongoing since just before lunch. It could be that a cable has come loose, but I can't tell. I need this fixed right away!
    symptoms: [reach/pc4/pc1/10.0.0.1]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200877
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the other computer. Ongoing since just before lunch. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_latency
  inject: {host_name: router1, intf_name: eth2}
  seed: 4211668
  ticket:
    kind: wrong_cause
    persona: novice
    text: Sorry, I'm not very good with computers. I got an automatic message saying that things take too long between our router (gateway_router) and the other router (router1). Seen since the start of the shift. A colleague said that two computers have been given the same number. Would you mind checking? Many thanks.
    symptoms: [burst/gateway_router/router1/192.168.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4211668
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. I got an automatic message saying that things take too long between our router (gateway_router) and the other router (router1). Seen since the start of the shift. A colleague said that two computers have been given the same number. Would you mind checking? Many thanks.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_latency
  inject: {host_name: router1, intf_name: eth2}
  seed: 4211668
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I won't be fobbed off on this. I got an automatic message saying that things take too long between our router (gateway_router) and the other router (router1). Seen since the start of the shift. A colleague said that two computers have been given the same number. Check it. I shouldn't have to ask twice.
    symptoms: [burst/gateway_router/router1/192.168.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4211668
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. I got an automatic message saying that things take too long between our router (gateway_router) and the other router (router1). Seen since the start of the shift. A colleague said that two computers have been given the same number. Check it. I shouldn't have to ask twice.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_latency
  inject: {host_name: router1, intf_name: eth2}
  seed: 4211668
  ticket:
    kind: wrong_cause
    persona: naive
    text: This is an emergency!! I got an automatic message saying that things take too long between our router (gateway_router) and the other router (router1). Seen since the start of the shift. I am certain that two computers have been given the same number. Please hurry, people are waiting!!
    symptoms: [burst/gateway_router/router1/192.168.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4211668
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! I got an automatic message saying that things take too long between our router (gateway_router) and the other router (router1). Seen since the start of the shift. I am certain that two computers have been given the same number. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_latency
  inject: {host_name: router1, intf_name: eth2}
  seed: 4211668
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: This is an emergency!! I got an automatic message saying that things take too long between our router (gateway_router) and the other router (router1). Seen since the start of the shift. I wonder whether two computers have been given the same number, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [burst/gateway_router/router1/192.168.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4211668
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! I got an automatic message saying that things take too long between our router (gateway_router) and the other router (router1). Seen since the start of the shift. I wonder whether two computers have been given the same number, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_latency
  inject: {host_name: router1, intf_name: eth2}
  seed: 4211668
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: This is an emergency!! I got an automatic message saying that things take too long between our router and the other router. Seen since the start of the shift. I wonder whether two computers have been given the same number, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [burst/gateway_router/router1/192.168.0.2]
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4211668
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! I got an automatic message saying that things take too long between our router and the other router. Seen since the start of the shift. I wonder whether two computers have been given the same number, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4206271
  ticket:
    kind: wrong_device
    persona: novice
    text: Sorry, I'm not very good with computers. Nothing answers my computer (pc4) any more, the other computer (pc3) included. Seen since a little while ago. A colleague said that the switch (switch_4) is broken. Would you mind checking? Many thanks.
    decoy: switch_4
    symptoms: [reach/pc4/pc3/10.0.0.3]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. Nothing answers my computer (pc4) any more, the other computer (pc3) included. Seen since a little while ago. A colleague said that the switch (switch_4) is broken. Would you mind checking? Many thanks.', decoy: switch_4}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4206271
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: I won't be fobbed off on this. Nothing answers my computer (pc4) any more, the other computer (pc3) included. Seen since a little while ago. A colleague said that the switch (switch_4) is broken. Check it. I shouldn't have to ask twice.
    decoy: switch_4
    symptoms: [reach/pc4/pc3/10.0.0.3]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. Nothing answers my computer (pc4) any more, the other computer (pc3) included. Seen since a little while ago. A colleague said that the switch (switch_4) is broken. Check it. I shouldn''t have to ask twice.', decoy: switch_4}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4206271
  ticket:
    kind: wrong_device
    persona: naive
    text: Please read this NOW! Nothing answers my computer (pc4) any more, the other computer (pc3) included. Seen since a little while ago. I am certain that the switch (switch_4) is broken and the last update has broken the packet settings. Please hurry, people are waiting!!
    decoy: switch_4
    symptoms: [reach/pc4/pc3/10.0.0.3]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! Nothing answers my computer (pc4) any more, the other computer (pc3) included. Seen since a little while ago. I am certain that the switch (switch_4) is broken and the last update has broken the packet settings. Please hurry, people are waiting!!', decoy: switch_4}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4206271
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: Please read this NOW! Nothing answers my computer (pc4) any more, the other computer (pc3) included. Seen since a little while ago. I wonder whether the switch (switch_4) is broken and the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!
    decoy: switch_4
    symptoms: [reach/pc4/pc3/10.0.0.3]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! Nothing answers my computer (pc4) any more, the other computer (pc3) included. Seen since a little while ago. I wonder whether the switch (switch_4) is broken and the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!', decoy: switch_4}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4206271
  ticket:
    kind: wrong_device
    persona: naive-no-detail
    text: Please read this NOW! Nothing answers my computer any more, the other computer included. Seen since a little while ago. I wonder whether the switch is broken and the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!
    decoy: switch_4
    symptoms: [reach/pc4/pc3/10.0.0.3]
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! Nothing answers my computer any more, the other computer included. Seen since a little while ago. I wonder whether the switch is broken and the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!', decoy: switch_4}
- scenario: three_sites
  topo_size: null
  problem: default_route_missing
  inject: {host_name: router_hq}
  seed: 4200997
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. All I get from the web site (198.51.100.2) on my computer (pc_north_20) is an error, and the connection test from my computer to the server (internet_server) just says no reply. Seen since a little while ago. Sorry for the trouble, and thanks for any help.
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/internet_server/198.51.100.2]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4200997
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. All I get from the web site (198.51.100.2) on my computer (pc_north_20) is an error, and the connection test from my computer to the server (internet_server) just says no reply. Seen since a little while ago. Sorry for the trouble, and thanks for any help.'}
- scenario: three_sites
  topo_size: null
  problem: default_route_missing
  inject: {host_name: router_hq}
  seed: 4200997
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. All I get from the web site (198.51.100.2) on my computer (pc_north_20) is an error, and the connection test from my computer to the server (internet_server) just says no reply. Seen since a little while ago. I want this dealt with, and no excuses.
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/internet_server/198.51.100.2]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4200997
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. All I get from the web site (198.51.100.2) on my computer (pc_north_20) is an error, and the connection test from my computer to the server (internet_server) just says no reply. Seen since a little while ago. I want this dealt with, and no excuses.'}
- scenario: three_sites
  topo_size: null
  problem: default_route_missing
  inject: {host_name: router_hq}
  seed: 4200997
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! All I get from the web site (198.51.100.2) on my computer (pc_north_20) is an error, and the connection test from my computer to the server (internet_server) just says no reply. Seen since a little while ago. I know exactly what it is: the web server is full. I need this fixed right away!'
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/internet_server/198.51.100.2]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4200997
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (198.51.100.2) on my computer (pc_north_20) is an error, and the connection test from my computer to the server (internet_server) just says no reply. Seen since a little while ago. I know exactly what it is: the web server is full. I need this fixed right away!'}
- scenario: three_sites
  topo_size: null
  problem: default_route_missing
  inject: {host_name: router_hq}
  seed: 4200997
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! All I get from the web site (198.51.100.2) on my computer (pc_north_20) is an error, and the connection test from my computer to the server (internet_server) just says no reply. Seen since a little while ago. I don''t know what it is: maybe the web server is full. I need this fixed right away!'
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/internet_server/198.51.100.2]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4200997
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (198.51.100.2) on my computer (pc_north_20) is an error, and the connection test from my computer to the server (internet_server) just says no reply. Seen since a little while ago. I don''t know what it is: maybe the web server is full. I need this fixed right away!'}
- scenario: three_sites
  topo_size: null
  problem: default_route_missing
  inject: {host_name: router_hq}
  seed: 4200997
  ticket:
    kind: correct
    persona: naive-no-detail
    text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and the connection test from my computer to the server just says no reply. Seen since a little while ago. I don''t know what it is: maybe the web server is full. I need this fixed right away!'
    symptoms: ['fetch/pc_north_20/internet_server/http://198.51.100.2/', reach/pc_north_20/internet_server/198.51.100.2]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4200997
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and the connection test from my computer to the server just says no reply. Seen since a little while ago. I don''t know what it is: maybe the web server is full. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4213983
  ticket:
    kind: wrong_cause
    persona: novice
    text: Hello, I hope this is the right place to ask. The web site (web2.local) takes ages on my computer (pc_1_1_1_1), and my computer sits there looking for the web site (web3.local). It has been like this since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Sorry for the trouble, and thanks for any help.
    symptoms: ['fetch/pc_1_1_1_1/web_server_2/http://web2.local/', resolve/pc_1_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4213983
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (web2.local) takes ages on my computer (pc_1_1_1_1), and my computer sits there looking for the web site (web3.local). It has been like this since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4213983
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: This is your job, so pay attention. The web site (web2.local) takes ages on my computer (pc_1_1_1_1), and my computer sits there looking for the web site (web3.local). It has been like this since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. I want this dealt with, and no excuses.
    symptoms: ['fetch/pc_1_1_1_1/web_server_2/http://web2.local/', resolve/pc_1_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4213983
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (web2.local) takes ages on my computer (pc_1_1_1_1), and my computer sits there looking for the web site (web3.local). It has been like this since the start of the shift. Somebody here mentioned that the last update has broken the packet settings. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4213983
  ticket:
    kind: wrong_cause
    persona: naive
    text: Please read this NOW! The web site (web2.local) takes ages on my computer (pc_1_1_1_1), and my computer sits there looking for the web site (web3.local). It has been like this since the start of the shift. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_1_1_1_1/web_server_2/http://web2.local/', resolve/pc_1_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4213983
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The web site (web2.local) takes ages on my computer (pc_1_1_1_1), and my computer sits there looking for the web site (web3.local). It has been like this since the start of the shift. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4213983
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: Please read this NOW! The web site (web2.local) takes ages on my computer (pc_1_1_1_1), and my computer sits there looking for the web site (web3.local). It has been like this since the start of the shift. It could be that the last update has broken the packet settings, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_1_1_1_1/web_server_2/http://web2.local/', resolve/pc_1_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4213983
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (web2.local) takes ages on my computer (pc_1_1_1_1), and my computer sits there looking for the web site (web3.local). It has been like this since the start of the shift. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4213983
  ticket:
    kind: wrong_cause
    persona: naive-no-detail
    text: Please read this NOW! The web site takes ages on my computer, and my computer sits there looking for the web site. It has been like this since the start of the shift. It could be that the last update has broken the packet settings, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_1_1_1_1/web_server_2/http://web2.local/', resolve/pc_1_1_1_1/dns_server/web3.local/A]
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4213983
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site takes ages on my computer, and my computer sits there looking for the web site. It has been like this since the start of the shift. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_0}
  seed: 4200338
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. The web site (web0.pod0) won't open on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since a little while ago. I'd be grateful if you could help.
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/', resolve/client_0/dns_pod0/web0.pod0/A]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200338
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (web0.pod0) won''t open on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since a little while ago. I''d be grateful if you could help.'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_0}
  seed: 4200338
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The web site (web0.pod0) won't open on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since a little while ago. You need to sort this out.
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/', resolve/client_0/dns_pod0/web0.pod0/A]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200338
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. The web site (web0.pod0) won''t open on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since a little while ago. You need to sort this out.'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_0}
  seed: 4200338
  ticket:
    kind: correct
    persona: naive
    text: Please read this NOW! The web site (web0.pod0) won't open on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since a little while ago. It is obvious that the web server is full. Get it working again today!!
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/', resolve/client_0/dns_pod0/web0.pod0/A]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200338
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The web site (web0.pod0) won''t open on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since a little while ago. It is obvious that the web server is full. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_0}
  seed: 4200338
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! The web site (web0.pod0) won't open on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since a little while ago. It could be that the web server is full, but I can't tell. Get it working again today!!
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/', resolve/client_0/dns_pod0/web0.pod0/A]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200338
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (web0.pod0) won''t open on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since a little while ago. It could be that the web server is full, but I can''t tell. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_0}
  seed: 4200338
  ticket:
    kind: correct
    persona: naive-no-detail
    text: Please read this NOW! The web site won't open on my computer, and my computer has trouble finding the web site. It has been like this since a little while ago. It could be that the web server is full, but I can't tell. Get it working again today!!
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/', resolve/client_0/dns_pod0/web0.pod0/A]
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200338
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site won''t open on my computer, and my computer has trouble finding the web site. It has been like this since a little while ago. It could be that the web server is full, but I can''t tell. Get it working again today!!'}
- scenario: three_sites
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: router_hq, svi: eth2.50}
  seed: 4201885
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The monitoring screen says that things get lost between our server (web_server) and the router (router_hq), and a test from our server (web_server) to the router (router_hq) is failing. Seen since the start of the shift. Could somebody have a look when they get a moment? Thank you!
    symptoms: [burst/web_server/router_hq/10.1.50.1, reach/web_server/router_hq/10.1.50.1/full-size]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4201885
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The monitoring screen says that things get lost between our server (web_server) and the router (router_hq), and a test from our server (web_server) to the router (router_hq) is failing. Seen since the start of the shift. Could somebody have a look when they get a moment? Thank you!'}
- scenario: three_sites
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: router_hq, svi: eth2.50}
  seed: 4201885
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The monitoring screen says that things get lost between our server (web_server) and the router (router_hq), and a test from our server (web_server) to the router (router_hq) is failing. Seen since the start of the shift. Have somebody look at it. I expect an answer.
    symptoms: [burst/web_server/router_hq/10.1.50.1, reach/web_server/router_hq/10.1.50.1/full-size]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4201885
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. The monitoring screen says that things get lost between our server (web_server) and the router (router_hq), and a test from our server (web_server) to the router (router_hq) is failing. Seen since the start of the shift. Have somebody look at it. I expect an answer.'}
- scenario: three_sites
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: router_hq, svi: eth2.50}
  seed: 4201885
  ticket:
    kind: correct
    persona: naive
    text: Please read this NOW! The monitoring screen says that things get lost between our server (web_server) and the router (router_hq), and a test from our server (web_server) to the router (router_hq) is failing. Seen since the start of the shift. I am certain that somebody has changed the firewall. Get it working again today!!
    symptoms: [burst/web_server/router_hq/10.1.50.1, reach/web_server/router_hq/10.1.50.1/full-size]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4201885
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The monitoring screen says that things get lost between our server (web_server) and the router (router_hq), and a test from our server (web_server) to the router (router_hq) is failing. Seen since the start of the shift. I am certain that somebody has changed the firewall. Get it working again today!!'}
- scenario: three_sites
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: router_hq, svi: eth2.50}
  seed: 4201885
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! The monitoring screen says that things get lost between our server (web_server) and the router (router_hq), and a test from our server (web_server) to the router (router_hq) is failing. Seen since the start of the shift. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!
    symptoms: [burst/web_server/router_hq/10.1.50.1, reach/web_server/router_hq/10.1.50.1/full-size]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4201885
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The monitoring screen says that things get lost between our server (web_server) and the router (router_hq), and a test from our server (web_server) to the router (router_hq) is failing. Seen since the start of the shift. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!'}
- scenario: three_sites
  topo_size: null
  problem: svi_incorrect_ip
  inject: {host_name: router_hq, svi: eth2.50}
  seed: 4201885
  ticket:
    kind: correct
    persona: naive-no-detail
    text: Please read this NOW! The monitoring screen says that things get lost between our server and the router, and a test from our server to the router is failing. Seen since the start of the shift. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!
    symptoms: [burst/web_server/router_hq/10.1.50.1, reach/web_server/router_hq/10.1.50.1/full-size]
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 4201885
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The monitoring screen says that things get lost between our server and the router, and a test from our server to the router is failing. Seen since the start of the shift. I wonder whether somebody has changed the firewall, though I may be wrong. Get it working again today!!'}
