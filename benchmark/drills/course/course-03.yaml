title: Two sites have lost each other
lab: simple_bgp
ticket: |
  Nothing gets through between the two sites. The carrier says that the circuit is clean, and the routers can ping
  each other across it.
change:
- node: router1
  run: |
    nft -f - <<'END'
    table inet control_plane {
      chain input {
        type filter hook input priority 0
        tcp dport { 23, 179, 445 } counter drop
        tcp sport { 23, 179, 445 } counter drop
      }
    }
    END
  undo: nft delete table inet control_plane
summary: a filter that was meant to protect the router has BGP's port, 179, in its list of ports to drop
answer:
  causes: [bgp_acl_block]
evidence: {node: router1, run: nft list ruleset, shows: "179, 445 } counter"}
hints:
- The routers can ping each other, so look at what they exchange.
- The BGP session never gets past Connect or Active. What does it run over?
- Read `nft list ruleset` on router1, and watch which counters rise.
lesson: |
  A filter that protects a router must let its routing protocols in. The outage begins only when the hold timer runs
  out, so a test that is made just after the change passes.
