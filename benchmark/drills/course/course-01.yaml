title: One PC can't get off its LAN
lab: simple_bgp
ticket: |
  Since its network settings were typed in again this morning, nobody can reach pc2 from the other site, and it can't
  reach them. Its link light is on.
change:
- node: pc2
  run: ip route replace default via 200.1.1.11
  undo: ip route replace default via 200.1.1.1
summary: the default gateway was typed as 200.1.1.11, in place of 200.1.1.1
answer:
  causes: [host_incorrect_gateway]
evidence: {node: pc2, run: ip route, shows: default via 200.1.1.11}
hints:
- Find the nearest address that pc2 can still ping.
- pc2 reaches its own LAN. What does it need in order to go further?
- Compare `ip route` on pc2 with the address of router2 on that LAN.
lesson: |
  Work outwards from the host: its own address, its gateway, and then the far end. A host that reaches its LAN and
  nothing else nearly always has a wrong gateway or mask.
