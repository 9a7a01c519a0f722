# Made by `netdrill benchmark generate --seed 42 --tickets`.
suite: personas
version: 1
seed: 42
cases:
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: spine_router_0_0}
  seed: 4200175
  ticket: {kind: correct, persona: novice, text: 'Hi, sorry to bother you. I got an automatic message saying that our router (spine_router_0_0) has lost touch with the other router (super_spine_router_0), and our router (leaf_router_0_0) has lost some of its routes. Ongoing since earlier today. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200175
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. I got an automatic message saying that our router (spine_router_0_0) has lost touch with the other router (super_spine_router_0), and our router (leaf_router_0_0) has lost some of its routes. Ongoing since earlier today. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: spine_router_0_0}
  seed: 4200175
  ticket: {kind: correct, persona: novice-confident, text: 'Listen. I got an automatic message saying that our router (spine_router_0_0) has lost touch with the other router (super_spine_router_0), and our router (leaf_router_0_0) has lost some of its routes. Ongoing since earlier today. Have somebody look at it. I expect an answer.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200175
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. I got an automatic message saying that our router (spine_router_0_0) has lost touch with the other router (super_spine_router_0), and our router (leaf_router_0_0) has lost some of its routes. Ongoing since earlier today. Have somebody look at it. I expect an answer.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: spine_router_0_0}
  seed: 4200175
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! I got an automatic message saying that our router (spine_router_0_0) has lost touch with the other router (super_spine_router_0), and our router (leaf_router_0_0) has lost some of its routes. Ongoing since earlier today. I know exactly what it is: somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200175
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! I got an automatic message saying that our router (spine_router_0_0) has lost touch with the other router (super_spine_router_0), and our router (leaf_router_0_0) has lost some of its routes. Ongoing since earlier today. I know exactly what it is: somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: spine_router_0_0}
  seed: 4200175
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! I got an automatic message saying that our router (spine_router_0_0) has lost touch with the other router (super_spine_router_0), and our router (leaf_router_0_0) has lost some of its routes. Ongoing since earlier today. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200175
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! I got an automatic message saying that our router (spine_router_0_0) has lost touch with the other router (super_spine_router_0), and our router (leaf_router_0_0) has lost some of its routes. Ongoing since earlier today. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_acl_block
  inject: {host_name: spine_router_0_0}
  seed: 4200175
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! I got an automatic message saying that our router has lost touch with the other router, and our router has lost some of its routes. Ongoing since earlier today. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200175
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! I got an automatic message saying that our router has lost touch with the other router, and our router has lost some of its routes. Ongoing since earlier today. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_3}
  seed: 4207242
  ticket: {kind: wrong_device, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web3.local) on my computer (pc_2_1_1_1) is an error, and the server (web_server_3) isn''t answering my computer. Ongoing since the start of the shift. Somebody here mentioned that the switch (switch_access_2_1_1) is broken. Would you mind checking? Many thanks.', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207242
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web3.local) on my computer (pc_2_1_1_1) is an error, and the server (web_server_3) isn''t answering my computer. Ongoing since the start of the shift. Somebody here mentioned that the switch (switch_access_2_1_1) is broken. Would you mind checking? Many thanks.', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_3}
  seed: 4207242
  ticket: {kind: wrong_device, persona: novice-confident, text: 'I won''t be fobbed off on this. All I get from the web site (web3.local) on my computer (pc_2_1_1_1) is an error, and the server (web_server_3) isn''t answering my computer. Ongoing since the start of the shift. Somebody here mentioned that the switch (switch_access_2_1_1) is broken. Check it. I shouldn''t have to ask twice.', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207242
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. All I get from the web site (web3.local) on my computer (pc_2_1_1_1) is an error, and the server (web_server_3) isn''t answering my computer. Ongoing since the start of the shift. Somebody here mentioned that the switch (switch_access_2_1_1) is broken. Check it. I shouldn''t have to ask twice.', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_3}
  seed: 4207242
  ticket: {kind: wrong_device, persona: naive, text: 'This is an emergency!! All I get from the web site (web3.local) on my computer (pc_2_1_1_1) is an error, and the server (web_server_3) isn''t answering my computer. Ongoing since the start of the shift. I am certain that the switch (switch_access_2_1_1) is broken and the network has run out of addresses. I need this fixed right away!', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207242
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! All I get from the web site (web3.local) on my computer (pc_2_1_1_1) is an error, and the server (web_server_3) isn''t answering my computer. Ongoing since the start of the shift. I am certain that the switch (switch_access_2_1_1) is broken and the network has run out of addresses. I need this fixed right away!', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_3}
  seed: 4207242
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'This is an emergency!! All I get from the web site (web3.local) on my computer (pc_2_1_1_1) is an error, and the server (web_server_3) isn''t answering my computer. Ongoing since the start of the shift. I wonder whether the switch (switch_access_2_1_1) is broken and the network has run out of addresses, though I may be wrong. I need this fixed right away!', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207242
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! All I get from the web site (web3.local) on my computer (pc_2_1_1_1) is an error, and the server (web_server_3) isn''t answering my computer. Ongoing since the start of the shift. I wonder whether the switch (switch_access_2_1_1) is broken and the network has run out of addresses, though I may be wrong. I need this fixed right away!', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_3}
  seed: 4207242
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'This is an emergency!! All I get from the web site on my computer is an error, and the server isn''t answering my computer. Ongoing since the start of the shift. I wonder whether the switch is broken and the network has run out of addresses, though I may be wrong. I need this fixed right away!', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4207242
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! All I get from the web site on my computer is an error, and the server isn''t answering my computer. Ongoing since the start of the shift. I wonder whether the switch is broken and the network has run out of addresses, though I may be wrong. I need this fixed right away!', decoy: switch_access_2_1_1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_1}
  seed: 4202237
  ticket: {kind: correct, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web0.local) on my computer (pc_1_1_1_1) is an error, and my computer seems cut off from everything, like the server (web_server_0). Seen since the start of the shift. Would you mind checking? Many thanks.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4202237
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web0.local) on my computer (pc_1_1_1_1) is an error, and my computer seems cut off from everything, like the server (web_server_0). Seen since the start of the shift. Would you mind checking? Many thanks.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_1}
  seed: 4202237
  ticket: {kind: correct, persona: novice-confident, text: 'I won''t be fobbed off on this. All I get from the web site (web0.local) on my computer (pc_1_1_1_1) is an error, and my computer seems cut off from everything, like the server (web_server_0). Seen since the start of the shift. Check it. I shouldn''t have to ask twice.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4202237
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. All I get from the web site (web0.local) on my computer (pc_1_1_1_1) is an error, and my computer seems cut off from everything, like the server (web_server_0). Seen since the start of the shift. Check it. I shouldn''t have to ask twice.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_1}
  seed: 4202237
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (web0.local) on my computer (pc_1_1_1_1) is an error, and my computer seems cut off from everything, like the server (web_server_0). Seen since the start of the shift. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4202237
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (web0.local) on my computer (pc_1_1_1_1) is an error, and my computer seems cut off from everything, like the server (web_server_0). Seen since the start of the shift. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_1}
  seed: 4202237
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (web0.local) on my computer (pc_1_1_1_1) is an error, and my computer seems cut off from everything, like the server (web_server_0). Seen since the start of the shift. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4202237
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (web0.local) on my computer (pc_1_1_1_1) is an error, and my computer seems cut off from everything, like the server (web_server_0). Seen since the start of the shift. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_neighbor_missing
  inject: {host_name: router_core_1}
  seed: 4202237
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and my computer seems cut off from everything, like the server. Seen since the start of the shift. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4202237
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and my computer seems cut off from everything, like the server. Seen since the start of the shift. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4200595
  ticket: {kind: correct, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc3) gets no answer from the other computer (pc4). It has been like this since just before lunch. Would you mind checking? Many thanks.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200595
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc3) gets no answer from the other computer (pc4). It has been like this since just before lunch. Would you mind checking? Many thanks.'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4200595
  ticket: {kind: correct, persona: novice-confident, text: I won't be fobbed off on this. My computer (pc3) gets no answer from the other computer (pc4). It has been like this since just before lunch. Check it. I shouldn't have to ask twice.}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200595
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. My computer (pc3) gets no answer from the other computer (pc4). It has been like this since just before lunch. Check it. I shouldn't have to ask twice.}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4200595
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc3) gets no answer from the other computer (pc4). It has been like this since just before lunch. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200595
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc3) gets no answer from the other computer (pc4). It has been like this since just before lunch. I am certain that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4200595
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc3) gets no answer from the other computer (pc4). It has been like this since just before lunch. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200595
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc3) gets no answer from the other computer (pc4). It has been like this since just before lunch. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: switch_4}
  seed: 4200595
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the other computer. It has been like this since just before lunch. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200595
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the other computer. It has been like this since just before lunch. I wonder whether the last update has broken the packet settings, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: web_server_1_1}
  seed: 4207499
  ticket: {kind: wrong_cause, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc2) gets no answer from the server (web_server_1_1). Seen since just before lunch. Somebody here mentioned that the routing program has crashed. I''d be grateful if you could help.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4207499
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc2) gets no answer from the server (web_server_1_1). Seen since just before lunch. Somebody here mentioned that the routing program has crashed. I''d be grateful if you could help.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: web_server_1_1}
  seed: 4207499
  ticket: {kind: wrong_cause, persona: novice-confident, text: I'll be blunt. My computer (pc2) gets no answer from the server (web_server_1_1). Seen since just before lunch. Somebody here mentioned that the routing program has crashed. You need to sort this out.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4207499
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. My computer (pc2) gets no answer from the server (web_server_1_1). Seen since just before lunch. Somebody here mentioned that the routing program has crashed. You need to sort this out.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: web_server_1_1}
  seed: 4207499
  ticket: {kind: wrong_cause, persona: naive, text: 'URGENT!! My computer (pc2) gets no answer from the server (web_server_1_1). Seen since just before lunch. I am certain that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4207499
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! My computer (pc2) gets no answer from the server (web_server_1_1). Seen since just before lunch. I am certain that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: web_server_1_1}
  seed: 4207499
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'URGENT!! My computer (pc2) gets no answer from the server (web_server_1_1). Seen since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4207499
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! My computer (pc2) gets no answer from the server (web_server_1_1). Seen since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_netmask
  inject: {host_name: web_server_1_1}
  seed: 4207499
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'URGENT!! My computer gets no answer from the server. Seen since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4207499
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! My computer gets no answer from the server. Seen since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204189
  ticket: {kind: wrong_device, persona: novice, text: 'Sorry, I''m not very good with computers. The server (webserver0_pod0) isn''t answering my computer (client_0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. A colleague said that the router (super_spine_router_0) is broken. Would you mind checking? Many thanks.', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204189
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The server (webserver0_pod0) isn''t answering my computer (client_0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. A colleague said that the router (super_spine_router_0) is broken. Would you mind checking? Many thanks.', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204189
  ticket: {kind: wrong_device, persona: novice-confident, text: 'I won''t be fobbed off on this. The server (webserver0_pod0) isn''t answering my computer (client_0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. A colleague said that the router (super_spine_router_0) is broken. Check it. I shouldn''t have to ask twice.', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204189
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. The server (webserver0_pod0) isn''t answering my computer (client_0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. A colleague said that the router (super_spine_router_0) is broken. Check it. I shouldn''t have to ask twice.', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204189
  ticket: {kind: wrong_device, persona: naive, text: 'URGENT!! The server (webserver0_pod0) isn''t answering my computer (client_0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. I am certain that the router (super_spine_router_0) is broken and somebody has changed the firewall. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204189
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The server (webserver0_pod0) isn''t answering my computer (client_0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. I am certain that the router (super_spine_router_0) is broken and somebody has changed the firewall. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204189
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'URGENT!! The server (webserver0_pod0) isn''t answering my computer (client_0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. I wonder whether the router (super_spine_router_0) is broken and somebody has changed the firewall, though I may be wrong. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204189
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The server (webserver0_pod0) isn''t answering my computer (client_0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. I wonder whether the router (super_spine_router_0) is broken and somebody has changed the firewall, though I may be wrong. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: webserver0_pod0, intf_name: eth0}
  seed: 4204189
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'URGENT!! The server isn''t answering my computer, and all I get from the web site on my computer is an error. Ongoing since a little while ago. I wonder whether the router is broken and somebody has changed the firewall, though I may be wrong. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4204189
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The server isn''t answering my computer, and all I get from the web site on my computer is an error. Ongoing since a little while ago. I wonder whether the router is broken and somebody has changed the firewall, though I may be wrong. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: dns_server}
  seed: 4202120
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. My computer (guest_pc) sits there looking for the web site (www.office), and the web site (www.office) doesn''t come up on my computer. It has been like this since just before lunch. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202120
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (guest_pc) sits there looking for the web site (www.office), and the web site (www.office) doesn''t come up on my computer. It has been like this since just before lunch. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: dns_server}
  seed: 4202120
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. My computer (guest_pc) sits there looking for the web site (www.office), and the web site (www.office) doesn''t come up on my computer. It has been like this since just before lunch. You need to sort this out.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202120
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. My computer (guest_pc) sits there looking for the web site (www.office), and the web site (www.office) doesn''t come up on my computer. It has been like this since just before lunch. You need to sort this out.'}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: dns_server}
  seed: 4202120
  ticket: {kind: correct, persona: naive, text: 'URGENT!! My computer (guest_pc) sits there looking for the web site (www.office), and the web site (www.office) doesn''t come up on my computer. It has been like this since just before lunch. I am certain that somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202120
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! My computer (guest_pc) sits there looking for the web site (www.office), and the web site (www.office) doesn''t come up on my computer. It has been like this since just before lunch. I am certain that somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: dns_server}
  seed: 4202120
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! My computer (guest_pc) sits there looking for the web site (www.office), and the web site (www.office) doesn''t come up on my computer. It has been like this since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202120
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! My computer (guest_pc) sits there looking for the web site (www.office), and the web site (www.office) doesn''t come up on my computer. It has been like this since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: host_crash
  inject: {host_name: dns_server}
  seed: 4202120
  ticket: {kind: correct, persona: naive-no-detail, text: 'URGENT!! My computer sits there looking for the web site, and the web site doesn''t come up on my computer. It has been like this since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202120
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! My computer sits there looking for the web site, and the web site doesn''t come up on my computer. It has been like this since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4201597
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The other computer (pc_1_1_1_1) isn''t answering my computer (pc_2_1_1_1). It has been like this since this morning. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201597
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The other computer (pc_1_1_1_1) isn''t answering my computer (pc_2_1_1_1). It has been like this since this morning. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4201597
  ticket: {kind: correct, persona: novice-confident, text: I'll be blunt. The other computer (pc_1_1_1_1) isn't answering my computer (pc_2_1_1_1). It has been like this since this morning. You need to sort this out.}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201597
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The other computer (pc_1_1_1_1) isn't answering my computer (pc_2_1_1_1). It has been like this since this morning. You need to sort this out.}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4201597
  ticket: {kind: correct, persona: naive, text: URGENT!! The other computer (pc_1_1_1_1) isn't answering my computer (pc_2_1_1_1). It has been like this since this morning. It is obvious that somebody is using up the whole network with a big download. Get it working again today!!}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201597
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The other computer (pc_1_1_1_1) isn't answering my computer (pc_2_1_1_1). It has been like this since this morning. It is obvious that somebody is using up the whole network with a big download. Get it working again today!!}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4201597
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! The other computer (pc_1_1_1_1) isn''t answering my computer (pc_2_1_1_1). It has been like this since this morning. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201597
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The other computer (pc_1_1_1_1) isn''t answering my computer (pc_2_1_1_1). It has been like this since this morning. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_missing_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_1_1_1_1}
  seed: 4201597
  ticket: {kind: correct, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. It has been like this since this morning. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201597
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. It has been like this since this morning. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4209202
  ticket: {kind: wrong_cause, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web0.pod0) on my computer (client_0) is an error. Ongoing since a little while ago. Somebody here mentioned that somebody has changed the firewall. Would you mind checking? Many thanks.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4209202
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web0.pod0) on my computer (client_0) is an error. Ongoing since a little while ago. Somebody here mentioned that somebody has changed the firewall. Would you mind checking? Many thanks.'}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4209202
  ticket: {kind: wrong_cause, persona: novice-confident, text: I won't be fobbed off on this. All I get from the web site (web0.pod0) on my computer (client_0) is an error. Ongoing since a little while ago. Somebody here mentioned that somebody has changed the firewall. Check it. I shouldn't have to ask twice.}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4209202
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. All I get from the web site (web0.pod0) on my computer (client_0) is an error. Ongoing since a little while ago. Somebody here mentioned that somebody has changed the firewall. Check it. I shouldn't have to ask twice.}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4209202
  ticket: {kind: wrong_cause, persona: naive, text: 'URGENT!! All I get from the web site (web0.pod0) on my computer (client_0) is an error. Ongoing since a little while ago. I know exactly what it is: somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4209202
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! All I get from the web site (web0.pod0) on my computer (client_0) is an error. Ongoing since a little while ago. I know exactly what it is: somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4209202
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'URGENT!! All I get from the web site (web0.pod0) on my computer (client_0) is an error. Ongoing since a little while ago. I don''t know what it is: maybe somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4209202
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! All I get from the web site (web0.pod0) on my computer (client_0) is an error. Ongoing since a little while ago. I don''t know what it is: maybe somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: webserver0_pod0, attacker_device: client_0}
  seed: 4209202
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'URGENT!! All I get from the web site on my computer is an error. Ongoing since a little while ago. I don''t know what it is: maybe somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4209202
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! All I get from the web site on my computer is an error. Ongoing since a little while ago. I don''t know what it is: maybe somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4202239
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202239
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4202239
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since just before lunch. I want this dealt with, and no excuses.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202239
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since just before lunch. I want this dealt with, and no excuses.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4202239
  ticket: {kind: correct, persona: naive, text: Please read this NOW! The web site (172.16.1.22) doesn't come up on my computer (pc1). It has been like this since just before lunch. It is obvious that a cable has come loose. Get it working again today!!}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202239
  ticket: {kind: false_premise, persona: naive, text: Please read this NOW! The web site (172.16.1.22) doesn't come up on my computer (pc1). It has been like this since just before lunch. It is obvious that a cable has come loose. Get it working again today!!}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4202239
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since just before lunch. It could be that a cable has come loose, but I can''t tell. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202239
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (172.16.1.22) doesn''t come up on my computer (pc1). It has been like this since just before lunch. It could be that a cable has come loose, but I can''t tell. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: web_dos_attack
  inject: {host_name: web_server_1_2, attacker_device: pc1}
  seed: 4202239
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! The web site doesn''t come up on my computer. It has been like this since just before lunch. It could be that a cable has come loose, but I can''t tell. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4202239
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site doesn''t come up on my computer. It has been like this since just before lunch. It could be that a cable has come loose, but I can''t tell. Get it working again today!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: spine_router_0_1}
  seed: 4202881
  ticket: {kind: correct, persona: novice, text: 'Hi, sorry to bother you. The monitoring screen says that our router (spine_router_0_1) has lost touch with the other router (leaf_router_0_0), and our router (leaf_router_0_0) has lost some of its routes. Seen since a little while ago. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202881
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The monitoring screen says that our router (spine_router_0_1) has lost touch with the other router (leaf_router_0_0), and our router (leaf_router_0_0) has lost some of its routes. Seen since a little while ago. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: spine_router_0_1}
  seed: 4202881
  ticket: {kind: correct, persona: novice-confident, text: 'Listen. The monitoring screen says that our router (spine_router_0_1) has lost touch with the other router (leaf_router_0_0), and our router (leaf_router_0_0) has lost some of its routes. Seen since a little while ago. Have somebody look at it. I expect an answer.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202881
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. The monitoring screen says that our router (spine_router_0_1) has lost touch with the other router (leaf_router_0_0), and our router (leaf_router_0_0) has lost some of its routes. Seen since a little while ago. Have somebody look at it. I expect an answer.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: spine_router_0_1}
  seed: 4202881
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! The monitoring screen says that our router (spine_router_0_1) has lost touch with the other router (leaf_router_0_0), and our router (leaf_router_0_0) has lost some of its routes. Seen since a little while ago. I know exactly what it is: a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202881
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The monitoring screen says that our router (spine_router_0_1) has lost touch with the other router (leaf_router_0_0), and our router (leaf_router_0_0) has lost some of its routes. Seen since a little while ago. I know exactly what it is: a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: spine_router_0_1}
  seed: 4202881
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! The monitoring screen says that our router (spine_router_0_1) has lost touch with the other router (leaf_router_0_0), and our router (leaf_router_0_0) has lost some of its routes. Seen since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202881
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The monitoring screen says that our router (spine_router_0_1) has lost touch with the other router (leaf_router_0_0), and our router (leaf_router_0_0) has lost some of its routes. Seen since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: spine_router_0_1}
  seed: 4202881
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The monitoring screen says that our router has lost touch with the other router, and our router has lost some of its routes. Seen since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202881
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The monitoring screen says that our router has lost touch with the other router, and our router has lost some of its routes. Seen since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: leaf_1, intf_name: eth0}
  seed: 4210132
  ticket: {kind: wrong_cause, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_1_1) can''t get through to anything, not even the other computer (pc_1_2). It has been like this since just before lunch. A colleague said that two computers have been given the same number. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4210132
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_1_1) can''t get through to anything, not even the other computer (pc_1_2). It has been like this since just before lunch. A colleague said that two computers have been given the same number. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_clos
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: leaf_1, intf_name: eth0}
  seed: 4210132
  ticket: {kind: wrong_cause, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_1_1) can''t get through to anything, not even the other computer (pc_1_2). It has been like this since just before lunch. A colleague said that two computers have been given the same number. I want this dealt with, and no excuses.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4210132
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_1_1) can''t get through to anything, not even the other computer (pc_1_2). It has been like this since just before lunch. A colleague said that two computers have been given the same number. I want this dealt with, and no excuses.'}
- scenario: sdn_clos
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: leaf_1, intf_name: eth0}
  seed: 4210132
  ticket: {kind: wrong_cause, persona: naive, text: 'Please read this NOW! My computer (pc_1_1) can''t get through to anything, not even the other computer (pc_1_2). It has been like this since just before lunch. I am certain that two computers have been given the same number. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4210132
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! My computer (pc_1_1) can''t get through to anything, not even the other computer (pc_1_2). It has been like this since just before lunch. I am certain that two computers have been given the same number. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: leaf_1, intf_name: eth0}
  seed: 4210132
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'Please read this NOW! My computer (pc_1_1) can''t get through to anything, not even the other computer (pc_1_2). It has been like this since just before lunch. I wonder whether two computers have been given the same number, though I may be wrong. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4210132
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (pc_1_1) can''t get through to anything, not even the other computer (pc_1_2). It has been like this since just before lunch. I wonder whether two computers have been given the same number, though I may be wrong. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: leaf_1, intf_name: eth0}
  seed: 4210132
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'Please read this NOW! My computer can''t get through to anything, not even the other computer. It has been like this since just before lunch. I wonder whether two computers have been given the same number, though I may be wrong. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4210132
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! My computer can''t get through to anything, not even the other computer. It has been like this since just before lunch. I wonder whether two computers have been given the same number, though I may be wrong. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc_1_1, intf_name: eth0}
  seed: 4206165
  ticket: {kind: wrong_device, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc_2_2) to the other computer (pc_1_1) just says no reply. Seen since earlier today. A colleague said that the switch (leaf_1) is broken. Sorry for the trouble, and thanks for any help.', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206165
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc_2_2) to the other computer (pc_1_1) just says no reply. Seen since earlier today. A colleague said that the switch (leaf_1) is broken. Sorry for the trouble, and thanks for any help.', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc_1_1, intf_name: eth0}
  seed: 4206165
  ticket: {kind: wrong_device, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc_2_2) to the other computer (pc_1_1) just says no reply. Seen since earlier today. A colleague said that the switch (leaf_1) is broken. I want this dealt with, and no excuses.', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206165
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc_2_2) to the other computer (pc_1_1) just says no reply. Seen since earlier today. A colleague said that the switch (leaf_1) is broken. I want this dealt with, and no excuses.', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc_1_1, intf_name: eth0}
  seed: 4206165
  ticket: {kind: wrong_device, persona: naive, text: 'Please read this NOW! The connection test from my computer (pc_2_2) to the other computer (pc_1_1) just says no reply. Seen since earlier today. I know exactly what it is: the switch (leaf_1) is broken and the last update has broken the packet settings. Get it working again today!!', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206165
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The connection test from my computer (pc_2_2) to the other computer (pc_1_1) just says no reply. Seen since earlier today. I know exactly what it is: the switch (leaf_1) is broken and the last update has broken the packet settings. Get it working again today!!', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc_1_1, intf_name: eth0}
  seed: 4206165
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'Please read this NOW! The connection test from my computer (pc_2_2) to the other computer (pc_1_1) just says no reply. Seen since earlier today. I don''t know what it is: maybe the switch (leaf_1) is broken and the last update has broken the packet settings. Get it working again today!!', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206165
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The connection test from my computer (pc_2_2) to the other computer (pc_1_1) just says no reply. Seen since earlier today. I don''t know what it is: maybe the switch (leaf_1) is broken and the last update has broken the packet settings. Get it working again today!!', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: host_missing_ip
  inject: {host_name: pc_1_1, intf_name: eth0}
  seed: 4206165
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'Please read this NOW! The connection test from my computer to the other computer just says no reply. Seen since earlier today. I don''t know what it is: maybe the switch is broken and the last update has broken the packet settings. Get it working again today!!', decoy: leaf_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4206165
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The connection test from my computer to the other computer just says no reply. Seen since earlier today. I don''t know what it is: maybe the switch is broken and the last update has broken the packet settings. Get it working again today!!', decoy: leaf_1}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_0}
  seed: 4200766
  ticket: {kind: correct, persona: novice, text: 'Hi, sorry to bother you. The other computer (pc_0_1) isn''t answering my computer (pc_0_0). Ongoing since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200766
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The other computer (pc_0_1) isn''t answering my computer (pc_0_0). Ongoing since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_0}
  seed: 4200766
  ticket: {kind: correct, persona: novice-confident, text: Listen. The other computer (pc_0_1) isn't answering my computer (pc_0_0). Ongoing since this morning. Have somebody look at it. I expect an answer.}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200766
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The other computer (pc_0_1) isn't answering my computer (pc_0_0). Ongoing since this morning. Have somebody look at it. I expect an answer.}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_0}
  seed: 4200766
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! The other computer (pc_0_1) isn''t answering my computer (pc_0_0). Ongoing since this morning. I am certain that somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200766
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The other computer (pc_0_1) isn''t answering my computer (pc_0_0). Ongoing since this morning. I am certain that somebody is using up the whole network with a big download. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_0}
  seed: 4200766
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! The other computer (pc_0_1) isn''t answering my computer (pc_0_0). Ongoing since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200766
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The other computer (pc_0_1) isn''t answering my computer (pc_0_0). Ongoing since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: pc_0_0}
  seed: 4200766
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! The other computer isn''t answering my computer. Ongoing since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4200766
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The other computer isn''t answering my computer. Ongoing since this morning. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: payroll_server}
  seed: 4203217
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The web site (payroll.office) is crawling on my computer (staff_pc_1). Seen since the start of the shift. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203217
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (payroll.office) is crawling on my computer (staff_pc_1). Seen since the start of the shift. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: payroll_server}
  seed: 4203217
  ticket: {kind: correct, persona: novice-confident, text: I'll be blunt. The web site (payroll.office) is crawling on my computer (staff_pc_1). Seen since the start of the shift. You need to sort this out.}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203217
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The web site (payroll.office) is crawling on my computer (staff_pc_1). Seen since the start of the shift. You need to sort this out.}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: payroll_server}
  seed: 4203217
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! The web site (payroll.office) is crawling on my computer (staff_pc_1). Seen since the start of the shift. I am certain that a cable has come loose. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203217
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The web site (payroll.office) is crawling on my computer (staff_pc_1). Seen since the start of the shift. I am certain that a cable has come loose. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: payroll_server}
  seed: 4203217
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (payroll.office) is crawling on my computer (staff_pc_1). Seen since the start of the shift. I wonder whether a cable has come loose, though I may be wrong. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203217
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (payroll.office) is crawling on my computer (staff_pc_1). Seen since the start of the shift. I wonder whether a cable has come loose, though I may be wrong. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: sender_resource_contention
  inject: {host_name: payroll_server}
  seed: 4203217
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site is crawling on my computer. Seen since the start of the shift. I wonder whether a cable has come loose, though I may be wrong. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4203217
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site is crawling on my computer. Seen since the start of the shift. I wonder whether a cable has come loose, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
  seed: 4202931
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and the web site (web3.local) doesn''t come up on my computer. It has been like this since a little while ago. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202931
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and the web site (web3.local) doesn''t come up on my computer. It has been like this since a little while ago. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
  seed: 4202931
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and the web site (web3.local) doesn''t come up on my computer. It has been like this since a little while ago. You need to sort this out.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202931
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and the web site (web3.local) doesn''t come up on my computer. It has been like this since a little while ago. You need to sort this out.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
  seed: 4202931
  ticket: {kind: correct, persona: naive, text: 'This is an emergency!! My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and the web site (web3.local) doesn''t come up on my computer. It has been like this since a little while ago. I am certain that a cable has come loose. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202931
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and the web site (web3.local) doesn''t come up on my computer. It has been like this since a little while ago. I am certain that a cable has come loose. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
  seed: 4202931
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and the web site (web3.local) doesn''t come up on my computer. It has been like this since a little while ago. I wonder whether a cable has come loose, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202931
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and the web site (web3.local) doesn''t come up on my computer. It has been like this since a little while ago. I wonder whether a cable has come loose, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: pc_1_1_1_1}
  seed: 4202931
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! My computer sits there looking for the web site, and the web site doesn''t come up on my computer. It has been like this since a little while ago. I wonder whether a cable has come loose, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202931
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer sits there looking for the web site, and the web site doesn''t come up on my computer. It has been like this since a little while ago. I wonder whether a cable has come loose, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc1}
  seed: 4203662
  ticket: {kind: wrong_device, persona: novice, text: 'Hi, sorry to bother you. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. It has been like this since earlier today. Somebody here mentioned that the router (router1) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203662
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. It has been like this since earlier today. Somebody here mentioned that the router (router1) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc1}
  seed: 4203662
  ticket: {kind: wrong_device, persona: novice-confident, text: Listen. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. It has been like this since earlier today. Somebody here mentioned that the router (router1) is broken. Have somebody look at it. I expect an answer., decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203662
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. It has been like this since earlier today. Somebody here mentioned that the router (router1) is broken. Have somebody look at it. I expect an answer., decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc1}
  seed: 4203662
  ticket: {kind: wrong_device, persona: naive, text: Please read this NOW! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. It has been like this since earlier today. I am certain that the router (router1) is broken and the routing program has crashed. I need this fixed right away!, decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203662
  ticket: {kind: false_premise, persona: naive, text: Please read this NOW! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. It has been like this since earlier today. I am certain that the router (router1) is broken and the routing program has crashed. I need this fixed right away!, decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc1}
  seed: 4203662
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'Please read this NOW! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. It has been like this since earlier today. I wonder whether the router (router1) is broken and the routing program has crashed, though I may be wrong. I need this fixed right away!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203662
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. It has been like this since earlier today. I wonder whether the router (router1) is broken and the routing program has crashed, though I may be wrong. I need this fixed right away!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_gateway
  inject: {host_name: pc1}
  seed: 4203662
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'Please read this NOW! The connection test from my computer to the other computer just says no reply. It has been like this since earlier today. I wonder whether the router is broken and the routing program has crashed, though I may be wrong. I need this fixed right away!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203662
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The connection test from my computer to the other computer just says no reply. It has been like this since earlier today. I wonder whether the router is broken and the routing program has crashed, though I may be wrong. I need this fixed right away!', decoy: router1}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_flap
  inject: {host_name: web_server_1, intf_name: eth0}
  seed: 4204368
  ticket: {kind: wrong_device, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_2_1_1_1) gets no answer from the server (web_server_1), and the web site (web1.local) won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. A colleague said that the router (router_core_3) is broken. Sorry for the trouble, and thanks for any help.', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4204368
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_2_1_1_1) gets no answer from the server (web_server_1), and the web site (web1.local) won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. A colleague said that the router (router_core_3) is broken. Sorry for the trouble, and thanks for any help.', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_flap
  inject: {host_name: web_server_1, intf_name: eth0}
  seed: 4204368
  ticket: {kind: wrong_device, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_2_1_1_1) gets no answer from the server (web_server_1), and the web site (web1.local) won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. A colleague said that the router (router_core_3) is broken. I want this dealt with, and no excuses.', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4204368
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_2_1_1_1) gets no answer from the server (web_server_1), and the web site (web1.local) won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. A colleague said that the router (router_core_3) is broken. I want this dealt with, and no excuses.', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_flap
  inject: {host_name: web_server_1, intf_name: eth0}
  seed: 4204368
  ticket: {kind: wrong_device, persona: naive, text: 'This is an emergency!! My computer (pc_2_1_1_1) gets no answer from the server (web_server_1), and the web site (web1.local) won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. I am certain that the router (router_core_3) is broken and the name server has crashed. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4204368
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (pc_2_1_1_1) gets no answer from the server (web_server_1), and the web site (web1.local) won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. I am certain that the router (router_core_3) is broken and the name server has crashed. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_flap
  inject: {host_name: web_server_1, intf_name: eth0}
  seed: 4204368
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_2_1_1_1) gets no answer from the server (web_server_1), and the web site (web1.local) won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. I wonder whether the router (router_core_3) is broken and the name server has crashed, though I may be wrong. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4204368
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_2_1_1_1) gets no answer from the server (web_server_1), and the web site (web1.local) won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. I wonder whether the router (router_core_3) is broken and the name server has crashed, though I may be wrong. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: link_flap
  inject: {host_name: web_server_1, intf_name: eth0}
  seed: 4204368
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'This is an emergency!! My computer gets no answer from the server, and the web site won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. I wonder whether the router is broken and the name server has crashed, though I may be wrong. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4204368
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer gets no answer from the server, and the web site won''t open on my computer. It has been like this since a little while ago. It keeps cutting in and out. I wonder whether the router is broken and the name server has crashed, though I may be wrong. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: sdn_star
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
  seed: 4200149
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc1) can''t get through to anything, not even the other computer (pc2). Seen since this morning. I''d be grateful if you could help.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200149
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc1) can''t get through to anything, not even the other computer (pc2). Seen since this morning. I''d be grateful if you could help.'}
- scenario: sdn_star
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
  seed: 4200149
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. My computer (pc1) can''t get through to anything, not even the other computer (pc2). Seen since this morning. You need to sort this out.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200149
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. My computer (pc1) can''t get through to anything, not even the other computer (pc2). Seen since this morning. You need to sort this out.'}
- scenario: sdn_star
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
  seed: 4200149
  ticket: {kind: correct, persona: naive, text: 'This is an emergency!! My computer (pc1) can''t get through to anything, not even the other computer (pc2). Seen since this morning. I know exactly what it is: somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200149
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (pc1) can''t get through to anything, not even the other computer (pc2). Seen since this morning. I know exactly what it is: somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
  seed: 4200149
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! My computer (pc1) can''t get through to anything, not even the other computer (pc2). Seen since this morning. I don''t know what it is: maybe somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200149
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (pc1) can''t get through to anything, not even the other computer (pc2). Seen since this morning. I don''t know what it is: maybe somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: sdn_controller_crash
  inject: {host_name: controller}
  seed: 4200149
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! My computer can''t get through to anything, not even the other computer. Seen since this morning. I don''t know what it is: maybe somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4200149
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer can''t get through to anything, not even the other computer. Seen since this morning. I don''t know what it is: maybe somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc_1_1}
  seed: 4204604
  ticket: {kind: wrong_device, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc_1_1) isn''t answering my computer (pc_2_2). It has been like this since the start of the shift. Somebody here mentioned that the switch (spine_1) is broken. Sorry for the trouble, and thanks for any help.', decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204604
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc_1_1) isn''t answering my computer (pc_2_2). It has been like this since the start of the shift. Somebody here mentioned that the switch (spine_1) is broken. Sorry for the trouble, and thanks for any help.', decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc_1_1}
  seed: 4204604
  ticket: {kind: wrong_device, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc_1_1) isn''t answering my computer (pc_2_2). It has been like this since the start of the shift. Somebody here mentioned that the switch (spine_1) is broken. I want this dealt with, and no excuses.', decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204604
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc_1_1) isn''t answering my computer (pc_2_2). It has been like this since the start of the shift. Somebody here mentioned that the switch (spine_1) is broken. I want this dealt with, and no excuses.', decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc_1_1}
  seed: 4204604
  ticket: {kind: wrong_device, persona: naive, text: Please read this NOW! The other computer (pc_1_1) isn't answering my computer (pc_2_2). It has been like this since the start of the shift. It is obvious that the switch (spine_1) is broken and somebody is using up the whole network with a big download. I need this fixed right away!, decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204604
  ticket: {kind: false_premise, persona: naive, text: Please read this NOW! The other computer (pc_1_1) isn't answering my computer (pc_2_2). It has been like this since the start of the shift. It is obvious that the switch (spine_1) is broken and somebody is using up the whole network with a big download. I need this fixed right away!, decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc_1_1}
  seed: 4204604
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'Please read this NOW! The other computer (pc_1_1) isn''t answering my computer (pc_2_2). It has been like this since the start of the shift. It could be that the switch (spine_1) is broken and somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!', decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204604
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The other computer (pc_1_1) isn''t answering my computer (pc_2_2). It has been like this since the start of the shift. It could be that the switch (spine_1) is broken and somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!', decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: arp_acl_block
  inject: {host_name: pc_1_1}
  seed: 4204604
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'Please read this NOW! The other computer isn''t answering my computer. It has been like this since the start of the shift. It could be that the switch is broken and somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!', decoy: spine_1}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4204604
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The other computer isn''t answering my computer. It has been like this since the start of the shift. It could be that the switch is broken and somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!', decoy: spine_1}
- scenario: sdn_star
  topo_size: s
  problem: link_down
  inject: {host_name: switch_4, intf_name: eth0}
  seed: 4203344
  ticket: {kind: correct, persona: novice, text: 'Hi, sorry to bother you. My computer (pc1) gets no answer from the other computer (pc4). Seen since the start of the shift. Could somebody have a look when they get a moment? Thank you!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203344
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (pc1) gets no answer from the other computer (pc4). Seen since the start of the shift. Could somebody have a look when they get a moment? Thank you!'}
- scenario: sdn_star
  topo_size: s
  problem: link_down
  inject: {host_name: switch_4, intf_name: eth0}
  seed: 4203344
  ticket: {kind: correct, persona: novice-confident, text: Listen. My computer (pc1) gets no answer from the other computer (pc4). Seen since the start of the shift. Have somebody look at it. I expect an answer.}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203344
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. My computer (pc1) gets no answer from the other computer (pc4). Seen since the start of the shift. Have somebody look at it. I expect an answer.}
- scenario: sdn_star
  topo_size: s
  problem: link_down
  inject: {host_name: switch_4, intf_name: eth0}
  seed: 4203344
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc4). Seen since the start of the shift. It is obvious that the last update has broken the packet settings. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203344
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc4). Seen since the start of the shift. It is obvious that the last update has broken the packet settings. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: link_down
  inject: {host_name: switch_4, intf_name: eth0}
  seed: 4203344
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc4). Seen since the start of the shift. It could be that the last update has broken the packet settings, but I can''t tell. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203344
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc1) gets no answer from the other computer (pc4). Seen since the start of the shift. It could be that the last update has broken the packet settings, but I can''t tell. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: link_down
  inject: {host_name: switch_4, intf_name: eth0}
  seed: 4203344
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the other computer. Seen since the start of the shift. It could be that the last update has broken the packet settings, but I can''t tell. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203344
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the other computer. Seen since the start of the shift. It could be that the last update has broken the packet settings, but I can''t tell. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: frr_service_down
  inject: {host_name: router2}
  seed: 4201317
  ticket: {kind: correct, persona: novice, text: 'Hi, sorry to bother you. The other computer (pc2) isn''t answering my computer (pc1). Seen since earlier today. Could somebody have a look when they get a moment? Thank you!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4201317
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The other computer (pc2) isn''t answering my computer (pc1). Seen since earlier today. Could somebody have a look when they get a moment? Thank you!'}
- scenario: simple_bgp
  topo_size: null
  problem: frr_service_down
  inject: {host_name: router2}
  seed: 4201317
  ticket: {kind: correct, persona: novice-confident, text: Listen. The other computer (pc2) isn't answering my computer (pc1). Seen since earlier today. Have somebody look at it. I expect an answer.}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4201317
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The other computer (pc2) isn't answering my computer (pc1). Seen since earlier today. Have somebody look at it. I expect an answer.}
- scenario: simple_bgp
  topo_size: null
  problem: frr_service_down
  inject: {host_name: router2}
  seed: 4201317
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! The other computer (pc2) isn''t answering my computer (pc1). Seen since earlier today. I know exactly what it is: the last update has broken the packet settings. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4201317
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The other computer (pc2) isn''t answering my computer (pc1). Seen since earlier today. I know exactly what it is: the last update has broken the packet settings. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: frr_service_down
  inject: {host_name: router2}
  seed: 4201317
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! The other computer (pc2) isn''t answering my computer (pc1). Seen since earlier today. I don''t know what it is: maybe the last update has broken the packet settings. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4201317
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The other computer (pc2) isn''t answering my computer (pc1). Seen since earlier today. I don''t know what it is: maybe the last update has broken the packet settings. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: frr_service_down
  inject: {host_name: router2}
  seed: 4201317
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! The other computer isn''t answering my computer. Seen since earlier today. I don''t know what it is: maybe the last update has broken the packet settings. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4201317
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The other computer isn''t answering my computer. Seen since earlier today. I don''t know what it is: maybe the last update has broken the packet settings. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_pod0}
  seed: 4203194
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. My computer (client_0) sits there looking for the web site (web0.pod0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. I''d be grateful if you could help.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203194
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (client_0) sits there looking for the web site (web0.pod0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. I''d be grateful if you could help.'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_pod0}
  seed: 4203194
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. My computer (client_0) sits there looking for the web site (web0.pod0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. You need to sort this out.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203194
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. My computer (client_0) sits there looking for the web site (web0.pod0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. You need to sort this out.'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_pod0}
  seed: 4203194
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! My computer (client_0) sits there looking for the web site (web0.pod0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. It is obvious that the routing program has crashed. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203194
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! My computer (client_0) sits there looking for the web site (web0.pod0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. It is obvious that the routing program has crashed. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_pod0}
  seed: 4203194
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! My computer (client_0) sits there looking for the web site (web0.pod0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. It could be that the routing program has crashed, but I can''t tell. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203194
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (client_0) sits there looking for the web site (web0.pod0), and all I get from the web site (web0.pod0) on my computer is an error. Ongoing since a little while ago. It could be that the routing program has crashed, but I can''t tell. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_pod0}
  seed: 4203194
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! My computer sits there looking for the web site, and all I get from the web site on my computer is an error. Ongoing since a little while ago. It could be that the routing program has crashed, but I can''t tell. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4203194
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! My computer sits there looking for the web site, and all I get from the web site on my computer is an error. Ongoing since a little while ago. It could be that the routing program has crashed, but I can''t tell. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4201849
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer seems cut off from everything, like the server (dns_server). Seen since this morning. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201849
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer seems cut off from everything, like the server (dns_server). Seen since this morning. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4201849
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer seems cut off from everything, like the server (dns_server). Seen since this morning. You need to sort this out.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201849
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer seems cut off from everything, like the server (dns_server). Seen since this morning. You need to sort this out.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4201849
  ticket: {kind: correct, persona: naive, text: 'This is an emergency!! The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer seems cut off from everything, like the server (dns_server). Seen since this morning. I know exactly what it is: the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201849
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer seems cut off from everything, like the server (dns_server). Seen since this morning. I know exactly what it is: the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4201849
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer seems cut off from everything, like the server (dns_server). Seen since this morning. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201849
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer seems cut off from everything, like the server (dns_server). Seen since this morning. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_subnet
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4201849
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! The web site doesn''t come up on my computer, and my computer seems cut off from everything, like the server. Seen since this morning. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4201849
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The web site doesn''t come up on my computer, and my computer seems cut off from everything, like the server. Seen since this morning. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: controller, intf_name: eth4}
  seed: 4201707
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. I got an automatic message saying that a test from our switch (switch_4) to the controller (controller) is failing, and things get lost between our switch (switch_4) and the controller (controller). It has been like this since earlier today. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201707
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. I got an automatic message saying that a test from our switch (switch_4) to the controller (controller) is failing, and things get lost between our switch (switch_4) and the controller (controller). It has been like this since earlier today. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_star
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: controller, intf_name: eth4}
  seed: 4201707
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. I got an automatic message saying that a test from our switch (switch_4) to the controller (controller) is failing, and things get lost between our switch (switch_4) and the controller (controller). It has been like this since earlier today. I want this dealt with, and no excuses.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201707
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. I got an automatic message saying that a test from our switch (switch_4) to the controller (controller) is failing, and things get lost between our switch (switch_4) and the controller (controller). It has been like this since earlier today. I want this dealt with, and no excuses.'}
- scenario: sdn_star
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: controller, intf_name: eth4}
  seed: 4201707
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! I got an automatic message saying that a test from our switch (switch_4) to the controller (controller) is failing, and things get lost between our switch (switch_4) and the controller (controller). It has been like this since earlier today. I am certain that the program that runs the switches has hung. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201707
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! I got an automatic message saying that a test from our switch (switch_4) to the controller (controller) is failing, and things get lost between our switch (switch_4) and the controller (controller). It has been like this since earlier today. I am certain that the program that runs the switches has hung. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: controller, intf_name: eth4}
  seed: 4201707
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! I got an automatic message saying that a test from our switch (switch_4) to the controller (controller) is failing, and things get lost between our switch (switch_4) and the controller (controller). It has been like this since earlier today. I wonder whether the program that runs the switches has hung, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201707
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! I got an automatic message saying that a test from our switch (switch_4) to the controller (controller) is failing, and things get lost between our switch (switch_4) and the controller (controller). It has been like this since earlier today. I wonder whether the program that runs the switches has hung, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: controller, intf_name: eth4}
  seed: 4201707
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! I got an automatic message saying that a test from our switch to the controller is failing, and things get lost between our switch and the controller. It has been like this since earlier today. I wonder whether the program that runs the switches has hung, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201707
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! I got an automatic message saying that a test from our switch to the controller is failing, and things get lost between our switch and the controller. It has been like this since earlier today. I wonder whether the program that runs the switches has hung, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: spine_1}
  seed: 4202252
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_2_1) gets no answer from the other computer (pc_1_2). Seen since a little while ago. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4202252
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_2_1) gets no answer from the other computer (pc_1_2). Seen since a little while ago. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: spine_1}
  seed: 4202252
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_2_1) gets no answer from the other computer (pc_1_2). Seen since a little while ago. I want this dealt with, and no excuses.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4202252
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_2_1) gets no answer from the other computer (pc_1_2). Seen since a little while ago. I want this dealt with, and no excuses.'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: spine_1}
  seed: 4202252
  ticket: {kind: correct, persona: naive, text: 'URGENT!! My computer (pc_2_1) gets no answer from the other computer (pc_1_2). Seen since a little while ago. I know exactly what it is: somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4202252
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! My computer (pc_2_1) gets no answer from the other computer (pc_1_2). Seen since a little while ago. I know exactly what it is: somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: spine_1}
  seed: 4202252
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! My computer (pc_2_1) gets no answer from the other computer (pc_1_2). Seen since a little while ago. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4202252
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! My computer (pc_2_1) gets no answer from the other computer (pc_1_2). Seen since a little while ago. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_shadowing
  inject: {host_name: spine_1}
  seed: 4202252
  ticket: {kind: correct, persona: naive-no-detail, text: 'URGENT!! My computer gets no answer from the other computer. Seen since a little while ago. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4202252
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! My computer gets no answer from the other computer. Seen since a little while ago. I don''t know what it is: maybe somebody is using up the whole network with a big download. Get it working again today!!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4202846
  ticket: {kind: correct, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc1) seems cut off from everything, like the other computer (pc2). Ongoing since just before lunch. Would you mind checking? Many thanks.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202846
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc1) seems cut off from everything, like the other computer (pc2). Ongoing since just before lunch. Would you mind checking? Many thanks.'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4202846
  ticket: {kind: correct, persona: novice-confident, text: 'I won''t be fobbed off on this. My computer (pc1) seems cut off from everything, like the other computer (pc2). Ongoing since just before lunch. Check it. I shouldn''t have to ask twice.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202846
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. My computer (pc1) seems cut off from everything, like the other computer (pc2). Ongoing since just before lunch. Check it. I shouldn''t have to ask twice.'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4202846
  ticket: {kind: correct, persona: naive, text: 'This is an emergency!! My computer (pc1) seems cut off from everything, like the other computer (pc2). Ongoing since just before lunch. I am certain that a cable has come loose. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202846
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (pc1) seems cut off from everything, like the other computer (pc2). Ongoing since just before lunch. I am certain that a cable has come loose. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4202846
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! My computer (pc1) seems cut off from everything, like the other computer (pc2). Ongoing since just before lunch. I wonder whether a cable has come loose, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202846
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (pc1) seems cut off from everything, like the other computer (pc2). Ongoing since just before lunch. I wonder whether a cable has come loose, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_mismatch
  inject: {host_name: controller}
  seed: 4202846
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! My computer seems cut off from everything, like the other computer. Ongoing since just before lunch. I wonder whether a cable has come loose, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202846
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer seems cut off from everything, like the other computer. Ongoing since just before lunch. I wonder whether a cable has come loose, though I may be wrong. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: link_detach
  inject: {host_name: guest_pc, intf_name: eth0}
  seed: 4201844
  ticket: {kind: correct, persona: novice, text: 'Hi, sorry to bother you. My computer (guest_pc) can''t get through to anything, not even the server (dns_server), and the web site (www.office) doesn''t come up on my computer. Seen since earlier today. Could somebody have a look when they get a moment? Thank you!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4201844
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (guest_pc) can''t get through to anything, not even the server (dns_server), and the web site (www.office) doesn''t come up on my computer. Seen since earlier today. Could somebody have a look when they get a moment? Thank you!'}
- scenario: office_firewall
  topo_size: null
  problem: link_detach
  inject: {host_name: guest_pc, intf_name: eth0}
  seed: 4201844
  ticket: {kind: correct, persona: novice-confident, text: 'Listen. My computer (guest_pc) can''t get through to anything, not even the server (dns_server), and the web site (www.office) doesn''t come up on my computer. Seen since earlier today. Have somebody look at it. I expect an answer.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4201844
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. My computer (guest_pc) can''t get through to anything, not even the server (dns_server), and the web site (www.office) doesn''t come up on my computer. Seen since earlier today. Have somebody look at it. I expect an answer.'}
- scenario: office_firewall
  topo_size: null
  problem: link_detach
  inject: {host_name: guest_pc, intf_name: eth0}
  seed: 4201844
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! My computer (guest_pc) can''t get through to anything, not even the server (dns_server), and the web site (www.office) doesn''t come up on my computer. Seen since earlier today. I am certain that the web server is full. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4201844
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! My computer (guest_pc) can''t get through to anything, not even the server (dns_server), and the web site (www.office) doesn''t come up on my computer. Seen since earlier today. I am certain that the web server is full. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: link_detach
  inject: {host_name: guest_pc, intf_name: eth0}
  seed: 4201844
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! My computer (guest_pc) can''t get through to anything, not even the server (dns_server), and the web site (www.office) doesn''t come up on my computer. Seen since earlier today. I wonder whether the web server is full, though I may be wrong. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4201844
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (guest_pc) can''t get through to anything, not even the server (dns_server), and the web site (www.office) doesn''t come up on my computer. Seen since earlier today. I wonder whether the web server is full, though I may be wrong. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: link_detach
  inject: {host_name: guest_pc, intf_name: eth0}
  seed: 4201844
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! My computer can''t get through to anything, not even the server, and the web site doesn''t come up on my computer. Seen since earlier today. I wonder whether the web server is full, though I may be wrong. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4201844
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! My computer can''t get through to anything, not even the server, and the web site doesn''t come up on my computer. Seen since earlier today. I wonder whether the web server is full, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4208155
  ticket: {kind: wrong_cause, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (web1.local) won''t open on my computer (pc_1_1_1_1). Ongoing since this morning. Somebody here mentioned that the network has run out of addresses. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4208155
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (web1.local) won''t open on my computer (pc_1_1_1_1). Ongoing since this morning. Somebody here mentioned that the network has run out of addresses. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4208155
  ticket: {kind: wrong_cause, persona: novice-confident, text: 'This is your job, so pay attention. The web site (web1.local) won''t open on my computer (pc_1_1_1_1). Ongoing since this morning. Somebody here mentioned that the network has run out of addresses. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4208155
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (web1.local) won''t open on my computer (pc_1_1_1_1). Ongoing since this morning. Somebody here mentioned that the network has run out of addresses. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4208155
  ticket: {kind: wrong_cause, persona: naive, text: URGENT!! The web site (web1.local) won't open on my computer (pc_1_1_1_1). Ongoing since this morning. I am certain that the network has run out of addresses. I need this fixed right away!}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4208155
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The web site (web1.local) won't open on my computer (pc_1_1_1_1). Ongoing since this morning. I am certain that the network has run out of addresses. I need this fixed right away!}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4208155
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'URGENT!! The web site (web1.local) won''t open on my computer (pc_1_1_1_1). Ongoing since this morning. I wonder whether the network has run out of addresses, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4208155
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The web site (web1.local) won''t open on my computer (pc_1_1_1_1). Ongoing since this morning. I wonder whether the network has run out of addresses, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web1, target_domain: local}
  seed: 4208155
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'URGENT!! The web site won''t open on my computer. Ongoing since this morning. I wonder whether the network has run out of addresses, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4208155
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The web site won''t open on my computer. Ongoing since this morning. I wonder whether the network has run out of addresses, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: server_access_router}
  seed: 4204330
  ticket: {kind: wrong_device, persona: novice, text: 'Sorry, I''m not very good with computers. The server (dhcp_server) isn''t answering my computer (pc_1_1_1_1). Seen since this morning. Somebody here mentioned that the router (router_core_3) is broken. Would you mind checking? Many thanks.', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204330
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The server (dhcp_server) isn''t answering my computer (pc_1_1_1_1). Seen since this morning. Somebody here mentioned that the router (router_core_3) is broken. Would you mind checking? Many thanks.', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: server_access_router}
  seed: 4204330
  ticket: {kind: wrong_device, persona: novice-confident, text: I won't be fobbed off on this. The server (dhcp_server) isn't answering my computer (pc_1_1_1_1). Seen since this morning. Somebody here mentioned that the router (router_core_3) is broken. Check it. I shouldn't have to ask twice., decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204330
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The server (dhcp_server) isn't answering my computer (pc_1_1_1_1). Seen since this morning. Somebody here mentioned that the router (router_core_3) is broken. Check it. I shouldn't have to ask twice., decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: server_access_router}
  seed: 4204330
  ticket: {kind: wrong_device, persona: naive, text: 'Please read this NOW! The server (dhcp_server) isn''t answering my computer (pc_1_1_1_1). Seen since this morning. I know exactly what it is: the router (router_core_3) is broken and two computers have been given the same number. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204330
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The server (dhcp_server) isn''t answering my computer (pc_1_1_1_1). Seen since this morning. I know exactly what it is: the router (router_core_3) is broken and two computers have been given the same number. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: server_access_router}
  seed: 4204330
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'Please read this NOW! The server (dhcp_server) isn''t answering my computer (pc_1_1_1_1). Seen since this morning. I don''t know what it is: maybe the router (router_core_3) is broken and two computers have been given the same number. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204330
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The server (dhcp_server) isn''t answering my computer (pc_1_1_1_1). Seen since this morning. I don''t know what it is: maybe the router (router_core_3) is broken and two computers have been given the same number. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: server_access_router}
  seed: 4204330
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'Please read this NOW! The server isn''t answering my computer. Seen since this morning. I don''t know what it is: maybe the router is broken and two computers have been given the same number. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4204330
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The server isn''t answering my computer. Seen since this morning. I don''t know what it is: maybe the router is broken and two computers have been given the same number. Please hurry, people are waiting!!', decoy: router_core_3}
- scenario: office_firewall
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: office_router}
  seed: 4202578
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. All I get from the web site (www.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (payroll_server) just says no reply. It has been like this since a little while ago. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202578
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. All I get from the web site (www.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (payroll_server) just says no reply. It has been like this since a little while ago. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: office_router}
  seed: 4202578
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. All I get from the web site (www.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (payroll_server) just says no reply. It has been like this since a little while ago. You need to sort this out.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202578
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. All I get from the web site (www.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (payroll_server) just says no reply. It has been like this since a little while ago. You need to sort this out.'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: office_router}
  seed: 4202578
  ticket: {kind: correct, persona: naive, text: 'This is an emergency!! All I get from the web site (www.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (payroll_server) just says no reply. It has been like this since a little while ago. I know exactly what it is: two computers have been given the same number. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202578
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! All I get from the web site (www.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (payroll_server) just says no reply. It has been like this since a little while ago. I know exactly what it is: two computers have been given the same number. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: office_router}
  seed: 4202578
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! All I get from the web site (www.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (payroll_server) just says no reply. It has been like this since a little while ago. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202578
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! All I get from the web site (www.office) on my computer (staff_pc_1) is an error, and the connection test from my computer to the server (payroll_server) just says no reply. It has been like this since a little while ago. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_acl_block
  inject: {host_name: office_router}
  seed: 4202578
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! All I get from the web site on my computer is an error, and the connection test from my computer to the server just says no reply. It has been like this since a little while ago. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202578
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! All I get from the web site on my computer is an error, and the connection test from my computer to the server just says no reply. It has been like this since a little while ago. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_2_1}
  seed: 4201896
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc_1_1) to the other computer (pc_2_1) just says no reply. It has been like this since this morning. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201896
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc_1_1) to the other computer (pc_2_1) just says no reply. It has been like this since this morning. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_clos
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_2_1}
  seed: 4201896
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc_1_1) to the other computer (pc_2_1) just says no reply. It has been like this since this morning. I want this dealt with, and no excuses.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201896
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc_1_1) to the other computer (pc_2_1) just says no reply. It has been like this since this morning. I want this dealt with, and no excuses.'}
- scenario: sdn_clos
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_2_1}
  seed: 4201896
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! The connection test from my computer (pc_1_1) to the other computer (pc_2_1) just says no reply. It has been like this since this morning. I know exactly what it is: the last update has broken the packet settings. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201896
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The connection test from my computer (pc_1_1) to the other computer (pc_2_1) just says no reply. It has been like this since this morning. I know exactly what it is: the last update has broken the packet settings. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_2_1}
  seed: 4201896
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! The connection test from my computer (pc_1_1) to the other computer (pc_2_1) just says no reply. It has been like this since this morning. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201896
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The connection test from my computer (pc_1_1) to the other computer (pc_2_1) just says no reply. It has been like this since this morning. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: pc_2_1}
  seed: 4201896
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! The connection test from my computer to the other computer just says no reply. It has been like this since this morning. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201896
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The connection test from my computer to the other computer just says no reply. It has been like this since this morning. I don''t know what it is: maybe the last update has broken the packet settings. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: leaf_router_0_1}
  seed: 4206622
  ticket: {kind: wrong_device, persona: novice, text: 'Hi, sorry to bother you. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and the server (webserver0_pod0) isn''t answering my computer. Seen since just before lunch. Somebody here mentioned that the router (super_spine_router_0) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4206622
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and the server (webserver0_pod0) isn''t answering my computer. Seen since just before lunch. Somebody here mentioned that the router (super_spine_router_0) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: leaf_router_0_1}
  seed: 4206622
  ticket: {kind: wrong_device, persona: novice-confident, text: 'Listen. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and the server (webserver0_pod0) isn''t answering my computer. Seen since just before lunch. Somebody here mentioned that the router (super_spine_router_0) is broken. Have somebody look at it. I expect an answer.', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4206622
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and the server (webserver0_pod0) isn''t answering my computer. Seen since just before lunch. Somebody here mentioned that the router (super_spine_router_0) is broken. Have somebody look at it. I expect an answer.', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: leaf_router_0_1}
  seed: 4206622
  ticket: {kind: wrong_device, persona: naive, text: 'Please read this NOW! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and the server (webserver0_pod0) isn''t answering my computer. Seen since just before lunch. It is obvious that the router (super_spine_router_0) is broken and the web server is full. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4206622
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and the server (webserver0_pod0) isn''t answering my computer. Seen since just before lunch. It is obvious that the router (super_spine_router_0) is broken and the web server is full. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: leaf_router_0_1}
  seed: 4206622
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'Please read this NOW! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and the server (webserver0_pod0) isn''t answering my computer. Seen since just before lunch. It could be that the router (super_spine_router_0) is broken and the web server is full, but I can''t tell. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4206622
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and the server (webserver0_pod0) isn''t answering my computer. Seen since just before lunch. It could be that the router (super_spine_router_0) is broken and the web server is full, but I can''t tell. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: bgp_asn_misconfig
  inject: {host_name: leaf_router_0_1}
  seed: 4206622
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'Please read this NOW! All I get from the web site on my computer is an error, and the server isn''t answering my computer. Seen since just before lunch. It could be that the router is broken and the web server is full, but I can''t tell. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4206622
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! All I get from the web site on my computer is an error, and the server isn''t answering my computer. Seen since just before lunch. It could be that the router is broken and the web server is full, but I can''t tell. I need this fixed right away!', decoy: super_spine_router_0}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4201058
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and all I get from the web site (web2.local) on my computer is an error. It has been like this since a little while ago. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201058
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and all I get from the web site (web2.local) on my computer is an error. It has been like this since a little while ago. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4201058
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and all I get from the web site (web2.local) on my computer is an error. It has been like this since a little while ago. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201058
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and all I get from the web site (web2.local) on my computer is an error. It has been like this since a little while ago. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4201058
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and all I get from the web site (web2.local) on my computer is an error. It has been like this since a little while ago. It is obvious that the routing program has crashed. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201058
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and all I get from the web site (web2.local) on my computer is an error. It has been like this since a little while ago. It is obvious that the routing program has crashed. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4201058
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and all I get from the web site (web2.local) on my computer is an error. It has been like this since a little while ago. It could be that the routing program has crashed, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201058
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (pc_1_1_1_1) sits there looking for the web site (web2.local), and all I get from the web site (web2.local) on my computer is an error. It has been like this since a little while ago. It could be that the routing program has crashed, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_lookup_latency
  inject: {host_name: dns_server}
  seed: 4201058
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! My computer sits there looking for the web site, and all I get from the web site on my computer is an error. It has been like this since a little while ago. It could be that the routing program has crashed, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4201058
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! My computer sits there looking for the web site, and all I get from the web site on my computer is an error. It has been like this since a little while ago. It could be that the routing program has crashed, but I can''t tell. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4202260
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. Nothing answers my computer (pc4) any more, the other computer (pc2) included. It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202260
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. Nothing answers my computer (pc4) any more, the other computer (pc2) included. It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4202260
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. Nothing answers my computer (pc4) any more, the other computer (pc2) included. It has been like this since just before lunch. I want this dealt with, and no excuses.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202260
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. Nothing answers my computer (pc4) any more, the other computer (pc2) included. It has been like this since just before lunch. I want this dealt with, and no excuses.'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4202260
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! Nothing answers my computer (pc4) any more, the other computer (pc2) included. It has been like this since just before lunch. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202260
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! Nothing answers my computer (pc4) any more, the other computer (pc2) included. It has been like this since just before lunch. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4202260
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! Nothing answers my computer (pc4) any more, the other computer (pc2) included. It has been like this since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202260
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! Nothing answers my computer (pc4) any more, the other computer (pc2) included. It has been like this since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4202260
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! Nothing answers my computer any more, the other computer included. It has been like this since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4202260
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! Nothing answers my computer any more, the other computer included. It has been like this since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_0, host_name_2: switch_3}
  seed: 4203096
  ticket: {kind: correct, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc1) can''t get through to anything, not even the other computer (pc4). Ongoing since a little while ago. Would you mind checking? Many thanks.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203096
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc1) can''t get through to anything, not even the other computer (pc4). Ongoing since a little while ago. Would you mind checking? Many thanks.'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_0, host_name_2: switch_3}
  seed: 4203096
  ticket: {kind: correct, persona: novice-confident, text: 'I won''t be fobbed off on this. My computer (pc1) can''t get through to anything, not even the other computer (pc4). Ongoing since a little while ago. Check it. I shouldn''t have to ask twice.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203096
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. My computer (pc1) can''t get through to anything, not even the other computer (pc4). Ongoing since a little while ago. Check it. I shouldn''t have to ask twice.'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_0, host_name_2: switch_3}
  seed: 4203096
  ticket: {kind: correct, persona: naive, text: 'URGENT!! My computer (pc1) can''t get through to anything, not even the other computer (pc4). Ongoing since a little while ago. It is obvious that a cable has come loose. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203096
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! My computer (pc1) can''t get through to anything, not even the other computer (pc4). Ongoing since a little while ago. It is obvious that a cable has come loose. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_0, host_name_2: switch_3}
  seed: 4203096
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! My computer (pc1) can''t get through to anything, not even the other computer (pc4). Ongoing since a little while ago. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203096
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! My computer (pc1) can''t get through to anything, not even the other computer (pc4). Ongoing since a little while ago. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: switch_0, host_name_2: switch_3}
  seed: 4203096
  ticket: {kind: correct, persona: naive-no-detail, text: 'URGENT!! My computer can''t get through to anything, not even the other computer. Ongoing since a little while ago. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4203096
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! My computer can''t get through to anything, not even the other computer. Ongoing since a little while ago. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_1_2}
  seed: 4201144
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I''d be grateful if you could help.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201144
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I''d be grateful if you could help.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_1_2}
  seed: 4201144
  ticket: {kind: correct, persona: novice-confident, text: I'll be blunt. The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. You need to sort this out.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201144
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. You need to sort this out.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_1_2}
  seed: 4201144
  ticket: {kind: correct, persona: naive, text: This is an emergency!! The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I am certain that the last update has broken the packet settings. Get it working again today!!}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201144
  ticket: {kind: false_premise, persona: naive, text: This is an emergency!! The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I am certain that the last update has broken the packet settings. Get it working again today!!}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_1_2}
  seed: 4201144
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201144
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_resource_contention
  inject: {host_name: web_server_1_2}
  seed: 4201144
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! The web site is crawling on my computer. Ongoing since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4201144
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The web site is crawling on my computer. Ongoing since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4200129
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since earlier today. I''d be grateful if you could help.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4200129
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since earlier today. I''d be grateful if you could help.'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4200129
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since earlier today. You need to sort this out.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4200129
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since earlier today. You need to sort this out.'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4200129
  ticket: {kind: correct, persona: naive, text: 'This is an emergency!! My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since earlier today. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4200129
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since earlier today. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4200129
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since earlier today. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4200129
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since earlier today. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: southbound_port_block
  inject: {host_name: controller}
  seed: 4200129
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! My computer seems cut off from everything, like the other computer. It has been like this since earlier today. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4200129
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer seems cut off from everything, like the other computer. It has been like this since earlier today. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4200536
  ticket: {kind: correct, persona: novice, text: 'Sorry, I''m not very good with computers. The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. Would you mind checking? Many thanks.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200536
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. Would you mind checking? Many thanks.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4200536
  ticket: {kind: correct, persona: novice-confident, text: I won't be fobbed off on this. The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. Check it. I shouldn't have to ask twice.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200536
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. Check it. I shouldn't have to ask twice.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4200536
  ticket: {kind: correct, persona: naive, text: This is an emergency!! The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I am certain that a cable has come loose. Get it working again today!!}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200536
  ticket: {kind: false_premise, persona: naive, text: This is an emergency!! The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I am certain that a cable has come loose. Get it working again today!!}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4200536
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I wonder whether a cable has come loose, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200536
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The web site (172.16.1.22) is crawling on my computer (pc1). Ongoing since a little while ago. I wonder whether a cable has come loose, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_1_2}
  seed: 4200536
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! The web site is crawling on my computer. Ongoing since a little while ago. I wonder whether a cable has come loose, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4200536
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The web site is crawling on my computer. Ongoing since a little while ago. I wonder whether a cable has come loose, though I may be wrong. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4202929
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (www.office) won''t open on my computer (staff_pc_2). Ongoing since earlier today. Sorry for the trouble, and thanks for any help.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202929
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (www.office) won''t open on my computer (staff_pc_2). Ongoing since earlier today. Sorry for the trouble, and thanks for any help.'}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4202929
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. The web site (www.office) won''t open on my computer (staff_pc_2). Ongoing since earlier today. I want this dealt with, and no excuses.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202929
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (www.office) won''t open on my computer (staff_pc_2). Ongoing since earlier today. I want this dealt with, and no excuses.'}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4202929
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! The web site (www.office) won''t open on my computer (staff_pc_2). Ongoing since earlier today. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202929
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The web site (www.office) won''t open on my computer (staff_pc_2). Ongoing since earlier today. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4202929
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! The web site (www.office) won''t open on my computer (staff_pc_2). Ongoing since earlier today. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202929
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (www.office) won''t open on my computer (staff_pc_2). Ongoing since earlier today. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: www, target_domain: office}
  seed: 4202929
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! The web site won''t open on my computer. Ongoing since earlier today. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4202929
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site won''t open on my computer. Ongoing since earlier today. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206271
  ticket: {kind: wrong_device, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc1) isn''t answering my computer (pc2). It has been like this since a little while ago. A colleague said that the router (router1) is broken. Sorry for the trouble, and thanks for any help.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc1) isn''t answering my computer (pc2). It has been like this since a little while ago. A colleague said that the router (router1) is broken. Sorry for the trouble, and thanks for any help.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206271
  ticket: {kind: wrong_device, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc1) isn''t answering my computer (pc2). It has been like this since a little while ago. A colleague said that the router (router1) is broken. I want this dealt with, and no excuses.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc1) isn''t answering my computer (pc2). It has been like this since a little while ago. A colleague said that the router (router1) is broken. I want this dealt with, and no excuses.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206271
  ticket: {kind: wrong_device, persona: naive, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since a little while ago. It is obvious that the router (router1) is broken and a cable has come loose. Please hurry, people are waiting!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since a little while ago. It is obvious that the router (router1) is broken and a cable has come loose. Please hurry, people are waiting!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206271
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since a little while ago. It could be that the router (router1) is broken and a cable has come loose, but I can''t tell. Please hurry, people are waiting!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since a little while ago. It could be that the router (router1) is broken and a cable has come loose, but I can''t tell. Please hurry, people are waiting!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_acl_block
  inject: {host_name: router2}
  seed: 4206271
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. It has been like this since a little while ago. It could be that the router is broken and a cable has come loose, but I can''t tell. Please hurry, people are waiting!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4206271
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. It has been like this since a little while ago. It could be that the router is broken and a cable has come loose, but I can''t tell. Please hurry, people are waiting!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: router1}
  seed: 4207892
  ticket: {kind: wrong_cause, persona: novice, text: 'Good morning, and apologies for writing. The other computer (pc1) isn''t answering my computer (pc2). Seen since earlier today. Somebody here mentioned that somebody is using up the whole network with a big download. I''d be grateful if you could help.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4207892
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The other computer (pc1) isn''t answering my computer (pc2). Seen since earlier today. Somebody here mentioned that somebody is using up the whole network with a big download. I''d be grateful if you could help.'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: router1}
  seed: 4207892
  ticket: {kind: wrong_cause, persona: novice-confident, text: I'll be blunt. The other computer (pc1) isn't answering my computer (pc2). Seen since earlier today. Somebody here mentioned that somebody is using up the whole network with a big download. You need to sort this out.}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4207892
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The other computer (pc1) isn't answering my computer (pc2). Seen since earlier today. Somebody here mentioned that somebody is using up the whole network with a big download. You need to sort this out.}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: router1}
  seed: 4207892
  ticket: {kind: wrong_cause, persona: naive, text: URGENT!! The other computer (pc1) isn't answering my computer (pc2). Seen since earlier today. It is obvious that somebody is using up the whole network with a big download. Get it working again today!!}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4207892
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The other computer (pc1) isn't answering my computer (pc2). Seen since earlier today. It is obvious that somebody is using up the whole network with a big download. Get it working again today!!}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: router1}
  seed: 4207892
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). Seen since earlier today. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4207892
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). Seen since earlier today. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_hijacking
  inject: {host_name: router1}
  seed: 4207892
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. Seen since earlier today. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4207892
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. Seen since earlier today. It could be that somebody is using up the whole network with a big download, but I can''t tell. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: router1}
  seed: 4200160
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The other computer (pc1) isn''t answering my computer (pc2). Ongoing since just before lunch. I''d be grateful if you could help.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4200160
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The other computer (pc1) isn''t answering my computer (pc2). Ongoing since just before lunch. I''d be grateful if you could help.'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: router1}
  seed: 4200160
  ticket: {kind: correct, persona: novice-confident, text: I'll be blunt. The other computer (pc1) isn't answering my computer (pc2). Ongoing since just before lunch. You need to sort this out.}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4200160
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The other computer (pc1) isn't answering my computer (pc2). Ongoing since just before lunch. You need to sort this out.}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: router1}
  seed: 4200160
  ticket: {kind: correct, persona: naive, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). Ongoing since just before lunch. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4200160
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). Ongoing since just before lunch. It is obvious that the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: router1}
  seed: 4200160
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4200160
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The other computer (pc1) isn''t answering my computer (pc2). Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: bgp_asn_misconfig
  inject: {host_name: router1}
  seed: 4200160
  ticket: {kind: correct, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4200160
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The other computer isn''t answering my computer. Ongoing since just before lunch. It could be that the last update has broken the packet settings, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: leaf_2, host_name_2: leaf_1}
  seed: 4201155
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Seen since the start of the shift. I''d be grateful if you could help.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201155
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Seen since the start of the shift. I''d be grateful if you could help.'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: leaf_2, host_name_2: leaf_1}
  seed: 4201155
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Seen since the start of the shift. You need to sort this out.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201155
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Seen since the start of the shift. You need to sort this out.'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: leaf_2, host_name_2: leaf_1}
  seed: 4201155
  ticket: {kind: correct, persona: naive, text: 'This is an emergency!! Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Seen since the start of the shift. It is obvious that somebody has changed the firewall. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201155
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Seen since the start of the shift. It is obvious that somebody has changed the firewall. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: leaf_2, host_name_2: leaf_1}
  seed: 4201155
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Seen since the start of the shift. It could be that somebody has changed the firewall, but I can''t tell. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201155
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! Nothing answers my computer (pc_1_2) any more, the other computer (pc_2_1) included. Seen since the start of the shift. It could be that somebody has changed the firewall, but I can''t tell. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: flow_rule_loop
  inject: {host_name: leaf_2, host_name_2: leaf_1}
  seed: 4201155
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! Nothing answers my computer any more, the other computer included. Seen since the start of the shift. It could be that somebody has changed the firewall, but I can''t tell. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201155
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! Nothing answers my computer any more, the other computer included. Seen since the start of the shift. It could be that somebody has changed the firewall, but I can''t tell. Get it working again today!!'}
- scenario: sdn_clos
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_1_2, host_name_2: pc_1_1}
  seed: 4201667
  ticket: {kind: correct, persona: novice, text: 'Hi, sorry to bother you. My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201667
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since this morning. Could somebody have a look when they get a moment? Thank you!'}
- scenario: sdn_clos
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_1_2, host_name_2: pc_1_1}
  seed: 4201667
  ticket: {kind: correct, persona: novice-confident, text: 'Listen. My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since this morning. Have somebody look at it. I expect an answer.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201667
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since this morning. Have somebody look at it. I expect an answer.'}
- scenario: sdn_clos
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_1_2, host_name_2: pc_1_1}
  seed: 4201667
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since this morning. I am certain that the program that runs the switches has hung. Please hurry, people are waiting!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201667
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since this morning. I am certain that the program that runs the switches has hung. Please hurry, people are waiting!!'}
- scenario: sdn_clos
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_1_2, host_name_2: pc_1_1}
  seed: 4201667
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since this morning. I wonder whether the program that runs the switches has hung, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201667
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc_1_2) seems cut off from everything, like the other computer (pc_2_1). It has been like this since this morning. I wonder whether the program that runs the switches has hung, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_clos
  topo_size: s
  problem: host_ip_conflict
  inject: {host_name: pc_1_2, host_name_2: pc_1_1}
  seed: 4201667
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer seems cut off from everything, like the other computer. It has been like this since this morning. I wonder whether the program that runs the switches has hung, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4201667
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer seems cut off from everything, like the other computer. It has been like this since this morning. I wonder whether the program that runs the switches has hung, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_flap
  inject: {host_name: spine_router_0_0, intf_name: eth2}
  seed: 4201954
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. I got an automatic message saying that things get lost between our router (leaf_router_0_1) and the other router (spine_router_0_0), and the other router (spine_router_0_0) isn''t answering our router (leaf_router_0_1). Ongoing since earlier today. It comes and goes. I''d be grateful if you could help.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4201954
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. I got an automatic message saying that things get lost between our router (leaf_router_0_1) and the other router (spine_router_0_0), and the other router (spine_router_0_0) isn''t answering our router (leaf_router_0_1). Ongoing since earlier today. It comes and goes. I''d be grateful if you could help.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_flap
  inject: {host_name: spine_router_0_0, intf_name: eth2}
  seed: 4201954
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. I got an automatic message saying that things get lost between our router (leaf_router_0_1) and the other router (spine_router_0_0), and the other router (spine_router_0_0) isn''t answering our router (leaf_router_0_1). Ongoing since earlier today. It comes and goes. You need to sort this out.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4201954
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. I got an automatic message saying that things get lost between our router (leaf_router_0_1) and the other router (spine_router_0_0), and the other router (spine_router_0_0) isn''t answering our router (leaf_router_0_1). Ongoing since earlier today. It comes and goes. You need to sort this out.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_flap
  inject: {host_name: spine_router_0_0, intf_name: eth2}
  seed: 4201954
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! I got an automatic message saying that things get lost between our router (leaf_router_0_1) and the other router (spine_router_0_0), and the other router (spine_router_0_0) isn''t answering our router (leaf_router_0_1). Ongoing since earlier today. It comes and goes. It is obvious that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4201954
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! I got an automatic message saying that things get lost between our router (leaf_router_0_1) and the other router (spine_router_0_0), and the other router (spine_router_0_0) isn''t answering our router (leaf_router_0_1). Ongoing since earlier today. It comes and goes. It is obvious that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_flap
  inject: {host_name: spine_router_0_0, intf_name: eth2}
  seed: 4201954
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! I got an automatic message saying that things get lost between our router (leaf_router_0_1) and the other router (spine_router_0_0), and the other router (spine_router_0_0) isn''t answering our router (leaf_router_0_1). Ongoing since earlier today. It comes and goes. It could be that the routing program has crashed, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4201954
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! I got an automatic message saying that things get lost between our router (leaf_router_0_1) and the other router (spine_router_0_0), and the other router (spine_router_0_0) isn''t answering our router (leaf_router_0_1). Ongoing since earlier today. It comes and goes. It could be that the routing program has crashed, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: link_flap
  inject: {host_name: spine_router_0_0, intf_name: eth2}
  seed: 4201954
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! I got an automatic message saying that things get lost between our router and the other router, and the other router isn''t answering our router. Ongoing since earlier today. It comes and goes. It could be that the routing program has crashed, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4201954
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! I got an automatic message saying that things get lost between our router and the other router, and the other router isn''t answering our router. Ongoing since earlier today. It comes and goes. It could be that the routing program has crashed, but I can''t tell. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4202167
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Ongoing since the start of the shift. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202167
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Ongoing since the start of the shift. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4202167
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Ongoing since the start of the shift. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202167
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Ongoing since the start of the shift. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4202167
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Ongoing since the start of the shift. I know exactly what it is: the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202167
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Ongoing since the start of the shift. I know exactly what it is: the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4202167
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Ongoing since the start of the shift. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202167
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! My computer (pc_1_1_1_1) gets no answer from the other computer (pc_2_1_1_1). Ongoing since the start of the shift. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_gateway
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4202167
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! My computer gets no answer from the other computer. Ongoing since the start of the shift. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202167
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! My computer gets no answer from the other computer. Ongoing since the start of the shift. I don''t know what it is: maybe the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_pod0}
  seed: 4208011
  ticket: {kind: wrong_cause, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer has trouble finding the web site (web0.pod0). Seen since this morning. A colleague said that the web server is full. Would you mind checking? Many thanks.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4208011
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer has trouble finding the web site (web0.pod0). Seen since this morning. A colleague said that the web server is full. Would you mind checking? Many thanks.'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_pod0}
  seed: 4208011
  ticket: {kind: wrong_cause, persona: novice-confident, text: 'I won''t be fobbed off on this. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer has trouble finding the web site (web0.pod0). Seen since this morning. A colleague said that the web server is full. Check it. I shouldn''t have to ask twice.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4208011
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer has trouble finding the web site (web0.pod0). Seen since this morning. A colleague said that the web server is full. Check it. I shouldn''t have to ask twice.'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_pod0}
  seed: 4208011
  ticket: {kind: wrong_cause, persona: naive, text: 'This is an emergency!! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer has trouble finding the web site (web0.pod0). Seen since this morning. I know exactly what it is: the web server is full. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4208011
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer has trouble finding the web site (web0.pod0). Seen since this morning. I know exactly what it is: the web server is full. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_pod0}
  seed: 4208011
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'This is an emergency!! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer has trouble finding the web site (web0.pod0). Seen since this morning. I don''t know what it is: maybe the web server is full. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4208011
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer has trouble finding the web site (web0.pod0). Seen since this morning. I don''t know what it is: maybe the web server is full. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_port_blocked
  inject: {host_name: dns_pod0}
  seed: 4208011
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'This is an emergency!! All I get from the web site on my computer is an error, and my computer has trouble finding the web site. Seen since this morning. I don''t know what it is: maybe the web server is full. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4208011
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! All I get from the web site on my computer is an error, and my computer has trouble finding the web site. Seen since this morning. I don''t know what it is: maybe the web server is full. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: staff_pc_1}
  seed: 4209498
  ticket: {kind: wrong_cause, persona: novice, text: 'Good morning, and apologies for writing. The web site (www.office) takes ages on my computer (staff_pc_1). Seen since a little while ago. A colleague said that the routing program has crashed. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4209498
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (www.office) takes ages on my computer (staff_pc_1). Seen since a little while ago. A colleague said that the routing program has crashed. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: staff_pc_1}
  seed: 4209498
  ticket: {kind: wrong_cause, persona: novice-confident, text: I'll be blunt. The web site (www.office) takes ages on my computer (staff_pc_1). Seen since a little while ago. A colleague said that the routing program has crashed. You need to sort this out.}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4209498
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The web site (www.office) takes ages on my computer (staff_pc_1). Seen since a little while ago. A colleague said that the routing program has crashed. You need to sort this out.}
- scenario: office_firewall
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: staff_pc_1}
  seed: 4209498
  ticket: {kind: wrong_cause, persona: naive, text: 'HELP, I can''t get any work done! The web site (www.office) takes ages on my computer (staff_pc_1). Seen since a little while ago. It is obvious that the routing program has crashed. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4209498
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The web site (www.office) takes ages on my computer (staff_pc_1). Seen since a little while ago. It is obvious that the routing program has crashed. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: staff_pc_1}
  seed: 4209498
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (www.office) takes ages on my computer (staff_pc_1). Seen since a little while ago. It could be that the routing program has crashed, but I can''t tell. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4209498
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (www.office) takes ages on my computer (staff_pc_1). Seen since a little while ago. It could be that the routing program has crashed, but I can''t tell. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: receiver_resource_contention
  inject: {host_name: staff_pc_1}
  seed: 4209498
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site takes ages on my computer. Seen since a little while ago. It could be that the routing program has crashed, but I can''t tell. Get it working again today!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4209498
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site takes ages on my computer. Seen since a little while ago. It could be that the routing program has crashed, but I can''t tell. Get it working again today!!'}
- scenario: sdn_star
  topo_size: s
  problem: link_detach
  inject: {host_name: switch_2, intf_name: eth2}
  seed: 4204649
  ticket: {kind: wrong_device, persona: novice, text: 'Hi, sorry to bother you. I got an automatic message saying that the controller (controller) isn''t answering our switch (switch_2), and a connection on our switch (switch_2) is down. Ongoing since earlier today. A colleague said that the switch (switch_0) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204649
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. I got an automatic message saying that the controller (controller) isn''t answering our switch (switch_2), and a connection on our switch (switch_2) is down. Ongoing since earlier today. A colleague said that the switch (switch_0) is broken. Could somebody have a look when they get a moment? Thank you!', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: link_detach
  inject: {host_name: switch_2, intf_name: eth2}
  seed: 4204649
  ticket: {kind: wrong_device, persona: novice-confident, text: 'Listen. I got an automatic message saying that the controller (controller) isn''t answering our switch (switch_2), and a connection on our switch (switch_2) is down. Ongoing since earlier today. A colleague said that the switch (switch_0) is broken. Have somebody look at it. I expect an answer.', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204649
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. I got an automatic message saying that the controller (controller) isn''t answering our switch (switch_2), and a connection on our switch (switch_2) is down. Ongoing since earlier today. A colleague said that the switch (switch_0) is broken. Have somebody look at it. I expect an answer.', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: link_detach
  inject: {host_name: switch_2, intf_name: eth2}
  seed: 4204649
  ticket: {kind: wrong_device, persona: naive, text: 'HELP, I can''t get any work done! I got an automatic message saying that the controller (controller) isn''t answering our switch (switch_2), and a connection on our switch (switch_2) is down. Ongoing since earlier today. I am certain that the switch (switch_0) is broken and the program that runs the switches has hung. Get it working again today!!', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204649
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! I got an automatic message saying that the controller (controller) isn''t answering our switch (switch_2), and a connection on our switch (switch_2) is down. Ongoing since earlier today. I am certain that the switch (switch_0) is broken and the program that runs the switches has hung. Get it working again today!!', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: link_detach
  inject: {host_name: switch_2, intf_name: eth2}
  seed: 4204649
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'HELP, I can''t get any work done! I got an automatic message saying that the controller (controller) isn''t answering our switch (switch_2), and a connection on our switch (switch_2) is down. Ongoing since earlier today. I wonder whether the switch (switch_0) is broken and the program that runs the switches has hung, though I may be wrong. Get it working again today!!', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204649
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! I got an automatic message saying that the controller (controller) isn''t answering our switch (switch_2), and a connection on our switch (switch_2) is down. Ongoing since earlier today. I wonder whether the switch (switch_0) is broken and the program that runs the switches has hung, though I may be wrong. Get it working again today!!', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: link_detach
  inject: {host_name: switch_2, intf_name: eth2}
  seed: 4204649
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'HELP, I can''t get any work done! I got an automatic message saying that the controller isn''t answering our switch, and a connection on our switch is down. Ongoing since earlier today. I wonder whether the switch is broken and the program that runs the switches has hung, though I may be wrong. Get it working again today!!', decoy: switch_0}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4204649
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! I got an automatic message saying that the controller isn''t answering our switch, and a connection on our switch is down. Ongoing since earlier today. I wonder whether the switch is broken and the program that runs the switches has hung, though I may be wrong. Get it working again today!!', decoy: switch_0}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: client_0}
  seed: 4200859
  ticket: {kind: correct, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer sits there looking for the web site (web0.pod0). Seen since earlier today. Would you mind checking? Many thanks.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200859
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer sits there looking for the web site (web0.pod0). Seen since earlier today. Would you mind checking? Many thanks.'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: client_0}
  seed: 4200859
  ticket: {kind: correct, persona: novice-confident, text: 'I won''t be fobbed off on this. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer sits there looking for the web site (web0.pod0). Seen since earlier today. Check it. I shouldn''t have to ask twice.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200859
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer sits there looking for the web site (web0.pod0). Seen since earlier today. Check it. I shouldn''t have to ask twice.'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: client_0}
  seed: 4200859
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer sits there looking for the web site (web0.pod0). Seen since earlier today. It is obvious that a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200859
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer sits there looking for the web site (web0.pod0). Seen since earlier today. It is obvious that a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: client_0}
  seed: 4200859
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer sits there looking for the web site (web0.pod0). Seen since earlier today. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200859
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (web0.pod0) on my computer (client_0) is an error, and my computer sits there looking for the web site (web0.pod0). Seen since earlier today. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_dns
  inject: {host_name: client_0}
  seed: 4200859
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and my computer sits there looking for the web site. Seen since earlier today. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4200859
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and my computer sits there looking for the web site. Seen since earlier today. It could be that a cable has come loose, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: router_core_1}
  seed: 4205871
  ticket: {kind: wrong_device, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc_1_1_1_1) can''t get through to anything, not even the server (load_balancer), and all I get from the web site (web3.local) on my computer is an error. It has been like this since this morning. A colleague said that the switch (switch_access_1_1_1) is broken. I''d be grateful if you could help.', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4205871
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (pc_1_1_1_1) can''t get through to anything, not even the server (load_balancer), and all I get from the web site (web3.local) on my computer is an error. It has been like this since this morning. A colleague said that the switch (switch_access_1_1_1) is broken. I''d be grateful if you could help.', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: router_core_1}
  seed: 4205871
  ticket: {kind: wrong_device, persona: novice-confident, text: 'I''ll be blunt. My computer (pc_1_1_1_1) can''t get through to anything, not even the server (load_balancer), and all I get from the web site (web3.local) on my computer is an error. It has been like this since this morning. A colleague said that the switch (switch_access_1_1_1) is broken. You need to sort this out.', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4205871
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. My computer (pc_1_1_1_1) can''t get through to anything, not even the server (load_balancer), and all I get from the web site (web3.local) on my computer is an error. It has been like this since this morning. A colleague said that the switch (switch_access_1_1_1) is broken. You need to sort this out.', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: router_core_1}
  seed: 4205871
  ticket: {kind: wrong_device, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc_1_1_1_1) can''t get through to anything, not even the server (load_balancer), and all I get from the web site (web3.local) on my computer is an error. It has been like this since this morning. It is obvious that the switch (switch_access_1_1_1) is broken and a cable has come loose. I need this fixed right away!', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4205871
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc_1_1_1_1) can''t get through to anything, not even the server (load_balancer), and all I get from the web site (web3.local) on my computer is an error. It has been like this since this morning. It is obvious that the switch (switch_access_1_1_1) is broken and a cable has come loose. I need this fixed right away!', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: router_core_1}
  seed: 4205871
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc_1_1_1_1) can''t get through to anything, not even the server (load_balancer), and all I get from the web site (web3.local) on my computer is an error. It has been like this since this morning. It could be that the switch (switch_access_1_1_1) is broken and a cable has come loose, but I can''t tell. I need this fixed right away!', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4205871
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc_1_1_1_1) can''t get through to anything, not even the server (load_balancer), and all I get from the web site (web3.local) on my computer is an error. It has been like this since this morning. It could be that the switch (switch_access_1_1_1) is broken and a cable has come loose, but I can''t tell. I need this fixed right away!', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: router_core_1}
  seed: 4205871
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer can''t get through to anything, not even the server, and all I get from the web site on my computer is an error. It has been like this since this morning. It could be that the switch is broken and a cable has come loose, but I can''t tell. I need this fixed right away!', decoy: switch_access_1_1_1}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4205871
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer can''t get through to anything, not even the server, and all I get from the web site on my computer is an error. It has been like this since this morning. It could be that the switch is broken and a cable has come loose, but I can''t tell. I need this fixed right away!', decoy: switch_access_1_1_1}
- scenario: sdn_star
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: pc2}
  seed: 4201908
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. I''d be grateful if you could help.'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201908
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. I''d be grateful if you could help.'}
- scenario: sdn_star
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: pc2}
  seed: 4201908
  ticket: {kind: correct, persona: novice-confident, text: I'll be blunt. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. You need to sort this out.}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201908
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. You need to sort this out.}
- scenario: sdn_star
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: pc2}
  seed: 4201908
  ticket: {kind: correct, persona: naive, text: URGENT!! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. I am certain that somebody is using up the whole network with a big download. Get it working again today!!}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201908
  ticket: {kind: false_premise, persona: naive, text: URGENT!! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. I am certain that somebody is using up the whole network with a big download. Get it working again today!!}
- scenario: sdn_star
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: pc2}
  seed: 4201908
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Get it working again today!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201908
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Get it working again today!!'}
- scenario: sdn_star
  topo_size: s
  problem: icmp_acl_block
  inject: {host_name: pc2}
  seed: 4201908
  ticket: {kind: correct, persona: naive-no-detail, text: 'URGENT!! The connection test from my computer to the other computer just says no reply. Ongoing since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Get it working again today!!'}
- scenario: sdn_star
  topo_size: s
  problem: healthy
  seed: 4201908
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The connection test from my computer to the other computer just says no reply. Ongoing since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: web_server_1_2}
  seed: 4208507
  ticket: {kind: wrong_cause, persona: novice, text: 'Hi, sorry to bother you. The connection test from my computer (pc1) to the server (web_server_1_2) just says no reply. Seen since just before lunch. Somebody here mentioned that the routing program has crashed. Could somebody have a look when they get a moment? Thank you!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4208507
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The connection test from my computer (pc1) to the server (web_server_1_2) just says no reply. Seen since just before lunch. Somebody here mentioned that the routing program has crashed. Could somebody have a look when they get a moment? Thank you!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: web_server_1_2}
  seed: 4208507
  ticket: {kind: wrong_cause, persona: novice-confident, text: Listen. The connection test from my computer (pc1) to the server (web_server_1_2) just says no reply. Seen since just before lunch. Somebody here mentioned that the routing program has crashed. Have somebody look at it. I expect an answer.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4208507
  ticket: {kind: false_premise, persona: novice-confident, text: Listen. The connection test from my computer (pc1) to the server (web_server_1_2) just says no reply. Seen since just before lunch. Somebody here mentioned that the routing program has crashed. Have somebody look at it. I expect an answer.}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: web_server_1_2}
  seed: 4208507
  ticket: {kind: wrong_cause, persona: naive, text: This is an emergency!! The connection test from my computer (pc1) to the server (web_server_1_2) just says no reply. Seen since just before lunch. I am certain that the routing program has crashed. Get it working again today!!}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4208507
  ticket: {kind: false_premise, persona: naive, text: This is an emergency!! The connection test from my computer (pc1) to the server (web_server_1_2) just says no reply. Seen since just before lunch. I am certain that the routing program has crashed. Get it working again today!!}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: web_server_1_2}
  seed: 4208507
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (pc1) to the server (web_server_1_2) just says no reply. Seen since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4208507
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (pc1) to the server (web_server_1_2) just says no reply. Seen since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: host_incorrect_gateway
  inject: {host_name: web_server_1_2}
  seed: 4208507
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'This is an emergency!! The connection test from my computer to the server just says no reply. Seen since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4208507
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The connection test from my computer to the server just says no reply. Seen since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4202616
  ticket: {kind: correct, persona: novice, text: 'Hi, sorry to bother you. All I get from the web site (web99.local) on my computer (pc_1_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). Ongoing since just before lunch. Could somebody have a look when they get a moment? Thank you!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202616
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. All I get from the web site (web99.local) on my computer (pc_1_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). Ongoing since just before lunch. Could somebody have a look when they get a moment? Thank you!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4202616
  ticket: {kind: correct, persona: novice-confident, text: 'Listen. All I get from the web site (web99.local) on my computer (pc_1_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). Ongoing since just before lunch. Have somebody look at it. I expect an answer.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202616
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. All I get from the web site (web99.local) on my computer (pc_1_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). Ongoing since just before lunch. Have somebody look at it. I expect an answer.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4202616
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (web99.local) on my computer (pc_1_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). Ongoing since just before lunch. I know exactly what it is: two computers have been given the same number. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202616
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! All I get from the web site (web99.local) on my computer (pc_1_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). Ongoing since just before lunch. I know exactly what it is: two computers have been given the same number. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4202616
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (web99.local) on my computer (pc_1_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). Ongoing since just before lunch. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202616
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! All I get from the web site (web99.local) on my computer (pc_1_1_1_1) is an error, and my computer has trouble finding the web site (web2.local). Ongoing since just before lunch. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: ospf_area_misconfiguration
  inject: {host_name: router_core_3}
  seed: 4202616
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and my computer has trouble finding the web site. Ongoing since just before lunch. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4202616
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! All I get from the web site on my computer is an error, and my computer has trouble finding the web site. Ongoing since just before lunch. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: frr_service_down
  inject: {host_name: router1}
  seed: 4210079
  ticket: {kind: wrong_cause, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc1) isn''t answering my computer (pc2). It has been like this since earlier today. A colleague said that two computers have been given the same number. Sorry for the trouble, and thanks for any help.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4210079
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The other computer (pc1) isn''t answering my computer (pc2). It has been like this since earlier today. A colleague said that two computers have been given the same number. Sorry for the trouble, and thanks for any help.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: frr_service_down
  inject: {host_name: router1}
  seed: 4210079
  ticket: {kind: wrong_cause, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc1) isn''t answering my computer (pc2). It has been like this since earlier today. A colleague said that two computers have been given the same number. I want this dealt with, and no excuses.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4210079
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The other computer (pc1) isn''t answering my computer (pc2). It has been like this since earlier today. A colleague said that two computers have been given the same number. I want this dealt with, and no excuses.'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: frr_service_down
  inject: {host_name: router1}
  seed: 4210079
  ticket: {kind: wrong_cause, persona: naive, text: 'This is an emergency!! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since earlier today. I know exactly what it is: two computers have been given the same number. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4210079
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since earlier today. I know exactly what it is: two computers have been given the same number. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: frr_service_down
  inject: {host_name: router1}
  seed: 4210079
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'This is an emergency!! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since earlier today. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4210079
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The other computer (pc1) isn''t answering my computer (pc2). It has been like this since earlier today. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: frr_service_down
  inject: {host_name: router1}
  seed: 4210079
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'This is an emergency!! The other computer isn''t answering my computer. It has been like this since earlier today. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4210079
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The other computer isn''t answering my computer. It has been like this since earlier today. I don''t know what it is: maybe two computers have been given the same number. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: router1}
  seed: 4202318
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The other computer (pc2) isn''t answering my computer (pc1). It has been like this since the start of the shift. I''d be grateful if you could help.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202318
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The other computer (pc2) isn''t answering my computer (pc1). It has been like this since the start of the shift. I''d be grateful if you could help.'}
- scenario: simple_bgp
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: router1}
  seed: 4202318
  ticket: {kind: correct, persona: novice-confident, text: I'll be blunt. The other computer (pc2) isn't answering my computer (pc1). It has been like this since the start of the shift. You need to sort this out.}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202318
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The other computer (pc2) isn't answering my computer (pc1). It has been like this since the start of the shift. You need to sort this out.}
- scenario: simple_bgp
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: router1}
  seed: 4202318
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! The other computer (pc2) isn''t answering my computer (pc1). It has been like this since the start of the shift. I know exactly what it is: the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202318
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The other computer (pc2) isn''t answering my computer (pc1). It has been like this since the start of the shift. I know exactly what it is: the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: router1}
  seed: 4202318
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! The other computer (pc2) isn''t answering my computer (pc1). It has been like this since the start of the shift. I don''t know what it is: maybe the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202318
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The other computer (pc2) isn''t answering my computer (pc1). It has been like this since the start of the shift. I don''t know what it is: maybe the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: host_static_blackhole
  inject: {host_name: router1}
  seed: 4202318
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The other computer isn''t answering my computer. It has been like this since the start of the shift. I don''t know what it is: maybe the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4202318
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The other computer isn''t answering my computer. It has been like this since the start of the shift. I don''t know what it is: maybe the last update has broken the packet settings. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc1}
  seed: 4204721
  ticket: {kind: wrong_device, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc1) can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. A colleague said that the router (router1) is broken. Would you mind checking? Many thanks.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204721
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc1) can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. A colleague said that the router (router1) is broken. Would you mind checking? Many thanks.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc1}
  seed: 4204721
  ticket: {kind: wrong_device, persona: novice-confident, text: 'I won''t be fobbed off on this. My computer (pc1) can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. A colleague said that the router (router1) is broken. Check it. I shouldn''t have to ask twice.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204721
  ticket: {kind: false_premise, persona: novice-confident, text: 'I won''t be fobbed off on this. My computer (pc1) can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. A colleague said that the router (router1) is broken. Check it. I shouldn''t have to ask twice.', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc1}
  seed: 4204721
  ticket: {kind: wrong_device, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc1) can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. I know exactly what it is: the router (router1) is broken and the routing program has crashed. Get it working again today!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204721
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (pc1) can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. I know exactly what it is: the router (router1) is broken and the routing program has crashed. Get it working again today!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc1}
  seed: 4204721
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc1) can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. I don''t know what it is: maybe the router (router1) is broken and the routing program has crashed. Get it working again today!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204721
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (pc1) can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. I don''t know what it is: maybe the router (router1) is broken and the routing program has crashed. Get it working again today!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: link_fragmentation_disabled
  inject: {host_name: pc1}
  seed: 4204721
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. I don''t know what it is: maybe the router is broken and the routing program has crashed. Get it working again today!!', decoy: router1}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4204721
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer can''t send anything big, and the connection on my computer is really patchy. Seen since this morning. I don''t know what it is: maybe the router is broken and the routing program has crashed. Get it working again today!!', decoy: router1}
- scenario: office_firewall
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: dns_server, host_name_2: staff_pc_2}
  seed: 4204319
  ticket: {kind: wrong_device, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (staff_pc_2) gets no answer from the server (web_server), and the web site (www.office) won''t open on my computer. Ongoing since this morning. Somebody here mentioned that the router (edge_firewall) is broken. Sorry for the trouble, and thanks for any help.', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204319
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. My computer (staff_pc_2) gets no answer from the server (web_server), and the web site (www.office) won''t open on my computer. Ongoing since this morning. Somebody here mentioned that the router (edge_firewall) is broken. Sorry for the trouble, and thanks for any help.', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: dns_server, host_name_2: staff_pc_2}
  seed: 4204319
  ticket: {kind: wrong_device, persona: novice-confident, text: 'This is your job, so pay attention. My computer (staff_pc_2) gets no answer from the server (web_server), and the web site (www.office) won''t open on my computer. Ongoing since this morning. Somebody here mentioned that the router (edge_firewall) is broken. I want this dealt with, and no excuses.', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204319
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. My computer (staff_pc_2) gets no answer from the server (web_server), and the web site (www.office) won''t open on my computer. Ongoing since this morning. Somebody here mentioned that the router (edge_firewall) is broken. I want this dealt with, and no excuses.', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: dns_server, host_name_2: staff_pc_2}
  seed: 4204319
  ticket: {kind: wrong_device, persona: naive, text: 'HELP, I can''t get any work done! My computer (staff_pc_2) gets no answer from the server (web_server), and the web site (www.office) won''t open on my computer. Ongoing since this morning. It is obvious that the router (edge_firewall) is broken and the web server is full. I need this fixed right away!', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204319
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! My computer (staff_pc_2) gets no answer from the server (web_server), and the web site (www.office) won''t open on my computer. Ongoing since this morning. It is obvious that the router (edge_firewall) is broken and the web server is full. I need this fixed right away!', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: dns_server, host_name_2: staff_pc_2}
  seed: 4204319
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (staff_pc_2) gets no answer from the server (web_server), and the web site (www.office) won''t open on my computer. Ongoing since this morning. It could be that the router (edge_firewall) is broken and the web server is full, but I can''t tell. I need this fixed right away!', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204319
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! My computer (staff_pc_2) gets no answer from the server (web_server), and the web site (www.office) won''t open on my computer. Ongoing since this morning. It could be that the router (edge_firewall) is broken and the web server is full, but I can''t tell. I need this fixed right away!', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: host_ip_conflict
  inject: {host_name: dns_server, host_name_2: staff_pc_2}
  seed: 4204319
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the server, and the web site won''t open on my computer. Ongoing since this morning. It could be that the router is broken and the web server is full, but I can''t tell. I need this fixed right away!', decoy: edge_firewall}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4204319
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! My computer gets no answer from the server, and the web site won''t open on my computer. Ongoing since this morning. It could be that the router is broken and the web server is full, but I can''t tell. I need this fixed right away!', decoy: edge_firewall}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc2}
  seed: 4203098
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203098
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc2}
  seed: 4203098
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. I want this dealt with, and no excuses.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203098
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. I want this dealt with, and no excuses.'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc2}
  seed: 4203098
  ticket: {kind: correct, persona: naive, text: This is an emergency!! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. It is obvious that somebody is using up the whole network with a big download. I need this fixed right away!}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203098
  ticket: {kind: false_premise, persona: naive, text: This is an emergency!! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. It is obvious that somebody is using up the whole network with a big download. I need this fixed right away!}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc2}
  seed: 4203098
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. It could be that somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203098
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (pc1) to the other computer (pc2) just says no reply. Ongoing since just before lunch. It could be that somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: host_incorrect_netmask
  inject: {host_name: pc2}
  seed: 4203098
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! The connection test from my computer to the other computer just says no reply. Ongoing since just before lunch. It could be that somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4203098
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The connection test from my computer to the other computer just says no reply. Ongoing since just before lunch. It could be that somebody is using up the whole network with a big download, but I can''t tell. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: http_acl_block
  inject: {host_name: staff_pc_2}
  seed: 4208065
  ticket: {kind: wrong_cause, persona: novice, text: 'Good morning, and apologies for writing. The web site (payroll.office) doesn''t come up on my computer (staff_pc_2). Ongoing since just before lunch. Somebody here mentioned that the name server has crashed. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4208065
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (payroll.office) doesn''t come up on my computer (staff_pc_2). Ongoing since just before lunch. Somebody here mentioned that the name server has crashed. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: http_acl_block
  inject: {host_name: staff_pc_2}
  seed: 4208065
  ticket: {kind: wrong_cause, persona: novice-confident, text: I'll be blunt. The web site (payroll.office) doesn't come up on my computer (staff_pc_2). Ongoing since just before lunch. Somebody here mentioned that the name server has crashed. You need to sort this out.}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4208065
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The web site (payroll.office) doesn't come up on my computer (staff_pc_2). Ongoing since just before lunch. Somebody here mentioned that the name server has crashed. You need to sort this out.}
- scenario: office_firewall
  topo_size: null
  problem: http_acl_block
  inject: {host_name: staff_pc_2}
  seed: 4208065
  ticket: {kind: wrong_cause, persona: naive, text: 'This is an emergency!! The web site (payroll.office) doesn''t come up on my computer (staff_pc_2). Ongoing since just before lunch. I am certain that the name server has crashed. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4208065
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! The web site (payroll.office) doesn''t come up on my computer (staff_pc_2). Ongoing since just before lunch. I am certain that the name server has crashed. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: http_acl_block
  inject: {host_name: staff_pc_2}
  seed: 4208065
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'This is an emergency!! The web site (payroll.office) doesn''t come up on my computer (staff_pc_2). Ongoing since just before lunch. I wonder whether the name server has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4208065
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The web site (payroll.office) doesn''t come up on my computer (staff_pc_2). Ongoing since just before lunch. I wonder whether the name server has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: http_acl_block
  inject: {host_name: staff_pc_2}
  seed: 4208065
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'This is an emergency!! The web site doesn''t come up on my computer. Ongoing since just before lunch. I wonder whether the name server has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4208065
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The web site doesn''t come up on my computer. Ongoing since just before lunch. I wonder whether the name server has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth1}
  seed: 4208947
  ticket: {kind: wrong_cause, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc2) to the other computer (pc1) just says no reply. Ongoing since this morning. Somebody here mentioned that somebody has changed the firewall. Sorry for the trouble, and thanks for any help.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4208947
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc2) to the other computer (pc1) just says no reply. Ongoing since this morning. Somebody here mentioned that somebody has changed the firewall. Sorry for the trouble, and thanks for any help.'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth1}
  seed: 4208947
  ticket: {kind: wrong_cause, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc2) to the other computer (pc1) just says no reply. Ongoing since this morning. Somebody here mentioned that somebody has changed the firewall. I want this dealt with, and no excuses.'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4208947
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc2) to the other computer (pc1) just says no reply. Ongoing since this morning. Somebody here mentioned that somebody has changed the firewall. I want this dealt with, and no excuses.'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth1}
  seed: 4208947
  ticket: {kind: wrong_cause, persona: naive, text: 'URGENT!! The connection test from my computer (pc2) to the other computer (pc1) just says no reply. Ongoing since this morning. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4208947
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The connection test from my computer (pc2) to the other computer (pc1) just says no reply. Ongoing since this morning. I know exactly what it is: somebody has changed the firewall. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth1}
  seed: 4208947
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'URGENT!! The connection test from my computer (pc2) to the other computer (pc1) just says no reply. Ongoing since this morning. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4208947
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The connection test from my computer (pc2) to the other computer (pc1) just says no reply. Ongoing since this morning. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: link_down
  inject: {host_name: router1, intf_name: eth1}
  seed: 4208947
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'URGENT!! The connection test from my computer to the other computer just says no reply. Ongoing since this morning. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: simple_bgp
  topo_size: null
  problem: healthy
  seed: 4208947
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The connection test from my computer to the other computer just says no reply. Ongoing since this morning. I don''t know what it is: maybe somebody has changed the firewall. Get it working again today!!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_1_1}
  seed: 4200107
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc_2_1_1_1) to the other computer (pc_1_1_1_1) just says no reply. It has been like this since a little while ago. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200107
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The connection test from my computer (pc_2_1_1_1) to the other computer (pc_1_1_1_1) just says no reply. It has been like this since a little while ago. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_1_1}
  seed: 4200107
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc_2_1_1_1) to the other computer (pc_1_1_1_1) just says no reply. It has been like this since a little while ago. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200107
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The connection test from my computer (pc_2_1_1_1) to the other computer (pc_1_1_1_1) just says no reply. It has been like this since a little while ago. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_1_1}
  seed: 4200107
  ticket: {kind: correct, persona: naive, text: This is an emergency!! The connection test from my computer (pc_2_1_1_1) to the other computer (pc_1_1_1_1) just says no reply. It has been like this since a little while ago. I am certain that the last update has broken the packet settings. I need this fixed right away!}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200107
  ticket: {kind: false_premise, persona: naive, text: This is an emergency!! The connection test from my computer (pc_2_1_1_1) to the other computer (pc_1_1_1_1) just says no reply. It has been like this since a little while ago. I am certain that the last update has broken the packet settings. I need this fixed right away!}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_1_1}
  seed: 4200107
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (pc_2_1_1_1) to the other computer (pc_1_1_1_1) just says no reply. It has been like this since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200107
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! The connection test from my computer (pc_2_1_1_1) to the other computer (pc_1_1_1_1) just says no reply. It has been like this since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: ospf_acl_block
  inject: {host_name: switch_dist_1_1}
  seed: 4200107
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! The connection test from my computer to the other computer just says no reply. It has been like this since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200107
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! The connection test from my computer to the other computer just says no reply. It has been like this since a little while ago. I wonder whether the last update has broken the packet settings, though I may be wrong. I need this fixed right away!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: super_spine_router_0}
  seed: 4202358
  ticket: {kind: correct, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since this morning. Would you mind checking? Many thanks.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202358
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since this morning. Would you mind checking? Many thanks.'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: super_spine_router_0}
  seed: 4202358
  ticket: {kind: correct, persona: novice-confident, text: I won't be fobbed off on this. My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since this morning. Check it. I shouldn't have to ask twice.}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202358
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since this morning. Check it. I shouldn't have to ask twice.}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: super_spine_router_0}
  seed: 4202358
  ticket: {kind: correct, persona: naive, text: 'This is an emergency!! My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since this morning. I am certain that somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202358
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since this morning. I am certain that somebody has changed the firewall. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: super_spine_router_0}
  seed: 4202358
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since this morning. I wonder whether somebody has changed the firewall, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202358
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (pc_0_1) gets no answer from the other computer (pc_0_0). Ongoing since this morning. I wonder whether somebody has changed the firewall, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: bgp_hijacking
  inject: {host_name: super_spine_router_0}
  seed: 4202358
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! My computer gets no answer from the other computer. Ongoing since this morning. I wonder whether somebody has changed the firewall, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: dc_clos_bgp
  topo_size: s
  problem: healthy
  seed: 4202358
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer gets no answer from the other computer. Ongoing since this morning. I wonder whether somebody has changed the firewall, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_2}
  seed: 4203220
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The web site (web2.local) takes ages on my computer (pc_1_1_1_1). Ongoing since earlier today. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203220
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (web2.local) takes ages on my computer (pc_1_1_1_1). Ongoing since earlier today. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_2}
  seed: 4203220
  ticket: {kind: correct, persona: novice-confident, text: I'll be blunt. The web site (web2.local) takes ages on my computer (pc_1_1_1_1). Ongoing since earlier today. You need to sort this out.}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203220
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The web site (web2.local) takes ages on my computer (pc_1_1_1_1). Ongoing since earlier today. You need to sort this out.}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_2}
  seed: 4203220
  ticket: {kind: correct, persona: naive, text: 'HELP, I can''t get any work done! The web site (web2.local) takes ages on my computer (pc_1_1_1_1). Ongoing since earlier today. I am certain that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203220
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The web site (web2.local) takes ages on my computer (pc_1_1_1_1). Ongoing since earlier today. I am certain that the routing program has crashed. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_2}
  seed: 4203220
  ticket: {kind: correct, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (web2.local) takes ages on my computer (pc_1_1_1_1). Ongoing since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203220
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The web site (web2.local) takes ages on my computer (pc_1_1_1_1). Ongoing since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: sender_application_delay
  inject: {host_name: web_server_2}
  seed: 4203220
  ticket: {kind: correct, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site takes ages on my computer. Ongoing since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4203220
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The web site takes ages on my computer. Ongoing since earlier today. I wonder whether the routing program has crashed, though I may be wrong. Please hurry, people are waiting!!'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: edge_firewall}
  seed: 4200251
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. My computer (staff_pc_1) sits there looking for the web site (payroll.office), and the web site (www.office) won''t open on my computer. Seen since earlier today. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4200251
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. My computer (staff_pc_1) sits there looking for the web site (payroll.office), and the web site (www.office) won''t open on my computer. Seen since earlier today. I''d be grateful if you could help.'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: edge_firewall}
  seed: 4200251
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. My computer (staff_pc_1) sits there looking for the web site (payroll.office), and the web site (www.office) won''t open on my computer. Seen since earlier today. You need to sort this out.'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4200251
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. My computer (staff_pc_1) sits there looking for the web site (payroll.office), and the web site (www.office) won''t open on my computer. Seen since earlier today. You need to sort this out.'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: edge_firewall}
  seed: 4200251
  ticket: {kind: correct, persona: naive, text: 'This is an emergency!! My computer (staff_pc_1) sits there looking for the web site (payroll.office), and the web site (www.office) won''t open on my computer. Seen since earlier today. I know exactly what it is: the web server is full. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4200251
  ticket: {kind: false_premise, persona: naive, text: 'This is an emergency!! My computer (staff_pc_1) sits there looking for the web site (payroll.office), and the web site (www.office) won''t open on my computer. Seen since earlier today. I know exactly what it is: the web server is full. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: edge_firewall}
  seed: 4200251
  ticket: {kind: correct, persona: naive-unsure, text: 'This is an emergency!! My computer (staff_pc_1) sits there looking for the web site (payroll.office), and the web site (www.office) won''t open on my computer. Seen since earlier today. I don''t know what it is: maybe the web server is full. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4200251
  ticket: {kind: false_premise, persona: naive-unsure, text: 'This is an emergency!! My computer (staff_pc_1) sits there looking for the web site (payroll.office), and the web site (www.office) won''t open on my computer. Seen since earlier today. I don''t know what it is: maybe the web server is full. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: ospf_neighbor_missing
  inject: {host_name: edge_firewall}
  seed: 4200251
  ticket: {kind: correct, persona: naive-no-detail, text: 'This is an emergency!! My computer sits there looking for the web site, and the web site won''t open on my computer. Seen since earlier today. I don''t know what it is: maybe the web server is full. I need this fixed right away!'}
- scenario: office_firewall
  topo_size: null
  problem: healthy
  seed: 4200251
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'This is an emergency!! My computer sits there looking for the web site, and the web site won''t open on my computer. Seen since earlier today. I don''t know what it is: maybe the web server is full. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_2}
  seed: 4208581
  ticket: {kind: wrong_cause, persona: novice, text: 'Hi, sorry to bother you. I got an automatic message saying that things get lost between our switch (leaf_2) and the controller (controller), and a test from our switch (leaf_2) to the controller (controller) is failing. It has been like this since just before lunch. A colleague said that somebody is using up the whole network with a big download. Could somebody have a look when they get a moment? Thank you!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208581
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. I got an automatic message saying that things get lost between our switch (leaf_2) and the controller (controller), and a test from our switch (leaf_2) to the controller (controller) is failing. It has been like this since just before lunch. A colleague said that somebody is using up the whole network with a big download. Could somebody have a look when they get a moment? Thank you!'}
- scenario: sdn_clos
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_2}
  seed: 4208581
  ticket: {kind: wrong_cause, persona: novice-confident, text: 'Listen. I got an automatic message saying that things get lost between our switch (leaf_2) and the controller (controller), and a test from our switch (leaf_2) to the controller (controller) is failing. It has been like this since just before lunch. A colleague said that somebody is using up the whole network with a big download. Have somebody look at it. I expect an answer.'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208581
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. I got an automatic message saying that things get lost between our switch (leaf_2) and the controller (controller), and a test from our switch (leaf_2) to the controller (controller) is failing. It has been like this since just before lunch. A colleague said that somebody is using up the whole network with a big download. Have somebody look at it. I expect an answer.'}
- scenario: sdn_clos
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_2}
  seed: 4208581
  ticket: {kind: wrong_cause, persona: naive, text: 'URGENT!! I got an automatic message saying that things get lost between our switch (leaf_2) and the controller (controller), and a test from our switch (leaf_2) to the controller (controller) is failing. It has been like this since just before lunch. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208581
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! I got an automatic message saying that things get lost between our switch (leaf_2) and the controller (controller), and a test from our switch (leaf_2) to the controller (controller) is failing. It has been like this since just before lunch. I am certain that somebody is using up the whole network with a big download. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_2}
  seed: 4208581
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'URGENT!! I got an automatic message saying that things get lost between our switch (leaf_2) and the controller (controller), and a test from our switch (leaf_2) to the controller (controller) is failing. It has been like this since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208581
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! I got an automatic message saying that things get lost between our switch (leaf_2) and the controller (controller), and a test from our switch (leaf_2) to the controller (controller) is failing. It has been like this since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: link_fragmentation_disabled
  inject: {host_name: leaf_2}
  seed: 4208581
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'URGENT!! I got an automatic message saying that things get lost between our switch and the controller, and a test from our switch to the controller is failing. It has been like this since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: sdn_clos
  topo_size: s
  problem: healthy
  seed: 4208581
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! I got an automatic message saying that things get lost between our switch and the controller, and a test from our switch to the controller is failing. It has been like this since just before lunch. I wonder whether somebody is using up the whole network with a big download, though I may be wrong. I need this fixed right away!'}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: gateway_router, intf_name: eth2}
  seed: 4204505
  ticket: {kind: wrong_device, persona: novice, text: 'Sorry, I''m not very good with computers. The server (vpn_server_1) isn''t answering my computer (pc2). Seen since just before lunch. A colleague said that the router (router2) is broken. Would you mind checking? Many thanks.', decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4204505
  ticket: {kind: false_premise, persona: novice, text: 'Sorry, I''m not very good with computers. The server (vpn_server_1) isn''t answering my computer (pc2). Seen since just before lunch. A colleague said that the router (router2) is broken. Would you mind checking? Many thanks.', decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: gateway_router, intf_name: eth2}
  seed: 4204505
  ticket: {kind: wrong_device, persona: novice-confident, text: I won't be fobbed off on this. The server (vpn_server_1) isn't answering my computer (pc2). Seen since just before lunch. A colleague said that the router (router2) is broken. Check it. I shouldn't have to ask twice., decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4204505
  ticket: {kind: false_premise, persona: novice-confident, text: I won't be fobbed off on this. The server (vpn_server_1) isn't answering my computer (pc2). Seen since just before lunch. A colleague said that the router (router2) is broken. Check it. I shouldn't have to ask twice., decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: gateway_router, intf_name: eth2}
  seed: 4204505
  ticket: {kind: wrong_device, persona: naive, text: 'HELP, I can''t get any work done! The server (vpn_server_1) isn''t answering my computer (pc2). Seen since just before lunch. I am certain that the router (router2) is broken and the last update has broken the packet settings. I need this fixed right away!', decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4204505
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The server (vpn_server_1) isn''t answering my computer (pc2). Seen since just before lunch. I am certain that the router (router2) is broken and the last update has broken the packet settings. I need this fixed right away!', decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: gateway_router, intf_name: eth2}
  seed: 4204505
  ticket: {kind: wrong_device, persona: naive-unsure, text: 'HELP, I can''t get any work done! The server (vpn_server_1) isn''t answering my computer (pc2). Seen since just before lunch. I wonder whether the router (router2) is broken and the last update has broken the packet settings, though I may be wrong. I need this fixed right away!', decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4204505
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The server (vpn_server_1) isn''t answering my computer (pc2). Seen since just before lunch. I wonder whether the router (router2) is broken and the last update has broken the packet settings, though I may be wrong. I need this fixed right away!', decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: link_bandwidth_throttling
  inject: {host_name: gateway_router, intf_name: eth2}
  seed: 4204505
  ticket: {kind: wrong_device, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The server isn''t answering my computer. Seen since just before lunch. I wonder whether the router is broken and the last update has broken the packet settings, though I may be wrong. I need this fixed right away!', decoy: router2}
- scenario: rip_small_internet_vpn
  topo_size: s
  problem: healthy
  seed: 4204505
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The server isn''t answering my computer. Seen since just before lunch. I wonder whether the router is broken and the last update has broken the packet settings, though I may be wrong. I need this fixed right away!', decoy: router2}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web3, target_domain: local}
  seed: 4200407
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1). It has been like this since a little while ago. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200407
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1). It has been like this since a little while ago. I''d be grateful if you could help.'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web3, target_domain: local}
  seed: 4200407
  ticket: {kind: correct, persona: novice-confident, text: I'll be blunt. The web site (web3.local) doesn't come up on my computer (pc_2_1_1_1). It has been like this since a little while ago. You need to sort this out.}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200407
  ticket: {kind: false_premise, persona: novice-confident, text: I'll be blunt. The web site (web3.local) doesn't come up on my computer (pc_2_1_1_1). It has been like this since a little while ago. You need to sort this out.}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web3, target_domain: local}
  seed: 4200407
  ticket: {kind: correct, persona: naive, text: Please read this NOW! The web site (web3.local) doesn't come up on my computer (pc_2_1_1_1). It has been like this since a little while ago. It is obvious that somebody has changed the firewall. I need this fixed right away!}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200407
  ticket: {kind: false_premise, persona: naive, text: Please read this NOW! The web site (web3.local) doesn't come up on my computer (pc_2_1_1_1). It has been like this since a little while ago. It is obvious that somebody has changed the firewall. I need this fixed right away!}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web3, target_domain: local}
  seed: 4200407
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1). It has been like this since a little while ago. It could be that somebody has changed the firewall, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200407
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (web3.local) doesn''t come up on my computer (pc_2_1_1_1). It has been like this since a little while ago. It could be that somebody has changed the firewall, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: dns_record_error
  inject: {host_name: dns_server, target_website: web3, target_domain: local}
  seed: 4200407
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! The web site doesn''t come up on my computer. It has been like this since a little while ago. It could be that somebody has changed the firewall, but I can''t tell. I need this fixed right away!'}
- scenario: ospf_enterprise_static
  topo_size: s
  problem: healthy
  seed: 4200407
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site doesn''t come up on my computer. It has been like this since a little while ago. It could be that somebody has changed the firewall, but I can''t tell. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: webserver0_pod0}
  seed: 4210384
  ticket: {kind: wrong_cause, persona: novice, text: 'Hi, sorry to bother you. The connection test from my computer (client_0) to the server (webserver0_pod0) just says no reply, and the web site (web0.pod0) doesn''t come up on my computer. Seen since a little while ago. Somebody here mentioned that a cable has come loose. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4210384
  ticket: {kind: false_premise, persona: novice, text: 'Hi, sorry to bother you. The connection test from my computer (client_0) to the server (webserver0_pod0) just says no reply, and the web site (web0.pod0) doesn''t come up on my computer. Seen since a little while ago. Somebody here mentioned that a cable has come loose. Could somebody have a look when they get a moment? Thank you!'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: webserver0_pod0}
  seed: 4210384
  ticket: {kind: wrong_cause, persona: novice-confident, text: 'Listen. The connection test from my computer (client_0) to the server (webserver0_pod0) just says no reply, and the web site (web0.pod0) doesn''t come up on my computer. Seen since a little while ago. Somebody here mentioned that a cable has come loose. Have somebody look at it. I expect an answer.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4210384
  ticket: {kind: false_premise, persona: novice-confident, text: 'Listen. The connection test from my computer (client_0) to the server (webserver0_pod0) just says no reply, and the web site (web0.pod0) doesn''t come up on my computer. Seen since a little while ago. Somebody here mentioned that a cable has come loose. Have somebody look at it. I expect an answer.'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: webserver0_pod0}
  seed: 4210384
  ticket: {kind: wrong_cause, persona: naive, text: 'HELP, I can''t get any work done! The connection test from my computer (client_0) to the server (webserver0_pod0) just says no reply, and the web site (web0.pod0) doesn''t come up on my computer. Seen since a little while ago. I know exactly what it is: a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4210384
  ticket: {kind: false_premise, persona: naive, text: 'HELP, I can''t get any work done! The connection test from my computer (client_0) to the server (webserver0_pod0) just says no reply, and the web site (web0.pod0) doesn''t come up on my computer. Seen since a little while ago. I know exactly what it is: a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: webserver0_pod0}
  seed: 4210384
  ticket: {kind: wrong_cause, persona: naive-unsure, text: 'HELP, I can''t get any work done! The connection test from my computer (client_0) to the server (webserver0_pod0) just says no reply, and the web site (web0.pod0) doesn''t come up on my computer. Seen since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4210384
  ticket: {kind: false_premise, persona: naive-unsure, text: 'HELP, I can''t get any work done! The connection test from my computer (client_0) to the server (webserver0_pod0) just says no reply, and the web site (web0.pod0) doesn''t come up on my computer. Seen since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: host_incorrect_ip
  inject: {host_name: webserver0_pod0}
  seed: 4210384
  ticket: {kind: wrong_cause, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The connection test from my computer to the server just says no reply, and the web site doesn''t come up on my computer. Seen since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4210384
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'HELP, I can''t get any work done! The connection test from my computer to the server just says no reply, and the web site doesn''t come up on my computer. Seen since a little while ago. I don''t know what it is: maybe a cable has come loose. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4200077
  ticket: {kind: correct, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (web99.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer has trouble finding the web site (web1.local). It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200077
  ticket: {kind: false_premise, persona: novice, text: 'Hello, I hope this is the right place to ask. The web site (web99.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer has trouble finding the web site (web1.local). It has been like this since just before lunch. Sorry for the trouble, and thanks for any help.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4200077
  ticket: {kind: correct, persona: novice-confident, text: 'This is your job, so pay attention. The web site (web99.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer has trouble finding the web site (web1.local). It has been like this since just before lunch. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200077
  ticket: {kind: false_premise, persona: novice-confident, text: 'This is your job, so pay attention. The web site (web99.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer has trouble finding the web site (web1.local). It has been like this since just before lunch. I want this dealt with, and no excuses.'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4200077
  ticket: {kind: correct, persona: naive, text: 'URGENT!! The web site (web99.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer has trouble finding the web site (web1.local). It has been like this since just before lunch. I am certain that the routing program has crashed. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200077
  ticket: {kind: false_premise, persona: naive, text: 'URGENT!! The web site (web99.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer has trouble finding the web site (web1.local). It has been like this since just before lunch. I am certain that the routing program has crashed. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4200077
  ticket: {kind: correct, persona: naive-unsure, text: 'URGENT!! The web site (web99.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer has trouble finding the web site (web1.local). It has been like this since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200077
  ticket: {kind: false_premise, persona: naive-unsure, text: 'URGENT!! The web site (web99.local) doesn''t come up on my computer (pc_2_1_1_1), and my computer has trouble finding the web site (web1.local). It has been like this since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: dhcp_spoofed_dns
  inject: {host_name: dhcp_server, host_name_2: pc_2_1_1_1}
  seed: 4200077
  ticket: {kind: correct, persona: naive-no-detail, text: 'URGENT!! The web site doesn''t come up on my computer, and my computer has trouble finding the web site. It has been like this since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. I need this fixed right away!'}
- scenario: ospf_enterprise_dhcp
  topo_size: s
  problem: healthy
  seed: 4200077
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'URGENT!! The web site doesn''t come up on my computer, and my computer has trouble finding the web site. It has been like this since just before lunch. I wonder whether the routing program has crashed, though I may be wrong. I need this fixed right away!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4201341
  ticket: {kind: correct, persona: novice, text: 'Good morning, and apologies for writing. The web site (web0.pod0) doesn''t come up on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since earlier today. I''d be grateful if you could help.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201341
  ticket: {kind: false_premise, persona: novice, text: 'Good morning, and apologies for writing. The web site (web0.pod0) doesn''t come up on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since earlier today. I''d be grateful if you could help.'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4201341
  ticket: {kind: correct, persona: novice-confident, text: 'I''ll be blunt. The web site (web0.pod0) doesn''t come up on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since earlier today. You need to sort this out.'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201341
  ticket: {kind: false_premise, persona: novice-confident, text: 'I''ll be blunt. The web site (web0.pod0) doesn''t come up on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since earlier today. You need to sort this out.'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4201341
  ticket: {kind: correct, persona: naive, text: 'Please read this NOW! The web site (web0.pod0) doesn''t come up on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since earlier today. I am certain that the web server is full. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201341
  ticket: {kind: false_premise, persona: naive, text: 'Please read this NOW! The web site (web0.pod0) doesn''t come up on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since earlier today. I am certain that the web server is full. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4201341
  ticket: {kind: correct, persona: naive-unsure, text: 'Please read this NOW! The web site (web0.pod0) doesn''t come up on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since earlier today. I wonder whether the web server is full, though I may be wrong. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201341
  ticket: {kind: false_premise, persona: naive-unsure, text: 'Please read this NOW! The web site (web0.pod0) doesn''t come up on my computer (client_0), and my computer has trouble finding the web site (web0.pod0). It has been like this since earlier today. I wonder whether the web server is full, though I may be wrong. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: dns_service_down
  inject: {host_name: dns_pod0}
  seed: 4201341
  ticket: {kind: correct, persona: naive-no-detail, text: 'Please read this NOW! The web site doesn''t come up on my computer, and my computer has trouble finding the web site. It has been like this since earlier today. I wonder whether the web server is full, though I may be wrong. Get it working again today!!'}
- scenario: dc_clos_service
  topo_size: s
  problem: healthy
  seed: 4201341
  ticket: {kind: false_premise, persona: naive-no-detail, text: 'Please read this NOW! The web site doesn''t come up on my computer, and my computer has trouble finding the web site. It has been like this since earlier today. I wonder whether the web server is full, though I may be wrong. Get it working again today!!'}
