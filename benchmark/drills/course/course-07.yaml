title: A branch area has dropped off the network
lab: ospf_multi_area
ticket: |
  The user on pc_area2 can reach nothing beyond the local routers. The site's engineer has checked r5 and its uplink,
  and finds every port up and its OSPF neighbour in the Full state.
change:
- node: r2
  run: vtysh -c configure -c 'router ospf' -c "no $(grep -m1 -o 'area .* virtual-link [0-9.]*' /etc/frr/frr.conf)"
  undo: systemctl restart frr
summary: the virtual link that joins area 2 to the backbone was removed from the running configuration, as if unused
answer:
  causes: [routing_session_error, ospf_neighbor_missing, ospf_area_misconfiguration, routing_policy_error]
  or_devices: [[r2, r4]]
evidence: {node: r2, run: vtysh -c 'show running-config', lacks: virtual-link}
hints:
- The neighbours nearest to the user are fine. Which routes does r5 lack, and who should send them?
- Every area must touch the backbone. How does area 2 do that?
- Compare the running and the saved configuration of r2.
lesson: |
  A line that looks unused may be what joins two parts of the network. The cause can be several hops from the user,
  behind routers on which every neighbour is up.
