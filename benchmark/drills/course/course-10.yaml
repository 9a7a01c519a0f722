title: Fixed once, and still broken
lab: internet_edge
ticket: |
  Staff can't open the partner's web site, or anything else outside. Customers don't report any trouble with the shop.
  Two teams made changes last night, and each says that the other is at fault.
change:
- node: firewall_1
  file: /etc/nftables.conf
  replace: oifname "eth0" ip saddr 10.0.0.0/8
  with: oifname "eth0" ip saddr 10.20.0.0/16
- node: firewall_1
  file: /etc/nftables.conf
  replace: iifname "eth1" ip saddr 10.10.0.0/24 counter accept
  with: iifname "eth1" ip saddr 10.10.0.128/25 counter accept
summary: the rule that lets the staff out was narrowed to the wrong half of their LAN, and source NAT was narrowed to the servers
answer:
  causes: [firewall_rule_error, nat_rule_missing]
hints:
- Find the hop at which a staff PC's packets stop. When you have fixed that, test again from the start.
- Once the packets get out, capture on the outside of the firewall. What source address do they have?
- Two rules of firewall_1 differ from those of firewall_2, in different tables.
lesson: |
  One fault can hide another. After each fix, repeat the user's own test, and don't close an incident because the
  change that you made looks right.
