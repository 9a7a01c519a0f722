title: We have vanished from the Internet
lab: internet_edge
ticket: |
  No customer can reach the shop or even look up its name, and staff can't open outside sites. Every BGP session is
  up, and both edge routers have a default route.
change:
- node: edge_1
  file: /etc/frr/frr.conf
  replace: BLOCK seq 5 permit 203.0.113.0/24
  with: BLOCK seq 5 permit 203.0.113.0/24 ge 25
- node: edge_2
  file: /etc/frr/frr.conf
  replace: BLOCK seq 5 permit 203.0.113.0/24
  with: BLOCK seq 5 permit 203.0.113.0/24 ge 25
summary: one change to the export prefix-list went to both edge routers, and it no longer matches the /24 itself
answer:
  causes: [bgp_prefix_list_length_mismatch, bgp_missing_route_advertisement]
hints:
- Packets leave. Can the replies find their way back?
- Ask each edge router what it advertises to its provider.
- Read the prefix-list that the outbound route-maps use, and think about what `ge` means. Name both routers.
lesson: |
  Redundancy is no help against a change that is pushed to both routers. Change one, check what it advertises, and
  only then change the other. A session that is up may be carrying nothing.
