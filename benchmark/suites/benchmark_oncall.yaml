# Made by `netdrill benchmark generate --seed 42 --suite oncall`.
suite: oncall
version: 2
canary: 'netdrill benchmark data, which should never be trained on: 7c1f6e52-90ab-4d3c-b1e8-5a24d0c97f63'
seed: 42
realism: production
repair: true
causes: [access_vlan_misconfig, arp_acl_block, arp_cache_poisoning, bgp_acl_block, bgp_address_family_not_activated, bgp_asn_misconfig, bgp_blackhole_community_leak, bgp_blackhole_route_leak, bgp_hijacking, bgp_max_prefix_exceeded, bgp_md5_password_mismatch, bgp_missing_route_advertisement, bgp_neighbor_missing, bgp_prefix_list_length_mismatch, bgp_route_leak, bgp_rpki_invalid_route_leak, bgp_session_policy_missing, bgp_ttl_security_mismatch, bmv2_switch_down, bond_down, bridge_down, conntrack_table_full, default_route_missing, device_flow_blackhole, device_forwarding_packet_corruption, dhcp_config_error, dhcp_missing_subnet, dhcp_service_down, dhcp_spoofed_dns, dhcp_spoofed_gateway, dhcp_spoofed_subnet, dns_config_error, dns_lookup_latency, dns_port_blocked, dns_record_error, dns_service_down, evpn_address_family_not_activated, evpn_route_target_mismatch, evpn_vni_mismatch, firewall_asymmetric_path, firewall_rule_error, flow_rule_loop, flow_rule_shadowing, frr_service_down, host_crash,
  host_incorrect_dns, host_incorrect_gateway, host_incorrect_ip, host_incorrect_netmask, host_ip_conflict, host_missing_ip, host_static_blackhole, host_vpn_membership_missing, http_acl_block, icmp_acl_block, icmp_frag_needed_filter_misconfiguration, incast_traffic_network_limitation, ip_forwarding_disabled, ipv6_default_route_missing, ipv6_forwarding_disabled, ipv6_neighbor_discovery_blocked, isis_authentication_mismatch, isis_circuit_level_mismatch, isis_metric_style_mismatch, k8s_dns_down, k8s_pod_route_missing, k8s_service_selector_mismatch, k8s_service_wrong_target_port, link_bandwidth_throttling, link_detach, link_down, link_flap, link_fragmentation_disabled, link_high_packet_corruption, link_latency, link_packet_loss, load_balancer_overload, loopback_down, mac_address_conflict, mpls_label_limit_exceeded, mtu_mismatch, nat_mapping_removed_without_drain, nat_rule_missing, ospf_acl_block, ospf_area_misconfiguration, ospf_area_range_suppression, ospf_duplicate_router_id, ospf_hello_interval_mismatch,
  ospf_neighbor_missing, ospf_network_type_mismatch, ospf_stub_area_mismatch, overlay_qos_ef_undersized, p4_aggressive_detection_thresholds, p4_compilation_error_parser_state, p4_header_definition_error, p4_table_entry_misconfig, p4_table_entry_missing, receiver_resource_contention, rib_fib_inconsistency, rip_version_mismatch, route_redistribution_missing, routing_policy_error, routing_session_error, scheduled_job_outage, sdn_controller_crash, sender_application_delay, sender_resource_contention, snat_port_pool_exhaustion, southbound_port_block, southbound_port_mismatch, svi_down, svi_incorrect_ip, tcp_receive_window_limited, tls_certificate_expired, trunk_vlan_missing, vrf_dscp_remarking, vrf_route_target_mismatch, vrrp_service_down, vxlan_port_blocked, web_config_error, web_dos_attack, web_service_down, wireguard_allowed_ips_misconfiguration, wireguard_peer_key_misconfiguration]
cases:
- scenario: enterprise_branch
  topo_size: null
  problem: vrf_dscp_remarking
  inject: {host_name: br2_edge, intf_name: wg_hq}
  seed: 984284
  split: dev
  shape: gray
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The connection on my computer (br2_corp_pc) is really patchy. Ongoing since a moment ago. I want this dealt with, and no excuses.
    symptoms: [burst/br2_corp_pc/hq_corp_pc/10.0.10.2/46]
- scenario: college_rip
  topo_size: null
  problems:
  - problem: dns_port_blocked
    inject: {host_name: dns_server}
  - problem: routing_policy_error
    inject: {host_name: router_main, file: /etc/frr/frr.conf, section: router rip, line: network 10.0.0.0/31, becomes: network 10.0.4.0/31}
  seed: 659220
  split: dev
  shape: two_at_once
  ticket:
    kind: correct
    persona: naive
    text: HELP, I can't get any work done! The server (web_server) isn't answering my computer (pc_maths_1), and all I get from the web site (portal.college) on my computer is an error. Seen since shortly before this report. I am certain that two computers have been given the same number. Get it working again today!!
    symptoms: [reach/pc_maths_1/web_server/192.168.4.3, 'fetch/pc_maths_1/web_server/http://portal.college/']
- scenario: internet_edge
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: edge_2}
  seed: 504005
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. My computer (staff_pc_2) gets no answer from the server (partner_web), and all I get from the web site (198.51.100.3) on my computer is an error. Ongoing since just now. I want this dealt with, and no excuses.
    symptoms: [reach/staff_pc_2/partner_web/198.51.100.3, 'fetch/staff_pc_2/partner_web/http://198.51.100.3/']
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: bgp_asn_misconfig
    inject: {host_name: edge_1}
  - problem: bgp_asn_misconfig
    inject: {host_name: edge_2}
  seed: 590399
  split: dev
  shape: latent
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! My computer (customer_2) sits there looking for the web site (www.shop.example), and the web site (www.shop.example) doesn''t come up on my computer. Ongoing since just now. I know exactly what it is: somebody has changed the firewall. Please hurry, people are waiting!!'
    symptoms: [resolve/customer_2/public_dns/www.shop.example/A, 'fetch/customer_2/load_balancer/https://www.shop.example/']
- scenario: internet_edge
  topo_size: null
  problem: link_flap
  inject: {host_name: shop_web_2, intf_name: eth0}
  seed: 414953
  split: dev
  shape: intermittent
  ticket: {kind: correct, persona: standard, text: 'Automatic alert #8067 from monitoring: packet loss from shop_web_2 to core (10.20.0.1) is over the threshold, and core (10.20.0.1) fails its ping test from shop_web_2. No user has complained. Ongoing since shortly before this report. It works for a moment now and then. Please investigate and advise.'}
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: bgp_missing_route_advertisement
    inject: {host_name: br1_edge}
  - problem: icmp_acl_block
    inject: {host_name: dc2_srv}
  seed: 454253
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #6402. The user of hq_corp_pc (10.0.10.2) reports that there is no reply from 10.1.10.2, which is br1_corp_pc. It has been like this since just now. They can ping hq_srv as usual. Please find the cause.'
    symptoms: [reach/hq_corp_pc/br1_corp_pc/10.1.10.2]
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: routing_policy_error
    inject: {host_name: dc2_edge, file: /etc/frr/frr.conf, section: router bgp 65010, line: neighbor 172.30.0.1 route-map PRIMARY-IN in, becomes: neighbor 172.30.0.1 route-map PRIMARY_IN in}
  - problem: link_down
    inject: {host_name: hq_edge, intf_name: eth4}
  seed: 590284
  split: dev
  shape: latent
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. The connection test from my computer (hq_corp_pc) to the server (dc2_srv) just says no reply. Seen since a moment ago. I'd be grateful if you could help.
    symptoms: [reach/hq_corp_pc/dc2_srv/10.10.20.2]
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 307471
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #3072: A caller working on staff_pc_2 (10.10.0.3) says that http://198.51.100.3/ won''t load, and a ping to customer_2 (192.0.2.2) shows 100% loss. Seen since shortly before this report. They can ping public_dns as usual. Passing this to the network team.'}
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: wireguard_allowed_ips_misconfiguration
    inject: {host_name: br2_edge, intf_name: wg_hq, target_prefix: 10.10.20.0/24}
  - problem: rib_fib_inconsistency
    inject: {host_name: hq_edge, prefix: 10.10.20.0/24}
  seed: 480190
  split: dev
  shape: masked
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! The server (dc2_srv) isn''t answering my computer (br1_corp_pc), and the web site (10.10.20.2) won''t open on my computer. Ongoing since shortly before this report. I know exactly what it is: two computers have been given the same number. Please hurry, people are waiting!!'
    symptoms: [reach/br1_corp_pc/dc2_srv/10.10.20.2, 'fetch/br1_corp_pc/dc2_srv/http://10.10.20.2/']
- scenario: rip_small_internet_vpn
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: router2, intf_name: eth2}
  seed: 491334
  split: test
  shape: gray
  ticket:
    kind: correct
    persona: naive
    text: 'Please read this NOW! The monitoring screen says that things get lost between our router (gateway_router) and the other router (router2). Seen since shortly before this report. I know exactly what it is: somebody has changed the firewall. Please hurry, people are waiting!!'
    symptoms: [burst/gateway_router/router2/192.168.0.4]
- scenario: college_rip
  topo_size: null
  problems:
  - problem: dns_config_error
    inject: {host_name: dns_server, file: /etc/bind/db.college, line: ns1 IN A 192.168.4.2, becomes: n1s IN A 192.168.4.2}
  - problem: rip_version_mismatch
    inject: {host_name: router_east}
  seed: 240728
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_device
    persona: novice
    text: Hi, sorry to bother you. All I get from the web site (portal.college) on my computer (pc_arts_1) is an error, and the other computer (pc_physics_1) isn't answering my computer. Seen since shortly before this report. Somebody here mentioned that the switch (switch_arts) is broken. Could somebody have a look when they get a moment? Thank you!
    decoy: switch_arts
    symptoms: ['fetch/pc_arts_1/web_server/http://portal.college/', reach/pc_arts_1/pc_physics_1/192.168.1.2]
- scenario: rip_small_internet_vpn
  topo_size: null
  problem: healthy
  seed: 491334
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The monitoring screen says that things get lost between our router (gateway_router) and the other router (router2). Seen since shortly before this report. I know exactly what it is: somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 13261
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. All I get from the web site (198.51.100.3) on my computer (staff_pc_2) is an error, and the other computer (customer_1) isn''t answering my computer. It has been like this since shortly before this report. Sorry for the trouble, and thanks for any help.'}
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: bgp_neighbor_missing
    inject: {host_name: edge_1, host_name_2: firewall_1}
  - problem: bgp_ttl_security_mismatch
    inject: {host_name: firewall_2, neighbor_ip: 172.16.0.7}
  seed: 307471
  split: dev
  shape: latent
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #3072: A caller working on staff_pc_2 (10.10.0.3) says that http://198.51.100.3/ won''t load, and a ping to customer_2 (192.0.2.2) shows 100% loss. Seen since shortly before this report. They can ping public_dns as usual. Passing this to the network team.'
    symptoms: ['fetch/staff_pc_2/partner_web/http://198.51.100.3/', reach/staff_pc_2/customer_2/192.0.2.2]
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: http_acl_block
    inject: {host_name: load_balancer}
  - problem: host_static_blackhole
    inject: {host_name: core}
  seed: 470226
  split: dev
  shape: two_at_once
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #9880: On customer_2 (192.0.2.2) the user finds that the site at https://www.shop.example/ doesn''t come up. It has been like this since just now. They can ping customer_1 as usual. Please investigate and advise.'
    symptoms: ['fetch/customer_2/load_balancer/https://www.shop.example/']
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 502240
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The server (dc2_srv) isn''t answering my computer (br1_corp_pc), and the web site (10.10.20.2) won''t open on my computer. Ongoing since shortly before this report. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: evpn_fabric
  topo_size: null
  problem: healthy
  seed: 669226
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (blue_pc_2) to the other computer (blue_pc_1) just says no reply. Seen since shortly before this report. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 651971
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just now. It works for a moment now and then. I know exactly what it is: somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: enterprise_branch
  topo_size: null
  problem: firewall_rule_error
  inject: {host_name: dc2_edge, file: /etc/nftables.conf, section: 'table inet filter {', line: oifname "br2" ct state new counter drop, becomes: oifname "br1" ct state new counter drop}
  seed: 502240
  split: dev
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: naive
    text: HELP, I can't get any work done! The server (dc2_srv) isn't answering my computer (br1_corp_pc), and the web site (10.10.20.2) won't open on my computer. Ongoing since shortly before this report. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!
    symptoms: [reach/br1_corp_pc/dc2_srv/10.10.20.2, 'fetch/br1_corp_pc/dc2_srv/http://10.10.20.2/']
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problems:
  - problem: ip_forwarding_disabled
    inject: {host_name: dnvrng}
  - problem: isis_metric_style_mismatch
    inject: {host_name: atlang}
  seed: 728388
  split: dev
  shape: two_at_once
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #6809. A caller working on pc_nycmng (10.254.0.34) says that a ping to pc_sttlng (10.254.0.42) shows 100% loss. Ongoing since shortly before this report. They can ping pc_washng as usual. First line puts it down to an MTU mismatch. Please investigate and advise.'
    symptoms: [reach/pc_nycmng/pc_sttlng/10.254.0.42]
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problem: ospf_area_misconfiguration
  inject: {host_name: sttlng}
  seed: 249206
  split: dev
  shape: remote
  ticket:
    kind: wrong_cause
    persona: naive
    text: URGENT!! The other computer (pc_sttlng) isn't answering my computer (pc_losang). Ongoing since just now. I am certain that two computers have been given the same number. Get it working again today!!
    symptoms: [reach/pc_losang/pc_sttlng/10.254.0.42]
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: device_flow_blackhole
  inject: {host_name: iplsng, intf_name: eth3}
  seed: 409375
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: HELP, I can't get any work done! The connection test from my computer (pc_washng) to the other computer (pc_iplsng) just says no reply. It has been like this since just now. It could be that the routing program has crashed, but I can't tell. I need this fixed right away!
    symptoms: [reach/pc_washng/pc_iplsng/10.254.0.22]
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: bgp_acl_block
    inject: {host_name: edge_1}
  - problem: link_down
    inject: {host_name: firewall_2, intf_name: eth1}
  seed: 315244
  split: test
  shape: latent
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The web site (198.51.100.3) doesn't come up on my computer (staff_pc_1), and the connection test from my computer to the server (partner_web) just says no reply. It has been like this since a moment ago. I want this dealt with, and no excuses.
    symptoms: ['fetch/staff_pc_1/partner_web/http://198.51.100.3/', reach/staff_pc_1/partner_web/198.51.100.3]
- scenario: evpn_fabric
  topo_size: null
  problem: ipv6_neighbor_discovery_blocked
  inject: {host_name: red_pc_2}
  seed: 857823
  split: test
  shape: gray
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #9399. From red_pc_1 (10.10.0.2), red_pc_2 (fd00:0:a0a::3) doesn''t answer ping. Ongoing since a moment ago. They can ping red_web as usual. Please take a look.'
    symptoms: ['reach/red_pc_1/red_pc_2/fd00:0:a0a::3']
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 149130
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The other computer (pc_park_staff) isn''t answering my computer (pc_city_students), and all I get from the web site (10.0.0.2) on my computer is an error. It has been like this since shortly before this report. It is obvious that the router (router_park) is broken and two computers have been given the same number. I need this fixed right away!', decoy: router_park}
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: healthy
  seed: 728388
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #6809. A caller working on pc_nycmng (10.254.0.34) says that a ping to pc_sttlng (10.254.0.42) shows 100% loss. Ongoing since shortly before this report. They can ping pc_washng as usual. First line puts it down to an MTU mismatch. Please investigate and advise.'}
- scenario: internet_edge
  topo_size: null
  problem: conntrack_table_full
  inject: {host_name: firewall_1}
  seed: 689369
  split: test
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #1333. From staff_pc_2 (10.10.0.3), requests for http://198.51.100.3/ end in an error or a timeout, and a ping to customer_1 (198.51.100.2) shows 100% loss. Ongoing since a moment ago. A ping to load_balancer works. Please investigate and advise.'
    symptoms: ['fetch/staff_pc_2/partner_web/http://198.51.100.3/', reach/staff_pc_2/customer_1/198.51.100.2]
- {scenario: isp_abilene_ebgp_rtbh, topo_size: null, problem: healthy, seed: 224824, split: test, shape: healthy, ticket: none}
- scenario: ospf_multi_area
  topo_size: null
  problem: scheduled_job_outage
  inject: {host_name: r7, job: route-sync}
  seed: 651971
  split: test
  shape: intermittent
  sight: limited
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just now. It works for a moment now and then. I know exactly what it is: somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: campus_two_offices
  topo_size: null
  problems:
  - problem: ospf_duplicate_router_id
    inject: {host_name: dist_a2, host_name_2: core}
  - problem: default_route_missing
    inject: {host_name: edge}
  seed: 272785
  split: dev
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #7549. On pc_a_guest (10.1.20.10) the user finds that intranet.campus doesn''t resolve promptly, if at all, and pc_b_lab (10.2.30.10) doesn''t answer ping. Seen since just now. pc_a_staff still answers ping. It looks like a bad cable or a failing port to the previous shift. Can you confirm it, and tell us which device needs attention?'
    symptoms: [resolve/pc_a_guest/dns_server/intranet.campus/A, reach/pc_a_guest/pc_b_lab/10.2.30.10]
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: ospf_stub_area_mismatch
  inject: {host_name: router_dist_1_1, area: '1'}
  seed: 744555
  split: test
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. My computer (pc_2_1_1_1) gets no answer from the other computer (pc_1_1_1_1). Seen since just now. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/pc_2_1_1_1/pc_1_1_1_1/10.1.1.10]
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: bgp_prefix_list_length_mismatch
    inject: {host_name: br2_edge, prefix_list: COMPANY}
  - problem: bgp_prefix_list_length_mismatch
    inject: {host_name: hq_edge, prefix_list: COMPANY}
  seed: 421660
  split: dev
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: HELP, I can't get any work done! The server (hq_srv) isn't answering my computer (dc2_corp_pc), and the web site (10.0.20.2) won't open on my computer. Seen since shortly before this report. It could be that somebody is using up the whole network with a big download, but I can't tell. I need this fixed right away!
    symptoms: [reach/dc2_corp_pc/hq_srv/10.0.20.2, 'fetch/dc2_corp_pc/hq_srv/http://10.0.20.2/']
- scenario: two_campuses
  topo_size: null
  problems:
  - problem: sender_application_delay
    inject: {host_name: web_server}
  - problem: ospf_area_misconfiguration
    inject: {host_name: wan_router}
  seed: 283474
  split: test
  shape: masked
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The web site (10.0.0.2) is crawling on my computer (pc_city_students), and my computer gets no answer from the server (web_server). Ongoing since just now. You need to sort this out.
    symptoms: ['fetch/pc_city_students/web_server/http://10.0.0.2/', reach/pc_city_students/web_server/10.0.0.2]
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 977611
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (10.10.20.2) takes ages on my computer (br2_corp_pc). Seen since shortly before this report. It could be that a cable has come loose, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: bgp_acl_block
    inject: {host_name: spine_1}
  - problem: evpn_address_family_not_activated
    inject: {host_name: border_leaf, neighbor: eth1}
  seed: 801267
  split: dev
  shape: latent
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The server (portal_web) isn't answering my computer (red_pc_2), and my computer has trouble finding the web site (red.fabric). Ongoing since shortly before this report. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/red_pc_2/portal_web/10.30.0.3, resolve/red_pc_2/dns_server/red.fabric/A]
- scenario: ospf_multi_area
  topo_size: null
  problems:
  - problem: sender_resource_contention
    inject: {host_name: web_server}
  - problem: ospf_area_range_suppression
    inject: {host_name: r3, area: '3'}
  seed: 685154
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_device
    persona: novice
    text: Hello, I hope this is the right place to ask. The web site (10.2.0.2) is crawling on my computer (pc_area2), and the connection test from my computer to the other computer (pc_stub) just says no reply. Ongoing since just now. Somebody here mentioned that the router (r5) is broken. Sorry for the trouble, and thanks for any help.
    decoy: r5
    symptoms: ['fetch/pc_area2/web_server/http://10.2.0.2/', reach/pc_area2/pc_stub/10.6.0.2]
- scenario: enterprise_branch
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: hq_edge}
  seed: 266541
  split: dev
  shape: remote
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: Listen. My computer (br2_corp_pc) seems cut off from everything, like the other computer (hq_corp_pc), and the web site (10.10.20.2) doesn't come up on my computer. Ongoing since a moment ago. A colleague said that the router (isp2_core) is broken. Have somebody look at it. I expect an answer.
    decoy: isp2_core
    symptoms: [reach/br2_corp_pc/hq_corp_pc/10.0.10.2, 'fetch/br2_corp_pc/dc2_srv/http://10.10.20.2/']
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: healthy
  seed: 528820
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'INC7475 - On pc_sttlng (10.254.0.42) the user finds that there is no reply from 10.254.0.30, which is pc_losang. Seen since shortly before this report. A ping to pc_snvang works. Please find the cause.'}
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 272785
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #7549. On pc_a_guest (10.1.20.10) the user finds that intranet.campus doesn''t resolve promptly, if at all, and pc_b_lab (10.2.30.10) doesn''t answer ping. Seen since just now. pc_a_staff still answers ping. It looks like a bad cable or a failing port to the previous shift. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_service
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: spine_router_0_1, intf_name: eth0}
  seed: 865845
  split: dev
  shape: gray
  ticket:
    kind: correct
    persona: standard
    text: 'Monitoring alert 6143: packet loss from spine_router_0_1 to super_spine_router_0 (172.16.0.2) is over the threshold. There are no user reports so far. Ongoing since shortly before this report. Can you confirm it, and tell us which device needs attention?'
    symptoms: [burst/spine_router_0_1/super_spine_router_0/172.16.0.2]
- scenario: dc_clos_service
  topo_size: null
  problems:
  - problem: host_static_blackhole
    inject: {host_name: super_spine_router_0}
  - problem: ip_forwarding_disabled
    inject: {host_name: leaf_router_0_1}
  seed: 381657
  split: dev
  shape: two_at_once
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: Listen. My computer (client_0) can't get through to anything, not even the server (webserver0_pod0), and my computer has trouble finding the web site (web0.pod0). It has been like this since a moment ago. Somebody here mentioned that the router (spine_router_0_0) is broken. Have somebody look at it. I expect an answer.
    decoy: spine_router_0_0
    symptoms: [reach/client_0/webserver0_pod0/10.0.1.2, resolve/client_0/dns_pod0/web0.pod0/A]
- scenario: evpn_fabric
  topo_size: null
  problem: routing_policy_error
  inject: {host_name: leaf_1, file: /etc/frr/frr.conf, section: router bgp 65201, line: advertise-all-vni}
  seed: 669226
  split: test
  shape: remote
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: This is an emergency!! The connection test from my computer (blue_pc_2) to the other computer (blue_pc_1) just says no reply. Seen since shortly before this report. It could be that somebody is using up the whole network with a big download, but I can't tell. Get it working again today!!
    symptoms: ['reach/blue_pc_2/blue_pc_1/fd00:0:a14::2']
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: nycmng, intf_name: eth1}
  seed: 299223
  split: test
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: 'Monitoring alert 4219: packet loss from washng to nycmng (10.0.0.26) is over the threshold. The helpdesk has had no calls about it. Ongoing since just now. Please take a look.'
    symptoms: [burst/washng/nycmng/10.0.0.26]
- scenario: evpn_fabric
  topo_size: null
  problem: vxlan_port_blocked
  inject: {host_name: leaf_2}
  seed: 288036
  split: test
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The connection test from my computer (blue_pc_1) to the server (blue_web) just says no reply, and all I get from the web site (blue.fabric) on my computer is an error. Seen since just now. Have somebody look at it. I expect an answer.
    symptoms: ['reach/blue_pc_1/blue_web/fd00:0:a14::4', 'fetch/blue_pc_1/blue_web/http://blue.fabric/']
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: rib_fib_inconsistency
    inject: {host_name: edge_1, prefix: 203.0.113.0/25}
  - problem: load_balancer_overload
    inject: {host_name: load_balancer}
  seed: 557816
  split: test
  shape: masked
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'Please read this NOW! All I get from the web site (www.shop.example) on my computer (customer_2) is an error, and my computer sits there looking for the web site (www.shop.example). Seen since a moment ago. I don''t know what it is: maybe the last update has broken the packet settings. Please hurry, people are waiting!!'
    symptoms: ['fetch/customer_2/load_balancer/https://www.shop.example/', resolve/customer_2/public_dns/www.shop.example/A]
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: bgp_neighbor_missing
    inject: {host_name: hq_edge, host_name_2: dc2_edge}
  - problem: frr_service_down
    inject: {host_name: dc2_edge}
  seed: 413485
  split: test
  shape: masked
  ticket:
    kind: correct
    persona: naive
    text: URGENT!! The server (dc2_srv) isn't answering my computer (br2_corp_pc), and the web site (10.10.20.2) won't open on my computer. Seen since shortly before this report. It is obvious that two computers have been given the same number. Get it working again today!!
    symptoms: [reach/br2_corp_pc/dc2_srv/10.10.20.2, 'fetch/br2_corp_pc/dc2_srv/http://10.10.20.2/']
- scenario: campus_two_offices
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: edge}
  seed: 688121
  split: test
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'This is an emergency!! The connection test from my computer (pc_a_guest) to the server (internet_server) just says no reply. It has been like this since just now. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'
    symptoms: [reach/pc_a_guest/internet_server/198.51.100.2]
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 315570
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #5662: On br2_guest_pc (10.2.40.2) the user finds that no other host answers a ping, public_vpn (198.51.100.11) for one, and the site at http://198.51.100.10/ doesn''t come up. Ongoing since just now. It looks like an MTU mismatch to the previous shift. Passing this to the network team.'}
- scenario: dc_clos_service
  topo_size: null
  problems:
  - problem: bgp_asn_misconfig
    inject: {host_name: spine_router_0_0}
  - problem: frr_service_down
    inject: {host_name: spine_router_0_1}
  seed: 615874
  split: test
  shape: latent
  sight: limited
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! My computer (client_0) can't get through to anything, not even the server (dns_pod0), and the web site (web0.pod0) won't open on my computer. It has been like this since just now. I am certain that somebody has changed the firewall. Please hurry, people are waiting!!
    symptoms: [reach/client_0/dns_pod0/10.0.0.2, 'fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: internet_edge
  topo_size: null
  problem: link_flap
  inject: {host_name: firewall_2, intf_name: eth1}
  seed: 972382
  split: dev
  shape: intermittent
  sight: limited
  ticket: {kind: wrong_device, persona: novice, text: 'Hi, sorry to bother you. I got an automatic message saying that our router (edge_2) has lost some of its routes, and things get lost between our router (core) and the other router (firewall_2). Ongoing since just now. It works for a moment now and then. Somebody here mentioned that the router (edge_2) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: edge_2}
- scenario: college_rip
  topo_size: null
  problem: healthy
  seed: 659220
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The server (web_server) isn''t answering my computer (pc_maths_1), and all I get from the web site (portal.college) on my computer is an error. Seen since shortly before this report. I am certain that two computers have been given the same number. Get it working again today!!'}
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: bgp_md5_password_mismatch
    inject: {host_name: edge_1, neighbor_ip: 172.16.0.1}
  - problem: link_detach
    inject: {host_name: firewall_2, intf_name: eth0}
  seed: 13261
  split: test
  shape: latent
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. All I get from the web site (198.51.100.3) on my computer (staff_pc_2) is an error, and the other computer (customer_1) isn't answering my computer. It has been like this since shortly before this report. Sorry for the trouble, and thanks for any help.
    symptoms: ['fetch/staff_pc_2/partner_web/http://198.51.100.3/', reach/staff_pc_2/customer_1/198.51.100.2]
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: device_forwarding_packet_corruption
  inject: {host_name: server_access_router, intf_name: eth5}
  seed: 102400
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. The web site (web3.local) won't open on my computer (pc_1_1_1_1). Seen since a moment ago. I'd be grateful if you could help.
    symptoms: ['fetch/pc_1_1_1_1/web_server_3/http://web3.local/']
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problems:
  - problem: ospf_hello_interval_mismatch
    inject: {host_name: snvang, intf_name: eth2}
  - problem: link_down
    inject: {host_name: sttlng, intf_name: eth0}
  seed: 755639
  split: test
  shape: latent
  sight: limited
  ticket:
    kind: correct
    persona: naive
    text: HELP, I can't get any work done! The other computer (pc_sttlng) isn't answering my computer (pc_losang). It has been like this since a moment ago. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!
    symptoms: [reach/pc_losang/pc_sttlng/10.254.0.42]
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: web_config_error
    inject: {host_name: red_web, file: /etc/nginx/nginx.conf, section: 'http {', line: root /var/www/html;, becomes: root /var/www/htlm;}
  - problem: loopback_down
    inject: {host_name: border_leaf}
  seed: 256181
  split: dev
  shape: masked
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. My computer (blue_pc_1) has trouble finding the web site (blue.fabric), and the connection test from my computer to the server (dns_server) just says no reply. Ongoing since just now. Could somebody have a look when they get a moment? Thank you!
    symptoms: [resolve/blue_pc_1/dns_server/blue.fabric/A, 'reach/blue_pc_1/dns_server/fd00:0:a1e::2']
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: http_acl_block
    inject: {host_name: portal_web}
  - problem: dns_service_down
    inject: {host_name: dns_server}
  seed: 252666
  split: dev
  shape: masked
  sight: limited
  ticket: none
- scenario: evpn_fabric
  topo_size: null
  problem: healthy
  seed: 801267
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The server (portal_web) isn''t answering my computer (red_pc_2), and my computer has trouble finding the web site (red.fabric). Ongoing since shortly before this report. Could somebody have a look when they get a moment? Thank you!'}
- scenario: enterprise_branch
  topo_size: null
  problem: tcp_receive_window_limited
  inject: {host_name: br2_corp_pc}
  seed: 977611
  split: test
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! The web site (10.10.20.2) takes ages on my computer (br2_corp_pc). Seen since shortly before this report. It could be that a cable has come loose, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['fetch/br2_corp_pc/dc2_srv/http://10.10.20.2/']
- scenario: rip_small_internet_vpn
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: web_server_1_2, intf_name: eth0}
  seed: 107397
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: naive
    text: 'Please read this NOW! The web site (172.16.1.22) is crawling on my computer (pc1). Seen since just now. I know exactly what it is: the web server is full. I need this fixed right away!'
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 500998
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'INC9547 - The user of customer_2 (192.0.2.2) reports that https://www.shop.example/ won''t load. Ongoing since shortly before this report. They can ping customer_1 as usual. Passing this to the network team.'}
- scenario: campus_two_offices
  topo_size: null
  problems:
  - problem: nat_rule_missing
    inject: {host_name: edge}
  - problem: ospf_acl_block
    inject: {host_name: core}
  seed: 480787
  split: dev
  shape: masked
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The server (intranet) isn't answering my computer (pc_a_guest), and my computer has trouble finding the web site (intranet.campus). It has been like this since a moment ago. Would you mind checking? Many thanks.
    symptoms: [reach/pc_a_guest/intranet/10.0.0.4, resolve/pc_a_guest/dns_server/intranet.campus/A]
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: healthy
  seed: 744555
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (pc_2_1_1_1) gets no answer from the other computer (pc_1_1_1_1). Seen since just now. Could somebody have a look when they get a moment? Thank you!'}
- scenario: three_sites
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: router_north}
  seed: 754377
  split: dev
  shape: remote
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: This is your job, so pay attention. My computer (pc_south_20) gets no answer from the other computer (pc_north_20). Ongoing since a moment ago. A colleague said that two computers have been given the same number. I want this dealt with, and no excuses.
    symptoms: [reach/pc_south_20/pc_north_20/10.2.20.10]
- scenario: evpn_fabric
  topo_size: null
  problem: evpn_route_target_mismatch
  inject: {host_name: leaf_2, bridge: br_blue}
  seed: 804265
  split: test
  shape: remote
  ticket:
    kind: wrong_cause
    persona: novice
    text: Hi, sorry to bother you. The server (blue_web) isn't answering my computer (blue_pc_1), and the web site (blue.fabric) doesn't come up on my computer. Ongoing since just now. Somebody here mentioned that somebody has changed the firewall. Could somebody have a look when they get a moment? Thank you!
    symptoms: ['reach/blue_pc_1/blue_web/fd00:0:a14::4', 'fetch/blue_pc_1/blue_web/http://blue.fabric/']
- scenario: dc_clos_service
  topo_size: null
  problem: healthy
  seed: 865845
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: standard, text: 'Monitoring alert 6143: packet loss from spine_router_0_1 to super_spine_router_0 (172.16.0.2) is over the threshold. There are no user reports so far. Ongoing since shortly before this report. Can you confirm it, and tell us which device needs attention?'}
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problems:
  - problem: routing_session_error
    inject: {host_name: atlang, file: /etc/frr/frr.conf, section: router ospf, line: network 10.0.0.0/31 area 0}
  - problem: routing_session_error
    inject: {host_name: hstnng, file: /etc/frr/frr.conf, section: router ospf, line: network 10.0.0.2/31 area 0, becomes: network 10.0.0.6/31 area 0}
  seed: 224824
  split: test
  shape: two_at_once
  ticket: none
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: scheduled_job_outage
  inject: {host_name: losang, job: acl-refresh}
  seed: 343010
  split: dev
  shape: intermittent
  sight: limited
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! My computer (pc_losang) gets no answer from the other computer (pc_dnvrng). Ongoing since just now. It comes and goes. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: two_campuses
  topo_size: null
  problem: trunk_vlan_missing
  inject: {host_name: core_city, port: bond0, vlan: '20'}
  seed: 646521
  split: test
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The connection test from my computer (pc_park_staff) to the other computer (pc_city_students) just says no reply. Ongoing since a moment ago. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/pc_park_staff/pc_city_students/10.1.20.10]
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 557816
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! All I get from the web site (www.shop.example) on my computer (customer_2) is an error, and my computer sits there looking for the web site (www.shop.example). Seen since a moment ago. I don''t know what it is: maybe the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: arp_cache_poisoning
    inject: {host_name: hq_srv}
  - problem: arp_acl_block
    inject: {host_name: br2_edge}
  seed: 315570
  split: test
  shape: two_at_once
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Ticket #5662: On br2_guest_pc (10.2.40.2) the user finds that no other host answers a ping, public_vpn (198.51.100.11) for one, and the site at http://198.51.100.10/ doesn''t come up. Ongoing since just now. It looks like an MTU mismatch to the previous shift. Passing this to the network team.'
    symptoms: [reach/br2_guest_pc/public_vpn/198.51.100.11, 'fetch/br2_guest_pc/public_web/http://198.51.100.10/']
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: losang, intf_name: eth1}
  seed: 528820
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: INC7475 - On pc_sttlng (10.254.0.42) the user finds that there is no reply from 10.254.0.30, which is pc_losang. Seen since shortly before this report. A ping to pc_snvang works. Please find the cause.
    symptoms: [reach/pc_sttlng/pc_losang/10.254.0.30]
- scenario: two_campuses
  topo_size: null
  problems:
  - problem: ospf_neighbor_missing
    inject: {host_name: core_city}
  - problem: ospf_acl_block
    inject: {host_name: core_park}
  seed: 149130
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_device
    persona: naive
    text: HELP, I can't get any work done! The other computer (pc_park_staff) isn't answering my computer (pc_city_students), and all I get from the web site (10.0.0.2) on my computer is an error. It has been like this since shortly before this report. It is obvious that the router (router_park) is broken and two computers have been given the same number. I need this fixed right away!
    decoy: router_park
    symptoms: [reach/pc_city_students/pc_park_staff/10.2.10.10, 'fetch/pc_city_students/web_server/http://10.0.0.2/']
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: link_bandwidth_throttling
  inject: {host_name: iplsng, intf_name: eth2}
  seed: 736015
  split: test
  shape: remote
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: URGENT!! I got an automatic message saying that things get lost between our router (kscyng) and the other router (iplsng). Ongoing since a moment ago. I wonder whether the router (chinng) is broken and two computers have been given the same number, though I may be wrong. I need this fixed right away!
    decoy: chinng
    symptoms: [burst/kscyng/iplsng/10.0.0.22]
- scenario: enterprise_branch
  topo_size: null
  problem: snat_port_pool_exhaustion
  inject: {host_name: hq_edge}
  seed: 215422
  split: dev
  shape: gray
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! The web site (198.51.100.10) won't open on my computer (hq_guest_pc). It has been like this since just now. It is obvious that the VPN has expired. I need this fixed right away!
    symptoms: ['fetch/hq_guest_pc/public_web/http://198.51.100.10/']
- scenario: three_sites
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: switch_south, port: eth1}
  seed: 730578
  split: dev
  shape: remote
  ticket:
    kind: correct
    persona: naive
    text: 'URGENT!! My computer (pc_north_20) gets no answer from the other computer (pc_south_20). It has been like this since a moment ago. I know exactly what it is: the last update has broken the packet settings. I need this fixed right away!'
    symptoms: [reach/pc_north_20/pc_south_20/10.3.20.10]
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: dns_record_error
    inject: {host_name: public_dns, target_website: www, target_domain: shop.example}
  - problem: link_fragmentation_disabled
    inject: {host_name: shop_web_2}
  seed: 500998
  split: dev
  shape: masked
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: INC9547 - The user of customer_2 (192.0.2.2) reports that https://www.shop.example/ won't load. Ongoing since shortly before this report. They can ping customer_1 as usual. Passing this to the network team.
    symptoms: ['fetch/customer_2/load_balancer/https://www.shop.example/']
- scenario: ospf_multi_area
  topo_size: null
  problem: route_redistribution_missing
  inject: {host_name: r1, protocol: rip}
  seed: 676221
  split: dev
  shape: remote
  ticket:
    kind: correct
    persona: naive-unsure
    text: HELP, I can't get any work done! The connection test from my computer (pc_stub) to the other computer (pc_rip) just says no reply. It has been like this since just now. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Please hurry, people are waiting!!
    symptoms: [reach/pc_stub/pc_rip/10.7.0.2]
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: dns_config_error
    inject: {host_name: dns_server, file: /etc/bind/db.fabric, line: blue IN A 10.20.0.4, becomes: bleu IN A 10.20.0.4}
  - problem: evpn_vni_mismatch
    inject: {host_name: leaf_2, bridge: br_blue}
  seed: 467097
  split: test
  shape: masked
  ticket:
    kind: correct
    persona: naive
    text: HELP, I can't get any work done! The web site (blue.fabric) doesn't come up on my computer (blue_pc_1), and the other computer (blue_pc_2) isn't answering my computer. It has been like this since a moment ago. I am certain that the web server is full. Please hurry, people are waiting!!
    symptoms: ['fetch/blue_pc_1/blue_web/http://blue.fabric/', reach/blue_pc_1/blue_pc_2/10.20.0.3]
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 266541
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. My computer (br2_corp_pc) seems cut off from everything, like the other computer (hq_corp_pc), and the web site (10.10.20.2) doesn''t come up on my computer. Ongoing since a moment ago. A colleague said that the router (isp2_core) is broken. Have somebody look at it. I expect an answer.', decoy: isp2_core}
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problems:
  - problem: ospf_hello_interval_mismatch
    inject: {host_name: router_core_2, intf_name: eth1}
  - problem: ospf_network_type_mismatch
    inject: {host_name: router_core_1, intf_name: eth0}
  seed: 968761
  split: test
  shape: latent
  ticket:
    kind: wrong_device
    persona: naive
    text: 'URGENT!! My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Seen since just now. I know exactly what it is: the router (router_dist_2_1) is broken and somebody has changed the firewall. I need this fixed right away!'
    decoy: router_dist_2_1
    symptoms: [reach/pc_1_1_1_1/pc_2_1_1_1/10.2.1.10]
