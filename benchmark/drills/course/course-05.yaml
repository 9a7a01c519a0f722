title: Customers can't open the shop
lab: internet_edge
ticket: |
  Customers on the Internet say that the shop times out. It opens at once from the office, and both of our providers
  show their sessions as up.
change:
- node: firewall_1
  file: /etc/nftables.conf
  replace: ip daddr 10.20.0.2 tcp dport 443
  with: ip daddr 203.0.113.80 tcp dport 443
summary: the rule that admits HTTPS was rewritten with the shop's public address, which NAT has replaced by then
answer:
  causes: [firewall_rule_error, http_acl_block]
hints:
- Follow one customer's SYN with a capture, hop by hop.
- It reaches the active firewall, and doesn't leave it. The two firewalls should have the same rules.
- On firewall_1, which address does the packet have by the time that the forward chain sees it?
lesson: |
  Destination NAT comes before the forward filter, so the filter sees the private address. With a pair of firewalls,
  compare the two first: the standby is a copy of what worked.
