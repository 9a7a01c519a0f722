"""The kernel settings that nodes start with."""

SYSTEM = {
    "net.ipv6.conf.all.disable_ipv6": "1",
    "net.ipv4.conf.all.arp_notify": "1",  # a changed MAC is announced
    # A new namespace copies these from the host. Router links aren't announced, so replies from them
    # would fail a reverse-path test.
    "net.ipv4.conf.all.rp_filter": "0",
    "net.ipv4.conf.default.rp_filter": "0",
    "net.ipv4.ip_forward": "0",
    "net.bridge.bridge-nf-call-iptables": "0",  # the net.bridge settings exist only on some machines
    "net.bridge.bridge-nf-call-arptables": "0",
}
# ICMP errors aren't rate-limited, or the checks' pings would use up the errors that an operator's pings should get.
FORWARDING = {"net.ipv4.ip_forward": "1", "net.ipv4.icmp_ratemask": "0"}
IPV6 = {
    "net.ipv6.conf.all.disable_ipv6": "0",
    "net.ipv6.conf.all.accept_dad": "0",  # duplicate address detection would hold each link back for a second
    "net.ipv6.conf.all.accept_ra": "0",
}
IPV6_FORWARDING = {"net.ipv6.conf.all.forwarding": "1"}
