"""What every node starts with, whoever drew it."""

import hashlib

SYSTEM = {
    "net.ipv6.conf.all.disable_ipv6": "1",
    "net.ipv4.conf.all.arp_notify": "1",  # a changed MAC is announced
    # A new namespace copies these from the host. Router links aren't announced, so replies from them
    # would fail a reverse-path test.
    "net.ipv4.conf.all.rp_filter": "0",
    "net.ipv4.conf.default.rp_filter": "0",
    "net.ipv4.ip_forward": "0",
    "net.bridge.bridge-nf-call-iptables": "0",  # they exist on some machines only
    "net.bridge.bridge-nf-call-arptables": "0",
}
# With ICMP errors limited, the checks' pings would use up those that an operator's should get.
FORWARDING = {"net.ipv4.ip_forward": "1", "net.ipv4.icmp_ratemask": "0"}


def mac_of(node: str, interface: str) -> str:
    return "02:" + hashlib.sha256(f"{node}:{interface}".encode()).digest()[:5].hex(":")
