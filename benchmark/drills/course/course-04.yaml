title: Pings work, and transfers hang
lab: internet_edge
ticket: |
  Staff say that the partner's site starts to load and then hangs. The helpdesk has pinged it, sees no
  loss, and wants to close the ticket.
change:
- node: core
  run: ip link set eth0 mtu 1400
  undo: ip link set eth0 mtu 1500
summary: the MTU of the port towards the active firewall was lowered to 1400, and that of the firewall's port wasn't
answer:
  causes: [mtu_mismatch]
  or_devices: [[firewall_1], [core, firewall_1]]
evidence: {node: core, run: ip link show eth0, shows: mtu 1400}
hints:
- A default ping is only 84 bytes long.
- Use `ping -M do -s 1472` on each hop, and find the first that fails.
- Compare the MTU at the two ends of the link between core and firewall_1.
lesson: |
  A small ping proves little. When a connection opens and then stalls, send full-size packets that may not be
  fragmented, and check both ends of each link.
