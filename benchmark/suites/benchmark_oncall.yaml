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
- scenario: dc_clos_service
  topo_size: null
  problem: healthy
  seed: 234053
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #9547. Raised for client_0 (192.168.0.2), where name resolution for web0.pod0 stalls or errors out, and nothing on the network answers, not even webserver0_pod0 (10.0.1.2). It has been like this since a moment ago. The team insists that the cause is an MTU mismatch. Can you confirm it, and tell us which device needs attention?'}
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: device_flow_blackhole
  inject: {host_name: nycmng, intf_name: eth2}
  seed: 241182
  split: test
  shape: gray
  ticket:
    kind: correct
    persona: naive-unsure
    text: HELP, I can't get any work done! The other computer (pc_chinng) isn't answering my computer (pc_nycmng). Ongoing since just now. It could be that two computers have been given the same number, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/pc_nycmng/pc_chinng/10.254.0.10]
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
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: host_static_blackhole
    inject: {host_name: edge_1}
  - problem: frr_service_down
    inject: {host_name: core}
  seed: 711022
  split: dev
  shape: masked
  sight: limited
  ticket:
    kind: wrong_cause
    persona: novice
    text: Hi, sorry to bother you. The web site (198.51.100.3) doesn't come up on my computer (staff_pc_2), and the other computer (customer_1) isn't answering my computer. Ongoing since shortly before this report. Somebody here mentioned that the web server is full. Could somebody have a look when they get a moment? Thank you!
    symptoms: ['fetch/staff_pc_2/partner_web/http://198.51.100.3/', reach/staff_pc_2/customer_1/198.51.100.2]
- scenario: dc_clos_service
  topo_size: null
  problems:
  - problem: dns_record_error
    inject: {host_name: dns_pod0, target_website: web0, target_domain: pod0}
  - problem: routing_policy_error
    inject: {host_name: leaf_router_0_1, file: /etc/frr/frr.conf, section: router bgp 65201, line: network 10.0.1.0/24, becomes: network 10.0.0.0/24}
  seed: 991683
  split: dev
  shape: masked
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: Please read this NOW! The server (webserver0_pod0) isn't answering my computer (client_0), and the web site (web0.pod0) won't open on my computer. It has been like this since a moment ago. It could be that the last update has broken the packet settings, but I can't tell. I need this fixed right away!
    symptoms: [reach/client_0/webserver0_pod0/10.0.1.2, 'fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problems:
  - problem: ospf_area_misconfiguration
    inject: {host_name: router_core_1}
  - problem: ospf_acl_block
    inject: {host_name: router_core_2}
  seed: 324488
  split: dev
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: This is an emergency!! Nothing answers my computer (pc_2_1_1_1) any more, the server (dhcp_server) included, and my computer has trouble finding the web site (web0.local). Ongoing since just now. It could be that the name server has crashed, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/pc_2_1_1_1/dhcp_server/10.200.0.8, resolve/pc_2_1_1_1/dns_server/web0.local/A]
- scenario: evpn_fabric
  topo_size: null
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_2}
  seed: 486153
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The web site (blue.fabric) won't open on my computer (blue_pc_1), and the other computer (blue_pc_2) isn't answering my computer. Seen since shortly before this report. I wonder whether the web server is full, though I may be wrong. Get it working again today!!
    symptoms: ['fetch/blue_pc_1/blue_web/http://blue.fabric/', 'reach/blue_pc_1/blue_pc_2/fd00:0:a14::3']
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 231148
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The web site (198.51.100.3) doesn''t come up on my computer (staff_pc_2), and the other computer (customer_1) isn''t answering my computer. Ongoing since shortly before this report. Somebody here mentioned that the web server is full. Could somebody have a look when they get a moment? Thank you!'}
- scenario: rip_small_internet_vpn
  topo_size: null
  problems:
  - problem: web_config_error
    inject: {host_name: web_server_1_1, file: /etc/nginx/nginx.conf, section: 'http {', line: root /var/www/html;}
  - problem: link_down
    inject: {host_name: external_router_1, intf_name: eth0}
  seed: 19157
  split: test
  shape: masked
  sight: limited
  ticket: none
- scenario: rip_small_internet_vpn
  topo_size: null
  problems:
  - problem: sender_application_delay
    inject: {host_name: web_server_1_1}
  - problem: frr_service_down
    inject: {host_name: router1}
  seed: 388567
  split: dev
  shape: masked
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! My computer (pc1) can't get through to anything, not even the server (web_server_1_1), and the web site (172.16.1.22) won't open on my computer. It has been like this since shortly before this report. It could be that the VPN has expired, but I can't tell. Please hurry, people are waiting!!
    symptoms: [reach/pc1/web_server_1_1/20.0.0.3, 'fetch/pc1/web_server_1_2/http://172.16.1.22/']
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: healthy
  seed: 163032
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The server (web_server_1) isn''t answering my computer (pc_1_1_1_1). Ongoing since shortly before this report. I want this dealt with, and no excuses.'}
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problem: healthy
  seed: 844962
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The other computer (pc_sttlng) isn't answering my computer (pc_losang). Ongoing since just now. I am certain that two computers have been given the same number. Get it working again today!!}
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
- scenario: enterprise_branch
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: br1_edge}
  seed: 410230
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. My computer (hq_corp_pc) gets no answer from the other computer (br1_corp_pc). It has been like this since shortly before this report. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/hq_corp_pc/br1_corp_pc/10.1.10.2]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 670487
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #7549. On pc_a_guest (10.1.20.10) the user finds that intranet.campus doesn''t resolve promptly, if at all, and pc_b_lab (10.2.30.10) doesn''t answer ping. Seen since just now. pc_a_staff still answers ping. It looks like a bad cable or a failing port to the previous shift. Can you confirm it, and tell us which device needs attention?'}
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
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 846335
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. The web site (10.0.0.2) is crawling on my computer (pc_city_students), and my computer gets no answer from the server (web_server). Ongoing since just now. You need to sort this out.'}
- scenario: three_sites
  topo_size: null
  problems:
  - problem: rip_version_mismatch
    inject: {host_name: router_hq}
  - problem: icmp_acl_block
    inject: {host_name: internet_server}
  seed: 226858
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: naive
    text: 'URGENT!! My computer (pc_south_51) gets no answer from the other computer (pc_hq_10), and the web site (10.1.50.10) doesn''t come up on my computer. Seen since just now. I know exactly what it is: a cable has come loose. Get it working again today!!'
    symptoms: [reach/pc_south_51/pc_hq_10/10.1.10.10, 'fetch/pc_south_51/web_server/http://10.1.50.10/']
- scenario: evpn_fabric
  topo_size: null
  problem: ipv6_default_route_missing
  inject: {host_name: blue_pc_2}
  seed: 56511
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The server (dns_server) isn't answering my computer (blue_pc_2). Seen since shortly before this report. It could be that somebody has changed the firewall, but I can't tell. I need this fixed right away!
    symptoms: ['reach/blue_pc_2/dns_server/fd00:0:a1e::2']
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 33326
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #6402. The user of hq_corp_pc (10.0.10.2) reports that there is no reply from 10.1.10.2, which is br1_corp_pc. It has been like this since just now. They can ping hq_srv as usual. Please find the cause.'}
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
- scenario: rip_small_internet_vpn
  topo_size: null
  problem: healthy
  seed: 101414
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. My computer (pc2) gets no answer from the server (vpn_server_1). Ongoing since a moment ago. Somebody here mentioned that the router (router2) is broken. Have somebody look at it. I expect an answer., decoy: router2}
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: sender_resource_contention
    inject: {host_name: blue_web}
  - problem: loopback_down
    inject: {host_name: leaf_2}
  seed: 126520
  split: dev
  shape: masked
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The connection test from my computer (red_pc_1) to the other computer (red_pc_2) just says no reply. Seen since a moment ago. It could be that the last update has broken the packet settings, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['reach/red_pc_1/red_pc_2/fd00:0:a0a::3']
- scenario: dc_clos_service
  topo_size: null
  problems:
  - problem: sender_application_delay
    inject: {host_name: webserver0_pod0}
  - problem: link_fragmentation_disabled
    inject: {host_name: dns_pod0}
  seed: 730701
  split: test
  shape: masked
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #3627: The user of client_0 (192.168.0.2) reports that pages from http://web0.pod0/ crawl in. Ongoing since a moment ago. dns_pod0 still answers ping. Passing this to the network team.'
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: internet_edge
  topo_size: null
  problem: link_flap
  inject: {host_name: firewall_2, intf_name: eth1}
  seed: 972382
  split: dev
  shape: intermittent
  sight: limited
  ticket: {kind: wrong_device, persona: novice, text: 'Hi, sorry to bother you. I got an automatic message saying that our router (edge_2) has lost some of its routes, and things get lost between our router (core) and the other router (firewall_2). Ongoing since just now. It works for a moment now and then. Somebody here mentioned that the router (edge_2) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: edge_2}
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
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: bgp_asn_misconfig
    inject: {host_name: edge_1}
  - problem: bgp_neighbor_missing
    inject: {host_name: firewall_2, host_name_2: core}
  seed: 600592
  split: dev
  shape: latent
  sight: limited
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The web site (www.shop.example) doesn't come up on my computer (customer_2), and my computer sits there looking for the web site (www.shop.example). It has been like this since shortly before this report. Have somebody look at it. I expect an answer.
    symptoms: ['fetch/customer_2/load_balancer/https://www.shop.example/', resolve/customer_2/public_dns/www.shop.example/A]
- scenario: enterprise_branch
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: br2_edge}
  seed: 965463
  split: dev
  shape: remote
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Service desk case 2295: On br1_corp_pc (10.1.10.2) the user finds that a ping to br2_corp_pc (10.2.10.2) shows 100% loss. It has been like this since shortly before this report. They can ping hq_corp_pc as usual. First line suspects isp1_core. Please take a look.'
    decoy: isp1_core
    symptoms: [reach/br1_corp_pc/br2_corp_pc/10.2.10.2]
- scenario: internet_edge
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: firewall_1}
  seed: 630058
  split: dev
  shape: remote
  ticket:
    kind: wrong_device
    persona: novice
    text: Good morning, and apologies for writing. All I get from the web site (www.shop.example) on my computer (customer_2) is an error. Seen since just now. A colleague said that the router (firewall_2) is broken. I'd be grateful if you could help.
    decoy: firewall_2
    symptoms: ['fetch/customer_2/load_balancer/https://www.shop.example/']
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
  problem: link_fragmentation_disabled
  inject: {host_name: br1_edge}
  seed: 467393
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: standard
    text: INC4034 - On dc2_corp_pc (10.10.10.2) the user finds that br1_corp_pc (10.1.10.2) doesn't answer ping. Ongoing since shortly before this report. hq_corp_pc still answers ping. Can you confirm it, and tell us which device needs attention?
    symptoms: [reach/dc2_corp_pc/br1_corp_pc/10.1.10.2]
- scenario: two_campuses
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: core_city}
  seed: 500696
  split: dev
  shape: remote
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The connection test from my computer (pc_park_staff) to the other computer (pc_city_students) just says no reply. Seen since shortly before this report. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/pc_park_staff/pc_city_students/10.1.20.10]
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: link_fragmentation_disabled
    inject: {host_name: red_web}
  - problem: arp_acl_block
    inject: {host_name: dns_server}
  seed: 12346
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: HELP, I can't get any work done! The web site (blue.fabric) doesn't come up on my computer (blue_pc_2), and the connection test from my computer to the server (dns_server) just says no reply. Ongoing since a moment ago. It could be that somebody is using up the whole network with a big download, but I can't tell. Get it working again today!!
    symptoms: ['fetch/blue_pc_2/blue_web/http://blue.fabric/', reach/blue_pc_2/dns_server/10.30.0.2]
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
- scenario: two_campuses
  topo_size: null
  problems:
  - problem: routing_session_error
    inject: {host_name: core_park, file: /etc/frr/frr.conf, section: router ospf, line: network 172.16.0.6/31 area 0, becomes: network 172.16.0.6/32 area 0}
  - problem: ip_forwarding_disabled
    inject: {host_name: core_city}
  seed: 78361
  split: test
  shape: two_at_once
  sight: limited
  ticket: none
- scenario: three_sites
  topo_size: null
  problems:
  - problem: http_acl_block
    inject: {host_name: internet_server}
  - problem: routing_policy_error
    inject: {host_name: router_north, file: /etc/frr/frr.conf, section: router rip, line: network 10.2.20.0/24, becomes: network 10.2.16.0/24}
  seed: 39768
  split: dev
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The connection test from my computer (pc_south_51) to the other computer (pc_north_20) just says no reply. Ongoing since shortly before this report. I want this dealt with, and no excuses.
    symptoms: [reach/pc_south_51/pc_north_20/10.2.20.10]
- scenario: dc_clos_service
  topo_size: null
  problems:
  - problem: http_acl_block
    inject: {host_name: webserver0_pod0}
  - problem: routing_policy_error
    inject: {host_name: super_spine_router_0, file: /etc/frr/frr.conf, section: router bgp 65000, line: network 192.168.0.0/24, becomes: network 192.168.4.0/24}
  seed: 472974
  split: dev
  shape: masked
  sight: limited
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #9547. Raised for client_0 (192.168.0.2), where name resolution for web0.pod0 stalls or errors out, and nothing on the network answers, not even webserver0_pod0 (10.0.1.2). It has been like this since a moment ago. The team insists that the cause is an MTU mismatch. Can you confirm it, and tell us which device needs attention?'
    symptoms: [resolve/client_0/dns_pod0/web0.pod0/A, reach/client_0/webserver0_pod0/10.0.1.2]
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
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 735392
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: standard, text: 'Automatic alert #8067 from monitoring: packet loss from shop_web_2 to core (10.20.0.1) is over the threshold, and core (10.20.0.1) fails its ping test from shop_web_2. No user has complained. Ongoing since shortly before this report. It works for a moment now and then. Please investigate and advise.'}
- scenario: enterprise_branch
  topo_size: null
  problem: wireguard_allowed_ips_misconfiguration
  inject: {host_name: br2_edge, intf_name: wg_hq, target_prefix: 10.1.10.0/24}
  seed: 989322
  split: dev
  shape: remote
  sight: limited
  ticket:
    kind: wrong_device
    persona: novice
    text: Sorry, I'm not very good with computers. The connection test from my computer (br1_corp_pc) to the other computer (br2_corp_pc) just says no reply. Seen since just now. Somebody here mentioned that the router (isp1_core) is broken. Would you mind checking? Many thanks.
    decoy: isp1_core
    symptoms: [reach/br1_corp_pc/br2_corp_pc/10.2.10.2]
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: link_flap
  inject: {host_name: nycmng, intf_name: eth1}
  seed: 734761
  split: test
  shape: intermittent
  sight: limited
  ticket: {kind: wrong_device, persona: novice-confident, text: 'Listen. The monitoring screen says that a connection on our router (washng) is down, and our router (atlang) has lost some of its routes. Ongoing since shortly before this report. It keeps cutting in and out. A colleague said that the router (chinng) is broken. Have somebody look at it. I expect an answer.', decoy: chinng}
- {scenario: two_campuses, topo_size: null, problem: healthy, seed: 277370, split: test, shape: healthy, sight: limited, ticket: none}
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
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 750800
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #8918. From customer_2 (192.0.2.2), look-ups of www.shop.example hang or fail, and https://www.shop.example/ won''t load. Ongoing since a moment ago. They can ping customer_1 as usual. isp_b has given trouble before, and is the likely culprit. Can you confirm it, and tell us which device needs attention?', decoy: isp_b}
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
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 107175
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (pc_rip) gets no answer from the other computer (pc_area2). Seen since shortly before this report. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'}
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: arp_cache_poisoning
    inject: {host_name: dns_server}
  - problem: host_static_blackhole
    inject: {host_name: spine_1}
  seed: 176123
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Ticket #6365: The user of red_pc_1 (10.10.0.2) reports that the site at http://portal.fabric/ doesn''t come up, and name resolution for red.fabric stalls or errors out. It has been like this since a moment ago. A ping to red_web works. The team is fairly sure that gateway is at fault. Please take a look.'
    decoy: gateway
    symptoms: ['fetch/red_pc_1/portal_web/http://portal.fabric/', resolve/red_pc_1/dns_server/red.fabric/A]
- scenario: rip_small_internet_vpn
  topo_size: null
  problem: scheduled_job_outage
  inject: {host_name: router2, job: acl-refresh}
  seed: 720025
  split: test
  shape: intermittent
  ticket: {kind: correct, persona: naive, text: Please read this NOW! The connection test from my computer (pc2) to the server (vpn_server_1) just says no reply. Seen since just now. It comes and goes. I am certain that the last update has broken the packet settings. Get it working again today!!}
- scenario: two_campuses
  topo_size: null
  problem: access_vlan_misconfig
  inject: {host_name: access_city, port: eth2}
  seed: 279203
  split: test
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The connection test from my computer (pc_park_students) to the other computer (pc_city_staff) just says no reply. Ongoing since shortly before this report. I want this dealt with, and no excuses.
    symptoms: [reach/pc_park_students/pc_city_staff/10.1.10.10]
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: routing_session_error
  inject: {host_name: router_core_3, file: /etc/frr/frr.conf, section: interface eth2, line: ip ospf network point-to-point}
  seed: 733434
  split: dev
  shape: remote
  ticket:
    kind: wrong_device
    persona: novice
    text: Hello, I hope this is the right place to ask. My computer (pc_1_1_1_1) has trouble finding the web site (web0.local), and the web site (web0.local) doesn't come up on my computer. Ongoing since a moment ago. A colleague said that the router (router_dist_1_1) is broken. Sorry for the trouble, and thanks for any help.
    decoy: router_dist_1_1
    symptoms: [resolve/pc_1_1_1_1/dns_server/web0.local/A, 'fetch/pc_1_1_1_1/web_server_0/http://web0.local/']
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: link_fragmentation_disabled
    inject: {host_name: dc2_srv}
  - problem: bgp_asn_misconfig
    inject: {host_name: br1_edge}
  seed: 820706
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #2887. The user of dc2_corp_pc (10.10.10.2) reports that there is no reply from 10.1.10.2, which is br1_corp_pc. Seen since shortly before this report. hq_corp_pc still answers ping. The team insists that the cause is a duplicate IP address. Please find the cause.'
    symptoms: [reach/dc2_corp_pc/br1_corp_pc/10.1.10.2]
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
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: bgp_neighbor_missing
    inject: {host_name: edge_1, host_name_2: firewall_1}
  - problem: frr_service_down
    inject: {host_name: edge_2}
  seed: 250210
  split: dev
  shape: latent
  sight: limited
  ticket:
    kind: wrong_cause
    persona: naive
    text: 'This is an emergency!! The web site (198.51.100.3) doesn''t come up on my computer (staff_pc_2), and the server (partner_web) isn''t answering my computer. It has been like this since just now. I know exactly what it is: a cable has come loose. I need this fixed right away!'
    symptoms: ['fetch/staff_pc_2/partner_web/http://198.51.100.3/', reach/staff_pc_2/partner_web/198.51.100.3]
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
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: healthy
  seed: 6814
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The connection test from my computer (pc_kscyng) to the other computer (pc_losang) just says no reply. Seen since a moment ago. I know exactly what it is: two computers have been given the same number. Please hurry, people are waiting!!'}
- scenario: campus_two_offices
  topo_size: null
  problem: device_forwarding_packet_corruption
  inject: {host_name: core, intf_name: eth6}
  seed: 629061
  split: test
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The web site (intranet.campus) doesn't come up on my computer (pc_a_staff). Seen since shortly before this report. Would you mind checking? Many thanks.
    symptoms: ['fetch/pc_a_staff/intranet/http://intranet.campus/']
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
- scenario: internet_edge
  topo_size: null
  problem: snat_port_pool_exhaustion
  inject: {host_name: firewall_1}
  seed: 324105
  split: test
  shape: gray
  sight: limited
  ticket:
    kind: wrong_cause
    persona: naive
    text: URGENT!! The web site (198.51.100.3) doesn't come up on my computer (staff_pc_1). It has been like this since shortly before this report. It is obvious that the web server is full. I need this fixed right away!
    symptoms: ['fetch/staff_pc_1/partner_web/http://198.51.100.3/']
- scenario: evpn_fabric
  topo_size: null
  problem: healthy
  seed: 529903
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The web site (red.fabric) doesn''t come up on my computer (red_pc_2), and my computer seems cut off from everything, like the server (red_web). It has been like this since a moment ago. I am certain that the name server has crashed. Get it working again today!!'}
- scenario: college_rip
  topo_size: null
  problem: scheduled_job_outage
  inject: {host_name: router_east, job: acl-refresh}
  seed: 870484
  split: test
  shape: intermittent
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! My computer (pc_arts_1) gets no answer from the other computer (pc_maths_1). Seen since a moment ago. It comes and goes. It could be that two computers have been given the same number, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: sender_application_delay
    inject: {host_name: hq_srv}
  - problem: bgp_asn_misconfig
    inject: {host_name: hq_edge}
  seed: 543364
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: naive
    text: 'Please read this NOW! The other computer (hq_corp_pc) isn''t answering my computer (dc2_corp_pc), and the web site (10.0.20.2) takes ages on my computer. Seen since a moment ago. I know exactly what it is: somebody has changed the firewall. Please hurry, people are waiting!!'
    symptoms: [reach/dc2_corp_pc/hq_corp_pc/10.0.10.2, 'fetch/dc2_corp_pc/hq_srv/http://10.0.20.2/']
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problems:
  - problem: ospf_network_type_mismatch
    inject: {host_name: router_core_1, intf_name: eth0}
  - problem: ospf_hello_interval_mismatch
    inject: {host_name: router_core_2, intf_name: eth1}
  seed: 438379
  split: test
  shape: latent
  ticket:
    kind: wrong_cause
    persona: novice
    text: Hi, sorry to bother you. My computer (pc_2_1_1_1) seems cut off from everything, like the other computer (pc_1_1_1_1), and the web site (web1.local) won't open on my computer. Seen since a moment ago. A colleague said that the last update has broken the packet settings. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/pc_2_1_1_1/pc_1_1_1_1/10.1.1.10, 'fetch/pc_2_1_1_1/web_server_1/http://web1.local/']
- scenario: two_campuses
  topo_size: null
  problem: scheduled_job_outage
  inject: {host_name: core_city, job: route-sync}
  seed: 626496
  split: test
  shape: intermittent
  sight: limited
  ticket: {kind: wrong_cause, persona: standard, text: 'INC3035 - The user of pc_city_staff (10.1.10.10) reports that pc_park_staff (10.2.10.10) doesn''t answer ping. It has been like this since a moment ago. It works for a moment now and then. The team insists that the cause is an MTU mismatch. Can you confirm it, and tell us which device needs attention?'}
- scenario: evpn_fabric
  topo_size: null
  problem: healthy
  seed: 229258
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The monitoring screen says that a test from our server (dns_server) to the other server (blue_web) is failing. It has been like this since a moment ago. I am certain that the router (spine_2) is broken and somebody has changed the firewall. Get it working again today!!, decoy: spine_2}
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
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problem: device_flow_blackhole
  inject: {host_name: hstnng, intf_name: eth3}
  seed: 588866
  split: test
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. The other computer (pc_hstnng) isn't answering my computer (pc_atlang). Seen since shortly before this report. Have somebody look at it. I expect an answer.
    symptoms: [reach/pc_atlang/pc_hstnng/10.254.0.18]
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
- scenario: three_sites
  topo_size: null
  problems:
  - problem: svi_incorrect_ip
    inject: {host_name: router_south, svi: eth2.20}
  - problem: access_vlan_misconfig
    inject: {host_name: switch_south, port: eth1}
  seed: 32268
  split: dev
  shape: masked
  sight: limited
  ticket:
    kind: wrong_device
    persona: naive
    text: 'URGENT!! My computer (pc_north_10) gets no answer from the other computer (pc_south_20). Seen since a moment ago. I know exactly what it is: the switch (switch_north) is broken and somebody has changed the firewall. Get it working again today!!'
    decoy: switch_north
    symptoms: [reach/pc_north_10/pc_south_20/10.3.20.10]
- scenario: two_campuses
  topo_size: null
  problem: healthy
  seed: 633052
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The connection test from my computer (pc_park_staff) to the other computer (pc_city_students) just says no reply. Seen since shortly before this report. Could somebody have a look when they get a moment? Thank you!'}
- scenario: enterprise_branch
  topo_size: null
  problem: nat_mapping_removed_without_drain
  inject: {host_name: br1_edge}
  seed: 682288
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #9177: A caller working on br1_guest_pc (10.1.40.2) says that public_vpn (10.99.0.1) doesn''t answer ping. It has been like this since a moment ago. A ping to public_web works. Please find the cause.'
    symptoms: [reach/br1_guest_pc/public_vpn/10.99.0.1]
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: evpn_address_family_not_activated
    inject: {host_name: spine_2, neighbor: eth0}
  - problem: bgp_acl_block
    inject: {host_name: spine_1}
  seed: 958601
  split: dev
  shape: latent
  ticket: none
- scenario: enterprise_branch
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: br2_edge}
  seed: 679305
  split: dev
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The other computer (br2_corp_pc) isn't answering my computer (br1_corp_pc). Ongoing since shortly before this report. You need to sort this out.
    symptoms: [reach/br1_corp_pc/br2_corp_pc/10.2.10.2]
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: http_acl_block
    inject: {host_name: red_web}
  - problem: dns_port_blocked
    inject: {host_name: dns_server}
  seed: 587442
  split: dev
  shape: masked
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #5699. A caller working on red_pc_1 (10.10.0.2) says that http://red.fabric/ won''t load, and look-ups of red.fabric hang or fail. It has been like this since shortly before this report. A ping to red_web works. Passing this to the network team.'
    symptoms: ['fetch/red_pc_1/red_web/http://red.fabric/', resolve/red_pc_1/dns_server/red.fabric/A]
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problems:
  - problem: sender_resource_contention
    inject: {host_name: web_server_3}
  - problem: dns_port_blocked
    inject: {host_name: dns_server}
  seed: 66562
  split: test
  shape: masked
  ticket:
    kind: correct
    persona: naive
    text: 'HELP, I can''t get any work done! My computer (pc_2_1_1_1) sits there looking for the web site (web0.local), and the web site (web3.local) takes ages on my computer. Ongoing since a moment ago. I know exactly what it is: the last update has broken the packet settings. I need this fixed right away!'
    symptoms: [resolve/pc_2_1_1_1/dns_server/web0.local/A, 'fetch/pc_2_1_1_1/web_server_3/http://web3.local/']
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 360663
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! I got an automatic message saying that things get lost between our router (router_north) and the other router (router_hq). Seen since just now. It could be that the routing program has crashed, but I can''t tell. I need this fixed right away!'}
- scenario: three_sites
  topo_size: null
  problems:
  - problem: web_config_error
    inject: {host_name: internet_server, file: /etc/nginx/nginx.conf, section: 'http {', line: root /var/www/html;, becomes: root /var/www/htlm;}
  - problem: link_down
    inject: {host_name: router_hq, intf_name: eth3}
  seed: 801468
  split: test
  shape: masked
  sight: limited
  ticket:
    kind: wrong_device
    persona: novice
    text: Sorry, I'm not very good with computers. The connection test from my computer (pc_hq_10) to the server (internet_server) just says no reply. It has been like this since just now. Somebody here mentioned that the switch (switch_hq) is broken. Would you mind checking? Many thanks.
    decoy: switch_hq
    symptoms: [reach/pc_hq_10/internet_server/198.51.100.2]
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
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: dns_config_error
    inject: {host_name: public_dns, file: /etc/bind/db.shop.example, line: www IN A 203.0.113.80, becomes: www IN A 10.20.0.2}
  - problem: bgp_hijacking
    inject: {host_name: edge_1}
  seed: 893318
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. My computer (customer_2) sits there looking for the web site (www.shop.example), and the web site (www.shop.example) won't open on my computer. Ongoing since shortly before this report. I want this dealt with, and no excuses.
    symptoms: [resolve/customer_2/public_dns/www.shop.example/A, 'fetch/customer_2/load_balancer/https://www.shop.example/']
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: healthy
  seed: 800581
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The monitoring screen says that the web site (20.200.0.2) is failing a test from our server (load_balancer). It has been like this since just now. Somebody here mentioned that the server (load_balancer) is broken. Check it. I shouldn't have to ask twice., decoy: load_balancer}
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
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: healthy
  seed: 291369
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: standard, text: 'Automatic alert #7956 from monitoring: the load probe from washng to 10.0.0.6 is losing packets. No user has complained. It has been like this since just now. Passing this to the network team.'}
- {scenario: college_rip, topo_size: null, problem: healthy, seed: 288389, split: dev, shape: healthy, sight: limited, ticket: none}
- {scenario: dc_clos_service, topo_size: null, problem: healthy, seed: 146316, split: test, shape: healthy, ticket: none}
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: scheduled_job_outage
  inject: {host_name: hstnng, job: acl-refresh}
  seed: 543368
  split: dev
  shape: intermittent
  sight: limited
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc_chinng) gets no answer from the other computer (pc_hstnng). Seen since shortly before this report. It comes and goes. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: nycmng, intf_name: eth0}
  seed: 294853
  split: test
  shape: gray
  sight: limited
  ticket: none
- scenario: dc_clos_service
  topo_size: null
  problem: rib_fib_inconsistency
  inject: {host_name: leaf_router_0_1, prefix: 192.168.0.0/24}
  seed: 580040
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The connection test from my computer (client_0) to the server (webserver0_pod0) just says no reply, and all I get from the web site (web0.pod0) on my computer is an error. It has been like this since shortly before this report. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/client_0/webserver0_pod0/10.0.1.2, 'fetch/client_0/webserver0_pod0/http://web0.pod0/']
- scenario: college_rip
  topo_size: null
  problems:
  - problem: routing_policy_error
    inject: {host_name: router_east, file: /etc/frr/frr.conf, section: router rip, line: network 192.168.2.0/24, becomes: network 192.168.6.0/24}
  - problem: bridge_down
    inject: {host_name: switch_maths}
  seed: 726631
  split: dev
  shape: masked
  sight: limited
  ticket: none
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
- scenario: enterprise_branch
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: br2_edge}
  seed: 880131
  split: dev
  shape: remote
  sight: limited
  ticket:
    kind: wrong_cause
    persona: standard
    text: 'Helpdesk #6328. The user of br1_corp_pc (10.1.10.2) reports that pings to br2_corp_pc at 10.2.10.2 get no reply. Seen since shortly before this report. dc2_srv still answers ping. It looks like a firewall rule from the last change window to the previous shift. Please take a look.'
    symptoms: [reach/br1_corp_pc/br2_corp_pc/10.2.10.2]
- scenario: enterprise_branch
  topo_size: null
  problem: snat_port_pool_exhaustion
  inject: {host_name: dc2_edge}
  seed: 959390
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The web site (198.51.100.10) won't open on my computer (dc2_guest_pc). Ongoing since shortly before this report. Sorry for the trouble, and thanks for any help.
    symptoms: ['fetch/dc2_guest_pc/public_web/http://198.51.100.10/']
- scenario: internet_edge
  topo_size: null
  problem: bgp_missing_route_advertisement
  inject: {host_name: core}
  seed: 757375
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The web site (www.shop.example) doesn't come up on my computer (customer_2), and my computer sits there looking for the web site (www.shop.example). Seen since just now. It could be that the last update has broken the packet settings, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['fetch/customer_2/load_balancer/https://www.shop.example/', resolve/customer_2/public_dns/www.shop.example/A]
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 777572
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (pc_a_guest) to the server (internet_server) just says no reply. It has been like this since just now. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'}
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
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 107473
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: This is an emergency!! The web site (198.51.100.10) won't open on my computer (hq_guest_pc). It has been like this since just now. It is obvious that the VPN has expired. I need this fixed right away!}
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: losang}
  seed: 692140
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. My computer (pc_kscyng) gets no answer from the other computer (pc_losang). It has been like this since a moment ago. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/pc_kscyng/pc_losang/10.254.0.30]
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: washng, intf_name: eth0}
  seed: 645660
  split: test
  shape: gray
  ticket:
    kind: correct
    persona: standard
    text: 'Automatic alert #7956 from monitoring: the load probe from washng to 10.0.0.6 is losing packets. No user has complained. It has been like this since just now. Passing this to the network team.'
    symptoms: [burst/washng/atlang/10.0.0.6]
- scenario: evpn_fabric
  topo_size: null
  problem: ipv6_default_route_missing
  inject: {host_name: dns_server}
  seed: 645605
  split: dev
  shape: gray
  ticket:
    kind: correct
    persona: standard
    text: 'Helpdesk #5329. From blue_pc_2 (10.20.0.3), there is no reply from fd00:0:a1e::2, which is dns_server. Ongoing since shortly before this report. A ping to blue_pc_1 works. Please investigate and advise.'
    symptoms: ['reach/blue_pc_2/dns_server/fd00:0:a1e::2']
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
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 571858
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #6328. The user of br1_corp_pc (10.1.10.2) reports that pings to br2_corp_pc at 10.2.10.2 get no reply. Seen since shortly before this report. dc2_srv still answers ping. It looks like a firewall rule from the last change window to the previous shift. Please take a look.'}
- scenario: internet_edge
  topo_size: null
  problem: link_flap
  inject: {host_name: shop_web_2, intf_name: eth0}
  seed: 414953
  split: dev
  shape: intermittent
  ticket: {kind: correct, persona: standard, text: 'Automatic alert #8067 from monitoring: packet loss from shop_web_2 to core (10.20.0.1) is over the threshold, and core (10.20.0.1) fails its ping test from shop_web_2. No user has complained. Ongoing since shortly before this report. It works for a moment now and then. Please investigate and advise.'}
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: healthy
  seed: 356778
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc_sttlng) gets no answer from the other computer (pc_atlang). Ongoing since shortly before this report. I''d be grateful if you could help.'}
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 97251
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc_stub) isn''t answering my computer (pc_rip). Ongoing since a moment ago. Sorry for the trouble, and thanks for any help.'}
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: link_flap
  inject: {host_name: atlang, intf_name: eth0}
  seed: 27805
  split: dev
  shape: intermittent
  sight: limited
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! The connection test from my computer (pc_atlang) to the other computer (pc_atlam5) just says no reply. It has been like this since just now. It keeps cutting in and out. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'}
- scenario: two_campuses
  topo_size: null
  problems:
  - problem: routing_policy_error
    inject: {host_name: core_city, file: /etc/frr/frr.conf, section: router ospf, line: network 10.1.10.0/24 area 0, becomes: network 172.16.0.8/31 area 0}
  - problem: arp_cache_poisoning
    inject: {host_name: web_server}
  seed: 774549
  split: dev
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I won't be fobbed off on this. All I get from the web site (10.0.0.2) on my computer (pc_city_students) is an error, and my computer gets no answer from the server (web_server). Ongoing since a moment ago. Somebody here mentioned that a cable has come loose. Check it. I shouldn't have to ask twice.
    symptoms: ['fetch/pc_city_students/web_server/http://10.0.0.2/', reach/pc_city_students/web_server/10.0.0.2]
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 571412
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #9880: On customer_2 (192.0.2.2) the user finds that the site at https://www.shop.example/ doesn''t come up. It has been like this since just now. They can ping customer_1 as usual. Please investigate and advise.'}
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
- scenario: rip_small_internet_vpn
  topo_size: null
  problems:
  - problem: ip_forwarding_disabled
    inject: {host_name: gateway_router}
  - problem: icmp_acl_block
    inject: {host_name: web_server_1_2}
  seed: 848517
  split: dev
  shape: two_at_once
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: Listen. My computer (pc2) gets no answer from the server (vpn_server_1). Ongoing since a moment ago. Somebody here mentioned that the router (router2) is broken. Have somebody look at it. I expect an answer.
    decoy: router2
    symptoms: [reach/pc2/vpn_server_1/20.0.0.2]
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problem: device_flow_blackhole
  inject: {host_name: washng, intf_name: eth2}
  seed: 207108
  split: test
  shape: gray
  sight: limited
  ticket:
    kind: wrong_device
    persona: novice
    text: Sorry, I'm not very good with computers. The connection test from my computer (pc_atlam5) to the other computer (pc_washng) just says no reply. It has been like this since a moment ago. Somebody here mentioned that the router (atlang) is broken. Would you mind checking? Many thanks.
    decoy: atlang
    symptoms: [reach/pc_atlam5/pc_washng/10.254.0.46]
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problems:
  - problem: icmp_acl_block
    inject: {host_name: web_server_1}
  - problem: link_bandwidth_throttling
    inject: {host_name: router_core_2, intf_name: eth2}
  seed: 93307
  split: dev
  shape: two_at_once
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The server (web_server_1) isn't answering my computer (pc_1_1_1_1). Ongoing since shortly before this report. I want this dealt with, and no excuses.
    symptoms: [reach/pc_1_1_1_1/web_server_1/10.200.0.4]
- scenario: ospf_multi_area
  topo_size: null
  problem: healthy
  seed: 398382
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (10.2.0.2) won''t open on my computer (pc_stub), and my computer seems cut off from everything, like the other computer (pc_rip). Ongoing since shortly before this report. Somebody here mentioned that somebody has changed the firewall. I''d be grateful if you could help.'}
- scenario: dc_clos_service
  topo_size: null
  problems:
  - problem: bgp_asn_misconfig
    inject: {host_name: spine_router_0_0}
  - problem: arp_acl_block
    inject: {host_name: spine_router_0_1}
  seed: 542417
  split: test
  shape: latent
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer can't get through to anything, not even the server (dns_pod0). Ongoing since just now. I want this dealt with, and no excuses.
    symptoms: ['fetch/client_0/webserver0_pod0/http://web0.pod0/', reach/client_0/dns_pod0/10.0.0.2]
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
- scenario: college_rip
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: router_main}
  seed: 785644
  split: dev
  shape: remote
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! My computer (pc_physics_1) has trouble finding the web site (portal.college), and the web site (portal.college) won't open on my computer. Seen since a moment ago. It is obvious that the routing program has crashed. Please hurry, people are waiting!!
    symptoms: [resolve/pc_physics_1/dns_server/portal.college/A, 'fetch/pc_physics_1/web_server/http://portal.college/']
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: isis_authentication_mismatch
  inject: {host_name: atlam5}
  seed: 549115
  split: dev
  shape: remote
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. The connection test from my computer (pc_hstnng) to the other computer (pc_atlam5) just says no reply. It has been like this since just now. Check it. I shouldn't have to ask twice.
    symptoms: [reach/pc_hstnng/pc_atlam5/10.254.0.2]
- scenario: two_campuses
  topo_size: null
  problems:
  - problem: web_config_error
    inject: {host_name: web_server, file: /etc/nginx/nginx.conf, section: 'http {', line: root /var/www/html;}
  - problem: ospf_duplicate_router_id
    inject: {host_name: router_city, host_name_2: core_city}
  seed: 658925
  split: dev
  shape: two_at_once
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The web site (10.0.0.2) shows some other page on my computer (pc_park_students), and my computer gets no answer from the other computer (pc_city_staff). Ongoing since just now. Would you mind checking? Many thanks.
    symptoms: ['fetch/pc_park_students/web_server/http://10.0.0.2/', reach/pc_park_students/pc_city_staff/10.1.10.10]
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: link_bandwidth_throttling
    inject: {host_name: br2_edge, intf_name: eth2}
  - problem: sender_resource_contention
    inject: {host_name: dc2_srv}
  seed: 756805
  split: dev
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The web site (10.10.20.2) is crawling on my computer (br1_corp_pc). Ongoing since just now. I wonder whether the VPN has expired, though I may be wrong. Get it working again today!!
    symptoms: ['fetch/br1_corp_pc/dc2_srv/http://10.10.20.2/']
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
- scenario: internet_edge
  topo_size: null
  problem: firewall_asymmetric_path
  inject: {host_name: edge_2, neighbor_ip: 172.16.0.5}
  seed: 110189
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Helpdesk #8918. From customer_2 (192.0.2.2), look-ups of www.shop.example hang or fail, and https://www.shop.example/ won''t load. Ongoing since a moment ago. They can ping customer_1 as usual. isp_b has given trouble before, and is the likely culprit. Can you confirm it, and tell us which device needs attention?'
    decoy: isp_b
    symptoms: [resolve/customer_2/public_dns/www.shop.example/A, 'fetch/customer_2/load_balancer/https://www.shop.example/']
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: atlang, intf_name: eth0}
  seed: 409698
  split: dev
  shape: gray
  ticket:
    kind: correct
    persona: standard
    text: INC7771 - Raised for pc_hstnng (10.254.0.18), where pc_atlam5 (10.254.0.2) doesn't answer ping. Seen since a moment ago. They can ping pc_washng as usual. Passing this to the network team.
    symptoms: [reach/pc_hstnng/pc_atlam5/10.254.0.2]
- scenario: evpn_fabric
  topo_size: null
  problem: ipv6_neighbor_discovery_blocked
  inject: {host_name: dns_server}
  seed: 642614
  split: test
  shape: gray
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: This is your job, so pay attention. The connection test from my computer (red_pc_1) to the server (dns_server) just says no reply. It has been like this since just now. Somebody here mentioned that the routing program has crashed. I want this dealt with, and no excuses.
    symptoms: ['reach/red_pc_1/dns_server/fd00:0:a1e::2']
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 471029
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. The web site (www.shop.example) won''t open on my computer (customer_1), and my computer sits there looking for the web site (www.shop.example). Seen since a moment ago. You need to sort this out.'}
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
- scenario: enterprise_branch
  topo_size: null
  problem: arp_acl_block
  inject: {host_name: hq_edge}
  seed: 309796
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: novice-confident
    text: Listen. My computer (br1_corp_pc) gets no answer from the server (hq_srv). It has been like this since just now. Have somebody look at it. I expect an answer.
    symptoms: [reach/br1_corp_pc/hq_srv/10.0.20.2]
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_stub_area_mismatch
  inject: {host_name: r4, area: '2'}
  seed: 304873
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'Please read this NOW! My computer (pc_rip) gets no answer from the other computer (pc_area2). Seen since shortly before this report. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'
    symptoms: [reach/pc_rip/pc_area2/10.5.0.2]
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 291704
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! All I get from the web site (www.shop.example) on my computer (customer_2) is an error, and my computer sits there looking for the web site (www.shop.example). Seen since a moment ago. I don''t know what it is: maybe the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: null
  problem: healthy
  seed: 772246
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (client_0) can''t get through to anything, not even the server (dns_pod0), and the web site (web0.pod0) won''t open on my computer. It has been like this since just now. I am certain that somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: dns_config_error
    inject: {host_name: inside_dns, file: /etc/bind/db.shop.example, line: intranet IN A 10.20.0.3, becomes: intrante IN A 10.20.0.3}
  - problem: arp_acl_block
    inject: {host_name: core}
  seed: 110753
  split: test
  shape: masked
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The web site (www.shop.example) won't open on my computer (customer_1), and my computer sits there looking for the web site (www.shop.example). Seen since a moment ago. You need to sort this out.
    symptoms: ['fetch/customer_1/load_balancer/https://www.shop.example/', resolve/customer_1/public_dns/www.shop.example/A]
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: healthy
  seed: 795667
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The other computer (pc_chinng) isn''t answering my computer (pc_nycmng). Ongoing since just now. It could be that two computers have been given the same number, but I can''t tell. Please hurry, people are waiting!!'}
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
  - problem: dns_record_error
    inject: {host_name: dns_server, target_website: blue, target_domain: fabric}
  - problem: bgp_missing_route_advertisement
    inject: {host_name: leaf_1}
  seed: 623041
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: wrong_cause
    persona: naive
    text: URGENT!! My computer (red_pc_1) sits there looking for the web site (portal.fabric), and all I get from the web site (portal.fabric) on my computer is an error. Ongoing since just now. It is obvious that the last update has broken the packet settings. Get it working again today!!
    symptoms: [resolve/red_pc_1/dns_server/portal.fabric/A, 'fetch/red_pc_1/portal_web/http://portal.fabric/']
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 776646
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (dc2_guest_pc) seems cut off from everything, like the server (public_vpn), and the web site (198.51.100.10) won''t open on my computer. Seen since a moment ago. It is obvious that two computers have been given the same number. I need this fixed right away!'}
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 935518
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #9177: A caller working on br1_guest_pc (10.1.40.2) says that public_vpn (10.99.0.1) doesn''t answer ping. It has been like this since a moment ago. A ping to public_web works. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: healthy
  seed: 352944
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Seen since just now. I know exactly what it is: the router (router_dist_2_1) is broken and somebody has changed the firewall. I need this fixed right away!', decoy: router_dist_2_1}
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 116739
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and the server (internet_server) isn''t answering my computer. It has been like this since shortly before this report. I wonder whether the router (core) is broken and somebody is using up the whole network with a big download, though I may be wrong. Get it working again today!!', decoy: core}
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: http_acl_block
    inject: {host_name: hq_srv}
  - problem: bgp_acl_block
    inject: {host_name: hq_edge}
  seed: 160802
  split: test
  shape: two_at_once
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. My computer (br2_corp_pc) gets no answer from the other computer (hq_corp_pc). Ongoing since a moment ago. Could somebody have a look when they get a moment? Thank you!
    symptoms: [reach/br2_corp_pc/hq_corp_pc/10.0.10.2]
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
- scenario: campus_two_offices
  topo_size: null
  problem: routing_session_error
  inject: {host_name: core, file: /etc/frr/frr.conf, section: interface eth3, line: ip ospf network point-to-point}
  seed: 232571
  split: test
  shape: remote
  ticket:
    kind: correct
    persona: standard
    text: INC4959 - A caller working on pc_a_staff (10.1.10.10) says that there is no reply from 10.2.10.10, which is pc_b_staff. Ongoing since a moment ago. A ping to internet_server works. Please take a look.
    symptoms: [reach/pc_a_staff/pc_b_staff/10.2.10.10]
- scenario: rip_small_internet_vpn
  topo_size: null
  problem: healthy
  seed: 376417
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The monitoring screen says that things get lost between our router (gateway_router) and the other router (router2). Seen since shortly before this report. I know exactly what it is: somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: bgp_asn_misconfig
    inject: {host_name: spine_1}
  - problem: link_down
    inject: {host_name: spine_2, intf_name: eth0}
  seed: 351974
  split: test
  shape: latent
  ticket:
    kind: correct
    persona: novice
    text: Hi, sorry to bother you. The web site (portal.fabric) doesn't come up on my computer (red_pc_1), and the connection test from my computer to the server (dns_server) just says no reply. It has been like this since just now. Could somebody have a look when they get a moment? Thank you!
    symptoms: ['fetch/red_pc_1/portal_web/http://portal.fabric/', reach/red_pc_1/dns_server/10.30.0.2]
- scenario: college_rip
  topo_size: null
  problems:
  - problem: sender_resource_contention
    inject: {host_name: web_server}
  - problem: link_down
    inject: {host_name: router_main, intf_name: eth3}
  seed: 418975
  split: dev
  shape: masked
  sight: limited
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: This is your job, so pay attention. The connection test from my computer (pc_physics_2) to the server (dns_server) just says no reply, and my computer sits there looking for the web site (portal.college). Seen since a moment ago. Somebody here mentioned that the last update has broken the packet settings. I want this dealt with, and no excuses.
    symptoms: [reach/pc_physics_2/dns_server/192.168.4.2, resolve/pc_physics_2/dns_server/portal.college/A]
- scenario: ospf_multi_area
  topo_size: null
  problem: scheduled_job_outage
  inject: {host_name: r7, job: route-sync}
  seed: 651971
  split: test
  shape: intermittent
  sight: limited
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_area2) to the other computer (pc_rip) just says no reply. Seen since just now. It works for a moment now and then. I know exactly what it is: somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: three_sites
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: router_north, intf_name: eth0}
  seed: 30971
  split: test
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: Please read this NOW! I got an automatic message saying that things get lost between our router (router_north) and the other router (router_hq). Seen since just now. It could be that the routing program has crashed, but I can't tell. I need this fixed right away!
    symptoms: [burst/router_north/router_hq/10.0.0.0]
- scenario: evpn_fabric
  topo_size: null
  problem: healthy
  seed: 243962
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #5699. A caller working on red_pc_1 (10.10.0.2) says that http://red.fabric/ won''t load, and look-ups of red.fabric hang or fail. It has been like this since shortly before this report. A ping to red_web works. Passing this to the network team.'}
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
- scenario: rip_small_internet_vpn
  topo_size: null
  problems:
  - problem: rip_version_mismatch
    inject: {host_name: external_router_1}
  - problem: arp_acl_block
    inject: {host_name: web_server_1_2}
  seed: 319068
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #2073: Raised for pc1 (10.0.0.2), where the site at http://172.16.1.22/ doesn''t come up, and a ping to web_server_1_1 (20.0.0.3) shows 100% loss. Seen since a moment ago. A ping to pc2 works. Please find the cause.'
    symptoms: ['fetch/pc1/web_server_1_2/http://172.16.1.22/', reach/pc1/web_server_1_1/20.0.0.3]
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: link_packet_loss
  inject: {host_name: iplsng, intf_name: eth2}
  seed: 837890
  split: dev
  shape: gray
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: I won't be fobbed off on this. I got an automatic message saying that things get lost between our router (kscyng) and the other router (iplsng). Ongoing since a moment ago. Somebody here mentioned that two computers have been given the same number. Check it. I shouldn't have to ask twice.
    symptoms: [burst/kscyng/iplsng/10.0.0.22]
- scenario: internet_edge
  topo_size: null
  problem: firewall_rule_error
  inject: {host_name: firewall_1, file: /etc/nftables.conf, section: 'table ip nat {', line: iifname "eth0" ip daddr 203.0.113.53 counter dnat to 10.20.0.5, becomes: iifname "eth0" ip saddr 203.0.113.53 counter dnat to 10.20.0.5}
  seed: 306764
  split: dev
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #2147: From customer_2 (192.0.2.2), requests for https://www.shop.example/ end in an error or a timeout, and www.shop.example doesn''t resolve promptly, if at all. Ongoing since a moment ago. They can ping customer_1 as usual. Passing this to the network team.'
    symptoms: ['fetch/customer_2/load_balancer/https://www.shop.example/', resolve/customer_2/public_dns/www.shop.example/A]
- scenario: evpn_fabric
  topo_size: null
  problem: ipv6_default_route_missing
  inject: {host_name: blue_web}
  seed: 241899
  split: dev
  shape: gray
  ticket:
    kind: wrong_device
    persona: naive
    text: URGENT!! The monitoring screen says that a test from our server (dns_server) to the other server (blue_web) is failing. It has been like this since a moment ago. I am certain that the router (spine_2) is broken and somebody has changed the firewall. Get it working again today!!
    decoy: spine_2
    symptoms: ['reach/dns_server/blue_web/fd00:0:a14::4']
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: dns_config_error
    inject: {host_name: dns_server, file: /etc/bind/db.fabric, line: ns1 IN A 10.30.0.2, becomes: n1s IN A 10.30.0.2}
  - problem: link_bandwidth_throttling
    inject: {host_name: leaf_1, intf_name: eth0}
  seed: 272190
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. All I get from the web site (blue.fabric) on my computer (blue_pc_1) is an error, and my computer sits there looking for the web site (portal.fabric). It has been like this since a moment ago. Would you mind checking? Many thanks.
    symptoms: ['fetch/blue_pc_1/blue_web/http://blue.fabric/', resolve/blue_pc_1/dns_server/portal.fabric/A]
- scenario: dc_clos_service
  topo_size: null
  problems:
  - problem: arp_acl_block
    inject: {host_name: spine_router_0_1}
  - problem: bgp_asn_misconfig
    inject: {host_name: spine_router_0_0}
  seed: 121847
  split: test
  shape: latent
  ticket: none
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: sender_resource_contention
    inject: {host_name: hq_srv}
  - problem: ip_forwarding_disabled
    inject: {host_name: dc2_edge}
  seed: 562184
  split: dev
  shape: two_at_once
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! My computer (dc2_guest_pc) seems cut off from everything, like the server (public_vpn), and the web site (198.51.100.10) won't open on my computer. Seen since a moment ago. It is obvious that two computers have been given the same number. I need this fixed right away!
    symptoms: [reach/dc2_guest_pc/public_vpn/198.51.100.11, 'fetch/dc2_guest_pc/public_web/http://198.51.100.10/']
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
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: scheduled_job_outage
  inject: {host_name: losang, job: acl-refresh}
  seed: 343010
  split: dev
  shape: intermittent
  sight: limited
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! My computer (pc_losang) gets no answer from the other computer (pc_dnvrng). Ongoing since just now. It comes and goes. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: evpn_fabric
  topo_size: null
  problem: healthy
  seed: 631262
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #6365: The user of red_pc_1 (10.10.0.2) reports that the site at http://portal.fabric/ doesn''t come up, and name resolution for red.fabric stalls or errors out. It has been like this since a moment ago. A ping to red_web works. The team is fairly sure that gateway is at fault. Please take a look.', decoy: gateway}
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
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problem: mtu_mismatch
  inject: {host_name: snvang, intf_name: eth1}
  seed: 263251
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: 'Ticket #6587: From pc_dnvrng (10.254.0.14), a ping to pc_losang (10.254.0.30) shows 100% loss. It has been like this since shortly before this report. A ping to pc_sttlng works. Passing this to the network team.'
    symptoms: [reach/pc_dnvrng/pc_losang/10.254.0.30]
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: link_flap
  inject: {host_name: dnvrng, intf_name: eth1}
  seed: 294045
  split: dev
  shape: intermittent
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! The monitoring screen says that our router (dnvrng) has stopped talking to the other router (snvang), and things get lost between our router (snvang) and the other router (dnvrng). Ongoing since just now. It comes and goes. It could be that somebody has changed the firewall, but I can''t tell. Please hurry, people are waiting!!'}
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
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: sender_application_delay
    inject: {host_name: intranet_web}
  - problem: dns_service_down
    inject: {host_name: inside_dns}
  seed: 968006
  split: test
  shape: masked
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: INC5551 - The user of staff_pc_1 (10.10.0.2) reports that www.shop.example doesn't resolve promptly, if at all, and http://intranet.shop.example/ is very slow to load. Seen since just now. They can ping public_dns as usual. Can you confirm it, and tell us which device needs attention?
    symptoms: [resolve/staff_pc_1/inside_dns/www.shop.example/A, 'fetch/staff_pc_1/intranet_web/http://intranet.shop.example/']
- scenario: ospf_multi_area
  topo_size: null
  problem: ospf_area_range_suppression
  inject: {host_name: r3, area: '3'}
  seed: 490957
  split: test
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Hello, I hope this is the right place to ask. The other computer (pc_stub) isn't answering my computer (pc_rip). Ongoing since a moment ago. Sorry for the trouble, and thanks for any help.
    symptoms: [reach/pc_rip/pc_stub/10.6.0.2]
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: sender_application_delay
    inject: {host_name: portal_web}
  - problem: bgp_acl_block
    inject: {host_name: leaf_2}
  seed: 876126
  split: dev
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: naive
    text: Please read this NOW! The web site (red.fabric) doesn't come up on my computer (red_pc_2), and my computer seems cut off from everything, like the server (red_web). It has been like this since a moment ago. I am certain that the name server has crashed. Get it working again today!!
    symptoms: ['fetch/red_pc_2/red_web/http://red.fabric/', reach/red_pc_2/red_web/10.10.0.4]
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
- scenario: college_rip
  topo_size: null
  problems:
  - problem: dns_record_error
    inject: {host_name: dns_server, target_website: portal, target_domain: college}
  - problem: rib_fib_inconsistency
    inject: {host_name: router_main, prefix: 192.168.5.0/24}
  seed: 726223
  split: test
  shape: two_at_once
  sight: limited
  ticket: none
- scenario: three_sites
  topo_size: null
  problem: healthy
  seed: 888662
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc_south_51) to the other computer (pc_north_20) just says no reply. Ongoing since shortly before this report. I want this dealt with, and no excuses.'}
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
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: arp_cache_poisoning
    inject: {host_name: load_balancer}
  - problem: web_config_error
    inject: {host_name: shop_web_2, file: /etc/nginx/nginx.conf, section: 'http {', line: root /var/www/html;}
  seed: 457384
  split: dev
  shape: two_at_once
  ticket:
    kind: wrong_cause
    persona: novice-confident
    text: Listen. The web site (www.shop.example) won't open on my computer (customer_1). It has been like this since shortly before this report. Somebody here mentioned that the last update has broken the packet settings. Have somebody look at it. I expect an answer.
    symptoms: ['fetch/customer_1/load_balancer/https://www.shop.example/']
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 619176
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (10.0.20.2) is crawling on my computer (dc2_corp_pc). Ongoing since just now. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'}
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: sender_resource_contention
    inject: {host_name: intranet_web}
  - problem: dns_port_blocked
    inject: {host_name: inside_dns}
  seed: 121100
  split: test
  shape: masked
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! The web site (www.shop.example) won''t open on my computer (staff_pc_2), and the web site (intranet.shop.example) takes ages on my computer. Seen since a moment ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'
    symptoms: ['fetch/staff_pc_2/load_balancer/https://www.shop.example/', 'fetch/staff_pc_2/intranet_web/http://intranet.shop.example/']
- scenario: enterprise_branch
  topo_size: null
  problem: vrf_dscp_remarking
  inject: {host_name: hq_edge, intf_name: wg_br1}
  seed: 711180
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: novice-confident
    text: This is your job, so pay attention. The connection on my computer (br1_corp_pc) is really patchy. Seen since just now. I want this dealt with, and no excuses.
    symptoms: [burst/br1_corp_pc/hq_corp_pc/10.0.10.2/46]
- scenario: ospf_multi_area
  topo_size: null
  problem: device_forwarding_packet_corruption
  inject: {host_name: r3, intf_name: eth2}
  seed: 382288
  split: test
  shape: gray
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The web site (10.2.0.2) won't open on my computer (pc_stub). Ongoing since shortly before this report. It could be that two computers have been given the same number, but I can't tell. Please hurry, people are waiting!!
    symptoms: ['fetch/pc_stub/web_server/http://10.2.0.2/']
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: dns_port_blocked
    inject: {host_name: public_dns}
  - problem: tls_certificate_expired
    inject: {host_name: load_balancer}
  seed: 617219
  split: test
  shape: masked
  sight: limited
  ticket:
    kind: wrong_device
    persona: novice
    text: Hi, sorry to bother you. All I get from the web site (www.shop.example) on my computer (customer_2) is an error, and my computer sits there looking for the web site (www.shop.example). It has been like this since shortly before this report. A colleague said that the router (isp_b) is broken. Could somebody have a look when they get a moment? Thank you!
    decoy: isp_b
    symptoms: ['fetch/customer_2/load_balancer/https://www.shop.example/', resolve/customer_2/public_dns/www.shop.example/A]
- scenario: evpn_fabric
  topo_size: null
  problem: healthy
  seed: 588508
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The web site (blue.fabric) won''t open on my computer (blue_pc_1), and the other computer (blue_pc_2) isn''t answering my computer. Seen since shortly before this report. I wonder whether the web server is full, though I may be wrong. Get it working again today!!'}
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
- scenario: campus_two_offices
  topo_size: null
  problem: nat_rule_missing
  inject: {host_name: edge}
  seed: 876108
  split: dev
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: novice
    text: Sorry, I'm not very good with computers. The server (internet_server) isn't answering my computer (pc_b_staff), and the web site (news.campus) won't open on my computer. Seen since a moment ago. Would you mind checking? Many thanks.
    symptoms: [reach/pc_b_staff/internet_server/198.51.100.2, 'fetch/pc_b_staff/internet_server/http://news.campus/']
- scenario: enterprise_branch
  topo_size: null
  problem: tcp_receive_window_limited
  inject: {host_name: dc2_corp_pc}
  seed: 75766
  split: test
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: 'HELP, I can''t get any work done! The web site (10.0.20.2) is crawling on my computer (dc2_corp_pc). Ongoing since just now. I don''t know what it is: maybe two computers have been given the same number. I need this fixed right away!'
    symptoms: ['fetch/dc2_corp_pc/hq_srv/http://10.0.20.2/']
- scenario: ospf_multi_area
  topo_size: null
  problems:
  - problem: routing_policy_error
    inject: {host_name: r5, file: /etc/frr/frr.conf, section: router ospf, line: network 10.5.0.0/24 area 2, becomes: network 10.5.4.0/24 area 2}
  - problem: sender_application_delay
    inject: {host_name: web_server}
  seed: 327592
  split: test
  shape: two_at_once
  ticket: none
- scenario: campus_two_offices
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: edge}
  seed: 515450
  split: dev
  shape: remote
  ticket:
    kind: wrong_device
    persona: naive-unsure
    text: Please read this NOW! All I get from the web site (news.campus) on my computer (pc_b_lab) is an error, and the server (internet_server) isn't answering my computer. It has been like this since shortly before this report. I wonder whether the router (core) is broken and somebody is using up the whole network with a big download, though I may be wrong. Get it working again today!!
    decoy: core
    symptoms: ['fetch/pc_b_lab/internet_server/http://news.campus/', reach/pc_b_lab/internet_server/198.51.100.2]
- {scenario: isp_abilene_ebgp_rtbh, topo_size: null, problem: healthy, seed: 732052, split: test, shape: healthy, sight: limited, ticket: none}
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 439898
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. The web site (www.shop.example) doesn''t come up on my computer (customer_2), and my computer sits there looking for the web site (www.shop.example). It has been like this since shortly before this report. Have somebody look at it. I expect an answer.'}
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 442417
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #5662: On br2_guest_pc (10.2.40.2) the user finds that no other host answers a ping, public_vpn (198.51.100.11) for one, and the site at http://198.51.100.10/ doesn''t come up. Ongoing since just now. It looks like an MTU mismatch to the previous shift. Passing this to the network team.'}
- scenario: internet_edge
  topo_size: null
  problem: firewall_asymmetric_path
  inject: {host_name: core, neighbor_ip: 172.16.0.6}
  seed: 246727
  split: dev
  shape: gray
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. My computer (customer_2) sits there looking for the web site (www.shop.example), and the web site (www.shop.example) doesn't come up on my computer. It has been like this since a moment ago. I'd be grateful if you could help.
    symptoms: [resolve/customer_2/public_dns/www.shop.example/A, 'fetch/customer_2/load_balancer/https://www.shop.example/']
- scenario: evpn_fabric
  topo_size: null
  problems:
  - problem: dns_config_error
    inject: {host_name: dns_server, file: /etc/bind/db.fabric, line: portal IN A 10.30.0.3, becomes: portal IN A 10.30.0.7}
  - problem: frr_service_down
    inject: {host_name: border_leaf}
  seed: 419668
  split: test
  shape: masked
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. My computer (blue_pc_2) sits there looking for the web site (blue.fabric), and the connection test from my computer to the server (portal_web) just says no reply. It has been like this since just now. Check it. I shouldn't have to ask twice.
    symptoms: [resolve/blue_pc_2/dns_server/blue.fabric/A, reach/blue_pc_2/portal_web/10.30.0.3]
- scenario: enterprise_branch
  topo_size: null
  problem: rib_fib_inconsistency
  inject: {host_name: br1_edge, prefix: 10.10.10.0/24}
  seed: 524754
  split: dev
  shape: remote
  ticket:
    kind: correct
    persona: novice-confident
    text: I won't be fobbed off on this. The other computer (br1_corp_pc) isn't answering my computer (dc2_corp_pc). Ongoing since a moment ago. Check it. I shouldn't have to ask twice.
    symptoms: [reach/dc2_corp_pc/br1_corp_pc/10.1.10.2]
- scenario: internet_edge
  topo_size: null
  problem: firewall_rule_error
  inject: {host_name: firewall_1, file: /etc/nftables.conf, section: 'table inet filter {', line: iifname "eth0" ip daddr 10.20.0.5 udp dport 53 counter accept, becomes: oifname "eth0" ip daddr 10.20.0.5 udp dport 53 counter accept}
  seed: 430415
  split: dev
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: URGENT!! The web site (www.shop.example) doesn't come up on my computer (customer_1), and my computer has trouble finding the web site (www.shop.example). Seen since just now. I wonder whether a cable has come loose, though I may be wrong. Get it working again today!!
    symptoms: ['fetch/customer_1/load_balancer/https://www.shop.example/', resolve/customer_1/public_dns/www.shop.example/A]
- {scenario: isp_abilene_ebgp_rtbh, topo_size: null, problem: healthy, seed: 167414, split: dev, shape: healthy, ticket: none}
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
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 709570
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The server (dc2_srv) isn''t answering my computer (br1_corp_pc), and the web site (10.10.20.2) won''t open on my computer. Ongoing since shortly before this report. I know exactly what it is: two computers have been given the same number. Please hurry, people are waiting!!'}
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
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 98246
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (10.10.20.2) takes ages on my computer (br2_corp_pc). Seen since shortly before this report. It could be that a cable has come loose, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 848749
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The web site (www.shop.example) doesn''t come up on my computer (customer_2), and my computer sits there looking for the web site (www.shop.example). Seen since just now. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: evpn_fabric
  topo_size: null
  problem: healthy
  seed: 208496
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (blue_pc_2) to the other computer (blue_pc_1) just says no reply. Seen since shortly before this report. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- {scenario: college_rip, topo_size: null, problem: healthy, seed: 256787, split: test, shape: healthy, sight: limited, ticket: none}
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 617889
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The web site (198.51.100.3) doesn't come up on my computer (staff_pc_1). It has been like this since shortly before this report. It is obvious that the web server is full. I need this fixed right away!}
- scenario: enterprise_branch
  topo_size: null
  problem: vrf_dscp_remarking
  inject: {host_name: hq_edge, intf_name: wg_dc2}
  seed: 135043
  split: dev
  shape: gray
  sight: limited
  ticket:
    kind: correct
    persona: naive-unsure
    text: This is an emergency!! The connection on my computer (dc2_corp_pc) is really patchy. It has been like this since shortly before this report. I wonder whether two computers have been given the same number, though I may be wrong. I need this fixed right away!
    symptoms: [burst/dc2_corp_pc/hq_corp_pc/10.0.10.2/46]
- scenario: ospf_multi_area
  topo_size: null
  problems:
  - problem: ospf_acl_block
    inject: {host_name: r6}
  - problem: arp_cache_poisoning
    inject: {host_name: web_server}
  seed: 577217
  split: dev
  shape: two_at_once
  ticket:
    kind: correct
    persona: novice-confident
    text: I'll be blunt. The web site (10.2.0.2) won't open on my computer (pc_stub), and my computer can't get through to anything, not even the other computer (pc_area2). Seen since a moment ago. You need to sort this out.
    symptoms: ['fetch/pc_stub/web_server/http://10.2.0.2/', reach/pc_stub/pc_area2/10.5.0.2]
- scenario: campus_two_offices
  topo_size: null
  problems:
  - problem: trunk_vlan_missing
    inject: {host_name: dist_a1, port: eth1, vlan: '20'}
  - problem: routing_session_error
    inject: {host_name: dist_a2, file: /etc/frr/frr.conf, section: router ospf, line: network 172.16.0.4/31 area 0, becomes: network 172.16.0.2/31 area 0}
  seed: 207450
  split: test
  shape: two_at_once
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: 'Monitoring alert 8326: the load probe from pc_a_guest to 10.1.20.2 is losing packets, and the OSPF session from dist_a2 to 172.16.0.4 is not up. There are no user reports so far. It has been like this since shortly before this report. Passing this to the network team.'
    symptoms: [burst/pc_a_guest/dist_a2/10.1.20.2, adjacency/dist_a2/core/OSPF/172.16.0.4]
- scenario: internet_edge
  topo_size: null
  problem: healthy
  seed: 681453
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #2147: From customer_2 (192.0.2.2), requests for https://www.shop.example/ end in an error or a timeout, and www.shop.example doesn''t resolve promptly, if at all. Ongoing since a moment ago. They can ping customer_1 as usual. Passing this to the network team.'}
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: healthy
  seed: 443143
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The connection test from my computer (pc_washng) to the other computer (pc_iplsng) just says no reply. It has been like this since just now. It could be that the routing program has crashed, but I can''t tell. I need this fixed right away!'}
- scenario: enterprise_branch
  topo_size: null
  problem: tcp_receive_window_limited
  inject: {host_name: br1_corp_pc}
  seed: 41048
  split: test
  shape: gray
  ticket:
    kind: wrong_device
    persona: standard
    text: 'Service desk case 9251: On br1_corp_pc (10.1.10.2) the user finds that http://10.10.20.2/ is very slow to load. Ongoing since just now. They can ping hq_corp_pc as usual. br1_edge has given trouble before, and is the likely culprit. Please investigate and advise.'
    decoy: br1_edge
    symptoms: ['fetch/br1_corp_pc/dc2_srv/http://10.10.20.2/']
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: healthy
  seed: 225772
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! Nothing answers my computer (pc_2_1_1_1) any more, the server (dhcp_server) included, and my computer has trouble finding the web site (web0.local). Ongoing since just now. It could be that the name server has crashed, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 91161
  split: dev
  shape: healthy
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The connection on my computer (br2_corp_pc) is really patchy. Ongoing since a moment ago. I want this dealt with, and no excuses.'}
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
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: arp_cache_poisoning
    inject: {host_name: dc2_srv}
  - problem: bgp_missing_route_advertisement
    inject: {host_name: dc2_edge}
  seed: 460030
  split: test
  shape: two_at_once
  ticket: none
- scenario: ospf_multi_area
  topo_size: null
  problems:
  - problem: routing_policy_error
    inject: {host_name: r6, file: /etc/frr/frr.conf, section: router ospf, line: network 10.6.0.0/24 area 3, becomes: network 10.6.4.0/24 area 3}
  - problem: ospf_area_misconfiguration
    inject: {host_name: r3}
  seed: 718974
  split: test
  shape: masked
  ticket:
    kind: wrong_cause
    persona: novice
    text: Good morning, and apologies for writing. The web site (10.2.0.2) won't open on my computer (pc_stub), and my computer seems cut off from everything, like the other computer (pc_rip). Ongoing since shortly before this report. Somebody here mentioned that somebody has changed the firewall. I'd be grateful if you could help.
    symptoms: ['fetch/pc_stub/web_server/http://10.2.0.2/', reach/pc_stub/pc_rip/10.7.0.2]
- scenario: campus_two_offices
  topo_size: null
  problem: default_route_missing
  inject: {host_name: edge}
  seed: 365298
  split: dev
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: naive
    text: This is an emergency!! All I get from the web site (news.campus) on my computer (pc_b_staff) is an error, and my computer gets no answer from the server (internet_server). It has been like this since shortly before this report. It is obvious that the network has run out of addresses. I need this fixed right away!
    symptoms: ['fetch/pc_b_staff/internet_server/http://news.campus/', reach/pc_b_staff/internet_server/198.51.100.2]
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
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: web_config_error
  inject: {host_name: backend_web_0, file: /etc/nginx/nginx.conf, section: 'http {', line: root /var/www/html;, becomes: root /var/www/htlm;}
  seed: 276154
  split: test
  shape: remote
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: I won't be fobbed off on this. The monitoring screen says that the web site (20.200.0.2) is failing a test from our server (load_balancer). It has been like this since just now. Somebody here mentioned that the server (load_balancer) is broken. Check it. I shouldn't have to ask twice.
    decoy: load_balancer
    symptoms: ['fetch/load_balancer/backend_web_0/http://20.200.0.2/']
- scenario: isp_abilene_ebgp_rtbh
  topo_size: null
  problem: link_flap
  inject: {host_name: washng, intf_name: eth1}
  seed: 807143
  split: dev
  shape: intermittent
  ticket: none
- scenario: evpn_fabric
  topo_size: null
  problem: healthy
  seed: 27824
  split: test
  shape: healthy
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The web site (portal.fabric) doesn''t come up on my computer (red_pc_1), and the connection test from my computer to the server (dns_server) just says no reply. It has been like this since just now. Could somebody have a look when they get a moment? Thank you!'}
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
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: scheduled_job_outage
  inject: {host_name: sttlng, job: route-sync}
  seed: 484048
  split: dev
  shape: intermittent
  ticket: {kind: correct, persona: novice, text: 'Sorry, I''m not very good with computers. The other computer (pc_kscyng) isn''t answering my computer (pc_sttlng). Ongoing since just now. It keeps cutting in and out. Would you mind checking? Many thanks.'}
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
- scenario: ospf_enterprise_dhcp
  topo_size: null
  problem: ospf_duplicate_router_id
  inject: {host_name: router_core_2, host_name_2: router_core_1}
  seed: 319630
  split: dev
  shape: remote
  ticket:
    kind: wrong_cause
    persona: naive
    text: 'This is an emergency!! The other computer (pc_1_1_1_1) isn''t answering my computer (pc_2_1_1_1). It has been like this since a moment ago. I know exactly what it is: somebody is using up the whole network with a big download. Get it working again today!!'
    symptoms: [reach/pc_2_1_1_1/pc_1_1_1_1/10.1.1.10]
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
- scenario: isp_abilene_ibgp_rr
  topo_size: null
  problem: isis_metric_style_mismatch
  inject: {host_name: atlang}
  seed: 601633
  split: dev
  shape: remote
  ticket:
    kind: correct
    persona: novice
    text: Good morning, and apologies for writing. My computer (pc_sttlng) gets no answer from the other computer (pc_atlang). Ongoing since shortly before this report. I'd be grateful if you could help.
    symptoms: [reach/pc_sttlng/pc_atlang/10.254.0.6]
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: healthy
  seed: 911527
  split: dev
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The connection test from my computer (pc_atlang) to the other computer (pc_atlam5) just says no reply. It has been like this since just now. It keeps cutting in and out. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'}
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
- scenario: internet_edge
  topo_size: null
  problem: firewall_rule_error
  inject: {host_name: firewall_1, file: /etc/nftables.conf, section: 'table inet filter {', line: iifname "eth0" ip daddr 10.20.0.2 tcp dport 443 counter accept, becomes: oifname "eth0" ip daddr 10.20.0.2 tcp dport 443 counter accept}
  seed: 700484
  split: dev
  shape: remote
  ticket:
    kind: wrong_cause
    persona: naive-unsure
    text: HELP, I can't get any work done! All I get from the web site (www.shop.example) on my computer (customer_2) is an error. Seen since a moment ago. It could be that two computers have been given the same number, but I can't tell. I need this fixed right away!
    symptoms: ['fetch/customer_2/load_balancer/https://www.shop.example/']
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
- scenario: isp_abilene_ebgp_rpki
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: losang}
  seed: 393692
  split: dev
  shape: remote
  ticket:
    kind: wrong_cause
    persona: naive
    text: 'URGENT!! The connection test from my computer (pc_kscyng) to the other computer (pc_losang) just says no reply. Seen since a moment ago. I know exactly what it is: two computers have been given the same number. Please hurry, people are waiting!!'
    symptoms: [reach/pc_kscyng/pc_losang/10.254.0.30]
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
- scenario: internet_edge
  topo_size: null
  problem: ip_forwarding_disabled
  inject: {host_name: core}
  seed: 351083
  split: dev
  shape: remote
  sight: limited
  ticket:
    kind: correct
    persona: naive
    text: URGENT!! The web site (www.shop.example) doesn't come up on my computer (customer_1), and my computer has trouble finding the web site (www.shop.example). It has been like this since shortly before this report. It is obvious that the last update has broken the packet settings. I need this fixed right away!
    symptoms: ['fetch/customer_1/load_balancer/https://www.shop.example/', resolve/customer_1/public_dns/www.shop.example/A]
- scenario: enterprise_branch
  topo_size: null
  problems:
  - problem: bgp_acl_block
    inject: {host_name: br1_edge}
  - problem: web_config_error
    inject: {host_name: dc2_srv, file: /etc/nginx/nginx.conf, section: 'http {', line: root /var/www/html;, becomes: root /var/www/htlm;}
  seed: 727820
  split: test
  shape: two_at_once
  ticket: none
- scenario: enterprise_branch
  topo_size: null
  problem: healthy
  seed: 31244
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The other computer (hq_corp_pc) isn''t answering my computer (dc2_corp_pc), and the web site (10.0.20.2) takes ages on my computer. Seen since a moment ago. I know exactly what it is: somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: internet_edge
  topo_size: null
  problems:
  - problem: dns_config_error
    inject: {host_name: inside_dns, file: /etc/bind/db.shop.example, line: intranet IN A 10.20.0.3}
  - problem: arp_acl_block
    inject: {host_name: intranet_web}
  seed: 432281
  split: test
  shape: masked
  ticket:
    kind: wrong_device
    persona: novice-confident
    text: I won't be fobbed off on this. My computer (staff_pc_2) sits there looking for the web site (intranet.shop.example), and the connection test from my computer to the server (intranet_web) just says no reply. Seen since a moment ago. A colleague said that the router (core) is broken. Check it. I shouldn't have to ask twice.
    decoy: core
    symptoms: [resolve/staff_pc_2/inside_dns/intranet.shop.example/A, reach/staff_pc_2/intranet_web/10.20.0.3]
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
- scenario: campus_two_offices
  topo_size: null
  problems:
  - problem: link_bandwidth_throttling
    inject: {host_name: core, intf_name: eth1}
  - problem: dhcp_service_down
    inject: {host_name: dhcp_server}
  seed: 76925
  split: test
  shape: masked
  sight: limited
  ticket:
    kind: correct
    persona: standard
    text: INC8659 - From pc_a_guest (10.1.20.10), no other host answers a ping, pc_a_staff (10.1.10.10) for one, and http://intranet.campus/ won't load. Ongoing since shortly before this report. Can you confirm it, and tell us which device needs attention?
    symptoms: [reach/pc_a_guest/pc_a_staff/10.1.10.10, 'fetch/pc_a_guest/intranet/http://intranet.campus/']
- scenario: campus_two_offices
  topo_size: null
  problem: healthy
  seed: 26225
  split: test
  shape: healthy
  sight: limited
  ticket: {kind: false_premise, persona: standard, text: 'Monitoring alert 8326: the load probe from pc_a_guest to 10.1.20.2 is losing packets, and the OSPF session from dist_a2 to 172.16.0.4 is not up. There are no user reports so far. It has been like this since shortly before this report. Passing this to the network team.'}
