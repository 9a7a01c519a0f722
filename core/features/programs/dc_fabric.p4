// A leaf or a spine of a routed fabric, which spreads flows over equal paths with an action selector.
#include <core.p4>
#include <v1model.p4>

#include "ethernet.p4"

#include "ipv4.p4"

#include "ecmp.p4"

struct headers_t {
    ethernet_t ethernet;
    arp_t      arp;
    ipv4_t     ipv4;
    ports_t    ports;
}

struct metadata_t {
    bit<32> flowPorts;
}

parser Parse(packet_in packet, out headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    state start {
        packet.extract(hdr.ethernet);
        transition select(hdr.ethernet.etherType) {
            TYPE_IPV4: parse_ipv4;
            TYPE_ARP:  parse_arp;
            default:   accept;
        }
    }

    state parse_arp {
        packet.extract(hdr.arp);
        transition accept;
    }

    state parse_ipv4 {
        packet.extract(hdr.ipv4);
        transition select(hdr.ipv4.fragment & 0x3FFF, hdr.ipv4.protocol) {
            (0, PROTO_TCP): parse_ports;
            (0, PROTO_UDP): parse_ports;
            default:        accept;
        }
    }

    state parse_ports {
        packet.extract(hdr.ports);
        meta.flowPorts = hdr.ports.srcPort ++ hdr.ports.dstPort;
        transition accept;
    }
}

control Inbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    counter(512, CounterType.packets_and_bytes) port_in;
    ArpResponder() responder;
    Router() router;

    apply {
        port_in.count((bit<32>) standard_metadata.ingress_port);
        if (hdr.arp.isValid()) {
            responder.apply(hdr.ethernet, hdr.arp, standard_metadata);
        } else if (hdr.ipv4.isValid() && hdr.ethernet.dstAddr == ROUTER_MAC) {
            router.apply(hdr.ethernet, hdr.ipv4, hdr.ipv4.dstAddr, meta.flowPorts, standard_metadata);
            if (standard_metadata.egress_spec == standard_metadata.ingress_port) {
                mark_to_drop(standard_metadata);  // it would loop
            }
        } else {
            mark_to_drop(standard_metadata);
        }
    }
}

control Outbound(inout headers_t hdr, inout metadata_t meta, inout standard_metadata_t standard_metadata) {
    counter(512, CounterType.packets_and_bytes) port_out;

    apply {
        port_out.count((bit<32>) standard_metadata.egress_port);
    }
}

#include "checksums.p4"

control Deparse(packet_out packet, in headers_t hdr) {
    apply {
        packet.emit(hdr);
    }
}

V1Switch(Parse(), Verify(), Inbound(), Outbound(), Checksum(), Deparse()) main;
