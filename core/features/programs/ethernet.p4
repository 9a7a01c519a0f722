typedef bit<48> mac_t;
typedef bit<32> ip_t;
typedef bit<9>  port_t;

const bit<16> TYPE_IPV4 = 0x0800;
const bit<16> TYPE_ARP  = 0x0806;

header ethernet_t {
    mac_t   dstAddr;
    mac_t   srcAddr;
    bit<16> etherType;
}

header arp_t {
    bit<48> formats;
    bit<16> operation;
    mac_t   senderMac;
    ip_t    senderIp;
    mac_t   targetMac;
    ip_t    targetIp;
}

// Nothing is flooded, so a host's switch answers its ARP requests.
control ArpResponder(inout ethernet_t ethernet, inout arp_t arp, inout standard_metadata_t standard_metadata) {
    action ignore() {
        mark_to_drop(standard_metadata);
    }

    action reply(mac_t mac) {
        ip_t asked = arp.targetIp;
        arp.operation = 2;
        arp.targetMac = arp.senderMac;
        arp.targetIp = arp.senderIp;
        arp.senderMac = mac;
        arp.senderIp = asked;
        ethernet.dstAddr = ethernet.srcAddr;
        ethernet.srcAddr = mac;
        standard_metadata.egress_spec = standard_metadata.ingress_port;
    }

    table arp_reply {
        key = { arp.targetIp: exact; }
        actions = { reply; ignore; }
        default_action = ignore();
    }

    apply {
        if (arp.operation == 1 && arp.senderIp != arp.targetIp) {
            arp_reply.apply();
        } else {
            ignore();
        }
    }
}
