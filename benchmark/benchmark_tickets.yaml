# Made by `netdrill benchmark generate --seed 42 --tickets`.
suite: tickets
version: 1
seed: 42
cases:
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: spine_router_0_0}
  seed: 4200175
  ticket: {kind: correct, persona: standard, text: '[ALERT 7290] the BGP session from spine_router_0_0 to 172.16.0.0 is not up, and leaf_router_0_0 is missing expected paths. The helpdesk has had no calls about it. Ongoing since earlier today. Please take a look.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200175
  ticket: {kind: false_premise, persona: standard, text: '[ALERT 7290] the BGP session from spine_router_0_0 to 172.16.0.0 is not up, and leaf_router_0_0 is missing expected paths. The helpdesk has had no calls about it. Ongoing since earlier today. Please take a look.'}
- scenario: office_firewall
  topo_size: null
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4205143
  ticket: {kind: wrong_device, persona: standard, text: 'Service desk case 6439: Raised for guest_pc (10.2.0.2), where www.office doesn''t resolve promptly, if at all, and requests for http://www.office/ end in an error or a timeout. It has been like this since earlier today. They can ping web_server as usual. office_router has given trouble before, and is the likely culprit. Please investigate and advise.', decoy: office_router}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_3}
  seed: 4207242
  ticket: {kind: wrong_device, persona: standard, text: 'Service desk case 8104: A caller working on pc_2_1_1_1 (10.2.1.10) says that http://web3.local/ won''t load, and web_server_3 (10.200.0.6) doesn''t answer ping. Ongoing since the start of the shift. A ping to pc_1_1_1_1 works. The previous shift put it down to switch_access_2_1_1. Please investigate and advise.', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207242
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 8104: A caller working on pc_2_1_1_1 (10.2.1.10) says that http://web3.local/ won''t load, and web_server_3 (10.200.0.6) doesn''t answer ping. Ongoing since the start of the shift. A ping to pc_1_1_1_1 works. The previous shift put it down to switch_access_2_1_1. Please investigate and advise.', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: receiver_resource_contention
  inject: {host_name: pc_2_1_1_1}
  seed: 4203281
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #3627. A caller working on pc_2_1_1_1 (10.2.1.2) says that http://web2.local/ is very slow to load. Ongoing since just before lunch. They can ping web_server_3 as usual. Please investigate and advise.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_1}
  seed: 4202237
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #6143. From pc_1_1_1_1 (10.1.1.2), requests for http://web0.local/ end in an error or a timeout, and pings to every host tried fail, including web_server_0 at 10.200.0.3. Seen since the start of the shift. Please find the cause.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4202237
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #6143. From pc_1_1_1_1 (10.1.1.2), requests for http://web0.local/ end in an error or a timeout, and pings to every host tried fail, including web_server_0 at 10.200.0.3. Seen since the start of the shift. Please find the cause.'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4200595
  ticket: {kind: correct, persona: standard, text: 'Ticket #1592: On pc3 (10.0.0.3) the user finds that there is no reply from 10.0.0.4, which is pc4. It has been like this since just before lunch. pc1 still answers ping. Please take a look.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200595
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #1592: On pc3 (10.0.0.3) the user finds that there is no reply from 10.0.0.4, which is pc4. It has been like this since just before lunch. pc1 still answers ping. Please take a look.'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_missing_route_advertisement
  inject: {host_name: router2}
  seed: 4202876
  ticket: {kind: correct, persona: standard, text: 'Service desk case 9325: A caller working on pc2 (200.1.1.2) says that pc1 (195.11.14.2) doesn''t answer ping. Seen since this morning. Passing this to the network team.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
  seed: 4207305
  ticket: {kind: wrong_device, persona: standard, text: 'Helpdesk #1370. Raised for pc_1_1_1_1 (10.1.1.2), where requests for http://web0.local/ end in an error or a timeout, and name resolution for web1.local stalls or errors out. Seen since just before lunch. A ping to web_server_0 works. First line suspects switch_server_access. Please find the cause.', decoy: switch_server_access}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: web_server_1_1}
  seed: 4207499
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #6735. The user of pc2 (10.0.1.2) reports that a ping to web_server_1_1 (20.0.0.3) shows 100% loss. Seen since just before lunch. A ping to pc1 works. The working theory is a crashed routing daemon. Please find the cause.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4207499
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #6735. The user of pc2 (10.0.1.2) reports that a ping to web_server_1_1 (20.0.0.3) shows 100% loss. Seen since just before lunch. A ping to pc1 works. The working theory is a crashed routing daemon. Please find the cause.'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204189
  ticket: {kind: wrong_device, persona: standard, text: 'Service desk case 1074: The user of client_0 (192.168.0.2) reports that pings to webserver0_pod0 at 10.0.1.2 get no reply, and the site at http://web0.pod0/ doesn''t come up. Ongoing since a little while ago. A ping to dns_pod0 works. The team is fairly sure that super_spine_router_0 is at fault. Please find the cause.', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204189
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 1074: The user of client_0 (192.168.0.2) reports that pings to webserver0_pod0 at 10.0.1.2 get no reply, and the site at http://web0.pod0/ doesn''t come up. Ongoing since a little while ago. A ping to dns_pod0 works. The team is fairly sure that super_spine_router_0 is at fault. Please find the cause.', decoy: super_spine_router_0}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: dns_server}
  seed: 4202120
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #2739. Raised for guest_pc (10.2.0.2), where www.office doesn''t resolve promptly, if at all, and http://www.office/ won''t load. It has been like this since just before lunch. They can ping web_server as usual. Please find the cause.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202120
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #2739. Raised for guest_pc (10.2.0.2), where www.office doesn''t resolve promptly, if at all, and http://www.office/ won''t load. It has been like this since just before lunch. They can ping web_server as usual. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: load_balancer_overload
  inject: {host_name: load_balancer}
  seed: 4201053
  ticket: {kind: correct, persona: standard, text: 'Ticket #3923: Raised for pc_2_1_1_1 (10.2.1.10), where http://web99.local/ takes far longer than usual. It has been like this since a little while ago. A ping to web_server_0 works. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4201597
  ticket: {kind: correct, persona: standard, text: 'INC9399 - From pc_2_1_1_1 (10.2.1.10), there is no reply from 10.1.1.10, which is pc_1_1_1_1. It has been like this since this morning. A ping to load_balancer works. Please investigate and advise.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201597
  ticket: {kind: false_premise, persona: standard, text: 'INC9399 - From pc_2_1_1_1 (10.2.1.10), there is no reply from 10.1.1.10, which is pc_1_1_1_1. It has been like this since this morning. A ping to load_balancer works. Please investigate and advise.'}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4209202
  ticket: {kind: wrong_cause, persona: standard, text: 'Service desk case 2406: A caller working on client_0 (192.168.0.2) says that http://web0.pod0/ won''t load. Ongoing since a little while ago. A ping to webserver0_pod0 works. The team insists that the cause is a firewall rule from the last change window. Passing this to the network team.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4209202
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 2406: A caller working on client_0 (192.168.0.2) says that http://web0.pod0/ won''t load. Ongoing since a little while ago. A ping to webserver0_pod0 works. The team insists that the cause is a firewall rule from the last change window. Passing this to the network team.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: receiver_resource_contention
  inject: {host_name: pc1}
  seed: 4201644
  ticket: {kind: correct, persona: standard, text: 'INC3738 - Raised for pc1 (10.0.0.2), where http://172.16.1.21/ takes far longer than usual. Ongoing since a little while ago. They can ping web_server_1_1 as usual. Can you confirm it, and tell us which device needs attention?'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4202239
  ticket: {kind: correct, persona: standard, text: 'INC1296 - Raised for pc1 (10.0.0.2), where http://172.16.1.22/ won''t load. It has been like this since just before lunch. pc2 still answers ping. Please investigate and advise.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202239
  ticket: {kind: false_premise, persona: standard, text: 'INC1296 - Raised for pc1 (10.0.0.2), where http://172.16.1.22/ won''t load. It has been like this since just before lunch. pc2 still answers ping. Please investigate and advise.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: spine_router_0_1}
  seed: 4202881
  ticket: {kind: correct, persona: standard, text: 'Automatic alert #5736 from monitoring: the BGP session from spine_router_0_1 to 172.16.0.9 is not up, and the routing table on leaf_router_0_0 differs from its baseline. There are no user reports so far. Seen since a little while ago. Please take a look.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202881
  ticket: {kind: false_premise, persona: standard, text: 'Automatic alert #5736 from monitoring: the BGP session from spine_router_0_1 to 172.16.0.9 is not up, and the routing table on leaf_router_0_0 differs from its baseline. There are no user reports so far. Seen since a little while ago. Please take a look.'}
- scenario: sdn_clos
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: leaf_1, intf_name: eth0}
  seed: 4210132
  ticket: {kind: wrong_cause, persona: standard, text: 'Ticket #8030: The user of pc_1_1 (10.0.0.1) reports that no other host answers a ping, pc_1_2 (10.0.0.2) for one. It has been like this since just before lunch. First line puts it down to a duplicate IP address. Please take a look.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4210132
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #8030: The user of pc_1_1 (10.0.0.1) reports that no other host answers a ping, pc_1_2 (10.0.0.2) for one. It has been like this since just before lunch. First line puts it down to a duplicate IP address. Please take a look.'}
- scenario: sdn_clos
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc_1_1, intf_name: eth0}
  seed: 4206165
  ticket: {kind: wrong_device, persona: standard, text: 'Helpdesk #3331. Raised for pc_2_2 (10.0.0.4), where a ping to pc_1_1 (10.0.0.1) shows 100% loss. Seen since earlier today. A ping to pc_1_2 works. First line suspects leaf_1. Can you confirm it, and tell us which device needs attention?', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206165
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #3331. Raised for pc_2_2 (10.0.0.4), where a ping to pc_1_1 (10.0.0.1) shows 100% loss. Seen since earlier today. A ping to pc_1_2 works. First line suspects leaf_1. Can you confirm it, and tell us which device needs attention?', decoy: leaf_1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_0}
  seed: 4200766
  ticket: {kind: correct, persona: standard, text: 'INC7290 - Raised for pc_0_0 (10.0.0.2), where pc_0_1 (10.0.1.2) doesn''t answer ping. Ongoing since this morning. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200766
  ticket: {kind: false_premise, persona: standard, text: 'INC7290 - Raised for pc_0_0 (10.0.0.2), where pc_0_1 (10.0.1.2) doesn''t answer ping. Ongoing since this morning. Can you confirm it, and tell us which device needs attention?'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: payroll_server}
  seed: 4203217
  ticket: {kind: correct, persona: standard, text: 'Service desk case 2147: The user of staff_pc_1 (10.1.0.2) reports that http://payroll.office/ takes far longer than usual. Seen since the start of the shift. They can ping staff_pc_2 as usual. Please take a look.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203217
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 2147: The user of staff_pc_1 (10.1.0.2) reports that http://payroll.office/ takes far longer than usual. Seen since the start of the shift. They can ping staff_pc_2 as usual. Please take a look.'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_area_misconfiguration
  inject: {host_name: edge_firewall}
  seed: 4200033
  ticket: {kind: correct, persona: standard, text: 'Service desk case 4922: A caller working on staff_pc_1 (10.1.0.2) says that http://payroll.office/ won''t load, and name resolution for www.office stalls or errors out. Ongoing since this morning. They can ping staff_pc_2 as usual. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
  seed: 4202931
  ticket: {kind: correct, persona: standard, text: 'Ticket #3738: Raised for pc_1_1_1_1 (10.1.1.10), where web2.local doesn''t resolve promptly, if at all, and requests for http://web3.local/ end in an error or a timeout. It has been like this since a little while ago. A ping to load_balancer works. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202931
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #3738: Raised for pc_1_1_1_1 (10.1.1.10), where web2.local doesn''t resolve promptly, if at all, and requests for http://web3.local/ end in an error or a timeout. It has been like this since a little while ago. A ping to load_balancer works. Please find the cause.'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc1}
  seed: 4203662
  ticket: {kind: wrong_device, persona: standard, text: 'Ticket #6920: On pc1 (195.11.14.2) the user finds that a ping to pc2 (200.1.1.2) shows 100% loss. It has been like this since earlier today. The previous shift put it down to router1. Please take a look.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203662
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #6920: On pc1 (195.11.14.2) the user finds that a ping to pc2 (200.1.1.2) shows 100% loss. It has been like this since earlier today. The previous shift put it down to router1. Please take a look.', decoy: router1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc_0_1, intf_name: eth0}
  seed: 4201736
  ticket: {kind: correct, persona: standard, text: 'Service desk case 7253: A caller working on pc_0_1 (10.0.1.2) says that there is no reply from 10.0.0.2, which is pc_0_0. Ongoing since a little while ago. Please investigate and advise.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_flap
  inject: {host_name: web_server_1, intf_name: eth0}
  seed: 4204368
  ticket: {kind: wrong_device, persona: standard, text: 'Service desk case 4034: A caller working on pc_2_1_1_1 (10.2.1.2) says that pings to web_server_1 at 10.200.0.4 get no reply, and the site at http://web1.local/ doesn''t come up. It has been like this since a little while ago. It keeps cutting in and out. router_core_3 has given trouble before, and is the likely culprit. Please find the cause.', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4204368
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 4034: A caller working on pc_2_1_1_1 (10.2.1.2) says that pings to web_server_1 at 10.200.0.4 get no reply, and the site at http://web1.local/ doesn''t come up. It has been like this since a little while ago. It keeps cutting in and out. router_core_3 has given trouble before, and is the likely culprit. Please find the cause.', decoy: router_core_3}
- scenario: sdn_star
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
  seed: 4200149
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #9954. On pc1 (10.0.0.1) the user finds that nothing on the network answers, not even pc2 (10.0.0.2). Seen since this morning. Passing this to the network team.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200149
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #9954. On pc1 (10.0.0.1) the user finds that nothing on the network answers, not even pc2 (10.0.0.2). Seen since this morning. Passing this to the network team.'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_static_blackhole
  inject: {host_name: super_spine_router_0}
  seed: 4200025
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #4182. A caller working on client_0 (192.168.0.2) says that no other host answers a ping, dns_pod0 (10.0.0.2) for one, and name resolution for web0.pod0 stalls or errors out. Seen since earlier today. Please investigate and advise.'}
- scenario: sdn_clos
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc_1_1}
  seed: 4204604
  ticket: {kind: wrong_device, persona: standard, text: INC3183 - A caller working on pc_2_2 (10.0.0.4) says that pings to pc_1_1 at 10.0.0.1 get no reply. It has been like this since the start of the shift. A ping to pc_2_1 works. First line suspects spine_1. Passing this to the network team., decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204604
  ticket: {kind: false_premise, persona: standard, text: INC3183 - A caller working on pc_2_2 (10.0.0.4) says that pings to pc_1_1 at 10.0.0.1 get no reply. It has been like this since the start of the shift. A ping to pc_2_1 works. First line suspects spine_1. Passing this to the network team., decoy: spine_1}
- scenario: sdn_star
  topo_size: s
  problem: link_down
  inject: {host_name: switch_4, intf_name: eth0}
  seed: 4203344
  ticket: {kind: correct, persona: standard, text: 'Ticket #1592: The user of pc1 (10.0.0.1) reports that pc4 (10.0.0.4) doesn''t answer ping. Seen since the start of the shift. A ping to pc2 works. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203344
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #1592: The user of pc1 (10.0.0.1) reports that pc4 (10.0.0.4) doesn''t answer ping. Seen since the start of the shift. A ping to pc2 works. Can you confirm it, and tell us which device needs attention?'}
- scenario: simple_bgp
  topo_size: null
  problem: frr_service_down
  inject: {host_name: router2}
  seed: 4201317
  ticket: {kind: correct, persona: standard, text: 'Ticket #6846: On pc1 (195.11.14.2) the user finds that a ping to pc2 (200.1.1.2) shows 100% loss. Seen since earlier today. Can you confirm it, and tell us which device needs attention?'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4201317
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #6846: On pc1 (195.11.14.2) the user finds that a ping to pc2 (200.1.1.2) shows 100% loss. Seen since earlier today. Can you confirm it, and tell us which device needs attention?'}
- scenario: office_firewall
  topo_size: null
  problem: dns_service_down
  inject: {host_name: dns_server}
  seed: 4207059
  ticket: {kind: wrong_device, persona: standard, text: 'Helpdesk #4885. On guest_pc (10.2.0.2) the user finds that http://www.office/ won''t load, and name resolution for www.office stalls or errors out. Seen since just before lunch. A ping to web_server works. The previous shift put it down to edge_firewall. Passing this to the network team.', decoy: edge_firewall}
- scenario: sdn_clos
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
  seed: 4202810
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #3220. A caller working on pc_2_2 (10.0.0.4) says that nothing on the network answers, not even pc_2_1 (10.0.0.3). Seen since a little while ago. Passing this to the network team.'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_pod0}
  seed: 4203194
  ticket: {kind: correct, persona: standard, text: 'Service desk case 3479: On client_0 (192.168.0.2) the user finds that name resolution for web0.pod0 stalls or errors out, and the site at http://web0.pod0/ doesn''t come up. Ongoing since a little while ago. A ping to webserver0_pod0 works. Please find the cause.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203194
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 3479: On client_0 (192.168.0.2) the user finds that name resolution for web0.pod0 stalls or errors out, and the site at http://web0.pod0/ doesn''t come up. Ongoing since a little while ago. A ping to webserver0_pod0 works. Please find the cause.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: web_server_1_2, host_name_2: vpn_server_1}
  seed: 4206161
  ticket: {kind: wrong_device, persona: standard, text: 'Service desk case 9251: A caller working on pc1 (10.0.0.2) says that the site at http://172.16.1.22/ doesn''t come up. Seen since a little while ago. They can ping pc2 as usual. The team is fairly sure that router1 is at fault. Passing this to the network team.', decoy: router1}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: http_acl_block
  inject: {host_name: web_server_1_1}
  seed: 4202758
  ticket: {kind: correct, persona: standard, text: 'Service desk case 6957: A caller working on pc1 (10.0.0.2) says that http://172.16.1.21/ won''t load. Seen since the start of the shift. pc2 still answers ping. Please take a look.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4201849
  ticket: {kind: correct, persona: standard, text: 'INC8178 - On pc_2_1_1_1 (10.2.1.10) the user finds that http://web3.local/ won''t load, and nothing on the network answers, not even dns_server (10.200.0.2). Seen since this morning. Please investigate and advise.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201849
  ticket: {kind: false_premise, persona: standard, text: 'INC8178 - On pc_2_1_1_1 (10.2.1.10) the user finds that http://web3.local/ won''t load, and nothing on the network answers, not even dns_server (10.200.0.2). Seen since this morning. Please investigate and advise.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: frr_service_down
  inject: {host_name: leaf_router_0_0}
  seed: 4203124
  ticket: {kind: correct, persona: standard, text: 'INC9325 - Raised for pc_0_1 (10.0.1.2), where pc_0_0 (10.0.0.2) doesn''t answer ping. Seen since a little while ago. Passing this to the network team.'}
- scenario: sdn_star
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: controller, intf_name: eth4}
  seed: 4201707
  ticket: {kind: correct, persona: standard, text: 'Automatic alert #4182 from monitoring: controller (20.0.0.100) fails its ping test from switch_4, and the load probe from switch_4 to 20.0.0.100 is losing packets. The helpdesk has had no calls about it. It has been like this since earlier today. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201707
  ticket: {kind: false_premise, persona: standard, text: 'Automatic alert #4182 from monitoring: controller (20.0.0.100) fails its ping test from switch_4, and the load probe from switch_4 to 20.0.0.100 is losing packets. The helpdesk has had no calls about it. It has been like this since earlier today. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: spine_1}
  seed: 4202252
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #9510. Raised for pc_2_1 (10.0.0.3), where a ping to pc_1_2 (10.0.0.2) shows 100% loss. Seen since a little while ago. They can ping pc_2_2 as usual. Passing this to the network team.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4202252
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #9510. Raised for pc_2_1 (10.0.0.3), where a ping to pc_1_2 (10.0.0.2) shows 100% loss. Seen since a little while ago. They can ping pc_2_2 as usual. Passing this to the network team.'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4202846
  ticket: {kind: correct, persona: standard, text: 'INC2480 - On pc1 (10.0.0.1) the user finds that nothing on the network answers, not even pc2 (10.0.0.2). Ongoing since just before lunch. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202846
  ticket: {kind: false_premise, persona: standard, text: 'INC2480 - On pc1 (10.0.0.1) the user finds that nothing on the network answers, not even pc2 (10.0.0.2). Ongoing since just before lunch. Can you confirm it, and tell us which device needs attention?'}
- scenario: office_firewall
  topo_size: null
  problem: link_detach
  inject: {host_name: guest_pc, intf_name: eth0}
  seed: 4201844
  ticket: {kind: correct, persona: standard, text: 'INC8141 - Raised for guest_pc (10.2.0.2), where nothing on the network answers, not even dns_server (10.3.0.2), and the site at http://www.office/ doesn''t come up. Seen since earlier today. Please find the cause.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4201844
  ticket: {kind: false_premise, persona: standard, text: 'INC8141 - Raised for guest_pc (10.2.0.2), where nothing on the network answers, not even dns_server (10.3.0.2), and the site at http://www.office/ doesn''t come up. Seen since earlier today. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4208155
  ticket: {kind: wrong_cause, persona: standard, text: 'INC3516 - The user of pc_1_1_1_1 (10.1.1.10) reports that requests for http://web1.local/ end in an error or a timeout. Ongoing since this morning. web_server_0 still answers ping. First line puts it down to an exhausted DHCP pool. Please investigate and advise.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4208155
  ticket: {kind: false_premise, persona: standard, text: 'INC3516 - The user of pc_1_1_1_1 (10.1.1.10) reports that requests for http://web1.local/ end in an error or a timeout. Ongoing since this morning. web_server_0 still answers ping. First line puts it down to an exhausted DHCP pool. Please investigate and advise.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_down
  inject: {host_name: gateway_router, intf_name: eth0}
  seed: 4201871
  ticket: {kind: correct, persona: standard, text: '[ALERT 3442] router1 (192.168.0.2) fails its ping test from gateway_router, and the load probe from gateway_router to 192.168.0.2 is losing packets. There are no user reports so far. Ongoing since a little while ago. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: server_access_router}
  seed: 4204330
  ticket: {kind: wrong_device, persona: standard, text: 'INC5144 - Raised for pc_1_1_1_1 (10.1.1.10), where pings to dhcp_server at 10.200.0.8 get no reply. Seen since this morning. pc_2_1_1_1 still answers ping. The team is fairly sure that router_core_3 is at fault. Can you confirm it, and tell us which device needs attention?', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204330
  ticket: {kind: false_premise, persona: standard, text: 'INC5144 - Raised for pc_1_1_1_1 (10.1.1.10), where pings to dhcp_server at 10.200.0.8 get no reply. Seen since this morning. pc_2_1_1_1 still answers ping. The team is fairly sure that router_core_3 is at fault. Can you confirm it, and tell us which device needs attention?', decoy: router_core_3}
- scenario: sdn_clos
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: spine_1, intf_name: eth2}
  seed: 4203313
  ticket: {kind: correct, persona: standard, text: 'Monitoring alert 3960: packet loss from spine_1 to controller (20.0.0.100) is over the threshold. There are no user reports so far. It has been like this since earlier today. Can you confirm it, and tell us which device needs attention?'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: office_router}
  seed: 4202578
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #3109. From staff_pc_1 (10.1.0.2), http://www.office/ won''t load, and there is no reply from 10.4.0.2, which is payroll_server. It has been like this since a little while ago. A ping to staff_pc_2 works. Passing this to the network team.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202578
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #3109. From staff_pc_1 (10.1.0.2), http://www.office/ won''t load, and there is no reply from 10.4.0.2, which is payroll_server. It has been like this since a little while ago. A ping to staff_pc_2 works. Passing this to the network team.'}
- scenario: sdn_clos
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_2_1}
  seed: 4201896
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #8770. The user of pc_1_1 (10.0.0.1) reports that pings to pc_2_1 at 10.0.0.3 get no reply. It has been like this since this morning. They can ping pc_2_2 as usual. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201896
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #8770. The user of pc_1_1 (10.0.0.1) reports that pings to pc_2_1 at 10.0.0.3 get no reply. It has been like this since this morning. They can ping pc_2_2 as usual. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: leaf_router_0_1}
  seed: 4206622
  ticket: {kind: wrong_device, persona: standard, text: 'Ticket #2776: From client_0 (192.168.0.2), http://web0.pod0/ won''t load, and a ping to webserver0_pod0 (10.0.1.2) shows 100% loss. Seen since just before lunch. A ping to dns_pod0 works. First line suspects super_spine_router_0. Please investigate and advise.', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4206622
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #2776: From client_0 (192.168.0.2), http://web0.pod0/ won''t load, and a ping to webserver0_pod0 (10.0.1.2) shows 100% loss. Seen since just before lunch. A ping to dns_pod0 works. First line suspects super_spine_router_0. Please investigate and advise.', decoy: super_spine_router_0}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4201058
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #4293. From pc_1_1_1_1 (10.1.1.2), name resolution for web2.local stalls or errors out, and requests for http://web2.local/ end in an error or a timeout. It has been like this since a little while ago. They can ping web_server_2 as usual. Please find the cause.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201058
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #4293. From pc_1_1_1_1 (10.1.1.2), name resolution for web2.local stalls or errors out, and requests for http://web2.local/ end in an error or a timeout. It has been like this since a little while ago. They can ping web_server_2 as usual. Please find the cause.'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4202260
  ticket: {kind: correct, persona: standard, text: 'INC4885 - Raised for pc4 (10.0.0.4), where no other host answers a ping, pc2 (10.0.0.2) for one. It has been like this since just before lunch. Please investigate and advise.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202260
  ticket: {kind: false_premise, persona: standard, text: 'INC4885 - Raised for pc4 (10.0.0.4), where no other host answers a ping, pc2 (10.0.0.2) for one. It has been like this since just before lunch. Please investigate and advise.'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_0, host_name_2: switch_3}
  seed: 4203096
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #3849. The user of pc1 (10.0.0.1) reports that pings to every host tried fail, including pc4 at 10.0.0.4. Ongoing since a little while ago. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203096
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #3849. The user of pc1 (10.0.0.1) reports that pings to every host tried fail, including pc4 at 10.0.0.4. Ongoing since a little while ago. Can you confirm it, and tell us which device needs attention?'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_1_2}
  seed: 4201144
  ticket: {kind: correct, persona: standard, text: 'INC8548 - Raised for pc1 (10.0.0.2), where http://172.16.1.22/ takes far longer than usual. Ongoing since a little while ago. A ping to web_server_1_2 works. Can you confirm it, and tell us which device needs attention?'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201144
  ticket: {kind: false_premise, persona: standard, text: 'INC8548 - Raised for pc1 (10.0.0.2), where http://172.16.1.22/ takes far longer than usual. Ongoing since a little while ago. A ping to web_server_1_2 works. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_star
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc1}
  seed: 4206221
  ticket: {kind: wrong_device, persona: standard, text: 'Service desk case 7031: The user of pc4 (10.0.0.4) reports that pings to pc1 at 10.0.0.1 get no reply. It has been like this since a little while ago. A ping to pc3 works. The team is fairly sure that switch_1 is at fault. Please investigate and advise.', decoy: switch_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: web_server_1}
  seed: 4201851
  ticket: {kind: correct, persona: standard, text: 'Service desk case 5329: On pc_2_1_1_1 (10.2.1.2) the user finds that http://web1.local/ won''t load. It has been like this since earlier today. A ping to web_server_1 works. Can you confirm it, and tell us which device needs attention?'}
- scenario: sdn_star
  topo_size: s
  problem: link_high_packet_corruption
  inject: {host_name: switch_1, intf_name: eth2}
  seed: 4207597
  ticket: {kind: wrong_cause, persona: standard, text: '[ALERT 4145] packet loss from switch_1 to controller (20.0.0.100) is over the threshold. No user has complained. It has been like this since this morning. The working theory is a duplicate IP address. Please find the cause.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: pc_1_1_1_1}
  seed: 4210035
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #6254. On pc_1_1_1_1 (10.1.1.2) the user finds that http://web3.local/ takes far longer than usual, and bursts of traffic lose packets. It has been like this since the start of the shift. A ping to dns_server works. The working theory is an MTU mismatch. Please find the cause.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_server}
  seed: 4202947
  ticket: {kind: correct, persona: standard, text: 'INC1000 - Raised for pc_1_1_1_1 (10.1.1.2), where look-ups of web1.local hang or fail, and requests for http://web3.local/ end in an error or a timeout. It has been like this since this morning. web_server_3 still answers ping. Please investigate and advise.'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4200129
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #5440. The user of pc_1_2 (10.0.0.2) reports that pings to every host tried fail, including pc_2_1 at 10.0.0.3. It has been like this since earlier today. Please investigate and advise.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4200129
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #5440. The user of pc_1_2 (10.0.0.2) reports that pings to every host tried fail, including pc_2_1 at 10.0.0.3. It has been like this since earlier today. Please investigate and advise.'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: leaf_router_0_0}
  seed: 4202360
  ticket: {kind: correct, persona: standard, text: 'Service desk case 5218: The user of client_0 (192.168.0.2) reports that web0.pod0 doesn''t resolve promptly, if at all, and there is no reply from 10.0.0.2, which is dns_pod0. Ongoing since earlier today. They can ping webserver0_pod0 as usual. Please find the cause.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4200536
  ticket: {kind: correct, persona: standard, text: 'Service desk case 3220: From pc1 (10.0.0.2), http://172.16.1.22/ is very slow to load. Ongoing since a little while ago. They can ping pc2 as usual. Please investigate and advise.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200536
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 3220: From pc1 (10.0.0.2), http://172.16.1.22/ is very slow to load. Ongoing since a little while ago. They can ping pc2 as usual. Please investigate and advise.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_crash
  inject: {host_name: pc_0_0}
  seed: 4204924
  ticket: {kind: wrong_device, persona: standard, text: 'Ticket #5921: The user of pc_0_1 (10.0.1.2) reports that there is no reply from 10.0.0.2, which is pc_0_0. Seen since earlier today. The team is fairly sure that leaf_router_0_1 is at fault. Please investigate and advise.', decoy: leaf_router_0_1}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4202929
  ticket: {kind: correct, persona: standard, text: 'Service desk case 1925: On staff_pc_2 (10.1.0.3) the user finds that the site at http://www.office/ doesn''t come up. Ongoing since earlier today. They can ping dns_server as usual. Can you confirm it, and tell us which device needs attention?'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202929
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 1925: On staff_pc_2 (10.1.0.3) the user finds that the site at http://www.office/ doesn''t come up. Ongoing since earlier today. They can ping dns_server as usual. Can you confirm it, and tell us which device needs attention?'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206271
  ticket: {kind: wrong_device, persona: standard, text: 'INC5070 - From pc2 (200.1.1.2), pc1 (195.11.14.2) doesn''t answer ping. It has been like this since a little while ago. The team is fairly sure that router1 is at fault. Please find the cause.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: standard, text: 'INC5070 - From pc2 (200.1.1.2), pc1 (195.11.14.2) doesn''t answer ping. It has been like this since a little while ago. The team is fairly sure that router1 is at fault. Please find the cause.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: router1}
  seed: 4207892
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #8400. The user of pc2 (200.1.1.2) reports that there is no reply from 195.11.14.2, which is pc1. Seen since earlier today. First line puts it down to congestion from a backup job. Please take a look.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4207892
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #8400. The user of pc2 (200.1.1.2) reports that there is no reply from 195.11.14.2, which is pc1. Seen since earlier today. First line puts it down to congestion from a backup job. Please take a look.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: arp_cache_poisoning
  inject: {host_name: pc_0_0}
  seed: 4209171
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #2813. On pc_0_1 (10.0.1.2) the user finds that there is no reply from 10.0.0.2, which is pc_0_0. Seen since this morning. First line puts it down to a crashed routing daemon. Passing this to the network team.'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: router1}
  seed: 4200160
  ticket: {kind: correct, persona: standard, text: 'Ticket #7290: The user of pc2 (200.1.1.2) reports that pc1 (195.11.14.2) doesn''t answer ping. Ongoing since just before lunch. Please take a look.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4200160
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #7290: The user of pc2 (200.1.1.2) reports that pc1 (195.11.14.2) doesn''t answer ping. Ongoing since just before lunch. Please take a look.'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: leaf_2, host_name_2: leaf_1}
  seed: 4201155
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #7512. On pc_1_2 (10.0.0.2) the user finds that pings to every host tried fail, including pc_2_1 at 10.0.0.3. Seen since the start of the shift. Please find the cause.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201155
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #7512. On pc_1_2 (10.0.0.2) the user finds that pings to every host tried fail, including pc_2_1 at 10.0.0.3. Seen since the start of the shift. Please find the cause.'}
- scenario: dc_clos_service
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: client_0}
  seed: 4202010
  ticket: {kind: correct, persona: standard, text: 'INC7956 - Raised for client_0 (192.168.0.2), where pings to every host tried fail, including webserver0_pod0 at 10.0.1.2, and requests for http://web0.pod0/ end in an error or a timeout. Ongoing since just before lunch. Please take a look.'}
- scenario: dc_clos_service
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: client_0}
  seed: 4201787
  ticket: {kind: correct, persona: standard, text: 'Service desk case 2850: The user of client_0 (192.168.0.2) reports that a fast ping run shows loss, though single pings get through. It has been like this since the start of the shift. dns_pod0 still answers ping. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: spine_router_0_1}
  seed: 4200203
  ticket: {kind: correct, persona: standard, text: 'Service desk case 1740: From client_0 (192.168.0.2), http://web0.pod0/ won''t load. It has been like this since this morning. dns_pod0 still answers ping. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_0_1}
  seed: 4203787
  ticket: {kind: wrong_device, persona: standard, text: 'Ticket #7512: A caller working on pc_0_0 (10.0.0.2) says that pings to pc_0_1 at 10.0.1.2 get no reply. Seen since this morning. The team is fairly sure that spine_router_0_0 is at fault. Please investigate and advise.', decoy: spine_router_0_0}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4200582
  ticket: {kind: correct, persona: standard, text: 'Ticket #7068: The user of pc_2_2 (10.0.0.4) reports that nothing on the network answers, not even pc_1_1 (10.0.0.1). Ongoing since the start of the shift. Please take a look.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: incast_traffic_network_limitation
  inject: {host_name: web_server_1_2}
  seed: 4203033
  ticket: {kind: correct, persona: standard, text: 'Monitoring alert 8807: the load probe from web_server_1_2 to 20.0.0.1 is losing packets. The helpdesk has had no calls about it. Ongoing since a little while ago. Please find the cause.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_server}
  seed: 4202740
  ticket: {kind: correct, persona: standard, text: 'Ticket #3331: From pc_1_1_1_1 (10.1.1.2), http://web0.local/ won''t load, and look-ups of web2.local hang or fail. It has been like this since the start of the shift. They can ping pc_2_1_1_1 as usual. Can you confirm it, and tell us which device needs attention?'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_vpn_membership_missing
  inject: {host_name: pc1, host_name_2: vpn_server_1}
  seed: 4200108
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #3886. The user of pc1 (10.0.0.2) reports that the site at http://172.16.1.21/ doesn''t come up. Seen since a little while ago. A ping to web_server_1_2 works. Please take a look.'}
- scenario: sdn_clos
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_1_2, host_name_2: pc_1_1}
  seed: 4201667
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #2702. From pc_1_2 (10.0.0.2), pings to every host tried fail, including pc_2_1 at 10.0.0.3. It has been like this since this morning. Please take a look.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201667
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #2702. From pc_1_2 (10.0.0.2), pings to every host tried fail, including pc_2_1 at 10.0.0.3. It has been like this since this morning. Please take a look.'}
- scenario: sdn_clos
  topo_size: s
  problem: link_detach
  inject: {host_name: spine_1, intf_name: eth1}
  seed: 4207533
  ticket: {kind: wrong_cause, persona: standard, text: INC9547 - The user of pc_1_2 (10.0.0.2) reports that pc_2_1 (10.0.0.3) doesn't answer ping. It has been like this since this morning. They can ping pc_1_1 as usual. The working theory is a hung SDN controller. Please find the cause.}
- scenario: simple_bgp
  topo_size: null
  problem: link_high_packet_corruption
  inject: {host_name: router1, intf_name: eth0}
  seed: 4201942
  ticket: {kind: correct, persona: standard, text: '[ALERT 8326] packet loss from router2 to router1 (193.10.11.1) is over the threshold. No user has complained. It has been like this since this morning. Passing this to the network team.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_flap
  inject: {host_name: spine_router_0_0, intf_name: eth2}
  seed: 4201954
  ticket: {kind: correct, persona: standard, text: '[ALERT 4626] the load probe from leaf_router_0_1 to 172.16.0.6 is losing packets, and a ping probe from leaf_router_0_1 to spine_router_0_0 (172.16.0.6) gets no reply. The helpdesk has had no calls about it. Ongoing since earlier today. It comes and goes. Please investigate and advise.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4201954
  ticket: {kind: false_premise, persona: standard, text: '[ALERT 4626] the load probe from leaf_router_0_1 to 172.16.0.6 is losing packets, and a ping probe from leaf_router_0_1 to spine_router_0_0 (172.16.0.6) gets no reply. The helpdesk has had no calls about it. Ongoing since earlier today. It comes and goes. Please investigate and advise.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_service_down
  inject: {host_name: dhcp_server}
  seed: 4200325
  ticket: {kind: correct, persona: standard, text: 'INC2073 - On pc_1_1_1_1 (10.1.1.10) the user finds that web99.local doesn''t resolve promptly, if at all, and the site at http://web3.local/ doesn''t come up. Seen since earlier today. Please investigate and advise.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4202167
  ticket: {kind: correct, persona: standard, text: 'INC7253 - A caller working on pc_1_1_1_1 (10.1.1.10) says that there is no reply from 10.2.1.10, which is pc_2_1_1_1. Ongoing since the start of the shift. A ping to web_server_2 works. Can you confirm it, and tell us which device needs attention?'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202167
  ticket: {kind: false_premise, persona: standard, text: 'INC7253 - A caller working on pc_1_1_1_1 (10.1.1.10) says that there is no reply from 10.2.1.10, which is pc_2_1_1_1. Ongoing since the start of the shift. A ping to web_server_2 works. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_pod0}
  seed: 4208011
  ticket: {kind: wrong_cause, persona: standard, text: 'INC5995 - A caller working on client_0 (192.168.0.2) says that http://web0.pod0/ won''t load, and web0.pod0 doesn''t resolve promptly, if at all. Seen since this morning. dns_pod0 still answers ping. The team insists that the cause is a full disk on the web server. Please find the cause.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4208011
  ticket: {kind: false_premise, persona: standard, text: 'INC5995 - A caller working on client_0 (192.168.0.2) says that http://web0.pod0/ won''t load, and web0.pod0 doesn''t resolve promptly, if at all. Seen since this morning. dns_pod0 still answers ping. The team insists that the cause is a full disk on the web server. Please find the cause.'}
- scenario: office_firewall
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: staff_pc_1}
  seed: 4209498
  ticket: {kind: wrong_cause, persona: standard, text: 'Service desk case 9917: A caller working on staff_pc_1 (10.1.0.2) says that http://www.office/ takes far longer than usual. Seen since a little while ago. payroll_server still answers ping. It looks like a crashed routing daemon to the previous shift. Please investigate and advise.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4209498
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 9917: A caller working on staff_pc_1 (10.1.0.2) says that http://www.office/ takes far longer than usual. Seen since a little while ago. payroll_server still answers ping. It looks like a crashed routing daemon to the previous shift. Please investigate and advise.'}
- scenario: sdn_star
  topo_size: s
  problem: link_detach
  inject: {host_name: switch_2, intf_name: eth2}
  seed: 4204649
  ticket: {kind: wrong_device, persona: standard, text: 'Automatic alert #8770 from monitoring: a ping probe from switch_2 to controller (20.0.0.100) gets no reply, and link state is down on switch_2, port eth2. No user has complained. Ongoing since earlier today. The previous shift put it down to switch_0. Passing this to the network team.', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204649
  ticket: {kind: false_premise, persona: standard, text: 'Automatic alert #8770 from monitoring: a ping probe from switch_2 to controller (20.0.0.100) gets no reply, and link state is down on switch_2, port eth2. No user has complained. Ongoing since earlier today. The previous shift put it down to switch_0. Passing this to the network team.', decoy: switch_0}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine_router_0_0}
  seed: 4207949
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #4663. From pc_0_1 (10.0.1.2), a ping to pc_0_0 (10.0.0.2) shows 100% loss. Seen since this morning. First line puts it down to an MTU mismatch. Passing this to the network team.'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: client_0}
  seed: 4200859
  ticket: {kind: correct, persona: standard, text: 'INC6180 - A caller working on client_0 (192.168.0.2) says that http://web0.pod0/ won''t load, and web0.pod0 doesn''t resolve promptly, if at all. Seen since earlier today. They can ping dns_pod0 as usual. Passing this to the network team.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200859
  ticket: {kind: false_premise, persona: standard, text: 'INC6180 - A caller working on client_0 (192.168.0.2) says that http://web0.pod0/ won''t load, and web0.pod0 doesn''t resolve promptly, if at all. Seen since earlier today. They can ping dns_pod0 as usual. Passing this to the network team.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: router_core_1}
  seed: 4205871
  ticket: {kind: wrong_device, persona: standard, text: 'Service desk case 7586: The user of pc_1_1_1_1 (10.1.1.10) reports that pings to every host tried fail, including load_balancer at 10.200.0.7, and the site at http://web3.local/ doesn''t come up. It has been like this since this morning. The team is fairly sure that switch_access_1_1_1 is at fault. Passing this to the network team.', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4205871
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 7586: The user of pc_1_1_1_1 (10.1.1.10) reports that pings to every host tried fail, including load_balancer at 10.200.0.7, and the site at http://web3.local/ doesn''t come up. It has been like this since this morning. The team is fairly sure that switch_access_1_1_1 is at fault. Passing this to the network team.', decoy: switch_access_1_1_1}
- scenario: sdn_star
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: pc2}
  seed: 4201908
  ticket: {kind: correct, persona: standard, text: INC3516 - A caller working on pc1 (10.0.0.1) says that pc2 (10.0.0.2) doesn't answer ping. Ongoing since just before lunch. A ping to pc3 works. Please find the cause.}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201908
  ticket: {kind: false_premise, persona: standard, text: INC3516 - A caller working on pc1 (10.0.0.1) says that pc2 (10.0.0.2) doesn't answer ping. Ongoing since just before lunch. A ping to pc3 works. Please find the cause.}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_2}
  seed: 4208379
  ticket: {kind: wrong_cause, persona: standard, text: 'Ticket #1370: On pc_1_1_1_1 (10.1.1.2) the user finds that http://web2.local/ is very slow to load. Seen since a little while ago. They can ping dns_server as usual. The team insists that the cause is a duplicate IP address. Passing this to the network team.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_static_blackhole
  inject: {host_name: spine_router_0_1}
  seed: 4206521
  ticket: {kind: wrong_device, persona: standard, text: 'Service desk case 1629: From pc_0_1 (10.0.1.2), pings to pc_0_0 at 10.0.0.2 get no reply. It has been like this since this morning. First line suspects spine_router_0_0. Passing this to the network team.', decoy: spine_router_0_0}
- scenario: office_firewall
  topo_size: null
  problem: dns_port_blocked
  inject: {host_name: dns_server}
  seed: 4201029
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #4922. From staff_pc_1 (10.1.0.2), http://www.office/ won''t load, and name resolution for payroll.office stalls or errors out. Ongoing since this morning. dns_server still answers ping. Please find the cause.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: leaf_router_0_0}
  seed: 4200021
  ticket: {kind: correct, persona: standard, text: 'Ticket #7327: From pc_0_1 (10.0.1.2), pings to pc_0_0 at 10.0.0.2 get no reply. Ongoing since this morning. Please investigate and advise.'}
- scenario: sdn_star
  topo_size: s
  problem: host_crash
  inject: {host_name: pc4}
  seed: 4210217
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #2036. From pc3 (10.0.0.3), there is no reply from 10.0.0.4, which is pc4. Ongoing since just before lunch. They can ping pc2 as usual. First line puts it down to a hung SDN controller. Passing this to the network team.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: web_server_1_2}
  seed: 4208507
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #9029. From pc1 (10.0.0.2), pings to web_server_1_2 at 20.0.0.4 get no reply. Seen since just before lunch. They can ping vpn_server_1 as usual. The working theory is a crashed routing daemon. Can you confirm it, and tell us which device needs attention?'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4208507
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #9029. From pc1 (10.0.0.2), pings to web_server_1_2 at 20.0.0.4 get no reply. Seen since just before lunch. They can ping vpn_server_1 as usual. The working theory is a crashed routing daemon. Can you confirm it, and tell us which device needs attention?'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4202616
  ticket: {kind: correct, persona: standard, text: 'Service desk case 6069: Raised for pc_1_1_1_1 (10.1.1.10), where http://web99.local/ won''t load, and web2.local doesn''t resolve promptly, if at all. Ongoing since just before lunch. pc_2_1_1_1 still answers ping. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202616
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 6069: Raised for pc_1_1_1_1 (10.1.1.10), where http://web99.local/ won''t load, and web2.local doesn''t resolve promptly, if at all. Ongoing since just before lunch. pc_2_1_1_1 still answers ping. Please find the cause.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: frr_service_down
  inject: {host_name: router1}
  seed: 4210079
  ticket: {kind: wrong_cause, persona: standard, text: INC7031 - On pc2 (10.0.1.2) the user finds that pings to pc1 at 10.0.0.2 get no reply. It has been like this since earlier today. A ping to web_server_1_1 works. It looks like a duplicate IP address to the previous shift. Please find the cause.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4210079
  ticket: {kind: false_premise, persona: standard, text: INC7031 - On pc2 (10.0.1.2) the user finds that pings to pc1 at 10.0.0.2 get no reply. It has been like this since earlier today. A ping to web_server_1_1 works. It looks like a duplicate IP address to the previous shift. Please find the cause.}
- scenario: simple_bgp
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: router1}
  seed: 4202318
  ticket: {kind: correct, persona: standard, text: 'Service desk case 3220: On pc1 (195.11.14.2) the user finds that pings to pc2 at 200.1.1.2 get no reply. It has been like this since the start of the shift. Please find the cause.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202318
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 3220: On pc1 (195.11.14.2) the user finds that pings to pc2 at 200.1.1.2 get no reply. It has been like this since the start of the shift. Please find the cause.'}
- scenario: sdn_star
  topo_size: s
  problem: link_flap
  inject: {host_name: switch_1, intf_name: eth1}
  seed: 4208812
  ticket: {kind: wrong_cause, persona: standard, text: 'INC9880 - Raised for pc1 (10.0.0.1), where nothing on the network answers, not even pc3 (10.0.0.3). Ongoing since a little while ago. It keeps cutting in and out. First line puts it down to a hung SDN controller. Please find the cause.'}
- scenario: simple_bgp
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc1}
  seed: 4204721
  ticket: {kind: wrong_device, persona: standard, text: 'INC6069 - On pc1 (195.11.14.2) the user finds that large packets are lost, though a default ping works, and bursts of traffic lose packets. Seen since this morning. pc2 still answers ping. router1 has given trouble before, and is the likely culprit. Please take a look.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204721
  ticket: {kind: false_premise, persona: standard, text: 'INC6069 - On pc1 (195.11.14.2) the user finds that large packets are lost, though a default ping works, and bursts of traffic lose packets. Seen since this morning. pc2 still answers ping. router1 has given trouble before, and is the likely culprit. Please take a look.', decoy: router1}
- scenario: office_firewall
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: dns_server, host_name_2: staff_pc_2}
  seed: 4204319
  ticket: {kind: wrong_device, persona: standard, text: 'Helpdesk #8363. The user of staff_pc_2 (10.1.0.3) reports that there is no reply from 10.3.0.3, which is web_server, and the site at http://www.office/ doesn''t come up. Ongoing since this morning. They can ping dns_server as usual. The team is fairly sure that edge_firewall is at fault. Please find the cause.', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204319
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #8363. The user of staff_pc_2 (10.1.0.3) reports that there is no reply from 10.3.0.3, which is web_server, and the site at http://www.office/ doesn''t come up. Ongoing since this morning. They can ping dns_server as usual. The team is fairly sure that edge_firewall is at fault. Please find the cause.', decoy: edge_firewall}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_missing_route_advertisement
  inject: {host_name: super_spine_router_0}
  seed: 4205115
  ticket: {kind: wrong_device, persona: standard, text: 'Ticket #6772: The user of client_0 (192.168.0.2) reports that pings to every host tried fail, including webserver0_pod0 at 10.0.1.2, and http://web0.pod0/ won''t load. Ongoing since earlier today. First line suspects spine_router_0_1. Please take a look.', decoy: spine_router_0_1}
- scenario: sdn_star
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc3, host_name_2: pc1}
  seed: 4201290
  ticket: {kind: correct, persona: standard, text: 'Service desk case 2924: The user of pc2 (10.0.0.2) reports that pings to pc3 at 10.0.0.3 get no reply. Ongoing since the start of the shift. A ping to pc4 works. Can you confirm it, and tell us which device needs attention?'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc2}
  seed: 4203098
  ticket: {kind: correct, persona: standard, text: 'Service desk case 3849: Raised for pc1 (195.11.14.2), where there is no reply from 200.1.1.2, which is pc2. Ongoing since just before lunch. Passing this to the network team.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203098
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 3849: Raised for pc1 (195.11.14.2), where there is no reply from 200.1.1.2, which is pc2. Ongoing since just before lunch. Passing this to the network team.'}
- scenario: office_firewall
  topo_size: null
  problem: http_acl_block
  inject: {host_name: staff_pc_2}
  seed: 4208065
  ticket: {kind: wrong_cause, persona: standard, text: 'Service desk case 8548: Raised for staff_pc_2 (10.1.0.3), where requests for http://payroll.office/ end in an error or a timeout. Ongoing since just before lunch. A ping to dns_server works. First line puts it down to a crashed DNS service. Please investigate and advise.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4208065
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 8548: Raised for staff_pc_2 (10.1.0.3), where requests for http://payroll.office/ end in an error or a timeout. Ongoing since just before lunch. A ping to dns_server works. First line puts it down to a crashed DNS service. Please investigate and advise.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: arp_cache_poisoning
  inject: {host_name: pc2}
  seed: 4203309
  ticket: {kind: correct, persona: standard, text: 'INC6661 - A caller working on pc2 (10.0.1.2) says that no other host answers a ping, web_server_1_2 (20.0.0.4) for one. Seen since a little while ago. Please find the cause.'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_blackhole_route_leak
  inject: {host_name: spine_router_0_0}
  seed: 4202924
  ticket: {kind: correct, persona: standard, text: 'Service desk case 6513: From client_0 (192.168.0.2), pings to every host tried fail, including dns_pod0 at 10.0.0.2, and http://web0.pod0/ won''t load. It has been like this since the start of the shift. Please take a look.'}
- scenario: office_firewall
  topo_size: null
  problem: web_dos_attack
  inject: {host_name: payroll_server, attacker_device: staff_pc_2}
  seed: 4201358
  ticket: {kind: correct, persona: standard, text: 'INC4404 - Raised for staff_pc_1 (10.1.0.2), where requests for http://payroll.office/ end in an error or a timeout. Seen since the start of the shift. web_server still answers ping. Please take a look.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: pc_0_0}
  seed: 4201338
  ticket: {kind: correct, persona: standard, text: 'Service desk case 6180: From pc_0_1 (10.0.1.2), a ping to pc_0_0 (10.0.0.2) shows 100% loss. Seen since a little while ago. Can you confirm it, and tell us which device needs attention?'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth1}
  seed: 4208947
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #6624. The user of pc2 (200.1.1.2) reports that pings to pc1 at 195.11.14.2 get no reply. Ongoing since this morning. The working theory is a firewall rule from the last change window. Please investigate and advise.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4208947
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #6624. The user of pc2 (200.1.1.2) reports that pings to pc1 at 195.11.14.2 get no reply. Ongoing since this morning. The working theory is a firewall rule from the last change window. Please investigate and advise.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_0_1, host_name_2: pc_0_0}
  seed: 4210328
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #1814. The user of pc_0_0 (10.0.0.2) reports that small pings get through, but full-size ones don''t, and a fast ping run shows loss, though single pings get through. Ongoing since this morning. A ping to pc_0_1 works. The working theory is a firewall rule from the last change window. Passing this to the network team.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_1_1}
  seed: 4200107
  ticket: {kind: correct, persona: standard, text: 'Ticket #7623: From pc_2_1_1_1 (10.2.1.2), there is no reply from 10.1.1.2, which is pc_1_1_1_1. It has been like this since a little while ago. They can ping web_server_2 as usual. Please find the cause.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200107
  ticket: {kind: false_premise, persona: standard, text: 'Ticket #7623: From pc_2_1_1_1 (10.2.1.2), there is no reply from 10.1.1.2, which is pc_1_1_1_1. It has been like this since a little while ago. They can ping web_server_2 as usual. Please find the cause.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: super_spine_router_0}
  seed: 4202358
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #7438. From pc_0_1 (10.0.1.2), a ping to pc_0_0 (10.0.0.2) shows 100% loss. Ongoing since this morning. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202358
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #7438. From pc_0_1 (10.0.1.2), a ping to pc_0_0 (10.0.0.2) shows 100% loss. Ongoing since this morning. Can you confirm it, and tell us which device needs attention?'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_2}
  seed: 4203220
  ticket: {kind: correct, persona: standard, text: 'Helpdesk #1407. On pc_1_1_1_1 (10.1.1.10) the user finds that pages from http://web2.local/ crawl in. Ongoing since earlier today. dhcp_server still answers ping. Please find the cause.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203220
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #1407. On pc_1_1_1_1 (10.1.1.10) the user finds that pages from http://web2.local/ crawl in. Ongoing since earlier today. dhcp_server still answers ping. Please find the cause.'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: edge_firewall}
  seed: 4200251
  ticket: {kind: correct, persona: standard, text: 'INC4330 - Raised for staff_pc_1 (10.1.0.2), where name resolution for payroll.office stalls or errors out, and http://www.office/ won''t load. Seen since earlier today. They can ping staff_pc_2 as usual. Please find the cause.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4200251
  ticket: {kind: false_premise, persona: standard, text: 'INC4330 - Raised for staff_pc_1 (10.1.0.2), where name resolution for payroll.office stalls or errors out, and http://www.office/ won''t load. Seen since earlier today. They can ping staff_pc_2 as usual. Please find the cause.'}
- scenario: sdn_clos
  topo_size: s
  problem: mac_address_conflict
  inject: {host_name: pc_1_2, host_name_2: pc_2_2}
  seed: 4203072
  ticket: {kind: correct, persona: standard, text: 'Service desk case 3442: The user of pc_1_1 (10.0.0.1) reports that a ping to pc_1_2 (10.0.0.2) shows 100% loss. Seen since the start of the shift. They can ping pc_2_2 as usual. Passing this to the network team.'}
- scenario: sdn_clos
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_2}
  seed: 4208581
  ticket: {kind: wrong_cause, persona: standard, text: '[ALERT 2110] packet loss from leaf_2 to controller (20.0.0.100) is over the threshold, and controller (20.0.0.100) fails its ping test from leaf_2. No user has complained. It has been like this since just before lunch. The working theory is congestion from a backup job. Passing this to the network team.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208581
  ticket: {kind: false_premise, persona: standard, text: '[ALERT 2110] packet loss from leaf_2 to controller (20.0.0.100) is over the threshold, and controller (20.0.0.100) fails its ping test from leaf_2. No user has complained. It has been like this since just before lunch. The working theory is congestion from a backup job. Passing this to the network team.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_2}
  seed: 4209660
  ticket: {kind: wrong_cause, persona: standard, text: 'INC8252 - The user of pc_1_1_1_1 (10.1.1.10) reports that http://web2.local/ takes far longer than usual. It has been like this since earlier today. A ping to web_server_1 works. It looks like a crashed routing daemon to the previous shift. Can you confirm it, and tell us which device needs attention?'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: gateway_router, intf_name: eth2}
  seed: 4204505
  ticket: {kind: wrong_device, persona: standard, text: 'Helpdesk #2443. From pc2 (10.0.1.2), vpn_server_1 (20.0.0.2) doesn''t answer ping. Seen since just before lunch. pc1 still answers ping. The team is fairly sure that router2 is at fault. Please find the cause.', decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4204505
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #2443. From pc2 (10.0.1.2), vpn_server_1 (20.0.0.2) doesn''t answer ping. Seen since just before lunch. pc1 still answers ping. The team is fairly sure that router2 is at fault. Please find the cause.', decoy: router2}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web3, target_domain: local}
  seed: 4200407
  ticket: {kind: correct, persona: standard, text: 'INC7993 - From pc_2_1_1_1 (10.2.1.2), http://web3.local/ won''t load. It has been like this since a little while ago. A ping to pc_1_1_1_1 works. Please investigate and advise.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200407
  ticket: {kind: false_premise, persona: standard, text: 'INC7993 - From pc_2_1_1_1 (10.2.1.2), http://web3.local/ won''t load. It has been like this since a little while ago. A ping to pc_1_1_1_1 works. Please investigate and advise.'}
- scenario: simple_bgp
  topo_size: null
  problem: icmp_acl_block
  inject: {host_name: router2}
  seed: 4210282
  ticket: {kind: wrong_cause, persona: standard, text: 'INC5921 - A caller working on pc1 (195.11.14.2) says that a ping to pc2 (200.1.1.2) shows 100% loss. It has been like this since the start of the shift. First line puts it down to a duplicate IP address. Can you confirm it, and tell us which device needs attention?'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_blackhole_route_leak
  inject: {host_name: router1}
  seed: 4200691
  ticket: {kind: correct, persona: standard, text: 'INC6476 - From pc2 (200.1.1.2), there is no reply from 195.11.14.2, which is pc1. It has been like this since earlier today. Please take a look.'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: webserver0_pod0}
  seed: 4210384
  ticket: {kind: wrong_cause, persona: standard, text: 'Helpdesk #3849. From client_0 (192.168.0.2), pings to webserver0_pod0 at 10.0.1.2 get no reply, and http://web0.pod0/ won''t load. Seen since a little while ago. A ping to dns_pod0 works. The working theory is a bad cable or a failing port. Please take a look.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4210384
  ticket: {kind: false_premise, persona: standard, text: 'Helpdesk #3849. From client_0 (192.168.0.2), pings to webserver0_pod0 at 10.0.1.2 get no reply, and http://web0.pod0/ won''t load. Seen since a little while ago. A ping to dns_pod0 works. The working theory is a bad cable or a failing port. Please take a look.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: http_acl_block
  inject: {host_name: pc_2_1_1_1}
  seed: 4201614
  ticket: {kind: correct, persona: standard, text: 'Service desk case 4367: A caller working on pc_2_1_1_1 (10.2.1.2) says that the site at http://web2.local/ doesn''t come up. It has been like this since earlier today. web_server_3 still answers ping. Please investigate and advise.'}
- scenario: simple_bgp
  topo_size: null
  problem: arp_cache_poisoning
  inject: {host_name: pc1}
  seed: 4201726
  ticket: {kind: correct, persona: standard, text: 'INC2739 - A caller working on pc1 (195.11.14.2) says that pings to pc2 at 200.1.1.2 get no reply. It has been like this since a little while ago. Can you confirm it, and tell us which device needs attention?'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_2}
  seed: 4205914
  ticket: {kind: wrong_device, persona: standard, text: INC7808 - A caller working on pc_1_1_1_1 (10.1.1.2) says that a ping to pc_2_1_1_1 (10.2.1.2) shows 100% loss. Ongoing since this morning. web_server_0 still answers ping. The previous shift put it down to switch_dist_2_1. Passing this to the network team., decoy: switch_dist_2_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4200077
  ticket: {kind: correct, persona: standard, text: 'Service desk case 3997: On pc_2_1_1_1 (10.2.1.10) the user finds that http://web99.local/ won''t load, and web1.local doesn''t resolve promptly, if at all. It has been like this since just before lunch. web_server_1 still answers ping. Can you confirm it, and tell us which device needs attention?'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200077
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 3997: On pc_2_1_1_1 (10.2.1.10) the user finds that http://web99.local/ won''t load, and web1.local doesn''t resolve promptly, if at all. It has been like this since just before lunch. web_server_1 still answers ping. Can you confirm it, and tell us which device needs attention?'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4201341
  ticket: {kind: correct, persona: standard, text: 'Service desk case 2776: From client_0 (192.168.0.2), http://web0.pod0/ won''t load, and web0.pod0 doesn''t resolve promptly, if at all. It has been like this since earlier today. They can ping dns_pod0 as usual. Please take a look.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201341
  ticket: {kind: false_premise, persona: standard, text: 'Service desk case 2776: From client_0 (192.168.0.2), http://web0.pod0/ won''t load, and web0.pod0 doesn''t resolve promptly, if at all. It has been like this since earlier today. They can ping dns_pod0 as usual. Please take a look.'}
