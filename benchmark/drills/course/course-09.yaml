title: The failover didn't work
lab: internet_edge
ticket: |
  The shop has been unreachable from outside since the work on the link to provider A began. That was expected to be
  harmless, since provider B should have taken over.
change:
- node: edge_2
  file: /etc/frr/frr.conf
  replace: match ip address prefix-list BLOCK
  with: match ip address prefix-list BLOCKS
- node: edge_1
  run: vtysh -c configure -c 'router bgp' -c 'neighbor 100.64.1.5 shutdown'
  undo: vtysh -c configure -c 'router bgp' -c 'no neighbor 100.64.1.5 shutdown'
summary: the backup's export route-map has named a prefix-list that doesn't exist, which went unseen until the session with provider A was shut down
answer:
  causes: [routing_policy_error, bgp_missing_route_advertisement, routing_session_error]
  or_devices: [[edge_2]]
hints:
- That the first provider is down explains nothing by itself. Why is the second not carrying the traffic?
- Ask isp_b whether it has a route to our block.
- On edge_2, check that each name in the outbound route-map exists. A full repair brings both providers back.
lesson: |
  A backup path that carries no traffic can be broken for weeks without anyone noticing. Monitor the routes that it
  should have, and prove it before you take the primary down.
